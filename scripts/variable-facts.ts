// Rebuilds the tables of variables and switches from the release branches of openshift-ansible. It takes names only.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { formatRange, isInRange, type Release } from '../src/formats/release.ts'
import { ANSIBLE_RELEASES } from '../src/model/releases.ts'

const CODE = [
  'roles',
  'playbooks',
  '*_plugins/*',
  ':!*.md',
  ':!*.example',
  ':!*/test/*',
  ':!*/sample-inventory/*',
  ':!roles/openshift_examples/files',
  ':!roles/lib_openshift',
  // The list of deprecated names, which is no use of them.
  ':!roles/openshift_sanitize_inventory/vars',
]
const EXAMPLES = ['inventory/*example*', 'playbooks/*.example']

const SAMPLE_INVENTORIES = ['playbooks/*/sample-inventory/*']

const FAMILIES = `openshift os[mn]? oreg (ansible|template)_service_broker container_runtime docker etcd glusterfs rhsub
  aci calico contiv contrail flannel kuryr nsx nuage`.replace(/\s+/g, '|')
const PREFIXED = new RegExp(`^(${FAMILIES})_\\w*[^_]$`)

/** Comments, task titles, the keys that set a variable, and the rows of the table of removed variables. */
const NOT_A_USE = /^\s*#.*|^\s*- name:[^{\n]*|^[ -]*\w+:(?=\s)|^ +\('\w+', '.*/gm

/** The volume plug-in joins each component's prefix to each of these. */
const STORAGE_KEYS =
  `kind create_pv create_pvc volume_name volume_size labels annotations access_modes storageclass host
  nfs_directory nfs_options openstack_filesystem openstack_volumeID glusterfs_endpoints glusterfs_path
  glusterfs_readOnly hostpath_path`.split(/\s+/)
const STORAGE_PREFIX = /^openshift_(hosted|logging|metrics|prometheus)\w*_storage(?=_kind$|$)/

/** To 3.7 these variables are split at underscores into facts, and read as `openshift.hosted.registry.selector`. */
const SPLIT_INTO_FACTS = /^openshift_(hosted|logging|loggingops|metrics|prometheus)_/

/** Each component in these defaults gets a volume from the facts under its `storage`. */
const HOSTED_DEFAULTS = /^( +)defaults\['hosted'\] = dict\(\n(?:\1 .*\n)+/m
const WITH_STORAGE = /\w+(?==dict\(\s+storage=dict)/g

/** A variable on its way into the `bool` filter, perhaps through a default. */
const READ_AS_SWITCH = /(?<![\w.'"]|[=!]= )\w+(?=(?: *\| *default *\([^()]*\))? *\| *bool\b)/g

/** A template passes these through `bool` by a slip, though they hold text. */
const NO_SWITCHES = ['openshift_docker_log_driver', 'openshift_docker_hosted_registry_network']

const TABLE = fileURLToPath(new URL('../src/families/ansible/facts/variables.json', import.meta.url))

const [checkout, output = TABLE] = process.argv.slice(2)
if (!checkout) throw new Error('Usage: npm run facts:variables -- PATH_TO_OPENSHIFT_ANSIBLE [OUTPUT]')

function git(...args: string[]): string {
  return execFileSync('git', ['-C', checkout!, ...args], { encoding: 'utf8', maxBuffer: Infinity })
}

/** Before 3.6 the branches carry Origin's numbers. A fresh clone has them only under its remote. */
function branchOf({ minor }: Release): string {
  const name = `release-${minor < 6 ? 1 : 3}.${minor}`
  const ref = git('for-each-ref', '--count=1', '--format=%(refname)', `refs/heads/${name}`, `refs/remotes/*/${name}`)
  if (!ref) throw new Error(`${checkout} has no branch ${name}`)
  return ref.trim()
}

function textOf(branch: string, paths: string[]): string {
  return git('grep', '-h', '-I', '-e', '_', '-e', '[=|]', branch, '--', ...paths)
}

function namesOf(release: Release): { read: Set<string>; documented: string[]; switches: string[] } {
  const branch = branchOf(release)
  const code = textOf(branch, CODE).replace(NOT_A_USE, '')
  const documented: string[] =
    textOf(branch, EXAMPLES).match(/(?<=^#? ?)[a-z]\w+(?==)|(?<=^#? ?)openshift_\w+(?=:)/gm) ?? []
  const read = new Set(code.match(/\w+/g))
  // OpenStack's few settings without the usual prefix are shown only in its sample inventory.
  const samples = textOf(branch, [...EXAMPLES, ...SAMPLE_INVENTORIES])
  documented.push(...(samples.match(/(?<=^#? ?)openstack_\w+(?=:)/gm) ?? []))
  if (isInRange(release, '3.1-3.7')) {
    const facts = code.match(/\bopenshift(\.\w+)+/g)?.map((fact) => fact.replaceAll('.', '_')) ?? []
    for (const name of [...facts, ...documented]) if (SPLIT_INTO_FACTS.test(name)) read.add(name)
    const components = HOSTED_DEFAULTS.exec(code)?.[0].match(WITH_STORAGE) ?? []
    for (const component of components) read.add(`openshift_hosted_${component}_storage`)
  }
  const prefixes = new Set([...read].flatMap((name) => STORAGE_PREFIX.exec(name)?.[0] ?? []))
  for (const prefix of prefixes) for (const key of STORAGE_KEYS) read.add(`${prefix}_${key}`)
  return { read, documented, switches: code.match(READ_AS_SWITCH) ?? [] }
}

const releases = ANSIBLE_RELEASES.map((release) => ({ release, ...namesOf(release) }))
const names = new Set(
  releases.flatMap(({ read, documented }) => [
    ...[...read].filter((name) => PREFIXED.test(name)),
    ...documented.filter((name) => PREFIXED.test(name) || (read.has(name) && !name.startsWith('ansible_'))),
  ]),
)

const namesByRange: Record<string, string> = {}
for (const name of [...names].sort()) {
  const range = formatRange(releases.filter(({ read }) => read.has(name)).map(({ release }) => release))
  namesByRange[range] = range in namesByRange ? `${namesByRange[range]} ${name}` : name
}
writeFileSync(output, `${JSON.stringify(namesByRange, Object.keys(namesByRange).sort(), 2)}\n`)
const switches = new Set(releases.flatMap((release) => release.switches).filter((name) => names.has(name)))
for (const name of NO_SWITCHES) switches.delete(name)
writeFileSync(join(dirname(output), 'switches.json'), `${JSON.stringify([...switches].sort().join(' '))}\n`)
console.log(`${names.size} names, of which ${switches.size} are switches`)
