#include <QMenu>
#include <QScopedValueRollback>

#include "ui/application/tables/table_formatting.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/style.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/panels/render_state_model.h"
#include "ui/window/panels/row_cache.h"
#include "ui/window/session/editor.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

/// The display text and the decorations of one row of the trace table.
struct FormattedRow {
  QStringList cells;
  bool startsEpoch = false;
  /// The column to outline, if the row's score is exactly at the threshold.
  std::optional<qsizetype> tieColumn;
};

/// Whether formatting one page of rows would take more than about 20 ms.
bool hasExpensiveRows(const Run& run) {
  if (!run.capabilities().isSingleSample) return run.data().coordinates().size() > 50'000;
  if (run.capabilities().usesKernel)
    return std::min(run.updates(), run.data().size()) * (run.data().dimension() + 50) > 50'000;
  return run.data().dimension() * (1 + run.data().classCount()) > 200 ||
         (run.capabilities().usesDualForm && run.data().size() > 100'000);
}

/// Formats the trace rows of one SceneAnalysis. It can be called on any thread.
class TraceRowFormatter {
 public:
  TraceRowFormatter(const RenderState& renderState, ColumnLayout layout)
      : analysis_(renderState.analysis),
        rowKind_(renderState.rowKind()),
        symbols_(renderState.symbols()),
        layout_(std::move(layout)),
        table_(renderState.run(), rowKind_, symbols_.usesZeroOneLabels()) {}

  FormattedRow operator()(std::size_t rowNumber, const Progress& /*progress*/) {
    const TraceRow traceRow = table_.computeRow(rowNumber);
    const Run& run = *analysis_->run;
    const bool isLarge = run.data().size() * traceRow.after->classifier.coefficients().size() > 20'000;
    const bool hasRowPerSample = rowKind_ == RowKind::Visits;
    FormattedRow row;
    row.startsEpoch = hasRowPerSample && rowNumber > 0 &&
                      (rowNumber == 1 || getVisit(run, rowNumber - 1).epoch != traceRow.epoch);
    for (const TableColumn& column : layout_) {
      const Quantity quantity = column.fields.front().quantity;
      if (isLarge && (quantity == Quantity::MistakeCount || quantity == Quantity::Loss)) {
        row.cells << formatTotalFromCurves(traceRow, quantity);
      } else {
        const bool repeatsEpoch = quantity == Quantity::Epoch && hasRowPerSample && !row.startsEpoch;
        row.cells << (repeatsEpoch ? QString()
                                   : formatTableCell(table_.evaluator(), traceRow, column, symbols_,
                                                     TablePrecision::Display));
      }
    }
    if (table_.evaluator().hasTie(traceRow)) row.tieColumn = findScoreColumn();
    return row;
  }

 private:
  /// Reads the loss or the mistake count from the precomputed curves, because rescanning a large dataset for
  /// each visible row would block the GUI thread.
  QString formatTotalFromCurves(const TraceRow& traceRow, Quantity quantity) const {
    const auto& curves = analysis_->curves;
    if (!curves) return "…";
    const std::size_t step = traceRow.after->step;
    return quantity == Quantity::Loss ? formatApproximate(curves->perStep.loss[step])
                                      : formatApproximate(curves->perStep.mistakeCount[step], 9);
  }

  /// Returns the index of the score or margin column, or else of the point column.
  qsizetype findScoreColumn() const {
    const auto getQuantity = [](const TableColumn& column) { return column.fields.front().quantity; };
    const auto isScore = [](Quantity quantity) {
      return quantity >= Quantity::NetInput && quantity <= Quantity::Margin;
    };
    auto column = std::ranges::find_if(layout_, isScore, getQuantity);
    if (column == layout_.end()) column = std::ranges::find(layout_, Quantity::Point, getQuantity);
    return column - layout_.begin();
  }

  std::shared_ptr<const SceneAnalysis> analysis_;
  RowKind rowKind_;
  Symbols symbols_;
  ColumnLayout layout_;
  RunTable table_;
};

/// The trace table of the run, in the textbook's layout.
class TraceModel : public RenderStateModel {
 public:
  using RenderStateModel::RenderStateModel;

  /// Updates the model from renderState(). Returns whether the analysis or the notation has changed.
  bool refresh() {
    constexpr std::size_t maxRows = 20'000'000;  // A view stores its height in pixels as an int.
    const bool isNewRun =
        analysis_ != renderState().analysis || symbols_ != renderState().symbols() || !table_;
    if (isNewRun) {
      analysis_ = renderState().analysis;
      symbols_ = renderState().symbols();
      layout_ = createBookLayout(
          {renderState().data(), renderState().settings(), symbols_, renderState().rowKind()});
    }
    if (!renderState().step) {
      table_.reset();
      setShape(0, listColumnTitles(layout_));
      return isNewRun;
    }
    if (isNewRun) {
      table_.emplace(renderState().run(), renderState().rowKind(),
                     renderState().symbols().usesZeroOneLabels());
      rowCache_.reset(TraceRowFormatter(renderState(), layout_), hasExpensiveRows(renderState().run()));
    }
    const std::size_t lastShownRow =
        renderState().revealsOutcome() ? table_->lastRow() : getLastFinishedRow();
    setShape(std::min(lastShownRow + 1 - getFirstRowIndex(layout_), maxRows), listColumnTitles(layout_));
    return isNewRun;
  }

  /// Maps a model index to a row of the run's table. currentIndex() is the inverse for the current row.
  std::size_t rowAt(const QModelIndex& index) const {
    return static_cast<std::size_t>(index.row()) + getFirstRowIndex(layout_);
  }
  QModelIndex currentIndex() const {
    const std::size_t row =
        std::min(renderState().rowIndex(), static_cast<std::size_t>(std::numeric_limits<int>::max()));
    return index(static_cast<int>(row) - static_cast<int>(getFirstRowIndex(layout_)), 0);
  }
  std::size_t getStepAfterRow(std::size_t row) const { return table_->getStepAfterRow(row); }

  QVariant data(const QModelIndex& index, int role) const override {
    const std::size_t row = rowAt(index);
    const Colours& colours = getThemeColours(renderState().appearance.theme);
    if (!table_ || analysis_ != renderState().analysis || row > table_->lastRow()) return {};
    if (role == Qt::TextAlignmentRole) return Qt::AlignCenter;
    if (role == Qt::ForegroundRole) return row > getLastFinishedRow() ? colours.muted : QVariant();
    if (role != Qt::DisplayRole && role != TopBorderRole && role != OutlineRole && role != Qt::ToolTipRole)
      return {};
    const FormattedRow* cachedRow = rowCache_.requestRow(row);
    if (cachedRow == nullptr) return role == Qt::DisplayRole ? "…" : QVariant();
    if (role == TopBorderRole) return cachedRow->startsEpoch ? colours.border : QVariant();
    if (role == Qt::DisplayRole) return cachedRow->cells.value(index.column());
    if (cachedRow->tieColumn != index.column()) return {};
    return role == OutlineRole ? QVariant(colours.accent) : Text::tr("An exact tie");
  }

  QStringList getClipboardRow(int viewRow) const override {
    return formatTableRow(table_->evaluator(), table_->computeRow(rowAt(index(viewRow, 0))), layout_,
                          symbols_, TablePrecision::Full);
  }

 private:
  /// Returns the last row whose steps playback has completed.
  std::size_t getLastFinishedRow() const {
    const std::size_t row = renderState().rowIndex();
    return renderState().rowKind() == RowKind::Epochs &&
                   table_->getStepAfterRow(row) > renderState().stepNumber()
               ? row - 1
               : row;
  }

  std::shared_ptr<const SceneAnalysis> analysis_;
  Symbols symbols_;
  ColumnLayout layout_;
  /// Empty while renderState() is pending. The model then has no rows.
  mutable std::optional<RunTable> table_;
  mutable RowCache<FormattedRow> rowCache_{[this] { notifyCellsChanged(); }};
};

/// Shows the trace table. Clicking a row seeks to it.
class TracePanel : public Panel {
 public:
  explicit TracePanel(Session& session) : Panel(session) {
    view_->setObjectName("trace");
    view_->setItemDelegate(new CellBorderDelegate(view_));
    connect(model_, &QAbstractItemModel::dataChanged, this, [this] {
      if (!isRefreshing_) fitColumns(*view_, false);
    });
    connect(view_, &QTableView::clicked, this, &TracePanel::seekToRow);
    connect(view_, &QTableView::activated, this, &TracePanel::seekToRow);

    auto* rowKindMenu = new QMenu(this);
    for (const RowKind kind : listEnumValues<RowKind>())
      rowKindMenu->addAction(getDisplayName(kind), this,
                             [&session, kind] { Editor(session).setRowKind(kind); });
    rowKindButton_ = createMenuButton({}, rowKindMenu, "title");
    auto* copyAction = new QAction(Text::tr("Copy"), this);
    connect(copyAction, &QAction::triggered, this, [this] { model_->copyToClipboard(); });
    addWidgetRow(
        {rowKindButton_, createPlainLabel("   "), createActionButton(copyAction, "title"), legendLabel_});
    legendLabel_->setWordWrap(false);
  }

 protected:
  void refresh() override {
    const QScopedValueRollback guard(isRefreshing_, true);
    const bool isNewRun = model_->refresh();
    const QModelIndex current = model_->currentIndex();
    view_->setCurrentIndex(current);
    view_->scrollTo(current);
    fitColumns(*view_, isNewRun);
    legendLabel_->setHidden(renderState().rowKind() == RowKind::Epochs ||
                            renderState().capabilities().isGradientRule ||
                            !renderState().capabilities().isSingleSample);
    setMenuButtonText(rowKindButton_, getDisplayName(renderState().rowKind()));
  }
  void resizeEvent(QResizeEvent* /*event*/) override { fitColumns(*view_, true); }

 private:
  void seekToRow(const QModelIndex& index) {
    if (!index.isValid() || isRefreshing_) return;
    const std::size_t row = model_->rowAt(index);
    if (renderState().rowKind() == RowKind::Visits) return session().seekToVisit(row);
    session().playback().jumpToStep(model_->getStepAfterRow(row));
  }

  TraceModel* model_ = new TraceModel(session(), this);
  QTableView* view_ =
      addWidget(createTableView(model_, getDisplayName(Tab::Table), renderState().appearance), 1);
  QToolButton* rowKindButton_ = nullptr;
  QLabel* legendLabel_ = createPlainLabel("    " + Text::tr("A box marks an exact tie."), "muted");
  bool isRefreshing_ = false;
};

}  // namespace

Panel* createTracePanel(Session& session) { return new TracePanel(session); }

}  // namespace perceptron::ui
