import { expect, test } from 'vitest'
import { indent, installConfig, inventory, OVERLAP } from '../support/clusters.ts'
import { brief, compare } from '../support/memory.ts'

const CONFIG = 'install-config.yaml'
const faulty = installConfig(...OVERLAP)
const secrets = (...configs) =>
  configs
    .map(
      (config, index) =>
        `kind: Secret\nmetadata:\n  name: site${index}\nstringData:\n  ${CONFIG}: |\n${indent(config, 4)}`,
    )
    .join('---\n')
const pullSecret = (token) =>
  installConfig().replace('ZmFrZTpmYWtl', btoa(`robot:${token}0a1b2c3d4e5f6g7h8i9j0k1l2m3n4o5p6q`))
const proxied = (list) =>
  installConfig(
    'proxy:',
    '  httpProxy: http://p.example.com:80',
    '  httpsProxy: http://p.example.com:80',
    `  noProxy: ${list}`,
  )
const pools = (worker, edge) =>
  installConfig(
    'compute:',
    ...Object.entries({ worker, edge }).flatMap(([name, value]) => [`- name: ${name}`, `  hyperthreading: ${value}`]),
  )
const broken = installConfig('\tfips: true')

async function introduced(before, after, path = CONFIG) {
  return (await compare({ [path]: before }, { [path]: after }, { release: '4.21' })).findings.map(({ rule }) => rule)
}

test.each([
  ['another real pull secret', pullSecret('A'), pullSecret('B'), 'secret/pull-secret'],
  ['a second bad entry', proxied('a_b;c'), proxied('a_b;c,d;e'), 'proxy/no-proxy-entry'],
  ['any edit to a file that does not parse', broken, `${broken}# more\n`, 'syntax/yaml'],
  [
    'a fault that moves to another Secret',
    secrets(faulty, installConfig()),
    secrets(installConfig(), faulty),
    'network/overlap',
  ],
  ['a fault that moves to another pool', pools('Sometimes', 'Enabled'), pools('Enabled', 'Sometimes'), 'pools/choice'],
])('%s is new', async (_, before, after, rule) => expect(await introduced(before, after)).toEqual([rule]))

test.each([
  ['quotes and line ends', faulty, faulty.replace('10.128.0.0/16', '"$&"').replaceAll('\n', '\r\n')],
  ['a line added below a pull secret', pullSecret('A'), `${pullSecret('A')}fips: false\n`],
  ['a good entry added to a bad list', proxied('a_b;c'), proxied('.example.org,a_b;c')],
  ['a renamed Secret', secrets(faulty), secrets(faulty).replace('site0', 'site7')],
])('an old fault stays old through %s', async (_, before, after) => expect(await introduced(before, after)).toEqual([]))

test('an edit to a cluster that an old conflict keeps from being checked is reported', async () => {
  const conflict = { 'group_vars/all.yml': '<<<<<<< HEAD\na: 1\n' }
  const { findings } = await compare({ hosts: inventory(), ...conflict }, { hosts: inventory('a=2'), ...conflict })
  expect(findings.map(brief)).toEqual(['error syntax/conflict-marker group_vars/all.yml:1'])
})

test.each([
  ['its rule is turned off', { [CONFIG]: faulty, '.shiftlint.yml': 'rules: { network/*: off }' }],
  ['its file is ignored', { [CONFIG]: faulty, '.shiftlint.yml': `ignore: ${CONFIG}` }],
  ['a comment silences it', { [CONFIG]: `${faulty.trimEnd()} # shiftlint-ignore network/overlap: later\n` }],
  ['its file no longer parses', { [CONFIG]: `${faulty}\t` + 'a: 1\n' }],
])('a finding is not fixed where %s', async (_, head) =>
  expect((await compare({ [CONFIG]: faulty }, head)).fixed).toEqual([]),
)

test('a suppression that moves to another fault is listed', async () => {
  const silenced = (text) => text.replace('Sometimes', '$& # shiftlint-ignore pools/choice: later')
  const { waivers } = await compare(
    { [CONFIG]: silenced(pools('Sometimes', 'Enabled')) },
    { [CONFIG]: silenced(pools('Enabled', 'Sometimes')) },
  )
  expect(waivers).toMatchObject([{ line: 12 }])
})

test('overrides that change their order are listed', async () => {
  const overrides = ['off', 'error'].map((level) => `- { paths: '**', rules: { network/overlap: ${level} } }\n`)
  const files = (order) => ({ [CONFIG]: faulty, '.shiftlint.yml': `overrides:\n${order.join('')}` })
  expect((await compare(files(overrides), files(overrides.toReversed()))).waivers).toMatchObject([
    { description: expect.stringContaining('order') },
  ])
})
