import { describe, expect, test } from 'vitest'
import { refusal } from '../stand-in/rest.ts'
import { pullRequestEvent } from '../stand-in/runner.ts'
import type { Fault, Reply } from '../stand-in/server.ts'
import { BAD_HOSTS, GROUP_VARS, GROUPS, HOSTS } from './clusters.ts'
import { scenario } from './scenario.ts'

const faulty = () => scenario({ hosts: HOSTS }, { hosts: BAD_HOSTS })
const suffering =
  (mishap: Reply['mishap']): Fault =>
  (serve) => ({ ...serve(), mishap })
const serverError: Fault = () => refusal(502, 'Server Error')
const storedAnd =
  (fault: Fault): Fault =>
  (serve) => (serve(), fault(serve))
const queryError =
  (error: object, headers = {}): Fault =>
  () => ({ status: 200, headers, body: { errors: [error] } })

describe('a head that moves', () => {
  test('before the run leaves the review to the next, and the verdict with the commit of the event', async () => {
    const { github, pull, push, run } = await faulty()
    const event = pullRequestEvent(github)
    push({ hosts: HOSTS })
    expect(await run({ event })).toMatchObject({ exitCode: 1, summary: expect.stringContaining('newer commit') })
    expect(pull.reviews).toEqual([])
  })

  test('just before the review leaves the comment on the line that was checked', async () => {
    const { github, pull, push, run } = await faulty()
    github.inject('review', (serve) => (push({ hosts: `\n\n${BAD_HOSTS}` }), serve()))
    await run()
    pull.commitSuggestions()
    expect((await run()).exitCode).toBe(0)
  })

  test('by force just before the review gets none', async () => {
    const { github, repository, pull, forkPoint, run } = await faulty()
    github.inject('review', (serve) => (repository.commit(pull.branch, {}, { from: forkPoint }), serve()))
    expect(await run()).toMatchObject({ exitCode: 1, summary: expect.stringContaining('newer commit') })
    expect(pull.reviews).toEqual([])
  })
})

describe('posting', () => {
  test('falls back to the body when GitHub refuses an anchor', async () => {
    const { github, pull, run } = await faulty()
    github.inject('review', () => refusal(422, 'Line could not be resolved'))
    await run()
    await run()
    expect(pull.reviews.map(({ body }) => body)).toEqual([expect.stringContaining('```diff\n-openshift_no_proxy')])
  })

  test.for([
    ['a server error', serverError],
    ['a server error after the review was stored', storedAnd(serverError)],
    ['a refusal after the review was stored', storedAnd(() => refusal(422, 'Line could not be resolved'))],
    ['a dropped connection', suffering('dropped')],
    ['silence', suffering('silent')],
  ] as const)('makes one review despite %s', async ([, fault]) => {
    const { github, pull, run } = await faulty()
    github.inject('review', fault)
    expect((await run()).log).not.toContain('::warning')
    expect([pull.reviews.length, pull.threads.length]).toEqual([1, 1])
  })

  test.for([
    ['error', 1],
    ['never', 0],
  ] as const)('that never works leaves the verdict of fail-on %s', async ([level, exitCode]) => {
    const { github, run } = await faulty()
    github.inject('review', serverError, Infinity)
    const job = await run({ with: { 'fail-on': level } })
    expect(job).toMatchObject({ exitCode, annotations: [{ file: 'hosts' }] })
    expect(job.summary).toContain('The review could not be posted.')
  })

  test('a change to an earlier comment that fails does not fail the check', async () => {
    const { github, push, run } = await faulty()
    await run()
    push({ hosts: HOSTS })
    github.inject('mutation', serverError, Infinity)
    expect(await run()).toMatchObject({
      exitCode: 0,
      commands: [{ message: expect.stringMatching(/^Earlier comments/) }],
    })
  })
})

describe('a rate limit is waited out', () => {
  const resetIn = (seconds: number) => ({
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.ceil(Date.now() / 1000) + seconds),
  })

  test.for([
    ['compare', 'retry-after', 90, () => refusal(403, 'Slow down', { 'retry-after': '90' })],
    ['tree', 'the reset', 900, () => refusal(403, 'API rate limit exceeded', resetIn(900))],
    [
      'query',
      'the reset',
      600,
      (serve) => queryError({ type: 'RATE_LIMITED', message: 'Exceeded' }, resetIn(600))(serve),
    ],
    ['review', 'a minute', 60, () => refusal(403, 'You have exceeded a secondary rate limit')],
    ['review', 'retry-after', 5, () => refusal(429, 'Too Many Requests', { 'retry-after': '5' })],
  ] as [string, string, number, Fault][])('on %s, for %s', async ([kind, , seconds, fault]) => {
    const { github, pull, run } = await faulty()
    github.inject(kind, fault)
    expect((await run()).secondsWaited / seconds).toBeCloseTo(1, 1)
    expect(pull.threads).toHaveLength(1)
  })
})

describe('reading', () => {
  const FAULTS: [string, string, Fault][] = [
    ['query', 'gives server errors', serverError],
    ['compare', 'is silent', suffering('silent')],
    ['compare', 'drops the connection', suffering('dropped')],
    ['compare', 'gives a web page', () => ({ status: 200, body: '<h1>Sign in</h1>' })],
    ['tree', 'breaks off half-way', suffering('dropped half-way')],
    ['query', 'falls silent half-way', suffering('silent half-way')],
    ['query', 'fails with status 200', queryError({ message: 'Something went wrong' })],
    ['query', 'leaves out what was asked for', () => ({ status: 200, body: { data: { repository: {} } } })],
  ]

  test.for(FAULTS)('fails the check within 30 seconds if %s always %s', async ([kind, , fault]) => {
    const { github, run } = await scenario({}, { hosts: HOSTS })
    github.inject(kind, fault, Infinity)
    const job = await run({ with: { 'fail-on': 'never' } })
    const commands = [
      { command: 'error', message: expect.stringMatching(/^shiftlint could not read the repository.*$/) },
    ]
    expect(job).toMatchObject({ exitCode: 1, commands, outputs: {} })
    expect(job.secondsWaited).toBeLessThan(30)
  })

  test('recovers from each of those faults if it passes', async () => {
    const { github, run } = await scenario({}, { hosts: HOSTS })
    for (const [kind, , fault] of FAULTS) {
      github.inject(kind, fault)
      expect(await run()).toMatchObject({ exitCode: 0, commands: [] })
    }
  })

  test('never takes a file that could not be read for an absent one', async () => {
    const { github, run } = await scenario({ 'group_vars/OSEv3.yml': GROUP_VARS }, { hosts: GROUPS })
    github.unreadable.add('group_vars/OSEv3.yml')
    expect(await run()).toMatchObject({ exitCode: 1, annotations: [], log: expect.stringContaining('could not read') })
  })
})
