#include "ui/render/export/figure_renderer.h"

#include <format>

#include "ui/application/document/slide.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/slides/slide_text.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/rich_text.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {

FigureRenderer::FigureRenderer(Figure figure, QSize size) : figure_(figure), size_(size) {
  const auto [shorterSide, longerSide] = std::minmax({size.width(), size.height()});
  if (shorterSide < minImageSide || longerSide > maxImageSide) {
    throw UsageError(Message::tr("each side of an image must be from 16 to 16,384 pixels, but the size is %1")
                         .arg(std::format("{}x{}", size.width(), size.height())));
  }
}

FigureRenderer FigureRenderer::scaledTo(QSize size) const {
  FigureRenderer scaled = *this;
  scaled.size_ = size;
  scaled.charts_.clear();
  if (pixelsPerPoint) scaled.pixelsPerPoint = *pixelsPerPoint * size.width() / size_.width();
  return scaled;
}

void FigureRenderer::paintHeading(QPainter& painter, const QRectF& row,
                                  const RenderState& renderState) const {
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  const QString counter = formatStepCounter(renderState);
  painter.setFont(createTextFont(renderState.appearance, 17, QFont::DemiBold));
  painter.setPen(colours.foreground);
  painter.drawText(row, Qt::AlignVCenter, counter);
  const double counterWidth =
      QFontMetricsF(painter.font()).horizontalAdvance(replaceDigitsWithZeros(counter));
  const Weights* weights = renderState.step->after->classifier.weights();
  const bool hasEquation =
      weights != nullptr && weights->hasHyperplane() && getDescriptor(figure_).hasEquationInHeading;
  const bool hasSpaceForStatus = !hasEquation || row.width() > 500;
  const QString sideText = headingNote.isEmpty() && renderState.isAtEnd() && hasSpaceForStatus
                               ? getRunStatus(renderState).text
                               : headingNote;
  painter.setFont(createTextFont(renderState.appearance, 13));
  painter.setPen(colours.muted);
  painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, sideText);
  if (!hasEquation) return;

  const QRectF equationRect =
      row.adjusted(counterWidth + 24, 0, -QFontMetricsF(painter.font()).horizontalAdvance(sideText) - 12, 0);
  const QString equation = renderState.symbols().formatHyperplane(*weights).toPlainText();
  const double equationWidth =
      QFontMetricsF(createMathFont(renderState.appearance, 18)).horizontalAdvance(equation);
  painter.setFont(createMathFont(
      renderState.appearance, std::clamp(std::floor(18 * equationRect.width() / equationWidth), 11.0, 18.0)));
  painter.setPen(colours.foreground);
  painter.drawText(equationRect, Qt::AlignVCenter,
                   QFontMetricsF(painter.font()).elidedText(equation, Qt::ElideRight, equationRect.width()));
}

FigureRenderer::Layout FigureRenderer::computeLayout(const RenderState& renderState) const {
  const FigureDescriptor& descriptor = getDescriptor(figure_);
  const bool hasDrawingAndChart = descriptor.paint != nullptr && descriptor.buildChart != nullptr;
  Layout layout;
  // The layout is computed for a small screen and then scaled, so that the text suits a slide at any size.
  layout.zoom = std::min(size_.width() / (hasDrawingAndChart ? 960.0 : 640.0), size_.height() / 540.0);
  constexpr double pointsPerUnit = 8.0 / 12;  // The smallest font is 12 units high.
  if (pixelsPerPoint) layout.zoom = *pixelsPerPoint * pointsPerUnit;
  QRectF area = QRectF({}, QSizeF(size_) / layout.zoom) -
                (pixelsPerPoint ? QMarginsF(2, 4, 4, 2) : QMarginsF(14, 8, 16, 10));
  if (descriptor.inputs.contains(FigureInput::Step) && hasHeading) {
    layout.heading = {area.topLeft(), QSizeF(area.width(), 32)};
    area.setTop(area.top() + 36);
  }
  if (!descriptor.isChart() && hasCaption && hasCaptions(renderState.scene())) {
    layout.caption = {area.topLeft(), QSizeF(area.width(), 42)};
    area.setTop(layout.caption.bottom());
  }
  layout.drawing = layout.chart = area;
  if (hasDrawingAndChart) {
    layout.chart.setLeft(area.left() + 0.63 * area.width());
    layout.drawing.setRight(layout.chart.left() - 18);
  }
  return layout;
}

