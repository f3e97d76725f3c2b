import { memoizedUpTo } from './memoized.ts'

const NAMES_REMEMBERED = 10_000

/** The name of a host or a numbered item, which no rule looks up. */
const ONE_OF_MANY = /\.|\d\d/

/** The one copy of a name that V8 keeps for property keys. It compares faster than a slice of a file does. */
export const interned = memoizedUpTo(NAMES_REMEMBERED, (name: string) =>
  ONE_OF_MANY.test(name) ? name : (Object.keys({ [name]: true })[0] ?? name),
)
