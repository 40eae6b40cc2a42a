// A 64 KB output buffer in front of a file or a string. Lines are formatted directly into it.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdio>
#include <cstring>
#include <iterator>
#include <string>
#include <string_view>

namespace pots {

class Sink {
 public:
  static constexpr std::size_t block_bytes = 1 << 16;
  static constexpr std::size_t max_reserved_bytes = 1 << 15;

  explicit Sink(std::FILE* file) : file_(file) { assert(file != nullptr); }
  explicit Sink(std::string& text) : text_(&text) {}
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  ~Sink() { flush(); }

  // Returns space for `size` bytes. Pass the end of those that were written to commit_bytes.
  char* reserve_bytes([[maybe_unused]] std::size_t size) {
    assert(size <= max_reserved_bytes);
    if (size_ >= block_bytes) write_prefix(block_bytes);
    return buffer_ + size_;
  }

  void commit_bytes(const char* end) {
    assert(end >= buffer_ + size_ && end <= std::end(buffer_));
    size_ = static_cast<std::size_t>(end - buffer_);
  }

  void append(std::string_view text) {
    commit_bytes(std::ranges::copy(text, reserve_bytes(text.size())).out);
  }

  // A write error sets the file's error flag. All later text is dropped, so the output has no gap.
  void flush() { write_prefix(size_); }

 private:
  // Writing exact blocks keeps a file's writes page-aligned. Not inlined, as it is rarely called.
  [[gnu::noinline]] void write_prefix(std::size_t size) {
    if (text_ != nullptr) {
      text_->append(buffer_, size);
    } else if (std::ferror(file_) == 0) {
      std::fwrite(buffer_, 1, size, file_);
    }
    size_ -= size;
    std::memmove(buffer_, buffer_ + size, size_);
  }

  std::FILE* file_ = nullptr;
  std::string* text_ = nullptr;
  std::size_t size_ = 0;
  char buffer_[block_bytes + max_reserved_bytes];
};

// Reserving space for each line would cost more than formatting the line.
constexpr std::size_t lines_per_chunk = 256;

// Writes a heading and then `line_count` lines. format_heading(text) and format_line(index, text)
// may write `max_line_size` bytes at `text`, and return the end of their line, after its LF.
template <std::size_t max_line_size>
void write_lines(Sink& sink, auto format_heading, std::size_t line_count, auto format_line) {
  std::size_t line = 0;
  do {
    char* end = sink.reserve_bytes((1 + lines_per_chunk) * max_line_size);
    if (line == 0) end = format_heading(end);
    for (const std::size_t last = std::min(line_count, line + lines_per_chunk); line < last;
         ++line) {
      end = format_line(line, end);
    }
    sink.commit_bytes(end);
  } while (line < line_count);
}

}  // namespace pots
