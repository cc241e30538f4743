name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/toolchain
      - run: .ci/run
        env:
          # The public data sets may not be redistributed, so their tests skip here.
          CREDENCE_DATA: ''
