import type { Repository } from '../../model/pairing.ts'
import { sourceOf } from '../../snapshot/snapshot.ts'
import { memoized, memoizedWeakly } from '../../support/memoized.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { Survey } from '../discover/survey.ts'

function readerOf({ snapshot }: Survey): Repository['read'] {
  const files = new Map<string, Promise<SourceFile | undefined>>()
  return async (paths) => {
    const fresh = [...new Set(paths)].filter((path) => !files.has(path))
    const batch = fresh.length ? snapshot.read(fresh) : undefined
    const fileAt = async (path: string): Promise<SourceFile | undefined> => {
      const content = (await batch)?.get(path)
      return content && sourceOf(path, content)
    }
    for (const path of fresh) files.set(path, fileAt(path))
    const read = await Promise.all(paths.map(async (path) => files.get(path)))
    return new Map(read.flatMap((file) => (file ? [[file.path, file]] : [])))
  }
}

export const repositoryOf = memoizedWeakly((survey: Survey): Repository => ({
  list: memoized((folder: string) => survey.snapshot.list(folder)),
  walk: memoized((folder: string) => survey.snapshot.walk(folder)),
  read: readerOf(survey),
}))
