/** Stands for the characters of a template expression or placeholder inside otherwise literal text. */
export const HOLE = '\uE000'

/** Quicker than `includes`, which is slow to seek a wide character. */
const ANY_HOLE = new RegExp(HOLE)

export function hasHole(text: string): boolean {
  return ANY_HOLE.test(text)
}

export function holesFor(text: string): string {
  return HOLE.repeat(text.length)
}
