#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>

#include "tests/ui/application/workbooks.h"
#include "tests/ui/window/support.h"
#include "ui/application/io/scene_file.h"

namespace perceptron::ui {
namespace {

const QByteArray birdsCsv =
    "who,kind,bill,mass,year\nAnn,Adelie,39.1,3750,2007\nBo,Adelie,39.5,3800,2008\nCy,Adelie,36.7,3450,2007\n"
    "Di,Adelie,38.9,3625,2009\nEd,Adelie,34.1234567891,3475,2007\nFay,Gentoo,46.1,4500,2008\nGus,Gentoo,50,"
    "5700,2007\n"
    "Hal,Gentoo,48.7,4450,2009\nIda,Gentoo,47.6,5400,2008\nJo,Gentoo,46.5,4550,2009\n";

void setFeatureChecked(QWidget& dialog, const QString& feature, bool isChecked) {
  auto* list = dialog.findChild<QListWidget*>();
  QListWidgetItem* item = list->findItems(feature, Qt::MatchExactly).value(0);
  ASSERT_NE(item, nullptr);
  list->setCurrentItem(item);
  if ((item->checkState() == Qt::Checked) != isChecked) QTest::keyClick(list, Qt::Key_Space);
  ASSERT_TRUE(QTest::qWaitFor([&] { return !hasActiveAction(dialog); }, 120'000));
}

QString getSummaryText(QWidget& dialog) { return dialog.findChild<QLabel*>("summary")->text(); }

}  // namespace

class PreprocessingInWindow : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    openPath(temporaryDirectory.write("birds.csv", birdsCsv), {{{"bill", "mass"}, "kind", "", ""}, {}});
  }
  const Scene& scene() { return session().scene(); }
  double getFinalTestError() { return renderState().analysis->curves->testError.back(); }
  void chooseColumns(const std::function<void(QWidget&)>& handler) {
    handleNextDialog([&](QWidget& dialog) {
      handler(dialog);
      clickButton(dialog, "OK");
    });
    pressKey(Qt::Key_K, Qt::ControlModifier);
  }
  void holdOutTestSet() {
    handleNextDialog([](QWidget& dialog) { clickButton(dialog, "OK"); });
    triggerAction("Hold out a test set");
  }
  void reopen() {
    session().document().undoStack().setClean();
    openPath(temporaryDirectory.write("saved.perceptron", encodeScene(session().createSavedScene())));
  }
};

TEST_F(PreprocessingInWindow, ATestSetLoadedAfterRescalingIsRescaled) {
  triggerAction("Standardise");
  loadTestSet(temporaryDirectory.path("birds.csv"));
  EXPECT_EQ(*scene().testSet, points());
  EXPECT_EQ(getFinalTestError(), 0);
  EXPECT_EQ(renderState().symbols().formatFeatureName(scene().preprocessing, 1).toPlainText(),
            "mass (standardised)");
  triggerAction("Centre");
  EXPECT_EQ(scene().testSet->x(0)[1], points().x(0)[1]);
  EXPECT_EQ(points().x(0)[1], 3750 - 4270);
}

TEST_F(PreprocessingInWindow, StandardisingAndHoldingOutCommute) {
  const Dataset original = points();
  triggerAction("Standardise");
  holdOutTestSet();
  const Scene first = scene();
  EXPECT_EQ(first.testSet->size(), 2U);
  triggerAction("Original units");
  triggerAction("Remove the test set");
  EXPECT_EQ(points(), original);
  holdOutTestSet();
  triggerAction("Standardise");
  EXPECT_EQ(std::tie(points(), *scene().testSet, scene().preprocessing),
            std::tie(*first.data, *first.testSet, first.preprocessing));
}

TEST_F(PreprocessingInWindow, ColumnsCanBeChangedAfterTheDataFileIsDeleted) {
  loadTestSet(temporaryDirectory.write("test.csv", "year,kind,mass,bill\n2010,Gentoo,5000,47\n"));
  triggerAction("Centre");
  QFile::remove(temporaryDirectory.path("birds.csv"));
  reopen();
  EXPECT_FALSE(temporaryDirectory.read("saved.perceptron").contains("Ann"))
      << "an unused text column is not saved";
  chooseColumns([](QWidget& dialog) {
    setFeatureChecked(dialog, "mass", false);
    setFeatureChecked(dialog, "year", true);
    selectComboItem(dialog, "Class +1", "Adelie");
    selectComboItem(dialog, "Class −1", "Gentoo");
    EXPECT_THAT(getSummaryText(dialog), ContainsText("5 of class +1"));
  });
  EXPECT_EQ(scene().names(), (Names{{"bill", "year"}, "kind", "Adelie", "Gentoo"}));
  EXPECT_EQ(points().x(0)[1], -0.9);
  EXPECT_EQ(std::pair(scene().testSet->x(0)[1], scene().testSet->y(0)), std::pair(2.1, -1));
  pressKey(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(scene().names().features[1], "mass");
}

TEST_F(PreprocessingInWindow, EditsSurviveAClassSwapAndDiscardingThemWarns) {
  Editor(session()).addPoint(std::array{40.0, 4000.0}, 1);
  chooseColumns([](QWidget& dialog) {
    selectComboItem(dialog, "Class +1", "Adelie");
    selectComboItem(dialog, "Class −1", "Gentoo");
  });
  ASSERT_EQ(points().size(), 11U);
  EXPECT_EQ(points().y(10), -1);
  chooseColumns([](QWidget& dialog) {
    setFeatureChecked(dialog, "year", true);
    EXPECT_THAT(getSummaryText(dialog), ContainsText("replaces the points that you edited"));
  });
  EXPECT_EQ(points().size(), 10U);
}

TEST_F(PreprocessingInWindow, ExportedPointsLoadAsAnIdenticalTestSet) {
  triggerAction("Standardise");
  handleNextDialog([&](QWidget& dialog) { submitFilePath(dialog, temporaryDirectory.path("out")); });
  triggerAction("Points (CSV)");
  EXPECT_THAT(QString(temporaryDirectory.read("out.csv")),
              testing::AllOf(ContainsText("bill (standardised),"), ContainsText(",Gentoo\n")));
  for (const QString& path :
       {temporaryDirectory.path("out.csv"),
        temporaryDirectory.write("s.perceptron", encodeScene(session().createSavedScene()))}) {
    loadTestSet(path);
    EXPECT_EQ(*scene().testSet, points());
  }
}

TEST_F(PreprocessingInWindow, ATestSetWithOtherNamesIsMatchedManually) {
  handleNextDialog([](QWidget& dialog) {
    clickButton(dialog, "OK");
    ASSERT_TRUE(dialog.isVisible()) << "columns are not matched by position";
    selectComboItem(dialog, "bill", "mm");
    selectComboItem(dialog, "mass", "g");
    clickButton(dialog, "OK");
  });
  loadTestSet(temporaryDirectory.write("test.csv", "g,mm,kind\n5000,47,Gentoo\n3000,37,Adelie\n"));
  EXPECT_EQ(*scene().testSet, Dataset::fromRows({{47, 5000, 1}, {37, 3000, -1}}));
}

TEST_F(PreprocessingInWindow, TheHeaderOptionAppliesOnImportAndAfterReopening) {
  handleNextDialog([](QWidget& dialog) {
    EXPECT_TRUE(dialog.findChild<QCheckBox*>()->isChecked());
    clickButton(dialog, "OK");
  });
  openPath(temporaryDirectory.write("numbered.csv", "0,1,2\n1,3,3\n1,4,3.5\n0,1,1\n"));
  EXPECT_EQ(points().size(), 3U);
  reopen();
  chooseColumns([](QWidget& dialog) { QTest::keyClick(dialog.findChild<QCheckBox*>(), Qt::Key_Space); });
  EXPECT_EQ(points(), Dataset::fromRows({{1, 2, -1}, {3, 3, 1}, {4, 3.5, 1}, {1, 1, -1}}));
}

TEST_F(PreprocessingInWindow, TheDialogOffersSheetsAndTheDecimalMark) {
  handleNextDialog([](QWidget& dialog) {
    selectComboItem(dialog, "Sheet", "second");
    clickButton(dialog, "OK");
  });
  const QByteArray workbook = createWorkbook(
      {{"first", convertCsvToRowsXml("9,9,1")}, {"second", convertCsvToRowsXml(liHangExampleCsv)}});
  openPath(temporaryDirectory.write("book.xlsx", workbook));
  EXPECT_EQ(points(), *createBookExample().scene.data);
  handleNextDialog([](QWidget& dialog) {
    selectComboItem(dialog, "Decimal mark", "Comma: 1.200,5");
    clickButton(dialog, "OK");
  });
  openPath(temporaryDirectory.write("german.csv", "a;b;y\n1.200;3;1\n950;1;-1\n"));
  EXPECT_EQ(points().x(0)[0], 1200);
}

TEST_F(PreprocessingInWindow, NoActionReplacesLockedPoints) {
  const Dataset before = points();
  triggerAction("Lock editing");
  QApplication::clipboard()->setText(liHangExampleCsv);
  for (const char* actionText :
       {"Paste cells", "Generate points", "Columns and classes", "Hold out", "Standardise"}) {
    session().notify({});
    triggerAction(actionText);
    EXPECT_EQ(getNotificationText(), "Editing is locked.") << actionText;
    EXPECT_EQ(points(), before) << actionText;
  }
}

}  // namespace perceptron::ui
