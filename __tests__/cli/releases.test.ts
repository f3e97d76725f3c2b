import { expect, test } from 'vitest'
import { scenario } from '../action/scenario.ts'
import { folderOf } from '../support/cli.ts'
import { installConfig, inventory } from '../support/clusters.ts'

const FILES = {
  'a/install-config.yaml': installConfig('networking:', '  networkType: OpenShiftSDN'),
  'b/hosts': inventory().replace('openshift_release=v3.11\n', ''),
}

test('--release may be given once for each family', () => {
  const { files } = folderOf(FILES).json(['--release', '4.16', '--release', '3.10'])
  expect(files.map(({ release }) => release)).toEqual(['4.16', '3.10'])
})

test('two releases of one family are refused', () => {
  const { status, stderr } = folderOf(FILES).run(['--release', '4.16', '--release', '5.0'])
  expect([status, stderr]).toEqual([2, expect.stringContaining('`4.16` and `5.0`')])
})

test("the Action's input takes both, and a raise of one is checked", async () => {
  const workflow = (release) => ({
    '.github/workflows/lint.yml': `jobs: {lint: {steps: [{uses: a/shiftlint@v0, with: {release: '${release}'}}]}}`,
  })
  const { run } = await scenario({ ...FILES, ...workflow('4.14, 3.11') }, workflow('4.15, 3.11'))
  const { summary } = await run({ with: { release: '4.15, 3.11' } })
  expect(summary).toContain('failed with 1 error')
  expect(summary).toContain('--release 3.11 --release 4.15')
})

test('a Node that is too old gets a clear word', () => {
  const env = { NODE_OPTIONS: '--import=data:text/javascript,delete(process.getBuiltinModule)' }
  expect(folderOf().run([], { env })).toMatchObject({ status: 2, stderr: expect.stringContaining('is too old') })
})
