#include "ui/window/canvas/gestures.h"

#include <QRandomGenerator>

#include "ui/application/document/class_edits.h"
#include "ui/application/text/text.h"
#include "ui/window/session/editor.h"

namespace perceptron::ui {
namespace {

/// The base of all gestures. It stores the press that began the gesture.
class PressGesture : public Gesture {
 public:
  explicit PressGesture(const PressContext& press) : press_(press) {}

 protected:
  const PressContext& press() const { return press_; }
  Session& session() const { return press_.session; }
  Editor createPreviewEditor() const { return Editor(session(), Editor::Mode::Preview); }
  Vec2 toSnappedPoint(QPointF pixel) const {
    return press_.viewport.snapPoint(press_.viewport.toData(pixel), session().preferences().snapsToGrid);
  }
  /// The label for new points: the selected one for the left button, and the next one for any other.
  int getNewPointLabel() const {
    const int selectedLabel = session().interaction().newPointLabel;
    return press_.button == Qt::LeftButton
               ? selectedLabel
               : getNextLabel(selectedLabel, session().scene().data->classCount());
  }
  double toolRadius() const { return 22 * session().renderState().appearance.scale; }

 private:
  PressContext press_;
};

/// A drag pans the view. Depending on the tool, a click selects a point, chooses it for the next update or
/// adds one.
class PanGesture : public PressGesture {
 public:
  using PressGesture::PressGesture;

  void handleDrag(QPointF pixel) override {
    if (session().scene().projection().showsCoordinates())
      session().setVisibleRegion(press().viewport.computePannedView(pixel - press().pixel));
  }

  void handleClick() override {
    const bool isPractising = session().viewState().tab == Tab::Practice;
    const bool isPicking = session().interaction().tool == Tool::PickManually && !isPractising;
    if (isPicking && press().point) return Editor(session()).pickManually(*press().point);
    session().adjustInteraction(
        [&](InteractionState& interaction) { interaction.selectedPoint = press().point; });
    session().reportCanvasClick();
    const bool isMoving = session().interaction().tool == Tool::MovePoint;
    if (isPicking || isPractising || isMoving || press().point || press().button == Qt::MiddleButton) return;
    if (session().scene().projection().showsCoordinates())
      return Editor(session()).addPoint(toSnappedPoint(press().pixel), getNewPointLabel());
    session().notify(
        {Text::tr("The canvas shows these features edge-on, so add and change points in the Points tab.")});
  }
};

/// A drag moves the pressed point. A click acts as in PanGesture.
class MovePointGesture : public PanGesture {
 public:
  MovePointGesture(const PressContext& press, PointIndex point) : PanGesture(press), point_(point) {
    const Coordinates x = session().scene().data->x(point);
    grabOffset_ = press.viewport.toPixel({x[0], x[1]}) - press.pixel;
  }

  void handleDrag(QPointF pixel) override {
    if (point_ < session().scene().data->size())
      createPreviewEditor().setPoint(point_, toSnappedPoint(pixel + grabOffset_),
                                     session().scene().data->y(point_));
  }
  void handleDrop() override { session().document().commitGesture(Text::tr("move a point")); }

 private:
  PointIndex point_;
  QPointF grabOffset_;
};

/// A tool that is applied along the pointer's path. A click applies it once, at the press position.
class StrokeGesture : public PressGesture {
 public:
  using PressGesture::PressGesture;

  void handleClick() override {
    handleDrag(press().pixel);
    handleDrop();
  }
};

/// Adds points at random offsets from the pointer's path.
class BrushGesture : public StrokeGesture {
 public:
  using StrokeGesture::StrokeGesture;

  void handleDrag(QPointF pixel) override {
    if (lastPixel_ && QLineF(*lastPixel_, pixel).length() < toolRadius() / 2) return;
    lastPixel_ = pixel;
    const auto generateOffset = [&] {
      return toolRadius() * (2 * QRandomGenerator::global()->generateDouble() - 1);
    };
    for (int k = 0; k < 2; ++k) {
      const Vec2 position = press().viewport.toData(pixel + QPointF(generateOffset(), generateOffset()));
      createPreviewEditor().addPoint(press().viewport.snapPoint(position, false), getNewPointLabel());
    }
  }
  void handleDrop() override { session().document().commitGesture(Text::tr("paint points")); }

 private:
  std::optional<QPointF> lastPixel_;
};

/// Removes the points within toolRadius() of the pointer.
class EraseGesture : public StrokeGesture {
 public:
  using StrokeGesture::StrokeGesture;

  void handleDrag(QPointF pixel) override {
    const Dataset& data = *session().scene().data;
    std::vector<PointIndex> hitPoints;
    for (PointIndex i = 0; i < data.size(); ++i) {
      const QPointF offset = press().viewport.toPixel({data.x(i)[0], data.x(i)[1]}) - pixel;
      if (QPointF::dotProduct(offset, offset) <= toolRadius() * toolRadius()) hitPoints.push_back(i);
    }
    createPreviewEditor().removePoints(hitPoints);
  }
  void handleDrop() override { session().document().commitGesture(Text::tr("delete points")); }
};

/// Sets the initial weights. A drag that begins on their line translates it. Any other drag draws a new line,
/// with +1 on its left.
class InitialLineGesture : public PressGesture {
 public:
  explicit InitialLineGesture(const PressContext& press) : PressGesture(press) {
    const std::vector<double>& weights = session().scene().settings.initialWeights;
    const Line line = weights.empty() ? Line() : Line{{weights[0], weights[1]}, weights[2]};
    const bool isOnLine =
        line.isValid() &&
        QLineF(press.viewport.toPixel(line.projectPoint(press.viewport.toData(press.pixel))), press.pixel)
                .length() < toolRadius() / 2;
    if (isOnLine) fixedNormal_ = line.w;
  }

  void handleDrag(QPointF pixel) override {
    const Vec2 from = toSnappedPoint(press().pixel);
    const Vec2 to = toSnappedPoint(pixel);
    Weights weights{{Decimal(from[1]) - Decimal(to[1]), Decimal(to[0]) - Decimal(from[0])}, {}};
    if (fixedNormal_) weights.w = toDecimals(*fixedNormal_);
    weights.b = -weights.computeScore(to);
    if (weights.hasHyperplane()) createPreviewEditor().setInitialWeights(weights.values());
  }
  void handleDrop() override { session().document().commitGesture(Text::tr("set the start")); }

 private:
  /// The normal of the line that is being translated. Unset while a new line is drawn.
  std::optional<Vec2> fixedNormal_;
};

}  // namespace

std::unique_ptr<Gesture> createGesture(const PressContext& press) {
  const Session& session = press.session;
  const bool canEdit = session.scene().projection().showsCoordinates() && !session.interaction().isLocked &&
                       session.viewState().tab != Tab::Practice && press.button != Qt::MiddleButton;
  switch (canEdit ? session.interaction().tool : Tool::PickManually) {
    case Tool::Brush: return std::make_unique<BrushGesture>(press);
    case Tool::Eraser: return std::make_unique<EraseGesture>(press);
    case Tool::InitialLine: return std::make_unique<InitialLineGesture>(press);
    case Tool::AddPoint:
    case Tool::MovePoint:
      if (press.point) return std::make_unique<MovePointGesture>(press, *press.point);
      break;
    case Tool::PickManually: break;
  }
  return std::make_unique<PanGesture>(press);
}

}  // namespace perceptron::ui
