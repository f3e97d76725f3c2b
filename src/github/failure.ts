import type { RequestError } from '@octokit/request-error'
import { maskSecrets } from '../secrets/mask.ts'
import { quote } from '../support/quote.ts'

const UNTOLD_WAIT_MS = 60_000
/** A limit on creating content comes as a 422, like a fault in what was sent. */
const RATE_LIMIT = /rate limit|submitted too quickly|\babuse\b|\bspammed\b/i
const RESOURCE_LIMIT = /resource.limit/i

type Headers = NonNullable<RequestError['response']>['headers']

/** A request that failed. Unlike Octokit's errors, it holds neither the request's body nor unquoted text. */
export class ApiError extends Error {
  /** Absent where no whole answer came. */
  readonly status: number | undefined
  /** A rate limit was the cause. */
  readonly isLimited: boolean
  /** How long GitHub asks us to wait, if it says. */
  readonly #toldMs: number | undefined

  constructor(route: string, reason: string, status?: number, headers: Headers = {}) {
    const outcome = status ? `GitHub answered ${quote(route)} with status ${status}` : `${quote(route)} got no answer`
    super(`${outcome}: ${quote(maskSecrets(reason))}.`)
    this.status = status
    this.#toldMs = toldWait(headers)
    // A missing permission is 403 too, so only the headers and the words tell a rate limit.
    const mayBeLimit = status === 403 || status === 422
    this.isLimited = status === 429 || (mayBeLimit && (this.#toldMs !== undefined || RATE_LIMIT.test(reason)))
  }

  /** The wait before the next try, if GitHub calls for one. One that it does not name doubles each time. */
  waitAfter(earlierWaits: number): number | undefined {
    if (this.isLimited) return this.#toldMs ?? UNTOLD_WAIT_MS * 2 ** earlierWaits
    return this.isTransient ? this.#toldMs : undefined
  }

  /** GitHub ends a request that takes over 10 seconds or too many resources. */
  get isTooLarge(): boolean {
    return this.status === 502 || this.status === 504
  }

  /** Trying again may help, and a write may have been stored all the same. */
  get isTransient(): boolean {
    return this.status === undefined || this.status >= 500
  }

  /** GitHub answers 404 for what a token may not see. */
  get isRefusal(): boolean {
    return !this.isLimited && [401, 403, 404].includes(this.status!)
  }
}

function toldWait(headers: Headers): number | undefined {
  const retryAfter = Number(headers['retry-after'])
  if (retryAfter >= 0) return retryAfter * 1000
  const reset = Number(headers['x-ratelimit-reset'])
  return headers['x-ratelimit-remaining'] === '0' && reset ? Math.max(0, reset * 1000 - Date.now()) + 1000 : undefined
}

export interface GraphqlError {
  readonly type?: string
  readonly message: string
}

/** GraphQL reports its errors with status 200. This gives each the status that says the same. */
export function graphqlFailure({ type = '', message }: GraphqlError, headers: Headers = {}): ApiError {
  const isLimit = type.startsWith('RATE_LIMIT') || RATE_LIMIT.test(message) || 'retry-after' in headers
  const isRefusal = type === 'FORBIDDEN' || type === 'NOT_FOUND'
  const status = isLimit ? 429 : isRefusal ? 403 : RESOURCE_LIMIT.test(`${type} ${message}`) ? 504 : 500
  return new ApiError('POST /graphql', message, status, headers)
}
