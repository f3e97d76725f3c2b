import { expect, test } from 'vitest'
import { completeManifest } from '../../../support/complete-manifest.ts'
import { found, object } from '../objects.ts'
import { faults, passes } from './table.ts'

const endpoint = (url) => `ignitionEndpoint: { url: '${url}', caCertificateReference: { name: ca, namespace: hub } }`

faults('assisted/settings', 'AgentClusterInstall', [
  ['`https://`', endpoint('ignition.example.com:22623')],
  ['`https://`', endpoint('https://ignition.example.com:port')],
])
faults('assisted/settings', 'InfraEnv', [
  ['`additionalNTPSources`', 'ntpSources: [a.example.com]', 'additionalNTPSources: [b.example.com]'],
])
faults('host/ntp-server', 'InfraEnv', [['a b', 'ntpSources: [a b]']])
passes('AgentClusterInstall', [[endpoint('HTTPS://ignition.example.com')]])
passes('InfraEnv', [['ntpSources: [a.example.com]', 'additionalNTPSources: []']])

test.each([
  ['my-team', ['warning assisted/settings a.yaml']],
  ['my_team', []],
])('the consumer %s', async (name, findings) => {
  const label = `agentclusterinstalls.agent-install.openshift.io/consumer: ${name}`
  const text = `metadata:\n  name: edge\n  labels: { ${label} }`
  expect(await found({ 'a.yaml': completeManifest('AgentClusterInstall', text) })).toEqual(findings)
})

test.each([
  ['ca.crt', ['error link/secret-keys a.yaml']],
  ['tls.crt', []],
])('the CA of an Ignition endpoint under %s', async (key, findings) => {
  const files = {
    'a.yaml': object('AgentClusterInstall', endpoint('https://ignition.example.com')),
    'ca.yaml': `apiVersion: v1\nkind: Secret\nmetadata: { name: ca, namespace: hub }\nstringData: { ${key}: <ca> }\n`,
  }
  expect(await found(files)).toEqual(findings)
})
