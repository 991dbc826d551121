#include <QPainterPath>
#include <ranges>

#include "core/model/class_scores.h"
#include "core/trace/trace_row_evaluator.h"
#include "core/training/multiclass_decision.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/formula_text.h"
#include "ui/render/primitives/legend.h"
#include "ui/render/primitives/plot_painter.h"

namespace perceptron::ui {
namespace {

constexpr std::size_t maxInputRows = 12;

/// The positions of the parts of the neuron diagram. Sizes are multiples of `em`, the font size.
class NeuronLayout {
 public:
  NeuronLayout(const QRectF& area, const RenderState& renderState) : area_(area) {
    const std::size_t featureCount = renderState.data().dimension();
    for (std::size_t j = 0; j < featureCount; ++j) {
      if (featureCount <= maxInputRows || j + 2 < maxInputRows || j + 1 == featureCount)
        weightIndices.emplace_back(j);
      if (featureCount > maxInputRows && j + 2 == maxInputRows) weightIndices.emplace_back();
    }
    if (renderState.symbols().hasBias())
      weightIndices.insert(renderState.symbols().isBiasFirst() ? weightIndices.begin() : weightIndices.end(),
                           featureCount);
    sumCount = std::clamp<std::size_t>(renderState.data().classCount(), 1, limits::maxStyledClasses);
    const double heightInEms =
        std::max(static_cast<double>(weightIndices.size()) * (hasFewInputs() ? 3.7 : 1.8),
                 static_cast<double>(sumCount) * (sumCount <= 4 ? 3.4 : 2));
    em = std::min({area.width() / 40, area.height() / (std::max(heightInEms, 9.0) + 3.6),
                   22 * renderState.appearance.scale});
    const double spareHeight = std::max(0.0, area.height() - (1.3 * std::max(heightInEms, 9.0) + 4) * em);
    area_.adjust(0, spareHeight / 2, 0, -spareHeight / 2);
  }

  bool hasFewInputs() const { return weightIndices.size() <= 4; }
  QPointF getColumnCentre(double fraction) const {
    return {area_.left() + fraction * area_.width(), centreY()};
  }
  QPointF getInputCentre(std::size_t row) const {
    return {getColumnCentre(0.14).x(), computeRowY(row, weightIndices.size())};
  }
  QPointF getWeightCentre(std::size_t row) const {
    return {getColumnCentre(0.36).x(),
            std::lerp(getInputCentre(row).y(), centreY(), hasFewInputs() ? 0.5 : 0)};
  }
  QPointF getSumCentre(std::size_t k) const {
    return {getColumnCentre(sumCount == 1 ? 0.58 : 0.48).x(), computeRowY(k, sumCount)};
  }
  QPointF getFooterLineCentre(int line) const {
    return {area_.center().x(), area_.bottom() - (2.3 - 1.5 * line) * em};
  }

  /// For each input row, the index of its weight in (w₁, …, wₙ, b); empty for the ellipsis row.
  std::vector<std::optional<std::size_t>> weightIndices;
  std::size_t sumCount = 1;
  double em = 0;

 private:
  double centreY() const { return area_.center().y() - 1.6 * em; }
  double computeRowY(std::size_t row, std::size_t rowCount) const {
    const auto count = static_cast<double>(rowCount);
    const double rowSpacing = std::min((area_.height() - 3.4 * em) / count, 5 * em);
    return centreY() + (static_cast<double>(row) - (count - 1) / 2) * rowSpacing;
  }

  QRectF area_;
};

Formula formatShortNumber(const Decimal& value) { return NumberFormatter(4, 3)(value); }

/// Paints the neuron diagram for one point: inputs, weights, sums, activation function and output.
class NeuronPainter : private PlotPainter {
 public:
  NeuronPainter(QPainter& target, const QRectF& area, const RenderState& renderState, PointIndex point)
      : PlotPainter{target, {}, renderState.appearance},
        renderState_(renderState),
        layout_(area, renderState),
        point_(point),
        evaluatedClassifier_(renderState.idleVisitsSinceStep > 0 ? renderState.classifierAfter()
                                                                 : renderState.classifierBefore()),
        weightsBefore_(std::ranges::to<ClassWeights>(evaluatedClassifier_.allWeights())),
        weightsAfter_(std::ranges::to<ClassWeights>(renderState.classifierAfter().allWeights())),
        scores_(
            computeScores(weightsBefore_, renderState.data().x(point), evaluatedClassifier_.arithmetic())) {}

