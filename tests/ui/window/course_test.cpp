#include <QRegularExpression>
#include <QScopeGuard>
#include <QTreeWidget>

#include "core/training/result.h"
#include "tests/ui/render/text_recorder.h"
#include "tests/ui/window/support.h"
#include "ui/application/slides/slide_text.h"
#include "ui/render/export/slide_state_cache.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/window/presentation/presentation_window.h"

namespace perceptron::ui {
namespace {

std::vector<Slide> listAllSlides() {
  std::vector<Slide> slides;
  for (const Chapter& chapter : readCourse()) std::ranges::copy(chapter.slides, std::back_inserter(slides));
  return slides;
}

/// Returns the render state at the last step of the first slide titled `title`.
RenderState createSlideState(const QString& title) {
  const std::vector<Slide> slides = listAllSlides();
  const auto slide = std::ranges::find(slides, title, &Slide::title);
  if (slide == slides.end()) throw std::runtime_error("no slide has the title " + title.toStdString());
  RenderState renderState = SlideStateCache({}).computeInitialState(*slide);
  renderState.moveToStep(slide->lastStep);
  return renderState;
}

std::size_t countSlideMistakes(const QString& title) {
  return createSlideState(title).step->after->mistakes.size();
}

QStringList findSortedMatches(const char* pattern, const QString& text) {
  QStringList found;
  for (const auto& match : QRegularExpression(pattern).globalMatch(text)) found << match.captured();
  found.sort();
  return found;
}

/// Returns a message for each text or figure of the slide that is too small, clipped or unavailable.
QStringList findSlideDefects(SlideRenderer renderer) {
  renderer.recordCharts();
  RenderCache cache;
  const auto textItems =
      recordTextItems(slideSize, [&](QPainter& painter) { renderer.paint(painter, cache); });
  QStringList defects = findTextDefects(textItems, slideSize, 17);
  if (textItems.size() < 3) defects << "fewer than 3 text items were drawn";
  if (renderer.hasTooMuchText()) defects << "the slide text is smaller than 28 px";
  double area = 0;
  for (std::size_t k = 0; k < renderer.figureRects().size(); ++k) {
    const QRectF& figureRect = renderer.figureRects()[k];
    const Figure figure = renderer.slide().figures[k];
    area += figureRect.width() * figureRect.height();
    if (const QString reason = getFigureUnavailableReason(renderer.renderState(), figure); !reason.isEmpty())
      defects << reason;
    const auto isLarge = [&](const TextItem& textItem) {
      return figureRect.contains(textItem.box.center()) && textItem.pixelSize >= 28;
    };
    if (getDescriptor(figure).createText != nullptr && std::ranges::none_of(textItems, isLarge))
      defects << "the formulas are smaller than 28 px";
  }
  if (area > 0 && area < 0.6 * slideSize.width() * slideSize.height()) defects << "the figures are too small";
  return defects;
}

}  // namespace

TEST(TextItem, DetectsEachKindOfDefect) {
  const auto textItems = recordTextItems({200, 100}, [](QPainter& painter) {
    QFont font;
    font.setPixelSize(10);
    painter.setFont(font);
    painter.drawText(10, 20, "small");
    painter.scale(2, 2);
    painter.drawText(6, 10, "over");
    painter.drawText(90, 40, "outside");
  });
  EXPECT_THAT(
      findTextDefects(textItems, {200, 100}, 17),
      testing::ElementsAre("“small” is 10 px", "“over” overlaps “small”", "“outside” is out of bounds"));
}

class CourseSlides : public testing::TestWithParam<std::tuple<const char*, Theme>> {};

TEST_P(CourseSlides, NoTextIsClippedOverlappingOrSmall) {
  const auto languageGuard = qScopeGuard([] { setLanguage("en"); });
  setLanguage(std::get<0>(GetParam()));
  SlideStateCache stateCache({std::get<1>(GetParam()), 1, {}});
  for (const Chapter& chapter : readCourse()) {
    for (std::size_t k = 0; k < chapter.slides.size(); ++k) {
      const Slide& slide = chapter.slides[k];
      RenderState renderState = stateCache.computeInitialState(slide);
      ASSERT_LE(slide.lastStep, renderState.analysis->maxRunLength()) << slide.title.toStdString();
      for (std::size_t step = slide.firstStep; step <= slide.lastStep; ++step) {
        renderState.moveToStep(step);
        EXPECT_EQ(findSlideDefects({slide, renderState, SlideFooter::fromChapter(chapter, k)})
                      .join("; ")
                      .toStdString(),
                  "")
            << slide.title.toStdString() << ", step " << step;
        const QString html = convertSlideTextToHtml(slide.text, false, renderState);
        EXPECT_FALSE(html.contains(QRegularExpression(R"([–\\{$]|\*\*)"))) << html.toStdString();
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(InEachLanguageAndTheme, CourseSlides,
                         testing::Combine(testing::Values("en", "zh_CN"),
                                          testing::Values(Theme::Light, Theme::Dark, Theme::HighContrast)),
                         [](const auto& testCase) {
                           return std::get<0>(testCase.param) +
                                  ('_' + std::string(getKeyword(std::get<1>(testCase.param))));
                         });

TEST(Course, NumbersComeFromPlaceholdersAndMatchInBothLanguages) {
  const std::vector<Slide> english = listAllSlides();
  setLanguage("zh_CN");
  const std::vector<Slide> chinese = listAllSlides();
  setLanguage("en");
  for (std::size_t k = 0; k < english.size(); ++k) {
    SCOPED_TRACE(english[k].text.toStdString());
    EXPECT_NE(chinese[k].text, english[k].text);
    // Literal digits appear only in formulas, as constants and exponents.
    EXPECT_THAT(
        findSortedMatches(R"(\d)", QString(english[k].text).remove(QRegularExpression(R"(\$[^$]*\$)"))),
        testing::IsEmpty());
    EXPECT_THAT(findSortedMatches(R"([\d.]*\d)", english[k].text),
                testing::Each(testing::AnyOf("0", "1", "2")));
    const auto listNumbersAndPlaceholders = [](const Slide& slide) {
      QStringList matches = findSortedMatches(R"(\d+|(?<![a-z_^])\{[\w.]+\})", slide.text);
      matches.removeDuplicates();
      return matches;
    };
    EXPECT_EQ(listNumbersAndPlaceholders(chinese[k]), listNumbersAndPlaceholders(english[k]));
  }
}

TEST(Course, SlideStatementsMatchTheRuns) {
  for (const char* title :
       {"A line is such a rule", "The bias slides it", "AND", "OR", "The answer",
        "Every line is a spot on a map", "The whole run, as a table", "Seen from the weights",
        "The order changes the answer", "Lift the points, and a plane is enough", "XOR, lifted",
        "A kernel lifts for free", "What it has learned", "Ask for some room"})
    EXPECT_EQ(countSlideMistakes(title), 0) << title;
  const RenderState noBias = createSlideState("With no bias, the line is stuck");
  EXPECT_EQ(noBias.step->after->classifier.bias(), 0);
  const RenderState oneUpdate = createSlideState("One update may not be enough");
  EXPECT_TRUE(oneUpdate.step->after->misclassifies(oneUpdate.step->points.front()));
  const RenderState rising = createSlideState("The loss can even rise");
  EXPECT_GT(rising.step->after->loss, rising.step->before->loss);
  const RenderState cycle = createSlideState("The run goes round for ever");
  EXPECT_EQ(cycle.run().weightsAt(4), cycle.run().weightsAt(0));
  const RenderState dual = createSlideState("The same line, step for step");
  EXPECT_THAT(dual.run().updateCountsAt(dual.cursor), testing::ElementsAre(2, 0, 5));
  EXPECT_EQ(createSlideState("Accept only what helps?").run().stopReason(), StopReason::Stuck);
  EXPECT_EQ(createSlideState("A ring round the other class").analysis->separabilityStatus(),
            SeparabilityStatus::NotSeparable);

  const RenderState withMargin = createSlideState("Ask for some room");
  const auto computeMinDistance = [&](const Classifier& line) {
    double minDistance = qInf();
    for (std::size_t i = 0; i < withMargin.data().size(); ++i)
      minDistance = std::min(
          minDistance, computeMargin(line, withMargin.data(), i).toDouble() / norm(line.coefficients()));
    return minDistance;
  };
  EXPECT_GT(computeMinDistance(withMargin.run().result()),
            computeMinDistance(withMargin.analysis->pinnedRuns.at(0)->run->result()));
  const RenderState averaged = createSlideState("Average them all");
  EXPECT_LT(countErrors(averaged.run().result(), averaged.data(), TiePolicy::Mistake),
            averaged.step->after->mistakes.size());
  const RenderState floatingPoint = createSlideState("Why your program may disagree");
  const perceptron::Run& rounded = *floatingPoint.analysis->pinnedRuns.at(0)->run;
  EXPECT_LT(rounded.updates(), floatingPoint.run().updates());
  EXPECT_EQ(computeStep(floatingPoint.run(), rounded.updates() + 1).margin.sign(), 0);
  const RenderState optimal = createSlideState("Two numbers decide");
  const std::vector<double> drawn = optimal.step->after->classifier.weights()->values();
  EXPECT_NEAR(dot(drawn, optimal.analysis->separability->optimalWeights) / norm(drawn), 1, 1e-12);
}

TEST(Course, EachChapterEndsWithAQuestionAndEachReleasedLessonHasItsSlide) {
  const std::vector<Chapter> course = readCourse();
  ASSERT_EQ(course.size(), 6);
  for (const Chapter& chapter : course) EXPECT_EQ(chapter.slides.rbegin()[1].title, "Your turn");
  EXPECT_THAT(listLessonNames(),
              testing::IsSupersetOf(
                  QString("example-2-1 example-2-2 order perpendicular gradient one-update rate-from-zero "
                          "rate-from-elsewhere bias narrow-margin far-from-origin and or xor greedy pocket "
                          "three-lines overlap landscape batch kernel")
                      .split(' ')));
  EXPECT_EQ(*loadLessonScene("example-2-1").scene.data, *createBookExample().scene.data);
  EXPECT_EQ(loadLessonScene("pocket").scene.settings.algorithm, Algorithm::Pocket);
}

using CourseInWindow = WindowTest;

TEST_F(CourseInWindow, TheFirstScreenShowsARotationAndLinksToTheCourse) {
  window = std::make_unique<MainWindow>();
  window->show();
  waitUntilIdle();
  const double rotation = toBoundaryLine(renderState().step->after->classifier).angle() -
                          toBoundaryLine(renderState().step->before->classifier).angle();
  EXPECT_GT(std::abs(rotation), 0.5);
  EXPECT_GT(renderState().step->after->loss.sign(), 0);
  clickButton(*window, "New to the perceptron? Start the course");
  waitUntilIdle();
  EXPECT_EQ(findVisibleWidget<PresentationWindow>("presentation").slide().title, "Two kinds of points");
}

TEST_F(CourseInWindow, PageDownCompletesAChapterAndProgressIsSaved) {
  handleNextDialog([](QWidget& dialog) { clickButton(dialog, "OK"); });
  pressKey(Qt::Key_F2);
  auto& presentation = findVisibleWidget<PresentationWindow>("presentation");
  ASSERT_TRUE(QTest::qWaitForWindowActive(&presentation));
  for (int pressCount = 0; presentation.position().chapter == 0; ++pressCount) {
    ASSERT_LT(pressCount, 30);
    QTest::keyClick(presentation.windowHandle(), Qt::Key_PageDown);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !presentation.session().isBusy(); }));
  }
  presentation.close();
  waitUntilIdle();
  handleNextDialog([](QWidget& dialog) {
    const auto* tree = dialog.findChild<QTreeWidget*>("contents");
    EXPECT_THAT(tree->topLevelItem(0)->text(1), ContainsText("done"));
    EXPECT_EQ(tree->currentItem(), tree->topLevelItem(1)->child(0));
    dialog.close();
  });
  pressKey(Qt::Key_F2);
  EXPECT_FALSE(session().document().isModified());
}

}  // namespace perceptron::ui
