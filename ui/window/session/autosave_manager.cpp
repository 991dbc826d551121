#include "ui/window/session/autosave_manager.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include "ui/application/io/file_io.h"
#include "ui/application/io/scene_file.h"

namespace perceptron::ui {
namespace {

/// Locks the autosave file at `path`. Returns null if a running process holds the lock.
std::unique_ptr<QLockFile> tryAcquireLock(const QString& path) {
  auto lock = std::make_unique<QLockFile>(path + ".lock");
  // A lock file that is empty or names another host becomes stale only by age. A running owner keeps its lock
  // at any age, because Qt never removes a lock file on which the operating system still holds a lock.
  lock->setStaleLockTime(1);
  return lock->tryLock() ? std::move(lock) : nullptr;
}

}  // namespace

QString AutosaveManager::defaultDirectory() {
  return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

AutosaveManager::AutosaveManager(Session& session, QString directory)
    : session_(session),
      directory_(std::move(directory)),
      path_(directory_ + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".perceptron") {
  timer_.setSingleShot(true);
  timer_.setInterval(1000);
  connect(&timer_, &QTimer::timeout, this, &AutosaveManager::writeAutosave);
  connect(&writeJob_, &Job::advanced, this, &AutosaveManager::reportFailure);
  const auto scheduleWrite = [this] {
    if (!timer_.isActive()) timer_.start();
  };
  connect(&session.document().undoStack(), &QUndoStack::indexChanged, this, scheduleWrite);
  connect(&session.document().undoStack(), &QUndoStack::cleanChanged, this, scheduleWrite);
}

AutosaveManager::~AutosaveManager() { removeAutosave(); }

void AutosaveManager::removeAutosave() {
  writeJob_.cancel();
  QFile::remove(path_);
}

void AutosaveManager::writeAutosave() {
  if (writeJob_.isRunning()) return timer_.start();
  if (!session_.document().isModified()) return removeAutosave();
  if (!lock_ && QDir().mkpath(directory_)) {
    QFile::setPermissions(directory_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    lock_ = tryAcquireLock(path_);
  }
  writeJob_.start([path = path_, saved = session_.createSavedScene()](Job::Worker& worker) {
    const QByteArray bytes = encodeScene(saved, worker.progress());
    worker.progress().poll();
    writeFile(path, bytes);
    if (worker.isCancelled()) QFile::remove(path);  // removeAutosave() ran before the file existed.
  });
}

void AutosaveManager::reportFailure() {
  const bool wasFailing = std::exchange(isFailing_, writeJob_.state() == Job::State::Failed);
  if (isFailing_ && !wasFailing)
    session_.notify({Text::tr("No recovery copy could be kept, so save your work. %1")
                         .arg(describeError(writeJob_.failure()))});
}

std::optional<QString> AutosaveManager::claimOrphan() {
  for (const QFileInfo& file : QDir(directory_).entryInfoList({"*.perceptron"}, QDir::Files, QDir::Time)) {
    if (file.filePath() == path_) continue;
    if (auto lock = tryAcquireLock(file.filePath())) {
      orphanLock_ = std::move(lock);
      return orphanPath_ = file.filePath();
    }
  }
  return std::nullopt;
}

void AutosaveManager::adoptOrphan() {
  removeAutosave();
  path_ = std::exchange(orphanPath_, {});
  lock_ = std::move(orphanLock_);
}

void AutosaveManager::discardOrphan() {
  QFile::remove(std::exchange(orphanPath_, {}));
  releaseOrphan();
}

}  // namespace perceptron::ui
