// Finds what bears on a few files. Kustomizations are searched as text before any is parsed.
import type { Explorer } from '../../../model/family.ts'
import { memoizedWeakly } from '../../../support/memoized.ts'
import { foldersAbove, parentOf } from '../../../support/paths.ts'
import { isExtraPath, isKustomization } from '../recognise.ts'
import { kustomizationIn, MODIFYING_KEYS, pathFrom, pathsOf } from './kustomizations.ts'

/** A kustomization with more entries than this is a list of clusters, and not the parts of one. */
const MOST_PARTS = 8

/** Each item of a list and each `path`, in block or flow style. That is more than a kustomization names, never less. */
const MENTION = /(?:^ *- |[[,]|\bpath:)\s*["']?([^\s"'#,:[\]{}][^\n\r"'#,:[\]{}]*)(?![^\n\r"'#,[\]{}])/gm
const MODIFIER = new RegExp(`(?:${MODIFYING_KEYS.join('|')})["']?\\s*:`)

interface Mentions {
  /** By the path of a kustomization. A folder stands as the path of its own. */
  readonly below: ReadonlyMap<string, readonly string[]>
  readonly above: ReadonlyMap<string, readonly string[]>
  readonly inFolder: ReadonlyMap<string, string>
  /** The kustomizations that only list, and so give no cluster a value. */
  readonly plain: ReadonlySet<string>
}

const mentionsIn = memoizedWeakly(async (explorer: Explorer): Promise<Mentions> => {
  const paths = (await explorer.paths()).filter(isKustomization)
  const inFolder = new Map(paths.map((path) => [parentOf(path), path]))
  const below = new Map<string, string[]>()
  const above = new Map<string, string[]>()
  const plain = new Set<string>()
  for (const [by, { text }] of await explorer.peek(paths)) {
    const folder = parentOf(by)
    const named = Array.from(text.matchAll(MENTION), (match) => {
      const path = pathFrom(folder, match[1]?.trim() ?? '')
      return inFolder.get(path) ?? path
    })
    below.set(by, named)
    for (const path of named) if (!above.get(path)?.push(by)) above.set(path, [by])
    if (!MODIFIER.test(text)) plain.add(by)
  }
  return { below, above, inFolder, plain }
})

function closureOf(paths: Iterable<string>, next: (path: string) => readonly string[]): string[] {
  const found = new Set(paths)
  for (const path of found) for (const other of next(path)) found.add(other)
  return [...found]
}

/** Some paths and the kustomizations that may reach them, or did before their folder was deleted. */
function withThoseAbove(paths: readonly string[], { above }: Mentions): string[] {
  const namers = (path: string): readonly string[] => above.get(path) ?? []
  return closureOf(paths, (path) => [...namers(path), ...namers(parentOf(path))])
}

/** Reads the kustomizations above some files, and whatever else goes into the same clusters. */
export async function follow(paths: readonly string[], explorer: Explorer): Promise<void> {
  const mentions = await mentionsIn(explorer)
  const { below, inFolder } = mentions
  // No kustomization names an extra manifest, but that of its sites mostly lies above it.
  const overExtras = paths
    .filter(isExtraPath)
    .flatMap(foldersAbove)
    .flatMap((folder) => inFolder.get(folder) ?? [])
  const upper = withThoseAbove([...paths, ...overExtras], mentions).filter(isKustomization)
  await explorer.read(upper)
  const whole: string[] = []
  const parts: string[] = []
  for (const { file } of upper.flatMap((path) => explorer.claimOn(path) ?? [])) {
    const kustomization = kustomizationIn(file)
    const named = pathsOf(kustomization.entries).map((path) => inFolder.get(path) ?? path)
    const others = named.filter((path) => !below.has(path))
    const found = await Promise.all(others.map((path) => explorer.exists(path)))
    // Only what it still reaches can show that a kustomization with a fault is a fleet's.
    const isFaulty = kustomization.read.errors.length > 0 || found.includes(false)
    if (kustomization.modifies || isFaulty) whole.push(file.path)
    else parts.push(...(named.length > MOST_PARTS ? others : named))
  }
  const fewBelow = (path: string): readonly string[] => {
    const named = below.get(path) ?? []
    return named.length > MOST_PARTS && named.some((each) => below.has(each)) ? [] : named
  }
  const wanted = [...closureOf(whole, (path) => below.get(path) ?? []), ...closureOf(parts, fewBelow)]
  const existing = new Set(await explorer.paths())
  await explorer.read(wanted.filter((path) => existing.has(path)))
}

/** The files that some kustomization may apply together with these, or change them by. */
export async function peersOf(paths: readonly string[], explorer: Explorer): Promise<string[]> {
  const mentions = await mentionsIn(explorer)
  const reached = new Set(closureOf(withThoseAbove(paths, mentions), (path) => mentions.below.get(path) ?? []))
  return (await explorer.paths()).filter((path) => reached.has(path) && !mentions.plain.has(path))
}
