name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  library:
    strategy:
      matrix:
        include:
          - { os: windows-latest, file: reanim_godot.dll }
          - { os: macos-latest, file: libreanim_godot.dylib }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - run: cargo xtask build
      - name: Add Intel Macs
        if: runner.os == 'macOS'
        run: |
          rustup target add x86_64-apple-darwin
          cargo build --release -p reanim-godot --target x86_64-apple-darwin
          lipo -create target/release/*.dylib target/x86_64-apple-darwin/release/*.dylib \
            -output addons/reanim/bin/libreanim_godot.dylib
          codesign --force --sign - addons/reanim/bin/libreanim_godot.dylib
      - uses: actions/upload-artifact@v4
        with:
          name: library-${{ runner.os }}
          path: addons/reanim/bin/${{ matrix.file }}

  package:
    needs: [test, library]
    # An old system, so that the library asks for an old glibc.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - uses: actions/download-artifact@v4
        with:
          pattern: library-*
          merge-multiple: true
          path: libraries
      - run: cargo xtask package --libraries libraries
      - uses: actions/upload-artifact@v4
        with:
          name: godot-reanim
          path: target/dist/*.zip
