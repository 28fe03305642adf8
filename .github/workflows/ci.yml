name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: rust:1.100-bookworm
    steps:
      - uses: actions/checkout@v7
      - run: rustup component add clippy rustfmt
      - run: .ci/run

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - name: Build for Apple and Intel processors
        run: |
          rustup target add x86_64-apple-darwin
          cargo build --release -p reanim-godot
          cargo build --release -p reanim-godot --target x86_64-apple-darwin
          lipo -create target/release/*.dylib target/x86_64-apple-darwin/release/*.dylib \
            -output libreanim_godot.dylib
          codesign --force --sign - libreanim_godot.dylib
      - uses: actions/upload-artifact@v7
        with:
          name: library-macos
          path: libreanim_godot.dylib

  # Linux and Windows are built here, so the DLL that ships is the one that Wine has tested.
  package:
    needs: [test, macos]
    runs-on: ubuntu-latest
    container: rust:1.100-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: library-macos
          path: libraries
      - run: cargo xtask wine
      - run: cargo xtask package --arm64 --libraries libraries
      - uses: actions/upload-artifact@v7
        with:
          name: godot-reanim
          path: target/dist/*
