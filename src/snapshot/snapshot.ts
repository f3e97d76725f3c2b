import { SourceFile, type SavedForm } from '../syntax/source.ts'

export interface Content extends SavedForm {
  /** Decoded as UTF-8, with any byte-order mark kept. */
  readonly text: string
}

/** What a path reads as when it exists, but its content cannot be had. */
export function unreadable(failure: string): Content {
  return { text: '', failure }
}

const LFS_POINTER = /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n/

export function contentOf(text: string, isCut = false): Content {
  if (LFS_POINTER.test(text)) return unreadable('it is stored in Git LFS, and only its pointer is here')
  return isCut ? { text, isCut } : { text }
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
