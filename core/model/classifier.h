#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>

#include "core/model/kernel.h"
#include "core/model/weights.h"

namespace perceptron {

struct BoundedValue;
struct Votes;

/// Exact decimal arithmetic, or plain double-precision floating point as in a student's own program.
enum class Arithmetic { Exact, Double };

/// How a point with w·x + b = 0 is classified. Mistake and MistakeNegative both update on it regardless of
/// its label. Mistake predicts +1 for it, and MistakeNegative predicts −1, as scikit-learn does.
enum class TiePolicy { Mistake, Negative, Positive, MistakeNegative };

/// @param tiePolicy An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(TiePolicy tiePolicy) {
  switch (tiePolicy) {
    case TiePolicy::Mistake: return "mistake";
    case TiePolicy::Negative: return "negative";
    case TiePolicy::Positive: return "positive";
    case TiePolicy::MistakeNegative: return "mistake-negative";
  }
  return {};
}

/// @param arithmetic An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(Arithmetic arithmetic) {
  switch (arithmetic) {
    case Arithmetic::Exact: return "exact";
    case Arithmetic::Double: return "double";
  }
  return {};
}

/// Maps a point index to its dual coefficient α. Points with α = 0 are omitted.
using Alphas = std::map<PointIndex, Decimal>;

/// A kernel expansion: the decision function f(x) = Σ αⱼyⱼK(xⱼ, x) + b.
struct KernelExpansion {
  Kernel kernel;
  /// The points with αⱼ > 0.
  Dataset support;
  /// αⱼ for each point of `support`.
  std::vector<Decimal> alpha;
  Decimal b;

  /// @param data The training set.
  /// @param kernel The kernel K.
  /// @param alphas The coefficient of each support point, by its index in `data`.
  /// @param b The bias.
  /// @return The expansion, with its own copy of the support points.
  static KernelExpansion fromAlphas(const Dataset& data, const Kernel& kernel, const Alphas& alphas,
                                    Decimal b);
};

/// The mean weights total / count, stored as a fraction because the quotient may have no finite decimal
/// representation.
struct MeanWeights {
  Weights total;
  std::size_t count = 1;
};

/// An immutable decision function f that can be evaluated at any point: w·x + b, a kernel expansion or a vote
/// total. A multiclass classifier has one function per class.
class Classifier {
 public:
  /// Creates a linear classifier for two features, with zero weights.
  Classifier() : Classifier(Weights::fromValues(2)) {}
  /// Creates a linear classifier.
  /// @param weights The w and b of f(x) = w·x + b.
  /// @param arithmetic With Arithmetic::Double, a score is the result of plain floating-point evaluation.
  explicit Classifier(Weights weights, Arithmetic arithmetic = Arithmetic::Exact);
  /// Creates a kernel classifier.
  /// @param expansion The decision function.
  /// @param arithmetic As for a linear classifier.
  /// @throws UsageError unless `expansion` has one α for each support point.
  explicit Classifier(KernelExpansion expansion, Arithmetic arithmetic = Arithmetic::Exact);
  /// Creates an averaged classifier. Its decisions are exact; its weights and scores are rounded to 20
  /// significant digits.
  /// @param mean Its `count` must be positive.
  explicit Classifier(MeanWeights mean);
  /// Creates a voted classifier. Run::result() and decodeModel() use this.
  /// @param votes Must not be null.
  explicit Classifier(std::shared_ptr<const Votes> votes);
  /// Creates a multiclass classifier.
  /// @param classes The weights of at least two classes, all of the same dimension.
  /// @param arithmetic As for a linear classifier.
  explicit Classifier(ClassWeights classes, Arithmetic arithmetic = Arithmetic::Exact);

  /// @return The arithmetic that defines its scores.
  Arithmetic arithmetic() const { return arithmetic_; }
  /// @return The weights of a linear or averaged classifier, and otherwise null.
  const Weights* weights() const { return std::get_if<Weights>(&function_); }
  /// @return The decision function of a kernel classifier, and otherwise null.
  const KernelExpansion* expansion() const { return std::get_if<KernelExpansion>(&function_); }
  /// @return The exact mean of an averaged classifier, and otherwise null.
  const MeanWeights* mean() const { return mean_ ? &*mean_ : nullptr; }
  /// @return An opaque pointer for a voted classifier, and otherwise null.
  const Votes* votes() const {
    const auto* pointer = std::get_if<std::shared_ptr<const Votes>>(&function_);
    return pointer != nullptr ? pointer->get() : nullptr;
  }
  /// @return The weights of each class of a multiclass classifier, and otherwise null.
  const ClassWeights* classWeights() const { return std::get_if<ClassWeights>(&function_); }
  /// @return The single weight vector, or one per class. Empty for kernel and voted classifiers.
  std::span<const Weights> allWeights() const {
    if (classWeights() != nullptr) return *classWeights();
    return {weights(), weights() != nullptr ? 1U : 0U};
  }
  /// @return The floating-point coefficients wⱼ, or αⱼyⱼ for a kernel expansion. Empty for voted and
  ///   multiclass classifiers.
  Coordinates coefficients() const { return coefficients_; }
  /// @return The double nearest to exactBias().
  double bias() const { return bias_; }
  /// @return The bias b, or 0 for voted and multiclass classifiers.
  const Decimal& exactBias() const;
  /// @return The number of features.
  std::size_t dimension() const;

  /// @param x A point with dimension() features.
  /// @return f(x) in the classifier's arithmetic.
  /// @throws UsageError if `x` has another dimension, or the classifier is multiclass.
  /// @throws DataError if a coordinate of `x` is not finite.
  Decimal computeScore(Coordinates x) const;
  /// Like computeScore(), but fast for a large kernel sum.
  /// @param x A point with dimension() features.
  /// @return f(x). A large kernel sum is rounded to its certain digits, of which there are at least six.
  /// @throws UsageError if `x` has another dimension, or the classifier is multiclass.
  /// @throws DataError if a coordinate of `x` is not finite.
  Decimal computeDisplayScore(Coordinates x) const;
  /// @param x A point with dimension() features.
  /// @return The exact sign of f(x): −1, 0 or 1.
  /// @throws UsageError if `x` has another dimension, or the classifier is multiclass.
  /// @throws DataError if a coordinate of `x` is not finite.
  int computeSign(Coordinates x) const;
  /// @param x A point with dimension() features.
  /// @param tiePolicy Decides a score of 0. Among tied classes, the lowest index is predicted.
  /// @return The label ±1, or the class index for a multiclass classifier.
  /// @throws UsageError if `x` has another dimension.
  /// @throws DataError if a coordinate of `x` is not finite.
  int predict(Coordinates x, TiePolicy tiePolicy) const;

  /// For use within Perceptron Lab: the header of the result's type is not installed.
  /// @param x A point with dimension() features.
  /// @return f(x) in floating point, with a bound on the rounding error.
  /// @throws UsageError if `x` has another dimension, or the classifier is multiclass.
  BoundedValue estimateScore(Coordinates x) const;

 private:
  std::variant<Weights, KernelExpansion, std::shared_ptr<const Votes>, ClassWeights> function_;
  std::optional<MeanWeights> mean_;
  std::vector<double> coefficients_;
  double bias_ = 0;
  Arithmetic arithmetic_ = Arithmetic::Exact;
};

}  // namespace perceptron
