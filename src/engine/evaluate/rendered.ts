import type { Fix } from '../../model/rule.ts'
import { MaskedFile } from '../../secrets/masked-file.ts'
import type { Vocabulary } from '../../secrets/vocabulary.ts'
import { lazy } from '../../support/memoized.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { RenderedFile } from '../../syntax/template/rendered.ts'
import type { Rendering } from '../../templates/render.ts'
import { fileOf } from '../../templates/rendered-file.ts'
import { tracerOf } from '../../templates/source-map.ts'
import type { Diagnostic } from '../judge/diagnostic.ts'
import { PrintedValues } from './printed-values.ts'

/** A rendering as a file to judge, with the ways back from it. */
export class Rendered {
  readonly rendering: Rendering
  readonly file: RenderedFile
  readonly trace: ReturnType<typeof tracerOf>
  readonly printed: () => PrintedValues
  readonly masked: () => MaskedFile

  constructor(rendering: Rendering, path: string, vocabulary: Vocabulary) {
    this.rendering = rendering
    this.file = fileOf(rendering, path)
    this.trace = tracerOf(rendering)
    this.printed = lazy(() => new PrintedValues(rendering.pieces, this.file.text, vocabulary))
    this.masked = lazy(
      () => new MaskedFile(this.file, vocabulary, { public: [], secret: this.printed().secretOutput() }),
    )
  }
}

export type RenderedBy = (file: SourceFile) => Rendered | undefined

/** A diagnostic of a rendering, without the secrets that flowed into it. */
export function redacted(diagnostic: Diagnostic, renderedBy: RenderedBy): Diagnostic {
  const { place, value, problem, consequence, help, related, fix, offers } = diagnostic
  const sites = [place, ...related.map((each) => each.place)]
  const safe = (text: string): string =>
    sites.reduce((rest, site) => renderedBy(site.file)?.masked().redacted(rest, site) ?? rest, text)
  const titled = ({ title, changes }: Fix): Fix => ({ title: safe(title), changes })
  return {
    ...diagnostic,
    value: safe(value),
    problem: safe(problem),
    consequence: consequence && safe(consequence),
    help: help && safe(help),
    related: related.map((each) => ({ label: safe(each.label), place: each.place })),
    fix: fix && titled(fix),
    offers: offers?.map(titled),
  }
}
