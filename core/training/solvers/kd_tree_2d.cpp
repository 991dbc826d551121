#include "core/training/solvers/kd_tree_2d.h"

#include "core/training/solvers/solver.h"

namespace perceptron {

/// The margin y(w·x + b) of one class as a function of z = y·x, with its extremes over a node's bounding box
/// and its sum over the node's points.
class KdTree2D::MarginFunction {
 public:
  MarginFunction(const PrimalSolver& solver, int y)
      : tolerance(solver.tolerance()), w_{solver.w()[0], solver.w()[1]}, offset_(y * solver.b()) {}

  double evaluate(const std::array<double, 2>& z) const { return w_[0] * z[0] + w_[1] * z[1] + offset_; }
  double minMargin(const Node& node) const {
    return evaluate({getBoxBound(node, 0, w_[0] < 0), getBoxBound(node, 1, w_[1] < 0)});
  }
  double maxMargin(const Node& node) const {
    return evaluate({getBoxBound(node, 0, w_[0] >= 0), getBoxBound(node, 1, w_[1] >= 0)});
  }
  double sumMargins(const Node& node) const { return dot(w_, node.sum) + offset_ * (node.end - node.first); }

  double tolerance;

 private:
  static double getBoxBound(const Node& node, std::size_t axis, bool upper) {
    return upper ? node.box[axis].high : node.box[axis].low;
  }

