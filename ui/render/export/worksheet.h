#pragma once

#include "core/training/run.h"
#include "ui/application/text/notation.h"

namespace perceptron::ui {

/// A set of exercises to print. Each is represented by the run that solves it.
struct Worksheet {
  std::vector<std::shared_ptr<const Run>> exercises;
  Textbook notation = Textbook::LiHang;
  RowKind rowKind = RowKind::Updates;
  /// Whether createExercises() generated the exercises, so that the seed and a number identify each one.
  bool isFromSeed = false;
};

/// Returns "sheet-key.pdf" for "sheet.pdf", or an empty string if `path` is a pipe or a device.
QString getAnswerKeyPath(const QString& path);

/// Writes both the exercises and the answer key, or neither. If `keyPath` is empty, no key is written. An
/// existing file at `keyPath` is replaced only if it is an answer key. Throws UsageError and FileError.
void writeWorksheet(const Worksheet& worksheet, const QString& path, const QString& keyPath,
                    const Progress& progress = {});

}  // namespace perceptron::ui
