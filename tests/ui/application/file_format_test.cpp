#include "ui/application/io/file_format.h"

#include <QStringEncoder>

#include "tests/core/examples.h"
#include "tests/ui/application/workbooks.h"
#include "ui/application/io/data_file.h"

namespace perceptron::ui {
namespace {

QByteArray appendBinaryData(const QByteArray& signature) { return signature + QByteArray("\0\1\xFF\xFE", 4); }

QByteArray createCompoundFile(const QString& streamName) {
  return "\xD0\xCF\x11\xE0" + QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(streamName));
}

/// Matches a function that throws a DataError that contains `cause` and recommends no encoding.
auto ThrowsWithoutEncodingAdvice(const std::string& cause) {
  using testing::HasSubstr;
  return testing::ThrowsMessage<DataError>(testing::AllOf(HasSubstr(cause), Not(HasSubstr("encoding"))));
}

}  // namespace

TEST(FileFormat, ErrorsNameABinaryFormatAndRecommendNoEncoding) {
  const QByteArray document = createZip({{"word/document.xml", "<document/>"}});
  const std::vector<std::pair<QByteArray, std::string>> cases{
      {document, "Word (.docx)"},
      {createZip({{"answer.docx", document}}), "archive (ZIP)"},
      {createZip({{"xl/workbook.bin", "1"}}), ".xlsb"},
      {createZip({{"x.npy", "1"}, {"y.npy", "1"}}), "NumPy (.npz)"},
      {createCompoundFile("Workbook"), "(.xls)"},
      {createCompoundFile("WordDocument"), "(.doc)"},
      {createCompoundFile("EncryptedPackage"), "password"},
      {"%PDF-1.4\n1 0 obj\n", "PDF"},
      {"{\\rtf1\\ansi 3,3,1\\par}", "RTF"},
      {appendBinaryData("MATLAB 5.0 MAT-file"), "MATLAB"},
      {appendBinaryData("\x93NUMPY"), "NumPy (.npy)"},
      {appendBinaryData("\x89PNG\r\n"), "image (PNG)"},
      {appendBinaryData("\xFF\xD8\xFF\xE0"), "image (JPEG)"},
      {appendBinaryData("RIFF1234WEBP"), "image (WebP)"},
      {appendBinaryData("\x1F\x8B"), "archive (gzip)"},
      {appendBinaryData("\x80\x04"), "pickle"},
      {"\xEF\xBB\xBF" + QByteArray("3,3,\xCA\xC7"), "damaged"},
  };
  for (const auto& testCase : cases) {
    const auto matcher = ThrowsWithoutEncodingAdvice(testCase.second);
    EXPECT_THAT([&] { decodeText(testCase.first, {}); }, matcher);
    EXPECT_THAT([&] { parseTableFile(testCase.first); }, matcher);
  }
  EXPECT_THAT([] { decodeText(createWorkbook({{"a", ""}}), {}); },
              ThrowsWithoutEncodingAdvice("Excel (.xlsx)"));
}

TEST(FileFormat, StructuredTextDecodesButIsNotATable) {
  const std::vector<std::pair<QByteArray, std::string>> cases{
      {R"([{"x": [3, 3], "y": 1}, {"x": [1, 1], "y": -1}])", "JSON"},
      {"\xEF\xBB\xBF{\n  \"x\": [3, 3],\n  \"y\": 1\n}", "JSON"},
      {"<!DOCTYPE html>\n<table><tr><td>3</td></tr></table>", "HTML"},
      {"<?xml version='1.0'?>\n<Workbook/>", "XML"},
  };
  for (const auto& testCase : cases) {
    EXPECT_THAT(decodeText(testCase.first, {}), ContainsText(testCase.first.right(5)));
    EXPECT_THAT([&] { parseTableFile(testCase.first); }, ThrowsWithoutEncodingAdvice(testCase.second));
  }
}

TEST(FileFormat, TextThatStartsLikeASignatureIsText) {
  for (const char* text :
       {"BMI,age,y\n3,3,1\n", "PAR1,PAR2,y\n3,3,1\n", "MATLAB marks\n3,3,1\n", "[[3, 3], 1]\n", ""})
    EXPECT_FALSE(detectFileFormat(text).has_value()) << text;
}

TEST(FileFormat, AnEncodingErrorRecommendsTheCallersOption) {
  EXPECT_THAT([] { decodeText("\xCA\xC7", {}, "--answer-encoding"); },
              throwsWithMessage<EncodingError>("--answer-encoding GB18030"));
  const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE)(QString(liHangExampleCsv));
  EXPECT_THAT([&] { decodeText(utf16, {}); }, throwsWithMessage<EncodingError>("--encoding UTF-16LE"));
  EXPECT_EQ(decodeText(utf16, "UTF-16LE"), liHangExampleCsv);
}

}  // namespace perceptron::ui
