#include "core/training/rules/method.h"

#include "core/support/message.h"
#include "core/training/rules/rules.h"

namespace perceptron {

Method getMethod(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::Primal: return {Form::Primal, getPerceptronRule(), WeightAggregation::Last};
    case Algorithm::Dual: return {Form::Dual, getPerceptronRule(), WeightAggregation::Last};
    case Algorithm::Pocket: return {Form::Primal, getPerceptronRule(), WeightAggregation::Pocket};
    case Algorithm::Greedy: return {Form::Primal, getGreedyRule(), WeightAggregation::Last};
    case Algorithm::Averaged: return {Form::Primal, getPerceptronRule(), WeightAggregation::Mean};
    case Algorithm::Voted: return {Form::Primal, getPerceptronRule(), WeightAggregation::Votes};
    case Algorithm::Adaline: return {Form::Primal, getAdalineRule(), WeightAggregation::Last};
    case Algorithm::Logistic: return {Form::Primal, getLogisticRule(), WeightAggregation::Last};
    case Algorithm::Hinge: return {Form::Primal, getHingeRule(), WeightAggregation::Last};
  }
  throw UsageError(Message::tr("there is no such algorithm"));
}

const Rule& getRule(const Settings& settings) {
  return settings.multiclass ? getMulticlassRule(*settings.multiclass) : getMethod(settings.algorithm).rule;
}

}  // namespace perceptron
