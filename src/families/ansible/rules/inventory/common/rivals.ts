import type { Field } from '../../../../../syntax/field.ts'
import type { Place } from '../../../../../syntax/source.ts'
import { toPlain, type Value } from '../../../../../syntax/value.ts'

export function isSamePlace(a: Place | undefined, b: Place | undefined): boolean {
  return a?.file === b?.file && a?.start === b?.start
}

/** The value as text in which the spellings of one number or truth are alike. */
function meaningOf(value: Value): string | undefined {
  const text = value.kind === 'scalar' ? String(value.value) : JSON.stringify(toPlain(value))
  if (/^(?:true|yes)$/i.test(text)) return 'true'
  return /^(?:false|no)$/i.test(text) ? 'false' : text
}

/** Whether two settings are known to differ, with no template condition between them to explain it. */
export function disagree({ value: loser }: Field, { value: winner }: Field): boolean {
  if (!loser || !winner || isSamePlace(loser, winner)) return false
  const [lost, won] = [meaningOf(loser), meaningOf(winner)]
  if (lost === undefined || won === undefined || lost === won) return false
  const between = loser.file === winner.file ? loser.file.text.slice(loser.end, winner.start) : ''
  return !between.includes('{%')
}
