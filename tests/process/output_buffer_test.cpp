#include "process/output_buffer.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

constexpr std::size_t edge_bytes = OutputBuffer::edge_bytes;

TEST(OutputBuffer, KeepsTextUpToHeadCapacity) {
  OutputBuffer buffer(3 * edge_bytes);
  const std::string text(3 * edge_bytes - 1, 'x');
  buffer.append(text);
  buffer.append("y");
  EXPECT_EQ(buffer.head(), text + "y");
}

TEST(OutputBuffer, KeepsBothEndsForAnyChunkSize) {
  std::string all;
  for (int number = 0; all.size() < 5 * edge_bytes; ++number) all += std::to_string(number);
  for (const std::size_t chunk_size : {7, 8192, 100000}) {
    for (const std::size_t head_capacity : {edge_bytes, 5 * edge_bytes - 9, 9 * edge_bytes}) {
      OutputBuffer buffer(head_capacity);
      for (std::size_t start = 0; start < all.size(); start += chunk_size) {
        buffer.append(all.substr(start, chunk_size));
      }
      EXPECT_EQ(buffer.size(), all.size());
      EXPECT_EQ(buffer.get_excerpt(),
                all.substr(0, edge_bytes) + all.substr(all.size() - edge_bytes));
    }
  }
}

}  // namespace
}  // namespace pots
