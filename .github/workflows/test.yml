name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the version badge counts commits
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: build/tidy
          key: linted-${{ hashFiles('environment.yml') }}-${{ github.sha }}
          restore-keys: linted-${{ hashFiles('environment.yml') }}-
      - run: .ci/run
        env:
          FIRELIGHT_SITE_URL: ${{ vars.FIRELIGHT_SITE_URL }}
          FIRELIGHT_ANDROID_PACKAGE: ${{ vars.FIRELIGHT_ANDROID_PACKAGE }}
          FIRELIGHT_ANDROID_FINGERPRINTS: ${{ vars.FIRELIGHT_ANDROID_FINGERPRINTS }}
      - name: Bundle the tested modules again, with the boards' address
        if: vars.FIRELIGHT_BOARD_URL != ''
        run: npm run build
        env:
          FIRELIGHT_BOARD_URL: ${{ vars.FIRELIGHT_BOARD_URL }}
          FIRELIGHT_SITE_URL: ${{ vars.FIRELIGHT_SITE_URL }}
          FIRELIGHT_ANDROID_PACKAGE: ${{ vars.FIRELIGHT_ANDROID_PACKAGE }}
          FIRELIGHT_ANDROID_FINGERPRINTS: ${{ vars.FIRELIGHT_ANDROID_FINGERPRINTS }}
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist
          if-no-files-found: error
          include-hidden-files: true # .well-known/
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: browser-test-results
          path: build/browser-tests
          if-no-files-found: ignore

  deploy:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: test
    uses: ./.github/workflows/deploy.yml
    secrets:
      VERCEL_TOKEN: ${{ secrets.VERCEL_TOKEN }}
      VERCEL_ORG_ID: ${{ secrets.VERCEL_ORG_ID }}
      VERCEL_PROJECT_ID: ${{ secrets.VERCEL_PROJECT_ID }}
