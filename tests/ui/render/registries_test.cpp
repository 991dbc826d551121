#include <QFileInfo>
#include <array>
#include <map>

#include "tests/ui/window/support.h"
#include "ui/application/document/applicability.h"
#include "ui/render/export/export.h"
#include "ui/render/export/lecture_export.h"
#include "ui/render/figures/figure_registry.h"

namespace perceptron::ui {
namespace {

/// A duplicate keyword parses as the earlier value.
template <KeywordEnum Enum>
void expectKeywordsRoundTrip() {
  for (const Enum value : listEnumValues<Enum>())
    EXPECT_EQ(parseEnumKeyword<Enum>(getKeyword(value)), value) << getKeyword(value);
}

SavedScene createSceneWithTestSet() {
  SavedScene saved = createBookExample();
  saved.scene.testSet = PointSet(Dataset::fromRows({{4, 4, 1}, {0, 1, -1}}));
  return saved;
}

/// Returns a scene of two images of 4 × 4 pixels.
SavedScene createPixelScene() {
  Names names;
  names.features.resize(16, "pixel");
  return createSceneFromData(Dataset::fromRows({{1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 1},
                                                {1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, -1}}),
                             names);
}

}  // namespace

TEST(Registries, KeywordsAndExtensionsAreUnique) {
  expectKeywordsRoundTrip<Figure>();
  expectKeywordsRoundTrip<Layer>();
  expectKeywordsRoundTrip<Tab>();
  for (const ExportFormat* format : exportFormats) EXPECT_EQ(findExportFormat(format->extension), format);
}

TEST(Registries, EveryFigureHasTheContentThatItsPlacementNeeds) {
  for (const Figure figure : listEnumValues<Figure>()) {
    SCOPED_TRACE(getKeyword(figure));
    const FigureDescriptor& descriptor = getDescriptor(figure);
    ASSERT_NE(descriptor.getName, nullptr);
    EXPECT_TRUE(descriptor.paint != nullptr || descriptor.buildChart != nullptr);
    if (getPlacement(figure) == FigurePlacement::ExportOnly) continue;
    EXPECT_TRUE(descriptor.paint == nullptr || descriptor.buildChart == nullptr);
    if (getPlacement(figure) == FigurePlacement::Slide) continue;
    EXPECT_EQ(descriptor.isChart(), getPlacement(figure) == FigurePlacement::CurvePanel);
  }
}

/// Each figure gets only the analyses that it requests.
TEST(Registries, EveryFigurePaintsADistinctImage) {
  const std::array scenes{createSceneWithTestSet(), createPixelScene()};
  std::map<Figure, QImage> images;
  for (const Figure figure : listEnumValues<Figure>()) {
    SCOPED_TRACE(getKeyword(figure));
    const SavedScene& saved = scenes[getInapplicableReason(scenes[0].scene, figure).isEmpty() ? 0 : 1];
    SceneAnalysis analysis = SceneAnalysis::fromScene(saved.scene);
    if (getDescriptor(figure).inputs.contains(FigureInput::Experiment))
      analysis.computeRequested({.needsCurves = false, .experimentRunCount = 5}, {});
    RenderState renderState;
    renderState.analysis = std::make_shared<const SceneAnalysis>(std::move(analysis));
    renderState.viewState = saved.viewState;
    renderState.cursor = 3;
    renderState = completeRenderState(renderState, figure);
    EXPECT_EQ(getFigureUnavailableReason(renderState, figure), "");
    FigureRenderer renderer(figure, {480, 360});
    renderer.hasHeading = false;
    const QImage image = renderer.renderImage(renderState);
    QImage blankImage = image;
    blankImage.fill(image.pixel(0, 0));
    EXPECT_NE(image, blankImage);
    for (const auto& [other, otherImage] : images) EXPECT_NE(image, otherImage) << getKeyword(other);
    images[figure] = image;
  }
}

TEST(Registries, EveryFigurePaintsWithoutPoints) {
  for (const Figure figure : listEnumValues<Figure>()) {
    const RenderState renderState = completeRenderState(createRenderState(SavedScene(), 0), figure);
    EXPECT_FALSE(FigureRenderer(figure, {160, 120}).renderImage(renderState).isNull()) << getKeyword(figure);
  }
}

TEST(Registries, TheDefaultFigureAppliesToItsScene) {
  Names names;
  names.features.resize(3, "x3");
  for (SavedScene saved :
       {createSceneFromData(Dataset::fromRows({{0, 0, 0, -1}, {1, 1, 1, 1}}), names), createPixelScene()}) {
    EXPECT_NE(getDefaultFigure(saved.scene), Figure::Canvas);
    EXPECT_EQ(getInapplicableReason(saved.scene, getDefaultFigure(saved.scene)), "");
    saved.scene.settings.algorithm = Algorithm::Dual;
    saved.scene.settings.kernel.kind = KernelKind::Rbf;
    EXPECT_EQ(getDefaultFigure(saved.scene), Figure::Canvas);
  }
}

TEST(Registries, EveryFormatWritesFilesThatMatchItsFileKind) {
  const SavedScene saved = createBookExample();
  const RenderState renderState = createRenderState(saved, 1);
  for (const ExportFormat* format : exportFormats) {
    SCOPED_TRACE(format->extension);
    const TemporaryDirectory directory;
    const auto getPath = [&](const QString& name) { return directory.path(name + '.' + format->extension); };
    for (const auto& steps : {std::optional<StepRange>(), std::optional(StepRange{0, 1})}) {
      const ExportJob job{getPath(steps ? "range" : "step"), Figure::Canvas, {96, 64}, steps};
      if (getExportKind(job) != ExportKind::Slides) runExport(renderState, job);
    }
    if (format->accepts(ExportKind::Slides)) {
      LectureExport lecture(saved, renderState.appearance, {});
      while (lecture.recordNextCharts()) continue;
      lecture.write(getPath("slides"), format->extension, {});
    }
    EXPECT_THAT(directory.listFileNames(), testing::Not(testing::IsEmpty()));
    for (const QString& name : directory.listFileNames()) {
      EXPECT_GT(QFileInfo(directory.path(name)).size(), 0);
      EXPECT_TRUE(isReplaceable(directory.path(name), *format->fileKind));
    }
    EXPECT_FALSE(isReplaceable(directory.write("other", "Unrelated text\n"), *format->fileKind));
  }
}

}  // namespace perceptron::ui
