#include "ui/render/export/worksheet.h"

#include <QFileInfo>

#include "core/textbooks/exercises.h"
#include "ui/application/document/exercise_set.h"
#include "ui/application/explanations/arithmetic.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/io/file_io.h"
#include "ui/application/io/file_kind.h"
#include "ui/application/tables/table_formatting.h"
#include "ui/application/text/display_names.h"
#include "ui/render/export/pdf_document.h"
#include "ui/render/figures/canvas/canvas.h"
#include "ui/render/figures/explanation_figure.h"
#include "ui/render/primitives/plot_painter.h"

namespace perceptron::ui {
namespace {

QString describeTrainingRules(const Run& run, const Symbols& symbols, RowKind rowKind) {
  const Settings& settings = run.settings();
  const QString form =
      run.capabilities().usesDualForm ? Text::tr("the dual form") : Text::tr("the primal form");
  const QString instruction =
      Text::tr("Run %1 with %2, from %3.")
          .arg(run.capabilities().isGradientRule ? getDisplayName(settings.algorithm) : form,
               formatLearningRate(settings, symbols.rate()).toPlainText(),
               formatSolverState(run, 0, symbols).toPlainText());
  const bool isSequential = rowKind != RowKind::Updates || !run.capabilities().isMistakeDriven();
  const QString order = isSequential
                            ? Text::tr("Visit the points in turn.")
                            : Text::tr("Each update uses %1.").arg(describeChoice(settings.sampleOrder));
  return instruction + ' ' + order + ' ' + describeConventions(settings, symbols);
}

Explanation describeExercise(const Run& run, std::size_t number, const Symbols& symbols, RowKind rowKind,
                             bool isAnswerKey) {
  QStringList points;
  for (PointIndex i = 0; i < run.data().size(); ++i) points << formatLabelledPoint(run.data(), i, symbols);
  Explanation explanation;
  explanation.addHeading(
      (isAnswerKey ? Text::tr("Answer to exercise %1") : Text::tr("Exercise %1")).arg(number));
  explanation.addParagraph(points.join(";   "));
  explanation.addParagraph(describeTrainingRules(run, symbols, rowKind));
  if (const std::size_t pickCount = run.trainingLog().manualPickCount; pickCount > 0)
    explanation.addParagraph(
        Text::tr("But begin with these points: %1.")
            .arg(formatPointList(std::span(run.trainingLog().updatedPoints).first(pickCount), pickCount)));
  if (isAnswerKey) {
    return explanation.addFormula(formatUpdateCount(run.updates()) + ":   " +
                                  symbols.formatWeights(run.trainingLog().finalWeights) + ";   " +
                                  symbols.formatHyperplane(run.trainingLog().finalWeights));
  }
  if (run.stopReason() != StopReason::Converged)
    return explanation.addParagraph(
        Text::tr("Stop after %1, then draw the line.").arg(formatUpdateCount(run.updates())));
  return explanation.addParagraph(
      rowKind == RowKind::Updates
          ? Text::tr("Go on until no point needs an update, then draw the line.")
          : Text::tr("Go on until a whole pass makes no update, then draw the line."));
}

/// Paints the coordinate grid and the points, and the final decision boundary if `isAnswerKey`.
void paintGrid(QPainter& painter, const QRectF& area, const Run& run, const Appearance& appearance,
               bool isAnswerKey) {
  Scene scene;
  scene.data = PointSet(run.data());
  const bool fitsDefaultGrid = run.data().range(0).maxAbs() <= 4 && run.data().range(1).maxAbs() <= 4 &&
                               run.data().decimalPlaces() == 0;
  const VisibleRegion view =
      fitsDefaultGrid ? VisibleRegion{{{-4.7, 4.9}, {-4.7, 4.9}}, true} : computeFittedRegion(scene);
  const PlotPainter plot{
      painter, Viewport::fromView(view, computePlotRect(area, appearance, view.box, false)), appearance};
  constexpr double spacing = 20;  // Gives a grid line at every integer.
  plot.drawGrid(spacing);
  plot.drawTickLabels(spacing);
  plot.drawLabel(plot.viewport.rect.bottomRight(), appearance.symbols.formatCoordinate(0).toPlainText(),
                 createMathFont(appearance, 15), plot.colours().muted);
  plot.drawLabel(plot.viewport.rect.topLeft(), appearance.symbols.formatCoordinate(1).toPlainText(),
                 createMathFont(appearance, 15), plot.colours().muted);
  if (isAnswerKey) plot.drawLine(toBoundaryLine(run.result()), plot.createPen(plot.colours().foreground, 2));
  for (std::size_t i = 0; i < run.data().size(); ++i) {
    const QPointF pixel = plot.viewport.toPixel({run.data().x(i)[0], run.data().x(i)[1]});
    plot.drawMarker(pixel, run.data().y(i), 8);
    plot.drawLabel(pixel + QPointF(16, -13),
                   appearance.symbols.formatPointName(static_cast<PointIndex>(i)).toPlainText(),
                   createTextFont(appearance, 14), plot.colours().foreground);
  }
}

/// Returns the header and the rows. The blank table is long enough for any exercise, so its length does not
/// reveal the answer.
QList<QStringList> createExerciseTable(const Run& run, const Symbols& symbols, RowKind rowKind,
                                       bool isAnswerKey) {
  RunTable table(run, rowKind, symbols.usesZeroOneLabels());
  const ColumnLayout layout = createWorksheetLayout({run.data(), run.settings(), symbols, rowKind});
  const std::size_t defaultRowCount = rowKind == RowKind::Visits ? maxExerciseVisits : 10;
  const std::size_t blankRowCount =
      table.lastRow() <= defaultRowCount ? defaultRowCount : 2 * defaultRowCount;
  const bool hasNumberedRows = layout.front().fields.front().quantity ==
                               (rowKind == RowKind::Epochs ? Quantity::Epoch : Quantity::RowNumber);
  QList<QStringList> cells{listColumnTitles(layout)};
  for (std::size_t row = 1; row <= (isAnswerKey ? table.lastRow() : blankRowCount); ++row) {
    cells << (isAnswerKey ? formatTableRow(table.evaluator(), table.computeRow(row), layout, symbols,
                                           TablePrecision::Display)
                          : QStringList{hasNumberedRows ? QString::number(row) : QString()});
  }
  return cells;
}

double computeRowHeight(const QList<QStringList>& cells) {
  return std::min(27.0, 780.0 / static_cast<double>(cells.size()));
}

/// Paints `cells` with column widths proportional to those that `solutionCells` needs.
void paintTable(QPainter& painter, const QRectF& area, const QList<QStringList>& cells,
                const QList<QStringList>& solutionCells, const Appearance& appearance) {
  const QFontMetricsF metrics(createTextFont(appearance, 14, QFont::DemiBold));
  QList<double> widths(solutionCells.front().size(), 22);
  for (const QStringList& row : solutionCells) {
    for (qsizetype j = 0; j < row.size(); ++j)
      widths[j] = std::max(widths[j], metrics.horizontalAdvance(row[j]) + 8);
  }
  const double widthScale = area.width() / std::accumulate(widths.begin(), widths.end(), 0.0);
  const double height = computeRowHeight(cells);
  for (qsizetype row = 0; row < cells.size(); ++row) {
    QRectF cell(area.left(), area.top() + static_cast<double>(row) * height, 0, height);
    painter.setFont(createTextFont(appearance, std::floor(14 * std::min(1.0, widthScale)),
                                   row == 0 ? QFont::DemiBold : QFont::Normal));
    for (qsizetype j = 0; j < widths.size(); ++j) {
      cell = {cell.right(), cell.top(), widths[j] * widthScale, height};
      painter.setPen(QPen(getThemeColours(appearance.theme).axis, 0.8));
      painter.setBrush(Qt::NoBrush);
      painter.drawRect(cell);
      painter.setPen(getThemeColours(appearance.theme).foreground);
      painter.drawText(cell, Qt::AlignCenter, cells[row].value(j));
    }
  }
}

Explanation createIntroduction(const Worksheet& worksheet, const Symbols& symbols, bool isAnswerKey) {
  const Settings& settings = worksheet.exercises.front()->settings();
  Explanation introduction;
  introduction.addHeading(isAnswerKey ? Text::tr("Answer key") : Text::tr("Perceptron exercises"));
  const ColumnLayout layout =
      createWorksheetLayout({worksheet.exercises.front()->data(), settings, symbols, worksheet.rowKind});
  const bool hasMargin = std::ranges::any_of(
      layout, [](const TableColumn& column) { return column.fields.front().quantity == Quantity::Margin; });
  if (!isAnswerKey) {
    const QString margin =
        hasMargin ? Text::tr("The margin is %1, taken before the update.").arg(symbols.margin().toPlainText())
                  : QString();
    introduction.addNote(Text::tr("Name: ______________________") + "    " + margin);
  }
  if (!worksheet.isFromSeed) return introduction;
  const ExerciseSetId id = identifyExerciseSet(settings, worksheet.rowKind, worksheet.notation);
  QString identification = Text::tr("Textbook: %1. Algorithm: %2. Seed: %3.")
                               .arg(getDisplayName(id.textbook), getDisplayName(id.algorithm))
                               .arg(id.seed);
  if (!id.options.isEmpty()) identification += ' ' + Text::tr("Options: %1").arg(id.options);
  introduction.addNote(identification);
  return introduction;
}

QByteArray renderWorksheetPdf(const Worksheet& worksheet, bool isAnswerKey, const Progress& progress) {
  const Symbols symbols(worksheet.notation, worksheet.exercises.front()->settings());
  const Appearance appearance{Theme::Grey, 0.92, symbols};
  PdfDocument document(isAnswerKey ? Text::tr("Answer key") : Text::tr("Perceptron exercises"));
  QPainter& painter = document.painter();
  document.appendExplanation(createIntroduction(worksheet, symbols, isAnswerKey), appearance, 12);
  for (std::size_t k = 0; k < worksheet.exercises.size(); ++k) {
    progress.report(k, worksheet.exercises.size());
    const Run& run = *worksheet.exercises[k];
    const Explanation statement = describeExercise(run, k + 1, symbols, worksheet.rowKind, isAnswerKey);
    const QList<QStringList> cells = createExerciseTable(run, symbols, worksheet.rowKind, isAnswerKey);
    const double gridSide = cells.front().size() > 6 ? 240 : 310;
    const double textHeight = layOutExplanation(nullptr, {}, document.width(), statement, appearance) + 10;
    const QRectF strip = document.allocateStrip(
        textHeight + std::max(gridSide, static_cast<double>(cells.size()) * computeRowHeight(cells)) + 28);
    layOutExplanation(&painter, strip.topLeft(), strip.width(), statement, appearance);
    paintGrid(painter, {strip.left(), strip.top() + textHeight, gridSide, gridSide}, run, appearance,
              isAnswerKey);
    paintTable(painter, strip.adjusted(gridSide + 14, textHeight, -1, 0), cells,
               createExerciseTable(run, symbols, worksheet.rowKind, true), appearance);
  }
  return document.finish();
}

}  // namespace

QString getAnswerKeyPath(const QString& path) {
  return isStream(path) ? QString() : path.chopped(std::min<qsizetype>(4, path.size())) + "-key.pdf";
}

void writeWorksheet(const Worksheet& worksheet, const QString& path, const QString& keyPath,
                    const Progress& progress) {
  if (!path.endsWith(".pdf", Qt::CaseInsensitive) && !isStream(path))
    throw UsageError(Message::tr("a worksheet's name must end in .pdf"));
  if (QFileInfo(path).absoluteFilePath() == QFileInfo(keyPath).absoluteFilePath())
    throw UsageError(Message::tr("the answer key and the worksheet must be different files, but both are %1")
                         .arg(path.toStdString()));
  for (const auto& run : worksheet.exercises) requireManuallySolvable(*run, worksheet.rowKind);
  std::vector<FileToWrite> files{{path, renderWorksheetPdf(worksheet, false, progress.createSubtask(0, 2))}};
  if (keyPath.isEmpty()) return writeFiles(files);
  files.push_back({keyPath, renderWorksheetPdf(worksheet, true, progress.createSubtask(1, 2))});
  try {
    requireReplaceable(keyPath, answerKeyFileKind);
    writeFiles(files);
  } catch (const FileError& error) {
    throw FileError(Text::tr("neither %1 nor %2 was written").arg(path, keyPath), describeError(error));
  }
}

}  // namespace perceptron::ui
