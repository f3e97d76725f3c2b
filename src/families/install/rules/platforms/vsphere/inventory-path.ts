import type { ReleaseRange } from '../../../../../formats/release.ts'
import { mutate } from '../../../../../model/example.ts'
import { choiceOf, setTo } from '../../../../../model/fixes.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, onlyIf, type Check, type Context, type Rule } from '../../../../../model/rule.ts'
import type { Target } from '../../../../../model/target.ts'
import { quote } from '../../../../../support/quote.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { checksFailureDomains } from './common/conditions.ts'
import { vsphere } from './sample.ts'

const FOLDERS = { computeCluster: 'host', resourcePool: 'host', datastore: 'datastore', folder: 'vm' } as const
type Kind = keyof typeof FOLDERS

/** Whether the path has its form and lies in the topology's datacenter and cluster, by the installer's loose test. */
function isPlaced(kind: Kind, path: string, topology: Field, target: Target): boolean {
  const marker = `/${FOLDERS[kind]}/`
  const at = path.indexOf(marker, 1)
  if (!path.startsWith('/') || at < 0) return false
  const named = path.slice(1, at)
  const datacenter = topology.child('datacenter').text ?? named
  if (FOLDERS[kind] !== 'host') return path.includes(datacenter)
  if (datacenter !== named && !(datacenter.includes(named) && target.isRelease('4.16+'))) return false
  const [cluster = '', ...below] = path.slice(at + marker.length).split('/')
  return (
    kind !== 'resourcePool' ||
    (below.length > 0 && (topology.child('computeCluster').text ?? cluster).includes(cluster))
  )
}

function reportPath(field: Field, prefix: string, { report }: Context): void {
  const { text = '' } = field
  const [datacenter = ''] = /^\/[^/]+\//.exec(prefix) ?? []
  // A path may have left out only the folder that comes after the datacenter.
  const name = text.startsWith(datacenter) ? text.slice(datacenter.length) : text
  const isName = !name.startsWith('/') && !/\/(?:host|vm)\//.test(text) && !(name !== text && name.includes('/'))
  const isKnown = !prefix.includes('<')
  report(field, `${field.label} is ${field.shown}, but must be a full path that starts with ${quote(prefix)}.`, {
    consequence: INSTALLER_STOPS,
    fix: isName && isKnown ? setTo(field, prefix + name) : undefined,
    offers: isKnown ? choiceOf(field, [prefix + text.slice(text.lastIndexOf('/') + 1)]) : [],
  })
}

const checkDomains: Check<InstallCluster> = ({ config }, context) => {
  for (const topology of config.all('platform.vsphere.failureDomains.*.topology')) {
    const datacenter = topology.child('datacenter').text ?? '<datacenter>'
    for (const kind of Object.keys(FOLDERS) as Kind[]) {
      const field = topology.child(kind)
      if (field.text === undefined || !field.isWritten || isPlaced(kind, field.text, topology, context.target)) continue
      if (kind === 'datastore' && !context.target.isRelease('4.13+')) continue
      const cluster = topology.child('computeCluster').text ?? `/${datacenter}/host/<cluster>`
      reportPath(field, kind === 'resourcePool' ? `${cluster}/Resources/` : `/${datacenter}/${FOLDERS[kind]}/`, context)
    }
  }
}

const checkFlatKeys: Check<InstallCluster> = ({ config }, context) => {
  const section = config.get('platform.vsphere')
  const [datacenter, cluster] = [section.child('datacenter'), section.child('cluster')]
  const check = (field: Field, prefix: string, releases: ReleaseRange): void => {
    if (field.text?.startsWith(prefix) === false && context.target.isRelease(releases)) {
      reportPath(field, prefix, context)
    }
  }
  if (datacenter.text === undefined) return
  check(section.child('folder'), `/${datacenter.text}/vm/`, '4.5-4.12')
  if (cluster.isUnknown) return
  check(
    section.child('resourcePool'),
    `/${datacenter.text}/host/${cluster.text ?? '<cluster>'}/Resources/`,
    '4.10-4.12',
  )
}

export default {
  id: 'vsphere/inventory-path',
  severity: 'error',
  check: allOf(checkFlatKeys, onlyIf(checksFailureDomains, checkDomains)),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A cluster, datastore, folder or resource pool is given by its full path in the right datacenter.',
  why:
    'The paths are `/<datacenter>/host/<cluster>`, `/<datacenter>/datastore/<name>`, `/<datacenter>/vm/<folder>` and ' +
    '`/<datacenter>/host/<cluster>/Resources/<pool>`. From 4.13 the installer completes a bare name, except that of ' +
    'a resource pool.',
  examples: [
    mutate(vsphere(), '/dc1/datastore', '/dc2/datastore'),
    mutate(vsphere('      resourcePool: /dc1/host/cluster1/Resources/gold'), '/dc1/host/cluster1/Resources/', ''),
  ],
})
