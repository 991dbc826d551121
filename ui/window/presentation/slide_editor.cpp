#include "ui/window/presentation/slide_editor.h"

#include "ui/application/text/text.h"
#include "ui/window/session/editor.h"

namespace perceptron::ui {

std::size_t SlideEditor::selectedIndex() const {
  return std::min(session_.interaction().slideIndex, std::max<std::size_t>(slides().size(), 1) - 1);
}

void SlideEditor::selectSlide(std::size_t index) {
  session_.adjustInteraction([index](InteractionState& interaction) { interaction.slideIndex = index; });
}

void SlideEditor::editSlides(const QString& undoText,
                             const std::function<void(std::vector<Slide>&)>& change) {
  Editor(session_).changeScene(undoText, [&](Scene& scene) { changeSlides(scene, change); });
}

void SlideEditor::addFromWindow() { insertSlides({createSlideFromScene(session_.createSavedScene())}); }

void SlideEditor::insertSlides(const std::vector<Slide>& newSlides) {
  const std::size_t insertIndex = slides().empty() ? 0 : selectedIndex() + 1;
  editSlides(Text::tr("add slides"), [&](std::vector<Slide>& allSlides) {
    allSlides.insert(allSlides.begin() + static_cast<std::ptrdiff_t>(insertIndex), newSlides.begin(),
                     newSlides.end());
  });
  selectSlide(insertIndex + newSlides.size() - 1);
}

void SlideEditor::updateFromWindow() {
  if (slides().empty()) return;
  const Slide snapshot = createSlideFromScene(session_.createSavedScene());
  editSlides(Text::tr("change a slide"), [&](std::vector<Slide>& allSlides) {
    Slide& slide = allSlides[selectedIndex()];
    slide.lastStep =
        slide.lastStep > slide.firstStep ? std::max(slide.lastStep, snapshot.firstStep) : snapshot.firstStep;
    slide.firstStep = snapshot.firstStep;
    slide.scene = snapshot.scene;
    slide.viewState = snapshot.viewState;
  });
}

void SlideEditor::updateSceneFromWindow() {
  if (slides().empty()) return;
  const std::shared_ptr<const Scene> oldScene = slides()[selectedIndex()].scene;
  const std::shared_ptr<const Scene> newScene = createSlideFromScene(session_.createSavedScene()).scene;
  editSlides(Text::tr("change a slide"), [&](std::vector<Slide>& allSlides) {
    for (Slide& slide : allSlides) {
      if (slide.scene == oldScene) slide.scene = newScene;
    }
  });
}

void SlideEditor::showInWindow() {
  if (slides().empty()) return;
  const SavedScene saved = applySlideToScene(session_.createSavedScene(), slides()[selectedIndex()]);
  session_.document().applyEdit(Text::tr("show a slide"), saved.scene, {saved.step}, EditKind::ReplaceAll);
  session_.adjustViewState([&](ViewState& viewState) { viewState = saved.viewState; });
  session_.playback().jumpToStep(saved.step);
}

void SlideEditor::removeSlide() {
  if (slides().empty()) return;
  editSlides(Text::tr("delete a slide"), [&](std::vector<Slide>& allSlides) {
    allSlides.erase(allSlides.begin() + static_cast<std::ptrdiff_t>(selectedIndex()));
  });
}

void SlideEditor::moveTo(std::size_t targetIndex) {
  if (targetIndex >= slides().size()) return;
  editSlides(Text::tr("move a slide"), [&](std::vector<Slide>& allSlides) {
    const Slide moved = allSlides[selectedIndex()];
    allSlides.erase(allSlides.begin() + static_cast<std::ptrdiff_t>(selectedIndex()));
    allSlides.insert(allSlides.begin() + static_cast<std::ptrdiff_t>(targetIndex), moved);
  });
  selectSlide(targetIndex);
}

void SlideEditor::editSlide(const std::function<void(Slide&)>& change) {
  if (slides().empty()) return;
  Editor(session_).editText([&](Scene& scene) {
    changeSlides(scene, [&](std::vector<Slide>& allSlides) { change(allSlides[selectedIndex()]); });
  });
}

}  // namespace perceptron::ui
