import type { Overview } from '../model/evidence.ts'
import type { Severity } from '../model/rule.ts'
import crash from '../rules/file/shiftlint/crash.ts'
import type { MaskedFile } from '../secrets/masked-file.ts'
import type { Why } from '../syntax/value.ts'

/** Counted from 1; the end column is the first one after the range. */
export interface Range {
  readonly line: number
  readonly column: number
  readonly endLine: number
  readonly endColumn: number
}

export interface TextEdit extends Range {
  readonly file: string
  readonly text: string
}

/** Checked edits to one file, in order. It is mostly the finding's own. */
export interface Remedy {
  readonly title: string
  readonly edits: readonly TextEdit[]
  /** An edit's own text holds a secret, so no report may show it. */
  readonly holdsSecret: boolean
}

export interface RelatedPlace extends Range {
  readonly file: string
  /** What stands there, in the form of a message. */
  readonly label: string
}

export interface Finding extends Range {
  readonly rule: string
  readonly severity: Severity
  readonly file: string
  /** One line with no secret. Text from files stands in code spans that hold no backtick. */
  readonly message: string
  /** The other places that take part. */
  readonly related: readonly RelatedPlace[]
  /** What `--fix` does. A cluster's fixes may share a line or a whole edit, but never overlap otherwise. */
  readonly fix?: Remedy
  /** Where there is no fix: repairs among which the author must choose. */
  readonly offers?: readonly Remedy[]
  /** Its file, rule, key path and value, free of line numbers and secrets. Like findings are numbered apart. */
  readonly fingerprint: string
  /** The `path` of its cluster. */
  readonly cluster: string
  /** The sets of variables with which a template has the fault, unless it has it with any. */
  readonly instances?: readonly string[]
}

export interface CheckedFile {
  readonly path: string
  readonly kind: string
  readonly release: string
  readonly assumed: readonly string[]
  readonly skipped?: string
  /** The values that a rule would have read, and could not. */
  readonly unknown: readonly { readonly key: string; readonly line: number; readonly why: Why }[]
  /** Whether a rule ran on it and was free to report, so that a finding which is gone has been fixed. */
  readonly wasJudgedBy: (rule: string) => boolean
}

export interface CheckedCluster {
  /** Its main file. */
  readonly path: string
  /** The set of variables that makes it of that template. */
  readonly instance?: string
  readonly overview: Overview
  readonly release: string
  readonly assumed: readonly string[]
}

/** A suppression comment or a change of `.shiftlint.yml` that a change brings, which reviewers should see. */
export interface Waiver {
  readonly file: string
  readonly line: number
  /** In the form of a finding's message. */
  readonly description: string
  /** The errors and warnings that would be reported without it, or would be graver. */
  readonly hides: readonly Finding[]
}

export interface Result {
  readonly files: readonly CheckedFile[]
  readonly clusters: readonly CheckedCluster[]
  /** In a comparison, the base's clusters whose main file is gone. */
  readonly deleted?: readonly CheckedCluster[]
  /** In file and line order. In a comparison, only what the change introduces. */
  readonly findings: readonly Finding[]
  /** Found on both sides of a comparison. */
  readonly existing: readonly Finding[]
  /** Found on the base, at the base's lines, and gone from a file that was judged again. */
  readonly fixed: readonly Finding[]
  readonly waivers: readonly Waiver[]
  /** Each file with a finding or an edit. */
  readonly sources: ReadonlyMap<string, MaskedFile>
}

export const FAIL_LEVELS = ['error', 'warning', 'never'] as const
export type FailLevel = (typeof FAIL_LEVELS)[number]

export function fileOf({ edits }: Remedy): string {
  return edits[0]!.file
}

export function countOf(findings: readonly Finding[], severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length
}

export function hiddenBy(waivers: readonly Waiver[]): Finding[] {
  return waivers.flatMap(({ hides }) => hides)
}

export function fails(findings: readonly Finding[], level: FailLevel): boolean {
  const isGrave = ({ severity }: Finding): boolean => level !== 'never' && (severity === 'error' || severity === level)
  return findings.some((finding) => isGrave(finding) || finding.rule === crash.id)
}
