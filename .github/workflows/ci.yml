name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, the scripts can install browsers and blog engines themselves.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          # Cargo cannot use a shallow clone as a git dependency.
          fetch-depth: 0
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: ./.github/actions/setup
      - run: .ci/run
        env:
          # Firefox refuses to run as root in a home folder that belongs to the runner's user.
          HOME: /root
