#include "answer/writer.hpp"

#include <gtest/gtest.h>

#include "answer/solver.hpp"
#include "support/naive_model.hpp"
#include "support/support.hpp"

namespace pots {
namespace {

std::string format_answer(const Answer& answer) {
  const support::File file = support::make_temporary_file();
  Sink sink(file.get());
  write_answer(answer, sink);
  sink.flush();
  return support::read_stream(file.get());
}

TEST(Writer, WritesImpossible) {
  SearchTree tree{};
  EXPECT_EQ(format_answer(solve_puzzle({4, 6, 3}, tree)), "impossible\n");
}

TEST(Writer, HandlesChunkAndBufferBoundaries) {
  Path operations;
  std::string lines;
  for (int length = 0; length < 3 * static_cast<int>(Sink::block_bytes) / 8; ++length) {
    if ((length + 3) % lines_per_chunk < 6) {
      ASSERT_EQ(format_answer({length, operations}), std::to_string(length) + "\n" + lines);
    }
    operations.push_back(static_cast<Operation>(length % no_operation));
    lines += naive::operations[operations.back()] + "\n";
  }
}

}  // namespace
}  // namespace pots
