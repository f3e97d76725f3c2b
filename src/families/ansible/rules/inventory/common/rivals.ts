import type { Field } from '../../../../../syntax/field.ts'
import { toPlain, type Value } from '../../../../../syntax/value.ts'

/** Alike for two look-ups that lead to one written value. */
export function placeKeyOf({ value }: Field): string {
  return value ? `${value.start} ${value.file.path}` : ''
}

/** The value as text in which the spellings of one number or truth are alike. */
function meaningOf(value: Value): string | undefined {
  const text = value.kind === 'scalar' ? String(value.value) : JSON.stringify(toPlain(value))
  if (/^(?:true|yes)$/i.test(text)) return 'true'
  return /^(?:false|no)$/i.test(text) ? 'false' : text
}

/** Whether two settings are known to differ, with no template condition between them to explain it. */
export function disagree({ value: loser }: Field, { value: winner }: Field): boolean {
  if (!loser || !winner || (loser.file === winner.file && loser.start === winner.start)) return false
  const [lost, won] = [meaningOf(loser), meaningOf(winner)]
  if (lost === undefined || won === undefined || lost === won) return false
  const between = loser.file === winner.file ? loser.file.text.slice(loser.end, winner.start) : ''
  return !between.includes('{%')
}
