import { MaskedFile } from '../../secrets/masked-file.ts'
import { hiddenIn } from '../../secrets/scan.ts'
import type { Vocabulary } from '../../secrets/vocabulary.ts'
import { lazy } from '../../support/memoized.ts'
import type { Place } from '../../syntax/source.ts'
import type { RenderedFile } from '../../syntax/template/rendered.ts'
import type { Rendering } from '../../templates/render.ts'
import { fileOf } from '../../templates/rendered-file.ts'
import { tracerOf } from '../../templates/source-map.ts'
import { flowsOf, type PlacedFlows } from './flows.ts'

/** A rendering as a file to judge, with the ways back from it. */
export class Rendered {
  readonly rendering: Rendering
  readonly file: RenderedFile
  readonly trace: ReturnType<typeof tracerOf>
  readonly flows: () => PlacedFlows
  readonly #masked: () => MaskedFile

  constructor(rendering: Rendering, path: string, vocabulary: Vocabulary) {
    this.rendering = rendering
    this.file = fileOf(rendering, path)
    this.trace = tracerOf(rendering)
    this.flows = lazy(() => flowsOf(rendering, () => hiddenIn(this.file.text, vocabulary)))
    this.#masked = lazy(() => new MaskedFile(this.file, vocabulary, { public: [], secret: this.flows().secretOutput }))
  }

  /** A text about a place of the rendering, without the secrets that flowed into it. */
  redacted(text: string, place: Place): string {
    return this.#masked().redacted(text, place)
  }
}
