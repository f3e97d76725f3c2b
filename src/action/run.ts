import { info, setFailed, summary, warning } from '@actions/core'
import { context } from '@actions/github'
import { describeFailure } from '../engine/failure.ts'
import { fails, type Result } from '../engine/result.ts'
import { openApi, type Api } from '../github/api.ts'
import { checkCommit, checkComparison } from '../github/check.ts'
import { compare, type Comparison } from '../github/comparison.ts'
import { orderConversation } from '../github/conversation.ts'
import { ApiError } from '../github/failure.ts'
import type { PullRequest, Verdict } from '../github/post.ts'
import { CommitTree } from '../github/tree.ts'
import { anchorsIn } from '../report/anchors.ts'
import { notesOn } from '../report/note.ts'
import { toSummary } from '../report/summary.ts'
import { counted, tally } from '../report/wording.ts'
import { annotate } from './annotate.ts'
import { triggerOf, type Trigger } from './event.ts'
import { fixCommand } from './fix-command.ts'
import { fixedNotes } from './fixed-notes.ts'
import { doubtAboutRelease, readInputs, type Inputs } from './inputs.ts'
import { setCounts, writeSarif } from './outputs.ts'
import { review } from './review.ts'

interface Checked {
  readonly head: CommitTree
  readonly result: Result
  readonly comparison?: Comparison
  readonly pull?: PullRequest
}

async function check(api: Api, trigger: Trigger, { options }: Inputs): Promise<Checked> {
  const { head: commit, pullNumber: number } = trigger
  const pull = number ? { number, head: commit, conversation: orderConversation(api.order, number) } : undefined
  const head = new CommitTree(api, commit)
  const comparison = await compare(api, { ...trigger, head })
  const result = await (comparison ? checkComparison(head, comparison, options) : checkCommit(head, options))
  return { head, result, comparison, pull }
}

function filesUrlOf(commit: string): string {
  return `${context.serverUrl}/${context.repo.owner}/${context.repo.repo}/blob/${commit}`
}

async function publish(api: Api, { head, result, comparison, pull }: Checked, inputs: Inputs): Promise<void> {
  const { options, report, failOn, sarifFile } = inputs
  const findings = report === 'all' ? [...result.findings, ...result.existing] : result.findings
  const reported = { ...result, findings }
  annotate(findings)
  setCounts(findings)

  const filesUrl = filesUrlOf(head.commit)
  const placement = { filesUrl, canAnchor: anchorsIn(comparison?.patches ?? new Map(), result.sources) }
  const fixedAmong: Verdict['fixedAmong'] = (earlier) =>
    fixedNotes(earlier, result, (paths) => checkCommit(head, options, paths))
  const mishap = pull && (await review(api, pull, { findings, notes: notesOn(reported, placement), fixedAmong }))
  const remarks = [doubtAboutRelease(options), mishap].filter((remark) => remark !== undefined)
  for (const remark of remarks) warning(remark)

  const hasFailed = fails(findings, failOn)
  const text = toSummary(result, {
    reported: findings,
    hasFailed,
    filesUrl,
    baseFilesUrl: comparison && filesUrlOf(comparison.mergeBase),
    fixCommand: fixCommand(options, report === 'all' ? undefined : comparison?.mergeBase),
    remarks,
  })
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(text).write()
  if (sarifFile) await writeSarif(sarifFile, reported)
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

export async function run(onRead: Inputs['options']['onRead']): Promise<void> {
  const ending = new AbortController()
  try {
    const inputs = readInputs()
    const trigger = triggerOf(context)
    if (!trigger) return setCounts([])
    const api = openApi({ token: inputs.token, repository: context.repo, signal: ending.signal, onRateLimit })
    await publish(api, await check(api, trigger, { ...inputs, options: { ...inputs.options, onRead } }), inputs)
  } catch (error) {
    setFailed(explain(error))
  } finally {
    ending.abort()
  }
}
