#include <QRegularExpression>
#include <QSvgRenderer>
#include <QTextLayout>
#include <QXmlStreamReader>

#include "core/data/generators.h"
#include "tests/core/examples.h"
#include "tests/ui/window/support.h"
#include "ui/application/document/slide.h"
#include "ui/application/text/display_names.h"
#include "ui/render/export/export.h"
#include "ui/render/export/worksheet.h"
#include "ui/render/primitives/formula_text.h"
#include "ui/render/primitives/line_breaks.h"
#include "ui/render/primitives/style.h"

// Every export must preserve text and numbers.

namespace perceptron::ui {
namespace {

/// Compiles the run's table with pdflatex and returns the text of the PDF.
QString compileLatexTable(const SavedScene& saved) {
  const TemporaryDirectory directory;
  runExport(createRenderState(saved, 0), {directory.path("a.tex"), Figure::Both, {99, 99}, {}});
  runProgram(directory, "pdflatex", {"-halt-on-error", "a.tex"});
  EXPECT_THAT(runProgram(directory, "pdflatex", {"-halt-on-error", "a.tex"}),
              testing::Not(ContainsText("Overfull")));
  return runProgram(directory, "pdftotext", {"-layout", "a.pdf", "-"})
      .normalized(QString::NormalizationForm_C);
}

QTextLine layOutFirstLine(QTextLayout& layout) {
  layout.beginLayout();
  const QTextLine line = layout.createLine();
  layout.endLayout();
  return line;
}

QImage renderSvg(const QByteArray& svg) {
  QImage image(640, 360, QImage::Format_RGB32);
  QPainter painter(&image);
  QSvgRenderer(svg).render(&painter);
  return image;
}

}  // namespace

TEST(ExportedText, WorksheetPreservesSignsAndParentheses) {
  const TemporaryDirectory directory;
  writeWorksheet({{train(Dataset::fromRows({{-2, 0, -1}, {1, 1, 1}}))}}, directory.path("q.pdf"), {});
  const QString text =
      runProgram(directory, "pdftotext", {"q.pdf", "-"}).remove(QRegularExpression("[\\s\\x{A0}]"));
  EXPECT_THAT(text, ContainsText("x₁=(−2,0),y₁=−1;x₂=(1,1),y₂=+1"));
}

TEST(ExportedText, NoGlyphIsSubstituted) {
  const QString text = "1 x1 2x3 -> (−2)";
  QTextLayout layout(text, createTextFont({}, 14));
  const QGlyphRun glyphs = layOutFirstLine(layout).glyphRuns().value(0);
  EXPECT_EQ(glyphs.rawFont().familyName(), "Lab Sans");
  EXPECT_EQ(glyphs.glyphIndexes(), glyphs.rawFont().glyphIndexesForString(text));
}

TEST(ExportedText, SvgIsIndependentOfInstalledFonts) {
  const QByteArray svg =
      encodeFigureAsSvg(createRenderState(createBookExample(), 3), Figure::Both, {640, 360});
  const QString otherFonts =
      QString(svg).replace(QRegularExpression("font-family=\"[^\"]*\""), "font-family=\"monospace\"");
  EXPECT_TRUE(svg.contains("Step 3 of 7"));
  EXPECT_EQ(renderSvg(otherFonts.toUtf8()), renderSvg(svg));
}

TEST(ExportedText, ControlCharactersLeaveAnSvgWellFormed) {
  SavedScene saved =
      createSceneFromData(createLiHangExample(), {{"a\x01z", "b\xEF\xBF\xBF"}, "y", "p\x1Bq", "n"});
  for (char16_t c = 1; c < ' '; ++c) saved.scene.title += QString("a") + c;
  changeSlides(saved.scene, [&](std::vector<Slide>& slides) {
    slides = createSlidesFromCaptions(saved, {{0, saved.scene.title}}, {});
  });
  QXmlStreamReader xml(encodeFigureAsSvg(createRenderState(saved, 0), Figure::Both, {640, 360}));
  while (!xml.atEnd()) xml.readNext();
  EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
}

TEST(ExportedText, LatexCompilesWithAnyNames) {
  const Names names{{"β₁ Größe ąčő", "длина Ёж שלום 😀 x̂ 5%"}, "y", "1", "-1"};
  EXPECT_THAT(compileLatexTable(createSceneFromData(createLiHangExample(), names)),
              testing::AllOf(ContainsText("Größe"), ContainsText("5%")));
}

TEST(ExportedText, LatexFitsThePage) {
  Random random(1);
  const std::string name = "WIDTH_OF_THE_LONGEST_PETAL_measured_in_millimetres from the stem";
  SavedScene wide =
      createSceneFromData(generateEdgeCaseDataset(random, 9, 30), {std::vector(30, name), "y", "1", "-1"});
  wide.scene.settings.maxUpdates = 5;
  EXPECT_THAT(compileLatexTable(wide), ContainsText("loss"));
  SavedScene batch = createSceneFromData(generateDataset({Shape::Blobs, 2000, 1, 0, {}}));
  std::tie(batch.scene.settings.sampleOrder, batch.scene.settings.maxUpdates) =
      std::pair(SampleOrder::Batch, 2);
  EXPECT_THAT(compileLatexTable(batch), ContainsText(" 1999"));
}

TEST(ExportedText, ASignPrecedesRightToLeftText) {
  for (const char* name : {"כלב", "كلب"}) {
    const QString text = formatClassName({{}, "y", name, ""}, 1);
    QTextLayout layout(text, createTextFont({}, 14));
    const QTextLine line = layOutFirstLine(layout);
    EXPECT_FALSE(text.isRightToLeft());
    EXPECT_LT(line.cursorToX(0), line.cursorToX(1));
    EXPECT_LT(line.cursorToX(1), line.cursorToX(static_cast<int>(text.size()) - 1));
  }
}

TEST(ExportedText, NoLineBreaksInsideANumberOrATuple) {
  const QFont font = createMathFont({}, 16);
  for (const ExplanationBlock& block :
       {ExplanationBlock{
            ExplanationBlock::Kind::Formula,
            "w ← (2, −1) + 0.333333·(−1)·(−1.160185, 2.718282) = −1·(−1.160185·(−2.718282) − 7)"},
        ExplanationBlock{
            ExplanationBlock::Kind::Paragraph,
            QString(
                "Point 12 at (2, −1), y = −1, moves along (−1.160185, 2.718282) and is misclassified")}}) {
    for (int width = 200; width < 600; width += 3) {
      QTextLayout layout(insertLineBreaks(block, font, width, 0), font);
      QTextOption option;
      option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
      layout.setTextOption(option);
      QStringList lines;
      layout.beginLayout();
      for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << layout.text()
                     .mid(line.textStart(), line.textLength())
                     .replace(QChar::Nbsp, ' ')
                     .remove(QChar(0x2060));
      }
      layout.endLayout();
      for (const char* token : {"(2, −1)", "(−1.160185, 2.718282)", "−1.160185", "2.718282"})
        ASSERT_EQ(lines.join('\n').count(token), block.content.toPlainText().count(token))
            << lines.join('\n').toStdString();
    }
  }
}

