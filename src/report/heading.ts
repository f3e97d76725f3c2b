import { hiddenBy, type Result } from '../engine/result.ts'
import { listInWords } from '../support/quote.ts'
import { code } from './markup.ts'
import { counted, tally } from './wording.ts'

const MOST_RELEASES_NAMED = 3

/** The run that writes a review. */
export interface Byline {
  /** Set where the workflow has several jobs of ours. */
  readonly job?: string
  readonly commit: string
  readonly summaryUrl: string | undefined
}

/** The first paragraph of a review. */
export interface Heading {
  readonly text: string
  /** Whether an earlier heading says the same of the findings. */
  agreesWith(earlier: string): boolean
}

function releasesIn({ clusters, findings }: Result): string {
  const faulty = new Set(findings.map(({ cluster }) => cluster))
  const concerned = clusters.filter(({ path, release }) => release && (!faulty.size || faulty.has(path)))
  const releases = [...new Set(concerned.map(({ release }) => release))].sort()
  if (!releases.length) return ''
  if (releases.length > MOST_RELEASES_NAMED) return ` for ${releases.length} releases`
  return ` for OpenShift ${listInWords(releases, 'and')}`
}

export function headingOf(result: Result, byline?: Byline): Heading {
  const found = `found ${tally(result.findings)}`
  const hidden = hiddenBy(result.waivers).length
  const waived = hidden ? `, and the change's waivers hide ${counted(hidden, 'more finding')}` : ''
  const claim = `${found}${releasesIn(result)}${waived}.`
  const job = byline?.job ? ` (${code(byline.job)})` : ''
  const link = byline?.summaryUrl ? ` [Summary of ${byline.commit.slice(0, 7)}](${byline.summaryUrl}).` : ''
  return {
    text: `**shiftlint**${job} ${claim}${link}`,
    // Release 0.1.0 gave only the numbers.
    agreesWith: (earlier) => earlier.includes(claim) || earlier.includes(`${found}.`),
  }
}
