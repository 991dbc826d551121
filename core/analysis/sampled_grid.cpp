#include "core/analysis/sampled_grid.h"

#include <Eigen/Core>

#include <unordered_map>

namespace perceptron {
namespace {

/// The RBF and polynomial kernels are sums of products g(x⁽¹⁾)·h(x⁽²⁾), so the entire grid is one matrix
/// product. Returns the matrix of g or h, with a row for each term and a column for each of `nodeCount`
/// positions in `range`.
template <class Factor>
Eigen::MatrixXd sampleFactors(Interval range, std::size_t nodeCount, std::size_t termCount, Factor factor) {
  Eigen::MatrixXd matrix(static_cast<Eigen::Index>(termCount), static_cast<Eigen::Index>(nodeCount));
  for (Eigen::Index k = 0; k < matrix.cols(); ++k) {
    const double x =
        std::lerp(range.low, range.high, static_cast<double>(k) / static_cast<double>(nodeCount - 1));
    for (Eigen::Index t = 0; t < matrix.rows(); ++t) matrix(t, k) = factor(static_cast<std::size_t>(t), x);
  }
  return matrix;
}

/// Returns the coefficients c(p, q) in Σⱼ factorⱼ·(xⱼ·x + 1)^D = Σ c(p, q)·x⁽¹⁾^p·x⁽²⁾^q.
Eigen::MatrixXd expandPolynomial(const KernelExpansion& expansion, Coordinates coefficients) {
  const int degree = expansion.kernel.dotProductExponent();
  const auto factorial = [](int n) { return std::round(std::tgamma(n + 1)); };
  Eigen::MatrixXd c = Eigen::MatrixXd::Zero(degree + 1, degree + 1);
  for (int p = 0; p <= degree; ++p) {
    for (int q = 0; p + q <= degree; ++q) {
      for (std::size_t j = 0; j < coefficients.size(); ++j) {
        c(p, q) +=
            coefficients[j] * std::pow(expansion.support.x(j)[0], p) * std::pow(expansion.support.x(j)[1], q);
      }
      c(p, q) *= factorial(degree) / (factorial(p) * factorial(q) * factorial(degree - p - q));
    }
  }
  if (expansion.kernel.isLinear()) c(0, 0) = 0;
  return c;
}

/// Traces the zero contours of a grid by marching squares. The grid is padded with a border of negative
/// nodes, so that every contour is closed. Node indices refer to the padded grid.
class ContourTracer {
 public:
  explicit ContourTracer(const SampledGrid& grid)
      : grid_(grid), paddedWidth_(grid.columnCount + 2), isPositive_(paddedWidth_ * (grid.rowCount + 2)) {
    for (std::size_t row = 0; row < grid.rowCount; ++row) {
      for (std::size_t column = 0; column < grid.columnCount; ++column)
        isPositive_[(row + 1) * paddedWidth_ + column + 1] = grid.at(column, row) > 0 ? 1 : 0;
    }
    for (std::size_t row = 0; row <= grid.rowCount; ++row) {
      for (std::size_t column = 0; column <= grid.columnCount; ++column)
        linkCellEdges(row * paddedWidth_ + column);
    }
  }

  /// Returns the closed contours. Consumes `nextEdge_`, so it can be called only once.
  std::vector<std::vector<Vec2>> extractContours() {
    std::vector<std::vector<Vec2>> contours;
    for (const std::size_t startEdge : startEdges_) {
      std::vector<Vec2> contour;
      for (auto link = nextEdge_.extract(startEdge); link; link = nextEdge_.extract(link.mapped())) {
        contour.push_back(findCrossing(link.key()));
      }
      if (!contour.empty()) contours.push_back(std::move(contour));
    }
    return contours;
  }

 private:
  /// Returns whether `node` belongs to the grid and not to the padding.
  bool isInner(std::size_t node) const {
    return node % paddedWidth_ - 1 < grid_.columnCount && node / paddedWidth_ - 1 < grid_.rowCount;
  }
  double getValue(std::size_t node) const {
    return isInner(node) ? grid_.at(node % paddedWidth_ - 1, node / paddedWidth_ - 1) : -1;
  }
  Vec2 getPosition(std::size_t node) const {
    return grid_.node(node % paddedWidth_ - 1, node / paddedWidth_ - 1);
  }

  /// Returns the position where the contour crosses `edge`. Edge 2n extends right from node n, and
  /// edge 2n + 1 extends up.
  Vec2 findCrossing(std::size_t edge) const {
    const std::size_t a = edge / 2;
    const std::size_t b = a + (edge % 2 == 0 ? 1 : paddedWidth_);
    if (!isInner(a) || !isInner(b)) return getPosition(isInner(a) ? a : b);
    const double fraction = getValue(a) / (getValue(a) - getValue(b));
    const double t = std::isfinite(fraction) ? fraction : 0.5;
    return {std::lerp(getPosition(a)[0], getPosition(b)[0], t),
            std::lerp(getPosition(a)[1], getPosition(b)[1], t)};
  }

