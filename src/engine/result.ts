import type { Overview } from '../model/evidence.ts'
import type { Severity } from '../model/rule.ts'
import type { MaskedFile } from '../secrets/masked-file.ts'

/** Counted from 1; the end column is the first one after the range. */
export interface Range {
  readonly line: number
  readonly column: number
  readonly endLine: number
  readonly endColumn: number
}

export interface TextEdit extends Range {
  readonly text: string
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
  /** Checked edits to `file`, in order. A cluster's fixes never overlap, but they may share a line. */
  readonly fix?: {
    readonly title: string
    readonly edits: readonly TextEdit[]
    /** An edit's own text holds a secret, so only `--fix` may use it. */
    readonly holdsSecret: boolean
  }
  /** A hex digest of the identity, free of line numbers and secrets. Like findings in one file are numbered apart. */
  readonly digest: string
  /** The `path` of its cluster. */
  readonly cluster: string
}

export type FileKind =
  | 'install-config'
  | 'agent-config'
  | 'inventory'
  | 'vars'
  | 'provisioning-vars'
  | 'sysconfig'
  | 'master-config'
  | 'shiftlint-config'

export interface CheckedFile {
  readonly path: string
  readonly kind: FileKind
  readonly release: string
  readonly assumed: readonly string[]
  readonly skipped?: string
}

export interface CheckedCluster extends Overview {
  /** Its main file. */
  readonly path: string
  readonly release: string
  readonly assumed: readonly string[]
}

/** A suppression comment or a change of `.shiftlint.yml` that a change brings, which reviewers should see. */
export interface Waiver {
  readonly file: string
  readonly line: number
  /** In the form of a finding's message. */
  readonly description: string
}

export interface Result {
  readonly files: readonly CheckedFile[]
  readonly clusters: readonly CheckedCluster[]
  /** In file and line order. In a comparison, only what the change introduces. */
  readonly findings: readonly Finding[]
  /** Found on both sides of a comparison. */
  readonly existing: readonly Finding[]
  /** Found only on the base, at the base's lines. */
  readonly fixed: readonly Finding[]
  readonly waivers: readonly Waiver[]
  /** Each file with a finding. */
  readonly sources: ReadonlyMap<string, MaskedFile>
}

export const FAIL_LEVELS = ['error', 'warning', 'never'] as const
export type FailLevel = (typeof FAIL_LEVELS)[number]

export function countOf(findings: readonly Finding[], severity: Severity): number {
  return findings.filter((finding) => finding.severity === severity).length
}

export function fails(findings: readonly Finding[], level: FailLevel): boolean {
  return level !== 'never' && findings.some(({ severity }) => severity === 'error' || severity === level)
}
