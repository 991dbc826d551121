#include <algorithm>
#include <map>

#include "ui/application/text/formula.h"

namespace perceptron::ui {
namespace {

using FormulaKind = Formula::Kind;

bool isScriptNode(const Formula::Node& node) {
  return node.kind == FormulaKind::Subscript || node.kind == FormulaKind::Superscript;
}

/// Appends the tokens of `formula` that are not in a Subscript or a Superscript to `tokens`.
void collectBaselineTokens(const Formula& formula, std::vector<Formula::Node>& tokens) {
  for (const Formula::Node& node : formula.nodes) {
    if (isScriptNode(node)) continue;
    if (node.arguments.empty()) tokens.push_back(node);
    for (const Formula& argument : node.arguments) collectBaselineTokens(argument, tokens);
  }
}

/// Whether the linearised `formula` is one unsigned number, symbol, norm or parenthesised group.
bool isSingleFactor(const Formula& formula) {
  std::vector<Formula::Node> tokens;
  collectBaselineTokens(formula, tokens);
  if (tokens.empty() || tokens.front().text.startsWith(u'−') || tokens.front().text.startsWith(u'≈'))
    return false;
  const auto isNumberToken = [](const Formula::Node& token) { return token.kind == FormulaKind::Number; };
  if (tokens.size() == 1 || std::ranges::all_of(tokens, isNumberToken)) return true;
  const QString& opening = tokens.front().text;
  if (opening != u"(" && opening != u"|" && opening != u"‖") return false;
  const QString closing = opening == u"(" ? ")" : opening;
  const auto isDelimiter = [&](const Formula::Node& token) {
    return token.text == opening || token.text == closing;
  };
  return tokens.back().text == closing && std::ranges::count_if(tokens, isDelimiter) == 2;
}

Formula parenthesiseIf(bool isNeeded, const Formula& formula) {
  return isNeeded ? "(" + formula + ")" : formula;
}

/// Writes a script on the baseline: in Unicode script characters if they exist for all of `content`, and
/// otherwise after _ or ^.
Formula flattenScript(FormulaKind kind, const Formula& content) {
  const bool isSubscript = kind == FormulaKind::Subscript;
  const QStringView baseCharacters(u"0123456789+−injk");
  const QStringView scriptCharacters = isSubscript ? u"₀₁₂₃₄₅₆₇₈₉₊₋ᵢₙⱼₖ" : u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱⁿʲᵏ";
  QString text = content.toPlainText();
  for (QChar& c : text) {
    const qsizetype index = baseCharacters.indexOf(c);
    if (index < 0) return (isSubscript ? "_" : "^") + parenthesiseIf(!isSingleFactor(content), content);
    c = scriptCharacters[index];
  }
  return Formula::createToken(FormulaKind::UnicodeScript, text);
}

Formula linearise(const Formula& formula, bool allowsScripts);

/// Rewrites `node` in tokens and styles, to be typeset on one line. If `allowsScripts`, the outermost
/// subscripts and superscripts remain; Qt's rich text cannot nest them.
Formula lineariseNode(const Formula::Node& node, bool allowsScripts) {
  if (node.arguments.empty()) return Formula::createToken(node.kind, node.text);
  const auto lineariseScript = [&](FormulaKind kind) {
    const Formula content = linearise(node.arguments.front(), false);
    return allowsScripts ? Formula::createNode(kind, content) : flattenScript(kind, content);
  };
  if (isScriptNode(node)) return lineariseScript(node.kind);
  const Formula last = linearise(node.arguments.back(), allowsScripts);
  if (node.kind == FormulaKind::Root) {
    return (node.arguments.front().isEmpty() ? Formula() : lineariseScript(FormulaKind::Superscript)) + "√" +
           Formula::createNode(FormulaKind::Overline, last);
  }
  if (node.kind == FormulaKind::Fraction) {
    // Outside a script, a binary operator has no-break spaces around it.
    const Formula numerator = linearise(node.arguments.front(), allowsScripts);
    const bool isSum =
        numerator.toPlainText().contains(QChar::Nbsp) || (!allowsScripts && !isSingleFactor(numerator));
    return parenthesiseIf(isSum, numerator) + "\u2009/\u2009" + parenthesiseIf(!isSingleFactor(last), last);
  }
  return node.kind == FormulaKind::Group ? "(" + last + ")" : Formula::createNode(node.kind, last);
}

Formula linearise(const Formula& formula, bool allowsScripts) {
  Formula line;
  for (const Formula::Node& node : formula.nodes) line += lineariseNode(node, allowsScripts);
  return line;
}

/// Appends `formula` to `text`, and its spans to `spans` unless that is null.
void appendPlainText(const Formula& formula, QString& text, std::vector<Formula::Span>* spans) {
  for (const Formula::Node& node : formula.nodes) {
    if (node.kind >= FormulaKind::Subscript) {  // A structure.
      appendPlainText(lineariseNode(node, false), text, spans);
      continue;
    }
    const qsizetype start = text.size();
    text += node.text;
    for (const Formula& argument : node.arguments) appendPlainText(argument, text, spans);
    if (spans != nullptr) spans->push_back({node.kind, start, text.size() - start});
  }
}

/// Renders the linearised `formula`.
QString renderHtml(const Formula& formula) {
  static const std::map<FormulaKind, QString> elements{
      {FormulaKind::Variable, "<i>%1</i>"},
      {FormulaKind::Point, "<span class=\"point\">%1</span>"},
      {FormulaKind::OldWeights, "<span class=\"old\">%1</span>"},
      {FormulaKind::Bold, "<b>%1</b>"},
      {FormulaKind::Overline, "<span style=\"text-decoration: overline\">%1</span>"},
      {FormulaKind::Subscript, "<sub>%1</sub>"},
      {FormulaKind::Superscript, "<sup>%1</sup>"}};
  QString html;
  for (const Formula::Node& node : formula.nodes) {
    QString content = node.arguments.empty() ? node.text.toHtmlEscaped() : renderHtml(node.arguments.front());
    if (node.kind == FormulaKind::LineBreak) content = "<br>";
    html += elements.contains(node.kind) ? elements.at(node.kind).arg(content) : content;
  }
  return html;
}

}  // namespace

QString Formula::toPlainText() const {
  if (nodes.size() == 1 && nodes.front().arguments.empty()) return nodes.front().text;
  QString text;
  text.reserve(2 * std::ssize(nodes));
  appendPlainText(*this, text, nullptr);
  return text;
}

std::vector<Formula::Span> Formula::listSpans() const {
  QString text;
  std::vector<Span> spans;
  spans.reserve(2 * nodes.size());
  appendPlainText(*this, text, &spans);
  return spans;
}

QString Formula::toHtml() const { return renderHtml(linearise(*this, true)); }

}  // namespace perceptron::ui
