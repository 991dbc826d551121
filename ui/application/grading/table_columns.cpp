#include "ui/application/grading/table_columns.h"

#include <set>

#include "core/reading/cell.h"
#include "core/reading/classes.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

bool hasQuantity(const ColumnRole& role, std::initializer_list<Quantity> quantities) {
  return std::ranges::contains(quantities, role.front().quantity);
}

bool isCompatibleRole(const ColumnRole& role, ColumnShape::Kind kind) {
  if (kind == ColumnShape::Kind::PointNames) return hasQuantity(role, {Quantity::Point});
  if (kind == ColumnShape::Kind::YesOrNo) return hasQuantity(role, {Quantity::Updated, Quantity::Correct});
  if (kind == ColumnShape::Kind::ClassNames) return hasQuantity(role, {Quantity::Label, Quantity::Output});
  return kind == ColumnShape::Kind::Numbers;
}

/// Returns adjacent headings such as "A B" or "x y", which commonly name the inputs of a logic gate or the
/// axes of a plane. Empty if there are none.
QStringList findLetterFeatureNames(const QStringList& headings, qsizetype featureCount) {
  for (const QStringList& letters : {QStringList{"a", "b", "c"}, QStringList{"x", "y", "z"}}) {
    for (qsizetype first = 0; featureCount > 1 && first + featureCount <= headings.size(); ++first) {
      const QStringList slice = headings.mid(first, featureCount);
      if (std::ranges::equal(slice, letters.mid(0, featureCount), {}, normalizeHeading)) return slice;
    }
  }
  return {};
}

}  // namespace

HeadingContext createHeadingContext(const Assignment& assignment, const QStringList& headings) {
  HeadingContext context{
      assignment.data->dimension(), assignment.data->size(), {}, headings, assignment.symbols.isBiasFirst()};
  for (const std::string& name : assignment.names.classes) context.classNames << toQString(name);
  for (const std::string& name : assignment.names.features) context.featureNames << toQString(name);
  const QStringList letters = findLetterFeatureNames(headings, context.featureNames.size());
  if (!letters.isEmpty() && assignment.names.features.front() == getDefaultFeatureName(0))
    context.featureNames = letters;
  return context;
}

TableColumns::TableColumns(const ParsedTable& table, const Assignment& assignment)
    : table_(table), assignment_(assignment), context_(createHeadingContext(assignment, table.headings)) {
  for (std::size_t column = 0; column < table.columnCount(); ++column) shapes_.push_back(inferShape(column));
  for (const ParsedTable::Row& row : table.rows) {
    for (std::size_t column = 0; column < size(); ++column) validateCell(row[column], column);
  }
  for (std::size_t column = 0; column < size(); ++column) headingRoles_.push_back(listHeadingRoles(column));
  narrowHeadingRoles();
  for (std::size_t column = 0; column < size() && !table.rows.empty(); ++column) {
    const std::vector<ColumnRole>& roles = headingRoles(column);
    const ParsedCell& first = table.rows.front()[column].content;
    if (roles.empty() || first.isBlank()) continue;
    const Quantity quantity = roles.front().front().quantity;
    if (quantity < Quantity::Label || quantity > Quantity::Correct) continue;
    beginsWithStep_ |= !first.isZero();
    // Zeros may fill the initial row, but that row has a blank where the others name their sample.
    beginsWithSample_ |= std::ranges::none_of(table.rows.front(), &ParsedTable::Cell::isBlank) &&
                         table.rows.front().front().text != "0";
  }
}

std::optional<int> TableColumns::findClassLabel(const QString& text) const {
  const Names& names = assignment_.names;
  if (!names.classes.empty()) return LabelMapping::fromNames(names).findLabel(text.toStdString());
  if (text.compare(toQString(names.positive), Qt::CaseInsensitive) == 0) return 1;
  return text.compare(toQString(names.negative), Qt::CaseInsensitive) == 0 ? std::optional(-1) : std::nullopt;
}

bool TableColumns::isClassNameColumn(std::size_t column) const {
  const auto isClassOrBlank = [&](const ParsedTable::Row& row) {
    return row[column].isBlank() || findClassLabel(row[column].text);
  };
  const auto isNonNumeric = [&](const ParsedTable::Row& row) {
    return !row[column].isBlank() && !row[column].content.isScalar();
  };
  return !context_.classNames.isEmpty() && std::ranges::all_of(table_.rows, isClassOrBlank) &&
         std::ranges::any_of(table_.rows, isNonNumeric);
}

