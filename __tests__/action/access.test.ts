import { expect, test } from 'vitest'
import { BAD_HOSTS, HOSTS } from './clusters.ts'
import { lineOf, scenario } from './scenario.ts'

test.for(['fork', 'contents-only'])(
  'the %s token gets the verdict, annotations, summary and fix command',
  async (token) => {
    const { pull, forkPoint, run } = await scenario({ hosts: HOSTS }, { hosts: BAD_HOSTS })
    const job = await run({ with: { 'github-token': token, method: 'upi' } })
    expect(job).toMatchObject({ exitCode: 1, outputs: { errors: '1' }, secondsWaited: 0 })
    expect(job.annotations).toMatchObject([
      { command: 'error', file: 'hosts', line: `${lineOf(HOSTS, 'openshift_no_proxy')}` },
    ])
    expect(job.summary).toContain('The token may not write reviews')
    expect(job.summary).toContain('+openshift_no_proxy=apps.example.com,cluster.example.com')
    expect(job.summary).toContain(`shiftlint.git#v1 --fix --since ${forkPoint} --method upi\n`)
    expect(pull.reviews).toEqual([])
  },
)

test('a read-only token with nothing to say passes in silence', async () => {
  const { runAs } = await scenario({}, { hosts: HOSTS })
  expect(await runAs('contents-only')).toMatchObject({ exitCode: 0, commands: [] })
})

test.for(['no-contents', 'expired'])('the %s token fails the check at once', async (token) => {
  const { runAs } = await scenario({}, { hosts: HOSTS })
  const commands = [{ command: 'error', message: expect.stringContaining('needs `contents: read`') }]
  expect(await runAs(token)).toMatchObject({ exitCode: 1, commands, secondsWaited: 0 })
})

test.for(['user', 'app'])('on GitHub Enterprise Server, the %s token knows its own comments', async (token) => {
  const { github, pull, push, runAs } = await scenario({}, { hosts: BAD_HOSTS })
  github.isEnterprise = true
  await runAs(token)
  await runAs(token)
  push({ hosts: HOSTS })
  expect((await runAs(token)).exitCode).toBe(0)
  expect(pull.threads).toMatchObject([{ isResolved: true }])
})
