#include "core/trace/field.h"

namespace perceptron {

Decimal convertBiasToForm(const Decimal& b, BiasForm form, double x0) {
  if (form == BiasForm::Threshold) return -b;
  if (form == BiasForm::Offset || x0 == 1) return b;
  return x0 == -1 ? -b : Decimal(divideToDouble(b, Decimal(x0)));
}

Decimal convertBiasFromForm(const Decimal& displayedBias, BiasForm form, double x0) {
  if (form == BiasForm::Threshold) return -displayedBias;
  return form == BiasForm::Weight ? displayedBias * Decimal(x0) : displayedBias;
}

}  // namespace perceptron
