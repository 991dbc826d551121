#include "ui/window/session/editor.h"

#include "core/training/compatibility.h"
#include "core/training/train.h"
#include "ui/application/document/class_edits.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// Updates the manual picks in `order` after the points in `removed` (sorted) are deleted. Truncates `order`
/// at the first pick of a deleted point.
void remapManualPicks(std::vector<PointIndex>& order, const std::vector<PointIndex>& removed) {
  order.erase(
      std::ranges::find_if(order, [&](PointIndex i) { return std::ranges::binary_search(removed, i); }),
      order.end());
  for (PointIndex& i : order)
    i -= static_cast<PointIndex>(std::ranges::lower_bound(removed, i) - removed.begin());
}

/// Erases the points in `removed` (sorted) from the visit order `order` and renumbers the remaining ones.
void remapVisitOrder(std::vector<PointIndex>& order, const std::vector<PointIndex>& removed) {
  std::erase_if(order, [&](PointIndex i) { return std::ranges::binary_search(removed, i); });
  remapManualPicks(order, removed);
}

/// Appends to a non-empty `order` the indices below `pointCount` that it does not contain.
void completeVisitOrder(std::vector<PointIndex>& order, std::size_t pointCount) {
  if (order.empty() || order.size() >= pointCount) return;
  std::vector<bool> isListed(pointCount);
  for (const PointIndex i : order) isListed.at(i) = true;
  for (PointIndex i = 0; i < pointCount; ++i) {
    if (!isListed[i]) order.push_back(i);
  }
}

/// Returns why `point` cannot be chosen manually at the current step, or an empty string if it can.
QString getPickRejectionReason(const RenderState& renderState, PointIndex point) {
  if (const auto conflict = findConflict(renderState.settings(), Setting::ManualPicks))
    return capitalizeFirst(translateMessage(*conflict));
  const Classifier& current = renderState.step->after->classifier;
  const auto skipReason =
      renderState.run().rule().findSkipReason(renderState.data(), renderState.settings(), current, point);
  if (skipReason == SkipReason::AlreadyCorrect) {
    return Text::tr("Point %1 is classified correctly, with margin %2, so there is no update.")
        .arg(point + 1)
        .arg(formatNumber(computeMargin(current, renderState.data(), point)));
  }
  if (renderState.step->number == renderState.settings().updateLimit())
    return Text::tr("The run is at its limit on updates.");
  if (skipReason == SkipReason::NoImprovement) {
    return Text::tr("The greedy rule rejects point %1: its update would not reduce the mistake count.")
        .arg(point + 1);
  }
  return {};
}

}  // namespace

bool Editor::applyEdit(const QString& undoText, PlaybackPosition position,
                       const std::function<void(Scene&)>& change, EditKind kind) {
  Scene scene = session_.scene();
  try {
    change(scene);
    scene.forEachSettings(
        [&](Settings& settings) { completeVisitOrder(settings.visitOrder, scene.data->size()); });
    validateSettings(scene.settings, *scene.data);
  } catch (const Error& error) {
    session_.notify({capitalizeFirst(describeError(error))});
    return false;
  }
  if (mode_ == Mode::Preview) {
    session_.document().previewEdit(std::move(scene), position);
  } else {
    session_.document().applyEdit(undoText, std::move(scene), position, kind);
  }
  return true;
}

bool Editor::checkPointsEditable() const {
  if (!session_.interaction().isLocked) return true;
  const auto unlock = [&session = session_] {
    session.adjustInteraction([](InteractionState& interaction) { interaction.isLocked = false; });
  };
  session_.notify({Text::tr("Editing is locked."), {{Text::tr("Unlock"), unlock}}});
  return false;
}

