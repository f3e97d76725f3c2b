import type { Field } from '../../../syntax/field.ts'
import { implied, unknownAt, Written, type Implied, type Value } from '../../../syntax/value.ts'

/** Gives a path below a decoded map a value, making the maps on the way. What is unknown stays so. */
export function put(section: Field, path: string, content: Implied | undefined): void {
  const { value } = section
  if (value?.kind !== 'map' || content === undefined) return
  const entries = value.entries as Map<string, Value>
  const dot = path.indexOf('.')
  if (dot < 0) return void entries.set(path, implied(content, value))
  const key = path.slice(0, dot)
  if (section.child(key).isAbsent) entries.set(key, implied({}, value))
  put(section.child(key), path.slice(dot + 1), content)
}

/** Gives each path its value unless it has one. */
export function fill(section: Field, defaults: Readonly<Record<string, Implied | undefined>>): void {
  for (const path in defaults) if (section.get(path).isUnset) put(section, path, defaults[path])
}

/** Adds an item to a decoded list. */
export function push({ value }: Field, item: Implied): void {
  if (value?.kind === 'list') (value.members as Value[]).push(implied(item, value))
}

/** A field's value for use under another key, where it keeps its place. */
export function carried({ value }: Field): Written | undefined {
  return value && new Written(value)
}

/** Stands for a value that the installer works out from something that we cannot see. */
export function undecided(section: Field): Written | undefined {
  return section.value && new Written({ ...unknownAt(section.value), key: undefined, isImplied: true })
}
