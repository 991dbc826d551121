#pragma once

#include "ui/window/panels/panel.h"

namespace perceptron::ui {

/// Creates the panel for `tab`. The caller takes ownership.
Panel* createPanel(Tab tab, Session& session);

/// Creates the curve plot beside the canvas. `menu` selects the curve.
Panel* createCurvePanel(Session& session, QMenu* menu);

// The factories that createPanel() dispatches to. Each is defined in its own file.
Panel* createTracePanel(Session& session);
Panel* createPointsPanel(Session& session);
Panel* createConvergencePanel(Session& session);
Panel* createGramPanel(Session& session);
Panel* createReferenceLinesPanel(Session& session);
Panel* createExperimentPanel(Session& session);
Panel* createPinnedRunsPanel(Session& session);
Panel* createConfusionPanel(Session& session);
Panel* createLandscapePanel(Session& session);
Panel* createPracticePanel(Session& session);
Panel* createCheckPanel(Session& session);
Panel* createSlidesPanel(Session& session);

}  // namespace perceptron::ui
