import type { Page } from '../../../model/page.ts'
import { fix, type FileRule, type Fix } from '../../../model/rule.ts'
import { isNamedAsJinja } from '../../../support/template-names.ts'
import { replace } from '../../../syntax/lines.ts'
import type { Place } from '../../../syntax/source.ts'
import { unmatchedTag } from '../../../syntax/template/balance.ts'
import { jinja } from './common/sample.ts'

/** Slips that have one meaning, in the line of the fault. */
const JINJA_REPAIRS: readonly (readonly [title: string, slip: RegExp, repair: string])[] = [
  ['Write `elif`', /(\{%[-+]? *)(?:else ?if|elsif)\b/, '$1elif'],
  ['Remove the inner braces', /(\{%[^%'"]{0,200}?)\{\{ *([\w.]+) *\}\}/, '$1$2'],
  ['Quote the name', /(\{%[-+]? *include +)([\w/-]+(?:\.[\w-]+)*\.(?:j2|ya?ml))(?= *-?%\})/, "$1'$2'"],
]

function repairOf({ file, start }: Place): Fix | undefined {
  const line = { file, ...file.lineAround(start) }
  const written = file.slice(line)
  const found = JINJA_REPAIRS.find(([, slip]) => slip.test(written))
  return found && fix(found[0], () => replace(line, written.replace(found[1], found[2])))
}

export default {
  id: 'template/syntax',
  severity: 'error',
  editsTags: true,
  check({ file, evaluation }, report) {
    if (evaluation?.tree.kind !== 'fault' || evaluation.tree.isLimit) return
    const { tree, language, isRendererKnown } = evaluation
    const isJinja = language === 'jinja'
    // Other engines and plain placeholders have braces too.
    const isPlain = isJinja ? isNamedAsJinja(file.path) : /\{\{-?\s*\.Values\./.test(file.text)
    if (!(isRendererKnown || isPlain) || unmatchedTag(file.text)) return
    report(tree.place, `${isJinja ? 'Jinja' : 'Go'} cannot compile the template.`, {
      help: tree.message,
      severity: isRendererKnown ? 'error' : 'warning',
      fix: isJinja ? repairOf(tree.place) : undefined,
    })
  },
} satisfies FileRule

export const page = (): Page => ({
  summary: 'A Jinja or Go template must compile.',
  why:
    'Nothing is rendered from a template with a malformed tag. It is an error where a task or a chart is known to ' +
    'render the file, and else a warning, since another engine or an extension may take the tag.',
  examples: [
    {
      wrong: jinja('{% if a %}', 'fips: true', '{% elseif b %}', 'fips: false', '{% endif %}'),
      right: jinja('{% if a %}', 'fips: true', '{% elif b %}', 'fips: false', '{% endif %}'),
    },
  ],
})
