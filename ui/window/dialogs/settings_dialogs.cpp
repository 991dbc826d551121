#include "core/data/limits.h"
#include "core/training/compatibility.h"
#include "core/training/initial_weights.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/text.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/form_dialog.h"

namespace perceptron::ui {
namespace {

/// Parses a limit of at least `minimum`. Returns nullopt if `field` is empty.
std::optional<std::size_t> parseLimitField(const QLineEdit* field, std::size_t minimum) {
  return field->text().trimmed().isEmpty()
             ? std::nullopt
             : std::optional(parseIntegerField(field, minimum, limits::maxUpdates));
}

QLineEdit* addLimitField(FormDialog& dialog, const QString& label, std::optional<std::size_t> limit,
                         std::optional<std::size_t> defaultLimit) {
  QLineEdit* field = dialog.addTextField(label, limit ? QString::number(*limit) : QString());
  field->setPlaceholderText(defaultLimit && *defaultLimit < limits::maxUpdates ? formatCount(*defaultLimit)
                                                                               : Text::tr("no limit"));
  return field;
}

/// The fields for the initial weights in the current notation: one list of all trained parameters, and a
/// separate field for a fixed bias. For multiclass training, the list concatenates the vectors of all
/// classes, including any fixed biases.
class InitialWeightFields {
 public:
  InitialWeightFields(FormDialog& dialog, const Settings& settings, const Dataset& data,
                      const Symbols& symbols)
      : symbols_(symbols),
        featureCount_(data.dimension()),
        x0_(settings.x0),
        listIncludesBias_(symbols.learnsBias() || (symbols.classCount() > 0 && symbols.hasBias())) {
    std::vector<double> listedValues;
    for (const Weights& weights : createInitialWeights(data, settings)) {
      std::vector<double> classWeights = weights.values();
      classWeights.back() = symbols.convertBias(weights.b).toDouble();
      if (symbols.isBiasFirst()) std::ranges::rotate(classWeights, classWeights.end() - 1);
      listedValues.insert(listedValues.end(), classWeights.begin(),
                          classWeights.end() - (listIncludesBias_ ? 0 : 1));
    }
    Formula entries = symbols.w() + "₁, …";
    if (listIncludesBias_)
      entries = symbols.isBiasFirst() ? symbols.bias() + ", " + entries : entries + ", " + symbols.bias();
    const QString title =
        symbols.classCount() > 0 ? Text::tr("Start (%1 of each class)") : Text::tr("Start (%1)");
    weightsField_ = dialog.addField(title.arg(entries.toPlainText()), new QLineEdit);
    weightsField_->setMaxLength(std::numeric_limits<int>::max());
    weightsField_->setText(norm(listedValues) == 0 ? QString() : formatEditableList(listedValues));
    weightsField_->setPlaceholderText(Text::tr("zero"));
    if (const auto conflict = findConflict(settings, Setting::InitialWeights)) {
      weightsField_->setEnabled(false);
      weightsField_->setPlaceholderText(translateMessage(*conflict));
    }
    const bool hasSeparateBiasField = settings.bias == Bias::Fixed && !listIncludesBias_;
    fixedBiasField_ = dialog.addTextField(
        Text::tr("Fixed %1").arg(symbols.bias().toPlainText()),
        formatEditable(hasSeparateBiasField ? symbols.convertBias(Decimal(settings.initialBias())).toDouble()
                                            : 0));
    dialog.setRowVisible(fixedBiasField_, hasSeparateBiasField);
  }

  /// Returns the initial weights in the layout of Settings::initialWeights. Throws UsageError if a field is
  /// invalid.
  std::vector<double> parseWeights() const {
    const std::size_t length = featureCount_ + (listIncludesBias_ ? 1 : 0);
    std::vector<double> listedValues(length * std::max<std::size_t>(symbols_.classCount(), 1));
    if (!weightsField_->text().trimmed().isEmpty())
      listedValues =
          parseInputNumbers(weightsField_->accessibleName(), weightsField_->text(), listedValues.size());
    std::vector<double> initialWeights;
    for (std::size_t first = 0; first < listedValues.size(); first += length) {
      const std::span<double> classWeights = std::span(listedValues).subspan(first, length);
      if (symbols_.isBiasFirst()) std::ranges::rotate(classWeights, classWeights.begin() + 1);
      initialWeights.insert(initialWeights.end(), classWeights.begin(), classWeights.end());
      if (!listIncludesBias_) initialWeights.push_back(parseNumberField(fixedBiasField_));
      initialWeights.back() =
          convertBiasFromForm(Decimal(initialWeights.back()), symbols_.biasForm(), x0_).toDouble();
    }
    return initialWeights;
  }

