#include "core/grading/rounding.h"

namespace perceptron {
namespace {

Decimal computeAbs(const Decimal& value) { return value.sign() * value; }

/// Returns half a unit of the last digit of `written`. An integer below 10 has `decimalPlaces` decimals.
Decimal computeHalfUnit(const Decimal& written, int decimalPlaces) {
  const bool isSmallInteger = written.exponent() >= 0 && computeAbs(written) < Decimal::fromInteger(10);
  return Decimal::fromInteger(5, (isSmallInteger ? -decimalPlaces : written.exponent()) - 1);
}

/// Returns whether two values agree to 11 significant digits, as a printed `double` and its exact value do.
bool isNearlyEqual(const Decimal& written, const Decimal& expected) {
  return computeAbs(written - expected) <= Decimal::fromInteger(1, -11) * computeAbs(expected);
}

/// Returns the magnitude of the weights (or α) and the bias before the row.
double computeStateMagnitude(const TraceRow& traceRow) {
  const Classifier& classifier = traceRow.before->classifier;
  return norm(classifier.coefficients()) + std::abs(classifier.bias());
}

/// Returns whether the difference is a floating-point cancellation error, such as 2.8e-17 for 0.
bool isCancellationError(const TraceRowEvaluator& evaluator, const TraceRow& traceRow, const Decimal& written,
                         const Decimal& expected) {
  const double error = std::abs((written - expected).toDouble());
  const double magnitude = computeStateMagnitude(traceRow) + evaluator.settings().learningRate;
  if (!evaluator.capabilities().isExact) return error < 1e-11 * magnitude;
  return expected.sign() == 0 && error < 1e-14 * magnitude;
}

/// Returns whether `expected` may be written as zero. Only the gradient rules and the RBF kernel produce
/// values that are negligible beside the weights, and such a value has no digit in a table of fixed
/// precision.
bool isNegligible(const TraceRowEvaluator& evaluator, const TraceRow& traceRow, const Decimal& expected) {
  constexpr double maxFractionOfState = 0.05;
  return (evaluator.capabilities().isGradientRule || evaluator.settings().kernel.kind == KernelKind::Rbf) &&
         std::abs(expected.toDouble()) <= maxFractionOfState * computeStateMagnitude(traceRow);
}

/// Returns the largest change that an update in this row makes to one weight or α: η·max |x̂ⱼ|, or η.
double computeUpdateSize(const TraceRowEvaluator& evaluator, const TraceRow& traceRow, const Field& field) {
  const Settings& settings = evaluator.settings();
  if (field.isAlpha()) return settings.learningRate;
  double maxInput = std::abs(settings.biasInput());
  for (std::size_t j = 0; j < evaluator.data().dimension(); ++j) {
    maxInput = std::max(maxInput, traceRow.points.size() == 1
                                      ? std::abs(evaluator.data().x(traceRow.points.front())[j])
                                      : evaluator.data().range(j).maxAbs());
  }
  return settings.learningRate * maxInput;
}

/// Returns whether a rounded weight, bias or α is too coarse to show that the update was made.
bool hidesUpdate(const TraceRowEvaluator& evaluator, const TraceRow& traceRow, const WrittenValue& written,
                 const Decimal& expected, int rowDecimalPlaces) {
  const Decimal error = computeAbs(written.value - expected);
  if (2 * error.toDouble() > computeUpdateSize(evaluator, traceRow, written.field)) return true;
  // A value that is copied from the previous row gets the tolerance of the row's most precise value.
  Field previous = written.field;
  previous.isBeforeUpdate = true;
  return evaluator.getValue(traceRow, previous) == written.value &&
         error > Decimal::fromInteger(5, -rowDecimalPlaces - 1);
}

}  // namespace

bool matchesRoundedValue(const Decimal& written, const Decimal& value, int decimalPlaces) {
  if (written == value) return true;
  return written.sign() != 0 && (isNearlyEqual(written, value) ||
                                 computeAbs(written - value) <= computeHalfUnit(written, decimalPlaces));
}

bool matchesExpectedValue(const TraceRowEvaluator& evaluator, const TraceRow& traceRow,
                          const WrittenValue& written, int rowDecimalPlaces) {
  const std::optional<Decimal> expected = evaluator.getValue(traceRow, written.field);
  if (!expected) return false;
  if (written.value == *expected) return true;
  if (isCancellationError(evaluator, traceRow, written.value, *expected)) return true;
  if (written.value.sign() == 0) {
    return isNegligible(evaluator, traceRow, *expected) &&
           computeAbs(*expected) <= computeHalfUnit(written.value, rowDecimalPlaces);
  }
  if (!matchesRoundedValue(written.value, *expected, rowDecimalPlaces)) return false;
  return !written.field.isParameter() || isNearlyEqual(written.value, *expected) ||
         !hidesUpdate(evaluator, traceRow, written, *expected, rowDecimalPlaces);
}

}  // namespace perceptron
