import { RULE_IDS } from '../../model/rule-ids.ts'
import suppressionRule from '../../rules/file/shiftlint/suppression.ts'
import { groupBy } from '../../support/grouping.ts'
import { nearest } from '../../support/nearest.ts'
import { quote } from '../../support/quote.ts'
import type { Place, SourceFile } from '../../syntax/source.ts'
import { diagnosticAt, type Diagnostic } from '../judge/diagnostic.ts'

/** `# shiftlint-ignore rule/id: reason` */
export interface Suppression {
  readonly place: Place
  readonly rule: string
  readonly reason: string
  /** The line that it speaks of: its own if it trails something, else the next that is no comment. */
  readonly line: number
  /** What it has silenced, each by its key path and value. They are only compared, never shown. */
  readonly silenced: Set<string>
  readonly silencedLines: Set<number>
}

const COMMENT = /(?<![^\s\uFEFF])[#;][ \t]{0,9}shiftlint-ignore\b[ \t]*([^\s:]*):?([^\r\n]*)/g

function suppressionsIn(file: SourceFile): Suppression[] {
  if (!file.text.includes('shiftlint-ignore')) return []
  let nextContent = 0
  return Array.from(file.text.matchAll(COMMENT), ({ 0: comment, 1: rule = '', 2: reason = '', index: start }) => {
    let { line } = file.positionAt(start)
    if (!file.text.slice(file.lineSpan(line).start, start).trim()) {
      line = Math.max(line, nextContent)
      while (line < file.lineCount && /^\s*(?:[#;]|$)/.test(file.slice(file.lineSpan(line)))) line++
      nextContent = line
    }
    return {
      place: { file, start, end: start + comment.length },
      rule,
      reason: reason.trim(),
      line,
      silenced: new Set<string>(),
      silencedLines: new Set<number>(),
    }
  })
}

function addressOf({ place }: Suppression): string {
  return `${place.start}:${place.file.path}`
}

/** The suppression comments of the files checked, and which of them have silenced a diagnostic. */
export class Suppressions {
  readonly #byFile = new Map<string, Map<string, Suppression[]>>()

  /** Where the rules could not run, a comment may well be needed. */
  readonly #unjudged = new Set<string>()

  readonly #disregarded: ReadonlySet<string>

  constructor(disregarded: readonly Suppression[] = []) {
    this.#disregarded = new Set(disregarded.map(addressOf))
  }

  watch(file: SourceFile, isJudged: boolean): void {
    if (!isJudged) this.#unjudged.add(file.path)
    if (this.#byFile.has(file.path)) return
    const heeded = suppressionsIn(file).filter((each) => !this.#disregarded.has(addressOf(each)))
    const byTarget = groupBy(heeded, ({ rule, line }) => `${rule} ${line}`)
    this.#byFile.set(file.path, byTarget)
  }

  get all(): Suppression[] {
    return [...this.#byFile.values()].flatMap((byTarget) => [...byTarget.values()].flat())
  }

  silences({ rule, place: { file, start }, keyStart, topic, substance, owners }: Diagnostic): boolean {
    const byTarget = this.#byFile.get(file.path)
    if (!byTarget?.size) return false
    const [suppression] = [start, keyStart].flatMap(
      (offset) => byTarget.get(`${rule.id} ${file.positionAt(offset).line}`) ?? [],
    )
    suppression?.silenced.add([topic, substance, ...owners].join('\n'))
    suppression?.silencedLines.add(file.positionAt(start).line)
    return suppression !== undefined
  }

  hasSilenced(rule: string, file: SourceFile): boolean {
    const own = [...(this.#byFile.get(file.path)?.values() ?? [])].flat()
    return own.some((suppression) => suppression.rule === rule && suppression.silenced.size > 0)
  }

  /** Ask once every cluster is checked, since a file may be in several. */
  unused(): Diagnostic[] {
    const unused = this.all.filter(({ silenced, place }) => !silenced.size && !this.#unjudged.has(place.file.path))
    return unused.map(({ place, rule }) => {
      const meant = nearest(rule, RULE_IDS)
      const [reason, help] = RULE_IDS.some((id) => id === rule)
        ? [`${quote(rule)} has no finding on the line that it stands above or on`, 'Remove or move it.']
        : [`there is no rule ${quote(rule)}`, meant && `Did you mean ${quote(meant)}?`]
      return diagnosticAt(suppressionRule, place, `This comment silences nothing, as ${reason}.`, {
        help,
        subject: rule,
      })
    })
  }
}
