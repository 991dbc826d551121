#include <QStringEncoder>
#include <csignal>

#ifdef __unix__
#include <sys/resource.h>
#endif

#include "core/reading/classes.h"
#include "tests/core/examples.h"
#include "tests/ui/application/temporary_directory.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/document/slide.h"
#include "ui/application/io/data_file.h"
#include "ui/application/io/scene_file.h"
#include "ui/application/io/table_writer.h"

namespace perceptron::ui {
namespace {

using testing::ElementsAre;

Selection readSelection(const QByteArray& bytes, const QString& encoding = {}) {
  const Table table = parseTableFile(bytes, {encoding, {}, {}, {}});
  return select(table, choose(table));
}

QString formatHeaderRow(OutputFormat format, const QStringList& row) {
  QString text;
  TableWriter table(format, row, [&](const QString& part) { text += part; });
  table.finish();
  return text;
}

}  // namespace

TEST(SceneFile, ReadsEveryFieldOfVersionOne) {
  const SavedScene saved = readScene(PERCEPTRON_SOURCE_DIR "/tests/saved/version-1.perceptron");
  const Scene& scene = saved.scene;
  EXPECT_EQ(scene.title, "Kept for ever");
  const Slide& captioned = getSlides(scene).at(1);
  EXPECT_EQ(std::tie(captioned.firstStep, captioned.lastStep, captioned.text, captioned.isPlainText),
            std::tuple(2U, 2U, "第二步", true));
  EXPECT_TRUE(isSameScene(*captioned.scene, stripSceneForSlide(scene)));
  EXPECT_EQ(scene.names(), (Names{{"密度", "mass"}, "ripe", "yes", "no"}));
  EXPECT_EQ(scene.settings, (Settings{Algorithm::Pocket,
                                      SampleOrder::Random,
                                      TiePolicy::Negative,
                                      0.1,
                                      42,
                                      {0.5, -1, 0},
                                      {0},
                                      50,
                                      {},
                                      {}}));
  EXPECT_EQ(scene.pinnedSettings.at(0).kernel.sigma, 0.5);
  EXPECT_EQ(scene.testSet->size(), 1U);
  EXPECT_EQ(saved.viewState, (ViewState{{{{-1, 4}, {-2, 5}}, true},
                                        {Layer::PointNumbers, Layer::BoundaryTrail},
                                        Figure::TestError,
                                        Tab::Table,
                                        true}));
  // The seed must always reproduce this run, or a saved step would show different weights.
  EXPECT_THAT(train(saved.scene.data, saved.scene.settings)->weightsAt(saved.step).values(),
              ElementsAre(0.4, -0.4, 0));
}

TEST(SceneFile, VersionOneConvertsToVersionTwoLosslessly) {
  const SavedScene old = readScene(PERCEPTRON_SOURCE_DIR "/tests/saved/version-1.perceptron");
  const QByteArray bytes = encodeScene(old);
  EXPECT_TRUE(bytes.contains("\"version\": 2"));
  const SavedScene decoded = decodeScene(bytes);
  const auto tieFields = [](const SavedScene& saved) {
    const Scene& s = saved.scene;
    return std::tie(*s.data, *s.testSet, s.preprocessing, s.settings, s.pinnedSettings, s.title,
                    saved.viewState, saved.step);
  };
  EXPECT_EQ(tieFields(decoded), tieFields(old));
  ASSERT_EQ(getSlides(decoded.scene).size(), getSlides(old.scene).size());
  for (std::size_t k = 0; k < getSlides(old.scene).size(); ++k) {
    Slide slide = getSlides(decoded.scene)[k];
    EXPECT_TRUE(isSameScene(*std::exchange(slide.scene, getSlides(old.scene)[k].scene),
                            stripSceneForSlide(decoded.scene)));
    EXPECT_TRUE(slide == getSlides(old.scene)[k]);
  }
  EXPECT_EQ(old.scene.preprocessing.columnIndices.naming, ColumnNaming::Header);
}

TEST(SceneFile, ReadsThePointsAndTableOfVersionTwo) {
  const Scene scene = readScene(PERCEPTRON_SOURCE_DIR "/tests/saved/version-2.perceptron").scene;
  EXPECT_EQ(*preprocessScene(scene, {}).data,
            Dataset::fromRows({{5, 3, 1}, {4, 3, 1}, {2, 1, -1}, {2, 2, -1}}));
  const ChoiceChangeResult other = applyChoiceToScene(scene, scene.sourceTable, {{3, 2}, 4, {"cat", ""}});
  EXPECT_FALSE(other.losesEdits);
  EXPECT_EQ(other.scene.data->size() + other.scene.testSet->size(), 6U);
}

TEST(SceneFile, RoundTrips) {
  Random random(1);
  for (int k = 0; k < 200; ++k) {
    const std::size_t featureCount = 1 + random.nextInt(4);
    const Dataset edgeCaseData = generateEdgeCaseDataset(random, random.nextInt(6), featureCount);
    std::vector<double> coordinates = edgeCaseData.coordinates();
    for (double& x : coordinates) x *= std::pow(10.0, k % 2 == 0 ? 0 : random.nextDouble(-80, 80));
    SavedScene saved =
        createSceneFromData({featureCount, coordinates, edgeCaseData.labels()},
                            {std::vector<std::string>(featureCount, "\"名\\\n"), "y", "a", ""});
    Settings& settings = saved.scene.settings = generateRandomSettings(random);
    for (std::size_t j = 0; j <= featureCount; ++j)
      settings.initialWeights.push_back(random.nextGaussian() * 1e17);
    settings.manualPicks = {static_cast<PointIndex>(random.nextInt(9))};
    saved.scene.pinnedSettings = {generateRandomSettings(random)};
    saved.scene.title = "two\nlines </b>";
    saved.step = random.nextInt(50);
    saved.viewState.tab = static_cast<Tab>(random.nextInt(countEnumValues<Tab>()));
    saved.viewState.layers.set(static_cast<Layer>(random.nextInt(countEnumValues<Layer>())), true);

    const SavedScene decoded = decodeScene(encodeScene(saved));
    ASSERT_EQ(*decoded.scene.data, *saved.scene.data);
    ASSERT_EQ(std::tie(decoded.scene.preprocessing, decoded.scene.settings, decoded.scene.pinnedSettings,
                       decoded.scene.title, decoded.viewState, decoded.step),
              std::tie(saved.scene.preprocessing, settings, saved.scene.pinnedSettings, saved.scene.title,
                       saved.viewState, saved.step));
  }
}

TEST(SceneFile, RejectsInvalidFilesWithTheCause) {
  const auto createDecoder = [](const QByteArray& jsonSuffix) {
    return [jsonSuffix] { decodeScene(R"({"format": "perceptron-lab scene", )" + jsonSuffix); };
  };
  EXPECT_THAT(createDecoder(R"("version": 3})"), throwsWithMessage<DataError>("newer"));
  EXPECT_THAT(createDecoder("\n\"version\": 1, \"points\": [[1, 2"), throwsWithMessage<DataError>("line 2"));
  EXPECT_THAT(createDecoder(R"("version": 1, "points": [[1, 2, 3]]})"),
              throwsWithMessage<DataError>("“points”"));
  EXPECT_THAT(createDecoder(R"("version": 1, "points": [], "settings": {"rate": 0}})"),
              throwsWithMessage<DataError>("rate"));
}

TEST(DataFile, IsDecodedByByteOrderMarkOrEncodingName) {
  EXPECT_EQ(readSelection(QByteArray("\xEF\xBB\xBF") + liHangExampleCsv).data, createLiHangExample());
  EXPECT_EQ(readSelection(QStringEncoder(QStringEncoder::Utf16LE,
                                         QStringEncoder::Flag::WriteBom)(QString(liHangExampleCsv)))
                .data,
            createLiHangExample());
  EXPECT_EQ(readSelection("1,2,caf\u00e9\n3,4,cafe\u0301\n5,6,bar\n").data.positiveCount(), 2U);
  const QByteArray gbk = "1,2,\xCA\xC7\n3,4,\xB7\xF1";
  EXPECT_THAT(describeSelection(readSelection(gbk, "GB18030")).front(), ContainsText("是 is +1"));
  EXPECT_THAT([&] { readSelection(gbk); }, throwsWithMessage<EncodingError>("GB18030"));
  EXPECT_THAT([&] { readSelection(gbk.chopped(1), "GB18030"); }, throwsWithMessage<EncodingError>("not"));
  EXPECT_THAT([&] { readSelection(gbk, "Klingon"); }, throwsWithMessage<UsageError>("Klingon"));
  const QByteArray withoutBom = QStringEncoder(QStringEncoder::Utf16LE)(QString(liHangExampleCsv));
  EXPECT_THAT([&] { readSelection(withoutBom); }, throwsWithMessage<EncodingError>("not UTF-8"));
}

TEST(DataFile, ExportedPointsRoundTrip) {
  Random random(3);
  const Dataset data = generateEdgeCaseDataset(random, 30);
  for (const Names& names :
       {Names(), Names{{"#长, \"cm\"", "%"}, "y", "+", "-"}, Names{{"=a", "b"}, "kind", "@u", "=v"},
        Names{{"a", "b"}, "y", "cat", ""}, Names{{"a", "b"}, "y", "3", ""}}) {
    const Table table = parseTableFile(formatPointsAsCsv(data, Preprocessing::fromNames(names)));
    const Choice choice = choose(table);
    EXPECT_EQ(select(table, choice).data, data);
    EXPECT_EQ(recipeOf(table, choice).names,
              (Names{names.features, names.label, names.positive, getClassName(names, -1)}));
    EXPECT_EQ(selectMatchingTestSet(table, Preprocessing::fromNames(names), {}).selection.data, data);
  }
}

TEST(TableWriter, EscapesSpecialCharacters) {
  EXPECT_EQ(formatHeaderRow(OutputFormat::Csv, {"=1+1", "-3", "a,\"b\""}), "'=1+1,-3,\"a,\"\"b\"\"\"\n");
  EXPECT_THAT(formatHeaderRow(OutputFormat::Markdown, {"a|<b>*"}), ContainsText(R"(| a\|\<b\>\* |)"));
  EXPECT_THAT(formatHeaderRow(OutputFormat::Latex, {"\\x_1 & 5%", "-3"}),
              ContainsText(R"(\textbackslash{}x\_1 \& 5\% & $-3$)"));
}

TEST(Disk, AnOversizedFileIsRejectedBeforeReading) {
  const TemporaryDirectory temporaryDirectory;
  ASSERT_TRUE(QFile::resize(temporaryDirectory.write("huge.csv", ""), 513 << 20));
  EXPECT_THAT([&] { readDataFile(temporaryDirectory.path("huge.csv")); },
              throwsWithMessage<FileError>("512 MiB"));
}

TEST(Disk, AMissingDirectoryIsReported) {
  const TemporaryDirectory temporaryDirectory;
  EXPECT_THAT([&] { temporaryDirectory.write("missing/a.txt", "new"); },
              throwsWithMessage<FileError>("cannot be written"));
}

#ifdef __unix__
TEST(Disk, AFullDiskPreservesTheExistingFile) {
  const TemporaryDirectory temporaryDirectory;
  temporaryDirectory.write("lesson", "old");
  rlimit originalLimit{};
  getrlimit(RLIMIT_FSIZE, &originalLimit);
  const rlimit smallLimit{100, originalLimit.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int size : {200, 1 << 20}) {  // within Qt's buffer, and beyond it
    setrlimit(RLIMIT_FSIZE, &smallLimit);
    QString failure;
    try {
      temporaryDirectory.write("lesson", QByteArray(size, 'x'));
    } catch (const FileError& error) {
      failure = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &originalLimit);
    EXPECT_THAT(failure, ContainsText("File too large"));
    EXPECT_EQ(temporaryDirectory.read("lesson"), "old");
    EXPECT_THAT(temporaryDirectory.listFileNames(), ElementsAre("lesson"));
  }
}

TEST(Disk, AFullDeviceIsReported) {
  EXPECT_THAT([] { writeFile("/dev/full", "x"); }, throwsWithMessage<FileError>("No space left"));
}

TEST(Disk, AKillDuringAWritePreservesTheExistingFile) {
  const TemporaryDirectory temporaryDirectory;
  temporaryDirectory.write("lesson", "old");
  const auto writeUntilKilled = [&] {
    const rlimit smallLimit{100, 100};
    setrlimit(RLIMIT_FSIZE, &smallLimit);
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    temporaryDirectory.write("lesson", QByteArray(1 << 20, 'x'));
  };
  EXPECT_EXIT(writeUntilKilled(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_EQ(temporaryDirectory.read("lesson"), "old");
}

TEST(Disk, AReadOnlyDirectoryIsReported) {
  const TemporaryDirectory temporaryDirectory;
  temporaryDirectory.write("lesson", "old");
  QFile::setPermissions(temporaryDirectory.path("lesson"), QFile::Permissions(0x6666));
  QFile::setPermissions(temporaryDirectory.path({}), QFile::Permissions(0x5555));
  const auto writeAsUnprivilegedUser = [&] {
    if (geteuid() == 0 && setuid(65534) != 0) std::_Exit(2);
    try {
      temporaryDirectory.write("lesson", "new");
    } catch (const FileError&) {
      std::_Exit(1);
    }
  };
  EXPECT_EXIT(writeAsUnprivilegedUser(), testing::ExitedWithCode(1), "");
  QFile::setPermissions(temporaryDirectory.path({}), QFile::Permissions(0x7700));
  EXPECT_EQ(temporaryDirectory.read("lesson"), "old");
}
#endif

}  // namespace perceptron::ui
