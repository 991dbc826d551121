#pragma once

#include <QWidget>
#include <optional>

#include "ui/application/io/scene_filter.h"
#include "ui/window/widgets/async.h"

namespace perceptron::ui {

/// Shows a check box for each optional part of a scene, initially as in `options`. Returns the chosen
/// options, or nullopt if cancelled.
Async<std::optional<SaveOptions>> askForSaveOptions(QWidget* parent, const OptionalContents& contents,
                                                    SaveOptions options);

}  // namespace perceptron::ui
