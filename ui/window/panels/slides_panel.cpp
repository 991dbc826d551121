#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSpinBox>

#include "core/data/limits.h"
#include "ui/application/io/scene_file.h"
#include "ui/application/slides/course.h"
#include "ui/application/slides/slide_text.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/presentation/slide_editor.h"
#include "ui/window/presentation/slide_preview.h"
#include "ui/window/presentation/thumbnail_cache.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/action.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/task.h"
#include "ui/window/widgets/undo_forwarding.h"

namespace perceptron::ui {
namespace {

constexpr QSize thumbnailSize{144, 81};
constexpr QSize itemSize = thumbnailSize + QSize(10, 8);

/// A list of slide thumbnails, with editors for the selected slide's text, figures and step range.
class SlidesPanel : public Panel {
 public:
  explicit SlidesPanel(Session& session)
      : Panel(session), editor_(session), thumbnails_(renderState().appearance, 2 * thumbnailSize) {
    auto* addButton = new QPushButton(Text::tr("Add slide"));
    connect(addButton, &QPushButton::clicked, this, [this] {
      editor_.addFromWindow();
      titleEdit_->setFocus();
    });
    addWidgetRow({addButton,
                  slideMenuButton_ = createMenuButton(Text::tr("This slide"), createSlideMenu(), "flat"),
                  createMenuButton(Text::tr("Copy from"), createCopyFromMenu(), "flat")});
    addWidget(lectureTitleEdit_)->setPlaceholderText(Text::tr("Title of the lecture"));
    lectureTitleEdit_->setAccessibleName(lectureTitleEdit_->placeholderText());
    forwardUndoKeys(*lectureTitleEdit_);
    connect(lectureTitleEdit_, &QLineEdit::textEdited, this, [&session](const QString& text) {
      Editor(session).editText([&](Scene& scene) { scene.title = text; });
    });
    helpLabel_ = addWidget(
        createPlainLabel(
            Text::tr(
                "Arrange the window, then add a slide of it (Ctrl+M). With slides, F5 gives the lecture."),
            "muted"),
        1);
    helpLabel_->setAlignment(Qt::AlignTop);
    setUpThumbnailList();
    setUpFields();
    warningLabel_->hide();
    connect(&thumbnails_.job(), &Job::advanced, this, [this] { showThumbnails(); });
  }

 protected:
  void refresh() override {
    const QScopedValueRollback guard(isRefreshing_, true);
    const std::vector<Slide>& slides = editor_.slides();
    for (QWidget* widget : std::initializer_list<QWidget*>{thumbnailList_, fields_, slideMenuButton_})
      widget->setHidden(slides.empty());
    helpLabel_->setVisible(slides.empty());
    if (lectureTitleEdit_->text() != session().scene().title)
      lectureTitleEdit_->setText(session().scene().title);
    while (thumbnailList_->count() > std::ssize(slides))
      delete thumbnailList_->takeItem(thumbnailList_->count() - 1);
    while (thumbnailList_->count() < std::ssize(slides))
      (new QListWidgetItem(thumbnailList_))->setSizeHint(itemSize);
    requestThumbnails();
    if (slides.empty()) return;
    thumbnailList_->setCurrentRow(static_cast<int>(editor_.selectedIndex()));
    showFields(slides[editor_.selectedIndex()]);
  }

 private:
  QMenu* createSlideMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(Text::tr("Show it in the window"), [this] { editor_.showInWindow(); });
    menu->addAction(Text::tr("Update it from the window"), [this] { editor_.updateFromWindow(); });
    menu->addAction(Text::tr("Update the points and settings of all slides that share them"),
                    [this] { editor_.updateSceneFromWindow(); });
    menu->addSeparator();
    menu->addAction(Text::tr("Move earlier"), [this] { editor_.moveTo(editor_.selectedIndex() - 1); });
    menu->addAction(Text::tr("Move later"), [this] { editor_.moveTo(editor_.selectedIndex() + 1); });
    menu->addAction(Text::tr("Duplicate"),
                    [this] { editor_.insertSlides({editor_.slides()[editor_.selectedIndex()]}); });
    menu->addAction(Text::tr("Delete"), [this] { editor_.removeSlide(); });
    return menu;
  }

