import { expect, test } from 'vitest'
import { installConfig, inventory, OVERLAP } from '../support/clusters.ts'
import { brief, compare } from '../support/memory.ts'

const CONFIG = 'install-config.yaml'
const faulty = installConfig(...OVERLAP)
const sdn = installConfig('networking:', '  networkType: OpenShiftSDN')

test('an old fault stays old through moved lines and a rename', async () => {
  const renames = [{ before: `a/${CONFIG}`, after: `b/${CONFIG}` }]
  expect(
    (await compare({ [`a/${CONFIG}`]: faulty }, { [`b/${CONFIG}`]: `# moved\n${faulty}` }, { renames })).counts,
  ).toEqual([0, 1, 0])
})

test('a second fault like an old one is new, and is the one reported', async () => {
  const pool = (name) => [`- name: ${name}`, '  hyperthreading: Sometimes']
  const [before, after] = [
    installConfig('compute:', ...pool('worker')),
    installConfig('compute:', ...pool('edge'), '  replicas: 0', ...pool('worker')),
  ]
  const { findings } = await compare({ [CONFIG]: before }, { [CONFIG]: after }, { release: '4.21' })
  expect(findings.filter(({ message }) => message.includes('Sometimes')).map(({ line }) => line)).toEqual([10])
})

test('a repaired file counts as fixed, and a deleted one does not', async () => {
  expect((await compare({ [CONFIG]: faulty }, { [CONFIG]: installConfig() })).counts).toEqual([0, 0, 1])
  expect((await compare({ [CONFIG]: faulty }, {})).counts).toEqual([0, 0, 0])
})

test('untouched clusters are not checked', async () => {
  const other = { [`a/${CONFIG}`]: faulty }
  expect((await compare(other, { ...other, [`b/${CONFIG}`]: installConfig(), 'a/README.md': '' })).files).toMatchObject(
    [{ path: `b/${CONFIG}` }],
  )
})

test('deleting a vars file is judged by what is left', async () => {
  const hosts = inventory().replace('openshift_deployment_type=origin\n', '')
  const { findings } = await compare({ hosts, 'group_vars/all.yml': 'openshift_deployment_type: origin\n' }, { hosts })
  expect(findings).toMatchObject([{ severity: 'error', file: 'hosts' }])
})

test('a release raised in the config makes a new error, and is no waiver', async () => {
  const { findings, waivers } = await compare(
    { [CONFIG]: sdn, '.shiftlint.yml': 'release: 4.14\n' },
    { [CONFIG]: sdn, '.shiftlint.yml': 'release: 4.16\n' },
  )
  expect([findings, waivers]).toMatchObject([[{ severity: 'error' }], []])
})

test('a release bumped in the workflow is judged against the one before', async () => {
  const workflow = (release) => ({
    [CONFIG]: sdn,
    '.github/workflows/lint.yml': `jobs:\n  a:\n    steps:\n    - uses: acme/shiftlint@v1\n      with:\n        release: '${release}'\n`,
  })
  expect((await compare(workflow('4.14'), workflow('4.16'), { release: '4.16' })).findings).toMatchObject([
    { severity: 'error' },
  ])
})

test('a new suppression is listed, and an old one is not', async () => {
  const silenced = { [CONFIG]: `${faulty.trimEnd()} # shiftlint-ignore network/overlap: on purpose\n` }
  expect((await compare({ [CONFIG]: faulty }, silenced)).waivers).toMatchObject([
    { line: 10, description: expect.stringContaining('on purpose') },
  ])
  expect((await compare(silenced, { [CONFIG]: `\n${silenced[CONFIG]}` })).waivers).toEqual([])
})

test('making a readable file unreadable is an error', async () => {
  const unreadable = { [CONFIG]: installConfig('{{ more }}', '- b') }
  expect((await compare({ [CONFIG]: installConfig() }, unreadable)).findings.map(brief)).toEqual([
    `error syntax/skipped-template ${CONFIG}:9`,
  ])
  expect((await compare({}, unreadable)).findings.map(brief)).toEqual([`warning syntax/skipped-template ${CONFIG}:9`])
})
