#pragma once

#include <nlohmann/json_fwd.hpp>

#include <memory>

#include "core/model/kernel.h"
#include "core/numeric/decimal.h"
#include "core/support/keywords.h"

// JSON reading, shared by scene files and model files.

namespace perceptron {

using Json = nlohmann::json;

/// A value in a JSON document, together with its key. Each accessor throws a DataError that names the key if
/// the value is missing, has the wrong type or is out of range. An entry must not outlive its root.
class JsonEntry {
 public:
  /// Parses `text` and returns its root. Throws DataError unless its "format" equals `format` and its
  /// "version" is at most `maxVersion`.
  static JsonEntry parseRoot(std::string_view text, std::string_view format, std::size_t maxVersion);

  /// Returns false if the value is missing or null.
  bool exists() const;
  const Json& value() const { return *value_; }
  /// Returns the member `key`. Every member of a missing object is missing.
  JsonEntry operator[](const char* key) const;
  /// Returns the elements of an array. A missing array is treated as empty.
  std::vector<JsonEntry> toList() const;

  double toNumber() const;
  /// Returns an integer in [0, maximum].
  std::size_t toInteger(std::size_t maximum) const;
  /// Reads a one-based index in [1, count] and returns it zero-based.
  std::size_t toIndex(std::size_t count) const;
  bool toBool() const;
  std::string toString() const;
  /// Parses a string as an exact decimal, which must be 0 or have a magnitude between 1e-290 and 1e290.
  Decimal toDecimal() const;
  std::vector<double> toNumbers() const;
  std::vector<std::string> toStrings() const;
  /// Reads an array of rows, each with `dimension` coordinates and a label. The label is ±1 if `classCount`
  /// is 0, otherwise a one-based class index.
  Dataset toDataset(std::size_t dimension, std::size_t classCount = 0) const;
  /// Reads a kernel. A missing one is linear.
  Kernel toKernel() const;

  /// Reads an array of one-based indices in [1, count] and returns them zero-based.
  template <class Index>
  std::vector<Index> toIndices(std::size_t count) const {
    std::vector<Index> indices;
    for (const JsonEntry& item : toList()) indices.push_back(static_cast<Index>(item.toIndex(count)));
    return indices;
  }

  /// Returns the value of `E` whose keyword is this string.
  template <class E>
  E toEnum() const {
    if (const auto value = parseEnumKeyword<E>(toString())) return *value;
    throwInvalid();
  }
  /// Like toEnum(), but returns `defaultValue` if the value is missing.
  template <class E>
  E toEnumOr(E defaultValue) const {
    return exists() ? toEnum<E>() : defaultValue;
  }

  /// Throws a DataError that names the key.
  [[noreturn]] void throwInvalid() const;

 private:
  JsonEntry(const Json* value, const char* key) : value_(value), key_(key) {}

  std::shared_ptr<const Json> document_;  // Owns the document. Set only in the root.
  const Json* value_;
  const char* key_;
};

}  // namespace perceptron
