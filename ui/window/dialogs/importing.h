#pragma once

#include <QWidget>

#include "ui/application/io/data_file.h"
#include "ui/window/session/session.h"
#include "ui/window/widgets/async.h"

// Imports points from the bytes of a file or the clipboard. A dialog opens only where the command line would
// reject the input as ambiguous. Each function returns nullopt if the user cancels, and throws Error for a
// problem that no user choice can resolve.

namespace perceptron::ui {

/// The command-line options for reading a file.
struct ReadingOptions {
  ChoiceRequest request;
  TableOptions table;
};

/// The result of an import: the table, the chosen columns and the points selected from them.
struct ImportResult {
  std::shared_ptr<const Table> table;
  Choice choice;
  Selection selection;
};

Async<std::optional<ImportResult>> importPoints(QWidget* parent, const QByteArray& bytes,
                                                const ReadingOptions& options, const Appearance& appearance);
Async<std::optional<ImportResult>> importTestSet(QWidget* parent, const QByteArray& bytes,
                                                 const Preprocessing& preprocessing,
                                                 const Appearance& appearance);
Async<std::optional<ImportResult>> importTestSet(QWidget* parent, const Scene& testScene,
                                                 const Preprocessing& preprocessing,
                                                 const Appearance& appearance);

/// Lets the user choose the scene's columns and classes again.
Async<> askForColumns(QWidget* parent, Session& session);

/// Previews `bytes` in each common encoding and returns the one clicked, or an empty string if cancelled.
Async<QString> askForEncoding(QWidget* parent, const QByteArray& bytes);

}  // namespace perceptron::ui
