import type { Api } from '../github/api.ts'
import { doChores } from '../github/chores.ts'
import { ApiError } from '../github/failure.ts'
import { postReview, type PullRequest, type Verdict } from '../github/post.ts'

const READ_ONLY =
  'The token may not write reviews, as on a pull request from a fork, so the findings are only in the annotations ' +
  'and the job summary.'
const HEAD_MOVED = 'The pull request has a newer commit, so the review is left to the run for that commit.'
const UNANCHORED = "GitHub refused a comment's line, so the notes are in the review's body, with no suggestions."

/** Brings the pull request's review up to date, and says what went amiss. Nothing here changes the verdict. */
export async function review(api: Api, pull: PullRequest, verdict: Verdict): Promise<string | undefined> {
  let posted
  try {
    posted = await postReview(api, pull, verdict)
    if (!posted) return HEAD_MOVED
    await doChores(api, posted.chores)
    return posted.hasLostAnchors ? UNANCHORED : undefined
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    if (posted) return `Earlier comments could not be brought up to date. ${error.message}`
    if (!error.isRefusal) return `The review could not be posted. ${error.message}`
    return verdict.notes.length ? READ_ONLY : undefined
  }
}
