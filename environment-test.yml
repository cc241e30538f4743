# What the native tests and the linters add to environment.yml.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=16
  - gtest=1.18
  # For libFuzzer, clang-tidy and clang-format: the newest Clang that is packaged with all three.
  - clangxx=22
  - clang-tools=22
  - compiler-rt=22
  - python=3
  - ruff=0
  - shellcheck=0
  - actionlint=1
