import { countOf, fileOf, type Finding, type Range, type Remedy, type Result, type Waiver } from '../engine/result.ts'
import { groupBy } from '../support/grouping.ts'
import { lazy } from '../support/memoized.ts'
import type { CanAnchor, Lines } from './anchors.ts'
import { digestOf, hashOf } from './digest.ts'
import { marked, type Marker } from './marker.ts'
import { codeBlock, paragraphs } from './markup.ts'
import { diffOf } from './rewrite.ts'
import { choiceFor, suggestionsIn, type Choice, type Suggestion } from './suggestion.ts'
import {
  findingText,
  gravestFirst,
  remedyText,
  repeatsMessage,
  sameCauseText,
  silencingHint,
  waiverText,
  type Links,
} from './wording.ts'

export interface Comment extends Lines {
  readonly file: string
  readonly body: string
}

/** One thing that a review says: a finding, several findings with one suggestion, or a waiver. */
export interface Note extends Marker {
  /** The keys that release 0.1.0 may have given it or its parts, as that knew fewer fixes and joined fewer findings. */
  readonly formerKeys: readonly string[]
  /** As it reads in the review's body. */
  readonly text: string
  /** As it reads on its lines, where GitHub takes a comment there. */
  readonly comment?: Comment
}

export interface Placement extends Links {
  readonly canAnchor: CanAnchor
}

interface FindingGroup {
  /** The file that its fixes edit, or else that of its finding. */
  readonly file: string
  readonly findings: readonly Finding[]
  readonly suggestion?: Suggestion
  readonly choice?: Choice
}

type Sources = Result['sources']

function keyOf(said: unknown): string {
  return hashOf(JSON.stringify(said))
}

function firstLineInDiff({ file, line, endLine }: Range & { file: string }, canAnchor: CanAnchor): Lines | undefined {
  for (let at = line; at <= endLine; at++) if (canAnchor(file, { first: at, last: at })) return { first: at, last: at }
  return undefined
}

/** A finding's fix or offers, each under its title, as a suggestion if the comment has one for it or else as a diff. */
function remediesText(finding: Finding, sources: Sources, { suggestion, choice }: Partial<FindingGroup>): string {
  const { fix, offers = [] } = finding
  const diff = (remedy: Remedy): string | false => {
    const lines = diffOf(sources, remedy)
    return lines.length > 0 && codeBlock('diff', lines)
  }
  if (fix && suggestion) return repeatsMessage(fix, finding) ? '' : remedyText('Fix', fix, finding)
  if (fix) return paragraphs(remedyText('Fix', fix, finding), diff(fix))
  return paragraphs(
    ...offers.flatMap((offer, index) => {
      const block = choice?.blocks.get(offer)
      const title = remedyText(offers.length > 1 ? `Option ${index + 1}` : 'One option', offer, finding)
      return [title, block ? codeBlock('suggestion', block) : diff(offer)]
    }),
  )
}

function noteOn(group: FindingGroup, sources: Sources, { canAnchor, ...links }: Placement): Note {
  const { findings, suggestion, choice } = group
  const digests = findings.map(digestOf)
  // Offers are no part of the key: a note that gains some says nothing new.
  const keyFor = (some: readonly Finding[], diffs = some.map((): string[] => [])): string =>
    keyOf([some.map(digestOf), some.map(({ severity }) => severity), diffs])
  const marker = {
    digests,
    key: keyFor(
      findings,
      findings.map(({ fix }) => (fix ? diffOf(sources, fix) : [])),
    ),
    formerKeys: findings.map((finding) => keyFor([finding])),
  }

  const file = choice?.file ?? (suggestion ? group.file : findings[0]!.file)
  const [told, alike] = findings[0]!.fix ? [findings, []] : [findings.slice(0, 1), findings.slice(1)]
  const write = (on?: Lines): string => {
    const parts = told.map((finding) => {
      const isOnItsLine = on && file === finding.file && on.first <= finding.endLine && finding.line <= on.last
      return paragraphs(
        findingText(finding, links, isOnItsLine) + sameCauseText(alike, links),
        remediesText(finding, sources, on ? group : {}),
      )
    })
    const block = on && suggestion && codeBlock('suggestion', suggestion.lines)
    return marked(marker, paragraphs(...parts, block, silencingHint(findings, links, on && on.first < on.last)))
  }

  const lines = suggestion ?? choice ?? firstLineInDiff(findings[0]!, canAnchor)
  const text = write()
  if (lines) return { ...marker, text, comment: { file, first: lines.first, last: lines.last, body: write(lines) } }
  // The change may have brought a conflict about from its other side.
  const related = findings[0]!.related.find((each) => firstLineInDiff(each, canAnchor))
  const otherLines = related && firstLineInDiff(related, canAnchor)
  return { ...marker, text, comment: otherLines && { file: related.file, ...otherLines, body: text } }
}

