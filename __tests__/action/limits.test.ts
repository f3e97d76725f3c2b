import { describe, expect, test } from 'vitest'
import { refusal } from '../stand-in/rest.ts'
import type { Fault } from '../stand-in/server.ts'
import { BAD_CONFIG, BAD_HOSTS, CONFIG, HOSTS } from './clusters.ts'
import { numbered, scenario } from './scenario.ts'

const faulty = () => scenario({ hosts: HOSTS }, { hosts: BAD_HOSTS })
const filesOf = ({ annotations }) => annotations.map(({ file }) => file)
const tooSlow = (status: number) => () =>
  refusal(status, 'Server Error: Sorry, this diff is taking too long to generate.')

describe('a comparison that fails', () => {
  test.for([422, 500, 503])('with %i is made from the histories and trees', async (status) => {
    const { github, repository, pull, run } = await scenario({ 'old/hosts': BAD_HOSTS }, { hosts: BAD_HOSTS })
    const gained = { 'gained/hosts': BAD_HOSTS }
    repository.commit(pull.branch, gained, { merge: repository.commit('main', gained) })
    repository.commit('main', { 'old/hosts': HOSTS })
    github.inject('compare', tooSlow(status), Infinity)
    expect(filesOf(await run())).toEqual(['hosts'])
    expect(pull.threads).toHaveLength(1)
  })

  test("passes a harmless change, even without the pull request's files", async () => {
    const { github, run } = await scenario({ hosts: BAD_HOSTS }, { 'README.md': 'Later\n' })
    for (const kind of ['compare', 'files']) github.inject(kind, tooSlow(500), Infinity)
    expect(await run()).toMatchObject({ exitCode: 0, commands: [] })
  })
})

describe('a wait', () => {
  const refusedFor =
    (error: unknown): Fault =>
    () => ({ status: 422, body: { message: 'Validation Failed', errors: [error] } })
  const limitedQuery =
    (headers: Record<string, string>, data?: object): Fault =>
    () => ({ status: 200, headers, body: { data, errors: [{ message: 'You have exceeded a secondary rate limit.' }] } })

  test.for([
    ['a review that came too quickly', 'review', 1, 60, refusedFor('was submitted too quickly')],
    ['a review taken for abuse, and doubles', 'review', 3, 420, refusedFor({ code: 'abuse' })],
    ['a query whose error has no type', 'query', 1, 45, limitedQuery({ 'retry-after': '45' })],
    ['a query that is answered in part', 'query', 1, 60, limitedQuery({}, { repository: null })],
    ['a server error with retry-after', 'tree', 1, 40, () => refusal(503, 'Unavailable', { 'retry-after': '40' })],
  ] as const)('follows %s', async ([, kind, times, seconds, fault]) => {
    const { github, pull, run } = await faulty()
    github.inject(kind, fault, times)
    expect((await run()).secondsWaited).toBe(seconds)
    expect(pull.threads).toHaveLength(1)
  })

  test('that never ends leaves the suggestions to the next run', async () => {
    const { github, pull, run } = await faulty()
    github.inject('review', refusedFor('was submitted too quickly'), 6)
    expect((await run()).summary).toContain('The review could not be posted.')
    await run()
    expect([pull.reviews.length, pull.threads.length]).toEqual([1, 1])
  })
})

test.for(['mostFieldsInTime', 'mostFieldsInBudget'] as const)('requests are split to fit %s', async (limit) => {
  const clusters = (text: string) => numbered(25, (index) => [`${index}/install-config.yaml`, text])
  const { github, pull, push, run } = await scenario(clusters(CONFIG), clusters(BAD_CONFIG))
  github[limit] = 20
  expect(await run()).toMatchObject({ outputs: { errors: '25' }, secondsWaited: 0 })

  push(clusters(`# Repaired\n${CONFIG}`))
  github.inject('mutation', (serve) => ((github[limit] = 4), serve()))
  expect(await run()).toMatchObject({ exitCode: 0, commands: [] })
  const isDone = ({ comments: [{ body, minimizedAs }] }: any) => body.includes('**Fixed**') && minimizedAs
  expect(pull.threads.filter(isDone)).toHaveLength(25)
})
