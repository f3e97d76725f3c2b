import { groupBy } from '../../../support/grouping.ts'
import type { Field } from '../../../syntax/field.ts'
import type { ManifestObject } from './object.ts'
import { identityOf, mayShareNamespace } from './references.ts'

type AnyKind = ManifestObject['kind']
type Objects = readonly ManifestObject[]

const pathOf = ({ written }: ManifestObject): string | undefined => written.value?.file.path

/** What objects are looked up by. */
const KEYS = {
  kind: ({ kind }) => kind,
  name: ({ kind, name }) => `${kind} ${identityOf(name)}`,
  namespace: ({ kind, namespace }) => `${kind} ${namespace.text ?? ''}`,
} satisfies Record<string, (object: ManifestObject) => string>

/** Objects that can refer to each other. What it lacks may still be on the hub. */
export class ObjectSet {
  readonly #objects: Objects
  readonly #shared: ObjectSet | undefined
  readonly #indexes: { [By in keyof typeof KEYS]?: ReadonlyMap<string, Objects> } = {}
  #paths: ReadonlySet<string | undefined> | undefined

  /** `shared` has objects that many sets hold. Those of a file that this one has itself are left out. */
  constructor(objects: Objects, shared?: ObjectSet) {
    this.#objects = objects
    this.#shared = shared
  }

  get isEmpty(): boolean {
    return !this.#objects.length && (this.#shared?.isEmpty ?? true)
  }

  #having(by: keyof typeof KEYS, key: string): Objects {
    const others = this.#shared ? this.#shared.#having(by, key) : []
    if (!this.#objects.length) return others
    const own = (this.#indexes[by] ??= groupBy(this.#objects, KEYS[by])).get(key) ?? []
    if (!others.length) return own
    const paths = (this.#paths ??= new Set(this.#objects.map(pathOf)))
    return [...own, ...others.filter((object) => !paths.has(pathOf(object)))]
  }

  all(kind: AnyKind): Objects {
    return this.#having('kind', kind)
  }

  /** Those of that name, in any namespace. */
  named(kind: AnyKind, name: Field): Objects {
    return this.#having('name', `${kind} ${identityOf(name)}`)
  }

  /** Those that may be in a namespace. */
  within(kind: AnyKind, { text }: Field): Objects {
    if (!text) return this.all(kind)
    return [...this.#having('namespace', `${kind} ${text}`), ...this.#having('namespace', `${kind} `)]
  }

  /** The object that a reference names. Of alternatives, only one in the reference's own file is sure. */
  find(kind: AnyKind, name: Field, namespace?: Field): ManifestObject | undefined {
    const named = identityOf(name) ? this.named(kind, name) : []
    const found = named.filter((object) => !namespace || mayShareNamespace(object.namespace, namespace))
    const sure = found.length > 1 ? found.filter(({ root }) => root.value?.file === name.value?.file) : found
    return sure.length === 1 ? sure[0] : undefined
  }

  /** Those of a kind for which no other file has an alternative of the same name. */
  unrivalled(kind: AnyKind): ManifestObject[] {
    return this.all(kind).filter(({ name, namespace, root }) =>
      this.named(kind, name).every(
        (other) => other.root.value?.file === root.value?.file || !mayShareNamespace(other.namespace, namespace),
      ),
    )
  }
}
