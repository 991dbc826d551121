#include "tests/app/command_line.h"
#include "tests/ui/application/workbooks.h"
#include "ui/application/io/scene_file.h"

namespace perceptron::ui {

class SceneOverride : public CommandLine {
 protected:
  /// Writes Li Hang's example with `settings` to scene.perceptron.
  void writeScene(const Settings& settings) const {
    SavedScene saved = createBookExample();
    saved.scene.settings = settings;
    temporaryDirectory.write("scene.perceptron", encodeScene(saved));
  }
};

TEST_F(SceneOverride, AnOptionThatCannotApplyIsRejectedWithTheReason) {
  writeScene({});
  temporaryDirectory.write("book.xlsx", createWorkbook({{"a", convertCsvToRowsXml(liHangExampleCsv)}}));
  temporaryDirectory.write("answer.txt", "1 (3,3) 1\n");
  for (const auto& [arguments, expectedText] : std::vector<std::pair<QString, QString>>{
           {"experiment --new-points 10 --runs 2 --test missing.csv --rescale bogus", "--rescale must be"},
           {"experiment --new-points 10 --runs 2 --test missing.csv", "--test does not apply"},
           {"worksheet -o w.pdf --columns nope", "--columns does not apply"},
           {"check --exercise 1 --rescale centre answer.txt", "--rescale does not apply"},
           {"check a.csv answer.txt --answer-encoding nope", "no encoding"},
           {"export --lesson dual --rate 0.25 --algorithm pocket -o a.html", "each slide"},
           {"export a.csv --kernel rbf --show hulls -o a.png", "--show hulls does not apply"},
           {"export a.csv --show logistic -o a.png", "no finite fit"},
           {"export a.csv --show probe -o a.png", "mouse pointer"},
           {"export a.csv --figure loss --show hulls -o a.png", "figure loss"},
           {"export a.csv --figure sigmoid --rate 2 -o a.png", "figure sigmoid"},
           {"export a.csv --step all --figure loss -o a.pdf", "handout"},
           {"export a.csv --figure both --size 8x6cm -o a.pdf", "13 cm"},
           {"export a.csv --table visits -o a.gif", "one update at a time"},
           {"export a.csv --without caption -o a.png", "no such part"},
           {"train a.csv --trace --table visits", "--trace does not apply"},
           {"train a.csv --notation lin", "--notation does not apply"},
           {"train a.csv --algorithm adaline --arithmetic exact", "floating point"},
           {"train a.csv --columns ,", "must not be empty"},
           {"train book.xlsx --encoding GB18030", "not a text file"},
           {"train scene.perceptron --decimal-mark comma", "is a scene"},
           {"train scene.perceptron --test a.csv --label 3 --test-label 3", "is a scene"},
           {"train a.csv --test scene.perceptron --test-header no", "is a scene"},
           {"analyze a.csv --start 1,1,1", "--bias fixed"},
           {"--columns 1,2 train a.csv", "the command comes first"},
           {"--language en train a.csv --language zh_CN", "twice"}}) {
    const ProcessResult outcome = runCommand(arguments);
    EXPECT_EQ(outcome.exitCode, 2) << arguments.toStdString();
    EXPECT_THAT(outcome.standardError, ContainsText(expectedText)) << arguments.toStdString();
  }
  EXPECT_THAT(temporaryDirectory.listFileNames(),
              testing::UnorderedElementsAre("a.csv", "answer.txt", "book.xlsx", "scene.perceptron"));
}

TEST_F(SceneOverride, AnOptionOverridesTheConflictingSettingsOfAScene) {
  Settings kernel;
  kernel.algorithm = Algorithm::Dual;
  kernel.kernel.kind = KernelKind::Rbf;
  Settings initialWeights;
  initialWeights.initialWeights = {1, -2, 3};
  Settings randomOrder;
  randomOrder.sampleOrder = SampleOrder::Random;
  Settings manualOrder;
  manualOrder.manualPicks = {1};
  Settings adaline;
  adaline.algorithm = Algorithm::Adaline;
  adaline.weightDecay = 0.1;
  for (const auto& [settings, options] :
       std::vector<std::pair<Settings, QString>>{{kernel, "--algorithm pocket"},
                                                 {kernel, "--pick batch"},
                                                 {initialWeights, "--algorithm dual"},
                                                 {initialWeights, "--kernel poly"},
                                                 {randomOrder, "--algorithm averaged"},
                                                 {randomOrder, "--table visits"},
                                                 {manualOrder, "--pick batch"},
                                                 {adaline, "--pick first"},
                                                 {adaline, "--textbook raschka --algorithm primal"}}) {
    writeScene(settings);
    EXPECT_EQ(runJsonCommand("train scene.perceptron " + options), runJsonCommand("train a.csv " + options))
        << options.toStdString();
  }
}

TEST_F(SceneOverride, AnOverriddenSettingIsReportedAndTwoConflictingOptionsAreRejected) {
  Settings settings;
  settings.initialWeights = {1, -2, 3};
  writeScene(settings);
  EXPECT_THAT(runCommand("train scene.perceptron --algorithm dual").standardError,
              ContainsText("--start in the scene"));
  EXPECT_THAT(runCommand("train a.csv --textbook scikit-learn --algorithm voted").standardError,
              ContainsText("--arithmetic in the"));
  for (const QString options : {"--kernel rbf --algorithm pocket", "--algorithm dual --start 1,0,0",
                                "--kernel rbf --pick batch", "--algorithm averaged --pick random"})
    EXPECT_EQ(runCommand("train scene.perceptron " + options).exitCode, 2) << options.toStdString();
}

}  // namespace perceptron::ui
