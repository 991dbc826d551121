#pragma once

#include <functional>

#include "ui/application/document/saved_scene.h"

namespace perceptron::ui {

inline constexpr std::size_t maxSlides = 500;
inline constexpr std::size_t maxFiguresPerSlide = 2;

/// A slide: text and up to two figures of a scene, at one step or over a range of steps.
struct Slide {
  QString title;
  /// The body text. It contains slide markup unless `isPlainText` is true.
  QString text;
  bool isPlainText = false;
  /// Speaker notes, shown only to the presenter.
  QString notes;
  /// Never null, and has no lecture. Several slides may share one scene.
  std::shared_ptr<const Scene> scene;
  ViewState viewState;
  std::size_t firstStep = 0;
  /// May exceed the last step of the run.
  std::size_t lastStep = 0;
  std::vector<Figure> figures;
  /// For a slide of the built-in course, the name that `--lesson` accepts.
  QString topic = {};

  bool hasMultipleSteps() const { return !figures.empty() && lastStep > firstStep; }
  /// Whether the step range extends to the end of the run. The slide then hides the run's length and outcome.
  bool isOpenEnded() const { return lastStep == limits::maxUpdates; }
  bool operator==(const Slide&) const = default;
};

/// The slides stored in a scene.
struct Lecture {
  std::vector<Slide> slides;
};

/// A lecture prepared for presentation, or one chapter of the course. It has at least one slide.
struct Chapter {
  QString title;
  std::vector<Slide> slides;
};

/// The zero-based indices of a chapter and of a slide in it.
struct SlidePosition {
  std::size_t chapter = 0;
  std::size_t slide = 0;

  bool operator==(const SlidePosition&) const = default;
};

/// The contents of a slide's footer.
struct SlideFooter {
  QString title;
  std::size_t slideNumber = 1;
  std::size_t slideCount = 1;

  static SlideFooter fromChapter(const Chapter& chapter, std::size_t slideIndex) {
    return {chapter.title, slideIndex + 1, chapter.slides.size()};
  }
};

/// The text for one step, in the legacy scene file format that has no slides.
struct Caption {
  std::size_t step = 0;
  QString text;
};

bool isSlideFigure(Figure figure);
/// Returns the slides of `scene`, or an empty list if it has no lecture.
const std::vector<Slide>& getSlides(const Scene& scene);
/// Returns `scene` without the fields that a slide cannot show.
Scene stripSceneForSlide(Scene scene);
/// Creates a slide with no text from the window state `shown`. It shares the scene of an existing slide if
/// they are equal.
Slide createSlideFromScene(const SavedScene& shown);
/// Returns `shown` with the scene and view of `slide`. The lecture and title of `shown` are kept.
SavedScene applySlideToScene(SavedScene shown, const Slide& slide);
/// Returns the scene's slides, or a single slide that covers the entire run if it has none.
Chapter createChapter(const SavedScene& saved);
/// Creates a slide for each caption, and a slide with no text for each short range of steps between captions.
std::vector<Slide> createSlidesFromCaptions(const SavedScene& saved, std::vector<Caption> captions,
                                            const QString& notes);

/// Applies `change` to the slides, and removes the lecture if none remain. Throws UsageError if `change` adds
/// slides beyond `maxSlides`.
void changeSlides(Scene& scene, const std::function<void(std::vector<Slide>&)>& change);

/// Whether a slide can serve as a caption: its text describes the scene's current run and needs no figure
/// except the canvas.
bool hasCaptions(const Scene& scene);
/// Returns the first slide that can serve as a caption for `step`, or null.
const Slide* findCaption(const Scene& scene, std::size_t step);

}  // namespace perceptron::ui
