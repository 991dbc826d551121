#include "ui/application/io/scene_file.h"

#include <nlohmann/json.hpp>

#include "core/data/limits.h"
#include "core/files/preprocessing_json.h"
#include "core/reading/choice.h"
#include "core/reading/column.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/document/slide.h"
#include "ui/application/io/file_io.h"

namespace perceptron::ui {
namespace {

constexpr const char* sceneFormat = "perceptron-lab scene";
constexpr std::size_t sceneVersion = 2;

bool readOptionalFlag(const JsonEntry& entry) { return entry.exists() && entry.toBool(); }

Json settingsToJson(const Settings& settings) {
  return {{"algorithm", getKeyword(settings.algorithm)},
          {"pick", getKeyword(settings.sampleOrder)},
          {"on_line", getKeyword(settings.tiePolicy)},
          {"rate", settings.learningRate},
          {"seed", settings.seed},
          {"start", settings.initialWeights},
          {"order", toOneBasedIndices(settings.manualPicks)},
          {"max_updates", settings.maxUpdates ? Json(*settings.maxUpdates) : Json()},
          {"max_epochs", settings.maxEpochs ? Json(*settings.maxEpochs) : Json()},
          {"kernel", kernelToJson(settings.kernel)},
          {"shrink", settings.weightDecay},
          {"decay", getKeyword(settings.rateSchedule)},
          {"bias", getKeyword(settings.bias)},
          {"x0", settings.x0},
          {"update", getKeyword(settings.correction)},
          {"min_margin", settings.minMargin},
          {"visit_order", toOneBasedIndices(settings.visitOrder)},
          {"arithmetic", getKeyword(settings.arithmetic)},
          {"multiclass", settings.multiclass ? Json(getKeyword(*settings.multiclass)) : Json()}};
}

Settings readSettings(const JsonEntry& entry, const Dataset& data) {
  Settings settings;
  settings.algorithm = entry["algorithm"].toEnumOr(settings.algorithm);
  settings.sampleOrder = entry["pick"].toEnumOr(settings.sampleOrder);
  settings.tiePolicy = entry["on_line"].toEnumOr(settings.tiePolicy);
  if (entry["rate"].exists()) settings.learningRate = entry["rate"].toNumber();
  if (entry["seed"].exists()) settings.seed = static_cast<std::uint32_t>(entry["seed"].toInteger(UINT32_MAX));
  settings.initialWeights = entry["start"].toNumbers();
  settings.manualPicks = entry["order"].toIndices<PointIndex>(limits::maxPoints);
  if (entry["max_updates"].exists()) settings.maxUpdates = entry["max_updates"].toInteger(limits::maxUpdates);
  if (entry["max_epochs"].exists()) settings.maxEpochs = entry["max_epochs"].toInteger(limits::maxUpdates);
  settings.kernel = entry["kernel"].toKernel();
  if (entry["shrink"].exists()) settings.weightDecay = entry["shrink"].toNumber();
  settings.rateSchedule = entry["decay"].toEnumOr(settings.rateSchedule);
  settings.bias = entry["bias"].toEnumOr(settings.bias);
  if (entry["x0"].exists()) settings.x0 = entry["x0"].toNumber();
  settings.correction = entry["update"].toEnumOr(settings.correction);
  if (entry["min_margin"].exists()) settings.minMargin = entry["min_margin"].toNumber();
  settings.visitOrder = entry["visit_order"].toIndices<PointIndex>(limits::maxPoints);
  settings.arithmetic = entry["arithmetic"].toEnumOr(settings.arithmetic);
  if (data.classCount() > 0) settings.multiclass = entry["multiclass"].toEnumOr(Multiclass::Winner);
  try {
    validateSettings(settings, data);
  } catch (const UsageError& error) {
    throw DataError(error.message());
  }
  return settings;
}

Json viewToJson(const SavedScene& saved) {
  const ViewState& viewState = saved.viewState;
  Json layers = Json::array();
  for (const Layer layer : listEnumValues<Layer>()) {
    if (viewState.layers.contains(layer)) layers.push_back(getKeyword(layer));
  }
  const Box& box = viewState.visibleRegion.box;
  return {{"step", saved.step},
          {"visits_after_step", saved.idleVisitsSinceStep},
          {"box", {box.x.low, box.x.high, box.y.low, box.y.high}},
          {"equal_axes", viewState.visibleRegion.hasEqualAxes},
          {"layers", layers},
          {"curve", getKeyword(viewState.curveFigure)},
          {"tab", getKeyword(viewState.tab)},
          {"landscape_by_mistakes", viewState.showsMistakeLandscape},
          {"figure", getKeyword(viewState.mainFigure)},
          {"camera", {viewState.camera.azimuth, viewState.camera.elevation}}};
}

void readView(const JsonEntry& entry, SavedScene& saved) {
  ViewState& viewState = saved.viewState;
  if (entry["step"].exists()) saved.step = entry["step"].toInteger(limits::maxUpdates);
  if (entry["visits_after_step"].exists())
    saved.idleVisitsSinceStep = entry["visits_after_step"].toInteger(limits::maxVisits);
  if (entry["box"].exists()) {
    const std::vector<double> box = entry["box"].toNumbers();
    if (box.size() != 4) entry["box"].throwInvalid();
    const VisibleRegion view{{{box[0], box[1]}, {box[2], box[3]}},
                             !entry["equal_axes"].exists() || entry["equal_axes"].toBool()};
    if (view.isDrawable()) viewState.visibleRegion = view;
  }
  if (entry["layers"].exists()) viewState.layers = {};
  for (const JsonEntry& layer : entry["layers"].toList()) viewState.layers.set(layer.toEnum<Layer>(), true);
  viewState.curveFigure = entry["curve"].toEnumOr(viewState.curveFigure);
  if (getPlacement(viewState.curveFigure) != FigurePlacement::CurvePanel) entry["curve"].throwInvalid();
  // An older file may name a "notes" tab, whose text is converted to slides.
  const bool isNotesTab = entry["tab"].exists() && entry["tab"].toString() == "notes";
  viewState.tab = isNotesTab ? Tab::Slides : entry["tab"].toEnumOr(viewState.tab);
  if (entry.exists()) viewState.mainFigure = entry["figure"].toEnumOr(Figure::Canvas);
  if (getPlacement(viewState.mainFigure) != FigurePlacement::MainView) entry["figure"].throwInvalid();
  if (entry["camera"].exists()) {
    const std::vector<double> angles = entry["camera"].toNumbers();
    if (angles.size() != 2) entry["camera"].throwInvalid();
    viewState.camera = Camera{0, 0}.rotated(angles[0], angles[1]);
  }
  viewState.showsMistakeLandscape = readOptionalFlag(entry["landscape_by_mistakes"]);
}

PointSet readPoints(const JsonEntry& entry, const Preprocessing& preprocessing) {
  return PointSet::fromRescaled(
      entry.toDataset(preprocessing.names.features.size(), preprocessing.names.classes.size()),
      preprocessing);
}

void readTestSet(const JsonEntry& root, Scene& scene) {
  if (root["test"].exists()) scene.testSet = readPoints(root["test"], scene.preprocessing);
  if (scene.testSet && scene.testSet->empty()) scene.testSet = {};
  if (scene.preprocessing.holdOut.testFraction > 0 &&
      scene.preprocessing.holdOut.testIndices.size() != (scene.testSet ? scene.testSet->size() : SIZE_MAX))
    root["recipe"]["hold_out"].throwInvalid();
}

void readTables(const JsonEntry& root, Scene& scene) {
  if (root["version"].toNumber() == 1) return;
  if (root["table"].exists())
    scene.sourceTable = std::make_shared<const Table>(readSavedTable(root["table"]));
  if (scene.sourceTable && scene.sourceTable->columns.size() != scene.preprocessing.columnIndices.columnCount)
    root["table"].throwInvalid();
  if (root["test_table"].exists() && scene.testSet)
    scene.testSourceTable = std::make_shared<const Table>(readSavedTable(root["test_table"]));
}

SavedScene readSceneWithoutSlides(const JsonEntry& root) {
  Scene scene;
  scene.preprocessing = readPreprocessing(root);
  scene.data = readPoints(root["points"], scene.preprocessing);
  readTestSet(root, scene);
  readTables(root, scene);
  // Inverting the rescaling has rounding errors, so the original points are read from the table.
  if (scene.preprocessing.rescaling.kind != Scaling::None)
    scene = rereadUneditedPoints(scene).value_or(scene);
  scene.settings = readSettings(root["settings"], *scene.data);
  if (root["textbook"].exists()) scene.textbook = root["textbook"].toEnum<Textbook>();
  scene.rowKind = root["rows"].toEnumOr(scene.rowKind);
  scene.requiresOrder = readOptionalFlag(root["require_order"]);
  for (const JsonEntry& pinnedEntry : root["pinned"].toList())
    scene.pinnedSettings.push_back(readSettings(pinnedEntry, *scene.data));
  if (scene.pinnedSettings.size() > maxPinnedRuns) root["pinned"].throwInvalid();
  if (root["version"].toNumber() == 1) {
    // Version 1 stored the default update limit explicitly, which would truncate the run of an algorithm that
    // has no default limit.
    scene.forEachSettings([](Settings& settings) {
      if (settings.maxUpdates == Settings().updateLimit()) settings.maxUpdates.reset();
    });
  }
  if (root["title"].exists()) scene.title = toQString(root["title"].toString());
  if (root["answer"].exists()) scene.answer = toQString(root["answer"].toString());
  SavedScene saved = createFittedScene(std::move(scene));
  readView(root["view"], saved);
  return saved;
}

/// The main scene of the file, followed by the scenes that only its slides use.
using SharedScenes = std::vector<std::shared_ptr<const Scene>>;

/// Encodes `slide`, and appends its scene to `scenes` unless that contains an equal one.
Json slideToJson(const Slide& slide, SharedScenes& scenes) {
  const auto sceneIndex =
      std::ranges::find_if(scenes,
                           [&](const auto& candidate) { return isSameScene(*candidate, *slide.scene); }) -
      scenes.begin();
  if (sceneIndex == std::ssize(scenes)) scenes.push_back(slide.scene);
  Json figures = Json::array();
  for (const Figure figure : slide.figures) figures.push_back(getKeyword(figure));
  Json json{{"title", slide.title.toStdString()},
            {"text", slide.text.toStdString()},
            {"plain", slide.isPlainText},
            {"notes", slide.notes.toStdString()},
            {"scene", sceneIndex},
            {"view", viewToJson({{}, slide.viewState, slide.firstStep})},
            {"last_step", slide.lastStep},
            {"figures", figures}};
  if (!slide.topic.isEmpty()) json["topic"] = slide.topic.toStdString();
  return json;
}

QString readOptionalText(const JsonEntry& entry) {
  return entry.exists() ? toQString(entry.toString()) : QString();
}

/// `scenes` caches the parsed `sceneEntries`, so that each is parsed once. Index 0 is the main scene.
Slide readSlide(const JsonEntry& entry, std::span<const JsonEntry> sceneEntries, SharedScenes& scenes) {
  const std::size_t sceneIndex = entry["scene"].exists() ? entry["scene"].toInteger(sceneEntries.size()) : 0;
  if (!scenes[sceneIndex])
    scenes[sceneIndex] = std::make_shared<const Scene>(
        stripSceneForSlide(readSceneWithoutSlides(sceneEntries[sceneIndex - 1]).scene));
  SavedScene slideState = createFittedScene(*scenes[sceneIndex]);
  slideState.viewState.tab = Tab::Table;
  readView(entry["view"], slideState);
  Slide slide{readOptionalText(entry["title"]),
              readOptionalText(entry["text"]),
              readOptionalFlag(entry["plain"]),
              readOptionalText(entry["notes"]),
              scenes[sceneIndex],
              slideState.viewState,
              slideState.step,
              slideState.step,
              {},
              readOptionalText(entry["topic"])};
  if (entry["last_step"].exists()) slide.lastStep = entry["last_step"].toInteger(limits::maxUpdates);
  if (slide.lastStep < slide.firstStep) entry["last_step"].throwInvalid();
  for (const JsonEntry& figure : entry["figures"].toList()) slide.figures.push_back(figure.toEnum<Figure>());
  if (slide.figures.size() > maxFiguresPerSlide || !std::ranges::all_of(slide.figures, isSlideFigure))
    entry["figures"].throwInvalid();
  return slide;
}

/// Reads the slides, after converting any captions and notes in `root` to slides.
std::vector<Slide> readSlides(const JsonEntry& root, const SavedScene& saved) {
  std::vector<Caption> captions;
  for (const JsonEntry& caption : root["captions"].toList())
    captions.push_back(
        {caption["step"].toInteger(limits::maxUpdates), toQString(caption["text"].toString())});
  std::vector<Slide> slides =
      createSlidesFromCaptions(saved, std::move(captions), readOptionalText(root["notes"]));

  const std::vector<JsonEntry> sceneEntries = root["scenes"].toList();
  if (sceneEntries.size() > maxSlides)
    throw DataError(Message::tr("a lecture can have at most %1 slides").arg(maxSlides));
  SharedScenes scenes(sceneEntries.size() + 1);
  scenes.front() = std::make_shared<const Scene>(stripSceneForSlide(saved.scene));
  for (const JsonEntry& entry : root["slides"].toList()) {
    try {
      slides.push_back(readSlide(entry, sceneEntries, scenes));
    } catch (const DataError& error) {
      throw DataError(
          Message::tr("slide %1: %2").arg(slides.size() + 1).arg(describeError(error).toStdString()));
    }
  }
  return slides;
}

}  // namespace

bool isSceneFile(const QString& path) { return path.endsWith(".perceptron", Qt::CaseInsensitive); }

QByteArray encodeScene(const SavedScene& saved, const Progress& progress) {
  const Scene& scene = saved.scene;
  Json root{{"title", scene.title.toStdString()},
            {"settings", settingsToJson(scene.settings)},
            {"textbook", scene.textbook ? Json(getKeyword(*scene.textbook)) : Json()},
            {"rows", getKeyword(scene.rowKind)},
            {"require_order", scene.requiresOrder},
            {"pinned", Json::array()},
            {"view", viewToJson(saved)}};
  for (const Settings& settings : scene.pinnedSettings) root["pinned"].push_back(settingsToJson(settings));
  if (!scene.answer.isEmpty()) root["answer"] = scene.answer.toStdString();
  writePreprocessing(root, scene.preprocessing);
  SharedScenes scenes{std::make_shared<const Scene>(stripSceneForSlide(scene))};
  for (const Slide& slide : getSlides(scene)) root["slides"].push_back(slideToJson(slide, scenes));

  JsonWriter writer(sceneFormat, sceneVersion, root);
  const std::size_t featureCount = scene.data.original().dimension();
  writer.appendKey("points").appendPoints(*scene.data, featureCount, progress);
  if (scene.testSet) writer.appendKey("test").appendPoints(*scene.testSet, featureCount, progress);
  std::vector<std::size_t> usedColumns = scene.preprocessing.columnIndices.features;
  usedColumns.push_back(scene.preprocessing.columnIndices.label);
  if (scene.sourceTable) appendTable(writer.appendKey("table"), *scene.sourceTable, usedColumns);
  if (scene.testSourceTable) appendTable(writer.appendKey("test_table"), *scene.testSourceTable, {});
  for (std::size_t k = 1; k < scenes.size(); ++k) {
    (k == 1 ? writer.appendKey("scenes").append("[") : writer.append(","))
        .append(toStringView(encodeScene({*scenes[k], {}}, progress)));
  }
  if (scenes.size() > 1) writer.append("]");
  const std::string text = writer.finish();
  if (text.size() > maxJsonBytes) {
    throw DataError(
        Message::tr("the scene would be larger than %1 MiB, and could not be opened again. Try File → "
                    "Forget the unused columns")
            .arg(maxJsonBytes >> 20));
  }
  return QByteArray::fromStdString(text);
}

SavedScene decodeScene(const QByteArray& bytes) {
  const JsonEntry root = JsonEntry::parseRoot(toStringView(bytes), sceneFormat, sceneVersion);
  SavedScene saved = readSceneWithoutSlides(root);
  if (Lecture lecture{readSlides(root, saved)}; !lecture.slides.empty())
    saved.scene.lecture = std::make_shared<const Lecture>(std::move(lecture));
  return saved;
}

SavedScene readScene(const QString& path) { return decodeSceneFile(path, readFile(path, maxJsonBytes)); }

SavedScene decodeSceneFile(const QString& path, const QByteArray& bytes) {
  return runWithFileContext(path, [&] { return decodeScene(bytes); });
}

}  // namespace perceptron::ui
