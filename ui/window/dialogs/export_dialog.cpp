#include <QCheckBox>
#include <QFileInfo>
#include <QScreen>

#include "ui/application/text/input_parsing.h"
#include "ui/application/text/text.h"
#include "ui/render/export/figure_renderer.h"
#include "ui/render/export/lecture_export.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/dialogs/export_tasks.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/form_dialog.h"
#include "ui/window/widgets/task.h"

namespace perceptron::ui {
namespace {

/// Asks for the options of one ExportKind, with a preview for the kinds that produce images.
class ExportDialog : public FormDialog {
 public:
  ExportDialog(QWidget* parent, const RenderState& renderState, ExportKind kind)
      : FormDialog(parent, Text::tr("Export")), renderState_(renderState), kind_(kind) {
    const bool exportsImages = kind != ExportKind::Handout && kind != ExportKind::Table;
    for (const ExportFormat* format : exportFormats) {
      if (format->accepts(kind)) format_->addItem(format->name, QString(format->extension));
    }
    for (const Figure figure : listEnumValues<Figure>()) {
      if (!getInapplicableReason(renderState.scene(), figure).isEmpty())
        figure_->removeItem(figure_->findData(QVariant::fromValue(figure)));
    }
    size_->setEditable(true);
    size_->addItems({"1280 × 720", "1920 × 1080", "3840 × 2160", "1600 × 1200", "1200 × 1200"});
    if (kind == ExportKind::Image) size_->addItems({"8.5 × 6 cm", "17 × 9 cm"});
    size_->setCurrentIndex(kind == ExportKind::Animation ? 0 : 1);
    theme_->addItems({Text::tr("As on screen"), Text::tr("Greyscale, for print")});
    setRowVisible(format_, format_->count() > 1);
    for (QWidget* field : {figure_, size_}) setRowVisible(field, exportsImages);
    setRowVisible(theme_, kind != ExportKind::Table);
    for (QWidget* field : {firstStep_, lastStep_}) setRowVisible(field, kind != ExportKind::Image);
    setRowVisible(speed_, kind == ExportKind::Animation);
    for (const auto& [element, box] : elementCheckBoxes_) {
      box->setChecked(true);
      setRowVisible(box,
                    exportsImages && (element != FigureElement::Caption || hasCaptions(renderState.scene())));
      connect(box, &QCheckBox::clicked, this, &ExportDialog::startPreviewUpdate);
    }
    if (!exportsImages) return;
    preview_ = new QLabel;
    // On a small screen, the preview shrinks to leave space for the fields.
    const int availableWidth =
        std::min(screen()->availableSize().width(), parent->window()->width()) - sizeHint().width() - 40;
    preview_->setFixedSize(
        QSize(512, 288).scaled(std::clamp(availableWidth, 200, 512), 288, Qt::KeepAspectRatio));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setAccessibleName(Text::tr("Preview"));
    addSideWidget(preview_);
    for (QComboBox* box : {figure_, size_, theme_})
      connect(box, &QComboBox::currentTextChanged, this, &ExportDialog::startPreviewUpdate);
  }

  /// Returns the export job that the fields describe. Throws UsageError if a field is invalid.
  ExportJob parseJob() const {
    ExportJob result{"out." + extension(), getSelectedValue<Figure>(*figure_), {}, {}};
    parseExportSize(result, Text::tr("Size"), size_->currentText());
    result.speed = parseNumberField(speed_);
    for (const auto& [element, box] : elementCheckBoxes_) {
      if (!box->isChecked()) result.omittedElements.insert(element);
    }
    if (kind_ != ExportKind::Image) {
      const std::size_t runLength = renderState_.analysis->maxRunLength();
      result.steps = {parseIntegerField(firstStep_, 0, runLength),
                      parseIntegerField(lastStep_, 0, runLength)};
    }
    validateExportJob(result);
    return result;
  }

  QString extension() const { return format_->currentData().toString(); }

  /// Returns the render state with the selected theme.
  RenderState createThemedState() const {
    RenderState state = renderState_;
    if (theme_->currentIndex() == 1) state.appearance.theme = Theme::Grey;
    return state;
  }

