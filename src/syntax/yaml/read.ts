import { TOO_MANY_TAGS } from '../../support/limits.ts'
import { pastLimit, type Parsed, type ReadError } from '../parsed.ts'
import type { Place, SourceFile, Span } from '../source.ts'
import { templateIn } from '../template/rendered.ts'
import type { Template } from '../template/template.ts'
import { unknownAt, type Value } from '../value.ts'
import { budgetLeft, newBudget } from './budget.ts'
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
  /** The file that this text was decoded from, against whose limits it counts. */
  readonly embeddedIn?: SourceFile
}

// oxlint-disable-next-line no-control-regex
const CONTROL_CHARACTER = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]/

/** The header alone does not make a file encrypted: settings in clear below it are still settings. */
export function isVaulted(text: string): boolean {
  return text.startsWith('$ANSIBLE_VAULT;') && !/[:=] /.test(text)
}

function encodingProblem(text: string, { file, start }: Place): ReadError | undefined {
  const at = text.search(CONTROL_CHARACTER)
  if (at < 0) return undefined
  return {
    kind: 'encoding',
    place: { file, start: start + at, end: start + at + 1 },
    problem: 'This line holds a control character, which YAML forbids.',
    help: 'Remove it, and save the file as UTF-8.',
  }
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
  const { dialect, within, embeddedIn, isLiteral, template = templateIn(file) } = options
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

  if (template.overflow !== undefined) return unread(pastLimit(file, template.overflow, TOO_MANY_TAGS))
  const budget = within || embeddedIn ? budgetLeft(embeddedIn ?? file) : newBudget(file)
  const documents = parseDocuments(text, budget)
  if ('refusal' in documents) return unread(pastLimit(file, place.start + documents.offset, documents.refusal))

  const roots: Value[] = []
  const problemByRoot = new Map<Value, ReadError>()
  const locating = {
    file,
    template,
    offset: place.start,
    dialect,
    notation: yamlNotation(template),
    findsPlaceholders: !isLiteral,
    mayHaveAliases: text.includes('*'),
    budget,
  }
  for (const { contents, error, start, end } of documents) {
    const locator = new Locator(locating)
    const root = contents && !error ? locator.locate(contents) : undefined
    const problem = error ? explain(error, text, text.lastIndexOf('\n', start) + 1, place) : locator.error
    // The limit is the file's, whichever document reaches it.
    if (problem?.kind === 'limit') return unread(problem)
    if (problem) {
      roots.push(unknownAt({ file, start: place.start + start, end: place.start + end }))
      problemByRoot.set(roots.at(-1)!, problem)
    } else if (root && root.end > root.start) roots.push(root)
  }
  const errors = [...problemByRoot.values()]
  const second = roots[1]
  if (dialect === 'ansible' && second) {
    const problem = 'A second YAML document starts here, and Ansible reads only files that hold one.'
    errors.push({ kind: 'yaml', place: { file, ...file.lineAround(second.start) }, problem, grounds: 'file' })
  }
  return { file, template, roots, errors, errorOf: (root) => problemByRoot.get(root) }
}
