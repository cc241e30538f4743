# What the module is built with. The build installs it into a per-user cache.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - eigen=5.0.1
  - nlohmann_json=3.12.0
  - xsimd=14.2.0
  - fast_float=8.1.0
  - cmake=4.4
  - ninja=1.13
  - ccache=4
