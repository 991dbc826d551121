#include "core/model/evaluation.h"

#include "tests/core/examples.h"

namespace perceptron {

TEST(Evaluation, PredictAllMatchesPredictOnMulticlassTies) {
  Random random(4);
  for (int trial = 0; trial < 100; ++trial) {
    const std::size_t dimension = std::array<std::size_t, 3>{2, 3, 50}[random.nextInt(3)];
    const Dataset data = assignRandomClasses(generateEdgeCaseDataset(random, 12, dimension), 3, random);
    ClassWeights weights(3, Weights::fromValues(dimension));
    for (Weights& classWeights : weights) {
      for (Decimal* value : {&classWeights.w.front(), &classWeights.w.back(), &classWeights.b})
        *value = Decimal::fromInteger(static_cast<std::int64_t>(random.nextInt(4)), -1);
    }
    const Classifier classifier(weights, trial % 4 == 0 ? Arithmetic::Double : Arithmetic::Exact);
    const std::vector<int> predictions = predictAll(classifier, data, TiePolicy::Mistake);
    for (std::size_t i = 0; i < data.size(); ++i)
      ASSERT_EQ(predictions[i], classifier.predict(data.x(i), TiePolicy::Mistake)) << trial;
  }
}

TEST(Evaluation, AConfusionMatrixRequiresMatchingClasses) {
  const Classifier threeClassClassifier(ClassWeights(3, Weights::fromValues(2)), Arithmetic::Exact);
  EXPECT_THROW(computeConfusionMatrix(threeClassClassifier, createLiHangExample(), TiePolicy::Mistake),
               UsageError);
}

}  // namespace perceptron
