#include <QMouseEvent>
#include <QRadioButton>

#include "ui/application/text/text.h"
#include "ui/render/figures/landscape_figure.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

/// A heat map of the loss over all lines. Hovering previews a line, and a click sets the initial weights.
class LandscapePanel : public Panel {
 public:
  explicit LandscapePanel(Session& session) : Panel(session) {
    addWidgetRow({distanceButton_, mistakesButton_});
    heatMap_ = addWidget(new FigureWidget([this](QPainter& painter, const QRectF& area) {
                           paintLandscape(painter, area, renderState(), renderCache_);
                         }),
                         1);
    heatMap_->setObjectName("landscape");
    heatMap_->setAccessibleName(getDisplayName(Tab::Landscape));
    heatMap_->setMouseTracking(true);
    heatMap_->installEventFilter(this);
    readoutLabel_ = addWidget(createPlainLabel({}, "muted"));
    readoutLabel_->setWordWrap(false);
    readoutLabel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QRadioButton* button : {distanceButton_, mistakesButton_}) {
      connect(button, &QRadioButton::clicked, this, [this] {
        this->session().adjustViewState(
            [&](ViewState& viewState) { viewState.showsMistakeLandscape = mistakesButton_->isChecked(); });
      });
    }
    connect(&session, &Session::animationAdvanced, heatMap_, qOverload<>(&QWidget::update));
  }

 protected:
  void refresh() override {
    auto* selectedButton = renderState().viewState.showsMistakeLandscape ? mistakesButton_ : distanceButton_;
    selectedButton->setChecked(true);
    heatMap_->update();
    QString text = getLandscapeUnavailableReason(renderState()).isEmpty()
                       ? Text::tr("Each spot is a line. Click one to start there.")
                       : QString();
    if (const auto& line = session().interaction().hoveredLine;
        line && renderState().data().dimension() == 2) {
      const Classifier classifier(Weights::fromValues(2, std::array{line->w[0], line->w[1], line->b}));
      const Evaluation evaluation =
          evaluateClassifier(classifier, renderState().data(), renderState().settings().tiePolicy);
      text =
          Text::tr("Mistakes: %1. Summed distance: %2.")
              .arg(formatCount(evaluation.mistakes.size()), formatApproximate(evaluation.loss.toDouble(), 3));
    }
    readoutLabel_->setText(text);
  }

  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseMove && type != QEvent::MouseButtonRelease && type != QEvent::MouseButtonPress &&
        type != QEvent::Leave)
      return false;
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const std::optional<Line> line = mouse != nullptr ? findLineAtPixel(mouse->position()) : std::nullopt;
    if (type == QEvent::MouseButtonRelease && line) {
      Editor(session()).setInitialWeights(roundToInitialWeights(*line));
    } else {
      session().adjustInteraction([&](InteractionState& interaction) { interaction.hoveredLine = line; });
    }
    return type != QEvent::Leave;
  }

 private:
  /// Returns the line that `pixel` of the heat map represents, if any.
  std::optional<Line> findLineAtPixel(QPointF pixel) const {
    if (!getLandscapeUnavailableReason(renderState()).isEmpty()) return std::nullopt;
    const Viewport viewport = computeLandscapeViewport(heatMap_->rect(), renderState());
    if (!viewport.rect.contains(pixel)) return std::nullopt;
    return renderState().analysis->landscape->lineAt(viewport.toData(pixel));
  }

  /// Returns {w₁, w₂, b} for `line`, rounded to short decimals that are within one pixel of it on the heat
  /// map.
  std::vector<double> roundToInitialWeights(const Line& line) const {
    const LossLandscape& landscape = *renderState().analysis->landscape;
    const Vec2 w{roundToPowerOfTen(line.w[0], -2), roundToPowerOfTen(line.w[1], -2)};
    const int biasExponent = RoundStep::fromMinimum(landscape.distanceSums.box.y.width() / 1000).exponent;
    return {w[0], w[1], roundToPowerOfTen(-dot(w, line.projectPoint(landscape.centre)), biasExponent)};
  }

  QRadioButton* distanceButton_ = new QRadioButton(Text::tr("Summed distance"));
  QRadioButton* mistakesButton_ = new QRadioButton(Text::tr("Mistakes"));
  FigureWidget* heatMap_;
  QLabel* readoutLabel_;
  RenderCache renderCache_;
};

}  // namespace

Panel* createLandscapePanel(Session& session) { return new LandscapePanel(session); }

}  // namespace perceptron::ui
