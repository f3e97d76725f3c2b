import type { GraphqlResponseError } from '@octokit/graphql'
import type { Client } from './client.ts'
import { ApiError } from './failure.ts'

/** GitHub ends a query after 10 seconds, so it gets at most 250 fields, and fewer if they are known to be large. */
const BYTES_PER_QUERY = 5_000_000
const LEAST_BYTES = BYTES_PER_QUERY / 250
const MUTATIONS_PER_REQUEST = 60

/** An answer that is on order. It comes with the next query that anyone needs; calling this needs one now. */
export type Ordered<T> = () => Promise<T>

/** Orders a field of the repository. All that is on order when an answer is needed goes out together. */
export type Order = <T>(field: string, bytes?: number) => Ordered<T>

type Answers = Readonly<Record<string, unknown>>

interface FieldRequest {
  readonly field: string
  readonly bytes: number
  readonly settle: (answer: unknown) => void
}

/** JSON's strings are GraphQL's too. */
export function literal(text: string | null): string {
  return JSON.stringify(text)
}

function aliased(fields: readonly string[]): string {
  return fields.map((field, index) => `f${index}: ${field}`).join('\n')
}

function chunksOf<T>(items: Iterable<T>, room: number, sizeOf: (item: T) => number): T[][] {
  const chunks: T[][] = []
  let left = 0
  for (const item of items) {
    if (sizeOf(item) > left) {
      chunks.push([])
      left = room
    }
    chunks.at(-1)!.push(item)
    left -= sizeOf(item)
  }
  return chunks
}

function failure(error?: { type?: string; message: string }): ApiError {
  const isRefusal = error?.type === 'FORBIDDEN' || error?.type === 'NOT_FOUND'
  return new ApiError('POST /graphql', error?.message ?? 'a field is missing', isRefusal ? 403 : 502)
}

/** For `catch`: the partial answer that Octokit keeps on its error. */
function partial(error: GraphqlResponseError<Answers>): Pick<typeof error, 'data' | 'errors'> {
  if (error instanceof ApiError || !error.errors) throw error
  return error
}

/** The answer to each field, or its error. A field that failed is null like an absent file, but must not pass for one. */
async function query({ octokit, repository }: Client, requests: readonly FieldRequest[]): Promise<unknown[]> {
  const fields = requests.map(({ field }) => field)
  const text = `{ repository(owner: ${literal(repository.owner)}, name: ${literal(repository.repo)}) { ${aliased(fields)} } }`
  const { data, errors } = await octokit
    .graphql<Answers>(text)
    .then((all) => ({ data: all, errors: undefined }), partial)
  const answers = data.repository as Answers | null
  return fields.map((_, index) => {
    const alias = `f${index}`
    const error = errors?.find(({ path }) => (path?.[1] ?? alias) === alias)
    return error || answers?.[alias] === undefined ? failure(error ?? errors?.[0]) : answers[alias]
  })
}

/** The client repeats a query that fails whole. Fields that fail alone are asked for once more here. */
async function send(client: Client, requests: readonly FieldRequest[], isLastTry = false): Promise<void> {
  const again = []
  try {
    for (const [index, answer] of (await query(client, requests)).entries()) {
      if (!isLastTry && answer instanceof ApiError && answer.isTransient) again.push(requests[index]!)
      else requests[index]!.settle(answer)
    }
  } catch (error) {
    for (const { settle } of requests) settle(error)
  }
  if (again.length) await send(client, again, true)
}

export function batcher(client: Client): Order {
  const requests = new Set<FieldRequest>()
  const flush = (): void => {
    for (const chunk of chunksOf(requests, BYTES_PER_QUERY, ({ bytes }) => bytes)) void send(client, chunk)
    requests.clear()
  }
  return <T>(field: string, bytes = 0) => {
    let request: FieldRequest
    const settled = new Promise((settle) =>
      requests.add((request = { field, bytes: Math.max(bytes, LEAST_BYTES), settle })),
    )
    return async () => {
      if (requests.has(request)) setImmediate(flush)
      const answer = await settled
      if (answer instanceof Error) throw answer
      return answer as T
    }
  }
}

/** Runs mutations in order. One that fails does not keep the others from running. */
export async function runMutations({ octokit }: Client, mutations: readonly string[]): Promise<void> {
  let firstError
  for (const chunk of chunksOf(mutations, MUTATIONS_PER_REQUEST, () => 1)) {
    const fields = aliased(chunk.map((mutation) => `${mutation} { clientMutationId }`))
    const outcome = await octokit.graphql(`mutation { ${fields} }`).then(() => undefined, partial)
    firstError ??= outcome?.errors?.[0]
  }
  if (firstError) throw failure(firstError)
}
