import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Survey } from '../../../src/engine/discover/survey.ts'
import { LOADER } from '../../../src/families/manifests/loader.ts'
import { memorySnapshot, optionsOf } from '../../support/memory.ts'

const CASES = readFileSync('__tests__/fixtures/kustomize.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

/** A value as something to compare with, in which an unknown part equals anything. */
function patternOf(value) {
  if (value.kind === 'unknown') return expect.anything()
  if (value.kind === 'scalar') return value.value
  if (value.kind === 'list') return value.members.map(patternOf)
  return Object.fromEntries([...value.entries].map(([key, member]) => [key, patternOf(member)]))
}

async function objectsOf(files) {
  const survey = new Survey(memorySnapshot(files), optionsOf())
  await survey.read(Object.keys(files))
  const units: any[] = (await survey.link()).filter(({ appliedBy }) => appliedBy?.includes('top/kustomization.yaml'))
  const readings = await Promise.all(units.map(async (unit) => LOADER.read(unit)))
  return readings.flatMap((reading) => [...reading.variants()].flatMap((variant: any) => variant.load().objects))
}

test.each(CASES.map((each) => [each.id, each]))('%s', async (_, { files, built, isUnknown = false }) => {
  const objects = await objectsOf(files)
  const whole = objects.filter(({ isPartial }) => !isPartial).map(({ written }) => patternOf(written.value))
  if (!built) return expect(whole.length).toBeLessThan(objects.length)
  expect(built).toEqual(expect.arrayContaining(whole))
  expect(objects).toHaveLength(built.length)
  if (!isUnknown) expect(JSON.parse(JSON.stringify(whole))).toEqual(expect.arrayContaining(built))
})
