#pragma once

#include <QSize>
#include <array>
#include <span>
#include <vector>

#include "ui/application/io/file_kind.h"
#include "ui/application/tables/table_formatting.h"

namespace perceptron::ui {

class FigureRenderer;
class SlideRenderer;
struct RenderState;

/// What an export contains. `Frames` is one image file per step, and `Handout` a PDF that explains each step.
enum class ExportKind { Image, Animation, Frames, Handout, Table, Slides };

/// A file format that exports can write. Each encoder returns the contents of the file, and is null unless
/// the format accepts that ExportKind. The kind determines which options and dialog fields apply.
struct ExportFormat {
  /// In lower case, without the dot.
  const char* extension;
  /// The name in the export dialog.
  const char* name;
  /// Recognises the existing files that an export may replace.
  const FileKind* fileKind;
  /// The resolution of a figure whose size is given in physical units. The default is 300 dpi.
  double pixelsPerPoint = 300.0 / 72;
  /// Throws UsageError if the format cannot hold a figure of `size` pixels. It may be null.
  void (*validateSize)(QSize size) = nullptr;

  QByteArray (*encodeImage)(FigureRenderer& renderer, const RenderState& renderState) = nullptr;
  QByteArray (*encodeAnimation)(FigureRenderer& renderer, RenderState renderState,
                                const std::vector<std::size_t>& steps, double speed,
                                const Progress& progress) = nullptr;
  QByteArray (*encodeHandout)(RenderState renderState, const std::vector<std::size_t>& steps,
                              const QString& headingNote, const Progress& progress) = nullptr;
  QByteArray (*encodeTable)(const RenderState& renderState, StepRange range,
                            const Progress& progress) = nullptr;
  QByteArray (*encodeSlides)(const QString& title, std::span<const SlideRenderer> pages,
                             const Progress& progress) = nullptr;

  /// A format for images accepts Frames, one file per step, unless it can hold several steps in one file.
  bool accepts(ExportKind kind) const;
};

/// The list of all formats, in the order of the export dialog and of `--help`. Each is defined in `formats/`.
#define PERCEPTRON_EXPORT_FORMATS(X) \
  X(pngFormat)                       \
  X(svgFormat)                       \
  X(pdfFormat)                       \
  X(gifFormat)                       \
  X(htmlFormat)                      \
  X(csvFormat)                       \
  X(markdownFormat)                  \
  X(latexFormat)

#define PERCEPTRON_DECLARATION(format) extern const ExportFormat format;
PERCEPTRON_EXPORT_FORMATS(PERCEPTRON_DECLARATION)
#undef PERCEPTRON_DECLARATION

#define PERCEPTRON_ADDRESS(format) &(format),
inline constexpr std::array exportFormats{PERCEPTRON_EXPORT_FORMATS(PERCEPTRON_ADDRESS)};
#undef PERCEPTRON_ADDRESS

/// Returns the format with this lower-case `extension`, or null.
const ExportFormat* findExportFormat(const QString& extension);

/// Returns the extensions of all formats as translated text, such as ".png, .svg or .pdf".
QString formatExportExtensions();

}  // namespace perceptron::ui
