import { memoized } from '../../../support/memoized.ts'
import type { Field } from '../../../syntax/field.ts'
import { poolsOf } from './defaults.ts'

/** The platforms that a config or one of its pools has a section for, sorted and joined by commas. */
export function platformSectionsIn(config: Field): string {
  const names = new Set<string>()
  for (const holder of [config, ...poolsOf(config)])
    for (const { step } of holder.child('platform').children) names.add(String(step))
  return [...names].sort().join()
}

/** Narrows a table to the entries that a config with some platforms' sections can match. */
export function bySections<Entry extends { readonly at: string | readonly string[] }>(
  entries: readonly Entry[],
): (sections: string) => readonly Entry[] {
  return memoized((sections) => {
    const mayMatch = (pattern: string): boolean => {
      const platform = /\bplatform\.(\w+)/.exec(pattern)?.[1]
      return platform === undefined || sections.split(',').includes(platform)
    }
    return entries.filter(({ at }) => [at].flat().some(mayMatch))
  })
}
