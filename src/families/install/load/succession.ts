import { toPlain, type Plain } from '../../../syntax/value.ts'
import type { Conversion } from './convert.ts'

function holds(whole: Plain | undefined, part: Plain): boolean {
  if (typeof part !== 'object' || part === null) return whole === part
  if (typeof whole !== 'object' || whole === null) return false
  const items = Object.values(whole)
  // Two long lists that say the same are mostly in the same order.
  const isListed = (item: Plain, index: number): boolean =>
    holds(items[index] as Plain, item) || items.some((each: Plain) => holds(each, item))
  if (Array.isArray(part)) return part.every(isListed)
  return Object.entries(part).every(([key, member]) => holds((whole as Record<string, Plain>)[key], member))
}

/** Whether the new key says all that the old one does; `undefined` where a placeholder decides. */
export function repeatsOldValue({ successor, replacement }: Conversion): boolean | undefined {
  const [written, meant] = [successor.value && toPlain(successor.value), toPlain(replacement)]
  return written === undefined || meant === undefined ? undefined : holds(written, meant)
}
