#include <set>

#include "tests/app/command_line.h"
#include "ui/application/io/file_kind.h"
#include "ui/application/io/scene_file.h"
#include "ui/render/export/export_format.h"

namespace perceptron::ui {

using OutputSafety = CommandLine;

TEST_F(OutputSafety, AFileIsReplacedOnlyByAnotherOfItsKind) {
  temporaryDirectory.write("answer.txt", "1 (3,3) 1\n");
  temporaryDirectory.write("lecture.perceptron", encodeScene(createBookExample()));
  temporaryDirectory.write("paper.tex",
                           "\\documentclass{article}\n\\begin{document}\nText\n\\end{document}\n");
  temporaryDirectory.write("passed.csv", "pass,hours\n1,9\n0,2\n");
  temporaryDirectory.write("notes.md", "# Notes\n\n| step | w |\n| --- | --- |\n");
  temporaryDirectory.write("index.html", "<!doctype html>\n<html><title>Home</title></html>");
  temporaryDirectory.write("settings.json", R"({"format": "other"})");
  std::vector<std::pair<QString, const FileKind*>> files;
  for (const QString& name : temporaryDirectory.listFileNames()) files.emplace_back(name, nullptr);
  for (const auto& [command, kind] : std::vector<std::pair<QString, const FileKind*>>{
           {"train a.csv --save model.json", &modelFileKind},
           {"generate xor -o points.csv", &generatedPointsFileKind},
           {"export a.csv -o table.csv", &runTableFileKind},
           {"export a.csv --textbook hagan --language zh_CN -o visits.csv", &runTableFileKind},
           {"export a.csv --textbook li-hang --algorithm dual -o table.md", &runTableFileKind},
           {"export a.csv --table passes --language zh_CN -o table.tex", &runTableFileKind},
           {"check a.csv answer.txt -o grades.csv", &gradingResultsFileKind},
           {"check a.csv answer.txt -o grades.json", &gradingResultsFileKind},
           {"check a.csv answer.txt -o grades.md", &gradingResultsFileKind},
           {"check a.csv answer.txt -o grades.tex", &gradingResultsFileKind},
           {"check a.csv answer.txt -o grades.txt", &gradingResultsFileKind},
           {"export a.csv --size 64x64 -o figure.png", pngFormat.fileKind},
           {"export a.csv --size 64x64 --step 0 -o figure.gif", gifFormat.fileKind},
           {"export a.csv -o figure.svg", svgFormat.fileKind},
           {"export a.csv -o figure.pdf", &exportedPdfFileKind},
           {"export a.csv --step 0-1 -o handout.pdf", &exportedPdfFileKind},
           {"export a.csv --max-updates 0 -o slides.html", htmlFormat.fileKind},
           {"worksheet --count 1 --language zh_CN -o sheet.pdf", &worksheetFileKind},
           {"worksheet --count 1 -o sheet2.pdf --key key.pdf", &answerKeyFileKind}}) {
    ASSERT_EQ(runCommand(command).exitCode, 0) << command.toStdString();
    files.emplace_back(command.section(' ', -1), kind);
  }
  std::set<const FileKind*> kinds;
  for (const auto& [name, fileKind] : files) kinds.insert(fileKind);
  kinds.erase(nullptr);
  for (const auto& [name, fileKind] : files) {
    for (const FileKind* kind : kinds) {
      EXPECT_EQ(isReplaceable(temporaryDirectory.path(name), *kind), kind == fileKind)
          << name.toStdString() << ' ' << kind->description;
    }
  }
  EXPECT_TRUE(isReplaceable(temporaryDirectory.write("empty", ""), modelFileKind));
}

TEST_F(OutputSafety, NoCommandReplacesAFileOfAnotherKind) {
  temporaryDirectory.write("answer.txt", "1 (3,3) 1\n");
  const QByteArray scene = encodeScene(createBookExample());
  for (const auto& [command, name] : std::vector<std::pair<QString, QString>>{
           {"train a.csv --save lecture.perceptron", "lecture.perceptron"},
           {"generate xor -o lecture.perceptron", "lecture.perceptron"},
           {"check a.csv answer.txt -o lecture.perceptron", "lecture.perceptron"},
           {"export a.csv --format png -o lecture.perceptron", "lecture.perceptron"},
           {"export a.csv -o data.csv", "data.csv"},
           {"export a.csv -o page.html", "page.html"},
           {"export a.csv --step 0-1 --size 64x64 -o frame.png", "frame-0001.png"},
           {"worksheet -o unit.pdf", "unit.pdf"},
           {"worksheet -o unit.pdf --key other.pdf", "other.pdf"}}) {
    temporaryDirectory.write(name, scene);
    const ProcessResult outcome = runCommand(command);
    EXPECT_EQ(outcome.exitCode, 1) << command.toStdString();
    EXPECT_THAT(outcome.standardError, ContainsText(name + ": the existing file is not"));
    EXPECT_EQ(temporaryDirectory.read(name), scene);
    QFile::remove(temporaryDirectory.path(name));
    EXPECT_THAT(temporaryDirectory.listFileNames(), testing::UnorderedElementsAre("a.csv", "answer.txt"));
  }
}

TEST_F(OutputSafety, AnAnswerKeyDoesNotReplaceSlidesEvenWithItsTitle) {
  SavedScene saved = createBookExample();
  saved.scene.title = "Answer key";
  saved.scene.settings.maxUpdates = 0;
  temporaryDirectory.write("lecture.perceptron", encodeScene(saved));
  ASSERT_EQ(runCommand("export lecture.perceptron --slides -o unit-key.pdf").exitCode, 0);
  const QByteArray slides = temporaryDirectory.read("unit-key.pdf");
  EXPECT_EQ(runCommand("worksheet -o unit.pdf").exitCode, 1);
  EXPECT_EQ(temporaryDirectory.read("unit-key.pdf"), slides);
  EXPECT_FALSE(QFile::exists(temporaryDirectory.path("unit.pdf")));
}

TEST_F(OutputSafety, SavingAModelThatContainsTrainingRowsPrintsAWarning) {
  // Only points 1 and 3 of Li Hang's example cause updates.
  for (const QString options : {"--kernel poly --degree 1", "--algorithm voted"})
    EXPECT_THAT(runCommand("train a.csv --save m.json " + options).standardError,
                ContainsText("m.json contains training rows (2)"));
  for (const QString options : {"--algorithm dual", "--algorithm averaged", "--algorithm primal"}) {
    EXPECT_THAT(runCommand("train a.csv --save m.json " + options).standardError,
                testing::Not(ContainsText("training rows")));
    EXPECT_FALSE(temporaryDirectory.read("m.json").contains("support"));
  }
}

}  // namespace perceptron::ui
