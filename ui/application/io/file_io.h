#pragma once

#include <QByteArray>
#include <QString>

#include "core/support/message.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {

/// The size limit of a scene or model file, enough for 50 million typical numbers and their source table.
inline constexpr std::size_t maxJsonBytes = std::size_t{2000} << 20;

/// Reads a whole file. Throws FileError on failure, or before reading if its size exceeds `maxBytes`.
QByteArray readFile(const QString& path, std::size_t maxBytes);

/// Whether `path` is a pipe, a device or a standard stream of this process. These can be written to but must
/// never be replaced.
bool isStream(const QString& path);

/// The destination and the contents of one output file.
struct FileToWrite {
  QString path;
  QByteArray bytes;
};

/// All file output goes through this function. No existing file is replaced until all the new files are
/// written. Throws FileError.
void writeFiles(const std::vector<FileToWrite>& files);
inline void writeFile(const QString& path, const QByteArray& bytes) { writeFiles({{path, bytes}}); }

inline std::string_view toStringView(const QByteArray& bytes) {
  return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// Calls `read`, and rethrows a DataError as a FileError that names `path`.
template <class Read>
auto runWithFileContext(const QString& path, Read read) {
  try {
    return read();
  } catch (const DataError& error) {
    throw FileError(path, describeError(error));
  }
}

}  // namespace perceptron::ui
