#include "core/reading/formats/line_reader.h"

#include <algorithm>

#include "core/reading/cell.h"

namespace perceptron {

std::size_t LineReader::countLineEnds(std::string_view text) {
  auto lineEndCount = static_cast<std::size_t>(std::ranges::count(text, '\n'));
  for (std::size_t offset = text.find('\r'); offset != std::string_view::npos;
       offset = text.find('\r', offset + 1))
    lineEndCount += text.substr(offset, 2) == "\r\n" ? 0U : 1U;
  return lineEndCount;
}

bool LineReader::next() {
  if (position_ >= text_.size()) return false;
  if (nextLineFeed_ < position_) nextLineFeed_ = text_.find('\n', position_);
  line_ = text_.substr(position_, nextLineFeed_ - position_);
  hasQuote_ = false;
  if (position_ + line_.size() >= plainTextEnd_) {
    constexpr std::size_t lookAheadSize = 1 << 14;
    std::string_view plainText = text_.substr(position_, line_.size() + lookAheadSize);
    plainText = plainText.substr(0, plainText.find('\r'));
    line_ = line_.substr(0, plainText.size());
    plainText = plainText.substr(0, plainText.find('"'));
    hasQuote_ = plainText.size() < line_.size();
    plainTextEnd_ = position_ + plainText.size();
  }
  position_ += line_.size();
  position_ += text_.substr(position_, 2) == "\r\n" ? 2U : 1U;
  ++lineNumber_;
  return true;
}

bool startsWithCommentMarker(std::string_view line) {
  // The fast path: the line starts with a digit, a sign, a point or a comma.
  if (line.empty() || (line[0] >= '+' && line[0] <= '9' && line[0] != '/')) return false;
  line = trimWhitespace(line);
  return line.starts_with('#') || line.starts_with('%') || line.starts_with("//") || line.starts_with("```");
}

}  // namespace perceptron
