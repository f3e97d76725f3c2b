import { loadSettings } from '../engine/config/settings.ts'
import { WALK_POLICY } from '../engine/links.ts'
import type { Result } from '../engine/result.ts'
import { folderSnapshot } from '../snapshot/local/folder.ts'
import { gitFields } from '../snapshot/local/git.ts'
import type { Scope } from './check.ts'
import { withDrafts } from './drafts.ts'
import { NOTHING_CHECKED } from './results.ts'
import { checkSince } from './since.ts'
import type { Checkout } from './workspace.ts'

/** What the commit breaks by deleting or moving files. For a push, pre-commit names the range. */
export async function checkDeletions(checkout: Checkout, { since, options }: Scope): Promise<Result> {
  const { PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to } = process.env
  const range = from && to ? ['--end-of-options', `${from}...${to}`] : ['--cached']
  const deleted = gitFields(checkout.root, ['diff', '--name-only', '-z', '--no-renames', '--diff-filter=D', ...range])
  if (!deleted.length) return NOTHING_CHECKED
  const disk = withDrafts(checkout.disk, checkout.drafts)
  const settings = await loadSettings(folderSnapshot(checkout, WALK_POLICY, disk), options)
  const paths = deleted.filter((path) => !settings.isIgnored(path))
  return checkSince({ ...checkout, paths }, since ?? (from || 'HEAD'), options)
}