  void paint() const {
    paintConnections();
    for (std::size_t row = 0; row < layout_.weightIndices.size(); ++row) paintInput(row);
    for (std::size_t k = 0; k < layout_.sumCount; ++k) paintSum(k);
    paintActivation();
    if (renderState_.mainRunPhase() >= highlightEndPhase) paintOutput();
    paintFooter();
  }

 private:
  const Symbols& symbols() const { return renderState_.symbols(); }
  bool isMulticlass() const { return weightsBefore_.size() > 1; }
  bool isBias(std::size_t weightIndex) const { return weightIndex == renderState_.data().dimension(); }
  /// `ems` is the width of the pen, or the size of the font, in multiples of NeuronLayout::em.
  QPen createEmPen(const QColor& colour, double ems) const {
    return {colour, std::max(1.0, ems * layout_.em)};
  }
  QFont createEmFont(double ems) const {
    return createMathFont({}, std::max(ems * layout_.em, std::min(layout_.em, 12 * appearance.scale)));
  }
  void drawFormula(QPointF centre, const Formula& text, const QColor& colour, double ems = 1) const {
    FormulaText(text, createEmFont(ems)).paint(painter, centre, colour);
  }
  void drawBoxedFormula(QPointF centre, const Formula& text, const QColor& colour, double height) const {
    const FormulaText formula(text, createEmFont(0.92));
    QRectF box(0, 0, std::max(formula.size().width() + 0.9 * layout_.em, height), height);
    box.moveCenter(centre);
    painter.setPen(createEmPen(colour, 0.06));
    painter.setBrush(colours().card);
    painter.drawRoundedRect(box, height / 2, height / 2);
    formula.paint(painter, centre, colour);
  }

  Decimal getWeight(const Weights& weights, std::size_t weightIndex) const {
    return isBias(weightIndex) ? symbols().convertBias(weights.b) : weights.w[weightIndex];
  }
  Decimal getInput(std::size_t weightIndex) const {
    if (!isBias(weightIndex)) return Decimal(renderState_.data().x(point_)[weightIndex]);
    if (symbols().biasForm() == BiasForm::Threshold) return Decimal::fromInteger(-1);
    return symbols().biasForm() == BiasForm::Weight ? Decimal(renderState_.settings().x0)
                                                    : Decimal::fromInteger(1);
  }
  QColor getWeightColour(double weight) const {
    return weight == 0 ? colours().muted : colours().getLabelColour(weight > 0 ? 1 : -1);
  }

  /// A connection's thickness grows with the magnitude of its weight when the point was evaluated. In the
  /// first animation phase a dot moves along each connection.
  void paintConnections() const {
    double maxAbsWeight = std::numeric_limits<double>::min();
    const auto forEachConnection = [this](const auto& callback) {
      for (std::size_t k = 0; k < layout_.sumCount; ++k) {
        for (std::size_t row = 0; row < layout_.weightIndices.size(); ++row) {
          if (const auto weightIndex = layout_.weightIndices[row])
            callback(k, row, getWeight(weightsBefore_[k], *weightIndex).toDouble());
        }
      }
    };
    forEachConnection([&](std::size_t, std::size_t, double weight) {
      maxAbsWeight = std::max(maxAbsWeight, std::abs(weight));
    });
    forEachConnection([&](std::size_t k, std::size_t row, double weight) {
      QPainterPath connection(layout_.getInputCentre(row));
      if (!isMulticlass()) connection.lineTo(layout_.getWeightCentre(row));
      connection.lineTo(layout_.getSumCentre(k));
      const double maxThickness = layout_.hasFewInputs() && !isMulticlass() ? 0.42 : 0.22;
      painter.strokePath(connection, createEmPen(getWeightColour(weight),
                                                 0.04 + maxThickness * std::abs(weight) / maxAbsWeight));
      if (renderState_.mainRunPhase() < highlightEndPhase) {
        drawRing(connection.pointAtPercent(renderState_.mainRunPhase() / highlightEndPhase),
                 0.35 * layout_.em, QPen(Qt::NoPen), colours().accent);
      }
    });
  }

