import { LIMITS } from '../support/limits.ts'
import type { ReadError } from './parsed.ts'
import type { Place, SourceFile } from './source.ts'

/** Who reads a file: go-yaml, Ansible's YAML loader, its INI plug-in, or systemd. */
export type Reader = 'yaml' | 'ansible-yaml' | 'ini' | 'sysconfig'

const READER_NAMES = { yaml: 'YAML readers', 'ansible-yaml': 'Ansible', ini: 'Ansible', sysconfig: 'systemd' }

export const NOT_UTF_8 = 'This line holds bytes that are not UTF-8, as in a file saved as Latin-1 or Windows-1252.'

/** Where bytes stood that the file's encoding does not allow. */
export function invalidBytesIn(file: SourceFile): Place[] {
  if (file.saved.flaw !== 'invalid-bytes') return []
  return Array.from(file.text.matchAll(/\uFFFD.*/g), ({ index }) => ({ file, start: index, end: index + 1 }))
}

/** What keeps a file from being read as it is saved. */
export function savedFormError(file: SourceFile, reader: Reader): ReadError | undefined {
  const { failure, isCut, encoding, flaw } = file.saved
  const place = file.firstLine
  if (failure) return { kind: 'encoding', place, problem: `The file was not checked, as ${failure}.` }
  if (isCut) {
    const problem = `The file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB, so it was not checked.`
    return { kind: 'limit', place, problem }
  }
  const refusal = { kind: 'encoding', place, help: 'Save the file as UTF-8.' } as const
  const unread = `which ${READER_NAMES[reader]} cannot read`
  if (flaw === 'wide')
    return { ...refusal, problem: `The file is UTF-16 without a byte-order mark, or UTF-32, ${unread}.` }
  // Ansible decodes every file as UTF-8 before its YAML library could see the mark.
  if (encoding && reader !== 'yaml') return { ...refusal, problem: `The file is saved as UTF-16, ${unread}.` }
  if (!flaw || reader === 'ini' || reader === 'sysconfig') return undefined
  return {
    ...refusal,
    place: invalidBytesIn(file)[0] ?? place,
    problem: encoding ? 'This line holds bytes that are not valid UTF-16.' : NOT_UTF_8,
    consequence: 'YAML allows none, even in a comment.',
  }
}
