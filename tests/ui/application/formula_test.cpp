#include "ui/application/text/formula.h"

#include <gmock/gmock.h>

#include "ui/application/explanations/arithmetic.h"
#include "ui/application/io/latex_encoder.h"
#include "ui/application/slides/maths_parser.h"
#include "ui/application/slides/slide_text.h"
#include "ui/application/text/latex_symbols.h"

namespace perceptron::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Returns the text of each span of `formula` that has the given `kind`.
std::vector<std::string> listSpanTexts(const Formula& formula, Formula::Kind kind) {
  std::vector<std::string> texts;
  for (const Formula::Span& span : formula.listSpans()) {
    if (span.kind == kind) texts.push_back(formula.toPlainText().mid(span.start, span.length).toStdString());
  }
  return texts;
}

std::string renderLatexAsPlainText(const char* latex) {
  return parseLatexMaths(latex).toPlainText().replace(QChar::Nbsp, ' ').remove(u'\u2009').toStdString();
}

RenderState createStateAtFirstStep(const Scene& scene) {
  SceneAnalysis analysis = SceneAnalysis::fromScene(scene);
  analysis.computeRequested({}, {});
  RenderState state;
  state.analysis = std::make_shared<const SceneAnalysis>(std::move(analysis));
  state.moveToStep(1);
  return state;
}

/// Returns the update of w at step 1 of `scene`.
Formula formatFirstUpdate(const Scene& scene) {
  const RenderState state = createStateAtFirstStep(scene);
  const StepBreakdown breakdown = computeStepBreakdown(state.run(), *state.step);
  return formatStepUpdate(state.run(), *state.step, breakdown, state.symbols()).front();
}

}  // namespace

TEST(Formula, ALiteralIsTokenisedAsMaths) {
  const Formula formula = "αᵢ ← 2.5·exp(x⁽¹⁾) + Σ ŷ";
  EXPECT_EQ(formula.toPlainText(), "αᵢ ← 2.5·exp(x⁽¹⁾) + Σ ŷ");
  EXPECT_THAT(listSpanTexts(formula, Formula::Kind::Variable), ElementsAre("α", "x", "ŷ"));
  EXPECT_THAT(listSpanTexts(formula, Formula::Kind::Number), ElementsAre("2.5"));
  EXPECT_THAT(listSpanTexts(formula, Formula::Kind::Text), ElementsAre("exp", "Σ"));
  EXPECT_THAT(listSpanTexts(formula, Formula::Kind::UnicodeScript), ElementsAre("ᵢ", "⁽¹⁾"));
  EXPECT_THAT(listSpanTexts(formula, Formula::Kind::Operator), ElementsAre("←", "·", "(", ")", "+"));
  EXPECT_TRUE(Formula("").isEmpty());
}

TEST(Formula, AQStringIsNeverTokenised) {
  const Formula formula = "y = " + Formula(QString("<b>w·x ← (1, 2) %1"));
  EXPECT_EQ(formula.toHtml(), "<i>y</i> = &lt;b&gt;w·x ← (1, 2) %1");
  EXPECT_TRUE(Formula(QString()).isEmpty());
}

TEST(Formula, PatternsSubstituteTypedArgumentsOnce) {
  EXPECT_EQ(formatMaths("%2 for k, %1%2 %3", {QString("%2"), markAsPoint("x")}).toHtml(),
            R"(<span class="point"><i>x</i></span> for <i>k</i>, %2<span class="point"><i>x</i></span> %3)");
  EXPECT_EQ(formatProse("a point with %1", {"y"}).toHtml(), "a point with <i>y</i>");
  EXPECT_EQ(joinFormulas({"a", "b", "c"}, " + "), Formula("a + b + c"));
}

TEST(Formula, ReplacementDoesNotChangeTextTokens) {
  const Formula formula = Formula("sign(s) ") + QString("s") + markAsOldWeights("(1, 2)");
  EXPECT_EQ(formula.replaceToken("s", "−3").toPlainText(), "sign(−3) s(1, 2)");
  EXPECT_EQ(formula.preventLineBreaks().toPlainText(), "sign(s)\u00a0s(1,\u00a02)");
}

