#include "ui/application/text/display_names.h"

#include "core/reading/cell.h"
#include "ui/application/text/number_formatting.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {

QString getDisplayName(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::Primal: return Text::tr("Primal");
    case Algorithm::Dual: return Text::tr("Dual");
    case Algorithm::Pocket: return Text::tr("Pocket");
    case Algorithm::Greedy: return Text::tr("Greedy");
    case Algorithm::Averaged: return Text::tr("Averaged");
    case Algorithm::Voted: return Text::tr("Voted");
    case Algorithm::Adaline: return Text::tr("Adaline");
    case Algorithm::Logistic: return Text::tr("Logistic");
    case Algorithm::Hinge: return Text::tr("Hinge");
  }
  return {};
}

QString getDisplayName(Multiclass rule) {
  switch (rule) {
    case Multiclass::Winner: return Text::tr("Winner");
    case Multiclass::Rivals: return Text::tr("Rivals");
    case Multiclass::OneVsRest: return Text::tr("One vs rest");
  }
  return {};
}

QString describeChoice(Multiclass rule) {
  switch (rule) {
    case Multiclass::Winner: return Text::tr("only the wrong winner falls");
    case Multiclass::Rivals: return Text::tr("every class that scores at least as high falls");
    case Multiclass::OneVsRest: return Text::tr("each class is trained against all the others");
  }
  return {};
}

QString getMethodName(const Settings& settings) {
  if (settings.multiclass) return getDisplayName(*settings.multiclass);
  return settings.kernel.isLinear() ? getDisplayName(settings.algorithm) : Text::tr("Kernel");
}

QString getDisplayName(SampleOrder pick) {
  switch (pick) {
    case SampleOrder::Cyclic: return Text::tr("in turn");
    case SampleOrder::First: return Text::tr("first");
    case SampleOrder::Random: return Text::tr("random");
    case SampleOrder::Shuffled: return Text::tr("shuffled");
    case SampleOrder::Reshuffled: return Text::tr("reshuffled");
    case SampleOrder::Worst: return Text::tr("worst");
    case SampleOrder::Batch: return Text::tr("batch");
  }
  return {};
}

QString describeChoice(SampleOrder pick) {
  switch (pick) {
    case SampleOrder::Cyclic:
      return Text::tr("the next misclassified point after the last one used, wrapping round");
    case SampleOrder::First: return Text::tr("the misclassified point with the lowest number");
    case SampleOrder::Random: return Text::tr("any misclassified point, with equal chances");
    case SampleOrder::Shuffled: return Text::tr("in turn, over one random order");
    case SampleOrder::Reshuffled: return Text::tr("in turn, over a new random order for every pass");
    case SampleOrder::Worst:
      return Text::tr("the point with the smallest margin; ties go to the lowest number");
    case SampleOrder::Batch: return Text::tr("all misclassified points at once");
  }
  return {};
}

QString getDisplayName(TiePolicy rule) {
  switch (rule) {
    case TiePolicy::Mistake: return Text::tr("always a mistake");
    case TiePolicy::MistakeNegative: return Text::tr("a mistake in training, and predicted −1");
    case TiePolicy::Negative: return Text::tr("predicted −1");
    case TiePolicy::Positive: return Text::tr("predicted +1");
  }
  return {};
}

QString getDisplayName(LearningRateSchedule decay) {
  switch (decay) {
    case LearningRateSchedule::None: return Text::tr("η throughout");
    case LearningRateSchedule::Sqrt: return "η/√t";
    case LearningRateSchedule::Linear: return "η/t";
  }
  return {};
}

QString getDisplayName(Bias bias) {
  switch (bias) {
    case Bias::Learned: return Text::tr("learned");
    case Bias::Fixed: return Text::tr("fixed, as a threshold");
    case Bias::None: return Text::tr("none: through the origin");
  }
  return {};
}

QString getDisplayName(Correction correction) {
  return correction == Correction::Label ? "ηyx" : "η(y − ŷ)x";
}

QString getDisplayName(Arithmetic arithmetic) {
  return arithmetic == Arithmetic::Exact ? Text::tr("exact") : Text::tr("in doubles");
}

QString getDisplayName(RowKind rowKind) {
  switch (rowKind) {
    case RowKind::Updates: return Text::tr("By update");
    case RowKind::Visits: return Text::tr("By visit");
    case RowKind::Epochs: return Text::tr("By pass");
  }
  return {};
}

QString getDisplayName(Textbook textbook) {
  switch (textbook) {
    case Textbook::LiHang: return Text::tr("Li Hang");
    case Textbook::Lin: return Text::tr("Hsuan-Tien Lin");
    case Textbook::Mit: return "MIT 6.036";
    case Textbook::Cs188: return "CS188";
    case Textbook::Hagan: return "Hagan";
    case Textbook::Fausett: return "Fausett";
    case Textbook::Raschka: return "Raschka (2019)";
    case Textbook::Threshold: return Text::tr("Fixed threshold");
    case Textbook::Cornell: return Text::tr("Learned threshold");
    case Textbook::ScikitLearn: return "scikit-learn";
    case Textbook::RussellNorvig: return Text::tr("Russell and Norvig");
  }
  return {};
}

