#include "ui/application/io/latex_encoder.h"

#include <QHash>
#include <QStringList>

#include "ui/application/text/latex_symbols.h"

namespace perceptron::ui {
namespace {

/// Maps each of `characters` to the corresponding entry of the space-separated `commands`, substituted into
/// `pattern`.
QHash<char32_t, QString> createCommandMap(QStringView characters, const QString& commands,
                                          const QString& pattern) {
  const QStringList commandNames = commands.split(' ');
  QHash<char32_t, QString> commandMap;
  for (qsizetype k = 0; k < characters.size(); ++k)
    commandMap[characters[k].unicode()] = pattern.arg(commandNames.at(k));
  return commandMap;
}

QHash<char32_t, QString> createCharacterCommands() {
  QHash<char32_t, QString> commands = createCommandMap(u"&%$#_{}", "& % $ # _ { }", "\\%1");
  // Without braces, "[" and "*" would be parsed as options of a preceding row break.
  commands.insert(createCommandMap(u"[*", "[ *", "{%1}"));
  commands.insert(createCommandMap(
      u"\\~^<>|ßæÆœŒøØłŁı…–—‘’“”§",
      "textbackslash textasciitilde textasciicircum textless textgreater textbar ss ae AE oe OE o O "
      "l L i ldots textendash textemdash textquoteleft textquoteright textquotedblleft "
      "textquotedblright S",
      "\\%1{}"));
  commands.insert(createCommandMap(u"οΑΒΕΖΗΙΚΜΝΟΡΤΧ", "o A B E Z H I K M N O P T X", "%1"));
  commands.insert(createCommandMap(u"₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₙ", "0 1 2 3 4 5 6 7 8 9 + - i j k n", "$_{%1}$"));
  commands.insert(
      createCommandMap(u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿᵀ°′", "0 1 2 3 4 5 6 7 8 9 + - ( ) n T \\circ \\prime", "$^{%1}$"));
  commands[u'−'] = "$-$";
  return commands;
}

/// Returns the slot of a Cyrillic letter in wncyr10, a font that every installation has, or −1 for other
/// characters.
qsizetype findCyrillicSlot(char32_t character) {
  const QString fontLayout = QString("ЊЉЏЭІЄЂЋњљџэієђћЮЖЙЁѴѲЅЯюжйёѵѳѕя").leftJustified('A') +
                             QString("АБЦДЕФГХИЈКЛМНОПЧРСТУВЩШЫЗ   ЬЪ абцдефгхијклмнопчрстувщшыз   ьъ");
  return character > 0xFFFF ? -1 : fontLayout.indexOf(QChar(character));
}

bool isChinese(char32_t c) {
  return QChar::script(c) == QChar::Script_Han || (c >= 0x3000 && c <= 0x30FF) ||
         (c >= 0xFF00 && c <= 0xFFEF);
}

}  // namespace

QString LatexEncoder::encodeCharacter(char32_t character) {
  static const QHash<char32_t, QString> commands = createCharacterCommands();
  static const QHash<char32_t, QString> accents = createCommandMap(
      u"\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327\u0328\u0326",
      "` ' ^ ~ = u . \" r H v c c c", "\\%1");
  if (commands.contains(character)) return commands[character];
  if (const auto command = character > 0xFFFF ? std::nullopt : findLatexCommand(QChar(character)))
    return "$\\" + *command + '$';
  const QChar::Category category = QChar::category(character);
  if (category == QChar::Other_Control || category == QChar::Other_Format) return {};
  const QString literal = QString::fromUcs4(&character, 1);
  if (character < 0x80) return literal;
  if (isChinese(character)) {
    hasChinese_ = true;
    return literal;
  }
  const QString decomposition = QChar::decomposition(character);
  if (findCyrillicSlot(character) < 0 && decomposition.size() == 2 &&
      accents.contains(decomposition[1].unicode()))
    return accents[decomposition[1].unicode()] + '{' +
           (decomposition[0] == 'i' ? "\\i" : encodeCharacter(decomposition[0].unicode())) + '}';
  unsupportedCharacters_.insert(character);
  return literal;
}

QString LatexEncoder::operator()(const QString& text) {
  QString latex;
  for (const char32_t character : text.normalized(QString::NormalizationForm_C).toStdU32String())
    latex += encodeCharacter(character);
  return latex;
}

QString LatexEncoder::formatDeclarations() const {
  if (unsupportedCharacters_.empty()) return {};
  QString lines =
      "\\font\\cyrillic=wncyr10\n"
      "\\providecommand\\DeclareUnicodeCharacter[2]{\\catcode\"#1=13\n"
      "  \\begingroup\\lccode`\\~=\"#1\\lowercase{\\endgroup\\def~}{#2}}\n";
  for (const char32_t character : unsupportedCharacters_) {
    const QString code = QString::number(character, 16).toUpper().rightJustified(4, '0');
    const qsizetype slot = findCyrillicSlot(character);
    const QString replacement =
        slot >= 0 ? "\\cyrillic\\char" + QString::number(slot) : "\\tiny[" + code + ']';
    lines += "\\DeclareUnicodeCharacter{" + code + "}{{" + replacement + "}}\n";
  }
  return lines;
}

}  // namespace perceptron::ui
