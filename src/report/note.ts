import { countOf, type Finding, type Range, type Result, type Waiver } from '../engine/result.ts'
import type { MaskedFile } from '../secrets/masked-file.ts'
import { groupBy } from '../support/grouping.ts'
import type { CanAnchor, Lines } from './anchors.ts'
import { digestOf, hashOf } from './digest.ts'
import { marked, type Marker } from './marker.ts'
import { codeBlock, paragraphs, prose } from './markup.ts'
import { diffOf } from './rewrite.ts'
import { suggestionsIn, type Suggestion } from './suggestion.ts'
import { findingText, gravestFirst, silencingHint, waiverText, type Links } from './wording.ts'

export interface Comment extends Lines {
  readonly file: string
  readonly body: string
}

/** One thing that a review says: a finding, several findings with one suggestion, or a waiver. */
export interface Note extends Marker {
  /** Its key in release 0.1.0, where that was another. */
  readonly formerKey?: string
  /** As it reads in the review's body. */
  readonly text: string
  /** As it reads on its lines, where GitHub takes a comment there. */
  readonly comment?: Comment
}

export interface Placement extends Links {
  readonly canAnchor: CanAnchor
}

interface FindingGroup {
  readonly source: MaskedFile
  readonly findings: readonly Finding[]
  readonly suggestion?: Suggestion
}

function keyOf(said: unknown): string {
  return hashOf(JSON.stringify(said))
}

function firstLineInDiff({ file, line, endLine }: Range & { file: string }, canAnchor: CanAnchor): Lines | undefined {
  for (let at = line; at <= endLine; at++) if (canAnchor(file, { first: at, last: at })) return { first: at, last: at }
  return undefined
}

function noteOn({ source, findings, suggestion }: FindingGroup, { canAnchor, ...links }: Placement): Note {
  const diffs = findings.map(({ fix }) => (fix ? diffOf(source, fix) : []))
  const digests = findings.map(digestOf)
  const marker = { digests, key: keyOf([digests, findings.map(({ severity }) => severity), diffs]) }

  const write = (on?: Lines, block?: string): string => {
    const parts = findings.map((finding, index) => {
      const isOnItsLine = on && on.first <= finding.endLine && finding.line <= on.last
      const diff = !block && diffs[index]!.length > 0 && codeBlock('diff', diffs[index]!)
      const title = finding.fix && `**Fix:** ${prose(finding.fix.title)}.`
      return paragraphs(findingText(finding, links, isOnItsLine), title, diff)
    })
    return marked(marker, paragraphs(...parts, block, silencingHint(findings, links)))
  }

  const lines = suggestion ?? firstLineInDiff(findings[0]!, canAnchor)
  const text = write()
  if (lines) {
    const body = write(lines, suggestion && codeBlock('suggestion', suggestion.lines))
    return { ...marker, text, comment: { file: findings[0]!.file, first: lines.first, last: lines.last, body } }
  }
  // The change may have brought a conflict about from its other side.
  const related = findings[0]!.related.find((each) => firstLineInDiff(each, canAnchor))
  const otherLines = related && firstLineInDiff(related, canAnchor)
  return { ...marker, text, comment: otherLines && { file: related.file, ...otherLines, body: text } }
}

function noteOnWaiver(waiver: Waiver, links: Links): Note {
  const { file, description, hides } = waiver
  const marker = { key: keyOf([file, description, hides.map(digestOf)]), digests: [] }
  return { ...marker, formerKey: keyOf([file, description]), text: marked(marker, waiverText(waiver, links)) }
}

/** From the bottom up, since committing a batch is known to shift the anchors below each suggestion. */
function groupsIn(source: MaskedFile, findings: readonly Finding[], canAnchor: CanAnchor): FindingGroup[] {
  const suggestions = suggestionsIn(source, findings, canAnchor)
  const suggested = new Set(suggestions.flatMap((suggestion) => suggestion.findings))
  const groups: FindingGroup[] = [
    ...suggestions.map((suggestion) => ({ source, findings: gravestFirst(suggestion.findings), suggestion })),
    ...findings.filter((finding) => !suggested.has(finding)).map((finding) => ({ source, findings: [finding] })),
  ]
  const lineOf = (group: FindingGroup): number => group.suggestion?.first ?? group.findings[0]!.line
  return groups.sort((a, b) => lineOf(b) - lineOf(a))
}

/** All that there is to say of a result: errors, then waivers, then warnings. Notices are never said in a review. */
export function notesOn({ findings, waivers, sources }: Result, placement: Placement): Note[] {
  const byFile = groupBy(
    findings.filter(({ severity }) => severity !== 'notice'),
    ({ file }) => file,
  )
  const groups = [...byFile].flatMap(([file, own]) => groupsIn(sources.get(file)!, own, placement.canAnchor))
  const hasError = (group: FindingGroup): boolean => countOf(group.findings, 'error') > 0
  return [
    ...groups.filter(hasError).map((group) => noteOn(group, placement)),
    ...waivers.map((waiver) => noteOnWaiver(waiver, placement)),
    ...groups.filter((group) => !hasError(group)).map((group) => noteOn(group, placement)),
  ]
}
