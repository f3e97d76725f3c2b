- id: shiftlint
  name: shiftlint
  description: Check OpenShift install-configs and openshift-ansible inventories
  language: node
  # The option keeps a file named `inventory` from being taken for the command.
  entry: shiftlint --format text
  # Files are recognised by content, and a cluster's files must reach one run.
  types: [text]
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
