import { LIMITS } from '../../../support/limits.ts'
import { memoized } from '../../../support/memoized.ts'
import { childOf, parentOf } from '../../../support/paths.ts'
import { headingOf } from '../../../syntax/field.ts'
import { SourceFile, type Place } from '../../../syntax/source.ts'
import { Inventory, type GroupNode } from '../load/inventory.ts'
import { Precedence } from '../load/precedence.ts'
import { pathInFolder, VarsFiles, type VarsFolder } from '../load/vars-files.ts'
import type { Files } from './files.ts'
import { LOCALHOST } from './host-selection.ts'
import { sourceAt } from './inventories.ts'
import { EMPTY, fileLayer, layerOf, OPAQUE, overridable, stack, standInLayer, type Layer } from './layers.ts'
import { isSample, SAMPLE_EXTENSION } from './samples.ts'

/** Stands for a host of a play whose hosts the repository does not list. */
export const ANY_HOST = ''

/** What an inventory and the folders of variables give one host. */
export interface HostVariables {
  readonly ofGroups: Layer
  /** These beat those of the groups. */
  readonly own: Layer
  /** Sets what any group sets, for a host that has joined groups that we do not know. */
  readonly ofAnyGroup: Layer
  readonly sources: readonly string[]
}

/** An inventory, or the lack of one, with the variables of its hosts. */
export class Site {
  readonly paths: readonly string[]
  readonly inventory: Inventory
  /** It may have hosts, groups and variables that we cannot see. */
  readonly isDynamic: boolean
  /** It stands for the inventory that each user writes. */
  readonly isSample: boolean
  /** The host that a play for `localhost` gets, whether it is listed or not. */
  readonly localhost: string
  readonly #files: Files
  readonly #precedence: Precedence
  readonly #varsIn: (folder: string) => VarsFiles

  constructor(paths: readonly string[], files: Files) {
    const sources = paths.map((path) => sourceAt(path, files))
    this.paths = paths
    this.#files = files
    this.inventory = new Inventory(sources.flatMap(({ sections }) => sections))
    this.isDynamic = sources.some(({ isOpaque }) => isOpaque) || this.inventory.errors.length > 0
    this.isSample = paths.some(isSample)
    this.localhost = LOCALHOST.find((name) => this.inventory.hosts.has(name)) ?? 'localhost'
    this.#precedence = new Precedence(this.inventory, () => [])
    this.#varsIn = memoized((folder) => {
      const found = ['group_vars', 'host_vars'].flatMap((name) => files.under(childOf(folder, name)))
      // Only their names are needed here. A sample sorts after the file that it is for, which therefore wins.
      const named = found.map((path) => new SourceFile(path, ''))
      return new VarsFiles(named, (path) => pathInFolder(path, folder).replace(SAMPLE_EXTENSION, ''))
    })
  }

  /** In Ansible's order: a group's own hosts, then those of its children, level by level. */
  readonly hostsIn = memoized((name: string): string[] => {
    const top = this.inventory.groups.get(name)
    const groups = new Set(top && [top])
    for (const group of groups) for (const child of this.#childrenOf(group)) groups.add(child)
    const own = [...groups].flatMap((group) => [...group.hosts])
    return [...new Set(own.map((host) => host.name))]
  })

  /** A child joins once it is both named and declared. Those that nobody names join `all` at the end. */
  #childrenOf(parent: GroupNode): GroupNode[] {
    const joinsAt = (child: GroupNode): number => {
      const link = child.parents.get(parent)
      if (!link)
        return child.heading && child !== this.inventory.ungrouped ? LIMITS.fileBytes + child.heading.start : -1
      return Math.max(link.start, child.heading?.file === link.file ? child.heading.start : 0)
    }
    return parent.children.toSorted((a, b) => joinsAt(a) - joinsAt(b))
  }

  /** The weakest first, starting with `all`. */
  groupsOf(name: string): string[] {
    const host = this.inventory.hosts.get(name)
    return host ? [...this.#precedence.membershipOf(host).groups] : ['all']
  }

  placeOf(name: string): Place | undefined {
    const mention = this.inventory.hosts.get(name)?.mentions[0]
    return mention && headingOf(mention)
  }

  /** For a play whose playbook lies in `folder`. */
  variablesOf(name: string, folder: string): HostVariables {
    const homes = [...new Set(this.paths.map(parentOf))].filter((home) => home !== folder)
    const folders = [...homes, folder].map(this.#varsIn)
    const pathsFor = (kind: VarsFolder, names: readonly string[]): string[] =>
      folders.flatMap((found) => names.flatMap((each) => found.of(kind, each).map(({ path }) => path)))
    const layerAt = (path: string): Layer => (SAMPLE_EXTENSION.test(path) ? standInLayer : fileLayer)(this.#files, path)
    const sectionsOf = (groups: readonly string[]): Layer[] =>
      groups.flatMap((group) => this.inventory.groups.get(group)?.layers ?? []).map((layer) => layerOf(layer))

    const groups = this.groupsOf(name)
    const groupPaths = [...pathsFor('group_vars', ['all']), ...pathsFor('group_vars', groups.slice(1))]
    const hostPaths = pathsFor('host_vars', [name])
    const inline = (this.inventory.hosts.get(name)?.layers ?? []).map((layer) => layerOf(layer))
    const isImplicit = name === this.localhost && !this.inventory.hosts.has(name)
    const ofGroups = stack([...sectionsOf(groups), ...groupPaths.map(layerAt)])
    const own = stack([...inline, this.isDynamic && !isImplicit ? OPAQUE : EMPTY, ...hostPaths.map(layerAt)])
    const ofAnyGroup: Layer = (variable) => {
      const names = [...this.inventory.groups.keys(), ...folders.flatMap((found) => found.names('group_vars'))]
      const others = [...new Set(names)].filter((group) => !groups.includes(group))
      return stack([...sectionsOf(others), ...pathsFor('group_vars', others).map(layerAt)])(variable)
    }
    const trusted = (layer: Layer): Layer => (this.isSample || name === ANY_HOST ? overridable(layer) : layer)
    return { ofGroups: trusted(ofGroups), own: trusted(own), ofAnyGroup, sources: [...groupPaths, ...hostPaths] }
  }
}
