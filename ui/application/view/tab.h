#pragma once

#include <optional>

#include "ui/application/view/algorithm_requirement.h"
#include "ui/application/view/figure.h"
#include "ui/application/view/layer.h"

namespace perceptron::ui {

/// Identifies a tab of the main window. The values are in menu order.
enum class Tab {
  Step,
  Table,
  Points,
  Convergence,
  Gradient,
  Landscape,
  Gram,
  Pseudocode,
  PinnedRuns,
  ReferenceLines,
  Experiment,
  Confusion,
  Practice,
  Check,
  Slides
};

/// Where a tab is selected: Main has a button, Ungrouped is in the overflow menu, and the rest are its
/// submenus.
enum class TabGroup { Main, Theory, Comparison, Homework, Ungrouped };

/// The properties of a Tab. createPanel() creates its widget.
struct TabDescriptor {
  std::string_view keyword = {};
  /// The source text of the name in the menu.
  const char* name = nullptr;
  TabGroup group = TabGroup::Ungrouped;
  EnumSet<AlgorithmRequirement> requirements = {};
  EnumSet<AnalysisKind> analyses = {};
  /// The layers that are enabled while the tab is open.
  EnumSet<Layer> layers = {};
  /// The figure that represents the tab on a new slide. If unset, the selected curve is used.
  std::optional<Figure> slideFigure = {};
  /// Whether the curve panel is hidden to give the tab enough height.
  bool needsFullHeight = false;
};

constexpr TabDescriptor getDescriptor(Tab tab) {
  using enum AlgorithmRequirement;
  switch (tab) {
    case Tab::Step:
      return {.keyword = "step",
              .name = QT_TRANSLATE_NOOP("Text", "This step"),
              .group = TabGroup::Main,
              .slideFigure = Figure::Arithmetic};
    case Tab::Table:
      return {.keyword = "table",
              .name = QT_TRANSLATE_NOOP("Text", "Table"),
              .group = TabGroup::Main,
              .slideFigure = Figure::Table};
    case Tab::Points:
      return {.keyword = "points", .name = QT_TRANSLATE_NOOP("Text", "Points"), .group = TabGroup::Main};
    case Tab::Convergence:
      return {.keyword = "convergence",
              .name = QT_TRANSLATE_NOOP("Text", "Convergence"),
              .group = TabGroup::Theory,
              .requirements = {TwoClasses},
              .analyses = {AnalysisKind::Proof, AnalysisKind::Curves},
              .layers = {Layer::Hulls, Layer::Radius},
              .needsFullHeight = true};
    case Tab::Gradient:
      return {.keyword = "gradient",
              .name = QT_TRANSLATE_NOOP("Text", "Gradient"),
              .group = TabGroup::Theory,
              .requirements = {TwoClasses},
              .layers = {Layer::Distances, Layer::PreviousBoundary}};
    case Tab::Landscape:
      return {.keyword = "landscape",
              .name = QT_TRANSLATE_NOOP("Text", "Landscape"),
              .group = TabGroup::Theory,
              .requirements = {TwoClasses},
              .analyses = {AnalysisKind::Landscape},
              .slideFigure = Figure::Landscape,
              .needsFullHeight = true};
    case Tab::Gram:
      return {.keyword = "gram",
              .name = QT_TRANSLATE_NOOP("Text", "Gram"),
              .group = TabGroup::Theory,
              .requirements = {TwoClasses, UpdatesOnMistakes},
              .slideFigure = Figure::Gram,
              .needsFullHeight = true};
    case Tab::Pseudocode:
      return {.keyword = "pseudocode",
              .name = QT_TRANSLATE_NOOP("Text", "Pseudocode"),
              .group = TabGroup::Theory,
              .slideFigure = Figure::Pseudocode};
    case Tab::PinnedRuns:
      return {
          .keyword = "runs", .name = QT_TRANSLATE_NOOP("Text", "Pinned runs"), .group = TabGroup::Comparison};
    case Tab::ReferenceLines:
      return {.keyword = "lines",
              .name = QT_TRANSLATE_NOOP("Text", "Other lines"),
              .group = TabGroup::Comparison,
              .requirements = {TwoClasses},
              .analyses = {AnalysisKind::MarginAnalysis, AnalysisKind::Logistic},
              .needsFullHeight = true};
    case Tab::Experiment:
      return {.keyword = "experiment",
              .name = QT_TRANSLATE_NOOP("Text", "Experiment"),
              .group = TabGroup::Comparison,
              .needsFullHeight = true};
    case Tab::Confusion:
      return {.keyword = "confusion",
              .name = QT_TRANSLATE_NOOP("Text", "Confusion"),
              .group = TabGroup::Comparison,
              .slideFigure = Figure::Confusion,
              .needsFullHeight = true};
    case Tab::Practice:
      return {.keyword = "practice",
              .name = QT_TRANSLATE_NOOP("Text", "Practice"),
              .group = TabGroup::Homework,
              .needsFullHeight = true};
    case Tab::Check:
      return {.keyword = "check",
              .name = QT_TRANSLATE_NOOP("Text", "Check my work"),
              .group = TabGroup::Homework,
              .needsFullHeight = true};
    case Tab::Slides:
      return {.keyword = "slides",
              .name = QT_TRANSLATE_NOOP("Text", "Slides"),
              .slideFigure = Figure::Arithmetic,
              .needsFullHeight = true};
  }
  return {};
}

constexpr std::string_view getKeyword(Tab tab) { return getDescriptor(tab).keyword; }
inline QString getDisplayName(Tab tab) { return Text::tr(getDescriptor(tab).name); }

/// Returns the tabs of `group`, in menu order.
inline std::vector<Tab> listTabs(TabGroup group) {
  auto tabs = std::ranges::to<std::vector>(listEnumValues<Tab>());
  std::erase_if(tabs, [&](Tab tab) { return getDescriptor(tab).group != group; });
  return tabs;
}

}  // namespace perceptron::ui