 private:
  Symbols symbols_;
  std::size_t featureCount_;
  double x0_;
  bool listIncludesBias_;
  QLineEdit* weightsField_;
  QLineEdit* fixedBiasField_;
};

void applySettings(Session& session, const Settings& changed) {
  validateSettings(changed, *session.scene().data);
  Editor(session).changeSettings(Text::tr("change the settings"),
                                 [&](Settings& settings) { settings = changed; });
}

}  // namespace

Async<> askForSettings(QWidget* parent, Session& session) {
  const Settings current = session.scene().settings;
  FormDialog dialog(parent, Text::tr("Training settings"));
  dialog.setMinimumWidth(620);
  QLineEdit* rate = dialog.addTextField(session.renderState().symbols().rate().toPlainText(),
                                        formatEditable(current.learningRate));
  const InitialWeightFields weightFields(dialog, current, *session.scene().data,
                                         session.renderState().symbols());
  QComboBox* decay = dialog.addField(
      Text::tr("Rate at step t"),
      createEnumComboBox(current.rateSchedule, qOverload<LearningRateSchedule>(getDisplayName)));
  QLineEdit* weightDecayField =
      dialog.addTextField(Text::tr("Shrinkage λ"), formatEditable(current.weightDecay));
  QLineEdit* seed = dialog.addTextField(Text::tr("Seed"), QString::number(current.seed));
  Settings defaults;
  defaults.algorithm = current.algorithm;
  QLineEdit* updateLimitField =
      addLimitField(dialog, Text::tr("Limit on updates"), current.maxUpdates, defaults.updateLimit());
  QLineEdit* epochLimitField =
      addLimitField(dialog, Text::tr("Limit on passes"), current.maxEpochs, defaults.epochLimit());
  dialog.setRowVisible(decay, !findConflict(current, Setting::RateSchedule));
  dialog.setRowVisible(weightDecayField, !findConflict(current, Setting::WeightDecay));
  dialog.setRowVisible(epochLimitField, !findConflict(current, Setting::MaxEpochs));
  QLineEdit* degree = dialog.addTextField(Text::tr("Degree"), QString::number(current.kernel.degree));
  QLineEdit* sigma = dialog.addTextField("σ", formatEditable(current.kernel.sigma));
  dialog.setRowVisible(degree, current.kernel.kind == KernelKind::Poly);
  dialog.setRowVisible(sigma, current.kernel.kind == KernelKind::Rbf);
  co_await dialog.run([&] {
    Settings settings = current;
    settings.learningRate = parseNumberField(rate);
    settings.initialWeights = weightFields.parseWeights();
    settings.seed = parseSeedField(seed);
    settings.rateSchedule = getSelectedValue<LearningRateSchedule>(*decay);
    settings.weightDecay = parseNumberField(weightDecayField);
    settings.maxUpdates = parseLimitField(updateLimitField, 0);
    settings.maxEpochs = parseLimitField(epochLimitField, 1);
    settings.kernel.degree = static_cast<int>(parseIntegerField(degree, 1, limits::maxDegree));
    settings.kernel.sigma = parseNumberField(sigma);
    applySettings(session, settings);
  });
}

Async<> askForConventions(QWidget* parent, Session& session) {
  const Settings current = session.scene().settings;
  const std::size_t pointCount = session.scene().data->size();
  FormDialog dialog(parent, Text::tr("Single rules"));
  dialog.setMinimumWidth(520);
  QComboBox* bias =
      dialog.addField(Text::tr("Bias"), createEnumComboBox(current.bias, qOverload<Bias>(getDisplayName)));
  QLineEdit* x0 = dialog.addTextField(Text::tr("Bias input x₀"), formatEditable(current.x0));
  QComboBox* tiePolicy =
      dialog.addField(Text::tr("A point on the line is"),
                      createEnumComboBox(current.tiePolicy, qOverload<TiePolicy>(getDisplayName)));
  QComboBox* correction =
      dialog.addField(Text::tr("An update adds"),
                      createEnumComboBox(current.correction, qOverload<Correction>(getDisplayName)));
  QLineEdit* margin = dialog.addTextField(Text::tr("Least margin"), formatEditable(current.minMargin));
  QLineEdit* order = dialog.addField(Text::tr("Order of visits"), new QLineEdit);
  order->setMaxLength(std::numeric_limits<int>::max());
  order->setText(formatPointList(current.visitOrder, pointCount));
  order->setPlaceholderText(Text::tr("as numbered"));
  QComboBox* arithmetic = dialog.addField(
      Text::tr("Arithmetic"), createEnumComboBox(current.arithmetic, qOverload<Arithmetic>(getDisplayName)));
  dialog.setRowVisible(correction, !findConflict(current, Setting::Correction));
  dialog.setRowVisible(margin, !findConflict(current, Setting::MinMargin));
  dialog.setRowVisible(order, !findConflict(current, Setting::VisitOrder));
  dialog.setRowVisible(tiePolicy, !findConflict(current, Setting::TiePolicy));
  dialog.setRowVisible(
      arithmetic, !getCapabilities(current).isGradientRule && !findConflict(current, Setting::Arithmetic));
  const auto updateBiasInputField = [=] { x0->setEnabled(getSelectedValue<Bias>(*bias) == Bias::Learned); };
  QObject::connect(bias, &QComboBox::currentIndexChanged, &dialog, updateBiasInputField);
  updateBiasInputField();
  co_await dialog.run([&] {
    Settings settings =
        applyConventions(current, {getSelectedValue<TiePolicy>(*tiePolicy), getSelectedValue<Bias>(*bias),
                                   parseNumberField(x0), getSelectedValue<Correction>(*correction),
                                   parseNumberField(margin), getSelectedValue<Arithmetic>(*arithmetic)});
    settings.visitOrder = parseInputPoints(order->accessibleName(), order->text(), pointCount);
    applySettings(session, settings);
  });
}

}  // namespace perceptron::ui
