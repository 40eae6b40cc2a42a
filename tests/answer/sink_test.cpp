#include "answer/sink.hpp"

#include <gtest/gtest.h>

#include "process/pipes_posix.hpp"
#include "support/support.hpp"

namespace pots {
namespace {

// A full nonblocking pipe rejects one write, and accepts the next once it is drained.
TEST(Sink, StopsAtFirstWriteError) {
  const Pipe pipe = make_pipe();
  set_nonblocking(pipe.reader);
  set_nonblocking(pipe.writer);
  const int descriptor = dup(pipe.writer.get());
  ASSERT_TRUE(descriptor >= 0);
  const support::File file(fdopen(descriptor, "w"), std::fclose);
  std::setvbuf(file.get(), nullptr, _IONBF, 0);
  Sink sink(file.get());
  for (int count = 0; count < 2000; ++count) sink.append(std::string(1000, 'x'));
  ASSERT_NE(std::ferror(file.get()), 0);

  OutputBuffer received(max_output_bytes);
  drain_pipe(pipe, received);
  const auto size_at_error = received.size();
  EXPECT_GT(size_at_error, 0U);
  sink.append("after the gap");
  sink.flush();
  drain_pipe(pipe, received);
  EXPECT_EQ(received.size(), size_at_error);
}

}  // namespace
}  // namespace pots
