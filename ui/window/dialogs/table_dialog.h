#pragma once

#include <QCheckBox>
#include <QComboBox>

#include "ui/window/dialogs/importing.h"
#include "ui/window/dialogs/points_preview.h"
#include "ui/window/widgets/form_dialog.h"

namespace perceptron::ui {

/// The source of a dialog's table: a file, which can be parsed again with other options, or a scene's table.
struct TableSource {
  /// Null until the file has been read.
  std::shared_ptr<const Table> table;
  /// Empty for a scene's table.
  QByteArray bytes;
  TableOptions options;
  /// The sheet names, if the file is a workbook.
  QStringList sheets;
  /// False for a table created from points that were not read from a file.
  bool mayHaveHeader = true;
};

/// The base of the import dialogs: fields for the sheet, the header, the label column and its classes, beside
/// a preview. A subclass adds the feature fields.
class TableDialog : public FormDialog {
 public:
  /// Runs the dialog and returns nullopt if it is cancelled. `reason` is shown until a field changes.
  Async<std::optional<ImportResult>> askForImport(QString reason = {});

 protected:
  TableDialog(QWidget* parent, const QString& title, TableSource source, const Appearance& appearance);

  const Table& table() const { return *source_.table; }
  /// Returns the initial choice of columns for table().
  virtual Choice suggestChoice() const = 0;
  virtual void populateFeatures(const Choice& suggested) = 0;
  /// Returns the indices of the selected feature columns. Throws UsageError if the selection is invalid.
  virtual std::vector<std::size_t> selectedFeatures() const = 0;
  /// Returns the warnings to show before the import is accepted. Runs off the GUI thread, and may throw
  /// Error.
  virtual QStringList listWarnings(const ImportResult& /*imported*/) const { return {}; }
  /// Whether the user may switch between importing all classes and importing two.
  virtual bool allowsClassModeChange() const { return true; }
  void startPreviewUpdate();

 private:
  Async<> updatePreview();
  Async<> applyHeaderOption(bool isHeader);
  Async<> readTable();
  Async<> reloadTable();
  Async<> populateColumns();
  void populateClasses(std::size_t label, const LabelMapping& suggested);
  /// Selects a different class in `other` if it equals `chosen`, so that one click swaps two classes.
  void ensureDistinctClasses(const QComboBox& chosen, QComboBox& other);
  /// Returns the columns and classes that the fields specify. Throws UsageError if they are inconsistent.
  Choice parseChoice() const;
  /// Sets `imported_` and `warnings_` from the current choice.
  Async<> selectPoints();

  TableSource source_;
  /// The table as parsed, before the header check box was changed.
  std::shared_ptr<const Table> originalTable_;
  std::optional<ImportResult> imported_;
  QStringList warnings_;
  /// The scene's existing classes if it is multiclass; otherwise empty.
  std::vector<std::string> suggestedClasses_;
  PointsPreview* preview_;
  QComboBox* sheet_;
  QComboBox* decimalMark_;
  QCheckBox* header_;
  QComboBox* label_;
  QCheckBox* allClasses_;
  QComboBox* positive_;
  QComboBox* negative_;
};

}  // namespace perceptron::ui
