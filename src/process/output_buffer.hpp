// Keeps the start and the end of a process's output, in bounded memory.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>

namespace pots {

class OutputBuffer {
 public:
  static constexpr std::size_t edge_bytes = 1 << 16;  // enough for a sanitizer report

  // Text of up to `head_capacity` bytes is kept in full.
  explicit OutputBuffer(std::size_t head_capacity) : head_capacity_(head_capacity) {
    assert(head_capacity >= edge_bytes);
  }

  void append(std::string_view text) {
    size_ += text.size();
    const std::size_t head_size = std::min(head_capacity_ - head_.size(), text.size());
    head_ += text.substr(0, head_size);
    tail_ += text.substr(head_size);
    if (tail_.size() > 2 * edge_bytes) tail_.erase(0, tail_.size() - edge_bytes);
  }

  std::uint64_t size() const { return size_; }  // of all that was appended
  bool empty() const { return size_ == 0; }

  const std::string& head() const { return head_; }  // the first `head_capacity` bytes

  // The first and the last edge_bytes, which may be the entire text.
  std::string get_excerpt() const {
    std::string text = head_ + tail_;
    if (text.size() > 2 * edge_bytes) text.erase(edge_bytes, text.size() - 2 * edge_bytes);
    return text;
  }

 private:
  std::size_t head_capacity_;
  std::string head_;
  std::string tail_;  // the end of the text that follows the head
  std::uint64_t size_ = 0;
};

}  // namespace pots
