#pragma once

#include <memory>

#include "core/model/votes.h"
#include "core/training/settings.h"

namespace perceptron {

/// The result of the voted perceptron. Voter k is the weight vector after k updates, and its vote count is
/// the number of visits after which it was the current weight vector. Only the updates are stored.
struct PerceptronVotes final : Votes {
  /// The dataset that `updatedPoints` indexes.
  std::shared_ptr<const Dataset> trainingSet;
  /// The weights of voter 0.
  Weights initialWeights;
  /// Determines the update coefficients, and a voter's prediction for a score of 0.
  Settings settings;
  /// The point index of each update.
  std::vector<PointIndex> updatedPoints;

  std::size_t dimension() const override { return initialWeights.w.size(); }
  std::vector<std::int64_t> computeTotals(const Dataset& queries, const Progress& progress,
                                          const Observer& observer) const override;
  void forEachVoter(const std::function<void(const Weights&, std::uint64_t)>& callback) const override;
};

}  // namespace perceptron
