#include <nlohmann/json.hpp>

#include <QBuffer>
#include <QFile>

#include "ui/application/explanations/explain.h"
#include "ui/application/slides/slide_text.h"
#include "ui/application/text/text.h"
#include "ui/render/export/export_format.h"
#include "ui/render/export/gif_writer.h"
#include "ui/render/export/slide_renderer.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/render/primitives/style.h"

template <>
struct nlohmann::adl_serializer<QString> {
  static void to_json(nlohmann::json& target, const QString& text) { target = text.toStdString(); }
};

namespace perceptron::ui {
namespace {

QString createHtmlElement(const QString& tag, const QString& text) {
  return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString convertExplanationToHtml(const Explanation& explanation) {
  static const std::map<ExplanationBlock::Kind, QString> cssClasses{
      {ExplanationBlock::Kind::Heading, "heading"},
      {ExplanationBlock::Kind::Paragraph, "plain"},
      {ExplanationBlock::Kind::Note, "note"},
      {ExplanationBlock::Kind::Formula, "maths"},
      {ExplanationBlock::Kind::HighlightedFormula, "maths lit"},
      {ExplanationBlock::Kind::Success, "good"},
      {ExplanationBlock::Kind::Failure, "bad"}};
  QString html;
  for (const ExplanationBlock& block : explanation.blocks) {
    const QString numberPrefix =
        block.sectionNumber > 0 ? QString::number(block.sectionNumber) + ". " : QString();
    html += QString("<p class=\"%1\">%2</p>")
                .arg(cssClasses.at(block.kind), numberPrefix + block.content.toHtml());
  }
  return html;
}

QString convertTableToHtml(const QList<QStringList>& cells) {
  QString html;
  for (const QStringList& row : cells) {
    const QString tag = html.isEmpty() ? "th" : "td";
    html += "<tr>";
    for (const QString& cell : row) html += createHtmlElement(tag, cell);
  }
  return "<table>" + html + "</table>";
}

/// Returns an img element with an embedded PNG. Quantising to 256 colours reduces it to a third of the size.
QString createImageElement(const SlideRenderer& page, std::size_t index) {
  constexpr double zoom = 1.5;
  const QRectF figureRect = page.figureRects()[index].adjusted(-4, -4, 4, 4);
  QImage image((figureRect.size() * zoom).toSize(), QImage::Format_ARGB32_Premultiplied);
  image.fill(getThemeColours(page.renderState().appearance.theme).card);
  QPainter painter(&image);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  painter.scale(zoom, zoom);
  painter.translate(-figureRect.topLeft());
  RenderCache cache;
  page.paintFigure(painter, index, cache);
  painter.end();
  image.reinterpretAsFormat(QImage::Format_RGB32);

  QBuffer png;
  png.open(QIODevice::WriteOnly);
  image.convertToFormat(QImage::Format_Indexed8, createPalette({image}, {}), Qt::ThresholdDither)
      .save(&png, "png");
  const QString name =
      getFigureName(page.slide().figures[index], page.renderState().symbols()).toHtmlEscaped();
  return QString("<img alt=\"%1\" src=\"data:image/png;base64,%2\">")
      .arg(name, QString::fromLatin1(png.data().toBase64()));
}

QString convertFigureToHtml(const SlideRenderer& page, std::size_t index) {
  constexpr std::size_t maxTableRows = 12;
  const FigureDescriptor& figure = getDescriptor(page.slide().figures[index]);
  if (figure.createText != nullptr) return convertExplanationToHtml(figure.createText(page.renderState()));
  if (figure.createTable != nullptr)
    return convertTableToHtml(figure.createTable(page.renderState(), maxTableRows));
  return createImageElement(page, index);
}

/// Returns a self-contained HTML file with the pre-rendered figures and text of `pages`.
QByteArray encodeWebPage(const QString& title, std::span<const SlideRenderer> pages,
                         const Progress& progress) {
  QStringList figures;  // Deduplicated across pages.
  nlohmann::json contents = nlohmann::json::array();
  for (const SlideRenderer& page : pages) {
    progress.report(contents.size(), pages.size());
    const Slide& slide = page.slide();
    std::vector<qsizetype> figureIndices;
    for (std::size_t k = 0; k < slide.figures.size(); ++k) {
      const QString html = convertFigureToHtml(page, k);
      if (!figures.contains(html)) figures << html;
      figureIndices.push_back(figures.indexOf(html));
    }
    contents.push_back(
        {{"title", convertSlideTextToHtml(slide.title, slide.isPlainText, page.renderState())},
         {"text", convertSlideTextToHtml(slide.text, slide.isPlainText, page.renderState())},
         {"step", slide.hasMultipleSteps() ? formatStepCounter(page.renderState()) : QString()},
         {"figures", figureIndices}});
  }
  const Colours& colours = getThemeColours(pages.front().renderState().appearance.theme);
  const nlohmann::json lecture{{"title", title},
                               {"language", Text::tr("en", "the code of this language, for a web page")},
                               {"words",
                                {{"back", Text::tr("Back")},
                                 {"next", Text::tr("Next")},
                                 {"play", Text::tr("Play")},
                                 {"pause", Text::tr("Pause")},
                                 {"place", Text::tr("Page")}}},
                               {"colours",
                                {{"card", colours.card.name()},
                                 {"ink", colours.foreground.name()},
                                 {"muted", colours.muted.name()},
                                 {"border", colours.border.name()},
                                 {"accent", colours.accent.name()},
                                 {"good", colours.success.name()},
                                 {"bad", colours.error.name()}}},
                               {"pages", contents},
                               {"figures", figures}};
  QFile templateFile(":/web/lecture.html");
  if (!templateFile.open(QIODevice::ReadOnly))
    throw std::logic_error("cannot open the resource :/web/lecture.html");
  // Escaping "<" prevents the data from closing its script element.
  return templateFile.readAll().replace("LECTURE_AS_JSON",
                                        QByteArray::fromStdString(lecture.dump()).replace('<', "\\u003c"));
}

constexpr FileKind webPageFileKind{QT_TRANSLATE_NOOP("Text", "an exported web page"),
                                   [](const FilePrefix& prefix) {
                                     return prefix.text.startsWith("<!doctype html>") &&
                                            prefix.text.contains("default-src 'none'; img-src data:;");
                                   }};

}  // namespace

constexpr ExportFormat htmlFormat{
    .extension = "html",
    .name = "HTML",
    .fileKind = &webPageFileKind,
    .encodeSlides = encodeWebPage,
};

}  // namespace perceptron::ui
