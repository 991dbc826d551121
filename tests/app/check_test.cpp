#include "tests/app/command_line.h"

namespace perceptron::ui {

TEST_F(CommandLine, ATextbookSetsTheConventionsAndOtherOptionsOverrideIt) {
  temporaryDirectory.write("and.csv", "0,0,0\n0,1,0\n1,0,0\n1,1,1\n");
  const QString command = "train and.csv --textbook threshold --rate 1/10 --start 0.3,-0.1,-0.2";
  EXPECT_THAT(runCommand(command + " --table visits").standardOutput.simplified(),
              ContainsText("pass x₁ x₂ target net output error w₁ w₂ 0 0.3 -0.1 1 0 0 0 0 0 0 0.3 -0.1"));
  EXPECT_EQ(runJsonCommand(command + " --table passes")["passes"].toArray().size(), 5);
  EXPECT_TRUE(runJsonCommand(command + " --table visits").value("visits")[7]["tie"].toBool());
  EXPECT_EQ(runJsonCommand("train a.csv --textbook cornell --bias none --start 1,1 --max-updates 0")["b"], 0);
  EXPECT_EQ(runCommand("train a.csv --table visits --pick random").exitCode, 2);
  EXPECT_EQ(runCommand("train a.csv --visit-order 1,2").exitCode, 2);
  EXPECT_FALSE(runJsonCommand("analyze a.csv --bias none")["separable"].toBool());
}

TEST_F(CommandLine, TheDualTableHasEveryAlphaAndIsLocalisedOnExport) {
  EXPECT_THAT(runCommand("train a.csv --algorithm dual --trace --format csv --language zh_CN").standardOutput,
              ContainsText("step,point,margin,alpha,w1,w2,b,mistakes,loss,alpha1,alpha2,alpha3\n"));
  ASSERT_EQ(runCommand("export a.csv --algorithm dual --textbook li-hang --language zh_CN -o t.csv").exitCode,
            0);
  EXPECT_THAT(QString(temporaryDirectory.read("t.csv")),
              testing::AllOf(ContainsText("k,点,α₁,α₂,α₃,b\n"), ContainsText("7,3,2,0,5,-3\n")));
}

TEST_F(CommandLine, CheckGradesADirectoryWithOneRowPerFile) {
  QDir().mkpath(temporaryDirectory.path("class"));
  ASSERT_EQ(runCommand("train a.csv --trace", "class/ann.txt").exitCode, 0);
  temporaryDirectory.write("class/=bo.txt", "point w b\n\n1 (3,3) 1\n3 (2,2) 1\n");
  temporaryDirectory.write("class/cy.txt", "2 (4,3) 1\n");
  const QJsonArray answers = runJsonCommand("check a.csv class")["answers"].toArray();
  ASSERT_EQ(answers.size(), 3);
  EXPECT_EQ(answers[0]["first_wrong_line"], 4);
  EXPECT_EQ(std::pair(answers[1]["right"].toBool(), answers[1]["finished"].toBool()), std::pair(true, true));
  EXPECT_TRUE(answers[1]["first_wrong_line"].isNull());
  EXPECT_EQ(std::pair(answers[2]["right"].toBool(), answers[2]["finished"].toBool()), std::pair(true, false));
  EXPECT_EQ(
      runJsonCommand("check a.csv class/cy.txt --require-order yes").value("answers")[0]["first_wrong_line"],
      1);

  temporaryDirectory.write("class/di.txt", "I could not do it");
  const ProcessResult withProse = runCommand("check a.csv class --format csv");
  EXPECT_EQ(withProse.exitCode, 1);
  EXPECT_EQ(withProse.standardOutput.count('\n'), 5);
  EXPECT_THAT(withProse.standardOutput, ContainsText("I could not do it"));
}

TEST_F(CommandLine, CheckGivesEachAnswerOneOfFourVerdicts) {
  ASSERT_EQ(runCommand("train a.csv --trace", "1.txt").exitCode, 0);
  temporaryDirectory.write("2.txt", "point w b\n1 (3,3) 7");
  temporaryDirectory.write("3.txt", "point w b\n1 (3,3) 1");
  temporaryDirectory.write("4.txt", "point w\n1 (3,3)");
  temporaryDirectory.write("5.txt", "point w b\n1 (3,3) 1\nThen w turns into 2 and 2");
  const ProcessResult outcome = runCommand("check a.csv 1.txt 2.txt 3.txt 4.txt 5.txt --format json");
  EXPECT_EQ(outcome.exitCode, 1);
  QStringList results;
  const QJsonArray answers =
      QJsonDocument::fromJson(outcome.standardOutput.toUtf8()).object().value("answers").toArray();
  for (const auto& answer : answers) {
    const QJsonObject record = answer.toObject();
    results << QJsonDocument(QJsonArray{record["verdict"], record["right"], record["finished"]})
                   .toJson(QJsonDocument::Compact);
  }
  EXPECT_THAT(results, testing::ElementsAre(R"(["correct",true,true])", R"(["incorrect",false,false])",
                                            R"(["incomplete",true,false])", R"(["incomplete",false,false])",
                                            R"(["unreadable",null,null])"));
}

TEST_F(CommandLine, AWorksheetsKeyIsGradedAsCorrect) {
  for (const QString options :
       {"--algorithm primal", "--algorithm dual", "--textbook mit", "--textbook hagan", "--textbook fausett",
        "--textbook cs188", "--textbook raschka", "--textbook threshold --start 0,0,-2"}) {
    ASSERT_EQ(runCommand("worksheet --count 1 --seed 5 -o sheet.pdf " + options).exitCode, 0);
    // Extracts the table at the right of the page, as a user would select it.
    const bool isWide = options.contains("hagan") || options.contains("fausett") ||
                        options.contains("threshold") || options.contains("dual");
    runProgram(temporaryDirectory, "pdftotext",
               {"-layout", "-x", isWide ? "228" : "280", "-y", "0", "-W", "600", "-H", "900", "sheet-key.pdf",
                "key.txt"});
    // The selection also cuts through the sentences above the table, which end with the equation of the line.
    const QByteArray selection = temporaryDirectory.read("key.txt");
    temporaryDirectory.write("key.txt", selection.mid(selection.indexOf(
                                            '\n', std::max<qsizetype>(0, selection.lastIndexOf('=')))));
    const QJsonObject answer =
        runJsonCommand("check --exercise 1 --seed 5 key.txt " + options)["answers"].toArray()[0].toObject();
    EXPECT_TRUE(answer["right"].toBool() && answer["finished"].toBool())
        << temporaryDirectory.read("key.txt").toStdString() << answer["message"].toString().toStdString();
  }
}

TEST_F(CommandLine, ExperimentGeneratesNewPointsForEachRun) {
  EXPECT_NEAR(runJsonCommand("experiment --new-points 10 --pick random --runs 1000")
                  .value("disagreement")["mean"]
                  .toDouble(),
              0.11, 0.015);
  EXPECT_EQ(runCommand("experiment a.csv --new-points 10 --runs 3").exitCode, 2);
}

}  // namespace perceptron::ui
