import { countOf, type Finding, type Waiver } from '../engine/result.ts'
import { SEVERITIES } from '../model/rule.ts'
import { code, prose } from './markup.ts'
import { ruleLink } from './rule-link.ts'

interface Line {
  readonly file: string
  readonly line: number
}

/** The address under which a commit's files can be browsed, where there is one. */
export type FilesUrl = string | undefined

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

function placeText({ file, line }: Line, filesUrl: FilesUrl): string {
  const label = code(`${file}:${line}`)
  if (!filesUrl) return label
  const path = encodeURIComponent(file).replaceAll('%2F', '/').replaceAll('(', '%28').replaceAll(')', '%29')
  return `[${label}](${filesUrl}/${path}#L${line})`
}

/** Leaves out where the finding is if the text will stand on its line. */
export function findingText(finding: Finding, filesUrl: FilesUrl, isOnItsLine = false): string {
  const { severity, rule, message, related } = finding
  const place = isOnItsLine ? '' : ` at ${placeText(finding, filesUrl)}`
  const other = related.map((each) => ` See ${prose(each.label)} at ${placeText(each, filesUrl)}.`).join('')
  return `**${severity}** [${code(rule)}](${ruleLink(rule)})${place}: ${prose(message)}${other}`
}

export function waiverText(waiver: Waiver, filesUrl: FilesUrl): string {
  return `**waiver** at ${placeText(waiver, filesUrl)}: ${prose(waiver.description)}`
}
