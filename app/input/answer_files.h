#pragma once

#include <QStringList>

namespace perceptron::app {

/// Replaces each directory in `paths` by the files below it, sorted by name, except hidden files and
/// `outputPath`. A subdirectory that yields no file stays in the list, so that it is reported. Throws
/// UsageError if the result is empty.
QStringList listAnswerFiles(const QStringList& paths, const QString& outputPath);

/// Reads and decodes a path that listAnswerFiles() returned. An empty `encoding` means UTF-8. Throws
/// FileError.
QString readAnswerText(const QString& path, const QString& encoding);

}  // namespace perceptron::app
