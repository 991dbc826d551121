#include "ui/application/text/formula.h"

#include <algorithm>
#include <array>
#include <iterator>

#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

Formula::Kind classifyCharacter(QChar c) {
  if (c.isDigit() || c == '.') return Formula::Kind::Number;
  if (c == '\n') return Formula::Kind::LineBreak;
  if (c.isSpace()) return Formula::Kind::Space;
  if (c.script() == QChar::Script_Latin || (c.script() == QChar::Script_Greek && c.isLower()))
    return Formula::Kind::Variable;
  return c.isLetter() ? Formula::Kind::Text : Formula::Kind::Operator;
}

bool isScriptCharacter(QChar c) {
  return c.unicode() >= 0x80 && (c.decompositionTag() == QChar::Sub || c.decompositionTag() == QChar::Super);
}

/// Returns `c` as a string. Most tokens are one Latin-1 character, which needs no allocation or reference
/// count.
QString createCharacterString(QChar c) {
  static constexpr auto latin1 = [] {
    std::array<QChar, 256> characters;
    for (std::size_t code = 0; code < characters.size(); ++code)
      characters[code] = static_cast<char16_t>(code);
    return characters;
  }();
  return c.unicode() < latin1.size() ? QString::fromRawData(&latin1[c.unicode()], 1) : QString(c);
}

/// Returns the token at the start of `maths`, which must not be empty.
Formula::Node readToken(QStringView maths) {
  const auto readWhile = [&](auto predicate) {
    return maths.first(std::ranges::find_if_not(maths, predicate) - maths.begin()).toString();
  };
  const QChar first = maths.front();
  if (isScriptCharacter(first)) return {Formula::Kind::UnicodeScript, readWhile(isScriptCharacter), {}};
  if (first.isDigit())
    return {Formula::Kind::Number, readWhile([](QChar c) { return c.isDigit() || c == '.'; }), {}};
  if (maths.size() > 1 && isAsciiLetter(first) && isAsciiLetter(maths[1]))
    return {Formula::Kind::Text, readWhile(isAsciiLetter), {}};
  return {classifyCharacter(first), createCharacterString(first), {}};
}

Formula tokeniseMaths(QStringView maths) {
  Formula formula;
  formula.nodes.reserve(static_cast<std::size_t>(maths.size()));
  while (!maths.isEmpty()) maths = maths.sliced(formula.nodes.emplace_back(readToken(maths)).text.size());
  return formula;
}

/// Substitutes `arguments` for %1 to %9 in `pattern`, and converts the parts between them with `convertPart`.
Formula substituteArguments(QStringView pattern, std::initializer_list<Formula> arguments,
                            Formula (*convertPart)(QStringView)) {
  Formula formula;
  qsizetype partStart = 0;
  for (qsizetype offset = 0; offset + 1 < pattern.size(); ++offset) {
    if (pattern[offset] != '%') continue;
    const int number = pattern[offset + 1].digitValue();
    if (number < 1 || number > std::ssize(arguments)) continue;
    formula += convertPart(pattern.sliced(partStart, offset - partStart));
    formula += std::data(arguments)[number - 1];
    partStart = offset + 2;
  }
  formula += convertPart(pattern.sliced(partStart));
  return formula;
}

}  // namespace

Formula::Formula(const char* maths) : Formula(tokeniseMaths(QString::fromUtf8(maths))) {}

Formula::Formula(QString text) : Formula(createToken(Kind::Text, std::move(text))) {}

Formula Formula::createToken(Kind kind, QString text) {
  Formula formula;
  if (!text.isEmpty()) formula.nodes.push_back({kind, std::move(text), {}});
  return formula;
}

Formula Formula::createNumber(QString text) { return createToken(Kind::Number, std::move(text)); }

Formula Formula::createSymbol(QChar character) {
  return createToken(classifyCharacter(character), character);
}

Formula Formula::createNode(Kind kind, Formula argument) {
  Formula formula;
  formula.nodes.emplace_back().kind = kind;
  formula.nodes.back().arguments.push_back(std::move(argument));
  return formula;
}

Formula Formula::createNode(Kind kind, Formula firstArgument, Formula secondArgument) {
  Formula formula = createNode(kind, std::move(firstArgument));
  formula.nodes.back().arguments.push_back(std::move(secondArgument));
  return formula;
}

bool Formula::isEmpty() const { return nodes.empty(); }

Formula Formula::replaceToken(const Formula& token, const Formula& replacement) const {
  Formula result;
  for (const Node& node : nodes) {
    if (node == token.nodes.at(0)) {
      result += replacement;
    } else {
      result.nodes.push_back(node);
    }
  }
  return result;
}

Formula Formula::preventLineBreaks() const {
  Formula result = *this;
  for (Node& node : result.nodes) {
    node.text.replace(' ', QChar::Nbsp);
    for (Formula& argument : node.arguments) argument = argument.preventLineBreaks();
  }
  return result;
}

Formula& Formula::operator+=(Formula other) {
  if (nodes.empty()) {
    nodes = std::move(other.nodes);
  } else {
    constexpr std::size_t minCapacity = 16;  // Avoids several reallocations in a chain of additions.
    nodes.reserve(minCapacity);
    nodes.insert(nodes.end(), std::move_iterator(other.nodes.begin()), std::move_iterator(other.nodes.end()));
  }
  return *this;
}

Formula operator+(Formula left, Formula right) {
  left += std::move(right);
  return left;
}

bool Formula::operator==(const Formula& other) const { return nodes == other.nodes; }

Formula formatMaths(const QString& pattern, std::initializer_list<Formula> arguments) {
  return substituteArguments(pattern, arguments, tokeniseMaths);
}

Formula formatProse(const QString& pattern, std::initializer_list<Formula> arguments) {
  return substituteArguments(pattern, arguments, [](QStringView part) { return Formula(part.toString()); });
}

Formula joinFormulas(const std::vector<Formula>& parts, const Formula& separator) {
  Formula formula;
  for (const Formula& part : parts) {
    if (&part != &parts.front()) formula += separator;
    formula += part;
  }
  return formula;
}

}  // namespace perceptron::ui
