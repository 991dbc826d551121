#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRegularExpression>

#include "core/reading/column.h"
#include "core/support/random.h"
#include "tests/ui/window/support.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/document/slide.h"
#include "ui/application/io/scene_file.h"

namespace perceptron::ui {
namespace {

using testing::AllOf;
using testing::AnyOf;
using testing::Not;

/// Two rows for each student, so that the names look like classes. Dmitri has a missing value, and Elif a
/// third class.
const QByteArray classListCsv =
    "name,disability,hours,score,result\n"
    "Amara,dyslexia,1,2,fail\nAmara,dyslexia,2,1,fail\n"
    "Boris,epilepsy,7,8,pass\nBoris,epilepsy,8,7.8125,pass\n"
    "Chloe,asthma,2,3,fail\nChloe,asthma,9,9,pass\n"
    "Dmitri,diabetes,,4.4317093,fail\nDmitri,diabetes,,5,pass\n"
    "Elif,autism,3,3.5613097,expelled\nElif,autism,3,4,expelled\n";

auto containsPrivateData() {
  return AnyOf(ContainsText("Amara"), ContainsText("Boris"), ContainsText("Chloe"), ContainsText("Dmitri"),
               ContainsText("Elif"), ContainsText("disability"), ContainsText("dyslexia"),
               ContainsText("epilepsy"), ContainsText("asthma"), ContainsText("diabetes"),
               ContainsText("autism"), ContainsText("4.4317093"), ContainsText("3.5613097"),
               ContainsText("expelled"), ContainsText("class list"));
}

}  // namespace

class Saving : public WindowTest {
 protected:
  void SetUp() override {
    WindowTest::SetUp();
    openPath(temporaryDirectory.write("class list.csv", classListCsv),
             {{{"hours", "score"}, "result", "pass", "fail"}, {}});
    ASSERT_EQ(points().size(), 6U);
  }

