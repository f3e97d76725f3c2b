import type { Key, Value } from '../../../syntax/value.ts'

/** The key of a heading, a host or a variable, each of which is a member of a map. */
export function keyOf(member: Value): Key {
  return member.key ?? { name: '', start: member.start, end: member.start }
}

export function nameOf(member: Value): string {
  return keyOf(member).name
}
