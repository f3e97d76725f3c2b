import type { Page } from '../../../model/page.ts'
import type { FileRule } from '../../../model/rule.ts'
import { unmatchedTag } from '../../../syntax/template/balance.ts'
import { RenderedFile } from '../../../syntax/template/rendered.ts'
import { lineBefore } from '../../../syntax/template/tags.ts'

export default {
  id: 'syntax/template-block',
  severity: 'error',
  check({ file, template }, report) {
    if (file instanceof RenderedFile) return
    const tag = template.hasBlocks && template.overflow === undefined ? unmatchedTag(file.text) : undefined
    if (!tag) return
    const problem = tag.opens ? 'The block that this tag opens is never closed.' : 'This tag closes no open block.'
    report({ file, start: tag.start, end: tag.end }, problem, {
      consequence: 'The template cannot be rendered.',
      help: tag.opens ? 'Add its closing tag.' : 'Remove it, or add the tag that opens the block.',
      // Ansible renders a value only if something uses it.
      severity: lineBefore(file.text, tag.start).trim() ? 'warning' : undefined,
    })
  },
} satisfies FileRule

export const page = (): Page => ({
  summary: 'Every block of a template is closed once.',
  why:
    'Jinja, Go, Terraform and Handlebars refuse a template whose tags do not pair up. ' +
    'A tag in the middle of a line only warns, since it may belong to a value that is never rendered.',
  examples: [
    { wrong: '{% if fips %}\nfips: true', right: '{% if fips %}\nfips: true\n{% endif %}' },
    {
      wrong: '{{- if .Values.fips }}\nfips: true\n{{- end }}\n{{- end }}',
      right: '{{- if .Values.fips }}\nfips: true\n{{- end }}',
    },
  ],
})
