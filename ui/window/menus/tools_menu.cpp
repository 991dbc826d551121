#include <QTextDocument>

#include "core/training/compatibility.h"
#include "ui/application/document/class_edits.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/slides/course.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/plot_painter.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/menus/commands.h"
#include "ui/window/session/editor.h"

namespace perceptron::ui {
namespace {

QIcon createClassIcon(int y, const Appearance& appearance) {
  QPixmap pixmap(64, 64);
  pixmap.fill(Qt::transparent);
  QPainter painter(&pixmap);
  painter.setRenderHint(QPainter::Antialiasing);
  PlotPainter{painter, {}, appearance}.drawMarker({32, 32}, y, appearance.symbols.classCount() > 0 ? 23 : 31);
  painter.end();
  return pixmap;
}

/// Returns the class name if all class names are single digits, and otherwise the digit (`y` + 1) mod 10.
QString getClassShortcut(const Names& names, int y) {
  const auto isDigit = [](const std::string& name) {
    return name.size() == 1 && QChar(name.front()).isDigit();
  };
  return std::ranges::all_of(names.classes, isDigit) ? toQString(names.classes[y])
                                                     : QString::number((y + 1) % 10);
}

void addDerivedFeatureActions(MenuBuilder& menus, QMenu* menu) {
  Session& session = menus.session;
  menus.bindVisibility(menu->menuAction(),
                       [&session] { return session.scene().names().features.size() == 2; });
  for (const DerivedFeature feature : listEnumValues<DerivedFeature>()) {
    const auto isChecked = [&session, feature] {
      return std::ranges::contains(session.scene().preprocessing.derivedFeatures, feature);
    };
    const auto toggle = [&menus, feature] {
      PreprocessingSettings preprocessingSettings =
          PreprocessingSettings::fromPreprocessing(menus.session.scene().preprocessing);
      if (std::erase(preprocessingSettings.derivedFeatures, feature) == 0)
        preprocessingSettings.derivedFeatures.push_back(feature);
      return preprocessPoints(&menus.window, menus.session, Text::tr("change the features"),
                              preprocessingSettings);
    };
    menus.addCheckable(menu, session.renderState().symbols().formatDerivedFeature(feature).toPlainText(), {},
                       isChecked, toggle);
  }
}

void loadLettersDataset(Session& session) {
  const Scene letters = loadLessonScene("letters").scene;
  Editor(session).replacePoints(Text::tr("take the letters"),
                                replaceScenePoints(session.scene(), *letters.data, letters.preprocessing));
}

}  // namespace

ToolCommands addToolsMenu(MenuBuilder& menus) {
  ToolCommands commands;
  Session& session = menus.session;
  QMenu* menu = menus.addMenu(Text::tr("&Tools"));
  const auto addClassAction = [&](const QString& text, const QString& shortcuts, int y) {
    const auto isAddingPoints = [&session] {
      return session.interaction().tool == Tool::AddPoint || session.interaction().tool == Tool::Brush;
    };
    QAction* action = menus.addCheckable(
        menu, text, shortcuts,
        [&session, isAddingPoints, y] {
          return isAddingPoints() && session.interaction().newPointLabel == y;
        },
        [&session, isAddingPoints, y] {
          const Tool tool = isAddingPoints() ? session.interaction().tool : Tool::AddPoint;
          session.adjustInteraction([&](InteractionState& interaction) {
            interaction.newPointLabel = y;
            interaction.tool = tool;
          });
        });
    action->setIcon(createClassIcon(y, session.renderState().appearance));
    action->setIconVisibleInMenu(false);
    action->setIconText(session.renderState().symbols().formatLabel(y).replace("&", "&&"));
    action->setToolTip(Qt::convertFromPlainText(QString(text).replace("&&", "&")));
    commands.classes << action;
  };
  const Names& names = session.scene().names();
  if (names.classes.empty()) {
    addClassAction(Text::tr("Place +1 points"), "+; =", 1);
    addClassAction(Text::tr("Place −1 points"), "-", -1);
  }
  for (int y = 0; y < std::ssize(names.classes) && names.classes.size() <= limits::maxStyledClasses; ++y)
    addClassAction(Text::tr("Place points of %1").arg(formatClassName(names, y).replace("&", "&&")),
                   getClassShortcut(names, y), y);
  menus.addAction(
      menu, Text::tr("Add a class"), "K", [&session] { Editor(session).addClass(); },
      [&session] { return session.scene().data->classCount() < limits::maxStyledClasses; });
  QAction* removeClassesAction = menus.addAction(menu, Text::tr("Remove the empty classes"), {},
                                                 [&session] { Editor(session).removeEmptyClasses(); });
  menus.bindVisibility(removeClassesAction, [&session] { return hasEmptyClass(session.scene()); });
  menu->addSeparator();

  const auto addTool = [&](const QString& text, const char* shortcuts, Tool tool,
                           MenuBuilder::Predicate isEnabled) {
    return menus.addCheckable(
        menu, text, shortcuts, [&session, tool] { return session.interaction().tool == tool; },
        [&session, tool] {
          session.adjustInteraction([&](InteractionState& interaction) {
            interaction.tool = interaction.tool == tool ? Tool::AddPoint : tool;
          });
        },
        std::move(isEnabled));
  };
  const auto showsCoordinates = [&session] { return session.scene().projection().showsCoordinates(); };
  addTool(Text::tr("Brush"), "B", Tool::Brush, showsCoordinates);
  addTool(Text::tr("Eraser"), "E", Tool::Eraser, showsCoordinates);
  commands.pickManually = addTool(Text::tr("Pick by hand"), "H", Tool::PickManually, {});
  QAction* initialLineAction = addTool(Text::tr("Drag the start line"), "L", Tool::InitialLine, [&session] {
    return session.scene().hasLineBoundary() && session.scene().settings.bias == Bias::Learned &&
           !findConflict(session.scene().settings, Setting::InitialWeights);
  });
  menus.bindVisibility(initialLineAction, [&session] { return !session.scene().settings.multiclass; });
  menus.addCheckable(
      menu, Text::tr("Snap to the grid"), {}, [&session] { return session.preferences().snapsToGrid; },
      [&session] {
        session.adjustPreferences(
            [](Preferences& preferences) { preferences.snapsToGrid = !preferences.snapsToGrid; });
      });
  menu->addSeparator();
  menus.addAction(menu, Text::tr("Generate points…"), "Ctrl+G",
                  [&menus] { return askForGenerator(&menus.window, menus.session); });
  menus.addAction(menu, Text::tr("Take pictures of letters"), {},
                  [&session] { loadLettersDataset(session); });
  const auto hasPoints = [&session] { return !session.scene().data->empty(); };
  menus.addAction(
      menu, Text::tr("Columns and classes…"), "Ctrl+K",
      [&menus] { return askForColumns(&menus.window, menus.session); }, hasPoints);
  addDerivedFeatureActions(menus, menu->addMenu(Text::tr("Add features")));
  const auto addScaling = [&](const QString& text, const QString& undoText, Scaling scaling) {
    const auto isChecked = [&session, scaling] {
      return session.scene().preprocessing.rescaling.kind == scaling;
    };
    const auto rescale = [&menus, undoText, scaling] {
      PreprocessingSettings preprocessingSettings =
          PreprocessingSettings::fromPreprocessing(menus.session.scene().preprocessing);
      preprocessingSettings.scaling = scaling;
      return preprocessPoints(&menus.window, menus.session, undoText, preprocessingSettings);
    };
    menus.addCheckable(menu, text, {}, isChecked, rescale, hasPoints);
  };
  menu->addSeparator();
  addScaling(Text::tr("Original units"), Text::tr("go back to the original units"), Scaling::None);
  addScaling(Text::tr("Centre the points"), Text::tr("centre the points"), Scaling::Centre);
  addScaling(Text::tr("Standardise the points"), Text::tr("standardise the points"), Scaling::Standardise);
  return commands;
}

}  // namespace perceptron::ui
