#include "tests/core/reading/import_helpers.h"

namespace perceptron {
namespace {

using testing::ElementsAre;

/// Returns a line for each of `firstCells`, followed by two integer features and a label of 0 or 1.
std::string createRows(const std::vector<int>& firstCells) {
  std::string text;
  for (std::size_t row = 0; row < firstCells.size(); ++row) {
    text += std::to_string(firstCells[row]) + ',' + std::to_string(row % 5 + 2) + ',' +
            std::to_string(row % 3 + 4) + ',' + std::to_string(row % 2) + '\n';
  }
  return text;
}

}  // namespace

TEST(RowIdentifiers, IndexDeclaredByTheFormatIsIgnored) {
  for (const char* text : {
           "\"\",\"a\",\"b\",\"y\"\n\"2\",3,3,1\n\"2.1\",4,3,1\n\"7\",1,1,-1\n\"2.2\",0.5,1.5,-1\n",
           "\"\";\"a\";\"b\";\"y\"\n\"2\";3;3;1\n\"2.1\";4;3;1\n\"7\";1;1;-1\n\"2.2\";0,5;1,5;-1\n",
           "\"9\",3,3,1\n\"2\",4,3,1\n\"15\",1,1,-1\n\"2.1\",0.5,1.5,-1\n",
           "\"9\"\t3\t3\t\"yes\"\n\"2\"\t4\t3\t\"yes\"\n\"15\"\t1\t1\t\"no\"\n\"1\"\t0.5\t1.5\t\"no\"\n",
           ",a,b,kind\n0,3,3,1\n1,4,3,1\n0,1,1,-1\n1,0.5,1.5,-1\n",
           ",a,b,label\n0,3,3,1\n0,4,3,1\n0,1,1,-1\n0,0.5,1.5,-1\n",
           ",,,a,b,label\n0,p,0,3,3,1\n0,p,1,4,3,1\n1,q,0,1,1,-1\n1,q,1,0.5,1.5,-1\n",
           "level_0,level_1,a,b,label\n0,0,3,3,1\n0,1,4,3,1\n0,2,1,1,-1\n1,0,0.5,1.5,-1\n",
           ",Unnamed: 0,a,b,label\n0,0,3,3,1\n1,1,4,3,1\n2,0,1,1,-1\n3,1,0.5,1.5,-1\n",
       }) {
    SCOPED_TRACE(text);
    EXPECT_NO_THROW(EXPECT_EQ(importText(text).data, createFourPoints()));
  }
}

TEST(RowIdentifiers, AQuotedOrUnnamedFirstColumnCanBeTheLabel) {
  EXPECT_EQ(importText("\"1\",3,3\n\"1\",4,3\n\"0\",1,1\n\"0\",0.5,1.5\n").data, createFourPoints());
  EXPECT_EQ(importText(",a,b\n1,3,3\n1,4,3\n-1,1,1\n-1,0.5,1.5\n").data, createFourPoints());
}

TEST(RowIdentifiers, PossibleIndexIsAmbiguous) {
  for (const std::string& text : {
           createRows({0, 1, 2}),
           createRows({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}),
           createRows({2, 0, 3, 1}),
           createRows({50, 51, 52, 53}),
           createRows({0, 1, 2, 3, 4, 5, 0, 1, 2}),
           createRows({0, 3, 4, 9, 15, 16, 30, 41, 42, 77}),
           createRows({842302, 84358402, 843786, 844359, 843786}),
           std::string("73,6.1,2.8,1\n18,5.7,3.8,0\n118,7.7,2.6,1\n78,6.0,2.9,0\n"),
           std::string("0,6.1,1\n1,5.7,0\n2,7.7,1\n3,6.0,0\n"),
           std::string(",a,b,y\n0.25,3,3,1\n0.5,4,3,1\n0.75,1,1,-1\n"),
       }) {
    EXPECT_THAT(deferImport(text), throwsAmbiguity("column 1 could be row numbers", "--columns")) << text;
  }
  const std::string text = "0,3.0,3.0,1\n1,4.0,3.0,1\n2,1.0,1.0,-1\n3,0.5,1.5,-1\n";
  EXPECT_EQ(importText(text, {{"2", "3"}, "", "", ""}).data, createFourPoints());
  EXPECT_EQ(importText(text, {{"1", "2", "3"}, "", "", ""}).data.dimension(), 3U);
}

TEST(RowIdentifiers, ResampledMovedOrNestedIndexIsAmbiguous) {
  std::string resampled;
  for (const int index : {3, 7, 3, 0, 9, 4, 7, 1, 5, 3})
    resampled += std::to_string(index) + ",2.5,1.5," + std::to_string(index % 2) + '\n';
  EXPECT_THAT(deferImport(resampled), throwsAmbiguity("column 1", "--columns"));
  std::string nested;
  for (int row = 0; row < 12; ++row)
    nested += std::to_string(row / 6) + ',' + std::to_string(row % 6) + ",2.5,1.5," +
              std::to_string(row % 2) + '\n';
  EXPECT_THAT(deferImport(nested), throwsAmbiguity("column 1", "--columns"));
  EXPECT_THAT(deferImport("a,Unnamed: 0,b,y\n3,0,3,1\n4,1,3,1\n1,2,1,-1\n"),
              throwsAmbiguity("Unnamed: 0", "--columns"));
}

TEST(RowIdentifiers, OrdinaryIntegerFeaturesAreUnambiguous) {
  EXPECT_EQ(importText("1,2,1\n2,3,1\n3,1,-1\n4,2,-1\n").data.dimension(), 2U);
  EXPECT_EQ(importText("1,-1\n2,-1\n3,1\n4,1\n").data.dimension(), 1U);
  for (const std::string& text : {createRows({0, 1, 0, 1, 0, 1, 0, 1}), createRows({34, 61, 25, 47, 52}),
                                  createRows({250000, 310000, 199000, 420000})})
    EXPECT_EQ(importText(text).data.dimension(), 3U) << text;
}

TEST(RowIdentifiers, ASerialNumberIsNeverAFeature) {
  for (const std::string name :
       {"Sl.No", "Sl. No.", "S.No", "Sr_No", "Serial Number", "Roll No", "样本编号", "№"}) {
    SCOPED_TRACE(name);
    EXPECT_THAT(deferImport(name + ",sky,play\n1,fog,no\n2,sun,yes\n3,rain,no\n5,sun,yes\n"),
                throwsWithMessage<DataError>("row numbers, identifiers, dates or categories (" + name + ')'));
    EXPECT_THAT(inferPreprocessing(name + ",a,b,y\n" + createRows({7, 2, 9})).names.features,
                ElementsAre("a", "b"));
  }
  EXPECT_THAT(deferImport(",label\n0,no\n1,yes\n2,no\n"), throwsWithMessage<DataError>("no features"));
}

TEST(RowIdentifiers, CounterWithAnUnconventionalNameIsAmbiguous) {
  EXPECT_THAT(deferImport("Day,sky,play\n1,fog,no\n2,sun,yes\n3,rain,no\n4,sun,yes\n"),
              throwsAmbiguity("column Day", "--columns"));
  EXPECT_THAT(deferImport("Sample,a,b,y\n" + createRows({7, 2, 9})),
              throwsAmbiguity("column Sample", "--columns"));
  EXPECT_THAT(inferPreprocessing("hours,passed\n1,no\n2,no\n3,yes\n4,yes\n").names.features,
              ElementsAre("hours"));
}

}  // namespace perceptron
