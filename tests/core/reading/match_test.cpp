#include "tests/core/reading/import_helpers.h"

namespace perceptron {

using testing::ElementsAre;
using testing::HasSubstr;

namespace {

const char* const petsCsv = "height,Größe,label\n3,3,cat\n4,3,cat\n1,1,dog\n0,2,dog\n";
const char* const irisCsv = "5,3,1,setosa\n6,2,4,versicolor\n7,3,6,virginica\n5,4,2,setosa\n";

Selection selectMatched(const Preprocessing& preprocessing, std::string_view text,
                        const ChoiceRequest& request = {}) {
  const Table table = readTable(text);
  return select(table, match(table, preprocessing, request));
}

/// Returns a function that calls selectMatched(), for exception matchers.
auto deferMatch(Preprocessing preprocessing, std::string text, ChoiceRequest request = {}) {
  return [preprocessing = std::move(preprocessing), text = std::move(text), request = std::move(request)] {
    selectMatched(preprocessing, text, request);
  };
}

}  // namespace

TEST(Match, MatchesByNameIgnoringCaseAndOrder) {
  const Preprocessing preprocessing = inferPreprocessing(petsCsv);
  const Dataset expected = Dataset::fromRows({{4, 3, -1}, {0, 2, 1}});
  for (const char* text :
       {"GRÖßE,Label,n,Height\n3,Cat,9,4\n2,dog,8,0\n", "Größe,height,animal\n3,4,cat\n2,0,dog\n",
        "4,3,cat\n0,2,dog\n", "cat 4 3\ndog 0 2\n"}) {
    EXPECT_EQ(selectMatched(preprocessing, text).data, expected) << text;
  }
  const char* renamed = "Weight (kg),Height (cm),label\n3,4,cat\n2,0,dog\n";
  EXPECT_THAT(deferMatch(preprocessing, renamed),
              throwsAmbiguity("no column matches height, Größe", "--columns"));
  EXPECT_EQ(selectMatched(preprocessing, renamed, {{"2", "1"}, "", "", ""}).data, expected);
  EXPECT_THAT(deferMatch(preprocessing, "height,height,Größe\n1,2,3\n"),
              testing::Not(testing::Throws<Error>()));
  EXPECT_THAT(deferMatch(preprocessing, "Größe,height,height\n1,2,3\n"),
              throwsAmbiguity("height", "--columns"));
}

TEST(Match, MatchesByPositionOnlyIfColumnCountsAgree) {
  const Preprocessing headerlessPreprocessing = inferPreprocessing("3,1,1\n1,3,-1\n4,1,1\n");
  EXPECT_THAT(deferMatch(headerlessPreprocessing, "101,3,1,1\n102,1,3,-1\n"),
              throwsAmbiguity("4 columns do not match", "--columns"));
  EXPECT_THAT(deferMatch(headerlessPreprocessing, "101,3,5\n102,1,3\n"),
              testing::Throws<AmbiguousDataError>());
  EXPECT_THAT(deferMatch(headerlessPreprocessing, "x1,x2,x3,y\n1,3,5,1\n"),
              throwsAmbiguity("do not match", "--columns"));
  EXPECT_EQ(selectMatched(headerlessPreprocessing, "id,b,a,class\n7,3,5,0\n").data,
            Dataset::fromRows({{3, 5, -1}}));
  EXPECT_EQ(selectMatched(headerlessPreprocessing, "x2,x1\n3,5\n").data, Dataset::fromRows({{5, 3, 1}}));

  const Preprocessing subsetPreprocessing =
      inferPreprocessing(irisCsv, {{"3", "1"}, "", "setosa", "versicolor"});
  for (const char* text : {"5,3,1,setosa\n", "5,3,1\n", "1,5,setosa\n", "1,5\n"})
    EXPECT_EQ(selectMatched(subsetPreprocessing, text).data, Dataset::fromRows({{1, 5, 1}})) << text;
}

TEST(Match, NeverUsesTheLabelAsAFeature) {
  const Preprocessing threeFeaturePreprocessing = inferPreprocessing("3,1,2.5,1\n1,3,7,-1\n");
  EXPECT_THAT(deferMatch(threeFeaturePreprocessing, "3,1,1\n1,3,-1\n"),
              throwsAmbiguity("do not match", "--columns"));
  EXPECT_THAT(deferMatch(threeFeaturePreprocessing, "a,b,label\n3,1,5\n1,3,6\n"),
              throwsAmbiguity("do not match", "--columns"));
  EXPECT_THAT(deferMatch(Preprocessing::fromNames(threeFeaturePreprocessing.names), "3,1,1\n1,3,-1\n"),
              throwsAmbiguity("do not match", "--columns"));
  const Preprocessing truthTablePreprocessing = inferPreprocessing("0 0 0\n0 1 0\n1 0 0\n1 1 1\n");
  EXPECT_EQ(selectMatched(truthTablePreprocessing, "0 1\n1 0\n").data.size(), 2U);
  EXPECT_EQ(selectMatched(Preprocessing::fromNames(truthTablePreprocessing.names), "0 1\n1 0\n").data.size(),
            2U);
}

TEST(Match, NeverUsesAnotherColumnAsTheLabel) {
  const Preprocessing preprocessing =
      inferPreprocessing("id,a,b,male,survived\n1,3,2,0,1\n2,4,5,1,1\n3,1,3,1,0\n", {{"a", "b"}, "", "", ""});
  EXPECT_EQ(match(readTable("a,b,male\n3,1,0\n1,3,1\n"), preprocessing).label, std::nullopt);
  EXPECT_THAT(deferMatch(preprocessing, "5,3,1\n6,4,0\n7,0,1\n"),
              throwsAmbiguity("do not match", "--columns"));
  EXPECT_THAT(deferMatch(preprocessing, "0,1\n3,1\n1,3\n"), throwsAmbiguity("header", "--header"));
}

TEST(Match, MatchesLibsvmByIndex) {
  const Preprocessing oneBasedPreprocessing = inferPreprocessing("+1 1:-3 2:1\n-1 1:1 3:9\n");
  EXPECT_EQ(selectMatched(oneBasedPreprocessing, "1 2:5\n").data, Dataset::fromRows({{0, 5, 0, 1}}));
  EXPECT_EQ(selectMatched(oneBasedPreprocessing, "1 3:5 4:7\n").data, Dataset::fromRows({{0, 0, 5, 1}}));
  EXPECT_THAT(deferMatch(oneBasedPreprocessing, "1 0:5 2:7\n"), throwsAmbiguity("from 0", "--columns"));
  const Table narrowTable = readTable("1 1:5\n-1 1:2\n");
  EXPECT_THAT(recipeOf(narrowTable, match(narrowTable, oneBasedPreprocessing)).names.features,
              testing::ElementsAre("x1", "x2", "x3"));
  const Preprocessing zeroBasedPreprocessing = inferPreprocessing("1 0:1 1:2\n-1 2:3\n");
  EXPECT_EQ(selectMatched(zeroBasedPreprocessing, "1 1:2 2:-1\n").data, Dataset::fromRows({{0, 2, -1, 1}}));
  EXPECT_THAT(deferMatch(zeroBasedPreprocessing, "1 1:2 3:-1\n"), throwsAmbiguity("from 0", "--columns"));
}

TEST(Match, MatchesClassesByName) {
  const Preprocessing preprocessing = inferPreprocessing(petsCsv);
  for (const ChoiceRequest& request :
       {ChoiceRequest(), ChoiceRequest{{}, "", "cat", ""}, ChoiceRequest{{}, "", "cat", "dog"}})
    EXPECT_THAT(selectMatched(preprocessing, petsCsv, request).data.labels(), ElementsAre(-1, -1, 1, 1));
  EXPECT_THAT(selectMatched(preprocessing, "3,3,cat\n", {{}, "", "dog", ""}).data.labels(), ElementsAre(-1));
  EXPECT_THAT(deferMatch(preprocessing, "3,3,Katze\n1,1,dog\n"),
              throwsAmbiguity("has the class “cat”", "--positive"));
  EXPECT_THAT(selectMatched(preprocessing, "3,3,Katze\n1,1,Hund\n", {{}, "", "Hund", ""}).data.labels(),
              ElementsAre(-1, 1));
  EXPECT_THAT(selectMatched(Preprocessing(), "1 2 0\n3 4 1\n").data.labels(), ElementsAre(-1, 1));
  EXPECT_THAT(selectMatched(Preprocessing(), "1 2 1\n3 4 2\n", {{}, "", "2", ""}).data.labels(),
              ElementsAre(-1, 1));
  EXPECT_THAT(deferMatch(Preprocessing(), "1 2 1\n3 4 2\n"), testing::Throws<AmbiguousDataError>());
}

TEST(Match, RespelledPositiveClassIsAmbiguous) {
  const ChoiceRequest setosa{{}, "", "setosa", ""};
  const Preprocessing preprocessing = inferPreprocessing(irisCsv, setosa);
  for (const char* text : {"5,3,1,Iris-setosa\n6,2,4,Iris-versicolor\n", "5,3,1,Iris-setosa\n"}) {
    for (const ChoiceRequest& request : {ChoiceRequest(), setosa})
      EXPECT_THAT(deferMatch(preprocessing, text, request),
                  throwsAmbiguity("no row of column 4 has the class “setosa”", "--positive"));
  }
  EXPECT_THAT(selectMatched(preprocessing, "6,2,4,versicolor\n").notes.front().text(),
              HasSubstr("no row has the class setosa"));
}

}  // namespace perceptron
