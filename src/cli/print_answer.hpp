// The hot path of a batch. It has its own source file, so that only it gets costly compiler
// options.
#pragma once

#include "answer/sink.hpp"
#include "core/bfs.hpp"

namespace pots {

void print_answer(const Puzzle& puzzle, SearchTree& tree, Sink& sink);

}  // namespace pots
