#pragma once

#include <QAbstractScrollArea>

#include "ui/application/explanations/explanation.h"
#include "ui/application/view/appearance.h"

namespace perceptron::ui {

/// Shows an explanation. If it does not fit, the font shrinks by up to 20%, and then the view scrolls.
class ExplanationView : public QAbstractScrollArea {
  Q_OBJECT

 public:
  ExplanationView();

  /// `highlightedSection` is a section number, or 0 for none. `complete` is the text at the end of the step.
  /// It determines the font size, so that the size is constant during the animation.
  void setExplanation(Explanation explanation, const Appearance& appearance, int highlightedSection = 0,
                      std::optional<Explanation> complete = {});
  const Explanation& explanation() const { return explanation_; }
  /// Returns the height that the complete explanation requires.
  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitText();

  Explanation explanation_;
  Explanation completeExplanation_;
  Appearance appearance_;
  Appearance fittedAppearance_;
  int highlightedSection_ = 0;
};

}  // namespace perceptron::ui
