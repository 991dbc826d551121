#pragma once

#include <QListWidget>

#include "ui/window/dialogs/table_dialog.h"

namespace perceptron::ui {

/// Imports training points from a table. The user checks the feature columns in a list.
class ColumnsDialog : public TableDialog {
 public:
  ColumnsDialog(QWidget* parent, TableSource source, const Appearance& appearance);
  /// Changes the columns of the existing `scene`, which must outlive the dialog.
  ColumnsDialog(QWidget* parent, const Scene& scene, std::shared_ptr<const Table> table, Choice current,
                const Appearance& appearance);

 private:
  Choice suggestChoice() const override;
  void populateFeatures(const Choice& suggested) override;
  std::vector<std::size_t> selectedFeatures() const override;
  QStringList listWarnings(const ImportResult& imported) const override;

  const Scene* scene_ = nullptr;
  ColumnNaming currentNaming_ = ColumnNaming::Position;
  std::optional<Choice> currentChoice_;
  QListWidget* features_ = addField(Text::tr("Features"), new QListWidget);
};

/// Matches a test set manually: the user selects one of its columns for each training feature.
class TestSetDialog : public TableDialog {
 public:
  /// `preprocessing` must outlive the dialog.
  TestSetDialog(QWidget* parent, TableSource source, const Preprocessing& preprocessing,
                const Appearance& appearance);

  /// With more features, one field per feature would not fit the screen, so they are matched automatically.
  static constexpr std::size_t maxFeatureFields = 10;

 private:
  Choice suggestChoice() const override;
  void populateFeatures(const Choice& suggested) override;
  bool allowsClassModeChange() const override { return false; }
  std::vector<std::size_t> selectedFeatures() const override;

  const Preprocessing& preprocessing_;
  std::vector<QComboBox*> features_;
};

}  // namespace perceptron::ui