  QMenu* createCopyFromMenu() {
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
      if (!menu->isEmpty()) return;
      menu->addAction(
          Text::tr("A saved lecture or scene…"), this, [this] { copyFromFile(); }, Qt::QueuedConnection);
      menu->addSeparator();
      for (const Chapter& chapter : readCourse()) {
        QMenu* chapterMenu = menu->addMenu(chapter.title);
        chapterMenu->addAction(Text::tr("The whole chapter"),
                               [this, slides = chapter.slides] { editor_.insertSlides(slides); });
        chapterMenu->addSeparator();
        for (const Slide& slide : chapter.slides)
          chapterMenu->addAction(slide.title, [this, slide] { editor_.insertSlides({slide}); });
      }
    });
    return menu;
  }

  void copyFromFile() {
    startAction(this, [this]() -> Async<> {
      const QString path =
          co_await askForOpenPath(this, Text::tr("Copy from"), "Perceptron Lab (*.perceptron)");
      if (path.isEmpty()) co_return;
      SavedScene saved;
      if (co_await runTask(this, Text::tr("Reading…"), [&](const Progress&) { saved = readScene(path); }))
        editor_.insertSlides(createChapter(saved).slides);
    });
  }

  void setUpThumbnailList() {
    addWidget(thumbnailList_);
    thumbnailList_->setObjectName("slides");
    thumbnailList_->setAccessibleName(getDisplayName(Tab::Slides));
    thumbnailList_->setFlow(QListView::LeftToRight);
    thumbnailList_->setIconSize(thumbnailSize);
    thumbnailList_->setFixedHeight(thumbnailSize.height() + 26);
    thumbnailList_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    thumbnailList_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    thumbnailList_->setDragDropMode(QAbstractItemView::InternalMove);
    connect(thumbnailList_, &QListWidget::currentRowChanged, this, [this](int row) {
      if (!isRefreshing_ && row >= 0) editor_.selectSlide(static_cast<std::size_t>(row));
    });
    connect(thumbnailList_->horizontalScrollBar(), &QScrollBar::valueChanged, this,
            [this] { requestThumbnails(); });
    connect(thumbnailList_, &QListWidget::doubleClicked, this, [this] { editor_.showInWindow(); });
    connect(
        thumbnailList_->model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int sourceRow, int, const QModelIndex&, int destinationRow) {
          editor_.selectSlide(static_cast<std::size_t>(sourceRow));
          editor_.moveTo(
              static_cast<std::size_t>(destinationRow > sourceRow ? destinationRow - 1 : destinationRow));
        },
        Qt::QueuedConnection);
  }

  void setUpFields() {
    addWidget(fields_, 1);
    const auto setUpTextField = [](auto* field, const char* objectName, const QString& hint) {
      field->setObjectName(objectName);
      field->setAccessibleName(hint);
      field->setPlaceholderText(hint);
      forwardUndoKeys(*field);
    };
    setUpTextField(titleEdit_, "title", Text::tr("Title of the slide"));
    setUpTextField(textEdit_, "slideText",
                   Text::tr("A few sentences, with **bold**, $w \\cdot x + b$ and numbers such as {w}"));
    setUpTextField(notesEdit_, "notes", Text::tr("Your own notes"));
    previewWhileFocused(*titleEdit_);
    previewWhileFocused(*textEdit_);
    textEdit_->setToolTip('{' + listPlaceholderNames().join("} {") + '}');
    auto* grid = new QGridLayout(fields_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(titleEdit_, 0, 0, 1, 4);
    grid->addWidget(textEdit_, 1, 0, 1, 4);
    grid->addWidget(warningLabel_, 2, 0, 1, 4);
    grid->addWidget(figureComboBoxes_[0], 3, 0, 1, 2);
    grid->addWidget(figureComboBoxes_[1], 3, 2, 1, 2);
    grid->addWidget(createPlainLabel(Text::tr("From step")), 4, 0);
    grid->addWidget(firstStepSpinBox_, 4, 1);
    grid->addWidget(createPlainLabel(Text::tr("To step")), 4, 2);
    grid->addWidget(lastStepSpinBox_, 4, 3);
    grid->addWidget(notesEdit_, 5, 0, 1, 4);
    grid->setRowStretch(1, 3);
    grid->setRowStretch(5, 2);
    for (QPlainTextEdit* field : {textEdit_, notesEdit_}) {
      field->setTabChangesFocus(true);
      field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    for (QSpinBox* field : {firstStepSpinBox_, lastStepSpinBox_}) {
      field->setRange(0, limits::maxUpdates);
      field->setKeyboardTracking(false);
      field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    }
    firstStepSpinBox_->setAccessibleName(Text::tr("From step"));
    lastStepSpinBox_->setAccessibleName(Text::tr("To step"));
    for (const QSpinBox* field : {firstStepSpinBox_, lastStepSpinBox_})
      field->findChild<QLineEdit*>()->setAccessibleName(field->accessibleName());
    for (QComboBox* comboBox : figureComboBoxes_) {
      comboBox->setAccessibleName(Text::tr("Figure"));
      comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
      connect(comboBox, &QComboBox::activated, this,
              [this] { editSlide([this](Slide& slide) { slide.figures = getSelectedFigures(); }); });
    }
    connect(titleEdit_, &QLineEdit::textEdited, this,
            [this] { editSlide([this](Slide& slide) { slide.title = titleEdit_->text(); }); });
    connect(textEdit_, &QPlainTextEdit::textChanged, this, [this] {
      editSlide([this](Slide& slide) {
        slide.text = textEdit_->toPlainText();
        slide.isPlainText = false;
      });
    });
    connect(notesEdit_, &QPlainTextEdit::textChanged, this,
            [this] { editSlide([this](Slide& slide) { slide.notes = notesEdit_->toPlainText(); }); });
    connect(firstStepSpinBox_, &QSpinBox::valueChanged, this, [this](int step) {
      editSlide([step](Slide& slide) {
        slide.firstStep = static_cast<std::size_t>(step);
        slide.lastStep = std::max(slide.lastStep, slide.firstStep);
      });
    });
    connect(lastStepSpinBox_, &QSpinBox::valueChanged, this, [this](int step) {
      editSlide([step](Slide& slide) {
        slide.lastStep = static_cast<std::size_t>(step);
        slide.firstStep = std::min(slide.firstStep, slide.lastStep);
      });
    });
  }

  /// Applies `change` to the selected slide. Ignores the signals that refresh() causes.
  void editSlide(const std::function<void(Slide&)>& change) {
    if (!isRefreshing_) editor_.editSlide(change);
  }

  std::vector<Figure> getSelectedFigures() const {
    std::vector<Figure> figures;
    for (const QComboBox* comboBox : figureComboBoxes_) {
      if (comboBox->currentIndex() > 0) figures.push_back(getSelectedValue<Figure>(*comboBox));
    }
    return figures;
  }

  /// Returns up to 16 slides, starting 4 before the first visible thumbnail.
  std::span<const Slide> getSlidesNearViewport() const {
    const std::span<const Slide> slides = editor_.slides();
    const auto firstVisibleIndex =
        static_cast<std::size_t>(thumbnailList_->horizontalScrollBar()->value() / itemSize.width());
    const std::size_t first =
        std::min(firstVisibleIndex - std::min<std::size_t>(firstVisibleIndex, 4), slides.size());
    return slides.subspan(first, std::min<std::size_t>(16, slides.size() - first));
  }

  void requestThumbnails() {
    thumbnails_.requestThumbnails(getSlidesNearViewport());
    showThumbnails();
  }

  void showThumbnails() {
    const std::vector<Slide>& slides = editor_.slides();
    for (const Slide& slide : getSlidesNearViewport()) {
      const auto k = static_cast<int>(&slide - slides.data());
      if (k >= thumbnailList_->count()) break;
      QListWidgetItem& item = *thumbnailList_->item(k);
      item.setData(Qt::AccessibleTextRole, Text::tr("Slide %1 of %2").arg(k + 1).arg(slides.size()));
      const ThumbnailCache::Thumbnail* thumbnail = thumbnails_.findThumbnail(slide);
      if (thumbnail == nullptr || item.data(Qt::UserRole) == thumbnail->image.cacheKey()) continue;
      item.setData(Qt::UserRole, thumbnail->image.cacheKey());
      const QPixmap pixmap = QPixmap::fromImage(thumbnail->image);
      QIcon icon(pixmap);
      icon.addPixmap(pixmap, QIcon::Selected);  // Otherwise the style would tint it.
      item.setIcon(icon);
    }
    const ThumbnailCache::Thumbnail* selected =
        slides.empty() ? nullptr : thumbnails_.findThumbnail(slides[editor_.selectedIndex()]);
    if (selected != nullptr) updateWarning(*selected);
  }

  /// Shows a warning if the slide has an unknown placeholder or too much text.
  void updateWarning(const ThumbnailCache::Thumbnail& selected) {
    QStringList unknownPlaceholders;
    convertSlideTextToHtml(selected.slide.title + '\n' + selected.slide.text, selected.slide.isPlainText,
                           renderState(), &unknownPlaceholders);
    warningLabel_->setVisible(selected.hasTooMuchText || !unknownPlaceholders.isEmpty());
    warningLabel_->setText(
        unknownPlaceholders.isEmpty()
            ? Text::tr("So many words must be set small. Split them over two slides.")
            : Text::tr("%1 is not known, and shows as typed.").arg(unknownPlaceholders.front().left(30)));
  }

  void showFields(const Slide& slide) {
    // Setting a field's text clears its undo history, which must not carry over to another slide.
    const std::pair position{editor_.selectedIndex(), editor_.slides().size()};
    const bool isOtherSlide = std::exchange(displayedPosition_, position) != position;
    const auto setFieldText = [isOtherSlide](QPlainTextEdit* field, const QString& text) {
      if (isOtherSlide || field->toPlainText() != text) field->setPlainText(text);
    };
    if (isOtherSlide || titleEdit_->text() != slide.title) titleEdit_->setText(slide.title);
    setFieldText(textEdit_, slide.text);
    setFieldText(notesEdit_, slide.notes);
    firstStepSpinBox_->setValue(static_cast<int>(slide.firstStep));
    lastStepSpinBox_->setValue(static_cast<int>(slide.lastStep));
    for (std::size_t k = 0; k < figureComboBoxes_.size(); ++k) {
      QComboBox& comboBox = *figureComboBoxes_[k];
      comboBox.clear();
      comboBox.addItem(Text::tr("No figure"));
      for (const Figure figure : listEnumValues<Figure>()) {
        const bool isSelected = k < slide.figures.size() && slide.figures[k] == figure;
        if (isSelected || (isSlideFigure(figure) && getInapplicableReason(*slide.scene, figure).isEmpty()))
          comboBox.addItem(getFigureName(figure, renderState().symbols()), QVariant::fromValue(figure));
        if (isSelected) comboBox.setCurrentIndex(comboBox.count() - 1);
      }
    }
  }

  SlideEditor editor_;
  ThumbnailCache thumbnails_;
  QLineEdit* lectureTitleEdit_ = new QLineEdit;
  QToolButton* slideMenuButton_ = nullptr;
  QLabel* helpLabel_ = nullptr;
  QListWidget* thumbnailList_ = new QListWidget;
  QWidget* fields_ = new QWidget;
  QLineEdit* titleEdit_ = new QLineEdit;
  QPlainTextEdit* textEdit_ = new QPlainTextEdit;
  QLabel* warningLabel_ = createPlainLabel({}, "strong");
  std::array<QComboBox*, maxFiguresPerSlide> figureComboBoxes_{new QComboBox, new QComboBox};
  QSpinBox* firstStepSpinBox_ = new QSpinBox;
  QSpinBox* lastStepSpinBox_ = new QSpinBox;
  QPlainTextEdit* notesEdit_ = new QPlainTextEdit;
  /// The index of the slide in the fields, and the slide count when it was shown.
  std::pair<std::size_t, std::size_t> displayedPosition_;
  bool isRefreshing_ = false;
};

}  // namespace

Panel* createSlidesPanel(Session& session) { return new SlidesPanel(session); }

}  // namespace perceptron::ui
