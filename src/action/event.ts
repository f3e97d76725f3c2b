import type { context } from '@actions/github'

/** What an event asks to have checked. */
export interface Trigger {
  readonly head: string
  /** What to compare it with, best first. With none, the whole repository is checked. */
  readonly bases: readonly string[]
  readonly pullNumber?: number
}

type Context = typeof context

function pushTrigger({ ref, payload }: Context): Trigger | undefined {
  const { before, after, created, forced, deleted, repository } = payload
  if (deleted) return undefined
  const trunk = `refs/heads/${repository?.default_branch}`
  if (ref === trunk) return { head: after, bases: created ? [] : [before] }
  // After a rebase, `before` would blame this push for all that the default branch has gained.
  return { head: after, bases: created || forced ? [trunk] : [before, trunk] }
}

/** Gives nothing for an event that leaves nothing to check. */
export function triggerOf(event: Context): Trigger | undefined {
  const { pull_request: pull, merge_group: group } = event.payload
  // `base.sha` can be older than what the pull request has merged in, so it only stands in once the branch is no use.
  if (pull)
    return { head: pull.head.sha, bases: [`refs/heads/${pull.base.ref}`, pull.base.sha], pullNumber: pull.number }
  // `base_sha` is the entry ahead, which need not pass where a queue requires only its last entry to.
  if (group) return { head: group.head_sha, bases: [group.base_ref, group.base_sha].filter(Boolean) }
  return event.eventName === 'push' ? pushTrigger(event) : { head: event.sha, bases: [] }
}
