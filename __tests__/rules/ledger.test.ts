import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { RULE_IDS } from '../../src/model/rule-ids.ts'

const FOLDER = 'docs/coverage'

function rowsOf(name) {
  const lines = readFileSync(`${FOLDER}/${name}`, 'utf8').split('\n')
  const cells = lines
    .filter((line) => line.startsWith('|'))
    .map((line) =>
      line
        .split(/(?<!\\)\|/)
        .slice(1, -1)
        .map((cell) => cell.trim()),
    )
  return cells.filter(([check]) => check !== 'Upstream check' && !check.startsWith('---'))
}

test.each(readdirSync(FOLDER))(
  'each row of %s has rules that exist, or says why it cannot be decided offline',
  (name) => {
    const rows = rowsOf(name)
    expect(rows.length).toBeGreaterThan(10)
    expect(rows.filter((cells) => cells.length !== 4)).toEqual([])
    const idsIn = (cell) => Array.from(cell.matchAll(/`([^`]+)`/g), ([, id]: any) => id)
    expect(rows.flatMap(([, , rules]) => idsIn(rules)).filter((id) => !RULE_IDS.includes(id))).toEqual([])
    const isSettled = ([, , rules, why]: any) =>
      (idsIn(rules).length > 0 || why !== '') && !/not (?:yet|done)|to ?do\b/i.test(why)
    expect(rows.filter((row) => !isSettled(row))).toEqual([])
  },
)
