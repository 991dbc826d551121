#include "core/reading/column.h"
#include "tests/core/reading/import_helpers.h"

namespace perceptron {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Reading, AllFormatsAndDialectsGiveTheSamePoints) {
  const Dataset expected = Dataset::fromRows({{1.5, -2, 1}, {0.25, 300, -1}, {4, 0, 1}});
  // clang-format off
  for (const char* text : {
           "1.5,-2,1\n0.25,300,-1\n4,0,1\n",
           "1.5, -2, +1\r\n.25, 3e2, -1\r\n4., -0, +1",
           "1.5\t-2\t1\r0.25\t300\t0\r4\t0\t1\r",
           "  1.5   -2\t1.000\n 0.25  300\t-1.000\n4 0\t1.000\n",
           "1,5;-2;1\n0,25;300;-1\n4;0;1\n",
           "1,5\t−2\t1\n0,25\t300\t−1\n4\t0\t1\n",
           "\"1,5\",-2,1\n\"0,25\",300,-1\n4,0,1\n",
           "1.5，-2，1\n0.25，300，-1\n4，0，1\n",
           "a,b,y,\n1.5,-2,1,\n0.25,300,-1,\n4,0,1,\n",
           "a,b,y\n1.5,-2,1,\n\n,,\n0.25,300,-1,\n4,0,1,\n",
           "sep=;\na;b;y\n1.5;-2;1\n0.25;300;-1\n4;0;1\n",
           "My points,,\nWeek 3, 2027\n,,\na,b,y\n1.5,-2,yes\n0.25,300,No\n4,0,YES\n",
           "# made by hand\n% x y\n1.5 -2 1\n// note\n0.25 300 -1\n4 0 1\n",
           "\"a, \"\"first\"\"\",\"b\nsecond\",class\n\"1.5\",\"-2\",\"pos\"\n\"0.25\",\"300\",\"neg\"\n\"4\",\"0\",\"pos\"\n",
           "label,a,b\ntrue,1.5,-2\nfalse,0.25,300\ntrue,4,0\n",
           "1,1.5,-2\n-1,0.25,300\n1,4,0.0\n1,7,NA\n",
           ",a,b,y\n0,1.5,-2,2\n1,0.25,300,1\n2,4,0,2\n",
           "\"a\" \"b\" \"kind\"\n\"1\" 1.5 -2 \"z z\"\n\"2\" 0.25 300 \"a\"\n\"3\" 4 0 \"z z\"\n",
           "编号,密度,含糖率,好瓜\n1,1.5,-2,是\n2,0.25,300,否\n3,4,0,是\n",
           "+1 1:1.5 2:-2\n-1 1:0.25 2:300 # note\n+1 1:4\n",
           "% c\n@RELATION r\n@attribute 'a a' NUMERIC\n@attribute b real\n@attribute c {'n o',yes}\n@DATA\n1.5,-2,yes\n0.25,300,'n o'\n?,1,yes\n4,0,yes\n",
           "k\ta\tb\tname\nd\tc\tc\tstring\nclass\t\t\tmeta\nt\t1.5\t-2\t7\nf\t0.25\t300\t8\nt\t4\t0\t9\n",
       }) {
    // clang-format on
    SCOPED_TRACE(text);
    EXPECT_NO_THROW(EXPECT_EQ(importText(text).data, expected));
  }
}

TEST(Reading, APlainTableNeedsNoOptions) {
  EXPECT_EQ(importText("x1,x2,y\n1,5,1\n2,6,-1\n3,7,1\n").data.dimension(), 2U);
  EXPECT_THAT(inferPreprocessing("x,y,colour\n1,5,red\n2,6,blue\n").names.features, ElementsAre("x", "y"));
  EXPECT_THAT(importText("1 2 0\n2 1 0\n").data.labels(), ElementsAre(-1, -1));
}

TEST(Reading, SelectsTwoOfSeveralClasses) {
  const char* text = "a,b,c,kind\n1,2,3,u\n4,5,6,v\n7,8,9,w\n";
  EXPECT_THAT(deferImport(text), throwsWithMessage<DataError>("line 4, column kind: “w” is a third class"));
  const Selection twoClasses = importText(text, {{"c", "1"}, "", "v", "u"});
  EXPECT_EQ(twoClasses.data, Dataset::fromRows({{3, 1, -1}, {6, 4, 1}}));
  EXPECT_THAT(getImportNotes(text, {{}, "", "v", "u"}), HasSubstr("other classes, left out: 1"));
  EXPECT_THAT(importText(text, {{}, "", "v", ""}).data.labels(), ElementsAre(-1, 1, -1));
  EXPECT_THAT(deferImport(text, {{}, "", "z", ""}), throwsWithMessage<UsageError>("no class “z”"));
  EXPECT_THAT(deferImport(text, {{"9"}, "", "u", ""}), throwsWithMessage<UsageError>("no column “9”"));
  EXPECT_THAT(deferImport(text), throwsAmbiguity("third class", "--positive"));
  EXPECT_EQ(importText("id,a,b,y\n1,2,3,1\n2,3,4,0\n").data.dimension(), 2U);
}

