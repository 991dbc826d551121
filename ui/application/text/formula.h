#pragma once

#include <QString>
#include <initializer_list>
#include <vector>

namespace perceptron::ui {

/// A formula as a tree of typed tokens. It is built where the meaning of each part is known, and every output
/// renders it.
///
/// A string literal converts to maths, and a QString converts to text. So in `"y = " + className`, y is a
/// variable, and the class name is never styled or treated as markup, whatever it contains.
struct Formula {
  enum class Kind {
    // Tokens, which have text.
    Text,
    Number,
    Variable,
    /// An operator, a relation, a bracket or a punctuation mark.
    Operator,
    /// Unicode subscript or superscript characters, such as ₃ or ⁽¹⁾.
    UnicodeScript,
    Space,
    LineBreak,

    // Styles, which have one argument. Point and OldWeights have the colours of those objects on the canvas.
    Point,
    OldWeights,
    Bold,
    Overline,

    // Structures, which have one argument unless stated otherwise.
    Subscript,
    Superscript,
    /// A factor that needs parentheses if it is typeset on one line.
    Group,
    /// The arguments are the numerator and the denominator.
    Fraction,
    /// The arguments are the index, which may be empty, and the radicand.
    Root
  };

  struct Node;

  /// The range of one token or style in the result of toPlainText().
  struct Span {
    Kind kind = Kind::Text;
    qsizetype start = 0;
    qsizetype length = 0;
  };

  Formula() = default;
  /// Tokenises the UTF-8 literal `maths`. A single Latin letter or a lower-case Greek letter is a variable,
  /// and a longer word, such as "exp", is text.
  Formula(const char* maths);
  Formula(QString text);

  /// Returns a formula of one token, or an empty formula if `text` is empty.
  static Formula createToken(Kind kind, QString text);
  static Formula createNumber(QString text);
  /// Returns the token for one character of maths.
  static Formula createSymbol(QChar character);
  /// Returns a formula of one style or structure.
  static Formula createNode(Kind kind, Formula argument);
  static Formula createNode(Kind kind, Formula firstArgument, Formula secondArgument);

  bool isEmpty() const;
  /// Returns a copy with `replacement` in place of each top-level occurrence of `token`, a single token.
  Formula replaceToken(const Formula& token, const Formula& replacement) const;
  /// Returns a copy in which every space is a no-break space.
  Formula preventLineBreaks() const;

  /// Renders the formula on one line of Unicode text.
  QString toPlainText() const;
  /// Returns the spans of the tokens and styles. The span of a style follows the spans that it contains.
  std::vector<Span> listSpans() const;
  /// Renders the formula as HTML with only i, b, br, sub, sup and span elements. Point and OldWeights are
  /// spans of the classes "point" and "old". All text is escaped.
  QString toHtml() const;

  Formula& operator+=(Formula other);
  friend Formula operator+(Formula left, Formula right);
  bool operator==(const Formula& other) const;

  std::vector<Node> nodes;
};

struct Formula::Node {
  Kind kind = Kind::Text;
  QString text;
  std::vector<Formula> arguments;

  bool operator==(const Node&) const = default;
};

/// Tokenises `pattern` as a literal is tokenised, and substitutes `arguments` for %1 to %9. `pattern` must
/// not contain user input.
Formula formatMaths(const QString& pattern, std::initializer_list<Formula> arguments = {});
/// Substitutes `arguments` for %1 to %9 in `pattern`, the rest of which is text.
Formula formatProse(const QString& pattern, std::initializer_list<Formula> arguments);

Formula joinFormulas(const std::vector<Formula>& parts, const Formula& separator);

inline Formula markAsPoint(Formula formula) {
  return Formula::createNode(Formula::Kind::Point, std::move(formula));
}
inline Formula markAsOldWeights(Formula formula) {
  return Formula::createNode(Formula::Kind::OldWeights, std::move(formula));
}

}  // namespace perceptron::ui
