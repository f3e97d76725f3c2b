- id: shiftlint
  name: shiftlint
  description: Check OpenShift install-configs, hub manifests and openshift-ansible inventories
  language: node
  entry: shiftlint --pre-commit
  # Files are recognised by content, and a cluster's files must reach one run.
  types: [text]
  require_serial: true
  # pre-commit names no deleted file, and would skip a commit that only deletes.
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
