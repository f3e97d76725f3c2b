import type { Place, SourceFile } from './source.ts'
import type { Template } from './template/template.ts'
import type { Edit } from './value.ts'

/** Why a file cannot be read. The message is ours, since a parser's own text may quote a secret. */
export interface ReadError {
  readonly kind: 'yaml' | 'ini' | 'conflict-marker' | 'encoding' | 'limit'
  readonly place: Place
  readonly message: string
  readonly fix?: { readonly title: string; readonly edits: Edit[] }
}

/** What every reader says of a file, beside its content. */
export interface Parsed {
  readonly file: SourceFile
  readonly template: Template
  readonly errors: readonly ReadError[]
}