bool Editor::editPoints(const QString& undoText, const std::function<void(Scene&)>& change, EditKind kind) {
  if (!checkPointsEditable()) return false;
  const PlaybackPosition position = session_.playback().position();
  const RenderState previous = session_.renderState();
  const bool allowsInitialWeights = !findConflict(session_.scene().settings, Setting::InitialWeights);
  // A live edit in a presentation keeps the step, because its purpose is to show the effect on that step.
  if (session_.interaction().isPresenting)
    return applyEdit(undoText, {position.step, position.isAtEnd}, change, kind);
  // Returning to step 0 hides the result while points are drawn. At the end of the run, playback stays at the
  // end, so that the boundary follows the edit.
  if (!applyEdit(undoText, {0, position.isAtEnd}, change, kind)) return false;
  if (position.isAtEnd || position.step == 0) return true;

  Notification notification{Text::tr("The points changed, so the run starts again.")};
  notification.actions.push_back({Text::tr("Undo"), [&session = session_] { session.document().undo(); }});
  if (const Weights* weights = previous.classifierAfter().weights();
      weights != nullptr && allowsInitialWeights && !session_.scene().settings.multiclass) {
    notification.actions.push_back({Text::tr("Continue from the previous line"),
                                    [&session = session_, initialWeights = weights->values()] {
                                      Editor(session).setInitialWeights(initialWeights);
                                    }});
  }
  session_.notify(notification);
  return true;
}

void Editor::addPoint(Coordinates x, int y) {
  editPoints(Text::tr("add a point"), [&](Scene& scene) {
    scene.data = scene.data.withPoint(scene.data->size(), x, y, scene.preprocessing);
  });
}

void Editor::setPoint(PointIndex point, Coordinates x, int y) {
  const Dataset& data = *session_.scene().data;
  if (data.y(point) == y && std::ranges::equal(data.x(point).first(x.size()), x)) return;
  editPoints(Text::tr("change a point"),
             [&](Scene& scene) { scene.data = scene.data.withPoint(point, x, y, scene.preprocessing); });
}

void Editor::enterPoint(std::optional<PointIndex> point, Coordinates x, int y) {
  const auto previousData = session_.scene().data;
  if (point) {
    setPoint(*point, x, y);
  } else {
    addPoint(x, y);
  }
  const Scene& scene = session_.scene();
  if (scene.data == previousData || !scene.projection().showsCoordinates()) return;
  const Coordinates stored = scene.data->x(point.value_or(previousData->size()));
  if (!session_.viewState().visibleRegion.box.contains({stored[0], stored[1]}))
    session_.setVisibleRegion(computeFittedRegion(scene));
}

void Editor::flipLabel(PointIndex point) {
  const auto data = session_.scene().data;
  setPoint(point, data->x(point), getNextLabel(data->y(point), data->classCount()));
}

void Editor::addClass() {
  int label = 0;
  const Algorithm previousAlgorithm = session_.scene().settings.algorithm;
  const bool wasApplied = editPoints(Text::tr("add a class"), [&](Scene& scene) {
    AddedClass added = appendClass(scene);
    scene = std::move(added.scene);
    label = added.label;
  });
  if (!wasApplied) return;
  if (session_.scene().settings.algorithm != previousAlgorithm)
    session_.notify({capitalizeFirst(
        translateMessage(Message::tr("multiclass training requires the primal form, with no kernel")))});
  session_.adjustInteraction([&](InteractionState& interaction) {
    interaction.newPointLabel = label;
    if (interaction.tool != Tool::Brush) interaction.tool = Tool::AddPoint;
  });
}

void Editor::removeEmptyClasses() {
  editPoints(Text::tr("remove the empty classes"), [](Scene& scene) { scene = eraseEmptyClasses(scene); });
}

void Editor::removePoints(const std::vector<PointIndex>& points) {
  if (points.empty()) return;
  const std::size_t pickCount = session_.scene().settings.manualPicks.size();
  const bool wasApplied = editPoints(Text::tr("delete points"), [&](Scene& scene) {
    scene.data = scene.data.withEdit([&](const Dataset& data) { return excludePoints(data, points); });
    scene.forEachSettings([&](Settings& settings) {
      remapManualPicks(settings.manualPicks, points);
      remapVisitOrder(settings.visitOrder, points);
    });
  });
  if (!wasApplied) return;
  session_.adjustInteraction([](InteractionState& interaction) { interaction.selectedPoint.reset(); });
  if (const std::size_t remainingPickCount = session_.scene().settings.manualPicks.size();
      remainingPickCount < pickCount) {
    session_.notify({describeRejectedManualPick(remainingPickCount)});
  }
}

bool Editor::replacePoints(const QString& undoText, Scene changedScene) {
  return checkPointsEditable() &&
         applyEdit(
             undoText, {}, [&](Scene& scene) { scene = std::move(changedScene); }, EditKind::ReplaceAll);
}

