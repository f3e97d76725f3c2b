function rememberedIn<Key, Result>(
  results: { get(key: Key): Result | undefined; has(key: Key): boolean; set(key: Key, result: Result): unknown },
  resultOf: (key: Key) => Result,
): (key: Key) => Result {
  return (key) => {
    let result = results.get(key)
    if (result === undefined && !results.has(key)) results.set(key, (result = resultOf(key)))
    return result as Result
  }
}

/** A function that works out its result once for each key. */
export function memoized<Key, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
  return rememberedIn(new Map<Key, Result>(), resultOf)
}

/** Like `memoized`, but a result is kept no longer than its key. */
export function memoizedWeakly<Key extends object, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
  return rememberedIn(new WeakMap<Key, Result>(), resultOf)
}

/**
 * Like `memoized`, for keys that come one after another, as clusters do. A `WeakMap` would hold each cluster's whole
 * tree until a full collection.
 */
export function memoizedLatest<Key, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
  let latest: { key: Key; result: Result } | undefined
  return (key) => {
    if (!latest || latest.key !== key) latest = { key, result: resultOf(key) }
    return latest.result
  }
}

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

/** A value that is worked out on first use, so that a run which never asks does not pay for it. */
export function lazy<Result>(resultOf: () => Result): () => Result {
  let known: { result: Result } | undefined
  return () => (known ??= { result: resultOf() }).result
}
