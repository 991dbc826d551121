#include "ui/application/slides/latex_arguments.h"

#include <QHash>
#include <QStringList>

#include "ui/application/slides/maths_parser.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// Returns nothing for a command that is not known.
std::optional<int> findArgumentCount(const QString& name) {
  static const QHash<QString, int> counts = [] {
    const QString unary =
        "acute bar bm boldsymbol boxed breve cancel check ddot dot emph end fbox grave hat hspace mathbb "
        "mathbf mathcal mathfrak mathit mathop mathrm mathscr mathsf mathtt mbox operatorname overbrace "
        "overleftarrow overline overrightarrow phantom pmb point sqrt tag text textbf textit textrm textsf "
        "texttt tilde underbrace underline vec widehat widetilde xleftarrow xrightarrow";
    const QString binary =
        "binom cfrac colorbox dbinom dfrac frac overset stackrel tbinom textcolor tfrac underset";
    QHash<QString, int> argumentCounts;
    for (const QString& command : unary.split(' ')) argumentCounts[command] = 1;
    for (const QString& command : binary.split(' ')) argumentCounts[command] = 2;
    return argumentCounts;
  }();
  if (name.isEmpty() || isSymbolCommand(name)) return 0;
  return counts.contains(name) ? std::optional(counts[name]) : std::nullopt;
}

}  // namespace

LatexArguments::LatexArguments(const QString& text)
    : text_(text), groupEnds_(text.size() + 1), isArgument_(text.size() + 1) {
  matchDelimiters();
  for (qsizetype offset = 0; offset < text_.size(); ++offset) {
    if (text_[offset] != '\\') continue;
    for (const qsizetype argument : parseCommand(offset).argumentOffsets) isArgument_[argument] = true;
    ++offset;  // The next character is part of the command, even if it is a backslash.
  }
}

qsizetype LatexArguments::findCommandEnd(qsizetype offset) const { return parseCommand(offset).end; }

void LatexArguments::matchDelimiters() {
  std::vector<qsizetype> openBraces;
  std::vector<qsizetype> openBrackets;
  for (qsizetype offset = 0; offset < text_.size(); ++offset) {
    const QChar c = text_[offset];
    std::vector<qsizetype>& stack = c == '{' || c == '}' ? openBraces : openBrackets;
    if (c == '\\') {
      ++offset;
    } else if (c == '{' || c == '[') {
      stack.push_back(offset);
    } else if ((c == '}' || c == ']') && !stack.empty()) {
      groupEnds_[stack.back()] = offset + 1;
      stack.pop_back();
    }
  }
}

qsizetype LatexArguments::findGroupEnd(qsizetype offset, QChar opening) const {
  return offset < text_.size() && text_[offset] == opening ? groupEnds_[offset] : 0;
}

LatexArguments::Command LatexArguments::parseCommand(qsizetype offset) const {
  Command command{offset + 1, {}};
  qsizetype& end = command.end;
  while (end < text_.size() && isAsciiLetter(text_[end])) ++end;
  const QString name = text_.mid(offset + 1, end - offset - 1);

  // \sin{x} is a common way to write sin x. A longer name, as in \ln{updates}, is a placeholder.
  if (isFunctionCommand(name) && findGroupEnd(end, '{') == end + 3) return {end + 3, {end}};

  const std::optional<int> count = findArgumentCount(name);
  const QStringView rest = QStringView(text_).mid(end);
  if (count != 0 && (rest.startsWith(u"*{") || rest.startsWith(u"*["))) ++end;
  for (int index = 0; !count || index < *count; ++index) {
    qsizetype next = end;
    const auto skipSpaces = [&] {
      while (count && next < text_.size() && text_[next].isSpace()) ++next;
    };
    skipSpaces();
    next = std::max(next, findGroupEnd(next, '['));
    skipSpaces();
    if (const qsizetype groupEnd = findGroupEnd(next, '{'); groupEnd > 0) {
      command.argumentOffsets.push_back(next);
      end = groupEnd;
    } else if (count && next < text_.size() && text_[next].isLetterOrNumber()) {
      end = next + 1;
    } else {
      break;
    }
  }
  return command;
}

}  // namespace perceptron::ui
