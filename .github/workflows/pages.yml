# Publishes the web app to GitHub Pages. Set Pages' source to GitHub Actions in the repository's settings.
name: Web app

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup default stable
      - run: scripts/web build
        env:
          TWO_KEYS_RELAY: ${{ vars.TWO_KEYS_RELAY }}
          TWO_KEYS_SITE: ${{ vars.TWO_KEYS_SITE }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - id: deployment
        uses: actions/deploy-pages@v4
