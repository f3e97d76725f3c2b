import { describe, expect, test } from 'vitest'
import {
  BAD_CONFIG,
  BAD_HOSTS,
  CONFIG,
  DOUBTFUL_CONFIG,
  GROUP_VARS,
  GROUPS,
  HOSTS,
  SDN_CONFIG,
  withoutApiName,
} from './clusters.ts'
import { lineOf, scenario } from './scenario.ts'

const BAD_VARS = withoutApiName(GROUP_VARS)
const places = ({ annotations }) => annotations.map(({ command, file }) => `${command} ${file}`)

test.for([
  ['files that cannot be ours', { 'docs/logo.png': 'PNG' }],
  ['YAML of other kinds', { 'app/values.yaml': 'replicas: 2\n', 'app/chart.yaml': 'name: app\n' }],
  ['a deleted file and one of a single line', { 'app/values.yaml': null, 'app/VERSION': '1.0' }],
  ['YAML with a word of ours', { 'app/values.yaml': 'note: see install-config.yaml\nreplicas: 2\n' }],
  ['the variables of another playbook', { 'app/group_vars/all.yml': 'port: 80\n' }],
] as const)('a change of %s passes in silence, with at most 3 requests', async ([, change]) => {
  const base = {
    'prod/hosts': BAD_HOSTS,
    'app/values.yaml': 'replicas: 1\nimage: app\n',
    docs: null,
    latest: { link: 'app' },
  }
  const { pull, run } = await scenario(base, change)
  const job = await run()
  expect(job).toMatchObject({ exitCode: 0, commands: [], outputs: { errors: '0', warnings: '0' } })
  expect(job.requests.length).toBeLessThanOrEqual(3)
  expect(pull.reviews).toEqual([])
})

test('a conflict is commented on at the side that the change touches', async () => {
  const overlapping = CONFIG.replace('172.30.0.0/16', '10.130.0.0/16')
  const { pull, run } = await scenario({ 'install-config.yaml': CONFIG }, { 'install-config.yaml': overlapping })
  expect((await run()).exitCode).toBe(1)
  expect(pull.threads).toMatchObject([{ first: lineOf(overlapping, '10.130.0.0') }])
})

describe('a fault that is already on the base', () => {
  test('does not block through a rename and moved lines, unless all findings are asked for', async () => {
    const change = { 'old/hosts': null, 'new/hosts': `# Production\n${BAD_HOSTS}` }
    const { pull, run } = await scenario({ 'old/hosts': BAD_HOSTS }, change)
    const job = await run()
    expect([job.exitCode, job.commands, pull.reviews]).toEqual([0, [], []])
    expect(job.summary).toContain('Existing findings (1)')

    expect(await run({ with: { report: 'all' } })).toMatchObject({ exitCode: 1, outputs: { errors: '1' } })
    expect(pull.reviews[0].body).toContain('new/hosts')
  })

  test('does not excuse a second like it', async () => {
    const { run } = await scenario({ 'a/hosts': BAD_HOSTS }, { 'b/hosts': BAD_HOSTS })
    expect(places(await run())).toEqual(['error b/hosts'])
  })

  test('blocks once a new release in the config file makes it an error', async () => {
    const base = { 'install-config.yaml': SDN_CONFIG, '.shiftlint.yml': "release: '4.14'\n" }
    const { pull, run } = await scenario(base, { '.shiftlint.yml': "release: '4.15'\n" })
    expect(places(await run())).toEqual(['error install-config.yaml'])
    expect(pull.reviews[0].body).toMatch(/\*\*error\*\*.*install-config\.yaml/)
  })
})

