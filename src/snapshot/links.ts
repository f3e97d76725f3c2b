import { posix } from 'node:path'
import { childOf, nameOf, parentOf } from '../support/paths.ts'
import { UsageError } from '../support/usage-error.ts'
import { unreadable, type Content, type Snapshot } from './snapshot.ts'

export type EntryKind = 'file' | 'folder' | 'link'

/** Files as Git stores them, with no link followed. */
export interface Tree {
  /** What lies directly in a folder, by name. An absent folder is empty. */
  entries(folder: string): Promise<ReadonlyMap<string, { readonly kind: EntryKind }>>
  /** The content of a file, or the target of a link. */
  read(path: string): Promise<Content | undefined>
}

/** Where a path leads. It has no kind if nothing is there. Where its links cannot be followed, it stays as it is. */
export interface Destination {
  readonly path: string
  readonly kind?: 'file' | 'folder'
  /** Why the link that the path names cannot be followed. */
  readonly failure?: string
}

/** As many as Linux follows before it takes them for a loop. */
const MOST_LINKS_IN_PATH = 40
/** Links to folders of links multiply, so a few dozen could make a walk endless. */
const MOST_LINKS_IN_WALK = 10_000

const DANGLES = 'it is a symbolic link to a file that does not exist'
const LOOPS = 'it is a symbolic link that leads in a circle'
export const LEADS_OUT = 'it is a symbolic link that leads out of the repository'

export { childOf, parentOf }

/** Follows the links in a path. */
export async function resolve(tree: Tree, path: string): Promise<Destination> {
  let links = 0
  async function follow(from: string, way: string): Promise<Destination> {
    let at: Destination = { path: from, kind: 'folder' }
    for (const step of way.split('/')) {
      if (step === '' || step === '.') continue
      if (at.kind !== 'folder' || (step === '..' && !at.path))
        return { path, failure: at.kind === 'folder' ? LEADS_OUT : at.failure }
      const next = step === '..' ? parentOf(at.path) : childOf(at.path, step)
      const kind = step === '..' ? 'folder' : (await tree.entries(at.path)).get(step)?.kind
      at = kind === 'link' ? await behind(next) : { path: next, kind }
    }
    return at
  }
  async function behind(link: string): Promise<Destination> {
    if (++links > MOST_LINKS_IN_PATH) return { path, failure: LOOPS }
    const { text = '', failure } = (await tree.read(link)) ?? {}
    if (failure || posix.isAbsolute(text)) return { path, failure: failure ?? LEADS_OUT }
    const found = await follow(parentOf(link), text)
    return found.kind ? found : { path, failure: found.failure ?? DANGLES }
  }
  const folder = await follow('', parentOf(path))
  return folder.kind === 'folder' ? follow(folder.path, nameOf(path)) : { path }
}

/** Links count as files here. Reading one shows what it is, and spares a read for all those that nobody wants. */
async function filesIn(tree: Tree, folder: string): Promise<string[]> {
  const found = await resolve(tree, folder)
  const entries = found.kind === 'folder' ? [...(await tree.entries(found.path))] : []
  return entries.filter(([, { kind }]) => kind !== 'folder').map(([name]) => childOf(folder, name))
}

async function filesUnder(tree: Tree, top: string): Promise<string[]> {
  let links = 0
  async function visit(path: string, found: Destination, above: readonly string[]): Promise<string[]> {
    if (found.kind === 'file' || found.failure) return [path]
    if (found.kind !== 'folder' || above.includes(found.path)) return []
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
  return found.kind === 'folder' ? visit(top, found, []) : []
}

/** The contents of those of the paths that `read` finds, all asked for at once. */
export async function readEach(paths: readonly string[], read: Tree['read']): Promise<Map<string, Content>> {
  const contents = await Promise.all(paths.map(read))
  return new Map(paths.flatMap((path, index) => (contents[index] ? [[path, contents[index]]] : [])))
}

export async function readThroughLinks(tree: Tree, path: string): Promise<Content | undefined> {
  const found = await resolve(tree, path)
  if (found.failure) return unreadable(found.failure)
  return found.kind === 'file' ? tree.read(found.path) : undefined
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
