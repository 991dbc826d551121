#include "ui/application/analysis/scene_analysis.h"

#include <algorithm>

#include "core/data/limits.h"
#include "core/training/initial_weights.h"
#include "ui/application/analysis/analysis_descriptor.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

bool isInvalidated(const AnalysisDescriptor& descriptor, const Scene& before, const Scene& after) {
  return before.data != after.data || std::ranges::any_of(descriptor.invalidatedBy, [&](auto changesInput) {
           return changesInput(before, after);
         });
}

/// Returns whether `request` selects the analysis `kind`, or any analysis that depends on it.
bool isAnalysisNeeded(AnalysisKind kind, const Scene& scene, const AnalysisRequest& request) {
  return getAnalysisDescriptor(kind).isRequested(scene, request) ||
         std::ranges::any_of(listAnalysisDescriptors(), [&](const AnalysisDescriptor& dependent) {
           return std::ranges::contains(dependent.dependencies, kind) &&
                  isAnalysisNeeded(dependent.kind, scene, request);
         });
}

}  // namespace

SceneAnalysis SceneAnalysis::fromScene(Scene scene, const SceneAnalysis* previous) {
  SceneAnalysis analysis;
  if (previous != nullptr) {
    analysis = *previous;
    analysis.failures.clear();
    for (const AnalysisDescriptor& descriptor : listAnalysisDescriptors()) {
      if (isInvalidated(descriptor, previous->scene, scene)) descriptor.discard(analysis);
    }
  }
  analysis.scene = std::move(scene);
  return analysis;
}

bool SceneAnalysis::isInvalidatedBy(const Scene& edited) const {
  return std::ranges::any_of(listAnalysisDescriptors(), [&](const AnalysisDescriptor& descriptor) {
    return isInvalidated(descriptor, scene, edited);
  });
}

bool SceneAnalysis::isComplete(AnalysisKind kind, const AnalysisRequest& request) const {
  return getAnalysisDescriptor(kind).isComplete(*this, request);
}

std::optional<AnalysisKind> SceneAnalysis::findNextAnalysis(const AnalysisRequest& request) const {
  const auto isAvailable = [&](AnalysisKind kind) { return isComplete(kind, request); };
  for (const AnalysisDescriptor& descriptor : listAnalysisDescriptors()) {
    const AnalysisKind kind = descriptor.kind;
    if (isAvailable(kind) || failures.contains(kind) || !isAnalysisNeeded(kind, scene, request)) continue;
    if (std::ranges::all_of(descriptor.dependencies, isAvailable) && descriptor.isApplicable(*this))
      return kind;
  }
  return std::nullopt;
}

void SceneAnalysis::computeRequested(const AnalysisRequest& request, const Progress& progress) {
  failures.clear();
  while (const std::optional<AnalysisKind> kind = findNextAnalysis(request))
    getAnalysisDescriptor(*kind).compute(*this, request, progress);
}

QString SceneAnalysis::getUnavailableReason(AnalysisKind kind) const {
  if (failures.contains(kind)) return failures.at(kind);
  for (const AnalysisKind dependency : getAnalysisDescriptor(kind).dependencies) {
    if (failures.contains(dependency)) return failures.at(dependency);
  }
  return kind == AnalysisKind::Run ? Text::tr("Training…") : Text::tr("Working…");
}

std::size_t SceneAnalysis::maxRunLength() const {
  std::size_t maxLength = run ? run->updates() : 0;
  for (const auto& pinnedRun : pinnedRuns) maxLength = std::max(maxLength, pinnedRun->run->updates());
  return maxLength;
}

QString describeFeatureLimit() {
  return Text::tr("Above %1 features the verdict is not computed.").arg(limits::maxAnalysedFeatures);
}

QString getNoBoundReason(const SceneAnalysis& analysis) {
  const RunCapabilities capabilities = getCapabilities(analysis.scene.settings);
  if (analysis.data().empty()) return Text::tr("There are no points yet.");
  if (!capabilities.isBinaryLinear) {
    return Text::tr(
        "Under a kernel the points are separated in another space, so the plane's verdict, R and margin say "
        "nothing about this run.");
  }
  if (analysis.separabilityStatus() == SeparabilityStatus::NotComputed) return describeFeatureLimit();
  if (analysis.separabilityStatus() == SeparabilityStatus::NotSeparable)
    return Text::tr("The theorem needs a separator, and there is none.");
  if (!capabilities.isMistakeDriven())
    return Text::tr("The theorem is about updates on mistakes, and this rule updates on every point.");
  if (!capabilities.isSingleSample) {
    return Text::tr(
        "The bound does not hold for batch descent: a step that sums many points can grow the weights by "
        "more than η²R².");
  }
  if (HyperplaneFamily::fromSettings(analysis.scene.settings).fixedBiasSign != 0)
    return Text::tr("The theorem does not cover a fixed bias other than 0.");
  if (analysis.scene.settings.minMargin > 0)
    return Text::tr("The theorem does not cover updates on points that are right but within the margin.");
  if (!startsAtZero(analysis.scene.settings))
    return Text::tr("The theorem assumes a zero start, and this run starts elsewhere.");
  return {};
}

}  // namespace perceptron::ui
