#include "app/output/run_output.h"

#include "app/output/streams.h"
#include "core/trace/run_table.h"

namespace perceptron::app {
namespace {

void addUpdateRow(ResultWriter& result, const Run& run, const Step& step) {
  if (run.capabilities().isSingleSample) {
    result.add("point", step.points.front() + 1);
  } else {
    result.add("points", toPointNumbers(step.points));
  }
  addState(result.add("margin", step.margin.toDouble()), *step.after);
}

void addVisitOrEpochRow(ResultWriter& result, const TraceRowEvaluator& evaluator, const TraceRow& row) {
  const auto toDoubles = std::views::transform(&Decimal::toDouble);
  if (row.points.empty()) {
    result.add("updates", row.after->step - row.before->step);
  } else {
    result.add("pass", row.epoch).add("point", row.points.front() + 1);
    result.add("tie", evaluator.hasTie(row)).add("updated", row.hasUpdate);
    if (evaluator.capabilities().isMulticlass) {
      result.add("score", row.decision.scores | toDoubles);
    } else {
      result.add("score", row.score.toDouble());
    }
  }
  addWeights(result, row.after->classifier);
  if (evaluator.capabilities().usesDualForm && evaluator.data().size() <= maxAlphaColumns)
    result.add("alpha", row.after->alphas | std::views::values | toDoubles);
}

}  // namespace

void addWeights(ResultWriter& result, const Classifier& classifier) {
  if (const ClassWeights* classWeights = classifier.classWeights()) {
    const std::vector<Classifier> classifiers(classWeights->begin(), classWeights->end());
    result.add("w", classifiers | std::views::transform(&Classifier::coefficients));
    result.add("b", classifiers | std::views::transform(&Classifier::bias));
    return;
  }
  result.add("w", classifier.weights() != nullptr ? std::optional(classifier.coefficients()) : std::nullopt);
  result.add("b", classifier.bias());
}

void addState(ResultWriter& result, const EvaluatedClassifier& state) {
  addWeights(result, state.classifier);
  result.add("mistakes", state.mistakes.size()).add("loss", state.loss.toDouble());
}

void printJsonWithTable(const ResultWriter& summary, const Run& run, RowKind rowKind) {
  RunTable table(run, rowKind);
  const QByteArray key = rowKind == RowKind::Updates ? "steps" : ui::toQString(getKeyword(rowKind)).toUtf8();
  printBytes(QByteArray::fromStdString(summary.toJson()).chopped(1) + ",\"" + key + "\":[");
  Step step = computeStep(run, 0);
  for (std::size_t row = 1; row <= table.lastRow(); ++row) {
    ResultWriter result(ui::OutputFormat::Json);
    if (rowKind == RowKind::Updates) {
      step = computeStep(run, row, &step);
      addUpdateRow(result, run, step);
    } else {
      addVisitOrEpochRow(result, table.evaluator(), table.computeRow(row));
    }
    printBytes(QByteArray::fromStdString((row > 1 ? ",\n" : "\n") + result.toJson()));
  }
  printBytes("]}\n");
}

}  // namespace perceptron::app
