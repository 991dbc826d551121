#include "core/files/model_file.h"

#include <fstream>

#include "tests/core/reading/import_helpers.h"

namespace perceptron {
namespace {

Model loadSavedModel(const std::string& name) {
  std::ifstream file(PERCEPTRON_SOURCE_DIR "/tests/saved/" + name);
  return decodeModel(std::string(std::istreambuf_iterator<char>(file), {}));
}

}  // namespace

TEST(ModelFile, VersionOneDetectsZeroScoreExactly) {
  const Model model = loadSavedModel("version-1-model.json");
  // The score 0.1 + 0.2 − 0.3 is exactly 0.
  EXPECT_THAT(model.predict(Dataset::fromRows({{1, 1, 1}})), testing::ElementsAre(-1));
  EXPECT_EQ(model.recipe, Preprocessing::fromNames({{"a", "b"}, "y", "yes", "no"}));
  const Table table = readTable("y,b,a\nno,2,7\n");
  EXPECT_EQ(select(table, match(table, model.recipe)).data, Dataset::fromRows({{7, 2, -1}}));
}

TEST(ModelFile, VersionTwoAppliesStoredRescaling) {
  const Model model = loadSavedModel("version-2-model.json");
  EXPECT_THAT(model.predict(Dataset::fromRows({{102, 5, 1}, {98, 5, 1}})), testing::ElementsAre(1, -1));
  EXPECT_THAT(model.recipe.otherClasses, testing::ElementsAre("eel"));
}

TEST(ModelFile, RoundTripsAtFullPrecision) {
  const Weights weights{{Decimal(1e20) + Decimal(1e-20), {}}, {}};
  Preprocessing preprocessing =
      inferPreprocessing("id,a,\"b\\\",kind\n1,3,3,u\n2,4.1,3,v\n3,1,1,w\n4,0,1,u\n", {{}, "", "u", ""});
  fitPreprocessing({createFourPoints(), {}}, {Scaling::Standardise, 0.25, 7}, preprocessing);
  const Model decoded = decodeModel(encodeModel({Classifier(weights), preprocessing, TiePolicy::Negative}));
  EXPECT_EQ(*decoded.classifier.weights(), weights);
  EXPECT_EQ(decoded.recipe, preprocessing);
}

}  // namespace perceptron
