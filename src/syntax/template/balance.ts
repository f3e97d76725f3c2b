import { memoizedLatest } from '../../support/memoized.ts'
import type { Span } from '../source.ts'
import { isInComment, tagsIn } from './tags.ts'

/** A tag that opens a block which nothing closes, or closes one that is not open. */
export interface Unmatched extends Span {
  readonly opens: boolean
}

/** For each engine, tags that can mean nothing else. A closer that names its block must name the innermost. */
const ENGINES = [
  // Jinja and Terraform
  { opener: /^\{%[-+]?\s*(if|for|macro|block|filter)\b/, closer: /^\{%[-+]?\s*end(if|for|macro|block|filter)\b/ },
  { opener: /^%\{~?\s*(if|for)\b/, closer: /^%\{~?\s*end(if|for)\b/ },
  // Go. In Jinja, `range (3)` is a call and `block | upper` a variable.
  {
    opener: /^\{\{-?\s*(?:if\b|with\b|range\b(?!\s*\([^\s,]*[,)])|(?:define|block)\s+["`])/,
    closer: /^\{\{-?\s*end\s*-?\}\}/,
  },
  // Mustache and Handlebars
  { opener: /^\{\{~?[#^]\s*([\w.]+)/, closer: /^\{\{~?\/\s*([\w.]+)/ },
] as const

type Written = Span & { readonly source: string }

/** Jinja passes on what stands between `raw` and `endraw`. */
function outsideRaw(tags: readonly Written[]): Written[] {
  let isRaw = false
  return tags.filter(({ source }) => {
    const mark = /\{%[-+]?\s*(end)?raw\b/.exec(source)
    if (mark) isRaw = !mark[1]
    return !isRaw
  })
}

function unmatchedFor({ opener, closer }: (typeof ENGINES)[number], tags: readonly Written[]): Unmatched | undefined {
  const open: (Span & { name: string | undefined })[] = []
  for (const { source, start, end } of tags) {
    const opening = opener.exec(source)
    if (opening) open.push({ start, end, name: opening[1] })
    const closing = closer.exec(source)
    if (!closing) continue
    if (!open.findLast(({ name }) => name === closing[1])) return { start, end, opens: false }
    if (open.at(-1)?.name !== closing[1]) break
    open.pop()
  }
  const last = open.at(-1)
  return last && { start: last.start, end: last.end, opens: true }
}

/** The first tag that keeps a template from being rendered for want of a partner. */
export const unmatchedTag = memoizedLatest((text: string): Unmatched | undefined => {
  const tags = outsideRaw(tagsIn(text).map(({ start, end }) => ({ start, end, source: text.slice(start, end) })))
  for (const engine of ENGINES) {
    // Tags in comments count for an engine, but alone they do not show that there is one. Nor does Jinja's `{{ end }}`.
    const isSign = ({ source, start }: Written): boolean =>
      (engine.opener.test(source) || (engine.closer.test(source) && !/^\{\{ *end/.test(source))) &&
      !isInComment(text, start)
    const unmatched = tags.some(isSign) ? unmatchedFor(engine, tags) : undefined
    if (unmatched) return unmatched
  }
  return undefined
})
