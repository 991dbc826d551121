#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QScreen>
#include <QWindow>

#include "tests/ui/window/support.h"

// Qt reads the screen configuration at startup, so each DISABLED_ test runs in a child process.

namespace perceptron::ui {

class Screens : public WindowTest {
 protected:
  /// Runs `testName` on a "laptop", which is primary, and on screens with the given names and x positions.
  void runOnScreens(const QString& testName, QList<std::pair<QString, int>> screens) {
    screens.prepend({"laptop", 0});
    QJsonArray list;
    for (const auto& [name, x] : screens)
      list << QJsonObject{{"name", name}, {"x", x}, {"y", 0}, {"width", 1600}, {"height", 900}};
    temporaryDirectory.write("screens.json", QJsonDocument(QJsonObject{{"screens", list}}).toJson());
    EXPECT_THAT(runProgram(temporaryDirectory, QCoreApplication::applicationFilePath(),
                           {"--gtest_also_run_disabled_tests", "--gtest_filter=Screens.DISABLED_" + testName,
                            "-platform", "offscreen:configfile=screens.json"}),
                ContainsText("[  PASSED  ] 1 test"));
  }
  void presentFromScreen(const QString& name) {
    for (QScreen* screen : QApplication::screens()) {
      if (screen->name() == name) window->move(screen->geometry().topLeft() + QPoint(20, 20));
    }
    waitUntilIdle();
    pressKey(Qt::Key_F5);
  }
  void pressInActiveWindow(Qt::Key key) {
    ASSERT_NE(QApplication::focusWindow(), nullptr);
    QTest::keyClick(QApplication::focusWindow(), key);
    waitUntilIdle();
  }
  /// Returns the name of the screen that a window fills, or else "closed" or the window's geometry.
  QString getScreenName(const char* objectName) {
    for (const QWidget* widget : window->findChildren<QWidget*>(objectName)) {
      if (!widget->isVisible()) continue;
      const QScreen& screen = *widget->windowHandle()->screen();
      if (widget->isFullScreen() && widget->geometry() == screen.geometry()) return screen.name();
      return QDebug::toString(widget->geometry()) + QDebug::toString(widget->windowState());
    }
    return "closed";
  }
  QString describeScreens() {
    return "slides: " + getScreenName("presentation") + ", notes: " + getScreenName("presenterView");
  }
};

TEST_F(Screens, DISABLED_Extended) {
  for (const char* screenName : {"projector", "laptop"}) {
    presentFromScreen(screenName);
    ASSERT_EQ(window->screen()->name(), screenName);
    EXPECT_EQ(describeScreens(), "slides: projector, notes: laptop");
    pressInActiveWindow(Qt::Key_S);
    EXPECT_EQ(describeScreens(), "slides: laptop, notes: projector");
    pressInActiveWindow(Qt::Key_N);
    EXPECT_EQ(describeScreens(), "slides: laptop, notes: closed");
    pressInActiveWindow(Qt::Key_N);
    EXPECT_EQ(describeScreens(), "slides: laptop, notes: projector");
    pressInActiveWindow(Qt::Key_S);
    EXPECT_EQ(describeScreens(), "slides: projector, notes: laptop");
    pressInActiveWindow(Qt::Key_Escape);
    EXPECT_TRUE(QTest::qWaitFor([&] { return describeScreens() == "slides: closed, notes: closed"; }));
  }
}

TEST_F(Screens, TheNotesStartOnThePrimaryScreenAndTheSKeySwapsTheScreens) {
  runOnScreens("Extended", {{"projector", 1600}});
}

TEST_F(Screens, DISABLED_Mirrored) {
  presentFromScreen("laptop");
  EXPECT_EQ(describeScreens(), "slides: laptop, notes: closed");
  pressInActiveWindow(Qt::Key_N);
  EXPECT_EQ(describeScreens(), "slides: laptop, notes: closed");
  EXPECT_THAT(findVisibleWidget<QWidget>("notification").findChild<QLabel*>()->text(),
              ContainsText("mirrored"));
  pressInActiveWindow(Qt::Key_S);
  EXPECT_EQ(getScreenName("presenterView"), "closed");
}

TEST_F(Screens, TheNotesNeverOpenOnAMirroredScreen) {
  runOnScreens("Mirrored", {{"projector", 0}});
  runOnScreens("Mirrored", {{"projector", 0}, {"monitor", 1600}});
}

TEST_F(Screens, DISABLED_Three) {
  presentFromScreen("projector");
  EXPECT_EQ(describeScreens(), "slides: projector, notes: laptop");
}

TEST_F(Screens, WithThreeScreensTheSlidesUseTheMainWindowsScreen) {
  runOnScreens("Three", {{"monitor", 1600}, {"projector", 3200}});
}

TEST_F(Screens, OneScreenShowsOnlyTheSlides) {
  pressKey(Qt::Key_F5);
  pressInActiveWindow(Qt::Key_S);
  EXPECT_TRUE(findVisibleWidget<QWidget>("presentation").isFullScreen());
  EXPECT_EQ(getScreenName("presenterView"), "closed");
}

}  // namespace perceptron::ui
