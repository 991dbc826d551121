#include "core/reading/formats/formats.h"

// An Orange table has a three-row header (names, types and flags), or a one-row header with flag prefixes,
// such as "cD#species".

namespace perceptron {
namespace {

using Cells = std::vector<std::string>;

/// The column names and roles that a header declares.
struct OrangeHeader {
  Cells names;
  std::vector<ImportRole> roles;
  /// The number of header rows that are not empty.
  std::size_t rowCount = 1;
};

/// A candidate header row and its line number.
struct OrangeRow {
  Cells cells;
  std::size_t line = 0;
};

/// Returns the role for an Orange column type, or nullopt if `type` is not one.
std::optional<ImportRole> parseTypeRole(std::string_view type) {
  if (matchesKeyword(type, {"", "c", "continuous", "n", "numeric"})) return ImportRole::Unknown;
  if (matchesKeyword(type, {"s", "string", "text", "t", "time", "basket"})) return ImportRole::Ignored;
  const bool listsValues = type.contains(' ');
  if (listsValues || matchesKeyword(type, {"d", "discrete", "categorical"})) return ImportRole::Category;
  return std::nullopt;
}

/// Returns the role for space-separated `flags`, or nullopt if one is not a valid flag. A "key=value"
/// annotation does not affect the role.
std::optional<ImportRole> parseFlagsRole(std::string_view flags) {
  ImportRole role = ImportRole::Unknown;
  bool hasAnnotation = false;
  while (!flags.empty()) {
    const std::string_view flag = flags.substr(0, flags.find(' '));
    flags = trimWhitespace(flags.substr(flag.size()));
    hasAnnotation = hasAnnotation || flag.contains('=');
    if (matchesKeyword(flag, {"c", "class"})) {
      if (role == ImportRole::Unknown) role = ImportRole::Label;
    } else if (matchesKeyword(flag, {"i", "ignore", "m", "meta", "w", "weight"})) {
      role = ImportRole::Ignored;
    } else if (!hasAnnotation) {
      return std::nullopt;
    }
  }
  return role;
}

bool isTypeRow(const OrangeRow& row) {
  return std::ranges::all_of(row.cells,
                             [](std::string_view cell) { return parseTypeRole(cell).has_value(); });
}

bool isFlagRow(const OrangeRow& row) {
  return std::ranges::all_of(row.cells,
                             [](std::string_view cell) { return parseFlagsRole(cell).has_value(); });
}

/// Combines the header rows. A row that is shorter than the others is padded with empty cells.
OrangeHeader createHeader(Cells names, Cells types, Cells flags, std::size_t rowCount) {
  const std::size_t columnCount = std::max({names.size(), types.size(), flags.size()});
  for (Cells* row : {&names, &types, &flags}) row->resize(columnCount);
  OrangeHeader header{std::move(names), {}, rowCount};
  for (std::size_t j = 0; j < columnCount; ++j) {
    const ImportRole flagRole = parseFlagsRole(flags[j]).value();
    header.roles.push_back(flagRole == ImportRole::Unknown ? parseTypeRole(types[j]).value() : flagRole);
  }
  return header;
}

/// Parses the rows of names, types and flags from `rows`, the first three non-empty rows. An empty row of
/// types or flags is therefore absent from `rows`.
std::optional<OrangeHeader> parseThreeRowHeader(const std::vector<OrangeRow>& rows) {
  if (rows.size() < 3 || rows[0].cells.size() < 2) return std::nullopt;
  const Cells& names = rows[0].cells;
  const Cells& secondRow = rows[1].cells;
  if (isTypeRow(rows[1]) && isFlagRow(rows[2])) return createHeader(names, secondRow, rows[2].cells, 3);
  if (rows[1].line == rows[0].line + 2 && isFlagRow(rows[1])) return createHeader(names, {}, secondRow, 2);

  // Without a flag row, a subtitle or a row of units such as "N, s" must not be parsed as types.
  const bool isFollowedByEmptyRow = rows[2].line > rows[1].line + 1;
  const auto isTypeKeyword = [isFollowedByEmptyRow](std::string_view type) {
    return matchesKeyword(type, {"c", "continuous", "numeric", "d", "discrete", "categorical"}) ||
           (isFollowedByEmptyRow && (type == "n" || type == "string"));
  };
  if (isTypeRow(rows[1]) && std::ranges::any_of(secondRow, isTypeKeyword))
    return createHeader(names, secondRow, {}, 2);
  return std::nullopt;
}

/// Parses names with flag prefixes. Returns nullopt if no name has a prefix or some cell is a number.
std::optional<OrangeHeader> parseOneRowHeader(const Cells& row) {
  OrangeHeader header;
  bool hasPrefixedName = false;
  for (const std::string_view cell : row) {
    const std::size_t hashIndex = cell.find('#');
    const bool hasFlags = hashIndex >= 1 && hashIndex <= 2 && hashIndex + 1 < cell.size() &&
                          cell.find_first_not_of("cimwCDNST") == hashIndex;
    const std::string_view flags = cell.substr(0, hasFlags ? hashIndex : 0);
    const auto hasAnyFlag = [flags](const char* letters) {
      return flags.find_first_of(letters) != std::string_view::npos;
    };
    ImportRole role = hasAnyFlag("D") ? ImportRole::Category : ImportRole::Unknown;
    if (hasAnyFlag("imwST")) role = ImportRole::Ignored;
    if (hasAnyFlag("c")) role = ImportRole::Label;
    header.names.emplace_back(cell.substr(hasFlags ? hashIndex + 1 : 0));
    header.roles.push_back(role);
    hasPrefixedName = hasPrefixedName || hasFlags;
    if (parseNumber(cell)) return std::nullopt;
  }
  return hasPrefixedName && row.size() > 1 ? std::optional(header) : std::nullopt;
}

std::optional<OrangeHeader> parseOrangeHeader(std::string_view text, std::string_view separator) {
  std::vector<OrangeRow> rows;
  try {
    for (RecordReader records(LineReader(text), separator); rows.size() < 3 && records.next();)
      rows.push_back({{records.cells().begin(), records.cells().end()}, records.lineNumber()});
  } catch (const DataError&) {
    return std::nullopt;  // The quotes are invalid with this separator.
  }
  if (rows.empty()) return std::nullopt;
  const std::optional<OrangeHeader> threeRowHeader = parseThreeRowHeader(rows);
  return threeRowHeader ? threeRowHeader : parseOneRowHeader(rows[0].cells);
}

/// Reads the data rows that follow `header`.
Table readOrangeRows(const OrangeHeader& header, const ReaderInput& input, std::string_view separator) {
  RecordReader records(LineReader(input.text), separator);
  for (std::size_t k = 0; k < header.rowCount; ++k) records.next();
  TableBuilder builder(input, header.names, 1);
  for (std::size_t j = 0; j < header.roles.size(); ++j) builder.table.columns[j].role = header.roles[j];
  std::vector<std::string_view> cells;
  while (records.next()) {
    cells = records.cells();
    std::ranges::replace_if(cells, [](std::string_view cell) { return cell == "~" || cell == "."; }, "");
    builder.addRow(cells, records.lineNumber(), 1);  // Orange pads a short row with missing values.
    builder.reportProgress(records.bytesRead());
  }
  return builder.finish(",");
}

}  // namespace

std::optional<Table> readOrange(const ReaderInput& input) {
  for (const std::string_view separator : {"\t", ",", ";"}) {
    if (const auto header = parseOrangeHeader(input.text, separator))
      return readOrangeRows(*header, input, separator);
  }
  return std::nullopt;
}

}  // namespace perceptron
