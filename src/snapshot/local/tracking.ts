import { existsSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { memoized } from '../../support/memoized.ts'
import { UsageError } from '../../support/usage-error.ts'
import { slashed } from './disk.ts'
import { gitFields } from './git.ts'

/** The nearest folder, from one upwards, that holds an entry of this name. */
export function nearestWith(name: string, folder: string): string | undefined {
  if (existsSync(join(folder, name))) return folder
  return dirname(folder) === folder ? undefined : nearestWith(name, dirname(folder))
}

/** Gives nothing where Git is missing or refuses the repository. */
function listFiles(repository: string, ...flags: string[]): string[] | undefined {
  try {
    return gitFields(repository, ['ls-files', '-z', ...flags])
  } catch (error) {
    if (error instanceof UsageError) return undefined
    throw error
  }
}

/** The untracked files and folders (with a closing slash) that Git ignores. If Git cannot say, all is checked. */
export function ignoredIn(repository: string): Set<string> {
  return new Set(listFiles(repository, '--others', '--ignored', '--exclude-standard', '--directory'))
}

/** Asks the repository that each real path lies in, which may be a nested one. If Git cannot say, the file counts. */
export function trackedAmong(root: string, paths: readonly string[]): Set<string> {
  const isTrackedIn = memoized((repository: string) => {
    const names = listFiles(repository, '--cached')
    const tracked = new Set(names)
    return (real: string): boolean => !names || tracked.has(slashed(relative(repository, real)))
  })
  return new Set(
    paths.filter((path) => {
      const real = join(root, path)
      const repository = nearestWith('.git', dirname(real))
      return repository !== undefined && isTrackedIn(repository)(real)
    }),
  )
}
