#pragma once

#include <string_view>

#include "core/training/compatibility.h"
#include "core/training/run_capabilities.h"

namespace perceptron {

/// What one row of a trace table represents: an update, a visit to a sample, or an epoch.
enum class RowKind { Updates, Visits, Epochs };

/// Returns the keyword that identifies `rowKind` in options and files.
constexpr std::string_view getKeyword(RowKind rowKind) {
  switch (rowKind) {
    case RowKind::Updates: return "updates";
    case RowKind::Visits: return "visits";
    case RowKind::Epochs: return "passes";
  }
  return {};
}

/// Returns whether a table with rows of `rowKind` requires a run that has epochs.
constexpr bool requiresEpochs(RowKind rowKind) { return rowKind != RowKind::Updates; }

/// Returns whether a run with `capabilities` has a table with rows of `rowKind`.
inline bool isRowKindSupported(RowKind rowKind, const RunCapabilities& capabilities) {
  return capabilities.hasEpochs || !requiresEpochs(rowKind);
}

/// Returns `rowKind` if it is supported, and otherwise the table by update, which every run has.
inline RowKind resolveRowKind(RowKind rowKind, const RunCapabilities& capabilities) {
  return isRowKindSupported(rowKind, capabilities) ? rowKind : RowKind::Updates;
}

/// Throws UsageError unless `rowKind` is supported.
inline void requireRowKindSupported(RowKind rowKind, const RunCapabilities& capabilities) {
  if (!isRowKindSupported(rowKind, capabilities)) throw UsageError(getMissingEpochsMessage());
}

}  // namespace perceptron
