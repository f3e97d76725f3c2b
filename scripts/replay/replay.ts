import { spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Finding as FullFinding } from '../../src/engine/result.ts'
import { commitsOfConcern, git, type Commit } from './history.ts'

export interface Finding extends Pick<FullFinding, 'rule' | 'severity' | 'file' | 'line' | 'message'> {
  /** The later commit after which the file is still checked, and the finding is gone. */
  repairedBy?: string
}

interface Run {
  /** The paths that were checked. */
  readonly files: readonly string[]
  readonly findings: readonly Finding[]
  /** Why there is no report. */
  readonly failure?: string
  readonly seconds: number
}

export interface Step extends Run {
  readonly commit: string
  readonly subject: string
  /** The same change, as the other build judges it. */
  readonly baseline?: Run
}

export interface Replay {
  readonly clone: string
  /** How many commits are of concern, before the cap. */
  readonly total: number
  readonly steps: readonly Step[]
}

export interface Settings {
  readonly cli: string
  readonly baseline: string | undefined
  /** How many commits of a clone to replay, from the newest back. */
  readonly most: number
}

const TIMEOUT_MS = 120_000

export function identityOf({ rule, file, message }: Finding): string {
  return JSON.stringify([rule, file, message])
}

function check(cli: string, folder: string, args: readonly string[]): Run {
  const options = { cwd: folder, encoding: 'utf8', maxBuffer: Infinity, timeout: TIMEOUT_MS } as const
  const start = Date.now()
  const { stdout, stderr, error } = spawnSync(process.execPath, [cli, '--format', 'json', ...args], options)
  const seconds = (Date.now() - start) / 1000
  if (error || !stdout) return { files: [], findings: [], failure: error?.message ?? stderr.trim(), seconds }
  const { files, findings } = JSON.parse(stdout) as { files: { path: string; skipped?: string }[]; findings: Finding[] }
  return {
    files: files.filter(({ skipped }) => !skipped).map(({ path }) => path),
    findings: findings.map(({ rule, severity, file, line, message }) => ({ rule, severity, file, line, message })),
    seconds,
  }
}

/** Git complains of each blob that the clone lacks, but moves to the commit all the same. */
function checkOut(folder: string, { id }: Commit): void {
  try {
    git(folder, ['checkout', '--quiet', '--force', '--detach', id])
  } catch (error) {
    if (git(folder, ['rev-parse', 'HEAD']).toString().trim() !== id) throw error
  }
}

/** Marks what the checked-out commit repairs, and gives what stays open. A deleted file repairs nothing. */
function stillOpen(open: readonly Finding[], step: Step, cli: string, folder: string): Finding[] {
  const present = open.filter(({ file }) => existsSync(join(folder, file)))
  const touched = new Set(present.map(({ file }) => file).filter((file) => step.files.includes(file)))
  if (!touched.size) return present
  const now = check(cli, folder, ['--', ...touched])
  // A file that no longer parses hides its findings, and a finding may only have been reworded.
  const isObscured = (old: Finding): boolean =>
    step.findings.some(({ file, rule }) => file === old.file && (rule === old.rule || rule.startsWith('syntax/')))
  const left = new Set(now.findings.map(identityOf))
  const gone = present.filter((each) => now.files.includes(each.file) && !left.has(identityOf(each)))
  for (const finding of gone) if (!isObscured(finding)) finding.repairedBy = step.commit
  return present.filter((each) => !gone.includes(each))
}

/** Judges each commit of concern against its first parent, in a scratch work tree. The clone is only read. */
export function replay(clone: string, { cli, baseline, most }: Settings): Replay {
  const folder = mkdtempSync(join(tmpdir(), 'shiftlint-replay-'))
  try {
    git(folder, ['clone', '--quiet', '--shared', '--no-checkout', resolve(clone), '.'])
    const [root] = git(folder, ['rev-list', '--first-parent', '--max-parents=0', 'HEAD']).toString().split('\n')
    const commits = commitsOfConcern(folder)
    let open: Finding[] = []
    const steps = commits.slice(-most).map((commit): Step => {
      checkOut(folder, commit)
      const args = commit.id === root ? [] : ['--since', 'HEAD^']
      const step = {
        commit: commit.id,
        subject: commit.subject,
        ...check(cli, folder, args),
        baseline: baseline ? check(baseline, folder, args) : undefined,
      }
      open = [...stillOpen(open, step, cli, folder), ...step.findings]
      return step
    })
    return { clone, total: commits.length, steps }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
