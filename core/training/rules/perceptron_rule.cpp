#include "core/training/rules/perceptron_rule.h"

#include "core/training/replay.h"
#include "core/training/rules/rules.h"
#include "core/training/trainer.h"
#include "core/training/update_coefficients.h"

namespace perceptron {

double PerceptronRule::computeLoss(double margin) const { return computePerceptronLoss(margin); }

Evaluation PerceptronRule::evaluateClassifier(const Classifier& classifier, const Dataset& data,
                                              TiePolicy tiePolicy, const Progress& progress) const {
  return perceptron::evaluateClassifier(classifier, data, tiePolicy, progress);
}

std::optional<SkipReason> PerceptronRule::findSkipReason(const Dataset& data, const Settings& settings,
                                                         const Classifier& current, PointIndex point) const {
  if (triggersUpdate(current.computeScore(data.x(point)), data.y(point), settings)) return std::nullopt;
  return SkipReason::AlreadyCorrect;
}

Update PerceptronRule::computeUpdate(const Dataset& data, const Settings& settings,
                                     const Classifier& /*before*/, std::span<const PointIndex> points,
                                     std::size_t /*step*/) const {
  const Decimal correctionFactor = Decimal::fromInteger(getCorrectionFactor(settings));
  Update update{
      Decimal(settings.learningRate), Decimal::fromInteger(1), {}, Weights::fromValues(data.dimension())};
  UpdateCoefficients<Decimal>{correctionFactor, getUpdateCoefficients(settings).biasGain}.applyUpdates(
      update.direction, data, points);
  std::int64_t labelSum = 0;
  for (const PointIndex i : points) labelSum += data.y(i);
  update.negativeGradient = correctionFactor * Decimal::fromInteger(labelSum);
  return update;
}

TrainingLog PerceptronRule::train(const Dataset& data, const Settings& settings,
                                  const Progress& progress) const {
  const Weights initialWeights = Weights::fromValues(data.dimension(), settings.initialWeights);
  // Without a cached Gram matrix or a kernel, the dual solver would make the same updates more slowly.
  const bool usesDualSolver = getCapabilities(settings).usesDualForm &&
                              settings.arithmetic == Arithmetic::Exact &&
                              data.size() <= DualSolver::maxGramMatrixPoints;
  SolverVariant solverVariant = usesDualSolver ? SolverVariant{DualSolver(data, settings, progress)}
                                               : createSolver(data, settings, initialWeights, 0, progress);
  TrainingLog trainingLog;
  solverVariant.visit([&]<class SolverType>(SolverType& solver) {
    if constexpr (!std::same_as<SolverType, SgdSolver> && !std::same_as<SolverType, MulticlassSolver>)
      trainingLog = Trainer(solver, settings, progress).run();
    if constexpr (requires { solver.w(); }) {
      trainingLog.finalWeights = solver.weights();
    } else {
      trainingLog.finalWeights = initialWeights;
      // w = Σ αᵢyᵢxᵢ
      getUpdateCoefficients(settings).applyUpdates(trainingLog.finalWeights, data, trainingLog.updatedPoints);
    }
  });
  return trainingLog;
}

SolverVariant PerceptronRule::createSolver(const Dataset& data, const Settings& settings,
                                           Weights initialWeights, std::size_t /*completedSteps*/,
                                           const Progress& progress) const {
  // With a linear kernel both forms make the same updates, and the primal solver replays them faster.
  const bool isLinear = settings.kernel.isLinear();
  if (settings.arithmetic == Arithmetic::Double)
    return isLinear ? SolverVariant{FloatPrimalSolver(data, initialWeights, settings)}
                    : SolverVariant{FloatDualSolver(data, settings)};
  return isLinear ? SolverVariant{PrimalSolver(data, std::move(initialWeights), settings)}
                  : SolverVariant{DualSolver(data, settings, progress)};
}

Weights PerceptronRule::replayUpdates(const Run& run, Weights weights, std::size_t from,
                                      std::size_t to) const {
  if (!run.capabilities().isSingleSample || !run.capabilities().isExact)
    return Rule::replayUpdates(run, std::move(weights), from, to);
  // An update does not depend on the weights, so the whole range can be applied at once.
  getUpdateCoefficients(run.settings())
      .applyUpdates(weights, run.data(), std::span(run.trainingLog().updatedPoints).subspan(from, to - from));
  return weights;
}

const Rule& getPerceptronRule() {
  static const PerceptronRule rule;
  return rule;
}

std::vector<PointIndex> findTriggeringPoints(const Classifier& classifier, const Dataset& data,
                                             const Settings& settings) {
  std::vector<PointIndex> points;
  if (classifier.classWeights() != nullptr) {
    MulticlassSolver solver(data, *classifier.classWeights(), settings);
    for (PointIndex i = 0; i < data.size(); ++i) {
      if (solver.needsUpdate(i, settings.tiePolicy)) points.push_back(i);
    }
    return points;
  }
  if (settings.minMargin == 0) return findMistakes(classifier, data, settings.tiePolicy);
  for (PointIndex i = 0; i < data.size(); ++i) {
    const auto [score, error] = classifier.estimateScore(data.x(i));
    const double excess = data.y(i) * score - settings.minMargin;
    const bool isSignCertain = std::abs(excess) > error + roundoff * settings.minMargin;
    if (isSignCertain ? excess < 0 : triggersUpdate(classifier.computeScore(data.x(i)), data.y(i), settings))
      points.push_back(i);
  }
  return points;
}

}  // namespace perceptron
