#pragma once

#include <QWidget>

#include "ui/render/export/export.h"
#include "ui/window/session/session.h"
#include "ui/window/widgets/async.h"

namespace perceptron::ui {

/// Opens a dialog that edits `point`, or adds a point if `point` is nullopt.
Async<> askForPoint(QWidget* parent, Session& session, std::optional<PointIndex> point);
/// Like askForPoint(), but edits the features as a grid of pixels.
Async<> askForPixelImage(QWidget* parent, Session& session, std::optional<PointIndex> point);
Async<> askForSettings(QWidget* parent, Session& session);
Async<> askForConventions(QWidget* parent, Session& session);
Async<> askForGenerator(QWidget* parent, Session& session);
Async<> askForHoldOut(QWidget* parent, Session& session);
/// Applies `preprocessing` as one edit, with a progress dialog. Returns whether it was applied.
Async<bool> preprocessPoints(QWidget* parent, Session& session, QString undoText,
                             PreprocessingSettings preprocessing);
Async<> askForWorksheet(QWidget* parent, Session& session);
/// Asks for an exercise of a worksheet and returns its scene, or nullopt if cancelled. The fields default to
/// the current conventions.
Async<std::optional<SavedScene>> askForExercise(QWidget* parent, Session& session);

Async<> askForExport(QWidget* parent, Session& session, ExportKind kind);
/// Exports the slides. `format` is "pdf" or "html".
Async<> askForLectureExport(QWidget* parent, Session& session, QString suggestedName, QString format);

/// Both return an empty string if cancelled. askForSavePath() appends `extension` if it is missing.
Async<QString> askForSavePath(QWidget* parent, QString title, QString suggestedName, QString extension);
Async<QString> askForOpenPath(QWidget* parent, QString title, QString filter);
/// Makes the next save or open dialog start in the directory that contains `path`.
void rememberDialogDirectory(const QString& path);
/// Asks for confirmation if any of `paths` exists. Use it for paths that the file dialog has not checked.
Async<bool> confirmOverwrite(QWidget* parent, QStringList paths);

Async<> showShortcuts(QWidget* parent, QList<QAction*> actions);

}  // namespace perceptron::ui
