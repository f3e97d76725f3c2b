import { describe, expect, it } from 'vitest'
import { parseRelease } from '../../src/formats/release.ts'
import { not, SET } from '../../src/model/table/row.ts'
import { table, within } from '../../src/model/table/table.ts'
import { Candidates, explore } from '../../src/model/target.ts'
import { Field } from '../../src/syntax/field.ts'
import { SourceFile } from '../../src/syntax/source.ts'
import { readYaml } from '../../src/syntax/yaml/read.ts'

/** What one row reports about the `disk` block of a file. */
function reportsOf(row, text, release = '4.20') {
  const root = new Field(readYaml(new SourceFile('file.yaml', text), { dialect: 'go' }).roots[0])
  const check = table(
    within(() => [root], 'disk'),
    [row],
  )
  const reports: any[] = []
  const report = (_field, problem, { severity, fix, consequence }) =>
    reports.push({ message: [problem, consequence].filter(Boolean).join(' '), severity, fix: fix?.title })
  explore(new Candidates([{ release: parseRelease(release)! }]), (target) =>
    check({}, { target, report, severity: 'error' } as any),
  )
  return reports
}

describe('a row', () => {
  it('reads a condition from the top of the file, and words it', () => {
    const row = { at: 'size', when: { '/cloud': 'small' }, max: 10 }
    expect(reportsOf(row, 'cloud: small\ndisk: { size: 11 }')[0].message).toBe(
      '`size` is `11`, but must be at most 10 when `cloud` is `small`. The install fails on this.',
    )
    expect(reportsOf(row, 'cloud: large\ndisk: { size: 11 }')).toEqual([])
  })

  it.each([
    [{ at: 'size', required: true }, 'disk: { size: <size> }'],
    [{ at: 'size', when: { type: SET }, required: true }, 'disk: { type: <type> }'],
    [{ at: 'size', when: { type: not('ssd') }, max: 1 }, 'disk: { type: <type>, size: 2 }'],
    [{ at: 'size', needs: 'type' }, 'disk: { type: <type>, size: 2 }'],
    [{ at: 'type', oneOfByRelease: { '4.1+': ['ssd'] } }, 'disk: { type: <type> }'],
  ])('is silent on a placeholder: %j', (row, text) => {
    expect(reportsOf(row, text)).toEqual([])
  })

  it('takes a choice only in the releases that have it', () => {
    const row = { at: 'type', oneOfByRelease: { '4.1+': ['hdd'], '4.14+': ['ssd'] } }
    expect(reportsOf(row, 'disk: { type: ssd }', '4.14')).toEqual([])
    expect(reportsOf(row, 'disk: { type: ssd }', '4.13')[0].message).toContain('only OpenShift 4.14+')
    expect(reportsOf(row, 'disk: { type: SSD }', '4.13')[0].fix).toBeUndefined()
  })

  it('only warns outside the releases that refuse the fault', () => {
    const row = { at: 'size', min: 1, refusedIn: '4.11+' }
    expect(reportsOf(row, 'disk: { size: 0 }', '4.10')[0].severity).toBe('warning')
    expect(reportsOf(row, 'disk: { size: 0 }', '4.11')[0].severity).toBe('error')
  })

  it('says that the install fails only of an error', () => {
    const row = { at: 'size', min: 1, help: 'Raise it.' }
    expect(reportsOf(row, 'disk: { size: 0 }')[0].message).toMatch(/The install fails on this\.$/)
    expect(reportsOf({ ...row, severity: 'warning' }, 'disk: { size: 0 }')[0].message).toMatch(/at least 1\.$/)
  })

  it('judges a key even where its value is a placeholder', () => {
    const row = { at: '*', keyFormat: { expected: 'short', test: (key) => key.length < 3 } }
    expect(reportsOf(row, 'disk: { long: <value>, ok: 1 }')).toHaveLength(1)
  })
})
