#include <QApplication>
#include <QClipboard>
#include <QDir>

#include "ui/application/text/text.h"
#include "ui/window/dialogs/dialogs.h"
#include "ui/window/dialogs/export_tasks.h"
#include "ui/window/menus/commands.h"
#include "ui/window/session/editor.h"

namespace perceptron::ui {
namespace {

Async<> copyFigureToClipboard(MenuBuilder& menus, Figure figure) {
  RenderState renderState = menus.session.renderState();
  const std::optional<QImage> image =
      co_await renderImageInTask(&menus.window, renderState, FigureRenderer(figure, ExportJob().size));
  if (!image) co_return;
  QApplication::clipboard()->setImage(*image);
  menus.session.notify({Text::tr("The picture is on the clipboard.")});
}

void addExportActions(MenuBuilder& menus, QMenu* exportMenu) {
  const auto createExportHandler = [&menus](ExportKind kind) {
    return [&menus, kind] { return askForExport(&menus.window, menus.session, kind); };
  };
  const auto createLectureExportHandler = [&menus](const char* format) {
    return [&menus, format] {
      return askForLectureExport(&menus.window, menus.session, menus.files.suggestedName(), format);
    };
  };
  menus.addAction(exportMenu, Text::tr("Picture (PNG, SVG, PDF)…"), "Ctrl+E",
                  createExportHandler(ExportKind::Image));
  menus.addAction(exportMenu, Text::tr("Copy the picture"), "Ctrl+C", [&menus] {
    return copyFigureToClipboard(menus, getDefaultExportFigure(menus.session.viewState()));
  });
  menus.addAction(exportMenu, Text::tr("Copy the canvas"), "Ctrl+Shift+C",
                  [&menus] { return copyFigureToClipboard(menus, Figure::Canvas); });
  menus.addAction(exportMenu, Text::tr("Copy the curve"), {},
                  [&menus] { return copyFigureToClipboard(menus, menus.session.viewState().curveFigure); });
  exportMenu->addSeparator();
  menus.addAction(exportMenu, Text::tr("Animated GIF…"), {}, createExportHandler(ExportKind::Animation));
  menus.addAction(exportMenu, Text::tr("Numbered frames…"), {}, createExportHandler(ExportKind::Frames));
  menus.addAction(exportMenu, Text::tr("Handout (PDF)…"), {}, createExportHandler(ExportKind::Handout));
  menus.addAction(exportMenu, Text::tr("Slides (PDF)…"), {}, createLectureExportHandler("pdf"));
  menus.addAction(exportMenu, Text::tr("Web page…"), {}, createLectureExportHandler("html"));
  QAction* worksheet = menus.addAction(exportMenu, Text::tr("Worksheet (PDF)…"), {},
                                       [&menus] { return askForWorksheet(&menus.window, menus.session); });
  menus.bindVisibility(worksheet, [&menus] { return !menus.session.scene().settings.multiclass; });
  exportMenu->addSeparator();
  menus.addAction(exportMenu, Text::tr("Trace table (CSV, Markdown, LaTeX)…"), {},
                  createExportHandler(ExportKind::Table));
  menus.addAction(
      exportMenu, Text::tr("Points (CSV)…"), {}, [&menus] { return menus.files.pointFiles().exportPoints(); },
      [&menus] { return !menus.session.scene().data->empty(); });
}

/// Populates `menu` each time it opens, so that the list is current.
void addRecentFiles(MenuBuilder& menus, QMenu* menu) {
  QObject::connect(menu, &QMenu::aboutToShow, &menus, [&menus, menu] {
    menu->clear();
    for (const QString& path : DocumentFileController::getRecentFiles()) {
      menu->addAction(
          QDir::toNativeSeparators(path).replace("&", "&&"), &menus,
          [&menus, path] {
            startAction(&menus.window, [&files = menus.files, path] { return files.openFile(path); });
          },
          Qt::QueuedConnection);
    }
    if (menu->isEmpty()) menu->addAction(Text::tr("None yet"))->setEnabled(false);
  });
}

}  // namespace

QMenu* addFileMenu(MenuBuilder& menus) {
  DocumentFileController& files = menus.files;
  QMenu* fileMenu = menus.addMenu(Text::tr("&File"));
  menus.addAction(fileMenu, Text::tr("New"), "Ctrl+N", [&files] { return files.createNewScene(); });
  menus.addAction(fileMenu, Text::tr("Open…"), "Ctrl+O", [&files] { return files.showOpenDialog(); });
  QAction* replacePointsAction = menus.addAction(
      fileMenu, Text::tr("Open points, keeping the slides…"), {}, [&menus, &files]() -> Async<> {
        const QString path = co_await askForOpenPath(&menus.window, Text::tr("Open"), {});
        co_await files.pointFiles().replacePointsFromFile(path);
      });
  menus.bindVisibility(replacePointsAction, [&menus] { return menus.session.scene().lecture != nullptr; });
  addRecentFiles(menus, fileMenu->addMenu(Text::tr("Open recent")));
  menus.addAction(fileMenu, Text::tr("Open a worksheet's exercise…"), {}, [&menus]() -> Async<> {
    if (auto exercise = co_await askForExercise(&menus.window, menus.session))
      co_await menus.files.openUntitled(std::move(*exercise));
  });
  menus.addAction(fileMenu, Text::tr("Save"), "Ctrl+S", [&files] { return files.save(); });
  menus.addAction(fileMenu, Text::tr("Save as…"), "Ctrl+Shift+S", [&files] { return files.saveAs(); });
  menus.addAction(fileMenu, Text::tr("Save with options…"), {}, [&files] { return files.saveWithOptions(); });
  menus.addAction(fileMenu, Text::tr("Export a copy for students…"), {},
                  [&files] { return files.exportStudentCopy(); });
  fileMenu->addSeparator();
  menus.addAction(fileMenu, Text::tr("Load a test set…"), {},
                  [&files] { return files.pointFiles().askForTestSet(); });
  menus.addAction(
      fileMenu, Text::tr("Hold out a test set…"), {},
      [&menus] { return askForHoldOut(&menus.window, menus.session); },
      [&menus] { return !menus.session.scene().data->empty(); });
  menus.addAction(
      fileMenu, Text::tr("Remove the test set"), {}, [&files] { return files.pointFiles().removeTestSet(); },
      [&menus] { return menus.session.scene().testSet != nullptr; });
  menus.addAction(
      fileMenu, Text::tr("Forget the unused columns"), {},
      [&menus] {
        Editor(menus.session).changeScene(Text::tr("forget the unused columns"), [](Scene& scene) {
          scene.sourceTable = scene.testSourceTable = nullptr;
        });
      },
      [&menus] { return menus.session.scene().sourceTable || menus.session.scene().testSourceTable; });
  fileMenu->addSeparator();
  addExportActions(menus, fileMenu->addMenu(Text::tr("Export")));
  fileMenu->addSeparator();
  menus.addAction(fileMenu, Text::tr("Quit"), "Ctrl+Q", [&menus] { menus.window.close(); })
      ->setMenuRole(QAction::QuitRole);
  return fileMenu;
}

}  // namespace perceptron::ui
