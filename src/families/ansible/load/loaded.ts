import { hasHole } from '../../../formats/placeholder.ts'
import { lazy, memoized } from '../../../support/memoized.ts'
import { Field, headingOf } from '../../../syntax/field.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { implied, unknownAt, type Value } from '../../../syntax/value.ts'
import { isInstallerName, provisioningFamilyOf } from '../variable-names.ts'
import type { AnsibleCluster, AnsibleFiles, Group, GroupVars, InventoryHost } from './cluster.ts'
import { Definitions, templateWordsIn, type Definition } from './definitions.ts'
import { CLUSTER_GROUP, HOST_GROUPS } from './groups.ts'
import { LazyHost, nameAt } from './host.ts'
import { GroupNode, type HostNode, type Inventory } from './inventory.ts'
import { oneOfEachKind } from './kinds.ts'
import { Precedence, withAncestors, type Membership } from './precedence.ts'
import type { Section } from './sections.ts'
import { namesIn, variablesOf, type Fallback } from './variables.ts'
import type { VarsFiles } from './vars-files.ts'

/** A cluster's files as one template view shows them. */
interface Sources {
  readonly files: AnsibleFiles
  readonly varsFiles: VarsFiles
  readonly inventory: Inventory
  /** An inventory file is dynamic, encrypted or broken. */
  readonly isPartial: boolean
  /** An inventory has a line that may stand for whole sections. */
  readonly hasGaps: boolean
  /** The cluster with every branch of its templates, if it has any. */
  readonly withAllBranches: (() => AnsibleCluster) | undefined
  readonly layersIn: (files: readonly SourceFile[]) => Value[]
  readonly extraVars: readonly Value[]
  readonly sysconfigs: readonly Value[]
  readonly masterConfigs: readonly Value[]
}

/** How many of the installer's variables a layer sets. */
function sizeOf(layer: Value): number {
  return namesIn(layer).filter(isInstallerName).length
}

export class LoadedCluster implements AnsibleCluster {
  readonly files: AnsibleFiles
  readonly hosts: readonly InventoryHost[]
  readonly vars: Field
  readonly sysconfigs: readonly Field[]
  readonly masterConfigs: readonly Field[]
  readonly #sources: Sources
  readonly #precedence: Precedence
  readonly #top: Value
  /** Where the cluster's variables are kept. */
  readonly #home: Value
  readonly #fallback: Fallback
  /** Some of the inventory is missing or out of sight, so any group may have more hosts. */
  readonly #isPartial: boolean

  constructor(sources: Sources) {
    const { files, inventory, varsFiles, layersIn, extraVars } = sources
    this.files = files
    this.#sources = sources
    this.sysconfigs = sources.sysconfigs.map((root) => new Field(root))
    this.masterConfigs = sources.masterConfigs.map((root) => new Field(root))
    this.#precedence = new Precedence(inventory, (folder, name) => layersIn(varsFiles.of(folder, name)))
    const [file] = [files.inventories, files.extraVars, files.vars, files.sysconfigs, files.masterConfigs].flat()
    if (!file) throw new Error('A cluster has at least one file.')
    this.#top = implied({}, { file, ...file.lineSpan(1) })

    const nodes = this.#nodesIn(HOST_GROUPS)
    const hasHosts = nodes.length > 0 || HOST_GROUPS.some((name) => inventory.groups.get(name)?.isOpen)
    const hasUnnamedGroups = [...inventory.groups.keys()].some(hasHole)
    this.#isPartial =
      sources.isPartial || hasUnnamedGroups || !(hasHosts || this.#nodesIn(['workers', 'new_workers']).length)

    const [master] = this.#nodesIn(['masters'])
    const ofMasters = this.#precedence.membershipIn([inventory.all, this.#node(CLUSTER_GROUP), this.#node('masters')])
    this.#home = this.#findHome()
    const mayLackVariables = this.#isPartial || this.#onlyListsHosts()
    this.#fallback = mayLackVariables ? this.#unknownVariables([...ofMasters.layers, ...extraVars]) : () => undefined
    this.vars = master ? this.#varsAtHome(this.#hostOf(master)) : this.#variables(ofMasters, [], this.#home)
    this.hosts = this.#hostsOf(nodes)
  }

  /** The section or file of the whole cluster that sets most of the installer's variables. */
  #findHome(): Value {
    const { inventory, extraVars } = this.#sources
    const shared = this.#precedence.membershipIn([inventory.all, this.#node(CLUSTER_GROUP)])
    const homes = [...shared.layers, ...extraVars].filter((layer) => layer.notation)
    const fullest = homes.toSorted((a, b) => sizeOf(a) - sizeOf(b)).at(-1)
    const heading = inventory.groups.get(CLUSTER_GROUP)?.heading
    return fullest ?? (heading ? { ...heading, notation: undefined } : this.#top)
  }

  /** A 3.x cluster with no setting for any group gets its variables from the command line. */
  #onlyListsHosts(): boolean {
    const { inventory, files, layersIn, extraVars } = this.#sources
    const inline = [...inventory.groups.values()].flatMap(({ layers }) => layers)
    return (
      inventory.groups.has('masters') && ![...inline, ...extraVars].some(sizeOf) && !layersIn(files.vars).some(sizeOf)
    )
  }

