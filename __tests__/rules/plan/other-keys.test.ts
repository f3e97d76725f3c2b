import { expect, test } from 'vitest'
import { parseRelease } from '../../../src/formats/release.ts'
import { nmstateAddressing } from '../../../src/model/addressing.ts'
import { Networks } from '../../../src/model/network.ts'
import { planOf } from '../../../src/model/plan.ts'
import { Candidates, explore } from '../../../src/model/target.ts'
import { vipsIn } from '../../../src/model/vip.ts'
import GENERAL_RULES, { ON_DEMAND } from '../../../src/rules/plan/index.ts'
import { editsOf } from '../../../src/syntax/change.ts'
import { applyEdits, inOrder } from '../../../src/syntax/edits.ts'
import { Field } from '../../../src/syntax/field.ts'
import { SourceFile } from '../../../src/syntax/source.ts'
import { readYaml } from '../../../src/syntax/yaml/read.ts'
import { TODAY } from '../../support/memory.ts'

const areas = await Promise.all(Object.values(ON_DEMAND).map((load) => load()))
const RULES = [GENERAL_RULES, ...areas.map((area) => area.default)].flat().sort((a, b) => (a.id < b.id ? -1 : 1))

/** A cluster of a made-up family, which shares no key with install-config. */
const SITE = `site:
  title: edge
  zone: example.com
  cni: OVNKubernetes
  nodeRanges: [10.0.0.0/24]
  serviceRanges: [172.30.0.0/16]
  podRanges: [{ range: 10.128.0.0/14, share: 23 }]
  front: { api: [10.0.0.5], apps: [10.0.0.7] }
  egress:
    plain: http://proxy.example.net:3128
    tls: http://proxy.example.net:3128
    direct: .example.com
  machines:
    - id: node-0
      job: master
      disk: { deviceName: /dev/sda, wwnWithExtension: '0x5000' }
      nics: [{ label: eno1, hardware: '52:54:00:aa:bb:01' }]
      state:
        interfaces: [{ name: eno1, ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] } }]
        routes: { config: [{ destination: 0.0.0.0/0, next-hop-interface: eno1, next-hop-address: 10.0.0.1 }] }
        dns-resolver: { config: { server: [10.0.0.2] } }
    - id: node-1
`

function hostOf(machine) {
  const [network, list] = [machine.child('state'), machine.child('nics')]
  const entries = list.children.map((nic) => ({ name: nic.child('label'), mac: nic.child('hardware') }))
  const [name, role, rootDeviceHints] = ['id', 'job', 'disk'].map((key) => machine.child(key))
  return { name, role, network, rootDeviceHints, cards: { list, entries }, ...nmstateAddressing(network) }
}

function planIn(site, consumers) {
  const networks = (role, key, entryOf = (cidr): any => ({ cidr })) =>
    new Networks(role, site.child(key), site.child(key).children.map(entryOf))
  const list = site.child('machines')
  const hosts = list.children.map(hostOf)
  return planOf({
    consumers,
    name: site.child('title'),
    baseDomain: site.child('zone'),
    platform: 'baremetal',
    networks: {
      plugin: site.child('cni'),
      machine: networks('machine', 'nodeRanges'),
      service: networks('service', 'serviceRanges'),
      pod: networks('pod', 'podRanges', (pods) => ({ cidr: pods.child('range'), hostPrefix: pods.child('share') })),
    },
    vips: [vipsIn(site.get('front.api')), vipsIn(site.get('front.apps'))],
    proxy: { http: site.get('egress.plain'), https: site.get('egress.tls'), noProxy: site.get('egress.direct') },
    hostLists: () => [{ kind: 'discovered', list, hosts, isComplete: true, consumers: { assisted: true } }],
  })
}

function findingsIn(text, consumers: object = { installer: true, assisted: true }) {
  const root = new Field(readYaml(new SourceFile('site.yaml', text), { dialect: 'go' }).roots[0])
  const plan = planIn(root.child('site'), consumers)
  const findings: any[] = []
  for (const rule of RULES) {
    const { id, severity: usual, releases = '4.1+' } = rule
    const report = (field, problem, { severity = usual, consequence, help, fix }: any = {}) => {
      const message = [problem, consequence, help, fix?.title].filter(Boolean).join(' ')
      const fixed = fix && applyEdits(text, inOrder(editsOf(fix.changes)!))
      findings.push({ found: `${severity} ${id} ${field.path}`, message, fixed })
    }
    const { yes: candidates } = new Candidates([{ release: parseRelease('4.18')! }]).byRelease(releases)
    explore(candidates, (target) =>
      rule.check(plan, { target, report, severity: usual, today: TODAY, isOwnVariable: () => false }),
    )
  }
  return findings
}

