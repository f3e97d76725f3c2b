import type { Trait, TraitKind } from '../../model/fleet.ts'

function escaped(text: string): string {
  return text.replace(/[^\w-]/g, '\\$&')
}

const word = (text: string): string => `${escaped(text)}(?![\\w.-])`

/** For each kind, a pattern that a file matches if it may have the value. */
const PATTERNS: Readonly<Record<TraitKind, (trait: Trait) => string>> = {
  name: ({ text }) => word(text),
  domain: ({ key }) => word(key.replace(/\..*/, '')),
  mac: ({ key }) => key.replaceAll(':', '[:.-]?'),
  bmc: ({ key }) => {
    const [, host = '', path = ''] = /^(\[.*?\]|[^:/?]+)(?::\d+)?(.*)/.exec(key) ?? []
    return `${escaped(host)}(?::\\d+)?${escaped(path)}(?![\\w.-])`
  },
  // The neighbours of an address show whether its subnet is shared.
  address: ({ key }) => (key.includes('.') ? escaped(key.replace(/\d+$/, '')) : key.replace(/::.*|:\w+$/, ':')),
}

/** Matches the texts that are worth parsing in a search for these values. */
export function searchFor(traits: readonly Trait[]): RegExp {
  const patterns = new Set(traits.map((trait) => PATTERNS[trait.kind](trait)))
  return new RegExp(`\\b(?:${[...patterns].map((each) => each.replace(/^\\\[/, '')).join('|')})`, 'i')
}
