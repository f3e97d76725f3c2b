import type { Collection, Edit, Value } from './value.ts'

function startOf(member: Value): number {
  return member.key ? keyStart(member) : member.start
}

/** A key's span may leave out its quotes. */
function keyStart({ file, key }: Value): number {
  const start = key?.start ?? 0
  return /['"]/.test(file.text[start - 1] ?? '') && file.text[start - 1] === file.text[key!.end] ? start - 1 : start
}

/** Adds written text as the last member of a bracketed collection, spaced as its neighbours are. */
export function addBetweenBrackets(collection: Collection, text: string): Edit[] {
  const { file, members } = collection
  const last = members.at(-1)
  if (!last) return [{ file, start: collection.end - 1, end: collection.end - 1, text }]
  const lead = file.text.slice(file.lineAround(startOf(last)).start, startOf(last))
  const space = lead.trim() ? ' ' : file.lineBreakAt(last.end) + lead
  const lineEnd = file.lineAround(last.end).end
  const [, comma, comment] = /^\s*(,?)\s*(#?)/.exec(file.text.slice(last.end, lineEnd))!
  if (lead.trim() || !comment) return [{ file, start: last.end, end: last.end, text: `,${space}${text}` }]
  // A comment stays with the member that it follows.
  return [
    { file, start: last.end, end: last.end, text: comma ? '' : ',' },
    { file, start: lineEnd, end: lineEnd, text: space + text + comma },
  ]
}

/** Takes a member and one comma out of its bracketed collection. */
export function removeBetweenBrackets(member: Value): Edit[] | undefined {
  const { file, parent } = member
  const index = parent?.members.findIndex(({ start }) => start === member.start) ?? -1
  if (!parent || index < 0) return undefined
  const [previous, next] = [parent.members[index - 1], parent.members[index + 1]]
  const cut = (start: number, end: number): Edit[] => [{ file, start, end, text: '' }]
  const before = file.text.slice(previous?.end ?? parent.start + 1, startOf(member))
  const after = file.text.slice(member.end, next ? startOf(next) : parent.end - 1)
  const isBare = (between: string): boolean => /^[\s,]*$/.test(between)
  // An anchor or a tag would pass to the next member.
  if (/(?:^|[\s,])[&!]\S*\s+$/.test(before)) return undefined
  if (next && isBare(after)) return cut(startOf(member), startOf(next))
  if (!next && isBare(before + after))
    return previous ? cut(previous.end, member.end) : cut(parent.start + 1, parent.end - 1)
  // Comments and expressions between the members stay.
  const comma = /^\s*,\s*/.exec(after)?.[0]
  const isLast = !next && /^\s*(?:#|$)/.test(after) && (before + after).includes('#')
  return comma || isLast ? cut(startOf(member), member.end + (comma?.length ?? 0)) : undefined
}
