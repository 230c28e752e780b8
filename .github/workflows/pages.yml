name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  test-and-build:
    runs-on: ubuntu-latest
    timeout-minutes: 150
    env:
      # Optional: it raises the hub's rate limit.
      HF_TOKEN: ${{ secrets.HF_TOKEN }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/margin
            ~/.cargo/registry
            target
          key: site-${{ hashFiles('Cargo.lock', 'app/hub/src/pinned.tsv') }}
          restore-keys: site-
      # It also builds dist/, so the site that is published is the one that was tested.
      - run: scripts/test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: test-and-build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
