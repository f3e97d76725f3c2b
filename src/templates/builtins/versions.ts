import type { Rows } from '../call.ts'
import { datumOf, mapping } from '../datum.ts'
import { Dict } from '../dict.ts'
import { giveUp } from '../limits.ts'
import { RELATIONS } from './compare.ts'

type Part = string | number

function difference(ours: readonly Part[], theirs: readonly Part[]): number {
  for (const [index, part] of ours.entries()) {
    const other = theirs[index]
    if (other === undefined) return 1
    if (typeof part !== typeof other) giveUp()
    if (part !== other) return part < other ? -1 : 1
  }
  return ours.length - theirs.length
}

function holds(relation: string, gap: number): boolean {
  if (['==', '=', 'eq'].includes(relation)) return gap === 0
  if (['!=', '<>', 'ne'].includes(relation)) return gap !== 0
  const [, test] = Object.entries(RELATIONS).find(([names]) => names.split(' ').includes(relation)) ?? giveUp()
  return test(gap)
}

/** As Python's `LooseVersion`. */
function looseParts(version: string): Part[] {
  const parts = version.match(/\d+|[a-z]+|[^\da-z.]+/g) ?? giveUp()
  return parts.map((part) => (/^\d/.test(part) ? Number(part) : part))
}

/** A version of numbers alone. The rules for pre-releases are not evaluated. */
function semanticParts(version: string): number[] {
  const [, ...parts] = /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(?:\+[\w.-]+)?$/.exec(version) ?? giveUp()
  return parts.map((part) => Number(part ?? 0))
}

function satisfies(version: readonly number[], constraint: string): boolean {
  const [, mark = '', digits = ''] =
    /^([<>!]?=?|[~^])v?(\d+(?:\.\d+){0,2})(?:\.[xX*]){0,2}(?:-0)?$/.exec(constraint) ?? giveUp()
  const wanted = digits.split('.').map(Number)
  const gapIn = (length: number): number => difference(version.slice(0, length), wanted.slice(0, length))
  if (mark !== '~' && mark !== '^') return holds(mark || '=', gapIn(wanted.length))
  const fixed = mark === '~' ? 2 : wanted.findIndex((part) => part > 0) + 1 || 3
  return gapIn(wanted.length) >= 0 && gapIn(Math.min(fixed, wanted.length)) === 0
}

export const VERSION_TESTS: Rows = {
  'version version_compare(version operator strict version_type)': (call, value, other, relation, strict, type) => {
    const scheme = call.text(type, call.isTrue(strict) ? 'strict' : 'loose')
    if (!['loose', 'strict', 'semver', 'semantic', 'pep440'].includes(scheme)) giveUp()
    const partsOf = scheme === 'loose' ? looseParts : semanticParts
    return holds(call.text(relation, 'eq'), difference(partsOf(call.string(value)), partsOf(call.string(other))))
  },
}

export const VERSION_FUNCTIONS: Rows = {
  semverCompare: (call, constraints, version) => {
    const parts = semanticParts(call.text(version))
    const options = call.text(constraints).split('||')
    const results = options.map((option) => {
      const words = option.replace(/([<>=~^]) +/g, '$1').match(/[^ ,]+/g) ?? giveUp()
      return words.map((word) => satisfies(parts, word)).every(Boolean)
    })
    return results.includes(true)
  },
  semver: (call, version) => {
    const parts = semanticParts(call.text(version))
    const members = ['Major', 'Minor', 'Patch'].map((name, index) => [name, datumOf(parts[index] ?? 0)])
    return mapping(Object.assign(Dict.of(Object.fromEntries(members)), { isOpen: true }))
  },
}
