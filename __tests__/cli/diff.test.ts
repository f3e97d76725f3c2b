import { expect, test } from 'vitest'
import { folderOf } from '../support/cli.ts'
import { installConfig, inventory } from '../support/clusters.ts'

const TWO_ROUNDS = installConfig('fips: false', 'networking:', '  type: OpenShiftSDN', 'publish: external')

test('the diff changes nothing, and applying it does what --fix does', () => {
  const files = {
    'a b/install-config.yaml': TWO_ROUNDS,
    'crlf/install-config.yaml': TWO_ROUNDS.replaceAll('\n', '\r\n'),
    'unended/install-config.yaml': installConfig('publish: external').trimEnd(),
    'old/hosts': inventory().replace('=origin', '=Origin'),
  }
  const [patched, fixed] = [folderOf().commit(files), folderOf().commit(files)]
  const { stdout, stderr, status } = patched.run(['--diff', '--release', '4.21'])
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^shiftlint: --fix would change 4 files.*\n$/)])
  expect(String(patched.git('status', '--short'))).toBe('')
  patched.write({ 'fix.patch': stdout })
  patched.git('apply', '--unidiff-zero', 'fix.patch')
  fixed.run(['--fix', '--release', '4.21'])
  for (const path of Object.keys(files)) expect(patched.read(path)).toBe(fixed.read(path))
})

test('a changed line with a secret is masked, with a remark', () => {
  const folder = folderOf({ 'install-config.yaml': installConfig().replace('pullSecret', 'pullSecrt') })
  const { stdout, stderr } = folder.run(['--diff'])
  expect(stdout).toMatch(/^\+pullSecret: /m)
  expect(stdout).not.toContain('ZmFrZTpmYWtl')
  expect(stderr).toContain('only --fix can apply it')
})

test('with nothing to fix, the diff is empty', () => {
  expect(folderOf({ 'install-config.yaml': installConfig() }).run(['--diff'])).toMatchObject({ stdout: '', status: 0 })
})
