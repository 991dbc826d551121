#include <QRegularExpression>
#include <QScopeGuard>

#include "core/textbooks/exercises.h"
#include "tests/ui/application/grading.h"
#include "ui/application/tables/table_formatting.h"

namespace perceptron::ui {
namespace {

using Cells = QList<QStringList>;

void convertToMulticlass(Scene& scene, Random& random) {
  const std::array<std::vector<std::string>, 3> classNameSets{
      {{"A", "B", "C"}, {"0", "1", "2", "3"}, {"cat", "dog", "n"}}};
  scene.preprocessing.names.classes = classNameSets.at(random.nextInt(classNameSets.size()));
  scene.data = PointSet(assignRandomClasses(*scene.data, scene.names().classes.size(), random));
  scene.settings.multiclass = listEnumValues<Multiclass>()[random.nextInt(countEnumValues<Multiclass>())];
  adaptSettingsToClasses(scene.settings, *scene.data);
}

Assignment createRandomAssignment(Random& random) {
  const std::size_t featureCount = std::array<std::size_t, 5>{2, 2, 2, 1, 3}[random.nextInt(5)];
  Scene scene =
      createSceneFromData(
          generateEdgeCaseDataset(random, random.nextInt(8) == 0 ? 14 : 3 + random.nextInt(4), featureCount))
          .scene;
  scene.preprocessing.names.features.clear();
  for (std::size_t j = 0; j < featureCount; ++j)
    scene.preprocessing.names.features.push_back(getDefaultFeatureName(j));
  Settings& settings = scene.settings;
  settings.learningRate = std::array{1.0, 0.1, 0.5}[random.nextInt(3)];
  if (random.nextInt(2) == 0)
    settings.algorithm = listEnumValues<Algorithm>()[random.nextInt(countEnumValues<Algorithm>())];
  if (getCapabilities(settings).isGradientRule) settings.learningRate = 0.02;
  if (getCapabilities(settings).usesDualForm)
    settings.kernel.kind = static_cast<KernelKind>(random.nextInt(3));
  if (!getCapabilities(settings).usesDualForm && random.nextInt(2) == 0)
    settings.initialWeights = generateInitialWeights(random, featureCount);
  scene = applyTextbookToScene(std::move(scene),
                               listEnumValues<Textbook>()[random.nextInt(countEnumValues<Textbook>())]);
  if (random.nextInt(3) == 0)
    scene.settings = applyRandomConventions(scene.settings, random, scene.data->size());
  if (random.nextInt(3) == 0) scene.rowKind = listEnumValues<RowKind>()[random.nextInt(3)];
  if (random.nextInt(3) == 0 && scene.settings.visitOrder.empty()) {
    const Settings before = scene.settings;
    scene.settings.sampleOrder =
        listEnumValues<SampleOrder>()[random.nextInt(countEnumValues<SampleOrder>())];
    reconcileSettings(scene.settings, before);
    scene.settings = applyConventions(scene.settings, Conventions::fromSettings(scene.settings));
    if (!scene.settings.kernel.isLinear() && !getCapabilities(scene.settings).usesDualForm)
      scene.settings.kernel = {};
  }
  if (random.nextInt(5) == 0) convertToMulticlass(scene, random);
  if (!getCapabilities(scene.settings).hasEpochs) scene.rowKind = RowKind::Updates;
  scene.settings.maxUpdates = 4 + random.nextInt(12);
  scene.requiresOrder = random.nextInt(2) == 0;
  return createAssignment(scene, Textbook::LiHang);
}

ColumnLayout createRandomLayout(Random& random, const Assignment& assignment) {
  const LayoutContext subject = assignment.createLayoutContext(assignment.rowKind);
  switch (random.nextInt(6)) {
    case 0: return createFullLayout(subject, assignment.names);
    case 1: return createKeyedLayout(createFullLayout(subject, assignment.names), subject, assignment.names);
    case 2: return createWorksheetLayout(subject);
    case 3: return flattenLayout(createBookLayout(subject), subject);
    default: return createBookLayout(subject);
  }
}

Cells formatRunTable(const Run& run, const Assignment& assignment, const ColumnLayout& layout) {
  RunTable table(run, assignment.rowKind, assignment.symbols.usesZeroOneLabels());
  Cells cells{listColumnTitles(layout)};
  for (std::size_t row = getFirstRowIndex(layout); row <= table.lastRow(); ++row)
    cells << ui::formatTableRow(table.evaluator(), table.computeRow(row), layout, assignment.symbols,
                                TablePrecision::Full);
  return cells;
}

/// Serialises `cells`. `OutputFormat::Json` selects the clipboard's tab-separated text.
QString formatTable(const Cells& cells, OutputFormat format) {
  if (format == OutputFormat::Json) return formatTabSeparated(cells);
  QString text;
  TableWriter writer(format, cells.front(), [&](const QString& part) { text += part; });
  for (const QStringList& row : cells.mid(1)) writer.addRow(row);
  writer.finish();
  return text;
}

/// Returns `cell` with the magnitude of its first number increased by 77, or with yes and no swapped.
QString corruptCell(QString cell) {
  if (cell == Text::tr("yes") || cell == Text::tr("no"))
    return cell == Text::tr("no") ? Text::tr("yes") : Text::tr("no");
  static const QRegularExpression number(R"(^([(−-]*)([\d.]+(?:e-?\d+)?))");
  const QRegularExpressionMatch match = number.match(cell);
  if (!match.hasMatch())
    return cell.startsWith('x') && cell.size() <= 5 && !cell.contains(' ') ? "77" : cell + " + 7";
  return cell.replace(match.capturedStart(2), match.capturedLength(2),
                      formatPlainNumber(Decimal(match.captured(2).toDouble()) + Decimal::fromInteger(77)));
}

/// Checks that a random printed table is graded as correct, and that one corrupted cell is located.
void checkRandomTable(Random& random) {
  const Assignment assignment = createRandomAssignment(random);
  const auto run = train(assignment.data, assignment.settings);
  const ColumnLayout layout = createRandomLayout(random, assignment);
  const OutputFormat format = listEnumValues<OutputFormat>()[random.nextInt(countEnumValues<OutputFormat>())];
  Cells cells = formatRunTable(*run, assignment, layout);
  if (cells.size() < 4) return;
  const auto describeCase = [&] {
    return (toQString(getKeyword(assignment.settings.algorithm)) + '\n' + formatTable(cells, format) +
            gradeAndDescribe(formatTable(cells, format), assignment))
        .toStdString();
  };

  const GradedAnswer original = gradeAnswerText(formatTable(cells, format), assignment);
  ASSERT_TRUE(original.grading && !original.hasIncorrectCell()) << describeCase();
  ASSERT_EQ(original.table.rows.size() + 1, static_cast<std::size_t>(cells.size())) << describeCase();
  ASSERT_TRUE(original.grading->isFinished) << describeCase();

  std::size_t row = 0;
  std::size_t column = 0;
  const auto selectedCell = [&]() -> QString& {
    return cells[static_cast<qsizetype>(row) + 1][static_cast<qsizetype>(column)];
  };
  do {
    row = random.nextInt(original.table.rows.size());
    column = random.nextInt(layout.size());
  } while (selectedCell().isEmpty());
  const Quantity quantity = layout[column].fields.front().quantity;
  const Symbols& symbols = assignment.symbols;
  const bool isClass =
      symbols.classCount() > 0 && (quantity == Quantity::Output || quantity == Quantity::Label);
  selectedCell() = isClass ? symbols.formatLabel(selectedCell() == symbols.formatLabel(0) ? 1 : 0)
                           : corruptCell(selectedCell());
  const GradedAnswer corrupted = gradeAnswerText(formatTable(cells, format), assignment);
  ASSERT_TRUE(corrupted.hasIncorrectCell()) << describeCase();
  ASSERT_EQ(std::pair(corrupted.grading->firstError->row, corrupted.firstIncorrectValue().column),
            std::pair(row, column))
      << describeCase();
  ASSERT_EQ(std::ranges::count(corrupted.grading->rows, false, &GradedRow::isCorrect), 1) << describeCase();
}

/// A table that the program prints for a run, and that a test then edits.
struct PrintedAnswer {
  Assignment assignment;
  ColumnLayout layout;
  Cells cells;
  OutputFormat format = OutputFormat::Table;
  bool hasHeader = true;
  /// Sentences to insert, each with a random number that chooses its line.
  std::vector<std::pair<QString, std::size_t>> sentences = {};

