#include "core/model/classifier.h"

#include <ranges>

#include "core/data/edits.h"
#include "core/model/class_scores.h"
#include "core/model/rbf_sign_accumulator.h"
#include "core/model/ties.h"
#include "core/model/votes.h"
#include "core/numeric/bounded_value.h"
#include "core/numeric/decimal_grid.h"
#include "core/support/message.h"

namespace perceptron {
namespace {

/// Throws UsageError unless `x` has `dimension` coordinates, and DataError if one is not finite.
void validatePoint(Coordinates x, std::size_t dimension) {
  requireDimension(x.size(), dimension);
  if (!std::ranges::all_of(x, [](double value) { return std::isfinite(value); }))
    throw DataError(Message::tr("a number must be finite"));
}

/// Evaluates Σ coefficients[j]·K(xⱼ, x) + bias in floating point, with a bound on the rounding error.
BoundedValue estimateExpansion(const KernelExpansion& expansion, Coordinates coefficients, double bias,
                               Coordinates x) {
  double sum = bias;
  double magnitude = std::abs(bias);
  for (std::size_t j = 0; j < coefficients.size(); ++j) {
    const Coordinates supportVector = expansion.support.x(j);
    const double kernelValue = expansion.kernel(supportVector, x);
    double absDotProduct = 0;
    for (std::size_t c = 0; c < x.size(); ++c) absDotProduct += std::abs(x[c] * supportVector[c]);
    sum += coefficients[j] * kernelValue;
    magnitude += std::abs(coefficients[j]) * (expansion.kernel.kind == KernelKind::Rbf
                                                  ? kernelValue
                                                  : expansion.kernel.evaluateFromDot(absDotProduct));
  }
  const double relativeError = expansion.kernel.computeRelativeError(x.size()) +
                               roundoff * static_cast<double>(coefficients.size() + 2);
  return {sum, relativeError * magnitude + underflow};
}

/// Returns the sign of an RBF expansion at `x`, or nullopt if RbfSignAccumulator cannot determine it.
std::optional<int> computeRbfSign(const KernelExpansion& expansion, Coordinates coefficients, double bias,
                                  Coordinates x) {
  RbfSignAccumulator sum;
  int exponent = expansion.b.exponent();
  for (std::size_t j = 0; j < coefficients.size(); ++j) {
    sum.add(coefficients[j], expansion.kernel(expansion.support.x(j), x));
    exponent = std::min(exponent, expansion.alpha[j].exponent());
  }
  return sum.sign(bias, 0, DecimalGrid(exponent));
}

/// Returns the score as Arithmetic::Double defines it: the terms are summed in order, and `bias` is added
/// last.
double evaluateFloatExpansion(const KernelExpansion& expansion, Coordinates coefficients, double bias,
                              Coordinates x) {
  double sum = 0;
  for (std::size_t j = 0; j < coefficients.size(); ++j)
    sum += coefficients[j] * expansion.kernel(expansion.support.x(j), x);
  return sum + bias;
}

/// Returns value / count, rounded to 20 significant digits. A quotient with at most 20 digits is exact.
Decimal divideByCount(const Decimal& value, std::size_t count) {
  constexpr int significantDigits = 20;
  constexpr int extraDecimalPlaces = 2 * significantDigits;
  const int exponent = value.exponent() - extraDecimalPlaces;
  const mpz_class divisor = Decimal::fromInteger(static_cast<std::int64_t>(count)).toScaledInteger(0);
  return Decimal::parse(Decimal(value.toScaledInteger(exponent) / divisor, exponent)
                            .roundToDigits(significantDigits)
                            .str())
      .value();
}

Weights computeMeanWeights(const MeanWeights& mean) {
  Weights weights{{}, divideByCount(mean.total.b, mean.count)};
  for (const Decimal& w : mean.total.w) weights.w.push_back(divideByCount(w, mean.count));
  return weights;
}

}  // namespace

KernelExpansion KernelExpansion::fromAlphas(const Dataset& data, const Kernel& kernel, const Alphas& alphas,
                                            Decimal b) {
  const auto support = std::ranges::to<std::vector>(std::views::keys(alphas));
  auto values = std::ranges::to<std::vector>(std::views::values(alphas));
  return {kernel, selectPoints(data, support), std::move(values), std::move(b)};
}

Classifier::Classifier(Weights weights, Arithmetic arithmetic)
    : coefficients_(weights.values()), bias_(coefficients_.back()), arithmetic_(arithmetic) {
  coefficients_.pop_back();
  function_ = std::move(weights);
}

Classifier::Classifier(KernelExpansion expansion, Arithmetic arithmetic)
    : bias_(expansion.b.toDouble()), arithmetic_(arithmetic) {
  requireDimension(expansion.alpha.size(), expansion.support.size());
  for (std::size_t j = 0; j < expansion.alpha.size(); ++j) {
    coefficients_.push_back(expansion.support.y(j) * expansion.alpha[j].toDouble());
  }
  function_ = std::move(expansion);
}

Classifier::Classifier(MeanWeights mean) : Classifier(computeMeanWeights(mean)) { mean_ = std::move(mean); }

Classifier::Classifier(std::shared_ptr<const Votes> votes) : function_(std::move(votes)) {}

Classifier::Classifier(ClassWeights classes, Arithmetic arithmetic)
    : function_(std::move(classes)), arithmetic_(arithmetic) {}

const Decimal& Classifier::exactBias() const {
  static const Decimal zero;
  if (weights() != nullptr) return weights()->b;
  return expansion() != nullptr ? expansion()->b : zero;
}

std::size_t Classifier::dimension() const {
  if (weights() != nullptr) return coefficients_.size();
  if (expansion() != nullptr) return expansion()->support.dimension();
  return votes() != nullptr ? votes()->dimension() : classWeights()->at(0).w.size();
}

BoundedValue Classifier::estimateScore(Coordinates x) const {
  requireDimension(x.size(), dimension());
  if (votes() != nullptr)
    return {static_cast<double>(votes()->computeTotals(createSinglePointDataset(x, 1), {}, {}).front()), 0};
  if (classWeights() != nullptr)
    throw UsageError(Message::tr("a multiclass classifier has one score per class, not a single score"));
  const KernelExpansion* function = expansion();
  if (arithmetic_ == Arithmetic::Double)
    return {function != nullptr ? evaluateFloatExpansion(*function, coefficients_, bias_, x)
                                : computeFloatScore(coefficients_, bias_, x),
            0};
  if (function != nullptr) return estimateExpansion(*function, coefficients_, bias_, x);
  return perceptron::estimateScore(coefficients_, bias_, x);
}

Decimal Classifier::computeScore(Coordinates x) const {
  validatePoint(x, dimension());
  if (arithmetic_ == Arithmetic::Double || votes() != nullptr || classWeights() != nullptr)
    return Decimal(estimateScore(x).value);
  if (mean_) return divideByCount(mean_->total.computeScore(x), mean_->count);
  const KernelExpansion* function = expansion();
  if (function == nullptr) return weights()->computeScore(x);
  Decimal sum = function->b;
  for (std::size_t j = 0; j < function->alpha.size(); ++j)
    function->kernel.accumulateExact(sum, function->support.y(j) * function->alpha[j], function->support.x(j),
                                     x);
  return sum;
}

int Classifier::computeSign(Coordinates x) const {
  validatePoint(x, dimension());
  const auto [value, error] = estimateScore(x);
  if (std::abs(value) > error) return value > 0 ? 1 : -1;
  if (error > 0 && expansion() != nullptr && expansion()->kernel.kind == KernelKind::Rbf) {
    if (const std::optional<int> rbfSign = computeRbfSign(*expansion(), coefficients_, bias_, x))
      return *rbfSign;
  }
  return computeScore(x).sign();
}

Decimal Classifier::computeDisplayScore(Coordinates x) const {
  validatePoint(x, dimension());
  if (expansion() == nullptr || arithmetic_ == Arithmetic::Double ||
      coefficients_.size() * x.size() <= maxExactProductCount)
    return computeScore(x);
  const std::optional<Decimal> rounded = roundToCertainDigits(estimateScore(x), minDisplayedDigits);
  return rounded ? *rounded : computeScore(x);
}

int Classifier::predict(Coordinates x, TiePolicy tiePolicy) const {
  validatePoint(x, dimension());
  return classWeights() != nullptr ? findWinner<Decimal>(computeScores(*classWeights(), x, arithmetic_))
                                   : predictFromSign(computeSign(x), tiePolicy);
}

}  // namespace perceptron
