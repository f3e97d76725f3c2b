import { maskPlaceholderWords } from '../../../formats/placeholder-words.ts'
import { hasHole, HOLE } from '../../../formats/placeholder.ts'
import { LIMITS, TOO_MANY_HOSTS } from '../../../support/limits.ts'
import { quote } from '../../../support/quote.ts'
import { headingOf } from '../../../syntax/field.ts'
import type { ReadError } from '../../../syntax/parsed.ts'
import { implied, type Value } from '../../../syntax/value.ts'
import { UNREADABLE } from '../consequences.ts'
import { expandHostPattern, integerOf } from './host-pattern.ts'
import { keyOf, nameOf } from './member.ts'
import type { Section } from './sections.ts'

export const PRIORITY = 'ansible_group_priority'
/** Bounds the work where many lines repeat one large range. */
const MOST_MENTIONS = LIMITS.hosts * 5
const ONLY_HOLES = new RegExp(`^${HOLE}*$`)

/** Whether a section or a layer of variables may hold more than we see. */
export function isOpenOrUnknown(value: Value): boolean {
  return value.kind === 'unknown' || (value.kind === 'map' && value.isOpen)
}

export class GroupNode {
  readonly name: string
  /** Each parent, with the line that names this group as its child. */
  readonly parents = new Map<GroupNode, Value | undefined>()
  readonly children: GroupNode[] = []
  readonly hosts = new Set<HostNode>()
  /** The variables that the inventory gives it, weakest first. */
  readonly layers: Value[] = []
  heading: Value | undefined
  /** The longest path from `all`. */
  depth: number | undefined
  priority = 1
  /** A template may add hosts to it. */
  isOpen = false

  constructor(name: string) {
    this.name = name
  }
}

export interface HostNode {
  /** As written, template expressions included. */
  readonly name: string
  /** A template writes the name, so it may stand for any hosts or none. */
  readonly isTemplated: boolean
  groups: GroupNode[]
  /** Where it is named in each of `groups`. */
  mentions: Value[]
  /** The variables that the inventory gives it, weakest first. */
  layers: Value[]
}

/** The groups and hosts that sections declare, put together as Ansible does. */
export class Inventory {
  readonly groups = new Map<string, GroupNode>()
  readonly hosts = new Map<string, HostNode>()
  readonly errors: ReadError[] = []
  /** The groups to which a template may add any child. */
  readonly openParents: GroupNode[] = []
  readonly all = this.#group('all')
  readonly ungrouped = this.#group('ungrouped')
  readonly sections: readonly Section[]
  #mentions = 0

  constructor(sections: readonly Section[]) {
    this.sections = sections
    this.ungrouped.parents.set(this.all, undefined)
    for (const section of sections) this.#add(section)
    this.all.depth = 0
    for (const group of this.groups.values()) this.#measure(group, new Set())
    this.#settleUngrouped()
  }

  /** The variables that the inventory gives its groups, and then its hosts. */
  get layers(): Value[] {
    const all: Value[] = []
    for (const nodes of [this.groups, this.hosts])
      nodes.forEach(({ layers }) => layers.forEach((each) => all.push(each)))
    return all
  }

