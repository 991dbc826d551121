#include "ui/application/analysis/render_state.h"
#include "ui/render/export/export_format.h"

namespace perceptron::ui {
namespace {

template <OutputFormat format>
QByteArray encodeRunTable(const RenderState& renderState, StepRange range, const Progress& progress) {
  QByteArray bytes;
  const auto append = [&](const QString& text) { bytes += text.toUtf8(); };
  const TableExportOptions style{renderState.rowKind(), renderState.symbols(),
                                 renderState.scene().textbook.has_value(), false};
  writeTable(renderState.run(), renderState.scene().preprocessing.getPreprocessedNames(), style, range,
             format, append, progress);
  return format == OutputFormat::Csv ? addByteOrderMarkIfNeeded(bytes) : bytes;
}

}  // namespace

constexpr ExportFormat csvFormat{
    .extension = "csv",
    .name = "CSV",
    .fileKind = &runTableFileKind,
    .encodeTable = encodeRunTable<OutputFormat::Csv>,
};

constexpr ExportFormat markdownFormat{
    .extension = "md",
    .name = "Markdown",
    .fileKind = &runTableFileKind,
    .encodeTable = encodeRunTable<OutputFormat::Markdown>,
};

constexpr ExportFormat latexFormat{
    .extension = "tex",
    .name = "LaTeX",
    .fileKind = &runTableFileKind,
    .encodeTable = encodeRunTable<OutputFormat::Latex>,
};

}  // namespace perceptron::ui
