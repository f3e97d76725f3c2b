import { expect, test } from 'vitest'
import { AGENT_CONFIG, installConfig, named } from '../support/clusters.ts'
import { BAD_CONFIG, CONFIG, HOSTS } from './clusters.ts'
import { numbered, scenario } from './scenario.ts'

const FILE = 'install-config.yaml'
const withToken = (token) =>
  installConfig().replace('ZmFrZTpmYWtl', btoa(`robot:${token}0a1b2c3d4e5f6g7h8i9j0k1l2m3n4o5p6q`))

test.each([
  ['a config is indented', { [FILE]: BAD_CONFIG }, { [FILE]: BAD_CONFIG.replace(/\n(?=.)/g, '\n  ') }],
  ['an inventory is emptied', { hosts: HOSTS }, { hosts: '' }],
  [
    'an agent-config is overwritten',
    { [FILE]: installConfig(), 'agent-config.yaml': AGENT_CONFIG },
    { 'agent-config.yaml': '404: Not Found\n' },
  ],
  ['a real pull secret takes the place of another', { [FILE]: withToken('A') }, { [FILE]: withToken('B') }],
  ['a file that does not parse is edited', { [FILE]: `${CONFIG}\ta: 1\n` }, { [FILE]: `${CONFIG}\ta: 2\n` }],
])('the check fails where %s', async (_, base, change) => {
  const { run } = await scenario(base, change)
  expect(await run()).toMatchObject({ exitCode: 1, summary: expect.not.stringContaining('Fixed findings') })
})

test('the summary says once what went unchecked in many files', async () => {
  const configs = numbered(23, (index) => [`${index}/${FILE}`, named(CONFIG, `edge${index}`)])
  const { summary } = await (await scenario({}, configs)).run()
  expect(summary.match(/.*Not checked: .*/g)).toEqual([
    expect.stringContaining(' and 3 more: Not checked: `pullSecret`'),
  ])
})

test('a literal that becomes a placeholder gets a comment, and the summary says what went unchecked', async () => {
  const { run, pull } = await scenario(
    { [FILE]: CONFIG },
    { [FILE]: CONFIG.replace('name: edge', 'name: CLUSTER_NAME') },
  )
  expect((await run()).summary).toContain('Not checked: `metadata.name` and `pullSecret` (a placeholder).')
  expect(pull.threads).toMatchObject([
    { last: 4, comments: [{ body: expect.stringContaining('syntax/new-placeholder') }] },
  ])
})

test.each([
  ['Fixed', 'is repaired', { [FILE]: CONFIG.replace('172.30', '172.31') }],
  ['Fixed', 'is back as on the base', { [FILE]: CONFIG }],
  ['Outdated', 'is emptied', { [FILE]: '' }],
  ['Outdated', 'is deleted', { [FILE]: null }],
  ['Outdated', 'has its rules turned off', { '.shiftlint.yml': 'rules: { key/*: off, network/*: off }\n' }],
  ['Outdated', 'is ignored', { '.shiftlint.yml': `ignore: ${FILE}\n` }],
])('a comment is called %s where its file %s', async (word, _, files) => {
  const { run, push, pull } = await scenario({ [FILE]: CONFIG }, { [FILE]: BAD_CONFIG })
  await run()
  push(files)
  await run()
  expect(pull.threads[0].comments[0].body).toContain(`**${word}**`)
})
