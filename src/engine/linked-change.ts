import { SEVERITIES } from '../model/rule.ts'
import { followingLinks, resolve, type Tree } from '../snapshot/links.ts'
import type { FileChange } from '../snapshot/snapshot.ts'
import { groupBy } from '../support/grouping.ts'
import { isWithin } from '../support/paths.ts'
import { countOf, type Finding, type Result } from './result.ts'

/** How many links, one behind another, may lie between a cluster and a changed file. */
const MOST_HOPS = 3

interface Trees {
  readonly base: Tree
  readonly head: Tree
}

/** The files that come or go because a link to their folder does. */
async function behindChangedLink({ base, head }: Trees, { before, after }: FileChange): Promise<FileChange[]> {
  const [gone, come] = await Promise.all([
    before === undefined ? [] : followingLinks(base).walk(before),
    after === undefined ? [] : followingLinks(head).walk(after),
  ])
  const [wasThere, isThere] = [new Set(gone), new Set(come)]
  return Array.from(new Set([...gone, ...come]), (path) => ({
    before: wasThere.has(path) ? path : undefined,
    after: isThere.has(path) ? path : undefined,
  }))
}

/**
 * What else changes through the head's links. Git names only `shared/group_vars/all.yml`, but where `prod/group_vars`
 * links to that folder, `prod/group_vars/all.yml` has changed too.
 */
export async function changesThroughLinks(
  trees: Trees,
  links: readonly string[],
  changes: readonly FileChange[],
): Promise<FileChange[]> {
  const targets = await Promise.all(links.map(async (link) => (await resolve(trees.head, link)).path))
  const aliasesOf = (change: FileChange): FileChange[] =>
    links.flatMap((link, index) => {
      const target = targets[index]
      if (target === undefined || isWithin(link, target)) return []
      const [before, after] = [change.before, change.after].map((path) =>
        path !== undefined && isWithin(path, target) ? link + path.slice(target.length) : undefined,
      )
      return (before ?? after) ? { before, after } : []
    })

  const found = (await Promise.all(changes.map((change) => behindChangedLink(trees, change)))).flat()
  let latest = changes
  for (let hop = 0; hop < MOST_HOPS; hop++) {
    latest = latest.flatMap(aliasesOf)
    for (const alias of latest) found.push(alias)
  }

  const known = new Set(changes.map(({ before, after }) => after ?? before))
  return found.filter(({ before, after }) => !known.has(after ?? before) && known.add(after ?? before))
}

async function withRealPath<T extends { readonly file: string }>(tree: Tree, place: T): Promise<T> {
  return { ...place, file: (await resolve(tree, place.file)).path }
}

async function findingsAtRealPaths(tree: Tree, findings: readonly Finding[]): Promise<Finding[]> {
  const moved = await Promise.all(
    findings.map(async (finding) => ({
      ...(await withRealPath(tree, finding)),
      related: await Promise.all(finding.related.map((place) => withRealPath(tree, place))),
    })),
  )
  const alike = groupBy(moved, ({ rule, file, line, column }) => JSON.stringify([rule, file, line, column]))
  return [...alike.values()].flatMap((group) => {
    // Away from its clusters a shared file is judged alone, where the same fault may only be a warning.
    const gravest = SEVERITIES.findLast((severity) => countOf(group, severity))
    const byMessage = groupBy(
      group.filter(({ severity }) => severity === gravest),
      ({ message }) => message,
    )
    return Array.from(byMessage.values(), ([first]) => first!)
  })
}

/** Each finding once, in the file that Git stores, however many links lead to it. */
export async function atRealPaths(result: Result, { base, head }: Trees): Promise<Result> {
  const sources = await Promise.all(
    Array.from(result.sources, ([file, source]) => withRealPath(head, { file, source })),
  )
  return {
    ...result,
    findings: await findingsAtRealPaths(head, result.findings),
    existing: await findingsAtRealPaths(head, result.existing),
    fixed: await findingsAtRealPaths(base, result.fixed),
    waivers: await Promise.all(result.waivers.map((waiver) => withRealPath(head, waiver))),
    sources: new Map(sources.map(({ file, source }) => [file, source])),
  }
}
