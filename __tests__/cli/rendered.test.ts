import { expect, test } from 'vitest'
import { folderOf } from '../support/cli.ts'
import { installConfig, OVERLAP } from '../support/clusters.ts'

const FILES = { '.gitignore': 'install-config.yaml\n', 'out/a/install-config.yaml': installConfig(...OVERLAP) }

test.for([['.'], ['out'], ['out', '--since', 'HEAD']].map((args) => ({ args })))(
  'a folder whose only configs Git ignores is checked, with $args',
  ({ args }) => {
    expect(
      folderOf()
        .commit({ ...FILES, 'out/README.md': 'Rendered' })
        .run(args).status,
    ).toBe(1)
  },
)

test('beside a cluster that Git keeps, ignored ones stay out', () => {
  const folder = folderOf().commit({ ...FILES, 'out/b/install-config-b.yaml': installConfig() })
  for (const args of [['out'], ['out', '--since', 'HEAD']]) expect(folder.run(args).status).toBe(0)
})

test('a named file that a failed render left empty does not pass', () => {
  const { status, stderr } = folderOf({ 'hive.yaml': '\n' }).run(['hive.yaml'])
  expect([status, stderr]).toEqual([2, 'shiftlint: hive.yaml is empty.\n'])
})
