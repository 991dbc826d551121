#pragma once

#include <QString>

#include "core/support/progress.h"

// Results go to standard output. Notes, progress and errors go to standard error.

namespace perceptron::app {

void printBytes(const QByteArray& bytes);
inline void printText(const QString& text) { printBytes(text.toUtf8()); }

void printNote(const QString& text);
/// Buffers a note until the next output. printError() discards it, so that an error is the only line.
void deferNote(const QString& text);
void printError(const QString& text);

/// Writes the deferred notes and flushes. Throws FileError if writing to standard output failed.
void flushOutput();

/// Reports the percentage every three seconds, so a short computation prints nothing.
Progress createProgressReporter();

}  // namespace perceptron::app
