#include "ui/application/explanations/explain.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

QString getShortHeading(const RenderState& renderState, const ExplanationBlock& heading) {
  const std::vector<PointIndex> points = renderState.highlightedPoints();
  switch (heading.sectionNumber) {
    case 1: return points.size() == 1 ? Text::tr("Test point %1").arg(points.front() + 1) : Text::tr("Test");
    case 2: return renderState.idleVisitsSinceStep > 0 ? heading.content.toPlainText() : Text::tr("Update");
    case 3: return Text::tr("Result");
    default: return heading.content.toPlainText();
  }
}

/// Appends the test of the step's point with the updated weights.
void appendNewMargin(Explanation& brief, const RenderState& renderState) {
  const Step& step = *renderState.step;
  const RunCapabilities& capabilities = renderState.run().capabilities();
  if (!capabilities.isSingleSample || capabilities.isGradientRule || capabilities.isAveragedOrVoted()) return;
  const PointIndex point = step.points.front();
  const bool isMisclassified = step.after->misclassifies(point);
  const Symbols& symbols = renderState.symbols();
  Formula line = isMisclassified ? Text::tr("still wrong") : Text::tr("now right");
  if (!capabilities.isMulticlass && !symbols.testsOutput()) {
    const Decimal margin = computeMargin(step.after->classifier, renderState.data(), point);
    line = formatEquation(capabilities.usesKernel ? "y·f(x)" : symbols.margin(), margin) +
           (margin.sign() > 0 ? " > 0" : " ≤ 0");
  }
  brief.addBlock(isMisclassified ? ExplanationBlock::Kind::Failure : ExplanationBlock::Kind::Success, line);
}

}  // namespace

Explanation explainStepBriefly(const RenderState& renderState) {
  Explanation fullExplanation = explainStep(renderState);
  if (renderState.data().empty() || !renderState.step) return fullExplanation;
  Explanation brief;
  for (const ExplanationBlock& block : fullExplanation.blocks) {
    if (block.isFormula()) brief.blocks.push_back(block);
    if (block.kind == ExplanationBlock::Kind::Heading) brief.addHeading(getShortHeading(renderState, block));
  }
  if (renderState.step->number > 0 && renderState.idleVisitsSinceStep == 0)
    appendNewMargin(brief, renderState);
  return brief;
}

}  // namespace perceptron::ui
