#include "ui/application/io/file_io.h"

#include <QFileInfo>
#include <QSaveFile>
#include <cerrno>
#include <filesystem>

#include "ui/application/text/number_formatting.h"

namespace perceptron::ui {
namespace {

/// Returns stdout or stderr if `path` refers to that stream, and otherwise null.
std::FILE* findStandardStream(const QString& path) {
  const std::filesystem::path target = QFileInfo(path).filesystemAbsoluteFilePath();
  std::error_code ignoredError;
  if (path == "/dev/stdout" || std::filesystem::equivalent(target, "/dev/stdout", ignoredError))
    return stdout;
  if (path == "/dev/stderr" || std::filesystem::equivalent(target, "/dev/stderr", ignoredError))
    return stderr;
  return nullptr;
}

[[noreturn]] void throwWriteError(const QString& path, const QFileDevice& file) {
  // Qt 6.4 loses the error of a buffered write, but errno still has it.
  const bool usesQtError = file.error() != QFileDevice::NoError || errno == 0;
  throw FileError(
      path,
      Text::tr("cannot be written (%1)").arg(usesQtError ? file.errorString() : qt_error_string(errno)));
}

/// Opens `path`, writes `bytes` and flushes. Returns the open device. The caller must commit it if it is a
/// QSaveFile.
std::unique_ptr<QFileDevice> openAndWrite(const QString& path, const QByteArray& bytes) {
  std::unique_ptr<QFileDevice> file;
  if (std::FILE* stream = findStandardStream(path)) {
    file = std::make_unique<QFile>();
    static_cast<QFile&>(*file).open(stream, QIODevice::WriteOnly);
  } else if (isStream(path)) {
    file = std::make_unique<QFile>(path);
    file->open(QIODevice::WriteOnly | QIODevice::Append | QIODevice::Unbuffered);
  } else {
    file = std::make_unique<QSaveFile>(path);
    file->open(QIODevice::WriteOnly | QIODevice::Unbuffered);
  }
  errno = 0;
  // In Qt 6.4, commit() reports success after a short write (QTBUG-132332), so check the byte count and flush
  // first.
  if (!file->isOpen() || file->write(bytes) != bytes.size() || !file->flush()) throwWriteError(path, *file);
  return file;
}

}  // namespace

QByteArray readFile(const QString& path, std::size_t maxBytes) {
  const auto sizeLimit = static_cast<qint64>(maxBytes);
  QFile file(path);
  if (QFileInfo(path).isDir()) throw FileError(path, Text::tr("this is a directory, not a file"));
  if (!file.exists()) throw FileError(path, Text::tr("there is no such file"));
  if (!file.open(QIODevice::ReadOnly))
    throw FileError(path, Text::tr("cannot be read (%1)").arg(file.errorString()));
  QByteArray bytes;
  // A pipe has no size, so the file is read in chunks up to the limit.
  for (qint64 chunkSize = std::max<qint64>(file.size(), 1 << 16);
       file.size() <= sizeLimit && bytes.size() <= sizeLimit; chunkSize = 1 << 16) {
    const QByteArray chunk = file.read(chunkSize);
    if (file.error() != QFile::NoError)
      throw FileError(path, Text::tr("cannot be read (%1)").arg(file.errorString()));
    if (chunk.isEmpty()) return bytes;
    bytes += chunk;
  }
  constexpr qint64 mebibyte = 1 << 20;
  throw FileError(path,
                  sizeLimit % mebibyte == 0
                      ? Text::tr("larger than %1 MiB, which is the limit").arg(sizeLimit / mebibyte)
                      : Text::tr("larger than %1 bytes, which is the limit").arg(formatCount(maxBytes)));
}

bool isStream(const QString& path) {
  std::error_code ignoredError;
  return std::filesystem::is_other(QFileInfo(path).filesystemAbsoluteFilePath(), ignoredError) ||
         path.startsWith("/dev/fd/") || findStandardStream(path) != nullptr;
}

void writeFiles(const std::vector<FileToWrite>& files) {
  std::vector<std::unique_ptr<QFileDevice>> devices;
  devices.reserve(files.size());
  for (const auto& [path, bytes] : files) devices.push_back(openAndWrite(path, bytes));
  for (std::size_t k = 0; k < files.size(); ++k) {
    auto* saveFile = qobject_cast<QSaveFile*>(devices[k].get());
    if (saveFile != nullptr && !saveFile->commit()) throwWriteError(files[k].path, *saveFile);
  }
}

}  // namespace perceptron::ui
