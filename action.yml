name: shiftlint
description: Finds the line in an install-config, inventory, hub manifest or template that would break an OpenShift install
author: The shiftlint authors
branding:
  icon: check-circle
  color: red

inputs:
  github-token:
    description: 'A token with `contents: read`, and `pull-requests: write` for the review.'
    default: ${{ github.token }}
  release:
    description: >-
      The OpenShift release to judge for, in quotes, such as '4.20' or '3.11.154', or one of each, as in '4.20, 3.11'.
      Outranks the config file, but not its overrides.
  method:
    description: >-
      How 4.x clusters are installed, `ipi`, `upi` or `agent`. Outranks the config file, but not its overrides.
  config:
    description: The path of a config file in the repository, in place of `.shiftlint.yml`.
  fail-on:
    description: The mildest finding that fails the step, `error` or `warning`, or `never`.
    default: error
  report:
    description: >-
      `introduced` for the findings that the change brings, or `all` for every finding in the clusters it affects.
    default: introduced
  sarif-file:
    description: A path to which the reported findings are written as SARIF.
  paths:
    description: >-
      Files or folders of the workspace, one a line, such as rendered templates, to check in place of the change.
  id:
    description: >-
      Whose comments these are, where several steps review one pull request. By default the job and its matrix
      values.
  matrix:
    description: Leave this out. It tells the jobs of a matrix apart.
    default: ${{ toJSON(matrix) }}

outputs:
  errors:
    description: The number of errors reported.
  warnings:
    description: The number of warnings reported.
  hidden:
    description: The number of errors and warnings that the change's own waivers hide.

runs:
  using: node24
  main: dist/index.js
