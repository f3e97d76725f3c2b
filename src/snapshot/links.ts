import { posix } from 'node:path'
import { memoized } from '../support/memoized.ts'
import { childOf, isWithin, nameOf, parentOf } from '../support/paths.ts'
import { UsageError } from '../support/usage-error.ts'
import { unreadable, type Content, type Snapshot } from './snapshot.ts'
import { NO_ENTRIES, type Entries, type EntryKind, type Tree } from './tree.ts'

/** Where a path leads. It has no kind if nothing is there. A link that cannot be followed leads to itself. */
export interface Destination {
  readonly path: string
  readonly kind?: 'file' | 'folder'
  /** Why the link that the path names cannot be followed. */
  readonly failure?: string
}

export interface WalkPolicy {
  /** Whether a folder at this path takes its meaning from where it stands, as `group_vars` does. */
  readonly isBoundToPlace: (path: string) => boolean
  /** Whether listings leave out an entry, given by its real folder and its name. It can still be read. */
  readonly hides?: (folder: string, name: string, kind: EntryKind) => boolean
}

/** As many as Linux follows before it takes them for a loop. */
const MOST_LINKS_IN_PATH = 40
/** Links to folders of links multiply, so a few dozen could make a walk endless. */
const MOST_LINKS_IN_WALK = 10_000

const DANGLES = 'it is a symbolic link whose target is missing'
const LOOPS = 'it is a symbolic link that leads in a circle'
const LEADS_OUT = 'it is a symbolic link that leads out of the repository'

export function isAboveRoot(path: string): boolean {
  return path === '..' || path.startsWith('../')
}

/** Follows the links in a path, which starts at the real folder `start`. */
export async function resolve(tree: Tree, path: string, start = ''): Promise<Destination> {
  const stuck = (failure?: string): Destination => ({ path: childOf(start, path), failure })
  let links = 0
  async function follow(from: string, way: string): Promise<Destination> {
    let at: Destination = { path: from, kind: 'folder' }
    for (const step of way.split('/')) {
      if (step === '' || step === '.') continue
      if (at.kind !== 'folder') return stuck(at.failure)
      const next = posix.join(at.path, step).replace(/^\.$/, '')
      if (isAboveRoot(next) && !tree.isUnbounded) return stuck(LEADS_OUT)
      const kind = step === '..' ? 'folder' : (await tree.entries(at.path)).get(step)?.kind
      at = kind === 'link' ? await behind(next) : { path: next, kind }
    }
    return at
  }
  async function behind(link: string): Promise<Destination> {
    if (++links > MOST_LINKS_IN_PATH) return stuck(LOOPS)
    const { text = '', failure } = (await tree.read(link)) ?? {}
    if (failure || posix.isAbsolute(text)) return stuck(failure ?? LEADS_OUT)
    const found = await follow(parentOf(link), text)
    return found.kind ? found : stuck(found.failure ?? DANGLES)
  }
  const folder = await follow(start, parentOf(path))
  if (folder.kind !== 'folder') return stuck()
  const found = await follow(folder.path, nameOf(path))
  return found.kind ? found : { ...found, path: childOf(folder.path, nameOf(path)) }
}

/**
 * Whether a walk of `top` enters a link to the folder `target`. A folder that the walk finds under its own name is not
 * found again under another, or each of its clusters would count twice.
 */
export function entersLink({ isBoundToPlace }: WalkPolicy, link: string, target: string, top: string): boolean {
  if (isWithin(link, target)) return false
  return isBoundToPlace(link) || !(isWithin(target, top) || isAboveRoot(target))
}

/** The contents of those of the paths that `read` finds, all asked for at once. */
export async function readEach(paths: readonly string[], read: Tree['read']): Promise<Map<string, Content>> {
  const contents = await Promise.all(paths.map(read))
  const found = new Map<string, Content>()
  paths.forEach((path, index) => contents[index] && found.set(path, contents[index]))
  return found
}

