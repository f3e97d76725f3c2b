import { fix, type FileRule } from '../../../../model/rule.ts'
import type { Parsed, ReadError } from '../../../../syntax/parsed.ts'

/** Only block tags and whole-line variables can make a sound template unreadable. */
export function isExcused({ kind }: ReadError, { template }: Parsed): boolean {
  return template.hasBlocks && (kind === 'yaml' || kind === 'ini')
}

export function errorsOfKind(kind: ReadError['kind']): FileRule['check'] {
  return (parsed, report) => {
    for (const error of parsed.errors) {
      if (error.kind !== kind || isExcused(error, parsed)) continue
      const repair = error.fix
      report(error.place, error.message, {
        fix: repair && fix(repair.title, () => repair.edits),
        subject: error.message,
      })
    }
  }
}
