#pragma once

#include <QString>
#include <optional>

// The LaTeX maths commands that stand for one character, in both directions.

namespace perceptron::ui {

/// Returns the character for the name of a `command`, such as η for "eta".
std::optional<QChar> findLatexSymbol(const QString& command);
/// Returns the name of a command for `character` that LaTeX defines without any package.
std::optional<QString> findLatexCommand(QChar character);

}  // namespace perceptron::ui
