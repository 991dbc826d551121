#include "app/output/output_file.h"

#include <QFileInfo>

#include "ui/application/io/file_io.h"

namespace perceptron::app {

void validateOutputPath(const QString& outputPath, const ui::FileKind& kind, const SceneOptions& options,
                        QStringList otherInputPaths) {
  if (!QFileInfo::exists(outputPath) || ui::isStream(outputPath)) return;
  if (options.path) otherInputPaths << *options.path;
  if (options.testSet.path) otherInputPaths << *options.testSet.path;
  for (const QString& inputPath : std::as_const(otherInputPaths)) {
    if (QFileInfo(inputPath) == QFileInfo(outputPath))
      throw UsageError(Message::tr("%1 is an input, and would be overwritten").arg(outputPath.toStdString()));
  }
  ui::requireReplaceable(outputPath, kind);
}

}  // namespace perceptron::app
