import { groupBy } from '../../../support/grouping.ts'
import type { Field } from '../../../syntax/field.ts'
import type { ManifestObject } from './object.ts'
import { identityOf, mayShareNamespace } from './references.ts'

type AnyKind = ManifestObject['kind']
type Objects = readonly ManifestObject[]

const pathOf = ({ written }: ManifestObject): string | undefined => written.value?.file.path

/** Objects that can refer to each other. What it lacks may still be on the hub. */
export class ObjectSet {
  readonly #byKind: ReadonlyMap<AnyKind, readonly ManifestObject[]>
  readonly #byName: ReadonlyMap<string, readonly ManifestObject[]>
  readonly #shared: ObjectSet | undefined
  readonly #paths: ReadonlySet<string | undefined>

  /** `shared` has objects that many sets hold. Those of a file that this one has itself are left out. */
  constructor(objects: readonly ManifestObject[], shared?: ObjectSet) {
    this.#shared = shared
    this.#paths = new Set(objects.map(pathOf))
    this.#byKind = groupBy(objects, ({ kind }) => kind)
    this.#byName = groupBy(objects, ({ kind, name }) => `${kind} ${identityOf(name)}`)
  }

  all(kind: AnyKind): readonly ManifestObject[] {
    return this.#withShared(this.#byKind.get(kind), (set) => set.all(kind))
  }

  #named(kind: AnyKind, name: Field): readonly ManifestObject[] {
    return this.#withShared(this.#byName.get(`${kind} ${identityOf(name)}`), (set) => set.#named(kind, name))
  }

  #withShared(own: Objects | undefined, among: (set: ObjectSet) => Objects): Objects {
    if (!this.#shared) return own ?? []
    const others = among(this.#shared)
    return this.#paths.size ? [...(own ?? []), ...others.filter((object) => !this.#paths.has(pathOf(object)))] : others
  }

  /** The object that a reference names. Of alternatives, only one in the reference's own file is sure. */
  find(kind: AnyKind, name: Field, namespace?: Field): ManifestObject | undefined {
    const named = identityOf(name) ? this.#named(kind, name) : []
    const found = named.filter((object) => !namespace || mayShareNamespace(object.namespace, namespace))
    const sure = found.length > 1 ? found.filter(({ root }) => root.value?.file === name.value?.file) : found
    return sure.length === 1 ? sure[0] : undefined
  }

  /** Those of a kind for which no other file has an alternative of the same name. */
  unrivalled(kind: AnyKind): ManifestObject[] {
    return this.all(kind).filter(({ name, namespace, root }) =>
      this.#named(kind, name).every(
        (other) => other.root.value?.file === root.value?.file || !mayShareNamespace(other.namespace, namespace),
      ),
    )
  }
}
