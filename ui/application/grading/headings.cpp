#include "ui/application/grading/headings.h"

#include <QRegularExpression>

#include "ui/application/tables/column_layout.h"
#include "ui/application/text/input_parsing.h"

namespace perceptron::ui {
namespace {

const QString weightWords = "w|ŵ|θ|theta|weights?|weightvector|coef|权值|权重|权值向量|权向量";
const QString inputWords = "x|p|f|fx|inputs?|features?|输入|特征";
const QString productWords = "(w|θ)t?(x|p|f|fx)i?";

QRegularExpression compileAnchoredPattern(const QString& pattern) {
  return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

/// The pattern of the headings of one field. If a heading matches several patterns, the earlier is more
/// likely.
struct HeadingPattern {
  Field field;
  QRegularExpression regex;
};

const std::vector<HeadingPattern>& getScalarPatterns() {
  using enum Quantity;
  static const std::vector<HeadingPattern> patterns = [] {
    const std::vector<std::pair<Field, QString>> patternSources{
        {{RowNumber},
         "steps?|k|iter(ation)?s?|visit|row|no|nr|number|#|time|迭代(次数)?|次数|步|步骤|步数|序号|访问|"
         "编号"},
        {{Epoch}, "pass(es)?|epochs?|round|sweep|iter(ation)?s?|轮|轮次|轮数|遍|回合"},
        {{Point},
         "points?|i|j|pt|sample|example|pattern|instance|index|idx?|no|#|xi?|p|mistake|misclassified(point|"
         "sample)?|(误分类|样本|实例)?点|样本|编号"},
        {{Label},
         "yi?|t|d|y\\*|yd|ytrue|labels?|targets?|class|true(label|class)?|desired(output)?(yd)?|expected|"
         "标签|标记|目标(值|输出)?|类别|期望(输出)?"},
        {{Margin}, "margin|(y|t)i?" + productWords + "([-+](b|θ0?|w0))?|(函数)?间隔|带符号得分"},
        {{Score},
         "score|s|z|n|v|u|net(input)?|yin|activation|(weighted)?sum|fx|得分|分数|净输入|加权和|" +
             productWords + "([-+](b|θ0?|w0(x0)?))?"},
        {{NetInput}, "net(input)?|(weighted)?sum|净输入|加权和|" + productWords},
        {{Output},
         "outputs?|out|o|a|h|ŷi?|yhat|ypred|guess|y'?|pred(iction|icted)?(label|class)?|actual(output)?y?|"
         "(sign|sgn|hardlim|step).+|hx|fx|(实际)?输出|预测(值)?"},
        {{Error}, "errore?|err|e|δ|(t|y\\*?|d|yd|target)-(o|a|h|ŷ|y|output)|误差"},
        {{NegativeGradient}, "g|pull|error|err|e|δ|(y|t|d)-(s|z|yin|net)|误差"},
        {{Updated}, "updated?|mistake|wrong|misclassified|changed?|error|(是否)?(更新|误分类?)"},
        {{Correct}, "correct(ly)?(classified)?|right|ok|(是否)?(分类)?正确"},
        {{BiasInput}, "1|bias(input)?|const(ant)?"},
        {{Bias}, "b|bias|intercept|offset|偏置|截距"},
        {{Bias, 0, false, BiasForm::Threshold}, "θ|theta|threshold|阈值"},
        {{PointAlpha}, "(α|alpha)i?"},
        {{LearningRate}, "η|α|eta|alpha|(learning|l)?rate|lr|学习率"},
        {{UpdateCount}, "updates|errors|更新(次)?数"},
        {{MistakeCount}, "mistakes|errors?|misclassified|误分类(点)?数|错误数|错分数"},
        {{UpdateCount}, "mistakes|misclassifications|错误数"},
        {{Loss}, "loss|l|cost|损失"},
        {{PocketStep}, "pocket(step)?|口袋"},
        // These headings usually denote another quantity, so they rank last.
        {{BiasChange}, "update|更新量"},
        {{RowNumber}, "i|n|t|update|更新(次数)?"},
        {{Epoch}, "t|k|迭代(次数)?"},
        {{Point}, "n|k|step"},
        {{Score}, "a"},
        {{Output}, "activation"}};
    std::vector<HeadingPattern> compiled;
    compiled.reserve(patternSources.size());
    for (const auto& [field, regex] : patternSources)
      compiled.push_back({field, compileAnchoredPattern(regex)});
    return compiled;
  }();
  return patterns;
}

/// A heading without its qualifiers, such as "old", "new" and "Δ", which are stored as flags.
struct HeadingStem {
  QString text;
  /// Not set if the heading has no timing qualifier.
  std::optional<bool> isBeforeUpdate;
  bool isChange = false;
};

HeadingStem parseStem(const QString& heading) {
  static const QRegularExpression beforeQualifier(
      "^(old|initial|previous|current|旧|原|初始|更新前的?)|(old|before|之前|前)$");
  static const QRegularExpression afterQualifier(
      "^(new|final|updated|next|新|最终|更新后的?)|(new|after|[tkn]\\+1|之后|后)$");
  static const QRegularExpression change("^(δ|∆|delta|d(?=[wbθ])|changein)|changes?$");
  static const QRegularExpression group("^(weights?|inputs?)(changes?)?(?=[δwxbθ])");
  static const QRegularExpression stepSuffix("^(w|θ|b|x|y)(?:[tkn]|nt)$");
  HeadingStem stem{normalizeHeading(heading), std::nullopt, false};
  const auto strip = [&](const QRegularExpression& regex) {
    const QString remainder = QString(stem.text).remove(regex);
    const bool wasStripped = remainder != stem.text && !remainder.isEmpty();
    if (wasStripped) stem.text = remainder;
    return wasStripped;
  };
  if (strip(beforeQualifier)) stem.isBeforeUpdate = true;
  if (strip(afterQualifier)) stem.isBeforeUpdate = false;
  strip(group);
  stem.isChange = strip(change);
  stem.text.replace(stepSuffix, "\\1");
  return stem;
}

const QRegularExpression& getComponentPattern() {
  static const QRegularExpression pattern =
      compileAnchoredPattern("(?:(" + weightWords + ")|(" + inputWords + ")|α|alpha|a)(\\d{1,4})");
  return pattern;
}

bool isWeightWord(const QString& stem) {
  static const QRegularExpression regex = compileAnchoredPattern(weightWords);
  return stem.contains(regex);
}

/// Parses the heading of a vector component, such as "w1", "x0" or "α3".
std::optional<Field> parseComponentField(const QString& stem, const HeadingContext& context) {
  using enum Quantity;
  const QRegularExpressionMatch match = getComponentPattern().match(stem);
  if (!match.hasMatch()) return std::nullopt;
  std::size_t index = match.captured(3).toUInt();
  const bool isWeight = !match.captured(1).isEmpty();
  const bool isAlpha = !isWeight && match.captured(2).isEmpty();
  const auto hasSiblingHeading = [&](std::size_t other) {
    const QString name = stem.chopped(match.capturedLength(3)) + QString::number(other);
    return std::ranges::any_of(context.headings,
                               [&](const QString& heading) { return parseStem(heading).text == name; });
  };
  const std::size_t count = isAlpha ? context.pointCount : context.featureCount;
  // The components are zero-based if the headings run from 0 to `count` − 1.
  if (hasSiblingHeading(0) && !hasSiblingHeading(count) && (count == 1 || hasSiblingHeading(count - 1)))
    ++index;
  const Quantity featureQuantity = isWeight ? Weight : Input;
  if (index >= 1 && index <= count) return Field{isAlpha ? Alpha : featureQuantity, index - 1};
  if (isAlpha || index > count + 1) return std::nullopt;
  return isWeight ? Field{Bias, 0, false, BiasForm::Weight} : Field{BiasInput};
}

/// Returns the roles of a vector with `arity` components: one per feature, optionally with `biasField` at
/// either end.
std::vector<ColumnRole> listVectorRoles(Quantity quantity, const Field& biasField, std::size_t arity,
                                        const HeadingContext& context) {
  const ColumnRole withoutBias = createFields(quantity, context.featureCount);
  if (arity == context.featureCount) return {withoutBias};
  if (arity != context.featureCount + 1) return {};
  ColumnRole biasFirst = withoutBias;
  ColumnRole biasLast = withoutBias;
  biasFirst.insert(biasFirst.begin(), biasField);
  biasLast.push_back(biasField);
  return context.isBiasFirst ? std::vector{biasFirst, biasLast} : std::vector{biasLast, biasFirst};
}

std::vector<ColumnRole> listWeightVectorRoles(std::size_t arity, const HeadingContext& context) {
  return listVectorRoles(Quantity::Weight, {Quantity::Bias, 0, false, BiasForm::Weight}, arity, context);
}

/// Converts the weight and bias roles to their changes, and removes the other roles.
std::vector<ColumnRole> convertToChanges(std::vector<ColumnRole> roles) {
  using enum Quantity;
  std::erase_if(roles, [](const ColumnRole& role) {
    return role.front().quantity != Weight && role.front().quantity != Bias;
  });
  for (ColumnRole& role : roles) {
    for (Field& field : role) field.quantity = field.quantity == Weight ? WeightChange : BiasChange;
  }
  return roles;
}

void appendUnique(std::vector<ColumnRole>& roles, const std::vector<ColumnRole>& newRoles) {
  for (const ColumnRole& role : newRoles) {
    if (!std::ranges::contains(roles, role)) roles.push_back(role);
  }
}

std::vector<ColumnRole> listStemRoles(const QString& stem, std::size_t arity, const HeadingContext& context) {
  using enum Quantity;
  static const QRegularExpression inputs =
      compileAnchoredPattern("(" + inputWords + "|points?|sample|example|pattern|(误分类|样本)?点|样本)i?");
  static const QRegularExpression updates = compileAnchoredPattern("updates?|change|更新(量)?");
  static const QRegularExpression alphas = compileAnchoredPattern("α|alpha|a");
  std::vector<ColumnRole> roles;
  if (isWeightWord(stem)) appendUnique(roles, listWeightVectorRoles(arity, context));
  if (stem.contains(alphas) && arity == context.pointCount && arity > 1)
    appendUnique(roles, {createFields(Alpha, arity)});
  if (stem == "a" && arity > 1)
    appendUnique(roles, listWeightVectorRoles(arity, context));  // as in Duda and Hart
  if (arity == 1) {
    if (const auto component = parseComponentField(stem, context)) appendUnique(roles, {{*component}});
    for (const auto& [field, regex] : getScalarPatterns()) {
      if (stem.contains(regex)) appendUnique(roles, {{field}});
    }
    if (std::ranges::contains(roles, ColumnRole{{Point}})) appendUnique(roles, {{{Point, 1}}});
  }
  if (stem.contains(inputs)) appendUnique(roles, listVectorRoles(Input, {BiasInput}, arity, context));
  if (stem.contains(updates)) appendUnique(roles, convertToChanges(listWeightVectorRoles(arity, context)));
  if (stem == "update" && arity > 1) appendUnique(roles, listWeightVectorRoles(arity, context));
  return roles;
}

/// For a multiclass table, a heading without a class name can denote only a quantity that all classes share,
/// or the scores of all classes.
std::vector<ColumnRole> filterSharedRoles(std::vector<ColumnRole> roles, const QString& heading,
                                          std::size_t arity, const HeadingContext& context) {
  static const QRegularExpression scores =
      compileAnchoredPattern("scores?|s|d|dx|g|gx|activations?|得分|分数|判别函数(值)?");
  static const QRegularExpression winner = compileAnchoredPattern("winner|argmax|获胜(者|类)?");
  std::erase_if(roles, [](const ColumnRole& role) {
    const Quantity quantity = role.front().quantity;
    return role.front().isPerClass() || quantity == Quantity::NetInput || quantity == Quantity::Error ||
           quantity == Quantity::NegativeGradient;
  });
  if (arity == 1 && heading.contains(winner)) roles.push_back({{Quantity::Output}});
  if (std::cmp_equal(arity, context.classNames.size()) && heading.contains(scores))
    roles.push_back(createScoreFields(arity));
  return roles;
}

/// Splits a heading that names its quantity twice, such as "Target (t)" or "δ = t − y". Returns the names
/// that are known, or none if the heading has no such form.
QStringList splitAliases(const QString& heading) {
  static const QRegularExpression parenthesised(R"(^((?:[\p{L} ]{3,}?|\p{Han}+)) ?\(([^()]+)\)$)");
  if (heading.contains('=')) {
    // What follows the first name is often its definition, in any notation.
    QStringList names = heading.split('=');
    if (!isKnownHeading(names.front())) return {};
    names.removeIf(std::not_fn(isKnownHeading));
    return names;
  }
  const QRegularExpressionMatch match = parenthesised.match(heading);
  const QStringList names{match.captured(1), match.captured(2)};
  return std::ranges::all_of(names, isKnownHeading) ? names : QStringList();
}

/// Returns the roles that all the names in a heading have in common.
std::vector<ColumnRole> listAliasRoles(const QString& heading, std::size_t arity,
                                       const HeadingContext& context) {
  const QStringList names = splitAliases(heading);
  if (names.isEmpty()) return {};
  std::vector<ColumnRole> roles = listRolesForHeading(names.front(), arity, context);
  for (const QString& name : names.mid(1)) {
    const std::vector<ColumnRole> allowed = listRolesForHeading(name, arity, context);
    std::erase_if(roles, [&](const ColumnRole& role) { return !std::ranges::contains(allowed, role); });
  }
  return roles;
}

/// Returns the entries of a heading such as "(b, w1, w2)", or none if they are not all known names.
QStringList splitTuple(const QString& heading) {
  static const QRegularExpression tuple(R"(^[^(\[]{0,20}[(\[]([^()\[\]]+,[^()\[\]]+)[)\]]T?$)");
  const QStringList names = tuple.match(heading).captured(1).split(',', Qt::SkipEmptyParts);
  return std::ranges::all_of(names, isKnownHeading) ? names : QStringList();
}

/// Returns the weights and the bias in the order in which a heading lists them, or nothing for another
/// heading.
std::optional<ColumnRole> parseStateTuple(const QString& heading, std::size_t arity, HeadingContext context) {
  context.headings = splitTuple(heading);
  if (std::cmp_not_equal(context.headings.size(), arity)) return std::nullopt;
  ColumnRole role;
  for (const QString& name : std::as_const(context.headings)) {
    const std::vector<ColumnRole> roles = listRolesForHeading(name, 1, context);
    const auto state = std::ranges::find_if(
        roles, [](const ColumnRole& candidate) { return candidate.front().isParameter(); });
    if (state == roles.end()) return std::nullopt;
    role.push_back(state->front());
  }
  // A prefix may specify that these are changes, or the values before the update.
  const HeadingStem prefix = parseStem(heading.section(QRegularExpression(R"([(\[])"), 0, 0) + " w");
  for (Field& field : role) field.isBeforeUpdate = prefix.isBeforeUpdate.value_or(false);
  return prefix.isChange || heading.contains(u'Δ') ? std::nullopt : std::optional(role);
}

bool canBePerClass(const ColumnRole& role) {
  const Field& first = role.front();
  return first.isPerClass() && first.biasForm != BiasForm::Threshold && first.quantity != Quantity::Alpha &&
         first.quantity != Quantity::PointAlpha;
}

/// Returns the roles of a heading that contains a class name or a class number, such as "w[A]", "b_A", "score
/// of A" or "w2".
std::vector<ColumnRole> listPerClassRoles(const QString& heading, std::size_t arity,
                                          const HeadingContext& context) {
  static const QRegularExpression connective("(of|for|class|类)+$|^(of|for|class|类|的)+");
  static const QRegularExpression discriminant("^[dg]$");
  static const QRegularExpression argument("(?<=.)(x|k|k\\+1)$");
  HeadingContext binaryContext = context;
  binaryContext.classNames.clear();
  binaryContext.headings.clear();
  const bool areNumbered =
      std::ranges::any_of(context.classNames, [](const QString& name) { return name.front().isDigit(); });
  std::vector<ColumnRole> roles;
  for (const QString& text : {heading, QString(heading).remove(argument)}) {
    for (qsizetype k = 0; k < context.classNames.size(); ++k) {
      for (const QString& name :
           {normalizeHeading(context.classNames[k]), areNumbered ? QString() : QString::number(k + 1)}) {
        if (name.isEmpty() || text == name || !(text.endsWith(name) || text.startsWith(name))) continue;
        QString remainder = text.endsWith(name) ? text.chopped(name.size()) : text.mid(name.size());
        for (const ColumnRole& role : listRolesForHeading(
                 remainder.remove(connective).replace(discriminant, "s"), arity, binaryContext)) {
          if (canBePerClass(role)) appendUnique(roles, {withClassIndex(role, static_cast<std::size_t>(k))});
        }
      }
    }
  }
  return roles;
}

}  // namespace

QString normalizeHeading(const QString& heading) {
  static const QRegularExpression punctuation(R"([\s()\[\]{}^_$?.:,·×]|(?<!y)\*)");
  return normalizeInputText(heading).toLower().remove(punctuation);
}

bool isKnownHeading(const QString& heading) {
  if (heading.isEmpty() || heading.size() > 60) return false;
  const QString stem = parseStem(heading).text;
  const auto matchesStem = [&](const HeadingPattern& headingPattern) {
    return stem.contains(headingPattern.regex);
  };
  static const QRegularExpression perClassPattern(
      R"(^(?:Δ?[wWθ][\d₀-₉]*|b|s|score|得分) ?(?:\[.+\]|[A-J])$|^scores$|^winner$)");
  return heading.startsWith("w(") || heading.contains(perClassPattern) || isWeightWord(stem) ||
         stem.contains(getComponentPattern()) || std::ranges::any_of(getScalarPatterns(), matchesStem) ||
         !listStemRoles(stem, 2, {}).empty() || !splitAliases(heading).isEmpty() ||
         !splitTuple(heading).isEmpty();
}

bool isEpochHeading(const QString& heading) {
  return std::ranges::contains(listStemRoles(normalizeHeading(heading), 1, {}),
                               ColumnRole{{Quantity::Epoch}});
}

bool isWeightVectorHeading(const QString& heading) { return isWeightWord(parseStem(heading).text); }

bool isStateHeading(const QString& heading) {
  // The dataset is unknown here, so the context allows up to 9 features and 99 points.
  const std::vector<ColumnRole> roles = listRolesForHeading(heading, 1, {9, 99, {}, {}, false});
  return isWeightVectorHeading(heading) || (!roles.empty() && roles.front().front().isParameter() &&
                                            roles.front().front().quantity != Quantity::PointAlpha);
}

bool hasTimingQualifier(const QString& heading) { return parseStem(heading).isBeforeUpdate.has_value(); }

std::vector<ColumnRole> listRolesForHeading(const QString& heading, std::size_t arity,
                                            const HeadingContext& context) {
  std::vector<ColumnRole> roles;
  if (!context.classNames.isEmpty()) {
    HeadingContext binaryContext = context;
    binaryContext.classNames.clear();
    roles = filterSharedRoles(listRolesForHeading(heading, arity, binaryContext), normalizeHeading(heading),
                              arity, context);
    appendUnique(roles, listPerClassRoles(normalizeHeading(heading), arity, context));
    return roles;
  }
  if (arity > 1) {
    if (std::optional<ColumnRole> tuple = parseStateTuple(heading, arity, context))
      return {std::move(*tuple)};
  }
  const QString normalized = normalizeHeading(heading);
  for (qsizetype j = 0; j < context.featureNames.size() && arity == 1; ++j) {
    const QString name = normalizeHeading(context.featureNames[j]);
    if (name.contains(getComponentPattern())) continue;
    if (normalized == 'w' + name) roles.push_back({{Quantity::Weight, static_cast<std::size_t>(j)}});
    if (normalized == name) roles.push_back({{Quantity::Input, static_cast<std::size_t>(j)}});
  }
  appendUnique(roles, listStemRoles(normalized, arity, context));
  if (!roles.empty()) return roles;

  const HeadingStem stem = parseStem(heading);
  roles = listStemRoles(stem.text, arity, context);
  if (roles.empty()) return listAliasRoles(heading, arity, context);
  // No Quantity represents a score that is computed with the updated weights.
  const Quantity usualQuantity = roles.front().front().quantity;
  if (stem.isBeforeUpdate == false && usualQuantity >= Quantity::NetInput &&
      usualQuantity <= Quantity::Margin)
    return {};
  if (stem.isChange) return convertToChanges(std::move(roles));
  for (ColumnRole& role : roles) {
    for (Field& field : role)
      field.isBeforeUpdate = field.isParameter() && stem.isBeforeUpdate.value_or(false);
  }
  return roles;
}

std::vector<ColumnRole> listAllRoles(std::size_t arity, const HeadingContext& context) {
  using enum Quantity;
  std::vector<ColumnRole> roles;
  if (!context.classNames.isEmpty()) {
    HeadingContext binaryContext = context;
    binaryContext.classNames.clear();
    binaryContext.pointCount = 0;
    roles = filterSharedRoles(listAllRoles(arity, binaryContext), "scores", arity, context);
    for (const ColumnRole& role : listAllRoles(arity, binaryContext)) {
      for (qsizetype k = 0; k < context.classNames.size() && canBePerClass(role); ++k)
        roles.push_back(withClassIndex(role, static_cast<std::size_t>(k)));
    }
    return roles;
  }
  if (arity == 1) {
    for (const HeadingPattern& headingPattern : getScalarPatterns())
      appendUnique(roles, {{headingPattern.field}});
    appendUnique(roles, {{{Point, 1}}, {{BiasChange}}, {{BiasChange, 0, false, BiasForm::Threshold}}});
    for (const Quantity quantity : {Input, Weight, WeightChange, Alpha}) {
      const std::size_t count = quantity == Alpha ? context.pointCount : context.featureCount;
      for (const Field& field : createFields(quantity, std::min(count, maxAlphaColumns)))
        appendUnique(roles, {{field}});
    }
    return roles;
  }
  appendUnique(roles, listWeightVectorRoles(arity, context));
  appendUnique(roles, listVectorRoles(Input, {BiasInput}, arity, context));
  appendUnique(roles, convertToChanges(listWeightVectorRoles(arity, context)));
  if (arity == context.pointCount) appendUnique(roles, {createFields(Alpha, arity)});
  return roles;
}

}  // namespace perceptron::ui
