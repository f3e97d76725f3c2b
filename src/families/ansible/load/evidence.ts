import { HOLE } from '../../../formats/placeholder.ts'
import { formatRange, formatRelease, isInRange, type Release, type ReleaseRange } from '../../../formats/release.ts'
import type { ReleaseEvidence } from '../../../model/evidence.ts'
import { ANSIBLE_RELEASES, INSTALLER_RELEASES } from '../../../model/releases.ts'
import type { Field } from '../../../syntax/field.ts'
import type { AnsibleCluster } from './cluster.ts'
import { deploymentTypeOf } from './deployment.ts'

/** Strongest first. */
const VERSION_VARIABLES = ['openshift_release', 'openshift_image_tag', 'openshift_pkg_version']
const VERSION = new RegExp(`^-?v?([13])\\.(\\d+)(?![\\d${HOLE}])(?:\\.(\\d{1,4})(?![\\d${HOLE}]))?`)

export function ansibleEvidence(cluster: AnsibleCluster): ReleaseEvidence {
  return namedRelease(cluster) ?? scaleUp(cluster) ?? fromVariablesInUse(cluster)
}

/** Origin 1.1 to 1.5 are 3.1 to 3.5. */
function releaseIn(field: Field): Release | undefined {
  const [, major, minor, patch] = VERSION.exec(field.partialText ?? '') ?? []
  const release = ANSIBLE_RELEASES.find((known) => String(known.minor) === minor && (major === '3' || known.minor <= 5))
  return release && Number(patch) > 0 ? { ...release, patch: Number(patch) } : release
}

function namedRelease({ vars }: AnsibleCluster): ReleaseEvidence | undefined {
  const stated = VERSION_VARIABLES.map((name) => vars.child(name)).flatMap((field) => {
    const release = releaseIn(field)
    return release ? [{ field, release }] : []
  })
  const [strongest] = stated
  if (!strongest) return undefined
  const { major, minor } = strongest.release
  // Origin numbers its patches apart from the playbooks.
  const exact =
    deploymentTypeOf(vars).text === 'origin'
      ? undefined
      : stated.find(({ release }) => release.minor === minor && release.patch)
  const { field, release } = exact ?? { ...strongest, release: { major, minor } }
  return { releases: [release], why: `${field.label} names release ${formatRelease(release)}.` }
}

function scaleUp(cluster: AnsibleCluster): ReleaseEvidence | undefined {
  const isDeclared = (name: string): boolean => cluster.group(name).at.isWritten
  if (isDeclared('masters') || isDeclared('OSEv3')) return undefined
  const hasWorkers = isDeclared('new_workers') || isDeclared('workers')
  if (!hasWorkers && !cluster.vars.child('openshift_kubeconfig_path').isWritten) return undefined
  return { releases: INSTALLER_RELEASES, why: 'The inventory adds workers to a running 4.x cluster.' }
}

function fromVariablesInUse(cluster: AnsibleCluster): ReleaseEvidence {
  const { vars } = cluster
  const defined = (...names: string[]): Field | undefined =>
    cluster.definitions.named((name) => names.includes(name))[0]
  const hasNodeGroups = defined('openshift_node_group_name', 'openshift_node_groups')
  const htpasswdFile = vars.all('openshift_master_identity_providers.*.filename').find((file) => file.isWritten)
  const beforeNodeGroups = defined('openshift_node_labels', 'openshift_hostname') ?? htpasswdFile
  const clues: [ReleaseRange, Field | false | undefined][] = [
    ['3.10+', hasNodeGroups],
    ['3.1-3.9', vars.child('openshift_node_group_name').isAbsent && !hasNodeGroups && beforeNodeGroups],
    ['3.6+', vars.child('deployment_type').isAbsent && defined('openshift_deployment_type')],
    ['3.5+', defined('openshift_metrics_install_metrics', 'openshift_logging_install_logging')],
  ]
  let releases = ANSIBLE_RELEASES
  const labels: string[] = []
  for (const [range, clue] of clues) {
    const fitting = releases.filter((release) => isInRange(release, range))
    if (!clue || fitting.length === releases.length) continue
    releases = fitting
    labels.push(clue.label)
  }
  const why = labels.length
    ? `${labels.join(' with ')} points to ${formatRange(releases)}`
    : 'no variable narrows it down'
  return { releases, why: `No release is stated, and ${why}.` }
}
