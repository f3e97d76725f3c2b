import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { CLI, folderOf } from '../support/cli.ts'
import { AGENT_CONFIG, installConfig, inventory, OVERLAP } from '../support/clusters.ts'
import { brief } from '../support/memory.ts'

const FAULTY = installConfig(...OVERLAP)
const IMAGE_SET = 'apiVersion: hive.openshift.io/v1\nkind: ClusterImageSet\nmetadata:\n  name: a\nspec: {}\n'
const named = (path, ...more) => ['-', '--stdin-filename', path, ...more]

test.for(['-', '/dev/stdin'])('%s without a name is judged alone', (name) => {
  const { files, findings } = folderOf({ 'agent-config.yaml': AGENT_CONFIG }).json([name], { input: FAULTY })
  expect(files.map(({ path }) => path)).toEqual(['<stdin>'])
  expect(findings.map(brief)).toContain('error network/overlap <stdin>:10')
})

test.for([inventory(), IMAGE_SET])('standard input is known by its content (%#)', (input) => {
  expect(folderOf().json(['-'], { input }).files).toHaveLength(1)
})

test.skipIf(process.platform === 'win32')('each process substitution is read', () => {
  const { root } = folderOf({ a: FAULTY, b: inventory() })
  const script = `"$0" "$1" --format json <(cat a) <(cat b)`
  const { stdout, status } = spawnSync('bash', ['-c', script, process.execPath, CLI], { cwd: root, encoding: 'utf8' })
  expect(JSON.parse(stdout).files.map(({ path }) => path.replace(/\d+$/, ''))).toEqual(['/dev/fd/', '/dev/fd/'])
  expect(status).toBe(1)
})

test('a name gives the companions and settings there, and hides the saved text', () => {
  const folder = folderOf().commit({
    'a/install-config.yaml': FAULTY,
    'a/agent-config.yaml': AGENT_CONFIG,
    '.shiftlint.yml': "overrides:\n  - paths: [a]\n    release: '4.16'\n",
  })
  const { files, findings } = folder.json(named('install-config.yaml'), { input: installConfig(), cwd: 'a' })
  expect(files).toContainEqual(expect.objectContaining({ path: 'agent-config.yaml', release: '4.16' }))
  expect(findings.map(({ rule }) => rule)).not.toContain('network/overlap')
})

test('a name need not exist, nor its folder', () => {
  const { findings } = folderOf().json(named('new/a/install-config.yaml'), { input: FAULTY })
  expect(findings.map(brief)).toContain('error network/overlap new/a/install-config.yaml:10')
})

test('--since compares standard input with the committed file', () => {
  const folder = folderOf().commit({ 'install-config.yaml': FAULTY })
  const args = named('install-config.yaml', '--since', 'HEAD')
  expect(folder.json(args, { input: `${FAULTY}fips: 3\n` }).findings.map(brief)).toEqual([
    'error key/type install-config.yaml:11',
  ])
})

test.for(['', 'Error: the chart is missing\n'])('a stream of %j does not pass', (input) => {
  for (const args of [['-'], ['-', '--fix'], ['-', '.']]) {
    const { status, stderr } = folderOf({ hosts: inventory() }).run(args, { input })
    expect([status, stderr]).toEqual([2, expect.stringContaining('<stdin> is ')])
  }
})

test('--fix prints the fixed text alone, and writes nothing', () => {
  const saved = {
    'install-config.yaml': installConfig('fips: "false"'),
    'agent-config.yaml': `${AGENT_CONFIG}hots: []\n`,
  }
  const folder = folderOf(saved)
  const run = (input) => folder.run(named('install-config.yaml', '--fix', '--release', '4.21'), { input })
  const fixed = installConfig('publish: External').replaceAll('\n', '\r\n')
  expect(run(fixed.replace('publish: External', 'publish: external'))).toMatchObject({
    stdout: fixed,
    stderr: expect.stringContaining('in 1 cluster'),
  })
  expect(run(fixed).stdout).toBe(fixed)
  for (const [path, text] of Object.entries(saved)) expect(folder.read(path)).toBe(text)
})

test.for([['-', '-'], ['-', '.', '--fix'], ['--stdin-filename', 'a'], named('.')])('%s %s %s is refused', (args) => {
  expect(folderOf().run(args, { input: FAULTY })).toMatchObject({ status: 2, stdout: '' })
})
