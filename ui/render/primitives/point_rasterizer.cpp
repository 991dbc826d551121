#include "ui/render/primitives/point_rasterizer.h"

#include "core/data/limits.h"
#include "ui/render/primitives/class_shapes.h"

namespace perceptron::ui {
namespace {

/// Returns the dot radius in unscaled pixels, which decreases as `visibleCount` increases.
double chooseDotRadius(std::size_t visibleCount) {
  if (visibleCount < 3000) return 2.5;
  if (visibleCount < 12'000) return 1.6;
  return visibleCount < 60'000 ? 1 : 0.4;
}

/// Returns the pixel offsets that a small marker covers in an image of `imageWidth`. Shape 0 is a disc and
/// shape 1 is a square.
std::vector<std::ptrdiff_t> createSprite(int shape, int radius, bool isHollow, int imageWidth) {
  const auto coversOffset = [shape](int dx, int dy, int r) {
    if (shape == 0) return dx * dx + dy * dy <= r * r + r / 2;
    if (shape == 1) return std::max(std::abs(dx), std::abs(dy)) <= r;
    return getClassShape(shape).containsPoint(QPointF(dx, dy) / (r + 0.3), Qt::OddEvenFill);
  };
  std::vector<std::ptrdiff_t> offsets;
  for (int dy = -radius; dy <= radius; ++dy) {
    for (int dx = -radius; dx <= radius; ++dx) {
      if (coversOffset(dx, dy, radius) && !(isHollow && radius > 0 && coversOffset(dx, dy, radius - 1)))
        offsets.push_back(static_cast<std::ptrdiff_t>(dy) * imageWidth + dx);
    }
  }
  return offsets;
}

}  // namespace

QImage rasterizePoints(const PlotPainter& plot, std::span<const double> coordinates, const Dataset& data,
                       DotStyle dotStyle, const std::vector<PointIndex>* subset,
                       std::optional<std::size_t> visibleCount) {
  const double pixelRatio = plot.isRaster() ? std::min(plot.painter.deviceTransform().m11(), 4.0) : 2;
  QImage image((plot.viewport.rect.size() * pixelRatio).toSize().expandedTo({1, 1}),
               QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  const int imageWidth = image.width();
  const Box& box = plot.viewport.box;

  std::size_t estimatedVisibleCount = 0;
  const std::size_t stride = 1 + data.size() / 1000;
  for (std::size_t i = 0; i < data.size(); i += stride)
    estimatedVisibleCount += box.contains({coordinates[2 * i], coordinates[2 * i + 1]}) ? stride : 0;
  const int radius =
      qRound(plot.px(chooseDotRadius(visibleCount.value_or(estimatedVisibleCount))) * pixelRatio);

  const Colours& colours = plot.colours();
  const std::size_t classCount = data.classCount();
  std::vector<std::vector<std::ptrdiff_t>> sprites;
  std::vector<QRgb> classColours;
  for (const int y : listLabels(classCount)) {
    const QColor classColour = getClassColour(y, plot.appearance);
    const QColor dotColour = dotStyle == DotStyle::Strong ? mixColours(classColour, colours.foreground, 0.35)
                                                          : mixColours(classColour, colours.card,
                                                                       dotStyle == DotStyle::Pale ? 0.45 : 0);
    classColours.push_back(dotColour.rgb());
    const int shape =
        classCount > limits::maxStyledClasses ? 0 : static_cast<int>(getLabelIndex(y, classCount));
    sprites.push_back(createSprite(shape, radius, dotStyle == DotStyle::Hollow, imageWidth));
  }

  auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
  const double scaleX = imageWidth / box.x.width();
  const double scaleY = image.height() / box.y.width();
  const double right = imageWidth - radius;
  const double bottom = image.height() - radius;
  const std::int8_t* labels = data.labels().data();
  const auto drawDot = [&](std::size_t i) {
    const double x = (coordinates[2 * i] - box.x.low) * scaleX;
    const double y = (box.y.high - coordinates[2 * i + 1]) * scaleY;
    if (!(x >= radius && x < right && y >= radius && y < bottom)) return;
    QRgb* const centre =
        pixels + static_cast<std::ptrdiff_t>(y) * imageWidth + static_cast<std::ptrdiff_t>(x);
    const std::size_t labelIndex = getLabelIndex(labels[i], classCount);
    if (radius == 0) {
      *centre = classColours[labelIndex];
      return;
    }
    for (const std::ptrdiff_t offset : sprites[labelIndex]) centre[offset] = classColours[labelIndex];
  };
  if (subset != nullptr) {
    std::ranges::for_each(*subset, drawDot);
  } else {
    for (std::size_t i = 0; i < data.size(); ++i) drawDot(i);
  }
  return image;
}

}  // namespace perceptron::ui
