#include <QRegularExpression>

#include "tests/app/command_line.h"
#include "tests/ui/application/workbooks.h"

// Every option that --help lists either changes the result or is rejected with status 2, in each mode of its
// command. A new option fails here until it has a case in option_cases.json, whose members are:
//
//   files   The input files, by name, as Latin-1 text.
//   modes   For each command, the arguments of each mode. INPUT stands for the case's input file.
//   cases   Keyed by "MODE --option", "COMMAND --option" or "--option". Each field takes its most specific
//           value. The fields are value, input, answer (the text that `check` grades), context (arguments of
//           both compared runs) and expect ("rejected" if no mode accepts the option, or else the reason why
//           the result does not change).

namespace perceptron::ui {
namespace {

QStringList findCaptures(const QString& pattern, const QString& text) {
  QStringList captures;
  for (const QRegularExpressionMatch& match :
       QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
    captures << match.captured(1);
  return captures;
}

/// Captures the long name of an option in the output of --help.
const QString optionPattern = "^  (?:-\\w,\\s*)?(--[\\w-]+)";

const QStringList testedCommands{"train", "predict", "analyze",  "experiment",
                                 "check", "export",  "generate", "worksheet"};

}  // namespace

class EveryOption : public CommandLine, public testing::WithParamInterface<QString> {
 protected:
  struct CapturedOutput {
    ProcessResult outcome;
    /// Standard output, and the name and contents of each written file.
    QByteArray bytes;
  };

  EveryOption() {
    const QJsonObject files = specification["files"].toObject();
    for (const QString& name : files.keys())
      temporaryDirectory.write(name, files[name].toString().toLatin1());
    const QString rows = convertCsvToRowsXml(files["points.csv"].toString());
    temporaryDirectory.write("two-sheets.xlsx", createWorkbook({{"first", rows}, {"second", rows}}));
    QDir().mkdir(temporaryDirectory.path("output"));
  }

  /// Returns the most specific value of `field`, or a null string if no case has it.
  QString getCaseField(const QString& mode, const QString& option, const QString& field) const {
    for (const QString& key :
         {mode + ' ' + option, GetParam() + ' ' + option, option, mode, QString("default")}) {
      if (const QJsonValue value = specification["cases"][key][field]; value.isString())
        return value.toString();
    }
    return {};
  }

  /// Runs `mode` with and without `option`, and returns whether the option changed the output.
  bool compareRuns(const QString& mode, const QString& option) {
    const auto getField = [&](const char* field) { return getCaseField(mode, option, field); };
    const QString arguments =
        specification["modes"][GetParam()][mode].toString().replace("INPUT", getField("input"));
    const QString answer = getField("answer");
    QString context = getField("context");
    if (getResult(arguments + ' ' + context, answer).outcome.exitCode == 2) context.clear();
    const QString value = getField("value");
    const QString argumentsWithOption = QString(arguments).remove(QRegularExpression(option + " \\S+")) +
                                        ' ' + context + ' ' + option + (value.isEmpty() ? "" : '=' + value);

    const CapturedOutput& baseline = getResult(arguments + ' ' + context, answer);
    const CapturedOutput& result = getResult(argumentsWithOption, answer);
    SCOPED_TRACE((mode + ": " + argumentsWithOption + ": " + result.outcome.standardError).toStdString());
    if (result.outcome.exitCode == 2) {
      EXPECT_EQ(result.outcome.standardError.count('\n'), 1);
      EXPECT_NE(result.outcome.standardError, baseline.outcome.standardError);
      EXPECT_TRUE(result.bytes.isEmpty());
      return false;
    }
    const bool isChanged = !result.bytes.isEmpty() && result.bytes != baseline.bytes;
    EXPECT_EQ(isChanged, getField("expect").isEmpty());
    return isChanged;
  }

  const QJsonObject specification =
      QJsonDocument::fromJson(readFile(PERCEPTRON_SOURCE_DIR "/tests/app/option_cases.json", 1 << 20))
          .object();