const INSTALLER_KEYS = /(?:machine|cluster|service)Network|hostPrefix|VIPs?`|[a-z]Proxy|networkConfig|hostname|`hosts`/

test('a valid cluster has no finding, not even one that only the agent-based installer has', () => {
  expect(findingsIn(SITE)).toEqual([])
})

test.each([
  ['10.0.0.0/24', '10.0.0.1/24', 'error network/cidr site.nodeRanges', 'host bits', true],
  ['172.30.0.0/16', '172.30.0.0', 'error network/cidr site.serviceRanges', '`serviceRanges` is', false],
  ['172.30.0.0/16', '10.128.0.0/16', 'error network/overlap site.podRanges.range', 'service network', false],
  ['share: 23', 'share: 26', 'error network/host-prefix site.podRanges.share', '`share` is 26', false],
  ['cni: OVNKubernetes', 'cni: OpenShiftSDN', 'error network/plugin site.cni', 'from 4.15', true],
  ['10.0.0.5', '10.9.0.5', 'error vip/machine-network site.front.api', 'The installer stops', false],
  ['10.0.0.7', '10.0.0.5', 'error vip/distinct site.front.apps', 'share the address', false],
  [', apps: [10.0.0.7]', '', 'error vip/required site.front.apps', '`apps` is not set', false],
  ['plain: http://', 'plain: ', 'error proxy/url site.egress.plain', '`plain` must start', true],
  ['    tls: http://proxy.example.net:3128\n', '', 'warning proxy/http-only site.egress.tls', '`tls` is not', false],
  ['direct: .example.com', 'direct: a.org', 'warning proxy/apps-not-exempt site.egress.direct', 'to `direct`', false],
  ['id: node-1', 'id: node-0', 'error host/name site.machines.id', '`id` repeats', false],
  ['job: master', 'job: Master', 'warning host/role site.machines.job', '`job` is', true],
  ['/dev/sda', 'sda', 'warning host/root-device site.machines.disk.deviceName', 'No other path', true],
  [
    '52:54:00:aa:bb:01',
    '52-54-00-aa-bb-01',
    'warning host/mac-address site.machines.nics.hardware',
    '`hardware`',
    true,
  ],
  ['label: eno1', 'label: eth0', 'warning host/interface-name site.machines.nics.label', '`state` sets up', true],
  [
    'length: 24',
    'length: 33',
    'error host/network-config site.machines.state.interfaces.ipv4.address.prefix-length',
    'The assisted service refuses',
    false,
  ],
  [
    '10.0.0.1 ',
    '10.0.1.1 ',
    'warning host/gateway site.machines.state.routes.config.next-hop-address',
    'outside',
    false,
  ],
])('%j as %j gives %s', (valid, faulty, found, words, isRestored) => {
  const findings = findingsIn(SITE.replace(valid, faulty))
  expect(findings).toMatchObject([{ found, message: expect.stringContaining(words) }])
  const [{ message, fixed }] = findings
  expect(message).not.toMatch(INSTALLER_KEYS)
  if (isRestored) expect(fixed).toBe(SITE)
  else if (fixed) expect(findingsIn(fixed)).toEqual([])
})

test("a fix adds a missing key under the family's own name", () => {
  const [{ fixed }] = findingsIn(SITE.replace(/ +direct:.*\n/, ''))
  expect(fixed).toContain('\n    direct: .edge.example.com\n')
})

test('severity and consequence follow from who reads the plan', () => {
  const outside = SITE.replace('10.0.0.5', '10.9.0.5')
  expect(findingsIn(outside, {})).toMatchObject([
    { found: expect.stringMatching(/^warning vip/), message: expect.stringContaining('or `nodeRanges` is wrong') },
  ])
  const small = SITE.replace('share: 23', 'share: 26')
  expect(findingsIn(small, { assisted: true })[0].message).toContain('The assisted service refuses')
  expect(findingsIn(small, { installer: true })).toEqual([])
})
