#include "tests/app/command_line.h"

namespace perceptron::ui {

TEST_F(CommandLine, TrainMatchesTheTextbookExample) {
  QJsonObject result = runJsonCommand("train a.csv --trace --algorithm dual");
  EXPECT_EQ(
      result.take("steps")[0].toObject(),
      QJsonDocument::fromJson(R"({"point": 1, "margin": 0, "w": [3, 3], "b": 1, "mistakes": 1, "loss": 7})")
          .object());
  EXPECT_EQ(result,
            QJsonDocument::fromJson(
                R"({"points": 3, "features": ["x1", "x2"], "stop": "converged", "updates": 7, "w": [1, 1],
      "b": -3, "mistakes": 0, "loss": 0, "epoch_loss": [7, 4, 1, 7, 2, 0], "alpha": [2, 0, 5]})")
                .object());
  EXPECT_THAT(
      runCommand("train a.csv --trace --format csv --rate 0.1").standardOutput,
      ContainsText("step,point,margin,w1,w2,b,mistakes,loss\n0,,,0,0,0,3,0\n1,1,0,0.3,0.3,0.1,1,0.7\n"));
  EXPECT_EQ(runJsonCommand("train a.csv --pick batch --trace").value("steps")[0]["points"],
            (QJsonArray{1, 2, 3}));
  EXPECT_EQ(runJsonCommand("train a.csv --start -1,-1,3 --max-updates 0").value("w"), (QJsonArray{-1, -1}));
}

TEST_F(CommandLine, AdalineTrainsPredictsAndExports) {
  const QString adaline = "a.csv --algorithm adaline --rate 0.05 --max-epochs 1";
  EXPECT_EQ(runJsonCommand("train " + adaline + " --save m.json").value("w"), (QJsonArray{0.0645, 0.0695}));
  EXPECT_THAT(runCommand("predict m.json a.csv").standardError, ContainsText("1 of 3"));
  for (const char* file :
       {"b.png", "b.svg", "b.gif --size 320x180", "b.pdf --step all", "b.tex", "b.md", "b.csv"})
    EXPECT_EQ(runCommand("export " + adaline + " -o " + file).exitCode, 0) << file;
  EXPECT_THAT(temporaryDirectory.read("b.csv"), ContainsText("2,2,1.1,0.13,0.135,0.045,1,0.8713"));
  EXPECT_THAT(runProgram(temporaryDirectory, "pdftotext", {"b.pdf", "-"}), ContainsText("Adaline"));

  const ProcessResult diverged = runCommand("train a.csv --algorithm adaline --max-epochs 100");
  EXPECT_THAT(diverged.standardOutput, ContainsText("diverged"));
  EXPECT_THAT(diverged.standardError, ContainsText("η is too large"));
  EXPECT_EQ(runCommand("train a.csv --shrink 0.1").exitCode, 2);
}

TEST_F(CommandLine, InvalidUsageExitsWithStatusTwoAndAOneLineError) {
  for (const char* arguments : {"train",
                                "train a.csv --rate 0",
                                "train a.csv --rate nan",
                                "train a.csv --pick best",
                                "train a.csv --frob",
                                "train a.csv --order 1,1",
                                "train a.csv --order 4",
                                "train a.csv --algorithm dual --start 1,0,0",
                                "train a.csv --max-updates 10000001",
                                "train a.csv --pick first --max-epochs 2",
                                "train a.csv --save a.csv",
                                "train a.csv --sigma 2",
                                "export a.csv -o a.bmp",
                                "export a.csv -o a.png --size 16385x100",
                                "export a.csv -o a.png --step 8",
                                "export a.csv -o a.png --figure test-error",
                                "export a.csv -o a.csv",
                                "generate spirals",
                                "worksheet -o a.pdf --pick random",
                                "a.csv",  // The window has no display.
                                "--language fr train a.csv"}) {
    const ProcessResult outcome = runCommand(arguments);
    EXPECT_EQ(outcome.exitCode, 2) << arguments;
    EXPECT_EQ(outcome.standardError.count('\n'), 1) << arguments;
    EXPECT_EQ(outcome.standardOutput, "") << arguments;
  }
  EXPECT_THAT(temporaryDirectory.listFileNames(), testing::ElementsAre("a.csv"));
}

TEST_F(CommandLine, AnInvalidFileOrAFailedWriteExitsWithStatusOne) {
  temporaryDirectory.write("bad.csv", "1,2,1\n3,x,-1\n");
  const ProcessResult outcome = runCommand("export bad.csv -o a.png");
  EXPECT_EQ(outcome.exitCode, 1);
  EXPECT_EQ(outcome.standardError, "perceptron-lab: bad.csv: line 2, column 2: “x” is not a number\n");
  EXPECT_EQ(runCommand("train missing.csv").exitCode, 1);
  EXPECT_EQ(runCommand("export a.csv -o nowhere/a.png").exitCode, 1);
  EXPECT_THAT(runCommand("train bad.csv --language zh_CN").standardError, ContainsText("第 2 行"));
}

