# Emscripten's own Binaryen and clang-tidy live in prefixes of their own: see scripts/toolchain.ts.
name: nimlab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - clangxx
  - cmake>=3.25
  - ninja
  - catch2>=3.8,<4
  - cli11>=2.5,<3
  - nlohmann_json=3.12
  - unordered_dense>=4.5,<5
  - libboost-headers>=1.88
  - nauty
