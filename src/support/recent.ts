/** Like `memoized`, for keys that come from files: it starts afresh once it holds `limit` results. */
export function memoizedUpTo<Key, Result>(limit: number, resultOf: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>()
  return (key) => {
    const known = results.get(key)
    if (known !== undefined) return known
    if (results.size >= limit) results.clear()
    const result = resultOf(key)
    if (result !== undefined) results.set(key, result)
    return result
  }
}
