#include "tests/core/reading/import_helpers.h"

namespace perceptron {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Roles, IgnoresColumnsThatAreNeitherFeatureNorLabel) {
  for (const char* text : {
           "x1,x2,y,notes\n3,3,1,\n4,3,1,check this\n1,1,-1,\n0.5,1.5,-1,\n",
           "a,b,result,comment\n3,3,yes\n4,3,yes,7\n1,1,no\n0.5,1.5,no,odd\n",
           "3,3,1,\n4,3,1,check this\n1,1,-1,\n0.5,1.5,-1,\n",
           "a,b,result,status\n3,3,yes,ok\n4,3,yes,ok\n1,1,no,ok\n0.5,1.5,no,ok\n",
           "a,b,result,who\n3,3,1,p\n4,3,1,q\n1,1,0,r\n0.5,1.5,0,s\n",
           "A11,3,3,2\nA12,4,3,2\nA11,1,1,1\nA11,0.5,1.5,1\n",
           "day,a,b,y\n01.02.2024,3,3,1\n02.02.2024,4,3,1\n3/2/24,1,1,-1\n2024-02-04,0.5,1.5,-1\n",
           "Date,a,b,y\n45296,3,3,1\n45297,4,3,1\n45298,1,1,-1\n45299,0.5,1.5,-1\n",
           "PassengerId,class,a,b,sex\n17,1,3,3,f\n4,1,4,3,m\n9,0,1,1,f\n2,0,0.5,1.5,m\n",
           "a,b,y\ncm,kg,\n3,3,1\n4,3,1\n1,1,-1\n0.5,1.5,-1\n",
       }) {
    SCOPED_TRACE(text);
    EXPECT_NO_THROW(EXPECT_EQ(importText(text).data, createFourPoints()));
  }
}

TEST(Roles, AmbiguityErrorNamesCandidatesAndOption) {
  const char* text = "a,b,passed,group\n3,3,yes,F\n4,3,yes,M\n1,1,no,F\n0.5,1.5,no,M\n";
  EXPECT_THAT(deferImport(text), throwsAmbiguity("passed, group", "--label"));
  EXPECT_EQ(importText(text, {{}, "Passed", "", ""}).data, createFourPoints());
  EXPECT_EQ(importText(text, {{}, "", "yes", ""}).data, createFourPoints());
  EXPECT_THAT(deferImport("passed,a,b,male\nyes,3,3,0\nyes,4,3,1\nno,1,1,0\n"),
              throwsAmbiguity("passed, b, male", "--label"));
  EXPECT_THAT(deferImport("colour,x,y\nred,0,0\nred,1,0\nred,0,1\nblue,1,1\n"),
              throwsAmbiguity("colour", "--label"));
  EXPECT_THAT(deferImport("ticket,a,b,y\nA/5 2,3,3,1\nPC 1,4,3,1\n113,1,1,-1\n"),
              throwsAmbiguity("mixes", "--columns"));
  EXPECT_THAT(deferImport("2023,2024,passed\n3,3,u\n4,3,u\n1,1,v\n0,1,v\n", {{}, "", "u", ""}),
              throwsAmbiguity("header", "--header"));
  EXPECT_THAT(deferImport("1,2,3\n3,3,1\n4,3,1\n1,1,0\n0,1,0\n", {{}, "", "1", ""}),
              throwsAmbiguity("header", "--header"));
  EXPECT_THAT(deferImport("1,3,3\n1,4,3\n-1,1,1\n"), throwsAmbiguity("1, 3", "--label"));
  EXPECT_THAT(deferImport("a,target,species\n3,1,u\n4,0,v\n"), throwsAmbiguity("target, species", "--label"));
  EXPECT_THAT(deferImport("1,3,3,u\n2,4,3,u\n3,1,1,v\n"),
              throwsAmbiguity("row numbers or a feature", "--columns"));
  EXPECT_THAT(deferImport("a,b,c,y\n3,3,,1\n4,3,7,1\n1,1,,0\n"),
              throwsAmbiguity("column c is mostly empty", "--columns"));
}

