import { expect, test, vi } from 'vitest'
import { memoizedUpTo } from '../../src/support/memoized.ts'

test('results are remembered until there are more than the limit', () => {
  const work = vi.fn((key) => key * 2)
  const doubled = memoizedUpTo(2, work)
  expect([1, 2, 1, 3, 1].map((key) => doubled(key))).toEqual([2, 4, 2, 6, 2])
  expect(work.mock.calls.flat()).toEqual([1, 2, 3, 1])
})
