import { printable } from '../../support/quote.ts'
import { UsageError } from '../../support/usage-error.ts'

/** Runs Git in a folder and gives its output. */
export function git(folder: string, args: readonly string[], input?: string): Buffer {
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  // A repository's own config can name a file system monitor, which Git would run.
  const all = ['-c', 'core.fsmonitor=false', '--literal-pathspecs', ...args]
  const { status, stdout, stderr, error } = spawnSync('git', all, { cwd: folder, input, maxBuffer: Infinity })
  if (status === 0) return stdout
  const reason = error?.message ?? stderr.toString().trim().split('\n')[0]
  throw new UsageError(`git ${args[0]} failed${reason ? `: ${printable(reason)}` : '.'}`)
}

/** The fields of a Git command that was given `-z`. */
export function gitFields(folder: string, args: readonly string[]): string[] {
  return git(folder, args).toString().split('\0').slice(0, -1)
}
