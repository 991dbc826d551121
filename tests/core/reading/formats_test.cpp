#include "tests/core/reading/import_helpers.h"

namespace perceptron {

using testing::ElementsAre;
using testing::HasSubstr;

namespace {

void expectFourPoints(std::initializer_list<std::string> texts) {
  for (const std::string& text : texts) {
    SCOPED_TRACE(text);
    EXPECT_NO_THROW(EXPECT_EQ(importText(text).data, createFourPoints()));
  }
}

const std::string arffPreamble =
    "@relation t\n@attribute a numeric\n@attribute b numeric\n@attribute k {yes,no}\n@data\n";

}  // namespace

TEST(Arff, ReadsDenseAndSparseRows) {
  expectFourPoints({
      arffPreamble + "3 3 yes\n4, 3, 'yes' % checked\n1\t1\tno\n0.5,1.5,no,{1}\n",
      arffPreamble + "{0 3, 1 3}\n{0 4,1 3,2 yes}, {1}\n{0 1, 1 1, 2 \"no\"}\n{0 0.5, 1 1.5, 2 no}\n{0 ?}\n",
      "@RELATION t\n@ATTRIBUTE class{yes,no}\n@attribute 'it\\'s' real\n@attribute n string\n@attribute b "
      "integer\n"
      "@attribute day date \"yyyy\"\n@attribute sex {0,1}\n@data\nyes,3,'O\\'Neil, "
      "%',3,2020,0\nyes,4,'7',3,2021,1\n"
      "no,1,\"\",1,2020,0\nno,0.5,x,1.5,2020,1\n",
  });
  EXPECT_EQ(importText(arffPreamble + "{}\n").data, Dataset::fromRows({{0, 0, 1}}));
  EXPECT_EQ(
      importText("@relation t\n@attribute a real\n@attribute k {NA,EU}\n@data\n1,NA\n2,EU\n").data.size(),
      2U);
  EXPECT_THAT(getImportNotes(arffPreamble + "1,2,yes,{5}\n"), HasSubstr("weight is not used: 1"));
}

TEST(Arff, RejectsMalformedRowsAndAttributes) {
  EXPECT_THAT(deferImport(arffPreamble + "1,2,maybe\n"),
              throwsWithMessage<DataError>("line 6, column k: “maybe” is not among"));
  EXPECT_THAT(deferImport(arffPreamble + "1,,yes\n"),
              throwsWithMessage<DataError>("line 6: expected 3 cells, found 2"));
  for (const char* row : {"{1 3, 0 3}", "{3 1}", "{0 1", "{", "{a 1}", "{0}"})
    EXPECT_THAT(deferImport(arffPreamble + row), throwsWithMessage<DataError>("line 6: a sparse row")) << row;
  EXPECT_THAT(deferImport("@relation t\n@attribute bag relational\n"),
              throwsWithMessage<DataError>("line 2"));
}

TEST(Orange, AppliesTypesAndFlags) {
  expectFourPoints({
      "sick\ta\tb\tsmokes\nd\tc\tc\tc\nc\t\t\ti\nyes\t3\t3\t0\nyes\t4\t3\t1\nno\t1\t1\t1\nno\t0.5\t1.5\t0\n",
      "k\tlabel\ta\tb\n0 1\tx y\tcontinuous\tc\nclass "
      "colors=x\tmeta\n1\tx\t3\t3\n1\ty\t4\t3\n0\tx\t1\t1\n0\ty\t.5\t1.5\n",
      "a\tb\tk\nc\tc\td\n\t\t\n3\t3\t2\n4\t3\t2\n1\t1\t1\n~\t1\t1\n0.5\t1.5\t1\n",
      "i#n,cD#sick,C#a,b,D#sex,wC#w\n7,1,3,3,1,2\n9,1,4,3,2,2\n4,0,1,1,1,2\n5,0,0.5,1.5,2,2\n",
  });
  EXPECT_THAT(deferImport("cD#u\tcD#v\tC#a\n0\t1\t5\n1\t0\t6\n"), throwsAmbiguity("u, v", "--label"));
}

TEST(Orange, ReadsEveryTypeNameAndEmptyHeaderRows) {
  const std::string rows = "2\t3\t3\t0\n2\t4\t3\t1\n1\t1\t1\t1\n1\t0.5\t1.5\t0\n";
  expectFourPoints({
      "k\ta\tb\tw\nd\tn\tn\tn\nclass\t\t\tmeta\n" + rows,
      "k\ta\tb\tw\n1 2\tnumeric\tnumeric\tnumeric\nclass\t\t\tignore\n" + rows,
      "k\ta\tb\tw\n\t\t\t\nclass\t\t\tmeta\n" + rows,
      "k\ta\tb\tw\n\nc\t\t\tm\n" + rows,
      "k\ta\tb\tw\ncategorical\nclass\t\t\tmeta class\n" + rows,
      "k\ta\tb\tw\n1 2\tn\tn\tstring\n\n" + rows,
      "cD#k\tN#a\tN#b\tmN#w\n" + rows,
  });
}

TEST(Orange, PadsShortRowsWithMissingValues) {
  const std::string text =
      "k\ta\tb\tnote\nd\tc\tc\ts\nclass\nv\t3\t3\tx\nv\t4\t3\nv\t9\nu\t1\t1\nu\t0.5\t1.5\n";
  expectFourPoints({text});
  EXPECT_THAT(getImportNotes(text), HasSubstr("gap: 1 (the first on line 6)"));
}

TEST(Orange, DoesNotParseUnitsAsTypes) {
  expectFourPoints({"force,time,y\nN,s,\n3,3,1\n4,3,1\n1,1,-1\n0.5,1.5,-1\n"});
}

TEST(Delimited, ReadsFullyQuotedLines) {
  expectFourPoints({
      "\"3,3,1\"\r\n\"4,3,1\"\r\n\"1,1,-1\"\r\n\"0.5,1.5,-1\"\r\n",
      "\"a;\"\"b\"\";y\"\n\"3;3;1\"\n\"4;3;1\"\n\"1;1;-1\"\n\"0,5;1,5;-1\"\n",
  });
  EXPECT_THAT(deferImport("\"3,3,1\"\n\n\"4,x,1\"\n\"1,1,-1\"\n"),
              throwsWithMessage<DataError>("line 3, column 2"));
}

TEST(Libsvm, NamesFeaturesByIndex) {
  expectFourPoints({"+1 1:3 2:3 # a\n1 qid:4 1:4 2:3\n#1 1:9 2:9\n-1 1:1 2:1#c\n-1 2:1.5 1:0.5\n"});
  EXPECT_THAT(getImportNotes("1 1:3\n#1 1:9\n"), HasSubstr("commented out: 1 (the first on line 2)"));
  EXPECT_THAT(inferPreprocessing("1 0:1 2:1\n-1\n").names.features, ElementsAre("x0", "x1", "x2"));
  EXPECT_THAT(deferImport("1 1:1\n-1 1:2\n1,2 1:3\n"), throwsWithMessage<DataError>("line 3"));
}

TEST(RTable, IgnoresRowNames) {
  const char* withTabs =
      "\"a\"\t\"b\"\t\"k\"\n\"p "
      "\\\"q\\\"\"\t3\t3\tTRUE\n\"r\"\t4\t3\tTRUE\n\"s\"\t1\t1\tFALSE\n\"t\"\t0,5\t1,5\tFALSE\n";
  expectFourPoints({
      "\"a\" \"b\" \"k\"\n\"30\" 3 3 1\n\"1\" 4 3 1\n\"4\" 1 1 -1\n\"9\" NA 1 1\n\"2\" 0.5 1.5 -1\n",
      withTabs,
      "\"17\" 3 3 1\n\"3\" 4 3 1\n\"42\" 1 1 -1\n\"8\" 0.5 1.5 -1\n",
      "\"\",\"X\",\"a\",\"b\",\"y\"\n\"1\",17,3,3,1\n\"2\",3,4,3,1\n\"3\",5,1,1,-1\n\"4\",8,0.5,1.5,-1\n",
      "a b k\n3 3 3 1\n1 4 3 1\n4 1 1 -1\n2 0.5 1.5 -1\n",
      "a b class\n51 3 3 1\n7 4 3 1\n103 1 1 -1\n2 0.5 1.5 -1\n",
  });
  EXPECT_THAT(deferImport("a b c\n51 3 3 1\n7 4 3 1\n"),
              throwsWithMessage<DataError>("3 names for 4 columns"));
}

TEST(Pandas, IgnoresIndexAndReadsNumberedColumns) {
  const char* withFooter =
      "     a    b  y\n3  3.0  3.0  1\n2  4.0  3.0  1\n0  1.0  1.0 -1\n1  0.5  1.5 -1\n\n[4 rows x 3 "
      "columns]\n";
  const char* withNamedIndex =
      "    leaf size    b    kind\nid\n10        3.0  3.0  the ye\n2         4.0  3.0  the ye\n"
      "0         1.0  1.0      no\n1         0.5  1.5      no\n";
  expectFourPoints({
      withFooter,
      withNamedIndex,
      "     0    1  2\n0  3.0  3.0  1\n1  4.0  3.0  1\n2  1.0  1.0  0\n3  0.5  1.5  0\n",
      "0,1,label\n3,3,1\n4,3,1\n1,1,-1\n0.5,1.5,-1\n",
      "0,1,2\n3,3,1\n4,3,1\n1,1,-1\n0.5,1.5,-1\n",
      ",0,1,2\n7,3,3,yes\n5,4,3,yes\n6,1,1,no\n0,0.5,1.5,no\n",
      ",Unnamed: 0.1,Unnamed: 0,a,b,y\n0,0,3,3,3,1\n1,1,2,4,3,1\n2,2,0,1,1,-1\n3,3,1,0.5,1.5,-1\n",
      "a,b,Unnamed: 2\n3,3,1\n4,3,1\n1,1,-1\n0.5,1.5,-1\n",
  });
  EXPECT_THAT(deferImport("      a    b    y\n0   3.0  3.0    1\n..  ...  ...  ...\n"),
              throwsWithMessage<DataError>("truncated"));
}

TEST(Header, IsAmbiguousIfItCouldBeData) {
  const std::string text = "0,1,2\n1,3.0,3.0\n1,4.0,3.0\n0,1.0,1.0\n0,0.5,1.5\n";
  EXPECT_THAT(deferImport(text), throwsAmbiguity("line 1 could be a header", "--header"));
  const Table withHeader = reinterpretFirstRow(readTable(text), true);
  EXPECT_EQ(select(withHeader, choose(withHeader)).data, createFourPoints());
  const Table withoutHeader = reinterpretFirstRow(withHeader, false);
  EXPECT_THAT(select(withoutHeader, choose(withoutHeader)).lineNumbers, ElementsAre(1, 2, 3, 4, 5));
}

TEST(Markdown, ReadsOneTableAndSkipsProse) {
  expectFourPoints({
      "|   | a | b | y |\n|--:|--:|--:|--:|\n| 0 | 3 | 3 | 1 |\n| 1 | 4 | 3 | 1 |\n| 2 | 1 | 1 | -1 |\n| 3 | "
      ".5 | 1.5 | -1 |\n",
      "# Week 3, 2027\n\nn | $x_1$ | `b` | "
      "**y**\n:-|-|-|-\na\\|b|3|3|**1**\nc|4|3|1\nd|1|1|$-1$\ne|0.5|1.5|-1\n\n1, 2, 1\n",
      "| 3 | 3 | 1 |\n|---|---|---|\n| 4 | 3 | 1 |\n| 1 | 1 | -1 |\n| 0.5 | 1.5 | -1 |\n",
  });
  EXPECT_THAT(getImportNotes("Hello\n\na|y\n-|-\n1|1\nBye\n"), HasSubstr("outside the table, left out: 2"));
  EXPECT_THAT(deferImport("a|y\n--|--\n1|1\n\nb|y\n--|--\n2|1\n"),
              throwsWithMessage<DataError>("line 5: a second table"));
}

TEST(Tuples, ReadsTextbookNotation) {
  expectFourPoints({
      "（3，3），+1\n（4，3），+1\n（1，1），-1\n（0.5，1.5），-1\n",
      "x, y\n(3, 3)^T  +1\n(4, 3)^T  +1\n(1, 1)^T  -1\n(0.5, 1.5)^T  -1\n",
      "[\n[[3, 3], 'yes'],\n[[4, 3], 'yes'],\n[[1, 1], 'no'],\n[[0.5, 1.5], 'no']]\n",
      "x1 = (3, 3), y1 = 1\nx2=(4,3)^T 1\nC(1,1) -1\n4. (0.5, 1.5), y = -1\n",
      "(3; 3; 1)\n(4; 3; 1)\n(1; 1; -1)\n(0,5; 1,5; -1)\n",
  });
  for (const char* text :
       {"[[3,3,1],[4,3,1],[1,1,-1]]", "[\n  [\n    3,\n    1\n  ]\n]", "[(3, 3, 1), (1, 1, -1)]"})
    EXPECT_THAT(deferImport(text), throwsWithMessage<DataError>("nested JSON")) << text;
  // In accounting notation, parentheses denote a negative number, so these rows are not tuples.
  EXPECT_THAT(deferImport("(1,5);(2,5);1\n3;4;-1\n"), throwsWithMessage<DataError>("not a number"));
  EXPECT_THAT(deferImport("3;4;-1\n(1,5);(2,5);1\n"), throwsWithMessage<DataError>("not a number"));
}

TEST(Comments, AreDistinguishedFromHashPrefixedRows) {
  expectFourPoints({
      "name,a,b,y\n#1,3,3,1\n#2,4,3,1\nc,1,1,-1\nd,0.5,1.5,-1\n",
      "colour,a,b\n#ff0000,3,3\n#ff0000,4,3\n#000000,1,1\n#000000,0.5,1.5\n",
      "3 3 1 # first\n4 3 1\nErr:502 1 1\n1 1 -1\n0.5 1.5 -1 # odd one\n",
      "dog,3,3\n#dog,9,9\ndog,4,3\ncat,1,1\ncat,0.5,1.5\n",
      "# it's 5\" wide\n3,3,1\n4,3,1\n1,1,-1\n0.5,1.5,-1\n",
  });
  for (const std::string error : {"#NV", "#名前?", "#DIV/0!", "#¡VALOR!", "#Н/Д"}) {
    EXPECT_THAT(getImportNotes("a;b;y\n" + error + ";3;1\n4;3;1\n1;1;-1\n"),
                HasSubstr("gap: 1 (the first on line 2)"));
    EXPECT_THAT(getImportNotes(error + ",3,yes\n4,3,yes\n1,1,no\n"),
                HasSubstr("gap: 1 (the first on line 1)"));
  }
  for (const char* text :
       {"3,3,1\n#9,9,1\n1,1,-1\n", "3 3 1\n# 9 9 1\n1 1 -1\n", "3,3,1\n% 9,9,1\n1,1,-1\n"}) {
    EXPECT_EQ(importText(text).data.size(), 2U);
    EXPECT_THAT(getImportNotes(text), HasSubstr("commented out: 1 (the first on line 2)"));
  }
  EXPECT_THAT(deferImport("3,3,1\n####,3,1\n"), throwsWithMessage<DataError>("line 2"));
}

TEST(Numbers, PossibleThousandsSeparatorIsAmbiguous) {
  for (const char* text : {"a;b;y\n1.200;3;1\n950;3;1\n800;1;-1\n", "1,200;3;1\n950;3;1\n800;1;-1\n",
                           "1.200\t3\t1\n950\t3\t1\n800\t1\t-1\n", "1.200;3;1\n1.000.000;1;-1\n"}) {
    EXPECT_THAT(deferImport(text), throwsAmbiguity("thousands", "--decimal-mark")) << text;
  }
  const auto readFirstValue = [](DecimalMark mark) {
    const Table table = readTable("1.200;3;1\n950;1;-1\n", {}, {mark, {}});
    return select(table, choose(table)).data.x(0)[0];
  };
  EXPECT_EQ(readFirstValue(DecimalMark::Point), 1.2);
  EXPECT_EQ(readFirstValue(DecimalMark::Comma), 1200);
  for (const char* text :
       {"1.200,3,1\n950,1,-1\n", "1.200\t3.000\t1\n2.500\t1.000\t-1\n", "1.200;3;1\n0.5;1;-1\n"})
    EXPECT_EQ(importText(text).data.x(0)[0], 1.2) << text;
}

}  // namespace perceptron
