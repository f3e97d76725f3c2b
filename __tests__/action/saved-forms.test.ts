import { expect, test } from 'vitest'
import { installConfig, named, OVERLAP } from '../support/clusters.ts'
import { scenario } from './scenario.ts'

const CONFIG = 'install-config.yaml'
const fixable = installConfig('fips: "true"')

test.for([
  ['Latin-1', Buffer.from(installConfig('# café'), 'latin1'), 'not UTF-8'],
  ['UTF-16 without a mark', Buffer.from(installConfig(), 'utf16le'), 'without a byte-order mark'],
] as const)('%s fails the check', async ([, bytes, cause]) => {
  const { run } = await scenario({}, { 'prod.yaml': bytes })
  expect(await run()).toMatchObject({ exitCode: 1, summary: expect.stringContaining(cause) })
})

test.for([
  ['UTF-16', Buffer.from(`\uFEFF${fixable}`, 'utf16le')],
  ['CR line ends', fixable.replaceAll('\n', '\r')],
  ['one CR among LFs', `${fixable.replace('\n', '\r')}publish: External\n`],
] as const)("a file with %s is checked, and its findings go into the review's body", async ([, saved]) => {
  const { pull, run } = await scenario({}, { [CONFIG]: saved })
  expect((await run()).exitCode).toBe(1)
  expect(pull.threads).toEqual([])
  expect(pull.reviews[0].body).toContain('+fips: true')
})

test('an exception in `ignore` brings back its own folder, and switches off no other', async () => {
  const faulty = installConfig(...OVERLAP)
  const { pull, run } = await scenario(
    { '.shiftlint.yml': "ignore: [archive, '!archive/keep']\n" },
    {
      [`archive/old/${CONFIG}`]: faulty,
      [`archive/keep/${CONFIG}`]: faulty,
      [`prod/${CONFIG}`]: named(faulty, 'prod'),
    },
  )
  expect((await run()).exitCode).toBe(1)
  expect(pull.threads.map(({ path }) => path).toSorted()).toEqual([`archive/keep/${CONFIG}`, `prod/${CONFIG}`])
})

test('deleting the target of a linked config fails the check', async () => {
  const base = { 'common/base.yaml': installConfig(), [`prod/${CONFIG}`]: { link: '../common/base.yaml' } }
  const { run } = await scenario(base, { 'common/base.yaml': null })
  expect(await run()).toMatchObject({ exitCode: 1, summary: expect.stringContaining('target is missing') })
})
