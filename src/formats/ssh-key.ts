import { isBase64 } from './base64.ts'

/** For each key type, how many values follow its name, and the length of the key among them where that is fixed. */
const LAYOUTS = new Map<string, { readonly values: number; readonly fixed?: [position: number, bytes: number] }>([
  ['ssh-rsa', { values: 2 }],
  ['ssh-dss', { values: 4 }],
  ['ssh-ed25519', { values: 1, fixed: [0, 32] }],
  ['ecdsa-sha2-nistp256', { values: 2, fixed: [1, 65] }],
  ['ecdsa-sha2-nistp384', { values: 2, fixed: [1, 97] }],
  ['ecdsa-sha2-nistp521', { values: 2, fixed: [1, 133] }],
  ['sk-ssh-ed25519@openssh.com', { values: 2, fixed: [0, 32] }],
  ['sk-ecdsa-sha2-nistp256@openssh.com', { values: 3, fixed: [1, 65] }],
])

const LENGTH_BYTES = 4
const MOST_WRAPPED_LINES = 50

/** The type that the base64 part of a public key names, if the part is whole. */
function typeOfBlob(blob = ''): string | undefined {
  if (!isBase64(blob)) return undefined
  const bytes = Buffer.from(blob, 'base64')
  const lengths: number[] = []
  let at = 0
  while (at + LENGTH_BYTES <= bytes.length) {
    const length = bytes.readUInt32BE(at)
    lengths.push(length)
    at += LENGTH_BYTES + length
  }
  const type = bytes.toString('utf8', LENGTH_BYTES, LENGTH_BYTES + (lengths.shift() ?? 0))
  if (type.endsWith('-cert-v01@openssh.com')) return type
  const layout = LAYOUTS.get(type)
  const isWhole = at === bytes.length && lengths.length === layout?.values
  return isWhole && (!layout.fixed || lengths[layout.fixed[0]] === layout.fixed[1]) ? type : undefined
}

/** The type of the key on a line of `authorized_keys`: `[options] type base64 [comment]`. */
export function sshKeyType(line: string): string | undefined {
  if (line.trimStart().startsWith('#')) return undefined
  const unquoted = line.replace(/\\"/g, '').replace(/"[^"]*"/g, '""')
  const words = unquoted.trim().split(/[ \t\r\n]+/, 3)
  return typeOfBlob(words[1]) ?? typeOfBlob(words[2])
}

/** The one line for a key that lost its type, was wrapped, or was exported in the RFC 4716 form. */
export function restoreSshKey(text: string): string | undefined {
  const words = text.trim().split(/\s+/)
  const first = words.findIndex((word) => word.startsWith('AAAA'))
  if (first < 0) return undefined
  for (let end = first + 1; end <= Math.min(words.length, first + MOST_WRAPPED_LINES); end++) {
    const blob = words.slice(first, end).join('')
    const type = typeOfBlob(blob)
    const comment = words[end] === '----' ? [] : words.slice(end)
    if (type) return comment.some((word) => word.startsWith('AAAA')) ? undefined : [type, blob, ...comment].join(' ')
  }
  return undefined
}
