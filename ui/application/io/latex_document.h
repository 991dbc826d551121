#pragma once

#include <QStringList>

namespace perceptron::ui {

/// Terminates every line of a wrapped row except the last, so that a parser can join the lines again.
inline const QString latexRowContinuation = "\\\\ % the row goes on";

/// Returns a complete LaTeX document with the table `rows`, whose first row is the header. Long cells wrap,
/// and columns that exceed the page width move to further tables. It compiles with a basic installation of
/// pdflatex, or with xelatex and ctex if it contains Chinese.
QString createLatexDocument(const QList<QStringList>& rows);

}  // namespace perceptron::ui
