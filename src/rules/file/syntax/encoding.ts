import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { invalidBytesIn, NOT_UTF_8 } from '../../../syntax/saved-form.ts'
import { errorsOfKind } from './common/errors.ts'

const reportRefusals = errorsOfKind('encoding')

export default {
  id: 'syntax/encoding',
  severity: 'error',
  check(parsed, report) {
    reportRefusals(parsed, report)
    if (parsed.errors.length) return
    // Ansible's INI plug-in lets such bytes pass on Python 3, and on Python 2 in a line that starts as a comment.
    const { file } = parsed
    const places = invalidBytesIn(file)
    const inSetting = places.find(({ start }) => !/^[#;]/.test(file.slice(file.lineAround(start))))
    const place = inSetting ?? places[0]
    if (!place) return
    report(place, NOT_UTF_8, {
      severity: inSetting ? 'warning' : 'notice',
      consequence: inSetting && 'Some readers refuse them, as Ansible does on Python 2.',
      help: 'Save the file as UTF-8. Until then, no fix is offered in it.',
    })
  },
} satisfies FileRule

export const page = (): Page => ({
  summary: 'A file must be there to read, in an encoding that its reader accepts.',
  why:
    'YAML forbids control characters, such as the colour codes that a copy from a terminal brings along, and bytes ' +
    'that are not UTF-8, even in a comment. The installer reads UTF-16 that starts with a byte-order mark, as ' +
    'Windows PowerShell writes it, but Ansible reads no UTF-16. It also takes a byte-order mark before the first ' +
    'heading for part of a host name. A broken symbolic link, a Git LFS pointer and a file without read permission ' +
    'are reported here too, since nothing in them was checked.',
  examples: [{ wrong: 'baseDomain: \u001b[0mexample.com', right: 'baseDomain: example.com' }],
})
