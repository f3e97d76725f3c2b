import { describe, expect, test } from 'vitest'
import { toJson } from '../../src/report/json.ts'
import { toMarkdown } from '../../src/report/markdown.ts'
import { holdsSuggestion, retired } from '../../src/report/marker.ts'
import { notesOn } from '../../src/report/note.ts'
import { toSarif } from '../../src/report/sarif.ts'
import { toText } from '../../src/report/text.ts'
import { check, withFixes, withOffer } from '../support/memory.ts'

const FILE = 'install-config.yaml'
const ED25519 = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl'

const config = (more, platform = 'none: {}') => ({
  [FILE]: `apiVersion: v1
baseDomain: example.com
metadata:
  name: edge
pullSecret: '{"auths":{"registry.example.com":{"auth":"ZmFrZTpmYWtl"}}}'
platform:
  ${platform.replaceAll('\n', '\n  ')}
${more}
`,
})
const pool = (zones) =>
  `compute:\n- name: worker\n  platform:\n    aws:\n      zones:\n${zones.map((zone) => `      - ${zone}`).join('\n')}`
const vsphere = (more) =>
  'vsphere:\n  vCenter: vc1.example.com\n  username: admin@vsphere.local\n  password: changeme\n' +
  `  datacenter: dc\n  defaultDatastore: ds\n  cluster: c\n  network: lan\n${more}`

const checked = (files, release = '4.21') => check(files, { release })
const of = ({ findings }, rule) => findings.filter((finding) => finding.rule === rule)
const errorsIn = ({ findings }) => findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule)
const notesIn = (result, canAnchor = () => true) => notesOn(result, { canAnchor })
const fixed = async (files) => withFixes(files, await checked(files))

