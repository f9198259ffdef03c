name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for a branch, so that an older commit is never deployed over a newer one.
concurrency: ci-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, the scripts can install browsers and blog engines themselves.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          # Cargo cannot use a shallow clone as a git dependency.
          fetch-depth: 0
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: ./.github/actions/setup
      - run: .ci/run
        env:
          # Firefox refuses to run as root in a home folder that belongs to the runner's user.
          HOME: /root

  pages:
    needs: test
    if: github.ref == 'refs/heads/main'
    uses: ./.github/workflows/pages.yml
    permissions:
      contents: read
      pages: write
      id-token: write
