import { filesOf } from '../../scripts/rules/snippet.ts'
import { formatRelease, isInRange, parseRelease } from '../../src/formats/release.ts'
import { ANSIBLE_RELEASES, INSTALLER_RELEASES } from '../../src/model/releases.ts'
import { completeManifest, manifestKindOf } from './complete-manifest.ts'

const INSTALL_CONFIG = {
  apiVersion: 'v1',
  baseDomain: 'example.com',
  metadata: '\n  name: edge',
  platform: '\n  none: {}',
  pullSecret: `'{"auths":{"registry.example.com":{"auth":"ZmFrZTpmYWtl"}}}'`,
}
const AGENT_CONFIG = { apiVersion: 'v1alpha1', kind: 'AgentConfig', metadata: '\n  name: edge' }
const MASTER_CONFIG = { apiVersion: 'v1', kind: 'MasterConfig' }

/** A key is left out if the snippet has it, or if `right` has it and this snippet is `wrong` for lacking it. */
function completeYaml(text, base, right) {
  const has = (key) => new RegExp(`^${key}\\b`, 'im').test(`${text}\n${right}`)
  const missing = Object.entries<string>(base).filter(([key]) => !has(key))
  const lines = missing.map(([key, value]) => `${key}:${value.startsWith('\n') ? '' : ' '}${value}`)
  return [...lines, text].filter(Boolean).join('\n') + '\n'
}

function completeInventory(text, release, right) {
  const known = `${text}\n${right}`
  if (/^\[(?:new_)?workers\]/m.test(known) || release.major > 3) return `${text}\n`
  const hasGroups = isInRange(release, '3.10+')
  const placed = (role) =>
    hasGroups ? `openshift_node_group_name=node-config-${role}` : `openshift_node_labels="{'region': '${role}'}"`
  const variables = [
    [/deployment_type/, `${isInRange(release, '3.6+') ? 'openshift_' : ''}deployment_type=origin`],
    [/openshift_master_default_subdomain/, 'openshift_master_default_subdomain=apps.example.com'],
  ] as const
  const sections = {
    masters: 'master1.example.com',
    etcd: 'master1.example.com',
    nodes: `master1.example.com ${placed('master')}\ninfra1.example.com ${placed('infra')}\nnode1.example.com ${placed('compute')}`,
  }
  const hasSection = (name) => known.includes(`[${name}]`)
  const headings = [...known.matchAll(/^\[(\w+)(?::children)?\]/gm)].map(([, name]) => name)
  const children = new Set([
    ...Object.keys(sections),
    ...headings.filter((name) => !/^(?:OSEv3|all)$/.test(name) && text.includes(`[${name}`)),
  ])
  return [
    ...(hasSection('OSEv3:children') ? [] : ['[OSEv3:children]', ...children]),
    ...Object.entries(sections).flatMap(([name, hosts]) => (hasSection(name) ? [] : [`[${name}]`, hosts])),
    '[OSEv3:vars]',
    ...variables.flatMap(([pattern, line]) => (pattern.test(known) ? [] : line)),
    text,
    '',
  ].join('\n')
}

/** The release and method that an example is judged for. */
export function settingOf(rule, example) {
  const names = Object.keys(filesOf(example.wrong, rule))
  const isInstall = names.some((name) => /(?:install|agent)-config|shiftlint/.test(name) || manifestKindOf(name))
  const fits = (release) => !rule.releases || isInRange(release, rule.releases)
  const newest = (isInstall ? INSTALLER_RELEASES : [...INSTALLER_RELEASES, ...ANSIBLE_RELEASES]).findLast(fits)
  const hasAgent = names.includes('agent-config.yaml')
  const method = example.method ?? (hasAgent ? undefined : rule.methods?.[0])
  return { release: example.release ?? formatRelease(newest!), method }
}

/** The files of a valid cluster around one side of an example. */
export function complete(rule, example, side) {
  const files = filesOf(example[side], rule)
  const right = filesOf(example.right, rule)
  const release = parseRelease(settingOf(rule, example).release)
  const completed: Record<string, string> = {}
  for (const [name, text] of Object.entries(files)) {
    const other = right[name] ?? ''
    const kind = manifestKindOf(name)
    if (kind) {
      completed[name] = completeManifest(kind, text, other)
      continue
    }
    const base = {
      'install-config.yaml': INSTALL_CONFIG,
      'agent-config.yaml': AGENT_CONFIG,
      'master-config.yaml': MASTER_CONFIG,
    }[name]
    completed[name] = base
      ? completeYaml(text, base, other)
      : name === 'hosts'
        ? completeInventory(text, release, other)
        : `${text}\n`
  }
  if (!completed.hosts && Object.keys(files).some((name) => /^(?:group|host)_vars/.test(name))) {
    completed.hosts = completeInventory('', release, Object.values(right).join('\n'))
  }
  return completed
}
