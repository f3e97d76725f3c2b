import { parseAddress } from '../../../../../formats/address.ts'
import { patternFormat, type Format } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Context, Rule } from '../../../../../model/rule.ts'
import { not } from '../../../../../model/table/row.ts'
import { quote, quoteAll } from '../../../../../support/quote.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import type { ManifestObject } from '../../../objects/object.ts'
import { forObjects, NEWER_HUBS_REFUSE, specTable } from '../../common/objects.ts'
import { checkUnions } from '../../common/sections.ts'
import { NEVER_VALID, STRATEGY, strategyOf } from './common/cluster.ts'
import { services } from './sample.ts'

const ROUTED = ['OAuthServer', 'Konnectivity', 'Ignition']

const HOST_NAME = patternFormat(
  /^(?:[a-z\d-]+\.)+[a-z]{2,}$/i,
  'a host name with a domain, and no scheme, port or final dot',
)

const NODE_ADDRESS: Format = {
  expected: 'an IP address, or a host name with a domain',
  test: (text) =>
    text === 'localhost' ||
    HOST_NAME.test(text) ||
    /^(?:\d{1,3}\.){3}\d{1,3}$/.test(text) ||
    parseAddress(text) !== undefined,
}

const HOST_NAMES = ['route', 'loadBalancer'].map((block) => `services.*.${STRATEGY}.${block}.hostname`)

const checkForms = specTable('', [
  { at: 'services', minItems: 4, when: (spec) => not('IBMCloud')(spec.get('platform.type')) },
  { at: 'services', minItems: 3, when: { 'platform.type': 'IBMCloud' } },
  { at: HOST_NAMES, format: HOST_NAME },
  { at: HOST_NAMES, unique: true, ...NEVER_VALID },
  { at: `services.*.${STRATEGY}.nodePort.address`, format: NODE_ADDRESS },
])

/** HyperShift's own command once wrote a block under `None`, and a cluster that has one keeps it. */
const ONLY_IF_NEW = {
  severity: 'warning',
  consequence: 'The hub refuses this in a cluster that it does not have yet.',
} as const

const checkBlocks = checkUnions([
  {
    at: `services.*.${STRATEGY}`,
    by: 'type',
    blocks: { nodePort: 'NodePort', route: 'Route', loadBalancer: 'LoadBalancer' },
    optional: ['route', 'loadBalancer'],
    outcomeOf: ({ text }) => (text === 'None' ? ONLY_IF_NEW : undefined),
  },
])

function typesAllowed(spec: Field, name: string): readonly string[] | undefined {
  const platform = spec.get('platform.type').text
  if (platform === 'AWS') return name === 'APIServer' ? ['Route', 'LoadBalancer'] : ['Route']
  if (platform !== 'Azure' || name === 'APIServer') return undefined
  const identities = spec.get('platform.azure.azureAuthenticationConfig.azureAuthenticationConfigType')
  return name === 'OAuthServer' && !not('WorkloadIdentities')(identities) ? ['Route', 'LoadBalancer'] : ['Route']
}

function checkCloud({ spec }: ManifestObject, { report }: Context): void {
  const [list, platform] = [spec.child('services'), spec.get('platform.type')]
  const isKnown = (list.count ?? 0) >= 4 && list.all('*.service').every(({ isPresent }) => isPresent)
  for (const name of ['APIServer', ...ROUTED]) {
    const [allowed, type] = [typesAllowed(spec, name), strategyOf(spec, name)?.child('type')]
    if (!allowed || (type ? !type.text || allowed.includes(type.text) : !isKnown)) continue
    report(
      type ?? list,
      `On ${platform.shown}, the service ${quote(name)} must be published as ${quoteAll(allowed)}.`,
      { ...NEVER_VALID, subject: name },
    )
  }
  const api = strategyOf(spec, 'APIServer')
  if (platform.text === 'AWS' && api?.child('type').text === 'Route' && api.get('route.hostname').isUnset)
    report(api.child('type'), 'On AWS, a route to the API server needs `route.hostname`.', NEVER_VALID)
  const balancer = api?.get('loadBalancer.hostname')
  for (const name of spec.existing('configuration.apiServer.servingCerts.namedCertificates.*.names.*')) {
    if (!name.text || name.text !== balancer?.text) continue
    report(name, "A named certificate cannot be for the host name of the API's load balancer.", {
      ...NEWER_HUBS_REFUSE,
      related: { 'the host name': balancer },
    })
  }
}

export default {
  id: 'hosted/services',
  severity: 'error',
  check: forObjects('HostedCluster', checkForms, checkBlocks, checkCloud),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary:
    'A HostedCluster publishes its four services in ways that its platform allows, each under a name of its own.',
  why:
    'Each strategy has only the block of its type, and `NodePort` needs its block. On AWS and Azure all but the API ' +
    'server are routes, and on AWS a route to the API server needs a host name.',
  reports: ['https://github.com/openshift/hypershift/pull/2324'],
  examples: [
    mutate(services('{ type: NodePort, nodePort: { address: 192.168.40.9 } }'), 'NodePort', 'LoadBalancer'),
    mutate(services('{ type: Route, route: { hostname: api.example.com } }'), 'api.', 'https://api.'),
  ],
})
