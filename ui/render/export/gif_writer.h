#pragma once

#include <QImage>
#include <future>
#include <memory>

struct GifFileType;

namespace perceptron::ui {

/// Extends `palette` to at most 256 colours that represent `samples` well.
QList<QRgb> createPalette(const std::vector<QImage>& samples, QList<QRgb> palette);

/// Builds a looping GIF in memory. Each frame stores only the rectangle that changed.
class GifWriter {
 public:
  GifWriter(QSize size, QList<QRgb> palette);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter();

  /// Appends a frame. It is encoded asynchronously.
  void addFrame(const QImage& image, int delayCentiseconds);
  /// Waits for the last frame and returns the file contents.
  QByteArray finish();

 private:
  void encodeFrame(const QImage& image, int delayCentiseconds);
  /// Returns the index of the palette entry nearest to `colour`.
  unsigned char findPaletteIndex(QRgb colour);

  /// Each frame is encoded while the next is drawn.
  std::future<void> pendingEncode_;
  /// A direct-mapped cache from colour to palette index.
  std::vector<std::pair<QRgb, unsigned char>> indexCache_{1 << 16};
  QByteArray bytes_;
  QList<QRgb> palette_;
  QImage previousImage_;
  GifFileType* file_;
};

}  // namespace perceptron::ui
