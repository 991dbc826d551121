#pragma once

#include "core/trace/run_table.h"
#include "ui/application/text/notation.h"

// The columns of a run's table and their titles.

namespace perceptron::ui {

/// One column of a table: its title, the fields that it shows and their format.
struct TableColumn {
  enum class Style { Number, Vector, PointName, YesOrNo, Formula };

  QString title;
  /// A single field, except for Style::Vector, and for Style::Formula, which has the fields of w followed by
  /// b.
  std::vector<Field> fields;
  Style style = Style::Number;
};

using ColumnLayout = std::vector<TableColumn>;

/// The inputs that determine a layout.
struct LayoutContext {
  const Dataset& data;
  const Settings& settings;
  Symbols symbols;
  RowKind rowKind = RowKind::Updates;
};

/// Returns the columns as the textbook of `context.symbols` prints them.
ColumnLayout createBookLayout(const LayoutContext& context);
/// Returns a layout with a separate column for every number, including the mistake count and the loss.
ColumnLayout createFullLayout(const LayoutContext& context, const Names& names);
/// Returns the textbook layout for a student to fill in. For RowKind::Updates, it adds the margin and omits
/// the formula.
ColumnLayout createWorksheetLayout(const LayoutContext& context);

/// Returns `layout` for a spreadsheet: vector columns are split into one column per entry, and formulas are
/// omitted.
ColumnLayout flattenLayout(const ColumnLayout& layout, const LayoutContext& context);
/// Returns the flattened `layout` for scripts, with ASCII titles that are independent of the language and the
/// notation.
ColumnLayout createKeyedLayout(const ColumnLayout& layout, const LayoutContext& context, const Names& names);

/// Returns 0 if `layout` has a column that shows the initial state, and otherwise 1.
std::size_t getFirstRowIndex(const ColumnLayout& layout);

/// Returns the column title of `field`, such as "w₁", "margin" or "b before".
QString getFieldTitle(const Field& field, const LayoutContext& context);
/// Returns `count` fields of `quantity`, with the indices 0 to `count` − 1.
std::vector<Field> createFields(Quantity quantity, std::size_t count);
/// Returns `fields` with their class set to `classIndex`.
std::vector<Field> withClassIndex(std::vector<Field> fields, std::size_t classIndex);
/// Returns one score field per class.
std::vector<Field> createScoreFields(std::size_t classCount);

}  // namespace perceptron::ui
