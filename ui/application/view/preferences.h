#pragma once

#include "ui/application/view/appearance.h"

namespace perceptron::ui {

/// User preferences that persist between sessions.
struct Preferences {
  Theme theme = Theme::Light;
  /// The notation for scenes that specify no textbook.
  Textbook notation = Textbook::LiHang;
  /// The most recently selected textbook, which is the default for new scenes.
  std::optional<Textbook> textbook;
  double textScale = 1;
  bool isMotionReduced = false;
  bool snapsToGrid = true;
  /// An empty string selects the system language.
  QString language;

  static Preferences load();
  void save() const;
};

}  // namespace perceptron::ui
