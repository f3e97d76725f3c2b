import { readdirSync, readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { expect, test } from 'vitest'
import { parseAllDocuments } from 'yaml'
import { allRules } from '../../../scripts/rules/catalog.ts'
import { schemaOf } from '../../../src/cli/schema.ts'
import { CLOSED_CHOICES } from '../../../src/families/install/json-schema/choices.ts'
import { KINDS } from '../../../src/families/manifests/facts/kinds.ts'
import { parseRelease } from '../../../src/formats/release.ts'
import { lazy, memoized } from '../../../src/support/memoized.ts'
import { folderOf } from '../../support/cli.ts'
import { installConfig } from '../../support/clusters.ts'
import { complete, settingOf } from '../../support/complete.ts'
import { check } from '../../support/memory.ts'

const SLOW = { timeout: 300_000 }

const schemaFor = async (kind, release) => JSON.parse(JSON.stringify(await schemaOf([parseRelease(release)], kind)))
const compiled = memoized(async (name: string) => {
  const [kind, release = '4.21'] = name.split(' ')
  const ajv = new Ajv({
    strictTypes: false,
    allowMatchingProperties: true,
    inlineRefs: false,
    code: { optimize: false },
  })
  return ajv
    .addVocabulary(['defaultSnippets', 'deprecationMessage', 'patternErrorMessage'])
    .compile(await schemaFor(kind, release))
})

/** What the schema has against a document, which is read as an editor reads it. */
async function objections(kind, release, document) {
  const validate = await compiled(KINDS.includes(kind) ? kind : `${kind} ${release}`)
  return validate(document) ? [] : [`${validate.errors[0].instancePath} ${JSON.stringify(validate.errors[0].params)}`]
}

const isClean = ({ findings }) => findings.every(({ severity }) => severity === 'notice')

function documentsOf(text) {
  const documents = parseAllDocuments(text, { merge: true, logLevel: 'silent' })
  const isTemplate = /\{%|(?:^|[:-] )\s*\{\{/m.test(text)
  return isTemplate || documents.some(({ errors }) => errors.length) ? [] : documents.map((each) => each.toJS())
}

const cleanSamples = lazy(async () => {
  const fixtures = ['install-configs', 'manifests', 'late-failures', 'reported-faults'].flatMap((name) =>
    readFileSync(`__tests__/fixtures/${name}.jsonl`, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  )
  const pages = (await allRules()).flatMap((rule) =>
    rule.examples.map((example) => ({
      id: rule.id,
      files: complete(rule, example, 'right'),
      ...settingOf(rule, example),
    })),
  )
  const examples = readdirSync('examples').map((id) => ({
    id,
    release: '4.21',
    files: Object.fromEntries(
      readdirSync(`examples/${id}`).flatMap((name) =>
        name.endsWith('.yaml') ? [[name, readFileSync(`examples/${id}/${name}`, 'utf8')]] : [],
      ),
    ),
  }))
  const samples = []
  for (const sample of [...fixtures.filter(({ verdict }) => verdict !== 'reject'), ...pages, ...examples]) {
    const isSilenced = /shiftlint/.test(JSON.stringify(sample.files))
    const result = sample.release?.startsWith('3.') || isSilenced ? undefined : await check(sample.files, sample)
    if (result && isClean(result)) samples.push({ ...sample, checked: result.files })
  }
  return samples
})

test('no schema refuses what shiftlint passes', SLOW, async () => {
  const refused = []
  const seen = []
  for (const { id, files, checked } of await cleanSamples()) {
    for (const { path, kind: fileKind, release, skipped } of checked) {
      const documents = skipped ? [] : documentsOf(files[path])
      for (const document of documents) {
        const isConfig =
          /^(?:install|agent)-config$/.test(fileKind) &&
          documents.length === 1 &&
          !document?.data &&
          !document?.stringData
        const kind = KINDS.includes(document?.kind) ? document.kind : isConfig && fileKind
        if (!kind) continue
        seen.push(kind)
        const newest = release.match(/\d+\.\d+/g)?.at(-1)
        refused.push(...(await objections(kind, newest, document)).map((each) => `${id} ${path}: ${each}`))
      }
    }
  }
  expect(refused).toEqual([])
  expect(new Set(seen)).toEqual(new Set(['install-config', 'agent-config', ...KINDS]))
  expect(seen.length).toBeGreaterThan(500)
})

/** Adds a key that no sample has. */
const RARE_KEYS = {
  bootMode: (text) => text.replace(/^( +)bootMACAddress:.*/m, '$&\n$1bootMode: UEFI'),
  sourcePolicy: (text) => text.replace(/^imageDigestSources:\n( *)- /m, '$&sourcePolicy: NeverContactSource\n$1  '),
}

test.for(Object.keys(CLOSED_CHOICES))('shiftlint too refuses any other %s, and names no other', SLOW, async (name) => {
  const key = name.split('.').at(-1)
  const pattern = new RegExp(`(\\b${key}:\\s+(?:- |\\[)?)\\w[\\w.]*`)
  const fits = (text = '') => pattern.test(text) && (key === name || text.includes(`${name.split('.')[0]}:`))
  const samples = (await cleanSamples()).flatMap((sample) => {
    const text = RARE_KEYS[key]?.(sample.files['install-config.yaml'] ?? '') ?? sample.files['install-config.yaml']
    const isUsable = sample.release && fits(text) && documentsOf(text).length === 1
    return isUsable ? { ...sample, files: { ...sample.files, 'install-config.yaml': text } } : []
  })
  expect(samples).not.toEqual([])
  for (const sample of new Map(samples.map((each) => [each.release, each])).values()) {
    const withValue = (value) => sample.files['install-config.yaml'].replace(pattern, `$1${value}`)
    const refusalsOf = (value) => objections('install-config', sample.release, documentsOf(withValue(value))[0])
    const result = await check({ ...sample.files, 'install-config.yaml': withValue('other') }, sample)
    expect([isClean(result), (await refusalsOf('other')).length], sample.id).toEqual([false, 1])
    const named = result.findings.flatMap(
      ({ message }) =>
        /`other`, but must be (.*?`)(?:\. |\.$| on | in )/.exec(message)?.[1].match(/(?<=`)[\w.]+(?=`)/g) ?? [],
    )
    for (const choice of named) expect(await refusalsOf(choice), `${sample.id} ${choice}`).toEqual([])
  }
})

const HOST = (type) => `hosts: [{ networkConfig: { interfaces: [{ name: eno1, type: ${type} }] } }]`

test.for([
  ['install-config', '4.12', 'cpuPartitioningMode: AllNodes', false],
  ['install-config', '4.13', 'cpuPartitioningMode: AllNodes', true],
  ['install-config', '4.16', 'featureSet: LatencySensitive', false],
  ['install-config', '4.16', "controlPlane: { replicas: '3' }", false],
  ['install-config', '4.16', 'controlPlane:\n  replicas: ${MASTERS}', true],
  ['install-config', '4.16', 'publish: internal', false],
  ['install-config', '4.16', 'fips: yes', true],
  ['install-config', '4.16', 'pullSecret: {}', true],
  ['install-config', '4.16', 'pullSecret: {...}', true],
  ['install-config', '4.16', 'pullSecret: { auths: {} }', false],
  ['install-config', '4.16', 'networking: { clusterNetwork: [{ hostprefix: 23 }] }', true],
  ['install-config', '4.16', 'networking: { clusterNetwork: [{ hostprefx: 23 }] }', false],
  ['install-config', '4.22', 'tomorrow: true', false],
  ['install-config', '5.9', 'tomorrow: true\npublish: Later', true],
  ['agent-config', '4.21', HOST('ethernet'), true],
  ['agent-config', '4.21', HOST('eth'), false],
  ['NMStateConfig', '4.21', 'spec: { config: { routs: {} } }', false],
  ['ClusterInstance', '4.21', 'spec: { nodes: [{ bootMode: uefi }] }', false],
])('the schema of %s %s judges %j as %s', async ([kind, release, text, verdict]) => {
  expect(await objections(kind, release, documentsOf(text)[0])).toHaveLength(verdict ? 0 : 1)
})

test('every key of a config has a description, but for the fields of Kubernetes and of one preview', async () => {
  const bare = new Set()
  for (const [kind, release] of [
    ...['4.3', '4.8', '4.11', '4.13', '4.20', '5.0'].map((each) => ['install-config', each]),
    ['agent-config', '5.0'],
  ]) {
    const { definitions, ...root } = await schemaFor(kind, release)
    for (const [type, { properties = {} }] of Object.entries<any>({ root, ...definitions }))
      for (const [key, { description }] of Object.entries<any>(properties))
        if (!description && !/^(?:meta\.|nmstate\.|machine\.SubnetFilter)/.test(type)) bare.add(`${type}.${key}`)
  }
  expect([...bare]).toEqual([])
})

test('a key is marked from the release that deprecates it', async () => {
  const markOf = async (release) =>
    (await schemaFor('install-config', release)).definitions['baremetal.Platform'].properties.apiVIP.deprecationMessage
  expect([await markOf('4.11'), await markOf('4.12')]).toEqual([undefined, 'apiVIP is deprecated. Use apiVIPs.'])
})

test('a checking run loads nothing of the schemas', () => {
  const script = 'process.on("exit", () => console.error(Object.keys(require.cache).join("\\n")))'
  const folder = folderOf({ 'install-config.yaml': installConfig(), 'loaded.cjs': script })
  const holdsSchema = (args) =>
    folder
      .run(args, { env: { NODE_OPTIONS: '--require ./loaded.cjs' } })
      .stderr.trim()
      .split('\n')
      .some((path) => /#\/definitions\/|Name servers and search domains/.test(readFileSync(path, 'utf8')))
  expect([holdsSchema([]), holdsSchema(['schema', '--release', '4.21'])]).toEqual([false, true])
})
