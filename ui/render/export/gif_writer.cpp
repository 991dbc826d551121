#include "ui/render/export/gif_writer.h"

#include <gif_lib.h>

#include <array>
#include <cstring>
#include <span>
#include <unordered_map>

namespace perceptron::ui {
namespace {

/// Throws std::bad_alloc on an error, because writing to memory can only fail to allocate.
void checkGifStatus(int status) {
  if (status != GIF_OK) throw std::bad_alloc();
}

std::span<const QRgb> getScanLine(const QImage& image, int y) {
  return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

/// Calls `visit(colour, length)` for each run of equal pixels in `row`.
template <class Visitor>
void forEachRun(std::span<const QRgb> row, Visitor visit) {
  for (auto start = row.begin(); start != row.end();) {
    const auto end =
        std::find_if(start, row.end(), [first = *start](QRgb colour) { return colour != first; });
    visit(*start, static_cast<std::size_t>(end - start));
    start = end;
  }
}

/// Returns the Manhattan distance in RGB space.
int computeColourDistance(QRgb a, QRgb b) {
  return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
}

/// Returns the bounding box of the pixels that differ. It is never empty, because a GIF frame needs a pixel.
QRect findChangedRect(const QImage& before, const QImage& after) {
  if (before.isNull()) return after.rect();
  QRect changed;
  for (int y = 0; y < after.height(); ++y) {
    const auto previousRow = getScanLine(before, y);
    const auto currentRow = getScanLine(after, y);
    if (std::memcmp(previousRow.data(), currentRow.data(), previousRow.size_bytes()) == 0) continue;
    const auto left =
        static_cast<int>(std::ranges::mismatch(previousRow, currentRow).in1 - previousRow.begin());
    const auto right =
        static_cast<int>(previousRow.rend() -
                         std::mismatch(previousRow.rbegin(), previousRow.rend(), currentRow.rbegin()).first);
    changed |= QRect(left, y, right - left, 1);
  }
  return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

}  // namespace

QList<QRgb> createPalette(const std::vector<QImage>& samples, QList<QRgb> palette) {
  std::unordered_map<QRgb, std::size_t> pixelCounts;
  for (const QImage& image : samples) {
    for (int y = 0; y < image.height(); ++y) {
      forEachRun(getScanLine(image, y),
                 [&](QRgb colour, std::size_t length) { pixelCounts[colour] += length; });
    }
  }
  std::vector<std::pair<std::size_t, QRgb>> coloursByCount;
  coloursByCount.reserve(pixelCounts.size());
  for (const auto& [colour, pixelCount] : pixelCounts) coloursByCount.emplace_back(pixelCount, colour);
  std::ranges::sort(coloursByCount, std::greater());
  // The 40 most frequent colours, those of flat areas, are kept exactly. The other entries are spaced apart
  // to cover antialiased edges.
  for (std::size_t k = 0; k < coloursByCount.size() && palette.size() < 256; ++k) {
    const QRgb colour = coloursByCount[k].second;
    const auto isSimilar = [&](QRgb other) {
      return computeColourDistance(colour, other) <= (k < 40 ? 0 : 18);
    };
    if (std::ranges::none_of(palette, isSimilar)) palette << colour;
  }
  return palette;
}

GifWriter::GifWriter(QSize size, QList<QRgb> palette) : palette_(std::move(palette)) {
  const auto appendBytes = [](GifFileType* file, const GifByteType* data, int length) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), length);
    return length;
  };
  file_ = EGifOpen(&bytes_, appendBytes, nullptr);
  checkGifStatus(file_ != nullptr ? GIF_OK : GIF_ERROR);
  std::array<GifColorType, 256> colours{};
  std::ranges::transform(palette_, colours.begin(), [](QRgb c) {
    return GifColorType{static_cast<GifByteType>(qRed(c)), static_cast<GifByteType>(qGreen(c)),
                        static_cast<GifByteType>(qBlue(c))};
  });
  const ColorMapObject map{256, 8, false, colours.data()};
  constexpr std::array<GifByteType, 3> infiniteLoop{1, 0, 0};
  EGifSetGifVersion(file_, true);
  checkGifStatus(EGifPutScreenDesc(file_, size.width(), size.height(), 8, 0, &map));
  checkGifStatus(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
  checkGifStatus(EGifPutExtensionBlock(file_, 11, "NETSCAPE2.0"));
  checkGifStatus(EGifPutExtensionBlock(file_, infiniteLoop.size(), infiniteLoop.data()));
  checkGifStatus(EGifPutExtensionTrailer(file_));
}

GifWriter::~GifWriter() {
  if (pendingEncode_.valid()) pendingEncode_.wait();
  if (file_ != nullptr) EGifCloseFile(file_, nullptr);
}

unsigned char GifWriter::findPaletteIndex(QRgb colour) {
  auto& [cachedColour, index] = indexCache_[colour * 2654435761U >> 16];  // Knuth's multiplicative hash
  if (std::exchange(cachedColour, colour) != colour) {
    const auto nearest = std::ranges::min_element(
        palette_, {}, [colour](QRgb entry) { return computeColourDistance(entry, colour); });
    index = static_cast<unsigned char>(nearest - palette_.begin());
  }
  return index;
}

void GifWriter::addFrame(const QImage& image, int delayCentiseconds) {
  if (pendingEncode_.valid()) pendingEncode_.get();
  pendingEncode_ = std::async(std::launch::async, [=, this] { encodeFrame(image, delayCentiseconds); });
}

void GifWriter::encodeFrame(const QImage& image, int delayCentiseconds) {
  const QRect changedRect = findChangedRect(std::exchange(previousImage_, image), image);
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delayCentiseconds, NO_TRANSPARENT_COLOR};
  std::array<GifByteType, 4> block{};
  EGifGCBToExtension(&control, block.data());
  checkGifStatus(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
  checkGifStatus(EGifPutImageDesc(file_, changedRect.x(), changedRect.y(), changedRect.width(),
                                  changedRect.height(), false, nullptr));
  std::vector<GifPixelType> line;
  for (int y = changedRect.top(); y <= changedRect.bottom(); ++y) {
    line.clear();
    forEachRun(
        getScanLine(image, y).subspan(static_cast<std::size_t>(changedRect.x()),
                                      static_cast<std::size_t>(changedRect.width())),
        [&](QRgb colour, std::size_t length) { line.insert(line.end(), length, findPaletteIndex(colour)); });
    checkGifStatus(EGifPutLine(file_, line.data(), changedRect.width()));
  }
}

QByteArray GifWriter::finish() {
  if (pendingEncode_.valid()) pendingEncode_.get();
  checkGifStatus(EGifCloseFile(std::exchange(file_, nullptr), nullptr));
  return bytes_;
}

}  // namespace perceptron::ui
