#include <QCoreApplication>

#include "ui/application/analysis/render_state.h"
#include "ui/application/document/class_edits.h"
#include "ui/application/document/textbook_scenes.h"
#include "ui/application/grading/feedback.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace perceptron;
  // The input size selects the textbook and the algorithm, so that all input bytes are the answer text.
  ui::Scene scene =
      ui::createTextbookExample(listEnumValues<Textbook>()[size % countEnumValues<Textbook>()]).scene;
  const std::size_t variant = size / countEnumValues<Textbook>() % (countEnumValues<Algorithm>() + 2);
  if (variant < countEnumValues<Algorithm>()) scene.settings.algorithm = listEnumValues<Algorithm>()[variant];
  if (variant == countEnumValues<Algorithm>()) scene.settings.sampleOrder = SampleOrder::Batch;
  if (variant > countEnumValues<Algorithm>()) scene = ui::appendClass(scene).scene;
  scene.settings = applyConventions(scene.settings, Conventions::fromSettings(scene.settings));
  scene.requiresOrder = size % 3 == 0;

  const ui::Assignment assignment = ui::createAssignment(scene, Textbook::LiHang);
  const ui::GradedAnswer gradedAnswer =
      ui::gradeAnswerText(QString::fromUtf8(data, static_cast<qsizetype>(size)), assignment);
  ui::createFeedback(gradedAnswer, assignment);
  ui::listSchemaTitles(gradedAnswer, assignment);
  return 0;
}
