import editDistance from 'damerau-levenshtein'

export const LETTERS_PER_SLIP = 4
const MOST_SLIPS = 2

const counts = new Int16Array(32)

/** How many letters one word has that the other lacks: a floor to their edit distance, and far quicker. */
function surplusLetters(word: string, other: string): number {
  counts.fill(0)
  for (let at = 0; at < other.length; at++) counts[other.charCodeAt(at) % counts.length]!++
  let surplus = 0
  for (let at = 0; at < word.length; at++) if (counts[word.charCodeAt(at) % counts.length]!-- <= 0) surplus++
  return surplus
}

/** The edit distance of two words. Where that is plainly more than `most`, it is not worked out, and is infinite. */
export function slipsBetween(word: string, other: string, most: number): number {
  const isFar = Math.abs(word.length - other.length) > most || surplusLetters(word, other) > most
  return isFar ? Infinity : editDistance(word, other).steps
}

export function slipsAllowedIn(word: string): number {
  return Math.min(Math.floor(word.length / LETTERS_PER_SLIP), MOST_SLIPS)
}

/** The one choice that `word` is a slip of the keyboard away from. A tie gives nothing, since a fix must not guess. */
export function nearest(word: string, choices: Iterable<string>): string | undefined {
  const typed = word.toLowerCase()
  let best: string[] = []
  let bestSteps = slipsAllowedIn(typed)
  for (const choice of choices) {
    if (Math.abs(choice.length - typed.length) > bestSteps) continue
    const steps = slipsBetween(typed, choice.toLowerCase(), bestSteps)
    if (steps < bestSteps) [best, bestSteps] = [[choice], steps]
    else if (steps === bestSteps) best.push(choice)
  }
  return best.length === 1 ? best[0] : undefined
}

/** A word without what its spellings differ in: case, spaces, dashes and underscores. */
export function squeezed(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '')
}

/** A slip in letters has one likely repair. But `gp4` is no more `gp3` than `gp2`, nor is `ca-east-1` `sa-east-1`. */
export function nearestChoice(text: string, choices: readonly string[]): string | undefined {
  const digits = (word: string): string => word.replace(/\D/g, '')
  const match =
    choices.find((choice) => squeezed(choice) === squeezed(text)) ??
    (isRecombined(text, choices) ? undefined : nearest(text, choices))
  return match !== undefined && digits(match) === digits(text) ? match : undefined
}

/** Made of several words that are each spelt right. */
function isRecombined(text: string, choices: readonly string[]): boolean {
  const words = text.split('-')
  return words.length > 1 && words.every((word) => choices.some((choice) => choice.split('-').includes(word)))
}
