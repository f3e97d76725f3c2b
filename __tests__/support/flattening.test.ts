import fc from 'fast-check'
import { expect, test } from 'vitest'
import { flat, flatMap } from '../../src/support/flattening.ts'

const { list } = fc.letrec((tie) => ({
  list: fc.sparseArray(fc.oneof({ maxDepth: 3 }, fc.string(), fc.constant(undefined), tie('list')), { maxLength: 5 }),
}))

test("gives what Node's own methods give, holes and all", () => {
  fc.assert(
    fc.property(list, fc.constantFrom(undefined, 0, 1, 2, Infinity), (items, depth) => {
      const step = (item, index, all) => (index % 2 ? item : [[item], all.length])
      expect(flat.call(items, depth)).toStrictEqual(items.flat(depth))
      expect(flatMap.call(items, step)).toStrictEqual(items.flatMap(step))
    }),
    { seed: 1 },
  )
})
