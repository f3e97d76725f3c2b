import type { Client } from './client.ts'
import type { Post, Thread } from './conversation.ts'
import type { ApiError } from './failure.ts'
import { literal, runMutations } from './graphql.ts'

/** A change to an earlier post of ours. */
export interface Chore {
  readonly kind: 'Review' | 'ReviewComment'
  readonly post: Post
  readonly body: string
  /** The thread to close with it, and the reason to give if it can only be hidden. */
  readonly closing?: { readonly thread: Thread; readonly reason: 'RESOLVED' | 'OUTDATED' | 'DUPLICATE' }
}

function resolving({ id }: Thread): string {
  return `resolveReviewThread(input: { threadId: ${literal(id)} })`
}

function hiding({ post, closing }: Chore): string[] {
  if (!closing || closing.thread.comments.nodes[0].isMinimized) return []
  return [`minimizeComment(input: { subjectId: ${literal(post.id)}, classifier: ${closing.reason} })`]
}

function editing({ kind, post, body }: Chore): string {
  return `updatePullRequest${kind}(input: { pullRequest${kind}Id: ${literal(post.id)}, body: ${literal(body)} })`
}

/**
 * Resolves each thread, or hides its comment where the token may not. GitHub's `viewerCan` fields are wrong for some
 * tokens, so only trying tells. The edit comes last, since a later run takes an edited note for done.
 */
export async function doChores(client: Client, chores: readonly Chore[]): Promise<void> {
  const closings = chores.flatMap((chore) => (chore.closing ? { chore, thread: chore.closing.thread } : []))
  const unresolved = await runMutations(
    client,
    closings.map(({ thread }) => resolving(thread)),
  )
  const failures = new Map(closings.map(({ chore }, index) => [chore, unresolved[index]]))
  const hides = chores.filter((chore) => failures.get(chore)?.isRefusal).flatMap(hiding)
  const edits = chores.filter((chore) => failures.get(chore)?.isRefusal !== false).map(editing)
  const outcomes = await runMutations(client, [...hides, ...edits])

  const isGrave = (error: ApiError | undefined): boolean => error?.isRefusal === false
  const failure = [...unresolved, ...outcomes].find(isGrave) ?? outcomes.slice(hides.length).find(Boolean)
  if (failure) throw failure
}
