import { isDeepStrictEqual } from 'node:util'
import { editsIn } from '../engine/repair.ts'
import { fileOf, type Finding, type Remedy, type Result } from '../engine/result.ts'
import { maskSecrets } from '../secrets/mask.ts'
import type { MaskedFile } from '../secrets/masked-file.ts'
import { inOrder } from '../syntax/edits.ts'
import type { SourceFile } from '../syntax/source.ts'
import type { Edit } from '../syntax/value.ts'
import type { CanAnchor, Lines } from './anchors.ts'
import { linesOf, printableLine, rewriteOf, shownOn, type Rewrite } from './rewrite.ts'

/** These two keep a comment well below the 65,536 characters that GitHub takes. */
const LONGEST_SUGGESTION = 10_000
const MOST_FINDINGS = 12
/** Each offer of a comment repeats all the lines that any of them changes. */
const MOST_LINES_OF_A_CHOICE = 40
const UNDECODED_BYTE = '\uFFFD'

/** A rewrite of at least one line that GitHub can commit, and the findings that it fixes. */
export interface Suggestion extends Rewrite {
  readonly findings: readonly Finding[]
  readonly edits: readonly Edit[]
}

function widened(source: SourceFile, rewrite: Rewrite, ...others: Lines[]): Rewrite {
  const first = Math.min(rewrite.first, ...others.map((lines) => lines.first))
  const last = Math.max(rewrite.last, ...others.map((lines) => lines.last))
  const above = linesOf(source, { first, last: rewrite.first - 1 })
  const below = linesOf(source, { first: rewrite.last + 1, last })
  return { first, last, lines: [...above, ...rewrite.lines, ...below] }
}

/** Whether the lines can go to GitHub as they are, and come back unharmed. */
function isFitToPost(masked: MaskedFile, rewrite: Rewrite): boolean {
  const text = rewrite.lines.join('\n')
  return (
    text.length <= LONGEST_SUGGESTION &&
    !text.includes(UNDECODED_BYTE) &&
    rewrite.lines.every((line) => printableLine(line) === line) &&
    maskSecrets(text) === text &&
    isDeepStrictEqual(linesOf(masked.original, rewrite), linesOf(shownOn(masked, rewrite), rewrite))
  )
}

/** An insertion has to repeat a line: the finding's own if that is next to it, else the one above or below. */
function placings(source: SourceFile, rewrite: Rewrite, finding: Finding): Rewrite[] {
  if (rewrite.first <= rewrite.last) return [rewrite]
  const neighbours = finding.line === rewrite.first ? [rewrite.first, rewrite.last] : [rewrite.last, rewrite.first]
  return neighbours
    .filter((line) => rewrite.lines.length && line > 0)
    .map((line) => widened(source, rewrite, { first: line, last: line }))
}

function suggestionFor(
  masked: MaskedFile,
  finding: Finding,
  remedy: Remedy | undefined,
  canAnchor: CanAnchor,
): Suggestion | undefined {
  const source = masked.original
  if (!remedy || remedy.holdsSecret) return undefined
  const edits = editsIn(source, remedy.edits)
  const rewrite = placings(source, rewriteOf(source, edits), finding).find(
    (each) => canAnchor(fileOf(remedy), each) && isFitToPost(masked, each),
  )
  return rewrite && { ...rewrite, findings: [finding], edits }
}

function merged(masked: MaskedFile, a: Suggestion, b: Suggestion): Suggestion | undefined {
  const source = masked.original
  if (a.findings.length === MOST_FINDINGS) return undefined
  const further = b.edits.filter((edit) => !a.edits.some((other) => isDeepStrictEqual(edit, other)))
  const edits = inOrder([...a.edits, ...further])
  // Two clusters that share a file may want different things of it.
  if (edits.some((edit, index) => index && edit.start < edits[index - 1]!.end)) return undefined
  const rewrite = widened(source, rewriteOf(source, edits), a, b)
  return isFitToPost(masked, rewrite) ? { ...rewrite, findings: [...a.findings, ...b.findings], edits } : undefined
}

/** The offers of a finding that one comment can hold as suggestions, which all replace the same lines. */
export interface Choice extends Lines {
  readonly file: string
  readonly blocks: ReadonlyMap<Remedy, readonly string[]>
}

export function choiceFor(sources: Result['sources'], finding: Finding, canAnchor: CanAnchor): Choice | undefined {
  const taken = new Map<Remedy, Rewrite>()
  let choice: Choice | undefined
  for (const offer of finding.offers ?? []) {
    const file = fileOf(offer)
    const masked = sources.get(file)!
    const own = (choice?.file ?? file) === file && suggestionFor(masked, finding, offer, canAnchor)
    if (!own) continue
    const { first, last } = widened(masked.original, own, choice ?? own)
    const all = [...taken, [offer, own] as const].map(
      ([each, rewrite]) => [each, widened(masked.original, rewrite, { first, last })] as const,
    )
    const isShort = !choice || last - first < MOST_LINES_OF_A_CHOICE
    if (!isShort || !canAnchor(file, { first, last }) || !all.every(([, each]) => isFitToPost(masked, each))) continue
    taken.set(offer, own)
    choice = { file, first, last, blocks: new Map(all.map(([each, { lines }]) => [each, lines])) }
  }
  return choice
}

/** The fixes of one file as suggestions. No two share a line, so they can be committed alone or in a batch. */
export function suggestionsIn(source: MaskedFile, findings: readonly Finding[], canAnchor: CanAnchor): Suggestion[] {
  const singles = findings.flatMap((finding) => suggestionFor(source, finding, finding.fix, canAnchor) ?? [])
  const suggestions: Suggestion[] = []
  for (const next of singles.sort((a, b) => a.first - b.first)) {
    const previous = suggestions.at(-1)
    if (!previous || previous.last < next.first) suggestions.push(next)
    else suggestions[suggestions.length - 1] = merged(source, previous, next) ?? previous
  }
  return suggestions
}
