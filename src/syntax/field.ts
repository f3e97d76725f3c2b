import { hasHole, HOLE } from '../formats/placeholder.ts'
import { maskValue } from '../secrets/mask.ts'
import { isSecretName } from '../secrets/names.ts'
import { memoized } from '../support/memoized.ts'
import { quote } from '../support/quote.ts'
import { scalarAt } from './draft.ts'
import type { Place } from './source.ts'
import { implied, unknownAt, type Scalar, type Value } from './value.ts'

export const stepsOf = memoized((path: string): readonly string[] => (path ? path.split('.') : []))

/**
 * The result of a look-up: present, absent or unknown. All below an unknown field is unknown, and the typed getters give
 * `undefined` unless the value is there, so a rule that reads `text` or tests `isUnset` is silent on placeholders.
 * Mind that `!isSet` is not `isUnset`: an unknown field is neither.
 */
export class Field {
  // `declare` spares each of very many look-ups a second initialisation.
  declare readonly value: Value | undefined
  declare readonly parent: Field | undefined
  /** The key or list position that led here. */
  declare readonly step: string | number | undefined
  declare readonly isUnknown: boolean

  constructor(value: Value | undefined, parent?: Field, step?: string | number, mayExist = false) {
    this.value = value
    this.parent = parent
    this.step = step
    this.isUnknown = value ? value.kind === 'unknown' : mayExist
  }

  get isPresent(): boolean {
    return this.value !== undefined && !this.isUnknown
  }

  get isAbsent(): boolean {
    return this.value === undefined && !this.isUnknown
  }

  /** Present, and not null, `""` or `[]`. An empty map is set, as `none: {}` is. */
  get isSet(): boolean {
    const { value } = this
    if (value?.kind === 'scalar') return value.value !== null && value.value !== ''
    return value?.kind === 'list' ? value.members.length > 0 : value?.kind === 'map'
  }

  /** Known to be absent, null, `""` or `[]`. */
  get isUnset(): boolean {
    return !this.isUnknown && !this.isSet && !this.isOpen
  }

  /** Stands in a file, unlike a default. */
  get isWritten(): boolean {
    return this.value !== undefined && !this.value.isImplied
  }

  private get isOpen(): boolean {
    const { value } = this
    return value?.kind === 'map' || value?.kind === 'list' ? value.isOpen : this.isUnknown
  }

  get scalar(): Scalar | undefined {
    return this.value?.kind === 'scalar' ? this.value.value : undefined
  }

  /** A set scalar as text. Numbers and booleans come as written. */
  get text(): string | undefined {
    const { value } = this
    if (value?.kind !== 'scalar' || value.value === null) return undefined
    return (typeof value.value === 'string' ? value.value : value.text) || undefined
  }

  /** Like `text`, but a partly unknown string comes with holes for its unknown parts. */
  get partialText(): string | undefined {
    return this.value?.kind === 'unknown' ? this.value.text || HOLE : this.text
  }

  get number(): number | undefined {
    return typeof this.scalar === 'number' ? this.scalar : undefined
  }

  get flag(): boolean | undefined {
    return typeof this.scalar === 'boolean' ? this.scalar : undefined
  }

  /** The member of one key, or the item at one position. */
  child(step: string | number): Field {
    const { value } = this
    if (value?.kind === 'map') return new Field(value.entries.get(String(step)), this, step, value.isOpen)
    if (value?.kind === 'list') return new Field(value.members[Number(step)], this, Number(step), value.isOpen)
    return new Field(undefined, this, step, this.isUnknown)
  }

  /** Follows a dotted path: `platform.aws.region`, `clusterNetwork.0.cidr`. The empty path is this field. */
  get(path: string): Field {
    return stepsOf(path).reduce(childAt, this)
  }

  /** Follows a dotted path in which `*` stands for every item or member: `compute.*.replicas`. */
  all(pattern: string): Field[] {
    return this.follow(stepsOf(pattern), true)
  }

  /** Like `all`, but only the fields that have a value, which is quicker where most have none. */
  existing(pattern: string): Field[] {
    return this.follow(stepsOf(pattern), false)
  }

