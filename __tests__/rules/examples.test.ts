import { describe, expect, test } from 'vitest'
import { allRules } from '../../scripts/rules/catalog.ts'
import { complete, settingOf } from '../support/complete.ts'
import { FORMS } from '../support/forms.ts'
import { brief, check as checkFiles, compare, withFixes, withOffer } from '../support/memory.ts'

const RULES = await allRules()

const ids = RULES.map(({ id }) => id)

test('each rule has the id of its path, and no other rule has it', () => {
  expect(ids).toEqual(RULES.map(({ file }) => file.id))
  expect(new Set(ids).size).toBe(ids.length)
})

describe.each(RULES.map((rule) => [rule.id, rule] as const))('%s', (id, rule) => {
  const isOwn = (finding) => finding.rule === id

  test('has examples, and yields only to rules that exist', () => {
    // Only a fault in the program shows a crash, so that rule has a test of its own.
    expect(rule.examples.length > 0).toBe(id !== 'shiftlint/crash')
    expect(ids).toEqual(expect.arrayContaining([...(rule.yieldsTo ?? [])]))
  })

  describe.each(rule.examples.map((example, index) => [index + 1, example] as const))('example %i', (_, example) => {
    const setting = settingOf(rule, example)
    const [wrong, right] = [complete(rule, example, 'wrong'), complete(rule, example, 'right')]
    const before = example.before && complete(rule, example, 'before')
    const check = (files) => (before ? compare(before, files, setting) : checkFiles(files, setting))

    test('wrong gives the finding, and its fix gives right', async () => {
      const result = await check(wrong)
      const own = result.findings.filter(isOwn)
      expect(own, [...result.findings.map(brief), ...Object.values(wrong)].join('\n')).not.toEqual([])
      for (const { message } of own)
        expect(message).toMatch(/^(?!.*\b(?:undefined|NaN|\[object)\b(?<!is undefined)).*[.?]$/)
      if (own.some(({ fix }) => fix)) expect(withFixes(wrong, result, isOwn)).toEqual(right)
    })

    test('each offer for wrong removes its finding and adds no error', async () => {
      const result = await check(wrong)
      const count = ({ findings }, isCounted) => findings.filter(isCounted).length
      const isError = ({ severity }) => severity === 'error'
      expect(count(result, isOwn)).toBeGreaterThan(0)
      for (const offer of result.findings.filter(isOwn).flatMap(({ offers }) => offers ?? [])) {
        const after = await check(withOffer(wrong, result, offer))
        expect(count(after, isOwn), offer.title).toBeLessThan(count(result, isOwn))
        expect(count(after, isError), offer.title).toBeLessThanOrEqual(count(result, isError))
      }
    })

    test('right passes', async () => {
      const { findings, files } = await check(right)
      const objections = findings.filter((finding) => isOwn(finding) || finding.severity === 'error')
      expect(
        objections.map((finding) => `${brief(finding)} ${finding.message}`),
        Object.values(right).join('\n'),
      ).toEqual([])
      if (!('.shiftlint.yml' in right)) expect(files).not.toEqual([])
    })

    if (before) return

    test('other forms of wrong give the same', async () => {
      const plain = await check(wrong)
      const placesIn = ({ findings }, moved = (line) => line) =>
        new Set(findings.filter(isOwn).map(({ severity, line }) => `${severity} ${moved(line)}`))
      for (const form of FORMS.filter(({ appliesTo }) => appliesTo?.(wrong, id) ?? true)) {
        const files = form.of(wrong)
        const result = await check(files)
        expect(placesIn(result), form.name).toEqual(placesIn(plain, form.line))
        if (form.keepsFixes)
          expect(withFixes(files, result, isOwn), form.name).toEqual(form.of(withFixes(wrong, plain, isOwn)))
      }
    })
  })
})