RecordedChart* FigureRenderer::getOrCreateChart(const RenderState& renderState) {
  if (getDescriptor(figure_).buildChart == nullptr) return nullptr;
  const std::pair chartKey{renderState.cursor, renderState.phase > rotationEndPhase};
  if (!charts_.contains(chartKey)) {
    Chart chart = buildChart(renderState, figure_, chartCache_);
    charts_.try_emplace(chartKey, std::move(chart), computeLayout(renderState).chart, renderState.appearance);
  }
  return &charts_.at(chartKey);
}

void FigureRenderer::queueChart(const RenderState& renderState) { getOrCreateChart(renderState); }

bool FigureRenderer::recordNextChart() {
  const auto next =
      std::ranges::find_if(charts_, [](const auto& entry) { return !entry.second.isRecorded(); });
  if (next != charts_.end()) next->second.record();
  return next != charts_.end();
}

void FigureRenderer::paint(QPainter& painter, const RenderState& renderState) {
  const Layout layout = computeLayout(renderState);
  painter.fillRect(QRect({}, size_), getThemeColours(renderState.appearance.theme).card);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  painter.scale(layout.zoom, layout.zoom);
  if (!layout.heading.isNull()) paintHeading(painter, layout.heading, renderState);
  if (const Slide* slide =
          layout.caption.isNull() ? nullptr : findCaption(renderState.scene(), renderState.cursor)) {
    const RichText caption{convertSlideTextToHtml(slide->text, slide->isPlainText, renderState), 14,
                           renderState.appearance.theme};
    caption.shrinkToFit(layout.caption.size(), 7).paint(painter, layout.caption);
  }
  if (RecordedChart* chart = getOrCreateChart(renderState)) {
    if (!chart->isRecorded()) chart->record();
    chart->paint(painter);
  }
  if (getDescriptor(figure_).isChart()) return;
  RenderState scaledState = renderState;
  if (getDescriptor(figure_).isMatrix && !pixelsPerPoint && renderState.data().classCount() <= 5)
    scaledState.appearance.scale = 1.6;  // The matrix fills the slide.
  paintNonChartFigure(painter, layout.drawing, scaledState, figure_, drawingCache_, extras);
}

QImage FigureRenderer::renderImage(const RenderState& renderState) {
  // Without an alpha channel, text gets subpixel antialiasing, which has coloured fringes.
  QImage image(size_, QImage::Format_ARGB32_Premultiplied);
  if (image.isNull()) throw std::bad_alloc();
  QPainter painter(&image);
  paint(painter, renderState);
  painter.end();
  image.reinterpretAsFormat(QImage::Format_RGB32);
  return image;
}

RenderState completeRenderState(RenderState renderState, Figure figure, const Progress& progress) {
  SceneAnalysis analysis = *renderState.analysis;
  renderState.viewState = adaptViewState(renderState.scene(), renderState.viewState);
  analysis.computeRequested(getRequiredAnalyses(renderState.viewState, figure), progress);
  renderState.analysis = std::make_shared<const SceneAnalysis>(std::move(analysis));
  renderState.step = nullptr;
  renderState.appearance.scale = 1;
  renderState.moveToStep(std::min(renderState.cursor, renderState.analysis->maxRunLength()));
  return renderState;
}

void requireDrawable(const RenderState& renderState, Figure figure) {
  const QString reason = getFigureUnavailableReason(renderState, figure);
  if (!reason.isEmpty())
    throw UsageError(Message::tr("this figure cannot be drawn. %1").arg(reason.toStdString()));
}

}  // namespace perceptron::ui
