import type { CheckedCluster, Finding, Result } from '../engine/result.ts'
import { maskSecrets } from '../secrets/mask.ts'
import { groupBy } from '../support/grouping.ts'
import { quote } from '../support/quote.ts'
import { code, codeBlock, fitting, paragraphs, prose, tableRow } from './markup.ts'
import { diffOf } from './rewrite.ts'
import { uncheckedValuesIn } from './unchecked.ts'
import { findingText, gravestFirst, tally, waiverText, type FilesUrl } from './wording.ts'

/** GitHub drops a summary of more than 1 MiB whole, so each list gets a share of that. */
const BYTES_FOR_FINDINGS = 500_000
const BYTES_FOR_OTHER_LISTS = 80_000

interface SummaryDetails {
  /** The findings that decide the verdict. */
  readonly reported: readonly Finding[]
  readonly hasFailed: boolean
  readonly filesUrl: FilesUrl
  /** Set where a change was checked, and not the whole repository. */
  readonly baseFilesUrl: FilesUrl
  readonly fixCommand: string
  /** Plain sentences on what went amiss in the run. */
  readonly remarks: readonly string[]
}

function capped(items: readonly string[], separator: string, room = BYTES_FOR_OTHER_LISTS): string {
  const shown = fitting(items, room, (item) => Buffer.byteLength(item + separator))
  return paragraphs(shown.join(separator), shown.length < items.length && `And ${items.length - shown.length} more.`)
}

function bullets(items: readonly string[]): string {
  return capped(
    items.map((item) => `- ${item}`),
    '\n',
  )
}

function folded(title: string, items: readonly string[]): string | false {
  const opening = `<details><summary>${title} (${items.length})</summary>`
  return items.length > 0 && paragraphs(opening, bullets(items), '</details>')
}

function clusterTable({ clusters, findings, fixed, existing }: Result, isChange: boolean): string {
  const columns: Record<string, readonly Finding[]> = isChange
    ? { New: findings, Fixed: fixed, Existing: existing }
    : { Findings: findings }
  const byCluster = Object.values(columns).map((list) => groupBy(list, ({ cluster }) => cluster))
  const headings = ['Cluster', 'Platform', 'Release', 'Networks', ...Object.keys(columns)]
  const rowOf = ({ path, name, platform, release, networks }: CheckedCluster): string[] => [
    name ? `${quote(maskSecrets(name.replace(/\s.*/s, '…')))}<br>${code(path)}` : code(path),
    platform ? quote(platform) : '',
    prose(release),
    networks.map(({ role, cidr }) => `${role} ${quote(cidr)}`).join('<br>'),
    ...byCluster.map((lists) => String(lists.get(path)?.length ?? 0)),
  ]
  const newFindingsIn = ({ path }: CheckedCluster): number => byCluster[0]!.get(path)?.length ?? 0
  const rows = clusters.toSorted((a, b) => newFindingsIn(b) - newFindingsIn(a)).map(rowOf)
  return capped([headings, headings.map(() => '---'), ...rows].map(tableRow), '\n')
}

function findingList({ findings, sources }: Result, filesUrl: FilesUrl): string {
  const entries = gravestFirst(findings).map((finding) => {
    const diff = finding.fix ? diffOf(sources.get(finding.file)!, finding.fix) : []
    return paragraphs(findingText(finding, filesUrl), diff.length > 0 && codeBlock('diff', diff))
  })
  return capped(entries, '\n\n', BYTES_FOR_FINDINGS)
}

/** The job summary: the verdict, each cluster at a glance, and the findings in full. */
export function toSummary(result: Result, details: SummaryDetails): string {
  const { files, clusters, findings, fixed, existing, waivers } = result
  const { reported, hasFailed, filesUrl, baseFilesUrl, fixCommand, remarks } = details
  const isChange = baseFilesUrl !== undefined
  const hasFixes = reported.some(({ fix }) => fix)
  const linesOn = (list: readonly Finding[], url: FilesUrl): string[] =>
    gravestFirst(list).map((finding) => findingText(finding, url))
  const waiverLines = waivers.map((waiver) => waiverText(waiver, filesUrl))
  const unchecked = files.flatMap((file) => {
    const sentence = file.skipped ? `Skipped. ${file.skipped}` : uncheckedValuesIn(file)
    return sentence ? `${code(file.path)}: ${prose(sentence)}` : []
  })
  const assumptions = clusters.flatMap(({ path, assumed }) => assumed.map((why) => `${code(path)}: ${prose(why)}`))
  const text = paragraphs(
    `## shiftlint ${hasFailed ? 'failed' : 'passed'} with ${tally(reported)}`,
    ...remarks.map((remark) => `> ${prose(remark)}`),
    !files.length && `${isChange ? 'The change affects' : 'The repository holds'} no install-config or inventory.`,
    clusters.length > 0 && clusterTable(result, isChange),
    hasFixes && paragraphs('To apply the fixes, run this in a checkout of the branch:', codeBlock('sh', [fixCommand])),
    waivers.length > 0 && paragraphs('### Waivers', bullets(waiverLines)),
    findings.length > 0 && paragraphs(isChange ? '### New findings' : '### Findings', findingList(result, filesUrl)),
    unchecked.length > 0 && paragraphs('### Not checked', bullets(unchecked)),
    folded('Fixed findings', linesOn(fixed, baseFilesUrl)),
    folded('Existing findings', linesOn(existing, filesUrl)),
    folded('Assumptions', assumptions),
  )
  return `${text}\n`
}
