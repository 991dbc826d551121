#include "ui/application/document/preprocessing.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/number_formatting.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/form_dialog.h"
#include "ui/window/widgets/task.h"

namespace perceptron::ui {

Async<bool> preprocessPoints(QWidget* parent, Session& session, QString undoText,
                             PreprocessingSettings preprocessing) {
  if (!Editor(session).checkPointsEditable()) co_return false;
  Scene scene = session.scene();
  const auto preprocess = [&](const Progress& progress) {
    scene = preprocessScene(scene, preprocessing, progress);
  };
  if (!co_await runTask(parent, Text::tr("Working…"), preprocess)) co_return false;
  co_return Editor(session).transformPoints(undoText, std::move(scene));
}

Async<> askForHoldOut(QWidget* parent, Session& session) {
  if (!Editor(session).checkPointsEditable()) co_return;
  PreprocessingSettings preprocessing =
      PreprocessingSettings::fromPreprocessing(session.scene().preprocessing);
  FormDialog dialog(parent, Text::tr("Hold out a test set"));
  const Decimal percent =
      preprocessing.testFraction > 0 ? 100 * Decimal(preprocessing.testFraction) : Decimal::fromInteger(20);
  QLineEdit* fractionField =
      dialog.addTextField(Text::tr("Share of the points"), toQString(percent.str()) + '%');
  QLineEdit* seed = dialog.addTextField(Text::tr("Seed"), QString::number(preprocessing.seed));
  const bool isAccepted = co_await dialog.run([&] {
    preprocessing.testFraction = parseInputFraction(fractionField->accessibleName(), fractionField->text());
    preprocessing.seed = parseSeedField(seed);
    return preprocessPoints(&dialog, session, Text::tr("hold out a test set"), preprocessing);
  });
  const Scene& scene = session.scene();
  if (!isAccepted || scene.preprocessing.holdOut.testFraction == 0) co_return;
  const std::size_t testPointCount = scene.testSet->size();
  const QString message =
      Text::tr("Held out as the test set: %1 of %2 points.")
          .arg(formatCount(testPointCount), formatCount(testPointCount + scene.data->size()));
  session.adjustViewState([](ViewState& viewState) { viewState.curveFigure = Figure::TestError; });
  session.notify({message});
}

}  // namespace perceptron::ui
