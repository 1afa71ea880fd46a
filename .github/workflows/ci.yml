name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, because .ci/chromium installs Debian's package. Ubuntu's is a snap.
    container:
      image: python:${{ matrix.python }}-bookworm
      options: --init
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0  # .ci/installs clones the checkout.
          persist-credentials: false
      # The checkout belongs to the runner's user, and the container's is root.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
