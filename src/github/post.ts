import { setTimeout as sleep } from 'node:timers/promises'
import type { Heading } from '../report/heading.ts'
import { signed } from '../report/marker.ts'
import type { Note } from '../report/note.ts'
import { planReview, reheaded, type Review } from '../report/review.ts'
import type { Api } from './api.ts'
import type { Chore } from './chores.ts'
import { orderConversation, type Conversation } from './conversation.ts'
import { ApiError } from './failure.ts'
import type { Ordered } from './graphql.ts'
import { openNotesIn, postsOf, reconcile, type Author, type OpenNote } from './reconcile.ts'

/** Time for a review that is being stored to show up. */
const STORING_MS = 2000

type Remedy = 'without anchors' | 'again'

export interface PullRequest {
  readonly number: number
  readonly author: Author
  /** The commit that was checked. */
  readonly head: string
  /** On order since the run began, so that it came with the first files. */
  readonly conversation: Ordered<Conversation>
}

export interface Verdict {
  readonly heading: Heading
  readonly notes: readonly Note[]
  /** Says which of some earlier notes have been fixed. */
  readonly fixedAmong: (earlier: readonly OpenNote[]) => Promise<(note: OpenNote) => boolean>
}

interface Posted {
  /** What is left to do to the earlier posts. */
  readonly chores: readonly Chore[]
  readonly hasLostAnchors: boolean
}

async function create({ octokit, repository }: Api, pull: PullRequest, { body, comments }: Review): Promise<void> {
  await octokit.pulls.createReview({
    ...repository,
    pull_number: pull.number,
    commit_id: pull.head,
    event: 'COMMENT',
    body: signed(body, pull.author.signature),
    comments: comments.map(({ file, first, last, body: text }) => ({
      path: file,
      body: signed(text, pull.author.signature),
      line: last,
      side: 'RIGHT',
      ...(first < last && { start_line: first, start_side: 'RIGHT' }),
    })),
  })
}

/** GitHub does not say which anchor it refused, so the next try has none. */
function remedyFor(error: unknown): Remedy | undefined {
  if (!(error instanceof ApiError) || error.isLimited) return undefined
  if (error.status === 422) return 'without anchors'
  return error.isTransient ? 'again' : undefined
}

/**
 * Posts what has not been said, and gives the chores that retire what no longer holds. If the pull request has moved
 * on it gives nothing, since both are then for the run on its new head.
 */
export async function postReview(
  api: Api,
  pull: PullRequest,
  { heading, notes, fixedAmong }: Verdict,
): Promise<Posted | undefined> {
  let conversation = await pull.conversation()
  const tried = new Set<Remedy>()
  while (conversation.head === pull.head) {
    const placed = tried.has('without anchors') ? notes.map((note) => ({ ...note, comment: undefined })) : notes
    const own = postsOf(pull.author, conversation)
    const { isSaid, chores } = reconcile(own, {
      author: pull.author,
      notes: placed,
      isFixed: await fixedAmong(openNotesIn(own)),
      reheaded: (earlier) => reheaded(earlier, heading, notes),
    })
    const review = planReview(heading, placed, isSaid)
    try {
      if (review) await create(api, pull, review)
      return { chores, hasLostAnchors: review !== undefined && placed !== notes }
    } catch (error) {
      const remedy = remedyFor(error)
      if (!remedy || tried.has(remedy)) throw error
      tried.add(remedy)
      // A post that failed may have been stored all the same, so look before the next.
      if (remedy === 'again') await sleep(Math.max(STORING_MS, (error as ApiError).waitAfter(0) ?? 0))
      conversation = await orderConversation(api.order, pull.number)()
    }
  }
  return undefined
}