/** There can be thousands of notes, of which a review shows the first few. */
function writtenOnDemand(write: () => Note): Note {
  const note = lazy(write)
  return {
    get key() {
      return note().key
    },
    get digests() {
      return note().digests
    },
    get formerKeys() {
      return note().formerKeys
    },
    get text() {
      return note().text
    },
    get comment() {
      return note().comment
    },
  }
}

function noteOnWaiver(waiver: Waiver, links: Links): Note {
  const { file, description, hides } = waiver
  const marker = { key: keyOf([file, description, hides.map(digestOf)]), digests: [] }
  return { ...marker, formerKeys: [keyOf([file, description])], text: marked(marker, waiverText(waiver, links)) }
}

/** Findings of one rule have one cause if they clash with the same setting, and the same offers mend them. */
function causeOf(finding: Finding): string | Finding {
  const { rule, severity, related, fix, offers } = finding
  return related.length && offers && !fix ? JSON.stringify([rule, severity, related, offers]) : finding
}

/** From the bottom up, since committing a batch is known to shift the anchors below each suggestion. */
function groupsIn(file: string, findings: readonly Finding[], sources: Sources, canAnchor: CanAnchor): FindingGroup[] {
  const suggestions = suggestionsIn(sources.get(file)!, findings, canAnchor)
  // GitHub commits no batch in which two suggestions share a line.
  const numbersOf = ({ first, last }: Lines): number[] =>
    Array.from({ length: last - first + 1 }, (_, at) => first + at)
  const taken = new Set(suggestions.flatMap(numbersOf))
  const isFree: CanAnchor = (path, lines) =>
    canAnchor(path, lines) && (path !== file || !numbersOf(lines).some((line) => taken.has(line)))
  const unfixed = (alike: Finding[]): FindingGroup => {
    const choice = choiceFor(sources, alike[0]!, isFree)
    if (choice?.file === file) for (const line of numbersOf(choice)) taken.add(line)
    return { file, findings: alike, choice }
  }
  const suggested = new Set(suggestions.flatMap((suggestion) => suggestion.findings))
  const groups: FindingGroup[] = [
    ...suggestions.map((suggestion) => ({ file, findings: gravestFirst(suggestion.findings), suggestion })),
    ...Array.from(
      groupBy(
        findings.filter((finding) => !suggested.has(finding)),
        causeOf,
      ).values(),
      unfixed,
    ),
  ]
  const lineOf = (group: FindingGroup): number => (group.suggestion ?? group.choice)?.first ?? group.findings[0]!.line
  return groups.sort((a, b) => lineOf(b) - lineOf(a))
}

/** All that there is to say of a result: errors, then waivers, then warnings. Notices are never said in a review. */
export function notesOn({ findings, waivers, sources }: Result, placement: Placement): Note[] {
  const byFile = groupBy(
    findings.filter(({ severity }) => severity !== 'notice'),
    ({ file, fix }) => (fix ? fileOf(fix) : file),
  )
  const groups = [...byFile].flatMap(([file, own]) => groupsIn(file, own, sources, placement.canAnchor))
  const hasError = (group: FindingGroup): boolean => countOf(group.findings, 'error') > 0
  const noteFor = (group: FindingGroup): Note => writtenOnDemand(() => noteOn(group, sources, placement))
  return [
    ...groups.filter(hasError).map(noteFor),
    ...waivers.map((waiver) => noteOnWaiver(waiver, placement)),
    ...groups.filter((group) => !hasError(group)).map(noteFor),
  ]
}
