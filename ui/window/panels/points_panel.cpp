#include <QScopedValueRollback>

#include "core/reading/classes.h"
#include "ui/application/text/display_names.h"
#include "ui/application/text/input_parsing.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/style.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/panels/render_state_model.h"
#include "ui/window/panels/row_cache.h"
#include "ui/window/session/editor.h"

namespace perceptron::ui {
namespace {

/// One row per point: its number, coordinates, label and margin. The coordinates and the label are editable,
/// and editing the extra last row adds a point.
class PointsModel : public RenderStateModel {
 public:
  using RenderStateModel::RenderStateModel;

  void refresh() {
    QStringList header{"i"};
    for (std::size_t j = 0; j < points().dimension(); ++j)
      header
          << renderState().symbols().formatFeatureName(renderState().scene().preprocessing, j).toPlainText();
    const Symbols& symbols = renderState().symbols();
    const QString scoreTitle =
        symbols.testsOutput() ? symbols.score().toPlainText() : symbols.margin().toPlainText();
    header << symbols.y().toPlainText() << (renderState().capabilities().usesKernel ? "y·f(x)" : scoreTitle);
    const auto computeRowMargin = [snapshot = renderState()](std::size_t i, const Progress&) {
      return computeMargin(snapshot.classifierAfter(), snapshot.data(), i);
    };
    const KernelExpansion* expansion = renderState().classifierAfter().expansion();
    const std::size_t productCount = expansion != nullptr ? expansion->support.coordinates().size()
                                                          : points().dimension() * points().classCount();
    margins_.reset(computeRowMargin, productCount > (expansion != nullptr ? 100'000U : 2000U));
    setShape(points().size() + 1, header);
  }

  Qt::ItemFlags flags(const QModelIndex& index) const override {
    const int lastOriginalFeatureColumn = static_cast<int>(renderState().scene().names().features.size());
    const bool isEditable = (index.column() > 0 && index.column() <= lastOriginalFeatureColumn) ||
                            index.column() + 2 == columnCount();
    return RenderStateModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
  }

  QVariant data(const QModelIndex& index, int role) const override {
    const auto i = static_cast<PointIndex>(index.row());
    const auto column = static_cast<std::size_t>(index.column());
    const Colours& colours = getThemeColours(renderState().appearance.theme);
    const bool isMargin = column == points().dimension() + 2;
    const bool isLabel = column == points().dimension() + 1;
    if (role == Qt::TextAlignmentRole) return Qt::AlignCenter;
    if (i >= points().size() || column > points().dimension() + 2) {
      if (role == Qt::ForegroundRole) return colours.muted;
      return role == Qt::DisplayRole && column == 1 ? Text::tr("type to add") : QVariant();
    }
    const bool isMisclassified = renderState().step && renderState().step->after->misclassifies(i);
    if (role == Qt::ForegroundRole && isMargin && isMisclassified) return colours.error;
    if (role == Qt::ForegroundRole && isLabel)
      return points().classCount() > 0 ? colours.foreground : colours.getLabelColour(points().y(i));
    if (role != Qt::DisplayRole && role != Qt::EditRole) return {};
    if (column == 0) return QString::number(i + 1);
    if (isMargin) {
      const int factor = renderState().symbols().testsOutput() ? points().y(i) : 1;
      const Decimal* margin = margins_.requestRow(i);
      const QString text = margin != nullptr ? formatNumber(factor * *margin) : "…";
      if (!renderState().step) return text;
      return text + (isMisclassified ? "  ✗" : "  ✓");
    }
    if (isLabel) return renderState().symbols().formatLabel(points().y(i));
    return formatEditable(points().x(i)[column - 1]).replace('-', u'−');
  }

  bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
    const auto i = static_cast<PointIndex>(index.row());
    const auto feature = static_cast<std::size_t>(index.column() - 1);
    const bool isNewPoint = i >= points().size();
    if (value.toString().trimmed().isEmpty()) return false;
    std::vector<double> x(points().dimension());
    if (!isNewPoint) std::ranges::copy(points().x(i), x.begin());
    int y = isNewPoint ? session().interaction().newPointLabel : points().y(i);
    try {
      const QString name = headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString();
      if (feature < x.size()) {
        x[feature] = parseInputNumber(name, value.toString());
      } else {
        y = parseLabel(name, value.toString());
      }
    } catch (const UsageError& error) {
      session().notify({describeError(error)});
      return false;
    }
    Editor(session()).enterPoint(isNewPoint ? std::nullopt : std::optional(i), x, y);
    return true;
  }

 protected:
  QStringList getClipboardRow(int row) const override {
    if (static_cast<std::size_t>(row) >= points().size()) return {};
    margins_.computeNow(static_cast<std::size_t>(row));
    return RenderStateModel::getClipboardRow(row);
  }

 private:
  const Dataset& points() const { return renderState().data(); }

  /// Parses `text` as a class label. Throws UsageError, in which `name` identifies the column.
  int parseLabel(const QString& name, const QString& text) const {
    const Names& names = renderState().scene().names();
    if (names.classes.empty()) {
      const double value = parseInputNumber(name, text);
      if (std::abs(value) == 1 || value == 0) return value > 0 ? 1 : -1;
      throw UsageError(Message::tr("%1 must be +1 or −1, not %2")
                           .arg(name.toStdString())
                           .arg(formatEditable(value).toStdString()));
    }
    if (const auto label = LabelMapping::fromNames(names).findLabel(text.trimmed().toStdString()))
      return *label;
    throw UsageError(
        Message::tr("%1 must be one of: %2").arg(name.toStdString()).arg(joinExcerpts(names.classes)));
  }

  mutable RowCache<Decimal> margins_{[this] { notifyCellsChanged(); }};
};

/// Shows the table of points, and synchronizes its current row with the selected point.
class PointsPanel : public Panel {
 public:
  explicit PointsPanel(Session& session) : Panel(session) {
    view_->setObjectName("points");
    view_->setEditTriggers(QAbstractItemView::AnyKeyPressed | QAbstractItemView::DoubleClicked |
                           QAbstractItemView::SelectedClicked | QAbstractItemView::EditKeyPressed);
    view_->setTabKeyNavigation(true);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
              if (isRefreshing_ || !index.isValid()) return;
              const auto i = static_cast<PointIndex>(index.row());
              this->session().adjustInteraction([&](InteractionState& interaction) {
                interaction.selectedPoint = i < renderState().data().size() ? std::optional(i) : std::nullopt;
              });
            });
  }

 protected:
  void refresh() override {
    const QScopedValueRollback guard(isRefreshing_, true);
    model_->refresh();
    const auto& selected = session().interaction().selectedPoint;
    if (selected && view_->currentIndex().row() != static_cast<int>(*selected))
      view_->setCurrentIndex(model_->index(static_cast<int>(*selected), 1));
    fitColumns(*view_, false);
  }
  void resizeEvent(QResizeEvent* /*event*/) override { fitColumns(*view_, true); }
  void showEvent(QShowEvent* event) override {
    Panel::showEvent(event);
    fitColumns(*view_, true);
  }

 private:
  PointsModel* model_ = new PointsModel(session(), this);
  QTableView* view_ =
      addWidget(createTableView(model_, getDisplayName(Tab::Points), renderState().appearance));
  bool isRefreshing_ = false;
};

}  // namespace

Panel* createPointsPanel(Session& session) { return new PointsPanel(session); }

}  // namespace perceptron::ui
