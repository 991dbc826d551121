#pragma once

#include <QString>

#include "core/data/preprocessing.h"
#include "core/model/ties.h"
#include "core/textbooks/textbook.h"
#include "core/trace/trace_row_evaluator.h"
#include "ui/application/text/number_formatting.h"

namespace perceptron::ui {

/// The symbols that one textbook uses. The defaults are Li Hang's.
struct Notation {
  /// How the textbook writes the bias.
  enum class BiasPosition {
    Separate,
    /// As the first entry of w, with x₀ in front of x.
    First,
    /// As θ = −b, which w·x must reach.
    Threshold
  };

  const char* weights = "w";
  const char* input = "x";
  /// The sign between the weights and the input in their product.
  const char* productSign = "·";
  const char* bias = "b";
  BiasPosition biasPosition = BiasPosition::Separate;
  const char* label = "y";
  const char* output = "ŷ";
  /// The symbol of the score, if the textbook tests for a mistake by comparing the output with the label.
  /// Empty if it tests the sign of y·score.
  const char* score = "";
  const char* rate = "η";
  /// Whether formulas show a learning rate that equals 1.
  bool showsUnitRate = true;
  /// Whether the textbook uses the labels 0 and 1 instead of ±1.
  bool hasZeroOneLabels = false;

  static Notation fromTextbook(Textbook textbook);
};

/// Formats symbols and formulas in a textbook's notation for a run's conventions, which may come from another
/// textbook.
class Symbols {
 public:
  Symbols() : Symbols(Textbook::LiHang) {}
  explicit Symbols(Textbook textbook, const Settings& settings = {}, const Names& names = {});

  Textbook textbook() const { return textbook_; }
  const Notation& notation() const { return notation_; }
  bool hasBias() const { return conventions_.bias != Bias::None; }
  bool learnsBias() const { return conventions_.bias == Bias::Learned; }
  /// The class count for multiclass data, or 0 for binary data.
  std::size_t classCount() const { return static_cast<std::size_t>(classNames_.size()); }
  /// Whether the bias is an entry of w. A learned multiclass bias always is.
  bool includesBiasInWeights() const { return learnsBias() && (classCount() > 0 || isBiasFirst()); }
  /// Whether the bias is the first entry of w.
  bool isBiasFirst() const {
    return notation_.biasPosition == Notation::BiasPosition::First && learnsBias() && !needsSignedLabels_;
  }
  /// Returns `entries`, with `biasEntry` inserted first or last if includesBiasInWeights() is true.
  template <class Entry>
  std::vector<Entry> insertBiasEntry(std::vector<Entry> entries, Entry biasEntry) const {
    if (includesBiasInWeights())
      entries.insert(isBiasFirst() ? entries.begin() : entries.end(), std::move(biasEntry));
    return entries;
  }
  BiasForm biasForm() const;
  /// Whether labels and outputs are shown as 0 and 1. False if the rule has an undecided output or multiplies
  /// by the label.
  bool usesZeroOneLabels() const;
  /// Whether the mistake test compares an output with the label, instead of checking the sign of y·score.
  bool testsOutput() const;