QString describeChoice(Textbook textbook) {
  switch (textbook) {
    case Textbook::LiHang: return Text::tr("w·x + b, and a tie is a mistake");
    case Textbook::Lin: return Text::tr("wᵀx with x₀ = 1, and a tie is −1");
    case Textbook::Mit: return Text::tr("θ·x, through the origin");
    case Textbook::Cs188: return Text::tr("w·f with a bias feature, and a tie is +1");
    case Textbook::Hagan: return Text::tr("outputs 0 and 1, with e = t − a");
    case Textbook::Fausett: return Text::tr("undecided within ±0.2");
    case Textbook::Raschka:
      return Text::tr("Python Machine Learning, 3rd edition, with outputs ±1 and the update η(y − ŷ)x");
    case Textbook::Threshold: return Text::tr("outputs 0 and 1, as in Negnevitsky and many exams");
    case Textbook::Cornell: return Text::tr("θ is a weight on x₀ = −1, as in Cornell's CS472");
    case Textbook::ScikitLearn:
      return Text::tr("Perceptron(shuffle=False, tol=None) on dense input, in floating point");
    case Textbook::RussellNorvig: return Text::tr("outputs 0 and 1, with w₀ first");
  }
  return {};
}

QString getDisplayName(KernelKind kind) {
  switch (kind) {
    case KernelKind::Linear: return Text::tr("None: a straight line");
    case KernelKind::Poly: return Text::tr("Polynomial");
    case KernelKind::Rbf: return Text::tr("RBF (Gaussian)");
  }
  return {};
}

QString getDisplayName(Shape shape) {
  switch (shape) {
    case Shape::Separable: return Text::tr("Separable, with a margin");
    case Shape::Blobs: return Text::tr("Overlapping blobs");
    case Shape::Noisy: return Text::tr("Label noise");
    case Shape::Xor: return Text::tr("XOR clusters");
    case Shape::Circles: return Text::tr("Circles");
    case Shape::Moons: return Text::tr("Moons");
    case Shape::AndTable: return Text::tr("AND truth table");
    case Shape::OrTable: return Text::tr("OR truth table");
    case Shape::NandTable: return Text::tr("NAND truth table");
    case Shape::XorTable: return Text::tr("XOR truth table");
  }
  return {};
}

Formula getDisplayName(const Kernel& kernel) {
  if (kernel.kind == KernelKind::Rbf)
    return "exp(−‖x − z‖² / 2σ²), σ = " + Formula::createNumber(formatEditable(kernel.sigma));
  return kernel.isLinear() ? "x·z" : "(x·z + 1)" + formatSuperscript(static_cast<std::size_t>(kernel.degree));
}

Formula formatLearningRate(const Settings& settings, const Formula& symbol) {
  Formula formula = symbol + " = " + Formula::createNumber(formatEditable(settings.learningRate));
  if (settings.rateSchedule != LearningRateSchedule::None)
    formula += formatMaths(getDisplayName(settings.rateSchedule)).replaceToken("η", {});
  if (settings.weightDecay != 0)
    formula += ", λ = " + Formula::createNumber(formatEditable(settings.weightDecay));
  return formula;
}

QString formatUpdateCount(std::size_t updateCount) {
  return updateCount == 1 ? Text::tr("1 update") : Text::tr("%1 updates").arg(formatCount(updateCount));
}

QString describePoints(std::span<const PointIndex> points) {
  constexpr std::size_t maxListed = 6;
  if (points.size() == 1) return Text::tr("point %1").arg(points.front() + 1);
  const std::size_t listedCount = points.size() <= maxListed ? points.size() - 1 : maxListed - 1;
  QStringList numbers;
  for (const PointIndex i : points.first(listedCount)) numbers << QString::number(i + 1);
  const QString list = numbers.join(Text::tr(", "));
  if (points.size() <= maxListed) return Text::tr("points %1 and %2").arg(list).arg(points.back() + 1);
  return Text::tr("points %1 and %2 others").arg(list, formatCount(points.size() - listedCount));
}

QString formatPointList(std::span<const PointIndex> points, std::size_t maxListed) {
  QStringList numbers;
  for (const PointIndex i : points.first(std::min(maxListed, points.size())))
    numbers << QString::number(i + 1);
  if (points.size() > maxListed) numbers << "…";
  return numbers.join(", ");
}

QString describeRejectedManualPick(std::size_t pick) {
  return Text::tr("Manual choice %1 is no longer valid, so the sample order applies from that step.")
      .arg(pick + 1);
}

QString formatClassName(const Names& names, int y, const Symbols& symbols) {
  if (!names.classes.empty())
    return isolateBidiText(
        toQString(createExcerpt(names.classes.at(static_cast<std::size_t>(y)))).simplified());
  const std::string& name = y > 0 ? names.positive : names.negative;
  if (parseNumber(name) == y || toQString(name) == symbols.formatLabel(y)) return symbols.formatLabel(y);
  QString customName = isolateBidiText(toQString(createExcerpt(name)));
  if (name.empty()) customName = Text::tr("the rest");
  if (parseNumber(name)) customName = Text::tr("labelled %1").arg(toQString(name));
  return symbols.formatLabel(y) + " (" + customName + ')';
}

QString capitalizeFirst(QString text) {
  if (!text.isEmpty() && text.front().unicode() < 0x80) text.front() = text.front().toUpper();
  return text;
}

}  // namespace perceptron::ui
