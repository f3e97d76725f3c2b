import { hasHole } from '../../../formats/placeholder.ts'
import { nearest } from '../../../support/nearest.ts'
import { quote, quoteAll } from '../../../support/quote.ts'
import { headingOf } from '../../../syntax/field.ts'
import { addLineAfter, replace } from '../../../syntax/lines.ts'
import type { ReadError } from '../../../syntax/parsed.ts'
import type { Value } from '../../../syntax/value.ts'
import { UNREADABLE } from '../consequences.ts'
import { CLUSTER_GROUP, HOST_GROUPS } from './groups.ts'
import { nameOf } from './member.ts'
import type { InventoryFile } from './sections.ts'

const KNOWN_GROUPS = [CLUSTER_GROUP, ...HOST_GROUPS]
const MOST_FIXES = 20

/** Ansible refuses a child or a `:vars` section for a group that neither this file nor an earlier one declares. */
export function undeclaredGroups(inventories: readonly InventoryFile[]): ReadError[] {
  const declared = new Map<string, Value | undefined>().set('all', undefined).set('ungrouped', undefined)
  const errors: ReadError[] = []
  for (const inventory of inventories) {
    const sections = inventory.sections(() => true)
    const mayHideGroups = inventory.isOpaque || sections.some(({ heading }) => hasHole(nameOf(heading)))
    if (mayHideGroups || inventory.template.gaps.length) break
    for (const { type, heading } of sections) if (type !== 'vars') declared.set(nameOf(heading), heading)
    const uses = sections.flatMap(
      ({ type, heading, members }) => ({ vars: [heading], children: members, hosts: [] })[type],
    )
    for (const use of uses) {
      const name = nameOf(use)
      if (declared.has(name) || hasHole(name)) continue

      const problem = `The group ${quote(name)} has no ${quoteAll([`[${name}]`, `[${name}:children]`])} section.`
      const fix = errors.length < MOST_FIXES ? repairOf(use, declared) : undefined
      errors.push({ kind: 'ini', place: headingOf(use), problem, consequence: UNREADABLE, fix })
    }
  }
  return errors
}

function repairOf(use: Value, declared: ReadonlyMap<string, Value | undefined>): ReadError['fix'] {
  const { file } = use
  const name = nameOf(use)
  const similar = nearest(name, declared.keys())
  if (similar === undefined) {
    const isOptional = /^(?:lb|nfs|new_)/.test(name) && KNOWN_GROUPS.includes(name)
    const lastLine = { file, start: 0, end: file.text.trimEnd().length }
    const edits = addLineAfter(lastLine, `${file.lineBreakAt(lastLine.end)}[${name}]`)
    return isOptional ? { title: `Add an empty ${quote(`[${name}]`)} section`, edits } : undefined
  }
  // Of two spellings, the one that the playbooks know is right.
  const [misspelt, to] = KNOWN_GROUPS.includes(name) ? [declared.get(similar), name] : [use, similar]
  const isClear = misspelt && (KNOWN_GROUPS.includes(to) || to.toLowerCase() === name.toLowerCase())
  return isClear ? { title: `Rename to ${quote(to)}`, edits: replace(headingOf(misspelt), to) } : undefined
}
