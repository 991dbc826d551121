#include "ui/application/slides/slide_text.h"

#include <QRegularExpression>
#include <ranges>

#include "ui/application/explanations/arithmetic.h"
#include "ui/application/slides/latex_arguments.h"
#include "ui/application/slides/maths_parser.h"
#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

/// The run and step that a placeholder refers to. `step` is null for a pinned run, for which only the weights
/// are available.
struct PlaceholderContext {
  const RenderState& renderState;
  const Run& run;
  std::size_t stepNumber;
  const Step* step;

  Classifier classifier() const {
    return step != nullptr ? step->after->classifier : run.classifierAt(stepNumber);
  }
  std::optional<PointIndex> point() const {
    if (stepNumber == 0 || !run.capabilities().isSingleSample) return std::nullopt;
    return run.pointIndexAt(stepNumber);
  }
};

/// Formats the value of one placeholder. Returns an empty formula if the run has no such value.
using PlaceholderResolver = std::function<Formula(const PlaceholderContext&)>;

Formula formatScalar(const Decimal& value) {
  NumberFormatter formatter;
  return formatter.markIfRounded(formatter(value));
}

Formula formatVector(const std::vector<Decimal>& values) {
  NumberFormatter formatter;
  return formatter.markIfRounded(formatter.formatTuple(values));
}

Formula createCountToken(std::size_t value) { return Formula::createNumber(formatCount(value)); }

Formula formatWeightVector(const Classifier& classifier, const Symbols& symbols) {
  return classifier.weights() != nullptr ? formatVector(symbols.getWeightVector(*classifier.weights()))
                                         : Formula();
}

/// Returns a resolver for one quantity of the convergence theorem: R, γ or the bound (R/γ)².
PlaceholderResolver createBoundResolver(double Separability::* value) {
  return [value](const PlaceholderContext& context) {
    const auto& separability = context.renderState.analysis->separability;
    return separability && !separability->optimalWeights.empty()
               ? Formula::createNumber(formatApproximate((*separability).*value, 3))
               : Formula();
  };
}

PlaceholderResolver createPointResolver(
    std::function<Formula(const PlaceholderContext&, PointIndex)> formatter) {
  return [formatValue = std::move(formatter)](const PlaceholderContext& context) {
    return context.point() ? formatValue(context, *context.point()) : Formula();
  };
}

PlaceholderResolver createStepResolver(std::function<Formula(const Step&, const Symbols&)> formatter) {
  return [formatValue = std::move(formatter)](const PlaceholderContext& context) {
    return context.step != nullptr ? formatValue(*context.step, context.renderState.symbols()) : Formula();
  };
}

const std::map<QString, PlaceholderResolver>& getPlaceholderResolvers() {
  static const std::map<QString, PlaceholderResolver> resolvers{
      {"w",
       [](const PlaceholderContext& context) {
         return formatWeightVector(context.classifier(), context.renderState.symbols());
       }},
      {"b",
       [](const PlaceholderContext& context) {
         return context.run.capabilities().isMulticlass
                    ? Formula()
                    : formatScalar(
                          context.renderState.symbols().convertBias(context.classifier().exactBias()));
       }},
      {"line",
       [](const PlaceholderContext& context) {
         const Classifier classifier = context.classifier();
         return classifier.weights() != nullptr
                    ? context.renderState.symbols().formatHyperplane(*classifier.weights())
                    : Formula();
       }},
      {"alpha",
       [](const PlaceholderContext& context) {
         return context.run.capabilities().supportsDualForm
                    ? formatAlphaValues(context.run, context.stepNumber)
                    : Formula();
       }},
      {"point", createPointResolver([](const PlaceholderContext& context, PointIndex i) {
         return markAsPoint(context.renderState.symbols().formatPointName(i));
       })},
      {"x", createPointResolver([](const PlaceholderContext& context, PointIndex i) {
         return markAsPoint(
             formatVector(context.renderState.symbols().getInputVector(context.run.data().x(i))));
       })},
      {"y", createPointResolver([](const PlaceholderContext& context, PointIndex i) {
         return context.renderState.symbols().formatLabel(context.run.data().y(i));
       })},
      {"margin", createPointResolver([](const PlaceholderContext& context, PointIndex i) {
         return formatScalar(computeMargin(context.classifier(), context.run.data(), i));
       })},
      {"old_margin", createStepResolver([](const Step& step, const Symbols&) {
         return step.number > 0 ? formatScalar(step.margin) : Formula();
       })},
      {"old_w", createStepResolver([](const Step& step, const Symbols& symbols) {
         return formatWeightVector(step.before->classifier, symbols);
       })},
      {"mistakes", createStepResolver([](const Step& step, const Symbols&) {
         return createCountToken(step.after->mistakes.size());
       })},
      {"loss",
       createStepResolver([](const Step& step, const Symbols&) { return formatScalar(step.after->loss); })},
      {"old_loss",
       createStepResolver([](const Step& step, const Symbols&) { return formatScalar(step.before->loss); })},
      {"step", [](const PlaceholderContext& context) { return createCountToken(context.stepNumber); }},
      {"pocket_step",
       [](const PlaceholderContext& context) {
         return createCountToken(context.run.pocketStepAt(context.stepNumber));
       }},
      {"updates", [](const PlaceholderContext& context) { return createCountToken(context.run.updates()); }},
      {"rate",
       [](const PlaceholderContext& context) {
         return Formula::createNumber(formatEditable(context.run.settings().learningRate));
       }},
      {"R", createBoundResolver(&Separability::radius)},
      {"gamma", createBoundResolver(&Separability::gamma)},
      {"bound", createBoundResolver(&Separability::mistakeBound)}};
  return resolvers;
}

