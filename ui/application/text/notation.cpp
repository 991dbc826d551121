#include "ui/application/text/notation.h"

#include <QRegularExpression>

#include "ui/application/text/text.h"

namespace perceptron::ui {

Notation Notation::fromTextbook(Textbook textbook) {
  using enum BiasPosition;
  switch (textbook) {
    case Textbook::LiHang: break;
    case Textbook::Lin: return {.productSign = "ᵀ", .bias = "w₀", .biasPosition = First};
    case Textbook::Mit: return {.weights = "θ", .bias = "θ₀", .showsUnitRate = false};
    case Textbook::Cs188:
      return {.input = "f",
              .bias = "w₀",
              .biasPosition = First,
              .label = "y*",
              .output = "y",
              .score = "score",
              .showsUnitRate = false};
    case Textbook::Hagan:
      return {.weights = "W",
              .input = "p",
              .productSign = "",
              .label = "t",
              .output = "a",
              .score = "n",
              .rate = "α",
              .showsUnitRate = false,
              .hasZeroOneLabels = true};
    case Textbook::Fausett: return {.label = "t", .output = "y", .score = "y_in", .rate = "α"};
    case Textbook::Raschka: return {.productSign = "ᵀ", .bias = "w₀", .biasPosition = First, .score = "z"};
    case Textbook::Threshold:
    case Textbook::Cornell:
      return {.bias = "θ",
              .biasPosition = Threshold,
              .label = "t",
              .output = "o",
              .score = "net",
              .hasZeroOneLabels = true};
    case Textbook::RussellNorvig:
      return {.bias = "w₀",
              .biasPosition = First,
              .output = "h",
              .score = "z",
              .rate = "α",
              .hasZeroOneLabels = true};
    case Textbook::ScikitLearn: break;
  }
  return {};
}

Symbols::Symbols(Textbook textbook, const Settings& settings, const Names& names)
    : textbook_(textbook),
      notation_(Notation::fromTextbook(textbook)),
      conventions_(Conventions::fromSettings(settings)),
      needsSignedLabels_(getCapabilities(settings).usesDualForm || getCapabilities(settings).isGradientRule) {
  for (const std::string& name : names.classes) classNames_ << toQString(name).simplified();
  if (classCount() > 0 && notation_.biasPosition == Notation::BiasPosition::Threshold) {
    notation_.bias = "b";  // A class's bias is added to its score.
    notation_.biasPosition = Notation::BiasPosition::Separate;
  }
}

BiasForm Symbols::biasForm() const {
  if (classCount() > 0) return BiasForm::Weight;
  switch (notation_.biasPosition) {
    case Notation::BiasPosition::Separate: break;
    case Notation::BiasPosition::First: return BiasForm::Weight;
    case Notation::BiasPosition::Threshold: return BiasForm::Threshold;
  }
  return BiasForm::Offset;
}

bool Symbols::usesZeroOneLabels() const {
  return notation_.hasZeroOneLabels && hasBinaryOutput() && conventions_.correction == Correction::Label &&
         !needsSignedLabels_ && classCount() == 0;
}

bool Symbols::testsOutput() const {
  if (needsSignedLabels_ || classCount() > 0) return false;
  return *notation_.score != '\0' || (hasBinaryOutput() && conventions_.correction == Correction::Difference);
}

Formula Symbols::formatComponent(const Formula& vector, std::size_t feature) const {
  return vector + (textbook_ == Textbook::LiHang ? "⁽" + formatSuperscript(feature + 1) + "⁾"
                                                 : formatSubscript(feature + 1));
}

Formula Symbols::formatPointName(PointIndex point) const {
  if (textbook_ == Textbook::LiHang) return "x" + formatSubscript(point + 1);
  return textbook_ == Textbook::Mit ? "x⁽" + formatSuperscript(point + 1) + "⁾"
                                    : Formula::createNumber(QString::number(point + 1));
}

Formula Symbols::formatDerivedFeature(DerivedFeature feature) const {
  const auto formatSquare = [this](std::size_t j) {
    return textbook_ == Textbook::LiHang ? "(" + formatCoordinate(j) + ")²" : formatCoordinate(j) + "²";
  };
  switch (feature) {
    case DerivedFeature::Product: return formatCoordinate(0) + formatCoordinate(1);
    case DerivedFeature::FirstSquared: return formatSquare(0);
    case DerivedFeature::SecondSquared: return formatSquare(1);
    case DerivedFeature::SumOfSquares: break;
  }
  return formatSquare(0) + " + " + formatSquare(1);
}

Formula Symbols::formatFeatureName(const Preprocessing& preprocessing, std::size_t feature) const {
  // A standardised feature is measured in standard deviations, so its unit suffix is removed.
  static const QRegularExpression unitSuffix(
      R"((?<=\S)(\s*[(\[（][^(\[（]{1,6}[)\]）]|[_ ]([kcm]?m|[km]?g|m?s))$)");
  if (const std::size_t originalCount = preprocessing.names.features.size(); feature >= originalCount)
    return formatCoordinate(feature) + " = " +
           formatDerivedFeature(preprocessing.derivedFeatures.at(feature - originalCount));
  const std::string& name = preprocessing.names.features[feature];
  const Scaling scaling = preprocessing.rescaling.kind;
  QString customName = isolateBidiText(toQString(name).simplified());
  if (scaling == Scaling::Standardise) customName.remove(unitSuffix);
  Formula displayName = name == getDefaultFeatureName(feature) ? formatCoordinate(feature) : customName;
  switch (scaling) {
    case Scaling::None: break;
    case Scaling::Centre: return formatProse(Text::tr("%1 (centred)"), {displayName});
    case Scaling::Standardise: return formatProse(Text::tr("%1 (standardised)"), {displayName});
  }
  return displayName;
}

Formula Symbols::biasTerm() const {
  if (!hasBias()) return {};
  if (biasForm() == BiasForm::Threshold) return " − " + bias();
  return " + " + bias() + (biasForm() == BiasForm::Weight && conventions_.x0 != 1 ? "x₀" : "");
}

Formula Symbols::margin() const {
  if (classCount() > 0) return Text::tr("lead");
  return includesBiasInWeights() ? y() + "·" + score() : y() + "(" + score() + ")";
}

Formula Symbols::negativeGradient() const {
  if (usesZeroOneLabels()) return "e";
  if (conventions_.correction == Correction::Label) return y();
  return testsOutput() && hasBinaryOutput() ? "(" + outputError() + ")" : "2" + y();
}

Formula Symbols::augmentedWeights() const {
  if (includesBiasInWeights() || !learnsBias()) return w();
  return w() == "w" ? "ŵ" : "(" + parameters() + ")";
}

QString Symbols::formatLabel(int y) const {
  if (classCount() > 0) return classNames_.value(y);
  if (usesZeroOneLabels()) return y > 0 ? "1" : "0";
  return y == 0 ? "0" : formatSignedLabel(y);
}

std::vector<Decimal> Symbols::getWeightVector(const Weights& weights) const {
  return insertBiasEntry(weights.w, convertBias(weights.b));
}

std::vector<Decimal> Symbols::getInputVector(Coordinates x) const {
  return insertBiasEntry(toDecimals(x), Decimal(conventions_.x0));
}

Formula Symbols::formatWeights(const Weights& weights) const {
  Formula equations = formatEquation(w(), getWeightVector(weights));
  if (hasBias() && !includesBiasInWeights())
    equations += ", " + formatEquation(bias(), convertBias(weights.b));
  return equations;
}

Formula Symbols::formatScoreFunction(const Weights& weights, NumberFormatter& formatter,
                                     std::size_t maxTerms) const {
  Formula sum;
  const auto appendTerm = [&](const Decimal& factor, const Formula& symbol) {
    if (factor.sign() == 0) return;
    const Decimal magnitude = factor.sign() * factor;
    if (!sum.isEmpty()) sum += factor.sign() < 0 ? " − " : " + ";
    if (sum.isEmpty() && factor.sign() < 0) sum = "−";
    if (magnitude != Decimal::fromInteger(1) || symbol.isEmpty()) sum += formatter(magnitude);
    sum += symbol;
  };
  if (includesBiasInWeights()) appendTerm(weights.b, {});
  std::size_t termCount = 0;
  for (std::size_t j = 0; j < weights.w.size() && termCount <= maxTerms; ++j) {
    if (weights.w[j].sign() == 0) continue;
    if (++termCount > maxTerms) {
      sum += " + …";
    } else {
      appendTerm(weights.w[j], formatCoordinate(j));
    }
  }
  if (!includesBiasInWeights()) appendTerm(weights.b, {});
  if (sum.isEmpty()) sum = "0";
  return sum;
}

Formula Symbols::formatHyperplane(const Weights& weights) const {
  if (!weights.hasHyperplane())
    return includesBiasInWeights() ? Text::tr("no line yet")
                                   : formatMaths(Text::tr("%1 = 0: no line yet"), {w()});
  NumberFormatter formatter;
  Formula sum = formatScoreFunction(weights, formatter);
  return std::move(sum) + formatter.equalsSign() + "0";
}

}  // namespace perceptron::ui
