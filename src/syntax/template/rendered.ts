import { SourceFile } from '../source.ts'
import { maskTemplate } from './mask.ts'
import type { Template } from './template.ts'

/** What a template gives, under the template's path. It is in no repository, so no report may point into it. */
export class RenderedFile extends SourceFile {
  readonly template: Template

  constructor(path: string, text: string, template: Template) {
    super(path, text)
    this.template = template
  }
}

/** What is unknown in a file: what its rendering left open, or else all that looks like a template or a placeholder. */
export function templateIn(file: SourceFile): Template {
  return file instanceof RenderedFile ? file.template : maskTemplate(file.text)
}
