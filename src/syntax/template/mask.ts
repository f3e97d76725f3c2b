import { TOKEN } from '../../formats/placeholder-words.ts'
import { HOLE, holesFor } from '../../formats/placeholder.ts'
import { LIMITS } from '../../support/limits.ts'
import { lazy, memoizedLatest } from '../../support/memoized.ts'
import { lastIndexAtOrBefore } from '../../support/sorted.ts'
import type { Span } from '../source.ts'
import { testsRelease } from './condition.ts'
import { seamsOf } from './seams.ts'
import { tagsIn, type Tag } from './tags.ts'
import { literalTemplate, type Branch, type Template } from './template.ts'

const INI_HEADING = /^\[[\w.:-]+\]\s*$/m
const WHOLE_LINE_VALUE = new RegExp(
  `^([ \\t]*)(${HOLE}+- .*|${HOLE}(?:[${HOLE} \\t]*${HOLE})?|${TOKEN.source}|\\.\\.\\.)[ \\t]*$`,
  'gm',
)

function blank(text: string): string {
  return text.replace(/[^\r\n]/g, ' ')
}

/** Folds a block that opens and closes on one line into one value, and a captured block into nothing. */
function foldBlocks(tags: readonly Tag[], text: string): Tag[] {
  const folded: Tag[] = []
  const open: { tag: Tag; index: number }[] = []
  const lineBreaks = tags.some(({ role }) => role === 'end')
    ? Array.from(text.matchAll(/\n/g), ({ index }) => index)
    : []
  const lineOf = (offset: number): number => lastIndexAtOrBefore(lineBreaks, offset - 1)
  for (const tag of tags) {
    const opening = tag.role === 'end' ? open.pop() : undefined
    const isCaptured = opening?.tag.role === 'capture'
    if (opening && (isCaptured || lineOf(tag.start) === lineOf(opening.tag.end))) {
      folded.length = opening.index
      folded.push({ role: isCaptured ? 'silent' : 'value', start: opening.tag.start, end: tag.end })
      continue
    }
    if (['if', 'loop', 'capture', 'define'].includes(tag.role)) open.push({ tag, index: folded.length })
    folded.push(tag)
  }
  return folded
}

function maskOf({ role, start, end }: Tag, text: string): string {
  const source = text.slice(start, end)
  // In `key:{{ block | to_yaml }}` the output brings the space with it.
  const startsBlock = text[start - 1] === ':' && /yaml|indent/i.test(source)
  if (role === 'value') return startsBlock ? ` ${holesFor(source.slice(1))}` : holesFor(source)
  // Each Helm `define` is a document of its own.
  const startsDocument = role === 'define' && source.includes('define') && text[start - 1] === '\n'
  return startsDocument ? `---${blank(source.slice(3))}` : blank(source)
}

interface OpenBranch extends Branch {
  end: number
}

/** The branches in order, and which of them is innermost from each offset on. */
function branchesOf(tags: readonly Tag[], text: string): Pick<Template, 'branches' | 'branchAt'> {
  const branches: OpenBranch[] = []
  const offsets: number[] = []
  const innermost: (Branch | undefined)[] = []
  const stack: (OpenBranch | undefined)[] = []
  let current: OpenBranch | undefined
  for (const { role, start, end } of tags) {
    if (role === 'value' || role === 'silent') continue
    const closes = (role === 'else' || role === 'end') && stack.length > 0
    const closed = closes && current !== stack.at(-1) ? current : undefined
    if (closed) closed.end = start
    if (closes) current = stack.pop()
    if (role !== 'end') stack.push(current)
    if (role === 'if' || role === 'loop' || role === 'else') {
      const repeats = role === 'loop' || current?.repeats === true
      const isGuarded = (closed ?? current)?.testsRelease === true || testsRelease(text.slice(start, end))
      branches.push((current = { start: end, end: text.length, parent: current, repeats, testsRelease: isGuarded }))
    }
    offsets.push(start)
    innermost.push(current)
  }
  return { branches, branchAt: (offset) => innermost[lastIndexAtOrBefore(offsets, offset)] }
}

/** Masks Jinja, Go and Helm templates, Terraform, ERB, shell variables and `<placeholders>`, keeping every offset. */
export const maskTemplate = memoizedLatest((text: string): Template => {
  const written = tagsIn(text)
  const tags = foldBlocks(written, text)
  let masked = ''
  for (const tag of tags) masked += text.slice(masked.length, tag.start) + maskOf(tag, text)
  masked += text.slice(masked.length)

  const gaps: Span[] = []
  const isIni = lazy(() => INI_HEADING.test(text))
  // Replacing would first collect every match, however many.
  let gapless = ''
  for (const { 0: line, 1: indent = '', index: at } of masked.matchAll(WHOLE_LINE_VALUE)) {
    // Three dots leave lines out, but at the margin of YAML they end the document.
    if (line.startsWith('...') && !isIni()) continue
    gapless += masked.slice(gapless.length, at) + blank(line)
    if (gaps.push({ start: at + indent.length, end: at + line.trimEnd().length }) > LIMITS.templateTags) break
  }
  if (!tags.length && !gaps.length) return literalTemplate(text)
  masked = gapless + masked.slice(gapless.length)

  const hasBlocks = gaps.length > 0 || tags.some(({ role }) => role !== 'value')
  const seams = hasBlocks ? seamsOf(tags, gaps, text) : []
  const overflow = (written[LIMITS.templateTags] ?? gaps[LIMITS.templateTags])?.start
  return { masked, gaps, hasBlocks, seams, overflow, ...branchesOf(tags, text) }
})
