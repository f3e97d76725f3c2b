import { fix, type Fix } from '../../../../../model/rule.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { continuationOf, type Continuation } from '../../../../../syntax/ini/continuation.ts'
import { GROUP_VARIABLE, HOST_VARIABLE } from '../../../../../syntax/ini/notation.ts'
import { replace } from '../../../../../syntax/lines.ts'
import type { Place } from '../../../../../syntax/source.ts'

export function writtenText({ value }: Field): string {
  return value ? value.file.slice(value) : ''
}

/** The text of a value in a `:vars` section that Ansible took as it stands, because it is no Python literal. */
export function bareText(field: Field): string | undefined {
  const { value, partialText } = field
  const isText = value?.kind === 'unknown' || typeof field.scalar === 'string'
  return value?.notation === GROUP_VARIABLE && isText && partialText?.length === value.end - value.start
    ? partialText
    : undefined
}

export function isOnHostLine({ value }: Field): boolean {
  return value?.notation === HOST_VARIABLE
}

/** Writes text at a place as it is, for repairs to the spelling of a value rather than to the value. */
export function rewriting(title: string, place: Place, text: () => string | undefined): Fix {
  return fix(title, () => {
    const written = text()
    return written === undefined ? undefined : replace(place, written)
  })
}

export function continuationIn(field: Field): Continuation | undefined {
  const { value } = field
  return value && bareText(field) ? continuationOf(value.file.text, value) : undefined
}
