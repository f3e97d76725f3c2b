import { maskTemplate } from '../../../syntax/template/mask.ts'
import type { Template } from '../../../syntax/template/template.ts'

const DIRECTIVE = /\$patch(?=["']?:)/g

/** A text's template, in which kustomize's `$patch` is the key that it is, and no variable of a shell. */
export function templateOf(text: string): Template | undefined {
  if (!text.includes('$patch')) return undefined
  const template = maskTemplate(text.replace(DIRECTIVE, '_patch'))
  const masked = template.masked.replace(/_patch/g, (found, at: number) => (text[at] === '$' ? '$patch' : found))
  return { ...template, masked }
}
