#pragma once

#include "ui/application/tables/column_layout.h"

namespace perceptron::ui {

/// The problem definition that a student's table is graded against.
struct Assignment {
  std::shared_ptr<const Dataset> data;
  Settings settings;
  Names names;
  Symbols symbols;
  /// The expected row kind. Tables with other row kinds are also accepted.
  RowKind rowKind = RowKind::Updates;
  bool requireOrder = false;

  LayoutContext createLayoutContext(RowKind kind) const { return {*data, settings, symbols, kind}; }
  bool operator==(const Assignment&) const = default;
};

}  // namespace perceptron::ui
