import { HOLE } from '../../../formats/placeholder.ts'
import type { Evaluation } from '../../../model/evaluation.ts'
import type { Page } from '../../../model/page.ts'
import { fix, type FileRule, type Fix } from '../../../model/rule.ts'
import { lazy } from '../../../support/memoized.ts'
import { replace } from '../../../syntax/lines.ts'
import type { Place, SourceFile } from '../../../syntax/source.ts'
import { jinja } from './common/sample.ts'

/** A key, and below it a tag with a line to itself. */
const TAG_UNDER_KEY = /^([ -]*)([\w.-]+): *([|>][-+]?)? *\r?\n( *)(\{\{[^-].*[^-]\}\}) *\r?$/gm
const INDENT = /\|\s*indent\s*(?:\(\s*(?:width\s*=\s*)?(\d+)\s*(,.*?)?\)|(\d+))\s*\}\}$/
/** These may lay the lines out in a way that only the output shows. */
const RESHAPES = /indent|replace|join|split|json|b64enc|quote/i
const WRITES_LINES = /to_nice_yaml|toYaml/
const READS_FILE = /lookup\(\s*["'][\w.]*file["']|\.Files\.Get/

/** The columns of the first and the later lines of a tag's output. */
function columnsOf(tag: string, column: number): [first: number, rest: number] | undefined {
  const [filter, jinjaWidth, flags = '', goWidth] = INDENT.exec(tag) ?? []
  if (RESHAPES.test(filter ? tag.replace(filter, '') : tag)) return undefined
  const width = Number(jinjaWidth ?? goWidth ?? 0)
  const indentsFirst = goWidth !== undefined || /^,\s*(?:\w*first\s*=\s*)?true/i.test(flags)
  return [column + (indentsFirst ? width : 0), width]
}

/** Whether some of what a `TAG_UNDER_KEY` prints stands too far left. */
function losesLines([, margin = '', key, block, spaces = '', tag = '']: RegExpExecArray, output: string): boolean {
  const columns = columnsOf(tag, spaces.length)
  if (!columns) return false
  const [first, rest] = columns
  if (!output.includes(HOLE))
    return Boolean(block) && first > margin.length && new RegExp(`\\n {0,${margin.length}}\\S`).test(output)
  // A variable at the margin may have been indented where it was set.
  const isCertificate = block && key === 'additionalTrustBundle' && (first > 0 || rest > 0 || READS_FILE.test(tag))
  return (isCertificate || (WRITES_LINES.test(tag) && first > 0)) && (rest < first || first <= margin.length)
}

/** Only for a lone value or call, since a filter binds more tightly than any operator. */
function indenting(tag: Place, column: number): Fix | undefined {
  const written = tag.file.slice(tag)
  if (!column || !/^\{\{ *[\w.]+(?:\([^()]*\))?(?: *\| *(?!indent)\w+)* *\}\}$/.test(written)) return undefined
  return fix(`Indent its lines by ${column}`, () => replace(tag, written.replace(/ *\}\}$/, ` | indent(${column})$&`)))
}

/** What each tag of a file printed, by its offset. */
function outputsIn(file: SourceFile, { renderings }: Evaluation): Map<number, string> {
  const outputs = new Map<number, string>()
  for (const { text, pieces } of renderings.map(({ rendering }) => rendering)) {
    for (const { source, start, end } of pieces.filter((piece) => !piece.isLiteral && piece.source.file === file))
      outputs.set(source.start, (outputs.get(source.start) ?? '') + text.slice(start, end))
  }
  return outputs
}

export default {
  id: 'template/indentation',
  severity: 'warning',
  explainsOutput: true,
  check({ file, evaluation }, report) {
    if (!evaluation || evaluation.isPaired) return
    const outputs = lazy(() => outputsIn(file, evaluation))
    for (const match of file.text.matchAll(TAG_UNDER_KEY)) {
      const { 0: lines, 4: spaces = '', 5: tag = '' } = match
      const start = match.index + lines.lastIndexOf(tag)
      const output = outputs().get(start)
      if (!output || !losesLines(match, output)) continue
      const place = { file, start, end: start + tag.length }
      report(place, 'This value has many lines, and they are not all indented under their key.', {
        consequence: 'The lines fall out of the block, and the output is not the YAML that was meant.',
        help: 'The spaces before a tag indent only its first line. An `indent` filter does the rest.',
        fix: evaluation.language === 'jinja' ? indenting(place, spaces.length) : undefined,
      })
    }
  },
} satisfies FileRule

export const page = (): Page => ({
  summary: 'Every line of a value that a template prints is indented under its key.',
  why:
    'A tag is replaced by its output as it stands, so only the first line of a certificate gets the indentation of ' +
    'the tag. Where the value is unknown, only a trust bundle and generated YAML are taken to have many lines.',
  examples: [
    {
      wrong: jinja('additionalTrustBundle: |', "  {{ lookup('file', ca_path) }}"),
      right: jinja('additionalTrustBundle: |', "  {{ lookup('file', ca_path) | indent(2) }}"),
    },
  ],
})
