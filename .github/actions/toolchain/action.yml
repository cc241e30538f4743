name: Toolchain
description: Node and micromamba, with the compilers and their output cached.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 26
        cache: npm
    - uses: mamba-org/setup-micromamba@v3
    - uses: actions/cache@v6
      with:
        path: |
          ~/.cache/credence
          ~/.cache/ccache
        key: toolchain-${{ github.job }}-${{ hashFiles('environment*.yml') }}-${{ github.sha }}
        restore-keys: toolchain-${{ github.job }}-${{ hashFiles('environment*.yml') }}-
