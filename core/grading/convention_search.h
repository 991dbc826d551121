#pragma once

#include "core/grading/grader.h"
#include "core/textbooks/conventions.h"

namespace perceptron {

/// Searches for the conventions nearest to those of `settings` under which `table` is correct and complete.
/// @return At most two results. There are two only if the first differs in its arithmetic and another
///   convention also matches.
std::vector<Conventions> findMatchingConventions(const std::shared_ptr<const Dataset>& data,
                                                 const Settings& settings, const WrittenTable& table,
                                                 const GradingOptions& options = {},
                                                 const Progress& progress = {});

}  // namespace perceptron
