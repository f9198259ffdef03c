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
      - uses: actions/checkout@v7
      - uses: ./.github/actions/setup
      - run: scripts/pack
      - run: zip -r ../hats-and-coins-site.zip .
        working-directory: dist
      # The npm package holds just the scripts that authors embed, and index.js, which is for bundlers.
      - run: |
          mapfile -t scripts < <(find target/npm/package -name '*.js' ! -name index.js)
          gh release upload --clobber "$TAG" hats-and-coins-site.zip target/npm/*.tgz dist/THIRD-PARTY-NOTICES.txt "${scripts[@]}"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
