#include "ui/window/presentation/table_of_contents.h"

#include <QHeaderView>
#include <QTreeWidget>

#include "ui/application/text/text.h"
#include "ui/window/presentation/presentation_window.h"
#include "ui/window/widgets/form_dialog.h"

namespace perceptron::ui {
namespace {

QString formatProgress(std::size_t seenCount, std::size_t slideCount) {
  if (seenCount == slideCount) return "✓ " + Text::tr("done");
  return seenCount == 0 ? Text::tr("%1 slides").arg(slideCount)
                        : Text::tr("%1 of %2 seen").arg(seenCount).arg(slideCount);
}

void addChapter(QTreeWidget& tree, const Chapter& chapter, std::size_t chapterIndex,
                const std::optional<CourseProgress>& progress) {
  auto* heading = new QTreeWidgetItem(&tree, {chapter.title.isEmpty() ? Text::tr("Slides") : chapter.title});
  std::size_t seenCount = 0;
  for (std::size_t k = 0; k < chapter.slides.size(); ++k) {
    const bool isSeen = progress && progress->hasSeen({chapterIndex, k});
    seenCount += isSeen ? 1 : 0;
    new QTreeWidgetItem(
        heading, {QString("%1  %2").arg(k + 1).arg(chapter.slides[k].title.simplified()), isSeen ? "✓" : ""});
  }
  heading->setText(1, formatProgress(seenCount, chapter.slides.size()));
  QFont bold = tree.font();
  bold.setWeight(QFont::DemiBold);
  heading->setFont(0, bold);
}

}  // namespace

Async<std::optional<SlidePosition>> askForSlide(QWidget* parent, const std::vector<Chapter>& chapters,
                                                SlidePosition current,
                                                const std::optional<CourseProgress>& progress) {
  FormDialog dialog(parent, Text::tr("Contents"));
  auto* tree = new QTreeWidget;
  tree->setObjectName("contents");
  tree->setAccessibleName(dialog.windowTitle());
  tree->setHeaderHidden(true);
  tree->setColumnCount(2);
  tree->setStyleSheet("QTreeView::item { min-height: 28px }");
  tree->header()->setStretchLastSection(false);
  tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
  tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  for (std::size_t k = 0; k < chapters.size(); ++k) addChapter(*tree, chapters[k], k, progress);
  QTreeWidgetItem* currentItem =
      tree->topLevelItem(static_cast<int>(current.chapter))->child(static_cast<int>(current.slide));
  currentItem->setText(1, Text::tr("you are here"));
  tree->setCurrentItem(currentItem);
  QObject::connect(tree, &QTreeWidget::itemDoubleClicked, &dialog, [&](const QTreeWidgetItem* item) {
    if (item->parent() != nullptr) dialog.accept();
  });
  dialog.addSideWidget(tree);
  dialog.resize(600, 600);
  tree->setFocus();
  if (!co_await dialog.run([] {})) co_return std::nullopt;
  const QModelIndex chosen = tree->currentIndex();
  const auto getRow = [](const QModelIndex& index) {
    return static_cast<std::size_t>(std::max(0, index.row()));
  };
  co_return chosen.parent().isValid() ? SlidePosition{getRow(chosen.parent()), getRow(chosen)}
                                      : SlidePosition{getRow(chosen), 0};
}

void openCourse(QWidget& window, SlidePosition position, bool isFullScreen) {
  openPresentation(window, readCourse(), position, CourseProgress::load(), isFullScreen);
}

Async<> askForCourse(QWidget& window) {
  const std::vector<Chapter> course = readCourse();
  const CourseProgress progress = CourseProgress::load();
  if (const auto position =
          co_await askForSlide(&window, course, progress.getLatestPosition(course), progress))
    openPresentation(window, course, *position, progress, false);
}

}  // namespace perceptron::ui
