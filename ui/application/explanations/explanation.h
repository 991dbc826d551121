#pragma once

#include <QString>
#include <QStringList>
#include <vector>

#include "ui/application/text/formula.h"

namespace perceptron::ui {

/// One paragraph or formula. A paragraph is a single text token, so user input cannot become markup.
struct ExplanationBlock {
  enum class Kind { Heading, Paragraph, Note, Formula, HighlightedFormula, Success, Failure };

  Kind kind = Kind::Paragraph;
  Formula content;
  /// The section number shown before a heading, or 0 for none.
  int sectionNumber = 0;

  bool isFormula() const { return kind == Kind::Formula || kind == Kind::HighlightedFormula; }
  bool operator==(const ExplanationBlock&) const = default;
};

/// A sequence of blocks, for a panel or a handout. The builder functions skip empty text.
struct Explanation {
  std::vector<ExplanationBlock> blocks;

  Explanation& addBlock(ExplanationBlock::Kind kind, Formula content, int sectionNumber = 0) {
    if (!content.isEmpty()) blocks.push_back({kind, std::move(content), sectionNumber});
    return *this;
  }
  Explanation& addHeading(const QString& text, int sectionNumber = 0) {
    return addBlock(ExplanationBlock::Kind::Heading, text, sectionNumber);
  }
  Explanation& addParagraph(const QString& text) { return addBlock(ExplanationBlock::Kind::Paragraph, text); }
  Explanation& addNote(const QString& text) { return addBlock(ExplanationBlock::Kind::Note, text); }
  Explanation& addFormula(Formula content, bool isHighlighted = false) {
    return addBlock(
        isHighlighted ? ExplanationBlock::Kind::HighlightedFormula : ExplanationBlock::Kind::Formula,
        std::move(content));
  }
  Explanation& addSuccess(const QString& text) { return addBlock(ExplanationBlock::Kind::Success, text); }
  Explanation& addFailure(const QString& text) { return addBlock(ExplanationBlock::Kind::Failure, text); }

  QString toPlainText() const {
    QStringList lines;
    for (const ExplanationBlock& block : blocks) lines << block.content.toPlainText();
    return lines.join('\n');
  }
  bool operator==(const Explanation&) const = default;
};

}  // namespace perceptron::ui
