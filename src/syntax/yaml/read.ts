import type { Parsed, ReadError } from '../parsed.ts'
import type { Place, SourceFile, Span } from '../source.ts'
import { maskTemplate } from '../template/mask.ts'
import type { Template } from '../template/template.ts'
import { unknownAt, type Value } from '../value.ts'
import { parseDocuments } from './documents.ts'
import { explain } from './explain.ts'
import { Locator } from './locate.ts'
import { yamlNotation } from './notation.ts'
import type { Dialect } from './scalars.ts'

export interface ParsedYaml extends Parsed {
  /** One for each document that is not empty. That of a document with a problem is unknown, and spans the document. */
  readonly roots: Value[]
  /** The problem that keeps a root from being read. */
  readonly errorOf?: (root: Value) => ReadError | undefined
}

export interface YamlOptions {
  readonly dialect: Dialect
  /** By default the file's own, masked. */
  readonly template?: Template
  /** Reads `BASE_DOMAIN` and `changeme` as the text that they are. */
  readonly isLiteral?: boolean
  /** Reads only these lines, which hold the content of a block scalar. */
  readonly within?: Span
}

// oxlint-disable-next-line no-control-regex
const CONTROL_CHARACTER = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]/

export function isVaulted(text: string): boolean {
  return text.startsWith('$ANSIBLE_VAULT;')
}

function encodingProblem(text: string, { file, start }: Place): ReadError | undefined {
  const at = text.search(CONTROL_CHARACTER)
  if (at < 0) return undefined
  const message = 'This line holds a control character, which YAML forbids. Remove it, and save the file as UTF-8.'
  return { kind: 'encoding', place: { file, start: start + at, end: start + at + 1 }, message }
}

function textToParse({ masked, hasBlocks }: Template, within: Span | undefined): string {
  // An indented document marker would be read as text.
  const part = within ? masked.slice(within.start, within.end).replace(/^(\s*)---/, '$1   ') : masked
  // YAML 1.1 has three more line breaks, which come in with pasted text.
  const text = part.replace(/[\x85\u2028\u2029]/g, '\n')
  // The white space of a line of tags would become part of a block scalar, or count as a stray tab.
  return hasBlocks ? text.replace(/^[ \t]+$/gm, (spaces) => '\n'.repeat(spaces.length)) : text
}

export function readYaml(file: SourceFile, options: YamlOptions): ParsedYaml {
  const { dialect, within, isLiteral, template = maskTemplate(file.text) } = options
  const place = { file, start: 0, end: file.text.length, ...within }
  const text = textToParse(template, within)
  const unread = (...errors: ReadError[]): ParsedYaml => ({
    file,
    template,
    roots: [unknownAt(place)],
    errors,
    errorOf: () => errors[0],
  })
  if (isVaulted(file.text)) return { ...unread(), roots: [unknownAt({ ...place, why: 'encrypted' })] }
  const unreadable = encodingProblem(text, place)
  if (unreadable) return unread(unreadable)

  const documents = parseDocuments(text)
  if ('refusal' in documents) {
    const start = place.start + documents.offset
    return unread({ kind: 'limit', place: { file, start, end: start + 1 }, message: documents.refusal })
  }

  const roots: Value[] = []
  const problemByRoot = new Map<Value, ReadError>()
  const notation = yamlNotation(template)
  for (const { contents, error, start, end } of documents) {
    const locator = new Locator({
      file,
      masked: template.masked,
      offset: place.start,
      dialect,
      notation,
      findsPlaceholders: !isLiteral,
    })
    const root = contents && !error ? locator.locate(contents) : undefined
    const problem = error ? explain(error, text, text.lastIndexOf('\n', start) + 1, place) : locator.problem
    if (problem) {
      roots.push(unknownAt({ file, start: place.start + start, end: place.start + end }))
      problemByRoot.set(roots.at(-1)!, problem)
    } else if (root && root.end > root.start) roots.push(root)
  }
  const errors = [...problemByRoot.values()]
  const second = roots[1]
  if (dialect === 'ansible' && second) {
    const message = 'A second YAML document starts here, and Ansible reads only files that hold one.'
    errors.push({ kind: 'yaml', place: { file, ...file.lineAround(second.start) }, message })
  }
  return { file, template, roots, errors, errorOf: (root) => problemByRoot.get(root) }
}
