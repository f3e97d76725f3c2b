import type { Page } from '../../../model/page.ts'
import { fix, type FileRule, type Fix } from '../../../model/rule.ts'
import { replace } from '../../../syntax/lines.ts'
import type { Parsed } from '../../../syntax/parsed.ts'
import type { Place, SourceFile } from '../../../syntax/source.ts'
import { lineBefore } from '../../../syntax/template/tags.ts'
import type { OutputPiece } from '../../../templates/output.ts'
import type { Rendering } from '../../../templates/render.ts'
import { played } from './common/sample.ts'

/** A line of the template that starts a setting, and what precedes it on its line of the output. */
interface Setting {
  readonly place: Place
  readonly at: number
  readonly before: string
  readonly indent: number
}

const SETTING = /^([ \t]*)((?:- +)?[\w./-]+:(?=\s|$)|- |\w+=|\[[\w:]+\])/

/** Those that follow a tag, as only they can have moved. */
function settingsIn({ text, pieces, branches }: Rendering): Setting[] {
  const armEnds = new Set(branches.map(({ end }) => end))
  // Arms that exclude each other stand side by side, though no run gives both.
  const seams = new Set(branches.map(({ start }) => start).filter((start) => armEnds.has(start)))
  // The rest of a line that a tag began cannot be the start of one.
  const startsLine = ({ isLiteral, source: { file, start } }: OutputPiece): boolean =>
    isLiteral === true && !/\S/.test(file.text.charAt(start - 1))
  return pieces.filter(startsLine).flatMap(({ source: { file, start }, start: from, end }) => {
    const [, spaces = '', opening] = SETTING.exec(text.slice(from, end)) ?? []
    if (!opening || seams.has(from)) return []
    const written = lineBefore(file.text, start + spaces.length)
    if (written.trim()) return []
    const place = { file, start: start + spaces.length, end: start + spaces.length + opening.length }
    const at = from + spaces.length
    return { place, at, before: lineBefore(text, at), indent: written.length }
  })
}

/** Lines are joined on purpose after a dash or a comma, inside brackets, and to give an inventory's host variables. */
function isJoined({ place, before }: Setting): boolean {
  if (/^[\s-]*$|^\s*\uE000+\s*$|,\s*$|[[{][^\]}]*$/.test(before)) return false
  return !place.file.slice(place).endsWith('=') || !/\s$/.test(before)
}

/** A shift does no harm where all of a map's keys share it, so it counts only beside a line that does not parse. */
function isShifted({ at, before, indent }: Setting, parsed: Parsed | undefined): boolean {
  if (!parsed || before.trim() || before.length === indent) return false
  const lineAt = (offset: number): number => parsed.file.positionAt(offset).line
  return parsed.errors.some(({ kind, place }) => kind === 'yaml' && Math.abs(lineAt(place.start) - lineAt(at)) <= 1)
}

/** Ansible takes one line break after a block tag, so a second one stays. */
function keepingBreak({ file, start }: Place): Fix | undefined {
  const line = file.lineAround(start)
  const endsInTag = /[^-]%\}\r?$/.test(lineBefore(file.text, line.start - 1))
  const at = { file, start: line.start, end: line.start }
  return endsInTag ? fix('Add a blank line', () => replace(at, file.lineBreakAt(start))) : undefined
}

function unindentingTags(file: SourceFile): Fix {
  const indents = Array.from(file.text.matchAll(/^[ \t]+(?=\{%.*%\}\r?$|\{#.*#\}\r?$)/gm))
  return fix('Move the block tags to the margin', () =>
    indents.flatMap(({ 0: spaces, index }) => replace({ file, start: index, end: index + spaces.length }, '')),
  )
}

export default {
  id: 'template/whitespace',
  severity: 'warning',
  editsTags: true,
  explainsOutput: true,
  check({ evaluation }, report) {
    if (!evaluation || !(evaluation.isRendererKnown || evaluation.language === 'go')) return
    const isJinja = evaluation.language === 'jinja'
    for (const { rendering, parsed } of evaluation.renderings) {
      const settings = settingsIn(rendering)
      for (const { place } of settings.filter(isJoined)) {
        report(place, 'This line is rendered at the end of the line before it.', {
          help: isJinja
            ? 'Ansible drops the line break after a block tag, and a `-` in a tag drops all white space on its side.'
            : 'A `-` in a tag drops all white space on its side, line breaks included.',
          fix: isJinja ? keepingBreak(place) : undefined,
        })
      }
      const shifted = settings.find((setting) => isShifted(setting, parsed))
      if (!shifted) continue
      const { place, before, indent } = shifted
      report(place, `This line is rendered with an indentation of ${before.length}, not ${indent}.`, {
        consequence: 'The output is not valid YAML.',
        help: 'The spaces before a tag stay, and the white space that the tag drops after it does not.',
        fix: isJinja ? unindentingTags(place.file) : undefined,
      })
    }
  },
} satisfies FileRule

const FIPS = 'fips: {% if secure %}true{% else %}false{% endif %}'
const proxy = (indent: string): Record<string, string> =>
  played(
    'secure: true',
    'proxy:',
    '  httpProxy: http://proxy.example.com:3128',
    `${indent}{% if secure %}`,
    '  httpsProxy: http://proxy.example.com:3128',
    `${indent}{% endif %}`,
  )

export const page = (): Page => ({
  summary: "A template's tags leave each setting on its own line, at its own depth.",
  why:
    'Ansible drops the line break after a block tag and keeps the spaces before it, unless the task or a `#jinja2:` ' +
    'line says otherwise. A Jinja template is judged only where a task is known to render it.',
  examples: [
    {
      wrong: played('secure: true', FIPS, 'publish: External'),
      right: played('secure: true', FIPS, '', 'publish: External'),
    },
    { wrong: proxy('  '), right: proxy('') },
  ],
})
