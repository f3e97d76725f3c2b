import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { repeatsIn } from '../../../../support/grouping.ts'
import { Field } from '../../../../syntax/field.ts'
import type { MapValue, Value } from '../../../../syntax/value.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { memberOf, type Schema } from '../../facts/schema.ts'
import type { ManifestObject } from '../../objects/object.ts'

function isAlias({ file, start }: Value): boolean {
  return file.text[start] === '*'
}

/** Counting would not do, as a merge key or a patch adds entries that are no members. */
function hasHiddenMember({ members, entries }: MapValue): boolean {
  return members.some((member) => entries.get(member.key?.name ?? '') !== member)
}

/** Spares nearly every object the search with its schema. */
function mayRepeat(value: Value | undefined): boolean {
  if ((value?.kind !== 'map' && value?.kind !== 'list') || isAlias(value)) return false
  if (value.kind === 'list') return value.members.some(mayRepeat)
  return hasHiddenMember(value) || Array.from(value.entries.values()).some(mayRepeat)
}

/** Each repeated key with its first use, in all that the schema lets through. An alias is judged at its anchor. */
function* repeatsBelow(field: Field, schema: Schema | undefined): Generator<[repeat: Field, first: Field]> {
  const { value } = field
  if (!schema || (value?.kind !== 'map' && value?.kind !== 'list') || isAlias(value)) return
  if (value.kind === 'map' && hasHiddenMember(value)) {
    const members = value.members.map((member) => new Field(member, field, member.key?.name))
    yield* repeatsIn(members, ({ name }) => (name === '<<' ? undefined : name))
  }
  for (const child of field.children)
    yield* repeatsBelow(child, schema.type ? memberOf(schema, String(child.step)) : schema)
}

function consequenceIn({ reader }: ManifestObject): string {
  return reader === 'hub'
    ? 'Kustomize refuses the file, and `kubectl` keeps only the last value.'
    : `The ${reader === 'generator' ? 'SiteConfig generator' : 'agent-based installer'} cannot load the file.`
}

export default {
  id: 'manifest/duplicate-key',
  severity: 'warning',
  check({ objects }, { report }) {
    for (const object of objects) {
      if (!mayRepeat(object.written.value)) continue
      for (const [repeat, first] of repeatsBelow(object.written, object.facts?.schema)) {
        const isSame = repeat.text !== undefined && repeat.scalar === first.scalar
        report(repeat, `${repeat.label} stands twice in one map.`, {
          onKey: true,
          // The generator does not read the metadata beyond a few keys.
          severity: object.reader === 'generator' && repeat.path.startsWith('spec.') ? 'error' : 'warning',
          consequence: consequenceIn(object),
          help: 'Keep one.',
          related: { 'the first use': first },
          fix: isSame ? removalOf(repeat) : undefined,
        })
      }
    }
  },
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A key of a manifest must stand only once in its map.',
  why:
    '`kubectl` silently keeps the last value. The SiteConfig generator refuses the file, so there the finding is an ' +
    'error.',
  examples: [
    {
      wrong: 'spec:\n  holdInstallation: true\n  clusterType: SNO\n  holdInstallation: true',
      right: 'spec:\n  holdInstallation: true\n  clusterType: SNO',
    },
  ],
})