describe('offers', () => {
  const files = config('controlPlane:\n  name: master\n  replicas: 0')

  test('are in every report, and are no fix', async () => {
    const result = await checked(files)
    const titles = ['Set `replicas` to `3`', 'Set `replicas` to `1`']
    const [{ offers }] = of(JSON.parse(toJson(result)), 'pools/replicas')
    expect(offers.map(({ title }) => title)).toEqual(titles)
    expect(offers[0].edits).toEqual([{ line: 10, column: 13, endLine: 10, endColumn: 14, text: '3' }])
    expect(toText(result, false)).toContain(titles.map((title) => `  Option: ${title}`).join('\n'))
    const { fixes } = JSON.parse(toSarif(result)).runs[0].results.find(({ ruleId }) => ruleId === 'pools/replicas')
    expect(fixes.map(({ description }) => description.text)).toEqual(titles)
    expect(withFixes(files, result)).toEqual(files)
  })

  test('are a suggestion each, of which a retired note keeps none', async () => {
    const [{ comment }] = notesIn(await checked(files))
    expect(comment!.body.match(/(?<=```suggestion\n).*/g)).toEqual(['  replicas: 3', '  replicas: 1'])
    expect(holdsSuggestion(retired(comment!.body, 'Gone.'))).toBe(false)
  })

  test('are diffs where no comment can stand', async () => {
    const [{ text }] = notesIn(await checked(files), () => false)
    expect(text.match(/^\+.*/gm)).toEqual(['+  replicas: 3', '+  replicas: 1'])
  })

  test('do not change which note it is', async () => {
    const result = await checked(files)
    const without = { ...result, findings: result.findings.map((each) => ({ ...each, offers: undefined })) }
    expect(notesIn(result)[0]!.key).toBe(notesIn(without)[0]!.key)
  })

  test('that change different lines replace the same ones, each with its own edits alone', async () => {
    const twice = config('publish: External\nfips: false\nfips: true')
    const [{ comment }] = notesIn(await checked(twice))
    expect([comment!.first, comment!.last]).toEqual([9, 10])
    expect(comment!.body.match(/(?<=```suggestion\n)[^`]*/g)).toEqual(['fips: false\n', 'fips: true\n'])
  })

  test('show no secret', async () => {
    const result = await checked(config('proxy:\n  httpProxy: socks5://me:Tr0ub4dor@proxy.example.com:3128'))
    expect(of(result, 'proxy/url')[0].offers).toHaveLength(1)
    expect(toJson(result) + toSarif(result) + toMarkdown(result) + toText(result, false)).not.toContain('Tr0ub4dor')
  })

  test('name another file that they edit, and stand on its lines', async () => {
    const host = (n, role) =>
      `- hostname: h${n}\n  role: ${role}\n  interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:0${n}' }]\n`
    const hosts = ['master', 'master', 'master', 'worker', 'worker'].map((role, n) => host(n, role)).join('')
    const both = {
      ...config('compute:\n- name: worker\n  replicas: 0'),
      'agent-config.yaml':
        'apiVersion: v1beta1\nkind: AgentConfig\nmetadata:\n  name: edge\nrendezvousIP: 10.0.0.5\nhosts:\n' + hosts,
    }
    const result = await checked(both)
    const [finding] = of(JSON.parse(toJson(result)), 'host/count')
    expect(finding).toMatchObject({ file: 'agent-config.yaml', offers: [{ edits: [{ file: FILE, text: '2' }] }] })
    expect(notesIn(result).find(({ text }) => text.includes('host/count'))!.comment).toMatchObject({
      file: FILE,
      first: 10,
    })
    expect(of(await checked(withOffer(both, result, of(result, 'host/count')[0].offers[0])), 'host/count')).toEqual([])
  })
})

describe('a fix', () => {
  test('comes with the edits that it needs', async () => {
    const files = config('', vsphere('  api_vips: [10.0.0.5]\n  ingress_vips: [10.0.0.6]'))
    const result = await checked(files)
    const renames = of(result, 'key/unknown')
    expect(renames).toHaveLength(2)
    for (const { fix } of renames) expect(errorsIn(await checked(withOffer(files, result, fix)))).toEqual([])
    expect(
      notesIn(result).filter(({ comment }) => /suggestion\n.*apiVIPs.*\n.*ingressVIPs/.test(comment!.body)),
    ).toHaveLength(1)
  })

  test('is kept where it only uncovers another error', async () => {
    const files = config(`fips: "true"\nsshKey: ${ED25519}`)
    const [finding] = of(await checked(files), 'key/type')
    expect(finding.message).toMatch(/^`fips` is `true` in quotes, which make it text/)
    expect(finding.fix.title).toBe('Remove the quotes')
    expect(errorsIn(await checked(await fixed(files)))).toEqual(['credentials/fips-key'])
  })

  test('is withheld where it would turn a warning into an error', async () => {
    const [finding] = of(await checked(config(`fisp: true\nsshKey: ${ED25519}`)), 'key/unknown')
    expect(finding).toMatchObject({ severity: 'warning', fix: undefined })
  })

  test('respells the zones along with their region', async () => {
    const aws = (region) => config(pool([`${region}a`, `${region}b`]), `aws:\n  region: ${region}`)
    expect(await fixed(aws('US-EAST-2'))).toEqual(aws('us-east-2'))
  })

  test('takes the scheme off a vCenter wherever it is named', async () => {
    const zonal = (server, reference) =>
      config(
        '',
        `vsphere:
  vcenters:
  - { server: '${server}', user: admin@vsphere.local, password: changeme, datacenters: [dc] }
  failureDomains:
  - name: a
    region: r
    zone: z
    server: '${reference}'
    topology: { datacenter: dc, computeCluster: /dc/host/c, datastore: /dc/datastore/ds, networks: [lan] }`,
      )
    const [bare, url] = ['vc1.example.com', 'https://vc1.example.com']
    expect(await fixed(zonal(url, url))).toEqual(zonal(bare, bare))
    expect(await fixed(zonal(bare, url))).toEqual(zonal(bare, bare))
  })

  test('respells `prefix_length`', async () => {
    const agent = (key) => ({
      ...config(''),
      'agent-config.yaml': `apiVersion: v1beta1
kind: AgentConfig
metadata:
  name: edge
rendezvousIP: 10.0.0.5
hosts:
- interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:01' }]
  networkConfig:
    interfaces:
    - name: eno1
      type: ethernet
      ipv4: { enabled: true, address: [{ ip: 10.0.0.5, ${key}: 16 }] }
`,
    })
    expect(await fixed(agent('prefix_length'))).toEqual(agent('prefix-length'))
  })

  test.each([
    [
      'controlPlane:\n\tname: master\n\tplatform:\n\t\tnone: {}',
      'controlPlane:\n  name: master\n  platform:\n    none: {}',
    ],
    [
      'controlPlane:\n    name: master\n\treplicas: 3\n    architecture: amd64',
      'controlPlane:\n    name: master\n    replicas: 3\n    architecture: amd64',
    ],
    ['compute:\n- name: worker\n\treplicas: 3', 'compute:\n- name: worker\n  replicas: 3'],
    ["publish: 'External\nfips: false", "publish: 'External'\nfips: false"],
  ])('turns %j into YAML', async (wrong, right) => {
    expect(await fixed(config(wrong))).toEqual(config(right))
  })

  test('does not guess how deep a tab is', async () => {
    const result = await checked(config('networking:\n  clusterNetwork:\n  - cidr: 10.128.0.0/14\n\thostPrefix: 23'))
    expect(of(result, 'syntax/yaml')).toMatchObject([{ fix: undefined }])
  })
})

describe('a comment', () => {
  test('stands for all the zones that one region leaves behind', async () => {
    const result = await checked(config(pool(['us-east-1a', 'us-east-1b', 'us-east-1c']), 'aws:\n  region: us-east-2'))
    const notes = notesIn(result).filter(({ text }) => text.includes('public-cloud/zone'))
    expect(notes).toMatchObject([{ digests: { length: 3 } }])
    expect(notes[0]!.comment!.body).toContain(`The same goes for \`${FILE}:15\` and \`${FILE}:16\`.`)
  })

  test('has no title above a suggestion that the message has named', async () => {
    const [{ comment, text }] = notesIn(await checked(config('publish: external')))
    expect(comment!.body).toContain('publish: External')
    expect(comment!.body).not.toContain('**Fix:**')
    expect(text).toContain('**Fix:**')
  })
})

test.each([
  ['baremetal', 'baremetal:\n  apiVIPs: [10.0.0.5]\n  ingressVIPs: [10.0.0.6]'],
  ['vsphere', vsphere('')],
])('no method is said to let a single node on %s pass', async (_, platform) => {
  const result = await checked(config('controlPlane:\n  name: master\n  replicas: 1', platform))
  expect(of(result, 'pools/single-node-platform')[0].message).not.toContain('would let it pass')
})

test.each([
  ['agent', 'error'],
  ['ipi', 'warning'],
])('a login that is not base64 is, with the method %s, an %s', async (method, severity) => {
  const files = { [FILE]: config('')[FILE].replace('ZmFrZTpmYWtl', 'id:pass') }
  expect(of(await check(files, { release: '4.21', method }), 'credentials/registry-auth')).toMatchObject([{ severity }])
})

test('an offer is withheld if it turns a fault of some releases into an error in all', async () => {
  const files = {
    ...config(''),
    'agent-config.yaml':
      'apiVersion: v1alpha1\nkind: AgentConfig\nmetadata:\n  name: edge\nrendezvousIP: 10.0.0.10\nhosts:\n' +
      "  - interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:01' }]\n",
  }
  expect(of(await check(files), 'host/count').map(({ offers }) => offers)).toEqual([undefined])
})
