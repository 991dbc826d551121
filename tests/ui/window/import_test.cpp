#include <QLabel>
#include <QListWidget>

#include "tests/core/examples.h"
#include "tests/ui/application/workbooks.h"
#include "tests/ui/window/support.h"

namespace perceptron::ui {

class ImportInWindow : public WindowTest {
 protected:
  void openFile(const QString& name, const QByteArray& bytes) {
    openPath(temporaryDirectory.write(name, bytes));
  }
  static QString getLabelText(const QWidget& dialog) {
    QStringList texts;
    for (const QLabel* label : dialog.findChildren<QLabel*>()) texts << label->text();
    return texts.join('\n');
  }
};

TEST_F(ImportInWindow, APossibleIndexColumnOpensTheDialogUnchecked) {
  handleNextDialog([](QWidget& dialog) {
    EXPECT_THAT(getLabelText(dialog), ContainsText("could be row numbers"));
    clickButton(dialog, "OK");
  });
  openFile("frame.csv", "0,3.0,3.0,1\n1,4.0,3.0,1\n2,1.0,1.0,-1\n");
  EXPECT_EQ(points(), createLiHangExample());
}

TEST_F(ImportInWindow, TheErrorNamesAMistypedLabel) {
  handleNextDialog([](QWidget& dialog) {
    EXPECT_THAT(getLabelText(dialog), ContainsText("2, column 1: “about 1”"));
    clickButton(dialog, "Cancel");
  });
  openFile("labels.csv", "1,3,3,0.5\nabout 1,4,2,0.7\n-1,1,1,0.2\n-1,0,7,0.9\n");
}

TEST_F(ImportInWindow, HiddenRowsAreReported) {
  const QString rows = convertCsvToRowsXml(liHangExampleCsv).replace("<row r='4'", "<row r='4' hidden='1'");
  openFile("book.xlsx", createWorkbook({{"a", rows}}));
  EXPECT_EQ(points(), createLiHangExample());
  EXPECT_THAT(getNotificationText(), ContainsText("Hidden rows"));
}

TEST_F(ImportInWindow, AColumnOfUncalculatedFormulasIsReportedAndCanBeExcluded) {
  const QString rows = convertCsvToRowsXml("a,b,sum,y\n3,3,77,1\n4,3,77,1\n1,1,77,-1")
                           .replace("<v>77</v>", "<f>C4+D4</f><v/>");
  handleNextDialog([](QWidget& dialog) {
    EXPECT_THAT(getLabelText(dialog), ContainsText("a formula has no saved result"));
    auto* features = dialog.findChild<QListWidget*>();
    features->setCurrentRow(2);
    QTest::keyClick(features, Qt::Key_Space);
    clickButton(dialog, "OK");
  });
  openFile("book.xlsx", createWorkbook({{"a", rows}}));
  EXPECT_EQ(points(), createLiHangExample());
}

}  // namespace perceptron::ui
