import { isExcused } from '../rules/file/syntax/common/errors.ts'
import type { Judgement } from './judge/judge.ts'
import type { ReadFile } from './judge/reading.ts'
import type { CheckedCluster, CheckedFile } from './result.ts'

function targetOf({ summary }: Judgement): Pick<CheckedFile, 'release' | 'assumed'> {
  return { release: summary?.assumptions.release ?? '', assumed: summary?.assumptions.reasons ?? [] }
}

function whySkipped(read: ReadFile): string | undefined {
  const [error] = read.errors
  if (!error) return read.hidden
  return isExcused(error, read) ? 'Its template cannot be read without rendering it.' : 'It cannot be parsed.'
}

export function checkedFile(read: ReadFile, judgement: Judgement): CheckedFile {
  return { path: read.file.path, kind: read.kind, ...targetOf(judgement), skipped: whySkipped(read) }
}

export function checkedCluster(path: string, judgement: Judgement): CheckedCluster {
  const overview = judgement.summary?.overview ?? { name: undefined, platform: undefined, networks: [] }
  return { ...overview, path, ...targetOf(judgement) }
}
