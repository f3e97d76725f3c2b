import { LIMITS } from '../support/limits.ts'
import type { ReadError } from './parsed.ts'
import type { Place, SourceFile } from './source.ts'

/** Who reads a file: go-yaml, Ansible's YAML loader, its INI plug-in, or systemd. */
export type Reader = 'yaml' | 'ansible-yaml' | 'ini' | 'sysconfig'

const REMEDY = 'Save the file as UTF-8.'

/** Where bytes stood that the file's encoding does not allow. */
export function invalidBytesIn(file: SourceFile): Place[] {
  if (file.saved.flaw !== 'invalid-bytes') return []
  return Array.from(file.text.matchAll(/\uFFFD.*/g), ({ index }) => ({ file, start: index, end: index + 1 }))
}

/** What keeps a file from being read as it is saved. */
export function savedFormError(file: SourceFile, reader: Reader): ReadError | undefined {
  const { failure, isCut, encoding, flaw } = file.saved
  const refuse = (message: string, place?: Place): ReadError => ({
    kind: isCut ? 'limit' : 'encoding',
    place: place ?? { file, ...file.lineAround(0) },
    message,
  })
  if (failure) return refuse(`The file was not checked, as ${failure}.`)
  if (isCut)
    return refuse(`The file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB, so it was not checked.`)
  const name = { yaml: 'YAML readers', 'ansible-yaml': 'Ansible', ini: 'Ansible', sysconfig: 'systemd' }[reader]
  if (flaw === 'wide')
    return refuse(`The file is UTF-16 without a byte-order mark, or UTF-32, which ${name} cannot read. ${REMEDY}`)
  // Ansible decodes every file as UTF-8 before its YAML library could see the mark.
  if (encoding && reader !== 'yaml') return refuse(`The file is saved as UTF-16, which ${name} cannot read. ${REMEDY}`)
  if (!flaw || reader === 'ini' || reader === 'sysconfig') return undefined
  const cause = encoding ? 'are not valid UTF-16' : 'are not UTF-8, as in a file saved as Latin-1 or Windows-1252'
  const message = `This line holds bytes that ${cause}. YAML allows none, even in a comment. ${REMEDY}`
  return refuse(message, invalidBytesIn(file)[0])
}
