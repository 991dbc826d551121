#include "ui/application/document/applicability.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/figure_registry.h"
#include "ui/window/menus/commands.h"

namespace perceptron::ui {
namespace {

/// Returns the note after the name of a disabled layer.
QString describeLayerConflict(LayerConflict conflict) {
  switch (conflict) {
    case LayerConflict::Multiclass: break;  // The layer is hidden.
    case LayerConflict::Kernel: return Text::tr("not under a kernel");
    case LayerConflict::DerivedFeatures: return Text::tr("not with added features");
    case LayerConflict::NotPlanar: return Text::tr("needs two features");
  }
  return {};
}

}  // namespace

QAction* addFigureAction(MenuBuilder& menus, QMenu* menu, Figure figure, const QString& shortcuts,
                         Figure ViewState::* member) {
  Session& session = menus.session;
  QAction* action = menus.addCheckable(
      menu, getFigureName(figure, session.renderState().symbols()), shortcuts,
      [&session, figure, member] { return session.viewState().*member == figure; },
      [&session, figure, member] {
        session.adjustViewState([&](ViewState& viewState) { viewState.*member = figure; });
      });
  menus.bindVisibility(
      action, [&session, figure] { return getInapplicableReason(session.scene(), figure).isEmpty(); });
  return action;
}

std::map<Figure, QAction*> addShowMenu(MenuBuilder& menus) {
  Session& session = menus.session;
  QMenu* showMenu = menus.addMenu(Text::tr("&Show"));
  std::map<Figure, QAction*> figureActions;
  for (const Figure figure : listFigures(FigurePlacement::MainView)) {
    const QString shortcut = QString("Alt+%1").arg(figureActions.size() + 1);
    figureActions[figure] = addFigureAction(menus, showMenu, figure, shortcut, &ViewState::mainFigure);
  }
  figureActions[Figure::Canvas]->setIconText(Text::tr("Back to the canvas"));
  showMenu->addSeparator();
  QMenu* layerMenu = showMenu->addMenu(Text::tr("On the canvas"));
  for (const Layer layer : listEnumValues<Layer>()) {
    if (layer == Layer::BoundaryTrail) layerMenu->addSeparator();
    QAction* action = menus.addCheckable(
        layerMenu, {}, {}, [&session, layer] { return session.viewState().layers.contains(layer); },
        [&session, layer] {
          session.adjustViewState(
              [&](ViewState& viewState) { viewState.layers.set(layer, !viewState.layers.contains(layer)); });
        });
    menus.bindVisibility(action, [&session, layer] {
      return findLayerConflict(session.scene(), layer) != LayerConflict::Multiclass;
    });
    menus.addRefreshCallback([&session, action, layer, name = getDisplayName(layer)] {
      const std::optional<LayerConflict> conflict = findLayerConflict(session.scene(), layer);
      action->setEnabled(!conflict);
      action->setText(conflict ? name + " (" + describeLayerConflict(*conflict) + ')' : name);
    });
  }
  menus.addCheckable(
      showMenu, Text::tr("Hide what's ahead"), "Ctrl+H",
      [&session] { return session.interaction().hidesFutureSteps; },
      [&session] {
        session.adjustInteraction([](InteractionState& interaction) {
          interaction.hidesFutureSteps = !interaction.hidesFutureSteps;
        });
      });
  showMenu->addSeparator();
  const auto showsCoordinates = [&session] {
    return session.scene().projection().showsCoordinates() &&
           session.viewState().mainFigure == Figure::Canvas;
  };
  const auto createZoomHandler = [&menus](double factor) {
    return [&menus, factor] {
      const Viewport viewport = menus.getCanvasViewport();
      menus.session.setVisibleRegion(viewport.computeZoomedView(factor, viewport.rect.center()));
    };
  };
  menus.addAction(
      showMenu, Text::tr("Fit all points"), "F",
      [&session] { session.setVisibleRegion(computeFittedRegion(session.scene())); }, showsCoordinates);
  menus.addAction(showMenu, Text::tr("Zoom in"), "Ctrl++; Ctrl+=", createZoomHandler(1.4), showsCoordinates);
  menus.addAction(showMenu, Text::tr("Zoom out"), "Ctrl+-", createZoomHandler(1 / 1.4), showsCoordinates);
  QMenu* panMenu = showMenu->addMenu(Text::tr("Pan or turn"));
  const auto isRotatable = [&session] {
    return isFigureRotatable(session.scene(), session.viewState().mainFigure);
  };
  const auto addPan = [&](const QString& text, const char* shortcuts, QPointF offset) {
    const auto move = [&menus, isRotatable, offset] {
      if (!isRotatable())
        return menus.session.setVisibleRegion(menus.getCanvasViewport().computePannedView(offset));
      menus.session.setCamera(menus.session.viewState().camera.rotated(offset.x() / 6, -offset.y() / 10));
    };
    menus.addAction(panMenu, text, shortcuts, move,
                    [showsCoordinates, isRotatable] { return showsCoordinates() || isRotatable(); });
  };
  addPan(Text::tr("Left"), "Shift+Left", {60, 0});
  addPan(Text::tr("Right"), "Shift+Right", {-60, 0});
  addPan(Text::tr("Up"), "Shift+Up", {0, 60});
  addPan(Text::tr("Down"), "Shift+Down", {0, -60});
  return figureActions;
}

}  // namespace perceptron::ui
