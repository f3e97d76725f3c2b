import { Field } from '../../../syntax/field.ts'
import type { MapValue } from '../../../syntax/value.ts'

/** `undefined` where we cannot tell. */
type Answer = boolean | undefined

/** Kustomize takes a placeholder such as `CLUSTER_NAME` for the text that it is. */
export function literalIn({ value, text = '', isUnknown }: Field): string | undefined {
  return value?.kind === 'unknown' ? value.spelling : isUnknown ? undefined : text
}

function allOf(answers: readonly Answer[]): Answer {
  return answers.includes(false) ? false : answers.includes(undefined) ? undefined : true
}

function anyOf(answers: readonly Answer[]): Answer {
  return answers.includes(true) ? true : answers.includes(undefined) ? undefined : false
}

/** A target's values are regular expressions. Only those that cannot take long to match are tried. */
function matches(wanted: Field, text: string | undefined): Answer {
  if (wanted.isUnset) return true
  const pattern = wanted.text?.replace(/^\^|\$$/g, '').replace(/^\((.*)\)$/, '$1')
  if (pattern === undefined || text === undefined) return undefined
  if (/^[\w-]+$/.test(pattern)) return pattern === text
  const isTame = /^[\w.|-]*(?:\.[*+][\w.|-]*){0,2}$/.test(pattern) && text.length < 256
  return isTame ? new RegExp(`^(?:${pattern})$`).test(text) : undefined
}

function isSelected(selector: Field, labels: Field): Answer {
  if (selector.isUnset) return true
  const terms = (selector.text ?? '?').split(',').map((term) => {
    const [, key, operator, wanted] = /^([\w./-]+)(?: *(!=|==?) *([\w.-]*))?$/.exec(term.trim()) ?? []
    const label = key ? labels.child(key) : undefined
    if (!label || label.isUnknown) return undefined
    return operator ? (label.isPresent && literalIn(label) === wanted) === (operator !== '!=') : label.isPresent
  })
  return allOf(terms)
}

function groupAndVersionOf(object: Field): (string | undefined)[] {
  const steps = literalIn(object.child('apiVersion'))?.split('/')
  return steps?.length === 1 ? ['', ...steps] : (steps ?? [])
}

/** An object, and what it was before each change of its name or namespace. A patch may go by any of them. */
export type History = readonly [now: MapValue, ...earlier: MapValue[]]

export function isTargeted(target: Field, history: History): Answer {
  const object = new Field(history[0])
  const [group, version] = groupAndVersionOf(object)
  const byPast = (key: string, fallback = ''): Answer =>
    anyOf(
      [object, new Field(history.at(-1))].map((each) => {
        const text = literalIn(each.child('metadata').child(key))
        return matches(target.child(key), text === '' ? fallback : text)
      }),
    )
  return allOf([
    matches(target.child('kind'), literalIn(object.child('kind'))),
    matches(target.child('group'), group),
    matches(target.child('version'), version),
    byPast('name'),
    byPast('namespace', 'default'),
    isSelected(target.child('labelSelector'), object.get('metadata.labels')),
    isSelected(target.child('annotationSelector'), object.get('metadata.annotations')),
  ])
}

/** Whether a patch without a target names an object by its own heading. */
export function isNamedBy(patch: Field, history: History): Answer {
  const isSame = (object: Field, path: string): Answer => {
    const [wanted, found] = [literalIn(patch.get(path)), literalIn(object.get(path))]
    return wanted === undefined || found === undefined ? undefined : wanted === found
  }
  const answers = history.map((value) => {
    const object = new Field(value)
    const isNamed = allOf(['kind', 'metadata.name'].map((path) => isSame(object, path)))
    // Releases of kustomize differ on a patch that leaves out the namespace.
    const isOpen = patch.get('metadata.namespace').isUnset || object.get('metadata.namespace').isUnset
    return allOf([isNamed, isSame(object, 'metadata.namespace') || (isOpen ? undefined : false)])
  })
  return anyOf(answers)
}
