// bench_call NAME times one call, with its request on standard input, in a process that has done nothing yet.
#include <sys/resource.h>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

#include "api/calls.hpp"

namespace {

long long peak_bytes() {
  // On Linux, getrusage would report the parent's peak if that was higher.
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (long long kilobytes = 0; word == "VmHWM:" && status >> kilobytes) return kilobytes * 1024;
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;  // in bytes on macOS
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::ios::sync_with_stdio(false);
  const std::string request(std::istreambuf_iterator<char>(std::cin), {});
  nimlab::Session session;

  const std::clock_t cpu_start = std::clock();
  const auto start = std::chrono::steady_clock::now();
  const std::string answer = nimlab::answer_call(session, argv[1], request);
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
  const double cpu = static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;

  std::printf(R"({"wall":%.9f,"cpu":%.9f,"bytes":%lld,"answer":%s})", wall.count(), cpu, peak_bytes(),
              answer.c_str());
}
