#include "ui/application/io/workbook.h"

#include "tests/core/reading/random_tables.h"
#include "tests/ui/application/workbooks.h"
#include "ui/application/io/data_file.h"
#include "ui/application/io/zip.h"

namespace perceptron::ui {
namespace {

Selection readSheetSelection(const QByteArray& workbook, const QString& sheet = {}) {
  const Table table = parseTableFile(workbook, {{}, sheet, {}, {}});
  return select(table, choose(table));
}

/// Returns the XML of `rows`, starting at cell A1. A cell that starts with "<" is XML, and any other is a
/// number or text.
QString createRowsXml(const QList<QStringList>& rows) {
  QString xml;
  for (const QStringList& row : rows) {
    xml += "<row>";
    for (const QString& cell : row) {
      bool isNumber = false;
      cell.toDouble(&isNumber);
      const QString pattern = isNumber ? "<c><v>%1</v></c>" : "<c t='inlineStr'><is><t>%1</t></is></c>";
      xml += cell.startsWith('<') ? cell : pattern.arg(cell);
    }
    xml += "</row>";
  }
  return xml;
}

QString createFormulaXml(const QString& result = {}) { return "<c><f>A1</f><v>" + result + "</v></c>"; }

Dataset readPoints(const QList<QStringList>& rows, const QString& settings = {},
                   const ChoiceRequest& request = {}) {
  const Table table = parseTableFile(createWorkbook({{"a", createRowsXml(rows)}}, {}, {}, settings));
  return select(table, choose(table, request)).data;
}

constexpr const char* recalculateOnLoad = "<calcPr fullCalcOnLoad='1'/>";

}  // namespace

TEST(Workbook, ReadsTheSamePointsOrRejectsTheTable) {
  const auto read = [](const RandomTable& table) {
    return parseTableFile(createWorkbook(
        {{"Sheet1", convertCsvToRowsXml(toQString(listTableFormats().front().write(table)))}}));
  };
  expectSamePointsOrAmbiguity(read, true, 150);
}

TEST(Workbook, ReadsEveryKindOfCell) {
  const QString strings =
      "<si><t>day</t></si><si><r><t>密</t></r><r><t>度</t></r><rPh><t>ミツド</t></rPh></"
      "si><si><t>b,_x000D_\"c\"</t></si>"
      "<si><t>1.5&#10;</t></si>";
  const QString styles =
      "<numFmts><numFmt numFmtId='164' formatCode='yyyy\\-mm'/><numFmt numFmtId='165' formatCode='0.0&quot; "
      "mm&quot;;[Red]0'/>"
      "</numFmts><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
      "<cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs>";
  const QString rows =
      "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c><c t='s'><v>2</v></c><c "
      "t='str'><f>x</f><v>ok</v></c></row>"
      "<row><c s='1'><v>45000</v></c><c s='3'><v>1.1000000000000001</v></c><c><f>1+2</f><v>3</v></c><c "
      "t='b'><v>1</v></c></row>"
      "<row r='7'><c s='2'><v>45001</v></c><c><v>1.234</v></c><c t='s'><v>3</v></c><c "
      "t='b'><v>0</v></c></row>"
      "<row><c s='1'><v>7</v></c><c r='B8' t='e'><v>#DIV/0!</v></c><c><v>1</v></c><c t='b'><v>0</v></c><c "
      "r='XFD8' s='1'/></row>";
  const QByteArray workbook = createWorkbook({{"a", rows}}, strings, styles);
  const Selection selection = readSheetSelection(workbook);
  EXPECT_EQ(selection.data, Dataset::fromRows({{1.1, 3, 1}, {1.234, 1.5, -1}}));
  EXPECT_THAT(selection.lineNumbers, testing::ElementsAre(2, 7));
  EXPECT_THAT(describeSelection(selection).join(' '),
              testing::AllOf(ContainsText("first on line 8"), ContainsText("left out: day")));
  const Table table = parseTableFile(workbook);
  EXPECT_THAT(recipeOf(table, choose(table)).names.features, testing::ElementsAre("密度", "b, \"c\""));
}

TEST(Workbook, ANumberHasFifteenSignificantDigits) {
  EXPECT_EQ(
      readPoints({{"0.30000000000000004", "-0.69999999999999996", "1"},
                  {"0.33333333333333331", "1234567890123456789", "1"},
                  {"-1.1000000000000001E-20", "0", "0.99999999999999989"},
                  {"1200", "1E+20", "-1"}}),
      Dataset::fromRows(
          {{0.3, -0.7, 1}, {0.333333333333333, 1.23456789012346e18, 1}, {-1.1e-20, 0, 1}, {1200, 1e20, -1}}));
}

TEST(Workbook, TheDecimalMarkAppliesOnlyToText) {
  const QByteArray workbook =
      createWorkbook({{"a", createRowsXml({{"1.234", "1,250", "1"}, {"2.5", "7.125", "-1"}})}});
  const auto readWithMark = [&workbook](std::optional<DecimalMark> mark) {
    const Table table = parseTableFile(workbook, {{}, {}, {}, mark});
    return select(table, choose(table)).data;
  };
  EXPECT_EQ(readWithMark(DecimalMark::Comma), Dataset::fromRows({{1.234, 1.25, 1}, {2.5, 7.125, -1}}));
  EXPECT_EQ(readWithMark(DecimalMark::Point), Dataset::fromRows({{1.234, 1250, 1}, {2.5, 7.125, -1}}));
  EXPECT_THAT([&] { readWithMark({}); }, throwsAmbiguity("1,250", "--decimal-mark"));
}

TEST(Workbook, ReadsBothSpellingsOfABoolean) {
  const auto createBoolean = [](const char* value) { return QString("<c t='b'><v>%1</v></c>").arg(value); };
  EXPECT_EQ(readPoints({{"3", "3", createBoolean("true")},
                        {"4", "3", createBoolean("1")},
                        {"1", "1", createBoolean("false")},
                        {"0.5", "1.5", createBoolean("0")}}),
            createFourPoints());
}

TEST(Workbook, AnUncalculatedFormulaIsAnErrorOnlyInAColumnInUse) {
  for (const QString& formula : {createFormulaXml(), createFormulaXml("0"), QString("<c><f>A1</f></c>")}) {
    SCOPED_TRACE(formula.toStdString());
    const QList<QStringList> rows{{"a", "b", "sum", "y"},
                                  {"3", "3", formula, "1"},
                                  {"4", "3", formula, "1"},
                                  {"1", "1", formula, "-1"}};
    EXPECT_THAT([&] { readPoints(rows, recalculateOnLoad); },
                throwsWithMessage<DataError>("line 2, column sum: a formula"));
    EXPECT_EQ(readPoints(rows, recalculateOnLoad, {{"a", "b"}, "", "", ""}), createLiHangExample());
    EXPECT_EQ(readPoints({{formula},
                          {"id", "who", "a", "b", "y", "notes"},
                          {formula, "Ann", "3", "3", "1", formula},
                          {formula, formula, "4", "3", "1"},
                          {formula, "Bo", "1", "1", "-1"}},
                         recalculateOnLoad),
              createLiHangExample());
    EXPECT_THAT(
        [&] { readPoints({{"a", "b", "y"}, {"3", "3", formula}, {"1", "1", formula}}, recalculateOnLoad); },
        throwsWithMessage<DataError>("line 2, column y: a formula"));
    EXPECT_THAT(
        [&] {
          readPoints({{"a", "b", "y"}, {formula, formula, "u"}, {formula, formula, "v"}}, recalculateOnLoad);
        },
        throwsWithMessage<DataError>("formula"));
  }
}

TEST(Workbook, AnUncalculatedFormulaOutsideTheTableIsIgnored) {
  EXPECT_EQ(
      readPoints(
          {{"a", "b", "y", "mean"}, {"3", "3", "1", createFormulaXml()}, {"4", "3", "1"}, {"1", "1", "-1"}}),
      createLiHangExample());
}

TEST(Workbook, ASavedResultOfZeroIsANumber) {
  const Dataset expected = Dataset::fromRows({{3, 0, 1}, {1, 2, -1}});
  EXPECT_EQ(readPoints({{"3", createFormulaXml("0"), "1"}, {"1", "2", "-1"}}), expected);
  EXPECT_EQ(
      readPoints({{"3", createFormulaXml("0"), "1"}, {"1", createFormulaXml("2"), "-1"}}, recalculateOnLoad),
      expected);
}

TEST(Workbook, ReportsHiddenRowsAndColumns) {
  QString rows = convertCsvToRowsXml("Title\na,b,y\n3,3,1\n4,3,1\n1,1,-1");
  rows.replace("<row r='3'", "<row r='3' hidden='1'").replace("<row r='6'", "<row r='6' hidden='true'");
  rows.replace("<row r='5'", "<row r='5' hidden='false'").replace("<row r='7'", "<row r='7' ht='0'");
  const QString columns =
      "<col min='1' max='3' hidden='1'/><col min='4' max='4' width='9'/><col min='6' max='16384' "
      "hidden='1'/>";
  const Selection selection = readSheetSelection(createWorkbook({{"a", rows, "visible", columns}}));
  EXPECT_EQ(selection.data, createLiHangExample());
  EXPECT_THAT(describeSelection(selection),
              testing::IsSupersetOf({"Hidden rows, read like the visible ones: 2 (the first on line 6).",
                                     "Hidden columns, read like the visible ones: a."}));
}

TEST(Workbook, ARaggedSheetReportsActualCellCounts) {
  const QString rows = convertCsvToRowsXml("a,b,y\n3,3,1\n4,3,1,5,5,5,5,5,5\n1,1,-1,6,6,6,6,6,6");
  EXPECT_THAT([&] { readSheetSelection(createWorkbook({{"a", rows}})); },
              throwsWithMessage<DataError>("line 5: expected 3 cells, found 9"));
}

TEST(Workbook, ReadsLinesOfCsvInOneColumn) {
  EXPECT_EQ(readPoints({{"a,b,y"}, {"3,3,1"}, {"4,3,1"}, {"1,1,-1"}}), createLiHangExample());
}

TEST(Workbook, TheSheetIsAmbiguousOnlyIfSeveralHaveNumbers) {
  const TestSheet first{"train", convertCsvToRowsXml(liHangExampleCsv)};
  const TestSheet second{"Test", convertCsvToRowsXml("5,5,1")};
  EXPECT_EQ(readSheetSelection(createWorkbook({{"empty", "<row><c s='1'/></row>"},
                                               {"notes", convertCsvToRowsXml("Read me,first\n2027")},
                                               {"old", second.rows, "hidden"},
                                               first}))
                .data,
            createLiHangExample());
  const QByteArray both = createWorkbook({first, second});
  EXPECT_THAT([&] { readSheetSelection(both); }, throwsAmbiguity("train, Test", "--sheet"));
  for (const char* sheet : {"test", "2"}) EXPECT_EQ(readSheetSelection(both, sheet).data.size(), 1U);
  EXPECT_THAT([&] { readSheetSelection(both, "3"); }, throwsWithMessage<UsageError>("no sheet “3”"));
  EXPECT_THAT([] { readSheetSelection(liHangExampleCsv, "1"); },
              throwsWithMessage<UsageError>("only a workbook"));
}

TEST(Workbook, RejectsCorruptAndOversizedSheets) {
  const auto createReader = [](const QString& rows) {
    return [rows] { readSheetSelection(createWorkbook({{"a", rows}})); };
  };
  EXPECT_THAT(createReader("<row><c t='s'><v>5</v></c></row>"), throwsWithMessage<DataError>("damaged"));
  const QString dateStyle = "<cellXfs><xf numFmtId='14'/></cellXfs>";
  EXPECT_THAT(
      [&] { readSheetSelection(createWorkbook({{"a", "<row><c><v>nan</v></c></row>"}}, {}, dateStyle)); },
      throwsWithMessage<DataError>("damaged"));
  EXPECT_THAT(createReader("<row><c><v>1</v></row>"), throwsWithMessage<DataError>("damaged"));
  EXPECT_THAT(createReader("<row><c><v>1</v></c><c r='XFD1'><v>1</v></c></row>"),
              throwsWithMessage<DataError>("1,000 features"));
  const QByteArray validWorkbook = createWorkbook({{"a", convertCsvToRowsXml(liHangExampleCsv)}});
  EXPECT_THAT([&] { readSheetSelection(validWorkbook.first(validWorkbook.size() / 2)); },
              throwsWithMessage<DataError>("damaged"));
}

TEST(Workbook, TheSizeLimitAppliesToUncompressedData) {
  const QByteArray zip =
      createZip({{"a.xml", QByteArray(700'000, ' ')}, {"b.xml", QByteArray(700'000, ' ')}});
  ASSERT_LT(zip.size(), 20'000);
  EXPECT_THAT([&] { extractXmlParts(zip, 1 << 20, {}); },
              throwsWithMessage<DataError>("unpacks to more than 1 MiB"));
  EXPECT_EQ(extractXmlParts(zip, 2 << 20, {}).size(), 2U);
}

}  // namespace perceptron::ui
