name: Release

# Releases the version in package.json from the head of the chosen branch. Nothing is public, not even the tag, until
# the tests have passed. Each public step is a job of its own, so that a failed one can be run again alone.
on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: .ci/run

  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      tag: ${{ steps.plan.outputs.tag }}
      latest: ${{ steps.plan.outputs.latest }}
      major: ${{ steps.plan.outputs.major }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      # No package is installed here, so none can touch what is published.
      - id: plan
        run: node scripts/release-plan.ts >> "$GITHUB_OUTPUT"
      - run: npm pack
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: |
            shiftlint-*.tgz
            release-notes.md

  npm:
    needs: [test, pack]
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
          package-manager-cache: false
      - run: npm publish ./shiftlint-*.tgz --provenance --access public --tag "$DIST_TAG"
        env:
          DIST_TAG: ${{ needs.pack.outputs.latest == 'true' && 'latest' || 'backport' }}
          # Only until the package exists, and can name this workflow as its trusted publisher.
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}

  github:
    needs: [pack, npm]
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
      - run: >-
          gh release create "$TAG" ./shiftlint-*.tgz --repo "$GITHUB_REPOSITORY" --target "$GITHUB_SHA"
          --title "$TAG" --notes-file release-notes.md --latest="$LATEST"
        env:
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN || github.token }}
          TAG: ${{ needs.pack.outputs.tag }}
          LATEST: ${{ needs.pack.outputs.latest }}

  major-tag:
    needs: [pack, github]
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          # GitHub can refuse the workflow's own token a tag that moves across a change of the workflows.
          token: ${{ secrets.RELEASE_TOKEN || github.token }}
      # To the newest release, so that neither a patch to an older line nor a late rerun moves it back.
      - run: |
          newest=$(git tag --list --sort=version:refname | grep -Ex "$MAJOR\.[0-9]+\.[0-9]+" | tail -n 1)
          git push --force origin "${newest:?}^{commit}:refs/tags/$MAJOR"
        env:
          MAJOR: ${{ needs.pack.outputs.major }}
