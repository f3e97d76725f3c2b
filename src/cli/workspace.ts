import { existsSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { CONFIG_PATH } from '../engine/config/config.ts'
import { mayBeSatellite, varsHomeOf } from '../families/ansible/paths.ts'
import { statOf } from '../snapshot/local/folder.ts'
import { nearestWith } from '../snapshot/local/tracking.ts'
import { groupBy } from '../support/grouping.ts'
import { quote } from '../support/quote.ts'
import { UsageError } from '../support/usage-error.ts'

/** The tree that some named paths lie in. Its root holds the config, and no cluster reaches above it. */
export interface Workspace {
  readonly root: string
  readonly isRepository: boolean
  /** From the root. */
  readonly paths: readonly string[]
}

export function slashed(path: string): string {
  return path.replaceAll(sep, '/')
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** The top of the Git repository, or else the nearest folder with a config, the working directory, or the cluster's own. */
function rootOf(path: string): string {
  const stats = statOf(path)
  if (!stats) throw new UsageError(`${quote(relative('', path))} does not exist.`)
  if (!stats.isDirectory() && !stats.isFile())
    throw new UsageError(`${quote(relative('', path))} is neither a file nor a folder.`)
  const folder = stats.isDirectory() ? path : dirname(path)
  const marked = nearestWith('.git', folder) ?? nearestWith(CONFIG_PATH, folder)
  if (marked) return marked
  const home = resolve(varsHomeOf(`${slashed(folder)}/`) ?? folder)
  if (isInside(process.cwd(), home)) return process.cwd()
  return mayBeSatellite(slashed(path))
    ? resolve(slashed(home).replace(/\/etc\/(?:sysconfig|origin\/master)$/, ''))
    : home
}

export function workspacesOf(names: readonly string[]): Workspace[] {
  return Array.from(
    groupBy(
      names.map((name) => resolve(name)),
      rootOf,
    ),
    ([root, paths]) => ({
      root,
      isRepository: existsSync(join(root, '.git')),
      paths: paths.map((path) => slashed(relative(root, path))),
    }),
  )
}
