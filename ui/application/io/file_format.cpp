#include "ui/application/io/file_format.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>

#include "ui/application/io/file_io.h"
#include "ui/application/io/zip.h"

namespace perceptron::ui {
namespace {

using namespace std::string_view_literals;
using FormatCategory = FileFormat::Category;

/// The magic bytes that identify `format` at `offset`.
struct FileSignature {
  std::string_view magic;
  FileFormat format;
  std::size_t offset = 0;
};

/// A table could begin with some of these ("BMI,age"), so they apply only if the file has control bytes.
constexpr auto binarySignatures = std::to_array<FileSignature>({
    {"\x89PNG", {"PNG", FormatCategory::Image}},
    {"\xFF\xD8\xFF", {"JPEG", FormatCategory::Image}},
    {"GIF8", {"GIF", FormatCategory::Image}},
    {"BM", {"BMP", FormatCategory::Image}},
    {"II*\0"sv, {"TIFF", FormatCategory::Image}},
    {"MM\0*"sv, {"TIFF", FormatCategory::Image}},
    {"WEBP", {"WebP", FormatCategory::Image}, 8},
    {"ftyphei", {"HEIC", FormatCategory::Image}, 4},
    {"ftypavif", {"AVIF", FormatCategory::Image}, 4},
    {"\x1F\x8B", {"gzip", FormatCategory::Archive}},
    {"BZh", {"bzip2", FormatCategory::Archive}},
    {"\xFD\x37zXZ", {"xz", FormatCategory::Archive}},
    {"\x28\xB5\x2F\xFD", {"Zstandard", FormatCategory::Archive}},
    {"7z\xBC\xAF", {"7z", FormatCategory::Archive}},
    {"Rar!\x1A", {"RAR", FormatCategory::Archive}},
    {"PK\x05\x06", {"ZIP", FormatCategory::Archive}},
    {"ustar", {"tar", FormatCategory::Archive}, 257},
    {"MATLAB ", {"MATLAB (.mat)", FormatCategory::Dataset}},
    {"\x93NUMPY", {"NumPy (.npy)", FormatCategory::Dataset}},
    {"\x89HDF", {"HDF5", FormatCategory::Dataset}},
    {"PAR1", {"Parquet", FormatCategory::Dataset}},
    {"ARROW1", {"Arrow (.feather)", FormatCategory::Dataset}},
    {"SQLite format 3", {"SQLite", FormatCategory::Dataset}},
    {"$FL2", {"SPSS (.sav)", FormatCategory::Dataset}},
    {"<stata_dta>", {"Stata (.dta)", FormatCategory::Dataset}},
    {"RDX", {"R (.RData)", FormatCategory::Dataset}},
    {"\x80\x02", {"Python pickle", FormatCategory::Dataset}},
    {"\x80\x03", {"Python pickle", FormatCategory::Dataset}},
    {"\x80\x04", {"Python pickle", FormatCategory::Dataset}},
    {"\x80\x05", {"Python pickle", FormatCategory::Dataset}},
});

bool hasControlBytes(std::string_view bytes) {
  return std::ranges::any_of(bytes, [](unsigned char byte) { return byte < '\t'; });
}

FileFormat detectZipFormat(const QByteArray& bytes) {
  const QStringList paths = listZipEntries(bytes);
  if (paths.contains("word/document.xml")) return {"Word (.docx)", FormatCategory::Document};
  if (paths.contains("ppt/presentation.xml")) return {"PowerPoint (.pptx)", FormatCategory::Document};
  if (paths.contains("xl/workbook.xml")) return {"Excel (.xlsx)", FormatCategory::Spreadsheet};
  if (paths.contains("xl/workbook.bin")) return {"Excel (.xlsb)", FormatCategory::Spreadsheet};
  if (paths.contains("index/document.iwa")) return {"Apple Numbers / Pages", FormatCategory::Document};
  // OpenDocument stores its media type uncompressed in the first entry.
  if (paths.value(0) == "mimetype") {
    const QByteArray firstEntry = bytes.left(128);
    if (firstEntry.contains("opendocument.spreadsheet"))
      return {"OpenDocument (.ods)", FormatCategory::Spreadsheet};
    if (firstEntry.contains("opendocument")) return {"OpenDocument", FormatCategory::Document};
  }
  const auto isNumpyArray = [](const QString& path) { return path.endsWith(".npy"); };
  if (!paths.isEmpty() && std::ranges::all_of(paths, isNumpyArray))
    return {"NumPy (.npz)", FormatCategory::Dataset};
  return {"ZIP", FormatCategory::Archive};
}

/// Identifies a compound file (Office 97–2003, or encrypted Office) by its UTF-16LE stream names.
FileFormat detectCompoundFileFormat(const QByteArray& bytes) {
  const auto hasStream = [&bytes](std::string_view name) {
    QByteArray encodedName;
    for (const char letter : name) encodedName.append(letter).append('\0');
    return bytes.contains(encodedName);
  };
  if (hasStream("WordDocument")) return {"Word 97–2003 (.doc)", FormatCategory::Document};
  if (hasStream("Workbook")) return {"Excel 97–2003 (.xls)", FormatCategory::Spreadsheet};
  if (hasStream("EncryptedPackage")) return {"Office", FormatCategory::Encrypted};
  return {"Office 97–2003", FormatCategory::Document};
}

std::optional<FileFormat> detectStructuredText(const QByteArray& prefix) {
  const auto matches = [text = QString::fromUtf8(prefix)](const QString& pattern) {
    return text.contains(QRegularExpression("^\\s*" + pattern, QRegularExpression::CaseInsensitiveOption));
  };
  // readTable() handles lists of numbers, so only objects count as JSON.
  if (matches(R"((\[\s*)*\{\s*"[^"]*"\s*:)")) return FileFormat{"JSON", FormatCategory::StructuredText};
  if (matches(R"(<(!doctype html|html|table)\b)")) return FileFormat{"HTML", FormatCategory::StructuredText};
  if (matches(R"(<\?xml\b)")) return FileFormat{"XML", FormatCategory::StructuredText};
  return std::nullopt;
}

}  // namespace

std::optional<FileFormat> detectFileFormat(const QByteArray& bytes) {
  if (isZip(bytes)) return detectZipFormat(bytes);
  if (bytes.startsWith("\xD0\xCF\x11\xE0")) return detectCompoundFileFormat(bytes);
  if (bytes.startsWith("%PDF-")) return FileFormat{"PDF", FormatCategory::Document};
  if (bytes.startsWith("{\\rtf")) return FileFormat{"RTF", FormatCategory::Document};

  const QByteArray prefix = bytes.left(1024);
  const std::string_view prefixView = toStringView(prefix);
  if (!hasControlBytes(prefixView)) return detectStructuredText(prefix);
  for (const auto& [magic, format, offset] : binarySignatures) {
    if (offset < prefixView.size() && prefixView.substr(offset).starts_with(magic)) return format;
  }
  return std::nullopt;
}

Message describeUnsupportedFormat(const FileFormat& format) {
  switch (format.category) {
    case FormatCategory::Document:
      return Message::tr("the file's format is %1, not plain text. Copy the table into a text file")
          .arg(format.name);
    case FormatCategory::Encrypted:
      return Message::tr("this %1 file has a password. Save a copy without it").arg(format.name);
    case FormatCategory::Archive:
      return Message::tr("this is an archive (%1). Extract its files first").arg(format.name);
    case FormatCategory::Image:
      return Message::tr("this is an image (%1), not text. Type the table into a text file").arg(format.name);
    case FormatCategory::Spreadsheet:
    case FormatCategory::Dataset:
    case FormatCategory::StructuredText: break;
  }
  return Message::tr("the file's format is %1, which is not supported. Save the table as CSV")
      .arg(format.name);
}

}  // namespace perceptron::ui
