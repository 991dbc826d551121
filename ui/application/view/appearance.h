#pragma once

#include <QString>

#include "ui/application/text/notation.h"

namespace perceptron::ui {

/// The colour scheme.
enum class Theme { Light, Dark, HighContrast, Grey };

constexpr std::string_view getKeyword(Theme theme) {
  switch (theme) {
    case Theme::Light: return "light";
    case Theme::Dark: return "dark";
    case Theme::HighContrast: return "contrast";
    case Theme::Grey: return "grey";
  }
  return {};
}

/// Rendering options that are independent of the content.
struct Appearance {
  Theme theme = Theme::Light;
  /// The scale factor for fonts, point markers and line widths.
  double scale = 1;
  Symbols symbols;
  /// Selects the slide style, which has less text and larger formulas.
  bool isOnSlide = false;
};

}  // namespace perceptron::ui
