#pragma once

#include <QStringList>

#include "ui/application/document/slide.h"

namespace perceptron::ui {

/// Reads the built-in course, translated into the current language.
std::vector<Chapter> readCourse();

/// Returns the values that `--lesson` accepts: the chapter names, then the slide topics.
QStringList listLessonNames();
/// Returns the position of the lesson `name`. Throws UsageError, which lists the valid names.
SlidePosition findLessonPosition(const QString& name);
/// Returns the scene of the lesson's slide, with its whole chapter as the lecture. Throws UsageError.
SavedScene loadLessonScene(const QString& name);

/// The slides of the course that the user has viewed. They are stored in QSettings.
class CourseProgress {
 public:
  static CourseProgress load();

  /// Returns the most recently viewed slide, or the first slide if that is not in `course`.
  SlidePosition getLatestPosition(const std::vector<Chapter>& course) const;
  bool hasSeen(SlidePosition position) const { return seenKeys_.contains(formatPositionKey(position)); }
  /// Records `position` as the most recently viewed slide, and saves the progress.
  void markAsSeen(SlidePosition position);

 private:
  static QString formatPositionKey(SlidePosition position) {
    return QString("%1.%2").arg(position.chapter).arg(position.slide);
  }

  /// Ordered from least to most recently viewed.
  QStringList seenKeys_;
};

}  // namespace perceptron::ui
