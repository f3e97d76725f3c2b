import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { listingOf } from '../support/listing.ts'
import { brief, check, withFixes } from '../support/memory.ts'

function casesIn(name) {
  const lines = readFileSync(`__tests__/fixtures/${name}.jsonl`, 'utf8').trim().split('\n')
  return lines.map((line) => JSON.parse(line)).map((each) => [each.id, each] as const)
}

/** The cases hold dummy credentials. */
const judged = ({ findings }, ...severities) =>
  findings.filter(({ rule, severity }) => severities.includes(severity) && !rule.startsWith('secret/'))

describe.each([
  'reported-faults',
  'late-failures',
  'hunted-faults',
  'install-configs',
  'inventories',
  'manifests',
  'real-history',
  'templates',
])('%s', (name) => {
  test.each(casesIn(name))('%s', async (_, { files, release, method, verdict, at, strict, quiet, fixed }) => {
    const setting = { release, method: method === 'ipi' ? method : undefined }
    const result = await check(files, setting)
    const isAt = ({ file, line, endLine }) =>
      !at?.length || at.some((range) => range.file === file && line <= range.lines[1] && endLine >= range.lines[0])
    const [errors, loud] = [judged(result, 'error'), judged(result, 'error', 'warning')]

    if (verdict === 'ignore') return expect(result.findings).toEqual([])
    expect(result.files).not.toEqual([])
    if (verdict === 'accept' || strict) expect(errors.map(brief)).toEqual([])
    if (verdict !== 'accept') expect((verdict === 'reject' ? errors : loud).filter(isAt)).not.toEqual([])
    if (quiet) expect(loud.filter(isAt).map(brief)).toEqual([])
    if (!fixed) return

    const repaired = withFixes(files, result)
    for (const pattern of fixed.has ?? []) expect(repaired[fixed.file]).toMatch(new RegExp(pattern, 'm'))
    for (const pattern of fixed.lacks ?? []) expect(repaired[fixed.file]).not.toMatch(new RegExp(pattern, 'm'))
    expect(judged(await check(repaired, setting), 'error').map(brief)).toEqual([])
  })
})

/** A listing without what Ansible's versions differ in: order, and empty groups. */
function comparable({ _meta, ...groups }) {
  const filled = (object) => Object.entries<any>(object ?? {}).filter(([, value]) => Object.keys(value).length)
  const members = filled(groups).map(([name, { hosts, children }]) => [name, [new Set(hosts), new Set(children)]])
  return { hostvars: Object.fromEntries(filled(_meta?.hostvars)), groups: Object.fromEntries(members) }
}

test.each(casesIn('inventory-listings'))(
  '%s is listed as Ansible lists it',
  async (_, { files, inventory, list, refused }) => {
    const listing = await listingOf(files, inventory)
    expect(listing && comparable(listing)).toEqual(refused ? undefined : comparable(list))
  },
)
