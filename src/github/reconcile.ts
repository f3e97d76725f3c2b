import { holdsSuggestion, markerOf, partsOf, retired, type Marker } from '../report/marker.ts'
import { paragraphs } from '../report/markup.ts'
import type { Note } from '../report/note.ts'
import type { Conversation, Post, Thread } from './conversation.ts'
import { literal } from './graphql.ts'

/** How our earlier posts stand to what there is to say now. */
export interface Reconciliation {
  readonly isSaid: (note: Note) => boolean
  /** Retire the earlier notes that no longer hold. */
  readonly mutations: readonly string[]
}

function editing(kind: 'Review' | 'ReviewComment', post: Post, body: string): string[] {
  if (!post.viewerCanUpdate || body === post.body) return []
  return [`updatePullRequest${kind}(input: { pullRequest${kind}Id: ${literal(post.id)}, body: ${literal(body)} })`]
}

/** A thread in which someone has answered is theirs to close. */
function closing({ id, isResolved, viewerCanResolve, comments }: Thread, isFixed: boolean): string[] {
  const [comment] = comments.nodes
  if (isResolved || comments.totalCount > 1) return []
  if (viewerCanResolve) return [`resolveReviewThread(input: { threadId: ${literal(id)} })`]
  if (comment.isMinimized || !comment.viewerCanMinimize) return []
  const classifier = isFixed ? 'RESOLVED' : 'OUTDATED'
  return [`minimizeComment(input: { subjectId: ${literal(comment.id)}, classifier: ${classifier} })`]
}

export function reconcile({ head, threads, reviews }: Conversation, notes: readonly Note[]): Reconciliation {
  const keys = new Set(notes.map(({ key }) => key))
  const digests = new Set(notes.flatMap((note) => note.digests))
  const isFixed = (marker: Marker): boolean => marker.digests.length > 0 && !marker.digests.some((d) => digests.has(d))
  const retire = (text: string, marker: Marker): string =>
    retired(text, `**${isFixed(marker) ? 'Fixed' : 'Outdated'}** as of ${head}.`)
  const standing = new Set<string>()
  const dismissed = new Set<string>()

  function reconcileThread(thread: Thread): string[] {
    const [comment] = thread.comments.nodes
    const marker = markerOf(comment.body)
    if (!marker) return []
    // Whoever resolved this has seen the finding, and would not thank us for bringing it up again.
    if (thread.isResolved && !isFixed(marker)) for (const digest of marker.digests) dismissed.add(digest)
    else if (keys.has(marker.key) && !(thread.isOutdated && holdsSuggestion(comment.body))) standing.add(marker.key)
    else
      return [...closing(thread, isFixed(marker)), ...editing('ReviewComment', comment, retire(comment.body, marker))]
    return []
  }

  function reconcileReview(review: Post): string[] {
    const parts = partsOf(review.body).map((part) => {
      const marker = markerOf(part)
      if (marker && !keys.has(marker.key)) return retire(part, marker)
      if (marker) standing.add(marker.key)
      return part
    })
    return parts.length ? editing('Review', review, paragraphs(...parts)) : []
  }

  return {
    mutations: [...threads.flatMap(reconcileThread), ...reviews.flatMap(reconcileReview)],
    isSaid: (note) =>
      standing.has(note.key) || (note.digests.length > 0 && note.digests.every((d) => dismissed.has(d))),
  }
}