  /// For the cell whose lower left corner is `node`, links each edge that leaves the positive region to the
  /// next edge that enters it, counterclockwise.
  void linkCellEdges(std::size_t node) {
    const std::array inside{isPositive_[node] != 0, isPositive_[node + 1] != 0,
                            isPositive_[node + paddedWidth_ + 1] != 0, isPositive_[node + paddedWidth_] != 0};
    if (std::ranges::count(inside, true) % 4 == 0) return;
    const std::array edges{2 * node, 2 * (node + 1) + 1, 2 * (node + paddedWidth_), 2 * node + 1};
    for (std::size_t k = 0; k < 4; ++k) {
      if (!inside[k] || inside[(k + 1) % 4]) continue;
      std::size_t entryIndex = k + 1;
      while (!inside[(entryIndex + 1) % 4]) ++entryIndex;
      nextEdge_[edges[k]] = edges[entryIndex % 4];
      startEdges_.push_back(edges[k]);
    }
  }

  const SampledGrid& grid_;
  std::size_t paddedWidth_;
  std::vector<std::uint8_t> isPositive_;
  /// Maps each edge that a contour crosses to the next edge on that contour.
  std::unordered_map<std::size_t, std::size_t> nextEdge_;
  std::vector<std::size_t> startEdges_;
};

}  // namespace

Vec2 SampledGrid::node(std::size_t column, std::size_t row) const {
  return {
      std::lerp(box.x.low, box.x.high, static_cast<double>(column) / static_cast<double>(columnCount - 1)),
      std::lerp(box.y.low, box.y.high, static_cast<double>(row) / static_cast<double>(rowCount - 1))};
}

SampledGrid sampleScores(const Classifier& classifier, const Box& box, std::size_t columnCount,
                         std::size_t rowCount) {
  const KernelExpansion& expansion = *classifier.expansion();
  const Coordinates coefficients = classifier.coefficients();
  Eigen::MatrixXd grid;  // columns × rows
  if (expansion.kernel.kind == KernelKind::Rbf) {
    const auto computeRbfFactor = [&](std::size_t j, std::size_t axis, double x) {
      const double difference = x - expansion.support.x(j)[axis];
      const double value = expansion.kernel.evaluateFromSquaredDistance(difference * difference);
      return value > 1e-100 ? value : 0;  // Subnormal products are a hundred times slower.
    };
    grid = sampleFactors(box.x, columnCount, coefficients.size(),
                         [&](std::size_t j, double x) { return coefficients[j] * computeRbfFactor(j, 0, x); })
               .transpose() *
           sampleFactors(box.y, rowCount, coefficients.size(),
                         [&](std::size_t j, double y) { return computeRbfFactor(j, 1, y); });
  } else {
    const Eigen::MatrixXd c = expandPolynomial(expansion, coefficients);
    const auto termCount = static_cast<std::size_t>(c.rows());
    const auto power = [](std::size_t p, double x) { return std::pow(x, static_cast<double>(p)); };
    const Eigen::MatrixXd rightFactor = c * sampleFactors(box.y, rowCount, termCount, power);
    grid = sampleFactors(box.x, columnCount, termCount, power).transpose() * rightFactor;
  }
  grid.array() += classifier.bias();
  return {box, columnCount, rowCount, {grid.data(), grid.data() + grid.size()}};
}

SampledGrid sampleScores(const Weights& weights, const DerivedFeatures& derivedFeatures, const Box& box,
                         std::size_t columnCount, std::size_t rowCount) {
  const std::vector<double> w = weights.values();
  SampledGrid grid{box, columnCount, rowCount, std::vector<double>(columnCount * rowCount)};
  for (std::size_t k = 0; k < grid.values.size(); ++k) {
    const auto [x, y] = grid.node(k % columnCount, k / columnCount);
    grid.values[k] = w[0] * x + w[1] * y + w.back();
    for (std::size_t j = 0; j < derivedFeatures.size(); ++j)
      grid.values[k] += w[2 + j] * evaluateFeature(derivedFeatures[j], x, y);
  }
  return grid;
}

std::vector<std::vector<Vec2>> traceContours(const SampledGrid& grid) {
  return ContourTracer(grid).extractContours();
}

std::vector<std::vector<Vec2>> clipContours(const std::vector<std::vector<Vec2>>& contours, const Box& box) {
  std::vector<std::vector<Vec2>> curves;
  for (const std::vector<Vec2>& contour : contours) {
    curves.push_back({contour.back()});
    for (const Vec2 vertex : contour) {
      if (box.isOnEdge(curves.back().back(), vertex)) curves.emplace_back();
      curves.back().push_back(vertex);
    }
  }
  std::erase_if(curves, [](const std::vector<Vec2>& curve) { return curve.size() < 2; });
  return curves;
}

}  // namespace perceptron
