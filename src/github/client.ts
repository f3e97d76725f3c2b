import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RequestError } from '@octokit/request-error'
import { Octokit } from '@octokit/rest'
import { ApiError, graphqlFailure, type GraphqlError } from './failure.ts'
import { fetchLightly } from './transport.ts'

/** GitHub gives up on a request after 10 seconds. */
const TIMEOUT_MS = 12_000
/** No attempt starts later than this after the first, so a dead API fails the check within 30 seconds. */
const LAST_ATTEMPT_MS = 15_000
const RETRY_DELAYS_MS = [1000, 2000, 4000]
const MOST_RATE_LIMITS = 5
const REQUESTS_AT_ONCE = 4

type Hook = Parameters<typeof Octokit.prototype.hook.wrap<'request'>>[1]
type Send = Parameters<Hook>[0]
type Request = Parameters<Hook>[1]
type Response = Awaited<ReturnType<Send>>

export interface Client {
  readonly octokit: Octokit
  readonly repository: { readonly owner: string; readonly repo: string }
}

export interface Connection {
  readonly baseUrl: string
  readonly token: string
  readonly repository: Client['repository']
  /** Ends all requests and waits. */
  readonly signal: AbortSignal
  readonly onRateLimit: (seconds: number) => void
}

/** Errors beside an answer are for the fields that they name, unless a rate limit is among them. */
function wholeFailure({ data: body, headers }: Response): ApiError | undefined {
  const failures: ApiError[] = (body.errors ?? []).map((error: GraphqlError) => graphqlFailure(error, headers))
  return failures.find(({ isLimited }) => isLimited) ?? (body.data ? undefined : failures[0])
}

async function attempt(send: Send, request: Request, signal: AbortSignal): Promise<Response | ApiError> {
  const route = `${request.method} ${request.url}`
  const timeout = AbortSignal.timeout(TIMEOUT_MS)
  // Octokit would take a body that breaks off for an empty one, and that for a list with nothing in it.
  request.request = { ...request.request, parseSuccessResponseBody: false, signal: AbortSignal.any([signal, timeout]) }
  try {
    const response = await send(request)
    response.data = await json(response.data)
    return wholeFailure(response) ?? response
  } catch (error) {
    const { message, response } = error as RequestError
    const reason = timeout.aborted ? `timed out after ${TIMEOUT_MS / 1000} seconds` : message
    return new ApiError(route, reason, response?.status, response?.headers)
  }
}

async function persist(send: Send, request: Request, { signal, onRateLimit }: Connection): Promise<Response> {
  // Our mutations only set a state, so they can be repeated like reads. Posting a review cannot.
  const canRepeat = request.method === 'GET' || request.url.endsWith('/graphql')
  const delays = [...RETRY_DELAYS_MS]
  let rateLimits = 0
  let deadline = Date.now() + LAST_ATTEMPT_MS
  for (;;) {
    const outcome = await attempt(send, request, signal)
    if (!(outcome instanceof ApiError)) return outcome
    if ((!canRepeat && !outcome.isLimited) || (outcome.isTooLarge && request.request?.isDivisible)) throw outcome
    const wait = outcome.waitAfter(rateLimits)
    if (wait !== undefined) {
      if (rateLimits++ >= MOST_RATE_LIMITS) throw outcome
      onRateLimit(Math.ceil(wait / 1000))
      await sleep(wait, undefined, { signal })
      deadline += wait
      continue
    }
    const delay = delays.shift()
    if (!outcome.isTransient || delay === undefined || Date.now() + delay > deadline) throw outcome
    await sleep(delay, undefined, { signal })
  }
}

/** A client whose requests either succeed or throw an `ApiError`. */
export function connect(connection: Connection): Client {
  const { baseUrl, token, repository } = connection
  const silent = (): void => {}
  const log = { debug: silent, info: silent, warn: silent, error: silent }
  const octokit = new Octokit({ baseUrl, auth: token, userAgent: 'shiftlint', log, request: { fetch: fetchLightly } })
  const lanes: Promise<unknown>[] = Array.from({ length: REQUESTS_AT_ONCE }, () => Promise.resolve())
  octokit.hook.wrap('request', (send, request) => {
    const response = lanes.shift()!.then(() => persist(send, request, connection))
    lanes.push(response.catch(silent))
    return response
  })
  return { octokit, repository }
}
