#pragma once

#include "app/options/option_binder.h"

// The options that several commands have.

namespace perceptron::app {

CLI::Option* bindInputFile(const OptionBinder& binder, SceneOptions& scene);
void bindLesson(const OptionBinder& binder, SceneOptions& scene);
/// Binds --table and --notation.
void bindTableOptions(const OptionBinder& binder, SceneOptions& scene);
/// Binds the training options that determine which hyperplanes are reachable.
void bindBiasOptions(const OptionBinder& binder, TrainingOptions& options);
void bindReadingOptions(const OptionBinder& binder, ReadingOptions& options);
void bindPreprocessingOptions(const OptionBinder& command, PreprocessingOptions& options);
/// Binds the training, reading and preprocessing options.
void bindSceneOptions(const OptionBinder& binder, SceneOptions& scene);
void bindTestSetOptions(const OptionBinder& command, TestSetOptions& options);

}  // namespace perceptron::app
