import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { onTestFinished } from 'vitest'

export const CLI = resolve('dist/cli.js')

/** A folder of files that goes when the test ends, in which to run Git and the built CLI. */
export function folderOf(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'shiftlint-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const folder = {
    root,
    path: (name) => join(root, name),
    read: (name) => readFileSync(join(root, name), 'utf8'),
    write(more) {
      for (const [name, content] of Object.entries<any>(more)) {
        mkdirSync(dirname(join(root, name)), { recursive: true })
        writeFileSync(join(root, name), content)
      }
    },
    git: (...args) =>
      execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
        cwd: root,
        stdio: 'pipe',
      }),
    commit(more = {}) {
      folder.write(more)
      folder.git('init', '-b', 'main')
      folder.git('add', '-A')
      folder.git('commit', '--allow-empty', '-m', 'Change')
      return folder
    },
    run: (args: string[] = [], { cwd = '', env = {}, input = '' } = {}) =>
      spawnSync(process.execPath, [CLI, ...args], {
        cwd: join(root, cwd),
        input,
        encoding: 'utf8',
        env: { ...process.env, FORCE_COLOR: '0', NO_COLOR: undefined, ...env },
        maxBuffer: Infinity,
      }),
    json: (args: string[] = [], options?) => JSON.parse(folder.run([...args, '--format', 'json'], options).stdout),
  }
  folder.write(files)
  return folder
}

/** Options for a run in which `code` comes before each call of a function of `node:fs` for a path. */
export function before(call, ending, code) {
  const script = `
    import fs from 'node:fs'
    import { syncBuiltinESMExports } from 'node:module'
    const real = fs.${call}
    fs.${call} = (...args) => {
      const path = args.find((each) => String(each).endsWith(${JSON.stringify(join(ending))}))
      if (path) { ${code} }
      return real(...args)
    }
    syncBuiltinESMExports()`
  return { env: { NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(script)}` } }
}

/** Options for a run in which the system refuses a call. Permissions would not do, as they do not hold for root. */
export function failing(call, ending, code) {
  return before(call, ending, `throw Object.assign(new Error('${code}'), { code: '${code}', syscall: '${call}' })`)
}
