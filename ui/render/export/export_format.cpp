#include "ui/render/export/export_format.h"

#include "ui/application/text/text.h"

namespace perceptron::ui {

bool ExportFormat::accepts(ExportKind kind) const {
  switch (kind) {
    case ExportKind::Image: return encodeImage != nullptr;
    case ExportKind::Animation: return encodeAnimation != nullptr;
    case ExportKind::Frames:
      return encodeImage != nullptr && encodeAnimation == nullptr && encodeHandout == nullptr;
    case ExportKind::Handout: return encodeHandout != nullptr;
    case ExportKind::Table: return encodeTable != nullptr;
    case ExportKind::Slides: return encodeSlides != nullptr;
  }
  return false;
}

const ExportFormat* findExportFormat(const QString& extension) {
  for (const ExportFormat* format : exportFormats) {
    if (extension == format->extension) return format;
  }
  return nullptr;
}

QString formatExportExtensions() {
  QStringList extensions;
  for (const ExportFormat* format : exportFormats) extensions << QString(".") + format->extension;
  const QString last = extensions.takeLast();
  return Text::tr("%1 or %2").arg(extensions.join(Text::tr(", ", "between the items of a list")), last);
}

}  // namespace perceptron::ui