/// Returns the value for a `name` such as "w", or "B.w" for a pinned run, or nothing if there is no such
/// placeholder.
std::optional<Formula> resolvePlaceholder(const QString& name, const RenderState& renderState) {
  const bool isPinned = name.startsWith("B.") || name.startsWith("C.");
  const auto resolver = getPlaceholderResolvers().find(isPinned ? name.mid(2) : name);
  if (resolver == getPlaceholderResolvers().end()) return std::nullopt;
  const auto& pinned = renderState.analysis->pinnedRuns;
  const std::size_t pinnedIndex = name.startsWith('C') ? 1 : 0;
  Formula value;
  if (!isPinned && renderState.step) {
    value =
        resolver->second({renderState, renderState.run(), renderState.step->number, renderState.step.get()});
  } else if (isPinned && pinnedIndex < pinned.size()) {
    const Run& run = *pinned[pinnedIndex]->run;
    value = resolver->second({renderState, run, std::min(renderState.cursor, run.updates()), nullptr});
  }
  return value.isEmpty() ? "–" : value.preventLineBreaks();
}

QString escapeMultilineText(const QString& text) {
  // PowerPoint breaks its lines with a vertical tab.
  static const QRegularExpression lineEnd("\\r\\n?|[\\n\\x0B\\f]");
  static const QRegularExpression control("[\\x00-\\x1F]");
  return text.toHtmlEscaped().replace(lineEnd, "<br>").replace(control, " ");
}

QString wrapInMathsSpan(const Formula& formula) {
  return "<span class=\"maths\">" + formula.toHtml() + "</span>";
}

QRegularExpression createMarkupPattern() {
  // As in Markdown, a delimiter must be adjacent to the text that it encloses: "$5 or $6" and "2 * 3 * 4" are
  // plain text. As in LaTeX, a maths environment needs no delimiters. The asterisk in an environment's name
  // is not a delimiter.
  const QString pattern = R"(\\(?<escaped>[$*{])|(?<bullet>^[-*] )|\{(?<name>[\w.]+)\})"
                          R"(|(?|\$\$(?<maths>[^$]+)\$\$|\\\[(?<maths>[^$]+?)\\\]|\\\((?<maths>[^$\n]+?)\\\))"
                          R"(|\$(?<maths>[^$\s](?:[^$\n]*[^$\s])?)\$)"
                          R"(|\$(?<maths>\\begin\{(?<environment>%1)\}[^$]*?\\end\{\k<environment>\})\$)"
                          R"(|(?<maths>\\begin\{(?<environment>%1)\}[^$]*?\\end\{\k<environment>\})))"
                          R"(|(?<verbatim>\\(?:begin|end)\{\w+\*\}))"
                          R"(|\*\*(?<bold>\S(?:.*?\S)??)\*\*|\*(?<italic>[^*\s](?:[^*$\n]*[^*$\s])?)\*)";
  return QRegularExpression(pattern.arg(listMathsEnvironments().join('|').replace("*", "\\*")),
                            QRegularExpression::MultilineOption);
}

}  // namespace

QStringList listPlaceholderNames() {
  return getPlaceholderResolvers() | std::views::keys | std::ranges::to<QStringList>();
}

QString convertSlideTextToHtml(const QString& text, bool isPlainText, const RenderState& renderState,
                               QStringList* unknownNames) {
  static const QRegularExpression markup = createMarkupPattern();
  if (isPlainText) return escapeMultilineText(text);
  const PlaceholderLookup lookUpPlaceholder = [&](const QString& name) {
    return resolvePlaceholder(name, renderState);
  };
  const LatexArguments arguments(text);
  QString html;
  qsizetype offset = 0;
  for (const QRegularExpressionMatch& match : markup.globalMatch(text)) {
    html += escapeMultilineText(text.mid(offset, match.capturedStart() - offset));
    offset = match.capturedEnd();
    if (match.hasCaptured("maths")) {
      html += wrapInMathsSpan(parseLatexMaths(match.captured("maths"), lookUpPlaceholder, unknownNames));
    } else if (match.hasCaptured("bold")) {
      html +=
          "<b>" + convertSlideTextToHtml(match.captured("bold"), false, renderState, unknownNames) + "</b>";
    } else if (match.hasCaptured("italic")) {
      html +=
          "<i>" + convertSlideTextToHtml(match.captured("italic"), false, renderState, unknownNames) + "</i>";
    } else if (match.hasCaptured("bullet")) {
      html += "•\u00a0";
    } else if (match.hasCaptured("escaped")) {
      html += match.captured("escaped");
    } else if (match.hasCaptured("verbatim") || arguments.isArgument(match.capturedStart())) {
      html += match.captured().toHtmlEscaped();
    } else if (const std::optional<Formula> value = lookUpPlaceholder(match.captured("name"))) {
      if (value->toPlainText().startsWith(u'≈') && html.endsWith("= ")) html.chop(2);
      html += wrapInMathsSpan(*value);
    } else {
      if (unknownNames != nullptr) *unknownNames << match.captured();
      html += match.captured().toHtmlEscaped();
    }
  }
  return html + escapeMultilineText(text.mid(offset));
}

}  // namespace perceptron::ui
