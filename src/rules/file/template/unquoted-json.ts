import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { jinja } from './common/sample.ts'

const UNQUOTED = /^( *pullSecret: +)(\{\{ [^{}\n]{1,300} \}\}) *\r?$/gm
/** A variable may bring its own quotes, and so may any other filter. */
const FILE_AS_IT_IS = /^\{\{ +(?:lookup\( *["'][\w.]*\bfile["'][^|]*\)|\$?\.Files\.Get [^|]*)(?: *\| *trim)? +\}\}$/

export default {
  id: 'template/unquoted-json',
  severity: 'warning',
  check({ file, evaluation }, report) {
    if (!evaluation) return
    for (const { 1: key = '', 2: tag = '', index } of file.text.matchAll(UNQUOTED)) {
      if (!FILE_AS_IT_IS.test(tag)) continue
      const place = { file, start: index + key.length, end: index + key.length + tag.length }
      report(place, 'The pull secret is printed from its file without quotes.', {
        consequence: 'YAML takes its JSON for a map, and the installer needs text.',
        help: 'Put the tag in single quotes, unless the file has quotes of its own.',
      })
    }
  },
} satisfies FileRule

export const page = (): Page => ({
  summary: 'A pull secret that a template reads from a file stands in quotes.',
  why:
    'A downloaded pull secret is JSON, which is a map to YAML. A variable of unknown value is not judged, ' +
    'since it may hold the quotes itself. There is no fix, as the file may too.',
  examples: [
    {
      wrong: jinja('pullSecret: {{ lookup("file", secret_path) }}'),
      right: jinja(`pullSecret: '{{ lookup("file", secret_path) }}'`),
    },
  ],
})
