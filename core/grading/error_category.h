#pragma once

namespace perceptron {

/// The diagnosed cause of a wrong value.
enum class ErrorCategory {
  WrongInitialWeights,
  /// The row number or the epoch number is wrong.
  WrongCounter,
  /// The row names one point, but its other values belong to another.
  PointMismatch,
  /// The row updates on a point that does not trigger an update.
  AlreadyCorrect,
  /// The row updates on a point that the greedy rule skips, because the update is no improvement.
  NoImprovement,
  /// The point is not the next one in the sample order.
  OutOfOrder,
  WrongBatchPoints,
  /// The table has a final row although a point still triggers an update.
  NotFinished,
  /// An input or a label differs from the dataset.
  DatasetMismatch,
  /// The score omits the bias.
  ScoreLacksBias,
  /// The score was computed with the weights after the update.
  ScoreFromNewWeights,
  WrongScore,
  /// An exact tie was resolved differently from the tie policy.
  Tie,
  WrongOutput,
  /// The error (label − output) or the negative gradient is wrong.
  WrongErrorTerm,
  MissedUpdate,
  UnnecessaryUpdate,
  /// In a multiclass model, the weights of a class were updated and should not have been, or the reverse.
  WrongClass,
  /// ηyx was subtracted, or y was omitted for a point with the label −1.
  WrongSign,
  WrongBiasSign,
  /// yx was added without the learning rate η.
  MissingLearningRate,
  MissingBiasUpdate,
  FixedBiasChanged,
  WrongBias,
  WrongWeights,
  WrongAlpha,
  /// A value at the end of an epoch is wrong.
  WrongEpochResult,
  /// An aggregate, such as the number of mistakes or the loss, is wrong.
  WrongTotal,
};

}  // namespace perceptron
