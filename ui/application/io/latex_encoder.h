#pragma once

#include <QString>
#include <set>

namespace perceptron::ui {

/// Encodes plain text as LaTeX, and records what the preamble must declare for it.
class LatexEncoder {
 public:
  QString operator()(const QString& text);

  bool hasChinese() const { return hasChinese_; }
  /// The preamble lines that define the encoded characters that pdflatex does not support.
  QString formatDeclarations() const;

 private:
  QString encodeCharacter(char32_t character);

  std::set<char32_t> unsupportedCharacters_;
  bool hasChinese_ = false;
};

}  // namespace perceptron::ui
