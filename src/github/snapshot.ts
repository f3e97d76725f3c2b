import { WALK_POLICY } from '../engine/links.ts'
import { followingLinks, readEach } from '../snapshot/links.ts'
import type { Content, Snapshot } from '../snapshot/snapshot.ts'
import type { Tree } from '../snapshot/tree.ts'

/** A link reads as its target, and a path through one as absent. Any other answer stands without a listing. */
function mayInvolveLink(path: string, content: Content | undefined): boolean {
  return content ? content.text !== '' && !content.text.includes('\n') : path.includes('/')
}

/** Most changes hold nothing of ours, so until something has called for the listing, reads do without it. */
export function snapshotOf(tree: Tree, isListed: () => boolean): Snapshot {
  const linked = followingLinks(tree, WALK_POLICY)
  async function read(path: string): Promise<Content | undefined> {
    if (!isListed()) {
      const content = await tree.read(path)
      if (!mayInvolveLink(path, content)) return content
    }
    return (await linked.read([path])).get(path)
  }
  return { ...linked, read: (paths) => readEach(paths, read) }
}
