#include "ui/window/session/document.h"

#include "ui/application/document/point_set_change.h"
#include "ui/application/document/slide.h"
#include "ui/application/document/text_field.h"

namespace perceptron::ui {

/// An undo command. It stores the state before the edit or, after an undo, the state after it. Of the
/// dataset it stores only the points that differ, so its size does not depend on the number of points.
class Document::EditCommand : public QUndoCommand {
 public:
  /// The edit must already be applied to `document`. `origin` is the state before it.
  EditCommand(Document& document, const QString& undoText, Snapshot origin, EditKind kind)
      : QUndoCommand(undoText), document_(document), otherState_(std::move(origin)), kind_(kind) {
    if (otherState_.scene.data != document.scene_.data)
      datasetChange_.emplace(otherState_.scene.data, document.scene_.data);
    if (kind == EditKind::Typing && !datasetChange_)
      editedField_ = findEditedTextField(otherState_.scene, document.scene_);
    otherState_.scene.data = {};
  }

  int id() const override { return editedField_ ? 1 : -1; }
  /// Only consecutive typing in one field, at one step, is merged.
  bool mergeWith(const QUndoCommand* command) override {
    const auto& next = *static_cast<const EditCommand*>(command);
    if (next.editedField_ != editedField_ || next.otherState_.position.step != otherState_.position.step)
      return false;
    // Typing that restores the original text leaves nothing to undo.
    const Scene& current = document_.scene_;
    setObsolete(!findEditedTextField(otherState_.scene, current) &&
                getSlides(otherState_.scene) == getSlides(current));
    return true;
  }
  void undo() override { swapState(&PointSetChange::revertFrom); }
  void redo() override {
    if (!std::exchange(isFirstRedo_, false)) swapState(&PointSetChange::applyTo);
  }

 private:
  /// Exchanges the document's state with `otherState_`. `transform` applies or reverts the dataset change.
  void swapState(PointSet (PointSetChange::*transform)(const PointSet&) const) {
    Snapshot target = std::exchange(otherState_, {document_.scene_, document_.playback_.position()});
    const PointSet data = std::exchange(otherState_.scene.data, {});
    target.scene.data = datasetChange_ ? (*datasetChange_.*transform)(data) : data;
    document_.setScene(std::move(target.scene), target.position, kind_);
  }

  Document& document_;
  Snapshot otherState_;
  EditKind kind_;
  std::optional<PointSetChange> datasetChange_;
  /// The text field that a typing edit changed.
  std::optional<TextField> editedField_;
  /// QUndoStack::push() calls redo(), which must not apply the edit a second time.
  bool isFirstRedo_ = true;
};

void Document::setScene(Scene scene, PlaybackPosition position, EditKind kind) {
  scene_ = std::move(scene);
  emit changed(position, kind);
}

void Document::replaceScene(Scene scene, PlaybackPosition position) {
  gestureOrigin_.reset();
  undoStack_.clear();
  setScene(std::move(scene), position);
}

void Document::applyEdit(const QString& undoText, Scene scene, PlaybackPosition position, EditKind kind) {
  if (isSameScene(scene, committedScene())) return cancelGesture();
  Snapshot origin =
      std::exchange(gestureOrigin_, std::nullopt).value_or(Snapshot{scene_, playback_.position()});
  setScene(std::move(scene), position, kind);
  undoStack_.push(new EditCommand(*this, undoText, std::move(origin), kind));
}

void Document::previewEdit(Scene scene, PlaybackPosition position) {
  if (!gestureOrigin_) gestureOrigin_ = {scene_, playback_.position()};
  setScene(std::move(scene), position);
}

void Document::commitGesture(const QString& undoText) {
  if (!gestureOrigin_) return;
  if (isSameScene(gestureOrigin_->scene, scene_)) return cancelGesture();
  Snapshot origin = *std::exchange(gestureOrigin_, std::nullopt);
  undoStack_.push(new EditCommand(*this, undoText, std::move(origin), EditKind::Normal));
}

void Document::cancelGesture() {
  if (auto origin = std::exchange(gestureOrigin_, std::nullopt))
    setScene(std::move(origin->scene), origin->position);
}

void Document::undo() {
  if (gestureOrigin_) return cancelGesture();
  undoStack_.undo();
}

void Document::redo() {
  cancelGesture();
  undoStack_.redo();
}

}  // namespace perceptron::ui
