#include "ui/window/dialogs/table_dialog.h"

#include "core/data/limits.h"
#include "core/reading/column_checks.h"
#include "core/reading/roles.h"
#include "ui/application/text/text.h"
#include "ui/window/widgets/task.h"

namespace perceptron::ui {

TableDialog::TableDialog(QWidget* parent, const QString& title, TableSource source,
                         const Appearance& appearance)
    : FormDialog(parent, title),
      source_(std::move(source)),
      originalTable_(source_.table),
      preview_(new PointsPreview(appearance)),
      sheet_(addField(Text::tr("Sheet"), new QComboBox)),
      decimalMark_(addField(Text::tr("Decimal mark"), new QComboBox)),
      header_(addField({}, new QCheckBox(Text::tr("First row is a header")))),
      label_(addField(Text::tr("Label"), new QComboBox)),
      allClasses_(addField({}, new QCheckBox(Text::tr("All classes, each with its own vector")))),
      positive_(addField(Text::tr("Class +1"), new QComboBox)),
      negative_(addField(Text::tr("Class −1"), new QComboBox)) {
  addSideWidget(preview_);
  resize(940, 560);
  for (QComboBox* box : {sheet_, label_, positive_, negative_}) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(18);
  }
  sheet_->addItems(source_.sheets);
  sheet_->setCurrentText(source_.options.sheet);
  setRowVisible(sheet_, source_.sheets.size() > 1);
  decimalMark_->addItems({Text::tr("Point: 1,200.5"), Text::tr("Comma: 1.200,5")});
  decimalMark_->setPlaceholderText(Text::tr("choose"));
  decimalMark_->setCurrentIndex(-1);

  const auto startReload = [this] { startAction(this, [this] { return reloadTable(); }); };
  connect(sheet_, &QComboBox::activated, this, startReload);
  connect(decimalMark_, &QComboBox::activated, this, [this, startReload](int index) {
    source_.options.decimalMark = index == 0 ? DecimalMark::Point : DecimalMark::Comma;
    startReload();
  });
  connect(header_, &QCheckBox::clicked, this, [this](bool isHeader) {
    startAction(this, [this, isHeader] { return applyHeaderOption(isHeader); });
  });
  connect(label_, &QComboBox::activated, this, [this] {
    const std::size_t label = label_->currentData().toULongLong();
    populateClasses(label,
                    allowsClassModeChange() ? LabelMapping() : LabelMapping{{}, {}, suggestedClasses_});
    populateFeatures({suggestFeatures(table(), label), label, {}});
    startPreviewUpdate();
  });
  connect(allClasses_, &QCheckBox::toggled, this, [this](bool importsAllClasses) {
    for (QComboBox* box : {positive_, negative_}) setRowVisible(box, !importsAllClasses);
  });
  connect(allClasses_, &QCheckBox::clicked, this, &TableDialog::startPreviewUpdate);
  connect(positive_, &QComboBox::activated, this, [this] { ensureDistinctClasses(*positive_, *negative_); });
  connect(negative_, &QComboBox::activated, this, [this] { ensureDistinctClasses(*negative_, *positive_); });
}

Async<std::optional<ImportResult>> TableDialog::askForImport(QString reason) {
  if (source_.table) {
    co_await populateColumns();
  } else {
    co_await reloadTable();
  }
  if (imported_) preview_->showReason(reason);
  const auto onAccept = [this]() -> Async<> {
    if (!source_.table) {
      co_await readTable();
      co_await populateColumns();
    } else if (!imported_) {
      co_await selectPoints();
    }
    if (!imported_) throw UsageError(Message::tr("the file has not been read"));
  };
  if (!co_await run(onAccept)) co_return std::nullopt;
  co_return std::move(imported_);
}

Async<> TableDialog::readTable() {
  co_await runTask(this, Text::tr("Reading…"), [this](const Progress& progress) {
    source_.table = originalTable_ =
        std::make_shared<const Table>(parseTableFile(source_.bytes, source_.options, progress));
  });
}

Async<> TableDialog::reloadTable() {
  source_.table = originalTable_ = nullptr;
  imported_.reset();
  if (sheet_->count() > 0) source_.options.sheet = sheet_->currentText();
  preview_->showTable(nullptr, {});
  preview_->clearPoints();
  co_await tryAction([this] { return readTable(); });
  co_await populateColumns();
}

Async<> TableDialog::applyHeaderOption(bool isHeader) {
  const auto convert = [&](const Progress&) {
    source_.table = std::make_shared<const Table>(reinterpretFirstRow(*originalTable_, isHeader));
  };
  co_await tryAction([&] { return runTask(this, Text::tr("Reading…"), convert); });
  co_await populateColumns();
}