  QString toText() const {
    QStringList lines = formatTable(cells, format).split('\n');
    if (!hasHeader) lines.removeFirst();
    for (const auto& [sentence, seed] : sentences) {
      auto index = static_cast<qsizetype>(seed % static_cast<std::size_t>(lines.size() + 1));
      // One row of LaTeX may take several lines.
      while (lines.value(index - 1).endsWith("the row goes on")) ++index;
      lines.insert(index, format == OutputFormat::Latex ? sentence + " \\\\" : sentence);
    }
    return lines.join('\n');
  }
  AnswerVerdict computeVerdict() const { return gradeAnswerText(toText(), assignment).getVerdict(); }
  std::string describe() const {
    return (toQString(getKeyword(assignment.symbols.textbook())) + '\n' + toText() +
            gradeAndDescribe(toText(), assignment))
        .toStdString();
  }
};

PrintedAnswer createAnswer(Random& random, Textbook textbook) {
  Scene scene = createTextbookExample(textbook).scene;
  // The example of CS188 takes hundreds of rows.
  if (random.nextInt(4) > 0 || textbook == Textbook::Cs188) {
    if (random.nextInt(5) == 0) {
      Settings dual;
      dual.algorithm = Algorithm::Dual;
      scene.settings = applyTextbook(dual, textbook);
    }
    const Settings settings =
        createExerciseSettings(scene.settings, static_cast<std::uint32_t>(random.nextInt(1000)));
    scene = applyExerciseToScene(scene, *createExercises(settings, 1, scene.rowKind).front());
    scene.requiresOrder = random.nextInt(2) == 0;
  }
  PrintedAnswer answer{createAssignment(scene, textbook),
                       {},
                       {},
                       listEnumValues<OutputFormat>()[random.nextInt(countEnumValues<OutputFormat>())]};
  answer.layout = createRandomLayout(random, answer.assignment);
  answer.cells = formatRunTable(*train(scene.data, scene.settings), answer.assignment, answer.layout);
  return answer;
}

void removeColumn(PrintedAnswer& answer, std::size_t column) {
  answer.layout.erase(answer.layout.begin() + static_cast<std::ptrdiff_t>(column));
  for (QStringList& row : answer.cells) row.removeAt(static_cast<qsizetype>(column));
}

/// Randomly removes optional columns and the header, as a student might.
void varyLayout(PrintedAnswer& answer, Random& random) {
  for (std::size_t column = answer.layout.size(); column-- > 0;) {
    const Quantity quantity = answer.layout[column].fields.front().quantity;
    const bool isRequired = quantity >= Quantity::WeightChange && quantity <= Quantity::Bias;
    if (!isRequired && answer.layout.size() > 3 && random.nextInt(4) == 0) removeColumn(answer, column);
  }
  const bool isDelimited = answer.format == OutputFormat::Csv || answer.format == OutputFormat::Json;
  answer.hasHeader = !isDelimited || random.nextInt(3) > 0;
}

void insertSentences(PrintedAnswer& answer, Random& random) {
  const std::array sentences{"Epoch 2",
                             "Now the second pass.",
                             "Homework 3, problem 2(a)",
                             "第2轮",
                             "# My solution",
                             "We go through the points again",
                             "Update whenever y(w·x + b) ≤ 0.",
                             "下面继续迭代：",
                             "Weights and bias",
                             "Pass 3:",
                             "",
                             "This is a table",
                             "Name: A. Student, ID 20270109"};
  for (std::size_t count = 1 + random.nextInt(3); count > 0; --count)
    answer.sentences.emplace_back(sentences.at(random.nextInt(sentences.size())), random.nextInt(1000));
}

/// An edit that makes a correct table incorrect or incomplete.
enum class Mutation { ChangeCell, BlankCell, ZeroCell, DropColumn };

/// Removes every column that gives the first weight or α, or else a learned bias of the primal form.
void dropRequiredColumns(PrintedAnswer& answer, Random& random) {
  const bool dropsBias = answer.assignment.symbols.learnsBias() &&
                         !getCapabilities(answer.assignment.settings).usesDualForm && random.nextInt(2) == 0;
  const auto isDropped = [dropsBias](const Field& field) {
    return dropsBias ? field.quantity == Quantity::Bias
                     : field.isParameter() && field.quantity != Quantity::Bias && field.index == 0;
  };
  for (std::size_t column = answer.layout.size(); column-- > 0;) {
    if (std::ranges::any_of(answer.layout[column].fields, isDropped)) removeColumn(answer, column);
  }
}

void applyMutation(PrintedAnswer& answer, Mutation mutation, Random& random) {
  if (mutation == Mutation::DropColumn) return dropRequiredColumns(answer, random);
  static const QRegularExpression number(R"((?<![\w⁽])[\d.]+)");
  static const QRegularExpression nonZeroDigit("[1-9]");
  const std::size_t firstStepRow = 2 - getFirstRowIndex(answer.layout);
  while (true) {
    const std::size_t row =
        firstStepRow + random.nextInt(static_cast<std::size_t>(answer.cells.size()) - firstStepRow);
    QString& cell =
        answer
            .cells[static_cast<qsizetype>(row)][static_cast<qsizetype>(random.nextInt(answer.layout.size()))];
    const QRegularExpressionMatch match = number.match(cell);
    if (cell.isEmpty() || (mutation == Mutation::ZeroCell && !match.captured().contains(nonZeroDigit)))
      continue;
    if (mutation == Mutation::BlankCell) return cell.clear();
    if (mutation == Mutation::ZeroCell) {
      cell.replace(number, random.nextInt(2) == 0 ? "0" : "0.0");
    } else if (match.hasMatch()) {
      cell.replace(match.capturedStart(), match.capturedLength(),
                   formatPlainNumber(Decimal(match.captured().toDouble()) + Decimal::fromInteger(1)));
    } else {
      cell = corruptCell(cell);
    }
    return;
  }
}

int getCaseCount(int defaultCount) {
  return qEnvironmentVariableIsSet("GRADING_CASES") ? qEnvironmentVariableIntValue("GRADING_CASES")
                                                    : defaultCount;
}

}  // namespace

TEST(GradingProperty, AMutatedTableIsNeverCorrect) {
  for (int k = 0; k < getCaseCount(440); ++k) {
    Random random(static_cast<std::uint64_t>(k));
    PrintedAnswer answer = createAnswer(random, listEnumValues<Textbook>()[k % countEnumValues<Textbook>()]);
    if (random.nextInt(2) == 0) varyLayout(answer, random);
    const auto mutation = static_cast<Mutation>(k / countEnumValues<Textbook>() % 4);
    applyMutation(answer, mutation, random);
    if (random.nextInt(2) == 0) insertSentences(answer, random);
    EXPECT_NE(answer.computeVerdict(), AnswerVerdict::Correct)
        << "case " << k << ", mutation " << static_cast<int>(mutation) << ' ' << answer.describe();
  }
}

TEST(GradingProperty, CaptionsAndSentencesNeverMakeATableIncorrect) {
  for (int k = 0; k < getCaseCount(330); ++k) {
    Random random(static_cast<std::uint64_t>(k));
    PrintedAnswer answer = createAnswer(random, listEnumValues<Textbook>()[k % countEnumValues<Textbook>()]);
    const bool isVaried = random.nextInt(2) == 0;
    if (isVaried) varyLayout(answer, random);
    const AnswerVerdict baselineVerdict = answer.computeVerdict();
    if (isVaried) {
      EXPECT_THAT(baselineVerdict, testing::AnyOf(AnswerVerdict::Correct, AnswerVerdict::Unreadable))
          << "case " << k << ' ' << answer.describe();
    } else {
      EXPECT_EQ(baselineVerdict, AnswerVerdict::Correct) << "case " << k << ' ' << answer.describe();
    }
    insertSentences(answer, random);
    EXPECT_THAT(answer.computeVerdict(), testing::AnyOf(AnswerVerdict::Correct, baselineVerdict))
        << "case " << k << ' ' << answer.describe();
  }
}

TEST(GradingProperty, EveryPrintedTableIsCorrectAndAChangedCellIsFound) {
  const auto languageGuard = qScopeGuard([] { setLanguage("en"); });
  for (int k = 0; k < getCaseCount(250); ++k) {
    SCOPED_TRACE(k);
    setLanguage(k % 4 == 0 ? "zh_CN" : "en");
    Random random(static_cast<std::uint64_t>(k));
    checkRandomTable(random);
  }
}

}  // namespace perceptron::ui
