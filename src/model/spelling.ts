import { squeezed } from '../support/nearest.ts'
import type { Field } from '../syntax/field.ts'

/** A field's text, even where it looks like a placeholder: `PREMIUM_LRS` may be a choice in another spelling. */
export function spellingOf({ value, text }: Field): string | undefined {
  return value?.kind === 'unknown' ? value.spelling : text
}

/** For a value that is no choice. What looks like a placeholder is a fault only if it spells the choice it is near. */
export function isSurelyWrong(field: Field, nearChoice: string | undefined): boolean {
  return !field.isUnknown || (nearChoice !== undefined && squeezed(nearChoice) === squeezed(spellingOf(field) ?? ''))
}
