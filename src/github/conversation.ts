import { literal, type Order, type Ordered } from './graphql.ts'

const POST = 'id body viewerDidAuthor author { __typename login }'
const THREAD = `id path isResolved isOutdated
  comments(first: 1) { totalCount nodes { ${POST} isMinimized } }`

/** A review or a comment. */
export interface Post {
  readonly id: string
  readonly body: string
  readonly viewerDidAuthor: boolean
  readonly author: { readonly __typename: string; readonly login: string } | null
}

export interface Thread {
  readonly id: string
  readonly path: string
  readonly isResolved: boolean
  readonly isOutdated: boolean
  readonly comments: {
    readonly totalCount: number
    readonly nodes: readonly [Post & { readonly isMinimized: boolean }]
  }
}

/** What we have posted on a pull request so far. */
export interface Conversation {
  readonly head: string
  readonly threads: readonly Thread[]
  readonly reviews: readonly Post[]
}

interface Page<T> {
  readonly page: {
    readonly nodes: readonly T[]
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string }
  }
}

/** The workflow token's posts count under any token, so that a change of token repeats nothing. */
function isOurs(post: Post | undefined): boolean {
  return post?.viewerDidAuthor || (post?.author?.__typename === 'Bot' && post.author.login === 'github-actions')
}

export function orderConversation(order: Order, pullNumber: number): Ordered<Conversation> {
  const orderPart = <T>(fields: string): Ordered<T> => order(`pullRequest(number: ${pullNumber}) { ${fields} }`)
  function orderAll<T>(list: string, fields: string, cursor: string | null = null): Ordered<readonly T[]> {
    const ordered = orderPart<Page<T>>(
      `page: ${list}(first: 100, after: ${literal(cursor)}) { pageInfo { hasNextPage endCursor } nodes { ${fields} } }`,
    )
    return async () => {
      const { nodes, pageInfo } = (await ordered()).page
      return pageInfo.hasNextPage ? [...nodes, ...(await orderAll<T>(list, fields, pageInfo.endCursor)())] : nodes
    }
  }
  const head = orderPart<{ headRefOid: string }>('headRefOid')
  const threads = orderAll<Thread>('reviewThreads', THREAD)
  const reviews = orderAll<Post>('reviews', POST)
  return async () => {
    const [{ headRefOid }, allThreads, allReviews] = await Promise.all([head(), threads(), reviews()])
    return {
      head: headRefOid,
      threads: allThreads.filter(({ comments }) => isOurs(comments.nodes[0])),
      reviews: allReviews.filter(isOurs),
    }
  }
}
