import { isSecretName } from '../../secrets/names.ts'
import type { Grounds, ReadError, Wording } from '../parsed.ts'
import type { Place } from '../source.ts'
import type { YamlError } from './nodes.ts'
import { singleQuoted } from './render.ts'
import { spacesForTabs } from './tabs.ts'

interface Cause extends Wording {
  readonly applies: (line: string, error: YamlError) => boolean
  readonly grounds?: Grounds
  readonly fix?: readonly [title: string, pattern: RegExp, replace: (match: string) => string]
  /** For a line that the author may have meant otherwise, the fix is only offered. */
  readonly isGuess?: (line: string) => boolean
}

const KEY = String.raw`^[ \t-]{0,200}[\w./][\w./-]{0,200}`
const TIGHT_COLON = new RegExp(`:(?<=${KEY}:)(?=[^\\s/])`)
const PLAIN_VALUE = new RegExp(`[@%\`,](?<=${KEY}: {1,50}.)\\S*(?=\\s*$|\\s+#)`)
const QUOTED_JSON = new RegExp(`"(?<=${KEY}: {1,50}")\\{".*\\}"`)

const VALUE_WITH_COLON = new RegExp(`[^\\s'"](?<=${KEY}: {1,50}.)[^#]*[^\\s#](?=\\s*$|\\s+#)`)

const ASSIGNMENT = / ?=(?<=^ {0,200}\w{1,200} ?=) */

const TAB_INDENT: Cause = {
  applies: (line) => /^ *\t/.test(line),
  grounds: 'indentation',
  problem: 'This line is indented with a tab, which YAML forbids.',
  help: 'Indent with spaces.',
}

