#pragma once

#include <QString>
#include <vector>

#include "core/data/dataset.h"

// Parsers for user input in a form field or a command-line option. On invalid input, each parser throws a
// UsageError that names `field`.

namespace perceptron::ui {

/// Converts Chinese input-method punctuation, full-width digits, subscripts and minus signs to ASCII.
QString normalizeInputText(const QString& text);

/// Parses a decimal, or a fraction that has an exact decimal representation.
double parseInputNumber(const QString& field, const QString& text);
/// Parses a value in [0, 1), such as "0.2" or "20%".
double parseInputFraction(const QString& field, const QString& text);
/// Parses an integer in [`minimum`, `maximum`].
std::size_t parseInputInteger(const QString& field, const QString& text, std::size_t minimum,
                              std::size_t maximum);
/// Parses a one-based point number, such as "3", "x3" or "x⁽³⁾", and returns the zero-based index.
PointIndex parseInputPoint(const QString& field, const QString& text, std::size_t pointCount);
/// Parses a list of point numbers separated by commas or spaces, and returns the zero-based indices.
std::vector<PointIndex> parseInputPoints(const QString& field, const QString& text, std::size_t pointCount);
/// Parses numbers separated by commas or spaces, with optional brackets. `expectedCount` is the required
/// number of values, or 0 for any number.
std::vector<double> parseInputNumbers(const QString& field, const QString& text,
                                      std::size_t expectedCount = 0);

}  // namespace perceptron::ui
