#include "ui/window/dialogs/columns_dialog.h"

#include "core/reading/classes.h"
#include "core/reading/roles.h"
#include "ui/application/document/preprocessing.h"

namespace perceptron::ui {
namespace {

std::size_t guessLabelColumn(const Table& table) {
  const std::vector<std::size_t> candidates = findLabelCandidates(table);
  return candidates.empty() ? 0 : candidates.back();
}

}  // namespace

ColumnsDialog::ColumnsDialog(QWidget* parent, TableSource source, const Appearance& appearance)
    : TableDialog(parent, Text::tr("Columns and classes"), std::move(source), appearance) {
  features_->setMinimumHeight(130);
  features_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
  connect(features_, &QListWidget::itemChanged, this, [this] { startPreviewUpdate(); });
}

ColumnsDialog::ColumnsDialog(QWidget* parent, const Scene& scene, std::shared_ptr<const Table> table,
                             Choice current, const Appearance& appearance)
    : ColumnsDialog(parent, {table, {}, {}, {}, scene.sourceTable != nullptr}, appearance) {
  scene_ = &scene;
  currentNaming_ = table->naming;
  currentChoice_ = std::move(current);
}

Choice ColumnsDialog::suggestChoice() const {
  if (currentChoice_ && table().naming == currentNaming_) return *currentChoice_;
  const std::size_t label = guessLabelColumn(table());
  return {suggestFeatures(table(), label), label, {}};
}

void ColumnsDialog::populateFeatures(const Choice& suggested) {
  const QSignalBlocker signalBlocker(features_);
  features_->clear();
  for (std::size_t j = 0; j < table().columns.size(); ++j) {
    if (j == suggested.label || !table().columns[j].isNumeric()) continue;
    auto* item = new QListWidgetItem(formatColumnTitle(table(), j), features_);
    item->setData(Qt::UserRole, qulonglong{j});
    item->setCheckState(std::ranges::contains(suggested.features, j) ? Qt::Checked : Qt::Unchecked);
  }
}

std::vector<std::size_t> ColumnsDialog::selectedFeatures() const {
  std::vector<std::size_t> checkedColumns;
  for (int row = 0; row < features_->count(); ++row) {
    const QListWidgetItem& item = *features_->item(row);
    if (item.checkState() == Qt::Checked) checkedColumns.push_back(item.data(Qt::UserRole).toULongLong());
  }
  if (checkedColumns.empty()) throw UsageError(Message::tr("select at least one feature column"));
  // The list cannot represent a feature order, so keep the current one, which may be from the command line.
  return currentChoice_ && std::ranges::is_permutation(checkedColumns, currentChoice_->features)
             ? currentChoice_->features
             : checkedColumns;
}

QStringList ColumnsDialog::listWarnings(const ImportResult& imported) const {
  if (scene_ == nullptr || (imported.choice == currentChoice_ && imported.table->naming == currentNaming_))
    return {};
  const ChoiceChangeResult result = applyChoiceToScene(*scene_, imported.table, imported.choice);
  QStringList warnings;
  if (result.losesEdits)
    warnings << Text::tr("This replaces the points that you edited. Undo brings them back.");
  if (result.losesTestSet)
    warnings << Text::tr("The test set lacks these columns or classes, so it will be removed.");
  return warnings;
}

TestSetDialog::TestSetDialog(QWidget* parent, TableSource source, const Preprocessing& preprocessing,
                             const Appearance& appearance)
    : TableDialog(parent, Text::tr("Match the test set"), std::move(source), appearance),
      preprocessing_(preprocessing) {
  const Preprocessing unscaled = Preprocessing::fromNames(preprocessing.names);
  for (std::size_t k = 0;
       k < preprocessing.names.features.size() && preprocessing.names.features.size() <= maxFeatureFields;
       ++k) {
    features_.push_back(addField(
        toQString(
            createExcerpt(appearance.symbols.formatFeatureName(unscaled, k).toPlainText().toStdString())),
        new QComboBox));
    features_.back()->setPlaceholderText(Text::tr("choose"));
    connect(features_.back(), &QComboBox::activated, this, [this] { startPreviewUpdate(); });
  }
}

Choice TestSetDialog::suggestChoice() const {
  try {
    if (const Choice matched = match(table(), preprocessing_); matched.label) return matched;
  } catch (const Error&) {
    // Expected: the dialog is open because automatic matching failed.
  }
  const std::size_t label = guessLabelColumn(table());
  const Choice trainingChoice = createChoice(preprocessing_);
  const bool hasTrainingClasses =
      !trainingChoice.mapping.classes.empty() ||
      countRowsOfClass(table().columns[label], trainingChoice.mapping.positive) > 0;
  return {{}, label, hasTrainingClasses ? trainingChoice.mapping : LabelMapping()};
}

void TestSetDialog::populateFeatures(const Choice& /*suggested*/) {
  const std::vector<std::size_t> matched = suggestChoice().features;
  for (std::size_t k = 0; k < features_.size(); ++k) {
    QComboBox& box = *features_[k];
    box.clear();
    for (std::size_t j = 0; j < table().columns.size(); ++j) {
      if (table().columns[j].isNumeric()) box.addItem(formatColumnTitle(table(), j), qulonglong{j});
    }
    const std::vector<std::size_t> columnsWithName =
        table().findColumnsByName(preprocessing_.names.features[k]);
    box.setCurrentIndex(columnsWithName.size() == 1 ? box.findData(qulonglong{columnsWithName.front()}) : -1);
    if (!matched.empty()) box.setCurrentIndex(box.findData(qulonglong{matched[k]}));
  }
}

std::vector<std::size_t> TestSetDialog::selectedFeatures() const {
  if (features_.empty()) return match(table(), preprocessing_).features;
  std::vector<std::size_t> selectedColumns;
  for (const QComboBox* box : features_) {
    if (box->currentIndex() < 0)
      throw UsageError(Message::tr("choose the column for %1").arg(box->accessibleName().toStdString()));
    selectedColumns.push_back(box->currentData().toULongLong());
  }
  return selectedColumns;
}

}  // namespace perceptron::ui
