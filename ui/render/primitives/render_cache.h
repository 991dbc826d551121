#pragma once

#include <any>
#include <map>
#include <memory>
#include <string_view>
#include <vector>

#include "core/support/progress.h"

namespace perceptron::ui {

/// Caches the expensive parts of a figure between repaints.
class RenderCache {
 public:
  /// Everything that a cached value depends on. Owning `objects` prevents their addresses from being reused.
  struct Key {
    std::vector<std::shared_ptr<const void>> objects;
    std::vector<double> numbers = {};

    bool operator==(const Key&) const = default;
  };

  /// Returns the value cached under `name`, calling `compute` if there is none or `key` has changed. The
  /// reference is valid until the value is recomputed. `name` must outlive the cache.
  template <class Compute>
  const auto& get(std::string_view name, Key key, Compute compute) {
    using Value = std::decay_t<decltype(compute())>;
    Entry& entry = entries_[name];
    if (!entry.value.has_value() || entry.key != key) entry = {std::move(key), Value(compute())};
    return std::any_cast<const Value&>(entry.value);
  }

  /// The computations report to this, so that rendering in a background job can be cancelled.
  Progress progress;

 private:
  struct Entry {
    Key key;
    std::any value;
  };
  std::map<std::string_view, Entry> entries_;
};

}  // namespace perceptron::ui
