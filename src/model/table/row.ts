import type { Format } from '../../formats/format.ts'
import type { ByRelease, ReleaseRange } from '../../formats/release.ts'
import type { Field } from '../../syntax/field.ts'
import type { Scalar } from '../../syntax/value.ts'
import type { Fix, Severity } from '../rule.ts'
import type { Method } from '../target.ts'

/**
 * One path or several, below the table's scope. `*` stands for every item or member, and `''` for the scope itself.
 * A path that starts with `/` starts at the top of the file, here and in a condition.
 */
export type Paths = string | readonly string[]

/** Paths below the scope, each with the value or values that it must have. Unknown fields meet no condition. */
export type Condition = Readonly<Record<string, Scalar | readonly Scalar[] | ((field: Field) => boolean)>>

export const SET = (field: Field): boolean => field.isSet
export const UNSET = (field: Field): boolean => field.isUnset

/** Known to be none of these, which an absent field is too. */
export function not(...values: Scalar[]): (field: Field) => boolean {
  return (field) => !field.isUnknown && !values.includes(field.scalar ?? null)
}

/** Aliases for a key that takes `Enabled` or `Disabled`. */
export const SWITCH_WORDS = {
  true: 'Enabled',
  yes: 'Enabled',
  on: 'Enabled',
  false: 'Disabled',
  no: 'Disabled',
  off: 'Disabled',
}

/** What a row may demand. All but `required` pass over a field that is not set. */
export interface Demands {
  readonly required: true
  readonly forbidden: true
  /** For variables, which have no schema to check their type. */
  readonly is: 'list' | 'dictionary'
  /** A lone value gets its brackets as a fix, and a number its quotes. */
  readonly listOfText: true
  /** A near miss gets a fix. Otherwise, up to three choices are offered. */
  readonly oneOf: readonly (string | number)[]
  /** The choices that each range of releases adds. */
  readonly oneOfByRelease: ByRelease<readonly string[]>
  readonly noneOf: readonly (string | number)[]
  readonly format: Format
  /** For a member of a map whose keys the author makes up, such as a tag. */
  readonly keyFormat: Format
  readonly min: number
  readonly max: number
  readonly multipleOf: number
  readonly minLength: number
  readonly maxLength: number
  readonly minItems: number
  readonly maxItems: number
  /** Paths below the scope that must be set too. */
  readonly needs: Paths
  /** Like `needs`, but a blank value will do, as it does for Ansible's `is defined`. */
  readonly needsDefined: Paths
  /** Paths below the scope that must not be set. */
  readonly excludes: Paths
  /** No two of the fields that `at` matches in one scope are equal. With `at: ''`, no two scopes are. */
  readonly unique: true
}

export interface Row<Cluster = unknown> extends Partial<Demands> {
  readonly at: Paths
  readonly when?: Condition | ((scope: Field, cluster: Cluster) => boolean)
  readonly releases?: ReleaseRange
  readonly methods?: readonly Method[]
  readonly severity?: Severity
  /** An error in these releases, and a warning in the others, which let the fault through. */
  readonly refusedIn?: ReleaseRange
  /** Other words for choices, in lower case, which get a fix: `{ x86_64: 'amd64' }`. */
  readonly aliases?: Readonly<Record<string, string>>
  /** The one value that repairs the field. */
  readonly fixTo?: string | number | boolean
  /** Any other sure repair, where the demand itself gives none. */
  readonly fix?: (field: Field, scope: Field) => Fix | undefined
  /** Fields that may start with this one's text, as a zone does with its region. A fix respells those too. */
  readonly repeatedIn?: readonly string[]
  /** Values to offer, or any repairs, in place of the offers that the demand itself gives. */
  readonly offers?: readonly (string | number | boolean)[] | ((field: Field, scope: Field) => readonly Fix[])
  /** For `oneOf`, `noneOf` and `unique`. */
  readonly ignoreCase?: true
  /** Go cannot tell 0 or false from an absent key, unless the field is a pointer. */
  readonly zeroIsUnset?: true
  /** Go tells `[]` from an absent key where a check compares the list with nil. */
  readonly emptyListIsSet?: true
  /** What will happen. For an error, by default that the install fails, which holds whoever reads the file. */
  readonly consequence?: string
  readonly help?: string
}

/** The field at a row's path. */
export function fieldAt(scope: Field, path: string): Field {
  return path.startsWith('/') ? topOf(scope).get(path.slice(1)) : scope.get(path)
}

export function topOf(field: Field): Field {
  return field.parent ? topOf(field.parent) : field
}

/** A row's path as a message shows it. */
export function pathName(path: string): string {
  return path.replace(/^\//, '')
}

/** Turns choices with their releases into the form that `oneOfByRelease` takes. */
export function choicesByRelease(choices: Iterable<readonly [string, ReleaseRange]>): Demands['oneOfByRelease'] {
  const byRange: { [Range in ReleaseRange]?: string[] } = {}
  for (const [choice, range] of choices) (byRange[range] ??= []).push(choice)
  return byRange
}
