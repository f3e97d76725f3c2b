import { literal, type Order } from './graphql.ts'

/** Of 100 commits each, on either side. */
const MOST_PAGES = 20

interface Commit {
  readonly oid: string
  readonly parents: { readonly nodes: readonly { readonly oid: string }[] }
}

interface Page {
  readonly nodes: readonly Commit[]
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string }
}

/** The commits that lead to a revision, newest first, as far as they have been read. */
class History {
  readonly commits = new Map<string, Commit>()
  hasMore = true
  #cursor: string | null = null
  readonly #order: Order
  readonly #revision: string

  constructor(order: Order, revision: string) {
    this.#order = order
    this.#revision = revision
  }

  async readOn(): Promise<void> {
    if (!this.hasMore) return
    const tip = await this.#order<{ history?: Page } | null>(
      `object(expression: ${literal(this.#revision)}) { ... on Commit {
        history(first: 100, after: ${literal(this.#cursor)}) {
          pageInfo { hasNextPage endCursor } nodes { oid parents(first: 10) { nodes { oid } } } } } }`,
    )()
    for (const commit of tip?.history?.nodes ?? []) this.commits.set(commit.oid, commit)
    this.hasMore = tip?.history?.pageInfo.hasNextPage ?? false
    this.#cursor = tip?.history?.pageInfo.endCursor ?? null
  }
}

/**
 * The merge base without a comparison. There is none if the base is gone or shares no history. `failure` is thrown if
 * it lies too far back.
 */
export async function mergeBaseOf(
  order: Order,
  base: string,
  head: string,
  failure: Error,
): Promise<string | undefined> {
  const [ours, theirs] = [new History(order, head), new History(order, base)]
  for (let page = 0; page < MOST_PAGES; page++) {
    await Promise.all([ours.readOn(), theirs.readOn()])
    const shared = [...ours.commits.values()].filter(({ oid }) => theirs.commits.has(oid))
    const older = new Set(shared.flatMap(({ parents }) => parents.nodes.map(({ oid }) => oid)))
    const newest = shared.find(({ oid }) => !older.has(oid))
    if (newest || !theirs.commits.size || !(ours.hasMore || theirs.hasMore)) return newest?.oid
  }
  throw failure
}
