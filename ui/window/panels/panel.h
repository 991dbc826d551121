#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include "ui/window/session/session.h"

namespace perceptron::ui {

/// Base class of the side panels: a view of the session's RenderState, refreshed only while it is visible.
class Panel : public QWidget {
  Q_OBJECT

 public:
  explicit Panel(Session& session);

 protected:
  /// Updates the child widgets from renderState(). Called when the panel is shown and when the session
  /// changes.
  virtual void refresh() = 0;
  void showEvent(QShowEvent* /*event*/) override { refresh(); }

  Session& session() const { return session_; }
  const RenderState& renderState() const { return session_.renderState(); }
  /// Appends `widget` to the vertical layout and returns it.
  template <class Widget>
  Widget* addWidget(Widget* widget, int stretch = 0) {
    columnLayout_->addWidget(widget, stretch);
    return widget;
  }
  /// Appends a left-aligned row of `widgets` to the vertical layout.
  void addWidgetRow(std::initializer_list<QWidget*> widgets);

 private:
  Session& session_;
  QVBoxLayout* columnLayout_;
};

/// A widget that delegates painting to a figure's paint function.
class FigureWidget : public QWidget {
 public:
  using PaintFunction = std::function<void(QPainter&, const QRectF&)>;

  explicit FigureWidget(PaintFunction paint) : paint_(std::move(paint)) { setMinimumHeight(90); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  PaintFunction paint_;
};

}  // namespace perceptron::ui
