#pragma once

#include "ui/application/io/scene_filter.h"

namespace perceptron::ui {

/// Decides which optional contents a save includes. Unused data is included only if it came from the scene
/// file or the user requested it. That approval covers only those tables, never one imported later.
class SavePolicy {
 public:
  /// For a scene that was not read from a scene file.
  SavePolicy() = default;
  /// For a scene read from a file, all of whose contents must be preserved.
  explicit SavePolicy(Scene scene) : approvedScene_(std::move(scene)) {}
  /// For a scene whose options the user has chosen.
  SavePolicy(Scene scene, SaveOptions options) : approvedScene_(std::move(scene)), chosenOptions_(options) {}

  /// Returns the options for saving `scene`, which `contents` must describe. Slow for a large table.
  SaveOptions resolveOptions(const Scene& scene, const OptionalContents& contents) const;

 private:
  std::optional<Scene> approvedScene_;
  std::optional<SaveOptions> chosenOptions_;
};

/// One part of SaveOptions that a scene has.
struct OptionalPart {
  bool SaveOptions::* option;
  /// A noun phrase, such as "unused columns (name, year)".
  QString description;
};

std::vector<OptionalPart> listOptionalParts(const OptionalContents& contents);
/// Returns sentences that list the parts that `options` includes and omits. Empty if there are no parts.
QStringList describeSavedContents(const OptionalContents& contents, const SaveOptions& options);

}  // namespace perceptron::ui