  Async<> updatePreview() {
    if (preview_ == nullptr) co_return;
    preview_->clear();
    co_await tryAction([&]() -> Async<> {
      const ExportJob exportJob = parseJob();
      const FigureRenderer fullSizeRenderer = createFigureRenderer(exportJob);
      const QSize size = fullSizeRenderer.size()
                             .scaled(preview_->size() * devicePixelRatio(), Qt::KeepAspectRatio)
                             .expandedTo({minImageSide, minImageSide});
      RenderState state = createThemedState();
      std::optional<QImage> image = co_await renderImageInTask(this, state, fullSizeRenderer.scaledTo(size));
      if (!image) co_return;
      renderState_.analysis = state.analysis;
      image->setDevicePixelRatio(devicePixelRatio());
      preview_->setPixmap(QPixmap::fromImage(*image));
    });
  }

 private:
  void startPreviewUpdate() {
    startAction(this, [this] { return updatePreview(); });
  }

  RenderState renderState_;
  ExportKind kind_;
  QComboBox* figure_ =
      addField(Text::tr("Figure"),
               createEnumComboBox(getDefaultExportFigure(renderState_.viewState),
                                  [this](Figure f) { return getFigureName(f, renderState_.symbols()); }));
  QComboBox* format_ = addField(Text::tr("Format"), new QComboBox);
  QComboBox* size_ = addField(Text::tr("Size"), new QComboBox);
  QComboBox* theme_ = addField(Text::tr("Colours"), new QComboBox);
  QLineEdit* firstStep_ = addTextField(Text::tr("From step"), "0");
  QLineEdit* lastStep_ =
      addTextField(Text::tr("To step"), QString::number(renderState_.analysis->maxRunLength()));
  QLineEdit* speed_ = addTextField(Text::tr("Speed"), "1");
  std::map<FigureElement, QCheckBox*> elementCheckBoxes_{
      {FigureElement::Heading, addField({}, new QCheckBox(Text::tr("Heading")))},
      {FigureElement::Caption, addField({}, new QCheckBox(Text::tr("Caption")))},
      {FigureElement::Legend, addField({}, new QCheckBox(Text::tr("The canvas's legend")))}};
  QLabel* preview_ = nullptr;
};

void notifyFileWritten(Session& session, const QString& path, const QString& remark) {
  session.notify({Text::tr("Written: %1").arg(QFileInfo(path).fileName()) +
                  (remark.isEmpty() ? QString() : ". " + remark)});
}

}  // namespace

Async<> askForLectureExport(QWidget* parent, Session& session, QString suggestedName, QString format) {
  const SavedScene saved = session.createSavedScene();
  const Appearance appearance = session.renderState().appearance;
  const QString path = co_await askForSavePath(parent, Text::tr("Export"), suggestedName, format);
  if (path.isEmpty()) co_return;
  std::optional<LectureExport> lecture;
  const auto planExport = [&](const Progress& progress) { lecture.emplace(saved, appearance, progress); };
  if (!co_await runTask(parent, Text::tr("Working…"), planExport)) co_return;
  co_await runInSteps([&] { return lecture->recordNextCharts(); });
  QString remark;
  if (co_await runTask(parent, Text::tr("Exporting…"),
                       [&](const Progress& progress) { remark = lecture->write(path, format, progress); }))
    notifyFileWritten(session, path, remark);
}

Async<> askForExport(QWidget* parent, Session& session, ExportKind kind) {
  session.playback().setPlaying(false);
  RenderState renderState = session.renderState();
  renderState.cursor = session.playback().position().step;
  const auto completeAnalysis = [&](const Progress& progress) {
    renderState = completeRenderState(renderState, Figure::Canvas, progress);
  };
  if (!co_await runTask(parent, Text::tr("Training…"), completeAnalysis)) co_return;
  ExportDialog dialog(parent, renderState, kind);
  co_await dialog.updatePreview();
  ExportJob job;
  if (!co_await dialog.run([&] { job = dialog.parseJob(); })) co_return;
  job.path = co_await askForSavePath(parent, Text::tr("Export"), "perceptron", dialog.extension());
  if (job.path.isEmpty()) co_return;
  if (kind == ExportKind::Frames && !co_await confirmOverwrite(parent, listFramePaths(job))) co_return;
  const std::optional<QString> remark = co_await exportInTask(parent, dialog.createThemedState(), job);
  if (!remark) co_return;
  const QString writtenPath = kind == ExportKind::Frames ? listFramePaths(job).front() + " …" : job.path;
  notifyFileWritten(session, writtenPath, *remark);
}

}  // namespace perceptron::ui
