#include "ui/application/slides/maths_parser.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include "ui/application/slides/latex_arguments.h"
#include "ui/application/text/latex_symbols.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

constexpr std::array latexFunctionNames{"min", "max",  "exp", "ln",   "log", "sin",
                                        "cos", "tanh", "lim", "sign", "sgn", "arg"};

/// Maps the name of each spacing or sizing command to the white space that it produces.
const QHash<QString, QString>& getSpacingTable() {
  static const QHash<QString, QString> spacings = [] {
    QHash<QString, QString> table{{",", "\u2009"},
                                  {";", " "},
                                  {" ", " "},
                                  {"quad", QString(4, QChar::Nbsp)},
                                  {"qquad", QString(8, QChar::Nbsp)}};
    for (const char* command :
         {"!", "left", "right", "big", "Big", "bigl", "bigr", "Bigl", "Bigr", "displaystyle", "limits"})
      table[command] = "";
    return table;
  }();
  return spacings;
}

/// Adds the combining character `mark` to the last token of `formula`, if that ends with a letter.
void addAccent(Formula& formula, QChar mark) {
  if (formula.isEmpty()) return;
  Formula::Node& node = formula.nodes.back();
  if (!node.arguments.empty()) return addAccent(node.arguments.back(), mark);
  if (node.text.back().isLetter()) node.text = (node.text + mark).normalized(QString::NormalizationForm_C);
}

/// Removes a trailing "= " from `formula`.
void removeTrailingEquals(Formula& formula) {
  const Formula equals = "=\u00a0";
  std::vector<Formula::Node>& nodes = formula.nodes;
  if (nodes.size() >= 2 && std::equal(nodes.end() - 2, nodes.end(), equals.nodes.begin()))
    nodes.resize(nodes.size() - 2);
}

/// The tokens that replace \begin, &, \\ and \end.
struct EnvironmentDelimiters {
  Formula opening;
  Formula betweenCells;
  Formula betweenRows;
  Formula closing;
};

/// Cases and matrices are typeset on one line, like fractions.
const QHash<QString, EnvironmentDelimiters>& getEnvironmentTable() {
  static const EnvironmentDelimiters multiline{"", "", "\n", ""};
  static const QHash<QString, EnvironmentDelimiters> table{
      {"cases", {"{\u00a0", ",\u00a0", ";\u00a0 ", "\u00a0}"}},
      {"pmatrix", {"(", ",\u00a0", ";\u00a0", ")"}},
      {"bmatrix", {"[", ",\u00a0", ";\u00a0", "]"}},
      {"aligned", multiline},
      {"align", multiline},
      {"align*", multiline},
      {"equation", multiline},
      {"equation*", multiline},
      {"gather", multiline},
      {"gather*", multiline},
      {"split", multiline}};
  return table;
}

/// A recursive-descent parser that converts LaTeX maths to a Formula.
class MathsParser {
 public:
  MathsParser(QString latex, const PlaceholderLookup& lookUpPlaceholder)
      : text_(std::move(latex)), arguments_(text_), lookUpPlaceholder_(lookUpPlaceholder) {}

  const QStringList& unknownCommands() const { return unknownCommands_; }

  Formula parseAll() {
    Formula formula = parseSequence();
    while (offset_ < text_.size()) {  // An unmatched closing brace.
      ++offset_;
      formula += "}" + parseSequence();
    }
    return formula;
  }

 private:
  static constexpr int maxDepth = 20;

  /// Parses up to a closing brace or the end of the text.
  Formula parseSequence() {
    Formula formula;
    while (offset_ < text_.size() && text_[offset_] != '}') {
      const std::optional<Formula> value = parsePlaceholder();
      // A rounded value starts with "≈", which replaces the equals sign before it.
      if (value && value->toPlainText().startsWith(u'≈')) removeTrailingEquals(formula);
      formula += value ? *value : parseItem();
    }
    return formula;
  }

  /// Consumes a placeholder at the current offset and returns its value. Returns nothing if there is none.
  std::optional<Formula> parsePlaceholder() {
    constexpr qsizetype maxNameLength = 20;
    if (text_[offset_] != '{' || arguments_.isArgument(offset_)) return std::nullopt;
    const qsizetype length = QStringView(text_).mid(offset_, maxNameLength).indexOf('}');
    std::optional<Formula> value = length > 0 && lookUpPlaceholder_
                                       ? lookUpPlaceholder_(text_.mid(offset_ + 1, length - 1))
                                       : std::nullopt;
    if (value) {
      offset_ += length + 1;
      isAfterOperand_ = true;
    }
    return value;
  }

