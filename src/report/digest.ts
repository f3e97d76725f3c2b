import { createHash } from 'node:crypto'
import type { Finding } from '../engine/result.ts'

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16)
}

/** Posted comments and code scanning alerts know a finding by this, so it must stay as it is. */
export function digestOf({ fingerprint }: Finding): string {
  return hashOf(fingerprint)
}
