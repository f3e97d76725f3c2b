import { readFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { checkPaths } from '../../src/engine/check.ts'
import { installConfig, inventory, OVERLAP } from '../support/clusters.ts'
import { brief, check, memorySnapshot, optionsOf } from '../support/memory.ts'

const faulty = installConfig(...OVERLAP)
const findings = async (files) => (await check(files)).findings.map(brief)

describe('.shiftlint.yml', () => {
  test('sets the release by path, as written, and only an override outranks a flag', async () => {
    const files = {
      '.shiftlint.yml': 'release: [4.20, 3.10]\noverrides:\n- paths: old\n  release: 4.10\n  method: upi\n',
      'new/install-config.yaml': installConfig(),
      'old/install-config.yaml': installConfig(),
      'v3/hosts': inventory(),
    }
    const releases = async (setting?) => (await check(files, setting)).files.map(({ release }) => release)
    expect(await releases()).toEqual(['4.20', '4.10', '3.10'])
    expect(await releases({ release: '4.16' })).toEqual(['4.16', '4.10', '3.10'])
  })

  test.each([
    ['rules:\n  network/overlap: off\n', []],
    ['rules:\n  network/*: notice\n', ['notice']],
    ['rules:\n  network/*: off\n  network/overlap: warning\n', ['warning']],
    ['rules:\n  network/overlap: off\noverrides:\n- paths: ["**/*.yaml"]\n  rules:\n    network/*: error\n', ['error']],
    ['ignore: [lab/]\n', []],
    ['', ['error']],
  ])('%j', async (config, severities) => {
    const result = await check({ '.shiftlint.yml': config, 'lab/install-config.yaml': faulty })
    expect(result.findings.map(({ severity }) => severity)).toEqual(severities)
  })

  test('naming an ignored path checks it', async () => {
    const snapshot = memorySnapshot({ '.shiftlint.yml': 'ignore: lab/old/**\n', 'lab/old/install-config.yaml': faulty })
    const count = async (path) => (await checkPaths(snapshot, [path], optionsOf())).findings.length
    expect([await count('lab'), await count('lab/old'), await count('lab/old/install-config.yaml')]).toEqual([0, 1, 1])
  })

  test("the team's own variables are no typos", async () => {
    const hosts = inventory('openshift_master_api_porte=1')
    expect(await findings({ hosts })).toHaveLength(1)
    expect(await findings({ hosts, '.shiftlint.yml': 'variables: [openshift_*_porte]\n' })).toEqual([])
  })

  test.each([
    ['release: 4.21\nignroe: [a]\n', 2, /`ignore`/],
    ['rules:\n  network/overlpa: off\n', 2, /`network\/overlap`/],
    ['rules:\n  network/overlap: eror\n', 2, /`error`/],
    ['release: latest\n', 1, /release such as/],
    ['release: 4.21\nrelease: 4.20\n', 1, /set again/],
    ['overrides:\n- release: 4.21\n', 2, /`paths`/],
    ['overrides:\n  paths: a\n', 1, /list/],
    ['- a\n', 1, /map/],
    ['rules:\n  shiftlint/config: off\n bad: [\n', 3, /./],
  ])('the mistake in %j is an error on its line', async (config, line, message) => {
    const result = await check({ '.shiftlint.yml': config })
    expect(result.findings).toMatchObject([
      { rule: 'shiftlint/config', severity: 'error', line, message: expect.stringMatching(message) },
    ])
  })

  test('a misspelt key is reported on each line that has it', async () => {
    const { findings: found } = await check({ '.shiftlint.yml': 'releaes: 4.20\nreleaes: 4.20\n' })
    expect(found.map(({ message }) => message)).toEqual(Array(2).fill(expect.stringContaining('`release`')))
  })

  test('the documented example is valid, also by the schema', async () => {
    const [, example] = /```yaml\n([^`]+)/.exec(readFileSync('docs/configuration.md', 'utf8'))!
    const isValid = new Ajv().compile(JSON.parse(readFileSync('schemas/shiftlint.json', 'utf8')))
    expect(await findings({ '.shiftlint.yml': example })).toEqual([])
    expect([isValid(parse(example!)), isValid({ relase: '4.21' })]).toEqual([true, false])
  })
})

describe('a suppression comment', () => {
  const comment = '# shiftlint-ignore network/overlap: routed elsewhere'

  test.each([
    ['above its line', [...OVERLAP.slice(0, 2), `  ${comment}`, '  # more words', OVERLAP[2]]],
    ['after it', [...OVERLAP.slice(0, 2), `${OVERLAP[2]} ${comment}`]],
  ])('silences the finding %s', async (_, lines) =>
    expect(await findings({ 'install-config.yaml': installConfig(...lines) })).toEqual([]),
  )

  test('works in INI, and on that line alone', async () => {
    const hosts = inventory(
      '; shiftlint-ignore variable/misspelt: ours',
      'openshift_master_api_porte=1',
      'openshift_master_console_porte=1',
    )
    expect(await findings({ hosts })).toEqual([expect.stringMatching(/variable\/misspelt hosts:18$/)])
  })

  test('works in a template that was skipped, where no other is called unused', async () => {
    const text = installConfig(comment, '{{ more }}', '# shiftlint-ignore syntax/skipped-template: generated', '- b')
    expect(await findings({ 'install-config.yaml': text })).toEqual([])
  })

  test('that silences nothing is reported, with the nearest rule', async () => {
    const { findings: found } = await check({
      'install-config.yaml': installConfig('# shiftlint-ignore network/overlpa', ...OVERLAP),
    })
    expect(found).toMatchObject([
      { rule: 'shiftlint/suppression', line: 8, message: expect.stringContaining('`network/overlap`') },
      { rule: 'network/overlap' },
    ])
  })
})
