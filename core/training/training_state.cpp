#include "core/training/training_state.h"

#include "core/training/run_capabilities.h"
#include "core/training/train.h"

namespace perceptron {

TrainingState computeTrainingState(const Run& run, std::size_t step) {
  TrainingState state{run.classifierAt(step),
                      run.capabilities().supportsDualForm ? run.alphasAt(step) : Alphas(), step};
  if (run.capabilities().hasPocket) {
    const std::size_t pocketStep = run.pocketStepAt(step);
    state.pocket = {pocketStep,
                    findMistakes(run.classifierAt(pocketStep), run.data(), run.settings().tiePolicy).size()};
  }
  return state;
}

std::vector<std::shared_ptr<const TrainingState>> computeFinalStates(std::shared_ptr<const Dataset> data,
                                                                     const Settings& settings,
                                                                     const Progress& progress) {
  const auto run = train(std::move(data), settings, progress);
  const TrainingState lastState = computeTrainingState(*run, run->updates());
  TrainingState resultState = lastState;
  resultState.classifier = run->result();
  return {std::make_shared<const TrainingState>(lastState),
          std::make_shared<const TrainingState>(std::move(resultState))};
}

}  // namespace perceptron
