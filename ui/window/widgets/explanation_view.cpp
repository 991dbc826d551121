#include "ui/window/widgets/explanation_view.h"

#include <QScrollBar>
#include <QScroller>

#include "ui/render/figures/explanation_figure.h"

namespace perceptron::ui {
namespace {

constexpr int textInset = 3;

}  // namespace

ExplanationView::ExplanationView() {
  setFrameShape(QFrame::NoFrame);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFocusPolicy(Qt::NoFocus);
  setMinimumHeight(24);
  verticalScrollBar()->setSingleStep(20);
  QScroller::grabGesture(viewport(), QScroller::TouchGesture);
}

void ExplanationView::setExplanation(Explanation explanation, const Appearance& appearance,
                                     int highlightedSection, std::optional<Explanation> complete) {
  if (explanation == explanation_ && highlightedSection == highlightedSection_ &&
      appearance.scale == appearance_.scale)
    return;
  explanation_ = std::move(explanation);
  completeExplanation_ = complete ? std::move(*complete) : explanation_;
  appearance_ = appearance;
  highlightedSection_ = highlightedSection;
  setAccessibleName(explanation_.toPlainText());
  fitText();
  if (sizePolicy().verticalPolicy() != QSizePolicy::Ignored) updateGeometry();
}

QSize ExplanationView::sizeHint() const {
  const double textHeight =
      layOutExplanation(nullptr, {}, width() - textInset, completeExplanation_, appearance_);
  return {200, static_cast<int>(textHeight) + 2};
}

void ExplanationView::fitText() {
  fittedAppearance_ = fitAppearance(completeExplanation_,
                                    {static_cast<double>(width() - textInset), static_cast<double>(height())},
                                    appearance_, 0.8 * appearance_.scale);
  // Measured at the full width. Otherwise a visible scroll bar would narrow the text and so remain necessary.
  const bool fits =
      layOutExplanation(nullptr, {}, width() - textInset, explanation_, fittedAppearance_) <= height();
  const double requiredHeight =
      fits ? 0
           : layOutExplanation(nullptr, {}, viewport()->width() - textInset, explanation_, fittedAppearance_);
  verticalScrollBar()->setRange(0, std::max(0, static_cast<int>(requiredHeight) - viewport()->height()));
  verticalScrollBar()->setPageStep(viewport()->height());
  viewport()->update();
}

void ExplanationView::resizeEvent(QResizeEvent* event) {
  fitText();
  if (event->size().width() != event->oldSize().width()) updateGeometry();
}

void ExplanationView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(viewport());
  layOutExplanation(&painter, QPointF(textInset, -verticalScrollBar()->value()),
                    viewport()->width() - textInset, explanation_, fittedAppearance_, highlightedSection_);
}

}  // namespace perceptron::ui
