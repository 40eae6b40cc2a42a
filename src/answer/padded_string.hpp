// A short string padded with spaces, because a fixed-size copy compiles to a single move.
#pragma once

#include <cassert>
#include <cstring>
#include <string_view>

namespace pots {

class PaddedString {
 public:
  static constexpr std::size_t width = 16;

  constexpr explicit PaddedString(std::string_view text, std::string_view suffix = "")
      : size_(text.size() + suffix.size()) {
    assert(size_ <= width);
    suffix.copy(text_ + text.copy(text_, text.size()), suffix.size());
  }

  std::size_t size() const { return size_; }

  // Returns the end of the string, but writes `width` bytes: what follows must be written later.
  char* copy_to(char* destination) const {
    char* const end = destination + size_;
    std::memcpy(destination, text_, width);
    return end;
  }

 private:
  char text_[width + 1] = "                ";
  std::size_t size_;
};

}  // namespace pots
