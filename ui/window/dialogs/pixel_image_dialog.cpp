#include <QMouseEvent>

#include "core/training/result.h"
#include "ui/application/document/applicability.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/figures/pixels_figure.h"
#include "ui/render/primitives/style.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/form_dialog.h"

namespace perceptron::ui {
namespace {

/// An editable pixel image. A mouse press toggles a pixel, and a drag gives other pixels the same value. The
/// arrow keys move the cursor, and Space toggles its pixel.
class PixelGrid : public QWidget {
 public:
  PixelGrid(const RenderState& renderState, std::vector<double> initialPixels,
            std::function<void(Coordinates)> onChanged)
      : pixels_(std::move(initialPixels)),
        sideLength_(static_cast<int>(getImageSideLength(renderState.data()))),
        range_(computePixelRange(renderState.data())),
        theme_(renderState.appearance.theme),
        onChanged_(std::move(onChanged)) {
    if (range_.width() == 0) range_ = {0, 1};
    pixels_.resize(renderState.data().dimension(), range_.low);
    setObjectName("grid");
    setFocusPolicy(Qt::StrongFocus);
    setFixedSize(cellSize() * sideLength_ + 1, cellSize() * sideLength_ + 1);
    onChanged_(pixels_);
  }

  const std::vector<double>& pixels() const { return pixels_; }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const Colours& colours = getThemeColours(theme_);
    QPainter painter(this);
    const auto getCellRect = [this](QPoint position) {
      return QRect(position * cellSize(), QSize(cellSize(), cellSize()));
    };
    painter.setPen(colours.axis);
    for (int k = 0; k < sideLength_ * sideLength_; ++k) {
      const QPoint position(k % sideLength_, k / sideLength_);
      painter.setBrush(
          mixColours(colours.card, colours.foreground, (pixelAt(position) - range_.low) / range_.width()));
      painter.drawRect(getCellRect(position));
    }
    painter.setPen(QPen(colours.accent, 2));
    painter.setBrush(Qt::NoBrush);
    if (hasFocus()) painter.drawRect(getCellRect(cursor_).adjusted(1, 1, 0, 0));
  }
  void mousePressEvent(QMouseEvent* event) override {
    moveCursorTo(cellAt(event->pos()));
    choosePaintValue();
    paintCurrentPixel();
  }
  void mouseMoveEvent(QMouseEvent* event) override {
    moveCursorTo(cellAt(event->pos()));
    paintCurrentPixel();
  }
  void keyPressEvent(QKeyEvent* event) override {
    const QHash<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (directions.contains(event->key())) return moveCursorTo(cursor_ + directions[event->key()]);
    if (event->key() != Qt::Key_Space) return QWidget::keyPressEvent(event);
    choosePaintValue();
    paintCurrentPixel();
  }

 private:
  int cellSize() const { return 300 / sideLength_; }
  QPoint cellAt(QPoint pixel) const { return {pixel.x() / cellSize(), pixel.y() / cellSize()}; }
  double& pixelAt(QPoint position) {
    return *(pixels_.begin() + std::ptrdiff_t{sideLength_} * position.y() + position.x());
  }
  void moveCursorTo(QPoint position) {
    cursor_ = {std::clamp(position.x(), 0, sideLength_ - 1), std::clamp(position.y(), 0, sideLength_ - 1)};
    update();
  }
  void choosePaintValue() { paintValue_ = pixelAt(cursor_) == range_.high ? range_.low : range_.high; }
  void paintCurrentPixel() {
    if (std::exchange(pixelAt(cursor_), paintValue_) != paintValue_) onChanged_(pixels_);
    update();
  }

  std::vector<double> pixels_;
  int sideLength_;
  Interval range_;
  Theme theme_;
  std::function<void(Coordinates)> onChanged_;
  QPoint cursor_;
  double paintValue_ = 0;
};

}  // namespace

Async<> askForPixelImage(QWidget* parent, Session& session, std::optional<PointIndex> point) {
  const RenderState renderState = session.renderState();
  const Dataset& data = renderState.data();
  const Classifier classifier = renderState.computeOutputClassifier(renderState.stepNumber());
  const auto getClassName = [&](int y) {
    return formatClassName(renderState.scene().names(), y, renderState.symbols());
  };
  FormDialog dialog(parent, Text::tr("Draw a picture"));
  QLabel* predictionLabel = createPlainLabel({}, "strong");
  predictionLabel->setObjectName("verdict");
  auto* label = new QComboBox;
  for (const int y : listLabels(data.classCount())) label->addItem(getClassName(y), y);
  if (point) label->setCurrentIndex(label->findData(data.y(*point)));
  bool followsPrediction = !point;
  QObject::connect(label, &QComboBox::activated, [&followsPrediction] { followsPrediction = false; });
  const auto predict = [&](Coordinates x) {
    const int prediction = classifier.predict(x, renderState.settings().tiePolicy);
    predictionLabel->setText(Text::tr("The weights of this step say: %1").arg(getClassName(prediction)));
    if (followsPrediction) label->setCurrentIndex(label->findData(prediction));
  };
  const Coordinates oldPixels = point ? data.x(*point) : Coordinates();
  const PixelGrid* grid = dialog.addField(
      Text::tr("Pixels"), new PixelGrid(renderState, {oldPixels.begin(), oldPixels.end()}, predict));
  dialog.addField({}, predictionLabel);
  dialog.addField(Text::tr("Keep it as"), label);
  co_await dialog.run([&] {
    const int y = label->currentData().toInt();
    if (point) return Editor(session).setPoint(*point, grid->pixels(), y);
    Editor(session).addPoint(grid->pixels(), y);
  });
}

}  // namespace perceptron::ui