TEST_F(CommandLine, HelpAndVersionNeedNoDisplay) {
  EXPECT_THAT(runCommand("--help").standardOutput, ContainsText("worksheet"));
  EXPECT_THAT(runCommand("train --help").standardOutput, ContainsText("--on-line"));
  EXPECT_THAT(runCommand("--version").standardOutput, ContainsText("Perceptron Lab"));
}

TEST_F(CommandLine, AModelPredictsWithTheOriginalNames) {
  temporaryDirectory.write("fruit.csv", "mass,width,ripe\n3,3,yes\n4,3,yes\n1,1,no\n");
  temporaryDirectory.write("new.csv", "width,mass\n0,5\nNA,1\n1,1\n");
  ASSERT_EQ(runCommand("train fruit.csv --save model.json").exitCode, 0);
  EXPECT_EQ(runCommand("predict model.json new.csv --format csv").standardOutput,
            "line,prediction,ripe\n2,1,yes\n4,-1,no\n");
  EXPECT_EQ(runJsonCommand("predict model.json fruit.csv").value("mistakes"), 0);
}

TEST_F(CommandLine, AKernelModelPredictsWithItsKernel) {
  ASSERT_EQ(runCommand("generate xor-table -o xor.csv").exitCode, 0);
  EXPECT_EQ(runJsonCommand("train xor.csv --kernel poly --degree 2 --save model.json").value("stop"),
            "converged");
  EXPECT_EQ(runJsonCommand("predict model.json xor.csv").value("predictions"), (QJsonArray{-1, 1, 1, -1}));
}

TEST_F(CommandLine, AnalyzeAndExperimentReportExpectedStatistics) {
  const QJsonObject analysis = runJsonCommand("analyze a.csv");
  EXPECT_EQ(analysis["bound"], 117);
  EXPECT_EQ(analysis["max_margin"]["w"], (QJsonArray{0.5, 0.5}));
  EXPECT_TRUE(analysis["logistic"].isNull());
  const QJsonObject experiment = runJsonCommand("experiment a.csv --runs 30 --pick random --test a.csv");
  EXPECT_EQ(experiment["converged"], 30);
  EXPECT_EQ(experiment["test_error"]["mean"], 0);
}

TEST_F(CommandLine, ExportsEveryFileFormat) {
  for (const char* arguments : {"export a.csv -o a.png --size 320x200 --step 3",
                                "export a.csv -o a.svg --figure cosine", "export a.csv -o a.pdf --step all",
                                "export a.csv -o a.tex", "worksheet -o w.pdf --count 2 --algorithm dual"}) {
    const ProcessResult outcome = runCommand(arguments);
    EXPECT_EQ(outcome.exitCode, 0) << arguments << outcome.standardError.toStdString();
    EXPECT_EQ(outcome.standardError.count('\n'), 1) << outcome.standardError.toStdString();
  }
  EXPECT_THAT(
      temporaryDirectory.listFileNames(),
      testing::UnorderedElementsAre("a.csv", "a.png", "a.svg", "a.pdf", "a.tex", "w.pdf", "w-key.pdf"));
  EXPECT_EQ(QImage(temporaryDirectory.path("a.png")).size(), QSize(320, 200));
  EXPECT_EQ(temporaryDirectory.read("a.pdf").count("/Type /Page\n"), 3);
}

TEST_F(CommandLine, EveryCommandInTheManualWorks) {
  const QDir sourceDirectory(PERCEPTRON_SOURCE_DIR);
  const QFileInfoList pages = sourceDirectory.entryInfoList({"README*.md"}) +
                              QDir(sourceDirectory.filePath("docs")).entryInfoList({"*.md"});
  int commandCount = 0;
  for (const QFileInfo& page : pages) {
    SCOPED_TRACE(page.fileName().toStdString());
    // Each page starts in an empty directory, so that it cannot depend on another page's output.
    QDir workingDirectory(temporaryDirectory.path({}));
    ASSERT_TRUE(workingDirectory.removeRecursively() && QDir().mkpath(workingDirectory.path()));
    if (page.fileName() == "grading.md") {  // This page expects existing data and answer files.
      ASSERT_TRUE(workingDirectory.mkdir("answers"));
      temporaryDirectory.write("points.csv", liHangExampleCsv);
      temporaryDirectory.write("answers/ann.txt", "point w b\n1 (3, 3) 1\n");
      temporaryDirectory.write("ann.txt", "point w\n1 (3, 3)\n3 (2, 2)\n");
      temporaryDirectory.write("bo.md", "| point | w |\n|---|---|\n| 1 | (3, 3) |\n");
    }
    for (const QString& line : QString(readFile(page.filePath(), 1 << 20)).split('\n')) {
      if (!line.startsWith("$ perceptron-lab ")) continue;
      const ProcessResult outcome = runCommand(line.section(' ', 2));
      EXPECT_EQ(outcome.exitCode, 0) << line.toStdString() << '\n' << outcome.standardError.toStdString();
      ++commandCount;
    }
  }
  EXPECT_GE(commandCount, 30);
}

}  // namespace perceptron::ui
