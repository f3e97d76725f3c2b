import { Field, headingOf } from '../../../syntax/field.ts'
import type { Notation, Value } from '../../../syntax/value.ts'
import { operated } from './tree-edits.ts'

function stepsIn({ text }: Field): string[] {
  const steps = text?.startsWith('/') ? text.split('/').slice(1) : []
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
}

/** The `value` of an operation under the key that its `path` gives it. No fix may rename or remove that key. */
function keyed(value: Value, path: Field): Value {
  const name = stepsIn(path).findLast((step) => !/^(?:\d+|-)$/.test(step)) ?? ''
  const { start, end } = path.value?.file === value.file ? path.value : headingOf(value)
  const own = value.notation
  const notation: Notation | undefined = own && {
    set: (_, to) => own.set(value, to),
    add: (_, key, member) => (value.kind === 'map' ? own.add(value, key, member) : undefined),
    append: (_, item) => (value.kind === 'list' ? own.append(value, item) : undefined),
    rename: () => undefined,
    remove: () => undefined,
  }
  return { ...value, key: { name, start, end }, notation }
}

function afterOperation(object: Value, operation: Field): Value | undefined {
  const [name, path] = [operation.child('op').text, operation.child('path')]
  const [steps, from] = [stepsIn(path), stepsIn(operation.child('from'))]
  // A test that fails stops the build, so no object comes of it.
  if (name === 'test') return object
  if (name === 'remove') return operated(object, steps, name)
  if (name === 'add' || name === 'replace') {
    const { value } = operation.child('value')
    return value && operated(object, steps, name, keyed(value, path))
  }
  if ((name !== 'copy' && name !== 'move') || !from.length) return undefined
  const { value } = from.reduce((field, step) => field.child(step), new Field(object))
  // Copies of collections could double an object with each operation.
  if (!value || (name === 'copy' && value.kind !== 'scalar')) return undefined
  const rest = name === 'move' ? operated(object, from, 'remove') : object
  return rest && operated(rest, steps, 'add', value)
}

/** An object after a patch of RFC 6902, unless an operation cannot be followed. */
export function jsonPatched(object: Value, operations: Field): Value | undefined {
  if (operations.count === undefined) return undefined
  return operations.children.reduce<Value | undefined>((at, each) => at && afterOperation(at, each), object)
}
