#include "ui/application/text/text.h"
#include "ui/window/menus/commands.h"
#include "ui/window/session/editor.h"

namespace perceptron::ui {
namespace {

QString formatSpeedMenuText(double speed) {
  if (speed == playbackSpeeds.front()) return Text::tr("Beats: each press shows one part of a step");
  return speed < 2 ? formatSpeed(speed) : Text::tr("%1 steps a second").arg(speed);
}

}  // namespace

QString formatSpeed(double speed) {
  return speed == playbackSpeeds.front() ? Text::tr("Beats") : QString::number(speed) + u'×';
}

RunCommands addRunMenu(MenuBuilder& menus) {
  RunCommands commands;
  QMenu* menu = menus.addMenu(Text::tr("&Run"));
  Session& session = menus.session;
  Playback& playback = session.playback();
  const auto isPractising = [&session] { return session.viewState().tab == Tab::Practice; };
  const auto canAdvance = [&playback, isPractising] { return !playback.isFinished() && !isPractising(); };
  const auto canGoBack = [&playback] {
    return playback.position().step + playback.position().idleVisitsSinceStep > 0;
  };
  commands.step = menus.addAction(
      menu, Text::tr("Step"), "Right; PgDown", [&playback] { playback.stepForward(); }, canAdvance);
  commands.step->setIconText(Text::tr("Step") + "  →");
  commands.back = menus.addAction(
      menu, Text::tr("Back"), "Left; PgUp", [&playback] { playback.stepBackward(); }, canGoBack);
  commands.play = menus.addAction(
      menu, {}, "Space", [&playback] { playback.setPlaying(!playback.isPlaying()); },
      [&session, isPractising] {
        return !isPractising() &&
               (!session.renderState().step || session.renderState().analysis->maxRunLength() > 0);
      });
  menus.addRefreshCallback([play = commands.play, &playback] {
    play->setText(playback.isPlaying() ? Text::tr("Pause") : Text::tr("Play"));
  });
  commands.restart =
      menus.addAction(menu, Text::tr("Restart"), "Home", [&playback] { playback.jumpToStep(0); }, canGoBack);
  commands.jumpToEnd =
      menus.addAction(menu, Text::tr("To end"), "End", [&playback] { playback.jumpToEnd(); }, canAdvance);
  const auto stepsBySample = [&session] { return session.renderState().rowKind() == RowKind::Visits; };
  menus.addCheckable(menu, Text::tr("Step by visit"), "I", stepsBySample, [&session, stepsBySample] {
    Editor(session).setRowKind(stepsBySample() ? RowKind::Updates : RowKind::Visits);
  });
  commands.speedMenu = menu->addMenu(Text::tr("Speed"));
  for (const double speed : playbackSpeeds) {
    menus.addCheckable(
        commands.speedMenu, formatSpeedMenuText(speed), {},
        [&playback, speed] { return playback.speed() == speed; },
        [&playback, speed] { playback.setSpeed(speed); });
  }
  return commands;
}

}  // namespace perceptron::ui
