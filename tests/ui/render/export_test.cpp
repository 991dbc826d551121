#include "ui/render/export/export.h"

#include <QImageReader>
#include <QSvgRenderer>

#include "tests/core/examples.h"
#include "tests/ui/window/support.h"
#include "ui/application/io/scene_file.h"
#include "ui/application/slides/course.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

Viewport computeViewport(const RenderState& renderState, QSize size) {
  RenderCache cache;
  return layOutCanvas(QRect({}, size), renderState, cache).viewport;
}

QImage renderCanvas(const RenderState& renderState, QSize size) {
  QImage image(size, QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  RenderCache cache;
  paintCanvas(painter, image.rect(), renderState, cache);
  return image;
}

bool hasColourNear(const QImage& image, QPointF position, const QColor& colour, int radius) {
  for (int k = 0; k < 4 * radius * radius; ++k) {
    if (image.pixelColor(position.toPoint() + QPoint(k % (2 * radius) - radius, k / (2 * radius) - radius)) ==
        colour)
      return true;
  }
  return false;
}

}  // namespace

TEST(Canvas, DrawsAVerticalBoundaryAtItsPosition) {
  const RenderState renderState =
      createRenderState(createSceneFromData(Dataset::fromRows({{3, 0, 1}, {1, 0, -1}})), 10);
  const Viewport view = computeViewport(renderState, {800, 600});
  const QImage image = renderCanvas(renderState, {800, 600});
  const Colours& colours = getThemeColours(Theme::Light);
  EXPECT_TRUE(hasColourNear(image, view.toPixel({2, 0.9}), colours.foreground, 2));
  EXPECT_TRUE(hasColourNear(image, view.toPixel({2.3, -0.9}), colours.positiveShade, 2));
  EXPECT_TRUE(hasColourNear(image, view.toPixel({1.7, -0.9}), colours.negativeShade, 2));
}

TEST(Canvas, AxisScalesAreEqualUnlessTheRangesDifferGreatly) {
  const Vec2 scale =
      computeViewport(
          createRenderState(createSceneFromData(Dataset::fromRows({{1, 10, 1}, {-1, -10, -1}})), 1),
          {900, 400})
          .scale();
  EXPECT_NEAR(scale[0], scale[1], 1e-9);
  EXPECT_FALSE(createSceneFromData(Dataset::fromRows({{17, 3000, 1}, {21, 6000, -1}}))
                   .viewState.visibleRegion.hasEqualAxes);
}

TEST(Canvas, CoincidentPointsShowBothLabels) {
  const RenderState renderState = createRenderState(
      createSceneFromData(Dataset::fromRows({{1, 1, 1}, {1, 1, -1}, {3, 3, 1}, {-1, -1, -1}})), 0);
  const QImage image = renderCanvas(renderState, {800, 600});
  for (const int y : {1, -1}) {
    EXPECT_TRUE(hasColourNear(image, computeViewport(renderState, image.size()).toPixel({1, 1}),
                              getThemeColours(Theme::Light).getLabelColour(y), 14));
  }
}

TEST(Export, TheSvgIsVectorAndMatchesThePng) {
  SavedScene saved = createBookExample();
  saved.scene.preprocessing.names.features = {"<a>&amp;", "b"};
  const RenderState renderState = createRenderState(saved, 5);
  FigureRenderer renderer(Figure::Both, {960, 540});
  const QByteArray svg = svgFormat.encodeImage(renderer, renderState);
  EXPECT_FALSE(svg.contains("<image"));
  EXPECT_TRUE(svg.contains("&lt;a&gt;&amp;amp;"));
  QImage svgImage(960, 540, QImage::Format_RGB32);
  QPainter painter(&svgImage);
  QSvgRenderer(svg).render(&painter);
  const QImage png = renderer.renderImage(renderState);
  int differentPixelCount = 0;
  for (int k = 0; k < 960 * 540; ++k)
    differentPixelCount +=
        std::abs(qGray(png.pixel(k % 960, k / 960)) - qGray(svgImage.pixel(k % 960, k / 960))) > 60 ? 1 : 0;
  EXPECT_LT(differentPixelCount, 960 * 540 / 100);
  EXPECT_FALSE(pdfFormat.encodeImage(renderer, renderState).contains("/Subtype /Image"));
}

TEST(Export, GreyscaleHasNoColour) {
  RenderState renderState = createRenderState(loadLessonScene("pocket"), 8);
  renderState.appearance.theme = Theme::Grey;
  EXPECT_TRUE(FigureRenderer(Figure::Both, {640, 360}).renderImage(renderState).allGray());
}

TEST(Export, AGifInterpolatesAndEndsOnTheLastStep) {
  const TemporaryDirectory directory;
  runExport(createRenderState(createBookExample(), 0),
            {directory.path("a.gif"), Figure::Canvas, {480, 270}, StepRange{5, 7}});
  QImageReader gif(directory.path("a.gif"));
  EXPECT_EQ(gif.imageCount(), 41);
  QImage last;
  while (gif.canRead()) last = gif.read();
  const QImage expected =
      FigureRenderer(Figure::Canvas, {480, 270}).renderImage(createRenderState(createBookExample(), 7));
  for (int k = 0; k < 480 * 270; k += 7)
    ASSERT_NEAR(qGray(last.pixel(k % 480, k / 480)), qGray(expected.pixel(k % 480, k / 480)), 40);
}

TEST(Export, ALongRunIsSampledWithAMessage) {
  const TemporaryDirectory directory;
  EXPECT_THAT(runExport(createRenderState(createSceneFromData(createXorDataset()), 0),
                        {directory.path("a.png"), Figure::Canvas, {64, 64}, StepRange{0, 10'000}}),
              ContainsText("even sample"));
  EXPECT_EQ(directory.listFileNames().size(), 120);
  EXPECT_THAT(directory.listFileNames(), testing::IsSupersetOf({"a-0000.png", "a-10000.png"}));
}

TEST(Export, CancellingLeavesNoFiles) {
  const TemporaryDirectory directory;
  for (const char* name : {"a.gif", "a.png", "a.pdf", "a.csv"}) {
    const Progress cancelAtHalf([](double fraction) { return fraction < 0.5; });
    EXPECT_THROW(runExport(createRenderState(createBookExample(), 0),
                           {directory.path(name), Figure::Both, {160, 90}, StepRange{0, 7}}, cancelAtHalf),
                 Cancelled);
  }
  EXPECT_THAT(directory.listFileNames(), testing::IsEmpty());
}

}  // namespace perceptron::ui
