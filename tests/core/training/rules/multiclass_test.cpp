#include "core/analysis/separability.h"
#include "core/data/hold_out.h"
#include "core/files/model_file.h"
#include "core/geometry/regions.h"
#include "core/model/class_scores.h"
#include "core/support/keywords.h"
#include "core/trace/curves.h"
#include "core/training/initial_weights.h"
#include "core/training/multiclass_decision.h"
#include "core/training/result.h"
#include "core/training/visit_schedule.h"
#include "tests/core/examples.h"

namespace perceptron {
namespace {

using testing::ElementsAre;

Settings createMulticlassSettings(Multiclass rule) {
  return createSettings([rule](Settings& s) { s.multiclass = rule; });
}

std::vector<std::vector<double>> listClassWeightValues(const Classifier& classifier) {
  std::vector<std::vector<double>> vectors;
  for (const Weights& weights : *classifier.classWeights()) vectors.push_back(weights.values());
  return vectors;
}

std::shared_ptr<const Run> trainRandomMulticlassRun(Random& random, std::size_t dimension,
                                                    Arithmetic arithmetic = Arithmetic::Exact) {
  const Dataset data =
      assignRandomClasses(generateEdgeCaseDataset(random, 9, dimension), 2 + random.nextInt(4), random);
  Settings settings = applyRandomConventions(generateRandomSettings(random), random, data.size());
  settings.multiclass = listEnumValues<Multiclass>()[random.nextInt(3)];
  settings.sampleOrder = SampleOrder::Cyclic;
  settings.maxUpdates = dimension > 3 ? 30 : 300;
  settings.arithmetic = arithmetic;
  adaptSettingsToClasses(settings, data);
  return train(data, settings);
}

}  // namespace

TEST(MulticlassTraining, UcasExerciseConvergesInFourUpdates) {
  const auto run = train(createThreeClassDataset(), createMulticlassSettings(Multiclass::Rivals));
  EXPECT_EQ(run->updates(), 4);
  EXPECT_THAT(listClassWeightValues(run->result()),
              ElementsAre(ElementsAre(0, -2, 0), ElementsAre(2, 0, -2), ElementsAre(-2, 0, -2)));
}

TEST(MulticlassTraining, BerkeleyExampleLowersThePredictedClassAndRaisesTheTrueClass) {
  Settings settings = createMulticlassSettings(Multiclass::Winner);
  settings.initialWeights = {-2, 2, 1, 0, 3, 4, 1, 4, -2};
  const auto run = train(Dataset::fromRows({{-2, 3, 2}}, 3), settings);
  EXPECT_THAT(computeScores(*run->classifierAt(0).classWeights(), run->data().x(0)),
              ElementsAre(Decimal::fromInteger(11), Decimal::fromInteger(13), Decimal::fromInteger(8)));
  EXPECT_THAT(listClassWeightValues(run->classifierAt(1)),
              ElementsAre(ElementsAre(-2, 2, 1), ElementsAre(2, 0, 3), ElementsAre(-1, 7, -1)));
}

TEST(MulticlassTraining, MatchesAnExactReferenceImplementation) {
  Random random(1);
  for (int k = 0; k < 120; ++k) {
    const auto run =
        trainRandomMulticlassRun(random, k % 10 == 0 ? 50 + random.nextInt(9) : 1 + random.nextInt(3));
    const Dataset& data = run->data();
    ClassWeights weights = createInitialWeights(data, run->settings());
    std::size_t step = 0;
    for (std::size_t visit = 1; step < run->updates(); ++visit) {
      const PointIndex i = run->visitSchedule().getPoint(visit);
      const MulticlassDecision decision =
          computeDecision(computeScores(weights, data.x(i)), data.y(i), run->settings());
      if (!decision.needsUpdate) continue;
      ASSERT_EQ(run->pointIndexAt(++step), i) << k;
      weights = applyMulticlassUpdate(weights, decision.updateSigns, data, i, run->settings());
      ASSERT_TRUE(step % 29 != 0 || *run->classifierAt(step).classWeights() == weights) << k;
    }
    ASSERT_EQ(*run->result().classWeights(), weights) << k;
  }
}

TEST(MulticlassTraining, OneVersusRestInFloatingPointEqualsTheBinaryRunOfEachClass) {
  Random random(3);
  for (int trial = 0; trial < 40; ++trial) {
    const std::size_t dimension = trial % 10 == 0 ? 50 : 2;
    const Dataset data = assignRandomClasses(generateEdgeCaseDataset(random, 9, dimension), 3, random);
    Settings binary = applyTextbook({}, Textbook::ScikitLearn);
    binary.learningRate = 0.1;
    binary.maxEpochs = 40;
    Settings multiclass = binary;
    multiclass.multiclass = Multiclass::OneVsRest;
    const ClassWeights weights = *train(data, multiclass)->result().classWeights();
    for (int classIndex = 0; classIndex < 3; ++classIndex) {
      std::vector<std::int8_t> labels;
      for (std::size_t i = 0; i < data.size(); ++i) labels.push_back(data.y(i) == classIndex ? 1 : -1);
      ASSERT_EQ(weights[classIndex],
                train(Dataset(dimension, data.coordinates(), labels), binary)->trainingLog().finalWeights)
          << trial;
    }
  }
}

TEST(MulticlassTraining, FloatingPointStepsReplayAndPredictConsistently) {
  Random random(4);
  for (int trial = 0; trial < 40; ++trial) {
    const auto run = trainRandomMulticlassRun(random, 2, Arithmetic::Double);
    const Dataset& data = run->data();
    ClassWeights weights = createInitialWeights(data, run->settings());
    for (std::size_t step = 1; step <= run->updates(); ++step) {
      const PointIndex i = run->pointIndexAt(step);
      const MulticlassDecision decision =
          computeDecision(computeScores(weights, data.x(i), Arithmetic::Double), data.y(i), run->settings());
      ASSERT_TRUE(decision.needsUpdate) << trial;
      weights = applyMulticlassUpdate(weights, decision.updateSigns, data, i, run->settings());
      ASSERT_TRUE(step % 37 != 0 || *run->classifierAt(step).classWeights() == weights) << trial;
    }
    ASSERT_EQ(*run->result().classWeights(), weights) << trial;
    const std::vector<int> predictions = predictAll(run->result(), data, TiePolicy::Mistake);
    for (std::size_t i = 0; i < data.size(); ++i)
      ASSERT_EQ(predictions[i], run->result().predict(data.x(i), TiePolicy::Mistake));
  }
}

TEST(MulticlassTraining, CurvesConfusionAndModelsAgreeWithTheSteps) {
  Random random(2);
  for (int k = 0; k < 30; ++k) {
    const auto run = trainRandomMulticlassRun(random, 2);
    const Dataset& data = run->data();
    const std::size_t step = random.nextInt(run->updates() + 1);
    const EvaluatedClassifier state = *computeStep(*run, step).after;
    const Curves curves = computeCurves(*run);
    ASSERT_EQ(curves.mistakeCount[step], state.mistakes.size());
    ASSERT_NEAR(curves.loss[step], state.loss.toDouble(), 1e-8);
    ASSERT_DOUBLE_EQ(computeTestErrorRates(*run, data)[step] * 9, curves.mistakeCount[step]);

    Names names;
    for (std::size_t c = 0; c < data.classCount(); ++c) names.classes.push_back(std::to_string(c));
    const Model model =
        decodeModel(encodeModel({state.classifier, Preprocessing::fromNames(names), TiePolicy::Mistake}));
    ConfusionMatrix expected{listLabels(data.classCount()),
                             {data.classCount(), std::vector<std::size_t>(data.classCount())}};
    for (std::size_t i = 0; i < data.size(); ++i) {
      const int predicted = state.classifier.predict(data.x(i), TiePolicy::Mistake);
      ASSERT_EQ(model.predict(data)[i], predicted);
      ++expected.counts[data.y(i)][predicted];
    }
    ASSERT_EQ(computeConfusionMatrix(state.classifier, data, TiePolicy::Mistake).counts, expected.counts);
  }
}

TEST(MulticlassTraining, DecisionRegionsPartitionTheBoxByHighestScore) {
  const Box box{{-3, 5}, {-2, 2}};
  Random random(3);
  for (int k = 0; k < 200; ++k) {
    std::vector<Line> scores(2 + random.nextInt(9));
    const auto drawSmallInteger = [&] { return std::round(random.nextDouble(-2, 2)); };
    for (Line& score : scores) score = {{drawSmallInteger(), drawSmallInteger()}, drawSmallInteger()};
    double area = 0;
    const Regions regions = computeRegions(scores, box);
    for (std::size_t classIndex = 0; classIndex < scores.size(); ++classIndex) {
      const std::vector<Vec2>& polygon = regions.polygons[classIndex];
      for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Vec2 next = polygon[(corner + 1) % polygon.size()];
        area += (polygon[corner][0] * next[1] - next[0] * polygon[corner][1]) / 2;
        for (const Line& other : scores)
          ASSERT_GE(scores[classIndex].computeScore(next), other.computeScore(next) - 1e-9);
      }
    }
    ASSERT_NEAR(area, 32, 1e-9);
  }
  const std::array<Line, 3> threeSectors{{{{0, 1}, 0}, {{1, -1}, 0}, {{-1, -1}, 0}}};
  EXPECT_EQ(computeRegions(threeSectors, box).borders.size(), 3);
}

