import { lastIndexAtOrBefore } from '../support/sorted.ts'
import type { Span } from '../syntax/source.ts'
import type { Hidden } from './line.ts'

/** The values of a file that templates print, by the kind of key that they end up under. */
export interface Flows {
  readonly public: readonly Span[]
  readonly secret: readonly Span[]
}

/** A variable that fills in a public key is as public, unless it is a secret by itself or fills one in too. */
export function withFlows(hidden: Hidden[], flows: Flows | undefined): Hidden[] {
  if (!flows) return hidden
  const shown = flows.public.toSorted((a, b) => a.start - b.start)
  const starts = shown.map(({ start }) => start)
  const rest = hidden.flatMap((span) => {
    if (span.isSecret) return span
    const parts: Hidden[] = []
    let { start } = span
    for (let index = Math.max(lastIndexAtOrBefore(starts, start), 0); index < shown.length; index++) {
      const cut = shown[index]
      if (!cut || cut.start >= span.end) break
      if (cut.start > start) parts.push({ ...span, start, end: cut.start })
      start = Math.max(start, cut.end)
    }
    return start < span.end ? [...parts, { ...span, start }] : parts
  })
  return [...rest, ...flows.secret.map(({ start, end }) => ({ start, end, isSecret: true }))]
}
