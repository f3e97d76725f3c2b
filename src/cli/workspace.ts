import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { CONFIG_PATH } from '../engine/config/config.ts'
import { WALK_POLICY } from '../engine/links.ts'
import { mayBeSatellite, varsHomeOf } from '../families/ansible/paths.ts'
import { slashed, type DiskTree } from '../snapshot/local/disk.ts'
import type { Workspace } from '../snapshot/local/folder.ts'
import { nearestWith } from '../snapshot/local/tracking.ts'
import { groupBy } from '../support/grouping.ts'
import { printable, quote } from '../support/quote.ts'
import { UsageError } from '../support/usage-error.ts'
import type { Drafts } from './drafts.ts'

/** A workspace with its files. */
export interface Checkout extends Workspace {
  readonly disk: DiskTree
  readonly drafts: Drafts
}

/** A path of a workspace as the user would write it. */
export function shownPath(root: string, path: string): string {
  return printable(relative('', join(root, path)) || '.')
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** An absolute path without the links that are mere other names. A link that is part of a cluster stays. */
function withoutAliases(path: string): string {
  if (dirname(path) === path) return path
  const here = join(withoutAliases(dirname(path)), basename(path))
  const real = realpathSync.native(here)
  if (!WALK_POLICY.isBoundToPlace(slashed(here)) && (isFolder(here) || !lstatSync(here).isSymbolicLink())) return real
  const repository = nearestWith('.git', dirname(here))
  return !repository || isInside(repository, real) ? here : real
}

export function locate(name: string): string {
  if (!existsSync(name)) {
    const isLink = lstatSync(name, { throwIfNoEntry: false })
    throw new UsageError(`${quote(name)} ${isLink ? 'is a symbolic link that leads nowhere' : 'does not exist'}.`)
  }
  if (!isFolder(name) && !statSync(name).isFile())
    throw new UsageError(`${quote(name)} is neither a file nor a folder.`)
  return withoutAliases(resolve(name))
}

/** The top of the Git repository, else the nearest folder with a config, the working directory, or the cluster's. */
function rootOf(path: string): string {
  const folder = isFolder(path) ? path : dirname(path)
  const marked = nearestWith('.git', folder) ?? nearestWith(CONFIG_PATH, folder)
  if (marked) return marked
  const home = resolve(varsHomeOf(`${slashed(folder)}/`) ?? folder)
  if (isInside(process.cwd(), home)) return process.cwd()
  return mayBeSatellite(slashed(path))
    ? resolve(slashed(home).replace(/\/etc\/(?:sysconfig|origin\/master)$/, ''))
    : home
}

/** Where a file would lie, though neither it nor its folder need exist. */
export function locateUnsaved(name: string): string {
  const real = (path: string): string =>
    existsSync(path) ? realpathSync.native(path) : join(real(dirname(path)), basename(path))
  if (isFolder(name)) throw new UsageError(`--stdin-filename is ${quote(name)}, which is a folder.`)
  return existsSync(name) ? locate(name) : real(resolve(name))
}

/** Sorts located paths by the trees that they lie in. */
export function workspacesOf(located: readonly string[]): Workspace[] {
  return Array.from(groupBy(located, rootOf), ([root, paths]) => ({
    root: existsSync(root) ? realpathSync.native(root) : root,
    isRepository: existsSync(join(root, '.git')),
    paths: paths.map((path) => slashed(relative(root, path))),
  }))
}
