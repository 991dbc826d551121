#pragma once

#include "ui/window/dialogs/importing.h"
#include "ui/window/session/session.h"

namespace perceptron::ui {

/// Returns `scene` with the points, the preprocessing and the source table of `imported`.
Scene applyImportToScene(Scene scene, const ImportResult& imported);

/// Imports points and test sets into the open scene, each as one undoable edit, and exports the points.
class PointFileController {
 public:
  PointFileController(QWidget* window, Session& session) : window_(window), session_(session) {}

  /// Reads a data file, asking the user to resolve any ambiguity. Returns nullopt if the user cancels.
  Async<std::optional<ImportResult>> readPoints(const QString& path, const ReadingOptions& options);
  /// Shows a summary of the import, with actions to use a constant column as the bias input and to select
  /// other columns.
  void notifyImportSummary(const ImportResult& imported);

  /// Does nothing if `imported` is nullopt.
  void replacePoints(const QString& undoText, const std::optional<ImportResult>& imported);
  /// Replaces the points with the spreadsheet cells in `text`.
  Async<> pastePoints(QString text);
  /// Replaces the points with those of the data file at `path`. A lecture keeps its slides.
  Async<> replacePointsFromFile(QString path);
  Async<> askForTestSet();
  /// Loads the test set from a data file or a scene file. On failure, throws and changes nothing.
  Async<> loadTestSet(QString path);
  Async<> removeTestSet();
  Async<> exportPoints();

 private:
  Async<QByteArray> readBytes(const QString& path, std::size_t maxBytes);
  Async<std::optional<ImportResult>> parsePoints(const QString& sourceName, const QByteArray& bytes,
                                                 const ReadingOptions& options);
  Async<std::optional<ImportResult>> readTestSet(const QString& path);
  /// Sets the test set, or removes it if `testSet` is nullopt. Returns whether the edit was applied.
  Async<bool> setTestSet(const QString& undoText, std::optional<Dataset> testSet,
                         std::shared_ptr<const Table> table);

  QWidget* window_;
  Session& session_;
};

}  // namespace perceptron::ui
