#pragma once

#include <string_view>

#include "core/data/dataset.h"
#include "core/support/progress.h"

namespace perceptron {

/// The feature scaling method: none, mean centring, or standardisation (z-scores).
enum class Scaling { None, Centre, Standardise };

/// @param scaling An enumerator.
/// @return Its keyword in options and files.
constexpr std::string_view getKeyword(Scaling scaling) {
  switch (scaling) {
    case Scaling::None: return "none";
    case Scaling::Centre: return "centre";
    case Scaling::Standardise: return "standardise";
  }
  return {};
}

/// The per-feature transform x ↦ (x − shift) / scale. Both vectors are empty for Scaling::None.
struct Rescaling {
  Scaling kind = Scaling::None;
  std::vector<double> shift;
  std::vector<double> scale;

  bool operator==(const Rescaling&) const = default;
};

/// @param data The points whose statistics are used.
/// @param kind Scaling::Centre subtracts the mean, rounded so that short decimals stay short.
///   Scaling::Standardise subtracts the mean and divides by the standard deviation.
/// @return The transform of each feature.
Rescaling fitRescaling(const Dataset& data, Scaling kind);

/// @param data Points in their original units.
/// @param rescaling The transform. Subtraction is exact, and a quotient is rounded to six decimal places.
/// @param progress Observes and can cancel the computation.
/// @return The transformed points.
/// @throws UsageError if `rescaling` has a different dimension from `data`.
Dataset applyRescaling(const Dataset& data, const Rescaling& rescaling, const Progress& progress = {});

/// What to do with a coordinate whose magnitude is outside the limits of a Dataset.
enum class OutOfRange { Reject, Clamp };

/// The inverse of applyRescaling().
/// @param data Transformed points.
/// @param rescaling The transform that was applied.
/// @param outOfRange Whether a result outside the limits is an error, or is replaced by 0 or ±1e100.
/// @return The original points: of all coordinates that round to a given value, the shortest decimal.
/// @throws UsageError if `rescaling` has a different dimension from `data`.
/// @throws DataError if a result is outside the limits and `outOfRange` is OutOfRange::Reject.
Dataset invertRescaling(const Dataset& data, const Rescaling& rescaling,
                        OutOfRange outOfRange = OutOfRange::Reject);

}  // namespace perceptron
