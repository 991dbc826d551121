#include <numeric>

#include "core/data/limits.h"
#include "core/reading/classes.h"
#include "core/training/result.h"
#include "ui/application/analysis/step_fetcher.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/plot_painter.h"

namespace perceptron::ui {
namespace {

/// Draws one matrix, with its title above it and the classes along two sides.
class ConfusionPainter : private PlotPainter {
 public:
  ConfusionPainter(QPainter& target, const QRectF& area, const RenderState& renderState,
                   const ConfusionMatrix& confusion)
      : PlotPainter{target, {}, renderState.appearance},
        renderState_(renderState),
        confusion_(confusion),
        area_(area) {
    const auto classCount = static_cast<double>(confusion.labels.size());
    const QFontMetricsF metrics(createTextFont(renderState.appearance, 13));
    for (const int y : confusion.labels)
      nameWidth_ = std::max(nameWidth_, metrics.horizontalAdvance(getClassName(y)) + 2);
    nameWidth_ = std::min(nameWidth_, 0.28 * area.width());
    const double left = px(46) + nameWidth_;
    const double top = px(68);
    cellSize_ = {std::min((area.width() - left - 2) / classCount, px(76)),
                 std::min((area.height() - top - 2) / classCount, px(52))};
    const QSizeF totalSize(left + classCount * cellSize_.width(), top + classCount * cellSize_.height());
    gridRect_ = {QPointF(area.center().x() - totalSize.width() / 2 + left,
                         area.center().y() - totalSize.height() / 2 + top),
                 cellSize_ * classCount};
  }

  void paint(const QString& title) const {
    drawElidedText({area_.left(), gridRect_.top() - px(68), area_.width(), px(22)}, title, 14,
                   colours().foreground, QFont::DemiBold);
    drawElidedText({gridRect_.left(), gridRect_.top() - px(44), gridRect_.width(), px(18)},
                   Text::tr("predicted"), 13, colours().muted);
    painter.save();
    painter.translate(gridRect_.left() - px(46) - nameWidth_, gridRect_.bottom());
    painter.rotate(-90);
    drawElidedText({0, 0, gridRect_.height(), px(18)}, Text::tr("true"), 13, colours().muted);
    painter.restore();
    for (std::size_t row = 0; row < confusion_.labels.size(); ++row) {
      if (cellSize_.height() >= px(13)) paintClassHeaders(row);
      paintRow(row);
    }
    painter.setPen(QPen(colours().axis, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(gridRect_);
  }

 private:
  QString getClassName(int y) const {
    return formatClassName(renderState_.scene().names(), y, renderState_.symbols());
  }
  QRectF getCellRect(std::size_t row, std::size_t column) const {
    return {gridRect_.topLeft() + QPointF(static_cast<double>(column) * cellSize_.width(),
                                          static_cast<double>(row) * cellSize_.height()),
            cellSize_};
  }
  void drawElidedText(const QRectF& box, const QString& text, double size, const QColor& colour,
                      QFont::Weight weight = QFont::Normal, Qt::Alignment alignment = Qt::AlignCenter) const {
    painter.setFont(createTextFont(appearance, size, weight));
    painter.setPen(colour);
    const QString elided = QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width());
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextDontClip, elided);
  }

  void paintClassHeaders(std::size_t classIndex) const {
    const int y = confusion_.labels[classIndex];
    const QRectF diagonalCell = getCellRect(classIndex, classIndex);
    const QRectF nameRect(gridRect_.left() - px(26) - nameWidth_, diagonalCell.top(), nameWidth_,
                          diagonalCell.height());
    drawElidedText(nameRect, getClassName(y), 13, colours().foreground, QFont::Normal,
                   Qt::AlignRight | Qt::AlignVCenter);
    if (confusion_.labels.size() > limits::maxStyledClasses)
      return drawElidedText({diagonalCell.left(), gridRect_.top() - px(22), diagonalCell.width(), px(20)},
                            getClassName(y), 11, colours().foreground);
    const double radius = std::min(px(7.5), 0.35 * cellSize_.height());
    drawMarker({gridRect_.left() - px(13), diagonalCell.center().y()}, y, radius);
    drawMarker({diagonalCell.center().x(), gridRect_.top() - px(12)}, y, radius);
  }

  void paintRow(std::size_t row) const {
    const std::vector<std::size_t>& counts = confusion_.counts[row];
    const auto rowTotal = static_cast<double>(std::reduce(counts.begin(), counts.end()));
    for (std::size_t column = 0; column < counts.size(); ++column) {
      const QRectF cell = getCellRect(row, column);
      const bool isEmpty = counts[column] == 0;
      const double intensity = isEmpty ? 0 : 0.1 + 0.3 * static_cast<double>(counts[column]) / rowTotal;
      if (!isEmpty)
        painter.fillRect(
            cell, mixColours(colours().card, row == column ? colours().success : colours().error, intensity));
      const QString text = formatCount(counts[column]);
      const double textWidth =
          QFontMetricsF(createTextFont(appearance, 16, QFont::DemiBold)).horizontalAdvance(text);
      const double size =
          std::floor(16 * std::min({1.0, (cell.width() - 5) / textWidth, cell.height() / px(20)}));
      if (size >= 8)
        drawElidedText(cell, text, size, isEmpty ? colours().axis : colours().foreground,
                       row == column ? QFont::DemiBold : QFont::Normal);
    }
  }

