import type { RestEndpointMethodTypes } from '@octokit/rest'
import type { FileChange } from '../snapshot/snapshot.ts'
import { entryAt, type Tree } from '../snapshot/tree.ts'
import type { Api } from './api.ts'
import { baseTree } from './base-tree.ts'
import { ApiError } from './failure.ts'
import { mergeBaseOf } from './merge-base.ts'
import { differences, withRenames } from './tree-diff.ts'
import { CommitTree } from './tree.ts'

/** A comparison lists no more, and does not say that it stopped. */
const MOST_COMPARED_FILES = 300

type ChangedFile = RestEndpointMethodTypes['pulls']['listFiles']['response']['data'][number]

interface Compared {
  readonly mergeBase: string
  readonly files?: readonly ChangedFile[]
}

/** What a commit changes since it forked from its base. */
export interface Comparison {
  readonly mergeBase: string
  readonly base: Tree
  /** Whether anything has called for the listing of either side. */
  readonly isListed: () => boolean
  readonly changes: readonly FileChange[]
  /** By the file's new path. GitHub gives none for a large diff, and takes no comments there. */
  readonly patches: ReadonlyMap<string, string>
}

interface Question {
  readonly head: CommitTree
  /** The first of these that exists, shares history with the head and does not hold it already is the base. */
  readonly bases: readonly string[]
  readonly pullNumber?: number
}

function changeOf({ status, filename, previous_filename }: ChangedFile): FileChange {
  if (status === 'removed') return { before: filename }
  return {
    before: status === 'added' || status === 'copied' ? undefined : (previous_filename ?? filename),
    after: filename,
  }
}

/** A comparison names no modes, but a link is one line with no line break. */
function mayHaveBeenLink({ status, deletions, patch }: ChangedFile): boolean {
  return status === 'changed' || (status === 'removed' && deletions === 1 && (patch?.includes('\n\\') ?? true))
}

/** GitHub gives up on a diff that takes too long, with one of several statuses. */
function isDiffFailure(error: unknown): error is ApiError {
  return error instanceof ApiError && !error.isLimited && (error.status === 422 || (error.status ?? 0) >= 500)
}

async function comparisonOf(
  { octokit, repository, order }: Api,
  base: string,
  head: string,
): Promise<Compared | undefined> {
  try {
    const query = { ...repository, basehead: `${base}...${head}`, per_page: 1 }
    const { data } = await octokit.repos.compareCommitsWithBasehead(query)
    return { mergeBase: data.merge_base_commit.sha, files: data.files }
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return undefined
    if (!isDiffFailure(error)) throw error
    const mergeBase = await mergeBaseOf(order, base, head, error)
    return mergeBase ? { mergeBase } : undefined
  }
}

async function firstComparison(api: Api, { head, bases }: Question): Promise<Compared | undefined> {
  let found: Compared | undefined
  for (const base of bases) {
    found = (await comparisonOf(api, base, head.commit)) ?? found
    if (found && found.mergeBase !== head.commit) break
  }
  return found
}

/** Up to 3,000 files, but of the pull request as it is now, so only those with the head's content count. */
async function pullFiles({ octokit, repository }: Api, { head, pullNumber }: Question): Promise<ChangedFile[]> {
  if (pullNumber === undefined) return []
  const query = { ...repository, pull_number: pullNumber, per_page: 100 }
  const files = await octokit.paginate(octokit.pulls.listFiles, query).catch((error: unknown) => {
    if (!isDiffFailure(error)) throw error
    return []
  })
  const entries = await Promise.all(files.map(({ filename }) => entryAt(head, filename)))
  return files.filter(({ sha }, index) => sha === entries[index]?.sha)
}

/** Gives nothing if none of the bases will do. */
export async function compare(api: Api, question: Question): Promise<Comparison | undefined> {
  const compared = await firstComparison(api, question)
  if (!compared) return undefined
  const { head } = question
  const base = new CommitTree(api, compared.mergeBase)
  const isWhole = compared.files !== undefined && compared.files.length < MOST_COMPARED_FILES
  const files = [...(isWhole ? [] : await pullFiles(api, question)), ...(compared.files ?? [])]
  const oldNames = new Map(files.map((file) => [file.filename, file.previous_filename]))
  const changes = isWhole ? files.map(changeOf) : withRenames(await differences(base, head), oldNames)
  return {
    mergeBase: base.commit,
    base: baseTree(base, head, changes, isWhole && !files.some(mayHaveBeenLink)),
    isListed: () => base.isListed || head.isListed,
    changes,
    patches: new Map(files.flatMap(({ filename, patch }) => (patch ? [[filename, patch]] : []))),
  }
}