describe('the clusters that are checked', () => {
  test('include all of them when the workflow names a new release', async () => {
    const workflow = (release: string) => ({
      '.github/workflows/lint.yml':
        'jobs: {lint: {steps: [{uses: acme/shiftlint@v1, ' + `with: {release: '${release}'}}]}}\n`,
    })
    const { run } = await scenario({ 'install-config.yaml': SDN_CONFIG, ...workflow('4.14') }, workflow('4.15'))
    expect(places(await run({ with: { release: '4.15' } }))).toEqual(['error install-config.yaml'])
  })

  test('include the inventory of a changed group_vars file', async () => {
    const base = { 'prod/hosts': GROUPS, 'prod/group_vars/OSEv3.yml': GROUP_VARS, 'test/hosts': BAD_HOSTS }
    const { run } = await scenario(base, { 'prod/group_vars/OSEv3.yml': BAD_VARS })
    const job = await run()
    expect(places(job)).toEqual(['error prod/group_vars/OSEv3.yml'])
    expect(job.summary).not.toContain('test/hosts')
    expect(job.requests.length).toBeLessThanOrEqual(8)
  })

  test('include what a deleted group_vars file leaves, whose fault goes into the body with link and diff', async () => {
    const override = 'openshift_no_proxy: cluster.example.com\nopenshift_master_api_port: 8443\n'
    const base = { hosts: BAD_HOSTS, 'group_vars/OSEv3.yml': override }
    const { pull, run } = await scenario(base, { 'group_vars/OSEv3.yml': null })
    expect(places(await run())).toEqual(['error hosts'])
    expect(pull.threads).toEqual([])
    const line = lineOf(HOSTS, 'openshift_no_proxy')
    expect(pull.reviews[0].body).toContain(`https://github.example.com/acme/clusters/blob/${pull.head}/hosts#L${line}`)
    expect(pull.reviews[0].body).toContain('\n+openshift_no_proxy=apps.example.com,cluster.example.com\n')
  })

  test('include a deleted one, which the summary names', async () => {
    const { run } = await scenario({ 'prod/hosts': BAD_HOSTS }, { 'prod/hosts': null })
    const { exitCode, summary } = await run()
    expect(exitCode).toBe(0)
    expect(summary).toContain('The change deletes 1 cluster:\n\n- `prod/hosts`')
    expect(summary).not.toMatch(/Fixed|affects no/)
  })
})

describe('symbolic links', () => {
  const shared = { link: '../common/group_vars' }

  test('carry a change to every cluster that links to it, and the comment goes on the real file, once', async () => {
    const file = 'common/group_vars/OSEv3.yml'
    const clusters = { 'a/hosts': GROUPS, 'a/group_vars': shared, 'b/hosts': GROUPS, 'b/group_vars': shared }
    const { pull, run } = await scenario({ ...clusters, [file]: GROUP_VARS }, { [file]: BAD_VARS })
    const job = await run()
    expect(places(job)).toEqual([`error ${file}`])
    expect(job.summary).toMatch(/a\/hosts[^]*b\/hosts/)
    expect(job.requests.length).toBeLessThanOrEqual(8)
    pull.commitSuggestions()
    expect((await run()).exitCode).toBe(0)
  })

  test.for([
    ['edited', { 'common/all.yml': BAD_VARS }],
    ['stripped of all that is ours', { 'common/all.yml': 'ansible_user: root\n' }],
  ] as const)('carry a change to a file that is nothing of ours alone, and is %s', async ([, change]) => {
    const base = { 'a/hosts': GROUPS, 'a/group_vars/all.yml': { link: '../../common/all.yml' } }
    const { run } = await scenario({ ...base, 'common/all.yml': GROUP_VARS }, change)
    expect(await run()).toMatchObject({ summary: expect.stringMatching(/New findings[^]*`a\/hosts`/) })
  })

  test('count as changed when they lead somewhere new', async () => {
    const folders = { 'common/group_vars/OSEv3.yml': GROUP_VARS, 'other/OSEv3.yml': BAD_VARS }
    const base = { ...folders, 'a/hosts': GROUPS, 'a/group_vars': shared }
    const { run } = await scenario(base, { 'a/group_vars': { link: '../other' } })
    expect(places(await run())).toEqual(['error other/OSEv3.yml'])
  })

  test('are known to have been links once they are deleted', async () => {
    const vars = { 'common/group_vars/OSEv3.yml': 'openshift_no_proxy: cluster.example.com\n' }
    const { run } = await scenario({ ...vars, 'a/hosts': BAD_HOSTS, 'a/group_vars': shared }, { 'a/group_vars': null })
    expect(places(await run())).toEqual(['error a/hosts'])
  })

  test('are an error where one that stands for a file of ours leaves the repository', async () => {
    const links = {
      'group_vars/up': { link: '..' },
      host_vars: { link: 'host_vars' },
      'group_vars/all.yml': { link: '../../x' },
    }
    const { run } = await scenario({ hosts: HOSTS }, links)
    const job = await run()
    expect(places(job)).toEqual(['error group_vars/all.yml'])
    expect(job.summary).toContain('leads out of the repository')
  })
})