/** Paths, nested as their folders are. */
type Listing = readonly (string | Listing)[]

function pathsIn(listing: Listing, paths: string[] = []): string[] {
  for (const each of listing) {
    if (typeof each === 'string') paths.push(each)
    else pathsIn(each, paths)
  }
  return paths
}

/** A tree's files as a checkout would show them. */
export function followingLinks(tree: Tree, policy: WalkPolicy): Snapshot {
  /** Those that a walk has reached through no link. */
  const realFolders = new Set<string>()
  const resolved = memoized((folder: string) => resolve(tree, folder))
  const folderAt = (path: string): Destination | Promise<Destination> =>
    realFolders.has(path) ? { path, kind: 'folder' } : resolved(path)

  async function entriesIn({ path, kind }: Destination): Promise<Entries> {
    return kind === 'folder' ? tree.entries(path) : NO_ENTRIES
  }

  /** Links count as files here. Reading one shows what it is, and spares a read for all those that nobody wants. */
  async function list(folder: string): Promise<string[]> {
    const real = await folderAt(folder)
    return [...(await entriesIn(real))]
      .filter(([name, { kind }]) => kind !== 'folder' && !policy.hides?.(real.path, name, kind))
      .map(([name]) => childOf(folder, name))
  }

  const listingUnder = memoized(async (top: string): Promise<Listing> => {
    const start = await folderAt(top)
    let links = 0
    async function visit(folder: string, real: string, above: readonly string[]): Promise<Listing> {
      if (above.includes(real)) return []
      const trail = [...above, real]
      const files: string[] = []
      const below: Promise<Listing>[] = []
      ;(await tree.entries(real)).forEach(({ kind }, name) => {
        if (policy.hides?.(real, name, kind)) return
        const path = childOf(folder, name)
        if (kind === 'file') files.push(path)
        else below.push(kind === 'folder' ? visit(path, childOf(real, name), trail) : visitLink(path, real, trail))
      })
      if (folder === real) realFolders.add(real)
      return below.length ? [files, await Promise.all(below)] : files
    }
    async function visitLink(path: string, from: string, trail: readonly string[]): Promise<Listing> {
      const found = await resolve(tree, nameOf(path), from)
      if (found.kind !== 'folder') return [path]
      if (!entersLink(policy, path, found.path, start.path)) return []
      if (++links > MOST_LINKS_IN_WALK)
        throw new UsageError(`A folder leads through more than ${MOST_LINKS_IN_WALK} symbolic links.`)
      return visit(path, found.path, trail)
    }
    return start.kind === 'folder' ? visit(top, start.path, []) : []
  })

  async function readThroughLink(name: string, folder: string): Promise<Content | undefined> {
    const found = await resolve(tree, name, folder)
    if (found.failure) return unreadable(found.failure)
    return found.kind === 'file' ? tree.read(found.path) : undefined
  }

  /** Waits once for each folder, and for a file only as long as the tree takes to read it. */
  async function read(paths: readonly string[]): Promise<Map<string, Content>> {
    const folders = await Promise.all(
      Array.from(new Set(paths.map(parentOf)), async (folder) => {
        const real = await folderAt(folder)
        return [folder, { real, entries: await entriesIn(real) }] as const
      }),
    ).then((all) => new Map(all))
    return readEach(paths, (path) => {
      const folder = parentOf(path)
      const { real, entries } = folders.get(folder) ?? {}
      if (real?.kind !== 'folder') return Promise.resolve(undefined)
      const name = nameOf(path)
      if (entries?.get(name)?.kind !== 'file') return readThroughLink(name, real.path)
      return tree.read(real.path === folder ? path : childOf(real.path, name))
    })
  }

  const walk = async (top: string): Promise<string[]> => pathsIn(await listingUnder(top))
  return { list, walk, read, tracked: async (paths) => new Set(paths) }
}
