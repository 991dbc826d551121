#include <QAbstractButton>
#include <QLineEdit>
#include <QPointer>

#include "core/training/initial_weights.h"
#include "tests/ui/window/support.h"
#include "ui/render/figures/landscape_figure.h"
#include "ui/render/primitives/style.h"
#include "ui/window/widgets/chart_widget.h"

namespace perceptron::ui {

class LayoutAndPanels : public WindowTest {
 protected:
  /// Returns the texts of the visible buttons that are below their minimum width or extend outside their
  /// parent.
  std::vector<std::string> listClippedButtons() const {
    std::vector<std::string> texts;
    for (const auto* button : window->findChildren<QAbstractButton*>()) {
      const bool isFullyVisible = button->width() >= button->minimumSizeHint().width() &&
                                  button->parentWidget()->rect().contains(button->geometry());
      if (button->isVisible() && !isFullyVisible) texts.push_back(button->text().toStdString());
    }
    return texts;
  }
};

TEST_F(LayoutAndPanels, NothingOverlapsOrIsClippedInAnyTabOrLanguage) {
  for (const char* language : {"English", "简体中文"}) {
    triggerAction(language);
    for (const QSize size : {QSize(1280, 720), QSize(1024, 768)}) {
      window->resize(size);
      for (const Tab tab : listEnumValues<Tab>()) {
        showTab(tab);
        ASSERT_EQ(window->size(), size);
        EXPECT_THAT(listClippedButtons(), testing::IsEmpty());
      }
    }
  }
}

TEST_F(LayoutAndPanels, NoButtonIsClippedAtAnyWidth) {
  for (int width = 900; width <= 1280; width += 2) {
    window->resize(width, 720);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    ASSERT_THAT(listClippedButtons(), testing::IsEmpty()) << "at " << width;
  }
}

TEST_F(LayoutAndPanels, EveryControlHasAnAccessibleName) {
  for (const Tab tab : listEnumValues<Tab>()) showTab(tab);
  for (const auto* widget : window->centralWidget()->findChildren<QWidget*>()) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    const bool isControl = widget->inherits("QToolButton") || widget->inherits("QLineEdit") ||
                           widget->inherits("QSlider") || widget->inherits("QPlainTextEdit") ||
                           widget->inherits("QTableView");
    if (isControl && (button == nullptr || button->text().isEmpty())) {
      EXPECT_NE(widget->accessibleName(), "") << widget->metaObject()->className();
    }
  }
}

TEST_F(LayoutAndPanels, LanguageAndThemeSwitchInPlaceAndAreRemembered) {
  pressKey(Qt::Key_End);
  triggerAction("Dark");
  triggerAction("简体中文");
  EXPECT_THAT(getExplanationText("step"), ContainsText("误分类"));
  EXPECT_EQ(renderState().cursor, 7U);
  EXPECT_EQ(Preferences::load().theme, Theme::Dark);
  EXPECT_EQ(Preferences::load().language, "zh_CN");
}

TEST_F(LayoutAndPanels, AThemeChangeIsDeferredUntilTheActionEnds) {
  const QPointer canvas(&window->canvas());
  session().adjustPreferences([](Preferences& p) { p.theme = Theme::Dark; });
  handleNextDialog([&](QWidget& dialog) {
    QTest::qWait(50);
    EXPECT_FALSE(canvas.isNull());
    dialog.close();
  });
  triggerAction("Keyboard shortcuts");
  EXPECT_TRUE(QTest::qWaitFor([&] { return canvas.isNull(); }));
}

TEST_F(LayoutAndPanels, PracticeDiagnosesAnErrorAndAdvancesWhenCorrect) {
  showTab(Tab::Practice);
  click({4, 3});
  QTest::keyClicks(&findVisibleWidget<QLineEdit>("w"), "4, 3");
  QTest::keyClicks(&findVisibleWidget<QLineEdit>("b"), "0\r");
  EXPECT_THAT(getExplanationText("verdict"), ContainsText("You forgot b"));
  EXPECT_EQ(renderState().cursor, 0U);
  QTest::keyClicks(&findVisibleWidget<QLineEdit>("b"), "\b1\r");
  waitUntilIdle();
  EXPECT_THAT(getExplanationText("verdict"), ContainsText("Right."));
  EXPECT_THAT(renderState().step->points, testing::ElementsAre(1));
}

TEST_F(LayoutAndPanels, PinnedRunsFollowEditsToThePoints) {
  pressKey(Qt::Key_P);
  triggerAction("Batch");
  drag({1, 1}, {2, 1});
  ASSERT_EQ(renderState().analysis->pinnedRuns.size(), 1U);
  EXPECT_EQ(renderState().analysis->pinnedRuns[0]->run->data(), points());
  EXPECT_EQ(renderState().analysis->pinnedRuns[0]->run->settings().sampleOrder, SampleOrder::Cyclic);
  EXPECT_EQ(findVisibleWidget<ChartWidget>("curve").chart().series.size(), 2U);
}

TEST_F(LayoutAndPanels, APinnedKernelBoundaryIsDrawnWithALinearRun) {
  pressKey(Qt::Key_Right, {}, 3);
  const auto hasPinnedRunColour = [&] {
    const QImage image = window->canvas().grab().toImage();
    for (int k = 60 * image.width(); k < image.width() * image.height(); ++k) {
      if (image.pixelColor(k % image.width(), k / image.width()) ==
          getThemeColours(Theme::Light).pinnedRuns[0])
        return true;
    }
    return false;
  };
  const auto useKernel = [&](KernelKind kind) {
    Editor(session()).changeSettings("", [kind](Settings& s) { s.kernel.kind = kind; });
    waitUntilIdle();
  };
  useKernel(KernelKind::Rbf);
  pressKey(Qt::Key_P);
  useKernel(KernelKind::Linear);
  EXPECT_TRUE(hasPinnedRunColour());
}

TEST_F(LayoutAndPanels, AClickInTheLandscapeSetsTheInitialWeights) {
  showTab(Tab::Landscape);
  auto& landscape = findVisibleWidget<QWidget>("landscape");
  const Vec2 position = renderState().analysis->landscape->toPosition({{1, 1}, -4});
  QTest::mouseClick(&landscape, Qt::LeftButton, {},
                    computeLandscapeViewport(landscape.rect(), renderState()).toPixel(position).toPoint());
  waitUntilIdle();
  EXPECT_FALSE(startsAtZero(session().scene().settings));
  EXPECT_EQ(renderState().run().updates(), 0U);
}

TEST_F(LayoutAndPanels, AnExperimentDrawsItsHistogram) {
  showTab(Tab::Experiment);
  clickButton(*window, "Run with random picks");
  waitUntilIdle();
  ASSERT_NE(renderState().analysis->experiment, nullptr);
  EXPECT_EQ(renderState().analysis->experiment->convergedCount, 200U);
  click({0, 2});
  EXPECT_EQ(renderState().analysis->experiment, nullptr);
}

}  // namespace perceptron::ui
