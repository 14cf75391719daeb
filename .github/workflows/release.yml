name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/ci.yml

  build:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: .ci/release notes "$GITHUB_REF_NAME"
      - run: .ci/release packages
      - run: .ci/release image
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: target/packages
          if-no-files-found: error

  publish:
    needs: [checks, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          path: target/packages
          merge-multiple: true
      - run: .ci/release checksums
      - run: .ci/release notes "$GITHUB_REF_NAME" >target/notes.md
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file target/notes.md target/packages/*
        env:
          GH_TOKEN: ${{ github.token }}
