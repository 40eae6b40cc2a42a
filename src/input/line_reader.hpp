// Reads a file line by line.
#pragma once

#include <cassert>
#include <cstdio>
#include <cstring>
#include <optional>
#include <string_view>

#include "text/stream.hpp"

namespace pots {

constexpr std::size_t max_line_bytes = 4096;  // excluding the line terminator

// Reading blocks is faster, but waits for a full block, so a typed line is not returned on Enter.
enum class ReadMode { lines, blocks };

class LineReader {
 public:
  // `name` identifies the file in messages.
  LineReader(std::FILE* file, const char* name, ReadMode mode)
      : file_(file), name_(name), read_size_(mode == ReadMode::blocks ? block_bytes : 1) {
    assert(file != nullptr);
  }

  // Reads up to LF, CRLF or CR. A line over max_line_bytes is truncated, but still exceeds it.
  // The result is valid until the next call. A read error throws std::system_error.
  std::optional<std::string_view> read_line() {
    if (follows_cr_ && has_byte(0) && buffer_[start_] == '\n') ++start_;
    std::size_t size = 0;
    while (size <= max_line_bytes && has_byte(size) && !is_terminator(buffer_[start_ + size]))
      ++size;
    const std::string_view line(buffer_ + start_, size);
    ++line_number_;
    start_ += size;
    if (start_ == end_) return size > 0 ? std::optional(line) : std::nullopt;
    follows_cr_ = buffer_[start_++] == '\r';
    return line;
  }

  LineNumber line_number() const { return line_number_; }  // of the last line read

 private:
  static constexpr std::size_t block_bytes = 4096;

  static bool is_terminator(char byte) { return byte == '\n' || byte == '\r'; }

  // Returns false if EOF precedes the byte at `offset` in the current line.
  bool has_byte(std::size_t offset) { return start_ + offset < end_ || refill_buffer(); }

  bool refill_buffer() {
    if (std::feof(file_) != 0) return false;
    end_ -= start_;
    if (start_ > 0) std::memmove(buffer_, buffer_ + start_, end_);
    start_ = 0;
    const std::size_t size = std::fread(buffer_ + end_, 1, read_size_, file_);
    if (size == 0 && std::ferror(file_) != 0) throw make_io_error("read", name_);
    end_ += size;
    return size > 0;
  }

  std::FILE* file_;
  const char* name_;
  std::size_t read_size_;
  std::size_t start_ = 0;  // of the current line
  std::size_t end_ = 0;    // of the bytes read
  bool follows_cr_ = false;
  LineNumber line_number_ = 0;
  char buffer_[max_line_bytes + block_bytes];
};

}  // namespace pots
