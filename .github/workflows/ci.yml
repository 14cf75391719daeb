name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    # Debian has Chromium as an ordinary package. The service's tests mount folders, which takes SYS_ADMIN.
    container:
      image: rust:1.95-bookworm
      options: --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
