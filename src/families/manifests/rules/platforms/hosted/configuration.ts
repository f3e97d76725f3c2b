import { IP_ADDRESS } from '../../../../../formats/address.ts'
import { secondsIn } from '../../../../../formats/duration.ts'
import { patternFormat, type Format } from '../../../../../formats/format.ts'
import { isRepository } from '../../../../../formats/image.ts'
import { DNS_SUBDOMAIN } from '../../../../../formats/name.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Context, type Rule } from '../../../../../model/rule.ts'
import { SET, UNSET } from '../../../../../model/table/row.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import type { ManifestObject } from '../../../objects/object.ts'
import { forObjects, NEWER_HUBS_REFUSE, specTable } from '../../common/objects.ts'
import { specOf } from '../../common/sample.ts'
import { checkUnions } from '../../common/sections.ts'

const PROVIDERS = 'configuration.authentication.oidcProviders.*'
const BALANCER = 'operatorConfiguration.ingressOperator.endpointPublishingStrategy.loadBalancer'
const AWS_BALANCERS = `${BALANCER}.providerParameters.aws.*`

const ISSUER = patternFormat(/^https:\/\/[^?#@\s]+$/, 'an `https://` URL with no user, query or fragment')

const EXTRA_KEY: Format = {
  expected: 'a path after a domain of your own, such as `example.com/team`',
  test(text) {
    const [, domain = '', path = ''] = /^([^/]*)\/(.+)$/.exec(text) ?? []
    return DNS_SUBDOMAIN.test(domain) && !/(?:^|\.)(?:kubernetes|k8s|openshift)\.io$/.test(domain) && path.length <= 256
  },
}

const REGISTRY: Format = {
  expected: 'a registry or repository with no scheme, tag or digest, or a wildcard such as `*.example.com`',
  test: (text) => DNS_SUBDOMAIN.test(text.replace(/^\*\.|:\d+$/, '').toLowerCase()) || isRepository(text),
}

const IDLE_TIME: Format = { expected: 'a duration of at least `5m`', test: (text) => (secondsIn(text) ?? 0) >= 300 }

const checkProviders = specTable(PROVIDERS, [
  { at: ['issuer.issuerURL', 'issuer.discoveryURL'], format: ISSUER, ...NEWER_HUBS_REFUSE },
  { at: ['issuer.issuerURL', 'issuer.discoveryURL'], unique: true },
  { at: 'claimMappings.extra.*.key', format: EXTRA_KEY },
  { at: 'claimMappings.groups.expression', excludes: ['claimMappings.groups.claim', 'claimMappings.groups.prefix'] },
  { at: 'claimMappings.username.prefixPolicy', noneOf: ['Prefix'], when: { 'claimMappings.username.expression': SET } },
])

const checkClaims = ['uid', 'username'].map((name) =>
  specTable(`${PROVIDERS}.claimMappings.${name}`, [
    { at: 'claim', required: true, when: { expression: UNSET } },
    { at: 'claim', excludes: 'expression' },
  ]),
)

const checkOthers = specTable('configuration', [
  {
    at: 'image.registrySources.blockedRegistries',
    excludes: 'image.registrySources.allowedRegistries',
    ...NEWER_HUBS_REFUSE,
  },
  {
    at: ['allowed', 'blocked', 'insecure'].map((list) => `image.registrySources.${list}Registries.*`),
    format: REGISTRY,
    ...NEWER_HUBS_REFUSE,
  },
  {
    at: ['network.networkDiagnostics.sourcePlacement', 'network.networkDiagnostics.targetPlacement'],
    forbidden: true,
    when: { 'network.networkDiagnostics.mode': 'Disabled' },
  },
  { at: 'oauth.tokenConfig.accessTokenInactivityTimeout', format: IDLE_TIME },
])

const checkBalancer = allOf(
  specTable(BALANCER, [
    {
      at: ['providerParameters.aws.networkLoadBalancer.eipAllocations', 'providerParameters.openstack.floatingIP'],
      forbidden: true,
      when: { scope: 'Internal' },
    },
    { at: 'providerParameters.openstack.floatingIP', format: IP_ADDRESS },
  ]),
  specTable(AWS_BALANCERS, [
    { at: 'subnets', needs: 'subnets.ids', when: { 'subnets.names': UNSET } },
    { at: ['subnets.ids.*', 'subnets.names.*', 'eipAllocations.*'], unique: true },
    { at: 'subnets.names.*', format: patternFormat(/^(?!subnet-)[^,]*$/, 'a name with no comma, and not an ID') },
    {
      at: 'eipAllocations.*',
      format: patternFormat(/^eipalloc-[\da-fA-F]{17}$/, '`eipalloc-` and 17 hexadecimal digits'),
    },
  ]),
)

function checkSubnetCount({ spec }: ManifestObject, { report }: Context): void {
  for (const subnets of spec.existing(`${AWS_BALANCERS}.subnets`)) {
    const count = (subnets.child('ids').count ?? NaN) + (subnets.child('names').count ?? NaN)
    const addresses = subnets.parent?.child('eipAllocations').count
    if (count > 10 || (count && addresses && count !== addresses))
      report(
        subnets,
        `${subnets.label} names ${count}, but must name at most 10, and one for each of \`eipAllocations\`.`,
      )
  }
}

const checkBlocks = checkUnions([
  { at: `${PROVIDERS}.claimMappings.username`, by: 'prefixPolicy', blocks: { prefix: 'Prefix' } },
  {
    at: `${PROVIDERS}.claimValidationRules.*`,
    by: 'type',
    blocks: { cel: 'CEL', requiredClaim: 'RequiredClaim' },
    outcomeOf: () => NEWER_HUBS_REFUSE,
  },
  { at: `${BALANCER}.providerParameters`, by: 'type', blocks: { openstack: 'OpenStack' }, optional: ['openstack'] },
])

export default {
  id: 'hosted/configuration',
  severity: 'error',
  yieldsTo: ['manifest/pattern'],
  check: forObjects(
    'HostedCluster',
    checkProviders,
    ...checkClaims,
    checkOthers,
    checkBalancer,
    checkSubnetCount,
    checkBlocks,
  ),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: "The settings that a HostedCluster passes to its own operators must pass those operators' validation rules.",
  why:
    '`configuration` and `operatorConfiguration` carry the rules of the OpenShift API for OIDC providers, ' +
    'registries, OAuth tokens and the load balancer of the ingress. What only the newer hubs refuse gets a warning.',
  examples: [
    mutate(
      specOf('hosted-cluster', 'configuration: { oauth: { tokenConfig: { accessTokenInactivityTimeout: 10m } } }'),
      '10m',
      '60s',
    ),
  ],
})
