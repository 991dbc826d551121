#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>

#include "tests/ui/window/support.h"
#include "ui/application/document/slide.h"

namespace perceptron::ui {

class TextUndo : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    pressKey(Qt::Key_M, Qt::ControlModifier, 2);
    selectSlide(0);
  }

  const Slide& getSlide(std::size_t index) { return getSlides(session().scene()).at(index); }
  void selectSlide(int index) {
    auto& list = findVisibleWidget<QListWidget>("slides");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(index)).center());
    waitUntilIdle();
  }
  void typeInto(QWidget& field, const QString& text) {
    field.setFocus();
    QTest::keyClicks(&field, text);
    waitUntilIdle();
  }
  template <class Widget>
  Widget& findField(const QString& accessibleName) {
    for (Widget* widget : window->findChildren<Widget*>()) {
      if (widget->accessibleName() == accessibleName) return *widget;
    }
    throw std::runtime_error("no widget has the accessible name " + accessibleName.toStdString());
  }
  /// The texts of both slides, the second one's notes and title, the lecture's title and the answer.
  QString joinTexts() {
    return QStringList{getSlide(0).text,  getSlide(1).text,        getSlide(1).notes,
                       getSlide(1).title, session().scene().title, session().scene().answer}
        .join('|');
  }
  void typeOnBothSlides() {
    typeInto(findVisibleWidget<QPlainTextEdit>("slideText"), "one");
    selectSlide(1);
    typeInto(findVisibleWidget<QPlainTextEdit>("slideText"), "two");
    typeInto(findVisibleWidget<QPlainTextEdit>("notes"), "note");
  }
};

TEST_F(TextUndo, EachFieldIsOneEdit) {
  typeOnBothSlides();
  typeInto(findVisibleWidget<QLineEdit>("title"), "title");
  typeInto(findField<QLineEdit>("Title of the lecture"), "lecture");
  showTab(Tab::Check);
  typeInto(findVisibleWidget<QPlainTextEdit>("answer"), "answer");
  window->canvas().setFocus();
  for (const char* expected : {"one|two|note|title|lecture|", "one|two|note|title||", "one|two|note|||",
                               "one|two||||", "one|||||", "|||||"}) {
    pressKey(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(joinTexts(), expected);
  }
  pressKey(Qt::Key_Y, Qt::ControlModifier, 6);
  EXPECT_EQ(joinTexts(), "one|two|note|title|lecture|answer");
}

TEST_F(TextUndo, UndoInAFieldContinuesWithEarlierEditsAndSelectsTheirSlide) {
  typeOnBothSlides();
  for (const char* expected : {"one|two||||", "one|||||", "|||||"}) {
    pressKey(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(joinTexts(), expected);
  }
  EXPECT_EQ(findVisibleWidget<QListWidget>("slides").currentRow(), 0);
}

TEST_F(TextUndo, AFieldsHistoryDoesNotCarryOverToAnotherSlide) {
  typeInto(findVisibleWidget<QPlainTextEdit>("notes"), "x");
  pressKey(Qt::Key_Backspace);
  typeInto(findVisibleWidget<QPlainTextEdit>("slideText"), "one");
  selectSlide(1);
  findVisibleWidget<QPlainTextEdit>("notes").setFocus();
  pressKey(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(joinTexts(), "|||||");
}

TEST_F(TextUndo, FigureAndStepChangesAreSeparateEdits) {
  const std::vector<Figure> figures = getSlide(0).figures;
  typeInto(findVisibleWidget<QPlainTextEdit>("slideText"), "one");
  QTest::keyClick(&findField<QComboBox>("Figure"), Qt::Key_Down);
  QTest::keyClick(&findField<QSpinBox>("To step"), Qt::Key_Up);
  ASSERT_EQ(getSlide(0).lastStep, 1U);
  triggerAction("Undo");
  EXPECT_EQ(getSlide(0).lastStep, 0U);
  EXPECT_NE(getSlide(0).figures, figures);
  triggerAction("Undo");
  EXPECT_EQ(getSlide(0).figures, figures);
  EXPECT_EQ(getSlide(0).text, "one");
}

}  // namespace perceptron::ui