TEST(Formula, StructuresAreRenderedOnOneLine) {
  EXPECT_EQ(renderLatexAsPlainText(R"(x_{i+1}^2 + w^T + e^{-yz})"), "xᵢ₊₁² + w^T + e^(−yz)");
  EXPECT_EQ(renderLatexAsPlainText(R"(\frac{1}{2}\|w\| \le \frac{a-1}{|b|} + \frac{1}{(a)(b)})"),
            "(1/2)‖w‖ ≤ (a − 1)/|b| + 1/((a)(b))");
  EXPECT_EQ(renderLatexAsPlainText(R"(2\sqrt[3]{k} \\ \sqrt{\hat{w}})"), "2·³√k\n√ŵ");
  EXPECT_EQ(parseLatexMaths(R"(\mathbf{w}_{x_1}\\\sqrt{2})").toHtml(),
            R"(<b><i>w</i></b><sub><i>x</i>₁</sub><br>√<span style="text-decoration: overline">2</span>)");
}

TEST(Formula, LatexIsParsedIntoATree) {
  const Formula denominator = "x" + Formula::createNode(Formula::Kind::Subscript, "i");
  EXPECT_EQ(parseLatexMaths(R"(\frac{\eta}{x_i})"),
            Formula::createNode(Formula::Kind::Fraction, "η", denominator));
}

TEST(Formula, AnUpdateMarksTheOldWeightsAndThePoint) {
  Scene scene = createBookExample().scene;
  const Formula update = formatFirstUpdate(scene);
  EXPECT_EQ(update.toPlainText(), "w ← (0, 0) + 1·1·(3, 3) = (3, 3)");
  EXPECT_THAT(listSpanTexts(update, Formula::Kind::OldWeights), ElementsAre("(0, 0)"));
  EXPECT_THAT(listSpanTexts(update, Formula::Kind::Point), ElementsAre("(3, 3)"));

  scene.settings.algorithm = Algorithm::Adaline;
  scene.settings.learningRate = 0.01;
  scene.settings.weightDecay = 0.5;
  const Formula decayedUpdate = formatFirstUpdate(scene);
  EXPECT_THAT(decayedUpdate.toPlainText().toStdString(), HasSubstr("0.995·(0, 0)"));
  EXPECT_THAT(listSpanTexts(decayedUpdate, Formula::Kind::OldWeights), ElementsAre("(0, 0)"));
  EXPECT_THAT(listSpanTexts(decayedUpdate, Formula::Kind::Point), ElementsAre("(3, 3)"));
}

TEST(Formula, AnXOnASlideIsColouredOnlyIfItIsMarkedAsThePoint) {
  const RenderState state = createStateAtFirstStep(createBookExample().scene);
  const auto renderHtml = [&](const char* text) {
    return convertSlideTextToHtml(text, false, state).toStdString();
  };
  for (const char* text : {"an x and w·x", "*x*", "the $x$ axis", R"($f(x) = w \cdot x$)"})
    EXPECT_THAT(renderHtml(text), testing::Not(HasSubstr("class=\"point\""))) << text;
  EXPECT_THAT(renderHtml(R"($\point{x}$)"), HasSubstr(R"(<span class="point"><i>x</i></span>)"));
  EXPECT_THAT(renderHtml("{point}"), HasSubstr(R"(<span class="point"><i>x</i>₁</span>)"));
}

TEST(LatexSymbols, TheParserAndTheEncoderAreInverses) {
  LatexEncoder encode;
  for (const QChar character : QStringView(u"αεφςωΣΠΥ·×÷≤≠≈∞→←√‖∂∈")) {
    QStringList unknownNames;
    const QString latex = encode(character).remove('$');
    EXPECT_EQ(parseLatexMaths(latex, {}, &unknownNames).toPlainText().trimmed(), character);
    EXPECT_THAT(unknownNames, IsEmpty());
  }
  EXPECT_EQ(encode("Σ ε T µ"), R"($\Sigma$ $\varepsilon$ T $\mu$)");
  EXPECT_EQ(findLatexSymbol("mu"), QChar(0x3BC));
  EXPECT_EQ(findLatexSymbol("unknown"), std::nullopt);
}

}  // namespace perceptron::ui
