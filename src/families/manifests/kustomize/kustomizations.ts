import { posix } from 'node:path'
import { ofKind, type Claim } from '../../../model/family.ts'
import { groupBy } from '../../../support/grouping.ts'
import { memoizedWeakly } from '../../../support/memoized.ts'
import { parentOf } from '../../../support/paths.ts'
import { Field } from '../../../syntax/field.ts'
import { readYaml } from '../../../syntax/yaml/read.ts'
import type { ManifestKind } from '../recognise.ts'

export interface Kustomization {
  readonly claim: Claim<ManifestKind>
  readonly folder: string
  readonly root: Field
  /** The files and folders that it builds from, as paths from the top of the tree. */
  readonly resources: ReadonlySet<string>
  readonly patches: ReadonlySet<string>
  /** It may change the settings of what it builds from, or cannot be read. */
  readonly modifies: boolean
}

const RESOURCES = ['resources.*', 'bases.*', 'components.*', 'generators.*']
const PATCHES = ['patchesStrategicMerge.*', 'patches.*', 'patches.*.path', 'patchesJson6902.*.path']
const MODIFIERS = 'patches patchesStrategicMerge patchesJson6902 replacements transformers components vars'.split(' ')

const kustomizationIn = memoizedWeakly((claim: Claim<ManifestKind>): Kustomization => {
  const folder = parentOf(claim.file.path)
  const root = new Field(readYaml(claim.file, { dialect: 'go', isLiteral: true }).roots[0])
  const pathsAt = (patterns: readonly string[]): Set<string> => {
    const written = patterns.flatMap((pattern) => root.existing(pattern)).flatMap(({ text }) => text ?? [])
    return new Set(written.map((path) => posix.join(folder, path).replace(/^\.\/?$|\/$/, '')))
  }
  const modifies = MODIFIERS.some((key) => !root.child(key).isUnset)
  return { claim, folder, root, resources: pathsAt(RESOURCES), patches: pathsAt(PATCHES), modifies }
})

/** The kustomizations among some claims, searched by what they name. */
export class Kustomizations {
  readonly #namers: ReadonlyMap<string, readonly { readonly by: Kustomization }[]>

  constructor(claims: readonly Claim<ManifestKind>[]) {
    const mentions = ofKind(claims, 'kustomization')
      .map(kustomizationIn)
      .flatMap((by) => [...new Set([...by.resources, ...by.patches])].map((path) => ({ path, by })))
    this.#namers = groupBy(mentions, ({ path }) => path)
  }

  /** Those that name a file or folder themselves. */
  naming(path: string): Kustomization[] {
    return this.#namers.get(path)?.map(({ by }) => by) ?? []
  }

  ownerOf(path: string): Kustomization | undefined {
    const [owner, ...others] = this.naming(path)
    return others.length ? undefined : owner
  }

  /** Those that name a file, then those that build on them, nearest first. */
  bearingOn(path: string): Kustomization[] {
    const found = new Set(this.naming(path))
    for (const { folder } of found) for (const above of this.naming(folder)) found.add(above)
    return [...found]
  }
}
