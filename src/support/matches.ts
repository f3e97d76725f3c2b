/** The end of the first match beyond `most` of them. The pattern must be global, and no match empty. */
export function endOfMatchPast(most: number, pattern: RegExp, text: string): number | undefined {
  if (text.length <= most) return undefined
  const matcher = new RegExp(pattern)
  for (let count = 1; matcher.test(text); count++) if (count > most) return matcher.lastIndex
  return undefined
}
