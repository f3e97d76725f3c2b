import { describe, expect, test } from 'vitest'
import { pullRequestEvent } from '../stand-in/runner.ts'
import { BAD_CONFIG, BAD_HOSTS, CONFIG, HOSTS } from './clusters.ts'
import { scenario } from './scenario.ts'

const OLD_FAULT = { 'old/install-config.yaml': BAD_CONFIG }
const NO_COMMIT = '0'.repeat(40)

const filesOf = ({ annotations }) => annotations.map(({ file }) => file)
const pushTo = (branch: string, payload: object) => ({ event: { name: 'push', ref: `refs/heads/${branch}`, payload } })

describe('a pull request', () => {
  test.for(['pull_request_target', 'pull_request_review'])('is reviewed on %s too', async (name) => {
    const { github, pull, run } = await scenario(OLD_FAULT, { hosts: BAD_HOSTS })
    const job = await run({ event: { ...pullRequestEvent(github), name } })
    expect([job.exitCode, filesOf(job)]).toEqual([1, ['hosts']])
    expect(pull.threads).toHaveLength(1)
  })

  test('is not blamed for what its base has gained, even where the event names a stale base', async () => {
    const { github, repository, pull, forkPoint, run } = await scenario({}, { hosts: HOSTS })
    const gained = repository.commit('main', OLD_FAULT)
    expect((await run()).exitCode).toBe(0)
    repository.commit(pull.branch, OLD_FAULT, { merge: gained })
    expect((await run({ event: pullRequestEvent(github, forkPoint) })).exitCode).toBe(0)
  })

  test('is not blamed for a fault that its base has since fixed', async () => {
    const { repository, run } = await scenario({ hosts: BAD_HOSTS }, { hosts: `# Production\n${BAD_HOSTS}` })
    repository.commit('main', { hosts: HOSTS })
    expect((await run()).exitCode).toBe(0)
  })

  test('gets the same verdict when it is run again after the merge, or after its base is deleted', async () => {
    const { github, repository, pull, run } = await scenario(OLD_FAULT, { hosts: BAD_HOSTS })
    const step = { event: pullRequestEvent(github), with: { 'github-token': 'fork' } }
    repository.commit('main', { hosts: BAD_HOSTS }, { merge: pull.head })
    expect(filesOf(await run(step))).toEqual(['hosts'])
    repository.deleteBranch('main')
    expect(filesOf(await run(step))).toEqual(['hosts'])
  })
})

test('a merge group is judged against its base, with no review', async () => {
  const { pull, forkPoint, run } = await scenario(OLD_FAULT, { hosts: BAD_HOSTS })
  const merge_group = { base_ref: 'refs/heads/main', base_sha: forkPoint, head_sha: pull.head }
  const job = await run({ event: { name: 'merge_group', payload: { merge_group } } })
  expect([job.exitCode, filesOf(job), pull.reviews]).toEqual([1, ['hosts'], []])
})

test('the last entry of a merge queue answers for those ahead of it', async () => {
  const { repository, pull, run } = await scenario({}, { hosts: BAD_HOSTS })
  const head_sha = repository.commit('queue', { 'README.md': 'Harmless\n' }, { from: pull.head })
  const merge_group = { base_ref: 'refs/heads/main', base_sha: pull.head, head_sha }
  expect(filesOf(await run({ event: { name: 'merge_group', payload: { merge_group } } }))).toEqual(['hosts'])
})

describe('a push', () => {
  test('is judged over all its commits', async () => {
    const { repository, forkPoint, run } = await scenario(OLD_FAULT, {})
    repository.commit('main', { hosts: BAD_HOSTS })
    const after = repository.commit('main', { 'README.md': 'Later\n' })
    const job = await run(pushTo('main', { before: forkPoint, after }))
    expect([job.exitCode, filesOf(job)]).toEqual([1, ['hosts']])
  })

  test('that creates a branch is judged against the default branch', async () => {
    const { pull, run } = await scenario(OLD_FAULT, { hosts: BAD_HOSTS })
    expect(filesOf(await run(pushTo('topic', { before: NO_COMMIT, after: pull.head, created: true })))).toEqual([
      'hosts',
    ])
  })

  test('that creates the default branch is judged whole', async () => {
    const { forkPoint, run } = await scenario(OLD_FAULT, {})
    const job = await run(pushTo('main', { before: NO_COMMIT, after: forkPoint, created: true }))
    expect(filesOf(job)).toEqual(Object.keys(OLD_FAULT))
  })

  test('that is forced is not blamed for the commits it was rebased on', async () => {
    const { repository, pull, run } = await scenario({}, { hosts: BAD_HOSTS })
    const before = pull.head
    const after = repository.commit('topic', { hosts: BAD_HOSTS }, { from: repository.commit('main', OLD_FAULT) })
    expect(filesOf(await run(pushTo('topic', { before, after, forced: true })))).toEqual(['hosts'])
  })

  test('that replaces all history is judged whole', async () => {
    const { repository, forkPoint, run } = await scenario({}, {})
    const after = repository.commit('orphan', { hosts: BAD_HOSTS })
    expect(filesOf(await run(pushTo('main', { before: forkPoint, after, forced: true })))).toEqual(['hosts'])
  })

  test('that deletes a branch passes with no request', async () => {
    const { pull, run } = await scenario({}, { hosts: BAD_HOSTS })
    const job = await run(pushTo('topic', { before: pull.head, after: NO_COMMIT, deleted: true }))
    expect(job).toMatchObject({ exitCode: 0, requests: [], outputs: { errors: '0', warnings: '0' } })
  })
})

test.for(['workflow_dispatch', 'schedule'])('%s checks the whole repository', async (name) => {
  const { forkPoint, run } = await scenario({ ...OLD_FAULT, 'new/install-config.yaml': CONFIG, hosts: BAD_HOSTS }, {})
  const job = await run({ event: { name, sha: forkPoint } })
  expect([job.exitCode, filesOf(job)]).toEqual([1, ['hosts', 'old/install-config.yaml']])
  expect(job.summary).toContain('| Cluster | Platform | Release | Networks | Findings |')
})