describe('inputs', () => {
  test.for([
    ['warning', DOUBTFUL_CONFIG, 1],
    ['error', DOUBTFUL_CONFIG, 0],
    ['never', BAD_CONFIG, 0],
  ] as const)('fail-on %s sets the verdict, but not what is reported', async ([level, config, exitCode]) => {
    const { pull, run } = await scenario({}, { 'install-config.yaml': config })
    expect((await run({ with: { 'fail-on': level } })).exitCode).toBe(exitCode)
    expect(pull.threads).toHaveLength(1)
  })

  test.for(['release', 'method', 'fail-on', 'report'])(
    'a wrong %s fails with one line and no request',
    async (name) => {
      const { run } = await scenario({}, {})
      const commands = [{ command: 'error', message: expect.stringMatching(`^The input \`${name}\` is \`latest\`.*$`) }]
      expect(await run({ with: { [name]: 'latest' } })).toMatchObject({ exitCode: 1, commands, requests: [] })
    },
  )

  test('a release that YAML may have shortened gets a warning', async () => {
    const { run } = await scenario({}, {})
    const { commands } = await run({ with: { release: '4.2' } })
    expect(commands).toEqual([{ command: 'warning', message: expect.stringContaining('unquoted `4.20`') }])
  })

  test('config names another config file, which must exist', async () => {
    const { run } = await scenario({ 'ci/lint.yml': 'ignore:\n  - hosts\n' }, { hosts: BAD_HOSTS })
    expect((await run({ with: { config: './ci/lint.yml' } })).exitCode).toBe(0)
    expect(await run({ with: { config: 'ci/absent.yml' } })).toMatchObject({
      exitCode: 1,
      log: expect.stringContaining('ci/absent.yml'),
    })
  })

  test('sarif-file gets the findings', async () => {
    const { run } = await scenario({}, { hosts: BAD_HOSTS })
    const job = await run({ with: { 'sarif-file': 'out/shiftlint.sarif' } })
    expect(JSON.parse(job.read('out/shiftlint.sarif')).runs[0].results).toHaveLength(1)
  })

  test('a sarif-file that cannot be written fails with one line', async () => {
    const { run } = await scenario({}, {})
    const commands = [{ command: 'error', message: expect.stringMatching(/^The input `sarif-file`.*$/) }]
    expect(await run({ with: { 'sarif-file': '.' } })).toMatchObject({ exitCode: 1, commands })
  })
})

test('the summary shows each cluster with its new, fixed and existing findings', async () => {
  const base = { 'a/install-config.yaml': BAD_CONFIG, 'b/hosts': BAD_HOSTS }
  const { run } = await scenario(base, { 'a/install-config.yaml': DOUBTFUL_CONFIG, 'b/hosts': `\n${BAD_HOSTS}` })
  const { summary } = await run({ with: { release: '4.21' } })
  const networks = 'machine `10.0.0.0/16`<br>pod `10.128.0.0/14`<br>service `172.30.0.0/16`'
  expect(summary).toContain(`| \`edge\`<br>\`a/install-config.yaml\` | \`aws\` | 4.21 | ${networks} | 1 | 1 | 0 |`)
  expect(summary).toMatch(/`b\/hosts` \|.*\| 3\.4 \|.*\| 0 \| 0 \| 1 \|/)
})
