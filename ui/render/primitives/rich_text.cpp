#include "ui/render/primitives/rich_text.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

void layOutDocument(QTextDocument& document, const RichText& text, double width) {
  const Appearance unscaledAppearance{text.theme, 1, {}};
  const Colours& colours = getThemeColours(text.theme);
  document.setDocumentMargin(0);
  document.setUseDesignMetrics(true);
  document.setDefaultFont(createTextFont(unscaledAppearance, text.fontSize, text.weight));
  document.setDefaultTextOption(QTextOption(text.isCentred ? Qt::AlignHCenter : Qt::AlignLeft));
  document.setDefaultStyleSheet(
      QString(".maths { font-family: '%1' } .point { color: %2 }")
          .arg(createMathFont(unscaledAppearance, text.fontSize).families().join("', '"),
               (text.highlightsPoint ? colours.accent : colours.foreground).name()));
  // Use a fixed line height, independent of the fonts and scripts in each line.
  document.setHtml(QString("<div style=\"line-height: %1px; -qt-line-height-type: fixed\">%2</div>")
                       .arg(QString::number(qRound(1.4 * text.fontSize)), text.html));
  document.setTextWidth(width);
}

}  // namespace

double RichText::heightForWidth(double width) const {
  if (html.isEmpty()) return 0;
  QTextDocument document;
  layOutDocument(document, *this, width);
  return document.size().height();
}

RichText RichText::shrinkToFit(QSizeF availableSize, double minFontSize) const {
  RichText fitted = *this;
  while (fitted.fontSize > minFontSize &&
         fitted.heightForWidth(availableSize.width()) > availableSize.height())
    fitted.fontSize = std::max(minFontSize, std::floor(0.94 * fitted.fontSize));
  return fitted;
}

void RichText::paint(QPainter& painter, const QRectF& box) const {
  if (html.isEmpty()) return;
  QTextDocument document;
  layOutDocument(document, *this, box.width());
  QAbstractTextDocumentLayout::PaintContext context;
  context.palette.setColor(QPalette::Text, getThemeColours(theme).foreground);
  painter.save();
  painter.translate(box.topLeft());
  document.documentLayout()->draw(&painter, context);
  painter.restore();
}

}  // namespace perceptron::ui