bool TableColumns::isPointListColumn(std::size_t column) const {
  const std::vector<ColumnRole> roles = listRolesForHeading(table_.heading(column), 1, context_);
  return !getCapabilities(assignment_.settings).isSingleSample && !roles.empty() &&
         hasQuantity(roles.front(), {Quantity::Point});
}

ColumnShape TableColumns::inferShape(std::size_t column) const {
  using enum ColumnShape::Kind;
  std::map<ParsedCell::Kind, std::size_t> countByKind;
  std::map<std::size_t, std::size_t> countByArity;
  for (const ParsedTable::Row& row : table_.rows) {
    const ParsedCell& content = row[column].content;
    const bool isClass =
        content.kind == ParsedCell::Kind::Text && findClassLabel(row[column].text).has_value();
    ++countByKind[isClass ? ParsedCell::Kind::Numbers : content.kind];
    if (content.kind == ParsedCell::Kind::Numbers && !content.isZero())
      ++countByArity[content.numbers.size()];
  }
  if (isClassNameColumn(column)) return {ClassNames};
  if (isPointListColumn(column)) return {PointNames};
  const std::vector<ColumnRole> scalarRoles = listRolesForHeading(table_.heading(column), 1, context_);
  const bool hasScoreHeading = !scalarRoles.empty() && hasQuantity(scalarRoles.front(), {Quantity::Score});
  if (countByKind[ParsedCell::Kind::Formula] > 0 ||
      (hasScoreHeading && countByKind[ParsedCell::Kind::PointName] > 0))
    return {Formula, context_.featureCount + 1};
  if (countByKind[ParsedCell::Kind::PointName] > 0) return {PointNames};
  const std::size_t valueCount =
      countByKind[ParsedCell::Kind::Numbers] + countByKind[ParsedCell::Kind::YesOrNo];
  if (countByKind[ParsedCell::Kind::Text] > valueCount && !isKnownHeading(table_.heading(column)) &&
      column > 1)
    return {Text};
  if (countByKind[ParsedCell::Kind::Numbers] == 0 && countByKind[ParsedCell::Kind::Text] == 0)
    return {valueCount > 0 ? YesOrNo : Empty};
  // If two arities are equally common, prefer the arity of w.
  const auto modalArity = std::ranges::max_element(countByArity, {}, [this](const auto& arityCount) {
    return std::pair(
        arityCount.second,
        arityCount.first == context_.featureCount + (assignment_.symbols.includesBiasInWeights() ? 1 : 0));
  });
  if (modalArity != countByArity.end()) return {Numbers, modalArity->first};
  return {Numbers,
          scalarRoles.empty() && isWeightVectorHeading(table_.heading(column)) ? context_.featureCount : 1};
}

void TableColumns::validateCell(const ParsedTable::Cell& cell, std::size_t column) const {
  const ColumnShape& shape = shapes_[column];
  const ParsedCell& content = cell.content;
  const std::string excerpt = createExcerpt(cell.text.toStdString());
  if (shape.kind == ColumnShape::Kind::Text || shape.kind == ColumnShape::Kind::ClassNames ||
      content.isBlank() || content.kind == ParsedCell::Kind::YesOrNo)
    return;
  if (content.kind == ParsedCell::Kind::Text && !findClassLabel(cell.text))
    throw UnreadableLine(cell.line, Message::tr("line %1: “%2” is not a number").arg(cell.line).arg(excerpt));
  if (content.hasBrackets && cell.text.startsWith('(') && !cell.text.contains('=') && column > 0 &&
      content.isScalar() && content.numbers.front().sign() > 0 && shape.arity == 1 &&
      context_.featureCount > 1) {
    throw UnreadableLine(
        cell.line,
        Message::tr("line %1: “%2” may be a negative number in accounting format. Write it with its sign")
            .arg(cell.line)
            .arg(excerpt));
  }
  bool matchesShape = content.kind == ParsedCell::Kind::Text || content.isZero() ||
                      isPointListColumn(column) || content.numbers.size() == shape.arity;
  if (shape.kind == ColumnShape::Kind::Formula) {
    matchesShape =
        content.isScalar() ||
        (content.kind == ParsedCell::Kind::Formula && content.numbers.size() <= shape.arity) ||
        (content.kind == ParsedCell::Kind::PointName &&
         content.numbers.front() <= Decimal::fromInteger(static_cast<std::int64_t>(context_.featureCount)));
  }
  const bool isVector = shape.kind == ColumnShape::Kind::Numbers && shape.arity > 1;
  if (!matchesShape || (isVector && listAllRoles(shape.arity, context_).empty() && !content.isZero())) {
    throw UnreadableLine(
        cell.line, Message::tr("line %1: “%2” has too many or too few numbers").arg(cell.line).arg(excerpt));
  }
}

