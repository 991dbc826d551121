#include "ui/application/io/file_kind.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringEncoder>

#include "ui/application/io/file_io.h"

namespace perceptron::ui {
namespace {

/// Every kind is recognised within this many bytes from the start.
constexpr qint64 fileKindPrefixSize = 16'384;

bool matchesPattern(const QString& text, const QString& pattern) {
  return text.contains(QRegularExpression(pattern));
}

/// Whether the PDF's information dictionary has the entry `key` with `value`, as QPdfWriter encodes it.
bool hasPdfMetadata(const QByteArray& prefix, const QByteArray& key, const QString& value) {
  QByteArray encoded = QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(value);
  encoded.replace('\\', "\\\\").replace('(', "\\(").replace(')', "\\)");
  return prefix.contains('/' + key + " (" + encoded + ')');
}

enum class PdfKind { Export, Worksheet, AnswerKey };

std::optional<PdfKind> detectPdfKind(const QByteArray& prefix) {
  if (!prefix.startsWith("%PDF") || !hasPdfMetadata(prefix, "Creator", "Perceptron Lab")) return std::nullopt;
  // Slides have a user-defined title, but their page size is never A4.
  const bool isA4 = matchesPattern(QString::fromLatin1(prefix), R"(/MediaBox \[0 0 595[.\d]* 842[.\d]*\])");
  const auto hasTitle = [&](const char* sourceText) {
    return std::ranges::any_of(listTranslations(sourceText),
                               [&](const QString& title) { return hasPdfMetadata(prefix, "Title", title); });
  };
  if (isA4 && hasTitle("Perceptron exercises")) return PdfKind::Worksheet;
  return isA4 && hasTitle("Answer key") ? PdfKind::AnswerKey : PdfKind::Export;
}

/// Whether `text` is the table of a run: its first column is a non-decreasing counter with a known heading.
bool isRunTable(const QString& text) {
  const QString headingPattern =
      "(?:k|" + (listTranslations("step") + listTranslations("visit") + listTranslations("pass")).join('|') +
      ')';
  if (text.contains("\\documentclass")) {
    return matchesPattern(text, R"(\\begin\{document\}\s+(?:\\\w+\s+)*\\begin\{longtable\}.*\s+\\hline\s+)" +
                                    headingPattern + " &");
  }
  if (!matchesPattern(text, R"(\A(?:\| )?)" + headingPattern + R"((?:,| \|))")) return false;
  static const QRegularExpression rowPattern(R"(^(?:\| )?(\d*|---:?)(?:,| \|))");
  QStringList lines = text.split('\n');
  lines.removeLast();  // It is empty, or truncated by the prefix size.
  qulonglong previousCount = 0;
  for (const QString& line : lines.mid(1)) {
    const QRegularExpressionMatch match = rowPattern.match(line);
    bool hasCount = false;
    const qulonglong count = match.captured(1).toULongLong(&hasCount);
    if (!match.hasMatch() || (hasCount && count < previousCount)) return false;
    previousCount = std::max(previousCount, count);
  }
  return true;
}

bool isGradingResults(const QString& text) {
  return matchesPattern(text, R"(\A\{"answers":\[)") ||
         matchesPattern(text, R"(\Afile +.+\n(?:verdict|right|message) )") ||
         matchesPattern(text, R"((?m)^(?:\| )?file\b.*\bfirst\\?_wrong\\?_line\b)");
}

}  // namespace

constexpr FileKind modelFileKind{QT_TRANSLATE_NOOP("Text", "a saved model"), [](const FilePrefix& prefix) {
                                   return matchesPattern(
                                       prefix.text, R"((?s)\A\s*\{.*"format"\s*:\s*"perceptron-lab model")");
                                 }};
constexpr FileKind generatedPointsFileKind{
    QT_TRANSLATE_NOOP("Text", "a generated data set"),
    [](const FilePrefix& prefix) { return matchesPattern(prefix.text, R"(\Ax1,x2,y\r?\n)"); }};
constexpr FileKind runTableFileKind{QT_TRANSLATE_NOOP("Text", "an exported table of a run"),
                                    [](const FilePrefix& prefix) { return isRunTable(prefix.text); }};
constexpr FileKind gradingResultsFileKind{
    QT_TRANSLATE_NOOP("Text", "a table of grading results"),
    [](const FilePrefix& prefix) { return isGradingResults(prefix.text); }};
constexpr FileKind exportedPdfFileKind{
    QT_TRANSLATE_NOOP("Text", "an exported PDF figure, handout or set of slides"),
    [](const FilePrefix& prefix) { return detectPdfKind(prefix.bytes) == PdfKind::Export; }};
constexpr FileKind worksheetFileKind{QT_TRANSLATE_NOOP("Text", "a worksheet"), [](const FilePrefix& prefix) {
                                       return detectPdfKind(prefix.bytes) == PdfKind::Worksheet;
                                     }};
constexpr FileKind answerKeyFileKind{
    QT_TRANSLATE_NOOP("Text", "an answer key"),
    [](const FilePrefix& prefix) { return detectPdfKind(prefix.bytes) == PdfKind::AnswerKey; }};

bool isReplaceable(const QString& path, const FileKind& kind) {
  const QFileInfo info(path);
  if (!info.isFile() || info.size() == 0 || isStream(path)) return true;
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) return false;
  const QByteArray bytes = file.read(fileKindPrefixSize);
  // The byte-order mark selects UTF-16, in which PowerShell 5.1 saves redirected output.
  QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
  return kind.matches({bytes, decoder(bytes)});
}

void requireReplaceable(const QString& path, const FileKind& kind) {
  if (isReplaceable(path, kind)) return;
  throw FileError(path,
                  Text::tr("the existing file is not %1, so it was not replaced. Choose another name, or "
                           "move or delete the file")
                      .arg(Text::tr(kind.description)));
}

}  // namespace perceptron::ui
