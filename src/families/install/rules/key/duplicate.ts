import { isDeepStrictEqual } from 'node:util'
import { hasHole } from '../../../../formats/placeholder.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Context, type Rule } from '../../../../model/rule.ts'
import { remove } from '../../../../syntax/change.ts'
import { Field } from '../../../../syntax/field.ts'
import { toPlain, type Value } from '../../../../syntax/value.ts'
import { AGENT_CONFIG, elementOf, INSTALL_CONFIG, structOf, type KeyType, type Struct } from '../../facts/keys.ts'
import type { InstallCluster } from '../../load/cluster.ts'

/** A map's members, with those that `<<` brings in. */
function membersOf(value: Value): readonly Value[] {
  if (value.kind === 'list') return value.members.flatMap(membersOf)
  if (value.kind !== 'map') return []
  const isMerge = ({ key }: Value): boolean => key?.name === '<<'
  return value.members.some(isMerge)
    ? value.members.flatMap((each) => (isMerge(each) ? membersOf(each) : each))
    : value.members
}

function reportRepeat(first: Field, second: Field, { report, target }: Context): void {
  const isMerged = first.value?.parent !== second.value?.parent
  const isRespelt = first.name !== second.name
  const isRefused = !isRespelt && target.isRelease('4.10+')
  const plain = first.value && toPlain(first.value)
  const isCopy = !isMerged && plain !== undefined && isDeepStrictEqual(plain, second.value && toPlain(second.value))
  const ifMerged = isMerged ? ', once through `<<`' : ''
  const how = isRespelt ? `, as ${first.label}` : ifMerged
  report(second, `${second.label} is set twice in this map${how}.`, {
    consequence: isRefused ? 'The installer stops on a repeated key.' : 'Only one of the two values is used.',
    severity: isRefused ? 'error' : 'warning',
    onKey: true,
    related: { 'the first use': first },
    fix: isCopy ? fix('Remove the repeat', remove(second)) : undefined,
    offers: isMerged ? [] : [fix('Keep the first', remove(second)), fix('Keep the second', remove(first))],
  })
}

function checkKeys(field: Field, members: readonly Value[], struct: Struct | undefined, context: Context): void {
  const seen = new Map<string, Value>()
  for (const member of members) {
    const written = member.key?.name
    if (written === undefined || hasHole(written)) continue
    const name = struct?.keyFor(written)?.name ?? written
    const first = seen.get(name)
    if (first) reportRepeat(new Field(first, field, name), new Field(member, field, name), context)
    seen.set(name, member)
  }
}

function checkBelow(field: Field, type: KeyType, context: Context): void {
  const { value } = field
  if (value?.kind === 'list') for (const item of field.children) checkBelow(item, elementOf(type) ?? '', context)
  if (value?.kind !== 'map') return
  const struct = structOf(type)
  const members = membersOf(value)
  // Keys that are all different as written can repeat each other only in another case.
  let mayRepeat = members !== value.members || members.length !== value.entries.size
  for (const member of members) {
    const written = member.key?.name ?? ''
    const key = struct?.keyFor(written)
    mayRepeat ||= key !== undefined && key.name !== written
    if (member.kind !== 'scalar' && member.key && !hasHole(written))
      checkBelow(new Field(member, field, key?.name ?? written), key?.type ?? '', context)
  }
  if (mayRepeat) checkKeys(field, members, struct, context)
}

export default {
  id: 'key/duplicate',
  severity: 'error',
  check({ input }, context) {
    checkBelow(new Field(input.config), INSTALL_CONFIG, context)
    checkBelow(new Field(input.agent), AGENT_CONFIG, context)
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A key must stand only once in its map.',
  why:
    'From OpenShift 4.10 the installer refuses a repeated key, even one that overrides a key merged in with `<<`. ' +
    'Earlier releases, and every release where the two differ in case, use one value and drop the other.',
  examples: [{ wrong: 'fips: false\npublish: External\nfips: false', right: 'fips: false\npublish: External' }],
})
