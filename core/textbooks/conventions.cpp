#include "core/textbooks/conventions.h"

#include "core/training/compatibility.h"

namespace perceptron {

Conventions Conventions::fromSettings(const Settings& settings) {
  return {settings.tiePolicy, settings.bias,       settings.x0,        settings.correction,
          settings.minMargin, settings.arithmetic, settings.multiclass};
}

Settings applyConventions(Settings settings, const Conventions& conventions) {
  assignConventions(settings, conventions);
  resolveConflicts(settings);
  return settings;
}

void assignConventions(Settings& settings, const Conventions& conventions) {
  if (settings.multiclass) {
    settings.multiclass = conventions.multiclass.value_or(*settings.multiclass);
    if (conventions.bias == Bias::None && settings.bias != Bias::None) settings.initialWeights.clear();
  }
  settings.tiePolicy = conventions.tiePolicy;
  settings.bias = conventions.bias;
  settings.x0 = conventions.x0;
  settings.correction = conventions.correction;
  settings.minMargin = conventions.minMargin;
  settings.arithmetic = conventions.arithmetic;
}

}  // namespace perceptron
