#include "tests/core/reading/import_helpers.h"

namespace perceptron {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(NaClass, IsAClassAmongCodesOrAsTheSecondClass) {
  for (const char* text : {
           "a,b,region\n3,3,NA\n4,3,NA\n1,1,EU\n0.5,1.5,EU\n",
           "NA,3,3\nNA,4,3\nEMEA,1,1\nEMEA,0.5,1.5\n",
           "a,b,continent\n3,3,NA\n4,3,NA\n1,1,Asia\n0.5,1.5,Asia\n",
           "a,b,ion\n3,3,Na\n4,3,Na\n1,1,K\n0.5,1.5,K\n",
           "a,b,region\n3,3,NA\n4,3,NA\nNA,7,EU\n7,7,\n1,1,EU\n0.5,1.5,EU\n",
       }) {
    SCOPED_TRACE(text);
    EXPECT_NO_THROW(EXPECT_EQ(importText(text).data, createFourPoints()));
  }
  EXPECT_THAT(inferPreprocessing("a,region\n1,NA\n2,EU\n3,AS\n", {{}, "", "", "", true}).names.classes,
              ElementsAre("AS", "EU", "NA"));
  EXPECT_THAT(deferImport("a,region\n1,NA\n2,EU\n3,EU\n4,EU.\n"), throwsAmbiguity("line 5", "--positive"));
}

TEST(NaClass, IsAMissingValueOtherwise) {
  for (const char* text : {
           "a,b,sex\n3,3,male\n4,3,male\n7,7,NA\n1,1,female\n0.5,1.5,female\n",
           "a,b,result\n3,3,PASS\n4,3,PASS\n7,7,NA\n1,1,FAIL\n0.5,1.5,FAIL\n",
           "a,b,y\n3,3,1\n4,3,1\n7,7,NA\n1,1,0\n0.5,1.5,0\n",
           "a,b,kind,flag\n3,3,v,NA\n4,3,v,odd\n1,1,u,NA\n0.5,1.5,u,NA\n",
       }) {
    SCOPED_TRACE(text);
    EXPECT_NO_THROW(EXPECT_EQ(importText(text).data, createFourPoints()));
  }
}

TEST(NaClass, IsAClassWhenRequestedAndInTheTestSet) {
  const char* text = "a,b,label\n3,3,NA\n4,3,NA\n1,1,Asia\n0.5,1.5,Europe\n";
  const ChoiceRequest request{{}, "", "NA", ""};
  EXPECT_EQ(importText(text, request).data, createFourPoints());
  const Table testTable = readTable(text);
  EXPECT_EQ(select(testTable, match(testTable, inferPreprocessing(text, request))).data, createFourPoints());
  EXPECT_THAT(getImportNotes(text), HasSubstr("gap: 2"));
}

TEST(NaClass, IsDetectedInBothChunksOfALargeFile) {
  std::string text = "a,b,region\n";
  for (int pair = 0; pair < 30'000; ++pair) text += "1.25000,300000.5,NA\n1.25000,300000.5,EU\n";
  const Dataset data = importText(text).data;
  EXPECT_EQ(data.size(), 60'000U);
  EXPECT_EQ(data.positiveCount(), 30'000U);
  EXPECT_EQ(data.y(59'998), 1);
}

TEST(MistypedLabel, InTheFirstColumnIsReportedWithItsLine) {
  const auto throwsCellError = throwsWithMessage<DataError>("line 2, column 1: “about 1” is not a number");
  EXPECT_THAT(deferImport("1,3.5,3.5\nabout 1,4,2.5\n-1,1,1.2\n-1,0.5,1.5\n"), throwsCellError);
  EXPECT_THAT(deferImport("1,3,5\nabout 1,4,6\n2,1,7\n2,0,5\n1,2,6\n2,7,7\n"), throwsCellError);
  EXPECT_THAT(deferImport("0,3,3.5\nabout 1,4,2.5\n1,1,1.2\n2,0.5,1.5\n2,6,1.7\n"), throwsCellError);
  EXPECT_THAT(deferImport("1,3,3.5\nabout 1,4,2.5\n-1,1,1.2\n-1,0.5,1.5\n", {{}, "", "1", ""}),
              throwsCellError);
  EXPECT_THAT(deferImport("result,a,b\n1,3,3.5\n0,1,1.2\n0,0.5,1.5\nabout 1,4,2.5\n"),
              throwsWithMessage<DataError>("line 5, column result: “about 1”"));
  EXPECT_THAT(deferImport("1,3,3.5\n-1,1,1.2\n11,4,2.5\n-1,0.5,1.5\n"),
              throwsWithMessage<DataError>("line 3, column 1: “11”"));
}

}  // namespace perceptron
