#include "ui/render/figures/pixels_figure.h"

#include "core/training/update_coefficients.h"
#include "ui/application/document/applicability.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/formula_text.h"
#include "ui/render/primitives/legend.h"
#include "ui/render/primitives/plot_painter.h"

namespace perceptron::ui {
namespace {

using PixelValues = std::vector<double>;

/// One image in a row, with the operator (such as + or =) that precedes it.
struct Tile {
  Formula operatorText;
  PixelValues values;
  Formula name;
  bool isPoint = false;
};

/// Returns each weight vector of `classifier` without its bias.
std::vector<PixelValues> extractWeightImages(const Classifier& classifier) {
  std::vector<PixelValues> images;
  for (const Weights& weights : classifier.allWeights()) {
    images.push_back(weights.values());
    images.back().pop_back();
  }
  return images;
}

/// Paints a point, the weight vectors and the current update as square images.
class PixelsPainter : private PlotPainter {
 public:
  PixelsPainter(QPainter& target, const RenderState& renderState, PointIndex point)
      : PlotPainter{target, {}, renderState.appearance},
        renderState_(renderState),
        point_(point),
        weightsBefore_(extractWeightImages(renderState.idleVisitsSinceStep > 0
                                               ? renderState.classifierAfter()
                                               : renderState.classifierBefore())),
        weightsAfter_(extractWeightImages(renderState.classifierAfter())) {
    for (std::size_t k = 0; k < weightsAfter_.size(); ++k) {
      if (weightsAfter_[k] != weightsBefore_[k]) changedVectors_.push_back(k);
      for (std::size_t j = 0; j < weightsAfter_[k].size(); ++j) {
        maxAbsWeight_ =
            std::max({maxAbsWeight_, std::abs(weightsAfter_[k][j]), std::abs(weightsBefore_[k][j])});
        firstVectorChange_.resize(weightsAfter_[k].size());
        if (k == 0) firstVectorChange_[j] = weightsAfter_[k][j] - weightsBefore_[k][j];
      }
    }
  }

  void paint(const QRectF& area) const {
    std::vector<std::vector<Tile>> rows;
    // The point's true class is sorted first.
    std::vector<std::size_t> shownVectors = changedVectors_;
    std::ranges::sort(shownVectors, {}, [&](std::size_t k) {
      return std::pair(std::cmp_not_equal(k, renderState_.data().y(point_)), k);
    });
    if (shownVectors.size() > 2) shownVectors.resize(2);
    for (const std::size_t k : shownVectors) rows.push_back(createUpdateTiles(k));
    if (rows.empty()) rows = {{createPointTile({})}};
    if (weightsAfter_.size() == 1 && !shownVectors.empty()) return paintRows(area, rows);

    std::vector<Tile> weightTiles;
    for (std::size_t k = 0; k < std::min(weightsAfter_.size(), limits::maxStyledClasses); ++k)
      weightTiles.push_back({{}, interpolateWeights(k), getWeightsName(k)});
    if (shownVectors.empty() || area.width() < 1.9 * area.height()) {
      rows.push_back(weightTiles);
      return paintRows(area, rows);
    }
    const auto middle = weightTiles.begin() + std::ssize(weightTiles) / 2;
    paintRows(area.adjusted(0, 0, -0.38 * area.width(), 0), rows);
    paintRows(area.adjusted(0.66 * area.width(), 0, 0, 0),
              {{weightTiles.begin(), middle}, {middle, weightTiles.end()}});
  }

 private:
  Formula getWeightsName(std::size_t k) const {
    const Symbols& symbols = renderState_.symbols();
    return weightsAfter_.size() > 1 ? symbols.formatClassSymbol(symbols.w(), static_cast<int>(k))
                                    : symbols.w();
  }

  PixelValues interpolateWeights(std::size_t k) const {
    PixelValues values = weightsAfter_[k];
    for (std::size_t j = 0; j < values.size(); ++j)
      values[j] = std::lerp(weightsBefore_[k][j], values[j], renderState_.mainRunRotationProgress());
    return values;
  }

  Tile createPointTile(const Formula& operatorText) const {
    const Coordinates x = renderState_.data().x(point_);
    const QString name =
        Text::tr("point %1: %2")
            .arg(formatCount(point_ + 1), renderState_.symbols().formatLabel(renderState_.data().y(point_)));
    return {operatorText, {x.begin(), x.end()}, name, true};
  }

  /// Returns the tiles of the equation "old weights ± point = new weights" for weight vector `k`.
  std::vector<Tile> createUpdateTiles(std::size_t k) const {
    const Coordinates x = renderState_.data().x(point_);
    const bool isAdded = dot(weightsAfter_[k], x) > dot(weightsBefore_[k], x);
    const bool hasUnitCoefficient =
        !renderState_.capabilities().isGradientRule &&
        getUpdateCoefficients(renderState_.settings()).stepSize == Decimal::fromInteger(1);
    const Formula factor =
        renderState_.capabilities().isGradientRule ? " η|g|" : " " + renderState_.symbols().rateFactor();
    const Tile updateTile =
        renderState_.capabilities().isSingleSample
            ? createPointTile((isAdded ? "+" : "−") + (hasUnitCoefficient ? Formula() : factor))
            : Tile{"+", firstVectorChange_, Text::tr("Update")};
    return {{{}, weightsBefore_[k], formatProse(Text::tr("old %1"), {getWeightsName(k)})},
            updateTile,
            {"=", interpolateWeights(k), formatProse(Text::tr("new %1"), {getWeightsName(k)})}};
  }

