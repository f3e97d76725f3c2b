import type { ReadFile } from '../../../model/loader.ts'
import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { messageOf, type ReadError } from '../../../syntax/parsed.ts'
import { isExcused } from '../../../syntax/template/excuse.ts'

const rule = {
  id: 'syntax/skipped-template',
  severity: 'warning',
  check(parsed, report) {
    const error = parsed.errors.find((each) => isExcused(each, parsed))
    if (!error) return
    report(error.place, 'The template does not parse with its tags masked, so it was skipped.', {
      help: messageOf(error),
    })
  },
} satisfies FileRule

export default rule

/** A file of variables that is only a placeholder is skipped too. */
export function asStandIn(read: ReadFile, { place, problem }: ReadError): ReadFile {
  return { ...read, errors: [], hidden: 'It is a placeholder.', objections: [{ rule, place, problem }] }
}

export const page = (): Page => ({
  summary: 'A template should be readable without the values that only its run has.',
  why:
    'What a template leaves unknown is masked, and the rest is parsed. Where an unknown condition or whole-line ' +
    'variable stands so close to a parse error that it could be the cause, the file is skipped. That is an error ' +
    'in a change that makes a readable file unreadable.',
  examples: [
    {
      wrong: '{{ proxy_heading }}\n  httpProxy: http://proxy.example.com:3128',
      right: '{% if proxy %}\nproxy:\n  httpProxy: {{ proxy }}\n{% endif %}',
    },
  ],
})
