import { memoizedLatest } from '../support/memoized.ts'
import { parseJson } from './json.ts'

/** A pull secret's entries by registry. Each has `auth` or `credsStore`, or the installer refuses it. */
type Auths = ReadonlyMap<string, Readonly<Record<string, unknown>>>

type PullSecret =
  | { readonly auths: Auths; readonly fault?: undefined }
  | { readonly auths?: undefined; readonly fault: 'json' | 'shape' | 'no-auths' }

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Reads a pull secret as Go does, which takes `auths` in any case and null for an empty map. */
export const parsePullSecret = memoizedLatest((text: string): PullSecret => {
  const json = parseJson(text)
  if (json === undefined) return { fault: 'json' }
  if (!isObject(json)) return { fault: 'shape' }
  const key = Object.keys(json).findLast((name) => name.toLowerCase() === 'auths')
  if (key === undefined) return Object.keys(json).length ? { fault: 'no-auths' } : { auths: new Map() }
  const auths = json[key] ?? {}
  if (!isObject(auths)) return { fault: 'shape' }
  const entries = new Map<string, Record<string, unknown>>()
  for (const [registry, entry] of Object.entries(auths)) {
    if (entry !== null && !isObject(entry)) return { fault: 'shape' }
    entries.set(registry, entry ?? {})
  }
  return { auths: entries }
})
