#include "tests/app/command_line.h"

namespace perceptron::ui {

class RelatedAlgorithms : public CommandLine {
 protected:
  RelatedAlgorithms() { temporaryDirectory.write("three.csv", "u,v,kind\n-1,1,oak\n0,0,ash\n1,1,elm\n"); }
};

TEST_F(RelatedAlgorithms, AThirdClassRequiresTheMulticlassOption) {
  EXPECT_THAT(runCommand("train three.csv").standardError, ContainsText("--multiclass"));
  const QJsonObject result = runJsonCommand("train three.csv --multiclass rivals --visit-order 2,3,1");
  EXPECT_EQ(result["classes"].toArray(), (QJsonArray{"ash", "elm", "oak"}));
  EXPECT_EQ(result["b"].toArray(), (QJsonArray{0, -2, -2}));
  EXPECT_EQ(result["confusion"][1].toArray(), (QJsonArray{0, 1, 0}));
  temporaryDirectory.write("numbered.csv", "0,0,10\n1,1,9\n-1,1,-2\n");
  EXPECT_EQ(runJsonCommand("train numbered.csv --multiclass winner")["classes"].toArray(),
            (QJsonArray{"-2", "9", "10"}));
  temporaryDirectory.write("first.csv", "3,0.5,0\n1,1.5,0\n2,0.7,0\n1,1.6,0\n");
  EXPECT_EQ(runJsonCommand("train first.csv --multiclass winner")["classes"].toArray(),
            (QJsonArray{"1", "2", "3"}));
  temporaryDirectory.write("either.csv", "3,0.5,10\n1,1.5,20\n2,0.7,30\n1,1.6,40\n");
  EXPECT_THAT(runCommand("train either.csv --multiclass winner").standardError, ContainsText("--label"));
}

TEST_F(RelatedAlgorithms, ASavedModelMatchesItsClassesByName) {
  ASSERT_EQ(runCommand("train three.csv --multiclass one-vs-rest --save m.json").exitCode, 0);
  temporaryDirectory.write("other.csv", "kind,v,u\nElm,1,1\nash,1,-1\n");
  const QJsonObject predicted = runJsonCommand("predict m.json other.csv");
  EXPECT_EQ(predicted["predictions"].toArray(), (QJsonArray{"elm", "oak"}));
  EXPECT_EQ(predicted["mistakes"], 1);
  EXPECT_EQ(runJsonCommand("train three.csv --multiclass winner --test other.csv")["test_error"], 0.5);
  EXPECT_THAT(runCommand("predict m.json other.csv").standardError, ContainsText("2 classes: ash, elm."));
  temporaryDirectory.write("typo.csv", "u,v,kind\n1,1,elmm\n0,0,ash\n");
  EXPECT_THAT(runCommand("predict m.json typo.csv").standardError, ContainsText("“elmm”"));
}

TEST_F(RelatedAlgorithms, AnInapplicableOptionExitsWithStatusTwoAndAReason) {
  const QString multiclassArguments = " three.csv --multiclass winner ";
  for (const auto& [command, expectedText] : std::vector<std::pair<QString, QString>>{
           {"train" + multiclassArguments + "--algorithm dual", "primal form"},
           {"train" + multiclassArguments + "--kernel rbf", "no kernel"},
           {"train" + multiclassArguments + "--on-line positive", "score of 0"},
           {"train" + multiclassArguments + "--positive oak", "no positive"},
           {"export" + multiclassArguments + "-o a.png --figure landscape", "two classes"},
           {"export" + multiclassArguments + "-o a.png --show hulls", "two classes"},
           {"worksheet" + multiclassArguments + "-o a.pdf", "multiclass"},
           {"train a.csv --algorithm averaged --pick random", "with epochs"},
           {"train a.csv --algorithm voted --arithmetic double", "exactly"},
           {"train a.csv --algorithm hinge --min-margin 1", "margin"},
           {"export a.csv --algorithm logistic -o a.png --figure gram", "every point"}}) {
    const ProcessResult outcome = runCommand(command);
    EXPECT_EQ(outcome.exitCode, 2) << command.toStdString();
    EXPECT_THAT(outcome.standardError, ContainsText(expectedText));
  }
}

TEST_F(RelatedAlgorithms, EachAlgorithmExportsInEveryFormat) {
  for (const QString source : {"three.csv --multiclass one-vs-rest", "a.csv --algorithm averaged",
                               "a.csv --algorithm voted", "a.csv --algorithm hinge --max-epochs 2"}) {
    for (const QString output : {"a.svg --figure confusion", "a.pdf --step 0-2",
                                 "a.gif --step 2 --size 320x200", "a.tex --table visits"})
      EXPECT_EQ(runCommand("export " + source + " -o " + output).exitCode, 0)
          << source.toStdString() << output.toStdString();
  }
}

TEST_F(RelatedAlgorithms, AMulticlassAnswerIsGradedAndItsRuleRecognised) {
  temporaryDirectory.write("ucas.txt", "0 0 A\n1 1 B\n-1 1 C\n");
  temporaryDirectory.write(
      "work.txt", "k point w1 w2 w3\n1 x1 (0,0,1) (0,0,-1) (0,0,-1)\n2 x2 (-1,-1,0) (1,1,0) (-1,-1,-2)\n");
  EXPECT_EQ(runJsonCommand("check ucas.txt work.txt --multiclass rivals")["answers"][0]["right"], true);
  EXPECT_EQ(runJsonCommand("check ucas.txt work.txt --multiclass winner")["answers"][0]["fits"],
            "--multiclass rivals");
}

}  // namespace perceptron::ui
