import { expect, test } from 'vitest'
import { parseJson } from '../../src/formats/json.ts'
import { LIMITS } from '../../src/support/limits.ts'
import { indent, installConfig } from '../support/clusters.ts'
import { brief, check } from '../support/memory.ts'

const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('')

test('an inventory is read no further than its first host past the limit', async () => {
  const hosts = `[OSEv3:children]\nmasters\n[nodes]\n${lines(LIMITS.hosts + 1, (n) => `h${n}`)}[broken\n[masters]\n`
  const { findings } = await check({ hosts })
  expect(findings.map(brief)).toEqual([`error syntax/limit hosts:${LIMITS.hosts + 4}`])
}, 30_000)

test.each([
  ['install-config.yaml', 'apiVersion: v1\nbaseDomain: a: b\n'],
  ['hosts', '[OSEv3:vars]\nbroken\n'],
])('%s is refused for its branches before it is parsed', async (path, head) => {
  const { findings } = await check({ [path]: head + lines(5000, () => '{% if a %}\n# b\n{% endif %}') })
  expect(findings.map(brief)).toEqual([`error syntax/limit ${path}:1`])
})

test('YAML is refused for its tokens, though its size is within the limit', async () => {
  const text = `apiVersion: v1\nbaseDomain: a\nlist: [${'1,'.repeat(LIMITS.tokens / 2)}]\n`
  const { findings } = await check({ 'install-config.yaml': text })
  expect(findings).toMatchObject([{ rule: 'syntax/limit', message: expect.stringContaining('2 million') }])
})

test('JSON is refused where Go finds it too deep, and brackets in a string do not count', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth)
  expect(Array.isArray(parseJson(nested(10_000)))).toBe(true)
  expect(parseJson(nested(10_001))).toBeUndefined()
  expect(parseJson(`"\\"${nested(10_001)}"`)).toHaveLength(20_003)
})

test('an inventory is refused for its branches times its hosts, which ranges can make many in few bytes', async () => {
  const hosts = `[OSEv3:children]\nnodes\n[nodes]\nn[1:10000]\n[OSEv3:vars]\n${lines(100, (n) => `{% if a %}\nb${n}=1\n{% endif %}`)}`
  expect((await check({ hosts })).findings.map(brief)).toEqual(['error syntax/limit hosts:1'])
})

test('branches count only against the documents that they touch', async () => {
  const secret = `{{- if .Values.a }}\n---\nkind: Secret\nstringData:\n  install-config.yaml: |\n${indent(installConfig(), 4)}#${'x'.repeat(600)}\n{{- end }}`
  const { findings, files } = await check({ 'secrets.yaml': lines(410, () => secret) })
  expect([findings, files[0].skipped]).toEqual([[], undefined])
})

test('past the limit, one finding stands for the rest of its rule', async () => {
  const { findings } = await check(
    { 'install-config.yaml': installConfig(lines(LIMITS.findingsPerRule + 50, (n) => `k${n}: 1`)) },
    { release: '4.22' },
  )
  expect(findings).toHaveLength(LIMITS.findingsPerRule + 1)
  expect(findings.at(-1)).toMatchObject({ severity: 'error', message: expect.stringContaining('one of 50 more') })
})
