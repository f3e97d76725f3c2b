import { readFileSync, writeFileSync } from 'node:fs'
import { formatRange, isInRange, type Release, type ReleaseRange } from '../../src/formats/release.ts'
import { INSTALLER_RELEASES } from '../../src/model/releases.ts'

/** Something true of a release, as the names that lead to its release range in a table. */
export type Fact = readonly string[]

interface Table {
  [name: string]: Table | ReleaseRange
}

function rowsOf(table: Table, above: Fact = []): [Fact, ReleaseRange][] {
  return Object.entries(table).flatMap(([name, entry]): [Fact, ReleaseRange][] =>
    typeof entry === 'string' ? [[[...above, name], entry]] : rowsOf(entry, [...above, name]),
  )
}

/** JSON with one line for each entry of the second level. */
function print(table: Table): string {
  const sections = Object.entries(table).map(([name, section]) => {
    const lines = Object.entries(section).map(([key, entry]) => `    "${key}": ${JSON.stringify(entry)}`)
    return `  "${name}": {\n${lines.join(',\n')}\n  }`
  })
  return `{\n${sections.join(',\n')}\n}\n`
}

/** Replaces what a table says of one release, and keeps what it says of the others. */
export function updateTable(path: URL, release: Release, facts: readonly Fact[]): void {
  const others = INSTALLER_RELEASES.filter((each) => each !== release)
  const releasesByFact = new Map<string, Release[]>()
  for (const [fact, range] of rowsOf(JSON.parse(readFileSync(path, 'utf8')) as Table)) {
    const kept = others.filter((other) => isInRange(other, range))
    if (kept.length) releasesByFact.set(fact.join(' '), kept)
  }
  for (const fact of facts) releasesByFact.set(fact.join(' '), [...(releasesByFact.get(fact.join(' ')) ?? []), release])

  const table: Table = {}
  for (const fact of Array.from(releasesByFact.keys()).toSorted()) {
    const names = fact.split(' ')
    const section = names.slice(0, -1).reduce((parent, name) => (parent[name] ??= {}) as Table, table)
    section[names.at(-1)!] = formatRange(releasesByFact.get(fact)!)
  }
  writeFileSync(path, print(table))
}
