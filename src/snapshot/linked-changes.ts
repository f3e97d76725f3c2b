import { isWithin } from '../support/paths.ts'
import { entersLink, followingLinks, resolve, type WalkPolicy } from './links.ts'
import type { FileChange } from './snapshot.ts'
import type { Trees } from './tree.ts'

/** How many links, one behind another, may lie between a cluster and a changed file. */
const MOST_HOPS = 3

export interface LinkedTrees extends Trees {
  readonly policy: WalkPolicy
  /** The head's links. */
  readonly links: readonly string[]
  /** The paths that are being checked. */
  readonly tops: readonly string[]
}

function isEntered({ policy, tops }: LinkedTrees, link: string, target: string): boolean {
  return entersLink(policy, link, target, tops.find((top) => isWithin(link, top)) ?? '')
}

/** The files that come or go because a link to their folder does. */
async function behindChangedLink(trees: LinkedTrees, change: FileChange): Promise<FileChange[]> {
  async function filesBehind(side: keyof Trees, path: string | undefined): Promise<Set<string>> {
    if (path === undefined) return new Set()
    const found = await resolve(trees[side], path)
    const counts = found.kind === 'folder' && isEntered(trees, path, found.path)
    return new Set(counts ? await followingLinks(trees[side], trees.policy).walk(path) : [])
  }
  const [wasThere, isThere] = await Promise.all([filesBehind('base', change.before), filesBehind('head', change.after)])
  return Array.from(new Set([...wasThere, ...isThere]), (path) => ({
    before: wasThere.has(path) ? path : undefined,
    after: isThere.has(path) ? path : undefined,
  }))
}

/** How a change shows under the name of one link, if it does. */
async function aliasThrough(trees: LinkedTrees, link: string): Promise<(change: FileChange) => FileChange[]> {
  const now = await resolve(trees.head, link)
  const { path: target, kind } = now.kind ? now : await resolve(trees.base, link)
  if (!kind || isWithin(link, target) || (kind === 'folder' && !isEntered(trees, link, target))) return () => []
  // A link whose target has gone is still there, and can no longer be read.
  const broken = now.kind ? [] : [{ before: kind === 'file' ? link : undefined, after: link }]
  return (change) => {
    const [before, after] = [change.before, change.after].map((path) =>
      path !== undefined && isWithin(path, target) ? link + path.slice(target.length) : undefined,
    )
    return (before ?? after) ? [...broken, { before, after }] : []
  }
}

/**
 * What else changes through the head's links. Git names only `shared/group_vars/all.yml`, but where `prod/group_vars`
 * links to that folder, `prod/group_vars/all.yml` has changed too.
 */
export async function changesThroughLinks(trees: LinkedTrees, changes: readonly FileChange[]): Promise<FileChange[]> {
  const aliases = await Promise.all(trees.links.map((link) => aliasThrough(trees, link)))
  const found = (await Promise.all(changes.map((change) => behindChangedLink(trees, change)))).flat()
  let latest = changes
  for (let hop = 0; hop < MOST_HOPS; hop++) {
    latest = latest.flatMap((change) => aliases.flatMap((aliasOf) => aliasOf(change)))
    for (const alias of latest) found.push(alias)
  }

  const known = new Set(changes.map(({ before, after }) => after ?? before))
  return found.filter(({ before, after }) => !known.has(after ?? before) && known.add(after ?? before))
}
