#include <QStackedWidget>

#include "ui/application/text/text.h"
#include "ui/window/main_window/bars.h"
#include "ui/window/panels/panel_factory.h"
#include "ui/window/widgets/controls.h"

namespace perceptron::ui {
namespace {

/// The tab row and its panels. Each tab of TabGroup::Main has a button if it fits. The last button opens a
/// menu of the other tabs, and shows the name of the current tab if that is in the menu.
class TabCard : public QFrame {
 public:
  explicit TabCard(Commands& commands) : session_(commands.menus.session), actions_(commands.view.tabs) {
    setProperty("role", "card");
    for (const Tab tab : listTabs(TabGroup::Main)) {
      QToolButton* button = buttons_[tab] = createActionButton(actions_.at(tab), "tab");
      tabRow_->addWidget(button);
      tabRow_->markOptional(button);
    }
    auto* overflowMenu = new QMenu(this);
    connect(overflowMenu, &QMenu::aboutToShow, this,
            [this, overflowMenu, groups = commands.view.moreTabsMenu] {
              overflowMenu->clear();
              for (const Tab tab : listTabs(TabGroup::Main)) {
                if (!hasButton(tab)) overflowMenu->addAction(actions_.at(tab));
              }
              overflowMenu->addActions(groups->actions());
            });
    overflowButton_ = createMenuButton({}, overflowMenu, "tab");
    overflowButton_->setCheckable(true);
    tabRow_->addWidget(overflowButton_);
    tabRow_->addStretch();
    tabRow_->setProperty("role", "tabs");
    tabRow_->setAttribute(Qt::WA_StyledBackground);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 10, 6);
    column->setSpacing(6);
    column->addWidget(tabRow_);
    column->addWidget(pages_, 1);
    pages_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&session_, &Session::changed, this, [this] { refresh(); });
  }

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }
  void showEvent(QShowEvent* /*event*/) override { refresh(); }

 private:
  bool hasButton(Tab tab) const { return buttons_.contains(tab) && !buttons_.at(tab)->isHidden(); }

  void refresh() {
    const Tab tab = session_.viewState().tab;
    if (panels_[tab] == nullptr) pages_->addWidget(panels_[tab] = createPanel(tab, session_));
    pages_->setCurrentWidget(panels_[tab]);
    if (std::exchange(lastLayoutKey_, {tab, tabRow_->width()}) == std::pair(tab, tabRow_->width())) return;
    setMenuButtonText(overflowButton_, Text::tr("More"));
    tabRow_->updateOptionalWidgets();
    const bool isInOverflowMenu = !hasButton(tab);
    overflowButton_->setChecked(isInOverflowMenu);
    if (isInOverflowMenu) setMenuButtonText(overflowButton_, getDisplayName(tab));
    tabRow_->updateOptionalWidgets();
  }

  Session& session_;
  std::map<Tab, QAction*> actions_;
  std::map<Tab, QToolButton*> buttons_;
  QToolButton* overflowButton_;
  ShrinkingRow* tabRow_ = new ShrinkingRow(0);
  QStackedWidget* pages_ = new QStackedWidget;
  std::map<Tab, QWidget*> panels_;
  /// The current tab and the row width when the buttons were last laid out.
  std::pair<Tab, int> lastLayoutKey_{Tab::Step, -1};
};

}  // namespace

QWidget* createTabCard(Commands& commands) { return new TabCard(commands); }

}  // namespace perceptron::ui
