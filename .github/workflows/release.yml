# On a tag such as v0.1.1: prebuilt commands, the npm package and the hosted studio.
# The repository needs the secret NPM_TOKEN, and Pages set to deploy from Actions, tags included.
name: release
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: ubuntu-22.04-arm, name: linux-arm64 }
          - { os: windows-latest, name: windows-x86_64, ending: .exe }
          - { os: macos-latest, name: macos-arm64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - name: Check that the tag is this version
        run: grep -qx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Check that this platform gives the same bytes
        run: cargo test --locked --release --test hashes --test released
      - run: cargo build --locked --release --bin seedkiln
      - name: Pack
        run: |
          mkdir seedkiln
          cp target/release/seedkiln${{ matrix.ending }} README.md LICENSE-* seedkiln
          .ci/notices seedkiln-cli "$(rustc --print host-tuple)" >seedkiln/NOTICE
          tar czf "seedkiln-$GITHUB_REF_NAME-${{ matrix.name }}.tar.gz" seedkiln
      - uses: actions/upload-artifact@v4
        with:
          name: command-${{ matrix.name }}
          path: seedkiln-*.tar.gz

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: golden/check wasm-simd
      - run: wasm/build
      - run: .ci/notices seedkiln-wasm wasm32-unknown-unknown | tee target/site/studio/NOTICE >target/site/npm/NOTICE
      - run: npm pack ./target/site/npm
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: seedkiln-*.tgz
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site/studio

  publish:
    needs: [command, web]
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      contents: write
      pages: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: "{command-*,npm}"
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*.tar.gz
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: |
          npm config set "$(npm config get registry | sed 's/^https://'):_authToken" "$NPM_TOKEN"
          npm publish ./seedkiln-*.tgz
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
      - uses: actions/deploy-pages@v4
