#include "core/grading/convention_search.h"

#include "core/support/keywords.h"

namespace perceptron {
namespace {

/// Appends a copy of each of `variants` with `convention` set to each of `values`, without duplicates.
template <class T, class Values>
void appendVariants(std::vector<Conventions>& variants, T Conventions::* convention, const Values& values) {
  for (Conventions variant : std::vector(variants)) {
    for (const T value : values) {
      variant.*convention = value;
      if (!std::ranges::contains(variants, variant)) variants.push_back(variant);
    }
  }
}

int countDifferences(const Conventions& a, const Conventions& b) {
  const std::array differs{
      a.tiePolicy != b.tiePolicy,   a.bias != b.bias,           a.x0 != b.x0,
      a.correction != b.correction, a.minMargin != b.minMargin, a.arithmetic != b.arithmetic,
      a.multiclass != b.multiclass};
  return static_cast<int>(std::ranges::count(differs, true));
}

/// Returns the alternatives to `current`, in ascending order of the number of differences. With equal
/// numbers, the more common causes come first.
std::vector<Conventions> listAlternatives(const Conventions& current, bool hasZeroOneLabels) {
  std::vector<Conventions> variants{current};
  // A table that floating point explains is most likely the output of a correct program.
  appendVariants(variants, &Conventions::arithmetic, listEnumValues<Arithmetic>());
  if (current.multiclass) appendVariants(variants, &Conventions::multiclass, listEnumValues<Multiclass>());
  // A course whose outputs are 0 and 1 has no output for "undecided".
  appendVariants(variants, &Conventions::tiePolicy,
                 hasZeroOneLabels ? std::array{TiePolicy::Positive, TiePolicy::Negative, TiePolicy::Mistake}
                                  : std::array{TiePolicy::Mistake, TiePolicy::Negative, TiePolicy::Positive});
  appendVariants(variants, &Conventions::bias, std::array{Bias::Learned, Bias::None, Bias::Fixed});
  appendVariants(variants, &Conventions::correction, listEnumValues<Correction>());
  appendVariants(variants, &Conventions::x0, std::array{1.0, -1.0});
  appendVariants(variants, &Conventions::minMargin, std::array{0.0, 0.2, 1.0, 0.5});
  std::erase(variants, current);
  std::ranges::stable_sort(variants, {},
                           [&](const Conventions& other) { return countDifferences(current, other); });
  return variants;
}

/// Returns whether `table` is correct and complete under `settings`.
bool isTableCorrect(const std::shared_ptr<const Dataset>& data, const Settings& settings,
                    const WrittenTable& table, const GradingOptions& options, const Progress& progress) {
  // Most candidates fail in the first rows, so prefixes of increasing length are graded first.
  WrittenTable prefix{table.rowKind, {}, table.hasZeroOneLabels, table.beginsWithStep};
  for (std::size_t rowCount = 4; rowCount < table.rows.size(); rowCount *= 4) {
    prefix.rows.assign(table.rows.begin(), table.rows.begin() + static_cast<std::ptrdiff_t>(rowCount));
    if (gradeTable(data, settings, prefix, options, progress).firstError) return false;
  }
  const GradingResult result = gradeTable(data, settings, table, options, progress);
  return !result.firstError && !result.missingWork;
}

}  // namespace

std::vector<Conventions> findMatchingConventions(const std::shared_ptr<const Dataset>& data,
                                                 const Settings& settings, const WrittenTable& table,
                                                 const GradingOptions& options, const Progress& progress) {
  const Conventions current = Conventions::fromSettings(settings);
  const std::vector<Conventions> candidates = listAlternatives(current, table.hasZeroOneLabels);
  std::vector<Conventions> matches;
  for (std::size_t k = 0; k < candidates.size(); ++k) {
    const Conventions& candidate = candidates[k];
    const bool hasSameArithmetic = candidate.arithmetic == current.arithmetic;
    if (!matches.empty()) {
      if (countDifferences(current, candidate) > countDifferences(current, matches.front())) break;
      if (!hasSameArithmetic) continue;
    }
    const Settings candidateSettings = applyConventions(settings, candidate);
    if (Conventions::fromSettings(candidateSettings) != candidate ||
        !isTableCorrect(data, candidateSettings, table, options,
                        progress.createSubtask(k, candidates.size())))
      continue;
    matches.push_back(candidate);
    if (hasSameArithmetic) break;
  }
  return matches;
}

}  // namespace perceptron
