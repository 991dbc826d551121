#include "ui/application/document/slide.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/slides/slide_text.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/export/export.h"
#include "ui/render/export/pdf_document.h"
#include "ui/render/figures/canvas/canvas.h"
#include "ui/render/figures/explanation_figure.h"
#include "ui/render/primitives/rich_text.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {

QByteArray renderHandout(RenderState renderState, const std::vector<std::size_t>& steps,
                         const QString& headingNote, const Progress& progress) {
  constexpr double stepHeight = 312;
  const Settings& settings = renderState.settings();
  const QString title = renderState.scene().title.isEmpty() ? Text::tr("The perceptron, step by step")
                                                            : renderState.scene().title;
  if (renderState.appearance.theme == Theme::Dark)
    renderState.appearance.theme = Theme::Light;  // For printing.
  renderState.appearance.scale = 0.78;
  PdfDocument document(title);
  QPainter& painter = document.painter();

  Explanation introduction;
  introduction.addHeading(title).addNote(
      Text::tr("%1, %2. Pick: %3.")
          .arg(getMethodName(settings),
               formatLearningRate(settings, renderState.symbols().rate()).toPlainText(),
               getDisplayName(settings.sampleOrder)) +
      ' ' + describeConventions(settings, renderState.symbols()));
  introduction.addNote(headingNote);
  document.appendExplanation(introduction, {renderState.appearance.theme, 1, renderState.symbols()}, 6);

  RenderCache cache;
  CanvasExtras extras;
  extras.edgeOnView = computeSharedEdgeOnView(renderState, steps);
  for (std::size_t k = 0; k < steps.size(); ++k) {
    progress.report(k, steps.size());
    renderState.moveToStep(steps[k]);
    const QRectF strip = document.allocateStrip(stepHeight).adjusted(0, 8, 0, -4);
    painter.setPen(QPen(getThemeColours(renderState.appearance.theme).border, 1));
    painter.drawLine(QLineF(strip.topLeft(), strip.topRight()).translated(0, -4));
    paintCanvas(painter, {strip.topLeft(), QSizeF(0.52 * strip.width(), strip.height())}, renderState, cache,
                extras);

    Explanation explanation;
    explanation.addHeading(formatStepCounter(renderState));
    std::ranges::copy(explainStep(renderState).blocks, std::back_inserter(explanation.blocks));
    QRectF column = strip.adjusted(0.54 * strip.width(), 0, 0, 0);
    if (const Slide* slide = findCaption(renderState.scene(), renderState.cursor);
        slide != nullptr && slide->firstStep == steps[k]) {
      const RichText caption = RichText{convertSlideTextToHtml(slide->text, slide->isPlainText, renderState),
                                        11, renderState.appearance.theme}
                                   .shrinkToFit({column.width(), column.height() / 3}, 5);
      caption.paint(painter, column);
      column.setTop(column.top() + std::min(caption.heightForWidth(column.width()), column.height() / 2) + 4);
    }
    layOutExplanation(&painter, column.topLeft(), column.width(), explanation,
                      fitAppearance(explanation, column.size(), renderState.appearance, 0.4));
  }
  return document.finish();
}

}  // namespace perceptron::ui
