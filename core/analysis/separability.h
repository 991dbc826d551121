#pragma once

#include "core/support/progress.h"
#include "core/training/run.h"

namespace perceptron {

/// Whether a dataset is linearly separable.
enum class SeparabilityStatus { Separable, NotSeparable, NotComputed };

/// The set of hyperplanes that a run can reach, given how it treats the bias.
struct HyperplaneFamily {
  /// x₀ in x̂ = (x, x₀). It is 0 if b is not trained.
  double biasInput = 1;
  /// The sign of b if b is not trained. With a sign of 0, the hyperplanes then pass through the origin.
  int fixedBiasSign = 0;

  /// @param settings The settings of a run.
  /// @return The family for their bias mode.
  static HyperplaneFamily fromSettings(const Settings& settings);
  /// @return Whether b is trained, so that every hyperplane is reachable.
  bool isUnconstrained() const { return biasInput != 0; }
  bool operator==(const HyperplaneFamily&) const = default;
};

/// The quantities of the perceptron convergence theorem, with x̂ = (x, x₀).
struct Separability {
  /// `NotComputed` if there are no points, or more than 20 features.
  SeparabilityStatus status = SeparabilityStatus::NotComputed;
  /// R = max ‖x̂ᵢ‖, and a point that attains it.
  double radius = 0;
  PointIndex farthestPoint = 0;
  /// The maximum margin γ, the mistake bound (R/γ)², and the unit vector ŵ* that attains γ. Set if the data
  /// is separable, unless b is fixed and nonzero, which the theorem does not cover.
  double gamma = 0;
  double mistakeBound = 0;
  std::vector<double> optimalWeights;
  /// If the data is not separable, a minimal set of at most dimension + 2 points that no hyperplane of the
  /// family separates.
  std::vector<PointIndex> witnesses;
};

/// Determines in exact arithmetic whether a hyperplane separates the two classes.
/// @param data Points with the labels ±1.
/// @param progress Observes and can cancel the computation.
/// @param family The hyperplanes to consider. The default is all of them.
/// @return The status, with the mistake bound if `data` is separable and with the witnesses if it is not.
/// @throws UsageError if `data` is multiclass.
Separability analyzeSeparability(const Dataset& data, const Progress& progress = {},
                                 HyperplaneFamily family = {});

/// The hyperplane of the hard-margin SVM, scaled so that y(w·x + b) = 1 on its support vectors.
struct MaximumMargin {
  std::vector<double> w;
  double b = 0;
  /// The distance from the hyperplane to the nearest points.
  double margin = 0;
  /// The indices of the support vectors.
  std::vector<PointIndex> support;
  /// The closest pair of points between the convex hulls of the two classes.
  std::vector<double> positiveHullPoint;
  std::vector<double> negativeHullPoint;
};

/// Computes the hard-margin SVM.
/// @param data Points with the labels ±1.
/// @param progress Observes and can cancel the computation.
/// @return The hyperplane, or std::nullopt if `data` lacks a class, is not separable, or has more than 20
///   features.
/// @throws UsageError if `data` is multiclass.
std::optional<MaximumMargin> findMaximumMargin(const Dataset& data, const Progress& progress = {});

/// The two quantities that the convergence proof bounds, at each step of a linear run.
struct ProofCurves {
  /// ŵ·ŵ*
  std::vector<double> alignment;
  /// ‖ŵ‖²
  std::vector<double> squaredNorm;
};

/// @param run The run to replay.
/// @param separability The analysis of the run's data for the run's HyperplaneFamily.
/// @param progress Observes and can cancel the computation.
/// @return ŵ·ŵ* and ‖ŵ‖² at each step.
/// @throws UsageError if `run` uses a kernel, or `separability` has no ŵ* for that family.
ProofCurves computeProofCurves(const Run& run, const Separability& separability,
                               const Progress& progress = {});

}  // namespace perceptron
