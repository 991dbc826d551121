#include "core/data/limits.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/text.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/form_dialog.h"
#include "ui/window/widgets/task.h"

namespace perceptron::ui {

Async<> askForPoint(QWidget* parent, Session& session, std::optional<PointIndex> point) {
  if (session.viewState().mainFigure == Figure::Pixels && !session.scene().data->empty())
    co_return co_await askForPixelImage(parent, session, point);
  const auto data = session.scene().data;
  const std::size_t featureCount = session.scene().names().features.size();
  FormDialog dialog(parent, point ? Text::tr("Point %1").arg(*point + 1) : Text::tr("Add a point"));
  QLineEdit* coordinates = dialog.addTextField(
      Text::tr("Coordinates"), point ? formatEditableList(data->x(*point).first(featureCount)) : QString());
  coordinates->setPlaceholderText(featureCount == 2 ? "3, 1.5" : QString());
  coordinates->selectAll();
  QComboBox* label = dialog.addField(Text::tr("Class"), new QComboBox);
  for (const int y : listLabels(data->classCount()))
    label->addItem(formatClassName(session.scene().names(), y, session.renderState().symbols()), y);
  label->setCurrentIndex(label->findData(point ? data->y(*point) : session.interaction().newPointLabel));
  co_await dialog.run([&] {
    const std::vector<double> x =
        parseInputNumbers(Text::tr("Coordinates"), coordinates->text(), featureCount);
    Editor(session).enterPoint(point, x, label->currentData().toInt());
  });
}

Async<> askForGenerator(QWidget* parent, Session& session) {
  if (!Editor(session).checkPointsEditable()) co_return;
  GeneratorSettings generator;
  FormDialog dialog(parent, Text::tr("Generate points"));
  QComboBox* shape = dialog.addField(Text::tr("Shape"),
                                     createEnumComboBox(generator.shape, qOverload<Shape>(getDisplayName)));
  QLineEdit* points = dialog.addTextField(Text::tr("Points"), QString::number(generator.pointCount));
  QLineEdit* margin =
      dialog.addTextField(Text::tr("Least distance to the line"), formatEditable(generator.margin));
  QLineEdit* noise = dialog.addTextField(Text::tr("Share of flipped labels"), "0");
  QLineEdit* seed = dialog.addTextField(Text::tr("Seed"), QString::number(generator.seed));
  QObject::connect(shape, &QComboBox::currentIndexChanged, &dialog, [&] {
    generator.shape = getSelectedValue<Shape>(*shape);
    for (QLineEdit* field : {points, noise, seed}) field->setEnabled(!isTruthTable(generator.shape));
    margin->setEnabled(hasMargin(generator.shape));
    noise->setText(generator.shape == Shape::Noisy ? "0.1" : "0");
  });
  co_await dialog.run([&]() -> Async<> {
    generator = {generator.shape, parseIntegerField(points, 2, limits::maxPoints), parseSeedField(seed),
                 parseNumberField(margin), parseNumberField(noise)};
    Dataset data;
    const auto generateData = [&](const Progress& progress) { data = generateDataset(generator, progress); };
    if (!co_await runTask(&dialog, Text::tr("Working…"), generateData)) co_return;
    Editor(session).replacePoints(Text::tr("generate points"),
                                  replaceScenePoints(session.scene(), std::move(data), {}));
  });
}

}  // namespace perceptron::ui
