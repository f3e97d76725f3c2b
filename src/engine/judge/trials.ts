import { groupBy } from '../../support/grouping.ts'
import { applyEdits, combine } from '../../syntax/edits.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { Edit } from '../../syntax/value.ts'
import type { Diagnostic } from './diagnostic.ts'
import type { Proposal } from './proposals.ts'

/** Gives each file as it would be after some fixes. */
export type Edited = (file: SourceFile) => SourceFile

export type Recheck = (edited: Edited, edits: readonly Edit[]) => Promise<{ diagnostics: readonly Diagnostic[] }>

interface Outcome {
  /** The proposals that left their diagnostic in place. */
  readonly staying: ReadonlySet<Proposal>
  readonly works: boolean
}

function editedFiles(proposals: readonly Proposal[]): Edited {
  const edit = (file: SourceFile, own: Proposal[]): SourceFile =>
    file.withText(applyEdits(file.text, combine(own).edits))
  const byFile = groupBy(proposals, ({ file }) => file)
  const edited = new Map(Array.from(byFile, ([file, own]) => [file, edit(file, own)]))
  return (file) => edited.get(file) ?? file
}

const ruleAndFile = ({ rule, place }: Diagnostic): string => `${rule.id}\n${place.file.path}`
export const kindOf = (diagnostic: Diagnostic): string => `${ruleAndFile(diagnostic)}\n${diagnostic.topic}`

/** A warning that is an error for some candidates counts as one, and counts again once it is an error for all. */
function errorKeysOf(diagnostic: Diagnostic): string[] {
  if (diagnostic.peak !== 'error') return []
  return [ruleAndFile(diagnostic), ...(diagnostic.severity === 'error' ? [`${ruleAndFile(diagnostic)}\nsure`] : [])]
}

/** The keys that come more often in `found` than in `expected`, once for each time too many. */
function surplus(found: readonly string[], expected: readonly string[]): string[] {
  const counts = groupBy(expected, (key) => key)
  return found.filter((key) => counts.get(key)?.pop() === undefined)
}

const squashed = (text: string): string => text.replace(/[\s"'_-]/g, '').toLowerCase()

/** Whether it mends an error by the quotes, spacing or case of what the author wrote, or by the spelling of a key. */
function onlyRestates({ diagnostic: { severity, place, value }, file, edits }: Proposal): boolean {
  const isInKey = ({ start, end }: Edit): boolean =>
    !value && file === place.file && place.start <= start && end <= place.end && /^[\w-]+$/.test(file.slice(place))
  return (
    severity === 'error' && edits.every((edit) => isInKey(edit) || squashed(file.slice(edit)) === squashed(edit.text))
  )
}

/** Whether a diagnostic of the edited file is about what a proposal wrote, or may be. */
function isAboutEdits({ rule, place }: Diagnostic, { file, edits }: Proposal): boolean {
  if (rule.id.startsWith('syntax/') || rule.id === 'key/duplicate' || rule.id === 'shiftlint/crash') return true
  let shift = 0
  return edits.some(({ start, end, text }) => {
    const from = start + shift
    shift += text.length - (end - start)
    return place.file.path === file.path && place.start <= from + text.length && from <= place.end
  })
}

/** Judges a cluster again after edits. It holds on to no edited file. */
export class Trials {
  readonly #before: readonly Diagnostic[]
  readonly #recheck: Recheck
  /** The errors that were there all along, and that the fault which a proposal mends kept from being seen. */
  readonly #uncovered = new Map<Proposal, readonly string[]>()

  constructor(before: readonly Diagnostic[], recheck: Recheck) {
    this.#before = before
    this.#recheck = recheck
  }

  /** Proposals work if, made together, they remove their diagnostics and cause no candidate an error. */
  async of(proposals: readonly Proposal[]): Promise<Outcome> {
    const edits = proposals.flatMap((proposal) => proposal.edits)
    const { diagnostics: after } = await this.#recheck(editedFiles(proposals), edits)
    const fixed = new Set(proposals.map(({ diagnostic }) => diagnostic))
    const expected = this.#before.filter((diagnostic) => !fixed.has(diagnostic))
    const left = new Set(surplus(after.map(kindOf), expected.map(kindOf)))
    const staying = new Set(proposals.filter(({ diagnostic }) => left.has(kindOf(diagnostic))))
    const brought = surplus(after.flatMap(errorKeysOf), expected.flatMap(errorKeysOf))

    const [only] = proposals
    if (only && proposals.length === 1 && brought.length && onlyRestates(only)) {
      const suspects = new Set(brought)
      if (!after.some((each) => errorKeysOf(each).some((key) => suspects.has(key)) && isAboutEdits(each, only)))
        this.#uncovered.set(only, brought)
    }
    const uncovered = proposals.flatMap((proposal) => this.#uncovered.get(proposal) ?? [])
    return { staying, works: !staying.size && !surplus(brought, uncovered).length }
  }

  /** Whether a trial of it alone might show that it only uncovers errors. */
  mayUncover(proposal: Proposal): boolean {
    return !this.#uncovered.has(proposal) && onlyRestates(proposal)
  }
}
