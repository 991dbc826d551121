#include <QAbstractButton>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPointer>
#include <QRegularExpression>

#include "tests/ui/window/support.h"
#include "ui/application/explanations/explain.h"
#include "ui/application/io/file_io.h"
#include "ui/application/io/scene_file.h"
#include "ui/application/slides/maths_parser.h"
#include "ui/application/slides/slide_text.h"
#include "ui/render/export/lecture_export.h"
#include "ui/render/export/slide_state_cache.h"
#include "ui/window/presentation/presentation_window.h"
#include "ui/window/presentation/slide_editor.h"
#include "ui/window/session/editor.h"

namespace perceptron::ui {

TEST(SlideText, MathsIsTypesetAndUnknownCommandsStayLiteral) {
  const auto typeset = [](const char* latex) {
    return parseLatexMaths(latex).toHtml().replace(QChar::Nbsp, ' ').remove(u'\u2009').toStdString();
  };
  EXPECT_EQ(typeset(R"(\hat{w}_{k+1} \le -\eta)"), "<i>ŵ</i><sub><i>k</i>+1</sub> ≤ −<i>η</i>");
  EXPECT_EQ(typeset(R"(\frac{a-1}{\|2\|^2})"), "(<i>a</i> − 1)/‖2‖<sup>2</sup>");
  EXPECT_EQ(typeset(R"(\frac{1}{2}\|w\| = \frac{1}{2n} + 2\frac{1}{3})"),
            "(1/2)‖<i>w</i>‖ = 1/(2<i>n</i>) + 2(1/3)");
  EXPECT_EQ(typeset(R"(\sum_{x_i \in M} 2^{z_q} \mathbb{R})"),
            "Σ<sub><i>x</i>ᵢ∈<i>M</i></sub>2<sup><i>z</i>_<i>q</i></sup><b>R</b>");
  EXPECT_EQ(typeset(R"(\text{if so}\color{<b>}})"), "if so\\color{&lt;b&gt;}}");
  EXPECT_EQ(typeset(R"(\begin{cases} +1 & 2 \ge 0 \\ -1 & \text{else} \end{cases})"),
            "{ +1, 2 ≥ 0;  −1, else }");
  EXPECT_EQ(typeset(R"(\begin{pmatrix} 1 & -2 \\ 3 & 4 \end{pmatrix} - 1)"), "(1, −2; 3, 4) − 1");
  EXPECT_EQ(parseLatexMaths(QString("{").repeated(100'000)).toHtml().count('<'), 0);
}

TEST(SlideText, PlaceholdersAreResolvedAndHtmlIsEscaped) {
  const auto renderAtStep = [](std::size_t step, const char* text, bool isPlain = false) {
    static const QRegularExpression span("</?span[^>]*>");
    return convertSlideTextToHtml(text, isPlain, createRenderState(createBookExample(), step))
        .remove(span)
        .replace(QChar::Nbsp, ' ')
        .toStdString();
  };
  EXPECT_EQ(renderAtStep(2, "**{point}** gives {w}, {b} of {updates}"),
            "<b><i>x</i>₃</b> gives (2, 2), 0 of 7");
  EXPECT_EQ(renderAtStep(7, "{mistakes} {other} \\{w} $5 or $6, 2 * 3 * 4"),
            "0 {other} {w} $5 or $6, 2 * 3 * 4");
  EXPECT_EQ(renderAtStep(2, R"($\hat{w} = {w}$ {B.w})"), "<i>ŵ</i> = (2, 2) –");
  EXPECT_EQ(renderAtStep(0, "<img src=x> *<a>*"), "&lt;img src=x&gt; <i>&lt;a&gt;</i>");
  EXPECT_EQ(renderAtStep(0, "$w$ {w} <b>", true), "$w$ {w} &lt;b&gt;");
  EXPECT_EQ(renderAtStep(0, "$$ 1-2 $$ \\[3-4\\] \\(5-6\\)\n- one\n* two - 2"),
            "1 − 2 3 − 4 5 − 6<br>• one<br>• two - 2");
  const RenderState withProof =
      completeRenderState(createRenderState(createBookExample(), 0), Figure::Alignment);
  EXPECT_THAT(convertSlideTextToHtml("R = {R}", false, withProof),
              testing::AllOf(ContainsText("≈"), testing::Not(ContainsText("= "))));
}

TEST(SlideText, UnknownPlaceholdersAndCommandsAreListed) {
  QStringList unknown;
  convertSlideTextToHtml(R"({w} **{weights}** $\eta \begin{array}$)", false,
                         createRenderState(createBookExample(), 0), &unknown);
  EXPECT_THAT(unknown, testing::ElementsAre("{weights}", R"(\begin{array})"));
}

class Lectures : public WindowTest {
 protected:
  /// Creates one slide for steps 0 to 2 of the first scene, and one for the last step of an edited scene.
  void createTwoSlides() {
    showTab(Tab::Slides);
    pressKey(Qt::Key_M, Qt::ControlModifier);
    QTest::keyClicks(window->focusWidget(), "First");
    findVisibleWidget<QPlainTextEdit>("slideText").setPlainText("Now $w$ is {w}. </script>");
    findVisibleWidget<QPlainTextEdit>("notes").setPlainText("A secret");
    SlideEditor(session()).editSlide([](Slide& slide) { slide.lastStep = 2; });
    click({0, 4});
    pressKey(Qt::Key_End);
    pressKey(Qt::Key_M, Qt::ControlModifier);
    window->canvas().setFocus();
  }
  const std::vector<Slide>& slides() { return SlideEditor(session()).slides(); }
  PresentationWindow& startPresentation() {
    pressKey(Qt::Key_F5);
    PresentationWindow& presentation = findVisibleWidget<PresentationWindow>("presentation");
    EXPECT_TRUE(QTest::qWaitForWindowActive(&presentation));
    return presentation;
  }
  static void pressPresentationKey(PresentationWindow& presentation, Qt::Key key) {
    QTest::keyClick(presentation.windowHandle(), key);
    EXPECT_TRUE(QTest::qWaitFor([&] { return !presentation.session().isBusy(); }));
  }
};

TEST_F(Lectures, SlidesAreCreatedMovedUndoneAndSaved) {
  createTwoSlides();
  ASSERT_EQ(slides().size(), 2);
  EXPECT_EQ(findVisibleWidget<QListWidget>("slides").count(), 2);
  SlideEditor(session()).moveTo(0);
  EXPECT_EQ(slides()[1].title, "First");
  pressKey(Qt::Key_Z, Qt::ControlModifier);
  pressKey(Qt::Key_M, Qt::ControlModifier);

  const std::vector<Slide> opened =
      decodeScene(encodeScene(session().createSavedScene())).scene.lecture->slides;
  ASSERT_EQ(opened.size(), 3);
  EXPECT_EQ(opened[1].scene, opened[2].scene);
  for (std::size_t k = 0; k < opened.size(); ++k) {
    Slide openedSlide = opened[k];
    EXPECT_TRUE(isSameScene(*std::exchange(openedSlide.scene, slides()[k].scene), *slides()[k].scene));
    EXPECT_TRUE(openedSlide == slides()[k]);
  }
}

TEST_F(Lectures, ACorruptLectureErrorNamesTheSlide) {
  createTwoSlides();
  const QByteArray corrupted =
      encodeScene(session().createSavedScene()).replace("\"scene\": 0", "\"scene\": 3");
  EXPECT_THAT([&] { decodeScene(corrupted); },
              testing::ThrowsMessage<DataError>(
                  testing::AllOf(testing::HasSubstr("slide 2"), testing::HasSubstr("scene"))));
}

TEST_F(Lectures, PageUpAndPageDownReachEverySlideAndStep) {
  createTwoSlides();
  PresentationWindow& presentation = startPresentation();
  std::vector<std::pair<std::size_t, std::size_t>> positions;
  for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageDown,
                            Qt::Key_PageUp, Qt::Key_PageUp}) {
    pressPresentationKey(presentation, key);
    positions.emplace_back(presentation.position().slide, presentation.session().renderState().cursor);
  }
  const std::size_t end = renderState().cursor;
  EXPECT_EQ(positions, (decltype(positions){{0, 1}, {0, 2}, {1, end}, {1, end}, {0, 2}, {0, 1}}));
  EXPECT_FALSE(presentation.findChild<QWidget*>("controls")->isVisible());
  presentation.close();
}

TEST_F(Lectures, ALiveEditKeepsThePreviousStateAndLeavesTheDocumentUnchanged) {
  createTwoSlides();
  const QByteArray before = encodeScene(session().createSavedScene());
  const QPointer<PresentationWindow> presentation = &startPresentation();
  pressPresentationKey(*presentation, Qt::Key_PageDown);
  const QPoint emptyPixel = presentation->canvas().viewport().toPixel({2, 0}).toPoint();
  QTest::mouseClick(&presentation->canvas(), Qt::LeftButton, {}, emptyPixel);
  EXPECT_TRUE(presentation->findChild<QWidget*>("controls")->isVisible());
  EXPECT_FALSE(presentation->differsFromSlide());
  pressPresentationKey(*presentation, Qt::Key_A);
  QTest::mouseClick(&presentation->canvas(), Qt::LeftButton, {}, emptyPixel);
  EXPECT_EQ(presentation->session().renderState().cursor, 1);
  EXPECT_TRUE(
      QTest::qWaitFor([&] { return presentation->session().interaction().stateBeforeLiveEdit != nullptr; }));
  EXPECT_EQ(presentation->session().interaction().stateBeforeLiveEdit->classifier.bias(), 1);
  EXPECT_EQ(presentation->session().scene().data->size(), 4);
  pressPresentationKey(*presentation, Qt::Key_Escape);
  EXPECT_EQ(presentation->session().scene().data->size(), 3);
  EXPECT_EQ(presentation->session().renderState().cursor, 1);
  QTest::keyClick(presentation->windowHandle(), Qt::Key_Escape);
  EXPECT_TRUE(QTest::qWaitFor([&] { return presentation.isNull(); }));
  EXPECT_EQ(encodeScene(session().createSavedScene()), before);
}

TEST_F(Lectures, EscapeUndoesAPanAndPageDownExitsALiveEditAtItsEnd) {
  createTwoSlides();
  PresentationWindow& presentation = startPresentation();
  const VisibleRegion initialView = presentation.session().viewState().visibleRegion;
  presentation.session().setVisibleRegion(presentation.canvas().viewport().computePannedView({40, 0}));
  pressPresentationKey(presentation, Qt::Key_Escape);
  EXPECT_EQ(presentation.session().viewState().visibleRegion, initialView);
  Editor(presentation.session()).flipLabel(1);
  Editor(presentation.session()).flipLabel(1);
  ASSERT_TRUE(
      QTest::qWaitFor([&] { return presentation.session().interaction().stateBeforeLiveEdit != nullptr; }));
  for (int pressCount = 0; pressCount < 8; ++pressCount) pressPresentationKey(presentation, Qt::Key_PageDown);
  EXPECT_EQ(presentation.position().slide, 1);
}

TEST_F(Lectures, PageUpExitsALiveEditAtItsFirstStep) {
  createTwoSlides();
  PresentationWindow& presentation = startPresentation();
  pressPresentationKey(presentation, Qt::Key_PageDown);
  Editor(presentation.session()).flipLabel(0);
  pressPresentationKey(presentation, Qt::Key_PageUp);
  EXPECT_EQ(presentation.session().renderState().cursor, 0);
  EXPECT_EQ(presentation.session().scene().data->y(0), -1);
  pressPresentationKey(presentation, Qt::Key_PageUp);
  EXPECT_FALSE(presentation.differsFromSlide());
  EXPECT_EQ(presentation.session().renderState().cursor, 1);
  EXPECT_EQ(presentation.session().scene().data->y(0), 1);
}

TEST_F(Lectures, AClosedPresentationResumesFromItsSlide) {
  createTwoSlides();
  pressKey(Qt::Key_M, Qt::ControlModifier);
  const QPointer<PresentationWindow> presentation = &startPresentation();
  while (presentation->position().slide == 0) pressPresentationKey(*presentation, Qt::Key_PageDown);
  presentation->close();
  EXPECT_THAT(getNotificationText(), ContainsText("Shift+F5 goes on from slide 2"));
  ASSERT_TRUE(QTest::qWaitFor([&] { return presentation.isNull(); }));
  pressKey(Qt::Key_F5, Qt::ShiftModifier);
  EXPECT_EQ(findVisibleWidget<PresentationWindow>("presentation").position().slide, 1);
}

TEST_F(Lectures, TheScreenIsBlankUntilTheNextKeyAndTheNKeyClosesTheNotes) {
  createTwoSlides();
  PresentationWindow& presentation = startPresentation();
  pressPresentationKey(presentation, Qt::Key_B);
  EXPECT_EQ(presentation.grab().toImage().pixelColor(presentation.rect().center()), Qt::black);
  pressPresentationKey(presentation, Qt::Key_PageDown);
  EXPECT_FALSE(presentation.findChild<QWidget*>("blankScreen")->isVisible());
  EXPECT_EQ(presentation.session().renderState().cursor, 0);
  pressPresentationKey(presentation, Qt::Key_N);
  const QPointer<QWidget> notes = &findVisibleWidget<QWidget>("presenterView");
  ASSERT_TRUE(QTest::qWaitForWindowActive(notes.data()));
  QTest::keyClick(notes->windowHandle(), Qt::Key_N);
  EXPECT_TRUE(QTest::qWaitFor([&] { return notes.isNull(); }));
}

TEST_F(Lectures, ANewSlideIsUndoneFromItsEmptyTitle) {
  pressKey(Qt::Key_M, Qt::ControlModifier);
  ASSERT_EQ(window->focusWidget(), &findVisibleWidget<QLineEdit>("title"));
  pressKey(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_TRUE(slides().empty());
}

TEST_F(Lectures, ASlideIsPreviewedWhileItsTextIsEdited) {
  pressKey(Qt::Key_M, Qt::ControlModifier);
  const QPoint centre = window->canvas().mapTo(window.get(), window->canvas().rect().center());
  EXPECT_EQ(window->childAt(centre), &window->canvas());
  QTest::keyClicks(&findVisibleWidget<QLineEdit>("title"), "Margins");
  auto& preview = findVisibleWidget<QWidget>("preview");
  EXPECT_EQ(window->childAt(centre), &preview);
  const QImage blank = preview.grab().toImage();
  EXPECT_TRUE(QTest::qWaitFor([&] { return preview.grab().toImage() != blank; }));
  QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {}, centre);
  EXPECT_EQ(window->childAt(centre), &window->canvas());
  EXPECT_EQ(points().size(), 3);
  findVisibleWidget<QPlainTextEdit>("slideText").setFocus();
  EXPECT_TRUE(preview.isVisible());
  pressKey(Qt::Key_Escape);
  EXPECT_FALSE(preview.isVisible());
}

TEST_F(Lectures, AnExportIsNamedAfterTheFile) {
  openPath(temporaryDirectory.write("week 3.csv", "5,6,1\n-5,2,-1\n"));
  handleNextDialog([](QWidget& dialog) {
    EXPECT_EQ(dialog.findChild<QLineEdit*>("fileNameEdit")->text(), "week 3.html");
    dialog.close();
  });
  triggerAction("Web page…");
}

TEST_F(Lectures, OpeningADataFileOffersToKeepTheSlides) {
  createTwoSlides();
  handleNextDialog([](QWidget& dialog) { clickButton(dialog, "Keep the slides"); });
  openPath(temporaryDirectory.write("more.csv", "5,6,1\n-5,2,-1\n"));
  EXPECT_EQ(points().size(), 2);
  EXPECT_EQ(slides().size(), 2);
}

TEST_F(Lectures, ReplacingThePointsKeepsTheSlides) {
  createTwoSlides();
  const QString path = temporaryDirectory.write("more.csv", "5,6,1\n-5,2,-1\n");
  runAction([&] { return window->files().pointFiles().replacePointsFromFile(path); });
  EXPECT_EQ(session().scene().data->size(), 2);
  EXPECT_EQ(slides().at(0).scene->data->size(), 3);
}

TEST_F(Lectures, OnlyThePresenterViewHasTheNotes) {
  createTwoSlides();
  PresentationWindow& presentation = startPresentation();
  EXPECT_EQ(createPresenterView(presentation)->findChild<QPlainTextEdit*>()->toPlainText(), "A secret");
  presentation.close();

  LectureExport lecture(session().createSavedScene(), renderState().appearance, {});
  while (lecture.recordNextCharts()) continue;
  lecture.write(temporaryDirectory.path("a.html"), "html", {});
  lecture.write(temporaryDirectory.path("a.pdf"), "pdf", {});
  const QString page = readFile(temporaryDirectory.path("a.html"), 3'000'000);
  EXPECT_THAT(page, testing::AllOf(ContainsText("is misclassified"), testing::Not(ContainsText("A secret"))));
  EXPECT_EQ(page.count("</script>"), 2);
  EXPECT_THAT(runProgram(temporaryDirectory, "pdfinfo", {"a.pdf"}),
              testing::AllOf(ContainsText("960 x 540"), ContainsText("Pages:           4")));
  EXPECT_THAT(runProgram(temporaryDirectory, "pdftotext", {"a.pdf", "-"}),
              testing::AllOf(ContainsText("</script>"), testing::Not(ContainsText("A secret"))));
}

TEST_F(Lectures, ASceneWithoutSlidesIsPresentedWithFutureStepsHidden) {
  pressKey(Qt::Key_Right);
  PresentationWindow& presentation = startPresentation();
  pressPresentationKey(presentation, Qt::Key_PageDown);
  EXPECT_EQ(formatStepCounter(presentation.session().renderState()), "Step 2");
  QTest::mouseMove(&presentation.canvas(), {50, 50});
  for (const auto* button : presentation.findChildren<QAbstractButton*>()) {
    EXPECT_TRUE(button->isHidden() || button->height() >= 44) << button->text().toStdString();
  }
  EXPECT_EQ(session().scene().lecture, nullptr);
}

TEST_F(Lectures, CaptionsOpenAsSlidesAndPageDownSkipsALongStepRange) {
  openPath(temporaryDirectory.write("old.perceptron", R"({"format": "perceptron-lab scene", "version": 1,
      "title": "Far", "notes": "private", "points": [[11, 0, -1], [12, 0, 1]], "view": {"tab": "notes"},
      "captions": [{"step": 533, "text": "<b>$5 {w}$"}, {"step": 0, "text": "Easy?"}, {"step": 2, "text": "No."}]})"));
  EXPECT_EQ(slides().front().notes, "private");
  PresentationWindow& presentation = startPresentation();
  QStringList stepsAndTexts;
  for (int pressCount = 0; pressCount < 5; ++pressCount) {
    const RenderState& shown = presentation.session().renderState();
    stepsAndTexts << QString("%1 %2")
                         .arg(shown.cursor)
                         .arg(convertSlideTextToHtml(presentation.slide().text,
                                                     presentation.slide().isPlainText, shown));
    pressPresentationKey(presentation, Qt::Key_PageDown);
  }
  EXPECT_THAT(stepsAndTexts,
              testing::ElementsAre("0 Easy?", "1 ", "2 No.", "533 &lt;b&gt;$5 {w}$", "533 &lt;b&gt;$5 {w}$"));
}

TEST_F(Lectures, ACaptionAppliesOnlyWhileItsSceneMatches) {
  createTwoSlides();
  EXPECT_FALSE(hasCaptions(session().scene()));
  SlideEditor(session()).selectSlide(0);
  SlideEditor(session()).showInWindow();
  ASSERT_NE(findCaption(renderState().scene(), renderState().cursor), nullptr);
  EXPECT_EQ(findCaption(renderState().scene(), renderState().cursor)->title, "First");
  triggerAction("Worst");
  EXPECT_EQ(findCaption(renderState().scene(), renderState().cursor), nullptr);
}

}  // namespace perceptron::ui