std::vector<ColumnRole> TableColumns::listPossibleRoles(std::size_t column) const {
  const ColumnShape& shape = shapes_[column];
  if (shape.kind == ColumnShape::Kind::Formula) {
    ColumnRole formula = createFields(Quantity::Weight, context_.featureCount);
    formula.push_back({Quantity::Bias});
    return {formula};
  }
  std::vector<ColumnRole> roles = listAllRoles(shape.arity, context_);
  std::erase_if(roles, [&](const ColumnRole& role) { return !isCompatibleRole(role, shape.kind); });
  return roles;
}

std::vector<ColumnRole> TableColumns::listHeadingRoles(std::size_t column) const {
  const ColumnShape& shape = shapes_[column];
  if (shape.kind == ColumnShape::Kind::Formula || shape.kind == ColumnShape::Kind::PointNames)
    return listPossibleRoles(column);
  std::vector<ColumnRole> roles = listRolesForHeading(table_.heading(column), shape.arity, context_);
  // A column for a score, an output or an error that is left empty is missing work.
  if (shape.kind == ColumnShape::Kind::Empty && !roles.empty() &&
      hasQuantity(roles.front(),
                  {Quantity::NetInput, Quantity::Score, Quantity::Margin, Quantity::Output, Quantity::Error}))
    return {roles.front()};
  std::erase_if(roles, [&](const ColumnRole& role) { return !isCompatibleRole(role, shape.kind); });
  return roles;
}

void TableColumns::narrowHeadingRoles() {
  const auto includesBias = [](const ColumnRole& role) {
    return !role.front().isBeforeUpdate && std::ranges::contains(role, Quantity::Bias, &Field::quantity);
  };
  const auto biasColumnCount = std::ranges::count_if(
      headingRoles_,
      [&](const std::vector<ColumnRole>& roles) { return std::ranges::any_of(roles, includesBias); });
  const bool hasInputVector = std::ranges::any_of(headingRoles_, [](const std::vector<ColumnRole>& roles) {
    return !roles.empty() && roles.front().size() > 1 &&
           hasQuantity(roles.front(), {Quantity::Input, Quantity::BiasInput});
  });
  const Symbols& symbols = assignment_.symbols;
  for (std::size_t column = 0; column < size(); ++column) {
    std::vector<ColumnRole>& roles = headingRoles_[column];
    const auto moveToFront = [&](Quantity quantity) {
      const auto isPreferred = [quantity](const ColumnRole& role) { return hasQuantity(role, {quantity}); };
      const auto preferred = std::ranges::find_if(roles, isPreferred);
      if (preferred != roles.end()) std::rotate(roles.begin(), preferred, std::next(preferred));
      return preferred != roles.end();
    };
    // If a column holds the vector x, "y" is not a coordinate.
    if (hasInputVector && roles.size() > 1) std::erase(roles, ColumnRole{{Quantity::Input, 1}});
    // "bias" is the constant input only if another column holds the learned bias.
    if (biasColumnCount == 1 && symbols.learnsBias() && std::ranges::any_of(roles, includesBias))
      std::erase(roles, ColumnRole{{Quantity::BiasInput}});
    // The course's symbol for the output is decisive, except for y, which is the label in most books.
    const QString heading = normalizeHeading(table_.heading(column));
    if (heading == symbols.notation().output && moveToFront(Quantity::Output) && heading != "y")
      roles.resize(1);
    if (symbols.biasForm() == BiasForm::Threshold && !symbols.learnsBias()) moveToFront(Quantity::NetInput);
    if (roles.size() > 1) narrowByValueRange(column);
  }
}

