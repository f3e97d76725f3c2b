import { spawnSync } from 'node:child_process'
import { chmodSync, linkSync, readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { before, CLI, failing, folderOf } from '../support/cli.ts'
import { installConfig } from '../support/clusters.ts'

const CONFIG = 'install-config.yaml'
const [A, B] = [`a/${CONFIG}`, `b/${CONFIG}`]
const fixable = installConfig('fips: "true"')
const fixed = installConfig('fips: true')
const twoClusters = () => folderOf({ [A]: fixable, [B]: fixable })
const inShell = (folder, line) =>
  spawnSync('sh', ['-c', line, process.execPath, CLI], { cwd: folder.root, encoding: 'utf8' })

describe('--fix leaves a file alone, says why, and fixes the others', () => {
  function expectRefusal(folder, { status, stderr }, cause, text = fixable) {
    expect(stderr).toContain(`${A} was not fixed, as ${cause}`)
    expect(stderr).toContain(`Fixed ${B}.`)
    expect([status, folder.read(A), folder.read(B)]).toEqual([1, text, fixed])
    expect(readdirSync(folder.path('a'))).toEqual([CONFIG])
  }

  test('if it is read-only', () => {
    const folder = twoClusters()
    chmodSync(folder.path(A), 0o444)
    expectRefusal(folder, folder.run(['--fix']), 'it is read-only')
  })

  test('if it has another hard link', () => {
    const folder = twoClusters()
    linkSync(folder.path(A), folder.path('copy.md'))
    expectRefusal(folder, folder.run(['--fix']), 'it has other hard links')
  })

  test('if it has changed since it was read', () => {
    const folder = twoClusters()
    const edit = before('accessSync', A, "fs.appendFileSync(path, '# edited\\n')")
    expectRefusal(folder, folder.run(['--fix'], edit), 'it has changed', `${fixable}# edited\n`)
  })

  test('if it cannot be replaced', () => {
    const folder = twoClusters()
    expectRefusal(folder, folder.run(['--fix'], failing('renameSync', A, 'EBUSY')), 'writing it failed (EBUSY')
  })

  test.skipIf(process.platform === 'win32')('if its draft cannot be written', () => {
    const long = fixable + '# padding\n'.repeat(1000)
    const folder = folderOf({ [A]: long, [B]: fixable })
    expectRefusal(folder, inShell(folder, 'ulimit -f 4; "$0" "$1" --fix'), 'writing it failed (EFBIG', long)
  })
})

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s during a write ends the run, with no draft left and each changed file named',
  (signal) => {
    const folder = twoClusters()
    const run = folder.run(['--fix'], before('renameSync', A, `process.kill(process.pid, '${signal}')`))
    expect(run).toMatchObject({ signal, stdout: '', stderr: `shiftlint: Fixed ${A}.\nshiftlint: Fixed ${B}.\n` })
    expect(readdirSync(folder.path('a'))).toEqual([CONFIG])
  },
)

describe.skipIf(process.platform === 'win32')('the output', () => {
  test('that is cut short says so', () => {
    expect(inShell(folderOf(), 'ulimit -f 1; "$0" "$1" rules > out')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('could not be written (EFBIG'),
    })
  })

  test('may go to a reader that has left', () => {
    expect(inShell(twoClusters(), '{ "$0" "$1"; echo $? >&2; } | true').stderr).toBe('1\n')
  })
})
