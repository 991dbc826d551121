#include "app/options/shared_bindings.h"

#include "core/data/limits.h"

namespace perceptron::app {
namespace {

using ui::Text;

void bindTrainingOptions(const OptionBinder& command, TrainingOptions& options) {
  const OptionBinder binder = command.createGroup(Text::tr("Training"), options);
  bindBiasOptions(binder, options);
  binder.bindKeyword("--algorithm", options.algorithm, Text::tr("The algorithm"));
  binder.bindKeyword("--multiclass", options.multiclass,
                     Text::tr("Take every class, with a weight vector for each"));
  binder.bindValue("--rate", "ETA", options.learningRate, ui::parseInputNumber,
                   Text::tr("The learning rate (default 1)"));
  binder.bindKeyword("--pick", options.sampleOrder, Text::tr("Which misclassified point is next"));
  binder.bindKeyword("--on-line", options.tiePolicy, Text::tr("How a score of 0 is classified"));
  binder.bindValue("--seed", "S", options.seed, parseSeed, Text::tr("The seed (default 1)"));
  binder.bindKeyword("--update", options.correction, Text::tr("Whether an update adds ηyx or η(y − ŷ)x"));
  binder.bindValue("--min-margin", "M", options.minMargin, ui::parseInputNumber,
                   Text::tr("Update wherever y(w·x + b) ≤ M"));
  binder.bindValue("--visit-order", "3,1,2", options.visitOrder, parsePointIndices,
                   Text::tr("The sample order of every epoch"));
  binder.bindKeyword("--arithmetic", options.arithmetic, Text::tr("Exact or floating-point arithmetic"));
  binder.bindValue("--order", "1,3,3", options.manualPicks, parsePointIndices,
                   Text::tr("The points of the first updates, before --pick applies"));
  binder.bindValue("--max-updates", "N", options.maxUpdates, createIntegerParser(0, limits::maxUpdates),
                   Text::tr("Stop after this many updates (default 10,000)"));
  binder.bindValue("--max-epochs", "N", options.maxEpochs, createIntegerParser(1, limits::maxUpdates),
                   Text::tr("Stop after this many epochs"));
  binder.bindKeyword("--decay", options.rateSchedule,
                     Text::tr("The learning rate schedule of adaline, logistic and hinge"));
  binder.bindValue("--shrink", "LAMBDA", options.weightDecay, ui::parseInputNumber,
                   Text::tr("The weight decay of adaline, logistic and hinge (default 0)"));
  binder.bindKeyword("--kernel", options.kernel, Text::tr("A kernel for the dual form"));
  binder.bindValue("--degree", "D", options.degree, createIntegerParser<int>(1, limits::maxDegree),
                   Text::tr("The degree of the poly kernel (default 2)"));
  binder.bindValue("--sigma", "S", options.sigma, ui::parseInputNumber,
                   Text::tr("The width of the rbf kernel (default 1)"));
}

/// Binds --columns and the others, or --test-columns and the others if `isTestFile`.
void bindReadingFields(const OptionBinder& binder, ReadingOptions& options, bool isTestFile) {
  const auto bind = [&](const QString& name, const char* valueName, auto& field, auto parse,
                        const QString& help) {
    binder.bindValue(isTestFile ? "--test" + name.mid(1) : name, valueName, field, parse,
                     isTestFile ? Text::tr("As %1, for the test file alone").arg(name) : help);
  };
  bind("--columns", "A,B", options.columns, parseList,
       Text::tr("The features, by name or by number from 1 (default all)"));
  bind("--label", "C", options.label, parseText, Text::tr("The label column"));
  bind("--positive", "VALUE", options.positive, parseText, Text::tr("The class that is +1"));
  bind("--negative", "VALUE", options.negative, parseText,
       Text::tr("The class that is -1 (default all the rest)"));
  bind("--header", "yes|no", options.header, parseYesOrNo, Text::tr("Whether the first row is a header"));
  bind("--sheet", "NAME", options.sheet, parseText,
       Text::tr("A workbook's sheet, by name or by number from 1"));
  bind("--decimal-mark", "WORD", options.decimalMark, ui::parseKeyword<DecimalMark>,
       OptionBinder::appendKeywords<DecimalMark>(
           Text::tr("The decimal mark, where 1,200 or 1.200 leaves it open")));
  bind("--encoding", "NAME", options.encoding, parseEncoding,
       Text::tr("The text encoding, such as GB18030 (default UTF-8)"));
}

}  // namespace

CLI::Option* bindInputFile(const OptionBinder& binder, SceneOptions& scene) {
  return binder.bindValue("FILE", "", scene.path, parseText, Text::tr("A data file or a saved scene"));
}

void bindLesson(const OptionBinder& binder, SceneOptions& scene) {
  binder.bindValue("--lesson", "NAME", scene.lesson, parseText,
                   Text::tr("A chapter or a topic of the course, in place of FILE"));
}

void bindTableOptions(const OptionBinder& binder, SceneOptions& scene) {
  binder.bindKeyword("--table", scene.training.rowKind, Text::tr("What the table has rows for"));
  binder.bindKeyword("--notation", scene.notation, Text::tr("A textbook's notation, without its rules"));
}

void bindBiasOptions(const OptionBinder& binder, TrainingOptions& options) {
  binder.bindKeyword("--textbook", options.textbook,
                     Text::tr("A course's rules, notation and table, which other options override"));
  binder.bindKeyword("--bias", options.bias, Text::tr("Whether b is trained, stays as it starts, or is 0"));
  binder.bindValue("--x0", "V", options.x0, ui::parseInputNumber,
                   Text::tr("The constant input that the bias is a weight on (default 1)"));
  binder.bindValue("--start", "W1,...,B", options.initialWeights, parseNumbers,
                   Text::tr("The initial weights (default zero). B is last in every notation, and a "
                            "threshold θ is B = −θ"));
}

void bindReadingOptions(const OptionBinder& binder, ReadingOptions& options) {
  bindReadingFields(binder.createGroup(Text::tr("Reading"), options), options, false);
}

void bindPreprocessingOptions(const OptionBinder& command, PreprocessingOptions& options) {
  const OptionBinder binder = command.createGroup(Text::tr("Preprocessing"), options);
  binder.bindKeyword("--rescale", options.scaling,
                     Text::tr("Rescale the features, going by the training points alone"));
  binder.bindValue("--add-features", "WORD", options.derivedFeatures, parseDerivedFeatures,
                   OptionBinder::appendKeywords<DerivedFeature>(
                       Text::tr("Derived features of the two inputs, separated by commas")));
}

void bindSceneOptions(const OptionBinder& binder, SceneOptions& scene) {
  bindTrainingOptions(binder, scene.training);
  bindReadingOptions(binder, scene.reading);
  bindPreprocessingOptions(binder, scene.preprocessing);
}

void bindTestSetOptions(const OptionBinder& command, TestSetOptions& options) {
  const OptionBinder binder = command.createGroup(Text::tr("Test set"), options);
  binder.bindValue("--test", "FILE", options.path, parseText,
                   Text::tr("A data file or a scene, matched to the training points"));
  binder.bindValue("--test-share", "P", options.fraction, ui::parseInputFraction,
                   Text::tr("Hold out this share of the points instead, as in 0.2"));
  binder.bindValue("--test-seed", "S", options.seed, parseSeed,
                   Text::tr("The seed that draws them (default that of --seed)"));
  bindReadingFields(command.createGroup(Text::tr("Test set"), options.reading), options.reading, true);
}

}  // namespace perceptron::app
