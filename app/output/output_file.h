#pragma once

#include <QStringList>

#include "app/options/options.h"
#include "ui/application/io/file_kind.h"

namespace perceptron::app {

/// Checks that writing a file of `kind` to `outputPath` loses nothing. Throws UsageError if the path is an
/// input file in `options` or in `otherInputPaths`, and FileError if it holds a file of another kind.
void validateOutputPath(const QString& outputPath, const ui::FileKind& kind, const SceneOptions& options,
                        QStringList otherInputPaths = {});

}  // namespace perceptron::app
