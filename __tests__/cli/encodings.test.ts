import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { folderOf } from '../support/cli.ts'
import { installConfig, inventory, OVERLAP } from '../support/clusters.ts'
import { brief } from '../support/memory.ts'

const CONFIG = 'install-config.yaml'
const VARS = 'group_vars/OSEv3.yml'
const littleEndian = (text) => Buffer.from(text, 'utf16le')
const latin1 = (text) => Buffer.from(text, 'latin1')

describe.each([
  ['UTF-16LE', (text) => littleEndian(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16BE', (text) => littleEndian(`\uFEFF${text}`).swap16()],
  ['CR line ends', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['one CR among LFs', (text) => Buffer.from(text.replace('\n', '\r'))],
])('a config with %s', (_, save) => {
  const config = (...lines) => `# Größe 🚀\n${installConfig(...lines, ...OVERLAP)}`

  test("gives the clean file's findings, but no suggestion", () => {
    const text = config('fips: "true"')
    const folder = folderOf({ [CONFIG]: save(text) })
    expect(folder.json().findings).toHaveLength(2)
    expect(folder.json()).toEqual(folderOf({ [CONFIG]: text }).json())
    expect(folder.run(['--format', 'markdown']).stdout).not.toContain('```suggestion')
  })

  test('is fixed in that form', () => {
    const folder = folderOf({ [CONFIG]: save(config('fips: "true"')) })
    folder.run(['--fix'])
    expect(readFileSync(folder.path(CONFIG))).toEqual(save(config('fips: true')))
  })

  test('is read from a commit too', () => {
    const folder = folderOf().commit({ [CONFIG]: save(config()) })
    folder.write({ [CONFIG]: config('fips: true') })
    expect(folder.run(['--since', 'HEAD']).status).toBe(0)
  })
})

test.each([
  ['Latin-1 in a config', 'prod.yaml', latin1(installConfig('# café')), 8, /not UTF-8/],
  ['Latin-1 in vars', VARS, latin1('a: 1\n# café\n'), 2, /not UTF-8/],
  ['UTF-16LE without a mark', 'prod.yaml', littleEndian(installConfig()), 1, /without a byte-order mark/],
  ['UTF-16BE without a mark', 'prod.yaml', littleEndian(installConfig()).swap16(), 1, /without a byte-order mark/],
  ['UTF-32', 'prod.yaml', littleEndian(`\uFEFF${installConfig()}`.replace(/./gs, '$&\0')), 1, /UTF-32/],
  ['half a surrogate pair', 'prod.yaml', littleEndian(`\uFEFF${installConfig('# \uD800 ')}`), 8, /not valid UTF-16/],
  ['a UTF-16 inventory', 'hosts', littleEndian(`\uFEFF${inventory()}`), 1, /UTF-16, which Ansible/],
  ['UTF-16 vars', VARS, littleEndian('\uFEFFa: 1\n'), 1, /UTF-16, which Ansible/],
])('%s is an error that names the cause', (_, file, bytes, line, cause) => {
  const folder = folderOf({ hosts: inventory(), [file]: bytes })
  expect(folder.json().findings).toMatchObject([
    { rule: 'syntax/encoding', severity: 'error', file, line, message: expect.stringMatching(cause) },
  ])
  if (file === 'prod.yaml') return
  expect(folder.run(['inventory', 'hosts'])).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) })
})

test.each([
  ['# café', 'notice'],
  ['[all:vars]\nowner=café', 'warning'],
])('Latin-1 in an INI inventory is no error: %j', (lines, severity) => {
  const text = `${inventory()}${lines}\n`
  const folder = folderOf({ hosts: latin1(text) })
  expect(folder.json().findings.map(brief)).toEqual([
    `${severity} syntax/encoding hosts:${text.split('\n').length - 1}`,
  ])
  expect(folder.run(['inventory', 'hosts']).status).toBe(0)
})

test('a replacement character that is saved as UTF-8 is no fault', () => {
  expect(folderOf({ [CONFIG]: installConfig('# \uFFFD') }).json().findings).toEqual([])
})

test('`inventory` reads lines that end in CR', () => {
  const listing = (save) =>
    folderOf({ hosts: save(inventory()), [VARS]: save('a: 1\nb: 2\n') }).run(['inventory', 'hosts']).stdout
  expect(listing((text) => text.replaceAll('\n', '\r'))).toBe(listing(String))
  expect(listing(String)).toContain('"b": 2')
})
