import { describe, expect, test } from 'vitest'
import { suggestionOf } from '../stand-in/pull-request.ts'
import { VIEWERS } from '../stand-in/tokens.ts'
import { named } from '../support/clusters.ts'
import { BAD_CONFIG, BAD_HOSTS, DOUBTFUL_CONFIG, HOSTS, SDN_CONFIG } from './clusters.ts'
import { numbered, scenario } from './scenario.ts'

const writes = ({ requests }) => requests.filter((kind) => kind === 'review' || kind === 'mutation')

/** A pull request with one fault, which has had its comment. */
async function reviewed(token = 'workflow') {
  const all = await scenario({ hosts: HOSTS }, { hosts: BAD_HOSTS })
  await all.runAs(token)
  const [thread] = all.pull.threads
  return { ...all, thread, comment: thread.comments[0] }
}

describe('nothing is written', () => {
  test('for a clean change', async () => {
    const { run } = await scenario({}, { hosts: HOSTS })
    expect(writes(await run())).toEqual([])
  })

  test('on a rerun, after lines have moved, or under a new token', async () => {
    const { push, run, runAs } = await reviewed()
    expect(writes(await run())).toEqual([])
    push({ hosts: `# Production\n\n${BAD_HOSTS}` })
    expect(writes(await run())).toEqual([])
    const job = await runAs('app')
    expect([job.exitCode, writes(job)]).toEqual([1, []])
  })

  test('when a comment with no suggestion is outdated but still true', async () => {
    const { push, run } = await scenario({}, { 'install-config.yaml': BAD_CONFIG })
    await run()
    push({ 'install-config.yaml': BAD_CONFIG.replace('/99', '/99 # services') })
    expect(writes(await run())).toEqual([])
  })

  test('about a finding whose thread someone has resolved, though the check still fails', async () => {
    const { thread, push, run } = await reviewed()
    thread.isResolved = true
    push({ hosts: BAD_HOSTS.replace('no_proxy=', 'no_proxy = ') })
    const job = await run()
    expect([job.exitCode, writes(job)]).toEqual([1, []])
  })

  test('when our comment lies beyond the first hundred threads and reviews', async () => {
    const { pull, run } = await scenario({}, { hosts: BAD_HOSTS })
    const [commit_id, comments] = [pull.head, [{ path: 'hosts', line: 1, side: 'RIGHT', body: 'Why?' }]]
    pull.review(VIEWERS.contributor, { commit_id, comments })
    pull.threads.push(...Array(100).fill(pull.threads[0]))
    pull.reviews.push(...Array(100).fill(pull.reviews[0]))
    expect(writes(await run())).toEqual(['review'])
    expect(writes(await run())).toEqual([])
  })
})

test('an outdated suggestion is replaced by one that can be committed', async () => {
  const { pull, comment, push, run } = await reviewed()
  push({ hosts: BAD_HOSTS.replace('no_proxy=', 'no_proxy = ') })
  await run()
  expect(comment).toMatchObject({ minimizedAs: 'OUTDATED', body: expect.stringContaining('**Outdated**') })
  expect(suggestionOf(comment.body)).toBeUndefined()
  pull.commitSuggestions()
  expect((await run()).exitCode).toBe(0)
})

test('a warning that becomes an error is said anew', async () => {
  const { pull, run } = await scenario({}, { 'install-config.yaml': SDN_CONFIG })
  await run()
  await run({ with: { release: '4.21' } })
  expect(pull.threads.map(({ comments }) => comments[0].body.match(/\*\*\w+/)![0])).toEqual(['**Outdated', '**error'])
})

