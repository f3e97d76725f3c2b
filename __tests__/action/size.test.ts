import { expect, test } from 'vitest'
import { LIMITS } from '../../src/support/limits.ts'
import { named } from '../support/clusters.ts'
import { BAD_CONFIG, BAD_HOSTS, CONFIG, GROUP_VARS, GROUPS, HOSTS, withoutApiName } from './clusters.ts'
import { numbered, scenario } from './scenario.ts'

const padding = (bytes: number) => `# ${'-'.repeat(97)}\n`.repeat(bytes / 100)
const filesOf = ({ annotations }) => annotations.map(({ file }) => file)

test('a file past 512,000 bytes is read whole, and with no patch its finding goes into the body', async () => {
  const { pull, run } = await scenario(
    {},
    {
      'install-config.yaml': CONFIG.replace(/networking:[^]*/, padding(600_000) + BAD_CONFIG.match(/networking:[^]*/)),
    },
  )
  const job = await run()
  expect(job.annotations).toMatchObject([{ command: 'error', line: '6021' }])
  expect(pull.threads).toEqual([])
  expect(pull.reviews[0].body).toContain('install-config.yaml#L6021')
})

test('a file past the size limit gets an error and is not downloaded, and the others are still checked', async () => {
  const { run } = await scenario(
    {},
    { 'a/install-config.yaml': CONFIG + padding(LIMITS.fileBytes + 80), 'b/hosts': BAD_HOSTS },
  )
  const job = await run()
  expect(filesOf(job)).toEqual(['a/install-config.yaml', 'b/hosts'])
  expect(job.requests).not.toContain('blob')
})

test('a file that GitHub takes to be binary is still read', async () => {
  const { run } = await scenario({}, { hosts: `# \0\n${BAD_HOSTS}` })
  expect((await run()).outputs.errors).toBe('1')
})

test('large files are spread over several queries', async () => {
  const { forkPoint, run } = await scenario(
    numbered(12, (index) => [`crds/${index}.yaml`, padding(500_000)]),
    {},
  )
  expect((await run({ event: { name: 'schedule', sha: forkPoint } })).requests).toEqual(['tree', 'query', 'query'])
})

test('a truncated tree is listed folder by folder', async () => {
  const others = numbered(45, (index) => [`other-${index % 3}/notes-${index}.md`, `${index}\n`])
  const vars = { 'sites/prod/group_vars/OSEv3.yml': withoutApiName(GROUP_VARS) }
  const { github, run } = await scenario({ ...others, ...vars }, { 'sites/prod/hosts': GROUPS })
  github.mostTreeEntries = 20
  const job = await run()
  expect(filesOf(job)).toEqual(Object.keys(vars))
  expect(job.requests.filter((kind) => kind === 'tree')).toHaveLength(3)
})

test('350 changed files take at most 30 requests, with renames and comments past the 300th', async () => {
  const { pull, run } = await scenario(
    { ...numbered(348, (index) => [`a/${index}/install-config.yaml`, CONFIG]), 'y/hosts': BAD_HOSTS },
    {
      ...numbered(348, (index) => [`a/${index}/install-config.yaml`, `# Site ${index}\n${CONFIG}`]),
      'y/hosts': null,
      'z/moved/hosts': `# Moved\n${BAD_HOSTS}`,
      'z/new/install-config.yaml': named(BAD_CONFIG, 'new'),
    },
  )
  const job = await run()
  expect(filesOf(job)).toEqual(['z/new/install-config.yaml'])
  expect(pull.threads).toHaveLength(1)
  expect(job.requests.length).toBeLessThanOrEqual(30)
})

test('past the 3,000th changed file, a fault is found and a moved one is not blamed', async () => {
  const { pull, run } = await scenario(
    { 'y/hosts': BAD_HOSTS, 'z/changed/hosts': HOSTS },
    {
      ...numbered(3001, (index) => [`docs/${index}.md`, `${index}\n`]),
      'y/hosts': null,
      'z/moved/hosts': BAD_HOSTS,
      'z/changed/hosts': BAD_HOSTS,
    },
  )
  expect(filesOf(await run())).toEqual(['z/changed/hosts'])
  expect(pull.reviews[0].body).toContain('z/changed/hosts')
})

test('the review and the summary stay within their limits however much is found', async () => {
  const folder = 'é'.repeat(100)
  const { pull, run } = await scenario(
    {},
    numbered(600, (index) => [`${folder}/${folder}/${index}/hosts`, BAD_HOSTS]),
  )
  const { summary, outputs } = await run()
  expect(outputs.errors).toBe('600')
  expect(pull.reviews).toHaveLength(1)
  expect(summary).toMatch(/^And \d+ more\.$/m)
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024)
})
