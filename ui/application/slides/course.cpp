#include "ui/application/slides/course.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <ranges>

#include "ui/application/io/scene_file.h"

namespace perceptron::ui {
namespace {

/// The files have names such as 2-learning.perceptron, so they sort in chapter order.
QFileInfoList listChapterFiles() { return QDir(":/course").entryInfoList(QDir::Files, QDir::Name); }

QString translateCourseText(const QString& text) {
  return QCoreApplication::translate("Course", text.toUtf8().constData());
}

std::vector<std::pair<QString, SlidePosition>> listLessonPositions() {
  std::vector<std::pair<QString, SlidePosition>> positions;
  for (const QFileInfo& file : listChapterFiles())
    positions.emplace_back(file.baseName().section('-', 1), SlidePosition{positions.size(), 0});
  const std::vector<Chapter> course = readCourse();
  for (std::size_t chapter = 0; chapter < course.size(); ++chapter) {
    for (std::size_t slide = 0; slide < course[chapter].slides.size(); ++slide) {
      const QString& topic = course[chapter].slides[slide].topic;
      if (!topic.isEmpty()) positions.emplace_back(topic, SlidePosition{chapter, slide});
    }
  }
  return positions;
}

}  // namespace

std::vector<Chapter> readCourse() {
  std::vector<Chapter> course;
  for (const QFileInfo& file : listChapterFiles()) {
    Chapter& chapter = course.emplace_back(createChapter(readScene(file.filePath())));
    chapter.title = translateCourseText(chapter.title);
    for (Slide& slide : chapter.slides) {
      for (QString* text : {&slide.title, &slide.text, &slide.notes}) *text = translateCourseText(*text);
    }
  }
  return course;
}

QStringList listLessonNames() {
  return listLessonPositions() | std::views::keys | std::ranges::to<QStringList>();
}

SlidePosition findLessonPosition(const QString& name) {
  for (const auto& [lessonName, position] : listLessonPositions()) {
    if (lessonName == name) return position;
  }
  throw UsageError(
      Message::tr("%1 must be one of: %2").arg("--lesson").arg(listLessonNames().join(", ").toStdString()));
}

SavedScene loadLessonScene(const QString& name) {
  const SlidePosition position = findLessonPosition(name);
  const Chapter chapter = readCourse()[position.chapter];
  SavedScene saved;
  saved.scene.title = chapter.title;
  saved.scene.lecture = std::make_shared<const Lecture>(Lecture{chapter.slides});
  return applySlideToScene(std::move(saved), chapter.slides[position.slide]);
}

CourseProgress CourseProgress::load() {
  CourseProgress progress;
  progress.seenKeys_ = QSettings().value("slidesSeen").toStringList();
  return progress;
}

SlidePosition CourseProgress::getLatestPosition(const std::vector<Chapter>& course) const {
  const QString latestKey = seenKeys_.isEmpty() ? QString() : seenKeys_.back();
  const SlidePosition latest{latestKey.section('.', 0, 0).toUInt(), latestKey.section('.', 1).toUInt()};
  const bool isValid = latest.chapter < course.size() && latest.slide < course[latest.chapter].slides.size();
  return isValid ? latest : SlidePosition();
}

void CourseProgress::markAsSeen(SlidePosition position) {
  seenKeys_.removeAll(formatPositionKey(position));
  seenKeys_ << formatPositionKey(position);
  QSettings().setValue("slidesSeen", seenKeys_);
}

}  // namespace perceptron::ui
