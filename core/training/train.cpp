#include "core/training/train.h"

#include "core/training/run_capabilities.h"

namespace perceptron {

std::shared_ptr<const Run> train(std::shared_ptr<const Dataset> data, const Settings& settings,
                                 const Progress& progress) {
  if (!data) throw UsageError(Message::tr("there are no points to train on"));
  validateSettings(settings, *data);
  TrainingLog trainingLog = getRule(settings).train(*data, settings, progress);
  return std::make_shared<const Run>(std::move(data), settings, std::move(trainingLog));
}

void requireManualPicksApplied(const Run& run) {
  const std::optional<std::size_t> rejectedIndex = run.rejectedManualPickIndex();
  if (!rejectedIndex) return;
  const PointIndex point = run.settings().manualPicks[*rejectedIndex];
  Message message = Message::tr("update %1: there is no point %2");
  if (point < run.data().size()) {
    const auto skipReason =
        run.rule().findSkipReason(run.data(), run.settings(), run.classifierAt(*rejectedIndex), point);
    message = skipReason == SkipReason::NoImprovement
                  ? Message::tr("update %1: point %2 would not lower the number of mistakes")
                  : Message::tr("update %1: point %2 is already classified correctly");
  }
  throw UsageError(message.arg(*rejectedIndex + 1).arg(point + 1));
}

std::size_t countMistakesAfterUpdate(const Run& run, std::size_t step, PointIndex point) {
  const Weights updatedWeights =
      run.rule().applyUpdate(run.data(), run.settings(), run.weightsAt(step), point, step + 1);
  return findMistakes(createClassifier(updatedWeights, run.settings()), run.data(), run.settings().tiePolicy)
      .size();
}

}  // namespace perceptron
