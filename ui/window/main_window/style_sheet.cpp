#include "ui/window/main_window/style_sheet.h"

#include <QApplication>
#include <QRegularExpression>
#include <QWidget>

#include "ui/render/primitives/style.h"

namespace perceptron::ui {
namespace {

// applyAppearance() replaces @name with a colour or a size, and 12em with 12 × Appearance::scale pixels.
constexpr const char* styleRules = R"(
*[role="card"] { background: @card; border: 1px solid @border; border-radius: 8px; }
*[role="tabs"] { border-bottom: 1px solid @border; }
*[role="notification"] { background: @card; border: 2px solid @accent; border-radius: 8px; }
QAbstractScrollArea#step, perceptron--ui--ExplanationView { background: @card; }
QLabel[role="muted"] { color: @muted; }
QLabel[role="strong"] { font-weight: 600; }
QLabel[role="good"] { color: @good; font-weight: 600; }
QLabel[role="bad"] { color: @bad; font-weight: 600; }
QToolButton, QPushButton { background: @card; color: @ink; border: 1px solid @border; border-radius: 6px;
  font-weight: 500; padding: 0 8em; min-height: @buttonHeight; min-width: 24em; }
QPushButton { padding: 0 14em; }
QToolButton::menu-indicator { image: none; width: 0; }
QToolButton:hover, QPushButton:hover { background: @hover; }
QToolButton:pressed, QPushButton:pressed { background: @border; }
QToolButton:checked { background: @checked; border-color: @positive; }
QToolButton:disabled, QPushButton:disabled { color: @disabled; }
QToolButton[role="primary"], QPushButton:default { background: @ink; color: @card; border-color: @ink; font-weight: 600; }
QToolButton[role="primary"] { padding: 0 16em; }
QToolButton[role="primary"]:disabled { background: @disabled; border-color: @disabled; }
QToolButton[role="flat"] { border-color: transparent; padding: 0 3em; }
QToolButton[role="title"] { border-color: transparent; padding: 0; min-height: @fieldHeight; font-weight: 600; }
QToolButton[role="tab"] { background: transparent; border: none; border-bottom: 3px solid transparent; border-radius: 0;
  color: @muted; padding: 0 4em; }
QToolButton[role="tab"]:checked { color: @ink; border-bottom-color: @ink; }
QToolButton:focus, QPushButton:focus { border: 2px solid @accent; }
QLineEdit, QPlainTextEdit { background: @card; border: 1px solid @border; border-radius: 5px; padding: 0 3px; }
QLineEdit { min-height: @fieldHeight; }
QLineEdit:focus, QPlainTextEdit:focus { border-color: @accent; }
QLineEdit:disabled { background: @window; }
QComboBox QLineEdit { border: none; min-height: 0; }
QComboBox, QCheckBox, QRadioButton { min-height: @fieldHeight; }
QCheckBox::indicator:unchecked, QListView::indicator:unchecked { border: 1px solid @axis; background: @card; }
QRadioButton::indicator { width: 12px; height: 12px; border: 1px solid @axis; border-radius: 7px; background: @card; }
QRadioButton::indicator:checked { border-color: @ink; background: @ink; }
QSlider { min-height: @buttonHeight; }
QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: @track; }
QSlider::handle:horizontal { width: 14px; margin: -5px 0; border-radius: 7px; background: @ink; }
QSlider#scrubber::sub-page:horizontal { border-radius: 2px; background: @accent; }
QSlider#scrubber::handle:horizontal { width: 16px; margin: -8px 0; border: 2px solid @accent; border-radius: 10px; background: @card; }
QSlider::handle:horizontal:focus, QSlider#scrubber::handle:horizontal:focus { background: @accent; }
QTableView { selection-background-color: @selection; selection-color: @ink; }
QHeaderView::section { background: @card; color: @muted; border: none; border-bottom: 1px solid @border; padding: 3px 4px; }
QMenuBar { background: @window; }
QMenuBar::item { padding: 2px 9px; }
QMenuBar::item:selected { background: @selection; }
QMenu { background: @card; border: 1px solid @axis; padding: 3px;  }
QMenu::item { padding: @itemPadding 18px @itemPadding 10px; }
QMenu::item:selected { background: @selection; color: @ink; }
QMenu::item:disabled { color: @disabled; }
QMenu::indicator { left: 5px; }
QMenu::separator { height: 1px; background: @border; margin: 3px 6px; }
QScrollBar { background: @card; }
QScrollBar:vertical { width: @scrollBarWidth; }
QScrollBar:horizontal { height: @scrollBarWidth; }
QScrollBar::handle { background: @axis; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 4px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
QSplitter::handle { background: @window; }
)";

QPalette createPalette(const Colours& colours) {
  QPalette palette(colours.card, colours.window);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, colours.foreground);
    palette.setColor(QPalette::Disabled, role, mixColours(colours.card, colours.muted, 0.6));
  }
  for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText})
    palette.setColor(role, colours.card);
  palette.setColor(QPalette::Highlight, colours.accent);
  palette.setColor(QPalette::PlaceholderText, mixColours(colours.card, colours.muted, 0.75));
  return palette;
}

}  // namespace

void applyAppearance(QWidget& window, const Appearance& appearance) {
  const Colours& colours = getThemeColours(appearance.theme);
  const auto formatPixels = [&](double size) {
    return QString::number(qRound(size * appearance.scale)) + "px";
  };
  const QHash<QString, QString> values{{"window", colours.window.name()},
                                       {"card", colours.card.name()},
                                       {"border", colours.border.name()},
                                       {"axis", colours.axis.name()},
                                       {"ink", colours.foreground.name()},
                                       {"muted", colours.muted.name()},
                                       {"accent", colours.accent.name()},
                                       {"good", colours.success.name()},
                                       {"bad", colours.error.name()},
                                       {"positive", colours.positive.name()},
                                       {"hover", mixColours(colours.card, colours.foreground, 0.05).name()},
                                       {"checked", mixColours(colours.card, colours.positive, 0.14).name()},
                                       {"selection", mixColours(colours.card, colours.accent, 0.2).name()},
                                       {"disabled", mixColours(colours.card, colours.muted, 0.55).name()},
                                       {"track", mixColours(colours.card, colours.muted, 0.28).name()},
                                       {"buttonHeight", formatPixels(28)},
                                       {"fieldHeight", formatPixels(26)},
                                       {"itemPadding", formatPixels(4)},
                                       {"scrollBarWidth", "11px"}};
  static const QRegularExpression placeholder(R"(@(\w+)|(\d+)em)");
  QString styleSheet = styleRules;
  for (auto match = placeholder.match(styleSheet); match.hasMatch();
       match = placeholder.match(styleSheet, match.capturedStart())) {
    styleSheet.replace(match.capturedStart(), match.capturedLength(),
                       match.captured(1).isEmpty() ? formatPixels(match.captured(2).toDouble())
                                                   : values.value(match.captured(1)));
  }
  QApplication::setPalette(createPalette(colours));
  QApplication::setFont(createTextFont(appearance, 14));
  window.setStyleSheet(styleSheet);
}

}  // namespace perceptron::ui
