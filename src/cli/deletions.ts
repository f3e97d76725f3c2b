import { gitFields } from '../snapshot/local/git.ts'

/** The files that the commit deletes or moves, and the commit that had them. For a push, pre-commit names the range. */
export function deletionsIn(root: string): { paths: string[]; base: string } {
  const { PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to } = process.env
  const range = from && to ? ['--end-of-options', `${from}...${to}`] : ['--cached']
  const paths = gitFields(root, ['diff', '--name-only', '-z', '--no-renames', '--diff-filter=D', ...range])
  return { paths, base: from || 'HEAD' }
}