  /** Like `all` or `existing`, for the steps of a pattern from `index` on. */
  follow(steps: readonly string[], takesMissing: boolean, found: Field[] = [], index = 0): Field[] {
    const { value } = this
    const step = steps[index]
    if (!value && !takesMissing) return found
    if (step === undefined) found.push(this)
    else if (step === '*') this.children.forEach((child) => child.follow(steps, takesMissing, found, index + 1))
    else if (takesMissing || value?.kind !== 'map' || value.entries.has(step))
      this.child(step).follow(steps, takesMissing, found, index + 1)
    return found
  }

  /** The items of a list or members of a map that we can see; a template may add more. */
  get children(): Field[] {
    const { value } = this
    if (value?.kind === 'list') return value.members.map((item, index) => new Field(item, this, index))
    const children: Field[] = []
    if (value?.kind === 'map') value.entries.forEach((member, key) => children.push(new Field(member, this, key)))
    return children
  }

  /** How many children there are: 0 when absent, `undefined` when a template decides. */
  get count(): number | undefined {
    const { value } = this
    if (this.isOpen) return undefined
    return value?.kind === 'list' ? value.members.length : value?.kind === 'map' ? value.entries.size : 0
  }

  /** The parts of a string, untrimmed, each located inside it: one entry of `noProxy`. Parts cannot be edited. */
  split(separator: string): Field[] {
    const { value, partialText } = this
    if (!value || partialText === undefined) return []
    const source = value.file.slice(value)
    let searched = 0
    return partialText.split(separator).map((text, index) => {
      const at = text.trim() ? source.indexOf(text.trim(), searched) : -1
      if (at >= 0) searched = at + text.trim().length
      const place = at < 0 ? value : { start: value.start + at, end: value.start + searched }
      const site = {
        file: value.file,
        start: place.start,
        end: place.end,
        notation: undefined,
        key: undefined,
        parent: undefined,
      }
      const part = hasHole(text)
        ? unknownAt(site, text)
        : value.isImplied
          ? implied(text, site)
          : scalarAt(site, text, text)
      return new Field(part, this, index)
    })
  }

  /** The nearest key: as written where it is, else as the installer names it. */
  get name(): string {
    return this.value?.key?.name ?? (typeof this.step === 'string' ? this.step : (this.parent?.name ?? ''))
  }

  /** The keys from the top of the file, without list positions. */
  get path(): string {
    const above = this.parent?.path ?? ''
    return typeof this.step !== 'string' ? above : above ? `${above}.${this.step}` : this.step
  }

  /** The name, quoted for a message. */
  get label(): string {
    return quote(this.name)
  }

  /** The value, quoted for a message. A secret is masked. */
  get shown(): string {
    if (this.isSecret) return quote('***')
    const kind = this.value?.kind
    return kind === 'map' || kind === 'list' ? `a ${kind}` : quote(maskValue(this.partialText ?? ''))
  }

  private get isSecret(): boolean {
    const { parent } = this
    // A list of credentials has hosts and users too, each under a key of its own.
    return isSecretName(this.name) || (parent !== undefined && parent.isSecret && !/credentials$/i.test(parent.name))
  }

  /** Where a finding about this field goes: a scalar itself, a collection's key, or the nearest written ancestor. */
  get place(): Place | undefined {
    const { value } = this
    if (value && !value.isImplied) {
      const isText = (value.kind === 'scalar' || value.kind === 'unknown') && value.end > value.start
      return isText ? value : headingOf(value)
    }
    const blank = this.blankMember
    if (blank) return headingOf(blank)
    const converted = value && this.children.find(holdsWritten)
    return (converted || this.parent)?.place ?? value
  }

  /** The key of this field where it is written with a value that counts as absent, as in `none:` or `compute: []`. */
  get blankMember(): Value | undefined {
    const map = this.parent?.value
    if (map?.kind !== 'map' || this.isWritten) return undefined
    return map.members.find((member) => member.key?.name === this.step && new Field(member).isUnset)
  }
}

/** Stands for what no file of the run shows. */
export const UNSEEN = new Field(undefined, undefined, undefined, true)

function holdsWritten(field: Field): boolean {
  return field.isWritten || field.children.some(holdsWritten)
}

function childAt(field: Field, step: string): Field {
  return field.child(step)
}

/** A value's key, or else its first line. */
export function headingOf(value: Value): Place {
  const { file, key, start, end } = value
  return { file, start: key?.start ?? start, end: key?.end ?? Math.min(end, file.lineAround(start).end) }
}
