import { expect, test, vi } from 'vitest'
import { onlyIf } from '../../src/model/rule.ts'

test.each([0, 3])('a costly condition is asked at most once for %i findings', (count) => {
  const [holds, report] = [vi.fn(() => true), vi.fn()]
  const check = (_, context) => Array.from({ length: count }, () => context.report())
  onlyIf(holds, check)({}, { report } as any)
  expect(report).toHaveBeenCalledTimes(count)
  expect(holds).toHaveBeenCalledTimes(Math.min(count, 1))
})
