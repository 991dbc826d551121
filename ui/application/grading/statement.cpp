#include "ui/application/grading/statement.h"

#include <QRegularExpression>
#include <ranges>

namespace perceptron::ui {
namespace {

const QString magnitudePattern =
    R"((?:\d++(?:\.\d++|\.(?=[\s\]])(?=[^\[]{0,200}\]))?+|\.\d++)(?:e[-+]?\d++)?+(?:/\d++)?+)";
const QString scalarPattern = "[-+]?" + magnitudePattern;
const QString vectorPattern = QString(R"([(\[]\s*%1(?:[\s,;]++%1)++\s*[)\]][T']?+)").arg(scalarPattern);
/// Replaces text that has been parsed. It is a letter, so the numbers on its two sides are not adjacent.
const QString parsedMarker = " ǂ ";

QRegularExpression compileIgnoringCase(const QString& pattern) {
  return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Returns the constant and then the coefficients of one side of an equation.
std::optional<std::vector<Decimal>> parseEquationSide(const QString& text) {
  if (text.isEmpty()) return std::vector<Decimal>();
  const ParsedCell parsed = parseLinearForm(text).value_or(parseAnswerCell(text));
  return parsed.kind == ParsedCell::Kind::Formula || parsed.isScalar() ? std::optional(parsed.numbers)
                                                                       : std::nullopt;
}

class StatementParser {
 public:
  StatementParser(const ProseLine& line, const ParsedTable& table, const Assignment& assignment)
      : assignment_(assignment),
        context_(createHeadingContext(assignment, table.headings)),
        precedesTable_(line.precedingRowCount == 0 && !table.rows.empty()),
        followsTable_(line.precedingRowCount == table.rows.size()),
        remainder_(line.text) {
    // Whether "w0" is the bias depends on the other weights that are named.
    static const QRegularExpression indexedWeight(R"([wθ]\d)");
    for (const QRegularExpressionMatch& match : indexedWeight.globalMatch(line.text))
      context_.headings << match.captured();
    context_.headings.removeDuplicates();
  }

  Statement parse() {
    removeHypotheses();
    classifyWording();
    parseCounts();
    removeReferences();
    parseEquations();
    parseNamedValueClaims();
    parseVectors();
    classifyRemainingNumbers();
    statement_.hasOnlyClaims = !hasUnnamedVector_ && hasOnlyConnectingWords();
    return std::move(statement_);
  }

 private:
  /// Replaces each match for which `parseMatch` returns true with `parsedMarker`.
  void consumeMatches(const QRegularExpression& pattern,
                      const std::function<bool(const QRegularExpressionMatch&)>& parseMatch) {
    QString remainder;
    qsizetype copiedLength = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(remainder_)) {
      if (!parseMatch(match)) continue;
      remainder += remainder_.mid(copiedLength, match.capturedStart() - copiedLength) + parsedMarker;
      copiedLength = match.capturedEnd();
    }
    remainder_ = remainder + remainder_.mid(copiedLength);
  }

  /// Removes the sentences that are about another run, or about the bound on the number of updates.
  void removeHypotheses() {
    static const QRegularExpression sentenceEnd(R"((?<=\.)(?!\d))");
    static const QRegularExpression hypothesis = compileIgnoringCase(
        R"(\b(?:(?:another|different) order|at most|novikoff)\b|^\s*如果误分类点|上界|至多)");
    QStringList sentences = remainder_.split(sentenceEnd);
    sentences.removeIf([](const QString& sentence) { return sentence.contains(hypothesis); });
    remainder_ = sentences.join(QString());
  }

  bool hasOnlyConnectingWords() const {
    static const QRegularExpression word = compileIgnoringCase(
        R"(\b(?:so|thus|hence|therefore|the|our|my|final(?:ly)?|initial(?:ly)?|start|with|answer|result|solution|)"
        R"(we|get|have|is|are|and|line|equation|decision|boundary|separating|hyperplane|classifier|model|learned|)"
        R"(trained|weights?|vector|values|converged?|to|stopped|sign|sgn|[fgh]\(x\))(?![A-Za-z])|)"
        R"(所以|因此|最终|最后|结果|答案|得到|分离|超平面|感知机|模型|初始|初值|权值|[的为是取ǂ])");
    static const QRegularExpression content(R"([\p{L}\d])");
    return !QString(remainder_).remove(word).contains(content);
  }

  void classifyWording() {
    static const QRegularExpression conclusion = compileIgnoringCase(
        R"(\b(?:so|thus|hence|therefore|final(?:ly)?|answer|result|solution|converge[ds]?|total|boundary|)"
        R"(hyperplane|learned|trained|stopped)\b|所以|因此|最终|最后|结果|答案|收敛|超平面|共|∴)");
    static const QRegularExpression hypothesis =
        compileIgnoringCase(R"(\b(?:if|would|another|other|instead|not)\b|如果|若|另|不是)");
    static const QRegularExpression initial =
        compileIgnoringCase(R"(\b(?:init|start|begin|began)|初始|初值|开始)");
    static const QRegularExpression omission = compileIgnoringCase(
        R"(^[\s.⋮⋯·|]+$|\.{3}|^\W*(?:point |[xp])?\d|and so on|\b(?:etc|omit|skip|similar|same|repeat|unchanged)|)"
        R"(\bno (?:change|update)|等等|类推|同理|同上|略|不变|不更新)");
    statement_.isConclusion = remainder_.contains(conclusion) && !remainder_.contains(hypothesis);
    statement_.refersToInitialWeights = remainder_.contains(initial);
    statement_.mayReplaceRows = remainder_.contains(omission);
    static const QRegularExpression runWord = compileIgnoringCase(
        R"(update|mistake|classif|accura|error|epoch|iteration|\bsteps|误分|准确|正确率|迭代|更新)");
    static const QRegularExpression failure = compileIgnoringCase(
        R"((?:not|n't|never) (?:converge|(?:linearly )?separable)|不收敛|无法收敛|线性不可分)");
    static const QRegularExpression success = compileIgnoringCase(
        R"((?<!not )(?<!not yet )\bconverged\b|\ball\b.{0,30}\bcorrectly|(?<![不未法])收敛(?!性))");
    describesResult_ = followsTable_ && (statement_.isConclusion || remainder_.contains(runWord));
    if (followsTable_ && remainder_.contains(success)) statement_.claimsSeparation = true;
    if (followsTable_ && remainder_.contains(failure)) statement_.claimsSeparation = false;
  }

  /// Removes numbers that are not values: exercise and epoch numbers, dates, identifiers, the bound that a
  /// formula compares with, and the lists of classes that `train` prints.
  void removeReferences() {
    static const QRegularExpression reference = compileIgnoringCase(
        R"(\b(?:epoch|pass|round|iteration|step|homework|hw|assignment|exercise|problem|question|part|task|)"
        R"(example|table|chapter|section|page|week|lab|sheet|seed)s?[\s:#]*\d++(?:[./-]\d++)*+(?![,;]\s*[-\d])|)"
        R"(第\s*\d++\s*\p{Han}|(?:习题|例|表|作业)\s*\d++(?:[.-]\d++)*+|(?<![\w\p{Greek}])\([a-z]\)|^\W*\d{1,2}[.)]\s(?=\D)|)"
        R"(\b\d{4}[-/.]\d\d?[-/.]\d\d?\b|\b\d\d?[-/.]\d\d?[-/.]\d{4}\b|\b\d\d?:\d\d(?::\d\d)?\b|)"
        R"((?:\bid|number|学号)[\s:#]*[\d-]{4,}|^(?:classes|features|confusion|pocketstep|visitscounted|votes?|test\w+) .*|)"
        R"([+-]\s*[bθ]0?\)?\s*[=<>≤≥]=?\s*0(?!\.?\d))"
        R"((?=\s*(?:[^\s,]|$|,\s*\D)))");
    static const QRegularExpression comparison(
        R"((?<=[A-Za-z)\p{Greek}\p{Han}])(?<!\d\))\s*[<>≤≥]=?\s*-?\d++(?:\.\d++)?)");
    remainder_.replace(reference, parsedMarker).replace(comparison, parsedMarker);
  }

  /// Parses "4x1 − 3x2 + 1 = 0", "y = 2x + 1" and "sign(4x1 − 3x2 + 1)".
  void parseEquations() {
    static const QString term =
        QString(R"((?:(?:%1\s*[·*×]?\s*)?(?:[xp](?:\(\d++\)|\d++)|[xyz])(?![\w(])|%1))")
            .arg(magnitudePattern);
    static const QString sum = QString(R"([-+]?\s*%1(?:\s*[-+]\s*%1)*+)").arg(term);
    static const QRegularExpression equation(
        QString(R"((?<![\w)\]·*/.])(%1)(?:\s*[=>≥]=?\s*(%1))?+(?!\s*[-+·*/<≤]|[\w(]))").arg(sum));
    static const QRegularExpression bracketedFactor(R"((?<![\w])\(()" + scalarPattern +
                                                    R"()\)(?=\s*[·*×]?\s*[xyz]))");
    static const QRegularExpression negativeTerm(R"(\+\s*-)");
    static const QRegularExpression variable("[xpyz]");
    static const QRegularExpression operation(R"([\w)]\s*[-+])");
    remainder_.replace(bracketedFactor, "\\1").replace(negativeTerm, "-");
    consumeMatches(equation, [this](const QRegularExpressionMatch& match) {
      const qsizetype variableCount = match.captured().count(variable);
      if (variableCount < (match.captured().contains(operation) ? 1 : 2)) return false;
      auto coefficients = parseEquationSide(match.captured(1).trimmed());
      const auto rightSide = parseEquationSide(match.captured(2).trimmed());
      const std::size_t count = context_.featureCount + 1;
      if (!coefficients || !rightSide || std::max(coefficients->size(), rightSide->size()) > count)
        return false;
      coefficients->resize(count);
      for (std::size_t j = 0; j < rightSide->size(); ++j) (*coefficients)[j] += -(*rightSide)[j];
      ColumnRole role = createFields(Quantity::Weight, context_.featureCount);
      role.insert(role.begin(), {Quantity::Bias});
      const bool hasOrientation =
          match.captured(2).isEmpty() || !match.captured().contains('=') || match.captured().contains('>');
      statement_.claims.push_back({{role}, std::move(*coefficients), true, hasOrientation});
      return true;
    });
  }

  /// Parses "7 updates", "nine updates", "epochs: 6" and "迭代7次". They are claims only in a closing
  /// sentence.
  void parseCounts() {
    static const QStringList englishNumbers =
        QString("zero one two three four five six seven eight nine ten eleven twelve").split(' ');
    static const QString chineseNumbers = "零一二三四五六七八九十";
    static const QString number = R"((?<![\w.第])(\d++(?!\.\d)|)" + englishNumbers.mid(2).join('|') + "|[" +
                                  chineseNumbers.mid(2) + "])";
    static const QRegularExpression phrase = compileIgnoringCase(
        number +
        R"(\s*((?:weight )?(?:update|mistake|error|epoch|pass|iteration|step)e?s?\b|次更新|[轮遍次步])|)"
        R"(\b(epochs|passes|iterations|steps|(?:at|in|after) (?:epoch|pass|iteration|step))[\s:=]*)" +
        number);
    static const QRegularExpression epochUnit = compileIgnoringCase("epoch|pass|[轮遍]");
    static const QRegularExpression updateUnit = compileIgnoringCase("update|mistake|error|更新");
    consumeMatches(phrase, [this](const QRegularExpressionMatch& match) {
      // Either the first or the second pair of groups has matched.
      const QString digits = (match.captured(1) + match.captured(4)).toLower();
      const QString unit = match.captured(2) + match.captured(3);
      const auto wordValue = std::max(englishNumbers.indexOf(digits), chineseNumbers.indexOf(digits));
      CountClaim claim{CountClaim::Unit::Iterations,
                       wordValue >= 0 ? static_cast<double>(wordValue) : digits.toDouble()};
      if (unit.contains(epochUnit)) claim.unit = CountClaim::Unit::Epochs;
      if (unit.contains(updateUnit)) claim.unit = CountClaim::Unit::Updates;
      if (followsTable_) statement_.counts.push_back(claim);
      return true;
    });
  }

  /// Returns the roles that `name` allows for `count` numbers. `name` may end in a step number, as in "w(3)".
  std::vector<ColumnRole> listRoles(const QString& name, std::size_t count) const {
    static const QRegularExpression stepSuffix(R"((?:[\d*']+|\(\w+\))$)");
    std::vector<ColumnRole> roles = listRolesForHeading(name, count, context_);
    if (roles.empty()) roles = listRolesForHeading(QString(name).remove(stepSuffix), count, context_);
    const auto classCount = static_cast<std::size_t>(context_.classNames.size());
    if (!roles.empty() || classCount == 0 || count % classCount != 0) return roles;
    // The numbers may be the concatenated values of all classes.
    HeadingContext binaryContext = context_;
    binaryContext.classNames.clear();
    for (const ColumnRole& part : listRolesForHeading(name, count / classCount, binaryContext)) {
      ColumnRole& combined = roles.emplace_back();
      for (std::size_t k = 0; k < classCount; ++k)
        std::ranges::copy(withClassIndex(part, k), std::back_inserter(combined));
    }
    return roles;
  }

  /// Returns whether a name that can be the bias denotes a setting here: x₀ or the minimum margin.
  bool isSetting(const std::vector<ColumnRole>& roles, const Decimal& value) const {
    const Settings& settings = assignment_.settings;
    const auto hasRole = [&](const Field& field) { return std::ranges::contains(roles, ColumnRole{field}); };
    if (hasRole({Quantity::Bias, 0, false, BiasForm::Threshold}) &&
        assignment_.symbols.biasForm() != BiasForm::Threshold)
      return value == Decimal(settings.minMargin);
    return precedesTable_ && hasRole({Quantity::BiasInput}) && value == Decimal(settings.x0);
  }

  /// Records a claim if `name` denotes one. Returns whether the text is accounted for.
  bool addNamedValueClaim(const QString& name, std::vector<Decimal> values, bool hasEqualsSign) {
    if (values == std::vector{Decimal()} && isWeightVectorHeading(name) && name != "θ")
      values.resize(context_.featureCount);
    std::vector<ColumnRole> roles = listRoles(name, values.size());
    const auto isRate = [](const ColumnRole& role) {
      return role.front().quantity == Quantity::LearningRate;
    };
    if (std::ranges::any_of(roles, isRate) || isSetting(roles, values.front())) return true;
    const auto isDerived = [](const ColumnRole& role) {
      return role.front().quantity >= Quantity::NetInput && role.front().quantity <= Quantity::BiasChange;
    };
    assignsDerivedValue_ =
        assignsDerivedValue_ || (hasEqualsSign && !roles.empty() && isDerived(roles.front()));
    std::erase_if(roles, [](const ColumnRole& role) {
      return role.front().quantity < Quantity::Alpha || role.front().quantity == Quantity::PocketStep;
    });
    if (roles.empty()) return false;
    statement_.claims.push_back({std::move(roles), std::move(values)});
    return true;
  }

  /// Parses "w = (4, −3)", "the bias is 1" and "w 4, −3". Skips a value that is followed by
  /// an arithmetic operator.
  void parseNamedValueClaims() {
    static const QRegularExpression namedValue(
        QString(
            R"((?<![A-Za-z\d\p{Greek}])((?:[A-Za-zŵ\p{Greek}]{1,15}+(?: vector)?\d{0,3}+[*']?|权值?向量|权[值重]|)"
            R"(偏置|截距|阈值|学习率|损失|得分)(?:(?:\[[^\[\]]{1,30}\]|\(\w{1,12}\))(?=\s*[=:]))?))"
            R"(\s*+([=:]|is\b|are\b|为|是)?\s*+(%1(?:,\s*%1)*+|%2(?:,\s*%2)*+))"
            R"((?![\w%]|\s*[-+·*×/=]\s*[(\[\d]))")
            .arg(vectorPattern, scalarPattern));
    consumeMatches(namedValue, [this](const QRegularExpressionMatch& match) {
      const QString connective = match.captured(2);
      return addNamedValueClaim(match.captured(1), extractNumbers(match.captured(3)),
                                connective == "=" || connective == ":");
    });
  }

  /// Returns whether `number` is an entry of the Gram matrix, which an answer in the dual form may list
  /// first.
  bool isGramEntry(double number) const {
    const Dataset& data = *assignment_.data;
    for (std::size_t i = 0; i < data.size() && data.size() <= maxAlphaColumns; ++i) {
      for (std::size_t j = 0; j <= i; ++j) {
        if (assignment_.settings.kernel.evaluateExactly(data.x(i), data.x(j)).toDouble() == number)
          return true;
      }
    }
    return false;
  }

  /// Returns whether `values` is a point of the problem, perhaps with x₀ and its label, or the list of
  /// labels.
  bool isProblemVector(const std::vector<Decimal>& values) const {
    const Dataset& data = *assignment_.data;
    const auto numbers = values | std::views::transform(&Decimal::toDouble) | std::ranges::to<std::vector>();
    if (numbers.size() == data.size() &&
        std::ranges::all_of(numbers, [](double y) { return std::abs(y) <= 1; }))
      return true;
    if (numbers.size() == data.size() && precedesTable_ &&
        std::ranges::all_of(numbers, [this](double number) { return isGramEntry(number); }))
      return true;
    for (std::size_t i = 0; i < std::min(data.size(), maxRestatedPoints); ++i) {
      if (numbers.size() <= data.dimension() + 2 && !std::ranges::search(numbers, data.x(i)).empty())
        return true;
    }
    return false;
  }

  /// Parses each remaining vector as a point of the dataset, or else as a claim about the weights.
  void parseVectors() {
    static const QRegularExpression vector(vectorPattern);
    const bool mayRestateProblem = precedesTable_ || (!statement_.isConclusion && !mentionsState());
    consumeMatches(vector, [&](const QRegularExpressionMatch& match) {
      std::vector<Decimal> values = extractNumbers(match.captured());
      if (mayRestateProblem && isProblemVector(values)) return true;
      std::vector<ColumnRole> roles = listRolesForHeading("w", values.size(), context_);
      if (roles.empty()) return false;
      statement_.claims.push_back({std::move(roles), std::move(values)});
      hasUnnamedVector_ = true;
      return true;
    });
  }

  bool mentionsState() const {
    static const QRegularExpression word = compileIgnoringCase(
        R"((?<![A-Za-z])(?:(?-i:[wWb])\d*|weights?|bias|intercept|coef|alphas?|theta)(?![A-Za-z])|[ŵαθ权]|偏置|截距)");
    return remainder_.contains(word);
  }

  /// Returns whether `value` is a label, an index, a coordinate or a setting of the problem.
  bool isProblemNumber(const Decimal& value) const {
    const double number = value.toDouble();
    const Dataset& data = *assignment_.data;
    const Settings& settings = assignment_.settings;
    const auto coordinates =
        std::span(data.coordinates()).first(std::min(data.size(), maxRestatedPoints) * data.dimension());
    const bool isIndex =
        number == std::floor(number) && number >= -1 && number <= static_cast<double>(data.size());
    return isIndex || isGramEntry(number) || number == settings.learningRate ||
           number == settings.minMargin || std::ranges::contains(settings.initialWeights, number) ||
           std::ranges::contains(coordinates, number);
  }

  void classifyRemainingNumbers() {
    static const QRegularExpression adjacentNumbers(R"((?<![A-Za-z\d.])\d[\d.]*+[^\p{L}\d]++\d)");
    static const QRegularExpression letter(R"([^\P{L}ǂ])");
    static const QRegularExpression inequality(R"([xp]\(?\d\)?\s*[<≤])");
    assignsDerivedValue_ = assignsDerivedValue_ || (describesResult_ && remainder_.contains(inequality));
    const std::vector<Decimal> numbers = extractNumbers(remainder_);
    if (numbers.empty()) return;
    if (describesResult_) statement_.resultNumbers = numbers;
    const bool hasAdjacentNumbers = remainder_.contains(adjacentNumbers);
    statement_.resemblesRow = hasAdjacentNumbers;
    const bool restatesProblem =
        precedesTable_ && !(hasAdjacentNumbers && mentionsState()) &&
        std::ranges::all_of(numbers, [this](const Decimal& value) { return isProblemNumber(value); });
    const bool isTitle = precedesTable_ && !statement_.isConclusion && !mentionsState() &&
                         !assignsDerivedValue_ && (numbers.size() <= 2 || !hasAdjacentNumbers);
    statement_.hasUnreadWork =
        !restatesProblem && !isTitle &&
        (hasAdjacentNumbers || mentionsState() || assignsDerivedValue_ || !remainder_.contains(letter));
  }

  /// The number of leading points that are compared with the numbers in a sentence.
  static constexpr std::size_t maxRestatedPoints = 200;

  const Assignment& assignment_;
  HeadingContext context_;
  bool precedesTable_;
  bool followsTable_;
  /// The line, with a marker for each part that has been parsed.
  QString remainder_;
  /// Whether the line assigns a value to a score, an output or another derived quantity.
  bool assignsDerivedValue_ = false;
  bool hasUnnamedVector_ = false;
  /// Whether the line follows the table and is about the run.
  bool describesResult_ = false;
  Statement statement_;
};

}  // namespace

std::vector<Decimal> extractNumbers(const QString& text) {
  static const QRegularExpression number(R"((?<![A-Za-z\d.]))" + scalarPattern);
  std::vector<Decimal> numbers;
  for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
    // An out-of-range number becomes 1e200, which matches no expected value.
    const ParsedCell parsed = parseAnswerCell(match.captured());
    numbers.push_back(parsed.isScalar() ? parsed.numbers.front() : Decimal::fromInteger(1, 200));
  }
  return numbers;
}

Statement parseStatement(const ProseLine& line, const ParsedTable& table, const Assignment& assignment) {
  return StatementParser(line, table, assignment).parse();
}

}  // namespace perceptron::ui
