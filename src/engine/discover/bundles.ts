import { ansibleBundles } from '../../families/ansible/link.ts'
import { installBundles } from '../../families/install/link.ts'
import { parentOf } from '../../snapshot/links.ts'
import { groupBy, inOrderOf } from '../../support/grouping.ts'
import type { Bundle } from './bundle.ts'
import type { Survey } from './survey.ts'

/** Sorts what a survey has found into clusters. */
export function bundlesOf({ found }: Survey): Bundle[] {
  const files = [...found.values()].sort(inOrderOf(({ file }) => file.path))
  const byFolder = groupBy(files, ({ file }) => parentOf(file.path))
  return [...[...byFolder.values()].flatMap(installBundles), ...ansibleBundles(files, byFolder)]
}

export function holdingAny(bundles: readonly Bundle[], paths: ReadonlySet<string>): Bundle[] {
  return bundles.filter(({ members }) => members.some(({ file }) => paths.has(file.path)))
}
