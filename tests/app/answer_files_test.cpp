#include "tests/app/command_line.h"
#include "tests/ui/application/workbooks.h"

namespace perceptron::ui {

class AnswerFiles : public CommandLine {
 protected:
  AnswerFiles() {
    QDir().mkpath(temporaryDirectory.path("class"));
    correctAnswer = runCommand("train a.csv --trace --format csv").standardOutput.toUtf8();
  }

  /// Grades one file with these contents, and returns its message.
  QString getMessage(const QByteArray& contents) const {
    temporaryDirectory.write("answer", contents);
    const ProcessResult outcome = runCommand("check a.csv answer --format json");
    EXPECT_EQ(outcome.exitCode, 1);
    return QJsonDocument::fromJson(outcome.standardOutput.toUtf8())["answers"][0]["message"].toString();
  }

  QByteArray correctAnswer;
};

TEST_F(AnswerFiles, EverySubdirectoryIsGradedOrReported) {
  QDir().mkpath(temporaryDirectory.path("class/b/week1"));
  QDir().mkpath(temporaryDirectory.path("class/c"));
  for (const char* name : {"class/a.txt", "class/b/week1/table.txt", "class/.hidden"})
    temporaryDirectory.write(name, correctAnswer);
  const ProcessResult outcome = runCommand("check a.csv class --format json");
  EXPECT_EQ(outcome.exitCode, 1);
  const QJsonArray answers = QJsonDocument::fromJson(outcome.standardOutput.toUtf8())["answers"].toArray();
  ASSERT_EQ(answers.size(), 3);
  EXPECT_EQ(answers[1]["file"], "class/b/week1/table.txt");
  EXPECT_EQ(answers[1]["right"], true);
  EXPECT_EQ(answers[2]["file"], "class/c");
  EXPECT_THAT(answers[2]["message"].toString(), ContainsText("no answer file"));
}

#ifdef __unix__
TEST_F(AnswerFiles, ACycleOfLinksAndABrokenLinkAreReported) {
  ASSERT_TRUE(QFile::link(temporaryDirectory.path("class"), temporaryDirectory.path("class/loop")));
  ASSERT_TRUE(QFile::link(temporaryDirectory.path("missing"), temporaryDirectory.path("class/broken")));
  EXPECT_THAT(runCommand("check a.csv class").standardError, ContainsText("class/broken, class/loop:"));
}
#endif

TEST_F(AnswerFiles, TheMessageForAnUnreadableFileNamesItsFormatOrSize) {
  for (const auto& [contents, expectedText] : std::vector<std::pair<QByteArray, QString>>{
           {createZip({{"word/document.xml", "<a/>"}}), ".docx"},
           {createWorkbook({{"a", convertCsvToRowsXml(liHangExampleCsv)}}), ".xlsx"},
           {createZip({{"answer.txt", correctAnswer}}), "archive"},
           {"%PDF-1.4\n\xE2\xE3\n", "PDF"},
           {"%PDF-1.4\n" + QByteArray(4'000'000, '\xE2'), "PDF"},
           {QByteArray(4'000'001, '1'), "4,000,000 bytes"}}) {
    const QString message = getMessage(contents);
    EXPECT_THAT(message, ContainsText(expectedText));
    EXPECT_THAT(message, testing::Not(ContainsText("encoding")));
  }
  const QByteArray gbkTable = QByteArray(correctAnswer).replace("point", "\xB5\xE3");
  EXPECT_THAT(getMessage(gbkTable), ContainsText("--answer-encoding GB18030"));
  EXPECT_EQ(runJsonCommand("check a.csv answer --answer-encoding GB18030")["answers"][0]["right"], true);
}

TEST_F(AnswerFiles, TheOutputFileIsUtf8WithAByteOrderMarkAndIsNeverAnAnswer) {
  temporaryDirectory.write("class/甲.txt", correctAnswer);
  for (int repetition = 0; repetition < 2; ++repetition) {
    const ProcessResult outcome = runCommand("check a.csv class -o class/grades.csv --language zh_CN");
    EXPECT_EQ(outcome.exitCode, 0) << outcome.standardError.toStdString();
    EXPECT_EQ(outcome.standardOutput, "");
    const QByteArray csv = temporaryDirectory.read("class/grades.csv");
    EXPECT_TRUE(
        csv.startsWith("\xEF\xBB\xBF"
                       "file,"));
    EXPECT_TRUE(csv.contains("class/甲.txt"));
    EXPECT_EQ(csv.count('\n'), 2);
  }
  EXPECT_EQ(runCommand("check a.csv class/甲.txt -o class/甲.txt").exitCode, 2);
  EXPECT_EQ(runCommand("check a.csv class -o class/甲.txt").exitCode, 1);
  EXPECT_EQ(temporaryDirectory.read("class/甲.txt"), correctAnswer);
}

}  // namespace perceptron::ui
