import { schema as published } from '@octokit/graphql-schema'
import { buildClientSchema, graphqlSync, type IntrospectionQuery } from 'graphql'
import { checkedBody, type Post, type Thread } from './pull-request.ts'
import type { Call, GitHub, Reply } from './server.ts'
import type { Viewer } from './tokens.ts'

const schema = buildClientSchema(published.json as IntrospectionQuery, { assumeValid: true })
const LONGEST_TEXT = 512_000

class TypedError extends Error {
  readonly type: string

  constructor(type: string, message: string) {
    super(message)
    this.type = type
  }
}

function demand(isAllowed: boolean) {
  if (!isAllowed) throw new TypedError('FORBIDDEN', 'Resource not accessible by integration')
}

function connection<T>(all: T[], view: (item: T) => object) {
  return ({ first, after }) => {
    if (!(first <= 100)) throw new Error('A connection needs a `first` of at most 100')
    const end = Number(after ?? 0) + first
    const pageInfo = { hasNextPage: end < all.length, endCursor: String(end) }
    return { totalCount: all.length, pageInfo, nodes: all.slice(end - first, end).map(view) }
  }
}

function blobAt({ repository, unreadable }: GitHub, expression: string) {
  const [commit, path] = [expression.slice(0, 40), expression.slice(41)]
  if (unreadable.has(path)) throw new Error('Something went wrong while executing your query.')
  const file = repository.files(commit).get(path)
  if (!file) return repository.tree(commit).some((entry) => entry.path === path) ? { __typename: 'Tree' } : null
  const { sha, content } = file
  const text = content.subarray(0, 8000).includes(0) ? null : content.toString('utf8', 0, LONGEST_TEXT)
  return { __typename: 'Blob', oid: sha, byteSize: content.length, isTruncated: content.length > LONGEST_TEXT, text }
}

function commitAt({ repository }: GitHub, revision: string) {
  const commit = repository.resolve(revision)
  if (!commit) return null
  const view = ({ oid, parents }) => ({ oid, parents: connection(parents, (parent) => ({ oid: parent })) })
  return { __typename: 'Commit', history: connection(repository.history(commit), view) }
}

function rootFor(github: GitHub, viewer: Viewer) {
  const { pull } = github
  const canResolve = viewer.contents === 'write' && viewer.pullRequests === 'write'
  const canMinimize = viewer.pullRequests === 'write' && github.allowsMinimizing
  const canUpdate = (post: Post) =>
    viewer.pullRequests === 'write' && (canResolve || post.author.login === viewer.login)
  let fields = 0
  const spend = () => {
    if (++fields > github.mostFieldsInBudget)
      throw new TypedError('RESOURCE_LIMITS_EXCEEDED', 'Resource limits for this query exceeded.')
  }
  const commentOf = (id: string) => pull.threads.flatMap(({ comments }) => comments).find((each) => each.id === id)!

  const postView = (post: Post) => ({
    ...post,
    author: { __typename: post.author.type, login: post.author.login },
    viewerDidAuthor: post.author.login === viewer.login,
    isMinimized: post.minimizedAs !== undefined,
  })
  const threadView = (thread: Thread, head: string) => ({
    ...thread,
    isOutdated: !pull.linesOf(thread, head),
    // As reported of a workflow's token, even where the mutation succeeds.
    viewerCanResolve: canResolve && viewer.type === 'User',
    comments: connection(thread.comments, postView),
  })
  const pullRequest = ({ number }) => {
    demand(viewer.pullRequests !== 'none')
    if (number !== pull.number) throw new TypedError('NOT_FOUND', 'Could not resolve to a PullRequest')
    const { head } = pull
    const reviewThreads = connection(pull.threads, (thread) => threadView(thread, head))
    return { headRefOid: head, reviewThreads, reviews: connection(pull.reviews, postView) }
  }
  const change = <T extends object>(isAllowed: boolean, target: T, fields: Partial<T>) => {
    spend()
    demand(isAllowed)
    Object.assign(target, fields)
    return {}
  }
  const edit = (post: Post, body: string) => change(canUpdate(post), post, { body: checkedBody(body) })

  return {
    repository({ owner, name }) {
      if (`${owner}/${name}` !== github.name || viewer.contents === 'none')
        throw new TypedError('NOT_FOUND', 'Could not resolve to a Repository')
      const object = ({ expression }) => (spend(), (expression.includes(':') ? blobAt : commitAt)(github, expression))
      return { pullRequest, object }
    },
    resolveReviewThread: ({ input }) =>
      change(
        canResolve,
        pull.threads.find(({ id }) => id === input.threadId)!,
        { isResolved: true },
      ),
    minimizeComment: ({ input }) => change(canMinimize, commentOf(input.subjectId), { minimizedAs: input.classifier }),
    updatePullRequestReviewComment: ({ input }) => edit(commentOf(input.pullRequestReviewCommentId), input.body),
    updatePullRequestReview: ({ input }) =>
      edit(
        pull.reviews.find(({ id }) => id === input.pullRequestReviewId)!,
        input.body,
      ),
  }
}

/** Runs a request on GitHub's published schema, which judges the query and the reply alike. */
export function graphqlRoute(github: GitHub, { viewer, body }: Call) {
  const serve = (): Reply => {
    if (body.query.match(/\bf\d+: /g).length > github.mostFieldsInTime)
      return { status: 504, body: { message: "We couldn't respond to your request in time." } }
    const rootValue = rootFor(github, viewer)
    const { data, errors } = graphqlSync({ schema, rootValue, source: body.query, variableValues: body.variables })
    if (!data) throw new Error(`GitHub's schema refuses the query: ${errors!.join('\n')}`)
    const typed = errors?.map((error) => ({ ...error.toJSON(), type: (error.originalError as TypedError)?.type }))
    return { status: 200, body: { data, errors: typed } }
  }
  return { kind: body.query.startsWith('mutation') ? 'mutation' : 'query', serve }
}
