#include <cstdio>
#include <nimlab/lab.hpp>

int main() {
  nimlab::Lab lab;
  std::puts(lab.call("solve", R"json({"position": "nim(5,10,7)"})json").c_str());
}
