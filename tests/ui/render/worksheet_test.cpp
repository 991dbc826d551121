#include "ui/render/export/worksheet.h"

#include "core/textbooks/exercises.h"
#include "tests/core/examples.h"
#include "tests/ui/window/support.h"
#include "ui/application/text/number_formatting.h"

namespace perceptron::ui {
namespace {

/// The text of the exercise PDF and of the answer key PDF, without whitespace.
struct WorksheetTexts {
  QString exercises;
  QString key;
};

QString removeWhitespace(QString text) { return text.remove(QRegularExpression("[\\s\\x{A0}\\x{2060}]")); }

WorksheetTexts exportWorksheetTexts(const std::vector<std::shared_ptr<const Run>>& runs) {
  const TemporaryDirectory directory;
  writeWorksheet({runs}, directory.path("q.pdf"), directory.path("a.pdf"));
  const auto extractText = [&](const char* name) {
    return removeWhitespace(runProgram(directory, "pdftotext", {"-raw", name, "-"}));
  };
  return {extractText("q.pdf"), extractText("a.pdf")};
}

}  // namespace

TEST(Worksheet, StatesTheRulesAndOnlyTheAnswerKeyHasTheSolutionTable) {
  const WorksheetTexts texts = exportWorksheetTexts({train(createLiHangExample())});
  EXPECT_THAT(
      texts.exercises,
      ContainsText(removeWhitespace("x₁ = (3, 3), y₁ = +1; x₂ = (4, 3), y₂ = +1; x₃ = (1, 1), y₃ = −1")));
  EXPECT_THAT(texts.exercises,
              ContainsText(removeWhitespace("Run the primal form with η = 1, from w = (0, 0), b = 0.")));
  EXPECT_THAT(texts.exercises, testing::Not(ContainsText("(2,2)")));
  EXPECT_THAT(texts.key, ContainsText(removeWhitespace(
                             "1 x₁ 0 (3, 3) 1   2 x₃ −7 (2, 2) 0   3 x₃ −4 (1, 1) −1   4 x₃ −1 (0, 0) −2   "
                             "5 x₁ −2 (3, 3) −1   6 x₃ −5 (2, 2) −2   7 x₃ −2 (1, 1) −3")));
}

TEST(Worksheet, AnswerKeyDoesNotOverwriteAnUnrelatedFile) {
  const TemporaryDirectory directory;
  const QString keyPath = directory.write("unit-key.pdf", "%PDF-1.4 from another program");
  EXPECT_THROW(writeWorksheet({createExercises({}, 1)}, directory.path("unit.pdf"), keyPath), FileError);
  EXPECT_EQ(directory.read("unit-key.pdf"), "%PDF-1.4 from another program");
  EXPECT_THAT(directory.listFileNames(), testing::ElementsAre("unit-key.pdf"));
}

TEST(Worksheet, DualFormAnswerKeyListsAlpha) {
  const WorksheetTexts texts = exportWorksheetTexts(
      {train(createLiHangExample(), createSettings([](Settings& s) { s.algorithm = Algorithm::Dual; }))});
  EXPECT_THAT(texts.exercises,
              ContainsText(removeWhitespace("Run the dual form with η = 1, from α = 0, b = 0.")));
  EXPECT_THAT(texts.key, ContainsText(removeWhitespace("7 x₃ −2 2 0 5 −3")));
}

TEST(Worksheet, StatesTheAdalineUpdateRule) {
  Settings settings;
  settings.algorithm = Algorithm::Adaline;
  settings.learningRate = 0.05;
  settings.maxEpochs = 1;
  const WorksheetTexts texts = exportWorksheetTexts({train(createLiHangExample(), settings)});
  EXPECT_THAT(texts.exercises,
              ContainsText(removeWhitespace("g = y − s; w ← w + ηgx; b ← b + ηg. Stop after 3 updates")));
  EXPECT_THAT(texts.key, ContainsText(removeWhitespace("2 x₂ 1.1 (0.13, 0.135) 0.045")));
}

TEST(Worksheet, EachAnswerMatchesItsExercise) {
  const auto runs = createExercises({}, 5);
  const QStringList answers = exportWorksheetTexts(runs).key.split("Answertoexercise");
  ASSERT_EQ(answers.size(), 6);
  for (std::size_t k = 0; k < runs.size(); ++k) {
    const QString& answer = answers[static_cast<qsizetype>(k) + 1];
    EXPECT_THAT(answer,
                ContainsText(removeWhitespace("x₁ = " + formatTuple(toDecimals(runs[k]->data().x(0))))));
    EXPECT_THAT(answer, ContainsText(removeWhitespace(
                            Symbols().formatWeights(runs[k]->trainingLog().finalWeights).toPlainText())));
  }
}

}  // namespace perceptron::ui
