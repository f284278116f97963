#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/input_error.hpp"
#include "fuzz.hpp"

void nimlab::fuzz::require(bool holds, std::string_view claim) {
  if (holds) return;
  std::cerr << "not true: " << claim << '\n';
  std::abort();
}

/// libFuzzer takes seeds only as files, so they are written beside the program.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  static std::string option = "-seed_inputs=";
  static std::vector<char*> arguments(*argv, *argv + *argc);
  const std::filesystem::path folder = std::string(arguments[0]) + "_seeds";
  std::filesystem::create_directories(folder);
  int count = 0;
  for (const std::string& seed : nimlab::fuzz::seeds()) {
    const std::filesystem::path file = folder / std::to_string(count);
    std::ofstream(file, std::ios::binary) << seed;
    option += (count++ == 0 ? "" : ",") + file.string();
  }
  arguments.push_back(option.data());
  *argc = static_cast<int>(arguments.size());
  arguments.push_back(nullptr);
  *argv = arguments.data();
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  try {
    nimlab::fuzz::exercise(input);
  } catch (const nimlab::InputError& error) {
    nimlab::fuzz::require(*error.what() != '\0', "a refusal has a reason");
    nimlab::fuzz::require(nimlab::underline(error.span(), input).ends_with('^'), "a refusal can be shown");
  }
  return 0;
}
