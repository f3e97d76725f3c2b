import { isBase64 } from '../../formats/base64.ts'
import { hasHole } from '../../formats/placeholder.ts'
import type { Objection, Part } from '../../model/loader.ts'
import secretEntry from '../../rules/file/syntax/secret-entry.ts'
import { quote } from '../../support/quote.ts'
import { Field, headingOf } from '../../syntax/field.ts'
import type { ReadError } from '../../syntax/parsed.ts'
import { maskTemplate } from '../../syntax/template/mask.ts'
import type { Template } from '../../syntax/template/template.ts'
import type { Value } from '../../syntax/value.ts'
import { readEmbedded, type Holder } from '../../syntax/yaml/embedded.ts'
import { recogniseDocument } from './recognise.ts'

/** An entry of a Secret or ConfigMap that holds an install-config, or is named as if it did. */
export interface Entry extends Part {
  readonly root?: Value
  readonly error?: ReadError
  readonly objection?: Objection
  /** Why it has no root. */
  readonly hidden?: string
}

type Encoding = 'text' | 'base64'

/** How Kubernetes reads each section that holds entries. */
const SECTIONS: Readonly<Record<string, Readonly<Record<string, Encoding>>>> = {
  Secret: { data: 'base64', stringData: 'text' },
  ConfigMap: { data: 'text', binaryData: 'base64' },
}
/** Where other kinds, and patches with no kind, have entries. */
const USUAL_SECTIONS = ['data', 'stringData', 'encryptedData']

const ENTRY_NAME = /^install-config(?:\.ya?ml)?$/

function textOf(holder: Holder): string {
  return (holder.kind === 'unknown' && holder.spelling) || holder.text
}

function fromBase64(text: string): string | undefined {
  return isBase64(text) ? Buffer.from(text, 'base64').toString() : undefined
}

/** What a value would be if it were decoded as far as can be. */
function leniently(text: string): string {
  return /^[\w+/=\s]{16,}%?$/.test(text)
    ? Buffer.from(text, 'base64')
        .toString()
        .replace(/^\uFFFD{2}|\0/g, '')
    : text
}

function isConfig(text: string, name: string): boolean {
  return recogniseDocument(maskTemplate(text).masked, name) === 'install-config'
}

/** Why a config cannot be had from a text, where it shows through all the same. */
function encodingFault(text: string, name: string, encoding: Encoding): [problem: string, help: string] | undefined {
  const [once, twice] = [leniently(text), leniently(leniently(text))]
  if (encoding === 'text') {
    const isEncoded = once !== text && isConfig(twice, name)
    return isEncoded ? ['is in base64, but this section holds plain text', 'Decode it.'] : undefined
  }
  if (isConfig(text, name)) return ['is plain text, but this section holds base64', 'In a Secret, use `stringData`.']
  if (!isConfig(twice, name)) return undefined
  if (!isBase64(text)) return ['is not valid base64', 'Encode the file again, and paste nothing else.']
  return [once === twice ? 'is the base64 of UTF-16' : 'is encoded in base64 twice', 'Encode the UTF-8 file once.']
}

/** What is wrong with where or how an entry of a Secret or ConfigMap is written. */
function formFault(value: Value, kind: string): [problem: string, help: string] | undefined {
  const section = value.parent?.key?.name ?? ''
  const sections = Object.keys(SECTIONS[kind]!).map(quote).join(' or ')
  if (!SECTIONS[kind]![section])
    return [`stands under ${quote(section)}, which a ${kind} lacks`, `Put it under ${sections}.`]
  if (value.kind === 'map' || value.kind === 'list')
    return [`is a ${value.kind}, but must be text`, 'Put `|` after its key.']
  const hasSpilt = !value.text.trim() && new Field(value.parent?.parent).child('baseDomain').isWritten
  const isLevel = !value.text.trim() && new Field(value.parent).child('baseDomain').isWritten
  return hasSpilt || isLevel
    ? ['is empty, as the lines below it are not indented', 'Indent them under its key.']
    : undefined
}

function entryOf(value: Value, template: Template): Entry | undefined {
  const [key = '', section = ''] = [value.key?.name, value.parent?.key?.name]
  const object = new Field(value.parent?.parent)
  const kind = object.child('kind').text ?? ''
  const [isNamed, isCore] = [ENTRY_NAME.test(key), Object.hasOwn(SECTIONS, kind)]
  if (!USUAL_SECTIONS.includes(section) && !(isNamed && isCore && section !== 'metadata')) return undefined

  const name = ['metadata.namespace', 'metadata.name'].flatMap((path) => object.get(path).text ?? []).join('/')
  const part = { name, place: headingOf(value), isVacant: false }
  const refused = ([problem, help]: [string, string]): Entry => ({
    ...part,
    hidden: 'Its entry cannot be read.',
    objection: {
      rule: secretEntry,
      place: part.place,
      problem: `The entry ${quote(key)} ${problem}.`,
      consequence: 'The installer will not get this config.',
      help,
    },
  })
  const misformed = isNamed && isCore ? formFault(value, kind) : undefined
  if (misformed) return refused(misformed)
  if (value.kind === 'map' || value.kind === 'list') return undefined
  if (section === 'encryptedData' || value.file.text.startsWith('ENC[', value.start))
    return isNamed ? { ...part, hidden: 'It is encrypted.' } : undefined

  const text = textOf(value)
  const encoding = SECTIONS[kind]?.[section]
  const decoded = encoding === 'text' ? text : encoding ? fromBase64(text) : leniently(text)
  if (decoded !== undefined && isConfig(decoded, key)) {
    const { roots, errors } = readEmbedded(value, template, decoded)
    return { ...part, root: roots[0], error: errors[0] }
  }
  const misencoded = encoding && encodingFault(text, key, encoding)
  if (misencoded) return refused(misencoded)
  if (!isNamed) return undefined
  if (hasHole(value.text)) return { ...part, hidden: 'A template fills in its config.' }
  return { ...part, isVacant: true, hidden: 'Its entry holds no install-config.' }
}

/** The entries at any depth of a manifest. */
export function* entriesIn(value: Value, template: Template): Generator<Entry> {
  const entry = value.key && entryOf(value, template)
  if (entry) yield entry
  else if (value.kind === 'map' || value.kind === 'list') {
    if (value.file.text[value.start] !== '*') for (const member of value.members) yield* entriesIn(member, template)
  } else if (value.key?.name === 'object-templates-raw') {
    // A Policy can hold its objects as one more string.
    for (const root of readEmbedded(value, template, textOf(value)).roots) yield* entriesIn(root, template)
  }
}
