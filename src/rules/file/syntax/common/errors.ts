import { fix, type FileRule } from '../../../../model/rule.ts'
import { messageOf, type ReadError } from '../../../../syntax/parsed.ts'
import { isExcused } from '../../../../syntax/template/excuse.ts'

export function errorsOfKind(kind: ReadError['kind']): FileRule['check'] {
  return (parsed, report) => {
    for (const error of parsed.errors) {
      if (error.kind !== kind || isExcused(error, parsed)) continue
      const { place, problem, consequence, help, fix: repair } = error
      const made = repair && fix(repair.title, () => repair.edits)
      report(place, problem, {
        consequence,
        help,
        ...(made && repair.isGuess ? { offers: [made] } : { fix: made }),
        subject: messageOf(error),
      })
    }
  }
}
