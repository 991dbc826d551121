#include "ui/application/tables/column_layout.h"

#include "ui/application/text/text.h"

namespace perceptron::ui {
namespace {

using Style = TableColumn::Style;

Formula getBiasTitle(const Field& field, const Symbols& symbols) {
  if (field.biasForm == symbols.biasForm()) return symbols.bias();
  if (field.biasForm == BiasForm::Threshold) return "θ";
  return field.biasForm == BiasForm::Weight ? "w₀" : "b";
}

Formula getBaseTitle(const Field& field, const LayoutContext& context) {
  const Symbols& symbols = context.symbols;
  switch (field.quantity) {
    case Quantity::RowNumber:
      return context.rowKind == RowKind::Visits ? Text::tr("visit") : Text::tr("step");
    case Quantity::Epoch: return Text::tr("pass");
    case Quantity::Point:
      if (field.index > 0) return Text::tr("point, from 0");
      return getCapabilities(context.settings).isSingleSample ? Text::tr("point") : Text::tr("points");
    case Quantity::Input: return symbols.formatCoordinate(field.index);
    case Quantity::BiasInput: return symbols.x() + "₀";
    case Quantity::LearningRate: return symbols.rate();
    case Quantity::Label: return Text::tr("target");
    case Quantity::NetInput: return symbols.dotProduct();
    case Quantity::Score: return Text::tr("score");
    case Quantity::Margin: return Text::tr("margin");
    case Quantity::Output: return Text::tr("output");
    case Quantity::Error: return Text::tr("error");
    case Quantity::NegativeGradient: return "g";
    case Quantity::Updated: return Text::tr("update?");
    case Quantity::Correct: return Text::tr("correct?");
    case Quantity::WeightChange: return "Δ" + symbols.formatComponent(symbols.w(), field.index);
    case Quantity::BiasChange: return "Δ" + getBiasTitle(field, symbols);
    case Quantity::PointAlpha: return "αᵢ";
    case Quantity::Alpha: return "α" + formatSubscript(field.index + 1);
    case Quantity::Weight: return symbols.formatComponent(symbols.w(), field.index);
    case Quantity::Bias: return getBiasTitle(field, symbols);
    case Quantity::UpdateCount: return Text::tr("updates");
    case Quantity::MistakeCount: return Text::tr("mistakes");
    case Quantity::Loss: return Text::tr("loss");
    case Quantity::PocketStep: return Text::tr("pocket");
  }
  return {};
}

/// Returns the suffix of a per-class field, such as "[A]", or an empty string for other fields.
QString getClassSuffix(const Field& field, const Symbols& symbols) {
  return symbols.classCount() > 0 && field.isPerClass()
             ? symbols.formatClassSymbol({}, static_cast<int>(field.classIndex)).toPlainText()
             : QString();
}

/// Returns "w(name)" if `feature` has a custom name, and otherwise an empty string.
QString getNamedWeightTitle(const Names& names, std::size_t feature) {
  return names.features[feature] == getDefaultFeatureName(feature)
             ? QString()
             : "w(" + toQString(names.features[feature]) + ')';
}

/// Returns the column name for scripts, which is independent of the language and the notation.
QString getColumnKey(const Field& field, const LayoutContext& context, const Names& names) {
  const QString index = QString::number(field.index + 1);
  switch (field.quantity) {
    case Quantity::RowNumber: return context.rowKind == RowKind::Visits ? "visit" : "step";
    case Quantity::Epoch: return "pass";
    case Quantity::Point: return getCapabilities(context.settings).isSingleSample ? "point" : "points";
    case Quantity::Input: return 'x' + index;
    case Quantity::BiasInput: return "x0";
    case Quantity::LearningRate: return "rate";
    case Quantity::Label: return "label";
    case Quantity::NetInput: return "net";
    case Quantity::Score: return "score";
    case Quantity::Margin: return "margin";
    case Quantity::Output: return "output";
    case Quantity::Error: return "error";
    case Quantity::NegativeGradient: return "g";
    case Quantity::Updated: return "updated";
    case Quantity::Correct: return "correct";
    case Quantity::WeightChange: return "dw" + index;
    case Quantity::BiasChange: return "db";
    case Quantity::PointAlpha: return "alpha";
    case Quantity::Alpha: return "alpha" + index;
    case Quantity::Weight: {
      const QString namedTitle = getNamedWeightTitle(names, field.index);
      return namedTitle.isEmpty() ? 'w' + index : namedTitle;
    }
    case Quantity::Bias: return "b";
    case Quantity::UpdateCount: return "updates";
    case Quantity::MistakeCount: return "mistakes";
    case Quantity::Loss: return "loss";
    case Quantity::PocketStep: return "pocket_step";
  }
  return {};
}

/// Builds a Layout from left to right. Each method omits the columns that do not apply to the run.
class LayoutBuilder {
 public:
  explicit LayoutBuilder(const LayoutContext& context)
      : context_(context), symbols_(context.symbols), capabilities_(getCapabilities(context.settings)) {}

