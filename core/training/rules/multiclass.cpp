#include <utility>

#include "core/training/replay.h"
#include "core/training/rules/rules.h"
#include "core/training/trainer.h"
#include "core/training/update_coefficients.h"

namespace perceptron {
namespace {

/// The perceptron with one weight vector per class. multiclass_update.h implements its three update rules.
class MulticlassRule final : public Rule {
 public:
  explicit MulticlassRule(Multiclass kind) : Rule({.supportsBatch = false}), kind_(kind) {}

  double computeLoss(double margin) const override { return computePerceptronLoss(margin); }

  Evaluation evaluateClassifier(const Classifier& classifier, const Dataset& data, TiePolicy /*tiePolicy*/,
                                const Progress& progress) const override {
    constexpr std::size_t maxExactProducts = 20'000;
    MulticlassSolver solver(data, classifier, kind_);
    const bool isExact = data.coordinates().size() * data.classCount() <= maxExactProducts;
    Evaluation result;
    double loss = 0;
    for (PointIndex i = 0; i < data.size(); ++i) {
      progress.reportEvery(256, i, data.size());
      const LossSummary pointSummary = solver.summarizeLoss(i, i + 1);
      if (pointSummary.mistakeCount > 0) result.mistakes.push_back(i);
      if (isExact && (pointSummary.mistakeCount > 0 || kind_ == Multiclass::OneVsRest))
        result.loss += solver.computePointLoss(i);
      loss += pointSummary.loss;
    }
    if (!isExact) result.loss = Decimal(loss).roundToDigits(11);
    return result;
  }

  std::optional<SkipReason> findSkipReason(const Dataset& data, const Settings& settings,
                                           const Classifier& current, PointIndex point) const override {
    std::vector<Decimal> scores = computeScores(*current.classWeights(), data.x(point), settings.arithmetic);
    if (computeDecision(std::move(scores), data.y(point), settings).needsUpdate) return std::nullopt;
    return SkipReason::AlreadyCorrect;
  }

  /// Returns the update of a class whose update sign is +1.
  Update computeUpdate(const Dataset& data, const Settings& settings, const Classifier& /*before*/,
                       std::span<const PointIndex> points, std::size_t /*step*/) const override {
    const WeightedPoint term{points.front(), 1};
    Update update{Decimal(settings.learningRate), Decimal::fromInteger(1), Decimal::fromInteger(1),
                  sumWeightedPoints(data, {&term, 1})};
    update.direction.b = getUpdateCoefficients(settings).biasGain;
    return update;
  }

  TrainingLog train(const Dataset& data, const Settings& settings, const Progress& progress) const override {
    MulticlassSolver solver(data, createInitialWeights(data, settings), settings);
    TrainingLog trainingLog = Trainer(solver, settings, progress).run();
    trainingLog.finalClassWeights = solver.weights();
    return trainingLog;
  }

  SolverVariant createSolver(const Dataset& data, const Settings& settings, Weights /*initialWeights*/,
                             std::size_t /*completedSteps*/, const Progress& /*progress*/) const override {
    return {MulticlassSolver(data, createInitialWeights(data, settings), settings)};
  }

 private:
  Multiclass kind_;
};

}  // namespace

const Rule& getMulticlassRule(Multiclass kind) {
  static const std::array<MulticlassRule, 3> rules{MulticlassRule(Multiclass::Winner),
                                                   MulticlassRule(Multiclass::Rivals),
                                                   MulticlassRule(Multiclass::OneVsRest)};
  return rules.at(std::to_underlying(kind));
}

}  // namespace perceptron
