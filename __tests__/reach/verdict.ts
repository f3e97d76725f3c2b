import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { groupBy } from '../../src/support/grouping.ts'
import { isKnownPath } from './paths.ts'
import { sitesIn, WATCHED } from './sites.ts'

function reportCalls() {
  const paths = readdirSync('src', { recursive: true }).flatMap(
    (path) => WATCHED.exec(`src/${String(path)}`)?.[1] ?? [],
  )
  return paths.flatMap((path) => sitesIn(path, readFileSync(path, 'utf8')).reports.map(({ name }) => name))
}

/** A row may serve several scopes, and a path of it must be known in one of them. */
function unknownPaths(uses) {
  const byPath = groupBy(
    uses.map((use) => use.split('\n')),
    ([site, path]: any) => `${site} ${path}`,
  )
  return [...byPath]
    .filter(([, own]) => !own.some(([site, path, scope]: any) => isKnownPath(site, scope, path)))
    .map(([name]) => name)
}

function gapsIn(records) {
  const all = (name) => [...new Set<string>(records.flatMap((record) => record[name]))]
  const fired = new Set(all('fired'))
  return [
    ...[...reportCalls(), ...all('known')].filter((site) => !fired.has(site)).map((site) => `${site} never fires`),
    ...unknownPaths(all('paths')).map((use) => `${use} is a path that the facts do not know`),
  ].sort()
}

/** Fails a run in which a row or a `report` call under `REACH` never fired. `npm test` sets that to `src`. */
export default function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'shiftlint-reach-'))
  provide('reachFolder', folder)
  return () => {
    const records = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')))
    rmSync(folder, { recursive: true })
    const { REACH } = process.env
    const gaps = REACH ? gapsIn(records).filter((gap) => gap.startsWith(REACH)) : []
    if (!gaps.length) return
    console.error(`${gaps.join('\n')}\n${gaps.length} rows, paths or report calls are not under test.`)
    process.exitCode = 1
  }
}
