#pragma once

#include <QWidget>

#include "ui/window/session/session.h"

namespace perceptron::ui {

/// Shows the notifications of `session` as an overlay at the top or bottom `edge` of `parent`.
void addNotificationBar(Session& session, QWidget* parent, Qt::AlignmentFlag edge);

}  // namespace perceptron::ui
