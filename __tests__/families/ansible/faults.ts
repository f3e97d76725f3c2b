import { expect, test } from 'vitest'
import { validInventory } from '../../support/ansible.ts'
import { check } from '../../support/memory.ts'

/** `«wrong|right»` in a text. The finding is on its line, or on the one that starts with `→`. */
const CHOICE = /«([^|]*)\|([^»]*)»/g

async function findingsOf(rule, hosts, release) {
  const { findings } = await check({ hosts }, { release })
  expect(findings.filter((finding) => finding.rule.startsWith('syntax/'))).toEqual([])
  return findings.filter((finding) => finding.rule === rule).map(({ severity, line }) => `${severity} at ${line}`)
}

/**
 * Each fault is a release, the lines to add to a valid inventory, and a severity if it is no error. The wrong side has
 * exactly one finding of the rule, and the right side has none.
 */
export function testFaults(faultsByRule: Record<string, string[][]>, inventoryOf = validInventory) {
  const faults = Object.entries(faultsByRule).flatMap(([rule, own]) => own.map((fault) => [rule, ...fault]))
  test.each(faults)('%s in %s: %s', async (...[rule, release, lines, severity = 'error']) => {
    const marked = inventoryOf(release, lines)
    const line = marked.slice(0, marked.indexOf(marked.includes('→') ? '→' : '«')).split('\n').length
    const side = (choice) => marked.replace('→', '').replace(CHOICE, choice)
    expect(await findingsOf(rule, side('$1'), release)).toEqual([`${severity} at ${line}`])
    expect(await findingsOf(rule, side('$2'), release)).toEqual([])
  })
}
