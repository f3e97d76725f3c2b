import { hasHole, HOLE } from '../../../formats/placeholder.ts'
import { isSecretName } from '../../../secrets/names.ts'
import { LIMITS } from '../../../support/limits.ts'
import { memoizedWeakly } from '../../../support/memoized.ts'
import { TEMPLATE_SUFFIX } from '../../../support/template-names.ts'
import { Field } from '../../../syntax/field.ts'
import { NO_EDIT } from '../../../syntax/lines.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import type { Notation, UnknownValue, Value } from '../../../syntax/value.ts'
import { asPythonPrints } from './filters.ts'

const REFERENCE = /\{\{ *([a-z_]\w*(?:\.\w+)*) *\}\}/gi
/** Whether a file's expressions are filled in from elsewhere before Ansible reads it, to judge by its name and tags. */
export const isRenderedFirst = memoizedWeakly(
  ({ path, text }: SourceFile): boolean =>
    TEMPLATE_SUFFIX.test(path) || /(?:^|\/)templates?\/|template[^/]*$/i.test(path) || /^[ \t]*\{%/m.test(text),
)

/** Puts other variables' values in place of plain `{{ references }}`. Any other expression stays unknown. */
export class References {
  /** The variables that could not be followed to the end, and why. */
  readonly obstacles = new Map<string, 'circle' | 'limit'>()
  readonly #lookUp: (name: string) => Value | undefined
  readonly #resolved = new Map<string, { value: Value; characters: number }>()
  readonly #trail = new Set<string>()
  /** What the references of the variable in hand have pulled in so far. */
  #characters = 0

  constructor(lookUp: (name: string) => Value | undefined) {
    this.#lookUp = lookUp
  }

  valueOf(name: string): Value | undefined {
    const written = this.#lookUp(name)
    if (!written || this.#resolved.has(name)) return this.#resolved.get(name)?.value
    const outer = this.#characters
    this.#characters = written.end - written.start
    this.#trail.add(name)
    const value = this.#resolve(written)
    this.#trail.delete(name)
    this.#resolved.set(name, { value, characters: this.#characters })
    this.#characters = outer
    return value
  }

  #follow(path: string): Value | undefined {
    const [name = '', ...steps] = path.split('.')
    // Under another name, a secret would be quoted in messages.
    if (isSecretName(path)) return undefined
    if (this.#trail.has(name)) return void this.obstacles.set(name, 'circle')
    if (this.#trail.size > LIMITS.referenceDepth) return void this.obstacles.set(name, 'limit')
    const value = this.valueOf(name)
    this.#characters += this.#resolved.get(name)?.characters ?? 0
    if (value && this.#characters > LIMITS.referencedCharacters) return void this.obstacles.set(name, 'limit')
    return new Field(value).get(steps.join('.')).value
  }

  #resolve(value: Value): Value {
    if (value.kind === 'scalar' || !value.file.slice(value).includes('{{') || isRenderedFirst(value.file)) return value
    if (value.kind === 'unknown') return substitute(value, (path) => this.#follow(path))
    if (value.kind === 'list') return { ...value, members: value.members.map((item) => this.#resolve(item)) }
    return { ...value, entries: new Map(Array.from(value.entries, ([key, member]) => [key, this.#resolve(member)])) }
  }
}

function substitute(value: UnknownValue, follow: (path: string) => Value | undefined): Value {
  const { file, start, end, key, parent, text } = value
  const references = Array.from(file.slice(value).matchAll(REFERENCE), ([written, path = '']) => ({ written, path }))
  const holes = references.reduce((sum, { written }) => sum + written.length, 0)
  if (!holes || holes !== text.length - text.replaceAll(HOLE, '').length) return value
  const site = { file, start, end, key, parent, notation: value.notation && keyEditsOf(value, value.notation) }

  const [first] = references
  if (first?.written.length === text.length) {
    const target = follow(first.path)
    // Ansible turns text that looks like a list or dictionary into one on the way.
    if (!target || (target.kind === 'scalar' && /^[[{]/.test(target.text))) return value
    return { ...target, ...site, isImplied: false }
  }
  let [resolved, at] = ['', 0]
  for (const { written, path } of references) {
    const hole = text.indexOf(HOLE, at)
    resolved += text.slice(at, hole) + textOf(follow(path))
    at = hole + written.length
  }
  resolved += text.slice(at)
  if (/^[[{]/.test(resolved)) return value
  return hasHole(resolved) ? { ...value, text: resolved } : { kind: 'scalar', value: resolved, text: resolved, ...site }
}

function textOf(value: Value | undefined): string {
  if (value?.kind === 'unknown') return value.text || HOLE
  if (value?.kind !== 'scalar' || value.value === null) return HOLE
  return asPythonPrints(value.value)
}

/** The author meant the reference, so a fix may rename or remove the variable but not overwrite it. */
function keyEditsOf(reference: Value, notation: Notation): Notation {
  return {
    set: NO_EDIT,
    add: NO_EDIT,
    append: NO_EDIT,
    rename: (_, to) => notation.rename(reference, to),
    remove: () => notation.remove(reference),
  }
}
