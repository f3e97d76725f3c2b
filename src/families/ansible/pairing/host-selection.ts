import { attempt, Budget } from '../../../templates/limits.ts'
import { matchesIn } from '../../../templates/regex/match.ts'
import { parseRegex } from '../../../templates/regex/parse.ts'
import type { Site } from './site.ts'

export const LOCALHOST = ['localhost', '127.0.0.1', '::1']

function regexOf(pattern: string): string {
  if (pattern.startsWith('~')) return pattern.slice(1)
  const escaped = pattern.replace(/[^\w*?[\]!-]/g, '\\$&')
  return `${escaped.replaceAll('*', '.*').replaceAll('?', '.').replaceAll('[!', '[^')}$`
}

function matching(pattern: string, names: ReadonlyMap<string, unknown>): string[] {
  if (!/^~|[*?[]/.test(pattern)) return names.has(pattern) ? [pattern] : []
  const budget = new Budget()
  const find = (): string[] => {
    const regex = parseRegex(regexOf(pattern), '', false, budget)
    return [...names.keys()].filter((name) => !matchesIn(name, regex, budget, true).next().done)
  }
  return attempt(find, () => [])
}

function hostsOfTerm(term: string, site: Site): string[] {
  const subscript = term.startsWith('~') ? null : /^(.+)\[(?:(-?\d+)|(\d+)[:-](\d*))\]$/.exec(term)
  const [, pattern = term, index, first, last] = subscript ?? []
  const groups = matching(pattern, site.inventory.groups)
  const named = !groups.length || /^~|[.?*[]/.test(pattern) ? matching(pattern, site.inventory.hosts) : []
  const found = [...new Set([...groups.flatMap((group) => site.hostsIn(group)), ...named])]
  if (!found.length && LOCALHOST.includes(pattern)) return [site.localhost]
  if (index) return found.slice(Number(index)).slice(0, 1)
  return first ? found.slice(Number(first), last ? Number(last) + 1 : undefined) : found
}

/** The hosts that a play's `hosts` selects, such as `edge*:&production:!edge3`. */
export function selectHosts(patterns: readonly string[], site: Site): string[] {
  const terms = patterns
    .flatMap((text) =>
      text.includes(',') ? text.split(',') : (text.match(/(?:[^\s:[\]]|\[[^\]]{0,99}\]){1,999}/g) ?? []),
    )
    .map((term) => term.trim())
    .filter(Boolean)
  const plain = terms.filter((term) => !/^[!&]/.test(term))
  let hosts = [...new Set((plain.length ? plain : ['all']).flatMap((term) => hostsOfTerm(term, site)))]
  for (const term of terms.filter((each) => !plain.includes(each))) {
    const others = new Set(hostsOfTerm(term.slice(1), site))
    hosts = hosts.filter((host) => others.has(host) === term.startsWith('&'))
  }
  return hosts
}
