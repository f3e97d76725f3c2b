import type { Place } from '../source.ts'
import type { Template } from '../template/template.ts'
import { unknownAt, type ScalarValue, type UnknownValue, type Value } from '../value.ts'
import { readYaml, type ParsedYaml } from './read.ts'

export type Holder = ScalarValue | UnknownValue

/** Moves a tree from decoded text onto the scalar that held it. Nothing in it can be edited. */
function relocated(value: Value, { file, start, end }: Place): Value {
  const place = {
    file,
    start,
    end,
    notation: undefined,
    parent: undefined,
    key: value.key && { ...value.key, start, end },
  }
  if (value.kind !== 'map' && value.kind !== 'list') return { ...value, ...place }
  const moved = new Map(value.members.map((member) => [member, relocated(member, place)]))
  const members = [...moved.values()]
  if (value.kind === 'list') return { ...value, ...place, members }
  const entries = new Map(
    Array.from(value.entries, ([key, member]) => [key, moved.get(member) ?? relocated(member, place)]),
  )
  return { ...value, ...place, members, entries }
}

/** Reads `text`, the YAML that a string stands for. In a literal block every value keeps its own line, and can be fixed there. */
export function readEmbedded(holder: Holder, template: Template, text: string): ParsedYaml {
  const { file, start, end } = holder
  if (file.text[start] === '|' && holder.text.includes(':')) {
    const within = { start: file.text.indexOf('\n', start) + 1, end: file.lineAround(end).end }
    return readYaml(file, { dialect: 'go', template, within })
  }
  const inner = readYaml(file.withText(text), { dialect: 'go', embeddedIn: file })
  // Branches inside decoded text have no place in the file, so such a template is unknown as a whole.
  if (inner.template.hasBlocks) return { file, template, roots: [unknownAt(holder)], errors: [] }
  return {
    file,
    template,
    roots: inner.roots.map((root) => relocated(root, holder)),
    errors: inner.errors.map(({ kind, problem, help, place }) => ({
      kind,
      place: holder,
      help,
      problem: `Line ${place.file.positionAt(place.start).line} of the config in this value: ${problem}`,
    })),
  }
}