Async<> TableDialog::populateColumns() {
  for (QWidget* field : std::initializer_list<QWidget*>{header_, label_, positive_, negative_})
    field->setEnabled(source_.table != nullptr);
  const auto hasAmbiguousNumber = [](const Column& column) { return column.ambiguousNumber.has_value(); };
  const bool isDecimalMarkAmbiguous =
      source_.table && !source_.bytes.isEmpty() && std::ranges::any_of(table().columns, hasAmbiguousNumber);
  setRowVisible(decimalMark_, isDecimalMarkAmbiguous || decimalMark_->currentIndex() >= 0);
  if (!source_.table) co_return;

  // An ambiguous first row is treated as a header. The check box and the preview show this to the user.
  if (table().isFirstRowAmbiguous)
    source_.table = std::make_shared<const Table>(reinterpretFirstRow(table(), true));
  header_->setChecked(table().naming == ColumnNaming::Header);
  setRowVisible(header_, source_.mayHaveHeader && table().naming != ColumnNaming::Index);
  const Choice suggested = suggestChoice();
  label_->clear();
  for (std::size_t j = 0; j < table().columns.size(); ++j) {
    if (!table().columns[j].isEmpty() || j == suggested.label)
      label_->addItem(formatColumnTitle(table(), j), qulonglong{j});
  }
  label_->setCurrentIndex(label_->findData(qulonglong{suggested.label.value()}));
  populateClasses(*suggested.label, suggested.mapping);
  populateFeatures(suggested);
  co_await updatePreview();
}

void TableDialog::populateClasses(std::size_t label, const LabelMapping& suggested) {
  const std::vector<LabelClass> classes = listClasses(table().columns[label], 100);
  const bool isMulticlass = classes.size() > 2 && classes.size() <= limits::maxClasses;
  setRowVisible(allClasses_, allowsClassModeChange() && (isMulticlass || !suggested.classes.empty()));
  allClasses_->setChecked(!suggested.classes.empty());
  suggestedClasses_ = suggested.classes;
  LabelMapping mapping = suggested;
  if (mapping.positive.empty() && !classes.empty())
    mapping = inferBinaryMapping(classes).value_or(LabelMapping{classes.front().name, {}});
  for (const auto& [box, chosen] :
       {std::pair(positive_, mapping.positive), std::pair(negative_, mapping.negative)}) {
    box->clear();
    for (const LabelClass& c : classes) box->addItem(toQString(createExcerpt(c.name)), toQString(c.name));
    if (box == negative_) box->addItem(Text::tr("the rest"), QString());
    // A table may have only one of the two classes.
    if (box->findData(toQString(chosen)) < 0)
      box->addItem(toQString(createExcerpt(chosen)), toQString(chosen));
    box->setCurrentIndex(box->findData(toQString(chosen)));
  }
}

void TableDialog::ensureDistinctClasses(const QComboBox& chosen, QComboBox& other) {
  if (other.currentData() == chosen.currentData() && positive_->count() > 1)
    other.setCurrentIndex(other.currentIndex() == 0 ? 1 : 0);
  startPreviewUpdate();
}

Choice TableDialog::parseChoice() const {
  const auto getSelectedClass = [](const QComboBox* box) {
    return box->currentData().toString().toStdString();
  };
  Choice chosen{selectedFeatures(),
                label_->currentData().toULongLong(),
                {getSelectedClass(positive_), getSelectedClass(negative_)}};
  if (allClasses_->isChecked()) {
    chosen.mapping = suggestedClasses_.empty() ? createMulticlassMapping(table(), *chosen.label)
                                               : LabelMapping{{}, {}, suggestedClasses_};
  } else if (isSameClass(chosen.mapping.positive, chosen.mapping.negative)) {
    throw UsageError(Message::tr("the two classes must differ"));
  }
  if (std::ranges::contains(chosen.features, *chosen.label)) {
    throw UsageError(Message::tr("column %1 is the label, so it cannot be a feature too")
                         .arg(table().getColumnTitle(*chosen.label)));
  }
  return chosen;
}

Async<> TableDialog::selectPoints() {
  imported_.reset();
  ImportResult imported{source_.table, parseChoice(), {}};
  co_await runTask(this, Text::tr("Reading…"), [&](const Progress& progress) {
    imported.selection = select(table(), imported.choice, progress);
    warnings_ = listWarnings(imported);
    imported_ = std::move(imported);
  });
}

void TableDialog::startPreviewUpdate() {
  startAction(this, [this] { return updatePreview(); });
}

Async<> TableDialog::updatePreview() {
  if (!source_.table) co_return;
  preview_->clearPoints();
  co_await tryAction([this] { return selectPoints(); });
  preview_->showTable(&table(), imported_ ? imported_->choice : Choice());
  if (imported_) preview_->showPoints(imported_->selection, recipeOf(table(), imported_->choice), warnings_);
}

}  // namespace perceptron::ui
