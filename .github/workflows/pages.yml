# Publishes the site. In the repository's Settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    # Until Pages is switched on, a push has nowhere to publish to.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: python run.py site _site
      # A site is published only once a whole game has been played in it, in the runner's Chrome.
      - run: python run.py test tests/site/test_site.py --site=_site -k whole_game
      # The published site has this file for good. This copy needs a sign-in, and expires.
      - uses: actions/upload-artifact@v7
        with:
          path: _site/clock.html
          archive: false
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  publish:
    needs: build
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