describe("a fixed finding's comment is marked fixed", () => {
  test.for([
    { how: 'resolved where the token may', token: 'workflow-with-write', canHide: true, isResolved: true },
    { how: 'or where a user may', token: 'user', canHide: true, isResolved: true },
    { how: 'else hidden', token: 'workflow', canHide: true, minimizedAs: 'RESOLVED' },
    { how: 'else left in sight', token: 'workflow', canHide: false },
  ])('and $how, once', async ({ token, canHide, isResolved = false, minimizedAs }) => {
    const { github, thread, comment, push, runAs } = await reviewed(token)
    github.allowsMinimizing = canHide
    push({ hosts: HOSTS })
    expect(writes(await runAs(token))).toEqual(['mutation', 'mutation'])
    expect([thread.isResolved, comment.minimizedAs]).toEqual([isResolved, minimizedAs])
    expect(comment.body).toContain('**Fixed**')
    expect(writes(await runAs(token))).toEqual([])
  })

  test('and left open where someone has answered', async () => {
    const { pull, thread, comment, push, runAs } = await reviewed()
    pull.reply(thread, VIEWERS.contributor, 'Does this hold for staging too?')
    push({ hosts: HOSTS })
    await runAs('workflow-with-write')
    expect([thread.isResolved, comment.minimizedAs]).toEqual([false, undefined])
    expect(thread.comments.map(({ body }) => body.includes('**Fixed**'))).toEqual([true, false])
  })

  test('and a fault that comes back gets a new one', async () => {
    const { pull, push, runAs } = await reviewed()
    push({ hosts: HOSTS })
    await runAs('workflow-with-write')
    push({ hosts: BAD_HOSTS })
    await runAs('workflow-with-write')
    expect(pull.threads.map(({ isResolved }) => isResolved)).toEqual([true, false])
  })
})

test("a finding in a review's body is said once, and marked fixed on its own", async () => {
  // The comments keep every line of the finding out of the diff.
  const inRelease = (release: string) => BAD_HOSTS.replace('v3.4', `${release}\n#\n#\n#`)
  const { pull, push, run } = await scenario(
    numbered(2, (index) => [`${index}/hosts`, inRelease('v3.3')]),
    numbered(2, (index) => [`${index}/hosts`, inRelease('v3.4')]),
  )
  await run()
  expect(pull.threads).toEqual([])
  expect(writes(await run())).toEqual([])
  push({ '0/hosts': HOSTS })
  expect(writes(await run())).toEqual(['mutation'])
  expect(pull.reviews[0].body).toMatch(/\*\*Fixed\*\*[^]*0\/hosts[^]*<\/details>[^]*1\/hosts(?![^]*details)/)
  expect(writes(await run())).toEqual([])
})

test('a marker that someone forges or quotes is not ours, and their comment is never touched', async () => {
  const { pull, thread, comment, push, runAs } = await reviewed()
  const draft = { path: 'hosts', line: thread.last, side: 'RIGHT' }
  pull.threads.length = 0
  pull.review(VIEWERS.contributor, {
    body: `${pull.reviews[0].body}\n\n${comment.body}`,
    comments: [{ ...draft, body: comment.body }],
  })
  pull.review(VIEWERS.user, { body: comment.body, comments: [{ ...draft, body: `> ${comment.body}` }] })
  const theirs = () => JSON.stringify([pull.threads.slice(0, 2), pull.reviews.slice(1, 3)])
  const before = theirs()

  expect(writes(await runAs('user'))).toEqual(['review'])
  push({ hosts: HOSTS })
  await runAs('user')
  expect(pull.threads[2].isResolved).toBe(true)
  expect(theirs()).toBe(before)
})

test('a flood is capped with errors first, the rest is in the summary, and a rerun adds nothing', async () => {
  const { pull, run } = await scenario(
    {},
    {
      ...numbered(20, (index) => [`a${index}/install-config.yaml`, named(DOUBTFUL_CONFIG, `a${index}`)]),
      ...numbered(20, (index) => [`b${index}/install-config.yaml`, named(BAD_CONFIG, `b${index}`)]),
    },
  )
  const { summary } = await run()
  expect(pull.threads.map(({ path }) => path[0]).join('')).toBe('b'.repeat(20) + 'a'.repeat(10))
  expect(pull.reviews.map(({ body }) => body)).toEqual([expect.stringContaining('10 more')])
  expect(summary.match(/^\*\*(error|warning)\*\*/gm)).toHaveLength(40)
  expect(writes(await run())).toEqual([])
})
