import { devNull } from 'node:os'
import { printable, quote } from '../../support/quote.ts'
import { UsageError } from '../../support/usage-error.ts'

/** A repository's own config can name programs, which Git would run. */
const NO_PROGRAMS = ['core.fsmonitor=false', `core.hooksPath=${devNull}`]
const ENVIRONMENT = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' }

interface GitOptions {
  readonly input?: string
  /** Each as `name=value`. */
  readonly settings?: readonly string[]
  /** The command answers no by exit code 1. */
  readonly isQuestion?: boolean
}

/** Runs Git in a folder and gives its output. */
export function git(folder: string, args: readonly string[], options: GitOptions = {}): Buffer {
  const { input, settings = [], isQuestion } = options
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  const all = [...[...NO_PROGRAMS, ...settings].flatMap((setting) => ['-c', setting]), '--literal-pathspecs', ...args]
  const env = { ...process.env, ...ENVIRONMENT }
  const { status, stdout, stderr, error } = spawnSync('git', all, { cwd: folder, env, input, maxBuffer: Infinity })
  if (status === 0 || (status === 1 && isQuestion)) return stdout
  if (error && 'code' in error && error.code === 'ENOENT') throw new UsageError('Git is not installed, or not on PATH.')
  const said = stderr?.toString().trim() ?? ''
  if (/dubious ownership|unsafe repository/.test(said)) {
    const remedy = `git config --global --add safe.directory ${printable(folder)}`
    throw new UsageError(`Git refuses this repository for its dubious ownership. If you trust it, run: ${remedy}`)
  }
  const reason = /^fatal: (.*)/m.exec(said)?.[1] ?? error?.message ?? said.split('\n')[0]
  throw new UsageError(`git ${args[0]} failed${reason ? `: ${printable(reason)}` : '.'}`)
}

/** The fields of a Git command that was given `-z`. */
export function gitFields(folder: string, args: readonly string[], options?: GitOptions): string[] {
  return git(folder, args, options).toString().split('\0').slice(0, -1)
}

/** What a Git command prints on one line, which is nothing where its answer is no. */
export function gitAnswer(folder: string, ...args: string[]): string {
  return git(folder, args, { isQuestion: true }).toString().trim()
}

/** Settings that switch off every configured filter, for a command that reads the working tree. */
export function withoutFilters(folder: string): string[] {
  const names = gitFields(folder, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.'], { isQuestion: true })
  const odd = names.find((name) => name.includes('='))
  if (odd) throw new UsageError(`The Git setting ${quote(odd)} cannot be switched off, so Git was not run.`)
  return names.map((name) => `${name}=`)
}
