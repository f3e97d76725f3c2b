// A pattern here must be global, and no match empty.

/** The end of the first match beyond `most` of them. */
export function endOfMatchPast(most: number, pattern: RegExp, text: string): number | undefined {
  if (text.length <= most) return undefined
  const matcher = new RegExp(pattern)
  for (let count = 1; matcher.test(text); count++) if (count > most) return matcher.lastIndex
  return undefined
}

/** As `matchAll` gives them, which first copies the pattern: that takes longer than searching a short text. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches = []
  pattern.lastIndex = 0
  for (let match; (match = pattern.exec(text));) matches.push(match)
  return matches
}
