#include "ui/render/export/slide_renderer.h"

#include "ui/application/explanations/explain.h"
#include "ui/application/slides/slide_text.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

constexpr double sideMargin = 40;
constexpr double contentWidth = slideSize.width() - 2 * sideMargin;
constexpr double footerTop = 686;
constexpr double figureGap = 24;
constexpr double minTextSize = 12;

}  // namespace

SlideRenderer::SlideRenderer(Slide slide, RenderState renderState, SlideFooter footer)
    : slide_(std::move(slide)), renderState_(std::move(renderState)), footer_(std::move(footer)) {
  renderState_.appearance.scale = slideFigureScale;
  renderState_.appearance.isOnSlide = true;
  const Theme theme = renderState_.appearance.theme;
  title_ =
      RichText{convertSlideTextToHtml(slide_.title, slide_.isPlainText, renderState_), 38, theme, QFont::Bold}
          .shrinkToFit({contentWidth, 60}, defaultTextSize);
  titleRect_ = {sideMargin, 18, contentWidth, title_.heightForWidth(contentWidth)};
  text_ = {convertSlideTextToHtml(slide_.text, slide_.isPlainText, renderState_), defaultTextSize, theme};
  text_.highlightsPoint = !slide_.figures.empty() && renderState_.showsPointHighlight() &&
                          renderState_.highlightedPoints().size() == 1;

  const QRectF area(QPointF(sideMargin, std::min(titleRect_.bottom(), 140.0) + 10),
                    QPointF(sideMargin + contentWidth, footerTop - 4));
  if (slide_.figures.empty()) {
    layOutTextOnly(area);
  } else if (slide_.figures.size() == 2 && getDescriptor(slide_.figures.back()).createText != nullptr) {
    layOutTextBesideFigure(area);
  } else {
    layOutTextBelowFigures(area);
  }
  RenderCache cache;
  for (std::size_t k = 0; k < figureRects_.size(); ++k) {
    if (getDescriptor(slide_.figures[k]).isChart() &&
        getFigureUnavailableReason(renderState_, slide_.figures[k]).isEmpty())
      charts_.try_emplace(k, buildChart(renderState_, slide_.figures[k], cache), figureRects_[k],
                          renderState_.appearance);
  }
}

void SlideRenderer::layOutTextOnly(const QRectF& area) {
  const QRectF column = area.adjusted(60, 0, -60, 0);
  text_.fontSize = 36;
  text_ = text_.shrinkToFit(column.size(), minTextSize);
  textRect_ =
      column.translated(0, std::max(0.0, 0.4 * (column.height() - text_.heightForWidth(column.width()))));
}

void SlideRenderer::layOutTextBesideFigure(const QRectF& area) {
  constexpr double columnWidth = 530;
  constexpr double maxTextHeight = 240;
  const QRectF column = area.adjusted(area.width() - columnWidth, 0, 0, 0);
  text_ = text_.shrinkToFit({columnWidth, maxTextHeight}, minTextSize);
  textRect_ = column;
  const double textHeight = std::min(text_.heightForWidth(columnWidth), maxTextHeight);
  figureRects_ = {area.adjusted(0, 0, -columnWidth - figureGap, 0),
                  column.adjusted(0, textHeight > 0 ? textHeight + 16 : 0, 0, 0)};
}

void SlideRenderer::layOutTextBelowFigures(const QRectF& area) {
  constexpr double minFigureAreaFraction = 0.6;
  const double minFigureHeight =
      minFigureAreaFraction * slideSize.width() * slideSize.height() / (contentWidth - figureGap);
  const double maxTextHeight = area.height() - minFigureHeight - 8;
  text_.isCentred = !text_.html.contains(u'•');
  text_ = text_.shrinkToFit({contentWidth, maxTextHeight}, minTextSize);
  const double textHeight = std::min(text_.heightForWidth(contentWidth), maxTextHeight);
  textRect_ = area.adjusted(0, area.height() - textHeight - 4, 0, 0);
  const QRectF row = area.adjusted(0, 0, 0, -textHeight - 8);
  figureRects_ = {row};
  if (slide_.figures.size() < 2) return;
  const double firstWidth =
      (getDescriptor(slide_.figures.back()).isWide ? 0.42 : 0.5) * (row.width() - figureGap);
  figureRects_ = {row.adjusted(0, 0, firstWidth - row.width(), 0),
                  row.adjusted(firstWidth + figureGap, 0, 0, 0)};
}

void SlideRenderer::recordCharts() {
  for (auto& [index, chart] : charts_) {
    if (!chart.isRecorded()) chart.record();
  }
}

void SlideRenderer::paintFigure(QPainter& painter, std::size_t index, RenderCache& cache) const {
  if (charts_.contains(index)) return charts_.at(index).paint(painter);
  paintNonChartFigure(painter, figureRects_[index], renderState_, slide_.figures[index], cache);
}

void SlideRenderer::paintFooter(QPainter& painter) const {
  const Colours& colours = getThemeColours(renderState_.appearance.theme);
  const QRectF row(sideMargin, footerTop, contentWidth, 26);
  painter.setFont(createTextFont(renderState_.appearance, 12));
  painter.setPen(colours.muted);
  painter.drawText(row, Qt::AlignVCenter,
                   QFontMetricsF(painter.font()).elidedText(footer_.title.simplified(), Qt::ElideRight, 400));
  if (slide_.hasMultipleSteps()) {
    RenderState stateWithoutTotal = renderState_;
    stateWithoutTotal.hidesFutureSteps = true;
    const QString outcome = slide_.isOpenEnded() && renderState_.isAtEnd()
                                ? "  ·  " + getRunStatus(renderState_).text
                                : QString();
    painter.drawText(row, Qt::AlignCenter, formatStepCounter(stateWithoutTotal) + outcome);
  }
  if (footer_.slideCount == 1) return;
  painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                   QString("%1 / %2").arg(footer_.slideNumber).arg(footer_.slideCount));
  const double completedFraction =
      static_cast<double>(footer_.slideNumber) / static_cast<double>(footer_.slideCount);
  painter.fillRect(QRectF(0, slideSize.height() - 6, completedFraction * slideSize.width(), 6),
                   colours.accent);
}

void SlideRenderer::paint(QPainter& painter, RenderCache& cache,
                          const std::set<std::size_t>& skippedFigures) const {
  painter.fillRect(QRect({}, slideSize), getThemeColours(renderState_.appearance.theme).card);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  title_.paint(painter, titleRect_);
  painter.setOpacity(isTextFaded_ ? 0.55 : 1);
  text_.paint(painter, textRect_);
  painter.setOpacity(1);
  paintFooter(painter);
  for (std::size_t k = 0; k < figureRects_.size(); ++k) {
    if (!skippedFigures.contains(k)) paintFigure(painter, k, cache);
  }
}

QImage SlideRenderer::renderImage(QSize size) const {
  QImage image(size, QImage::Format_ARGB32_Premultiplied);
  image.fill(getThemeColours(renderState_.appearance.theme).card);
  QPainter painter(&image);
  const double zoom = static_cast<double>(size.width()) / slideSize.width();
  painter.scale(zoom, zoom);
  RenderCache cache;
  paint(painter, cache);
  painter.end();
  return image;
}

}  // namespace perceptron::ui
