import { hiddenBy, type CheckedCluster, type Finding, type Result } from '../engine/result.ts'
import { maskSecrets } from '../secrets/mask.ts'
import { groupBy } from '../support/grouping.ts'
import { quote } from '../support/quote.ts'
import { code, codeBlock, fitting, paragraphs, prose, tableRow } from './markup.ts'
import { diffOf } from './rewrite.ts'
import { uncheckedValuesIn } from './unchecked.ts'
import { counted, findingText, gravestFirst, remedyText, tally, waiverText, type Links } from './wording.ts'

/** GitHub drops a summary of more than 1 MiB whole, so each list gets a share of that. */
const BYTES_FOR_FINDINGS = 500_000
const BYTES_FOR_OTHER_LISTS = 80_000
const MOST_LISTED = 20

interface SummaryDetails extends Links {
  /** The findings that decide the verdict. */
  readonly reported: readonly Finding[]
  readonly hasFailed: boolean
  /** Set where a change was checked, and not the whole repository. */
  readonly baseFilesUrl: string | undefined
  /** Absent where the files are not the repository's. */
  readonly fixCommand: string | undefined
  /** Plain sentences on what went amiss in the run. */
  readonly remarks: readonly string[]
}

function capped(items: readonly string[], separator: string, room = BYTES_FOR_OTHER_LISTS): string {
  const shown = fitting(items, room, (item) => Buffer.byteLength(item + separator))
  return paragraphs(shown.join(separator), shown.length < items.length && `And ${items.length - shown.length} more.`)
}

function bullets(items: readonly string[]): string {
  return capped(
    items.map((item) => `- ${item.replaceAll('\n', '\n  ')}`),
    '\n',
  )
}

function folded(title: string, items: readonly string[], isOpen = false): string | false {
  const opening = `<details${isOpen ? ' open' : ''}><summary>${title} (${items.length})</summary>`
  return items.length > 0 && paragraphs(opening, bullets(items), '</details>')
}

function clusterTable({ clusters, findings, fixed, existing }: Result, isChange: boolean): string {
  const columns: Record<string, readonly Finding[]> = isChange
    ? { New: findings, Fixed: fixed, Existing: existing }
    : { Findings: findings }
  const byCluster = Object.values(columns).map((list) => groupBy(list, ({ cluster }) => cluster))
  const headings = ['Cluster', 'Platform', 'Release', 'Networks', ...Object.keys(columns)]
  const countsOf = ({ path, instance = '' }: Pick<CheckedCluster, 'path' | 'instance'>): number[] =>
    byCluster.map(
      (lists) => lists.get(path)?.filter(({ instances }) => instances?.includes(instance) ?? true).length ?? 0,
    )
  const rowOf = ({ path, instance, release, overview: { name, platform, networks } }: CheckedCluster): string[] => [
    (name ? `${quote(maskSecrets(name.replace(/\s.*/s, '…')))}<br>${code(path)}` : code(path)) +
      (instance ? ` with ${code(instance)}` : ''),
    platform ? quote(platform) : '',
    prose(release),
    networks.map(({ role, cidr }) => `${role} ${quote(cidr)}`).join('<br>'),
    ...countsOf({ path, instance }).map(String),
  ]
  const newFindingsIn = (cluster: CheckedCluster): number => countsOf(cluster)[0] ?? 0
  const rows = clusters.toSorted((a, b) => newFindingsIn(b) - newFindingsIn(a)).map(rowOf)
  return capped([headings, headings.map(() => '---'), ...rows].map(tableRow), '\n')
}

function findingList({ findings, sources }: Result, links: Links): string {
  const entries = gravestFirst(findings).map((finding) => {
    const diff = finding.fix ? diffOf(sources, finding.fix) : []
    const offers = finding.offers?.map((offer) => `- ${remedyText('Option', offer, finding)}`).join('\n')
    return paragraphs(findingText(finding, links), diff.length > 0 && codeBlock('diff', diff), offers)
  })
  return capped(entries, '\n\n', BYTES_FOR_FINDINGS)
}

type Remark = readonly [path: string, sentence: string]

/** Each sentence once, with the files that it is about. */
function grouped(notes: readonly Remark[]): string[] {
  return [...groupBy(notes, ([, sentence]) => sentence)].map(([sentence, own]) => {
    const paths = [...new Set(own.map(([path]) => path))]
    const others = paths.length - MOST_LISTED
    const places = paths.slice(0, MOST_LISTED).map((path) => code(path))
    return `${places.join(', ')}${others > 0 ? ` and ${others} more` : ''}: ${prose(sentence)}`
  })
}

/** The table has the release, so a sentence is worth reading only if it has a doubt, or names another release. */
function assumptionsOn({ path, release, assumed }: CheckedCluster): Remark[] {
  const onlyStatesRelease = (why: string): boolean =>
    /\b(?:is set by|names)\b/.test(why) &&
    why
      .replace(/`[^`]*`/g, '')
      .match(/\d+\.\d[\d.]*\d|\d+\.\d/g)
      ?.join() === release
  return assumed.filter((why) => !onlyStatesRelease(why)).map((why) => [path, why])
}

function scopeOf({ files, deleted = [] }: Result, isChange: boolean): string | false {
  if (!deleted.length) return !files.length && (isChange ? 'The change affects no cluster.' : 'No cluster was found.')
  return paragraphs(
    `The change deletes ${counted(deleted.length, 'cluster')}:`,
    bullets(deleted.map(({ path }) => code(path))),
  )
}

/** The job summary: the verdict, the findings in full, and each cluster at a glance. */
export function toSummary(result: Result, details: SummaryDetails): string {
  const { files, clusters, findings, fixed, existing, waivers } = result
  const { reported, hasFailed, baseFilesUrl, fixCommand, remarks } = details
  const isChange = baseFilesUrl !== undefined
  const hidden = hiddenBy(waivers).length
  const linesOn = (list: readonly Finding[], links: Links): string[] =>
    gravestFirst(list).map((finding) => findingText(finding, links))
  const waiverLines = waivers.map((waiver) => waiverText(waiver, details, MOST_LISTED))
  const unchecked = files.flatMap((file): Remark[] => {
    const sentence = file.skipped ? `Skipped. ${file.skipped}` : uncheckedValuesIn(file)
    return sentence ? [[file.path, sentence]] : []
  })
  const text = paragraphs(
    `## shiftlint ${hasFailed ? 'failed' : 'passed'} with ${tally(reported)}`,
    ...remarks.map((remark) => `> ${prose(remark)}`),
    hidden > 0 && `The change's waivers hide ${counted(hidden, 'more finding')}.`,
    scopeOf(result, isChange),
    findings.length > 0 && paragraphs(isChange ? '### New findings' : '### Findings', findingList(result, details)),
    fixCommand !== undefined &&
      reported.some(({ fix }) => fix) &&
      paragraphs('To apply the fixes, run this in a checkout of the branch:', codeBlock('sh', [fixCommand])),
    waivers.length > 0 && paragraphs('### Waivers', bullets(waiverLines)),
    folded('Existing findings', linesOn(existing, details), !findings.length),
    folded('Fixed findings', linesOn(fixed, { ...details, filesUrl: baseFilesUrl })),
    clusters.length > 0 && paragraphs('### Clusters', clusterTable(result, isChange)),
    unchecked.length > 0 && paragraphs('### Not checked', bullets(grouped(unchecked))),
    folded('Assumptions', grouped(clusters.flatMap(assumptionsOn))),
  )
  return `${text}\n`
}
