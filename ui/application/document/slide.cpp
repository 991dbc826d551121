#include "ui/application/document/slide.h"

namespace perceptron::ui {
namespace {

bool canServeAsCaption(const Slide& slide, const Scene& scene) {
  const auto isDefaultFigure = [](Figure figure) {
    return figure == Figure::Canvas || figure == Figure::Arithmetic;
  };
  const Scene& slideScene = *slide.scene;
  return !slide.text.isEmpty() && !slide.figures.empty() &&
         (slide.isPlainText || std::ranges::all_of(slide.figures, isDefaultFigure)) &&
         slideScene.settings == scene.settings &&
         (slideScene.data == scene.data || *slideScene.data == *scene.data);
}

}  // namespace

bool isSlideFigure(Figure figure) { return getPlacement(figure) != FigurePlacement::ExportOnly; }

const std::vector<Slide>& getSlides(const Scene& scene) {
  static const std::vector<Slide> emptySlides;
  return scene.lecture ? scene.lecture->slides : emptySlides;
}

Scene stripSceneForSlide(Scene scene) {
  scene.sourceTable = scene.testSourceTable = nullptr;
  scene.lecture = nullptr;
  scene.title.clear();
  scene.answer.clear();
  return scene;
}

Slide createSlideFromScene(const SavedScene& shown) {
  Slide slide;
  slide.scene = std::make_shared<const Scene>(stripSceneForSlide(shown.scene));
  const std::vector<Slide>& existingSlides = getSlides(shown.scene);
  const auto matchingSlide = std::ranges::find_if(
      existingSlides, [&](const Slide& other) { return isSameScene(*other.scene, *slide.scene); });
  if (matchingSlide != existingSlides.end()) slide.scene = matchingSlide->scene;

  slide.figures = {shown.viewState.mainFigure,
                   getDescriptor(shown.viewState.tab).slideFigure.value_or(shown.viewState.curveFigure)};
  if (shown.viewState.mainFigure == Figure::Neuron)
    slide.figures.pop_back();  // It already shows the arithmetic.
  // A slide has no tabs, so the layers that the current tab enables implicitly are stored explicitly.
  slide.viewState = shown.viewState;
  slide.viewState.tab = Tab::Table;
  for (const Layer layer : listEnumValues<Layer>())
    slide.viewState.layers.set(layer, isLayerEnabled(shown.viewState, layer));
  slide.firstStep = slide.lastStep = shown.step;
  return slide;
}

SavedScene applySlideToScene(SavedScene shown, const Slide& slide) {
  Scene scene = *slide.scene;
  scene.lecture = shown.scene.lecture;
  scene.title = shown.scene.title;
  scene.answer = shown.scene.answer;
  if (isSameScene(stripSceneForSlide(shown.scene), *slide.scene)) scene = shown.scene;
  ViewState viewState = slide.viewState;
  viewState.tab = shown.viewState.tab;
  const auto mainFigure = std::ranges::find(slide.figures, FigurePlacement::MainView, getPlacement);
  viewState.mainFigure = mainFigure == slide.figures.end() ? Figure::Canvas : *mainFigure;
  return {std::move(scene), viewState, slide.firstStep};
}

Chapter createChapter(const SavedScene& saved) {
  if (saved.scene.lecture) return {saved.scene.title, saved.scene.lecture->slides};
  Slide slide = createSlideFromScene(saved);
  slide.firstStep = 0;
  slide.lastStep = limits::maxUpdates;
  return {saved.scene.title, {slide}};
}

std::vector<Slide> createSlidesFromCaptions(const SavedScene& saved, std::vector<Caption> captions,
                                            const QString& notes) {
  constexpr std::size_t gapLengthLimit = 20;  // A range of this many steps or more gets no slide.
  std::vector<Slide> slides;
  if (captions.empty() && notes.isEmpty()) return slides;
  Slide slide = createSlideFromScene(saved);
  slide.title = saved.scene.title;
  slide.isPlainText = true;
  const auto addSlide = [&](std::size_t first, std::size_t last, const QString& text) {
    slide.firstStep = first;
    slide.lastStep = last;
    slide.text = text;
    slides.push_back(slide);
  };
  std::ranges::sort(captions, {},
                    [](const Caption& caption) { return std::tie(caption.step, caption.text); });
  std::size_t nextStep = 0;
  for (const auto& [step, text] : captions) {
    if (step > nextStep && step - nextStep < gapLengthLimit) addSlide(nextStep, step - 1, {});
    addSlide(step, step, text);
    nextStep = step + 1;
  }
  if (nextStep <= limits::maxUpdates) addSlide(nextStep, limits::maxUpdates, {});
  slides.front().notes = notes;
  return slides;
}

void changeSlides(Scene& scene, const std::function<void(std::vector<Slide>&)>& change) {
  const std::vector<Slide>& oldSlides = getSlides(scene);
  std::vector<Slide> slides = oldSlides;
  change(slides);
  if (slides.size() > std::max(maxSlides, oldSlides.size()))
    throw UsageError(Message::tr("a lecture can have at most %1 slides").arg(maxSlides));
  if (slides == oldSlides) return;
  scene.lecture = slides.empty() ? nullptr : std::make_shared<const Lecture>(Lecture{std::move(slides)});
}

bool hasCaptions(const Scene& scene) {
  return std::ranges::any_of(getSlides(scene),
                             [&](const Slide& slide) { return canServeAsCaption(slide, scene); });
}

const Slide* findCaption(const Scene& scene, std::size_t step) {
  for (const Slide& slide : getSlides(scene)) {
    if (slide.firstStep <= step && step <= slide.lastStep && canServeAsCaption(slide, scene)) return &slide;
  }
  return nullptr;
}

}  // namespace perceptron::ui
