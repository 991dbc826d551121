#pragma once

#include "app/options/options.h"

namespace perceptron::app {

/// Parses and range-checks every option in `arguments`, whose first item is the program's name. Returns
/// nullopt after printing the help or the version. Throws UsageError.
std::optional<CommandLine> parseCommandLine(const QStringList& arguments);

}  // namespace perceptron::app
