import type { Call, Implementation, Rows } from '../call.ts'
import { ABSENT, datumOf, type Datum, type Result } from '../datum.ts'
import { giveUp, TEMPLATE_LIMITS } from '../limits.ts'
import { matchesIn, type Match } from '../regex/match.ts'
import { parseRegex } from '../regex/parse.ts'

interface Search {
  readonly text: string
  readonly matches: Generator<Match, undefined>
  readonly group: (match: Match, name: string) => string | undefined
}

function search(call: Call, subject: Datum, pattern: Datum, flags: readonly Datum[] = [], atStart = false): Search {
  const { isGo } = call.evaluator
  const letters = flags.map((flag, index) => (call.isTrue(flag) ? 'im'.charAt(index) : '')).join('')
  const regex = parseRegex(call.text(pattern), letters, isGo, call.budget)
  const text = isGo ? call.text(subject) : call.string(subject)
  // Python's `\w` and `.` mean more than ours beyond ASCII.
  if (/[^\0-\x7f]/.test(text)) giveUp() // oxlint-disable-line no-control-regex
  function* matches(): Generator<Match, undefined> {
    let end = -1
    for (const match of matchesIn(text, regex, call.budget, atStart)) {
      // Go passes over an empty match that touches the one before.
      if (!isGo || match.end > end) yield match
      end = match.end
    }
  }
  const group = ({ groups }: Match, name: string): string | undefined => {
    const index = /^\d+$/.test(name) ? Number(name) : regex.groups.indexOf(name)
    return isGo || (index >= 0 && index < regex.groups.length) ? groups[index] : giveUp()
  }
  return { text, matches: matches(), group }
}

function replaced(call: Call, { text, matches }: Search, by: (match: Match) => string, count = Infinity): string {
  let [result, copied, done] = ['', 0, 0]
  for (const match of matches) {
    if (done++ >= count) break
    result += text.slice(copied, match.start) + by(match)
    if (result.length > Math.max(text.length, TEMPLATE_LIMITS.output)) call.budget.pass('output')
    copied = match.end
  }
  return result + text.slice(copied)
}

/** A replacement with its references to groups filled in. */
function expanded(call: Call, template: string, reference: RegExp, fill: (name: string) => string): string {
  call.budget.spend('characters', template.length)
  let length = 0
  return template.replace(reference, (whole) => {
    const filling = fill(whole)
    call.budget.spend('steps')
    if ((length += filling.length) > TEMPLATE_LIMITS.output) call.budget.pass('output')
    call.budget.spend('characters', filling.length)
    return filling
  })
}

const PYTHON_ESCAPES = new Map(Object.entries({ '\\n': '\n', '\\t': '\t', '\\r': '\r', '\\\\': '\\' }))

function groupName(reference: string): string | undefined {
  return /^\\(?:g<(?=\w+>)|(?=[1-9]))(\w+)/.exec(reference)?.[1]
}

export const REGEX_FILTERS: Rows = {
  'regex_replace(pattern replacement ignorecase multiline count)': (call, value, pattern, by, i, m, count) => {
    const found = search(call, value, pattern, [i, m])
    const template = call.text(by, '')
    const fill = (match: Match) => (reference: string) => {
      const name = groupName(reference)
      if (name) return found.group(match, name) ?? ''
      return PYTHON_ESCAPES.get(reference) ?? (/\w/.test(reference) ? giveUp() : reference)
    }
    const reference = /\\(?:g<\w+>|\d\d?|[^])/g
    // Python refuses a bad reference even where nothing matches.
    expanded(call, template, reference, fill({ start: 0, end: 0, groups: [] }))
    return replaced(
      call,
      found,
      (match) => expanded(call, template, reference, fill(match)),
      call.int(count, 0) || Infinity,
    )
  },
  'regex_search(* **)': (call, value, pattern, ...references) => {
    const flags = ['ignorecase', 'multiline'].map((name) => call.named.get(name) ?? ABSENT)
    const { matches, group } = search(call, value, pattern, flags)
    const match = matches.next().value
    if (!match || references.length === 0) return match?.groups[0] ?? null
    return references.map((reference) => group(match, groupName(call.text(reference)) ?? giveUp()) ?? null)
  },
  'regex_findall(regex multiline ignorecase)': (call, value, pattern, m, i) =>
    Array.from(search(call, value, pattern, [i, m]).matches, ({ groups }): Result => {
      const texts = groups.map((group) => group ?? '')
      return texts.length > 2 ? texts.slice(1) : (texts.at(-1) ?? '')
    }),
  regex_escape: (call, value) => call.string(value).replace(/[()[\]{}?*+\-|^$\\.&~# \t\n\r\v\f]/g, '\\$&'),
}

function matching(atStart: boolean): Implementation {
  return (call, value, pattern, i, m) =>
    !search(call, datumOf(call.text(value)), pattern, [i, m], atStart).matches.next().done
}

export const REGEX_TESTS: Rows = {
  'match(pattern ignorecase multiline)': matching(true),
  'search regex(pattern ignorecase multiline)': matching(false),
}

function atMost<Item>(items: Item[], count: number): Item[] {
  return count < 0 ? items : items.slice(0, count)
}

export const REGEX_FUNCTIONS: Rows = {
  regexMatch: (call, pattern, value) => !search(call, value, pattern).matches.next().done,
  regexFind: (call, pattern, value) => search(call, value, pattern).matches.next().value?.groups[0] ?? '',
  regexFindAll: (call, pattern, value, count) =>
    atMost([...search(call, value, pattern).matches], call.int(count)).map(({ groups }) => groups[0] ?? ''),
  regexReplaceAll: (call, pattern, value, by) => {
    const found = search(call, value, pattern)
    const template = call.text(by)
    const fill = (match: Match) => (reference: string) =>
      reference === '$$' ? '$' : (found.group(match, reference.replace(/\W/g, '')) ?? '')
    return replaced(call, found, (match) => expanded(call, template, /\$(?:\$|\w+|\{\w+\})/g, fill(match)))
  },
  regexReplaceAllLiteral: (call, pattern, value, by) =>
    replaced(call, search(call, value, pattern), () => call.text(by)),
  regexSplit: (call, pattern, value, count) => {
    const { text, matches } = search(call, value, pattern)
    const cuts = [...matches]
    if (call.int(count) >= 0 || cuts.some(({ start, end }) => start === end)) giveUp()
    return [...cuts, undefined].map((cut, index) => text.slice(cuts[index - 1]?.end ?? 0, cut?.start))
  },
}
