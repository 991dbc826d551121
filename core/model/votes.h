#pragma once

#include <functional>

#include "core/model/weights.h"
#include "core/support/progress.h"

namespace perceptron {

/// The decision function of a voted classifier: a sequence of linear classifiers, the voters, each with a
/// vote count. There can be millions of voters, so a subclass generates their weights on demand.
struct Votes {
  /// Receives the index of each voter and the running totals that include its vote.
  using Observer = std::function<void(std::size_t, std::span<const std::int64_t>)>;

  /// The vote count of each voter. Only the first count can be 0.
  std::vector<std::uint64_t> counts;

  virtual ~Votes() = default;

  /// Returns the number of features.
  virtual std::size_t dimension() const = 0;
  /// Returns Σ count·prediction over the voters for each point of `queries`, in O(voters × queries) time.
  /// @param observer May be empty.
  virtual std::vector<std::int64_t> computeTotals(const Dataset& queries, const Progress& progress,
                                                  const Observer& observer) const = 0;
  /// Calls `callback(weights, count)` for each voter with a nonzero count, in order.
  virtual void forEachVoter(const std::function<void(const Weights&, std::uint64_t)>& callback) const = 0;

  /// Returns whether computeTotals() is estimated to take at most a few seconds on `queries`.
  bool isFastToEvaluate(const Dataset& queries) const {
    return counts.size() * queries.size() * (queries.dimension() + 8) <= 1'000'000'000;
  }
};

}  // namespace perceptron
