import { expect, test } from 'vitest'
import { AGENT_CONFIG, installConfig } from '../support/clusters.ts'
import { check } from '../support/memory.ts'

/** An error from 4.15. */
const SDN = installConfig('networking:', '  networkType: OpenShiftSDN')
const CONFIG = 'site/lab/install-config.yaml'
const mirror = (lines) => `kind: ImageSetConfiguration\nmirror:\n${lines}\n`

async function outcomeOf(files) {
  const result = await check(files)
  const findings = result.findings.filter(({ rule }) => !rule.startsWith('secret/'))
  return {
    found: findings.map(({ severity, rule }) => `${severity} ${rule}`),
    said: result.files[0]?.assumed.join(' '),
  }
}

test.each([
  ['site/lab/isc.yaml', mirror('  platform:\n    channels:\n    - name: stable-4.13')],
  ['site/Makefile', 'OCP_VERSION ?= 4.13.9\n'],
  ['site/get.sh', 'VERSION=${VERSION:-4.13.9}\n./openshift-install version\n'],
  ['site/group_vars/all.yml', 'openshift_release: "4.13"\n'],
  ['site/values.yaml', 'openshift:\n  arch: amd64\n  version: 4.13.2\n'],
  ['vars.yml', 'image: quay.io/openshift-release-dev/ocp-release:4.13.4-x86_64\n'],
])('%s names the release', async (path, text) => {
  const { found, said } = await outcomeOf({ [CONFIG]: SDN, [path]: text })
  expect(found).toEqual([])
  expect(said).toContain(`hold in 4.13, as it is likely meant for that, going by \`${path}\``)
})

test.each(['4.13', 'ocp-4.13.2', 'ocp413'])('the folder %s names the release', async (folder) => {
  expect((await outcomeOf({ [`${folder}/lab/install-config.yaml`]: SDN })).found).toEqual([])
})

test.each([
  ['a newer release, which makes no error', { 'site/Makefile': 'OCP_VERSION = 4.18\n' }],
  ['a nearer hint', { 'site/Makefile': 'OCP_VERSION = 4.13\n', 'site/lab/.env': 'OCP_VERSION=4.18\n' }],
  ['a folder beside it', { 'site/other/Makefile': 'OCP_VERSION = 4.13\n' }],
  ['a comment', { 'site/Makefile': '# OCP_VERSION = 4.13\n' }],
  ['the version of something else', { 'site/Makefile': 'YQ_VERSION = 4.13.2\nVERSION = 4.13.2\n' }],
  ["an operator's channel", { 'site/lab/isc.yaml': mirror('  operators:\n  - channels:\n    - name: stable-4.13') }],
])('the warning stays with %s', async (_, files) => {
  expect((await outcomeOf({ [CONFIG]: SDN, ...files })).found).toEqual(['warning network/plugin'])
})

const INGRESS = installConfig(
  'capabilities:',
  '  baselineCapabilitySet: vCurrent',
  '  additionalEnabledCapabilities: [Ingress]',
)

test('a value that only newer releases take is evidence, unless a hint says otherwise', async () => {
  const { found, said } = await outcomeOf({ [CONFIG]: INGRESS })
  expect(found).toEqual([])
  expect(said).toMatch(/hold in 4\.16-5\.0, as older releases refuse line \d+ of `install-config.yaml`/)
  expect((await outcomeOf({ [CONFIG]: INGRESS, Makefile: 'OCP_VERSION=4.14' })).found).toEqual([
    'warning capability/name',
  ])
})

test('a comment that silences a warning for other releases still counts as used', async () => {
  const silenced = SDN.replace('OpenShiftSDN', 'OpenShiftSDN # shiftlint-ignore network/plugin')
  expect((await outcomeOf({ [CONFIG]: silenced, Makefile: 'OCP_VERSION=4.13' })).found).toEqual([])
})

test('an arbiter shows a release that has arbiters', async () => {
  const host = "hosts:\n- role: arbiter\n  interfaces:\n  - { name: eth0, macAddress: '52:54:00:aa:bb:01' }\n"
  const { found, said } = await outcomeOf({ 'agent-config.yaml': AGENT_CONFIG + host })
  expect(found).toEqual([])
  expect(said).toContain('hold in 4.20-5.0')
})
