export const HELP = `Checks OpenShift install-configs, hub manifests and openshift-ansible inventories, offline.

Usage:
  shiftlint [PATH...] [options]    check files and folders (default: the working directory)
  shiftlint - [options]            check standard input
  shiftlint inventory PATH         print an inventory as ansible-inventory --list does
  shiftlint rules [ID]             list the rules, or print one rule's page
  shiftlint schema --release X.Y   print a JSON Schema for editors; --kind KIND names another than install-config

Options:
  --release X.Y[.Z]                the release to judge for; give it twice for a 3.x and a later one
  --method ipi|upi|agent           the install method to judge for
  --since REF                      report only what is new since the merge base with REF
  --fix                            apply the fixes, and report what is left
  --diff                           print what --fix would change, and change nothing
  --stdin-filename PATH            the file that standard input stands for
  --pre-commit                     check the named files and what the commit deletes, quietly
  --config FILE                    settings (default: .shiftlint.yml at the top of the repository)
  --format text|json|sarif|markdown|github|gitlab
  --fail-on error|warning|never    the least severity that exits 1 (default: error)
  -h, --help
  -v, --version

Exit codes: 0 passed, 1 findings, 2 could not run.
`