  void paintInputLabel(std::size_t row, std::size_t weightIndex) const {
    const std::size_t originalFeatureCount = renderState_.scene().names().features.size();
    const Formula name =
        weightIndex < originalFeatureCount
            ? symbols().formatCoordinate(weightIndex)
            : symbols().formatDerivedFeature(
                  renderState_.scene().preprocessing.derivedFeatures[weightIndex - originalFeatureCount]);
    const double availableWidth =
        layout_.getInputCentre(row).x() - layout_.getColumnCentre(0).x() - 1.7 * layout_.em;
    const double width = FormulaText(name, createEmFont(1)).size().width();
    if (width <= availableWidth)
      return drawFormula(
          {layout_.getColumnCentre(0).x() + availableWidth / 2, layout_.getInputCentre(row).y()}, name,
          colours().muted);
    // A long expression is drawn below its input if the row spacing allows.
    if (layout_.hasFewInputs())
      return drawFormula(layout_.getInputCentre(row) + QPointF(0, 2.1 * layout_.em), name, colours().muted,
                         0.8);
    drawFormula({layout_.getColumnCentre(0.04).x(), layout_.getInputCentre(row).y()},
                symbols().formatCoordinate(weightIndex), colours().muted);
  }

  void paintInput(std::size_t row) const {
    const std::optional<std::size_t> weightIndex = layout_.weightIndices[row];
    if (!weightIndex) return drawFormula(layout_.getInputCentre(row), "⋮", colours().muted);
    const double height = (layout_.hasFewInputs() ? 3 : 1.55) * layout_.em;
    drawBoxedFormula(layout_.getInputCentre(row), formatShortNumber(getInput(*weightIndex)),
                     isBias(*weightIndex) ? colours().foreground : colours().accent, height);
    if (!isBias(*weightIndex)) paintInputLabel(row, *weightIndex);
    if (isMulticlass()) return;

    const Decimal oldWeight = getWeight(weightsBefore_.front(), *weightIndex);
    const Decimal newWeight = getWeight(weightsAfter_.front(), *weightIndex);
    Formula text =
        isBias(*weightIndex) ? symbols().bias() : symbols().formatComponent(symbols().w(), *weightIndex);
    const bool isSmallChange =
        oldWeight != newWeight && formatShortNumber(oldWeight) == formatShortNumber(newWeight);
    NumberFormatter format = isSmallChange ? NumberFormatter(6, 6) : NumberFormatter(4, 3);
    text += " = " + format(oldWeight);
    if (renderState_.mainRunRotationProgress() > 0 && format(oldWeight) != format(newWeight))
      text += " → " + format(newWeight);
    drawBoxedFormula(layout_.getWeightCentre(row), text, getWeightColour(oldWeight.toDouble()),
                     std::min(height, 1.7 * layout_.em));
  }

  void paintSum(std::size_t k) const {
    double radius = (layout_.sumCount <= 4 ? 1.4 : 0.85) * layout_.em;
    if (!isMulticlass()) radius = 2 * layout_.em;
    const QPointF centre = layout_.getSumCentre(k);
    const QPointF bend(activationRect().left() - (isMulticlass() ? 2.5 : 1) * layout_.em, centre.y());
    painter.setPen(createEmPen(colours().foreground, 0.1));
    painter.drawLine(centre, bend);
    drawArrow(bend, {activationRect().left(), std::lerp(centre.y(), activationRect().center().y(), 0.85)},
              createEmPen(colours().foreground, 0.1));
    drawRing(centre, radius, createEmPen(colours().foreground, 0.08), colours().card);
    if (isMulticlass() && weightsBefore_.size() <= limits::maxStyledClasses) {
      drawMarker(centre, static_cast<int>(k), 0.55 * radius);
    } else {
      drawFormula(centre, "Σ", colours().foreground, isMulticlass() ? 1 : 1.8);
    }
    if (renderState_.mainRunPhase() < highlightEndPhase) return;
    const double right = isMulticlass() ? bend.x() : activationRect().left();
    drawFormula({(centre.x() + radius + right) / 2, centre.y() - 0.8 * layout_.em},
                formatShortNumber(scores_[k]), colours().foreground, 0.92);
  }

  QRectF activationRect() const {
    QRectF box(0, 0, 4.2 * layout_.em, 3.8 * layout_.em);
    box.moveCenter(layout_.getColumnCentre(0.78));
    return box;
  }

