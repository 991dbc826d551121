#include "app/commands/commands.h"
#include "app/input/input_file.h"
#include "app/options/rejection.h"
#include "app/output/result_writer.h"
#include "app/output/streams.h"
#include "core/files/model_file.h"
#include "core/reading/classes.h"

namespace perceptron::app {

void runCommand(const PredictOptions& options) {
  using ui::Text;
  rejectUnusedReadingOptions(options.scene, SceneUsage::AsTable);
  const QString& modelPath = options.modelPath;
  const Model model = ui::runWithFileContext(
      modelPath, [&] { return decodeModel(ui::toStringView(ui::readFile(modelPath, ui::maxJsonBytes))); });
  const InputFile file = InputFile::createPrimary(options.scene);
  const Table table = file.readTable();
  const ui::MatchedPoints allRows = file.callWithErrorContext(
      [&] { return ui::selectUnlabelledPoints(table, model.recipe, file.request()); });
  if (!allRows.choice.label) {
    rejectOptions(
        {{"--positive", options.scene.reading.positive}, {"--negative", options.scene.reading.negative}},
        Text::tr("%1 has no label column").arg(file.path()));
  }
  const std::vector<int> predictions = file.callWithErrorContext(
      [&] { return model.predict(allRows.selection.data, createProgressReporter()); });
  std::optional<std::size_t> errorCount;
  std::size_t labelledCount = 0;
  if (allRows.choice.label && hasRowOfMappedClass(table, allRows.choice)) {
    const Selection labelled = file.callWithErrorContext(
        [&] { return ui::selectMatchingTestSet(table, model.recipe, file.request()).selection; });
    errorCount = countErrors(model.classifier, applyPreprocessing(labelled.data, model.recipe),
                             model.tiePolicy, createProgressReporter());
    labelledCount = labelled.data.size();
    file.reportSelection(labelled);
  } else {
    file.reportSelection(allRows.selection);
  }

  const Names& names = model.recipe.names;
  const auto formatClass = [&](int y) { return ui::toQString(getClassName(names, y)); };
  const std::vector<std::uint32_t>& lineNumbers = allRows.selection.lineNumbers;
  if (options.format == ui::OutputFormat::Json) {
    ResultWriter result(options.format);
    result.add("lines", lineNumbers);
    if (names.classes.empty()) {
      result.add("predictions", predictions).add("positive", formatClass(1)).add("negative", formatClass(-1));
    } else {
      result.add("predictions", predictions | std::views::transform(formatClass))
          .add("classes", names.classes);
    }
    if (errorCount) result.add("mistakes", *errorCount);
    return printBytes(result.toBytes());
  }
  // A binary prediction is ±1 followed by the class name. A multiclass prediction is only the name.
  const qsizetype columnCount = names.classes.empty() ? 3 : 2;
  ui::TableWriter writer(options.format,
                         QStringList{"line", "prediction", ui::toQString(names.label)}.first(columnCount),
                         printText);
  for (std::size_t i = 0; i < predictions.size(); ++i) {
    QStringList row{QString::number(lineNumbers[i]), formatClass(predictions[i])};
    if (names.classes.empty()) row.insert(1, QString::number(predictions[i]));
    writer.addRow(row);
  }
  writer.finish();
  if (errorCount) printNote(Text::tr("Wrong predictions: %1 of %2.").arg(*errorCount).arg(labelledCount));
}

}  // namespace perceptron::app
