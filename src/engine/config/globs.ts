import type { Section } from './config.ts'

export type Matcher = (text: string) => boolean

/** `!(a|b)` is a glob of its own. */
const NEGATION = /^!(?!\()/

/** As in `.gitignore`, the last pattern that matches decides, and one that starts with `!` decides against. */
export async function matcherOf(
  patterns: readonly string[],
  globsOf = (glob: string): string[] => [glob],
): Promise<Matcher> {
  if (!patterns.length) return () => false
  const { default: picomatch } = await import('picomatch')
  const matchers = patterns.map((pattern) => ({
    includes: !NEGATION.test(pattern),
    matches: picomatch(globsOf(pattern.replace(NEGATION, '')).filter(Boolean), { dot: true, nonegate: true }),
  }))
  return (text) => matchers.findLast(({ matches }) => matches(text))?.includes ?? false
}

/** A pattern for a folder covers all that is in it. */
export function pathMatcherOf(patterns: readonly string[]): Promise<Matcher> {
  return matcherOf(patterns, (written) => {
    const glob = written.replace(/^\.?\/|\/$/g, '') || '**'
    return [glob, `${glob}/**`]
  })
}

/** A section's `paths` that open with an exception make it from all paths. */
export async function scopeOf({ paths }: Section): Promise<Matcher> {
  if (!paths) return () => true
  return pathMatcherOf(NEGATION.test(paths[0] ?? '') ? ['**', ...paths] : paths)
}
