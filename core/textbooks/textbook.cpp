#include "core/textbooks/textbook.h"

#include "core/training/compatibility.h"

namespace perceptron {

Conventions getConventions(Textbook textbook) {
  switch (textbook) {
    case Textbook::LiHang: break;
    case Textbook::Lin: return {.tiePolicy = TiePolicy::Negative};
    case Textbook::Mit: return {.bias = Bias::None};
    case Textbook::Cs188:
    case Textbook::RussellNorvig:
    case Textbook::Hagan: return {.tiePolicy = TiePolicy::Positive};
    case Textbook::Fausett: return {.minMargin = 0.2};
    case Textbook::Raschka: return {.tiePolicy = TiePolicy::Positive, .correction = Correction::Difference};
    case Textbook::Threshold: return {.tiePolicy = TiePolicy::Positive, .bias = Bias::Fixed};
    case Textbook::Cornell: return {.tiePolicy = TiePolicy::Positive, .x0 = -1};
    case Textbook::ScikitLearn:
      return {.tiePolicy = TiePolicy::MistakeNegative,
              .arithmetic = Arithmetic::Double,
              .multiclass = Multiclass::OneVsRest};
  }
  return {};
}

RowKind getRowKind(Textbook textbook) {
  switch (textbook) {
    case Textbook::LiHang:
    case Textbook::Lin:
    case Textbook::Mit: break;
    case Textbook::Cs188:
    case Textbook::Hagan:
    case Textbook::Fausett:
    case Textbook::Threshold:
    case Textbook::RussellNorvig:
    case Textbook::Cornell: return RowKind::Visits;
    case Textbook::Raschka:
    case Textbook::ScikitLearn: return RowKind::Epochs;
  }
  return RowKind::Updates;
}

Settings applyTextbook(Settings settings, Textbook textbook) {
  assignConventions(settings, getConventions(textbook));
  resolveConflicts(settings, {.needsEpochs = requiresEpochs(getRowKind(textbook))});
  return settings;
}

}  // namespace perceptron
