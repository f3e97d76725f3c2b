import { sentences } from '../support/quote.ts'
import type { Place, SourceFile } from './source.ts'
import type { Template } from './template/template.ts'
import type { Edit } from './value.ts'

/** In whole sentences of ours, since a parser's own text may quote a secret. */
export interface Wording {
  readonly problem: string
  readonly consequence?: string
  readonly help?: string
}

/**
 * The text that an error follows from: its line's indentation, its line, the lines up to its parent or sibling, its
 * top-level entry, or anything. Only template syntax in that text can be the cause.
 */
export type Grounds = 'indentation' | 'line' | 'neighbours' | 'entry' | 'file'

/** Why a file cannot be read. */
export interface ReadError extends Wording {
  readonly kind: 'yaml' | 'ini' | 'conflict-marker' | 'encoding' | 'limit'
  readonly place: Place
  /** By default its neighbours in YAML, and the file in INI. */
  readonly grounds?: Grounds
  readonly fix?: { readonly title: string; readonly edits: Edit[]; readonly isGuess?: boolean }
}

/** What every reader says of a file, beside its content. */
export interface Parsed {
  readonly file: SourceFile
  readonly template: Template
  readonly errors: readonly ReadError[]
}

/** As one text. It identifies an error's finding in posted comments, so its order stays. */
export function messageOf({ problem, help, consequence }: Wording): string {
  return sentences(problem, help, consequence)
}

export function pastLimit(file: SourceFile, offset: number, problem: string): ReadError {
  return { kind: 'limit', place: { file, start: offset, end: offset + 1 }, problem }
}
