#pragma once

#include "app/options/options.h"
#include "ui/application/io/data_file.h"
#include "ui/application/io/file_io.h"

namespace perceptron::app {

/// A file that a command reads, with the reading options that apply to it.
class InputFile {
 public:
  /// Describes the FILE argument. `options.path` must be set.
  static InputFile createPrimary(const SceneOptions& options);
  /// Describes the file of --test. It takes the --test-* options, and inherits the applicable ones of FILE.
  static InputFile createTest(const SceneOptions& options);

  const QString& path() const { return path_; }
  bool isScene() const;
  ui::TableOptions tableOptions() const;
  ChoiceRequest request() const;

  /// Reads the cells of a data file, or the points of a scene.
  Table readTable() const;
  /// Defers a note on each decision in `selection`, such as the label column and the skipped rows.
  void reportSelection(const Selection& selection) const;

  /// Calls `read`, and converts its DataError to a FileError with this path and the option that resolves it.
  template <class Read>
  auto callWithErrorContext(Read read) const {
    return ui::runWithFileContext(path_, [&] {
      try {
        return read();
      } catch (const AmbiguousDataError& error) {
        throw ui::FileError(path_, describeAmbiguity(error));
      }
    });
  }

 private:
  QString describeAmbiguity(const AmbiguousDataError& error) const;

  QString path_;
  ReadingOptions options_;
  bool isMulticlass_ = false;
  bool isTestFile_ = false;
};

/// How a command uses a scene that is given as FILE: whole, or as a table whose columns can be selected.
enum class SceneUsage { Whole, AsTable };

/// Throws UsageError for a reading option that applies neither to FILE nor to the test file.
void rejectUnusedReadingOptions(const SceneOptions& options, SceneUsage usage = SceneUsage::Whole);

}  // namespace perceptron::app
