#pragma once

#include "ui/application/grading/graded_answer.h"
#include "ui/window/panels/render_state_model.h"

namespace perceptron::ui {

/// A student's table, with the parsed column roles as headers and an extra column with a ✓ or ✗ per row.
class GradedAnswerModel : public RenderStateModel {
 public:
  using RenderStateModel::RenderStateModel;

  /// Replaces the displayed answer. Does nothing if `gradedAnswer` is already displayed.
  void setAnswer(std::shared_ptr<const GradedAnswer> gradedAnswer, const Assignment& assignment);
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  /// Returns the data of the ✓/✗ column for `row`.
  QVariant getVerdictData(std::size_t row, int role) const;

  std::shared_ptr<const GradedAnswer> gradedAnswer_ = std::make_shared<const GradedAnswer>();
};

}  // namespace perceptron::ui
