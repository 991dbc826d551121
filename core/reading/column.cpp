#include "core/reading/column.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/numeric/decimal.h"

namespace perceptron {

std::string_view removeFormulaGuard(std::string_view text) {
  const bool hasGuard = text.starts_with('\'') && text.find_first_of("=+-@") == 1;
  return text.substr(hasGuard ? 1 : 0);
}

void Column::append(std::string_view text, std::size_t line) {
  const Cell cell = parseCell(text);
  append(cell, text);
  if (cell.kind == Cell::Kind::Number && text.size() > 1) recordMarkUsage(text, cell.mark, line);
}

void Column::recordMarkUsage(std::string_view text, char mark, std::size_t line) {
  MarkUsage& usage = mark == '.' ? pointUsage_ : commaUsage_;
  if (usage.isDecimal && usage.firstAmbiguous) return;
  const bool mayBeGrouped = text.size() > 4 && (text[text.size() - 4] == '.' || text[text.size() - 4] == ',');
  if (usage.isDecimal && !mayBeGrouped) return;
  // In "1.200.000" the points are thousands separators, so the decimal mark is the comma, and vice versa.
  const auto markCount = std::ranges::count(text, mark);
  if (markCount > 1) commaUsage_.isDecimal = true;
  if (markCount == 0 && mayBeGrouped) pointUsage_.isDecimal = true;
  if (markCount != 1) return;
  if (!usage.firstOccurrence) usage.firstOccurrence = {line, createExcerpt(text)};
  if (!mayHaveThousandsSeparator(text)) {
    usage.isDecimal = true;
  } else if (!usage.firstAmbiguous) {
    usage.firstAmbiguous = {line, createExcerpt(text)};
  }
}

void Column::append(const Cell& cell, std::string_view text) {
  const std::size_t row = size();
  numbers_.push_back(cell.kind == Cell::Kind::Number ? cell.value : std::numeric_limits<double>::quiet_NaN());
  if (cell.kind == Cell::Kind::Number) {
    ++numberCount_;
    return;
  }
  if (cell.kind == Cell::Kind::Missing && text != uncalculatedFormula) {
    if (text.size() == 2 && matchesKeyword(text, {"na"})) recordNa(row, text);
    return;
  }
  textIds_.resize(row);
  textIds_.push_back(internText(text));
  ++textCount_;
}

void Column::recordNa(std::size_t row, std::string_view spelling) {
  if (naSpelling_.empty()) naSpelling_ = spelling;
  naRows_.resize(row + 1);
  naRows_[row] = true;
}

void Column::convertNaToText() {
  textIds_.resize(std::max(textIds_.size(), naRows_.size()));
  for (std::size_t row = 0; row < naRows_.size(); ++row) {
    if (!naRows_[row]) continue;
    textIds_[row] = internText(naSpelling_);
    ++textCount_;
  }
  naRows_.clear();
  naSpelling_.clear();
}

std::optional<std::size_t> Column::findUncalculatedFormula() const {
  const auto entry = idByText_.find(std::string(uncalculatedFormula));
  if (entry == idByText_.end()) return std::nullopt;
  return static_cast<std::size_t>(std::ranges::find(textIds_, entry->second) - textIds_.begin());
}

std::uint32_t Column::internText(std::string_view text) {
  const auto [entry, isNew] =
      idByText_.try_emplace(std::string(text), static_cast<std::uint32_t>(distinctTexts_.size() + 1));
  if (isNew) distinctTexts_.emplace_back(removeFormulaGuard(text));
  hasNumberLikeText_ = hasNumberLikeText_ || (isNew && looksNumeric(text));
  return entry->second;
}

void Column::appendAll(const Column& other) {
  std::vector<std::uint32_t> idByOtherId(other.distinctTexts_.size() + 1);
  for (const auto& [otherText, id] : other.idByText_) idByOtherId[id] = internText(otherText);
  if (!other.textIds_.empty()) textIds_.resize(size());
  for (const std::uint32_t id : other.textIds_) textIds_.push_back(idByOtherId[id]);
  for (std::size_t row = 0; row < other.naRows_.size(); ++row) {
    if (other.naRows_[row]) recordNa(size() + row, other.naSpelling_);
  }
  numbers_.insert(numbers_.end(), other.numbers_.begin(), other.numbers_.end());
  numberCount_ += other.numberCount_;
  textCount_ += other.textCount_;
  for (const auto member : {&Column::pointUsage_, &Column::commaUsage_}) {
    MarkUsage& usage = this->*member;
    usage.isDecimal |= (other.*member).isDecimal;
    if (!usage.firstOccurrence) usage.firstOccurrence = (other.*member).firstOccurrence;
    if (!usage.firstAmbiguous) usage.firstAmbiguous = (other.*member).firstAmbiguous;
  }
}

void Column::appendNominalValue(std::string_view text) {
  Cell cell = parseCell(text);
  if (cell.kind == Cell::Kind::Missing && !text.empty()) cell.kind = Cell::Kind::Text;
  append(cell, text);
}

void Column::appendFrom(const Column& other, std::size_t row) {
  if (other.isMissing(row)) return append(Cell(), other.isNa(row) ? other.naSpelling() : "");
  if (!other.textValue(row).empty()) return append({Cell::Kind::Text}, other.textValue(row));
  append({Cell::Kind::Number, '.', other.number(row)});
}

void Column::padWithZeros(std::size_t rowCount) {
  numberCount_ += rowCount - size();
  numbers_.resize(rowCount);
}

std::string_view Column::textValue(std::size_t row) const {
  if (row >= textIds_.size() || textIds_[row] == 0) return {};
  return distinctTexts_[textIds_[row] - 1];
}

bool Column::isMissing(std::size_t row) const { return std::isnan(number(row)) && textValue(row).empty(); }

std::string Column::formatCell(std::size_t row) const {
  if (std::isinf(number(row))) return number(row) > 0 ? "inf" : "-inf";
  return std::isnan(number(row)) ? std::string(textValue(row)) : Decimal(number(row)).str();
}

bool Column::isNumeric() const {
  const bool hasOnlyFormulas = distinctTexts_.size() == 1 && distinctTexts_.front() == uncalculatedFormula;
  return numberCount_ > 0 || hasNumberLikeText_ || (hasOnlyFormulas && 2 * textCount_ >= size());
}

bool Column::hasFractions() const {
  return std::ranges::any_of(numbers_,
                             [](double value) { return std::isfinite(value) && value != std::floor(value); });
}

}  // namespace perceptron