  const RenderState& renderState_;
  const ConfusionMatrix& confusion_;
  QRectF area_;
  double nameWidth_ = 0;
  QSizeF cellSize_;
  QRectF gridRect_;
};

/// Appends the name of `aggregation` to `accuracyText`, unless the model is the last weights.
QString appendAggregationName(const QString& accuracyText, WeightAggregation aggregation) {
  switch (aggregation) {
    case WeightAggregation::Last: break;
    case WeightAggregation::Pocket: return Text::tr("%1, by the pocket").arg(accuracyText);
    case WeightAggregation::Mean: return Text::tr("%1, by the average").arg(accuracyText);
    case WeightAggregation::Votes: return Text::tr("%1, by the vote").arg(accuracyText);
  }
  return accuracyText;
}

/// Substitutes the correct count for %1 and the total count for %2 in `pattern`.
QString formatAccuracy(const ConfusionMatrix& confusion, const QString& pattern) {
  std::size_t correctCount = 0;
  std::size_t totalCount = 0;
  for (std::size_t k = 0; k < confusion.counts.size(); ++k) {
    correctCount += confusion.counts[k][k];
    totalCount += std::reduce(confusion.counts[k].begin(), confusion.counts[k].end());
  }
  return pattern.arg(formatCount(correctCount), formatCount(totalCount));
}

QString getConfusionUnavailableReason(const RenderState& renderState) {
  if (!renderState.step) return renderState.analysis->getUnavailableReason(AnalysisKind::Run);
  const std::size_t pointCount =
      renderState.data().size() + (renderState.scene().testSet ? renderState.scene().testSet->size() : 0);
  const bool isSlow = renderState.run().capabilities().aggregation == WeightAggregation::Votes &&
                      renderState.shownStep() * pointCount * renderState.data().dimension() > 50'000'000;
  return isSlow
             ? Text::tr(
                   "There are too many voters and points to count here. The train and predict commands do.")
             : QString();
}

/// Paints the confusion matrix of the model at the current step on the training set, and beside or below it
/// the matrix on the test set, if there is one.
void paintConfusion(QPainter& painter, const QRectF& area, const RenderState& renderState, RenderCache& cache,
                    const CanvasExtras& /*extras*/) {
  const std::size_t step = renderState.shownStep();
  const std::shared_ptr<const Dataset>& test = renderState.scene().testSet;
  const RenderCache::Key key{
      {renderState.analysis->run, test},
      {static_cast<double>(step), static_cast<double>(renderState.idleVisitsSinceStep)}};
  const auto& matrices = cache.get("confusion", key, [&] {
    const Classifier model = renderState.computeOutputClassifier(step);
    std::vector computed{
        computeConfusionMatrix(model, renderState.data(), renderState.settings().tiePolicy, cache.progress)};
    if (test)
      computed.push_back(
          computeConfusionMatrix(model, *test, renderState.settings().tiePolicy, cache.progress));
    return computed;
  });
  const bool isSideBySide = area.width() > 1.4 * area.height();
  QRectF matrixArea = area;
  if (test)
    matrixArea.setSize(isSideBySide ? QSizeF(area.width() / 2, area.height())
                                    : QSizeF(area.width(), area.height() / 2));
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  ConfusionPainter(painter, matrixArea.adjusted(0, 2, 0, -2), renderState, matrices.front())
      .paint(
          appendAggregationName(formatAccuracy(matrices.front(), Text::tr("Training points: %1 of %2 right")),
                                renderState.run().capabilities().aggregation));
  matrixArea.moveBottomRight(area.bottomRight());
  if (test)
    ConfusionPainter(painter, matrixArea.adjusted(0, 2, 0, -2), renderState, matrices.back())
        .paint(formatAccuracy(matrices.back(), Text::tr("Test set: %1 of %2 right")));
  painter.restore();
}

}  // namespace

constexpr FigureDescriptor confusionFigure{
    .getName = [](const Symbols&) { return Text::tr("Confusion matrix"); },
    .getUnavailableReason = getConfusionUnavailableReason,
    .inputs = {FigureInput::Training, FigureInput::Step, FigureInput::TestSet},
    .paint = paintConfusion,
    // The matrix may be that of the pocket, the average or the vote.
    .hasEquationInHeading = false,
    .isMatrix = true,
    .isSlow =
        [](const RenderState& renderState) {
          return isStepExpensive(renderState.data(), renderState.settings(), renderState.stepNumber());
        },
};

}  // namespace perceptron::ui