void TableColumns::narrowByValueRange(std::size_t column) {
  std::set<Decimal> values;
  for (const ParsedTable::Row& row : table_.rows) {
    if (row[column].content.isScalar()) values.insert(row[column].content.numbers.front());
  }
  const auto areAllAmong = [&](std::initializer_list<double> allowed) {
    return std::ranges::all_of(
        values, [&](const Decimal& value) { return std::ranges::contains(allowed, value.toDouble()); });
  };
  std::vector<ColumnRole>& roles = headingRoles_[column];
  std::vector<ColumnRole> remaining = roles;
  // A flag is 0 or 1, and a column with three or more rows of label values is not a counter.
  if (!areAllAmong({0, 1}))
    std::erase_if(remaining, [](const ColumnRole& role) {
      return hasQuantity(role, {Quantity::Updated, Quantity::Correct});
    });
  if (hasQuantity(roles.front(), {Quantity::Label}) && areAllAmong({-1, 0, 1}) && values.size() > 1 &&
      table_.rows.size() > 2)
    std::erase_if(remaining, [](const ColumnRole& role) {
      return hasQuantity(role, {Quantity::RowNumber, Quantity::Epoch});
    });
  if (!remaining.empty()) roles = std::move(remaining);
}

WrittenRow TableColumns::extractValues(std::size_t row, std::size_t column, const ColumnRole& role) const {
  if (role.empty()) return {};
  const ParsedTable::Cell& cell = table_.rows[row][column];
  const ParsedCell& content = cell.content;
  const Field& first = role.front();
  const bool isLabel = hasQuantity(role, {Quantity::Label, Quantity::Output});
  if (isLabel && !context_.classNames.isEmpty()) {
    if (content.isBlank()) return {};
    return {{first, Decimal::fromInteger(findClassLabel(cell.text).value_or(-1)), column}};
  }
  std::vector<Decimal> numbers = content.numbers;
  if (content.kind == ParsedCell::Kind::Text)
    numbers = {Decimal::fromInteger(findClassLabel(cell.text).value_or(0))};
  if (content.kind == ParsedCell::Kind::Dash && isLabel && row > 0) numbers = {Decimal::fromInteger(-1)};
  if (numbers.empty()) return {};

  WrittenRow values;
  if (content.kind == ParsedCell::Kind::YesOrNo &&
      !hasQuantity(role, {Quantity::Updated, Quantity::Correct})) {
    // "None" as the point marks the final row, and "None" as the weights means that they are unchanged.
    if (first.quantity != Quantity::Point) values.push_back({{Quantity::Updated}, numbers.front(), column});
  } else if (first.quantity == Quantity::Point) {
    // Li Hang writes 0 where no point is misclassified.
    const bool isNone = first.index == 0 && std::erase(numbers, Decimal()) > 0;
    if (isNone && row == 0 && column == 0) values.push_back({{Quantity::RowNumber}, Decimal(), column});
    for (const Decimal& number : numbers) values.push_back({first, number, column});
    for (std::size_t j = 0;
         j < content.coordinates.size() && content.coordinates.size() == context_.featureCount; ++j)
      values.push_back({{Quantity::Input, j}, content.coordinates[j], column});
  } else {
    if (shapes_[column].kind == ColumnShape::Kind::Formula) {
      if (content.kind == ParsedCell::Kind::PointName) numbers = parseAnswerCell('1' + cell.text).numbers;
      numbers.resize(role.size());
      // ParsedCell stores the constant first, and the role has the bias last.
      std::ranges::rotate(numbers, numbers.begin() + 1);
    }
    numbers.resize(role.size());
    for (std::size_t j = 0; j < role.size(); ++j) values.push_back({role[j], numbers[j], column});
  }
  return values;
}

WrittenTable TableColumns::buildWrittenTable(const std::vector<ColumnRole>& roles, RowKind kind,
                                             std::size_t rowCount) const {
  WrittenTable writtenTable{kind, std::vector<WrittenRow>(std::min(rowCount, table_.rows.size())),
                            assignment_.symbols.usesZeroOneLabels(),
                            beginsWithStep_ || (beginsWithSample_ && kind == RowKind::Visits)};
  for (std::size_t row = 0; row < writtenTable.rows.size(); ++row) {
    for (std::size_t column = 0; column < size(); ++column) {
      const ColumnRole& role = roles[column];
      if (role.empty()) continue;
      WrittenRow values = extractValues(row, column, role);
      if (values.empty() || values.front().field.quantity != role.front().quantity) {
        const ParsedCell::Kind cellKind = table_.rows[row][column].content.kind;
        writtenTable.blankCells.push_back(
            {row, column, role, cellKind == ParsedCell::Kind::Dash || cellKind == ParsedCell::Kind::YesOrNo});
      }
      std::ranges::move(values, std::back_inserter(writtenTable.rows[row]));
    }
  }
  return writtenTable;
}

}  // namespace perceptron::ui
