// Injects the fault that argv[1] names. argv[2] is its amount: milliseconds, megabytes or an index.
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <thread>
#include <vector>

namespace {

char* volatile last_allocation = nullptr;  // so that the compiler keeps the allocations
int levels[100];

void consume_cpu(double milliseconds) {
  while (1000.0 * static_cast<double>(std::clock()) < milliseconds * CLOCKS_PER_SEC) continue;
}

void allocate_memory(int megabytes) {
  std::vector<std::vector<char>> blocks;
  for (int block = 0; block < megabytes; ++block)
    last_allocation = blocks.emplace_back(1 << 20, 'x').data();
}

void allocate_and_free(int megabytes) {
  for (int block = 0; block < megabytes; ++block) allocate_memory(1);
}

void allocate_in_child_of_thread(const std::string& program, int megabytes) {
  const std::string command = program + " allocate " + std::to_string(megabytes);
  // NOLINTNEXTLINE(*-env33-c,*-command-processor): the standard library has no other way to spawn
  std::thread([&] { levels[0] = std::system(command.c_str()); }).join();
}

void leak_memory() {
  for (int block = 0; block < 10; ++block) last_allocation = new char[100];
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  const std::string fault = argv[1];
  const int amount = std::stoi(argv[2]);
  if (fault == "consume-cpu-ignoring-sigxcpu") std::signal(SIGXCPU, SIG_IGN);
  if (fault == "consume-cpu" || fault == "consume-cpu-ignoring-sigxcpu") consume_cpu(amount);
  if (fault == "allocate") allocate_memory(amount);
  if (fault == "allocate-in-child-of-thread") allocate_in_child_of_thread(argv[0], amount);
  if (fault == "leak") leak_memory();
  if (fault == "index") levels[amount] = 1;
  if (fault == "allocate-and-free") allocate_and_free(amount);
  if (fault == "print-past-the-end") std::puts(std::vector<char>(amount, 'x').data());
  if (fault == "index-an-empty-vector") return std::vector<int>(amount)[0];
  if (fault == "throw") return std::vector<int>(amount).at(amount);
  return levels[0];
}
