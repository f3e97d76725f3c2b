import { SEVERITIES, type Fix, type RuleHeader, type Severity } from '../../model/rule.ts'
import type { Place } from '../../syntax/source.ts'

/** A finding while it still points into parsed files. */
export interface Diagnostic {
  readonly rule: RuleHeader
  readonly severity: Severity
  /** The gravest that it is for any candidate. */
  readonly peak: Severity
  readonly place: Place
  /** Where its key starts, which is where a suppression comment can stand when the value has several lines. */
  readonly keyStart: number
  /** The key path and subject: what the diagnostic is about, wherever it stands. */
  readonly topic: string
  /** The faulty value, unless it is a secret. */
  readonly value: string
  readonly problem: string
  readonly consequence?: string
  readonly help?: string
  /** Names the candidates that it holds for, where it does not hold for all. */
  readonly hedge?: string
  readonly related: readonly { readonly label: string; readonly place: Place }[]
  readonly fix?: Fix
}

export function rank(severity: Severity): number {
  return SEVERITIES.indexOf(severity)
}

/** Two reports with one key are one diagnostic. */
export function keyOf({ rule, place, topic }: Pick<Diagnostic, 'rule' | 'place' | 'topic'>): string {
  return `${rule.id}\n${place.file.path}\n${place.start}\n${topic}`
}

/** One diagnostic for each key, at its gravest. */
export function distinct(diagnostics: Iterable<Diagnostic>): Diagnostic[] {
  const gravest = new Map<string, Diagnostic>()
  for (const diagnostic of diagnostics) {
    const other = gravest.get(keyOf(diagnostic))
    if (!other || rank(diagnostic.severity) > rank(other.severity)) gravest.set(keyOf(diagnostic), diagnostic)
  }
  return [...gravest.values()]
}
