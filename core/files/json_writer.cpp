#include "core/files/json_writer.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace perceptron {

Json kernelToJson(const Kernel& kernel) {
  return {{"kind", getKeyword(kernel.kind)}, {"degree", kernel.degree}, {"sigma", kernel.sigma}};
}

JsonWriter::JsonWriter(std::string_view format, std::size_t version, const Json& entries) {
  append("{\n  \"format\": ").appendValue(format);
  appendKey("version").appendValue(version);
  if (entries.empty()) return;
  const std::string object = entries.dump(2, ' ', false, Json::error_handler_t::replace);
  append(",").append(std::string_view(object).substr(1, object.size() - 3));  // Strips "{" and "\n}".
}

JsonWriter& JsonWriter::appendKey(std::string_view name) {
  return append(",\n  ").appendValue(name).append(": ");
}

JsonWriter& JsonWriter::append(std::string_view text) {
  text_ += text;
  return *this;
}

JsonWriter& JsonWriter::appendNumber(double value) {
  std::array<char, 32> digits{};
  const char* end =
      std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::general).ptr;
  return append({digits.data(), end});
}

JsonWriter& JsonWriter::appendValue(const Json& value) {
  return append(value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void JsonWriter::appendPoints(const Dataset& points, std::size_t dimension, const Progress& progress) {
  append("[");
  for (std::size_t i = 0; i < points.size(); ++i) {
    progress.reportEvery(256, i, points.size());
    append(i == 0 ? "\n    [" : ",\n    [");
    for (const double value : points.x(i).first(dimension)) appendNumber(value).append(", ");
    append(std::to_string(points.y(i) + (points.classCount() > 0 ? 1 : 0))).append("]");
  }
  append("\n  ]");
}

std::string JsonWriter::finish() { return std::move(text_) + "\n}\n"; }

}  // namespace perceptron
