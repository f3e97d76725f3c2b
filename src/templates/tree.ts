import type { Place, SourceFile } from '../syntax/source.ts'
import type { Builtin, Call } from './call.ts'
import type { Datum, Textual } from './datum.ts'
import type { Provenance } from './provenance.ts'

export type Named = readonly (readonly [name: string, value: Expression])[]
export type Parameter = readonly [name: string, fallback: Expression | undefined]

/** Operators, members, filters, tests and literals of collections are all applications of a function. */
export type Expression = { readonly place: Place } & (
  | { readonly kind: 'literal'; readonly datum: Datum }
  | { readonly kind: 'name'; readonly name: string; readonly isCalled?: boolean }
  | { readonly kind: 'apply'; readonly builtin: Builtin; readonly args: readonly Expression[]; readonly named?: Named }
  | { readonly kind: 'and' | 'or'; readonly left: Expression; readonly right: Expression }
  | { readonly kind: 'choice'; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
  | { readonly kind: 'capture'; readonly body: Body }
  | { readonly kind: 'macro'; readonly parameters: readonly Parameter[]; readonly body: Body }
  | { readonly kind: 'module'; readonly name: Expression }
)

/** A name, or several that a list is unpacked into. */
export type Target = string | readonly Target[]

export interface Block {
  /** The opening tag. */
  readonly place: Place
  readonly body: Body
  readonly otherwise: Body
  /** The text of the condition, or of what is looped over. */
  readonly subject: string
  /** It opens and closes on one line. */
  readonly isInline: boolean
}

export interface Condition extends Block {
  readonly kind: 'if'
  readonly test: Expression
}

export interface Loop extends Block {
  readonly kind: 'for'
  readonly target: Target
  readonly over: Expression
  readonly filter?: Expression | undefined
  readonly isRecursive?: boolean
}

export type Statement =
  | Condition
  | Loop
  | ({ readonly place: Place } & (
      | { readonly kind: 'text'; readonly text: string; readonly from: Provenance }
      | { readonly kind: 'print' | 'do'; readonly value: Expression }
      | { readonly kind: 'set' | 'reassign'; readonly target: Target; readonly value: Expression }
      | { readonly kind: 'setMember'; readonly owner: Expression; readonly name: string; readonly value: Expression }
      | { readonly kind: 'scope'; readonly body: Body }
      | { readonly kind: 'include'; readonly name: Expression }
      | { readonly kind: 'break' | 'continue' }
    ))

export type Body = readonly Statement[]

/** What the evaluator must know of a language. */
export interface Language {
  readonly name: 'jinja' | 'go'
  readonly print: (call: Call, datum: Datum) => Textual
  readonly functionNamed: (name: string) => Builtin | undefined
}

/** A parsed template. It never changes, so it serves any number of renderings. */
export interface Tree {
  readonly kind: 'tree'
  readonly language: Language
  readonly place: Place
  readonly body: Body
  /** Go's `define` and `block`, by name. */
  readonly defines: ReadonlyMap<string, Tree>
  /** Ansible sees to it that the output ends in as many line breaks as the template. */
  readonly finalNewlines: number
}

/** Why a template does not compile. The message never quotes the template, which may hold secrets. */
export class TemplateFault extends Error {
  readonly kind = 'fault'
  readonly place: Place
  /** The template may be sound, but is larger or deeper than we follow. */
  readonly isLimit: boolean

  constructor(message: string, place: Place, isLimit = false) {
    super(message)
    this.place = place
    this.isLimit = isLimit
  }
}

/** A text to parse, and where its parts are written. */
export interface Source {
  readonly text: string
  readonly placeOf: (start: number, end: number) => Place
}

export function sourceOf(file: SourceFile): Source {
  return { text: file.text, placeOf: (start, end) => ({ file, start, end }) }
}

/** A template inside a string, whose offsets are not those of the file. Every part has the place of the whole. */
export function sourceWithin(text: string, { file, start, end }: Place): Source {
  const place = { file, start, end }
  return { text, placeOf: () => place }
}

export function treeOrFault(parse: () => Tree): Tree | TemplateFault {
  try {
    return parse()
  } catch (error) {
    if (error instanceof TemplateFault) return error
    throw error
  }
}
