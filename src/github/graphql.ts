import type { GraphqlResponseError } from '@octokit/graphql'
import type { Client } from './client.ts'
import { ApiError, graphqlFailure } from './failure.ts'

/** GitHub ends a query after 10 seconds, so it gets at most 250 fields, and fewer if they are known to be large. */
const BYTES_PER_QUERY = 5_000_000
const LEAST_BYTES = BYTES_PER_QUERY / 250
/** A mutation weighs as much as a field of this size, which makes ten a request. */
const MUTATION_BYTES = BYTES_PER_QUERY / 10
/** A request this small does not fail for its size, so it is repeated as it is. */
const BYTES_NOT_WORTH_SPLITTING = 20 * LEAST_BYTES
const PARTS_OF_A_SPLIT = 4

/** An answer that is on order. It comes with the next query that anyone needs; calling this needs one now. */
export type Ordered<T> = () => Promise<T>

/** Orders a field of the repository. All that is on order when an answer is needed goes out together. */
export type Order = <T>(field: string, bytes?: number) => Ordered<T>

type Answers = Readonly<Record<string, unknown>>

type Operation = 'query' | 'mutation'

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

/** For `catch`: the partial answer that Octokit keeps on its error. */
function partial(error: GraphqlResponseError<Answers>): Pick<typeof error, 'data' | 'errors'> {
  if (error instanceof ApiError || !error.errors) throw error
  return error
}

function isDivisible(requests: readonly FieldRequest[]): boolean {
  return requests.length > 1 && requests.reduce((sum, { bytes }) => sum + bytes, 0) > BYTES_NOT_WORTH_SPLITTING
}

/** The answer to each field, or its error. One that failed is null like an absent file, and must not pass for one. */
async function ask(client: Client, operation: Operation, requests: readonly FieldRequest[]): Promise<unknown[]> {
  const { owner, repo } = client.repository
  const fields = aliased(requests.map(({ field }) => field))
  const isQuery = operation === 'query'
  const text = isQuery
    ? `{ repository(owner: ${literal(owner)}, name: ${literal(repo)}) { ${fields} } }`
    : `mutation { ${fields} }`
  const { data, errors } = await client.octokit
    .graphql<Answers>(text, { request: { isDivisible: isDivisible(requests) } })
    .then((all) => ({ data: all, errors: undefined }), partial)
  const answers = (isQuery ? data.repository : data) as Answers | null
  return requests.map((_, index) => {
    const alias = `f${index}`
    const error = errors?.find(({ path }) => (path?.[Number(isQuery)] ?? alias) === alias)
    if (!error && answers?.[alias] !== undefined) return answers[alias]
    return graphqlFailure(error ?? errors?.[0] ?? { message: 'a field is missing' })
  })
}

/** Splits what is too large, and asks once more for fields that fail alone. The client repeats all else. */
async function send(
  client: Client,
  operation: Operation,
  requests: readonly FieldRequest[],
  isLastTry = false,
): Promise<void> {
  const canSplit = (answer: unknown): boolean => answer instanceof ApiError && answer.isTooLarge && requests.length > 1
  const answers = await ask(client, operation, requests).catch((error: unknown) => {
    if (!canSplit(error) || !isDivisible(requests)) throw error
    return requests.map(() => error)
  })
  const again = requests.filter(({ settle }, index) => {
    const answer = answers[index]
    const isOwed = canSplit(answer) || (!isLastTry && answer instanceof ApiError && answer.isTransient)
    if (!isOwed) settle(answer)
    return isOwed
  })
  const size = answers.some(canSplit) ? Math.ceil(requests.length / PARTS_OF_A_SPLIT) : again.length
  // One after another, so that a dead API is not asked for every part.
  for (const part of chunksOf(again, size, () => 1)) await send(client, operation, part, !answers.some(canSplit))
}

/** Settles every request, with the error if no answer comes. */
async function deliver(client: Client, operation: Operation, requests: readonly FieldRequest[]): Promise<void> {
  await send(client, operation, requests).catch((error: unknown) => requests.forEach(({ settle }) => settle(error)))
}

export function batcher(client: Client): Order {
  const requests = new Set<FieldRequest>()
  const flush = (): void => {
    for (const chunk of chunksOf(requests, BYTES_PER_QUERY, ({ bytes }) => bytes)) void deliver(client, 'query', chunk)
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

/** Runs mutations in order, and gives the error of each that failed. One that fails does not keep the others back. */
export async function runMutations(client: Client, mutations: readonly string[]): Promise<(ApiError | undefined)[]> {
  const answers = new Map<number, unknown>()
  const requests = mutations.map((mutation, index) => ({
    field: `${mutation} { clientMutationId }`,
    bytes: MUTATION_BYTES,
    settle: (answer: unknown) => answers.has(index) || answers.set(index, answer),
  }))
  for (const chunk of chunksOf(requests, BYTES_PER_QUERY, ({ bytes }) => bytes))
    await deliver(client, 'mutation', chunk)
  return mutations.map((_, index) => {
    const answer = answers.get(index)
    if (answer instanceof Error && !(answer instanceof ApiError)) throw answer
    return answer instanceof ApiError ? answer : undefined
  })
}