TEST(ExportedText, FormatsCoverTheSameTokensAfterLineBreaking) {
  const ExplanationBlock block{
      ExplanationBlock::Kind::Formula,
      "w ← " + markAsOldWeights("(0.5, 1.5)") + " + 0.125·η·" + markAsPoint("(2.5, 3.5)") + " = z"};
  const QString text = insertLineBreaks(block, createMathFont({}, 16), 100, 0);
  ASSERT_GT(text.size(), block.content.toPlainText().size());
  QStringList formattedParts;
  for (const QTextLayout::FormatRange& range :
       shiftFormats(createFormulaFormats(block.content, Theme::Light), block.content.toPlainText(), text))
    formattedParts << text.mid(range.start, range.length).remove(QChar(0x2060)).simplified();
  EXPECT_THAT(formattedParts, testing::ElementsAre("w", "(0.5, 1.5)", "η", "(2.5, 3.5)", "z"));
}

TEST(ExportedText, TheHeadingIsConstantDuringAStepAnimation) {
  RenderState renderState = createRenderState(createBookExample(), 2);
  const auto renderHeading = [&] {
    return FigureRenderer(Figure::Canvas, {640, 540}).renderImage(renderState).copy(0, 0, 640, 42);
  };
  const QImage expectedHeading = renderHeading();
  for (const double phase : {0.1, 0.5, 0.9}) {
    renderState.phase = phase;
    EXPECT_EQ(renderHeading(), expectedHeading) << phase;
  }
}

}  // namespace perceptron::ui
