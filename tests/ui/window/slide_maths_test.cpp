#include <QPlainTextEdit>
#include <QRegularExpression>

#include "tests/ui/window/support.h"
#include "ui/application/slides/slide_text.h"

namespace perceptron::ui {
namespace {

/// The text at step 1 of Example 2.1, where x = w = (3, 3), y = +1 and b = 1, with no tags and no spaces.
std::string renderPlainText(const QString& text) {
  static const RenderState renderState = createRenderState(createBookExample(), 1);
  static const QRegularExpression tagsAndSpaces("<[^>]*>|[ \u00a0\u2009]");
  return convertSlideTextToHtml(text, false, renderState)
      .replace("<br>", "/")
      .remove(tagsAndSpaces)
      .toStdString();
}

}  // namespace

TEST(SlideMaths, ARootHasAnIndex) {
  EXPECT_THAT(convertSlideTextToHtml(R"($\sqrt[3]{x}$)", false, createRenderState(createBookExample(), 1)),
              ContainsText("<sup>3</sup>√"));
  EXPECT_EQ(renderPlainText(R"($\sqrt[3]{x}$)"), "3√x");
  EXPECT_EQ(renderPlainText(R"($2\sqrt [n+1] {b} + {b}$)"), "2·n+1√b+1");
  EXPECT_EQ(renderPlainText(R"($\sqrt[3$)"), "3√");
}

TEST(SlideMaths, AnEnvironmentIsTypesetWithOrWithoutDelimiters) {
  const QString environment = "\\begin{align*}\n\\mathbf{w} &= {w} \\\\\n\\hat{b} &= {b}\n\\end{align*}";
  for (const char* delimiter : {"", "$", "$$"})
    EXPECT_EQ(renderPlainText(delimiter + environment + delimiter), "w=(3,3)/b̂=1") << delimiter;
  EXPECT_EQ(
      renderPlainText(R"(\begin{align*} \mathbf{w} \end{align*} and \begin{equation}x^{b}\end{equation})"),
      "wandxb");
  EXPECT_EQ(renderPlainText(R"($\sin{x} + \operatorname*{b}$)"), "sinx+b");
}

TEST(SlideMaths, TheArgumentsOfOtherCommandsAreShownAsTyped) {
  for (const QString command :
       {R"(\textcolor{red}{y})", R"(\textcolor[rgb]{1,0,0}{w})", R"(\color{red}{b})", R"(\underline {w})",
        R"(\overset{x}{y})", R"(\binom n{b})", R"(\boxed{\mathbf{w}})", R"(\mine*[2]{x}{y}{b})",
        R"(\begin{other*}\mathsf{w}\end{other*})"}) {
    const std::string expected = QString(command).remove(' ').toStdString();
    EXPECT_EQ(renderPlainText('$' + command + '$'), expected);
    EXPECT_EQ(renderPlainText(command), expected);
  }
  EXPECT_EQ(renderPlainText(R"($ \frac{w}{b} $)"), R"($\frac{w}{b}$)");
  EXPECT_EQ(renderPlainText(R"($\boxed{x^{b}}$)"), R"(\boxed{x^{b}})");
}

TEST(SlideMaths, PlaceholdersOutsideArgumentsKeepTheirMeaning) {
  EXPECT_EQ(renderPlainText(R"($\eta{w} \le{b} \ln{updates}$)"), "η(3,3)≤1ln7");
  EXPECT_EQ(renderPlainText(R"($\frac{{b}}{2} = \sqrt{{b}}$)"), "1/2=√1");
  EXPECT_EQ(renderPlainText(R"($\hat{w}{b}$ $\hat w {b}$ $x\\{b}$)"), "ŵ1ŵ1x/1");
  EXPECT_EQ(renderPlainText(R"($\therefore {b}$ $\boxed{a}{b}$)"), R"(\therefore1\boxed{a}1)");
  EXPECT_EQ(renderPlainText(R"($\textcolor{red}{b = {b}}$)"), R"(\textcolor{red}{b=1})");
  EXPECT_EQ(renderPlainText(R"(\cdot{b} \alpha {b} w_{step} *{b}*)"), R"(\cdot1\alpha1w_11)");
}

using SlideMathsInWindow = WindowTest;

TEST_F(SlideMathsInWindow, ATypedCommandReachesTheExportWithItsArguments) {
  pressKey(Qt::Key_Right);
  pressKey(Qt::Key_M, Qt::ControlModifier);
  QTest::keyClicks(&findVisibleWidget<QPlainTextEdit>("slideText"), R"($\textcolor{red}{y}$ at step {step})");
  handleNextDialog([&](QWidget& dialog) { submitFilePath(dialog, temporaryDirectory.path("a.pdf")); });
  triggerAction("Slides (PDF)");
  EXPECT_THAT(runProgram(temporaryDirectory, "pdftotext", {"a.pdf", "-"}),
              testing::AllOf(ContainsText(R"(\textcolor{red}{y})"), ContainsText("at step 1")));
}

}  // namespace perceptron::ui
