import type { Format } from '../../../../formats/format.ts'
import { parseJson } from '../../../../formats/json.ts'
import { URI, urlFormat } from '../../../../formats/url.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import { allOf, type Context, type Rule } from '../../../../model/rule.ts'
import { not } from '../../../../model/table/row.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import type { ManifestObject } from '../../objects/object.ts'
import { forObjects, SERVICE_REFUSES, specTable } from '../common/objects.ts'
import { specOf } from '../common/sample.ts'

function isTangServer(server: unknown): boolean {
  const entries = Object.entries(server ?? {}).map(([key, value]) => [key.toLowerCase(), String(value)] as const)
  const { url = '', thumbprint } = Object.fromEntries(entries)
  return Boolean(thumbprint) && (url.startsWith('/') || URI.test(url))
}

const TANG_SERVERS: Format = {
  expected: 'a JSON list of servers, each with a `url` and a `thumbprint`',
  test(text) {
    const servers = parseJson(text)
    return Array.isArray(servers) && servers.every(isTangServer)
  },
}

const checkInstall = specTable('diskEncryption', [
  {
    at: 'tangServers',
    required: true,
    format: TANG_SERVERS,
    when: { mode: 'tang', enableOn: not('none') },
    ...SERVICE_REFUSES,
  },
])

const checkEndpoint = specTable('ignitionEndpoint', [
  { at: 'url', format: urlFormat('http', 'https'), when: (_, { reader }) => reader === 'hub', ...SERVICE_REFUSES },
])

/** Newer hubs make a tag of this label, and a tag has fewer characters than a label. */
function checkConsumer({ labels }: ManifestObject, { report }: Context): void {
  const consumer = labels.child('agentclusterinstalls.agent-install.openshift.io/consumer')
  if (!/[.-]/.test(consumer.text ?? '')) return
  report(consumer, `The consumer ${consumer.shown} should have only letters, digits and underscores.`, {
    severity: 'warning',
    consequence: 'Newer hubs make it a tag of the cluster, which the assisted service then refuses.',
  })
}

const checkInfraEnv = specTable('', [
  { at: 'osImageVersion', excludes: 'clusterRef', help: 'The image of a cluster follows its release.' },
  { at: 'ntpSources', excludes: 'additionalNTPSources', help: 'List all the servers under one of the two keys.' },
  { at: 'kernelArguments.*.operation', required: true, oneOf: ['append'], ...SERVICE_REFUSES },
])

export default {
  id: 'assisted/settings',
  severity: 'error',
  check: allOf(
    forObjects('AgentClusterInstall', checkInstall, checkEndpoint, checkConsumer),
    forObjects('InfraEnv', checkInfraEnv),
  ),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'An AgentClusterInstall and an InfraEnv keep to what the assisted service offers beyond their schemas.',
  why:
    'Encryption by Tang needs its servers. An InfraEnv names a cluster or an image version, not both. Kernel ' +
    'arguments can only be appended, although the schema has three operations. `ntpSources` takes the place of ' +
    '`additionalNTPSources`, and an Ignition endpoint is reached by HTTP or HTTPS.',
  examples: [
    mutate(specOf('agent-cluster-install', 'diskEncryption: { enableOn: all, mode: tpmv2 }'), 'tpmv2', 'tang'),
    mutate(specOf('infra-env', 'kernelArguments: [{ operation: append, value: nosmt }]'), 'append', 'delete'),
    {
      wrong: specOf('infra-env', 'clusterRef: { name: edge }', "osImageVersion: '4.21'"),
      right: specOf('infra-env', 'clusterRef: { name: edge }'),
    },
  ],
})
