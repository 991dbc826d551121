#include "ui/application/view/playback.h"

#include <gmock/gmock.h>

#include <QSignalSpy>
#include <QTest>

namespace perceptron::ui {

using testing::ElementsAre;
using testing::FieldsAre;

/// A Playback over a run of three updates. Its animations complete at once unless a test enables them.
class PlaybackTest : public testing::Test {
 protected:
  /// A step, and the number of idle visits since that step.
  using Position = std::pair<std::size_t, std::size_t>;

  PlaybackTest() {
    playback.setReducedMotion(true);
    playback.reset({}, 3);
  }

  Position getPosition() const { return {playback.position().step, playback.position().idleVisitsSinceStep}; }
  /// Adds two idle visits after step 1, and one after the last step.
  void addIdleVisits() {
    playback.setIdleVisitCounter(
        [](std::size_t step) { return std::array<std::size_t, 4>{0, 2, 0, 1}.at(step); });
  }
  bool waitForPhase(double phase) const {
    return QTest::qWaitFor([&] { return playback.phase() == phase; }, 60'000);
  }

  Playback playback;
};

TEST_F(PlaybackTest, ForwardAndBackStopAtTheEndsOfTheRun) {
  std::vector<std::size_t> steps;
  for (const auto move : {&Playback::stepForward, &Playback::stepBackward}) {
    for (int pressCount = 0; pressCount < 4; ++pressCount) {
      (playback.*move)();
      steps.push_back(playback.position().step);
      EXPECT_EQ(playback.isFinished(), steps.back() == 3);
    }
  }
  EXPECT_THAT(steps, ElementsAre(1, 2, 3, 3, 2, 1, 0, 0));
}

TEST_F(PlaybackTest, StopsAtEveryIdleVisitInBothDirections) {
  addIdleVisits();
  const std::vector<Position> expected{{0, 0}, {1, 0}, {1, 1}, {1, 2}, {2, 0}, {3, 0}, {3, 1}};
  for (std::size_t index = 1; index < expected.size(); ++index) {
    EXPECT_FALSE(playback.isFinished());
    playback.stepForward();
    EXPECT_EQ(getPosition(), expected[index]);
  }
  EXPECT_TRUE(playback.isFinished());
  for (std::size_t index = expected.size() - 1; index > 0; --index) {
    playback.stepBackward();
    EXPECT_EQ(getPosition(), expected[index - 1]);
  }
}

TEST_F(PlaybackTest, JumpClampsTheStepAndTheIdleVisits) {
  addIdleVisits();
  playback.jumpToStep(1, 99);
  EXPECT_THAT(playback.position(), FieldsAre(1, false, 2));
  playback.jumpToStep(99);
  EXPECT_THAT(playback.position(), FieldsAre(3, false, 0));
  playback.jumpToStep(99, 99);
  EXPECT_THAT(playback.position(), FieldsAre(3, true, 1));
}

TEST_F(PlaybackTest, StoresMovesWhileTheLengthIsUnknown) {
  playback.reset({5}, std::nullopt);
  playback.stepForward();
  EXPECT_EQ(getPosition(), Position(6, 0));
  EXPECT_FALSE(playback.isFinished());
  playback.setRunLength(10);
  EXPECT_EQ(getPosition(), Position(6, 0));
  playback.setRunLength(4);
  EXPECT_EQ(getPosition(), Position(4, 0));
}

TEST_F(PlaybackTest, ACursorAtTheEndFollowsTheLengthOfANewRun) {
  playback.jumpToEnd();
  EXPECT_THAT(playback.position(), FieldsAre(3, true, 0));
  playback.reset(playback.position(), std::nullopt);
  playback.setRunLength(8);
  EXPECT_THAT(playback.position(), FieldsAre(8, true, 0));
  playback.stepBackward();
  playback.setRunLength(20);
  EXPECT_THAT(playback.position(), FieldsAre(7, false, 0));
}

TEST_F(PlaybackTest, MovesEmitASignalAndResetDoesNot) {
  const QSignalSpy movedSpy(&playback, &Playback::moved);
  playback.reset({1}, 3);
  EXPECT_EQ(movedSpy.size(), 0);
  playback.stepForward();
  playback.stepBackward();
  playback.jumpToEnd();
  EXPECT_EQ(movedSpy.size(), 3);
}

TEST_F(PlaybackTest, PlaysToTheEndAndThenRestartsFromStepZero) {
  playback.setSpeed(playbackSpeeds.back());
  playback.setPlaying(true);
  EXPECT_TRUE(playback.isPlaying());
  ASSERT_TRUE(QTest::qWaitFor([&] { return !playback.isPlaying(); }, 60'000));
  EXPECT_THAT(playback.position(), FieldsAre(3, true, 0));

  playback.setPlaying(true);
  EXPECT_TRUE(playback.isPlaying());
  EXPECT_EQ(getPosition(), Position(0, 0));
  playback.jumpToStep(1);
  EXPECT_FALSE(playback.isPlaying());
}

TEST_F(PlaybackTest, ARunWithNoUpdatesDoesNotPlay) {
  playback.reset({}, 0);
  playback.setPlaying(true);
  EXPECT_FALSE(playback.isPlaying());
}

TEST_F(PlaybackTest, ForwardAnimatesAStepAndSkipsAnUnfinishedAnimation) {
  playback.setReducedMotion(false);
  playback.setSpeed(5);
  playback.stepForward();
  EXPECT_EQ(playback.phase(), 0);
  playback.stepForward();
  EXPECT_EQ(getPosition(), Position(2, 0));
  EXPECT_EQ(playback.phase(), 0);
  EXPECT_TRUE(waitForPhase(1));
  EXPECT_EQ(getPosition(), Position(2, 0));
}

TEST_F(PlaybackTest, AtTheLowestSpeedForwardPlaysOneAnimationStage) {
  playback.setSpeed(playbackSpeeds.front());
  std::vector<std::pair<std::size_t, int>> stages;
  for (int pressCount = 0; pressCount < 4; ++pressCount) {
    playback.stepForward();
    stages.emplace_back(playback.position().step, getAnimationStage(playback.phase()));
  }
  EXPECT_THAT(stages, ElementsAre(FieldsAre(1, 1), FieldsAre(1, 2), FieldsAre(1, 3), FieldsAre(2, 1)));
}

}  // namespace perceptron::ui
