name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ vars.CFX_PAGE_ADDRESS || steps.pages.outputs.base_url }}
    steps:
      - uses: actions/checkout@v5
      - run: packaging/notes.sh "$GITHUB_REF_NAME"
      # Without Pages there is no address, and the downloads copy codes.
      - id: pages
        uses: actions/configure-pages@v5
        continue-on-error: true

  build:
    needs: check
    strategy:
      matrix:
        parts: [linux deb, windows, page]
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/downloads downloads ${{ matrix.parts }}
        env:
          CFX_PAGE_ADDRESS: ${{ needs.check.outputs.address }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.parts }}
          path: downloads

  macos:
    needs: check
    runs-on: macos-latest
    env:
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-apple-darwin,x86_64-apple-darwin
      - run: packaging/build.sh downloads macos
        env:
          CFX_PAGE_ADDRESS: ${{ needs.check.outputs.address }}
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: downloads

  publish:
    needs: [build, macos]
    # The app has never been built. If it fails, the run shows that, and the other downloads still appear.
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          path: downloads
          merge-multiple: true
      - run: packaging/notes.sh "$GITHUB_REF_NAME" >notes.md
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
