#include <cstdlib>

#include "core/support/message.h"
#include "core/training/train.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/io/scene_file.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace perceptron;
  ui::SavedScene saved;
  try {
    saved = ui::decodeScene(QByteArray(data, static_cast<qsizetype>(size)));
  } catch (const Error&) {
    return 0;  // Rejecting the input is valid behaviour.
  }
  // A decoded scene must survive a round trip unchanged, and must train without an exception.
  const ui::SavedScene decoded = ui::decodeScene(ui::encodeScene(saved));
  if (*decoded.scene.data != *saved.scene.data || decoded.scene.settings != saved.scene.settings)
    std::abort();
  saved.scene.settings.maxUpdates = saved.scene.settings.updateLimit() % 20;
  train(saved.scene.data, saved.scene.settings);
  try {
    const auto [table, choice] = ui::getTableAndChoice(saved.scene);
    ui::preprocessScene(ui::applyChoiceToScene(saved.scene, table, choice).scene,
                        {Scaling::Standardise, 0.5});
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
