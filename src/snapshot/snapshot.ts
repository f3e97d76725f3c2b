import { decode, withLineFeeds, type Decoded } from '../syntax/encoding.ts'
import { SourceFile } from '../syntax/source.ts'

export type Content = Decoded

/** What a path reads as when it exists, but its content cannot be had. */
export function unreadable(failure: string): Content {
  return { text: '', failure }
}

const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n(?:oid sha256:([\da-f]{8}))?/

/** A file's content from its bytes, or from a text that is known to be their UTF-8. */
export function contentOf(saved: Buffer | string, isCut = false): Content {
  const content = typeof saved === 'string' ? withLineFeeds(saved) : decode(saved)
  const pointer = LFS_POINTER.exec(content.text)
  // The id tells one such file from its next version.
  if (pointer) return unreadable(`only its Git LFS pointer is here${pointer[1] ? ` (object ${pointer[1]})` : ''}`)
  return isCut ? { ...content, isCut } : content
}

export function sourceOf(path: string, { text, ...saved }: Content): SourceFile {
  return new SourceFile(path, text, saved)
}

/**
 * A tree of files: a folder, a Git commit or a commit on GitHub. Paths use `/` and start at the root, which is `''`.
 * Links to files and folders inside the tree are followed. A path that exists but cannot be read is listed like a file
 * and reads with a `failure`. Any other failed read rejects; it never looks like an absent file.
 */
export interface Snapshot {
  /** The files directly in a folder. */
  list(folder: string): Promise<string[]>
  /** The files at any depth under a folder. */
  walk(folder: string): Promise<string[]>
  /** The content of those of the paths that exist. */
  read(paths: readonly string[]): Promise<Map<string, Content>>
  /** Those of the paths that Git tracks. */
  tracked(paths: readonly string[]): Promise<Set<string>>
}

/** One file's difference between two snapshots. An added file has no `before`, and a deleted one no `after`. */
export interface FileChange {
  readonly before?: string
  readonly after?: string
}
