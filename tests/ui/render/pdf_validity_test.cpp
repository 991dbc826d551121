#include <QProcess>

#include "tests/ui/window/support.h"
#include "ui/application/slides/course.h"
#include "ui/render/export/export.h"
#include "ui/render/export/lecture_export.h"
#include "ui/render/figures/figure_registry.h"

namespace perceptron::ui {
namespace {

/// Returns the syntax errors that Poppler reports, which do not affect its exit status.
QString findPdfErrors(const QString& path) {
  QProcess process;
  process.start("pdftotext", {path, "-"});
  EXPECT_TRUE(process.waitForFinished(200'000));
  EXPECT_EQ(process.exitCode(), 0);
  return process.readAllStandardError();
}

}  // namespace

class ChapterPdf : public testing::TestWithParam<std::string> {};

TEST_P(ChapterPdf, IsValid) {
  const TemporaryDirectory directory;
  const SavedScene saved = loadLessonScene(QString::fromStdString(GetParam()));
  LectureExport lecture(saved, createRenderState(saved, 0).appearance, {});
  while (lecture.recordNextCharts()) continue;
  lecture.write(directory.path("a.pdf"), "pdf", {});
  EXPECT_EQ(findPdfErrors(directory.path("a.pdf")), "");
}

INSTANTIATE_TEST_SUITE_P(Course, ChapterPdf,
                         testing::Values("model", "learning", "convergence", "dual", "no-line", "relatives"));

/// Points on a grid give lines through the view's corners and faces with coinciding vertices.
TEST(FigurePdf, IsValidForDegenerateGeometry) {
  const TemporaryDirectory directory;
  const QString path = directory.path("a.pdf");
  for (const Dataset& data : {Dataset::fromRows({{0, 0, -1}, {0, 1, 1}, {1, 0, 1}, {1, 1, -1}}),
                              Dataset::fromRows({{1, 1, 1}, {1, 1, 1}, {-1, -1, -1}}),
                              Dataset::fromRows({{0, 0, 0, -1}, {1, 1, 1, 1}, {1, 0, 0, -1}})}) {
    Names names;
    names.features.resize(data.dimension(), "x3");
    SavedScene saved = createSceneFromData(data, names);
    saved.scene.settings.maxUpdates = 8;
    for (const Layer layer : listEnumValues<Layer>()) saved.viewState.layers.set(layer, true);
    for (const Figure figure : {Figure::Both, Figure::Vectors, Figure::Neuron, Figure::Space,
                                Figure::WeightSpace, Figure::Landscape}) {
      if (!getInapplicableReason(saved.scene, figure).isEmpty() ||
          (figure == Figure::Landscape && data.dimension() != 2))
        continue;
      for (const std::size_t step : {0, 1, 4}) {
        runExport(createRenderState(saved, step), {path, figure, {800, 600}, {}}, {});
        EXPECT_EQ(findPdfErrors(path), "") << getKeyword(figure) << " at step " << step;
      }
    }
    runExport(createRenderState(saved, 0), {path, Figure::Both, {800, 600}, StepRange{0, 4}}, {});
    EXPECT_EQ(findPdfErrors(path), "") << "the handout";
  }
}

}  // namespace perceptron::ui