  /// The schematic activation curve. Both `score` and the result are in [−1, 1].
  double computeActivation(double score) const {
    if (renderState_.capabilities().hasSquaredLoss) return score;
    if (renderState_.capabilities().hasLogisticLoss) return std::tanh(3 * score);
    return score > 0 ? 1 : -1;
  }
  QString getActivationName() const {
    if (renderState_.capabilities().hasSquaredLoss) return Text::tr("linear");
    if (renderState_.capabilities().hasLogisticLoss) return Text::tr("sigmoid");
    return symbols().usesZeroOneLabels() ? Text::tr("threshold") : "sign";
  }

  void paintActivation() const {
    const QRectF box = activationRect();
    painter.setPen(createEmPen(colours().foreground, 0.05));
    painter.setBrush(colours().card);
    painter.drawRoundedRect(box, 0.3 * layout_.em, 0.3 * layout_.em);
    drawArrow({box.right(), box.center().y()}, layout_.getColumnCentre(0.93) - QPointF(1.3 * layout_.em, 0),
              createEmPen(colours().foreground, 0.1));
    if (isMulticlass()) return drawFormula(box.center(), "max", colours().foreground);

    const auto toCurvePixel = [&](double score) {
      return box.center() +
             QPointF(0.38 * box.width() * score, -0.3 * box.height() * computeActivation(score));
    };
    const bool hasZeroMinimum = renderState_.capabilities().hasLogisticLoss || symbols().usesZeroOneLabels();
    const double axisY = hasZeroMinimum ? toCurvePixel(-1).y() : box.center().y();
    painter.setPen(createEmPen(colours().grid, 0.05));
    painter.drawLine(QLineF(toCurvePixel(-1).x(), axisY, toCurvePixel(1).x(), axisY));
    QPolygonF curve;
    for (int k = -20; k <= 20; ++k) curve << toCurvePixel(k / 20.0) << toCurvePixel(k / 20.0 + 1e-9);
    painter.setPen(createEmPen(colours().foreground, 0.12));
    painter.drawPolyline(curve);
    if (renderState_.mainRunPhase() >= highlightEndPhase) {
      drawRing(toCurvePixel(std::clamp(scores_.front().toDouble() / 6, -0.9, 0.9)), 0.27 * layout_.em,
               createEmPen(colours().card, 0.05), colours().accent);
    }
    drawFormula({box.center().x(), box.bottom() + 0.9 * layout_.em}, getActivationName(), colours().muted,
                0.92);
  }

  /// Draws "`symbol` = `label`". A class with a long name is shown by its marker, which the legend explains.
  void drawClassLabel(QPointF centre, const Formula& symbol, int label, const QColor& colour) const {
    const QFontMetricsF metrics(createEmFont(0.92));
    const QString name = symbols().formatLabel(label);
    if (metrics.horizontalAdvance(name) <= 3 * layout_.em || weightsBefore_.size() > limits::maxStyledClasses)
      return drawFormula(centre, symbol + " = " + metrics.elidedText(name, Qt::ElideLeft, 3 * layout_.em),
                         colour, 0.92);
    drawFormula(centre - QPointF(0.6 * layout_.em, 0), symbol + " =", colour, 0.92);
    drawMarker(centre + QPointF(0.9 * layout_.em, 0), label, 0.45 * layout_.em);
  }

  void paintOutput() const {
    const RunCapabilities capabilities = renderState_.capabilities();
    const int y = renderState_.data().y(point_);
    const int output = isMulticlass() ? computeDecision(scores_, y, renderState_.settings()).predictedClass
                                      : computeOutput(scores_.front(), renderState_.settings());
    const QPointF centre = layout_.getColumnCentre(0.93);
    const bool isUndecided = !isMulticlass() && output == 0;
    if (isUndecided) {
      drawRing(centre, layout_.em, createEmPen(colours().muted, 0.08));
    } else {
      drawMarker(centre, output, layout_.em);
    }
    const auto getLabelColour = [this](int label) {
      return isMulticlass() ? colours().foreground : colours().getLabelColour(label);
    };
    const QPointF above = centre - QPointF(0, 2.1 * layout_.em);
    const QColor outputColour = isUndecided ? colours().muted : getLabelColour(output);
    if (capabilities.hasSquaredLoss) {
      drawFormula(above, formatShortNumber(scores_.front()), outputColour, 0.92);
    } else if (capabilities.hasLogisticLoss) {
      drawFormula(above, formatApproximate(1 / (1 + std::exp(-scores_.front().toDouble())), 2), outputColour,
                  0.92);
    } else {
      drawClassLabel(above, symbols().output(), output, outputColour);
    }
    drawClassLabel(centre + QPointF(0, 2.1 * layout_.em), symbols().y(), y, getLabelColour(y));
    if (!renderState_.step) return;
    const Step& step = *renderState_.step;
    const bool isMisclassified =
        (renderState_.idleVisitsSinceStep > 0 ? step.after : step.before)->misclassifies(point_);
    drawFormula(centre + QPointF(0, 3.5 * layout_.em),
                isMisclassified ? Text::tr("wrong") : Text::tr("right"),
                isMisclassified ? colours().error : colours().success, 0.92);
  }

