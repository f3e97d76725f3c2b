import type { RequestError } from '@octokit/request-error'
import { maskSecrets } from '../secrets/mask.ts'
import { quote } from '../support/quote.ts'

const UNTOLD_WAIT_MS = 60_000

type Headers = NonNullable<RequestError['response']>['headers']

/** A request that failed. Unlike Octokit's errors, it holds neither the request's body nor unquoted text. */
export class ApiError extends Error {
  /** Absent where no whole answer came. */
  readonly status: number | undefined
  /** How long to wait, if a rate limit was the cause. */
  readonly waitMs: number | undefined

  constructor(route: string, reason: string, status?: number, headers: Headers = {}) {
    const outcome = status ? `GitHub answered ${quote(route)} with status ${status}` : `${quote(route)} got no answer`
    super(`${outcome}: ${quote(maskSecrets(reason))}.`)
    this.status = status
    this.waitMs = rateLimitWait(status, reason, headers)
  }

  /** Trying again may help, and a write may have been stored all the same. */
  get isTransient(): boolean {
    return this.status === undefined || this.status >= 500
  }

  /** GitHub answers 404 for what a token may not see. */
  get isRefusal(): boolean {
    return this.waitMs === undefined && [401, 403, 404].includes(this.status!)
  }
}

/** A missing permission is 403 too, so only the headers and the words tell a rate limit. */
function rateLimitWait(status: number | undefined, reason: string, headers: Headers): number | undefined {
  if (status !== 403 && status !== 429) return undefined
  const retryAfter = Number(headers['retry-after'])
  if (retryAfter >= 0) return retryAfter * 1000
  const reset = Number(headers['x-ratelimit-reset'])
  if (headers['x-ratelimit-remaining'] === '0' && reset) return Math.max(0, reset * 1000 - Date.now()) + 1000
  return status === 429 || /rate limit/i.test(reason) ? UNTOLD_WAIT_MS : undefined
}

/** For `catch`: turns a failure with this status into no answer, and passes on any other. */
export function ignoring(status: number): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof ApiError && error.status === status) return undefined
    throw error
  }
}
