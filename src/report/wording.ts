import { countOf, fileOf, type Finding, type Remedy, type Waiver } from '../engine/result.ts'
import { SEVERITIES } from '../model/rule.ts'
import { listInWords } from '../support/quote.ts'
import { code, prose } from './markup.ts'
import { pageLink, PUBLISHED, ruleLink, type Home } from './rule-link.ts'

interface Line {
  readonly file: string
  readonly line: number
}

/** Where a report's links lead. */
export interface Links {
  /** The address under which the checked files can be browsed, where there is one. */
  readonly filesUrl?: string
  readonly home?: Home
}

const MOST_HIDDEN_LISTED = 5
const MOST_PLACES_LISTED = 5

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** "2 errors and 1 warning" */
export function tally(findings: readonly Finding[]): string {
  return `${counted(countOf(findings, 'error'), 'error')} and ${counted(countOf(findings, 'warning'), 'warning')}`
}

export function gravestFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity))
}

function placeText({ file, line }: Line, { filesUrl }: Links): string {
  const label = code(`${file}:${line}`)
  if (!filesUrl) return label
  const path = encodeURIComponent(file).replaceAll('%2F', '/').replaceAll('(', '%28').replaceAll(')', '%29')
  return `[${label}](${filesUrl}/${path}#L${line})`
}

/** Leaves out where the finding is if the text will stand on its line. */
export function findingText(finding: Finding, links: Links, isOnItsLine = false): string {
  const { severity, rule, message, related } = finding
  const place = isOnItsLine ? '' : ` at ${placeText(finding, links)}`
  const other = related.map((each) => ` See ${prose(each.label)} at ${placeText(each, links)}.`).join('')
  const page = ruleLink(rule, links.home ?? PUBLISHED)
  return `**${severity}** [${code(rule)}](${page})${place}: ${prose(message)}${other}`
}

export function sameCauseText(others: readonly Finding[], links: Links): string {
  if (!others.length) return ''
  const places = others.slice(0, MOST_PLACES_LISTED).map((each) => placeText(each, links))
  if (others.length > places.length) places.push(counted(others.length - places.length, 'more place'))
  return ` The same goes for ${listInWords(places, 'and')}.`
}

export function remedyText(label: string, remedy: Remedy, { file }: Finding): string {
  return `**${label}:** ${prose(remedy.title)}${fileOf(remedy) === file ? '' : ` in ${code(fileOf(remedy))}`}.`
}

/** Whether the title of a fix names only what the message does, so that a suggestion below needs no title. */
export function repeatsMessage({ title }: Remedy, { message }: Finding): boolean {
  return title.match(/`[^`]+`/g)?.every((span) => message.includes(span)) ?? false
}

/** What a waiver is and how much it hides, with the last sentence left open. */
export function waiverMessage({ description, hides }: Waiver): string {
  return `${description.replace(/`$/, '`.')} It hides ${hides.length ? tally(hides) : 'no error or warning'}`
}

/** The findings are list items, so that a later run does not take them for the note's own. */
export function waiverText(waiver: Waiver, links: Links, most = MOST_HIDDEN_LISTED): string {
  const { hides } = waiver
  const items = gravestFirst(hides)
    .slice(0, most)
    .map((finding) => findingText(finding, links))
  if (hides.length > most) items.push(`And ${hides.length - most} more.`)
  const sentences = prose(waiverMessage(waiver)) + (hides.length ? ':' : '.')
  return [`**waiver** at ${placeText(waiver, links)}: ${sentences}`, ...items.map((item) => `- ${item}`)].join('\n')
}

/** Our own rules cannot be silenced, and JSON has no comments. */
export function silencingHint(
  findings: readonly Finding[],
  { home = PUBLISHED }: Links,
  isOnSeveralLines = false,
): string | undefined {
  const [finding] = findings.filter(({ rule }) => !rule.startsWith('shiftlint/'))
  if (!finding) return undefined
  const { rule, file } = finding
  const line = isOnSeveralLines ? `line ${finding.line}` : 'its line'
  const [page, way] = file.endsWith('.json')
    ? ['configuration.md#shiftlintyml', `set ${code(`${rule}: off`)} for this file in the config`]
    : ['configuration.md#silencing-one-finding', `put ${code(`# shiftlint-ignore ${rule}: REASON`)} above ${line}`]
  return `<sub>To [silence](${pageLink(page, home)}) this, ${way}.</sub>`
}
