version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ['*']

  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    groups:
      # An update to a bundled package fails CI until `npm run bundle` has been run on its branch.
      bundled:
        update-types: [minor, patch]
        patterns:
          - '@actions/*'
          - '@octokit/graphql'
          - '@octokit/request-error'
          - '@octokit/rest'
          - damerau-levenshtein
          - diff
          - picomatch
          - rolldown
      # Each YAML parser comes alone, as shiftlint depends on details that its versions do not promise.
      tools:
        update-types: [minor, patch]
        exclude-patterns: [yaml, js-yaml]
    ignore:
      # The types follow the oldest Node that shiftlint supports.
      - dependency-name: '@types/node'
        update-types: [version-update:semver-major]
