#pragma once

#include "core/model/classifier.h"

namespace perceptron {

/// The training algorithms. See docs/maths.md and docs/relatives.md.
enum class Algorithm { Primal, Dual, Pocket, Greedy, Averaged, Voted, Adaline, Logistic, Hinge };
/// How the next point is selected among those that trigger an update. See docs/maths.md.
enum class SampleOrder { Cyclic, First, Random, Shuffled, Reshuffled, Worst, Batch };

/// @param algorithm An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::Primal: return "primal";
    case Algorithm::Dual: return "dual";
    case Algorithm::Pocket: return "pocket";
    case Algorithm::Greedy: return "greedy";
    case Algorithm::Averaged: return "averaged";
    case Algorithm::Voted: return "voted";
    case Algorithm::Adaline: return "adaline";
    case Algorithm::Logistic: return "logistic";
    case Algorithm::Hinge: return "hinge";
  }
  return {};
}
/// @param sampleOrder An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(SampleOrder sampleOrder) {
  switch (sampleOrder) {
    case SampleOrder::Cyclic: return "cyclic";
    case SampleOrder::First: return "first";
    case SampleOrder::Random: return "random";
    case SampleOrder::Shuffled: return "shuffled";
    case SampleOrder::Reshuffled: return "reshuffled";
    case SampleOrder::Worst: return "worst";
    case SampleOrder::Batch: return "batch";
  }
  return {};
}

/// The learning rate at step t is η, η/√t or η/t, respectively.
enum class LearningRateSchedule { None, Sqrt, Linear };

/// @param schedule An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(LearningRateSchedule schedule) {
  switch (schedule) {
    case LearningRateSchedule::None: return "none";
    case LearningRateSchedule::Sqrt: return "sqrt";
    case LearningRateSchedule::Linear: return "linear";
  }
  return {};
}

/// Whether the bias b is learned, fixed at its initial value, or 0.
enum class Bias { Learned, Fixed, None };
/// Whether an update adds ηyx, or η(y − ŷ)x, which is twice that.
enum class Correction { Label, Difference };

/// @param bias An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(Bias bias) {
  switch (bias) {
    case Bias::Learned: return "learned";
    case Bias::Fixed: return "fixed";
    case Bias::None: return "none";
  }
  return {};
}
/// @param correction An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(Correction correction) {
  switch (correction) {
    case Correction::Label: return "label";
    case Correction::Difference: return "difference";
  }
  return {};
}

/// The multiclass update rule, which determines the classes whose scores an update lowers: the predicted
/// class (Winner), every class that scores at least as high as the true class (Rivals), or every class that
/// fails its own binary test (OneVsRest).
enum class Multiclass { Winner, Rivals, OneVsRest };

/// @param rule An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(Multiclass rule) {
  switch (rule) {
    case Multiclass::Winner: return "winner";
    case Multiclass::Rivals: return "rivals";
    case Multiclass::OneVsRest: return "one-vs-rest";
  }
  return {};
}

/// @param sampleOrder A sample order.
/// @return Whether its epochs visit the points in a random permutation.
constexpr bool isShuffled(SampleOrder sampleOrder) {
  return sampleOrder == SampleOrder::Shuffled || sampleOrder == SampleOrder::Reshuffled;
}
/// @param sampleOrder A sample order.
/// @return Whether it visits every point once per epoch.
constexpr bool iteratesInEpochs(SampleOrder sampleOrder) {
  return sampleOrder == SampleOrder::Cyclic || isShuffled(sampleOrder);
}
/// @param sampleOrder A sample order.
/// @return Whether it depends on Settings::seed.
constexpr bool usesSeed(SampleOrder sampleOrder) {
  return sampleOrder == SampleOrder::Random || isShuffled(sampleOrder);
}

/// The hyperparameters that, together with the dataset, determine a run. validateSettings() rejects the
/// combinations that conflict.
struct Settings {
  Algorithm algorithm = Algorithm::Primal;
  SampleOrder sampleOrder = SampleOrder::Cyclic;
  TiePolicy tiePolicy = TiePolicy::Mistake;
  /// η in the formulas.
  double learningRate = 1;
  /// The seed of the random and shuffled sample orders.
  std::uint32_t seed = 1;
  /// The initial weights (w₁, …, wₙ, b), or empty for zeros. For multiclass data, the vectors of all classes,
  /// concatenated.
  std::vector<double> initialWeights;
  /// Manually chosen points for the first updates. `sampleOrder` selects the points after them.
  std::vector<PointIndex> manualPicks;
  /// Limits on training. If unset, the defaults of updateLimit() and epochLimit() apply.
  std::optional<std::size_t> maxUpdates;
  std::optional<std::size_t> maxEpochs;
  Kernel kernel;
  /// λ in the formulas. Each step first multiplies w by 1 − ηλ.
  double weightDecay = 0;
  LearningRateSchedule rateSchedule = LearningRateSchedule::None;
  Bias bias = Bias::Learned;
  /// A learned bias is a weight w₀ on this constant input, so b = w₀x₀.
  double x0 = 1;
  Correction correction = Correction::Label;
  /// If positive, every point with y(w·x + b) ≤ minMargin triggers an update.
  double minMargin = 0;
  /// The order of every epoch under SampleOrder::Cyclic: a permutation of the point indices, or empty for the
  /// dataset order.
  std::vector<PointIndex> visitOrder = {};
  Arithmetic arithmetic = Arithmetic::Exact;
  /// Must be set if and only if the dataset is multiclass.
  std::optional<Multiclass> multiclass = {};

  /// @return The last component of x̂ = (x, x₀), or 0 if b is not learned.
  double biasInput() const { return bias == Bias::Learned ? x0 : 0; }
  /// @return The initial value of b.
  double initialBias() const { return initialWeights.empty() ? 0 : initialWeights.back(); }
  /// @return `maxUpdates` if it is set, and otherwise 10,000, or 10,000,000 if the epoch count is fixed.
  std::size_t updateLimit() const;
  /// @return `maxEpochs` if it is set, and otherwise no limit, or 10 if the algorithm has a fixed epoch
  /// count.
  std::optional<std::size_t> epochLimit() const;
  /// @param step The number of an update, counted from 1.
  /// @return The learning rate of that update.
  double learningRateAt(std::size_t step) const {
    if (rateSchedule == LearningRateSchedule::None) return learningRate;
    const auto t = static_cast<double>(step);
    return learningRate / (rateSchedule == LearningRateSchedule::Sqrt ? std::sqrt(t) : t);
  }
  bool operator==(const Settings&) const = default;
};

/// @param settings The settings to check.
/// @param dimension The number of features of the training set.
/// @throws UsageError with the reason if a value is out of range or two settings conflict.
void validateSettings(const Settings& settings, std::size_t dimension);
/// Like the overload above, and also checks the multiclass settings and `visitOrder`.
/// @param settings The settings to check.
/// @param data The training set.
/// @throws UsageError with the reason if `settings` cannot train on `data`.
void validateSettings(const Settings& settings, const Dataset& data);

}  // namespace perceptron