  /// Paints the expanded weighted sum and the number of correctly classified points.
  void paintFooter() const {
    if (!isMulticlass() && layout_.hasFewInputs()) {
      NumberFormatter format(4, 3);
      Formula sum;
      for (const std::optional<std::size_t>& weightIndex : layout_.weightIndices) {
        const Decimal weight = getWeight(weightsBefore_.front(), weightIndex.value());
        sum += (sum.isEmpty() ? format(weight) : format.formatAddend(weight)) + "·" +
               format.formatFactor(getInput(weightIndex.value()));
      }
      const Formula value = format(scores_.front());
      drawFormula(layout_.getFooterLineCentre(0), sum + format.equalsSign() + value, colours().foreground);
    }
    if (!renderState_.step) return;
    const std::size_t pointCount = renderState_.data().size();
    const std::size_t mistakeCount = renderState_.shownMistakes().size();
    const QString summary =
        Text::tr("Point %1 is shown. Points now right: %2 of %3.")
            .arg(formatCount(point_ + 1), formatCount(pointCount - mistakeCount), formatCount(pointCount));
    painter.setFont(createTextFont({}, createEmFont(0.66).pixelSize()));
    painter.setPen(mistakeCount == 0 ? colours().success : colours().muted);
    painter.drawText(QRectF(layout_.getFooterLineCentre(1), QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                     summary);
  }

  const RenderState& renderState_;
  NeuronLayout layout_;
  PointIndex point_;
  /// The classifier with which the point was evaluated.
  const Classifier& evaluatedClassifier_;
  ClassWeights weightsBefore_;
  ClassWeights weightsAfter_;
  std::vector<Decimal> scores_;
};

/// Paints the forward pass of one point through the weights, the sum and the activation function.
/// `extras.selectedPoint` is shown if the step has no current point.
void paintNeuron(QPainter& painter, const QRectF& area, const RenderState& renderState,
                 RenderCache& /*cache*/, const CanvasExtras& extras) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  const QRectF diagramArea =
      renderState.data().classCount() > 0
          ? paintLegendAbove(painter,
                             createClassLegendEntries(renderState.scene().names(), renderState.symbols()),
                             area, renderState.appearance)
          : area;
  NeuronPainter(painter, diagramArea, renderState, renderState.getFocusPoint(extras.selectedPoint)).paint();
  painter.restore();
}

/// Returns the index in (w₁, …, wₙ, b) of the weight whose label is at `pixel`, if any.
std::optional<std::size_t> findNeuronWeightAt(const QRectF& area, const RenderState& renderState,
                                              QPointF pixel) {
  const NeuronLayout layout(area, renderState);
  for (std::size_t row = 0; row < layout.weightIndices.size() && layout.sumCount == 1; ++row) {
    const QPointF offset = pixel - layout.getWeightCentre(row);
    if (std::abs(offset.x()) < 4 * layout.em && std::abs(offset.y()) < 0.9 * layout.em)
      return layout.weightIndices[row];
  }
  return std::nullopt;
}

QString getNeuronHint(const Scene& scene) {
  if (scene.settings.multiclass) return {};
  return Text::tr("Drag a weight up or down to set the start. Click elsewhere for the next point.");
}

}  // namespace

constexpr FigureDescriptor neuronFigure{
    .getName = [](const Symbols&) { return Text::tr("The neuron"); },
    .requirements = {AlgorithmRequirement::ExplicitWeights},
    .paint = paintNeuron,
    .getHint = getNeuronHint,
    .selectsPointOnClick = true,
    .findWeightAt = findNeuronWeightAt,
};

}  // namespace perceptron::ui
