#include "ui/application/grading/program_output.h"

#include <QRegularExpression>

#include "ui/application/grading/headings.h"

namespace perceptron::ui {
namespace {

/// The name-value pairs of one log line, as parallel lists.
struct NamedValues {
  QStringList names;
  QStringList values;
};

/// Returns nothing unless `text` consists of two or more known names, each followed by its value.
std::optional<NamedValues> parseNamedValues(QString text) {
  static const QRegularExpression ordinal(R"(第\s*(\d+)\s*(?:次|步)(?:更新|迭代)?)");
  static const QRegularExpression epochOrdinal(R"(第\s*(\d+)\s*[轮遍])");
  static const QRegularExpression pair(
      R"((?:[\s,;:|>]|- )*(\p{Han}{1,8}|[^\W\d][\w ]{0,20}?)(?:\s*[:=]\s*|\s+|(?<=\p{Han})))"
      R"(([(\[][^()\[\]]*[)\]]T?|x\d+|[-+]?[\d.]+(?:e[-+]?\d+)?)(?:/\d+(?=\s+-\s))?(?=[\s,;:|]|$))",
      QRegularExpression::UseUnicodePropertiesOption);
  static const QRegularExpression trailingPunctuation(R"([\s,;.]*$)");
  text.replace(ordinal, "step \\1").replace(epochOrdinal, "pass \\1").remove(trailingPunctuation);
  NamedValues found;
  for (qsizetype offset = 0; offset < text.size();) {
    const auto match = pair.match(text, offset, QRegularExpression::NormalMatch,
                                  QRegularExpression::AnchorAtOffsetMatchOption);
    if (!match.hasMatch() || !isKnownHeading(match.captured(1))) return std::nullopt;
    found.names << match.captured(1);
    found.values << match.captured(2);
    offset = match.capturedEnd();
  }
  return found.names.size() >= 2 ? std::optional(found) : std::nullopt;
}

/// Returns the values of `line` in the order of `names`, or nothing if `line` has a name that is not in
/// `names`.
std::optional<QStringList> arrangeValues(const QStringList& names, const NamedValues& line) {
  QStringList cells(names.size());
  for (qsizetype j = 0; j < line.names.size(); ++j) {
    if (!names.contains(line.names[j])) return std::nullopt;
    cells[names.indexOf(line.names[j])] = line.values[j];
  }
  return cells;
}

}  // namespace

std::vector<CellLine> parseProgramOutput(const QStringList& texts) {
  std::vector<std::optional<NamedValues>> parsed;
  QStringList names;
  for (const QString& text : texts) {
    parsed.push_back(parseNamedValues(text));
    if (parsed.back() && parsed.back()->names.size() > names.size()) names = parsed.back()->names;
  }
  if (QStringList(names).removeDuplicates() > 0) return {};

  std::vector<CellLine> lines;
  std::size_t rowCount = 0;
  // Lines with at most one number, such as captions and sentences, are no evidence of another kind of table.
  static const QRegularExpression numberPattern(R"((?<![\w.])\d)");
  std::size_t otherLineCount = 0;
  for (std::size_t k = 0; k < parsed.size(); ++k) {
    const QString text = texts[static_cast<qsizetype>(k)].simplified();
    if (const std::optional<QStringList> cells =
            parsed[k] ? arrangeValues(names, *parsed[k]) : std::nullopt) {
      if (rowCount++ == 0) lines.push_back({k + 1, names});
      lines.push_back({k + 1, *cells, {}, text});
    } else if (!text.isEmpty()) {
      lines.push_back({k + 1, {text}, {}, text, true});
      if (text.count(numberPattern) > 1) ++otherLineCount;
    }
  }
  return rowCount > otherLineCount ? lines : std::vector<CellLine>();
}

QString removeNumPyWrappers(QString text) {
  static const QRegularExpression wrapped(R"((?:np\.)?(?:array|(?:float|int)\d\d)\(([^()\n]*)\))");
  static const QRegularExpression tuple(R"(^\((\[[^()\n]*\], [^()\n]*)\)$)",
                                        QRegularExpression::MultilineOption);
  return text.replace(wrapped, "\\1").replace(tuple, "\\1");
}

}  // namespace perceptron::ui
