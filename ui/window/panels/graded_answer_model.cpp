#include "ui/window/panels/graded_answer_model.h"

#include "ui/application/grading/feedback.h"
#include "ui/application/text/text.h"
#include "ui/render/primitives/style.h"

namespace perceptron::ui {

void GradedAnswerModel::setAnswer(std::shared_ptr<const GradedAnswer> gradedAnswer,
                                  const Assignment& assignment) {
  if (gradedAnswer == gradedAnswer_) return;
  gradedAnswer_ = std::move(gradedAnswer);
  setShape(gradedAnswer_->table.rows.size(), listSchemaTitles(*gradedAnswer_, assignment) << QString());
}

QVariant GradedAnswerModel::headerData(int section, Qt::Orientation orientation, int role) const {
  const auto column = static_cast<std::size_t>(section);
  if (role == Qt::ToolTipRole && column < gradedAnswer_->possibleRoles.size())
    return Text::tr("Click to say what this column is");
  return RenderStateModel::headerData(section, orientation, role);
}

QVariant GradedAnswerModel::getVerdictData(std::size_t row, int role) const {
  if (!gradedAnswer_->grading) return {};
  const Colours& colours = getThemeColours(renderState().appearance.theme);
  const bool isCorrect = gradedAnswer_->grading->rows[row].isCorrect();
  // No row gets a ✓ from the first row with missing work onward.
  const std::optional<MissingWork>& missing = gradedAnswer_->grading->missingWork;
  if (isCorrect && missing && row >= missing->row) return {};
  if (role == Qt::ForegroundRole) return isCorrect ? colours.success : colours.error;
  return role == Qt::DisplayRole ? QString(isCorrect ? "✓" : "✗") : QVariant();
}

QVariant GradedAnswerModel::data(const QModelIndex& index, int role) const {
  const auto row = static_cast<std::size_t>(index.row());
  const auto column = static_cast<std::size_t>(index.column());
  const Colours& colours = getThemeColours(renderState().appearance.theme);
  if (row >= gradedAnswer_->table.rows.size()) return {};
  if (role == Qt::TextAlignmentRole) return Qt::AlignCenter;
  if (role == TopBorderRole && gradedAnswer_->grading &&
      gradedAnswer_->writtenTable.rowKind == RowKind::Visits && row > 0) {
    const auto& rows = gradedAnswer_->grading->rows;
    return rows[row].expectedRow.epoch != rows[row - 1].expectedRow.epoch ? colours.border : QVariant();
  }
  if (column >= gradedAnswer_->table.columnCount()) return getVerdictData(row, role);
  if (role == Qt::DisplayRole) return QString(gradedAnswer_->table.rows[row][column].text).replace('-', u'−');

  const std::optional<Grade> grade = gradedAnswer_->getCellGrade(row, column);
  const bool isFirstIncorrect = gradedAnswer_->hasIncorrectCell() &&
                                gradedAnswer_->grading->firstError->row == row &&
                                gradedAnswer_->firstIncorrectValue().column == column;
  if (role == OutlineRole && isFirstIncorrect) return colours.error;
  const MissingWork* missing = gradedAnswer_->grading && gradedAnswer_->grading->missingWork
                                   ? &*gradedAnswer_->grading->missingWork
                                   : nullptr;
  if (role == OutlineRole && missing != nullptr && missing->row == row && missing->column == column)
    return colours.accent;
  if (role != Qt::ForegroundRole) return {};
  if (grade == Grade::Wrong) return colours.error;
  return gradedAnswer_->schema.roles[column].empty() ? colours.muted : QVariant();
}

}  // namespace perceptron::ui
