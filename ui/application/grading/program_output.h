#pragma once

#include "ui/application/grading/line_splitting.h"

namespace perceptron::ui {

/// Parses the log of a training loop, such as "Epoch 2: w = [1. 1.], b = -1", into a header of the names and
/// a row of values per line. Empty unless most lines with several numbers have that format.
std::vector<CellLine> parseProgramOutput(const QStringList& texts);

/// Replaces "array([3., 3.])" with "[3., 3.]", and "np.float64(1.0)" with "1.0".
QString removeNumPyWrappers(QString text);

}  // namespace perceptron::ui
