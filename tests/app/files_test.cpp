#ifdef __unix__
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

#include "tests/app/command_line.h"
#include "tests/ui/application/workbooks.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/io/data_file.h"
#include "ui/application/io/scene_file.h"

namespace perceptron::ui {
namespace {

const QByteArray unscaledCsv =
    "height,weight,label\n30,4003,cat\n34,4100,cat\n51,9001,dog\n60,9502,dog\n58,8000,dog\n";

}  // namespace

TEST_F(CommandLine, AModelStoresTheRescalingOfASceneOrAnOption) {
  temporaryDirectory.write("pets.csv", unscaledCsv);
  const Table table = parseTableFile(unscaledCsv);
  const Scene scene =
      replaceScenePoints({}, select(table, choose(table)).data, recipeOf(table, choose(table)));
  temporaryDirectory.write("pets.perceptron",
                           encodeScene(createFittedScene(preprocessScene(scene, {Scaling::Standardise}))));
  EXPECT_EQ(runJsonCommand("train pets.perceptron").value("w"),
            runJsonCommand("train pets.csv --rescale standardise").value("w"));
  for (const QString source :
       {"pets.perceptron", "pets.csv --rescale standardise", "pets.csv --rescale centre"}) {
    ASSERT_EQ(runJsonCommand("train " + source + " --save m.json").value("stop"), "converged");
    for (const QString file : {"pets.csv", "pets.perceptron", "pets.csv --positive cat"})
      EXPECT_EQ(runJsonCommand("predict m.json " + file).value("mistakes"), 0)
          << source.toStdString() << file.toStdString();
  }
}

TEST_F(CommandLine, ATestSetIsMatchedByNameRegardlessOfTheTrainingColumns) {
  temporaryDirectory.write("train.csv", "a,b,kind\n5,0,u\n0,5,v\n");
  temporaryDirectory.write("swapped.csv", "b,a,kind\n0,5,u\n5,0,v\n");
  temporaryDirectory.write("one.csv", "a,b,kind\n0,5,v\n");
  temporaryDirectory.write("renamed.csv", "p,q,kind\n0,5,U2\n5,0,V2\n");
  temporaryDirectory.write("s.perceptron", encodeScene(createSceneFromData(Dataset::fromRows({{0, 5, -1}}),
                                                                           {{"b", "a"}, "kind", "v", "u"})));
  const QString command = "experiment train.csv --runs 2 --columns 1,2 --positive u --test ";
  for (const char* test :
       {"swapped.csv", "one.csv", "s.perceptron", "renamed.csv --test-columns q,p --test-positive U2"})
    EXPECT_EQ(runJsonCommand(command + test).value("test_error")["mean"], 0) << test;
  EXPECT_THAT(runCommand(command + "renamed.csv").standardError,
              ContainsText("no column matches a, b (there are p, q, kind). Decide with --test-columns"));
}

TEST_F(CommandLine, TheSeedDeterminesTheHeldOutFraction) {
  ASSERT_EQ(runCommand("generate noisy --points 50 -o n.csv").exitCode, 0);
  const QString command = "train n.csv --max-updates 30 --test-share ";
  const QJsonObject result = runJsonCommand(command + "0.2");
  EXPECT_EQ(std::pair(result["points"].toInt(), result["test_points"].toInt()), std::pair(40, 10));
  EXPECT_EQ(runJsonCommand(command + "20%"), result);
  EXPECT_NE(runJsonCommand(command + "0.2 --seed 2"), result);
  EXPECT_EQ(runJsonCommand(command + "0.2 --seed 2 --test-seed 1"), result);
  for (const char* invalidValue : {"1", "20", "0.001", "0.2 --test n.csv", "0.2 --test-sheet 2"})
    EXPECT_EQ(runCommand(command + invalidValue).exitCode, 2) << invalidValue;
}

TEST_F(CommandLine, AnAmbiguityErrorNamesTheResolvingOption) {
  temporaryDirectory.write("two.csv", "a,passed,group\n3,yes,F\n4,no,M\n1,no,F\n");
  temporaryDirectory.write("numbered.csv", "0,1,2\n1,3,3\n0,1,1.5\n1,4,7\n");
  temporaryDirectory.write("german.csv", "1.200;3;1\n950;1;-1\n");
  temporaryDirectory.write("book.xlsx", createWorkbook({{"a", convertCsvToRowsXml(liHangExampleCsv)},
                                                        {"b", convertCsvToRowsXml(liHangExampleCsv)}}));
  for (const auto& [file, option, value] : {std::array<QString, 3>{"two.csv", "--label", "passed"},
                                            {"numbered.csv", "--header", "yes"},
                                            {"german.csv", "--decimal-mark", "comma"},
                                            {"book.xlsx", "--sheet", "b"}}) {
    const ProcessResult rejection = runCommand("train " + file);
    EXPECT_EQ(rejection.exitCode, 1);
    EXPECT_THAT(rejection.standardError, ContainsText(option));
    EXPECT_THAT(runCommand("train " + file + ' ' + option + ' ' + value).standardError,
                ContainsText("The label is column"));
  }
}

TEST_F(CommandLine, AWorksheetAndItsKeyAreWrittenBothOrNeither) {
  const auto containsBothPaths = testing::AllOf(ContainsText("q.pdf"), ContainsText("q-key.pdf"));
  for (int repetition = 0; repetition < 2; ++repetition) {
    const ProcessResult outcome = runCommand("worksheet -o q.pdf --count 1");
    EXPECT_EQ(outcome.exitCode, 0);
    EXPECT_THAT(outcome.standardError, containsBothPaths);
  }
  temporaryDirectory.write("q.pdf", "old");
  temporaryDirectory.write("q-key.pdf", "unrelated file");
  EXPECT_THAT(runCommand("worksheet -o q.pdf").standardError, containsBothPaths);
  EXPECT_EQ(temporaryDirectory.read("q-key.pdf"), "unrelated file");
  QFile::remove(temporaryDirectory.path("q-key.pdf"));
  QDir().mkdir(temporaryDirectory.path("q-key.pdf"));
  const ProcessResult failure = runCommand("worksheet -o q.pdf");
  EXPECT_EQ(failure.exitCode, 1);
  EXPECT_THAT(failure.standardError, containsBothPaths);
  EXPECT_EQ(temporaryDirectory.read("q.pdf"), "old");
}

#ifdef __linux__
TEST_F(CommandLine, StreamsAreWrittenToAndNeverReplaced) {
  const QByteArray pipe = temporaryDirectory.path("pipe").toLocal8Bit();
  ASSERT_EQ(mkfifo(pipe.constData(), 0600), 0);
  const int reader = open(pipe.constData(), O_RDONLY | O_NONBLOCK);
  EXPECT_EQ(runCommand("train a.csv --save pipe").exitCode, 0);
  QByteArray received(4096, '\0');
  EXPECT_GT(read(reader, received.data(), 4096), 0);
  close(reader);
  EXPECT_TRUE(received.contains("perceptron-lab model"));
  EXPECT_TRUE(isStream(temporaryDirectory.path("pipe")));

  EXPECT_THAT(runCommand("generate and-table -o /dev/stdout").standardOutput, ContainsText("1,1,1"));
  EXPECT_THAT(runCommand("export a.csv -o /dev/stdout --format csv").standardOutput,
              ContainsText("step,point"));
  EXPECT_THAT(runCommand("export a.csv -o /dev/stdout --size 64x64").standardOutput, ContainsText("PNG"));
  EXPECT_THAT(runCommand("worksheet -o /dev/stdout --count 1").standardOutput, ContainsText("%PDF"));
  EXPECT_EQ(runCommand("train a.csv --save /dev/stdout", "both.txt").exitCode, 0);
  EXPECT_THAT(QString(temporaryDirectory.read("both.txt")),
              testing::AllOf(ContainsText("perceptron-lab model"), ContainsText("converged")));
}
#endif

}  // namespace perceptron::ui
