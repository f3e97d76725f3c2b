import { memoizedWeakly } from '../../support/memoized.ts'
import { addBetweenBrackets } from '../commas.ts'
import type { Place, SourceFile } from '../source.ts'
import type { Template } from '../template/template.ts'
import type { Collection, Edit, Notation, Plain, Value } from '../value.ts'
import { holdsUsedAnchor, isRepeated } from './anchors.ts'
import { commentsIn, withComments } from './comments.ts'
import { insertion, openingIn } from './insert.ts'
import {
  columnOf,
  endOf,
  firstCharacter,
  isBlockCollection,
  isBlockScalar,
  isBracketed,
  linesBelow,
  mayGoOn,
} from './layout.ts'
import { move } from './move.ts'
import { remove, sparingComments } from './remove.ts'
import {
  fitsOneLine,
  indented,
  renderBelowKey,
  renderBlock,
  renderInline,
  renderInlineMember,
  type Quote,
} from './render.ts'

function quoteOf(place: Place | undefined): Quote {
  const first = place && firstCharacter(place)
  return first === '"' || first === "'" ? first : ''
}

/** The quotes that a bracketed collection uses, or those around it where it has no text, so that JSON stays JSON. */
function quoteIn(collection: Collection): Quote {
  const { file, members, key, parent } = collection
  const sample = members[0]?.key ?? members[0] ?? key
  return quoteOf(sample && { file, ...sample }) || (isBracketed(parent) ? quoteIn(parent!) : '')
}

const listIndentOf = memoizedWeakly(({ text }: SourceFile) => (/^( *)\w[^\r\n]*:[ \r]*\n\1- /m.test(text) ? 0 : 2))

/** Whether a template writes part of a value on lines below the text that we read. */
function hasUnseenLines(value: Value, template: Template): boolean {
  if (!template.hasBlocks || !value.parent || isBracketed(value.parent) || !mayGoOn(value)) return false
  const end = endOf(value, template)
  if (end === undefined) return true
  for (const line of linesBelow({ ...value, end: (value.key ?? value).start }, template)) {
    if (line.start > end) break
    if (line.kind === 'expression') return true
  }
  return false
}

function isIrreplaceable(value: Value, template: Template): boolean {
  return isRepeated(value) || holdsUsedAnchor(value) || hasUnseenLines(value, template)
}

function set(value: Value, to: Plain, template: Template): Edit[] | undefined {
  const { file, key, parent, start, end } = value
  if (isIrreplaceable(value, template)) return undefined
  const inBrackets = isBracketed(parent)
  const isBlock = isBlockCollection(value)
  const quote = quoteOf(value) || (inBrackets ? quoteIn(parent!) : '')
  const lineBreak = file.lineBreakAt(start)
  const replaced = (from: number, text: string): Edit[] =>
    sparingComments({ file, start: from, end: end > start ? end : from, text }, value, template)
  if (key && isBlockScalar(value) && typeof to === 'string' && /^\S.*\n[^]*\S\n$/.test(to))
    return replaced(start, ['|', ...indented(to.trimEnd().split('\n'), columnOf(file, key.start) + 2)].join(lineBreak))
  const isInline = inBrackets || fitsOneLine(to) || (isBracketed(value) && (value as Collection).members.length > 0)
  if (isInline && !isBlock && end > start) return replaced(start, renderInline(to, quote, inBrackets))

  if (!key) {
    if (!parent || end === start) return undefined
    return replaced(start, renderBlock(to, listIndentOf(file)).join(lineBreak + ' '.repeat(columnOf(file, start))))
  }
  const afterColon = file.text.indexOf(':', key.end) + 1
  if (isInline) return replaced(afterColon, ` ${renderInline(to, quote, inBrackets)}`)
  const old = { file, start: afterColon, end: file.lineAround(end > start ? end : afterColon).end }
  const comments = commentsIn({ ...old, start: key.start }, value, template)
  // A comment on the key's line stays there.
  const onKey = commentsIn({ start: key.start, end: file.lineAround(key.start).end }, value, template)
  const kept = onKey.map(({ padding, text }) => padding + text)
  const lines = indented(renderBelowKey(to, listIndentOf(file)), columnOf(file, key.start))
  return [{ ...old, text: [kept.join(''), ...withComments(lines, comments.slice(onKey.length))].join(lineBreak) }]
}

/** Edits in YAML. None changes what an alias repeats, drops a comment, or parts a value from its templated lines. */
export function yamlNotation(template: Template): Notation {
  function add(collection: Collection, block: Plain, inline: (quote: Quote) => string): Edit[] | undefined {
    if (isRepeated(collection)) return undefined
    if (!isBracketed(collection)) {
      const opening = openingIn(collection, template)
      const lines = renderBlock(block, listIndentOf(collection.file))
      return opening && [insertion(opening, indented(lines, opening.column))]
    }
    const growsIntoBlock = !collection.members.length && !collection.isOpen && !isBracketed(collection.parent)
    return growsIntoBlock
      ? set(collection, block, template)
      : addBetweenBrackets(collection, inline(quoteIn(collection)))
  }

  return {
    set: (value, to) => set(value, to, template),
    remove: (member) => (isIrreplaceable(member, template) ? undefined : remove(member, template)),
    move: (member, into, path) =>
      isRepeated(member.parent) || isRepeated(into) ? undefined : move(member, into, path, template),
    add: (map, key, value) => add(map, { [key]: value }, (quote) => renderInlineMember(key, value, quote)),
    append: (list, item) => add(list, [item], (quote) => renderInline(item, quote, true)),
    rename({ file, key, parent }, to) {
      if (!key || isRepeated(parent)) return undefined
      return [{ file, start: key.start, end: key.end, text: renderInline(to, quoteOf({ file, ...key })) }]
    },
  }
}
