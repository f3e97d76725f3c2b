import type { Field } from '../../syntax/field.ts'
import type { UnknownValue, Value } from '../../syntax/value.ts'

/** A written value that rules would have read, and could not. */
export interface UnknownSetting {
  /** Its key path, without list positions. */
  readonly key: string
  readonly value: UnknownValue
}

function collect(value: Value, steps: string[], found: UnknownSetting[]): void {
  if (value.kind === 'unknown' && value.why) found.push({ key: steps.join('.'), value })
  else if (value.kind === 'list') for (const item of value.members) collect(item, steps, found)
  else if (value.kind === 'map') {
    value.entries.forEach((member, name) => {
      if (member.kind === 'scalar') return
      steps.push(name)
      collect(member, steps, found)
      steps.pop()
    })
  }
}

export function unknownSettingsIn(tops: Iterable<Field>): UnknownSetting[] {
  const found: UnknownSetting[] = []
  for (const { value, path } of tops) if (value) collect(value, path ? [path] : [], found)
  return found
}
