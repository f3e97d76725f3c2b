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
  /** Where a family's clusters are applied to a hub: the files that apply this one, with all else that they reach. */
  readonly appliedBy?: readonly string[]
  /** Whatever applies its folder leaves it out. */
  readonly isShelved?: boolean
  /** It holds no cluster, only a file that serves some. */
  readonly isAuxiliary?: boolean
}

/** A snapshot as a family searches it for the files that belong with its own. */
export interface Explorer {
  /** Every file of the tree. */
  paths(): Promise<readonly string[]>
  /** Whether a file or folder is there, or may be in a part of the tree that is not listed. */
  exists(path: string): Promise<boolean>
  /** The texts of files, which no family gets to claim. */
  peek(paths: readonly string[]): Promise<ReadonlyMap<string, { readonly text: string }>>
  read(paths: readonly string[]): Promise<void>
  /** The family's claim on a file that has been read. */
  claimOn(path: string): Claim | undefined
}

/** One file of a change. */
export interface ChangedFile {
  readonly before: SourceFile | undefined
  readonly after: SourceFile
  /** All the paths that the change touches. */
  readonly changed: ReadonlySet<string>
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
  /** Kinds of file that describe a cluster of their own, and so give no variables to another's templates. */
  readonly selfContained?: readonly Kind[]
  /** Whether a changed file that is no longer checked has been taken out of use on purpose. */
  isRetired(specimen: Specimen<Kind>): boolean
  /** Whether a file may belong to a cluster whose main file is in another folder, so that only that can tell. */
  mayBeSatellite(path: string): boolean
  /** The folders in which the main file of a path's cluster can lie. */
  homesOf(path: string, kind: Kind | undefined): string[]
  /** The folders under which these files can have satellites. */
  territoriesOf(claims: readonly Claim<Kind>[]): string[]
  /** Whether a file is so likely another product's that a change to it alone is no reason to look further. */
  isIncidental?(specimen: Pick<Specimen, 'path' | 'text'>): boolean
  /** The files that a change to one of the family's puts to a new use. */
  implicatedBy?(change: ChangedFile, explorer: Explorer): Promise<string[]>
  /** Reads the files that name these, and those that they name. */
  follow?(paths: readonly string[], explorer: Explorer): Promise<void>
  /** The files of the clusters that those of these files could clash with. */
  peersOf?(paths: readonly string[], explorer: Explorer): Promise<string[]>
  /** Sorts claims, which come in path order, into units. */
  link(claims: readonly Claim<Kind>[], explorer: Explorer): Unit<Kind>[] | Promise<Unit<Kind>[]>
  loader(): Promise<Loader<Kind>>
}

export function ofKind<Kind extends string>(claims: readonly Claim<Kind>[], ...kinds: Kind[]): Claim<Kind>[] {
  return claims.filter(({ kind }) => kinds.includes(kind))
}

/** A unit with each of its members' files replaced. */
export function withFiles(
  { members: [main, ...others], ...rest }: Unit,
  replace: (file: SourceFile) => SourceFile,
): Unit {
  const replaced = (claim: Claim): Claim => ({ ...claim, file: replace(claim.file) })
  return { ...rest, members: [replaced(main), ...others.map(replaced)] }
}
