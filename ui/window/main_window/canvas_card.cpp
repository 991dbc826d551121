#include <QStackedWidget>

#include "ui/window/canvas/figure_view.h"
#include "ui/window/main_window/bars.h"
#include "ui/window/presentation/slide_preview.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/notification_bar.h"

namespace perceptron::ui {

QWidget* createCanvasCard(Session& session, QWidget* canvas) {
  auto* figure = new FigureView(session);
  auto* views = new QStackedWidget;
  auto* column = new QVBoxLayout;
  column->setContentsMargins(6, 6, 6, 4);
  column->addWidget(views);
  QFrame* canvasCard = createCard(column);
  views->addWidget(canvas);
  views->addWidget(figure);
  addSlidePreview(session, views);
  addNotificationBar(session, canvasCard, Qt::AlignBottom);
  const auto refresh = [&session, views, canvas, figure] {
    figure->setFigure(session.viewState().mainFigure);
    views->setCurrentWidget(session.viewState().mainFigure == Figure::Canvas ? canvas : figure);
    views->currentWidget()->lower();  // QStackedWidget raises it above the slide preview.
  };
  QObject::connect(&session, &Session::changed, canvasCard, refresh);
  refresh();
  return canvasCard;
}

}  // namespace perceptron::ui
