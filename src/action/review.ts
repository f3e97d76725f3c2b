import type { Api } from '../github/api.ts'
import { ApiError } from '../github/failure.ts'
import { runMutations } from '../github/graphql.ts'
import { postReview, type PullRequest, type Verdict } from '../github/post.ts'

const READ_ONLY =
  'The token may not write reviews, as on a pull request from a fork, so the findings are only in the annotations and the job summary.'
const HEAD_MOVED = 'The pull request has a newer commit, so the review is left to the run for that commit.'

/** Brings the pull request's review up to date, and says what went amiss. Nothing here changes the verdict. */
export async function review(api: Api, pull: PullRequest, verdict: Verdict): Promise<string | undefined> {
  let mutations
  try {
    mutations = await postReview(api, pull, verdict)
    if (!mutations) return HEAD_MOVED
    await runMutations(api, mutations)
    return undefined
  } catch (error) {
    if (!(error instanceof ApiError)) throw error
    if (mutations) return `Earlier comments could not be brought up to date. ${error.message}`
    if (!error.isRefusal) return `The review could not be posted. ${error.message}`
    return verdict.notes.length ? READ_ONLY : undefined
  }
}
