import { posix } from 'node:path'
import type { Target } from '../../../model/target.ts'
import type { Field } from '../../../syntax/field.ts'
import { Written, type Implied } from '../../../syntax/value.ts'
import { carried, fill, put, undecided } from './amend.ts'

const FOLDERS_BY_KEY = { computeCluster: 'host', datastore: 'datastore', folder: 'vm' }

function makeVcenter(vsphere: Field): void {
  const [server, user, password, datacenter] = ['vCenter', 'username', 'password', 'datacenter'].map((key) =>
    carried(vsphere.child(key)),
  )
  const named = [vsphere.child('datacenter'), ...vsphere.all('failureDomains.*.topology.datacenter')]
  const distinct = new Map(named.filter((each) => each.value && !each.isUnset).map((each) => [each.partialText, each]))
  const datacenters = [...distinct.values()].flatMap((each) => carried(each) ?? [])
  put(vsphere, 'vcenters', [{ server, user, password, port: 443, datacenters }])
  for (const domain of vsphere.all('failureDomains.*')) fill(domain, { server, 'topology.datacenter': datacenter })
}

function generatedDomain(vsphere: Field): Implied {
  const flat = (key: string): Implied | undefined => carried(vsphere.child(key))
  const server = vsphere.get('vcenters.0.server')
  return {
    name: 'generated-failure-domain',
    region: 'generated-region',
    zone: 'generated-zone',
    server: server.isUnknown ? undecided(vsphere) : carried(server),
    topology: {
      datacenter: flat('datacenter'),
      computeCluster: flat('cluster'),
      datastore: flat('defaultDatastore'),
      folder: flat('folder'),
      resourcePool: flat('resourcePool'),
      networks: [flat('network') ?? ''],
    },
  }
}

function joinPaths(topology: Field): void {
  const datacenter = topology.child('datacenter')
  for (const [key, folder] of Object.entries(FOLDERS_BY_KEY)) {
    const { value, text } = topology.child(key)
    if (value?.kind !== 'scalar' || !text || text.startsWith('/')) continue
    const joined = new Written({ ...value, value: posix.join('/', datacenter.text ?? '', folder, text) })
    put(topology, key, datacenter.isUnknown ? undecided(topology) : joined)
  }
}

/** From 4.13 the flat keys become one vCenter and one failure domain, and bare names become inventory paths. */
export function convertVsphere(vsphere: Field, target: Target): void {
  if (!vsphere.isPresent || !target.isRelease('4.13+')) return
  if (vsphere.child('vcenters').isUnset) makeVcenter(vsphere)
  if (vsphere.child('failureDomains').isUnset) put(vsphere, 'failureDomains', [generatedDomain(vsphere)])
  const servers = vsphere.all('vcenters.*.server')
  const listed = servers.some(({ isUnknown }) => isUnknown) ? undefined : new Set(servers.map(({ text }) => text))
  for (const domain of vsphere.all('failureDomains.*')) {
    // The installer gives up at the first failure domain whose vCenter is not listed.
    const server = domain.child('server')
    if (!server.isUnknown && listed?.has(server.text) === false) return
    joinPaths(domain.child('topology'))
  }
}
