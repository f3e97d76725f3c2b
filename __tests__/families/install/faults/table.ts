import { describe, expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { check } from '../../../support/memory.ts'

const SKELETON = `apiVersion: v1, baseDomain: example.com, metadata.name: edge, pullSecret: <pull secret>,
  controlPlane.name: master, compute: [{ name: worker }]`

const CHOICE = /<<([^|]*)\|(.*?)>>/gs

function putAt(config, path, value) {
  const steps = path.split('.').filter(Boolean)
  const last = steps.pop()
  const parent = steps.reduce((section, step) => (section[step] ??= {}), config)
  if (value === null) delete parent[last]
  else parent[last] = value
}

/** Sets each member at its path below `under`, or below the top if the path starts with `/`. A null removes one. */
function apply(config, members, under = '') {
  const flow = `{ ${members.replace(/,(?:\s*,)+/g, ',').replace(/^\s*,/, '')} }`
  for (const [path, value] of Object.entries(parse(flow)))
    putAt(config, path.startsWith('/') ? path.slice(1) : `${under}.${path}`, value)
}

function configOf({ base, under }, members) {
  const config = {}
  apply(config, `${SKELETON}, ${base}`)
  apply(config, members, under)
  return stringify(config, { lineWidth: 0, version: '1.1' })
}

function expectedLine(right, wrong, start) {
  const [before, lines] = [right.split('\n'), wrong.split('\n')]
  if (!start) return lines.findIndex((line, index) => line !== before[index]) + 1
  return lines.findLastIndex((line) => line.trimStart().startsWith(start)) + 1
}

/**
 * `members` are those of a YAML flow map, in which `<<valid|faulty>>` marks the fault. The finding is expected on the
 * first line that the fault changes, or on the last line that starts with `line`.
 */
const withSeverity =
  (severity) =>
  (members, more = {}) => ({ severity, members, ...more })

export const error = withSeverity('error')
export const warning = withSeverity('warning')

/**
 * Tests that a rule reports each fault, and nothing in its valid twin. The setting has the `base` cluster, the path
 * that the members stand `under`, and a `release` and `method`. A case may override any of them.
 */
export function faults(rule, setting, cases) {
  describe(rule, () => {
    const filled = cases.map((each) => ({ release: '4.22', method: 'ipi', ...setting, ...each }))
    test.each<any>(filled)('$severity in $release: $members', async (each) => {
      const [right, wrong] = ['$1', '$2'].map((side) => configOf(each, each.members.replace(CHOICE, side)))
      const findingsIn = async (text, ...rules) => {
        const { findings } = await check({ 'install-config.yaml': text }, each)
        return findings.filter((found) => rules.includes(found.rule)).map(({ severity, line }) => `${severity} ${line}`)
      }
      const line = expectedLine(right, wrong, each.line)
      expect(await findingsIn(wrong, rule), wrong).toEqual([`${each.severity} ${line}`])
      expect(await findingsIn(right, rule, 'key/unknown', 'key/type'), right).toEqual([])
    })
  })
}

/** So many items or members, each made from its number. */
export const times = (count, itemOf) => Array.from({ length: count }, (_, index) => itemOf(index + 1)).join(', ')

/** As many as a limit allows, and as the fault one more. */
export const upTo = (limit, itemOf) => `${times(limit, itemOf)}<<|, ${itemOf(limit + 1)}>>`