  std::array<double, 2> w_;
  double offset_;
};

KdTree2D::KdTree2D(const Dataset& data, std::size_t first, std::size_t end) {
  for (std::size_t i = first; i < end; ++i) {
    const int y = data.y(i);
    trees_[y > 0 ? 0 : 1].entries.push_back(
        {{y * data.x(i)[0], y * data.x(i)[1]}, static_cast<PointIndex>(i)});
  }
  for (Tree& tree : trees_) {
    const auto multiplyByLabel = [&](Interval range) {
      return tree.y > 0 ? range : Interval{-range.high, -range.low};
    };
    if (tree.entries.empty()) continue;
    buildSubtree(tree, 0, static_cast<std::uint32_t>(tree.entries.size()),
                 {multiplyByLabel(data.range(0)), multiplyByLabel(data.range(1))});
  }
}

void KdTree2D::buildSubtree(Tree& tree, std::uint32_t first, std::uint32_t end,
                            std::array<Interval, 2> bounds) {
  constexpr std::uint32_t maxLeafSize = 16;
  const std::size_t nodeIndex = tree.nodes.size();
  tree.nodes.emplace_back();
  const std::array<double, 2> firstPoint = tree.entries[first].z;
  Node node{{Interval{firstPoint[0], firstPoint[0]}, Interval{firstPoint[1], firstPoint[1]}}, {}, first, end};
  const auto extendNode = [&](std::size_t axis, Interval range, double sum) {
    node.box[axis] = {std::min(node.box[axis].low, range.low), std::max(node.box[axis].high, range.high)};
    node.sum[axis] += sum;
  };
  if (end - first <= maxLeafSize) {
    for (std::uint32_t k = first; k < end; ++k) {
      const auto& z = tree.entries[k].z;
      for (const std::size_t axis : {0U, 1U}) extendNode(axis, {z[axis], z[axis]}, z[axis]);
    }
  } else {
    const std::size_t splitAxis = bounds[0].width() >= bounds[1].width() ? 0 : 1;
    const std::uint32_t middle = first + (end - first) / 2;
    const auto entries = tree.entries.begin();
    std::nth_element(entries + first, entries + middle, entries + end,
                     [splitAxis](const Entry& a, const Entry& b) { return a.z[splitAxis] < b.z[splitAxis]; });
    auto upperBounds = bounds;
    bounds[splitAxis].high = upperBounds[splitAxis].low = tree.entries[middle].z[splitAxis];
    buildSubtree(tree, first, middle, bounds);
    node.rightChild = static_cast<std::uint32_t>(tree.nodes.size());
    buildSubtree(tree, middle, end, upperBounds);
    for (const Node& child : {tree.nodes[nodeIndex + 1], tree.nodes[node.rightChild]}) {
      for (const std::size_t axis : {0U, 1U}) extendNode(axis, child.box[axis], child.sum[axis]);
    }
  }
  tree.nodes[nodeIndex] = node;
}

template <class NodePredicate, class LeafVisitor>
void KdTree2D::traverse(const Tree& tree, NodePredicate shouldEnter, LeafVisitor visitLeaf) {
  std::array<std::uint32_t, 64> stack{};
  std::size_t stackSize = tree.nodes.empty() ? 0 : 1;
  while (stackSize > 0) {
    const std::uint32_t index = stack[--stackSize];
    const Node& node = tree.nodes[index];
    if (!shouldEnter(node)) continue;
    if (node.rightChild == 0) {
      visitLeaf(std::span(tree.entries).subspan(node.first, node.end - node.first));
    } else {
      stack[stackSize++] = node.rightChild;
      stack[stackSize++] = index + 1;
    }
  }
}

LossSummary KdTree2D::summarizeLoss(PrimalSolver& solver, TiePolicy tiePolicy) const {
  LossSummary summary;
  for (const Tree& tree : trees_) {
    const MarginFunction marginFunction(solver, tree.y);
    const auto shouldEnter = [&](const Node& node) {
      if (marginFunction.minMargin(node) > marginFunction.tolerance) return false;
      if (!(marginFunction.maxMargin(node) < -marginFunction.tolerance)) return true;
      summary.mistakeCount += node.end - node.first;
      summary.loss -= marginFunction.sumMargins(node);
      return false;
    };
    traverse(tree, shouldEnter, [&](std::span<const Entry> leaf) {
      // The decision boundary crosses this leaf, so a branch on the margin's sign would be unpredictable.
      std::size_t mistakeCount = 0;
      std::size_t correctCount = 0;
      double twiceLoss = 0;
      for (const Entry& entry : leaf) {
        const double margin = marginFunction.evaluate(entry.z);
        mistakeCount += static_cast<std::size_t>(margin < -marginFunction.tolerance);
        correctCount += static_cast<std::size_t>(margin > marginFunction.tolerance);
        twiceLoss += std::abs(margin) - margin;
      }
      if (mistakeCount + correctCount < leaf.size()) {
        mistakeCount = static_cast<std::size_t>(std::ranges::count_if(
            leaf, [&](const Entry& entry) { return misclassifies(solver, entry.point, tiePolicy); }));
      }
      summary.mistakeCount += mistakeCount;
      summary.loss += mistakeCount > 0 ? twiceLoss / 2 : 0;
    });
  }
  summary.perceptronLoss = summary.loss;
  return summary;
}

std::vector<PointIndex> KdTree2D::findMinMarginCandidates(const PrimalSolver& solver) const {
  double smallestMargin = std::numeric_limits<double>::infinity();
  std::vector<PointIndex> points;
  // The first traversal finds the smallest margin, and the second collects the points close to it.
  for (const bool collecting : {false, true}) {
    for (const Tree& tree : trees_) {
      const MarginFunction marginFunction(solver, tree.y);
      const auto isCandidate = [&](double margin) {
        return !(margin > smallestMargin + 2 * marginFunction.tolerance);
      };
      const auto shouldEnter = [&](const Node& node) {
        smallestMargin = std::min(smallestMargin, marginFunction.maxMargin(node));
        return isCandidate(marginFunction.minMargin(node));
      };
      traverse(tree, shouldEnter, [&](std::span<const Entry> leaf) {
        for (const Entry& entry : leaf) {
          smallestMargin = std::min(smallestMargin, marginFunction.evaluate(entry.z));
          if (collecting && isCandidate(marginFunction.evaluate(entry.z))) points.push_back(entry.point);
        }
      });
    }
  }
  std::ranges::sort(points);
  return points;
}

}  // namespace perceptron
