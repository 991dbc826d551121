#include <format>

#include "ui/application/document/slide.h"
#include "ui/application/text/text.h"
#include "ui/render/export/export.h"
#include "ui/render/export/gif_writer.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

constexpr FileKind gifFileKind{QT_TRANSLATE_NOOP("Text", "a GIF image"),
                               [](const FilePrefix& prefix) { return prefix.bytes.startsWith("GIF8"); }};

void validateGifSize(QSize size) {
  if (size.width() * size.height() > 3840 * 2160)
    throw UsageError(Message::tr("the size %1 exceeds the pixel count limit of a GIF, which is 3840x2160")
                         .arg(std::format("{}x{}", size.width(), size.height())));
}

/// Builds the palette from up to four of the `steps`.
QList<QRgb> createGifPalette(RenderState renderState, FigureRenderer& renderer,
                             const std::vector<std::size_t>& steps) {
  const Colours& colours = getThemeColours(renderState.appearance.theme);
  QList<QRgb> fadeColours;  // The shading fades in at the first step.
  for (int k = 0; k <= 6; ++k) {
    fadeColours << mixColours(colours.card, colours.positiveShade, k / 6.0).rgb()
                << mixColours(colours.card, colours.negativeShade, k / 6.0).rgb();
  }
  std::vector<QImage> samples;
  for (const std::size_t k : sampleSteps({0, steps.size() - 1}, 4)) {
    renderState.moveToStep(steps[k]);
    samples.push_back(renderer.renderImage(renderState));
    if (samples.back().width() > 2000) samples.back() = samples.back().scaledToWidth(2000);
  }
  return createPalette(samples, fadeColours);
}

QByteArray encodeGif(FigureRenderer& renderer, RenderState renderState, const std::vector<std::size_t>& steps,
                     double speed, const Progress& progress) {
  constexpr int frameDelay = 4;  // All delays are in centiseconds.
  const int defaultFramesPerStep = chooseFramesPerStep(steps);
  // GIF viewers lengthen very short delays, so a faster transition uses fewer frames instead.
  const int framesPerStep = std::clamp(qRound(defaultFramesPerStep / speed), 1, defaultFramesPerStep);
  const auto scaleDelay = [speed](int delay) { return std::max(2, qRound(delay / speed)); };
  GifWriter gif(renderer.size(), createGifPalette(renderState, renderer, steps));
  for (std::size_t k = 0; k < steps.size(); ++k) {
    renderState.moveToStep(steps[k]);
    for (int frameIndex = 1; k > 0 && frameIndex < framesPerStep; ++frameIndex) {
      progress.report(k, steps.size());
      renderState.phase = static_cast<double>(frameIndex) / framesPerStep;
      gif.addFrame(renderer.renderImage(renderState), std::max(frameDelay, scaleDelay(frameDelay)));
    }
    progress.report(k, steps.size());
    renderState.phase = 1;
    const Slide* caption =
        renderer.hasCaption ? findCaption(renderState.scene(), renderState.cursor) : nullptr;
    const bool startsCaption = caption != nullptr && caption->firstStep == steps[k];
    int holdDelay = k == 0 ? 100 : std::max(12, 4 * defaultFramesPerStep);
    if (k + 1 == steps.size()) holdDelay = 250;
    gif.addFrame(renderer.renderImage(renderState), scaleDelay(startsCaption ? 450 : holdDelay));
  }
  return gif.finish();
}

}  // namespace

constexpr ExportFormat gifFormat{
    .extension = "gif",
    .name = "GIF",
    .fileKind = &gifFileKind,
    .validateSize = validateGifSize,
    .encodeAnimation = encodeGif,
};

}  // namespace perceptron::ui
