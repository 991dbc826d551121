#pragma once

#include "ui/application/document/slide.h"
#include "ui/window/session/session.h"

namespace perceptron::ui {

/// Applies undoable edits to the slides. The methods act on the selected slide, and do nothing if there is
/// none.
class SlideEditor {
 public:
  explicit SlideEditor(Session& session) : session_(session) {}

  /// Empty for a scene with no lecture.
  const std::vector<Slide>& slides() const { return getSlides(session_.scene()); }
  /// Returns the index of the selected slide, clamped to the valid range.
  std::size_t selectedIndex() const;
  void selectSlide(std::size_t index);

  /// Inserts a slide of the window's current state after the selected slide.
  void addFromWindow();
  void insertSlides(const std::vector<Slide>& newSlides);
  /// Copies the window's scene, view state and step to the selected slide. Keeps its text and figures.
  void updateFromWindow();
  /// Copies only the window's scene to the selected slide and to every slide that shares its scene.
  void updateSceneFromWindow();
  /// Loads the selected slide into the window, so that it can be edited.
  void showInWindow();
  void removeSlide();
  void moveTo(std::size_t targetIndex);
  /// Applies `change` to the selected slide. Consecutive typing is merged into one edit.
  void editSlide(const std::function<void(Slide&)>& change);

 private:
  void editSlides(const QString& undoText, const std::function<void(std::vector<Slide>&)>& change);

  Session& session_;
};

}  // namespace perceptron::ui