  /// "x⁽¹⁾" or "x₁"
  Formula formatCoordinate(std::size_t feature) const { return formatComponent(x(), feature); }
  /// "w⁽¹⁾" or "w₁"
  Formula formatComponent(const Formula& vector, std::size_t feature) const;
  /// "x₁x₂"
  Formula formatDerivedFeature(DerivedFeature feature) const;
  /// "x₃", "x⁽³⁾" or "3"
  Formula formatPointName(PointIndex point) const;
  /// Returns the feature's custom name, or else its symbol, with its rescaling or the expression that derives
  /// it.
  Formula formatFeatureName(const Preprocessing& preprocessing, std::size_t feature) const;
  Formula w() const { return notation_.weights; }
  Formula x() const { return notation_.input; }
  /// x() as a factor after a multiplication sign. There the letter x has the colour of the current point.
  Formula inputFactor() const { return x() == "x" ? markAsPoint(x()) : x(); }
  /// "w·x", "wᵀx" or "Wp"
  Formula dotProduct() const { return w() + notation_.productSign + inputFactor(); }
  Formula output() const { return notation_.output; }
  Formula y() const { return notation_.hasZeroOneLabels && !usesZeroOneLabels() ? "y" : notation_.label; }
  Formula bias() const { return notation_.bias; }
  Formula rate() const { return needsSignedLabels_ ? "η" : notation_.rate; }
  /// The factor of y·x in an update: "η" or "(2η)".
  Formula rateFactor() const {
    return conventions_.correction == Correction::Label ? rate() : "(2" + rate() + ")";
  }
  /// The bias term that follows the dot product: " + b", " − θ" or an empty formula.
  Formula biasTerm() const;
  /// "w·x + b"
  Formula score() const { return dotProduct() + (includesBiasInWeights() ? Formula() : biasTerm()); }
  /// "y(w·x + b)", or for multiclass data the name of the true class's lead over the other scores.
  Formula margin() const;
  /// The negative gradient, which multiplies ηx in the perceptron update: "y", "e" or "(y − ŷ)".
  Formula negativeGradient() const;
  /// The label minus the output, such as "t − o".
  Formula outputError() const { return y() + " − " + output(); }
  /// The symbol of the margin in the convergence theorem.
  Formula gamma() const { return textbook_ == Textbook::Lin ? "ρ" : "γ"; }
  /// The symbol of the augmented weight vector, which includes the bias.
  Formula augmentedWeights() const;
  /// The trained parameters: "w, b" or "w".
  Formula parameters() const { return learnsBias() && !includesBiasInWeights() ? w() + ", " + bias() : w(); }

  /// Returns "+1" or "−1", "1" or "0", or the class name for multiclass data.
  QString formatLabel(int y) const;
  /// Returns `symbol` indexed by the class `y`, such as "w[A]".
  Formula formatClassSymbol(const Formula& symbol, int y) const {
    return symbol + "[" + formatLabel(y) + "]";
  }
  /// Converts `b` to the textbook's bias form.
  Decimal convertBias(const Decimal& b) const { return convertBiasToForm(b, biasForm(), conventions_.x0); }
  /// Returns the entries of the textbook's vector w, which may include the bias.
  std::vector<Decimal> getWeightVector(const Weights& weights) const;
  /// Returns the entries of the textbook's vector x, which may include the bias input.
  std::vector<Decimal> getInputVector(Coordinates x) const;
  /// "w = (1, 1), b = −3" or "w = (−3, 1, 1)"
  Formula formatWeights(const Weights& weights) const;
  /// Formats the score, such as "x⁽¹⁾ + x⁽²⁾ − 3", with at most `maxTerms` feature terms.
  Formula formatScoreFunction(const Weights& weights, NumberFormatter& formatter,
                              std::size_t maxTerms = 6) const;
  /// Formats the hyperplane, such as "x⁽¹⁾ + x⁽²⁾ − 3 = 0", or returns a message if there is none.
  Formula formatHyperplane(const Weights& weights) const;

  bool operator==(const Symbols& other) const {
    return std::tie(textbook_, conventions_, needsSignedLabels_, classNames_) ==
           std::tie(other.textbook_, other.conventions_, other.needsSignedLabels_, other.classNames_);
  }

 private:
  /// Whether every score maps to one of the two classes, so that no output is undecided.
  bool hasBinaryOutput() const {
    return !treatsZeroAsMistake(conventions_.tiePolicy) && conventions_.minMargin == 0;
  }

  Textbook textbook_;
  Notation notation_;
  Conventions conventions_;
  /// The dual form and the smooth losses are written with y = ±1 and a separate bias.
  bool needsSignedLabels_;
  QStringList classNames_;
};

}  // namespace perceptron::ui