  /// Parses one item, or a group in braces.
  Formula parseArgument() {
    while (offset_ < text_.size() && text_[offset_].isSpace()) ++offset_;
    isAfterOperand_ = false;
    Formula formula = offset_ < text_.size() && text_[offset_] != '}' ? parseItem() : Formula();
    isAfterOperand_ = true;
    return formula;
  }

  Formula parseItem() {
    const QChar c = text_[offset_++];
    if (depth_ == maxDepth) return QString(c);
    ++depth_;
    Formula formula = parseItemStartingWith(c);
    --depth_;
    return formula;
  }

  Formula parseItemStartingWith(QChar c) {
    if (c == '\\') return parseCommand();
    if (c == '_' || c == '^') return parseScript(c);
    if (c == '&' && !environmentStack_.empty()) return emitSeparator(environmentStack_.back().betweenCells);
    if (c == '{') {
      Formula group = parseSequence();
      offset_ = std::min(offset_ + 1, text_.size());
      return group;
    }

    if (c.isSpace() || c.category() == QChar::Other_Control) return isTextMode_ ? " " : "";
    if (c.isHighSurrogate() && offset_ < text_.size()) return QString(c) + text_[offset_++];
    return formatSymbol(c == '-' && !isTextMode_ ? QChar(u'−') : c);
  }

  Formula parseScript(QChar mark) {
    ++scriptDepth_;
    Formula content = parseArgument();
    --scriptDepth_;
    return Formula::createNode(mark == '_' ? Formula::Kind::Subscript : Formula::Kind::Superscript,
                               std::move(content));
  }

  /// Returns the token for `c`, with spaces around a relation or a binary operator.
  Formula formatSymbol(QChar c) {
    const bool isRelation = QStringView(u"=<>≤≥≠≈≡∝∈∉⊂⊆⊥→←⇒⇐⇔↦").contains(c);
    const bool isOperator = isAfterOperand_ && QStringView(u"+−×±").contains(c);
    isAfterOperand_ = !isRelation && !isOperator && !QStringView(u"([{⟨,·").contains(c);
    Formula symbol = Formula::createSymbol(c);
    if (isTextMode_ && symbol.nodes.front().kind == Formula::Kind::Variable) return QString(c);
    if (isTextMode_ || scriptDepth_ > 0) return symbol;
    if (isRelation || isOperator) return "\u00a0" + symbol + "\u00a0";
    return c == ',' ? symbol + "\u00a0" : symbol;
  }

  Formula parseAccent(QChar mark) {
    Formula formula = parseArgument();
    addAccent(formula, mark);
    return formula;
  }

  /// Whether an operand follows the current offset, rather than a relation, an operator or the end.
  bool isBeforeOperand() const {
    static const QRegularExpression noOperand(
        R"(^\s*(?:$|[-+=<>,.;)\]}]|\\(?:[gln]eq?|approx|equiv|to|pm|right\w*|q?quad|text)\b))");
    return !noOperand.match(text_.mid(offset_, 40)).hasMatch();
  }

  /// Parses the arguments of \frac. A fraction that is a factor of a product is put in a group.
  Formula parseFraction() {
    const bool followsOperand = isAfterOperand_;
    Formula numerator = parseArgument();
    Formula fraction = Formula::createNode(Formula::Kind::Fraction, std::move(numerator), parseArgument());
    if (!followsOperand && !isBeforeOperand()) return fraction;
    return Formula::createNode(Formula::Kind::Group, std::move(fraction));
  }

  /// Parses what follows \sqrt: an optional index in brackets, and the radicand.
  Formula parseRoot() {
    const bool followsOperand = std::exchange(isAfterOperand_, false);
    while (offset_ < text_.size() && text_[offset_].isSpace()) ++offset_;
    Formula index;
    if (QStringView(text_).mid(offset_).startsWith('[')) {
      ++offset_;
      ++scriptDepth_;
      while (offset_ < text_.size() && text_[offset_] != ']' && text_[offset_] != '}') {
        const std::optional<Formula> value = parsePlaceholder();
        index += value ? *value : parseItem();
      }
      --scriptDepth_;
      if (offset_ < text_.size() && text_[offset_] == ']') ++offset_;
    }
    // After an operand, the index would look like an exponent.
    const Formula multiplicationSign = followsOperand && !index.isEmpty() ? "·" : "";
    return multiplicationSign + Formula::createNode(Formula::Kind::Root, std::move(index), parseArgument());
  }

  /// Returns the text from `start` to `end` verbatim, except that placeholders are substituted.
  Formula parseVerbatim(qsizetype start, qsizetype end) {
    Formula formula;
    for (offset_ = start; offset_ < end;) {
      const bool isScriptOrEscape = offset_ > start && QStringView(u"_^\\").contains(text_[offset_ - 1]);
      const std::optional<Formula> value = isScriptOrEscape ? std::nullopt : parsePlaceholder();
      if (value) {
        formula += *value;
      } else {
        const QChar c = text_[offset_++];
        formula += c.category() == QChar::Other_Control ? " " : QString(c);
      }
    }
    isAfterOperand_ = true;
    return formula;
  }

