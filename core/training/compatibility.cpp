#include "core/training/compatibility.h"

#include "core/support/keywords.h"
#include "core/training/initial_weights.h"
#include "core/training/rules/method.h"
#include "core/training/run_capabilities.h"

namespace perceptron {
namespace {

std::optional<Message> messageIf(bool hasConflict, Message message) {
  return hasConflict ? std::optional(std::move(message)) : std::nullopt;
}

std::optional<Message> findSampleOrderConflict(const Settings& settings,
                                               const RunCapabilities& capabilities) {
  if (capabilities.isMulticlass &&
      (settings.sampleOrder == SampleOrder::Batch || settings.sampleOrder == SampleOrder::Worst))
    return Message::tr("multiclass training does not support the sample orders batch and worst");
  if (capabilities.isAveragedOrVoted() && !iteratesInEpochs(settings.sampleOrder))
    return Message::tr(
        "the averaged and voted perceptrons require a sample order with epochs: cyclic, shuffled or "
        "reshuffled");
  if (!capabilities.isSingleSample &&
      (capabilities.usesDualForm || !getMethod(settings.algorithm).rule.description().supportsBatch))
    return Message::tr(
        "the dual form and the greedy variant update on one point at a time, so they do not support batch "
        "descent");
  return messageIf(
      !capabilities.isMistakeDriven() &&
          (settings.sampleOrder == SampleOrder::First || settings.sampleOrder == SampleOrder::Worst),
      Message::tr(
          "this algorithm updates on every point, so it does not support the sample orders first and worst"));
}

/// Returns the reason why the current value of `setting` conflicts with the other settings, or nullopt. Every
/// conflict is defined here or in findSampleOrderConflict().
std::optional<Message> findCurrentConflict(const Settings& settings, Setting setting) {
  const RunCapabilities capabilities = getCapabilities(settings);
  const bool comparesScores = capabilities.isMulticlass && settings.multiclass != Multiclass::OneVsRest;
  const Message noBinaryTestMessage = Message::tr(
      "this multiclass rule compares class scores, so it supports neither a minimum margin nor a policy for "
      "a score of 0");
  switch (setting) {
    case Setting::Algorithm:
      return messageIf(capabilities.isMulticlass && settings.algorithm != Algorithm::Primal,
                       Message::tr("multiclass training requires the primal form, with no kernel"));
    case Setting::TiePolicy:
      return messageIf(settings.tiePolicy != TiePolicy::Mistake && comparesScores, noBinaryTestMessage);
    case Setting::Arithmetic:
      return messageIf(settings.arithmetic != Arithmetic::Exact && capabilities.isAveragedOrVoted(),
                       Message::tr("the averaged and voted perceptrons are always computed exactly"));
    case Setting::SampleOrder: return findSampleOrderConflict(settings, capabilities);
    case Setting::InitialWeights:
      return messageIf(capabilities.usesDualForm && !startsAtZero(settings),
                       Message::tr("the dual form starts from α = 0, so the initial weights must be 0"));
    case Setting::ManualPicks:
      return messageIf(!capabilities.isSingleSample && !settings.manualPicks.empty(),
                       Message::tr("batch descent cannot be combined with manually chosen points: a batch "
                                   "step uses every misclassified point"));
    case Setting::MaxEpochs:
      return messageIf(
          settings.maxEpochs && !capabilities.hasEpochs && capabilities.isMistakeDriven(),
          Message::tr(
              "a limit on epochs requires a sample order with epochs: cyclic, shuffled or reshuffled"));
    case Setting::Kernel:
      return messageIf(capabilities.usesKernel && !capabilities.usesDualForm,
                       Message::tr("a kernel needs the dual form"));
    case Setting::WeightDecay:
      return messageIf(settings.weightDecay != 0 && !capabilities.isGradientRule,
                       Message::tr("weight decay requires Adaline, logistic or hinge descent"));
    case Setting::RateSchedule:
      return messageIf(settings.rateSchedule != LearningRateSchedule::None && !capabilities.isGradientRule,
                       Message::tr("a learning rate schedule requires Adaline, logistic or hinge descent"));
    case Setting::InitialBias:
      return messageIf(settings.bias == Bias::None && settings.initialBias() != 0,
                       Message::tr("the initial b must be 0 in a model with no bias"));
    case Setting::X0:
      return messageIf(settings.x0 != 1 && settings.bias != Bias::Learned,
                       Message::tr("only a learned bias has an input x₀"));
    case Setting::Correction:
      if (settings.correction != Correction::Label && capabilities.isMulticlass)
        return Message::tr(
            "a multiclass update adds or subtracts ηx, so the update η(y − ŷ)x is not supported");
      return messageIf(settings.correction != Correction::Label && capabilities.isGradientRule,
                       Message::tr("Adaline, logistic and hinge descent follow the gradient of their loss, "
                                   "so the update η(y − ŷ)x is not supported"));
    case Setting::MinMargin:
      if (settings.minMargin != 0 && comparesScores) return noBinaryTestMessage;
      return messageIf(
          settings.minMargin != 0 && capabilities.trigger != Trigger::Mistake,
          Message::tr(
              "this algorithm has a different update condition, so it does not support a minimum margin"));
    case Setting::VisitOrder:
      return messageIf(!settings.visitOrder.empty() && settings.sampleOrder != SampleOrder::Cyclic,
                       Message::tr("a custom sample order can be combined only with the cyclic order"));
  }
  return std::nullopt;
}

/// The order in which conflicts are checked. Setting::SampleOrder precedes the settings that depend on it.
constexpr std::array allSettings{Setting::Algorithm,      Setting::TiePolicy,   Setting::Arithmetic,
                                 Setting::InitialWeights, Setting::Kernel,      Setting::SampleOrder,
                                 Setting::MaxEpochs,      Setting::ManualPicks, Setting::WeightDecay,
                                 Setting::RateSchedule,   Setting::InitialBias, Setting::X0,
                                 Setting::Correction,     Setting::MinMargin,   Setting::VisitOrder};

/// Returns `settings` with the value of `setting` copied from `source`.
Settings copySetting(Settings settings, const Settings& source, Setting setting) {
  switch (setting) {
    case Setting::Algorithm: settings.algorithm = source.algorithm; break;
    case Setting::TiePolicy: settings.tiePolicy = source.tiePolicy; break;
    case Setting::Arithmetic: settings.arithmetic = source.arithmetic; break;
    case Setting::SampleOrder: settings.sampleOrder = source.sampleOrder; break;
    case Setting::InitialWeights:
      if (source.initialWeights.empty() && settings.bias == Bias::Fixed) {
        std::fill_n(settings.initialWeights.begin(), getTrainedInitialWeights(settings).size(), 0);
      } else {
        settings.initialWeights = source.initialWeights;
      }
      break;
    case Setting::InitialBias:
      if (!settings.initialWeights.empty()) settings.initialWeights.back() = source.initialBias();
      break;
    case Setting::X0: settings.x0 = source.x0; break;
    case Setting::Correction: settings.correction = source.correction; break;
    case Setting::MinMargin: settings.minMargin = source.minMargin; break;
    case Setting::VisitOrder: settings.visitOrder = source.visitOrder; break;
    case Setting::ManualPicks: settings.manualPicks = source.manualPicks; break;
    case Setting::MaxEpochs: settings.maxEpochs = source.maxEpochs; break;
    case Setting::Kernel: settings.kernel.kind = source.kernel.kind; break;
    case Setting::WeightDecay: settings.weightDecay = source.weightDecay; break;
    case Setting::RateSchedule: settings.rateSchedule = source.rateSchedule; break;
  }
  return settings;
}

/// If `setting` has a conflict, selects the first algorithm that supports its value. Multiclass settings are
/// left unchanged.
void selectCompatibleAlgorithm(Settings& settings, Setting setting) {
  for (const Algorithm algorithm : listEnumValues<Algorithm>()) {
    if (findCurrentConflict(settings, setting) && !settings.multiclass) settings.algorithm = algorithm;
  }
}

}  // namespace

std::optional<Message> findConflict(const Settings& settings, Setting setting) {
  Settings nonDefault;
  nonDefault.algorithm = Algorithm::Dual;
  nonDefault.tiePolicy = TiePolicy::Positive;
  nonDefault.arithmetic = Arithmetic::Double;
  nonDefault.initialWeights = {1, 1};
  nonDefault.manualPicks = {0};
  nonDefault.maxEpochs = 1;
  nonDefault.kernel.kind = KernelKind::Poly;
  nonDefault.weightDecay = 1;
  nonDefault.rateSchedule = LearningRateSchedule::Linear;
  nonDefault.x0 = -1;
  nonDefault.correction = Correction::Difference;
  nonDefault.minMargin = 1;
  nonDefault.visitOrder = {0};
  return findCurrentConflict(copySetting(settings, nonDefault, setting), setting);
}

Message getMissingEpochsMessage() {
  return Message::tr(
      "a table by sample or by epoch requires a sample order with epochs: cyclic, shuffled or reshuffled");
}

std::vector<SettingAdjustment> resolveConflicts(Settings& settings, const SettingConstraints& constraints) {
  const auto isExplicit = [&](Setting setting) { return constraints.explicitSettings.contains(setting); };
  std::vector<SettingAdjustment> adjustments;
  for (const Setting setting : {Setting::Kernel, Setting::SampleOrder}) {
    const std::optional<Message> conflict = findCurrentConflict(settings, setting);
    if (!conflict || !isExplicit(setting) || isExplicit(Setting::Algorithm)) continue;
    selectCompatibleAlgorithm(settings, setting);
    adjustments.push_back({Setting::Algorithm, *conflict});
  }
  if (constraints.needsEpochs && !getCapabilities(settings).hasEpochs && !isExplicit(Setting::SampleOrder)) {
    settings.sampleOrder = SampleOrder::Cyclic;
    adjustments.push_back({Setting::SampleOrder, getMissingEpochsMessage()});
  }
  for (const Setting setting : allSettings) {
    const std::optional<Message> conflict = findCurrentConflict(settings, setting);
    if (!conflict || isExplicit(setting)) continue;
    settings = copySetting(settings, {}, setting);
    adjustments.push_back({setting, *conflict});
  }
  return adjustments;
}

std::optional<Message> reconcileSettings(Settings& settings, const Settings& before) {
  SettingConstraints constraints;
  for (const Setting setting : allSettings) {
    if (copySetting(settings, before, setting) != settings) constraints.explicitSettings.insert(setting);
  }
  std::optional<Message> reason = findCurrentConflict(settings, Setting::SampleOrder);
  for (const SettingAdjustment& adjustment : resolveConflicts(settings, constraints)) {
    if (adjustment.setting == Setting::InitialWeights || adjustment.setting == Setting::SampleOrder)
      reason = adjustment.reason;
  }
  if (startsAtZero(settings) && settings.initialBias() == 0) settings.initialWeights.clear();
  return reason;
}

std::optional<Message> findConflict(Settings settings, SampleOrder sampleOrder) {
  settings.sampleOrder = sampleOrder;
  return findCurrentConflict(settings, Setting::SampleOrder);
}

void adaptSettingsToClasses(Settings& settings, const Dataset& data) {
  if (data.classCount() == 0) settings.multiclass.reset();
  // MistakeNegative is the convention of scikit-learn, whose multiclass rule is one-vs-rest.
  if (data.classCount() > 0 && !settings.multiclass)
    settings.multiclass =
        settings.tiePolicy == TiePolicy::MistakeNegative ? Multiclass::OneVsRest : Multiclass::Winner;
  if (settings.initialWeights.size() != std::max<std::size_t>(data.classCount(), 1) * (data.dimension() + 1))
    settings.initialWeights.clear();
  resolveConflicts(settings);
}

void requireCompatible(const Settings& settings) {
  for (const Setting setting : allSettings) {
    if (const std::optional<Message> conflict = findCurrentConflict(settings, setting))
      throw UsageError(*conflict);
  }
}

}  // namespace perceptron
