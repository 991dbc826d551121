#pragma once

#include "core/grading/grader.h"
#include "ui/application/grading/headings.h"
#include "ui/application/grading/parsed_table.h"
#include "ui/application/tables/assignment.h"

namespace perceptron::ui {

/// Collects the data dimensions, names and notation on which the roles of `headings` depend.
HeadingContext createHeadingContext(const Assignment& assignment, const QStringList& headings);

/// The syntactic type of a column's cells, independent of its role.
struct ColumnShape {
  enum class Kind { Empty, Text, Numbers, PointNames, ClassNames, YesOrNo, Formula };

  Kind kind = Kind::Empty;
  /// The number of numeric values per cell.
  std::size_t arity = 1;

  bool operator==(const ColumnShape&) const = default;
};

/// Infers the shape and the possible roles of each column of a ParsedTable, and extracts its values. Both
/// constructor arguments must outlive this object.
class TableColumns {
 public:
  /// Throws UnreadableLine for a cell that does not match the shape of its column.
  TableColumns(const ParsedTable& table, const Assignment& assignment);

  const ParsedTable& table() const { return table_; }
  const Assignment& assignment() const { return assignment_; }
  const HeadingContext& context() const { return context_; }
  const std::vector<ColumnShape>& shapes() const { return shapes_; }
  std::size_t size() const { return shapes_.size(); }

  /// The roles that both the heading and the shape of `column` allow. Empty if the heading is absent or
  /// unknown.
  const std::vector<ColumnRole>& headingRoles(std::size_t column) const { return headingRoles_[column]; }
  /// Returns every role that the shape of `column` allows.
  std::vector<ColumnRole> listPossibleRoles(std::size_t column) const;

  /// Returns the values of one cell, interpreted as `role`. A blank cell has none.
  WrittenRow extractValues(std::size_t row, std::size_t column, const ColumnRole& role) const;
  /// Returns the values of the first `rowCount` rows. `roles` has one element per column.
  WrittenTable buildWrittenTable(const std::vector<ColumnRole>& roles, RowKind kind,
                                 std::size_t rowCount) const;

 private:
  std::vector<ColumnRole> listHeadingRoles(std::size_t column) const;
  /// Narrows the roles of ambiguous headings by the other headings and the course's notation.
  void narrowHeadingRoles();
  /// Narrows the roles of `column` by the range of its values, without using the expected values.
  void narrowByValueRange(std::size_t column);
  ColumnShape inferShape(std::size_t column) const;
  void validateCell(const ParsedTable::Cell& cell, std::size_t column) const;
  /// Returns whether `column` lists the points of a batch step.
  bool isPointListColumn(std::size_t column) const;
  /// Returns the label of the class whose user-defined name is `text`.
  std::optional<int> findClassLabel(const QString& text) const;
  /// Returns whether `column` holds only multiclass class names, at least one of which is not a number.
  bool isClassNameColumn(std::size_t column) const;

  const ParsedTable& table_;
  const Assignment& assignment_;
  HeadingContext context_;
  std::vector<ColumnShape> shapes_;
  std::vector<std::vector<ColumnRole>> headingRoles_;
  /// Whether the first row has a per-step value, such as a label or a score, which the initial row never has.
  bool beginsWithStep_ = false;
  /// Like `beginsWithStep_`, for a table with one row per sample, whose first label or score may be 0.
  bool beginsWithSample_ = false;
};

}  // namespace perceptron::ui
