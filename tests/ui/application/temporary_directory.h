#pragma once

#include <gmock/gmock.h>

#include <QTemporaryDir>

#include "ui/application/io/file_io.h"

inline void PrintTo(const QString& text, std::ostream* out) { *out << text.toStdString(); }

namespace perceptron::ui {

MATCHER_P(ContainsText, part, "contains " + testing::PrintToString(part)) {
  return QString(arg).contains(part);
}

inline constexpr const char* liHangExampleCsv = "3,3,1\n4,3,1\n1,1,-1\n";

/// A temporary directory that the destructor removes with its contents.
class TemporaryDirectory {
 public:
  QString path(const QString& name) const { return directory_.filePath(name); }
  QString write(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
    return path(name);
  }
  QByteArray read(const QString& name) const { return readFile(path(name), 1U << 28); }
  QStringList listFileNames() const { return QDir(directory_.path()).entryList(QDir::Files | QDir::Hidden); }

 private:
  QTemporaryDir directory_;
};

}  // namespace perceptron::ui
