#pragma once

#include <QSlider>

#include "ui/window/session/editor.h"

namespace perceptron::ui {

void setLearningRate(Session& session, double rate, Editor::Mode mode);

/// Returns a slider that shows and sets the learning rate η.
QSlider* createRateSlider(Session& session);

}  // namespace perceptron::ui
