#pragma once

#include <QStringList>
#include <functional>
#include <optional>

#include "ui/application/text/formula.h"

namespace perceptron::ui {

/// Returns the value of the placeholder with the given name, or nothing if there is no such placeholder.
using PlaceholderLookup = std::function<std::optional<Formula>(const QString&)>;

/// Parses a common subset of LaTeX. Unknown commands are shown verbatim and appended to `unknownNames`. A
/// name in braces is a placeholder, unless the braces are an argument, as in \hat{w}.
Formula parseLatexMaths(const QString& latex, const PlaceholderLookup& lookUpPlaceholder = {},
                        QStringList* unknownNames = nullptr);
/// Whether `name` is a known command with no arguments, such as \eta or \sin.
bool isSymbolCommand(const QString& name);
/// Whether `name` is the name of a function, such as \sin.
bool isFunctionCommand(const QString& name);
/// The names of the environments that are typeset, such as "align*".
QStringList listMathsEnvironments();

}  // namespace perceptron::ui
