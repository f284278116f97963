// Prints the seconds of the quickest of several plain passes that read and write a table of the given bytes.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::vector<std::uint64_t> table(std::stoull(argv[1]) / sizeof(std::uint64_t), 1);
  double best = 1e9;
  for (std::uint64_t pass = 1; pass <= 7; ++pass) {
    const auto start = std::chrono::steady_clock::now();
    for (std::uint64_t& word : table) word ^= pass;
    // Keeps the compiler from merging or dropping the passes.
    asm volatile("" : : "r"(table.data()) : "memory");
    best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  std::printf("%.9f\n", best);
}
