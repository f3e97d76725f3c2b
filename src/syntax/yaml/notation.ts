import { isSecretName } from '../../secrets/find.ts'
import { memoizedWeakly } from '../../support/memoized.ts'
import { addBetweenBrackets, removeBetweenBrackets } from '../commas.ts'
import type { Place, SourceFile } from '../source.ts'
import type { Template } from '../template/template.ts'
import type { Collection, Edit, MapValue, Notation, Plain, Value } from '../value.ts'
import {
  fitsOneLine,
  indented,
  renderBelowKey,
  renderBlock,
  renderInline,
  renderInlineMember,
  type Quote,
} from './render.ts'

function firstCharacter({ file, start, end }: Place): string {
  return end > start ? file.text[start]! : ''
}

function isBracketed(value: Value | undefined): boolean {
  return (value?.kind === 'map' || value?.kind === 'list') && /[[{]/.test(firstCharacter(value))
}

function isAlias(value: Value): boolean {
  return firstCharacter(value) === '*'
}

function quoteOf(place: Place | undefined): Quote {
  const first = place && firstCharacter(place)
  return first === '"' || first === "'" ? first : ''
}

/** The quotes that a bracketed collection uses, so that JSON stays JSON. */
function quoteIn({ file, members: [first], key }: Collection): Quote {
  const sample = first?.key ?? first ?? key
  return quoteOf(sample && { file, start: sample.start, end: sample.end })
}

function columnOf(file: SourceFile, offset: number): number {
  return file.positionAt(offset).column - 1
}

const listIndentOf = memoizedWeakly(({ text }: SourceFile) => (/^( *)\w[^\r\n]*:[ \r]*\n\1- /m.test(text) ? 0 : 2))

/** Where a member's own text starts: at its key or its dash. */
function memberStart(member: Value): number {
  return member.key?.start ?? member.file.text.lastIndexOf('-', member.start - 1)
}

/** The whole lines of a member that starts its line, with one line break. */
function linesOf(member: Value): Place | undefined {
  const { file } = member
  const first = file.lineAround(memberStart(member))
  if (file.text.slice(first.start, memberStart(member)).trim()) return undefined
  const end = file.text.indexOf('\n', member.end) + 1
  return end
    ? { file, start: first.start, end }
    : { file, start: file.lineAround(first.start - 1).end, end: file.text.length }
}

function linesAfter({ file, end }: Place, lines: readonly string[]): Edit {
  const lineBreak = file.lineBreakAt(end)
  const next = file.text.indexOf('\n', end) + 1
  const at = next || file.text.length
  return {
    file,
    start: at,
    end: at,
    text: next ? lines.join(lineBreak) + lineBreak : lineBreak + lines.join(lineBreak),
  }
}

function set(value: Value, to: Plain): Edit[] | undefined {
  const { file, key, parent, start, end } = value
  const inBrackets = isBracketed(parent)
  const isBlock = (value.kind === 'map' || value.kind === 'list') && !isBracketed(value) && !isAlias(value)
  const quote = quoteOf(value) || (inBrackets && key ? quoteIn(parent!) : '')
  if (key && /[|>]/.test(firstCharacter(value)) && typeof to === 'string' && /^\S.*\n[^]*\S\n$/.test(to)) {
    const lines = indented(to.trimEnd().split('\n'), columnOf(file, key.start) + 2)
    return [{ file, start, end, text: ['|', ...lines].join(file.lineBreakAt(start)) }]
  }
  const isInline = inBrackets || fitsOneLine(to) || (isBracketed(value) && (value as Collection).members.length > 0)
  if (isInline && !isBlock && end > start) return [{ file, start, end, text: renderInline(to, quote, inBrackets) }]

  const lineBreak = file.lineBreakAt(start)
  if (!key) {
    if (!parent || end === start) return undefined
    return [
      {
        file,
        start,
        end,
        text: renderBlock(to, listIndentOf(file)).join(lineBreak + ' '.repeat(columnOf(file, start))),
      },
    ]
  }
  const afterColon = file.text.indexOf(':', key.end) + 1
  const old = { file, start: afterColon, end: end > start ? end : afterColon }
  if (isInline) return [{ ...old, text: ` ${renderInline(to, quote, inBrackets)}` }]
  const lines = indented(renderBelowKey(to, listIndentOf(file)), columnOf(file, key.start))
  // A comment after the old value stays on the key's line.
  const comment = isBlock ? '' : file.text.slice(old.end, file.lineAround(old.end).end)
  return [{ ...old, end: old.end + comment.length, text: comment + lineBreak + lines.join(lineBreak) }]
}

function remove(member: Value): Edit[] | undefined {
  const { file, parent } = member
  if (!parent) return undefined
  if (isBracketed(parent)) return removeBetweenBrackets(member)
  if (parent.members.length === 1 && !parent.isOpen && parent.parent)
    return set(parent, parent.kind === 'map' ? {} : [])
  const lines = linesOf(member)
  if (lines) return [{ ...lines, text: '' }]
  // The first key of a list item shares its line with the dash.
  const next = parent.members.find(({ start }) => start > member.start)
  return next && [{ file, start: memberStart(member), end: memberStart(next), text: '' }]
}

/** Edits in YAML. New lines never go into a template branch that their collection is not in. */
export function yamlNotation({ branchAt }: Template): Notation {
  function addLines(collection: Collection, lines: readonly string[], except?: Value): Edit | undefined {
    const branch = branchAt(collection.key?.start ?? collection.start)
    const members = collection.members.filter(
      ({ start, end }) => start !== except?.start && branchAt(start) === branch && branchAt(end) === branch,
    )
    // A suggestion repeats the line that it hangs on, which must not hold a secret.
    const last = members.findLast(({ key }) => !key || !isSecretName(key.name)) ?? members.at(-1)
    if (!last || isAlias(collection)) return undefined
    return linesAfter(last, indented(lines, columnOf(last.file, memberStart(last))))
  }

  function add(collection: Collection, block: Plain, inline: (quote: Quote) => string): Edit[] | undefined {
    if (!isBracketed(collection)) {
      const edit = addLines(collection, renderBlock(block, listIndentOf(collection.file)))
      return edit && [edit]
    }
    const growsIntoBlock = !collection.members.length && !isBracketed(collection.parent)
    return growsIntoBlock ? set(collection, block) : addBetweenBrackets(collection, inline(quoteIn(collection)))
  }

  function move(member: Value, into: MapValue, path: readonly string[]): Edit[] | undefined {
    const { file, key, parent } = member
    const source = linesOf(member)
    if (!source || !key || isBracketed(into) || isBracketed(parent)) return undefined
    const margin = new RegExp(`^ {0,${columnOf(file, key.start)}}`)
    const end = file.lineAround(member.end).end
    const own = (path.at(-1)! + file.text.slice(key.end, end)).split(/\r?\n/).map((line) => line.replace(margin, ''))
    const lines = path.slice(0, -1).reduceRight((below, name) => [`${name}:`, ...indented(below, 2)], own)
    const added = addLines(into, lines, member)
    if (!added) return undefined
    if (added.start < source.start || added.start > source.end) return remove(member)?.concat(added)
    // Only the indentation changes. A map that the member leaves empty becomes null, which counts as absent.
    return [{ file, start: file.lineAround(key.start).start, end, text: added.text.replace(/^\r?\n|\r?\n$/, '') }]
  }

  return {
    set,
    remove,
    move,
    add: (map, key, value) => add(map, { [key]: value }, (quote) => renderInlineMember(key, value, quote)),
    append: (list, item) => add(list, [item], (quote) => renderInline(item, quote, true)),
    rename: ({ file, key }, to) =>
      key && [{ file, start: key.start, end: key.end, text: renderInline(to, quoteOf({ file, ...key })) }],
  }
}