void Editor::loadExercise(const QString& undoText, Scene exercise) {
  exercise.answer.clear();
  exercise.lecture = session_.scene().lecture;
  if (replacePoints(undoText, std::move(exercise)) && !session_.scene().lecture) session_.detachFromFile();
}

bool Editor::transformPoints(const QString& undoText, Scene changedScene) {
  return editPoints(undoText, [&](Scene& scene) { scene = std::move(changedScene); }, EditKind::ReplaceAll);
}

void Editor::changeSettings(const QString& undoText, const std::function<void(Settings&)>& change) {
  std::optional<Message> reason;
  const bool wasApplied =
      applyEdit(undoText, {session_.playback().position().step, false}, [&](Scene& scene) {
        change(scene.settings);
        reason = reconcileSettings(scene.settings, session_.scene().settings);
      });
  if (wasApplied && reason) session_.notify({capitalizeFirst(translateMessage(*reason))});
}

void Editor::setTextbook(Textbook textbook) {
  applyEdit(Text::tr("change the textbook"), {},
            [&](Scene& scene) { scene = applyTextbookToScene(std::move(scene), textbook); });
  session_.adjustPreferences([&](Preferences& preferences) { preferences.textbook = textbook; });
}

void Editor::setRowKind(RowKind rowKind) {
  const bool changesSampleOrder = !isRowKindSupported(rowKind, getCapabilities(session_.scene().settings));
  changeScene(Text::tr("change the table"), [&](Scene& scene) {
    scene.rowKind = rowKind;
    resolveConflicts(scene.settings, {.needsEpochs = requiresEpochs(rowKind)});
  });
  if (changesSampleOrder)
    session_.notify({Text::tr("The points are now taken in turn, since that pick rule had no passes.")});
}

void Editor::setInitialWeights(std::vector<double> initialWeights) {
  const Scene& scene = session_.scene();
  if (scene.settings.bias != Bias::Learned && !scene.settings.multiclass) {
    initialWeights.resize(scene.data->dimension() + 1);
    initialWeights.back() = scene.settings.initialBias();
  }
  setInitialWeightsAndBias(std::move(initialWeights));
}

void Editor::setInitialWeightsAndBias(std::vector<double> initialWeights) {
  applyEdit(Text::tr("set the start"), {}, [&](Scene& scene) {
    scene.settings.initialWeights = std::move(initialWeights);
    scene.settings.manualPicks.clear();
    reconcileSettings(scene.settings, session_.scene().settings);
  });
}

void Editor::changeScene(const QString& undoText, const std::function<void(Scene&)>& change) {
  applyEdit(undoText, {session_.playback().position().step, false}, change);
}

void Editor::editText(const std::function<void(Scene&)>& change) {
  Scene scene = session_.scene();
  change(scene);
  session_.document().applyEdit(Text::tr("write"), std::move(scene), session_.playback().position(),
                                EditKind::Typing);
}

void Editor::pinRun(std::optional<Settings> settings) {
  changeScene(Text::tr("pin the run"), [&](Scene& scene) {
    if (scene.pinnedSettings.size() == maxPinnedRuns)
      scene.pinnedSettings.erase(scene.pinnedSettings.begin());
    scene.pinnedSettings.push_back(settings.value_or(scene.settings));
  });
  session_.adjustViewState([](ViewState& viewState) { viewState.tab = Tab::PinnedRuns; });
}

void Editor::pickManually(PointIndex point) {
  const RenderState renderState = session_.renderState();
  if (!renderState.step) return;
  const std::size_t step = renderState.step->number;
  const QString rejectionReason = getPickRejectionReason(renderState, point);
  session_.notify({rejectionReason});
  if (!rejectionReason.isEmpty()) return;
  changeSettings(Text::tr("pick by hand"), [&](Settings& settings) {
    const auto earlierPicks = std::span(renderState.run().trainingLog().updatedPoints).first(step);
    settings.manualPicks.assign(earlierPicks.begin(), earlierPicks.end());
    settings.manualPicks.push_back(point);
  });
  session_.playback().jumpToStep(step, std::numeric_limits<std::size_t>::max());
  session_.playback().stepForward();
}

}  // namespace perceptron::ui
