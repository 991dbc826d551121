#pragma once

#include <QByteArray>

#include "ui/application/document/saved_scene.h"

// The .perceptron format: see docs/files.md.

namespace perceptron::ui {

/// Tests only the extension of `path`.
bool isSceneFile(const QString& path);

/// Encodes all of `saved`, so apply SceneFilter first when saving for the user. Throws DataError if the
/// result exceeds maxJsonBytes, because it could not be opened again.
QByteArray encodeScene(const SavedScene& saved, const Progress& progress = {});
/// Reads every released version. Throws DataError.
SavedScene decodeScene(const QByteArray& bytes);
/// Throws FileError.
SavedScene readScene(const QString& path);
/// Like readScene(), for a file whose `bytes` have already been read.
SavedScene decodeSceneFile(const QString& path, const QByteArray& bytes);

}  // namespace perceptron::ui
