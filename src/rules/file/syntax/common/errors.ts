import { fix, type FileRule } from '../../../../model/rule.ts'
import { messageOf, type ReadError } from '../../../../syntax/parsed.ts'
import { isExcused } from '../../../../syntax/template/excuse.ts'

export function errorsOfKind(kind: ReadError['kind']): FileRule['check'] {
  return (parsed, report) => {
    for (const error of parsed.errors) {
      if (error.kind !== kind || isExcused(error, parsed)) continue
      const { place, problem, consequence, help, fix: repair } = error
      report(place, problem, {
        consequence,
        help,
        fix: repair && fix(repair.title, () => repair.edits),
        subject: messageOf(error),
      })
    }
  }
}
