import { expect, test, vi } from 'vitest'
import { onlyIf } from '../../src/model/rule.ts'
import { Candidates, explore } from '../../src/model/target.ts'

const CANDIDATES = new Candidates([12, 14, 16].map((minor) => ({ release: { major: 4, minor } })))

/** What is reported for each release, oldest first. */
function reportsOf(check) {
  const subject = {}
  const outcomes = explore(CANDIDATES, (target) => {
    const problems: string[] = []
    check(subject, { target, report: (_, problem) => problems.push(problem) })
    return problems.join()
  })
  return CANDIDATES.list.map((each) => outcomes.find(({ candidates }) => candidates.list.includes(each))?.result)
}

test.each([0, 3])('a costly condition is asked at most once for %i findings', (count) => {
  const holds = vi.fn(() => true)
  const check = (_, { report }) => Array.from({ length: count }, () => report(undefined, 'x'))
  expect(reportsOf(onlyIf(holds, check))[0]).toBe(Array(count).fill('x').join())
  expect(holds).toHaveBeenCalledTimes(Math.min(count, 1))
})

test('a check that asks nothing runs once, however its condition divides the releases', () => {
  const check = vi.fn((_, { report }) => report(undefined, 'x'))
  expect(reportsOf(onlyIf((_, target) => target.isRelease('4.14+'), check))).toEqual(['', 'x', 'x'])
  expect(check).toHaveBeenCalledTimes(1)
})

test('a check that asks runs again, even if the first group of releases agreed on its question', () => {
  const inner = onlyIf(
    () => true,
    (_, { report, target }: any) => report(undefined, target.isRelease('4.14+') ? 'new' : 'old'),
  )
  const check = (subject, context) => [context.target.isRelease('4.16+'), inner(subject, context)]
  expect(reportsOf(check)).toEqual(['old', 'new', 'new'])
})
