import { findingsIn, holdsSuggestion, markerOf, partsOf, retired, signatureOf, type Marker } from '../report/marker.ts'
import { paragraphs } from '../report/markup.ts'
import type { Note } from '../report/note.ts'
import { groupBy } from '../support/grouping.ts'
import type { Chore } from './chores.ts'
import type { Conversation, Post, Thread } from './conversation.ts'

/** The job that a run belongs to, which tends only what it has signed. */
export interface Author {
  readonly signature: string
  /** Set where it is known to be one of several. */
  readonly name: string | undefined
}

/** An earlier note that has not been retired. */
export interface OpenNote extends Marker {
  readonly findings: readonly { readonly rule: string; readonly file: string }[]
}

/** What there is to say now. */
export interface Present {
  readonly author: Author
  readonly notes: readonly Note[]
  readonly isFixed: (note: OpenNote) => boolean
  /** An earlier review's heading, as it is or as it should now be. */
  readonly reheaded: (heading: string) => string
}

/** How our earlier posts stand to what there is to say now. */
export interface Reconciliation {
  readonly isSaid: (note: Note) => boolean
  readonly chores: readonly Chore[]
}

/** Release 0.1.0 signed nothing, so its posts may be any job's. */
export function postsOf({ signature }: Author, { head, threads, reviews }: Conversation): Conversation {
  const isOwn = ({ body }: Post): boolean => (signatureOf(body) ?? signature) === signature
  return { head, threads: threads.filter(({ comments }) => isOwn(comments.nodes[0])), reviews: reviews.filter(isOwn) }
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

type Reason = NonNullable<Chore['closing']>['reason']

export function reconcile({ head, threads, reviews }: Conversation, present: Present): Reconciliation {
  const { author, notes, isFixed, reheaded } = present
  const byKey = groupBy(notes, ({ key }) => key)
  const byFormerKey = groupBy(
    notes.flatMap((note) => note.formerKeys.map((key) => ({ key, note }))),
    ({ key }) => key,
  )
  const live = new Set(notes.flatMap(({ digests }) => digests))
  const standing = new Set<Note>()
  const dismissed = new Set<string>()
  const words: Record<Reason, string> = {
    RESOLVED: `**Fixed** as of ${head}.`,
    OUTDATED: `**Outdated** as of ${head}.`,
    DUPLICATE: '**Duplicate** of an earlier note.',
  }

  /** Why an earlier note must go. If it can stay, it stands for one of the present notes. */
  function objectionTo(earlier: OpenNote, { body }: Post): Reason | undefined {
    const alike =
      byKey.get(earlier.key) ?? (signatureOf(body) ? undefined : byFormerKey.get(earlier.key)?.map(({ note }) => note))
    if (!alike) return isFixed(earlier) ? 'RESOLVED' : 'OUTDATED'
    const unsaid = alike.find((note) => !standing.has(note))
    if (unsaid) standing.add(unsaid)
    return unsaid ? undefined : 'DUPLICATE'
  }
  const mayBeOthers = ({ body }: Post): boolean => author.name !== undefined && !signatureOf(body)

  function reconcileThread(thread: Thread): Chore[] {
    const [post] = thread.comments.nodes
    const earlier = openNoteOf(post.body, thread.path)
    if (!earlier) return []
    // Whoever resolved this has seen the finding, and would not thank us for bringing it up again.
    if (thread.isResolved && earlier.digests.some((digest) => live.has(digest))) {
      for (const digest of earlier.digests) dismissed.add(digest)
      return []
    }
    const isSpent = thread.isOutdated && holdsSuggestion(post.body) && byKey.has(earlier.key)
    const reason = isSpent ? 'OUTDATED' : objectionTo(earlier, post)
    if (!reason || (mayBeOthers(post) && !thread.isOutdated && reason !== 'DUPLICATE')) return []
    // A thread in which someone has answered is theirs to close.
    const closing = thread.isResolved || thread.comments.totalCount > 1 ? undefined : { thread, reason }
    return [{ kind: 'ReviewComment', post, body: retired(post.body, words[reason]), closing }]
  }

  function reconcileReview(post: Post): Chore[] {
    const parts = partsOf(post.body).map((part, index) => {
      if (!index) return reheaded(part)
      const earlier = openNoteOf(part)
      const reason = earlier && objectionTo(earlier, post)
      return reason ? retired(part, words[reason]) : part
    })
    const body = paragraphs(...parts)
    return !parts.length || body === post.body || mayBeOthers(post) ? [] : [{ kind: 'Review', post, body }]
  }

  return {
    chores: [...threads.flatMap(reconcileThread), ...reviews.flatMap(reconcileReview)],
    isSaid: (note) => standing.has(note) || (note.digests.length > 0 && note.digests.every((d) => dismissed.has(d))),
  }
}
