name: Release

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
      - run: scripts/pack
      - run: zip -r ../hats-and-coins-site.zip .
        working-directory: dist
      - run: gh release upload --clobber "$TAG" hats-and-coins-site.zip dist/hats-and-coins.js dist/*-watch.js dist/bits.js dist/balance.js dist/lang/*.js target/npm/*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
