#include "app/input/answer_files.h"

#include <QDir>

#include "core/data/limits.h"
#include "ui/application/io/data_file.h"
#include "ui/application/io/file_format.h"
#include "ui/application/io/file_io.h"

namespace perceptron::app {
namespace {

using ui::Text;

/// A UTF-8 character takes up to four bytes.
constexpr std::size_t maxAnswerBytes = 4 * limits::maxGradedCharacters;

/// `ancestors` holds the canonical paths of the enclosing directories, to detect a cycle of symbolic links.
QStringList listFilesRecursively(const QString& directory, const QFileInfo& output, QStringList ancestors) {
  const QString canonicalPath = QFileInfo(directory).canonicalFilePath();
  if (ancestors.contains(canonicalPath)) return {};
  ancestors << canonicalPath;
  QStringList paths;
  // QDir::System includes broken links, which are then reported.
  for (const QFileInfo& entry :
       QDir(directory).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name)) {
    if (entry.isDir()) {
      const QStringList nestedPaths = listFilesRecursively(entry.filePath(), output, ancestors);
      paths << (nestedPaths.isEmpty() ? QStringList{entry.filePath()} : nestedPaths);
    } else if (!entry.exists() || (entry.isFile() && entry != output)) {
      paths << entry.filePath();
    }
  }
  return paths;
}

}  // namespace

QStringList listAnswerFiles(const QStringList& paths, const QString& outputPath) {
  QStringList answerPaths;
  for (const QString& path : paths) {
    const QStringList files =
        QFileInfo(path).isDir() ? listFilesRecursively(path, QFileInfo(outputPath), {}) : QStringList();
    answerPaths << (files.isEmpty() ? QStringList{path} : files);
  }
  if (answerPaths == paths &&
      std::ranges::all_of(paths, [](const QString& path) { return QFileInfo(path).isDir(); }))
    throw UsageError(Message::tr(
        "there are no answers to grade: give one or more answer files, or a directory that contains them"));
  return answerPaths;
}

QString readAnswerText(const QString& path, const QString& encoding) {
  if (QFileInfo(path).isDir()) throw ui::FileError(path, Text::tr("this directory contains no answer file"));
  // The size limit is for text, so it would be the wrong reason to reject a large scan or document.
  if (QFile file(path); file.size() > qint64{maxAnswerBytes} && file.open(QIODevice::ReadOnly)) {
    if (const auto format = ui::detectFileFormat(file.read(maxAnswerBytes)))
      throw ui::FileError(path, ui::translateMessage(ui::describeUnsupportedFormat(*format)));
  }
  const QByteArray bytes = ui::readFile(path, maxAnswerBytes);
  return ui::runWithFileContext(path, [&] { return ui::decodeText(bytes, encoding, "--answer-encoding"); });
}

}  // namespace perceptron::app
