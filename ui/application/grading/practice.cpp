#include "ui/application/grading/practice.h"

#include "ui/application/explanations/arithmetic.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/grading/feedback.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

RowKind getPracticeRowKind(const RenderState& renderState) {
  return renderState.rowKind() == RowKind::Visits ? RowKind::Visits : RowKind::Updates;
}

QString getInstructionText(const RenderState& renderState) {
  if (const auto point = getNextPracticePoint(renderState))
    return Text::tr("Point %1 is next. Test it, and type what holds after the visit.").arg(*point + 1);
  if (!renderState.run().capabilities().isMistakeDriven())
    return Text::tr("Click a point or type its number, then type the new values.");
  return Text::tr("Click a point that needs an update or type its number, then type the new values.");
}

}  // namespace

bool supportsPractice(const Scene& scene) {
  const RunCapabilities capabilities = getCapabilities(scene.settings);
  return capabilities.isSingleSample && capabilities.trigger != Trigger::ImprovingMistake &&
         scene.data->classCount() <= maxAnswerFields;
}

bool hasPracticeQuestion(const RenderState& renderState) {
  if (!supportsPractice(renderState.scene()) || !renderState.step || renderState.data().empty()) return false;
  if (renderState.rowKind() == RowKind::Visits)
    return renderState.rowIndex() < countVisits(renderState.run());
  return renderState.step->number < renderState.run().updates();
}

std::optional<PointIndex> getNextPracticePoint(const RenderState& renderState) {
  if (renderState.rowKind() != RowKind::Visits || !hasPracticeQuestion(renderState)) return std::nullopt;
  return getVisit(renderState.run(), renderState.rowIndex() + 1).point;
}

ColumnLayout createAnswerLayout(const RenderState& renderState) {
  const Symbols& symbols = renderState.symbols();
  const Field bias{Quantity::Bias, 0, false, symbols.biasForm()};
  const bool hasFewPoints = renderState.data().size() <= maxAlphaColumns;
  ColumnLayout layout;
  const std::vector<Field> vector =
      symbols.insertBiasEntry(createFields(Quantity::Weight, renderState.data().dimension()), bias);
  for (std::size_t k = 0; k < symbols.classCount(); ++k)
    layout.push_back({symbols.formatClassSymbol(symbols.w(), static_cast<int>(k)).toPlainText(),
                      withClassIndex(vector, k)});
  if (symbols.classCount() > 0) return layout;
  if (symbols.testsOutput() && renderState.rowKind() == RowKind::Visits)
    layout.push_back({symbols.notation().output, {{Quantity::Output}}});
  if (!renderState.run().capabilities().usesDualForm) {
    layout.push_back({symbols.w().toPlainText(), vector});
  } else if (hasFewPoints) {
    layout.push_back({"α", createFields(Quantity::Alpha, renderState.data().size())});
  } else {
    layout.push_back({"αᵢ", {{Quantity::PointAlpha}}});
  }
  if (symbols.learnsBias() && !symbols.includesBiasInWeights())
    layout.push_back({symbols.bias().toPlainText(), {bias}});
  return layout;
}

Explanation describePracticeTask(const RenderState& renderState, std::optional<PointIndex> selectedPoint) {
  constexpr std::size_t maxListedCount = 8;
  Explanation explanation;
  if (renderState.data().empty()) return explanation.addParagraph(Text::tr("There are no points yet."));
  if (renderState.data().classCount() > maxAnswerFields)
    return explanation.addParagraph(Text::tr("Practice has room for three classes."));
  if (!supportsPractice(renderState.scene()))
    return explanation.addParagraph(
        Text::tr("Practice is one plain update at a time: turn off batch descent and the greedy variant."));
  if (!renderState.step)
    return explanation.addNote(renderState.analysis->getUnavailableReason(AnalysisKind::Run));
  const bool isPerSample = renderState.rowKind() == RowKind::Visits;
  const std::size_t row = isPerSample ? renderState.rowIndex() : renderState.step->number;
  const QString stepHeading =
      (isPerSample ? Text::tr("After visit %1") : Text::tr("After step %1")).arg(formatCount(row));
  explanation.addHeading(row == 0 ? Text::tr("Start") : stepHeading);
  explanation.addFormula(
      formatSolverState(renderState.run(), renderState.step->number, renderState.symbols()) + ",  " +
      formatLearningRate(renderState.settings(), renderState.symbols().rate()));
  if (!hasPracticeQuestion(renderState)) {
    return explanation.addSuccess(renderState.run().stopReason() == StopReason::Converged
                                      ? Text::tr("Done: no point needs an update.")
                                      : Text::tr("Done: the run has ended."));
  }
  if (const auto nextPoint = getNextPracticePoint(renderState)) selectedPoint = nextPoint;
  QStringList points;
  for (PointIndex i = 0; i < renderState.data().size(); ++i) {
    if (renderState.data().size() <= maxListedCount || selectedPoint == i)
      points << formatLabelledPoint(renderState.data(), i, renderState.symbols());
  }
  explanation.addNote(points.join(";   "));
  if (renderState.run().capabilities().usesKernel)
    explanation.addNote("K(x, z) = " + getDisplayName(renderState.settings().kernel).toPlainText());
  return explanation.addNote(describeConventions(renderState.settings(), renderState.symbols()))
      .addParagraph(getInstructionText(renderState));
}

std::optional<QString> checkPracticeAnswer(const RenderState& renderState, PointIndex point,
                                           const QStringList& inputTexts) {
  const ColumnLayout layout = createAnswerLayout(renderState);
  WrittenRow row{{{Quantity::Point}, Decimal::fromInteger(std::int64_t{point} + 1), layout.size()}};
  for (std::size_t column = 0; column < layout.size(); ++column) {
    const std::vector<Field>& fields = layout[column].fields;
    const QString& title = layout[column].title;
    const QString& text = inputTexts[static_cast<qsizetype>(column)];
    const std::vector<double> numbers = fields.size() == 1 ? std::vector{parseInputNumber(title, text)}
                                                           : parseInputNumbers(title, text, fields.size());
    // A factor of 1 with 12 decimal places requires an exact match. Only floating-point results may be
    // rounded.
    const Decimal precisionFactor =
        renderState.run().capabilities().isExact && renderState.settings().kernel.kind != KernelKind::Rbf
            ? Decimal::fromInteger(1'000'000'000'000, -12)
            : Decimal::fromInteger(1);
    for (std::size_t j = 0; j < fields.size(); ++j)
      row.push_back({fields[j], Decimal(numbers[j]) * precisionFactor, column});
  }
  const Assignment assignment = renderState.assignment();
  const WrittenTable writtenTable{
      getPracticeRowKind(renderState), {row}, renderState.symbols().usesZeroOneLabels()};
  const std::size_t startRow =
      writtenTable.rowKind == RowKind::Visits ? renderState.rowIndex() : renderState.step->number;
  const GradingResult grading =
      gradeTable(assignment.data, assignment.settings, writtenTable, {assignment.requireOrder, startRow});
  if (!grading.firstError) return std::nullopt;
  // Saying that the values belong to another point would reveal too much of the solution.
  if (grading.firstError->category == ErrorCategory::PointMismatch)
    return Text::tr("That is not the update on this point.");
  return describeFirstError(writtenTable, grading, assignment);
}

}  // namespace perceptron::ui