const CAUSES: readonly Cause[] = [
  {
    applies: (line) => /^\t\s*(?:#|$)/.test(line),
    grounds: 'indentation',
    problem: 'This line starts with a tab, which the YAML parser refuses even on a blank line or before a comment.',
    fix: ['Remove the tab', /^[ \t]+/, () => ''],
  },
  TAB_INDENT,
  {
    applies: (line) => /^ *\u00a0|:\u00a0/.test(line),
    grounds: 'line',
    problem: 'This line has a no-break space, which YAML does not count as a space.',
    help: 'Such spaces come from web pages.',
    fix: ['Use plain spaces', /\u00a0+/g, (spaces) => ' '.repeat(spaces.length)],
  },
  {
    applies: (line) => QUOTED_JSON.test(line),
    grounds: 'line',
    problem: 'The double quotes inside this value end it early.',
    help: 'Put the JSON in single quotes.',
    fix: ['Use single quotes', QUOTED_JSON, (text) => singleQuoted(text.slice(1, -1))],
  },
  {
    applies: (line) => TIGHT_COLON.test(line) && !line.includes(': '),
    problem: 'YAML needs a space after the colon, or it reads the line as one word.',
    fix: ['Add a space after the colon', TIGHT_COLON, () => ': '],
  },
  {
    applies: (_, { code }) => code === 'BAD_SCALAR_START',
    grounds: 'line',
    problem: 'An unquoted value cannot start with this character.',
    help: 'Quote the value.',
    fix: ['Quote the value', PLAIN_VALUE, singleQuoted],
  },
  {
    applies: (line, { code }) => code === 'BLOCK_AS_IMPLICIT_KEY' && line.split(/:(?: |$)/).length > 2,
    grounds: 'line',
    problem: 'A second colon on this line starts a map where a value should be.',
    help: 'Quote the value, or give each key its own line.',
    fix: ['Quote the value', VALUE_WITH_COLON, singleQuoted],
    isGuess: (line) => !isSecretName(/[\w.]+(?=:)/.exec(line.slice(0, 200))?.[0] ?? ''),
  },
  {
    applies: (_, { code }) => code === 'BAD_DQ_ESCAPE',
    grounds: 'line',
    problem: 'In double quotes a backslash starts an escape, and YAML does not know this one.',
    help: 'Use single quotes.',
  },
  {
    applies: (_, { code, message }) => /^Flow |^Missing ,/.test(message) || code === 'BLOCK_IN_FLOW',
    grounds: 'entry',
    problem: 'A bracket is not closed, or a comma between its entries is missing.',
  },
  {
    applies: (line, { message }) => message.startsWith('Implicit') && !/:(?: |$)|^ *- /.test(line),
    problem: 'This line is no `key: value` pair.',
    help: 'Look for a missing colon or dash, or a value that needs more indentation.',
    fix: ['Use a colon', ASSIGNMENT, () => ': '],
  },
  {
    applies: (_, { code }) => /INDENT|IMPLICIT_KEY|MISSING_CHAR/.test(code),
    problem: 'The indentation of this line does not fit the lines around it.',
  },
]

/** Where the quoted value opens that an error lies in or right after, if it runs over several lines. */
function runawayQuote(text: string, from: number, { pos: [at], message }: YamlError): number | undefined {
  const before = text.slice(0, at)
  const opening = /^[ \t-]{0,200}(?:[\w./][\w./-]*: +)?(['"])/gm
  opening.lastIndex = from
  let last: { start: number; end: number } | undefined
  for (let match; (match = opening.exec(before));) {
    const closing = match[1] === '"' ? /(?<!\\)"/g : /(?<!')'(?!')|(?<=: ')'/g
    closing.lastIndex = opening.lastIndex
    last = { start: opening.lastIndex - 1, end: closing.exec(text)?.index ?? text.length }
    opening.lastIndex = last.end + 1
  }
  if (!last) return undefined
  const spillsOver = text.slice(last.start, last.end).includes('\n') && !text.slice(last.end, at).includes('\n')
  return spillsOver || message.startsWith('Missing closing') ? last.start : undefined
}

/** Closes a quote at the end of its line, if a key comes next. A space in the value leaves open where it ends. */
function closingOf({ file, end }: Place, opening: number): ReadError['fix'] {
  const value = file.text.slice(opening, end).trimEnd()
  if (!/^(?:\s*$|\s*(?:#|(?:- +)?[\w./-]+:\s))/.test(file.text.slice(end, end + 400))) return undefined
  const at = opening + value.length
  const edits = [{ file, start: at, end: at, text: value.charAt(0) }]
  return { title: 'Close the quote', edits, isGuess: /\s/.test(value) || !/[\w=}]$/.test(value) }
}

/** A parser's error as a problem in our words, on the line that causes it. `within` is the parsed part of the file. */
export function explain(error: YamlError, text: string, documentStart: number, within: Place): ReadError {
  const { file } = within
  const lineAt = (offset: number): Place => ({
    file,
    ...file.lineAround(Math.min(within.start + offset, within.end - 1)),
  })
  const quoteAt = runawayQuote(text, documentStart, error)
  if (quoteAt !== undefined) {
    const problem = 'The quote that opens this value is not closed.'
    const place = lineAt(quoteAt)
    return { kind: 'yaml', place, problem, grounds: 'entry', fix: closingOf(place, within.start + quoteAt) }
  }

  // A line indented too far reads as more of the value above, and the parser then takes both for one key.
  const rest = text.slice(error.pos[0])
  const colon = error.code === 'BLOCK_AS_IMPLICIT_KEY' ? rest.search(/:\s/) : -1
  const skipped = error.code === 'TAB_AS_INDENT' ? 0 : rest.search(/^[ \t]*[^\s#]/m)
  const place = lineAt(error.pos[0] + Math.max(colon, skipped, 0))
  const line = file.slice(place)
  const cause = CAUSES.find(({ applies }) => applies(line, error))
  if (!cause) return { kind: 'yaml', place, problem: 'This line is not valid YAML.' }
  const { problem, help, grounds } = cause
  const explained = { kind: 'yaml', place, problem, help, grounds } as const
  const spaced = cause === TAB_INDENT && spacesForTabs(within, place)
  if (spaced) return { ...explained, fix: { title: 'Replace the tabs with spaces', edits: spaced } }
  if (!cause.fix) return explained
  const [title, pattern, replace] = cause.fix
  return {
    ...explained,
    fix: { title, edits: [{ ...place, text: line.replace(pattern, replace) }], isGuess: cause.isGuess?.(line) },
  }
}
