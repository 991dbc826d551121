#include "ui/window/widgets/rate_slider.h"

#include "ui/application/text/text.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

constexpr int rateTickCount = 20;  // The slider covers the textbook range (0, 1].

}  // namespace

void setLearningRate(Session& session, double rate, Editor::Mode mode) {
  Editor(session, mode).changeSettings(Text::tr("change η"), [rate](Settings& s) { s.learningRate = rate; });
}

QSlider* createRateSlider(Session& session) {
  QSlider* slider = createJumpingSlider(Text::tr("Learning rate η"));
  slider->setRange(1, rateTickCount);
  QObject::connect(slider, &QSlider::valueChanged, slider, [&session, slider](int tick) {
    setLearningRate(session, static_cast<double>(tick) / rateTickCount,
                    slider->isSliderDown() ? Editor::Mode::Preview : Editor::Mode::Commit);
  });
  QObject::connect(slider, &QSlider::sliderReleased, slider,
                   [&session] { session.document().commitGesture(Text::tr("change η")); });
  const auto refresh = [&session, slider] {
    const QSignalBlocker signalBlocker(slider);
    slider->setValue(qRound(std::min(session.scene().settings.learningRate, 1.0) * rateTickCount));
  };
  QObject::connect(&session, &Session::changed, slider, refresh);
  refresh();
  return slider;
}

}  // namespace perceptron::ui
