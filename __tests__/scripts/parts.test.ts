import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, test } from 'vitest'

const LARGE_PARTS = ['ansible', 'install', 'manifests', 'templates', 'rule-pages', 'yaml']

/** The files that loading one brings with it. What it loads on demand is not at the margin. */
function loadedWith(path, found = new Set<string>()) {
  if (found.has(path)) return found
  found.add(path)
  for (const [, other] of readFileSync(path, 'utf8').matchAll(/^(?:\w+ \S+ = )?require\("(\.[^"]+)"\)/gm))
    loadedWith(posix.join(posix.dirname(path), other!), found)
  return found
}

const largeAmong = (paths) => LARGE_PARTS.filter((name) => paths.has(`dist/parts/${name}.js`))

test.each([
  'cli.js',
  'index.js',
  ...['local', 'since', 'fix', 'fixes', 'fleet', 'proxy', 'host', 'nmstate'].map((name) => `parts/${name}.js`),
])('%s loads no large part that a run may not need', (name) => {
  const loaded = loadedWith(`dist/${name}`)
  expect(loaded).toContain('dist/parts/engine.js')
  expect(largeAmong(loaded)).toEqual([])
})

test.each(LARGE_PARTS)('the part %s loads no other large one', (name) =>
  expect(largeAmong(loadedWith(`dist/parts/${name}.js`))).toEqual([name]),
)

test("an inventory needs nothing of the 4.x families' shared part", () =>
  expect(loadedWith('dist/parts/ansible.js')).not.toContain('dist/parts/shared.js'))
