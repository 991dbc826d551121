#include "app/commands/commands.h"
#include "app/input/scene_loader.h"
#include "app/options/rejection.h"
#include "app/output/run_output.h"
#include "app/output/streams.h"
#include "core/data/limits.h"
#include "ui/application/explanations/explain.h"

namespace perceptron::app {
namespace {

using ui::Text;

void addSeparability(ResultWriter& result, const Separability& separability) {
  const auto includeIf = [](bool condition, auto value) {
    return condition ? std::optional(value) : std::nullopt;
  };
  const bool hasBound = !separability.optimalWeights.empty();
  result.add("separable", includeIf(separability.status != SeparabilityStatus::NotComputed,
                                    separability.status == SeparabilityStatus::Separable));
  result.add("witnesses", includeIf(!separability.witnesses.empty(), toPointNumbers(separability.witnesses)));
  result.add("radius", separability.radius);
  result.add("gamma", includeIf(hasBound, separability.gamma));
  result.add("bound", includeIf(hasBound, separability.mistakeBound));
}

}  // namespace

void runCommand(const AnalyzeOptions& options) {
  const ui::Scene scene = loadScene(options.scene).scene;
  if (options.scene.training.initialWeights && scene.settings.bias != Bias::Fixed)
    rejectOption("--start", Text::tr("analyze uses only the initial bias, and only with --bias fixed"));
  const Dataset& data = *scene.data;
  const Progress progress = createProgressReporter();
  const Separability separability =
      analyzeSeparability(data, progress.createSubtask(0, 3), HyperplaneFamily::fromSettings(scene.settings));
  const bool isSeparable = separability.status == SeparabilityStatus::Separable;
  ResultWriter result(options.format);
  result.add("points", data.size()).add("features", scene.preprocessing.getPreprocessedNames().features);
  addSeparability(result, separability);
  if (isSeparable && separability.optimalWeights.empty())
    printNote(Text::tr("The theorem does not cover a fixed bias other than 0."));
  // The maximum-margin and logistic classifiers always learn a bias, regardless of --bias.
  const bool mayHaveMargin = isSeparable || scene.settings.bias != Bias::Learned;
  if (const auto svm = mayHaveMargin ? findMaximumMargin(data, progress.createSubtask(1, 3)) : std::nullopt) {
    result.add("max_margin", ResultWriter(options.format)
                                 .add("b", svm->b)
                                 .add("margin", svm->margin)
                                 .add("support", toPointNumbers(svm->support))
                                 .add("w", svm->w));
  } else {
    result.addNull("max_margin");
  }
  if (const auto fit =
          isSeparable ? std::nullopt : fitLogisticRegression(data, progress.createSubtask(2, 3))) {
    const Classifier classifier(Weights{ui::toDecimals(fit->w), Decimal(fit->b)});
    result.add("logistic", ResultWriter(options.format)
                               .add("b", fit->b)
                               .add("mistakes", countErrors(classifier, data, TiePolicy::Positive))
                               .add("w", fit->w));
  } else {
    result.addNull("logistic");
    if (data.dimension() > limits::maxAnalysedFeatures) {
      printNote(ui::describeFeatureLimit());
    } else if (!data.empty()) {
      printNote(Text::tr("Logistic regression") + ": " + ui::describeMissingLogisticFit());
    }
  }
  printBytes(result.toBytes());
}

}  // namespace perceptron::app
