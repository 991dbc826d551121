#pragma once

#include <QWidget>

#include "ui/application/slides/course.h"
#include "ui/window/widgets/async.h"

namespace perceptron::ui {

/// Shows the table of contents, marking `current` and, if `progress` is given, the slides already seen.
/// Returns the chosen slide, or nullopt if cancelled.
Async<std::optional<SlidePosition>> askForSlide(QWidget* parent, const std::vector<Chapter>& chapters,
                                                SlidePosition current,
                                                const std::optional<CourseProgress>& progress);

/// Opens the course at `position` in a presentation window, which records the reader's progress.
void openCourse(QWidget& window, SlidePosition position, bool isFullScreen);
/// Like openCourse(), at a slide that the user chooses from the table of contents.
Async<> askForCourse(QWidget& window);

}  // namespace perceptron::ui
