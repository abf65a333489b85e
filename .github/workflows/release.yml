# Builds every platform's package. A tag such as v0.1.0 also gathers them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # With the web app's address, any phone's camera can open the app's invitations.
  TWO_KEYS_SITE: ${{ vars.TWO_KEYS_SITE }}

defaults:
  run:
    shell: bash

jobs:
  advisories:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable --no-self-update && rustup default stable
      - run: cargo install --locked cargo-deny && cargo deny --locked check

  build:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux, runner: ubuntu-24.04, files: target/release/bundle/deb/*.deb }
          - { platform: windows, runner: windows-latest, files: target/release/bundle/nsis/*.exe }
          - { platform: macos, runner: macos-latest, files: target/universal-apple-darwin/release/bundle/dmg/*.dmg }
          - { platform: android, runner: ubuntu-latest, files: src-tauri/gen/android/app/build/outputs/apk/*/release/*.apk }
          - { platform: ios, runner: macos-latest, files: src-tauri/gen/apple/build/*/*.ipa }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup default stable

      - if: matrix.platform == 'linux' || matrix.platform == 'windows'
        run: scripts/package

      - if: matrix.platform == 'macos'
        run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          scripts/package --target universal-apple-darwin

      # Without these secrets the APK gets a throwaway key, and the next one will not install over it.
      - if: matrix.platform == 'android'
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE=$RUNNER_TEMP/release.jks
            base64 --decode <<<"$KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          fi
          JAVA_HOME=$JAVA_HOME_21_X64 NDK_HOME=$ANDROID_NDK_LATEST_HOME scripts/android

      # Unsigned: whoever installs it signs it with their own Apple account.
      - if: matrix.platform == 'ios'
        run: scripts/ios build --no-sign

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  release:
    # A platform that fails to build is left out of the draft, and does not hold back the others.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.advisories.result == 'success' }}
    needs: [advisories, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: packages
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: find packages -type f -exec gh release create "$GITHUB_REF_NAME" --draft --generate-notes {} +
