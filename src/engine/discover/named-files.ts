import { FAMILIES } from '../../families/index.ts'
import unrecognised from '../../rules/file/syntax/unrecognised.ts'
import { sourceOf, type Snapshot } from '../../snapshot/snapshot.ts'
import { isBlank } from '../../syntax/opening.ts'
import type { Inspector } from '../inspect/inspector.ts'
import { specimenOf } from './survey.ts'

/** Whoever names a file of ours means to have it checked, so it cannot pass for want of content. */
export async function reportEmptyFiles(
  paths: readonly string[],
  snapshot: Snapshot,
  inspector: Inspector,
): Promise<void> {
  for (const family of FAMILIES) {
    for (const [path, content] of await snapshot.read(paths.filter((each) => family.kindByName(each)))) {
      const file = sourceOf(path, content)
      // One that cannot be read and has been claimed has a finding with the cause.
      if (!isBlank(specimenOf(file).text) || (file.saved.failure && inspector.files.has(path))) continue
      const place = file.firstLine
      const problem = `The file was named to be checked, but ${file.saved.failure ?? 'it is empty'}.`
      await inspector.object(family, family.kindByName(path)!, { rule: unrecognised, place, problem })
    }
  }
}
