#include "core/model/weights.h"

#include "core/support/message.h"

namespace perceptron {

void requireDimension(std::size_t actual, std::size_t expected) {
  if (actual != expected)
    throw UsageError(Message::tr("expected %1 numbers, found %2").arg(expected).arg(actual));
}

Weights Weights::fromValues(std::size_t dimension, std::span<const double> values) {
  Weights weights{std::vector<Decimal>(dimension), {}};
  if (values.empty()) return weights;
  requireDimension(values.size(), dimension + 1);
  for (std::size_t j = 0; j < dimension; ++j) weights.w[j] = Decimal(values[j]);
  weights.b = Decimal(values[dimension]);
  return weights;
}

Decimal Weights::computeScore(Coordinates x) const {
  requireDimension(x.size(), w.size());
  Decimal sum = b;
  for (std::size_t j = 0; j < w.size(); ++j) sum += w[j] * Decimal(x[j]);
  return sum;
}

Decimal Weights::dot(const Weights& other) const {
  requireDimension(other.w.size(), w.size());
  Decimal sum = b * other.b;
  for (std::size_t j = 0; j < w.size(); ++j) sum += w[j] * other.w[j];
  return sum;
}

void Weights::add(const Decimal& factor, const Weights& other) {
  requireDimension(other.w.size(), w.size());
  for (std::size_t j = 0; j < w.size(); ++j) w[j] += factor * other.w[j];
  b += factor * other.b;
}

bool Weights::hasHyperplane() const {
  return std::ranges::any_of(w, [](const Decimal& value) { return value.sign() != 0; });
}

std::vector<double> Weights::values() const {
  std::vector<double> result;
  result.reserve(w.size() + 1);
  for (const Decimal& value : w) result.push_back(value.toDouble());
  result.push_back(b.toDouble());
  return result;
}

}  // namespace perceptron