  /** A missing inventory could set any variable, except more of the provisioning settings that the files hold. */
  #unknownVariables(layers: readonly Value[]): Fallback {
    const names = layers.flatMap(namesIn)
    const families = new Set(this.#sources.isPartial ? [] : names.flatMap((name) => provisioningFamilyOf(name) ?? []))
    const unknown = { ...unknownAt(headingOf(this.#home)), isImplied: true }
    return (name) => (families.has(provisioningFamilyOf(name) ?? '') ? undefined : unknown)
  }

  /** A group that the inventory does not declare may still have `group_vars`. */
  #node(name: string): GroupNode {
    const depth = name === CLUSTER_GROUP ? 1 : 2
    return this.#sources.inventory.groups.get(name) ?? Object.assign(new GroupNode(name), { depth })
  }

  /** The groups of these names and all below them. */
  #family(names: readonly string[]): GroupNode[] {
    const family = new Set(names.map((name) => this.#node(name)))
    for (const group of family) for (const child of group.children) family.add(child)
    return [...family]
  }

  #nodesIn(names: readonly string[]): HostNode[] {
    const [first, ...others] = this.#family(names).filter(({ hosts }) => hosts.size)
    if (!first || !others.length) return [...(first?.hosts ?? [])]
    const hosts = new Set(first.hosts)
    for (const group of others) group.hosts.forEach((host) => hosts.add(host))
    return [...hosts]
  }

  #variables({ groups, layers }: Membership, own: readonly Value[], home: Value): Field {
    const { inventory, extraVars } = this.#sources
    const mayInherit = inventory.openParents.some(({ name }) => !groups.has(name))
    const unseen: Value[] = mayInherit ? [unknownAt(home)] : []
    return variablesOf(unseen.concat(layers, own, extraVars), home, this.#fallback)
  }

  readonly #varsOf = (host: LazyHost, home: Value): Field => this.#variables(host.membership, host.ownLayers, home)

  readonly #varsAtHome = memoized((host: LazyHost) => this.#varsOf(host, this.#home))

  readonly #hostOf = memoized((node: HostNode) => new LazyHost(node, this.#precedence, this.#varsOf))

  readonly #oneOfEachKind = oneOfEachKind(this.#hostOf, () => this.templateWords())

  #hostsOf(nodes: readonly HostNode[]): InventoryHost[] {
    return nodes.filter((node) => !node.isTemplated).map(this.#hostOf)
  }

  #isComplete(name: string): boolean {
    const { hasGaps, inventory, files } = this.#sources
    const mayBeDeclared = !this.#node(name).heading && (hasGaps || inventory.openParents.length > 0)
    const isProvisioned = files.extraVars.length > 0
    return !(this.#isPartial || mayBeDeclared || isProvisioned || this.#family([name]).some(({ isOpen }) => isOpen))
  }

  readonly group = memoized((name: string): Group => {
    const node = this.#node(name)
    return {
      name,
      at: node.heading ? nameAt(node.heading) : new Field(this.#top),
      hosts: this.#hostsOf(this.#nodesIn([name])),
      isComplete: this.#isComplete(name),
      vars: this.#variables(this.#precedence.membershipIn([node]), [], this.#home),
    }
  })

  readonly #varsOfGroups = memoized((groups: string): readonly Field[] => {
    const hosts = this.#oneOfEachKind(this.#family(groups.split('\n')))
    return hosts.length ? hosts.map(this.#varsAtHome) : [this.vars]
  })

  varsOf(...groups: string[]): readonly Field[] {
    return this.#varsOfGroups((groups.length ? groups : HOST_GROUPS).join('\n'))
  }

  get sections(): readonly Section[] {
    return this.#sources.inventory.sections
  }

  get groupVars(): GroupVars[] {
    const { inventory, varsFiles, layersIn } = this.#sources
    return [...inventory.groups.values()].flatMap((node) => {
      const ancestors = lazy(() => new Set(Array.from(withAncestors(node.parents.keys()), ({ name }) => name)))
      const isBelow = (group: string): boolean => ancestors().has(group)
      const layers = [...node.layers, ...layersIn(varsFiles.of('group_vars', node.name))]
      return layers.map((layer) => ({ group: node.name, isBelow, vars: new Field(layer) }))
    })
  }

  get openedFiles(): SourceFile[] {
    const { inventory, varsFiles } = this.#sources
    const isComplete = this.#isComplete('all')
    const groups = varsFiles.names('group_vars').filter((name) => !isComplete || inventory.groups.has(name))
    const hosts = varsFiles.names('host_vars').filter((name) => !isComplete || inventory.hosts.has(name))
    return [
      ...groups.flatMap((name) => varsFiles.of('group_vars', name)),
      ...hosts.flatMap((name) => varsFiles.of('host_vars', name)),
    ]
  }

  readonly #definitions = lazy(() => {
    const { inventory, layersIn, extraVars } = this.#sources
    return new Definitions(new Set([...inventory.layers, ...layersIn(this.openedFiles), ...extraVars]))
  })

  get definitions(): Definitions {
    return this.#definitions()
  }

  everyDefinitionOf(name: string): readonly Definition[] | undefined {
    const { withAllBranches, hasGaps, inventory, extraVars } = this.#sources
    if (!withAllBranches || hasGaps || this.#isPartial || extraVars.length) return undefined
    if (inventory.layers.some((layer) => layer.kind === 'map' && layer.isOpen)) return undefined
    return withAllBranches().definitions.byName.get(name) ?? []
  }

  readonly templateWords = lazy(() => templateWordsIn(this.files))
}
