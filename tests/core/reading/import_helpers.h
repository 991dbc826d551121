#pragma once

#include "core/reading/selection.h"
#include "tests/core/examples.h"

namespace perceptron {

inline Selection importText(std::string_view text, const ChoiceRequest& request = {}) {
  const Table table = readTable(text);
  return select(table, choose(table, request));
}

inline Preprocessing inferPreprocessing(std::string_view text, const ChoiceRequest& request = {}) {
  const Table table = readTable(text);
  return recipeOf(table, choose(table, request));
}

/// Returns the notes of the import, each followed by a space.
inline std::string getImportNotes(std::string_view text, const ChoiceRequest& request = {}) {
  std::string notes;
  for (const Message& note : importText(text, request).notes) notes += note.text() + ' ';
  return notes;
}

/// Returns a function that calls importText(), for exception matchers.
inline auto deferImport(std::string text, ChoiceRequest request = {}) {
  return [text = std::move(text), request = std::move(request)] { importText(text, request); };
}

/// Matches a function that throws an AmbiguousDataError whose message and option contain these strings.
inline auto throwsAmbiguity(const std::string& messagePart, const std::string& option) {
  return testing::Throws<AmbiguousDataError>(
      testing::AllOf(testing::Property(&AmbiguousDataError::what, testing::HasSubstr(messagePart)),
                     testing::Property(&AmbiguousDataError::option, testing::HasSubstr(option))));
}

inline Dataset createFourPoints() {
  return Dataset::fromRows({{3, 3, 1}, {4, 3, 1}, {1, 1, -1}, {0.5, 1.5, -1}});
}

}  // namespace perceptron
