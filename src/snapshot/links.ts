import { posix } from 'node:path'
import { UsageError } from '../engine/options.ts'
import type { Content, Snapshot } from './snapshot.ts'

export type EntryKind = 'file' | 'folder' | 'link'

/** Files as Git stores them, with no link followed. */
export interface Tree {
  /** What lies directly in a folder, by name. An absent folder is empty. */
  entries(folder: string): Promise<ReadonlyMap<string, { readonly kind: EntryKind }>>
  /** The content of a file, or the target of a link. */
  read(path: string): Promise<Content | undefined>
}

/** Where a path leads. It has no kind if nothing is there. */
export interface Destination {
  readonly path: string
  readonly kind?: 'file' | 'folder'
}

/** As many as Linux follows before it takes them for a loop. */
const MOST_LINKS_IN_PATH = 40
/** Links to folders of links multiply, so a few dozen could make a walk endless. */
const MOST_LINKS_IN_WALK = 10_000

export function childOf(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

/** Follows the links in a path. One that loops or leaves the tree leads nowhere. */
export async function resolve(tree: Tree, path: string): Promise<Destination | undefined> {
  const steps = path.split('/')
  let at: Destination = { path: '', kind: 'folder' }
  let links = 0
  for (let step = steps.shift(); step !== undefined; step = steps.shift()) {
    if (step === '' || step === '.') continue
    if (step === '..') {
      if (!at.path) return undefined
      at = { path: parentOf(at.path), kind: 'folder' }
      continue
    }
    const next = childOf(at.path, step)
    const kind = (await tree.entries(at.path)).get(step)?.kind
    if (kind !== 'link') {
      at = { path: next, kind }
      continue
    }
    const target = (await tree.read(next))?.text
    if (!target || posix.isAbsolute(target) || ++links > MOST_LINKS_IN_PATH) return undefined
    steps.unshift(...target.split('/'))
  }
  return at
}

/** Links count as files here. Reading one shows what it is, and spares a read for all those that nobody wants. */
async function filesIn(tree: Tree, folder: string): Promise<string[]> {
  const found = await resolve(tree, folder)
  const entries = found?.kind === 'folder' ? [...(await tree.entries(found.path))] : []
  return entries.filter(([, { kind }]) => kind !== 'folder').map(([name]) => childOf(folder, name))
}

async function filesUnder(tree: Tree, top: string): Promise<string[]> {
  let links = 0
  async function visit(path: string, found: Destination | undefined, above: readonly string[]): Promise<string[]> {
    if (found?.kind === 'file') return [path]
    if (found?.kind !== 'folder' || above.includes(found.path)) return []
    const trail = [...above, found.path]
    const lists = Array.from(await tree.entries(found.path), async ([name, { kind }]) => {
      const child = childOf(found.path, name)
      if (kind === 'link' && ++links > MOST_LINKS_IN_WALK)
        throw new UsageError(`A folder leads through more than ${MOST_LINKS_IN_WALK} symbolic links.`)
      return visit(childOf(path, name), kind === 'link' ? await resolve(tree, child) : { path: child, kind }, trail)
    })
    return (await Promise.all(lists)).flat()
  }
  const found = await resolve(tree, top)
  return found?.kind === 'folder' ? visit(top, found, []) : []
}

/** The contents of those of the paths that `read` finds, all asked for at once. */
export async function readEach(paths: readonly string[], read: Tree['read']): Promise<Map<string, Content>> {
  const contents = await Promise.all(paths.map(read))
  return new Map(paths.flatMap((path, index) => (contents[index] ? [[path, contents[index]]] : [])))
}

export async function readThroughLinks(tree: Tree, path: string): Promise<Content | undefined> {
  const found = await resolve(tree, path)
  return found?.kind === 'file' ? tree.read(found.path) : undefined
}

/** A commit's files as a checkout would show them. */
export function followingLinks(tree: Tree): Snapshot {
  return {
    list: (folder) => filesIn(tree, folder),
    walk: (folder) => filesUnder(tree, folder),
    read: (paths) => readEach(paths, (path) => readThroughLinks(tree, path)),
    tracked: async (paths) => new Set(paths),
  }
}