  void paintTileImage(const QRectF& box, const Tile& tile) const {
    const auto side = static_cast<int>(getImageSideLength(renderState_.data()));
    const Interval range = computePixelRange(renderState_.data());
    const QSizeF cell = box.size() / side;
    painter.setRenderHint(QPainter::Antialiasing, false);  // Avoids seams between the pixels.
    for (int k = 0; k < side * side; ++k) {
      const double value = tile.values[static_cast<std::size_t>(k)];
      const QColor colour = tile.isPoint
                                ? mixColours(colours().card, colours().foreground,
                                             range.width() > 0 ? (value - range.low) / range.width() : 0)
                                : mixColours(colours().card, colours().getLabelColour(value > 0 ? 1 : -1),
                                             std::abs(value) / maxAbsWeight_);
      const auto [row, column] = std::div(k, side);
      painter.fillRect(QRectF(box.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell),
                       colour);
    }
    painter.setRenderHint(QPainter::Antialiasing, true);
    painter.setPen(tile.isPoint ? createPen(colours().accent, 2.4) : QPen(colours().axis, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
  }

  void paintRows(const QRectF& area, const std::vector<std::vector<Tile>>& rows) const {
    QRectF rowRect(area.topLeft(), QSizeF(area.width(), area.height() / static_cast<double>(rows.size())));
    for (const std::vector<Tile>& row : rows) {
      paintRow(rowRect, row);
      rowRect.translate(0, rowRect.height());
    }
  }

  void paintRow(const QRectF& rowRect, const std::vector<Tile>& tiles) const {
    const auto tileCount = static_cast<double>(tiles.size());
    const double gap = px(tiles.back().operatorText.isEmpty() ? 14 : 70);
    const double side =
        std::max(4.0, std::min(rowRect.height() - px(36), (rowRect.width() - tileCount * gap) / tileCount));
    QRectF box(rowRect.center().x() - (tileCount * (side + gap) - gap) / 2,
               rowRect.center().y() - side / 2 - px(11), side, side);
    const QFont font = createMathFont(appearance, 15);
    for (const Tile& tile : tiles) {
      paintTileImage(box, tile);
      FormulaText(tile.operatorText, createMathFont(appearance, 22))
          .paint(painter, {box.left() - gap / 2, box.center().y()}, colours().foreground);
      const double maxLabelWidth = tiles.size() == 1 ? rowRect.width() : side + gap - 4;
      FormulaText(tile.name, font, Qt::ElideMiddle, maxLabelWidth)
          .paint(painter, {box.center().x(), box.bottom() + px(14)},
                 tile.isPoint ? colours().accent : colours().foreground);
      box.translate(side + gap, 0);
    }
  }

  const RenderState& renderState_;
  PointIndex point_;
  std::vector<PixelValues> weightsBefore_;
  std::vector<PixelValues> weightsAfter_;
  /// The indices of the weight vectors that the step changed.
  std::vector<std::size_t> changedVectors_;
  PixelValues firstVectorChange_;
  double maxAbsWeight_ = std::numeric_limits<double>::min();
};

/// Paints the point and each class's weights as images, and the update as a sum of two images.
/// `extras.selectedPoint` is shown if the step has no current point.
void paintPixels(QPainter& painter, const QRectF& area, const RenderState& renderState,
                 RenderCache& /*cache*/, const CanvasExtras& extras) {
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  const QRectF figureArea =
      paintLegendAbove(painter,
                       {{Text::tr("positive weight"), colours.positive, LegendEntry::Symbol::Patch},
                        {Text::tr("negative weight"), colours.negative, LegendEntry::Symbol::Patch}},
                       area, renderState.appearance);
  PixelsPainter(painter, renderState, renderState.getFocusPoint(extras.selectedPoint)).paint(figureArea);
  painter.restore();
}

QString getPixelsDataConflict(const Scene& scene) {
  if (getImageSideLength(*scene.data) > 0) return {};
  return Text::tr("The features must be the pixels of a square: 16, 25, 36 and so on.");
}

}  // namespace

Interval computePixelRange(const Dataset& data) {
  Interval range = data.range(0);
  for (std::size_t j = 1; j < data.dimension(); ++j)
    range = {std::min(range.low, data.range(j).low), std::max(range.high, data.range(j).high)};
  return range;
}

constexpr FigureDescriptor pixelsFigure{
    .getName = [](const Symbols&) { return Text::tr("The points as pictures"); },
    .requirements = {AlgorithmRequirement::ExplicitWeights},
    .getDataConflict = getPixelsDataConflict,
    .paint = paintPixels,
    .getHint = [](const Scene&) { return Text::tr("Press A to draw a picture of your own."); },
    .selectsPointOnClick = true,
};

}  // namespace perceptron::ui
