#include "core/training/run_capabilities.h"

#include "core/training/initial_weights.h"
#include "core/training/rules/rules.h"

namespace perceptron {

RunCapabilities getCapabilities(const Settings& settings) {
  const Method method = getMethod(settings.algorithm);
  const Rule::Description& rule = method.rule.description();
  RunCapabilities capabilities;
  capabilities.trigger = rule.trigger;
  capabilities.usesKernel = !settings.kernel.isLinear();
  capabilities.isMulticlass = settings.multiclass.has_value();
  capabilities.isBinaryLinear = !capabilities.usesKernel && !capabilities.isMulticlass;
  capabilities.usesDualForm = method.form == Form::Dual;
  capabilities.isSingleSample = settings.sampleOrder != SampleOrder::Batch;
  // If every random draw is an update, an epoch is defined as one draw per point of the dataset.
  capabilities.hasEpochs = iteratesInEpochs(settings.sampleOrder) ||
                           (settings.sampleOrder == SampleOrder::Random && !capabilities.isMistakeDriven());
  capabilities.aggregation = method.aggregation;
  capabilities.hasFixedEpochCount = !capabilities.isMistakeDriven() || capabilities.isAveragedOrVoted();
  capabilities.hasPocket = method.aggregation == WeightAggregation::Pocket;
  capabilities.supportsDualForm = rule.gradientFormula.empty() && capabilities.isSingleSample &&
                                  !capabilities.isMulticlass && startsAtZero(settings);
  capabilities.isExact = rule.isExact && settings.arithmetic == Arithmetic::Exact;
  capabilities.isGradientRule = !rule.isExact;
  capabilities.hasLogisticLoss = &method.rule == &getLogisticRule();
  capabilities.hasSquaredLoss = &method.rule == &getAdalineRule();
  return capabilities;
}

}  // namespace perceptron
