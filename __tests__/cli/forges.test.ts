import { expect, test } from 'vitest'
import { folderOf } from '../support/cli.ts'
import { installConfig, OVERLAP } from '../support/clusters.ts'

const FAULTY = installConfig(...OVERLAP)

test('--format github gives one escaped command a finding, with its path from the top', () => {
  const folder = folderOf().commit({ 'a/5%,b:c/install-config.yaml': installConfig('fips: 3') })
  const { stdout, status } = folder.run(['--format', 'github'], { cwd: 'a' })
  const [, properties, text] = /^::error (.*?)::(.*)$/m.exec(stdout) ?? []
  expect(Object.fromEntries(properties.split(',').map((pair) => pair.split('=')))).toEqual({
    title: 'key/type',
    file: 'a/5%25%2Cb%3Ac/install-config.yaml',
    line: '8',
    endLine: '8',
    col: '7',
    endColumn: '7',
  })
  expect(text).toMatch(/^a\/5%25,b:c\/install-config.yaml:8: `fips`/)
  expect(status).toBe(1)
})

test('--format gitlab gives fingerprints that differ between files and outlast a move of the line', () => {
  const folder = folderOf().commit({ 'a/b/install-config.yaml': FAULTY, 'a/c/install-config.yaml': FAULTY })
  const overlaps = () =>
    JSON.parse(folder.run(['--format', 'gitlab'], { cwd: 'a' }).stdout).filter(
      (each) => each.check_name === 'network/overlap',
    )
  const [first, second] = overlaps()
  expect(first).toEqual({
    description: expect.stringContaining('10.128.0.0/16'),
    check_name: 'network/overlap',
    fingerprint: expect.any(String),
    severity: 'critical',
    location: { path: 'a/b/install-config.yaml', lines: { begin: 10 } },
  })
  expect(second.fingerprint).not.toBe(first.fingerprint)
  folder.write({ 'a/b/install-config.yaml': `# Edge\n${FAULTY}` })
  expect(overlaps()[0]).toMatchObject({ fingerprint: first.fingerprint, location: { lines: { begin: 11 } } })
})
