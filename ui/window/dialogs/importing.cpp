#include "ui/window/dialogs/importing.h"

#include "core/reading/column.h"
#include "ui/application/document/preprocessing.h"
#include "ui/application/io/workbook.h"
#include "ui/application/io/zip.h"
#include "ui/application/text/display_names.h"
#include "ui/window/dialogs/columns_dialog.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/task.h"

namespace perceptron::ui {
namespace {

/// Parses `bytes`, asking for the encoding if necessary. The result's table is null if a workbook has several
/// sheets to choose from.
Async<std::optional<TableSource>> readSource(QWidget* parent, const QByteArray& bytes,
                                             const TableOptions& options) {
  TableSource source{nullptr, bytes, options, {}};
  const auto parseTable = [&](const Progress& progress) {
    if (isZip(bytes) && options.sheet.isEmpty())
      source.sheets = listCandidateSheets(bytes, progress.createSubtask(0, 4));
    if (source.sheets.size() <= 1)
      source.table = std::make_shared<const Table>(parseTableFile(bytes, source.options, progress));
  };
  for (;;) {
    try {
      if (!co_await runTask(parent, Text::tr("Reading…"), parseTable)) co_return std::nullopt;
      co_return source;
    } catch (const EncodingError&) {
      if (!source.options.encoding.isEmpty()) throw;
    }
    source.options.encoding = co_await askForEncoding(parent, bytes);
    if (source.options.encoding.isEmpty()) co_return std::nullopt;
  }
}

/// Calls `importTable` on the table of `source`, and falls back to a Dialog constructed with `arguments`.
template <class Dialog, class ImportFunction, class... Arguments>
Async<std::optional<ImportResult>> importOrAsk(QWidget* parent, const TableSource& source,
                                               ImportFunction importTable, const Arguments&... arguments) {
  QString reason;
  if (source.table) {
    try {
      std::optional<ImportResult> result;
      co_await runTask(parent, Text::tr("Reading…"),
                       [&](const Progress& progress) { result = importTable(source.table, progress); });
      co_return result;
    } catch (const AmbiguousDataError& error) {
      reason = capitalizeFirst(describeError(error));
    } catch (const DataError& error) {
      // With more than two features and a label, the invalid cell may be in a column that can be omitted.
      constexpr std::size_t requiredColumnCount = 3;
      if (source.table->columns.size() <= requiredColumnCount) throw;
      reason = capitalizeFirst(describeError(error));
    }
  }
  Dialog dialog(parent, source, arguments...);
  co_return co_await dialog.askForImport(reason);
}

Async<std::optional<ImportResult>> matchTestSet(QWidget* parent, const TableSource& source,
                                                const Preprocessing& preprocessing,
                                                const Appearance& appearance) {
  const auto importTable = [&](const std::shared_ptr<const Table>& table, const Progress& progress) {
    MatchedPoints matched = selectMatchingTestSet(*table, preprocessing, {}, progress);
    return ImportResult{table, std::move(matched.choice), std::move(matched.selection)};
  };
  co_return co_await importOrAsk<TestSetDialog>(parent, source, importTable, preprocessing, appearance);
}

}  // namespace

Async<std::optional<ImportResult>> importPoints(QWidget* parent, const QByteArray& bytes,
                                                const ReadingOptions& options, const Appearance& appearance) {
  const std::optional<TableSource> source = co_await readSource(parent, bytes, options.table);
  if (!source) co_return std::nullopt;
  const auto importTable = [&](const std::shared_ptr<const Table>& table, const Progress& progress) {
    const Choice choice = choose(*table, options.request);
    return ImportResult{table, choice, select(*table, choice, progress)};
  };
  co_return co_await importOrAsk<ColumnsDialog>(parent, *source, importTable, appearance);
}

Async<std::optional<ImportResult>> importTestSet(QWidget* parent, const QByteArray& bytes,
                                                 const Preprocessing& preprocessing,
                                                 const Appearance& appearance) {
  const TableOptions defaultOptions;
  const std::optional<TableSource> source = co_await readSource(parent, bytes, defaultOptions);
  if (!source) co_return std::nullopt;
  co_return co_await matchTestSet(parent, *source, preprocessing, appearance);
}

Async<std::optional<ImportResult>> importTestSet(QWidget* parent, const Scene& testScene,
                                                 const Preprocessing& preprocessing,
                                                 const Appearance& appearance) {
  TableSource source;
  source.mayHaveHeader = false;
  co_await runTask(parent, Text::tr("Reading…"), [&](const Progress&) {
    source.table = std::make_shared<const Table>(createPointsTable(testScene));
  });
  co_return co_await matchTestSet(parent, source, preprocessing, appearance);
}

Async<> askForColumns(QWidget* parent, Session& session) {
  if (!Editor(session).checkPointsEditable()) co_return;
  const Scene scene = session.scene();
  std::shared_ptr<const Table> table;
  Choice current;
  co_await runTask(parent, Text::tr("Reading…"),
                   [&](const Progress&) { std::tie(table, current) = getTableAndChoice(scene); });
  ColumnsDialog dialog(parent, scene, table, current, session.renderState().appearance);
  const std::optional<ImportResult> imported = co_await dialog.askForImport();
  if (!imported || (imported->choice == current && imported->table->naming == table->naming)) co_return;
  Scene changed;
  const auto applyChoice = [&](const Progress& progress) {
    changed = applyChoiceToScene(scene, imported->table, imported->choice, progress).scene;
  };
  if (!co_await runTask(parent, Text::tr("Working…"), applyChoice)) co_return;
  if (Editor(session).replacePoints(Text::tr("choose the columns"), std::move(changed)))
    session.notify({describeSelection(imported->selection).join(' ')});
}

}  // namespace perceptron::ui
