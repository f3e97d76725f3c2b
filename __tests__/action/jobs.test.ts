import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { VIEWERS } from '../stand-in/tokens.ts'
import { BAD_CONFIG, BAD_HOSTS, CONFIG, HOSTS, SDN_CONFIG } from './clusters.ts'
import { scenario } from './scenario.ts'

const FILE = 'install-config.yaml'
const statesOf = ({ threads }) => threads.map(({ comments }) => comments[0].body.match(/\*\*(\w+)/)[1])

describe('several jobs', () => {
  const [strict, lenient] = [{ release: '4.15' }, { release: '4.13' }]

  test.for([
    ['a matrix', { with: strict, matrix: strict }, { with: lenient, matrix: lenient }],
    ['two jobs', { with: strict }, { with: lenient, env: { GITHUB_JOB: 'older' } }],
    ['two steps', { with: strict }, { with: lenient, env: { GITHUB_ACTION: '__acme_shiftlint_2' } }],
    ['two ids', { with: { ...strict, id: 'next' } }, { with: { ...lenient, id: 'now' } }],
  ] as const)('of %s each tend only their own comments', async ([, first, second]) => {
    const { pull, push, run } = await scenario({ [FILE]: CONFIG }, { [FILE]: SDN_CONFIG })
    await run(first)
    const [comment, review] = [pull.threads[0].comments[0], pull.reviews[0]]
    const before = [comment.body, review.body]
    await run(second)
    expect([comment.body, review.body]).toEqual(before)
    push({ [FILE]: CONFIG })
    await run(first)
    expect(statesOf(pull)[0]).toBe('Fixed')
  })

  test('are named in their headings, and an id carries the comments through a new name', async () => {
    const { pull, run } = await scenario({}, { hosts: BAD_HOSTS })
    await run({ matrix: { site: 'east', ocp: { release: '4.15' } } })
    await run({ with: { id: 'prod' } })
    await run({ with: { id: 'prod' }, env: { GITHUB_JOB: 'renamed' } })
    expect(pull.reviews.map(({ body }) => body.match(/\(`(.*?)`\)/)![1])).toEqual(['lint: east, 4.15', 'prod'])
  })

  test('leave a comment of release 0.1.0 standing until its line changes', async () => {
    const stored = JSON.parse(readFileSync('__tests__/fixtures/release-0.1.0.json', 'utf8'))
    const { pull, push, run } = await scenario(stored.base, stored.change)
    pull.review(VIEWERS.workflow, stored.review)
    const before = statesOf(pull)
    const step = { with: { config: 'none.yml' }, matrix: { site: 'none' } }
    push({ 'none.yml': "ignore: '**'\n" })
    await run(step)
    expect(statesOf(pull)).toEqual(before)
    push({ 'aws/install-config.yaml': null })
    await run(step)
    expect(statesOf(pull)).toContain('Outdated')
  })
})

test('what racing runs have posted twice is retired, so that the suggestions can be committed', async () => {
  const { github, pull, run } = await scenario({ hosts: HOSTS }, { hosts: BAD_HOSTS })
  github.inject('review', (serve) => (serve(), serve()))
  await run()
  await run()
  expect(statesOf(pull)).toEqual(['error', 'Duplicate'])
  expect(pull.threads[1].comments[0].minimizedAs).toBe('DUPLICATE')
  pull.commitSuggestions()
  expect((await run()).exitCode).toBe(0)
})

describe('the input paths', () => {
  const ignoring = { '.gitignore': 'rendered/\ninstall-config.yaml\n', '.shiftlint.yml': "release: '4.21'\n" }

  test('checks what an earlier step wrote in place of the change, and tends its note', async () => {
    const { pull, run } = await scenario({}, { 'values.yaml': 'plugin: OpenShiftSDN\n', hosts: BAD_HOSTS })
    const rendering = (text: string) =>
      run({ with: { paths: './rendered/\n\n' }, workspace: { ...ignoring, [`rendered/a/${FILE}`]: text } })
    const job = await rendering(SDN_CONFIG)
    expect(job).toMatchObject({ exitCode: 1, annotations: [{ command: 'error', file: `rendered/a/${FILE}` }] })
    expect(pull.reviews[0].body).toContain(' at `rendered/a/install-config.yaml:15`')
    expect(job.summary).not.toContain('--fix')

    expect((await rendering(CONFIG)).exitCode).toBe(0)
    expect(pull.reviews[0].body).toContain('**Fixed**')
  })

  test.for([
    ['absent', 'does not exist'],
    ['out', 'holds nothing to check'],
    ['out/hive.yaml', 'holds nothing to check'],
    ['../event.json', 'is outside the workspace'],
  ])('is red for %s, whatever fail-on says', async ([path, words]) => {
    const { run } = await scenario({}, {})
    const workspace = { [FILE]: CONFIG, 'out/hive.yaml': '' }
    const job = await run({ with: { paths: `${FILE}\n${path}`, 'fail-on': 'never' }, workspace })
    expect(job).toMatchObject({ exitCode: 1, log: expect.stringContaining(`\`${path}\`, which ${words}`) })
    expect(job.summary).not.toContain('passed')
    expect(job.outputs.errors).toBeUndefined()
  })

  test('takes a single file', async () => {
    const { run } = await scenario({}, {})
    expect((await run({ with: { paths: FILE }, workspace: { [FILE]: BAD_CONFIG } })).outputs.errors).toBe('1')
  })
})