  Formula parseUprightArgument() {
    const bool wasTextMode = std::exchange(isTextMode_, true);
    Formula formula = parseArgument();
    isTextMode_ = wasTextMode;
    return formula;
  }

  Formula emitSeparator(const Formula& formula) {
    isAfterOperand_ = false;
    return formula;
  }

  /// Parses the name after \begin or \end, and returns the delimiter. Returns nothing for an unknown
  /// environment.
  std::optional<Formula> parseEnvironmentBoundary(bool isBegin) {
    const QString name = text_.mid(offset_, 12).section('}', 0, 0).mid(1);
    if (!text_.mid(offset_, 12).startsWith('{' + name + '}') || !getEnvironmentTable().contains(name))
      return std::nullopt;
    offset_ += name.size() + 2;
    isAfterOperand_ = !isBegin;
    if (isBegin) return environmentStack_.emplace_back(getEnvironmentTable()[name]).opening;
    if (!environmentStack_.empty()) environmentStack_.pop_back();
    return getEnvironmentTable()[name].closing;
  }

  Formula formatFunctionOrSpacing(const QString& name) {
    Formula formula = isFunctionCommand(name)
                          ? Formula(name) + "\u2009"
                          : Formula::createToken(Formula::Kind::Space, getSpacingTable()[name]);
    if (!formula.isEmpty()) isAfterOperand_ = true;
    return formula;
  }

  Formula parseCommand() {
    const qsizetype start = offset_;
    while (offset_ < text_.size() && isAsciiLetter(text_[offset_])) ++offset_;
    if (offset_ == start && offset_ < text_.size()) ++offset_;
    const QString name = text_.mid(start, offset_ - start);
    if (const std::optional<QChar> symbol = findLatexSymbol(name)) return formatSymbol(*symbol);
    if (isSymbolCommand(name)) return formatFunctionOrSpacing(name);
    if (name == "\\")
      return emitSeparator(environmentStack_.empty() ? "\n" : environmentStack_.back().betweenRows);
    if (name == "begin" || name == "end") {
      if (const std::optional<Formula> formula = parseEnvironmentBoundary(name == "begin")) return *formula;
    }
    if (name == "hat" || name == "widehat") return parseAccent(QChar(0x302));
    if (name == "bar" || name == "overline") return parseAccent(QChar(0x304));
    if (name == "tilde") return parseAccent(QChar(0x303));
    if (name == "frac" || name == "dfrac" || name == "tfrac") return parseFraction();
    if (name == "sqrt") return parseRoot();
    if (name == "mathbf" || name == "boldsymbol" || name == "bm" || name == "vec")
      return Formula::createNode(Formula::Kind::Bold, parseArgument());
    if (name == "point") return markAsPoint(parseArgument());
    if (name == "mathcal" || name == "mathit") return parseArgument();
    if (name == "mathbb" || name == "textbf")
      return Formula::createNode(Formula::Kind::Bold, parseUprightArgument());
    if (name == "operatorname" && QStringView(text_).mid(offset_).startsWith('*')) ++offset_;
    if (name == "text" || name == "mathrm" || name == "operatorname") return parseUprightArgument();
    const qsizetype end = std::max(offset_, arguments_.findCommandEnd(start - 1));
    unknownCommands_ << text_.mid(start - 1, end - start + 1);
    return parseVerbatim(start - 1, end) + "\u2009";
  }

  QString text_;
  LatexArguments arguments_;
  const PlaceholderLookup& lookUpPlaceholder_;
  QStringList unknownCommands_;
  std::vector<EnvironmentDelimiters> environmentStack_;
  qsizetype offset_ = 0;
  int depth_ = 0;
  int scriptDepth_ = 0;
  bool isTextMode_ = false;
  bool isAfterOperand_ = false;
};

}  // namespace

Formula parseLatexMaths(const QString& latex, const PlaceholderLookup& lookUpPlaceholder,
                        QStringList* unknownNames) {
  MathsParser parser(latex, lookUpPlaceholder);
  Formula formula = parser.parseAll();
  if (unknownNames != nullptr) *unknownNames << parser.unknownCommands();
  return formula;
}

bool isSymbolCommand(const QString& name) {
  return findLatexSymbol(name) || isFunctionCommand(name) || getSpacingTable().contains(name);
}

bool isFunctionCommand(const QString& name) {
  return std::ranges::any_of(latexFunctionNames, [&](const char* function) { return name == function; });
}

QStringList listMathsEnvironments() { return getEnvironmentTable().keys(); }

}  // namespace perceptron::ui
