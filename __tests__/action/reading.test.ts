import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { homepage, repository, version } from '../../package.json'
import { named } from '../support/clusters.ts'
import { BAD_CONFIG, BAD_HOSTS, CONFIG } from './clusters.ts'
import { scenario } from './scenario.ts'

const NAME = new URL(homepage).pathname.slice(1)
const step = { with: { release: '4.21' } }

test('the heading names the release, links to the summary, and stays true', async () => {
  const files = { 'a/install-config.yaml': BAD_CONFIG, 'b/install-config.yaml': named(BAD_CONFIG, 'b') }
  const { pull, push, run } = await scenario({}, files)
  const headingAfter = async () => (await run(step), pull.reviews[0].body.split('\n')[1])
  const link = () => `[Summary of ${pull.head.slice(0, 7)}](https://github.example.com/acme/clusters/actions/runs/42).`
  expect(await headingAfter()).toBe(`**shiftlint** found 2 errors and 0 warnings for OpenShift 4.21. ${link()}`)
  push({ 'a/install-config.yaml': CONFIG })
  expect(await headingAfter()).toBe(`**shiftlint** found 1 error and 0 warnings for OpenShift 4.21. ${link()}`)
  push({ 'b/install-config.yaml': null })
  expect(await headingAfter()).toContain('found 0 errors')
})

test('a comment says what is at a related place, and the way to silence it works', async () => {
  const overlapping = CONFIG.replace('172.30.0.0/16', '10.130.0.0/16')
  const { pull, push, run } = await scenario({}, { 'install-config.yaml': overlapping })
  const { summary } = await run(step)
  expect(summary).toMatch(/### New findings[^]*\| Cluster \|/)
  expect(summary).not.toContain('is set by')

  const [{ comments }] = pull.threads
  expect(comments[0].body).toMatch(/See the \w+ network at \[`install-config.yaml:\d+`\]/)
  const [, comment, line] = comments[0].body.match(/put `(.*?)` above line (\d+)/)!
  push({
    'install-config.yaml': overlapping
      .split('\n')
      .toSpliced(Number(line) - 1, 0, comment)
      .join('\n'),
  })
  expect(await run(step)).toMatchObject({ exitCode: 0, outputs: { hidden: '1' } })
})

test.for([
  ['https://github.com', 'team/linter', 'https://github.com/team/linter/blob/v1', 'github:team/linter#v1'],
  [
    'https://git.test',
    'team/linter',
    'https://git.test/team/linter/blob/v1',
    'git+https://git.test/team/linter.git#v1',
  ],
  ['https://git.test', NAME, `${homepage}/blob/v1`, `github:${NAME}#v1`],
  ['https://git.test', '', `${homepage}/blob/v${version}`, ''],
])('on %s, links and commands follow the Action from %j', async ([GITHUB_SERVER_URL, action, pages, source]) => {
  const { pull, run } = await scenario({}, { hosts: BAD_HOSTS })
  const job = await run({
    with: { 'sarif-file': 'sarif' },
    env: { GITHUB_SERVER_URL, GITHUB_ACTION_REPOSITORY: action },
  })
  for (const text of [pull.threads[0].comments[0].body, job.summary, job.read('sarif')])
    expect(text).toContain(`${pages}/docs/rules/proxy/api-not-exempt.md`)
  expect(job.summary).toContain(`\n${source ? `npx --allow-git=root ${source}` : 'shiftlint'} --fix`)
})

test("the manual and the package name the repository that the package's homepage does", () => {
  const manual = ['README.md', 'docs/action.md', 'docs/cli.md'].map((path) => readFileSync(path, 'utf8')).join('\n')
  const names = `${manual} ${repository.url}`.matchAll(/(?:uses: |github:|github\.com\/)([\w-]+\/shiftlint)\b/g)
  expect(new Set(Array.from(names, ([, name]) => name))).toEqual(new Set([NAME]))
})
