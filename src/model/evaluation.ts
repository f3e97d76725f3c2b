import type { Parsed } from '../syntax/parsed.ts'
import type { SourceFile } from '../syntax/source.ts'
import type { Rendering } from '../templates/render.ts'
import type { Language, TemplateFault, Tree } from '../templates/tree.ts'
import type { Input } from './pairing.ts'

/** A template with one set of variables, or with none. */
export interface Evaluation {
  readonly language: Language['name']
  readonly tree: Tree | TemplateFault
  /** The cluster's name. Without one, nothing is known of any variable. */
  readonly instance: string | undefined
  readonly input: Input
  /** Nothing is known here, and the template is judged again with each set of its variables. */
  readonly isPaired: boolean
  /** A task or a chart renders it, and the renderings were made with its settings. */
  readonly isRendererKnown: boolean
  /** The files that the cluster's variables come from. */
  readonly sources: readonly SourceFile[]
  /** Those that were judged, each with what the family's reader made of it. A fault has none. */
  readonly renderings: readonly { readonly rendering: Rendering; readonly parsed: Parsed | undefined }[]
}

/** A file as file rules see it. A template comes as it is written, with its evaluation, and then as each rendering. */
export interface SeenFile extends Parsed {
  readonly evaluation?: Evaluation
}
