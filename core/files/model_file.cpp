#include "core/files/model_file.h"

#include <nlohmann/json.hpp>

#include "core/data/edits.h"
#include "core/data/limits.h"
#include "core/files/preprocessing_json.h"
#include "core/model/evaluation.h"
#include "core/training/perceptron_votes.h"

namespace perceptron {
namespace {

constexpr const char* modelFormat = "perceptron-lab model";
constexpr std::size_t modelVersion = 2;

/// Encodes `values` as strings, because a JSON number would be parsed as a double and lose digits.
Json decimalsToJson(const std::vector<Decimal>& values) {
  Json list = Json::array();
  for (const Decimal& value : values) list.push_back(value.str());
  return list;
}

/// Reads an array of exactly `count` decimals.
std::vector<Decimal> readDecimals(const JsonEntry& entry, std::size_t count) {
  std::vector<Decimal> values;
  for (const JsonEntry& item : entry.toList()) values.push_back(item.toDecimal());
  if (values.size() != count) entry.throwInvalid();
  return values;
}

Json weightsToJson(const Weights& weights) {
  return {{"w", decimalsToJson(weights.w)}, {"b", weights.b.str()}};
}

Weights readWeights(const JsonEntry& entry, std::size_t dimension) {
  return {readDecimals(entry["w"], dimension), entry["b"].toDecimal()};
}

/// Removes the points that caused no update, and renumbers votes.picks accordingly.
void removeUnusedPoints(PerceptronVotes& votes) {
  std::vector<PointIndex> usedIndices = votes.updatedPoints;
  std::ranges::sort(usedIndices);
  usedIndices.erase(std::unique(usedIndices.begin(), usedIndices.end()), usedIndices.end());
  for (PointIndex& i : votes.updatedPoints)
    i = static_cast<PointIndex>(std::ranges::lower_bound(usedIndices, i) - usedIndices.begin());
  votes.trainingSet = std::make_shared<const Dataset>(selectPoints(*votes.trainingSet, usedIndices));
}

/// Returns the model file of a voted perceptron. `root` holds the members common to all models.
std::string encodeVotes(Json root, PerceptronVotes votes) {
  removeUnusedPoints(votes);
  root.update(weightsToJson(votes.initialWeights));
  root["voting"] = {{"rate", votes.settings.learningRate},
                    {"update", getKeyword(votes.settings.correction)},
                    {"x0", votes.settings.biasInput()}};
  JsonWriter writer(modelFormat, modelVersion, root);
  writer.appendKey("support").appendPoints(*votes.trainingSet, votes.trainingSet->dimension());
  writer.appendKey("updates").appendValue(toOneBasedIndices(votes.updatedPoints));
  writer.appendKey("counts").appendValue(votes.counts);
  return writer.finish();
}

void readVotes(PerceptronVotes& votes, const JsonEntry& root, std::size_t dimension, TiePolicy tiePolicy) {
  votes.trainingSet = std::make_shared<const Dataset>(root["support"].toDataset(dimension));
  votes.initialWeights = readWeights(root, dimension);
  const JsonEntry voting = root["voting"];
  votes.settings.tiePolicy = tiePolicy;
  votes.settings.learningRate = voting["rate"].toNumber();
  votes.settings.correction = voting["update"].toEnum<Correction>();
  votes.settings.x0 = voting["x0"].toNumber();
  const bool isInRange = votes.settings.learningRate > 0 &&
                         limits::isValidMagnitude(votes.settings.learningRate) &&
                         limits::isValidMagnitude(votes.settings.x0);
  if (!isInRange) voting.throwInvalid();
  if (!std::ranges::all_of(votes.initialWeights.values(), limits::isValidMagnitude)) root["w"].throwInvalid();
  votes.updatedPoints = root["updates"].toIndices<PointIndex>(votes.trainingSet->size());
  for (const JsonEntry& count : root["counts"].toList())
    votes.counts.push_back(count.toInteger(limits::maxVisits));
  if (votes.counts.size() != votes.updatedPoints.size() + 1 ||
      votes.updatedPoints.size() > limits::maxUpdates)
    root["counts"].throwInvalid();
}

/// Reads a multiclass, kernel, voted, averaged or plain linear classifier, depending on the keys in `root`.
Classifier readClassifier(const JsonEntry& root, const Names& names, TiePolicy tiePolicy) {
  const std::size_t dimension = names.features.size();
  const Arithmetic arithmetic = root["arithmetic"].toEnumOr(Arithmetic::Exact);
  if (!names.classes.empty()) {
    ClassWeights classWeights;
    for (const JsonEntry& entry : root["vectors"].toList())
      classWeights.push_back(readWeights(entry, dimension));
    if (classWeights.size() != names.classes.size()) root["vectors"].throwInvalid();
    return Classifier(std::move(classWeights), arithmetic);
  }
  if (root["kernel"].exists()) {
    KernelExpansion expansion{
        root["kernel"].toKernel(), root["support"].toDataset(dimension), {}, root["b"].toDecimal()};
    expansion.alpha = readDecimals(root["alpha"], expansion.support.size());
    return Classifier(std::move(expansion), arithmetic);
  }
  if (root["voting"].exists()) {
    auto votes = std::make_shared<PerceptronVotes>();
    readVotes(*votes, root, dimension, tiePolicy);
    return Classifier(std::move(votes));
  }
  if (root["visits"].exists())
    return Classifier(MeanWeights{readWeights(root["total"], dimension),
                                  root["visits"].toIndex(2 * limits::maxVisits) + 1});
  return Classifier(readWeights(root, dimension), arithmetic);
}

}  // namespace

std::vector<int> Model::predict(const Dataset& points, const Progress& progress) const {
  requireDimension(points.dimension() + recipe.derivedFeatures.size(), classifier.dimension());
  return predictAll(classifier, applyPreprocessing(points, recipe, progress.createSubtask(0, 2)), tiePolicy,
                    progress.createSubtask(1, 2));
}

std::string encodeModel(const Model& model) {
  const Classifier& classifier = model.classifier;
  // TiePolicy::MistakeNegative predicts like TiePolicy::Negative. A model only predicts, so it stores the
  // latter, which every reader of version 2 supports.
  Json root{{"on_line", getKeyword(model.tiePolicy == TiePolicy::MistakeNegative ? TiePolicy::Negative
                                                                                 : model.tiePolicy)}};
  root["arithmetic"] = getKeyword(classifier.arithmetic());
  writePreprocessing(root, model.recipe);
  if (const auto* votes = dynamic_cast<const PerceptronVotes*>(classifier.votes()))
    return encodeVotes(std::move(root), *votes);
  if (const Weights* weights = classifier.weights()) root.update(weightsToJson(*weights));
  if (const MeanWeights* mean = classifier.mean())
    root.update({{"total", weightsToJson(mean->total)}, {"visits", mean->count}});
  if (const ClassWeights* classWeights = classifier.classWeights())
    std::ranges::transform(*classWeights, std::back_inserter(root["vectors"] = Json::array()), weightsToJson);
  const KernelExpansion* expansion = classifier.expansion();
  if (expansion != nullptr)
    root.update({{"kernel", kernelToJson(expansion->kernel)},
                 {"alpha", decimalsToJson(expansion->alpha)},
                 {"b", expansion->b.str()}});
  JsonWriter writer(modelFormat, modelVersion, root);
  if (expansion != nullptr)
    writer.appendKey("support").appendPoints(expansion->support, expansion->support.dimension());
  return writer.finish();
}

Model decodeModel(std::string_view text) {
  const JsonEntry root = JsonEntry::parseRoot(text, modelFormat, modelVersion);
  Model model{{}, readPreprocessing(root), root["on_line"].toEnum<TiePolicy>()};
  model.classifier = readClassifier(root, model.recipe.getPreprocessedNames(), model.tiePolicy);
  return model;
}

}  // namespace perceptron
