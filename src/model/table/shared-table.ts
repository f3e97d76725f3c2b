import type { Field } from '../../syntax/field.ts'
import type { RefusedBy, SharedCheck } from '../refusal.ts'
import { reportingTo, type Context } from '../rule.ts'
import type { Row } from './row.ts'
import { table } from './table.ts'

/** A row of a rule that families share. Its `at` is `''`, unless the keys below are the same in every family. */
export interface SharedRow extends Omit<Row, 'refusedIn' | 'methods'> {
  /** As in a finding's details. */
  readonly refusedBy?: RefusedBy
}

/** Checks rows on fields of a plan. A field that a family does not have is `undefined`, and is passed over. */
export function sharedTable<Subject>(
  fieldsOf: (subject: Subject) => readonly (Field | undefined)[],
  rows: readonly SharedRow[],
): SharedCheck<Subject> {
  const checks = rows.map((row) => ({
    refusedBy: row.refusedBy,
    check: table((fields: readonly Field[]) => fields, [row]),
  }))
  return (subject, context) => {
    const fields = fieldsOf(subject).filter((field) => field !== undefined)
    if (!fields.length) return
    for (const { refusedBy, check } of checks) {
      const report: Context['report'] = (field, problem, details) =>
        context.report(field, problem, { ...details, refusedBy })
      check(fields, reportingTo(context, report, refusedBy ? 'warning' : context.severity))
    }
  }
}
