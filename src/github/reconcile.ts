import { findingsIn, holdsSuggestion, markerOf, partsOf, retired, type Marker } from '../report/marker.ts'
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

/** An earlier note that has not been retired. */
export interface OpenNote extends Marker {
  readonly findings: readonly { readonly rule: string; readonly file: string }[]
}

function openNoteOf(text: string, path = ''): OpenNote | undefined {
  const marker = markerOf(text)
  return marker && { ...marker, findings: findingsIn(text).map(({ rule, file = path }) => ({ rule, file })) }
}

export function openNotesIn({ threads, reviews }: Conversation): OpenNote[] {
  const inThreads = threads.map(({ comments, path }) => openNoteOf(comments.nodes[0].body, path))
  const inReviews = reviews.flatMap(({ body }) => partsOf(body).map((part) => openNoteOf(part)))
  return [...inThreads, ...inReviews].filter((note) => note !== undefined)
}

export function reconcile(
  { head, threads, reviews }: Conversation,
  notes: readonly Note[],
  isFixed: (note: OpenNote) => boolean,
): Reconciliation {
  const keys = new Set(notes.map(({ key }) => key))
  const retire = (text: string, marker: OpenNote): string =>
    retired(text, `**${isFixed(marker) ? 'Fixed' : 'Outdated'}** as of ${head}.`)
  const live = new Set(notes.flatMap(({ digests }) => digests))
  const standing = new Set<string>()
  const dismissed = new Set<string>()

  function reconcileThread(thread: Thread): string[] {
    const [comment] = thread.comments.nodes
    const marker = openNoteOf(comment.body, thread.path)
    if (!marker) return []
    // Whoever resolved this has seen the finding, and would not thank us for bringing it up again.
    if (thread.isResolved && marker.digests.some((digest) => live.has(digest)))
      for (const digest of marker.digests) dismissed.add(digest)
    else if (keys.has(marker.key) && !(thread.isOutdated && holdsSuggestion(comment.body))) standing.add(marker.key)
    else
      return [...closing(thread, isFixed(marker)), ...editing('ReviewComment', comment, retire(comment.body, marker))]
    return []
  }

  function reconcileReview(review: Post): string[] {
    const parts = partsOf(review.body).map((part) => {
      const marker = openNoteOf(part)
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
