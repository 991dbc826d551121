#pragma once

#include <QByteArray>
#include <QString>

namespace perceptron::ui {

/// The start of a file, which is long enough to recognise every FileKind.
struct FilePrefix {
  QByteArray bytes;
  /// `bytes`, decoded as UTF-8 or as a byte-order mark specifies.
  QString text;
};

/// A kind of file that a command or an export writes. A file's kind is determined by its contents.
struct FileKind {
  /// The source text of a noun phrase for error messages, such as "a PNG image".
  const char* description;
  bool (*matches)(const FilePrefix& prefix);
};

// The other export formats define their FileKind in their own files.
extern const FileKind modelFileKind;
extern const FileKind generatedPointsFileKind;
/// The table of a run, as CSV, Markdown or LaTeX.
extern const FileKind runTableFileKind;
extern const FileKind gradingResultsFileKind;
/// A figure, a handout or slides.
extern const FileKind exportedPdfFileKind;
extern const FileKind worksheetFileKind;
extern const FileKind answerKeyFileKind;

/// Whether an output of `kind` may overwrite `path`. It may not if that is a non-empty file of another kind.
bool isReplaceable(const QString& path, const FileKind& kind);

/// Throws FileError unless isReplaceable().
void requireReplaceable(const QString& path, const FileKind& kind);

}  // namespace perceptron::ui
