import { SPELLINGS } from '../../formats/placeholder-words.ts'
import type { Scalar } from '../../syntax/value.ts'

/** A part of a JSON Schema, in draft 7 with the keywords that editors add. */
export type Node = Readonly<Record<string, unknown>>

/** What shiftlint does not judge: a null, an empty text, and any text that may stand for a value to come. */
const UNJUDGED: Node = {
  type: ['null', 'string', 'object'],
  // An editor reads `{}`, `{...}` or `{{ name }}` as a map without values.
  maxProperties: 1,
  additionalProperties: { type: 'null' },
  pattern: ['^$|[$<{%@[]', ...SPELLINGS.map(({ pattern }) => pattern.source)].join('|'),
}

/** A key that a later step fills in or takes away. */
const TOOL_KEY = '[$<{]|^sops$'

/** JSON Schema has no flag for this. */
export function anyCase(words: readonly string[]): string {
  const either = (letter: string): string => `[${letter.toLowerCase()}${letter.toUpperCase()}]`
  return words.map((word) => word.replace(/[a-z]/gi, either)).join('|')
}

/** Editors would offer `null`, `true` and `false` for any type that admits them, so types stand behind a condition. */
export function demanding(demands: Node): Node {
  return { if: { $ref: '#/definitions/unjudged' }, else: demands }
}

/** Values for completion, which does not look behind the condition. As `examples` they would fill the hover. */
export function offering(values: readonly Scalar[]): Node {
  return { defaultSnippets: values.map(String).map((text) => ({ label: text, bodyText: text })) }
}

export const SCALAR = demanding({ type: ['string', 'number', 'boolean'] })

/** The installers read YAML 1.1, where more words are booleans than in an editor. */
export const BOOLEAN: Node = {
  ...demanding({
    type: ['boolean', 'string'],
    pattern: `^(?:${anyCase(['y', 'n', 'yes', 'no', 'on', 'off'])})$`,
    patternErrorMessage: 'Expected true or false, without quotes.',
  }),
  ...offering([true, false]),
}

export function oneOf(choices: readonly Scalar[], alsoTaken: readonly Scalar[] = []): Node {
  return { ...demanding({ enum: [...choices, ...alsoTaken] }), ...offering(choices) }
}

export function listOf(items: Node): Node {
  return { ...demanding({ type: 'array' }), items }
}

/** `others` is what further keys may hold, and `otherNames` a pattern for those that may hold anything. */
export function mapOf(properties: Readonly<Record<string, Node>>, others: Node | boolean, otherNames?: string): Node {
  return {
    ...demanding({ type: 'object' }),
    properties,
    ...(others === false && { patternProperties: { [otherNames ? `${TOOL_KEY}|${otherNames}` : TOOL_KEY]: true } }),
    additionalProperties: others,
  }
}

/** An editor repeats a `title` in every hover, so the schema is named in a comment. */
export function documentOf(name: string, root: Node, definitions: Readonly<Record<string, Node>>): Node {
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: `${name}, from shiftlint`,
    ...root,
    definitions: { unjudged: UNJUDGED, ...definitions },
  }
}
