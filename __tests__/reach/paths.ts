import { readFileSync } from 'node:fs'
import { knownVariables } from '../../src/families/ansible/facts/variables.ts'
import { AGENT_CONFIG, elementOf, INSTALL_CONFIG, structOf } from '../../src/families/install/facts/keys.ts'
import { KINDS } from '../../src/families/manifests/facts/kinds.ts'
import { memberOf } from '../../src/families/manifests/facts/schema.ts'
import { lazy } from '../../src/support/memoized.ts'

/** The routing and network keys of `master-config.yaml`, as openshift-ansible's `master.yaml.v1.j2` writes them. */
const MASTER_CONFIG_KEYS = new Set([
  'networkConfig.clusterNetworkCIDR',
  'networkConfig.clusterNetworks.*.cidr',
  'networkConfig.clusterNetworks.*.hostSubnetLength',
  'networkConfig.hostSubnetLength',
  'networkConfig.ingressIPNetworkCIDR',
  'networkConfig.serviceNetworkCIDR',
  'routingConfig.subdomain',
])

function leadsThrough(type, [step, ...rest]: string[]) {
  if (step === undefined || type === 'any') return true
  const element = elementOf(type)
  if (element) return leadsThrough(element, rest)
  const keys = (structOf(type)?.keys ?? []).filter(({ name }) => step === '*' || name === step)
  return keys.some((key) => leadsThrough(key.type, rest) || (key.former && leadsThrough(key.former.type, rest)))
}

const manifestSchemas = lazy(() =>
  KINDS.map((kind) => JSON.parse(readFileSync(`src/families/manifests/facts/schemas/${kind}.json`, 'utf8')).schema),
)

function leadsThroughSchema(schema, [step, ...rest]: string[]) {
  if (step === undefined || !schema.type) return true
  const members = step === '*' ? [schema.each, ...Object.values(schema.keys ?? {})] : [memberOf(schema, step)]
  return members.some((member) => member && leadsThroughSchema(member, rest))
}

/** The facts know the keys of the installer's files at every depth, and of an inventory the variables' names. */
export function isKnownPath(site, scope, path) {
  const steps = [path.startsWith('/') ? '' : scope, path.replace(/^\//, '')].join('.').split('.').filter(Boolean)
  if (site.startsWith('src/families/manifests/'))
    return manifestSchemas().some((schema) => leadsThroughSchema(schema, steps))
  if (!site.startsWith('src/families/ansible/'))
    return [INSTALL_CONFIG, AGENT_CONFIG].some((type) => leadsThrough(type, steps))
  return steps[0] === '*' || knownVariables().has(steps[0]) || MASTER_CONFIG_KEYS.has(steps.join('.'))
}
