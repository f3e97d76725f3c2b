import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { CLI, folderOf } from '../support/cli.ts'
import { installConfig } from '../support/clusters.ts'

test('the replay of a bare clone tells what was blocked, what was repaired and where two builds differ', () => {
  const faulty = `${installConfig()}publish: Nowhere\n`
  const source = folderOf()
    .commit({ 'a/install-config.yaml': installConfig(), 'picture.png': 'picture' })
    .commit({ 'a/install-config.yaml': faulty, 'b/install-config.yaml': faulty.replace(/^baseDomain: /m, '$&b.') })
    .commit({ 'README.md': 'Clusters' })
  rmSync(source.path('b'), { recursive: true })
  source.commit({ 'a/install-config.yaml': installConfig() })
  const folder = folderOf({
    'lenient.mjs': `process.argv.push('--config', new URL('off.yml', import.meta.url).pathname)
      await import(${JSON.stringify(CLI)})`,
    'off.yml': 'ignore: [b]\n',
  })
  folder.git('clone', '--bare', source.root, 'bare.git')
  const picture = String(source.git('rev-parse', 'HEAD:picture.png')).trim()
  rmSync(folder.path(`bare.git/objects/${picture.slice(0, 2)}/${picture.slice(2)}`))

  const args = ['--import=tsx', 'scripts/replay.ts', folder.path('bare.git'), '--baseline', folder.path('lenient.mjs')]
  const output = execFileSync(process.execPath, args, { encoding: 'utf8' })
  const places = (title) =>
    output
      .split(`## ${title}`)[1]
      .split('\n\n')[0]
      .match(/\w(?=\/install-config.yaml:)/g)
  expect(places('Blocked')).toEqual(['a', 'b'])
  expect(places('Findings that a later commit repairs')).toEqual(['a'])
  expect(places('Differences')).toEqual(['b'])
  expect(output).toMatch(/2 error +\S+ \(1 repaired\)/)
  expect(output).toContain('Replayed 3 of 3 commits: 3 affect a cluster, 1 blocked, 0 failed.')
})
