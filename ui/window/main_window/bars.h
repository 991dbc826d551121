#pragma once

#include "ui/window/menus/commands.h"

// Factories for the main window's toolbars and cards. Their actions and menus are shared with the menu bar.

namespace perceptron::ui {

/// Creates the buttons for the course, the classes, undo, the textbook and the presentation.
QWidget* createTopBar(Commands& commands);
/// Creates the controls for the algorithm, the sample order and the learning rate η.
QWidget* createSettingsBar(Commands& commands);
/// Creates the playback buttons, the step slider and the status label.
QWidget* createPlaybackBar(Commands& commands);
/// Creates the tab row and the panel under it.
QWidget* createTabCard(Commands& commands);
/// Creates the card that shows `canvas` or the selected figure, with transient notifications over it.
QWidget* createCanvasCard(Session& session, QWidget* canvas);

}  // namespace perceptron::ui
