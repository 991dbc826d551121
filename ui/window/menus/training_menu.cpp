#include <QRandomGenerator>

#include "core/training/compatibility.h"
#include "core/training/initial_weights.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/viewport.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/menus/commands.h"
#include "ui/window/session/editor.h"

namespace perceptron::ui {
namespace {

/// Returns random weights in multiples of 0.1, then a bias that puts the boundary near the centre of `data`,
/// where it is visible.
std::vector<double> generateRandomInitialWeights(const Dataset& data) {
  std::vector<double> weights(data.dimension());
  while (norm(weights) < 0.3) {
    for (double& w : weights) w = QRandomGenerator::global()->bounded(-10, 11) / 10.0;
  }
  double b = 0;
  double maxRangeWidth = 0;
  for (std::size_t j = 0; j < weights.size(); ++j) {
    b -= weights[j] * data.range(j).midpoint();
    maxRangeWidth = std::max(maxRangeWidth, data.range(j).width());
  }
  weights.push_back(
      roundToPowerOfTen(b, RoundStep::fromMinimum((maxRangeWidth > 0 ? maxRangeWidth : 1) / 20).exponent));
  return weights;
}

/// Adds a submenu with one action for each value of `setting`. An action is visible while `isAvailable` is
/// true.
template <class E, class GetName>
QMenu* addSettingMenu(MenuBuilder& menus, QMenu* parent, const QString& title, const QString& undoText,
                      E Settings::* setting, GetName getName, bool (*isAvailable)(const Settings&, E)) {
  QMenu* menu = parent->addMenu(title);
  const std::map<E, QAction*> choices = menus.addChoices<E>(
      menu, getName, [&menus, setting] { return menus.session.scene().settings.*setting; },
      [&menus, undoText, setting](E value) {
        Editor(menus.session).changeSettings(undoText, [&](Settings& settings) {
          settings.*setting = value;
        });
      });
  for (const auto& [value, action] : choices)
    menus.bindVisibility(
        action, [&menus, isAvailable, value] { return isAvailable(menus.session.scene().settings, value); });
  return menu;
}

bool isAlgorithmAvailable(const Settings& settings, Algorithm /*algorithm*/) { return !settings.multiclass; }

/// A sample order that conflicts with the dual form or the greedy variant stays available: selecting it
/// switches to the primal form.
bool isPickAvailable(const Settings& settings, SampleOrder pick) {
  const RunCapabilities capabilities = getCapabilities(settings);
  return !(capabilities.hasFixedEpochCount || capabilities.isMulticlass) || !findConflict(settings, pick);
}

void addMulticlassActions(MenuBuilder& menus, QMenu* menu) {
  Session& session = menus.session;
  const auto isMulticlass = [&session] { return session.scene().settings.multiclass.has_value(); };
  menu->addSeparator();
  QAction* addClassAction = menus.addAction(menu, Text::tr("Several classes: add a third"), {},
                                            [&session] { Editor(session).addClass(); });
  menus.bindVisibility(addClassAction, std::not_fn(isMulticlass));
  const auto rules = menus.addChoices<Multiclass>(
      menu,
      [](Multiclass rule) { return Text::tr("%1: %2").arg(getDisplayName(rule), describeChoice(rule)); },
      [&session] { return session.scene().settings.multiclass; },
      [&session](Multiclass rule) {
        Editor(session).changeSettings(Text::tr("change the algorithm"),
                                       [&](Settings& settings) { settings.multiclass = rule; });
      });
  for (const auto& [rule, action] : rules) menus.bindVisibility(action, isMulticlass);
}

void addSettingsActions(MenuBuilder& menus, QMenu* menu) {
  Session& session = menus.session;
  const auto getSettings = [&session]() -> const Settings& { return session.scene().settings; };
  menus.addAction(menu, Text::tr("η, start, seed and limits…"), "Ctrl+T",
                  [&menus] { return askForSettings(&menus.window, menus.session); });
  QAction* randomWeightsAction = menus.addAction(menu, {}, "R", [&session] {
    Editor(session).setInitialWeights(generateRandomInitialWeights(*session.scene().data));
  });
  menus.bindVisibility(randomWeightsAction, [getSettings] { return !getSettings().multiclass; });
  menus.addRefreshCallback([randomWeightsAction, getSettings] {
    const std::optional<Message> reason = findConflict(getSettings(), Setting::InitialWeights);
    randomWeightsAction->setEnabled(!reason);
    randomWeightsAction->setText(reason ? Text::tr("Random start (%1)").arg(translateMessage(*reason))
                                        : Text::tr("Random start"));
  });
  menus.addAction(
      menu, Text::tr("Start from zero"), {}, [&session] { Editor(session).setInitialWeights({}); },
      [getSettings] { return !startsAtZero(getSettings()); });
  menus.addAction(
      menu, Text::tr("Next seed"), "N",
      [&session] {
        Editor(session).changeSettings(Text::tr("change the settings"),
                                       [](Settings& settings) { ++settings.seed; });
      },
      [getSettings] { return usesSeed(getSettings().sampleOrder); });

  QMenu* kernelMenu = menu->addMenu(Text::tr("Kernel"));
  menus.bindVisibility(kernelMenu->menuAction(), [getSettings] {
    return !getSettings().multiclass && !getCapabilities(getSettings()).hasFixedEpochCount;
  });
  menus.addChoices<KernelKind>(
      kernelMenu, qOverload<KernelKind>(getDisplayName), [getSettings] { return getSettings().kernel.kind; },
      [&session](KernelKind kind) {
        Editor(session).changeSettings(Text::tr("change the kernel"),
                                       [&](Settings& settings) { settings.kernel.kind = kind; });
      });
  kernelMenu->addSeparator();
  menus.addAction(
      kernelMenu, Text::tr("Degree or σ…"), {},
      [&menus] { return askForSettings(&menus.window, menus.session); },
      [getSettings] { return !getSettings().kernel.isLinear(); });
  menu->addSeparator();
  menus.addAction(menu, Text::tr("Pin this run"), "P", [&session] { Editor(session).pinRun(); });
}

}  // namespace

TrainingCommands addTrainingMenu(MenuBuilder& menus, QAction* pickManually) {
  Session& session = menus.session;
  TrainingCommands commands;
  commands.menu = menus.addMenu(Text::tr("Trai&ning"));
  commands.textbookMenu = addTextbookMenu(menus, commands.menu);
  commands.algorithmMenu =
      addSettingMenu(menus, commands.menu, Text::tr("Algorithm"), Text::tr("change the algorithm"),
                     &Settings::algorithm, qOverload<Algorithm>(getDisplayName), isAlgorithmAvailable);
  addMulticlassActions(menus, commands.algorithmMenu);
  commands.sampleOrderMenu = addSettingMenu(
      menus, commands.menu, Text::tr("Pick"), Text::tr("change the pick rule"), &Settings::sampleOrder,
      [](SampleOrder pick) {
        return Text::tr("%1: %2").arg(capitalizeFirst(getDisplayName(pick)), describeChoice(pick));
      },
      isPickAvailable);
  commands.sampleOrderMenu->addSeparator();
  commands.sampleOrderMenu->addAction(pickManually);
  menus.addAction(
      commands.sampleOrderMenu, Text::tr("Forget the picks by hand"), {},
      [&session] {
        Editor(session).changeSettings(Text::tr("change the pick rule"),
                                       [](Settings& settings) { settings.manualPicks.clear(); });
      },
      [&session] { return !session.scene().settings.manualPicks.empty(); });
  commands.settingsMenu = menus.addMenu({}, false);
  addSettingsActions(menus, commands.settingsMenu);
  commands.menu->addActions(commands.settingsMenu->actions());
  return commands;
}

}  // namespace perceptron::ui
