import type { Family } from '../../model/family.ts'
import type { Part, ReadFile } from '../../model/loader.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { isExcused } from '../../syntax/template/excuse.ts'
import type { Judgement } from '../judge/judge.ts'
import type { UnknownSetting } from '../judge/unknown-values.ts'
import type { CheckedCluster, CheckedFile } from '../result.ts'

/** What is kept of a file once its clusters are judged. It holds no parsed value, so those can go. */
export interface FileRecord extends Pick<CheckedFile, 'kind' | 'release' | 'assumed' | 'skipped'> {
  readonly file: SourceFile
  readonly family?: Family
  readonly parts: readonly Part[]
  /** By where they start. */
  readonly unknown: Map<number, Pick<UnknownSetting, 'key'> & Pick<UnknownSetting['value'], 'why' | 'end'>>
  /** The rules of its cluster ran. */
  readonly isJudged: boolean
}

function targetOf({ summary }: Judgement): Pick<CheckedFile, 'release' | 'assumed'> {
  return { release: summary?.assumptions.release ?? '', assumed: summary?.assumptions.reasons ?? [] }
}

function whySkipped(read: ReadFile): string | undefined {
  const [error] = read.errors
  if (!error) return read.hidden
  return isExcused(error, read) ? 'Its template cannot be read without rendering it.' : 'It cannot be parsed.'
}

/** `earlier` is the record that another cluster made of the same file. */
export function recordOf(
  read: ReadFile,
  family: Family,
  judgement: Judgement,
  earlier: FileRecord | undefined,
  isJudged: boolean,
): FileRecord {
  const skipped = whySkipped(read)
  return {
    file: read.file,
    family,
    kind: read.kind,
    ...targetOf(judgement),
    skipped,
    parts: (read.parts ?? []).map(({ name, place, isVacant }) => ({ name, place, isVacant })),
    unknown: earlier?.unknown ?? new Map(),
    isJudged: isJudged && !skipped && earlier?.isJudged !== false,
  }
}

/** For a file that no cluster holds. */
export function bareRecordOf(file: SourceFile, kind: string, skipped?: string): FileRecord {
  return { file, kind, release: '', assumed: [], skipped, parts: [], unknown: new Map(), isJudged: !skipped }
}

export function checkedFile(record: FileRecord, isOn: (rule: string) => boolean): CheckedFile {
  const { file, kind, release, assumed, skipped, isJudged } = record
  const unknown = [...record.unknown]
    .sort(([a], [b]) => a - b)
    .flatMap(([start, { key, why }]) => (why ? { key, line: file.positionAt(start).line, why } : []))
  return { path: file.path, kind, release, assumed, skipped, unknown, wasJudgedBy: (rule) => isJudged && isOn(rule) }
}

export function checkedCluster(path: string, judgement: Judgement): CheckedCluster {
  const overview = judgement.summary?.overview ?? { name: undefined, platform: undefined, networks: [] }
  return { overview, path, ...targetOf(judgement) }
}