TEST(MulticlassTraining, HoldOutIsStratifiedByClass) {
  std::vector<std::int8_t> labels(100, 2);
  std::fill_n(labels.begin(), 50, 0);
  std::fill_n(labels.begin(), 20, 1);
  std::array<int, 3> heldOutCounts{};
  for (const PointIndex i :
       createHoldOut(Dataset(1, std::vector<double>(100), labels, 3), 0.2, 1).testIndices)
    ++heldOutCounts.at(labels[i]);
  EXPECT_THAT(heldOutCounts, ElementsAre(6, 4, 10));
}

TEST(MulticlassTraining, RejectsUnsupportedSettingsWithTheReason) {
  const auto bindTrain = [](auto change) {
    Settings settings = createMulticlassSettings(Multiclass::Winner);
    change(settings);
    return [settings] { train(createThreeClassDataset(), settings); };
  };
  EXPECT_THAT(bindTrain([](Settings& s) { s.multiclass.reset(); }),
              throwsWithMessage<UsageError>("requires a multiclass rule"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.algorithm = Algorithm::Pocket; }),
              throwsWithMessage<UsageError>("primal form"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.sampleOrder = SampleOrder::Batch; }),
              throwsWithMessage<UsageError>("batch"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.minMargin = 1; }),
              throwsWithMessage<UsageError>("minimum margin"));
  EXPECT_THAT(bindTrain([](Settings& s) { s.initialWeights = {1, 2, 3}; }),
              throwsWithMessage<UsageError>("9 numbers"));
  EXPECT_THAT([] { train(createLiHangExample(), createMulticlassSettings(Multiclass::Winner)); },
              throwsWithMessage<UsageError>("+1 and −1"));
  EXPECT_THAT([] { analyzeSeparability(createThreeClassDataset()); },
              throwsWithMessage<UsageError>("two classes"));
  EXPECT_THAT([] { Dataset(1, {0}, {0}, 101); }, throwsWithMessage<DataError>("100 classes"));
}

}  // namespace perceptron