  /** It holds the hosts that no group but itself and `all` has. */
  #settleUngrouped(): void {
    const { all, ungrouped } = this
    const isGrouped = ({ groups }: HostNode): boolean => groups.some((group) => group !== all && group !== ungrouped)
    for (const host of ungrouped.hosts) if (isGrouped(host)) ungrouped.hosts.delete(host)
    if (!all.hosts.size) return
    for (const host of this.hosts.values()) if (all.hosts.has(host) && !isGrouped(host)) ungrouped.hosts.add(host)
  }

  #group(name: string): GroupNode {
    let group = this.groups.get(name)
    if (!group) this.groups.set(name, (group = new GroupNode(name)))
    return group
  }

  #add({ type, heading, body, members }: Section): void {
    const group = this.#group(nameOf(heading))
    if (type !== 'vars') group.heading ??= heading
    const isOpen = isOpenOrUnknown(body)
    if (type === 'vars')
      return this.#addVariables(group, body.kind === 'scalar' ? implied(nullsOf(members), body) : body)
    group.isOpen ||= isOpen || members.some((member) => member.kind === 'unknown')
    if (type === 'children' && isOpen) this.openParents.push(group)
    for (const member of members) {
      if (type === 'hosts') this.#addHosts(group, member)
      else this.#addChild(group, member)
    }
  }

  #addVariables(group: GroupNode, variables: Value): void {
    group.layers.push(variables)
    for (const priority of variables.kind === 'map' ? variables.members : []) {
      if (priority.key?.name !== PRIORITY || priority.kind === 'unknown') continue
      const value = priority.kind === 'scalar' ? priority.value : null
      const number = typeof value === 'string' ? integerOf(value) : Math.trunc(Number(value ?? NaN))
      if (Number.isNaN(number)) this.#refuse(priority, `${quote(PRIORITY)} must be a number.`)
      else group.priority = number
    }
  }

  #addChild(parent: GroupNode, member: Value): void {
    const child = this.#group(nameOf(member))
    if (child === this.all) this.#refuse(member, '`all` holds every group, so it cannot be the child of one.')
    else child.parents.set(parent, member)
  }

  #addHosts(group: GroupNode, mention: Value): void {
    if (this.#mentions > MOST_MENTIONS) return this.#refuseSize(mention)
    const key = keyOf(mention)
    const hasExpression = hasHole(key.name)
    const isTemplated = hasExpression || ONLY_HOLES.test(maskPlaceholderWords(key.name, undefined))
    const pattern = hasExpression ? { names: [mention.file.slice(key)], port: 0 } : expandHostPattern(key.name)
    if ('fault' in pattern) {
      if (pattern.fault) this.#refuse(mention, `${quote(key.name)} has a malformed range.`, pattern.fault)
      else this.#refuseSize(mention)
      return
    }
    group.isOpen ||= isTemplated
    for (const name of pattern.names) {
      let host = this.hosts.get(name)
      if (++this.#mentions > MOST_MENTIONS || (!host && this.hosts.size >= LIMITS.hosts))
        return this.#refuseSize(mention)
      if (!host) {
        const layers = pattern.port ? [implied({ ansible_port: pattern.port }, mention)] : []
        this.hosts.set(name, (host = { name, isTemplated, groups: [], mentions: [], layers }))
      }
      // Ansible looks for a group of that name first, and gives it the host's variables.
      const namesake = this.groups.get(name)
      if (namesake?.heading || namesake?.layers.length) this.#addVariables(namesake, mention)
      else host.layers = appended(host.layers, mention)
      if (mention.kind === 'unknown') continue
      host.groups = appended(host.groups, group)
      host.mentions = appended(host.mentions, mention)
      group.hosts.add(host)
    }
  }

  /** Works out a group's depth, and cuts a link that closes a circle or goes past the limit. */
  #measure(group: GroupNode, below: Set<GroupNode>): number {
    if (group.depth !== undefined) return group.depth
    below.add(group)
    let depth = 1
    for (const [parent, link] of group.parents) {
      const isCircle = below.has(parent)
      const above = isCircle || below.size > LIMITS.nesting ? Infinity : this.#measure(parent, below)
      if (above < LIMITS.nesting) depth = Math.max(depth, above + 1)
      else if (link && group.parents.delete(parent)) {
        if (isCircle) this.#refuse(link, `${quote(group.name)} becomes a child of itself here.`)
        else this.#refuseOnce(link, `Groups are nested more than ${LIMITS.nesting} levels deep, which is the limit.`)
      }
    }
    below.delete(group)
    if (!group.parents.size) group.parents.set(this.all, undefined)
    for (const parent of group.parents.keys()) parent.children.push(group)
    return (group.depth = depth)
  }

  #refuse(at: Value, problem: string, help?: string): void {
    this.errors.push({ kind: 'ini', place: headingOf(at), problem, consequence: UNREADABLE, help })
  }

  #refuseSize(at: Value): void {
    this.#mentions = Infinity
    this.#refuseOnce(at, TOO_MANY_HOSTS)
  }

  #refuseOnce(at: Value, problem: string): void {
    if (this.errors.at(-1)?.problem !== problem) this.errors.push({ kind: 'limit', place: headingOf(at), problem })
  }
}

/** Most of a host's lists keep one item, and an array that has grown has room for 16 more. */
function appended<Item>(list: Item[], item: Item): Item[] {
  if (!list.length) return [item]
  list.push(item)
  return list
}

function nullsOf(members: readonly Value[]): Record<string, null> {
  return Object.fromEntries(members.map((member) => [nameOf(member), null]))
}
