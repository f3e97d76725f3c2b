import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { RULE_IDS } from '../../src/model/rule-ids.ts'
import { VIEWERS } from '../stand-in/tokens.ts'
import { folderOf } from '../support/cli.ts'
import { scenario } from './scenario.ts'

/** A pull request, the review and the JSON that release 0.1.0 gave it, and that release's rule ids. */
const STORED = JSON.parse(readFileSync('__tests__/fixtures/release-0.1.0.json', 'utf8'))

async function openPullRequest() {
  const opened = await scenario(STORED.base, STORED.change)
  opened.pull.review(VIEWERS.workflow, STORED.review)
  const bodies = () =>
    [opened.pull.reviews, opened.pull.threads.map(({ comments }) => comments[0])].flat().map(({ body }) => body)
  return { ...opened, bodies }
}

test('the comments of release 0.1.0 are neither repeated nor called fixed', async () => {
  const { run, bodies } = await openPullRequest()
  const before = bodies()
  expect(before.length).toBeGreaterThan(8)
  expect((await run()).exitCode).toBe(1)
  expect(bodies()).toEqual(before)
})

test('they are called fixed once they are', async () => {
  const { run, push, pull } = await openPullRequest()
  push({ 'aws/install-config.yaml': STORED.base['aws/install-config.yaml'] })
  await run()
  for (const { path, comments } of pull.threads)
    expect(comments[0].body.includes('**Fixed**'), path).toBe(path.startsWith('aws/'))
})

test('every rule id of release 0.1.0 is still one', () =>
  expect(RULE_IDS).toEqual(expect.arrayContaining(STORED.rules.split(' '))))

test('its config and suppressions give the same JSON, but for wording and further keys', () => {
  const report = folderOf({ ...STORED.base, ...STORED.change })
    .commit()
    .json()
  expect(report).toMatchObject(STORED.json)
})
