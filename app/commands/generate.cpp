#include "app/commands/commands.h"
#include "app/options/rejection.h"
#include "app/output/streams.h"
#include "ui/application/io/data_file.h"
#include "ui/application/io/file_io.h"
#include "ui/application/io/file_kind.h"

namespace perceptron::app {

void runCommand(const GenerateOptions& options) {
  using ui::Text;
  const QString shapeName = ui::toQString(getKeyword(options.shape));
  if (isTruthTable(options.shape)) {
    rejectOptions({{"--points", options.pointCount}, {"--seed", options.seed}, {"--noise", options.noise}},
                  Text::tr("%1 is a fixed truth table").arg(shapeName));
  }
  if (!hasMargin(options.shape))
    rejectOptions({{"--margin", options.margin}}, Text::tr("%1 has no separating line").arg(shapeName));

  if (options.outputPath) ui::requireReplaceable(*options.outputPath, ui::generatedPointsFileKind);

  GeneratorSettings generator;
  generator.shape = options.shape;
  generator.pointCount = options.pointCount.value_or(generator.pointCount);
  generator.seed = options.seed.value_or(generator.seed);
  generator.margin = options.margin.value_or(generator.margin);
  generator.noise = options.noise;
  const QByteArray csv = ui::formatPointsAsCsv(generateDataset(generator), {});
  if (options.outputPath) return ui::writeFile(*options.outputPath, csv);
  printBytes(csv);
}

}  // namespace perceptron::app