TEST(Reading, CountsMissingValuesOnlyInSelectedColumns) {
  const char* text = "a,b,c,y\n1,2,NA,1\n?,2,3,0\n1,2,3,\n4,5,,0\n";
  const ChoiceRequest request{{"a", "b"}, "", "", ""};
  EXPECT_THAT(importText(text, request).lineNumbers, ElementsAre(2, 5));
  EXPECT_THAT(getImportNotes(text, request), HasSubstr("Rows skipped for a gap: 2 (the first on line 3)."));
  EXPECT_THAT(getImportNotes("1,2,1\n#N/A,2,1\n"), HasSubstr("gap: 1"));
}

TEST(Reading, ReportsTheLineAndColumnOfAnInvalidCell) {
  EXPECT_THAT(deferImport("a,b,y\n1,2,1\n1,2x,0\n"),
              throwsWithMessage<DataError>("line 3, column b: “2x” is not a number"));
  EXPECT_THAT(deferImport("1,abc,1\n1,2,0\n"), throwsWithMessage<DataError>("line 1, column 2"));
  EXPECT_THAT(deferImport("1,2,1\n2x,2,0\n"), throwsWithMessage<DataError>("line 2, column 1"));
  EXPECT_THAT(deferImport("0,0,1\n0,1,1\n1,1,one\n1,0,-1\n"),
              throwsWithMessage<DataError>("line 3, column 3"));
  EXPECT_THAT(deferImport("0,0,1\n0,1,1\n1,1,2\n1,0,-1\n"), throwsWithMessage<DataError>("third class"));
  EXPECT_THAT(deferImport("1,2,1\n1,2\n3,4,0\n"),
              throwsWithMessage<DataError>("line 2: expected 3 cells, found 2"));
  EXPECT_THAT(deferImport("1,2,1\n1,2,1,7\n3,4,0\n"),
              throwsWithMessage<DataError>("line 2: expected 3 cells, found 4"));
  EXPECT_THAT(deferImport("1,2,1\n\"1,2,0\n3,4,1\n"), throwsWithMessage<DataError>("line 2: a quote"));
  for (const char* cell : {"1e101", "1e-999", "inf"}) {
    EXPECT_THAT(deferImport(std::string("1,2,1\n") + cell + ",2,0\n"),
                throwsWithMessage<DataError>("line 2, column 1: a number must be"));
  }
  EXPECT_THAT(deferImport("1,2.5\n2,3.5\n3,4\n"), throwsWithMessage<DataError>("no label column"));
  EXPECT_THAT(deferImport(""), throwsWithMessage<DataError>("no rows"));
  EXPECT_THAT(deferImport("1\n2\n"), throwsWithMessage<DataError>("only one column"));
}

TEST(Reading, AcceptsOnlyUnambiguousThousandsSeparators) {
  EXPECT_THAT(deferImport("1,234\t5\t1\n2,500\t6\t0\n"), throwsWithMessage<DataError>("thousands"));
  EXPECT_THAT(deferImport("3.750;39,1;1\n3.800;39,5;0\n"), throwsWithMessage<DataError>("thousands"));
  EXPECT_THAT(deferImport("a,b,c,y\n1,2,$3,1\n1,2,$4,0\n"), throwsWithMessage<DataError>("not a number"));
  for (const char* text : {"-1,234.5", "-1.234,5", "−1\u00a0234,5", "-1'234.5", "－１２３４．５"})
    EXPECT_EQ(parseNumber(text), -1234.5) << text;
  EXPECT_EQ(parseNumber("1.234.567"), 1234567);
  for (const char* text : {"1,23.5", "1.2.3", "1,234,5", "12'34", "0,123.4"})
    EXPECT_EQ(parseNumber(text), std::nullopt) << text;
  EXPECT_EQ(importText("1,234;5;1\n").data.x(0)[0], 1.234);
}

TEST(Reading, RejectsOversizedAndDuplicateLibsvmIndices) {
  EXPECT_THAT(deferImport("1 1000000000:1\n"), throwsWithMessage<DataError>("1,000 features"));
  EXPECT_THAT(deferImport("1 99999999999999999999999:1\n"), throwsWithMessage<DataError>("1,000 features"));
  EXPECT_THAT(deferImport("1 1:1 1:2\n"), throwsWithMessage<DataError>("line 1"));
}

TEST(Reading, ChunkedParsingPreservesCellsAndLineNumbers) {
  for (const std::string newline : {"\n", "\r\n"}) {
    std::string rows;
    for (int i = 0; i < 50'000; ++i) rows += "1.25,3000000.5,cat" + newline;
    const Table table =
        readTable("a,b,y" + newline + rows + "7,8,dog\r# 1,2,cat" + newline + rows + "NA,9,emu" + newline);
    ASSERT_EQ(table.rowCount(), 100'002);
    EXPECT_EQ(table.lineNumbers.back(), 100'004);
    EXPECT_EQ(table.columns[2].textValue(50'000), "dog");
    EXPECT_EQ(table.columns[2].textValue(100'000), "cat");
    EXPECT_EQ(table.columns[2].textValue(100'001), "emu");
    EXPECT_EQ(table.columns[0].missingCount(), 1);
    EXPECT_EQ(table.notes.size(), 1);
    EXPECT_THAT([&] { readTable(rows + rows + "1,2" + newline); },
                throwsWithMessage<DataError>("line 100001"));
  }
}

}  // namespace perceptron
