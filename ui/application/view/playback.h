#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <functional>
#include <optional>

namespace perceptron::ui {

/// The phase of a step's animation goes from 0 to 1 in three stages: the point is highlighted, the line
/// rotates, and the mistake rings update. These are the phases at which the first two stages end.
inline constexpr double highlightEndPhase = 0.25;
inline constexpr double rotationEndPhase = 0.8;
/// If the update is drawn as a vector, it is translated until this phase, and the line starts to rotate
/// afterwards.
inline constexpr double translationEndPhase = 0.52;

/// Smoothstep easing: returns 0 at the phase `from` and 1 at `to`, with zero slope at both ends.
inline double computeSmoothstep(double phase, double from, double to) {
  const double t = std::clamp((phase - from) / (to - from), 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

/// The selectable speeds in steps per second. At the first, each call of stepForward() plays one animation
/// stage.
inline constexpr std::array playbackSpeeds{0.2, 0.5, 1.0, 2.0, 5.0, 20.0, 100.0, 500.0};

/// The position of the cursor in a run.
struct PlaybackPosition {
  std::size_t step = 0;
  /// Whether the user moved to the end. The cursor then stays at the end when the run changes.
  bool isAtEnd = false;
  /// When stepping through every sample, the number of idle visits (visits with no update) since `step`.
  std::size_t idleVisitsSinceStep = 0;
};

/// Moves and animates a cursor over the steps of a run. It depends only on the run's length and idle visit
/// counts.
class Playback : public QObject {
  Q_OBJECT

 public:
  Playback();

  PlaybackPosition position() const { return position_; }
  /// The animation phase, from 0 to 1. It is 1 when the step is complete.
  double phase() const { return phase_; }
  bool isPlaying() const { return isPlaying_; }
  bool isFinished() const {
    return runLength_ && position_.step >= *runLength_ && !hasIdleVisit() && targetPhase_ >= 1;
  }
  double speed() const { return speed_; }

  /// Resets the cursor for a new run. While `runLength` is unknown, moves are stored without clamping. Emits
  /// no signal.
  void reset(PlaybackPosition position, std::optional<std::size_t> runLength);
  void setRunLength(std::optional<std::size_t> runLength);
  /// `countIdleVisits` returns the number of visits with no update after a step. The cursor stops at each of
  /// them.
  void setIdleVisitCounter(std::function<std::size_t(std::size_t)> countIdleVisits) {
    countIdleVisits_ = std::move(countIdleVisits);
  }
  void setSpeed(double stepsPerSecond);
  void setReducedMotion(bool isReduced) { isMotionReduced_ = isReduced; }

  /// Advances the cursor. A running animation is completed immediately.
  void stepForward();
  void stepBackward();
  void jumpToStep(std::size_t step, std::size_t idleVisitsSinceStep = 0);
  void jumpToEnd();
  /// Starts or pauses playback. Restarts from step 0 if the run is finished.
  void setPlaying(bool shouldPlay);

 signals:
  /// Emitted when the position, the animation stage or the playing state changes.
  void moved();
  /// Emitted when only the phase changes.
  void animated();

 private:
  /// Whether stepForward() plays one animation stage instead of a whole step.
  bool isStageByStage() const { return speed_ == playbackSpeeds.front(); }
  bool hasIdleVisit() const { return position_.idleVisitsSinceStep < countIdleVisits_(position_.step); }
  void setStep(std::size_t step, double phase, std::size_t idleVisitsSinceStep = 0);
  /// Moves to the next idle visit, or to the next step, whose animation starts at `phase`.
  void advanceCursor(double phase);
  void startAnimation();
  void advanceAnimation();

  std::function<std::size_t(std::size_t)> countIdleVisits_ = [](std::size_t) { return std::size_t{0}; };
  PlaybackPosition position_;
  std::optional<std::size_t> runLength_;
  double phase_ = 1;
  double targetPhase_ = 1;  // The phase at which the animation stops.
  double speed_ = 1;
  double pendingSteps_ = 0;  // The steps that are due during playback, with a fractional part.
  bool isPlaying_ = false;
  bool isMotionReduced_ = false;
  QTimer timer_;
  QElapsedTimer clock_;
};

/// Returns the animation stage that contains `phase`: 1, 2 or 3.
int getAnimationStage(double phase);

}  // namespace perceptron::ui
