import { contentOf, type Content } from '../snapshot/snapshot.ts'
import { LIMITS } from '../support/limits.ts'
import { tuneForReading } from '../support/tuning.ts'
import type { Client } from './client.ts'
import { literal, type Order, type Ordered } from './graphql.ts'

/** Orders a file of a commit, or the target of a link there. Each is fetched once. */
export type OrderFile = (commit: string, path: string, bytes?: number) => Ordered<Content | undefined>

/** Empty for a folder or a submodule. */
interface Blob {
  readonly oid?: string
  readonly byteSize: number
  readonly isTruncated: boolean
  readonly text: string | null
}

/** GraphQL cuts a text at 512,000 bytes, gives none for what it takes to be binary, and mends what is not UTF-8. */
function isFaithful(text: string, { isTruncated, byteSize }: Blob): boolean {
  return !isTruncated && Buffer.byteLength(text) === byteSize && !text.includes('\uFFFD')
}

async function fetched({ octokit, repository }: Client, blob: Blob | null): Promise<Content | undefined> {
  if (!blob?.oid) return undefined
  tuneForReading(blob.byteSize)
  if (blob.text !== null && isFaithful(blob.text, blob)) return contentOf(blob.text)
  if (blob.byteSize > LIMITS.fileBytes) return contentOf(blob.text ?? '', true)
  const { data } = await octokit.git.getBlob({ ...repository, file_sha: blob.oid })
  return contentOf(Buffer.from(data.content, 'base64'))
}

export function fileBatcher(client: Client, order: Order): OrderFile {
  const files = new Map<string, Ordered<Content | undefined>>()
  return (commit, path, bytes) => {
    const name = `${commit}:${path}`
    if (!files.has(name)) {
      const blob = order<Blob | null>(
        `object(expression: ${literal(name)}) { ... on Blob { oid byteSize isTruncated text } }`,
        bytes,
      )
      let content: Promise<Content | undefined> | undefined
      files.set(name, () => (content ??= blob().then((answer) => fetched(client, answer))))
    }
    return files.get(name)!
  }
}
