#include "tests/app/command_line.h"

// The expected values are those of scikit-learn 1.2.1's Perceptron(shuffle=False, tol=None).

namespace perceptron::ui {

using Presets = CommandLine;

TEST_F(Presets, ScikitLearnPredictsTheNegativeClassForAScoreOfZero) {
  temporaryDirectory.write("zero.csv", "1,2,-1\n");
  const QJsonObject result =
      runJsonCommand("train a.csv --textbook scikit-learn --test zero.csv --save m.json");
  EXPECT_EQ(result["w"], (QJsonArray{1, 1}));
  EXPECT_EQ(result["b"], -3);
  EXPECT_EQ(result["test_error"], 0);
  EXPECT_EQ(runJsonCommand("predict m.json zero.csv")["predictions"], QJsonArray{-1});
  EXPECT_EQ(runJsonCommand("train a.csv --test zero.csv")["test_error"], 1);

  // Training still updates on a negative point with a score of 0.
  temporaryDirectory.write("negative-first.csv", "1,1,-1\n3,3,1\n");
  EXPECT_EQ(runJsonCommand("train negative-first.csv --textbook scikit-learn --max-updates 1")["w"],
            (QJsonArray{-1, -1}));
}

TEST_F(Presets, ScikitLearnTrainsOneVersusRestInFloatingPoint) {
  temporaryDirectory.write("three.csv", "0,0,a\n0,1,b\n1,0,b\n1,1,c\n");
  const QString command = "train three.csv --multiclass one-vs-rest --rate 0.1 --max-epochs 30 ";
  const QJsonObject result = runJsonCommand(command + "--textbook scikit-learn --save m.json");
  EXPECT_EQ(result["w"], (QJsonArray{QJsonArray{-0.2, -0.2}, QJsonArray{0, 0}, QJsonArray{0.2, 0.1}}));
  EXPECT_EQ(result["b"], (QJsonArray{0.1, 0, -0.20000000000000004}));
  EXPECT_EQ(runJsonCommand("predict m.json three.csv")["predictions"], (QJsonArray{"a", "b", "b", "c"}));
  EXPECT_EQ(runJsonCommand(command)["b"], (QJsonArray{0.1, 0, -0.4}));
}

TEST_F(Presets, AWorksheetNamesTheEditionAndTheOptionsThatIdentifyItsExercises) {
  for (const auto& [options, expectedLine] : std::vector<std::pair<QString, QString>>{
           {"--textbook raschka", "Textbook: Raschka (2019). Algorithm: Primal. Seed: 7. Exercise 1"},
           {"--on-line negative", "Seed: 7. Options: --on-line negative Exercise 1"},
           {"--pick first --start=-1,0,2", "Seed: 7. Options: --pick first --start -1,0,2 Exercise 1"}}) {
    ASSERT_EQ(runCommand("worksheet --count 1 --seed 7 -o sheet.pdf " + options).exitCode, 0);
    EXPECT_THAT(runProgram(temporaryDirectory, "pdftotext", {"-layout", "sheet.pdf", "-"})
                    .remove(QRegularExpression("\\s")),
                ContainsText(QString(expectedLine).remove(' ')));
  }
}

}  // namespace perceptron::ui