  const RunCapabilities& capabilities() const { return capabilities_; }
  ColumnLayout build() { return std::move(layout_); }

  /// Adds a column for `field`. An empty `title` selects the default title of the quantity.
  LayoutBuilder& add(const Field& field, const QString& title = {}) {
    const bool isYesOrNo = field.quantity == Quantity::Updated || field.quantity == Quantity::Correct;
    layout_.push_back({title.isEmpty() ? getFieldTitle(field, context_) : title,
                       {field},
                       isYesOrNo ? Style::YesOrNo : Style::Number});
    return *this;
  }
  LayoutBuilder& add(Quantity quantity, const QString& title = {}) { return add(Field{quantity}, title); }
  LayoutBuilder& addIf(bool condition, Quantity quantity) { return condition ? add(quantity) : *this; }
  LayoutBuilder& addIndexed(Quantity quantity, std::size_t count) {
    for (const Field& field : createFields(quantity, count)) add(field);
    return *this;
  }

  LayoutBuilder& addPoint() {
    add(Quantity::Point);
    layout_.back().style = Style::PointName;
    return *this;
  }
  LayoutBuilder& addInputs() { return addIndexed(Quantity::Input, context_.data.dimension()); }
  LayoutBuilder& addInputVector() {
    layout_.push_back({symbols_.x().toPlainText(), createFields(Quantity::Input, context_.data.dimension()),
                       Style::Vector});
    return *this;
  }
  LayoutBuilder& addBias(Quantity quantity = Quantity::Bias) {
    return symbols_.learnsBias() ? add({quantity, 0, false, symbols_.biasForm()}) : *this;
  }
  /// Adds w or Δw as a vector column. The bias is an entry of the vector or a separate column after it.
  LayoutBuilder& addVector(Quantity quantity, const QString& title, bool before = false) {
    const Field biasField{quantity == Quantity::Weight ? Quantity::Bias : Quantity::BiasChange, 0, before,
                          symbols_.biasForm()};
    std::vector<Field> fields = createFields(quantity, context_.data.dimension());
    for (Field& field : fields) field.isBeforeUpdate = before;
    layout_.push_back({title, symbols_.insertBiasEntry(std::move(fields), biasField), Style::Vector});
    return symbols_.learnsBias() && !symbols_.includesBiasInWeights() ? add(biasField) : *this;
  }
  LayoutBuilder& addClassVectors() {
    for (std::size_t k = 0; k < symbols_.classCount(); ++k) {
      addVector(Quantity::Weight,
                symbols_.formatClassSymbol(symbols_.w(), static_cast<int>(k)).toPlainText());
      layout_.back().fields = withClassIndex(std::move(layout_.back().fields), k);
    }
    return *this;
  }
  /// Adds the score column, or one score column per class.
  LayoutBuilder& addScores() {
    for (std::size_t k = 0; k < std::max<std::size_t>(symbols_.classCount(), 1); ++k)
      add({.quantity = Quantity::Score, .classIndex = k});
    return *this;
  }
  LayoutBuilder& addScoreVector() {
    layout_.push_back({Text::tr("scores"), createScoreFields(symbols_.classCount()), Style::Vector});
    return *this;
  }
  LayoutBuilder& addAlphas() {
    if (context_.data.size() <= maxAlphaColumns) return addIndexed(Quantity::Alpha, context_.data.size());
    return addIf(context_.rowKind != RowKind::Epochs, Quantity::PointAlpha);
  }
  /// Adds the columns of the training state in the textbook's notation.
  LayoutBuilder& addState() {
    if (capabilities_.isMulticlass) return addClassVectors();
    if (capabilities_.usesDualForm &&
        (context_.data.size() <= maxAlphaColumns || !capabilities_.isBinaryLinear))
      return addAlphas().addBias();
    if (capabilities_.usesDualForm) addAlphas();
    if (symbols_.textbook() != Textbook::ScikitLearn)
      return addVector(Quantity::Weight, symbols_.w().toPlainText());
    addVector(Quantity::Weight, "coef_");
    if (symbols_.learnsBias()) layout_.back().title = "intercept_";
    return *this;
  }
  LayoutBuilder& addSeparateWeights() {
    return addIndexed(Quantity::Weight, context_.data.dimension()).addBias();
  }
  LayoutBuilder& addFormula() {
    std::vector<Field> fields = createFields(Quantity::Weight, context_.data.dimension());
    fields.push_back({Quantity::Bias});
    layout_.push_back({symbols_.score().toPlainText(), std::move(fields), Style::Formula});
    return *this;
  }

