import { LIMITS } from '../support/limits.ts'
import type { ReadError } from './parsed.ts'
import type { SourceFile } from './source.ts'

/** Ways to save a file that hide its lines from Git's diffs, and so from a review. */
const UNREVIEWABLE = [
  {
    applies: (saved: string) => saved.startsWith('\uFFFD\uFFFD'),
    restore: (saved: string) => saved.slice(2).replaceAll('\0', ''),
    message: 'The file is saved as UTF-16, so it was not checked. Save it as UTF-8.',
  },
  {
    applies: (saved: string) => !saved.includes('\n') && /\r./.test(saved),
    restore: (saved: string) => saved.replaceAll('\r', '\n'),
    message: 'The lines of the file end in CR alone, so it was not checked. Save it with LF or CRLF.',
  },
]

/** Such a file must be recognised to be refused. */
export function textToRecognise(saved: string): string {
  return (UNREVIEWABLE.find(({ applies }) => applies(saved))?.restore(saved) ?? saved).replace(/^\uFEFF/, '')
}

/** What keeps a file from being read as it is saved, by a reader of this syntax. */
export function savedFormError(file: SourceFile, _syntax: 'yaml' | 'ini' | 'sysconfig'): ReadError | undefined {
  const place = { file, ...file.lineAround(0) }
  if (file.saved.failure)
    return { kind: 'encoding', place, problem: `The file was not checked, as ${file.saved.failure}.` }
  if (file.saved.isCut) {
    const message = `The file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB, so it was not checked.`
    return { kind: 'limit', place, problem: message }
  }
  const message = UNREVIEWABLE.find(({ applies }) => applies(file.text))?.message
  return message === undefined ? undefined : { kind: 'encoding', place, problem: message }
}
