#pragma once

#include "core/textbooks/conventions.h"
#include "core/trace/row_kind.h"

namespace perceptron {

/// A textbook, course or library whose conventions are available as a preset.
enum class Textbook {
  LiHang,
  Lin,
  Mit,
  Cs188,
  Hagan,
  Fausett,
  Raschka,
  Threshold,
  Cornell,
  ScikitLearn,
  RussellNorvig
};

constexpr std::string_view getKeyword(Textbook textbook) {
  switch (textbook) {
    case Textbook::LiHang: return "li-hang";
    case Textbook::Lin: return "lin";
    case Textbook::Mit: return "mit";
    case Textbook::Cs188: return "cs188";
    case Textbook::Hagan: return "hagan";
    case Textbook::Fausett: return "fausett";
    case Textbook::Raschka: return "raschka";
    case Textbook::Threshold: return "threshold";
    case Textbook::Cornell: return "cornell";
    case Textbook::ScikitLearn: return "scikit-learn";
    case Textbook::RussellNorvig: return "russell-norvig";
  }
  return {};
}

Conventions getConventions(Textbook textbook);

/// Returns what each row represents in the trace tables of `textbook`.
RowKind getRowKind(Textbook textbook);

/// Returns `settings` with the conventions of `textbook` applied. If its trace table requires epochs, also
/// selects a sample order that has epochs.
Settings applyTextbook(Settings settings, Textbook textbook);

}  // namespace perceptron
