#include "core/training/result.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/canvas/canvas_painter.h"
#include "ui/render/primitives/stroke.h"

namespace perceptron::ui {
namespace {

/// Returns the boundary interpolated between `from` (`t` = 0) and `to` (`t` = 1), as polylines in pixels.
QList<QPolygonF> interpolateBoundary(const CanvasPainter& canvas, const Classifier& from,
                                     const Classifier& to, double t) {
  // A pinned run may have a kernel where the current one has none, or the other way round.
  const bool hasDerivedFeatures = !canvas.renderState.scene().preprocessing.derivedFeatures.empty();
  if (hasDerivedFeatures && to.expansion() != nullptr) return {};
  if (hasDerivedFeatures || to.expansion() != nullptr) return interpolateCurves(canvas, from, to, t);
  if (to.classWeights() != nullptr) return interpolateClassBorders(canvas, from, to, t);
  const auto visibleSegment = canvas.viewport.clipToPixels(
      interpolateLines(toBoundaryLine(from), toBoundaryLine(to), t, canvas.viewport.box));
  if (!visibleSegment) return {};
  return {QPolygonF{visibleSegment->p1(), visibleSegment->p2()}};
}

void strokeStaticBoundary(const CanvasPainter& canvas, const Classifier& classifier, const QPen& pen) {
  strokeBoundary(canvas, classifier, classifier, 1, pen);
}

/// Registers the boundary of `classifier` as an obstacle of cost `weight` for labels.
void addBoundaryObstacle(const CanvasPainter& canvas, const Classifier& classifier, int weight) {
  for (const QPolygonF& curve : interpolateBoundary(canvas, classifier, classifier, 1)) {
    for (qsizetype k = 1; k < curve.size(); ++k)
      canvas.labelPlacer.addObstacle(QLineF(curve[k - 1], curve[k]), weight);
  }
}

/// Paints the boundaries of earlier steps, subsampled with a power-of-two stride.
void paintTrail(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  const std::size_t maxLines =
      renderState.scene().hasLineBoundary() && renderState.capabilities().isSingleSample ? 150 : 12;
  const std::size_t end = renderState.stepNumber();
  const std::size_t stride = std::bit_ceil((end + maxLines) / maxLines);
  const std::size_t lineCount = (end + stride - 1) / stride;
  const RenderCache::Key key{{renderState.analysis->run},
                             {static_cast<double>(stride), static_cast<double>(lineCount)}};
  const auto& trail = canvas.cache.get("trail", key, [&] {
    std::vector<Classifier> earlier;
    for (std::size_t step = 0; step < end; step += stride)
      earlier.push_back(renderState.run().classifierAt(step));
    return earlier;
  });
  for (const Classifier& classifier : trail)
    strokeStaticBoundary(canvas, classifier, canvas.createPen(applyOpacity(canvas.colours().muted, 0.35), 1));
}

void paintPocket(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  const std::size_t pocketStep = renderState.run().pocketStepAt(renderState.shownStep());
  const Classifier pocket = renderState.run().classifierAt(pocketStep);
  if (pocketStep == renderState.stepNumber() &&
      pocketStep > 0) {  // The current step replaced the pocket weights.
    const double highlightProgress = (renderState.mainRunPhase() - rotationEndPhase) / (1 - rotationEndPhase);
    strokeStaticBoundary(
        canvas, pocket,
        canvas.createPen(applyOpacity(canvas.colours().pocket, 0.3), 8 + 12 * highlightProgress));
  }
  strokeStaticBoundary(canvas, pocket, canvas.createPen(canvas.colours().pocket, 6));
  addBoundaryObstacle(canvas, pocket, 4);
}

void paintPinnedRun(const CanvasPainter& canvas, std::size_t index) {
  const RenderState& renderState = canvas.renderState;
  const Run& run = *renderState.analysis->pinnedRuns[index]->run;
  const std::size_t step = std::min(renderState.cursor, run.updates());
  const std::size_t previousStep = step == renderState.cursor && step > 0 ? step - 1 : step;
  const RenderCache::Key key{{renderState.analysis->pinnedRuns[index]->run},
                             {static_cast<double>(previousStep), static_cast<double>(step)}};
  const auto& [from, to] = canvas.cache.get(index == 0 ? "run B" : "run C", key, [&] {
    const auto getClassifier = [&](std::size_t k) {
      return run.capabilities().aggregation == WeightAggregation::Mean ? computeResult(run, k)
                                                                       : run.classifierAt(k);
    };
    return std::pair(getClassifier(previousStep), getClassifier(step));
  });
  strokeBoundary(canvas, from, to, renderState.rotationProgress(),
                 canvas.createPen(canvas.colours().pinnedRuns[index], index == 0 ? 6 : 4,
                                  index == 0 ? Qt::SolidLine : Qt::DashDotLine));
  addBoundaryObstacle(canvas, to, 4);
}

/// Returns the arrow for w in pixels. `linePosition` locates its base on the visible part of `line`, from −1
/// at one end to 1 at the other.
std::optional<QLineF> computeNormalArrow(const CanvasPainter& canvas, const Line& line, double linePosition) {
  std::optional<QLineF> segment = canvas.viewport.clipToPixels(line);
  if (!segment) return std::nullopt;
  const Vec2 n = line.normal();
  const Vec2 scale = canvas.viewport.scale();
  const QPointF direction =
      QPointF(n[0] * scale[0], -n[1] * scale[1]) / std::hypot(n[0] * scale[0], n[1] * scale[1]);
  if (segment->dx() * direction.y() - segment->dy() * direction.x() < 0)
    segment = QLineF(segment->p2(), segment->p1());
  const QPointF base = segment->pointAt(0.5 + linePosition / 2);
  return QLineF(base, base + direction * std::min(canvas.px(72), canvas.viewport.rect.height() / 5));
}

/// Returns the position along `line` at which the arrow and its label are farthest from the points.
double findArrowPosition(const CanvasPainter& canvas, const Line& line) {
  std::pair<double, double> best{-1, 0};
  for (const double linePosition : {0.0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.75, -0.75}) {
    const auto arrow = computeNormalArrow(canvas, line, linePosition);
    if (!arrow || !canvas.viewport.rect.contains(arrow->pointAt(1.3))) continue;
    double clearance = canvas.px(44);
    for (const double t : {0.0, 0.4, 0.8, 1.2})
      clearance = canvas.computeClearance(arrow->pointAt(t), clearance);
    if (clearance > best.first) best = {clearance, linePosition};
  }
  return best.second;
}

void paintNormalArrow(const CanvasPainter& canvas, const Line& line, const QColor& colour) {
  const RenderState& renderState = canvas.renderState;
  const double linePosition =
      renderState.scene().projection().showsAnyBoundary()
          ? std::lerp(findArrowPosition(canvas, toBoundaryLine(renderState.classifierBefore())),
                      findArrowPosition(canvas, toBoundaryLine(renderState.classifierAfter())),
                      renderState.mainRunRotationProgress())
          : -0.94;
  const auto arrow = computeNormalArrow(canvas, line, linePosition);
  if (!arrow || !canvas.viewport.rect.contains(arrow->p2())) return;
  canvas.drawArrow(arrow->p1(), arrow->p2(), canvas.createPen(colour, 2.2));
  const QPointF unit = (arrow->p2() - arrow->p1()) / arrow->length();
  QFont font = createMathFont(canvas.appearance, 20);
  font.setItalic(true);
  canvas.drawLabel(arrow->p2() + unit * canvas.px(12), canvas.renderState.symbols().w().toPlainText(), font,
                   colour);
  const Line finalLine =
      renderState.scene().hasLineBoundary() ? toBoundaryLine(renderState.classifierAfter()) : line;
  if (auto shaft = computeNormalArrow(
          canvas, finalLine,
          renderState.scene().hasLineBoundary() ? findArrowPosition(canvas, finalLine) : linePosition)) {
    shaft->setLength(shaft->length() + canvas.px(12));
    canvas.labelPlacer.addObstacle(*shaft);
    canvas.labelPlacer.addDiscObstacle(shaft->p2(), canvas.px(10));
  }
  if (!canvas.viewport.equalAxes) return;  // With unequal axis scales it is not a right angle on screen.
  const QPointF up = unit * canvas.px(11);
  const QPointF along(up.y(), -up.x());
  canvas.painter.setPen(canvas.createPen(colour, 1.2));
  strokePolyline(canvas.painter, QPolygonF{arrow->p1() + up, arrow->p1() + up + along, arrow->p1() + along});
}

}  // namespace

void strokeBoundary(const CanvasPainter& canvas, const Classifier& from, const Classifier& to, double t,
                    const QPen& pen) {
  canvas.painter.setPen(pen);
  for (const QPolygonF& curve : interpolateBoundary(canvas, from, to, t))
    strokePolyline(canvas.painter, curve);
}

Line CanvasPainter::computeAnimatedLine() const {
  const Classifier& after = renderState.classifierAfter();
  if (renderState.scene().projection().showsAnyBoundary())
    return interpolateLines(toBoundaryLine(renderState.classifierBefore()), toBoundaryLine(after),
                            renderState.mainRunRotationProgress(), viewport.box);
  const Classifier& shown =
      renderState.mainRunRotationProgress() > 0 ? after : renderState.classifierBefore();
  if (shown.weights() != nullptr && !shown.weights()->hasHyperplane()) return {{0, 0}, shown.bias()};
  return {{0, 1}, 0};
}

void paintShading(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  const Colours& colours = canvas.colours();
  const auto& logistic = renderState.analysis->logisticFit;
  if (renderState.scene().hasLineBoundary() && renderState.showsLayer(Layer::Logistic) && logistic &&
      *logistic) {
    // Bands of equal width in probability, each painted over the previous one.
    constexpr int bandCount = 15;
    const LogisticFit& fit = **logistic;
    for (int band = 0; band < bandCount; ++band) {
      const double probability = static_cast<double>(band) / bandCount;
      const double signedConfidence = 2 * (band + 0.5) / bandCount - 1;
      const Line edge = band == 0
                            ? Line{{}, 1}
                            : Line{{fit.w[0], fit.w[1]}, fit.b - std::log(probability / (1 - probability))};
      canvas.fillPositiveRegion(
          {edge}, mixColours(colours.card, colours.getLabelColour(signedConfidence > 0 ? 1 : -1),
                             0.26 * std::abs(signedConfidence)));
    }
    return;
  }
  if (!renderState.showsLayer(Layer::Shading)) return;
  if (renderState.scene().hasCurvedBoundary())
    return shadeCurvedRegions(canvas, renderState.classifierBefore(), renderState.classifierAfter(),
                              renderState.mainRunRotationProgress());
  if (renderState.capabilities().isMulticlass) {
    if (renderState.scene().projection().showsAnyBoundary()) shadeClassRegions(canvas);
    return;
  }
  const Line line = canvas.computeAnimatedLine();
  if (!line.isValid() && line.b == 0) return;
  const auto hasZeroWeights = [](const Classifier& classifier) {
    return classifier.bias() == 0 && norm(classifier.coefficients()) == 0;
  };
  const double intensity =
      std::lerp(hasZeroWeights(renderState.classifierBefore()) ? 0 : 1,
                hasZeroWeights(renderState.classifierAfter()) ? 0 : 1, renderState.mainRunRotationProgress());
  canvas.fillPositiveRegion({line}, mixColours(colours.card, colours.positiveShade, intensity));
  canvas.fillPositiveRegion({line.flipped()}, mixColours(colours.card, colours.negativeShade, intensity));
}

void paintOtherBoundaries(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  if (!renderState.scene().projection().showsAnyBoundary()) return;
  if (renderState.viewState.tab == Tab::Experiment && renderState.analysis->experiment) {
    const auto& results = renderState.analysis->experiment->classifiers;
    const QPen pen =
        canvas.createPen(applyOpacity(canvas.colours().accent, results.size() > 50 ? 0.2 : 0.4), 1);
    for (const Classifier& result : results) strokeStaticBoundary(canvas, result, pen);
  }
  if (renderState.showsLayer(Layer::BoundaryTrail)) paintTrail(canvas);
  if (renderState.showsLayer(Layer::PreviousBoundary) && renderState.idleVisitsSinceStep == 0 &&
      renderState.stepNumber() > 0 && renderState.mainRunRotationProgress() > 0) {
    strokeStaticBoundary(canvas, renderState.classifierBefore(),
                         canvas.createPen(canvas.colours().muted, 1.8, Qt::DashLine));
    addBoundaryObstacle(canvas, renderState.classifierBefore(), 2);
  }
  if (renderState.step && renderState.capabilities().hasPocket) paintPocket(canvas);
  if (renderState.step) paintAggregatedModel(canvas);
  for (std::size_t k = 0; k < renderState.analysis->pinnedRuns.size(); ++k) paintPinnedRun(canvas, k);
}

void paintBoundary(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  const Classifier& before = renderState.classifierBefore();
  const Classifier& after = renderState.classifierAfter();
  const double t = renderState.mainRunRotationProgress();
  if (renderState.scene().projection().showsAnyBoundary()) addBoundaryObstacle(canvas, after, 4);
  if (renderState.scene().projection().showsAnyBoundary() && !renderState.scene().hasLineBoundary()) {
    strokeBoundary(canvas, before, after, t, canvas.createPen(canvas.colours().foreground, 3));
    if (!renderState.scene().hasCurvedBoundary()) paintClassAnnotations(canvas);
    return;
  }
  const auto getOpacity = [](const Classifier& classifier) {
    return classifier.weights() == nullptr || classifier.weights()->hasHyperplane() ? 1.0 : 0.0;
  };
  const QColor colour = applyOpacity(canvas.colours().foreground,
                                     std::sqrt(std::lerp(getOpacity(before), getOpacity(after), t)));
  const Line line = canvas.computeAnimatedLine();
  canvas.drawLine(line, canvas.createPen(colour, 3));
  if (renderState.showsLayer(Layer::WeightArrow) && renderState.capabilities().isBinaryLinear &&
      !renderState.showsLayer(Layer::UpdateVectors))
    paintNormalArrow(canvas, line, colour);
}

void paintMissingLineHint(const CanvasPainter& canvas) {
  const RenderState& renderState = canvas.renderState;
  const QRectF& rect = canvas.viewport.rect;
  if (renderState.data().empty() || !renderState.capabilities().isBinaryLinear ||
      renderState.scene().hasCurvedBoundary() ||
      (renderState.mainRunRotationProgress() > 0 && renderState.mainRunRotationProgress() < 1))
    return;
  const Line line = canvas.computeAnimatedLine();
  if (!line.isValid()) {
    if (renderState.appearance.isOnSlide && !renderState.showsLayer(Layer::Shading))
      return;  // The slide shows only the points.
    const QString text = line.b == 0
                             ? Text::tr("%1 = 0: no line yet").arg(renderState.symbols().w().toPlainText())
                             : Text::tr("%1 = 0: no line; all is predicted %2")
                                   .arg(renderState.symbols().w().toPlainText(),
                                        renderState.symbols().formatLabel(line.b > 0 ? 1 : -1));
    return canvas.labelPlacer.addObstacle(
        canvas.drawBoxedLabel({rect.center().x(), rect.top()}, text, canvas.colours().muted));
  }
  if (clipToBox(line, canvas.viewport.box)) return;
  const Vec2 n = line.normal();
  const Vec2 scale = canvas.viewport.scale();
  const double side = line.signedDistance(canvas.viewport.box.centre()) > 0 ? -1 : 1;
  const QPointF outward =
      side * QPointF(n[0] / scale[0], -n[1] / scale[1]) / std::hypot(n[0] / scale[0], n[1] / scale[1]);
  const double edgeDistance =
      std::min(rect.width() / 2 / std::abs(outward.x()), rect.height() / 2 / std::abs(outward.y())) -
      canvas.px(6);
  const QPointF tip = rect.center() + outward * edgeDistance;
  canvas.drawArrow(tip - outward * canvas.px(34), tip, canvas.createPen(canvas.colours().foreground, 3));
  canvas.labelPlacer.addObstacle(
      canvas.drawBoxedLabel(tip - QPointF(outward.x() * canvas.px(125), outward.y() * canvas.px(56)),
                            Text::tr("the line is out of view"), canvas.colours().foreground));
}

}  // namespace perceptron::ui