TEST(Roles, TruthTableIsUnambiguous) {
  EXPECT_THAT(importText("p,q,out\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n").data.labels(), ElementsAre(-1, -1, -1, 1));
  EXPECT_THAT(importText("x,y,z\n-1,-1,no\n-1,1,yes\n1,-1,yes\n1,1,yes\n").data.labels(),
              ElementsAre(-1, 1, 1, 1));
  EXPECT_THAT(importText("y,a,b\n0,0,0\n0,0,1\n1,1,1\n").data.labels(), ElementsAre(-1, -1, 1));
}

TEST(Roles, ConsecutiveColumnIsAFeatureUnlessNamedAsAnIdentifier) {
  std::string rows;
  for (int i = 1; i <= 12; ++i) rows += std::to_string(i) + ",2.5,7," + (i % 2 == 0 ? "u\n" : "v\n");
  EXPECT_THAT(inferPreprocessing("dose,a,b,kind\n" + rows).names.features, ElementsAre("dose", "a", "b"));
  EXPECT_THAT(getImportNotes("dose,a,b,kind\n" + rows), HasSubstr("dose counts up"));
  for (const std::string idName : {"StudentID", "Student No", "Obs", "i"})
    EXPECT_THAT(inferPreprocessing(idName + ",a,b,kind\n" + rows).names.features, ElementsAre("a", "b"));
  EXPECT_THAT(inferPreprocessing(rows).names.features, ElementsAre("x2", "x3"));
  EXPECT_THAT(inferPreprocessing("index,a,y\n1.33,2,1\n1.5,3,0\n").names.features, ElementsAre("index", "a"));
}

TEST(Roles, HeaderMayOmitTheLabelName) {
  for (const char* firstCell : {"1", "3", "2"}) {
    const std::string text = "x,y\n" + std::string(firstCell) + ",3,1\n4,3,1\n2,1,-1\n";
    EXPECT_EQ(inferPreprocessing(text).names, (Names{{"x", "y"}, "label", "1", "-1"}));
  }
  EXPECT_EQ(importText("x,y\n1,3,1\n2,3,1\n3,1,-1\n").data.dimension(), 2U);
}

TEST(Roles, InvalidDataRowIsNotAHeaderOrTitle) {
  EXPECT_THAT(deferImport("a,b,label\n-,-,yes\n3,3,yes\n1,1,no\n"), throwsWithMessage<DataError>("line 2"));
  EXPECT_THAT(deferImport("3,3,1\n4,3,1\n1,1,1-\n0,1,1-\n"),
              throwsWithMessage<DataError>("“1-” is not a number"));
  EXPECT_THAT(deferImport("a,b,y\n1/2,3,1\n3/4,1,-1\n"),
              throwsWithMessage<DataError>("“1/2” is not a number"));
  EXPECT_THAT(deferImport("x1,3,4,1\nx2,3,3,1\ny,1,1,-1\n"), throwsWithMessage<DataError>("transposed"));
  EXPECT_THAT(deferImport("x,x,yes\n3,3,yes\n1,1,no\n"), throwsWithMessage<DataError>("line 1"));
  EXPECT_THAT(getImportNotes("?,?,yes\n3,3,yes\n1,1,no\n"), HasSubstr("gap: 1"));
  EXPECT_THAT(deferImport("a,b,y\n1,5,2,5,1\n0,5,0,5,-1\n"),
              throwsWithMessage<DataError>("expected 3 cells, found 5"));
  EXPECT_THAT(deferImport("a,b,c,y\n1,2,3 cm,1\n1,2,4 cm,0\n"), throwsWithMessage<DataError>("not a number"));
}

TEST(Roles, NotesListTheLabelAndAllSkippedInput) {
  EXPECT_EQ(getImportNotes("3 3 1\n1 1 -1\n"), "The label is column 3. ");
  EXPECT_EQ(
      getImportNotes("Pets\nid,a,b,c,kind\n1,1,2,3,cat\n2,,2,3,dog\n3,4,5,6,Dog\n4,1,1,1,eel\n",
                     {{"a", "b"}, "", "cat", "dog"}),
      "The label is column kind: cat is +1, and dog is −1. Line 1 was taken as a title and left out. Rows "
      "skipped for a gap: 1 (the first on line 4). Rows of other classes, left out: 1 (eel). Columns left "
      "out: id, c. ");
}

}  // namespace perceptron
