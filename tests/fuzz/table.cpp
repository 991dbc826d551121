#include <cstdlib>

#include "ui/application/document/preprocessing.h"
#include "ui/application/io/data_file.h"
#include "ui/application/io/scene_file.h"

// Fuzzes the text formats and a workbook's zip container. The seed corpus determines the format.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace perceptron;
  std::shared_ptr<const Table> table;
  Choice choice;
  Selection selection;
  try {
    table = std::make_shared<const Table>(ui::parseTableFile(QByteArray(data, static_cast<qsizetype>(size))));
    reinterpretFirstRow(*table, table->naming != ColumnNaming::Header);
    choice = choose(*table);
    selection = select(*table, choice);
    // Matching a table against its own preprocessing must give the same points.
    if (select(*table, match(*table, recipeOf(*table, choice))).data != selection.data) std::abort();
  } catch (const Error&) {
    return 0;  // Rejecting the input is valid behaviour.
  }
  // The scene's table must give the same points after a round trip.
  const ui::Scene scene = ui::replaceScenePoints({}, selection.data, recipeOf(*table, choice), table);
  const ui::Scene decoded = ui::decodeScene(ui::encodeScene(ui::createFittedScene(scene))).scene;
  if (select(*decoded.sourceTable, createChoice(decoded.preprocessing)).data != selection.data) std::abort();
  return 0;
}
