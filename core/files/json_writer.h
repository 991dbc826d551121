#pragma once

#include "core/files/json_entry.h"
#include "core/support/progress.h"

namespace perceptron {

/// Converts zero-based `indices` to the one-based indices that files store.
template <class Index>
std::vector<Index> toOneBasedIndices(std::vector<Index> indices) {
  for (Index& index : indices) ++index;
  return indices;
}

Json kernelToJson(const Kernel& kernel);

/// Writes a JSON object whose long arrays are appended directly as text. A Json tree with a million rows is
/// slow to build, and would be printed with one line per number.
class JsonWriter {
 public:
  /// Opens the object and writes "format", "version" and the members of `entries`.
  JsonWriter(std::string_view format, std::size_t version, const Json& entries);

  /// Starts the member `name`. The caller must append its value next.
  JsonWriter& appendKey(std::string_view name);
  /// Appends `text` verbatim.
  JsonWriter& append(std::string_view text);
  JsonWriter& appendNumber(double value);
  JsonWriter& appendValue(const Json& value);
  /// Appends an array with one point per line, in the format that JsonEntry::toDataset() reads. Only the
  /// first `dimension` features are written.
  void appendPoints(const Dataset& points, std::size_t dimension, const Progress& progress = {});
  /// Closes the object and returns the document. The writer must not be used afterwards.
  std::string finish();

 private:
  std::string text_;
};

}  // namespace perceptron
