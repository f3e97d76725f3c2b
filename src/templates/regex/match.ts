import type { Span } from '../../syntax/source.ts'
import type { Budget } from '../limits.ts'
import type { Pattern, Regex } from './parse.ts'

export interface Match extends Span {
  /** The whole match, then each group. */
  readonly groups: readonly (string | undefined)[]
}

type Next = (at: number) => boolean

/** Parts of a pattern that may be waiting for the rest to match. It keeps the stack small. */
const DEEPEST = 800

/** The matches in order. JavaScript's own engine cannot be stopped once it backtracks, so this one counts its steps. */
export function* matchesIn(
  text: string,
  regex: Regex,
  budget: Budget,
  onlyAtStart = false,
): Generator<Match, undefined> {
  let groups: (string | undefined)[] = []
  let depth = 0

  function passes(test: RegExp, at: number): boolean {
    budget.spend('regex')
    test.lastIndex = at
    return test.test(text)
  }

  function repeat(pattern: Extract<Pattern, { kind: 'repeat' }>, at: number, count: number, next: Next): boolean {
    const { inner, min, max, isLazy } = pattern
    if (inner.kind === 'character') {
      let length = 0
      for (; length < max; length++) {
        if (isLazy && length >= min && next(at + length)) return true
        if (!passes(inner.test, at + length)) break
      }
      if (isLazy) return length === max && next(at + length)
      for (; length >= min; length--) if (next(at + length)) return true
      return false
    }
    const again = (): boolean =>
      count < max &&
      match(inner, at, (end) => (end === at && count >= min ? next(end) : repeat(pattern, end, count + 1, next)))
    if (count < min) return again()
    return isLazy ? next(at) || again() : again() || next(at)
  }

  function sequence(patterns: readonly Pattern[], index: number, at: number, next: Next): boolean {
    const pattern = patterns[index]
    return pattern ? match(pattern, at, (end) => sequence(patterns, index + 1, end, next)) : next(at)
  }

  function match(pattern: Pattern, at: number, next: Next): boolean {
    budget.spend('regex')
    if (++depth > DEEPEST) budget.pass('regex')
    const matches = step(pattern, at, next)
    depth--
    return matches
  }

  function step(pattern: Pattern, at: number, next: Next): boolean {
    switch (pattern.kind) {
      case 'character':
      case 'place':
        return passes(pattern.test, at) && next(pattern.kind === 'place' ? at : at + 1)
      case 'either':
        return pattern.options.some((option) => sequence(option, 0, at, next))
      case 'repeat':
        return repeat(pattern, at, 0, next)
      case 'group':
        return match(pattern.inner, at, (end) => {
          budget.spend('regex')
          const before = groups[pattern.index]
          groups[pattern.index] = text.slice(at, end)
          if (next(end)) return true
          groups[pattern.index] = before
          return false
        })
      case 'ahead':
        return match(pattern.inner, at, () => true) !== pattern.isNegated && next(at)
      case 'behind': {
        let start = at
        while (start >= 0 && !match(pattern.inner, start, (end) => end === at)) start--
        return start >= 0 !== pattern.isNegated && next(at)
      }
    }
  }

  for (let start = 0; start <= (onlyAtStart ? 0 : text.length);) {
    let end = start
    groups = []
    if (match(regex.pattern, start, (at) => (end = at) >= 0)) {
      budget.spend('steps', regex.groups.length)
      groups[0] = text.slice(start, end)
      yield { start, end, groups: regex.groups.map((_, index) => groups[index]) }
    }
    start = Math.max(end, start + 1)
  }
  return undefined
}