 private:
  const CapturedOutput& getResult(const QString& arguments, const QString& answer) {
    const auto [entry, isNew] = cachedResults_.try_emplace(arguments + '\n' + answer);
    CapturedOutput& result = entry->second;
    if (!isNew) return result;
    temporaryDirectory.write("answer.txt", answer.toLatin1());
    result.outcome = runCommand(GetParam() + ' ' + arguments);
    result.bytes = result.outcome.standardOutput.toUtf8();
    for (const QFileInfo& file : QDir(temporaryDirectory.path("output")).entryInfoList(QDir::Files)) {
      static const QRegularExpression timestamp("/CreationDate \\([^)]*\\)");
      const QByteArray contents = temporaryDirectory.read("output/" + file.fileName());
      result.bytes += file.fileName().toUtf8() + QString::fromLatin1(contents).remove(timestamp).toLatin1();
      QFile::remove(file.filePath());
    }
    return result;
  }

  std::map<QString, CapturedOutput> cachedResults_;
};

INSTANTIATE_TEST_SUITE_P(Commands, EveryOption, testing::ValuesIn(testedCommands),
                         [](const auto& test) { return test.param.toStdString(); });

TEST_P(EveryOption, ChangesTheResultOrIsRejected) {
  ASSERT_EQ(runCommand("train points.csv --save model.json").exitCode, 0);
  QStringList options = findCaptures(optionPattern, runCommand(GetParam() + " --help").standardOutput);
  ASSERT_EQ(options.removeAll("--help"), 1);
  ASSERT_GE(options.size(), 6);
  for (const QString& option : std::as_const(options)) {
    const QJsonObject cases = specification["cases"].toObject();
    ASSERT_TRUE(cases.contains(option) || cases.contains(GetParam() + ' ' + option))
        << "no case for " << option.toStdString();
    bool hasEffect = false;
    for (const QString& mode : specification["modes"][GetParam()].toObject().keys())
      hasEffect = compareRuns(mode, option) || hasEffect;
    EXPECT_EQ(hasEffect, getCaseField(GetParam(), option, "expect") != "rejected") << option.toStdString();
  }
}

// The window has no output to compare, so this checks that each of its options is parsed and validated.
TEST_F(CommandLine, EveryWindowOptionIsValidatedBeforeTheWindowOpens) {
  platformPlugin = "offscreen";
  QStringList testedOptions{"--help", "--version"};
  for (const auto& [arguments, expectedText] :
       std::vector<std::pair<QString, QString>>{{"--language fr", "en, zh_CN"},
                                                {"--lesson xor a.csv", "either a FILE or --lesson"},
                                                {"--lesson none", "--lesson must be one of"},
                                                {"--present=no", "present"},
                                                {"--columns 1,2", "--columns does not apply"},
                                                {"--label 3", "--label does not apply"},
                                                {"--positive a", "--positive does not apply"},
                                                {"--negative b", "--negative does not apply"},
                                                {"--header yes", "--header does not apply"},
                                                {"--sheet 1", "--sheet does not apply"},
                                                {"--decimal-mark comma", "--decimal-mark does not apply"},
                                                {"--encoding UTF-8", "--encoding does not apply"}}) {
    const ProcessResult outcome = runCommand(arguments);
    EXPECT_EQ(outcome.exitCode, 2) << arguments.toStdString();
    EXPECT_THAT(outcome.standardError, ContainsText(expectedText));
    testedOptions << findCaptures("^(--[\\w-]+)", arguments);
  }
  testedOptions.removeDuplicates();
  EXPECT_THAT(findCaptures(optionPattern, runCommand("--help").standardOutput),
              testing::UnorderedElementsAreArray(testedOptions));
}

TEST_F(CommandLine, TheOptionTestCoversEveryCommand) {
  const QString commandList =
      runCommand("--help").standardOutput.section("Subcommands:", 1, -1, QString::SectionCaseInsensitiveSeps);
  EXPECT_EQ(findCaptures("^  ([a-z]+) ", commandList), testedCommands);
}

}  // namespace perceptron::ui
