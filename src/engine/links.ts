import { SEVERITIES } from '../model/rule.ts'
import { resolve, type WalkPolicy } from '../snapshot/links.ts'
import type { Tree, Trees } from '../snapshot/tree.ts'
import { groupBy, inOrderOf } from '../support/grouping.ts'
import { memoized } from '../support/memoized.ts'
import { pathsIn, withPaths } from './finding-paths.ts'
import type { Finding, Result } from './result.ts'

/** Shared vars, inventories and hosts' files belong to the cluster that links to them. */
export const WALK_POLICY: WalkPolicy = {
  isBoundToPlace: (path) => /(?:^|\/)(?:(?:group|host)_vars(?:\/|$)|(?:inventory|inventories|etc)$)/.test(path),
}

type Mover = <T extends { readonly file: string }>(place: T) => Promise<T>

function moverIn(tree: Tree): Mover {
  const destinationOf = memoized((path: string) => resolve(tree, path))
  return async (place) => {
    const { path } = await destinationOf(place.file)
    return path === place.file ? place : { ...place, file: path }
  }
}

async function findingsAtRealPaths(move: Mover, findings: readonly Finding[]): Promise<Finding[]> {
  const real = new Map<string, string>()
  for (const file of new Set(findings.flatMap(pathsIn))) real.set(file, (await move({ file })).file)
  if ([...real].every(([path, destination]) => path === destination)) return [...findings]
  const sightings = findings.map((each) => ({
    finding: withPaths(each, (path) => real.get(path) ?? path),
    through: each.file,
  }))

  const alike = groupBy(sightings, ({ finding: { rule, file, line, column } }) => `${rule}:${line}:${column}:${file}`)
  const kept = [...alike.values()].flatMap((group) => {
    // Away from its clusters a shared file is judged alone, where the same fault may only be a warning.
    const gravest = SEVERITIES.findLast((severity) => group.some(({ finding }) => finding.severity === severity))
    const ways = new Set(group.filter(({ finding }) => finding.severity === gravest).map(({ through }) => through))
    const said = new Set<string>()
    return group
      .filter(({ finding: { message }, through }) => ways.has(through) && !said.has(message) && said.add(message))
      .map(({ finding }) => finding)
  })
  return kept.sort((a, b) => a.line - b.line || a.column - b.column).sort(inOrderOf(({ file }) => file))
}

/** Each finding once, in the file that Git stores, however many links lead to it. */
export async function atRealPaths(result: Result, { base, head }: Trees): Promise<Result> {
  const move = moverIn(head)
  const sources = await Promise.all(Array.from(result.sources, ([file, source]) => move({ file, source })))
  return {
    ...result,
    findings: await findingsAtRealPaths(move, result.findings),
    existing: await findingsAtRealPaths(move, result.existing),
    fixed: await findingsAtRealPaths(moverIn(base), result.fixed),
    waivers: await Promise.all(
      result.waivers.map(async (each) => move({ ...each, hides: await findingsAtRealPaths(move, each.hides) })),
    ),
    sources: new Map(sources.map(({ file, source }) => [file, source])),
  }
}