  void expectFileDialog(const QString& name) {
    handleNextDialog(
        [this, name](QWidget& dialog) { submitFilePath(dialog, temporaryDirectory.path(name)); });
  }
  QString readText(const QString& name = "a.perceptron") { return temporaryDirectory.read(name); }
  QString saveAs(const QString& name = "a.perceptron") {
    expectFileDialog(name);
    pressKey(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    return readText(name);
  }
  QString save(const QString& name = "a.perceptron") {
    pressKey(Qt::Key_S, Qt::ControlModifier);
    return readText(name);
  }
  void openFile(const QString& name = "a.perceptron") {
    session().document().undoStack().setClean();
    openPath(temporaryDirectory.path(name));
  }
  void deletePoint(PointIndex index) {
    window->canvas().setFocus();
    session().adjustInteraction([](InteractionState& interaction) { interaction.selectedPoint.reset(); });
    pressKey(Qt::Key_BracketRight, {}, static_cast<int>(index) + 1);
    pressKey(Qt::Key_Delete);
  }
  /// Toggles the check boxes whose texts start with `prefixes` in the options dialog, and saves.
  static void submitOptions(QWidget& dialog, const QStringList& prefixes) {
    for (const QString& prefix : prefixes) {
      const QList<QCheckBox*> boxes = dialog.findChildren<QCheckBox*>();
      const auto box = std::ranges::find_if(boxes, [&](auto* b) { return b->text().startsWith(prefix); });
      ASSERT_NE(box, boxes.end()) << prefix.toStdString();
      QTest::keyClick(*box, Qt::Key_Space);
    }
    clickButton(dialog, "Save");
  }
  void saveWithOptions(const QStringList& prefixes) {
    handleNextDialog([&](QWidget& dialog) { submitOptions(dialog, prefixes); });
    triggerAction("Save with options…");
  }
  void saveWithUnusedColumns() {
    saveAs();
    handleNextDialog([](QWidget& dialog) { submitOptions(dialog, {"Unused columns"}); });
    clickButton(*window, "Save with options…");
  }
  void typeNotesAndAnswer() {
    pressKey(Qt::Key_M, Qt::ControlModifier);
    QTest::keyClicks(window->focusWidget(), "Homework");
    QTest::keyClicks(&findVisibleWidget<QPlainTextEdit>("notes"), "Confidential remark");
    showTab(Tab::Check);
    QTest::keyClicks(&findVisibleWidget<QPlainTextEdit>("answer"), "Model solution");
    window->canvas().setFocus();
  }
};

TEST_F(Saving, ANewSceneHasNoUnusedColumnsAndNoDeletedRows) {
  deletePoint(3);
  const Dataset expected = points();
  ASSERT_EQ(expected.size(), 5U);
  EXPECT_THAT(saveAs(), Not(AnyOf(containsPrivateData(), ContainsText("7.8125"),
                                  ContainsText(temporaryDirectory.path({})))));
  EXPECT_THAT(getNotificationText(), AllOf(ContainsText("omits"), ContainsText("name, disability"),
                                           ContainsText("edited points (1)")));
  EXPECT_THAT(save(), Not(containsPrivateData()));
  pressKey(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(points().size(), 6U) << "saving does not change the scene in the window";
  openFile();
  EXPECT_EQ(points(), expected);
  EXPECT_EQ(session().scene().names(), (Names{{"hours", "score"}, "result", "pass", "fail"}));
}

TEST_F(Saving, ARowDeletedAfterReopeningIsRemovedFromTheFile) {
  EXPECT_THAT(saveAs(), ContainsText("7.8125"));
  openFile();
  deletePoint(3);
  EXPECT_THAT(save(), Not(ContainsText("7.8125")));
}

TEST_F(Saving, SavingReportsThatASlideKeepsADeletedPoint) {
  pressKey(Qt::Key_M, Qt::ControlModifier);
  deletePoint(3);
  EXPECT_THAT(saveAs(), AllOf(ContainsText("7.8125"), Not(containsPrivateData())));
  EXPECT_THAT(getNotificationText(), ContainsText("Each slide keeps the points"));
}

TEST_F(Saving, TestSetsSlidesAndPinnedRunsAddNoUnusedData) {
  loadTestSet(temporaryDirectory.path("class list.csv"));
  pressKey(Qt::Key_P);
  pressKey(Qt::Key_M, Qt::ControlModifier);
  triggerAction("Standardise");
  pressKey(Qt::Key_M, Qt::ControlModifier);
  EXPECT_THAT(saveAs(), Not(containsPrivateData()));
  const Scene saved = readScene(temporaryDirectory.path("a.perceptron")).scene;
  EXPECT_EQ(*saved.testSet, *session().scene().testSet);
  EXPECT_EQ(saved.pinnedSettings.size(), 1U);
  ASSERT_EQ(getSlides(saved).size(), 2U);
  EXPECT_TRUE(isSameScene(*getSlides(saved)[1].scene, stripSceneForSlide(saved)));
}

TEST_F(Saving, UnusedColumnsAreSavedOnRequestButDeletedRowsAreNot) {
  deletePoint(3);
  saveWithUnusedColumns();
  EXPECT_THAT(getNotificationText(),
              ContainsText("includes: unused columns (name, disability) and rows (4)"));
  EXPECT_THAT(readText(), AllOf(ContainsText("Amara"), ContainsText("dyslexia"), ContainsText("expelled"),
                                Not(ContainsText("7.8125"))));
  EXPECT_EQ(readText().count("Boris"), 1);
  deletePoint(2);
  EXPECT_THAT(save(),
              AllOf(ContainsText("Amara"), Not(ContainsText("Boris")), Not(ContainsText("epilepsy"))));
}

TEST_F(Saving, SaveOptionsDoNotApplyToATableImportedLater) {
  saveWithUnusedColumns();
  const QByteArray otherCsv = "group,hours,score,result\nremedial,1,1,fail\nremedial,9,9,pass\nb,8,9,pass\n";
  loadTestSet(temporaryDirectory.write("other.csv", otherCsv));
  EXPECT_THAT(save(), AllOf(ContainsText("Amara"), Not(ContainsText("remedial"))));
  EXPECT_THAT(getNotificationText(), ContainsText("omits: the test set's unused columns (group)"));
  saveWithOptions({"The test set's"});
  EXPECT_THAT(readText(), AllOf(ContainsText("Amara"), ContainsText("remedial")));
  QApplication::clipboard()->setText(otherCsv);
  handleNextDialog([](QWidget& dialog) { clickButton(dialog, "OK"); });
  triggerAction("Paste cells");
  EXPECT_THAT(save(), Not(AnyOf(ContainsText("Amara"), ContainsText("remedial"))));
}

TEST_F(Saving, ACancelledSaveDiscardsItsOptions) {
  handleNextDialog([](QWidget& dialog) {
    handleNextDialog([](QWidget& fileDialog) { fileDialog.close(); });
    submitOptions(dialog, {"Unused columns"});
  });
  triggerAction("Save with options…");
  EXPECT_THAT(saveAs(), Not(containsPrivateData()));
}

TEST_F(Saving, ASceneThatHasUnusedDataLosesItOnlyOnRequest) {
  deletePoint(3);
  temporaryDirectory.write("a.perceptron", encodeScene(session().createSavedScene()));
  openFile();
  click({5, 5});
  const auto containsEverything = AllOf(ContainsText("Amara"), ContainsText("diabetes"),
                                        ContainsText("expelled"), ContainsText("7.8125"));
  EXPECT_THAT(save(), containsEverything);
  EXPECT_THAT(getNotificationText(), ContainsText("includes: unused columns (name, disability)"));
  EXPECT_THAT(saveAs("b.perceptron"), containsEverything);
  saveWithOptions({"Original rows"});
  EXPECT_THAT(readText("b.perceptron"), AllOf(ContainsText("Amara"), Not(ContainsText("7.8125"))));
  saveWithOptions({"Unused columns"});
  EXPECT_THAT(readText("b.perceptron"), Not(containsPrivateData()));
}

TEST_F(Saving, TheReleasedVersionTwoSceneKeepsItsTable) {
  temporaryDirectory.write("a.perceptron",
                           readFile(PERCEPTRON_SOURCE_DIR "/tests/saved/version-2.perceptron", 10'000));
  openFile();
  const QByteArray expected = encodeScene(session().createSavedScene());
  EXPECT_THAT(save(), AllOf(QString(expected), ContainsText("[7,8,1.5,2,1,9]"), ContainsText("eel")));
}

TEST_F(Saving, ARecoveredSceneIsSavedWithoutUnusedData) {
  const QString directory = AutosaveManager::defaultDirectory();
  QDir().mkpath(directory);
  writeFile(directory + "/crashed.perceptron", encodeScene(session().createSavedScene()));
  handleNextDialog([](QWidget& dialog) { clickButton(dialog, "Recover"); });
  runAction([&] { return window->files().offerRecovery(); });
  EXPECT_THAT(saveAs(), Not(containsPrivateData()));
}

TEST_F(Saving, OriginalValuesSurviveStandardisingAndSaving) {
  openPath(temporaryDirectory.write("b.csv", "id,u,v,y\n7,1.23456789012,5,1\n9,-4,2,-1\n8,3,0,1\n"));
  triggerAction("Standardise");
  saveAs();
  openFile();
  triggerAction("Original units");
  EXPECT_EQ(points().x(0)[0], 1.23456789012);
}

TEST_F(Saving, SavingAndClosingReportThatTheFileHasNotesAndAnAnswer) {
  typeNotesAndAnswer();
  const auto listsBoth = ContainsText("includes: your private notes; the answer typed in Check my work");
  handleNextDialog([&](QWidget& dialog) {
    EXPECT_THAT(dynamic_cast<QMessageBox&>(dialog).text(), listsBoth);
    clickButton(dialog, "Cancel");
  });
  EXPECT_FALSE(closeWindow());
  EXPECT_THAT(saveAs(), AllOf(ContainsText("Confidential remark"), ContainsText("Model solution")));
  EXPECT_THAT(getNotificationText(), listsBoth);
}

TEST_F(Saving, TheCopyForStudentsHasNoNotesAnswerOrUnusedData) {
  saveWithUnusedColumns();
  typeNotesAndAnswer();
  save();
  expectFileDialog("copy.perceptron");
  clickButton(*window, "Export a copy for students…");
  EXPECT_THAT(readText("copy.perceptron"), Not(AnyOf(containsPrivateData(), ContainsText("Confidential"),
                                                     ContainsText("Model solution"))));
  const Scene copy = readScene(temporaryDirectory.path("copy.perceptron")).scene;
  EXPECT_EQ(*copy.data, points());
  EXPECT_EQ(getSlides(copy).at(0).title, "Homework");
  click({5, 5});
  EXPECT_THAT(save(), AllOf(ContainsText("Confidential remark"), ContainsText("Model solution"),
                            ContainsText("Amara")));
  EXPECT_EQ(*readScene(temporaryDirectory.path("a.perceptron")).scene.data, points());
}

TEST_F(Saving, TheCopyForStudentsNeverReplacesTheScenesOwnFile) {
  typeNotesAndAnswer();
  const QString expected = saveAs();
  handleNextDialog([&](QWidget& fileDialog) {
    handleNextDialog([](QWidget& confirmation) {
      handleNextDialog([](QWidget& error) {
        EXPECT_THAT(dynamic_cast<QMessageBox&>(error).text(), ContainsText("own file"));
        error.close();
      });
      clickButton(confirmation, "&Yes");
    });
    submitFilePath(fileDialog, temporaryDirectory.path("a.perceptron"));
  });
  triggerAction("Export a copy for students…");
  EXPECT_EQ(readText(), expected);
}

TEST_F(Saving, ExportsHaveNoNotesAnswerOrUnusedData) {
  saveWithUnusedColumns();
  typeNotesAndAnswer();
  save();
  const auto isPublic =
      Not(AnyOf(containsPrivateData(), ContainsText("Confidential"), ContainsText("Model solution")));
  expectFileDialog("points.csv");
  triggerAction("Points (CSV)");
  EXPECT_THAT(readText("points.csv"), AllOf(ContainsText("hours"), isPublic));
  for (const QString name : {"page.html", "table.csv", "table.md", "table.tex", "figure.svg"}) {
    runProgram(temporaryDirectory, PERCEPTRON_PROGRAM, {"export", "a.perceptron", "-o", name});
    // An embedded image could spell a name by chance.
    EXPECT_THAT(readText(name).remove(QRegularExpression("base64,[\\w+/=]*")), isPublic)
        << name.toStdString();
  }
  runProgram(temporaryDirectory, PERCEPTRON_PROGRAM, {"train", "a.perceptron", "--save", "model.json"});
  // A model names the classes that were excluded, to distinguish them from misspellings.
  EXPECT_THAT(readText("model.json").remove("expelled"), AllOf(ContainsText("hours"), isPublic));
}

TEST(SceneFilter, NeverSavesACellOfADeletedRow) {
  Random random(24);
  for (int trial = 0; trial < 100; ++trial) {
    // The coordinates have few values, so that many rows are identical except for their tags.
    constexpr PointIndex rowCount = 12;
    QString csv = "u,v,tag,label\n";
    for (PointIndex row = 0; row < rowCount; ++row)
      csv += QString("%1,%2,%3.5,%4\n").arg(random.nextInt(3)).arg(random.nextInt(2)).arg(row).arg(row % 2);
    const auto table = std::make_shared<const Table>(readTable(csv.toStdString()));
    const Choice choice = choose(*table, {{"u", "v"}, "label", "", ""});
    Scene scene = replaceScenePoints({}, select(*table, choice).data, recipeOf(*table, choice), table);
    scene = preprocessScene(scene, {trial % 2 == 0 ? Scaling::None : Scaling::Standardise,
                                    trial % 3 == 0 ? 0.25 : 0, static_cast<std::uint32_t>(trial)});
    std::vector<PointIndex> trainingRows;
    for (PointIndex row = 0; row < rowCount; ++row) {
      if (!std::ranges::binary_search(scene.preprocessing.holdOut.testIndices, row))
        trainingRows.push_back(row);
    }
    const auto deletedIndex = static_cast<PointIndex>(random.nextInt(trainingRows.size()));
    scene.data = scene.data.withEdit(
        [&](const Dataset& data) { return excludePoints(data, std::array{deletedIndex}); });

    const SceneFilter filter(scene);
    const Scene saved =
        decodeScene(encodeScene(createFittedScene(filter.applyOptions({.includesUnusedData = true})))).scene;
    ASSERT_EQ(filter.contents().deletedRowCount, 1U);
    ASSERT_EQ(*saved.data, *scene.data);
    ASSERT_EQ(saved.sourceTable->rowCount(), rowCount - 1);
    const Column& tags = saved.sourceTable->columns[2];
    EXPECT_GT(tags.numberCount(), 0U);
    for (std::size_t row = 0; row < tags.size(); ++row)
      ASSERT_NE(tags.number(row), trainingRows[deletedIndex] + 0.5) << csv.toStdString();
  }
}

TEST(SavePolicy, RecognisesTheFilesTableAfterItsHeaderIsSwitched) {
  const auto table =
      std::make_shared<const Table>(reinterpretFirstRow(readTable("5,6,7,1\n1,2,3,1\n4,5,6,-1\n"), false));
  const Choice choice{{0, 1}, 3, {"1", "-1"}};
  const Scene opened = replaceScenePoints({}, select(*table, choice).data, recipeOf(*table, choice), table);
  const Scene switched =
      applyChoiceToScene(opened, std::make_shared<const Table>(reinterpretFirstRow(*table, true)), choice)
          .scene;
  EXPECT_TRUE(
      SavePolicy(opened).resolveOptions(switched, SceneFilter(switched).contents()).includesUnusedData);
}

}  // namespace perceptron::ui
