import type { Overview, ReleaseEvidence } from '../../model/evidence.ts'
import type { Plan } from '../../model/plan.ts'
import type { Rule } from '../../model/rule.ts'
import type { Method, Target } from '../../model/target.ts'
import type { Vocabulary } from '../../secrets/vocabulary.ts'
import { LIMITS } from '../../support/limits.ts'
import type { Parsed, ReadError } from '../../syntax/parsed.ts'
import { savedFormError } from '../../syntax/saved-form.ts'
import { maskTemplate } from '../../syntax/template/mask.ts'
import { literalTemplate } from '../../syntax/template/template.ts'
import type { Found } from '../discover/survey.ts'
import type { FileKind } from '../result.ts'

export interface Loaded<Cluster = unknown> {
  readonly cluster: Cluster
  readonly overview: () => Overview
  readonly rules: Promise<readonly Rule<never>[]>
  readonly plans: (target: Target) => readonly Plan[]
}

/** One cluster in one view of its templates. */
export interface Subject {
  readonly evidence: () => ReleaseEvidence
  /** Absent for an inventory. */
  readonly agent?: { readonly isPresent: boolean; readonly isAlone: boolean }
  readonly load: (target: Target, assumptions: { isNewerThanKnown: boolean; method: Method | undefined }) => Loaded
}

export const ENCRYPTED = 'It is encrypted.'

export interface ReadFile extends Parsed {
  readonly kind: FileKind
  /** Why its content cannot be seen, though nothing is wrong with it. */
  readonly hidden?: string
}

/** A bundle once it is parsed. Subjects come one at a time, since a template can have hundreds. */
export interface Reading {
  readonly files: readonly ReadFile[]
  readonly vocabulary: Vocabulary
  readonly subjects: () => Iterable<Subject>
}

/** What keeps a file from being parsed at all. */
export function refusalOf({ file, kind: fileKind }: Found): Parsed | undefined {
  const refuse = (kind: ReadError['kind'], message: string, start = 0): Parsed => {
    const line = file.lineAround(start)
    return { file, template: literalTemplate(file.text), errors: [{ kind, message, place: { file, ...line } }] }
  }
  const isIni = fileKind.startsWith('inventory') && /^\uFEFF?\[/m.test(file.text)
  const error = savedFormError(file, fileKind === 'sysconfig' ? fileKind : isIni ? 'ini' : 'yaml')
  if (error) return { file, template: literalTemplate(file.text), errors: [error] }
  const marker = file.text.search(/^\uFEFF?(?:<{7}|>{7})(?: |\r?$)/m)
  if (marker >= 0)
    return refuse(
      'conflict-marker',
      'A merge conflict was left in the file. Keep one side and remove the markers.',
      marker,
    )
  // Each branch of a template has its cluster checked once more.
  const template = maskTemplate(file.text)
  if (template.branches.length * file.text.length <= LIMITS.branchesTimesBytes) return undefined
  const message = `The template's ${template.branches.length} branches times its size exceed the limit of ${LIMITS.branchesTimesBytes / 1e6} million, so it was not checked.`
  return { ...refuse('limit', message), template }
}
