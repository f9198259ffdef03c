name: Set up
description: Rust, Node and a cache. The scripts install everything else.
runs:
  using: composite
  steps:
    - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      shell: bash
    - uses: actions/setup-node@v7
      with:
        node-version: 24
        cache: npm
    - uses: actions/cache@v6
      with:
        path: |
          .tools
          ~/.cargo/registry
          target
        key: ${{ runner.os }}-${{ github.job }}-${{ hashFiles('Cargo.lock', 'scripts/lib/setup.sh') }}
        restore-keys: ${{ runner.os }}-${{ github.job }}-