 private:
  const LayoutContext& context_;
  const Symbols& symbols_;
  RunCapabilities capabilities_;
  ColumnLayout layout_;
};

/// Returns whether the final weights alone do not describe the run, so that the table needs the mistake
/// count.
bool needsMistakeCount(const RunCapabilities& capabilities) {
  return capabilities.hasPocket || !capabilities.isSingleSample || capabilities.trigger != Trigger::Mistake;
}

ColumnLayout createUpdateLayout(const LayoutContext& context, bool isWorksheet) {
  const Textbook textbook = context.symbols.textbook();
  LayoutBuilder builder(context);
  const RunCapabilities& capabilities = builder.capabilities();
  if (capabilities.isMulticlass) return builder.add(Quantity::RowNumber).addPoint().addState().build();
  const bool hasFormula = textbook == Textbook::LiHang && !isWorksheet && !needsMistakeCount(capabilities) &&
                          !capabilities.usesDualForm && context.data.dimension() <= 3;
  const bool hasScoreColumn = isWorksheet || (textbook != Textbook::LiHang && !capabilities.usesDualForm &&
                                              !needsMistakeCount(capabilities));
  builder.add(Quantity::RowNumber, textbook == Textbook::LiHang && capabilities.usesDualForm ? "k" : "")
      .addPoint();
  builder
      .addIf(hasScoreColumn, context.symbols.testsOutput() && capabilities.isSingleSample ? Quantity::Score
                                                                                          : Quantity::Margin)
      .addState();
  if (hasFormula) builder.addFormula();
  if (!isWorksheet)
    builder.addIf(needsMistakeCount(capabilities), Quantity::MistakeCount)
        .addIf(capabilities.isGradientRule || !capabilities.isSingleSample, Quantity::Loss);
  return builder.build();
}

ColumnLayout createVisitLayout(const LayoutContext& context) {
  using enum Quantity;
  const Symbols& symbols = context.symbols;
  LayoutBuilder builder(context);
  // A smooth loss updates on every sample, so the negative gradient g replaces the Updated column.
  if (builder.capabilities().isGradientRule)
    return builder.add(Epoch).addPoint().add(Score, "s").add(NegativeGradient).addState().build();
  if (builder.capabilities().isMulticlass)
    return builder.add(Epoch).addPoint().addScoreVector().add(Output).addState().build();
  const bool usesBookColumns = !builder.capabilities().usesDualForm && context.data.dimension() <= 6;
  switch (usesBookColumns ? symbols.textbook() : Textbook::LiHang) {
    case Textbook::Cs188:
      builder.add(RowNumber, Text::tr("step"))
          .addVector(Weight, Text::tr("weights"), true)
          .add(Score)
          .add(Correct);
      return builder.addVector(WeightChange, Text::tr("update")).build();
    case Textbook::Hagan:
      builder.add(RowNumber, "k")
          .addInputVector()
          .add(Label, symbols.y().toPlainText())
          .add(Score, "n")
          .add(Output, "a");
      return builder.add(Error, "e").addState().build();
    case Textbook::Fausett:
      builder.add(Epoch).addInputs().add(Score, "net").add(Output, "y").add(Label, "t");
      return builder.addIndexed(WeightChange, context.data.dimension())
          .addBias(BiasChange)
          .addSeparateWeights()
          .build();
    case Textbook::Threshold:
    case Textbook::Cornell:
      builder.add(Epoch)
          .addInputs()
          .addIf(symbols.learnsBias() && context.settings.x0 != 1, BiasInput)
          .add(Label);
      return builder.add(symbols.learnsBias() ? Score : NetInput, "net")
          .add(Output)
          .add(Error)
          .addSeparateWeights()
          .build();
    case Textbook::RussellNorvig:
      return builder.add(Epoch)
          .addInputs()
          .add(Label, "y")
          .add(Score, "z")
          .add(Output, "h")
          .add(Error)
          .addState()
          .build();
    case Textbook::Raschka:
      return builder.add(Epoch)
          .addPoint()
          .add(Label, "y")
          .add(Score, "z")
          .add(Output, "ŷ")
          .addState()
          .build();
    case Textbook::LiHang:
    case Textbook::Lin:
    case Textbook::Mit:
    case Textbook::ScikitLearn: break;
  }
  return builder.add(Epoch).addPoint().add(Margin).add(Updated).addState().build();
}

ColumnLayout createEpochLayout(const LayoutContext& context) {
  LayoutBuilder builder(context);
  const bool isSmooth = builder.capabilities().isGradientRule;
  return builder.add(Quantity::Epoch)
      .addIf(!isSmooth, Quantity::UpdateCount)
      .addState()
      .addIf(isSmooth, Quantity::Loss)
      .build();
}

}  // namespace

std::vector<Field> createFields(Quantity quantity, std::size_t count) {
  std::vector<Field> fields;
  fields.reserve(count);
  for (std::size_t j = 0; j < count; ++j) fields.push_back({quantity, j});
  return fields;
}

std::vector<Field> withClassIndex(std::vector<Field> fields, std::size_t classIndex) {
  for (Field& field : fields) field.classIndex = classIndex;
  return fields;
}

std::vector<Field> createScoreFields(std::size_t classCount) {
  std::vector<Field> fields;
  fields.reserve(classCount);
  for (std::size_t k = 0; k < classCount; ++k)
    fields.push_back({.quantity = Quantity::Score, .classIndex = k});
  return fields;
}

QString getFieldTitle(const Field& field, const LayoutContext& context) {
  const QString title = getBaseTitle(field, context).toPlainText() + getClassSuffix(field, context.symbols);
  return field.isBeforeUpdate ? Text::tr("%1 before").arg(title) : title;
}

ColumnLayout createBookLayout(const LayoutContext& context) {
  if (context.rowKind == RowKind::Updates) return createUpdateLayout(context, false);
  return context.rowKind == RowKind::Visits ? createVisitLayout(context) : createEpochLayout(context);
}

ColumnLayout createWorksheetLayout(const LayoutContext& context) {
  return context.rowKind == RowKind::Updates ? createUpdateLayout(context, true) : createBookLayout(context);
}

ColumnLayout createFullLayout(const LayoutContext& context, const Names& names) {
  using enum Quantity;
  LayoutBuilder builder(context);
  const RunCapabilities& capabilities = builder.capabilities();
  switch (context.rowKind) {
    case RowKind::Updates: builder.add(RowNumber).add(Point).add(Margin); break;
    case RowKind::Visits:
      builder.add(RowNumber)
          .add(Epoch)
          .add(Point)
          .addScores()
          .addIf(capabilities.isMulticlass, Output)
          .add(capabilities.isGradientRule ? NegativeGradient : Updated);
      break;
    case RowKind::Epochs: builder.add(Epoch).add(UpdateCount); break;
  }
  if (capabilities.usesDualForm) builder.addAlphas();
  for (std::size_t k = 0; k < std::max<std::size_t>(context.data.classCount(), 1); ++k) {
    for (std::size_t j = 0; j < context.data.dimension() && !capabilities.usesKernel; ++j) {
      const Field weight{.quantity = Weight, .index = j, .classIndex = k};
      const QString name = getNamedWeightTitle(names, j);
      builder.add(weight, name.isEmpty() ? name : name + getClassSuffix(weight, context.symbols));
    }
    builder.add({Bias, 0, false, context.symbols.biasForm(), k});
  }
  if (context.rowKind != RowKind::Visits)
    builder.add(MistakeCount).add(Loss).addIf(capabilities.hasPocket, PocketStep);
  return builder.build();
}

ColumnLayout flattenLayout(const ColumnLayout& layout, const LayoutContext& context) {
  ColumnLayout flat;
  for (TableColumn column : layout) {
    if (column.style == Style::Vector) {
      for (const Field& field : column.fields) flat.push_back({getFieldTitle(field, context), {field}});
    } else if (column.style != Style::Formula) {
      if (column.style == Style::PointName) column.style = Style::Number;
      flat.push_back(std::move(column));
    }
  }
  return flat;
}

ColumnLayout createKeyedLayout(const ColumnLayout& layout, const LayoutContext& context, const Names& names) {
  ColumnLayout keyed;
  ColumnLayout alphaColumns;
  for (const TableColumn& column : flattenLayout(layout, context)) {
    Field field = column.fields.front();
    field.biasForm = BiasForm::Offset;
    const QString key = getColumnKey(field, context, names) + getClassSuffix(field, context.symbols) +
                        (field.isBeforeUpdate ? "_before" : "");
    // Per-point alpha columns go last, so that the other column indices are independent of the point count.
    if (field == Field{Quantity::Alpha} && context.rowKind != RowKind::Epochs)
      keyed.push_back({"alpha", {{Quantity::PointAlpha}}});
    (field.quantity == Quantity::Alpha ? alphaColumns : keyed).push_back({key, {field}});
  }
  keyed.insert(keyed.end(), alphaColumns.begin(), alphaColumns.end());
  return keyed;
}

std::size_t getFirstRowIndex(const ColumnLayout& layout) {
  const auto showsInitialState = [](const TableColumn& column) {
    return column.fields.front().isParameter() && !column.fields.front().isBeforeUpdate;
  };
  return std::ranges::any_of(layout, showsInitialState) ? 0 : 1;
}

}  // namespace perceptron::ui
