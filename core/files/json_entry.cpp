#include "core/files/json_entry.h"

#include <nlohmann/json.hpp>

#include "core/data/limits.h"
#include "core/support/message.h"

namespace perceptron {
namespace {

/// Parses `text`, and converts the JSON library's exceptions to DataError.
Json parseJsonDocument(std::string_view text) {
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    const auto line = static_cast<std::size_t>(std::ranges::count(text.substr(0, error.byte - 1), '\n')) + 1;
    throw DataError(Message::tr("line %1: this is not valid JSON").arg(line));
  } catch (const Json::out_of_range&) {
    throw DataError(Message::tr("a number must be finite"));
  }
}

}  // namespace

JsonEntry JsonEntry::parseRoot(std::string_view text, std::string_view format, std::size_t maxVersion) {
  const auto document = std::make_shared<const Json>(parseJsonDocument(text));
  JsonEntry root(document.get(), "format");
  root.document_ = document;
  if (!document->is_object() || !root["format"].exists() || root["format"].value() != format)
    throw DataError(Message::tr("this is not a file of the format “%1”").arg(format));
  const std::size_t version = root["version"].toIndex(1'000'000) + 1;
  if (version > maxVersion) {
    throw DataError(
        Message::tr(
            "this file has format version %1, from a newer Perceptron Lab. Update the program to open it")
            .arg(version));
  }
  return root;
}

bool JsonEntry::exists() const { return value_ != nullptr && !value_->is_null(); }

void JsonEntry::throwInvalid() const {
  throw DataError(Message::tr("“%1” is missing or has a value that is not allowed").arg(key_));
}

JsonEntry JsonEntry::operator[](const char* key) const {
  if (!exists()) return {nullptr, key};
  if (!value_->is_object()) throwInvalid();
  const auto found = value_->find(key);
  return {found == value_->end() ? nullptr : &*found, key};
}

std::vector<JsonEntry> JsonEntry::toList() const {
  if (!exists()) return {};
  if (!value_->is_array()) throwInvalid();
  std::vector<JsonEntry> items;
  items.reserve(value_->size());
  for (const Json& item : *value_) items.push_back({&item, key_});
  return items;
}

double JsonEntry::toNumber() const {
  if (!exists() || !value_->is_number()) throwInvalid();
  return value_->get<double>();
}

std::size_t JsonEntry::toInteger(std::size_t maximum) const {
  const double value = toNumber();
  if (value < 0 || value > static_cast<double>(maximum) || value != std::floor(value)) throwInvalid();
  return static_cast<std::size_t>(value);
}

std::size_t JsonEntry::toIndex(std::size_t count) const {
  if (toInteger(count) == 0) throwInvalid();
  return toInteger(count) - 1;
}

bool JsonEntry::toBool() const {
  if (!exists() || !value_->is_boolean()) throwInvalid();
  return value_->get<bool>();
}

std::string JsonEntry::toString() const {
  if (!exists() || !value_->is_string()) throwInvalid();
  return value_->get<std::string>();
}

Decimal JsonEntry::toDecimal() const {
  const auto value = Decimal::parse(toString());
  if (!value) throwInvalid();
  const double magnitude = std::abs(value->toDouble());
  if (value->sign() != 0 && !(magnitude > 1e-290 && magnitude < 1e290)) throwInvalid();
  return *value;
}

std::vector<double> JsonEntry::toNumbers() const {
  std::vector<double> values;
  for (const JsonEntry& item : toList()) values.push_back(item.toNumber());
  return values;
}

std::vector<std::string> JsonEntry::toStrings() const {
  std::vector<std::string> values;
  for (const JsonEntry& item : toList()) values.push_back(item.toString());
  return values;
}

Dataset JsonEntry::toDataset(std::size_t dimension, std::size_t classCount) const {
  if (!exists() || !value_->is_array()) throwInvalid();
  requireWithinLimits(value_->size(), dimension);
  std::vector<double> coordinates;
  std::vector<std::int8_t> labels;
  for (const Json& row : *value_) {
    if (!row.is_array() || row.size() != dimension + 1) throwInvalid();
    for (std::size_t j = 0; j < dimension; ++j) coordinates.push_back(JsonEntry(&row[j], key_).toNumber());
    const JsonEntry label(&row.back(), key_);
    if (classCount == 0 && std::abs(label.toNumber()) != 1) throwInvalid();
    labels.push_back(classCount > 0 ? static_cast<std::int8_t>(label.toIndex(classCount))
                                    : static_cast<std::int8_t>(label.toNumber()));
  }
  return {dimension, std::move(coordinates), std::move(labels), classCount};
}

Kernel JsonEntry::toKernel() const {
  Kernel kernel;
  if (!exists()) return kernel;
  const JsonEntry& self = *this;
  kernel.kind = self["kind"].toEnum<KernelKind>();
  if (self["degree"].exists()) kernel.degree = static_cast<int>(self["degree"].toInteger(limits::maxDegree));
  if (self["sigma"].exists()) kernel.sigma = self["sigma"].toNumber();
  if (kernel.degree < 1 || !(kernel.sigma > 0 && limits::isValidMagnitude(kernel.sigma))) throwInvalid();
  return kernel;
}

}  // namespace perceptron
