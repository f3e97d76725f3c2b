import type { SourceFile } from '../syntax/source.ts'
import type { Loader } from './loader.ts'

/** A file as recognition sees it. Nothing is parsed yet. */
export interface Specimen<Kind extends string = string> {
  readonly path: string
  /** Without a byte-order mark. It is empty for a file that cannot be read. */
  readonly text: string
  /** The text is missing or only a start, so the name has to tell. */
  readonly isPartial: boolean
  /** What the file was before the change that is being checked. */
  readonly formerKind?: Kind
}

/** A family's word that a file is one of its own. */
export interface Claim<Kind extends string = string> {
  readonly file: SourceFile
  readonly kind: Kind
}

/** One cluster, or the clusters that only parsing its main file can tell apart. A file can be in several units. */
export interface Unit<Kind extends string = string> {
  /** The files that are checked, starting with the main one, whose path names the unit. */
  readonly members: readonly [Claim<Kind>, ...Claim<Kind>[]]
  /** Files that only bear on the verdict. Units of one folder share the list. */
  readonly dependsOn: readonly Claim<Kind>[]
}

/** One way to describe clusters. Every run loads this part, so all that parses or judges is behind `loader`. */
export interface Family<Kind extends string = string> {
  /** Matches every text that `recognise` can claim by its content. All families' marks are sought in one pass. */
  readonly marks: RegExp
  /** Whether `recognise` may claim a file at this path whatever it holds. */
  isKnownPath(path: string): boolean
  recognise(specimen: Specimen<Kind>): Kind | undefined
  /** The kind that a file of this name is meant to be. */
  kindByName(path: string): Kind | undefined
  /** Whatever reads its files evaluates the `{{ }}` in their values, so only a template's name shows one. */
  readonly hasLiveValues?: true
  /** Whether a changed file that is no longer checked has been taken out of use on purpose. */
  isRetired(specimen: Specimen<Kind>): boolean
  /** Whether a file may belong to a cluster whose main file is in another folder, so that only that can tell. */
  mayBeSatellite(path: string): boolean
  /** The folders in which the main file of a path's cluster can lie. */
  homesOf(path: string, kind: Kind | undefined): string[]
  /** The folders under which these files can have satellites. */
  territoriesOf(claims: readonly Claim<Kind>[]): string[]
  /** Sorts claims, which come in path order, into units. */
  link(claims: readonly Claim<Kind>[]): Unit<Kind>[] | Promise<Unit<Kind>[]>
  loader(): Promise<Loader<Kind>>
}

export function ofKind<Kind extends string>(claims: readonly Claim<Kind>[], ...kinds: Kind[]): Claim<Kind>[] {
  return claims.filter(({ kind }) => kinds.includes(kind))
}
