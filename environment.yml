# The pinned toolchain. tools/setup makes a private environment from it.
name: firelight
channels:
  - conda-forge
dependencies:
  - actionlint=1.7.12
  - catch2=3.16.0
  - ccache=4.14
  - clang-tools=21.1.8
  - cli11=2.7.2
  - cmake=4.4.4
  - emscripten=4.0.9
  - fmt=12.2.0
  - glm=1.0.3
  - gxx=16.2.0
  - magic_enum=0.9.7
  - mypy=1.20.0
  - ninja=1.13.2
  - nlohmann_json=3.12.0
  - nodejs=24.16.0
  - onnxruntime-cpp=1.24.2=*cpu
  - openssl=3.6.5
  - ruff=0.16.9
  - shellcheck=0.11.0
