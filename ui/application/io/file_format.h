#pragma once

#include <QByteArray>
#include <optional>
#include <string_view>

#include "core/support/message.h"

namespace perceptron::ui {

/// A file format other than plain text.
struct FileFormat {
  /// Determines the advice in the error message.
  enum class Category {
    Document,
    Spreadsheet,
    Encrypted,
    Archive,
    Image,
    Dataset,
    /// JSON, HTML or XML. These decode as text, unlike all the other categories.
    StructuredText
  };

  /// Not translated. For example, "Word (.docx)".
  std::string_view name;
  Category category = Category::Document;
};

/// Identifies a file by its signature. Returns nullopt for plain text and for unknown formats.
std::optional<FileFormat> detectFileFormat(const QByteArray& bytes);

/// Returns an error message that names `format` and says how to convert the file to text.
Message describeUnsupportedFormat(const FileFormat& format);

}  // namespace perceptron::ui
