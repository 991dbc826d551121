#include "ui/application/explanations/arithmetic.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/grading/feedback.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// Describes an error in the choice of the point, or a final row that precedes the end of the run.
QString describePointError(ErrorCategory errorCategory, const GradingResult& grading,
                           const Assignment& assignment) {
  const TraceRow& truth = grading.rows[grading.firstError->row].expectedRow;
  if (errorCategory == ErrorCategory::NotFinished)
    return Text::tr("The run is not over: some point still needs an update.");
  if (errorCategory == ErrorCategory::WrongBatchPoints || truth.points.empty())
    return Text::tr("Batch descent takes every point that needs an update, and no other.");
  const PointIndex point = truth.points.front();
  if (errorCategory == ErrorCategory::AlreadyCorrect && assignment.settings.multiclass)
    return Text::tr("Point %1 needed no update. One is made only where %2.")
        .arg(formatCount(point + 1),
             formatUpdateCondition(assignment.settings, assignment.symbols).toPlainText());
  if (errorCategory == ErrorCategory::AlreadyCorrect) {
    return Text::tr("Point %1 was already right: its margin is %2. Only a misclassified point is used.")
        .arg(formatCount(point + 1), formatNumber(assignment.data->y(point) * truth.score));
  }
  if (errorCategory == ErrorCategory::NoImprovement)
    return Text::tr("The greedy rule rejects point %1: its update would not reduce the mistake count.")
        .arg(point + 1);
  if (errorCategory == ErrorCategory::PointMismatch)
    return Text::tr("This row is about point %1.").arg(point + 1);
  if (!grading.orderDeviation) return Text::tr("Point %1 is out of turn.").arg(point + 1);
  return Text::tr("Point %1 is out of turn: the order calls for point %2 here.")
      .arg(point + 1)
      .arg(grading.orderDeviation->expectedPoint + 1);
}

QString getScoreFormula(const Field& field, const Assignment& assignment) {
  if (field.quantity == Quantity::NetInput) return assignment.symbols.dotProduct().toPlainText();
  return (field.quantity == Quantity::Margin ? assignment.symbols.margin() : assignment.symbols.score())
      .toPlainText();
}

QString describeMulticlassError(ErrorCategory errorCategory, const std::vector<Formula>& formulas) {
  QString message = Text::tr("That is not the update on this point: %1.");
  if (errorCategory == ErrorCategory::WrongClass) message = Text::tr("Other classes move here: %1.");
  if (errorCategory == ErrorCategory::WrongSign) message = Text::tr("That class moved the wrong way: %1.");
  if (errorCategory == ErrorCategory::MissingBiasUpdate)
    message = Text::tr("The bias moves too, as an entry of the vector: %1.");
  return message.arg(joinFormulas(formulas, ";  ").toPlainText());
}

}  // namespace

QString describeFirstError(const WrittenTable& writtenTable, const GradingResult& grading,
                           const Assignment& assignment) {
  const FirstError& firstError = *grading.firstError;
  const Field& field = writtenTable.rows[firstError.row][firstError.valueIndex].field;
  const Settings& settings = assignment.settings;
  const Symbols& symbols = assignment.symbols;
  const std::vector<Formula> formulas = formatUpdateRule(settings, symbols);
  const QString term = formatUpdateTerm(settings, symbols, "·").toPlainText();
  const QString bias = symbols.bias().toPlainText();
  const QString biasRule = (symbols.includesBiasInWeights() ? formulas.front() + ", " + symbols.x() +
                                                                  "₀ = " + formatNumber(Decimal(settings.x0))
                                                            : formulas.back())
                               .toPlainText();
  const bool isUpdateError =
      firstError.category >= ErrorCategory::WrongClass && firstError.category <= ErrorCategory::WrongWeights;
  if (settings.multiclass && isUpdateError && firstError.category != ErrorCategory::MissingLearningRate &&
      firstError.category != ErrorCategory::FixedBiasChanged)
    return describeMulticlassError(firstError.category, formulas);
  switch (firstError.category) {
    case ErrorCategory::WrongInitialWeights: return Text::tr("That is not the start of this run.");
    case ErrorCategory::WrongCounter: return Text::tr("The counting has slipped.");
    case ErrorCategory::PointMismatch:
    case ErrorCategory::AlreadyCorrect:
    case ErrorCategory::NoImprovement:
    case ErrorCategory::OutOfOrder:
    case ErrorCategory::WrongBatchPoints:
    case ErrorCategory::NotFinished: return describePointError(firstError.category, grading, assignment);
    case ErrorCategory::DatasetMismatch:
      return Text::tr("That is not what the problem gives for this point.");
    case ErrorCategory::ScoreLacksBias:
      return Text::tr("You left %1 out of %2.").arg(bias, getScoreFormula(field, assignment));
    case ErrorCategory::ScoreFromNewWeights:
      return Text::tr("The test uses the weights from before the update.");
    case ErrorCategory::WrongScore:
      return Text::tr("Work out %1 again, with the weights from before the update.")
          .arg(getScoreFormula(field, assignment));
    case ErrorCategory::Tie: return describeTiePolicy(settings, symbols);
    case ErrorCategory::WrongOutput:
      if (settings.multiclass) return Text::tr("The class with the highest score wins.");
      return Text::tr("The output does not follow from the score: %1.")
          .arg(formatOutputRule(settings, symbols).toPlainText());
    case ErrorCategory::WrongErrorTerm:
      if (field.quantity == Quantity::NegativeGradient)
        return "g = " + formatNegativeGradient(getMethod(settings.algorithm).rule).toPlainText();
      return Text::tr("The error is the target minus the output.");
    case ErrorCategory::MissedUpdate:
      return Text::tr("This point needs an update: %1.")
          .arg(getCapabilities(settings).isMistakeDriven()
                   ? formatUpdateCondition(settings, symbols).toPlainText()
                   : formulas.front().toPlainText());
    case ErrorCategory::UnnecessaryUpdate: return Text::tr("This point needs no update, so nothing changes.");
    case ErrorCategory::WrongSign:
      return Text::tr("Wrong sign: add %1, and mind that %2 can be negative.")
          .arg(term, getNegativeGradientSymbol(settings, symbols).toPlainText());
    case ErrorCategory::WrongBiasSign:
      return Text::tr("The other weights are right, but %1 moved the wrong way: %2.").arg(bias, biasRule);
    case ErrorCategory::MissingLearningRate:
      return Text::tr("You forgot %1: it multiplies every change.").arg(symbols.rate().toPlainText());
    case ErrorCategory::MissingBiasUpdate: return Text::tr("You forgot %1: %2.").arg(bias, biasRule);
    case ErrorCategory::FixedBiasChanged:
      return symbols.hasBias() ? Text::tr("%1 is fixed, so no update changes it.").arg(bias)
                               : Text::tr("There is no bias here: it stays 0.");
    case ErrorCategory::WrongBias: return Text::tr("%1 is wrong: %2.").arg(bias, biasRule);
    case ErrorCategory::WrongClass:
    case ErrorCategory::WrongWeights:
      return Text::tr("That is not the update on this point. Add %1 to the old weights.").arg(term);
    case ErrorCategory::WrongAlpha:
      return Text::tr("Only the α of this row's point changes: it grows by %1.")
          .arg(formatAlphaTerm(settings).toPlainText());
    case ErrorCategory::WrongEpochResult:
      return Text::tr("That is not where this pass ends. Go through it visit by visit.");
    case ErrorCategory::WrongTotal: break;
  }
  return Text::tr("That does not follow from the weights of this row.");
}

}  // namespace perceptron::ui
