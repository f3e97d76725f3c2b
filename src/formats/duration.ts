const SECONDS: Readonly<Record<string, number>> = { ns: 1e-9, us: 1e-6, µs: 1e-6, ms: 1e-3, s: 1, m: 60, h: 3600 }

/** The length of a duration as Go writes it, such as `1h30m`. */
export function secondsIn(text: string): number | undefined {
  if (text === '0') return 0
  const parts = Array.from(text.matchAll(/(\d+(?:\.\d*)?|\.\d+)([nuµm]?s|m|h)/gy))
  if (!text || parts.map(([whole]) => whole).join('') !== text) return undefined
  return parts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (SECONDS[unit] ?? 0), 0)
}
