#include "app/output/result_writer.h"

#include <nlohmann/json.hpp>

#include <QLocale>
#include <algorithm>
#include <cmath>

#include "ui/application/tables/table_formatting.h"

namespace perceptron::app {

std::string ResultWriter::formatValue(double value) const {
  if (!isJson()) return ui::formatPlainNumber(value).toStdString();
  // nlohmann::json would print 1 as 1.0, and some values with more digits than they need.
  constexpr double maxExactInteger = 0x1p53;
  if (!std::isfinite(value)) return "null";
  if (value == std::trunc(value) && std::abs(value) <= maxExactInteger)
    return std::to_string(static_cast<long long>(value));
  return QByteArray::number(value, 'g', QLocale::FloatingPointShortest).toStdString();
}

std::string ResultWriter::formatValue(const QString& text) const {
  return isJson() ? nlohmann::json(text.toStdString()).dump() : text.toStdString();
}

ResultWriter& ResultWriter::add(std::string name, const ResultWriter& nested) {
  if (isJson()) {
    members_.push_back({std::move(name), nested.toJson()});
    return *this;
  }
  for (const Member& member : nested.members_)
    members_.push_back({name + '.' + member.name, member.formattedValue});
  return *this;
}

ResultWriter& ResultWriter::addNull(std::string name) {
  members_.push_back({std::move(name), std::nullopt});
  return *this;
}

std::string ResultWriter::toJson() const {
  std::vector<const Member*> sortedMembers;
  for (const Member& member : members_) sortedMembers.push_back(&member);
  std::ranges::sort(sortedMembers, {}, &Member::name);
  std::string json = "{";
  for (const Member* member : sortedMembers) {
    if (member != sortedMembers.front()) json += ',';
    json += '"' + member->name + "\":" + member->formattedValue.value_or("null");
  }
  return std::move(json) + '}';
}

QByteArray ResultWriter::toBytes() const {
  if (isJson()) return QByteArray::fromStdString(toJson() + '\n');
  const auto getText = [](const Member& member) {
    return ui::toQString(member.formattedValue.value_or("none"));
  };
  QByteArray bytes;
  const auto appendText = [&](const QString& text) { bytes += text.toUtf8(); };
  if (format_ == ui::OutputFormat::Table) {
    qsizetype nameWidth = 0;
    for (const Member& member : members_) nameWidth = std::max<qsizetype>(nameWidth, std::ssize(member.name));
    for (const Member& member : members_)
      appendText(ui::toQString(member.name).leftJustified(nameWidth + 2) + getText(member).simplified() +
                 '\n');
    return bytes;
  }
  ui::TableWriter table(format_, {"name", "value"}, appendText);
  for (const Member& member : members_) {
    // A spreadsheet would parse a list that starts with a minus sign as a formula.
    const QString text = getText(member);
    table.addRow(
        {ui::toQString(member.name), member.isList || text.contains(", ") ? '(' + text + ')' : text});
  }
  table.finish();
  return bytes;
}

QByteArray ResultWriter::formatTable(std::span<const ResultWriter> results) {
  const ui::OutputFormat format = results.front().format_;
  QByteArray bytes;
  if (format == ui::OutputFormat::Table) {
    for (ResultWriter result : results) {
      std::erase_if(result.members_, [](const Member& member) { return !member.formattedValue; });
      bytes += result.toBytes() + '\n';
    }
    return bytes;
  }
  QStringList header;
  for (const Member& member : results.front().members_) header << ui::toQString(member.name);
  ui::TableWriter table(format, header, [&](const QString& text) { bytes += text.toUtf8(); });
  for (const ResultWriter& result : results) {
    QStringList row;
    for (const Member& member : result.members_) row << ui::toQString(member.formattedValue.value_or(""));
    table.addRow(row);
  }
  table.finish();
  return format == ui::OutputFormat::Csv ? ui::addByteOrderMarkIfNeeded(bytes) : bytes;
}

}  // namespace perceptron::app
