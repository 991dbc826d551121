#include "ui/application/explanations/multiclass_explanation.h"

#include "core/model/class_scores.h"
#include "core/training/multiclass_decision.h"
#include "ui/application/explanations/arithmetic.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

constexpr std::size_t maxListedClasses = 4;

/// One sample of a multiclass run, with the weights before its update and the resulting decision.
struct ClassVisit {
  const RenderState& renderState;
  PointIndex point;
  const ClassWeights& before;
  MulticlassDecision decision = computeDecision(computeScores(before, x(), renderState.settings().arithmetic),
                                                y(), renderState.settings());

  Coordinates x() const { return renderState.data().x(point); }
  int y() const { return renderState.data().y(point); }
  const Symbols& symbols() const { return renderState.symbols(); }

  /// Returns all classes if there are at most maxListedClasses. Otherwise returns the true class, the two
  /// with the highest scores, and updated classes up to that limit.
  std::vector<int> selectListedClasses() const {
    std::vector<int> byScore = listLabels(before.size());
    std::ranges::sort(byScore, {}, [this](int k) { return std::pair(-decision.scores[k], k); });
    std::set<int> selected{y(), byScore[0], byScore[1]};
    const bool listsAllClasses = before.size() <= maxListedClasses;
    for (int k = 0; k < std::ssize(before) && selected.size() < maxListedClasses; ++k) {
      if (listsAllClasses || decision.updateSigns[k] != 0) selected.insert(k);
    }
    return {selected.begin(), selected.end()};
  }
};

/// Lists the classes whose update has the sign `updateSign`.
QString joinClassNames(const ClassVisit& visit, int updateSign) {
  QStringList names;
  for (int k = 0; k < std::ssize(visit.before); ++k) {
    if (visit.decision.updateSigns[k] == updateSign) names << visit.symbols().formatLabel(k);
  }
  if (static_cast<std::size_t>(names.size()) > maxListedClasses) names = names.first(maxListedClasses) << "…";
  return names.join(Text::tr(", "));
}

/// "s[A] = 2·1 + 0·3 + 1·1 = 3"
Formula formatClassScore(const ClassVisit& visit, int k) {
  const std::vector<Decimal> w = visit.symbols().getWeightVector(visit.before[k]);
  const std::vector<Decimal> x = visit.symbols().getInputVector(visit.x());
  NumberFormatter formatter;
  Formula terms;
  for (std::size_t j = 0; j < w.size(); ++j)
    terms += (j == 0 ? formatter(w[j]) : formatter.formatAddend(w[j])) + "·" + formatter.formatFactor(x[j]);
  if (visit.renderState.settings().bias == Bias::Fixed) terms += formatter.formatAddend(visit.before[k].b);
  const Formula substitution = w.size() <= 5 ? formatter.equalsSign() + terms : Formula();
  const Formula value = formatter(visit.decision.scores[k]);
  return visit.symbols().formatClassSymbol("s", k) + substitution + formatter.equalsSign() + value;
}

/// "w[B] ← (0, 0, 0) + 1·(1, 1, 1) = (1, 1, 1)"
Formula formatClassUpdate(const ClassVisit& visit, const Weights& after, int k) {
  const Symbols& symbols = visit.symbols();
  const double rate = visit.renderState.settings().learningRate;
  const bool showsComponents = visit.x().size() <= 3;
  NumberFormatter formatter;
  const Formula name = symbols.formatClassSymbol(symbols.w(), k);
  const Formula before =
      showsComponents ? markAsOldWeights(formatter.formatTuple(symbols.getWeightVector(visit.before[k])))
                      : name;
  const Formula input =
      showsComponents ? formatter.formatTuple(symbols.getInputVector(visit.x())) : symbols.x();
  const Formula sum = before + (visit.decision.updateSigns[k] > 0 ? " + " : " − ") +
                      (rate == 1 ? input : formatter(Decimal(rate)) + "·" + markAsPoint(input));
  const Formula value = formatter.formatTuple(symbols.getWeightVector(after));
  return name + " ← " + sum + formatter.equalsSign() + value;
}

void appendClassScores(Explanation& explanation, const ClassVisit& visit) {
  const Symbols& symbols = visit.symbols();
  QString title = Text::tr("Point %1 at %2 is %3, but %4 wins");
  if (visit.decision.predictedClass == visit.y())
    title = visit.decision.needsUpdate ? Text::tr("Point %1 at %2 is %3. %4 wins, but not clearly")
                                       : Text::tr("Point %1 at %2 is %3, and %4 wins");
  explanation.addHeading(
      title.arg(formatCount(visit.point + 1), formatTuple(toDecimals(visit.x())),
                symbols.formatLabel(visit.y()), symbols.formatLabel(visit.decision.predictedClass)),
      1);
  for (const int k : visit.selectListedClasses())
    explanation.addFormula(formatClassScore(visit, k), k == visit.decision.predictedClass);
  if (visit.decision.isTie) explanation.addNote(describeMulticlassTie(visit.renderState.settings()));
}

