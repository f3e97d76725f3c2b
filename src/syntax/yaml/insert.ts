import { isSecretName } from '../../secrets/names.ts'
import type { SourceFile } from '../source.ts'
import type { Branch, Template } from '../template/template.ts'
import type { Collection, Edit, Value } from '../value.ts'
import { columnOf, endOf, endsOpen, isAlias, memberStart, startsLine } from './layout.ts'

/** Where a block collection can take a new member: at the start of a line or the end of the file, and at a column. */
export interface Opening {
  readonly file: SourceFile
  readonly at: number
  readonly column: number
}

function depthOf(branch: Branch | undefined): number {
  return branch ? 1 + depthOf(branch.parent) : 0
}

/** The members that the fewest conditions govern, in order. A loop would repeat what is added beside its members. */
function neighboursIn(collection: Collection, { branchAt }: Template): Value[] {
  const branchOf = (member: Value): Branch | undefined => branchAt(memberStart(member))
  const own = branchAt(collection.key?.start ?? collection.start)
  const members = collection.members.filter((member) => branchOf(member) === own || !branchOf(member)?.repeats)
  const least = members.reduce((depth, member) => Math.min(depth, depthOf(branchOf(member))), Infinity)
  return members.filter((member) => depthOf(branchOf(member)) === least).sort((a, b) => a.start - b.start)
}

export function openingIn(collection: Collection, template: Template, except?: Value): Opening | undefined {
  if (isAlias(collection)) return undefined
  const { file } = collection
  const members = neighboursIn(collection, template).filter(({ start }) => start !== except?.start)
  const beside = (member: Value, at: number): Opening => ({ file, at, column: columnOf(file, memberStart(member)) })
  // A suggestion repeats the line that it hangs on, which must not hold a secret.
  const isSecret = ({ key }: Value): number => Number(key !== undefined && isSecretName(key.name))
  const candidates = collection.kind === 'list' ? members.slice(-1) : members.toReversed()
  for (const member of candidates.toSorted((a, b) => isSecret(a) - isSecret(b))) {
    const end = endOf(member, template)
    if (end !== undefined && !endsOpen(member, end))
      return beside(member, file.text.indexOf('\n', end) + 1 || file.text.length)
  }
  const next = collection.kind === 'map' ? members.find(startsLine) : undefined
  return next && beside(next, file.lineAround(memberStart(next)).start)
}

export function insertion({ file, at }: Opening, lines: readonly string[]): Edit {
  const lineBreak = file.lineBreakAt(Math.max(0, at - 1))
  const text = lines.join(lineBreak)
  const endsFile = at === file.text.length && !file.text.endsWith('\n')
  return { file, start: at, end: at, text: endsFile ? lineBreak + text : text + lineBreak }
}
