import type { Release } from '../../formats/release.ts'
import { SEVERITIES, type Details, type Fix, type RuleHeader, type Severity } from '../../model/rule.ts'
import { headingOf, type Field } from '../../syntax/field.ts'
import type { Place } from '../../syntax/source.ts'
import type { Branch } from '../../syntax/template/template.ts'

/** A finding while it still points into parsed files, and has its secrets. */
export interface Diagnostic {
  readonly rule: RuleHeader
  readonly severity: Severity
  /** The gravest that it is for any candidate. */
  readonly peak: Severity
  readonly place: Place
  /** Where its key starts, which is where a suppression comment can stand when the value has several lines. */
  readonly keyStart: number
  /** The key path and subject: what it is about, wherever it stands. */
  readonly topic: string
  /** The faulty value as a message shows it. */
  readonly value: string
  /** What must be unchanged for it to count as old. It is only ever compared, never shown. */
  readonly substance: string
  /** The names of what it lies in, such as a Secret and a host. */
  readonly owners: readonly string[]
  /** The template branch in whose view it first arose. */
  readonly branch?: Branch
  /** The set of variables with which a template has it. */
  readonly instance?: string
  /** Where a template prints the value, if `place` is its definition. */
  readonly usedAt?: Place
  readonly problem: string
  readonly consequence?: string
  readonly help?: string
  /** Names the candidates that it holds for, where it does not hold for all. */
  readonly hedge?: string
  /** The releases in which it arises at any severity, where those are not all the candidates. */
  readonly heldIn?: readonly Release[] | undefined
  readonly related: readonly { readonly label: string; readonly place: Place }[]
  readonly fix?: Fix
  readonly offers?: readonly Fix[]
}

/** Enough of a key's body to tell it from another, past the bytes that all keys of its type start with. */
const TELLING_LENGTH = 300

/** The rest of a place's line, or where that is blank the start of the lines below. */
function textFrom({ file, start }: Place): string {
  const rest = file.text.slice(start, file.lineAround(start).end).trim()
  return (
    rest ||
    file.text
      .slice(start, start + 2 * TELLING_LENGTH)
      .replace(/\s/g, '')
      .slice(0, TELLING_LENGTH)
  )
}

export function diagnosticAt(rule: RuleHeader, place: Place, problem: string, details: Details = {}): Diagnostic {
  const { severity = rule.severity, subject = '', consequence, help, fix, offers, related = {} } = details
  return {
    rule,
    severity,
    peak: severity,
    place,
    keyStart: place.start,
    topic: subject,
    value: '',
    substance: rule.needsTracking ? textFrom(place) : '',
    owners: [],
    problem,
    consequence,
    help,
    // With every key there from the start, the many copies have one shape, and are quick to make.
    hedge: undefined,
    heldIn: undefined,
    branch: undefined,
    related: Object.entries(related).flatMap(([label, field]) => (field?.place ? { label, place: field.place } : [])),
    fix,
    offers,
  }
}

/** The map that a value is written in, and each list item above it that has a name. */
function ownersOf(field: Field): string[] {
  const owners = [field.value?.parent?.key?.name]
  for (let at: Field | undefined = field.parent; at; at = at.parent)
    if (typeof at.step === 'number') owners.push(at.child('hostname').text ?? at.child('name').text)
  return owners.filter((owner) => owner !== undefined)
}

/** What tells one diagnostic from another. */
export type Site = Pick<Diagnostic, 'rule' | 'place' | 'topic'>

/** A field with no line of its own goes to `fallback`. */
export function siteOf(rule: RuleHeader, field: Field, { onKey, subject = '' }: Details, fallback: Place): Site {
  const { value } = field
  const place = (onKey && value?.key && field.isWritten ? headingOf(value) : field.place) ?? fallback
  return { rule, place, topic: `${field.path} ${subject}` }
}

export function diagnosticOn(
  { rule, place, topic }: Site,
  field: Field,
  problem: string,
  details: Details,
): Diagnostic {
  const { value } = field
  return {
    ...diagnosticAt(rule, place, problem, details),
    keyStart: (value?.key ?? (value?.parent ? undefined : field.parent?.value?.key) ?? place).start,
    topic,
    value: details.onKey ? '' : field.shown,
    substance: details.onKey ? '' : (field.partialText ?? ''),
    owners: ownersOf(field),
  }
}

export function rank(severity: Severity): number {
  return SEVERITIES.indexOf(severity)
}

/** Two reports with one key are one diagnostic. */
export function keyOf({ rule, place, topic }: Site): string {
  return `${rule.id}\n${place.file.path}\n${place.start}\n${topic}`
}

/** One diagnostic for each key, at its gravest. */
export function distinct(diagnostics: Iterable<Diagnostic>): Diagnostic[] {
  const gravest = new Map<string, Diagnostic>()
  for (const diagnostic of diagnostics) {
    const key = keyOf(diagnostic)
    const other = gravest.get(key)
    if (!other || rank(diagnostic.severity) > rank(other.severity)) gravest.set(key, diagnostic)
  }
  return [...gravest.values()]
}