void appendClassUpdates(Explanation& explanation, const ClassVisit& visit) {
  const QString raisedClasses = joinClassNames(visit, 1);
  const QString loweredClasses = joinClassNames(visit, -1);
  QString title = Text::tr("%1 rises, and %2 falls").arg(raisedClasses, loweredClasses);
  if (std::ranges::count(visit.decision.updateSigns, -1) > 1)
    title = Text::tr("%1 rises, and %2 fall").arg(raisedClasses, loweredClasses);
  if (raisedClasses.isEmpty()) title = Text::tr("Lower %1").arg(loweredClasses);
  if (loweredClasses.isEmpty()) title = Text::tr("Raise %1").arg(raisedClasses);
  explanation.addHeading(title, 2);
  const ClassWeights& after = *visit.renderState.step->after->classifier.classWeights();
  for (const int k : visit.selectListedClasses()) {
    if (visit.decision.updateSigns[k] != 0) explanation.addFormula(formatClassUpdate(visit, after[k], k));
  }
}

void appendNewWinner(Explanation& explanation, const ClassVisit& visit) {
  const Step& step = *visit.renderState.step;
  const int winner = step.after->classifier.predict(visit.x(), TiePolicy::Mistake);
  const QString title = winner == visit.y() ? Text::tr("Now %1 wins: the point is right")
                                            : Text::tr("Now %1 wins: the point is still wrong");
  explanation.addHeading(title.arg(visit.symbols().formatLabel(winner)), 3);
  if (const auto newMistakes = step.findNewMistakes(); !newMistakes.empty())
    explanation.addNote(Text::tr("This update made %1 wrong.").arg(describePoints(newMistakes)));
}

}  // namespace

Formula formatClassWeights(const ClassWeights& weights, const Symbols& symbols) {
  std::vector<Formula> parts;
  for (int k = 0; k < std::ssize(weights) && static_cast<std::size_t>(k) < maxListedClasses; ++k) {
    const Formula name = symbols.formatClassSymbol(symbols.w(), k);
    parts.push_back(formatEquation(name, symbols.getWeightVector(weights[k])).preventLineBreaks());
  }
  if (weights.size() > maxListedClasses) parts.emplace_back("…");
  return joinFormulas(parts, ",  ");
}

QString describeMulticlassTrigger(const Settings& settings) {
  switch (settings.multiclass.value()) {
    case Multiclass::Winner: return Text::tr("another class wins");
    case Multiclass::Rivals: return Text::tr("another class scores at least as high");
    case Multiclass::OneVsRest: break;
  }
  return Text::tr("some class fails its own two-class test");
}

std::vector<Formula> formatMulticlassUpdateRule(const Settings& settings, const Symbols& symbols) {
  // The index is upright, like the class name in w[A].
  const auto formatRule = [&](const QString& index, const Formula& sign) {
    return formatMaths("%1[%2] ← %1[%2] %3 %4%5", {symbols.w(), index, sign, symbols.rate(), symbols.x()});
  };
  const Formula addition = formatRule(symbols.y().toPlainText(), "+");
  const Formula subtraction = formatRule("k", "−");
  switch (settings.multiclass.value()) {
    case Multiclass::Winner: return {addition, formatMaths(Text::tr("%1 for the winner k"), {subtraction})};
    case Multiclass::Rivals: return {addition, formatMaths(Text::tr("%1 for each such k"), {subtraction})};
    case Multiclass::OneVsRest: break;
  }
  return {formatProse(Text::tr("%1 if its own fails"), {addition}),
          formatMaths(Text::tr("%1 for each other k that fails"), {subtraction})};
}

QString describeMulticlassTie(const Settings& settings) {
  switch (settings.multiclass.value()) {
    case Multiclass::Winner: return Text::tr("An exact tie, which goes to the earliest class.");
    case Multiclass::Rivals: return Text::tr("An exact tie: a class that scores as high is a rival.");
    case Multiclass::OneVsRest: break;
  }
  if (treatsZeroAsMistake(settings.tiePolicy) || settings.minMargin > 0)
    return Text::tr("An exact tie, which fails that class's test.");
  return settings.tiePolicy == TiePolicy::Positive
             ? Text::tr("An exact tie: a class with a score of 0 claims the point.")
             : Text::tr("An exact tie: a class with a score of 0 does not claim the point.");
}

void appendMulticlassVisit(Explanation& explanation, const RenderState& renderState, int sectionCount) {
  const EvaluatedClassifier& state =
      renderState.idleVisitsSinceStep > 0 ? *renderState.step->after : *renderState.step->before;
  const ClassVisit visit{renderState, renderState.highlightedPoints().front(),
                         *state.classifier.classWeights()};
  appendClassScores(explanation, visit);
  if (renderState.idleVisitsSinceStep > 0) {
    explanation.addHeading(Text::tr("Nothing changes"), 2);
    return;
  }
  if (sectionCount >= 2) appendClassUpdates(explanation, visit);
  if (sectionCount >= 3) appendNewWinner(explanation, visit);
}

}  // namespace perceptron::ui
