import { expect, test } from 'vitest'
import { check } from '../../../support/memory.ts'
import { object } from '../objects.ts'

/** `a.b: 1` as `a: { b: 1 }`. */
function nested(member) {
  const [, path, value] = /^([\w.]+): (.*)$/s.exec(member)!
  const [key, ...below] = path.split('.')
  return `${key}: ${below.reduceRight((inner, step) => `{ ${step}: ${inner} }`, value)}`
}

/** Each row has a piece of the message, then the members of `spec`, each of which may start with a dotted path. */
export function faults(rule, kind, rows, severity = 'error') {
  test.each<any>(rows.map((row) => [row.slice(1).join('; ').slice(0, 110), row]))(
    `${rule}: %s`,
    async (_, [said, ...members]) => {
      const { findings } = await check({ 'cluster.yaml': object(kind, ...members.map(nested)) }, { release: '4.21' })
      expect(findings.map((each) => `${each.severity} ${each.rule} ${each.message}`)).toContainEqual(
        expect.stringMatching(new RegExp(`^${severity} ${rule} .*${said}`)),
      )
    },
  )
}

export function passes(kind, rows) {
  test.each<any>(rows.map((row) => [row.join('; ').slice(0, 110), row]))(
    `a ${kind} may have %s`,
    async (_, members) => {
      const { findings } = await check({ 'cluster.yaml': object(kind, ...members.map(nested)) }, { release: '4.21' })
      expect(findings.map(({ message }) => message)).toEqual([])
    },
  )
}
