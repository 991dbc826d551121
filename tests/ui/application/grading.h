#pragma once

#include "tests/core/examples.h"
#include "tests/ui/application/temporary_directory.h"
#include "ui/application/analysis/render_state.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/grading/feedback.h"

namespace perceptron::ui {

inline void PrintTo(AnswerVerdict verdict, std::ostream* out) { *out << getKeyword(verdict); }

inline Assignment createAssignment(const SavedScene& saved) {
  return createAssignment(saved.scene, Textbook::LiHang);
}

/// Returns Li Hang's Example 2.1. With the default settings, its run makes 7 updates and ends at w = (1, 1),
/// b = −3.
inline Assignment createLiHangAssignment(const std::function<void(Settings&)>& adjust = [](Settings&) {}) {
  SavedScene saved = createBookExample();
  adjust(saved.scene.settings);
  return createAssignment(saved);
}

/// Returns the feedback on the answer `text`, followed by the detected column titles.
inline QString gradeAndDescribe(const QString& text, const Assignment& assignment) {
  const GradedAnswer graded = gradeAnswerText(text, assignment);
  return createFeedback(graded, assignment).toPlainText() +
         "\nRead as: " + listSchemaTitles(graded, assignment).join(" | ");
}

}  // namespace perceptron::ui
