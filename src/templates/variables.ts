import { hasHole } from '../formats/placeholder.ts'
import { memoized } from '../support/memoized.ts'
import type { Value } from '../syntax/value.ts'
import { datumOf, influenced, list, mapping, unknown, type Datum } from './datum.ts'
import { Dict } from './dict.ts'
import { attempt, type Budget } from './limits.ts'
import type { Provenance, Trust } from './provenance.ts'
import type { Binding, Members, Scope } from './scope.ts'

export interface VariableOptions {
  readonly budget: Budget
  /** Collects the definitions that are read. */
  readonly used: Set<Value>
  readonly edited?: ((definition: Value) => Value) | undefined
  /** Ansible evaluates the templates in its variables. Helm has none, and reads every number as a float. */
  readonly expand?: ((holder: Value, template: string, variables: Variables) => Datum) | undefined
}

/** As with `!unsafe`, which also holds for all that is inside. */
function isTagged(value: Value | undefined): boolean {
  return value !== undefined && (value.tag?.startsWith('!') === true || isTagged(value.parent))
}

/** The text of a value that Ansible would evaluate. */
export function jinjaIn(value: Value): string | undefined {
  const written = value.kind === 'scalar' ? value.value : value.kind === 'unknown' && value.spelling
  return typeof written === 'string' && /\{[{%#]/.test(written) && !isTagged(value) ? written : undefined
}

/** Turns what a scope gives into data, on first use. */
export class Variables {
  readonly scope: Scope
  readonly root: Dict
  readonly #options: VariableOptions
  readonly #read = { firm: new Map<Value, Datum>(), overridable: new Map<Value, Datum>() }
  readonly #others: (scope: Scope) => Variables

  constructor(scope: Scope, options: VariableOptions, others?: (scope: Scope) => Variables) {
    this.scope = scope
    this.#options = options
    this.#others = others ?? memoized((other: Scope) => new Variables(other, options, this.#others))
    this.root = this.#dictOf(scope)
  }

  #dictOf(members: Members): Dict {
    const get = memoized((name: string) => this.#bound(members.lookup(name)))
    return new Dict({ get, names: () => members.names?.() ?? [] }, !members.names)
  }

  #bound(binding: Binding | undefined): Datum | undefined {
    if (binding === undefined) return undefined
    if (binding === 'unknown') return unknown()
    if ('members' in binding) return mapping(this.#dictOf(binding.members))
    return 'scope' in binding ? mapping(this.#others(binding.scope).root) : this.datumOf(binding.value, binding.trust)
  }

  datumOf(value: Value, trust: Trust): Datum {
    const read = this.#read[trust]
    const known = read.get(value)
    if (known) return known
    const from = { trust, origin: value }
    // This is what a definition finds that leads back to itself.
    const pending = unknown(from)
    read.set(value, pending)
    this.#options.used.add(value)
    const datum = attempt(
      () => this.#options.budget.nested(() => this.#convert(this.#options.edited?.(value) ?? value, from)),
      () => pending,
    )
    read.set(value, datum)
    return datum
  }

  #convert(value: Value, from: Provenance): Datum {
    const { expand } = this.#options
    const inner = (member: Value): Datum => this.datumOf(member, from.trust)
    if (value.kind === 'list') return list(value.members.map(inner), from, value.isOpen)
    if (value.kind === 'map') {
      const { entries, isOpen } = value
      const get = (name: string): Datum | undefined => {
        const member = entries.get(name)
        return member ? inner(member) : isOpen ? unknown(from) : undefined
      }
      const keyOf = (name: string): Datum => {
        const member = entries.get(name)
        const origin = member?.key && { file: member.file, start: member.key.start, end: member.key.end }
        // Helm makes every key text, while Ansible keeps a number.
        const isNumber = expand && origin && /^(?:0|-?[1-9]\d{0,14})$/.test(origin.file.slice(origin))
        return datumOf(isNumber ? Number(name) : name, { trust: from.trust, origin })
      }
      return mapping(new Dict({ get, keyOf, names: () => entries.keys() }, isOpen), from)
    }
    const template = expand && jinjaIn(value)
    if (expand && template) return influenced(expand(value, template, this), from)
    if (value.kind === 'unknown' || (typeof value.value === 'string' && hasHole(value.value))) return unknown(from)
    if (typeof value.value !== 'number' || !Number.isFinite(value.value)) return datumOf(value.value, from)
    const isFloat = !expand || !Number.isInteger(value.value) || value.text.includes('.')
    return isFloat ? { kind: 'float', value: value.value, from } : datumOf(value.value, from)
  }
}
