// Splits the text of answers into tokens and counts its lines. A file takes constant memory.
#pragma once

#include <cassert>
#include <cstdio>
#include <string>
#include <string_view>
#include <utility>

#include "text/stream.hpp"
#include "text/unexpected_token.hpp"
#include "text/whitespace.hpp"

namespace pots {

class Tokenizer {
 public:
  // `name` identifies the file in messages. A null file is treated as empty.
  Tokenizer(std::FILE* file, const char* name, TextSource source = TextSource::file)
      : file_(file), name_(name), source_(source) {}
  // For a program's captured output.
  explicit Tokenizer(std::string text) : buffer_(std::move(text)) {}

  const char* name() const { return name_; }
  TextSource source() const { return source_; }
  LineNumber line() const { return token_line_; }  // of the current token

  // Empty at EOF, and valid until the next read_token.
  // A token over max_token_bytes may be truncated, but still exceeds it.
  std::string_view token() const {
    return {buffer_.data() + token_start_, position_ - token_start_};
  }

  // The token and the rest of its line, up to max_token_bytes in total.
  std::string get_rest_of_line() const {
    const std::string rest = buffer_.substr(token_start_, max_token_bytes);
    return rest.substr(0, rest.find_first_of("\r\n"));
  }

  // Returns false at EOF. A read error throws std::system_error.
  bool read_token() {
    skip_whitespace();
    token_start_ = position_;
    const char* const start = buffer_.c_str() + position_;
    std::size_t size = 0;
    while (is_graphic_ascii(start[size])) ++size;  // covers any valid token
    const std::size_t remaining = buffer_.size() - position_;
    while (size < remaining && get_whitespace_size({start + size, remaining - size}) == 0 &&
           size <= max_token_bytes)
      ++size;
    if (size == 0) return false;
    position_ += size;
    token_line_ = line_;
    return true;
  }

 private:
  static constexpr std::size_t block_bytes = 1 << 16;
  static constexpr std::size_t lookahead = max_token_bytes + max_whitespace_bytes;

  // Afterwards the buffer contains the next token and the whitespace character that ends it.
  void skip_whitespace() {
    // Fast path for the usual single LF, which makes pots-check 6% faster.
    if (buffer_[position_] == '\n') {
      ++position_;
      ++line_;
    }
    while (true) {
      if (buffer_.size() - position_ < lookahead && file_ != nullptr) refill_buffer();
      const std::string_view text(buffer_.data() + position_, buffer_.size() - position_);
      const std::size_t size = get_whitespace_size(text);
      if (size == 0) return;
      if (text[0] == '\n' || (text[0] == '\r' && !text.starts_with("\r\n"))) ++line_;
      position_ += size;
    }
  }

  void refill_buffer() {
    assert(file_ != nullptr);
    buffer_.erase(0, position_);
    position_ = 0;
    const std::size_t kept_size = buffer_.size();
    buffer_.resize(kept_size + block_bytes);
    const std::size_t read_size = std::fread(&buffer_[kept_size], 1, block_bytes, file_);
    buffer_.resize(kept_size + read_size);
    if (std::ferror(file_) != 0) throw make_io_error("read", name_);
    if (read_size < block_bytes) file_ = nullptr;
  }

  std::FILE* file_ = nullptr;  // null once all of the text is in the buffer
  const char* name_ = "";
  TextSource source_ = TextSource::program;
  std::string buffer_;
  std::size_t token_start_ = 0;
  std::size_t position_ = 0;  // the first byte after the token
  LineNumber line_ = 1;       // of that byte
  LineNumber token_line_ = 1;
};

}  // namespace pots
