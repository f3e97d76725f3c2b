import { inOrderOf } from '../../support/grouping.ts'
import { memoized } from '../../support/memoized.ts'
import { opensAsYaml } from '../../syntax/opening.ts'
import type { ReadError } from '../../syntax/parsed.ts'
import { savedFormError } from '../../syntax/saved-form.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { Plain, Value } from '../../syntax/value.ts'
import { isVaulted } from '../../syntax/yaml/read.ts'
import type { AnsibleFiles } from './load/cluster.ts'
import type { LazyHost } from './load/host.ts'
import { Inventory, PRIORITY, type GroupNode } from './load/inventory.ts'
import { readMapping } from './load/mapping.ts'
import { Precedence, type Membership } from './load/precedence.ts'
import { readInventoryFile } from './load/sections.ts'
import { undeclaredGroups } from './load/undeclared.ts'
import { pathInFolder, VarsFiles } from './load/vars-files.ts'

/** Ansible keeps these to itself. */
const INTERNAL = new Set(
  `ansible_diff_mode ansible_config_file ansible_facts ansible_forks ansible_inventory_sources ansible_limit
  ansible_playbook_python ansible_run_tags ansible_skip_tags ansible_verbosity ansible_version inventory_dir
  inventory_file inventory_hostname inventory_hostname_short groups group_names omit playbook_dir`.split(/\s+/),
)

/** What `ansible-inventory --list` prints, or why it cannot. Templates stay text. */
export function listInventory(
  files: Pick<AnsibleFiles, 'folder' | 'inventories' | 'vars'>,
): { json: Iterable<string> } | { errors: ReadError[] } {
  const refusals = files.inventories.flatMap(
    (file) => savedFormError(file, opensAsYaml(file.text) ? 'ansible-yaml' : 'ini') ?? [],
  )
  if (refusals.length) return { errors: refusals }
  const read = files.inventories.map((file) => readInventoryFile(file, true))
  const inventory = new Inventory(read.flatMap((file) => file.sections(() => true)))
  const errors = [
    ...read.flatMap(({ file, isOpaque, errors }) => (isOpaque && !errors.length ? [unreadable(file)] : errors)),
    ...inventory.errors,
    ...undeclaredGroups(read),
  ]
  if (errors.length) return { errors }

  const varsFiles = new VarsFiles(files.vars, (path) => pathInFolder(path, files.folder))
  const layersIn = memoized((file: SourceFile) => {
    const refusal = savedFormError(file, 'ansible-yaml')
    const { root, errors: found } = refusal ? { root: undefined, errors: [refusal] } : readMapping(file, true)
    for (const problem of isVaulted(file.text) ? [unreadable(file)] : found) errors.push(problem)
    return root ? [root] : []
  })
  const precedence = new Precedence(inventory, (folder, name) => varsFiles.of(folder, name).flatMap(layersIn))
  const hosts = Array.from(inventory.hosts.values(), (host) => ({
    name: host.name,
    membership: precedence.membershipOf(host),
    ownLayers: precedence.ownLayers(host),
  }))
  return errors.length ? { errors } : { json: print([...inventory.groups.values()], hosts) }
}

type ListedHost = Pick<LazyHost, 'name' | 'membership' | 'ownLayers'>

/** A variable's name, and how it is printed. */
type Line = readonly [name: string, text: string]

/** The last of each name, in order of name. */
function winnersAmong(lines: readonly Line[]): Line[] {
  return lines.toSorted(byName).filter(([name], at, sorted) => name !== sorted[at + 1]?.[0])
}

/** The texts of two lists that are in order of name, where a host's own line takes the place of its groups'. */
function merged(shared: readonly Line[], own: readonly Line[]): string[] {
  const texts: string[] = []
  let next = 0
  for (const line of shared) {
    while (next < own.length && own[next]![0] <= line[0]) texts.push(own[next++]![1])
    if (!next || own[next - 1]![0] !== line[0]) texts.push(line[1])
  }
  return texts.concat(own.slice(next).map(([, text]) => text))
}

/** In pieces, since every host repeats the variables of its groups and the whole can be very large. */
function* print(groups: readonly GroupNode[], hosts: readonly ListedHost[]): Generator<string> {
  const ofGroups = new Set(groups.flatMap(({ layers }) => layers))
  const linesOf = (layer: Value): Line[] =>
    pairsOf(layer)
      .filter(([name]) => !INTERNAL.has(name) && !(name === PRIORITY && ofGroups.has(layer)))
      .map(([name, value]) => [name, member(name, value, 4)])
  const linesOfGroup = memoized(linesOf)
  const sharedBy = memoized(({ layers }: Membership) => winnersAmong(layers.flatMap(linesOfGroup)))
  yield '{\n    "_meta": {\n        "hostvars": {'
  let comma = ''
  for (const { name, membership, ownLayers } of hosts.toSorted(inOrderOf((host) => host.name))) {
    const body = merged(sharedBy(membership), winnersAmong(ownLayers.flatMap(linesOf)))
    if (!body.length) continue
    yield `${comma}${indent(3)}${JSON.stringify(name)}: {${body.join(',')}${indent(3)}}`
    comma = ','
  }
  const listed = groups.flatMap(listGroup).toSorted(byName)
  yield `${indent(2)}}${indent(1)}}${listed.map(([name, group]) => `,${member(name, group, 1)}`).join('')}\n}\n`
}

function byName(a: readonly [string, unknown], b: readonly [string, unknown]): number {
  return a[0] < b[0] ? -1 : Number(a[0] > b[0])
}

function indent(depth: number): string {
  return `\n${'    '.repeat(depth)}`
}

function member(name: string, value: Plain, depth: number): string {
  return `\n${JSON.stringify(name)}: ${JSON.stringify(value, undefined, 4)}`.replaceAll('\n', indent(depth))
}

function unreadable(file: SourceFile): ReadError {
  const problem = isVaulted(file.text)
    ? 'This file is encrypted, and cannot be listed without its password.'
    : 'This inventory comes from a script or a plug-in, which shiftlint never runs.'
  return { kind: 'ini', place: { file, ...file.lineSpan(1) }, problem }
}

function listGroup({ name, hosts, children }: GroupNode): [string, Plain][] {
  const lists = Object.entries({ children, hosts: name === 'all' ? [] : [...hosts] }).filter(([, list]) => list.length)
  const names = lists.map(([kind, list]) => [kind, list.map((member) => member.name)])
  return names.length ? [[name, Object.fromEntries(names) as Plain]] : []
}

function pairsOf(map: Value, isUnsafe = false): [string, Plain][] {
  return map.kind === 'map' ? Array.from(map.entries, ([name, member]) => [name, plainOf(member, isUnsafe)]) : []
}

function plainOf(value: Value, isInUnsafe: boolean): Plain {
  const isUnsafe = isInUnsafe || value.tag === '!unsafe'
  if (value.tag === '!vault' && value.kind === 'unknown') return { __ansible_vault: value.spelling ?? '' }
  if (value.kind === 'scalar')
    return isUnsafe && typeof value.value === 'string' ? { __ansible_unsafe: value.text } : value.value
  if (value.kind === 'list') return value.members.map((item) => plainOf(item, isUnsafe))
  if (value.kind === 'map') return Object.fromEntries(pairsOf(value, isUnsafe))
  return value.spelling ?? value.text
}
