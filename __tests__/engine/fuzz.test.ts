import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allRules } from '../../scripts/rules/catalog.ts'
import { toMarkdown } from '../../src/report/markdown.ts'
import { toText } from '../../src/report/text.ts'
import { runs } from '../support/arbitraries.ts'
import { installConfig } from '../support/clusters.ts'
import { complete, settingOf } from '../support/complete.ts'
import { check, withFixes, withOffer } from '../support/memory.ts'

const RULES = await allRules()

const RUNS = { ...runs(400), endOnFailure: true }

const valid = RULES.flatMap((rule) =>
  rule.examples.map((example) => ({ files: complete(rule, example, 'right'), setting: settingOf(rule, example) })),
)

const VALUES = [
  '',
  '[]',
  '{}',
  '[~]',
  '[[]]',
  '{a: b}',
  "['a', 1]",
  "{'a': None}",
  '[{}]',
  'null',
  '0',
  '-1',
  '1e99',
  '3.10',
  '"3"',
  'True',
  'x y',
  '::',
  '0.0.0.0/0',
  'fd00::1/64',
  '10.0.0.1/8',
  '{{ a }}',
  '__proto__',
  'constructor',
  '*a',
  '&a b',
  '|',
  '"',
]
const NOISE = [
  '{% if a %}',
  '{% else %}',
  '{% endif %}',
  '{{ a }}',
  '---',
  '[a:vars]',
  '[nodes]',
  '\t',
  '- ',
  '#',
  '=',
  ':',
  '\r',
  '\\',
  "'",
  '<<: *a',
  '\uE000',
]

type Mutation = (line: string, pick: number) => string[]

/** The slips that people make, for which there may be a fix. */
const SLIPS: Mutation[] = [
  (line, pick) => [line.replace(new RegExp(`^(.{${pick % 30}})(\\w)(\\w)`), '$1$3$2')],
  (line, pick) => [line.replace(new RegExp(`^(.{${pick % 30}})\\w`), '$1')],
  (line) => [line.replace(/(?<=: |=)(.+)/, '"$1"')],
  (line) => [line.replace(/(?<=: |=).+/, (value) => value.toLowerCase())],
  (line) => [line.replace(/\.0\//, '.1/')],
  (line) => [`  ${line}`],
  (line) => [line.replace(/^ {2}/, '')],
  (line) => [`${line} # note`],
  (line) => [line, line],
  () => [],
]
const DAMAGE: Mutation[] = [
  ...SLIPS,
  (line, pick) => [line.replace(/(?<=: |=|- ).*|(?<=:)$/, ` ${VALUES[pick % VALUES.length]}`)],
  (line, pick) => [line.replace(/[\w-]+(?=[:=])/, VALUES[pick % VALUES.length]!)],
  (line, pick) => [line, NOISE[pick % NOISE.length]!],
  (line, pick) => [line.slice(0, pick % 40) + NOISE[pick % NOISE.length] + line.slice(pick % 40)],
]

function mutated(mutations: Mutation[], most) {
  const step = fc.record({
    mutate: fc.constantFrom(...mutations),
    file: fc.nat(),
    line: fc.noBias(fc.nat()),
    pick: fc.noBias(fc.nat()),
  })
  return fc
    .tuple(fc.noBias(fc.constantFrom(...valid)), fc.array(step, { minLength: 1, maxLength: most }), fc.boolean())
    .map(([cluster, steps, isStated]) => {
      const files = { ...cluster.files }
      for (const { mutate, file, line, pick } of steps) {
        const name = Object.keys(files)[file % Object.keys(files).length]!
        const lines = files[name]!.split('\n')
        lines.splice(line % lines.length, 1, ...mutate(lines[line % lines.length]!, pick))
        files[name] = lines.join('\n')
      }
      return { files, setting: isStated ? cluster.setting : {} }
    })
}

test('damaged files give findings inside the file, never a crash', async () => {
  await fc.assert(
    fc.asyncProperty(mutated(DAMAGE, 5), async ({ files, setting }) => {
      const result = await check(files, setting)
      for (const { file, line, endLine, message } of result.findings) {
        expect(line <= endLine && endLine <= files[file]!.split('\n').length).toBe(true)
        expect(message).not.toMatch(/[\n\uE000]|\[object /)
      }
      expect(toText(result, false) + toMarkdown(result)).not.toBe('')
    }),
    RUNS,
  )
})

test('each fix or offer, made alone, removes its finding, leaves other lines alone and causes no error', async () => {
  const made = { fixes: 0, offers: 0 }
  const count = ({ findings }, isCounted) => findings.filter(isCounted).length
  const isError = ({ severity }) => severity === 'error'
  const letters = (files) =>
    JSON.stringify(files)
      .replace(/\\[nt]|[^a-z\d]/gi, '')
      .toLowerCase()
  await fc.assert(
    fc.asyncProperty(mutated(SLIPS, 2), async ({ files, setting }) => {
      const before = await check(files, setting)
      if (!count(before, isError)) expect(count(await check(withFixes(files, before), setting), isError)).toBe(0)
      for (const finding of before.findings) {
        for (const remedy of finding.fix ? [finding.fix] : (finding.offers ?? [])) {
          made[finding.fix ? 'fixes' : 'offers']++
          const fixed = withOffer(files, before, remedy)
          const after = await check(fixed, setting)
          const isSame = ({ fingerprint, rule, message }) =>
            fingerprint === finding.fingerprint || (rule === finding.rule && message === finding.message)
          expect(count(after, isSame), finding.message).toBeLessThan(count(before, isSame))
          const isSyntax = ({ rule }) => rule.startsWith('syntax/')
          expect(count(after, isSyntax)).toBeLessThanOrEqual(count(before, isSyntax))
          // To mend an error in how something is written may show the errors in what it says.
          const mayUncover =
            isError(finding) && (letters(fixed) === letters(files) || remedy.title.startsWith('Rename'))
          if (!mayUncover) expect(count(after, isError), remedy.title).toBeLessThanOrEqual(count(before, isError))
          const { file } = remedy.edits[0]!
          const untouched = files[file]!.split('\n').filter(
            (_, index) => !remedy.edits.some(({ line, endLine }) => line <= index + 1 && index < endLine),
          )
          expect(fixed[file].split('\n')).toEqual(expect.arrayContaining(untouched))
        }
      }
    }),
    RUNS,
  )
  expect(made.fixes).toBeGreaterThan(RUNS.numRuns / 20)
  expect(made.offers).toBeGreaterThan(0)
})

test.each([
  ['nesting', `a: ${'['.repeat(500_000)}`],
  [
    'nesting through aliases',
    Array.from({ length: 120 }, (_, level) => `a${level}: &a${level} [${level ? `*a${level - 1}` : ''}]`).join('\n'),
  ],
  [
    'aliases',
    Array.from(
      { length: 12 },
      (_, level) => `a${level}: &a${level} [${`${level ? `*a${level - 1}` : 'x'}, `.repeat(9)}]`,
    ).join('\n'),
  ],
  ['branches', '{% if a %}\nfips: true\n{% endif %}\n'.repeat(3000)],
])('too much %s is refused', async (_, text) => {
  const { findings } = await check({ 'install-config.yaml': installConfig(text) })
  expect(findings).toMatchObject([{ rule: 'syntax/limit', severity: 'error' }])
})
