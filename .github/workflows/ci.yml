# Runs every check, then publishes the site from main.
# Publishing needs Settings > Pages > Source set to "GitHub Actions".
# In a fork, nothing runs until workflows are enabled on the Actions tab.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Debian has Chromium, Firefox and JavaScriptCore as plain packages; the runner's Ubuntu has not.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The checkout and the home folder belong to the runner's user, and the container runs as
      # root. Git and Firefox both refuse a folder that is someone else's.
      - name: Run the checks
        run: |
          export HOME=/root
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
