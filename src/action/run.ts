import { info, setFailed, summary, warning } from '@actions/core'
import { context } from '@actions/github'
import { describeFailure } from '../engine/failure.ts'
import { fails, hiddenBy, type Result } from '../engine/result.ts'
import { openApi, type Api } from '../github/api.ts'
import { orderConversation } from '../github/conversation.ts'
import { ApiError } from '../github/failure.ts'
import type { PullRequest, Verdict } from '../github/post.ts'
import { anchorsIn } from '../report/anchors.ts'
import { headingOf } from '../report/heading.ts'
import { notesOn } from '../report/note.ts'
import { toSummary } from '../report/summary.ts'
import { counted, tally, type Links } from '../report/wording.ts'
import { annotate } from './annotate.ts'
import { check, type Checked } from './check.ts'
import { triggerOf, type Trigger } from './event.ts'
import { fixCommand } from './fix-command.ts'
import { fixedNotes } from './fixed-notes.ts'
import { actionHome } from './home.ts'
import { doubtAboutRelease, readInputs, type Inputs } from './inputs.ts'
import { authorOfRun } from './job.ts'
import { setCounts, writeSarif } from './outputs.ts'
import { review } from './review.ts'

function repositoryUrl(page: string): string {
  return `${context.serverUrl}/${context.repo.owner}/${context.repo.repo}/${page}`
}

function pullRequestOf(api: Api, { head, pullNumber: number }: Trigger): PullRequest | undefined {
  if (!number) return undefined
  return { number, head, author: authorOfRun(), conversation: orderConversation(api.order, number) }
}

function verdictOn(reported: Result, checked: Checked, { author, head }: PullRequest, links: Links): Verdict {
  const { result, comparison, checkMore } = checked
  const summaryUrl = context.runId ? repositoryUrl(`actions/runs/${context.runId}`) : undefined
  return {
    heading: headingOf(reported, { job: author.name, commit: head, summaryUrl }),
    notes: notesOn(reported, { ...links, canAnchor: anchorsIn(comparison?.patches ?? new Map(), result.sources) }),
    fixedAmong: (earlier) => fixedNotes(earlier, result, checkMore),
  }
}

async function checkAndPublish(api: Api, trigger: Trigger, inputs: Inputs): Promise<void> {
  const { options, report, failOn, sarifFile, paths } = inputs
  const pull = pullRequestOf(api, trigger)
  const checked = await check(api, trigger, inputs)
  const { result, comparison, gaps } = checked
  const findings = report === 'all' ? [...result.findings, ...result.existing] : result.findings
  const reported = { ...result, findings }
  annotate(findings)
  // A count of no errors would say that all was checked.
  if (!gaps.length) setCounts(findings, hiddenBy(result.waivers))

  const home = actionHome()
  const isCommitted = !paths.length
  const links = { home, filesUrl: isCommitted ? repositoryUrl(`blob/${trigger.head}`) : undefined }
  const mishap = pull && (await review(api, pull, verdictOn(reported, checked, pull, links)))
  const remarks = [doubtAboutRelease(options), mishap].filter((remark) => remark !== undefined)
  for (const remark of remarks) warning(remark)
  for (const gap of gaps) setFailed(gap)

  const hasFailed = fails(findings, failOn)
  const since = report === 'all' ? undefined : comparison?.mergeBase
  const text = toSummary(result, {
    ...links,
    reported: findings,
    hasFailed: hasFailed || gaps.length > 0,
    baseFilesUrl: comparison && repositoryUrl(`blob/${comparison.mergeBase}`),
    fixCommand: isCommitted ? fixCommand(options, since, home) : undefined,
    remarks: [...gaps, ...remarks],
  })
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(text).write()
  if (sarifFile) await writeSarif(sarifFile, reported, home)
  const announce = hasFailed ? setFailed : info
  announce(`shiftlint found ${tally(findings)} in ${counted(result.files.length, 'file')}.`)
}

function onRateLimit(seconds: number): void {
  info(`GitHub's rate limit asks for a wait of ${counted(seconds, 'second')}.`)
}

function explain(error: unknown): string {
  if (!(error instanceof ApiError)) return describeFailure(error)
  const advice = error.isRefusal ? 'The token needs `contents: read`.' : 'Run the job again once GitHub answers.'
  return `shiftlint could not read the repository, so nothing was checked. ${error.message} ${advice}`
}

export async function run(): Promise<void> {
  const ending = new AbortController()
  try {
    const inputs = readInputs()
    const trigger = triggerOf(context)
    if (!trigger) return setCounts([], [])
    const { apiUrl: baseUrl, repo: repository } = context
    const api = openApi({ baseUrl, token: inputs.token, repository, signal: ending.signal, onRateLimit })
    await checkAndPublish(api, trigger, inputs)
  } catch (error) {
    setFailed(explain(error))
  } finally {
    ending.abort()
  }
}
