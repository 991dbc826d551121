#include "ui/application/view/playback.h"

namespace perceptron::ui {

int getAnimationStage(double phase) {
  if (phase <= highlightEndPhase) return 1;
  return phase <= rotationEndPhase ? 2 : 3;
}

Playback::Playback() {
  timer_.setInterval(16);
  timer_.setTimerType(Qt::PreciseTimer);
  connect(&timer_, &QTimer::timeout, this, &Playback::advanceAnimation);
}

void Playback::reset(PlaybackPosition position, std::optional<std::size_t> runLength) {
  position_ = position;
  phase_ = targetPhase_ = 1;
  isPlaying_ = false;
  setRunLength(runLength);
}

void Playback::setRunLength(std::optional<std::size_t> runLength) {
  runLength_ = runLength;
  if (!runLength) return;
  position_.step = position_.isAtEnd ? *runLength : std::min(position_.step, *runLength);
  position_.idleVisitsSinceStep =
      position_.isAtEnd ? countIdleVisits_(position_.step)
                        : std::min(position_.idleVisitsSinceStep, countIdleVisits_(position_.step));
}

void Playback::setSpeed(double stepsPerSecond) {
  speed_ = stepsPerSecond;
  targetPhase_ = 1;
  startAnimation();
}

void Playback::setStep(std::size_t step, double phase, std::size_t idleVisitsSinceStep) {
  position_.step = std::min(step, runLength_.value_or(step));
  position_.idleVisitsSinceStep =
      runLength_ ? std::min(idleVisitsSinceStep, countIdleVisits_(position_.step)) : idleVisitsSinceStep;
  position_.isAtEnd =
      position_.step + position_.idleVisitsSinceStep > 0 && position_.step == runLength_ && !hasIdleVisit();
  phase_ = phase;
  targetPhase_ = 1;
}

void Playback::advanceCursor(double phase) {
  if (hasIdleVisit()) return setStep(position_.step, 1, position_.idleVisitsSinceStep + 1);
  setStep(position_.step + 1, phase);
}

void Playback::stepForward() {
  isPlaying_ = false;
  phase_ = targetPhase_;
  if (phase_ < 1) {
    targetPhase_ = phase_ < rotationEndPhase ? rotationEndPhase : 1;
  } else if (!isFinished()) {
    advanceCursor(0);
    if (isStageByStage() && phase_ < 1) targetPhase_ = highlightEndPhase;
  }
  startAnimation();
}

void Playback::stepBackward() {
  if (position_.idleVisitsSinceStep > 0) return jumpToStep(position_.step, position_.idleVisitsSinceStep - 1);
  if (position_.step == 0) return jumpToStep(0);
  jumpToStep(position_.step - 1, countIdleVisits_(position_.step - 1));
}

void Playback::jumpToStep(std::size_t step, std::size_t idleVisitsSinceStep) {
  isPlaying_ = false;
  setStep(step, 1, idleVisitsSinceStep);
  emit moved();
}

void Playback::jumpToEnd() {
  reset({position_.step, true}, runLength_);
  emit moved();
}

void Playback::setPlaying(bool shouldPlay) {
  if (shouldPlay && isFinished()) setStep(0, 1);
  isPlaying_ = shouldPlay && !isFinished();
  pendingSteps_ = phase_ < 1 ? phase_ : 1;
  targetPhase_ = 1;
  startAnimation();
}

void Playback::startAnimation() {
  if (isMotionReduced_) phase_ = targetPhase_;
  clock_.start();
  timer_.start();
  emit moved();
}

void Playback::advanceAnimation() {
  constexpr double maxAnimatedSpeed = 5;
  constexpr double pauseFraction = 0.25;  // The part of each step for which its result stays still.
  const double elapsedSeconds = std::min(static_cast<double>(clock_.restart()) / 1000, 0.25);
  const auto getDiscreteState = [this] {
    return std::tuple{position_.step, position_.idleVisitsSinceStep, getAnimationStage(phase_), isPlaying_,
                      phase_ < 1};
  };
  const auto oldState = getDiscreteState();
  const double oldPhase = phase_;

  const double animationSpeed = isStageByStage() && !isPlaying_ ? 0.6 : std::min(speed_, maxAnimatedSpeed);
  phase_ = std::min(targetPhase_, phase_ + elapsedSeconds * animationSpeed / (1 - pauseFraction));
  if (isPlaying_ && runLength_) {
    pendingSteps_ += elapsedSeconds * speed_;
    const auto dueSteps = static_cast<std::size_t>(pendingSteps_);
    pendingSteps_ -= static_cast<double>(dueSteps);
    const bool isAnimated = dueSteps == 1 && speed_ <= maxAnimatedSpeed && !isMotionReduced_;
    for (std::size_t k = 0; k < dueSteps && !isFinished(); ++k) advanceCursor(isAnimated ? 0 : 1);
    isPlaying_ = !isFinished();
  }
  if (!isPlaying_ && phase_ >= targetPhase_) timer_.stop();

  if (getDiscreteState() != oldState) {
    emit moved();
  } else if (phase_ != oldPhase) {
    emit animated();
  }
}

}  // namespace perceptron::ui
