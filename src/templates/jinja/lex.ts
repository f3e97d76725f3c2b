import { endOfString, matchAt, wordAmong, type Token } from '../tokens.ts'
import { TemplateFault, type Source } from '../tree.ts'

/** The settings of Ansible's `template` task, under its names. A `#jinja2:` header overrides them. */
export interface JinjaSettings {
  readonly trim_blocks: boolean
  readonly lstrip_blocks: boolean
  readonly keep_trailing_newline: boolean
  readonly block_start_string: string
  readonly block_end_string: string
  readonly variable_start_string: string
  readonly variable_end_string: string
  readonly comment_start_string: string
  readonly comment_end_string: string
}

const ANSIBLE_SETTINGS: JinjaSettings = {
  trim_blocks: true,
  lstrip_blocks: false,
  keep_trailing_newline: false,
  block_start_string: '{%',
  block_end_string: '%}',
  variable_start_string: '{{',
  variable_end_string: '}}',
  comment_start_string: '{#',
  comment_end_string: '#}',
}

const SPACE = /\s*/y
const NEWLINE = /\r?\n/y
const DIGITS = String.raw`\d(?:_?\d){0,400}`
const FLOAT = String.raw`(?<!\.)${DIGITS}(?:(?:\.${DIGITS})?e[-+]?${DIGITS}|\.${DIGITS})`
const WORDS = [
  [
    'number',
    new RegExp(String.raw`${FLOAT}|0b[_01]+|0o[_0-7]+|0x[_\da-f]+|[1-9](?:_?\d){0,400}|0(?:_?0){0,400}`, 'iy'),
  ],
  ['name', /[\p{ID_Start}_]\p{ID_Continue}*/uy],
  ['mark', /\/\/|\*\*|[=!<>]=|[-+/*%~[\](){}<>=.:|,;]/y],
] as const

function escaped(text: string): string {
  return text.replace(/\W/g, '\\$&')
}

/** The length of the header, and the settings with it applied. */
function headerOf(text: string, given: Partial<JinjaSettings>): [number, JinjaSettings] {
  const header = /^#jinja2:(.*)\r?\n/.exec(text)
  const settings: Record<string, unknown> = { ...ANSIBLE_SETTINGS, ...given }
  for (const pair of header?.[1]?.split(',') ?? []) {
    const [, name = '', , value] = /^\s*(\w+)\s*:\s*(["']?)(\S+)\2\s*$/.exec(pair) ?? []
    if (!Object.hasOwn(ANSIBLE_SETTINGS, name)) continue
    // Any text in quotes is true to Python.
    settings[name] = name.endsWith('_string') ? value : !/:\s*(?:False|0|None)\s*$/.test(pair)
  }
  return [header?.[0].length ?? 0, settings as unknown as JinjaSettings]
}

export function* lexJinja(source: Source, given: Partial<JinjaSettings>): Generator<Token, undefined> {
  const [headerLength, settings] = headerOf(source.text, given)
  const { block_start_string: block, block_end_string: blockEnd, variable_start_string: variable } = settings
  const text = settings.keep_trailing_newline ? source.text : source.text.replace(/\r?\n$/, '')
  const starts = [block, variable, settings.comment_start_string].sort((a, b) => b.length - a.length)
  const opener = new RegExp(`(${starts.map(escaped).join('|')})([-+]?)`, 'g')
  let at = headerLength

  function fail(message: string, start: number, end: number): never {
    throw new TemplateFault(message, source.placeOf(start, end))
  }

  /** The text up to a tag, less what the tag strips. Jinja makes every line break a line feed. */
  function* textBefore(tag: number, sign: string | undefined, isBlock: boolean): Generator<Token> {
    let written = text.slice(at, tag)
    const lineStart = written.lastIndexOf('\n') + 1
    const startsLine = lineStart > 0 || at === headerLength || text[at - 1] === '\n'
    if (sign === '-') written = written.trimEnd()
    else if (!sign && isBlock && settings.lstrip_blocks && startsLine && !written.slice(lineStart).trim()) {
      written = written.slice(0, lineStart)
    }
    let start = at
    for (const part of written.split(/\r(?=\n)/)) {
      if (part) yield { kind: 'text', text: part.replaceAll('\r', '\n'), start, end: start + part.length }
      start += part.length + 1
    }
  }

  function moveAfter(end: number, sign: string | undefined, isBlock: boolean): void {
    const stripped = sign === '-' ? SPACE : sign !== '+' && isBlock && settings.trim_blocks ? NEWLINE : undefined
    at = end + ((stripped && matchAt(stripped, text, end)?.length) ?? 0)
  }

  function* insideTag(start: number, isBlock: boolean): Generator<Token> {
    const closer = isBlock ? blockEnd : settings.variable_end_string
    yield { kind: 'open', text: isBlock ? '{%' : '{{', start, end: at }
    for (let depth = 0; ;) {
      at += matchAt(SPACE, text, at)?.length ?? 0
      if (at >= text.length) fail('This tag is never closed.', start, start + 2)
      const sign = text[at] === '-' || (isBlock && text[at] === '+') ? text.charAt(at) : ''
      if (depth <= 0 && text.startsWith(closer, at + sign.length)) {
        const end = at + sign.length + closer.length
        yield { kind: 'close', text: isBlock ? '%}' : '}}', start: at, end }
        return moveAfter(end, sign, isBlock)
      }
      const token = wordAt(at)
      if (token.kind === 'mark') depth += '([{'.includes(token.text) ? 1 : ')]}'.includes(token.text) ? -1 : 0
      at = token.end
      yield token
    }
  }

  function wordAt(start: number): Token {
    if (text[start] === '"' || text[start] === "'") {
      const end = endOfString(text, start) ?? fail('This quote is never closed.', start, start + 1)
      return { kind: 'string', text: text.slice(start, end), start, end }
    }
    return wordAmong(WORDS, text, start) ?? fail('Jinja allows this character only inside quotes.', start, start + 1)
  }

  const raw = new RegExp(String.raw`\s*raw\s*(-?)${escaped(blockEnd)}`, 'y')
  const endRaw = new RegExp(String.raw`${escaped(block)}([-+]?)\s*endraw\s*([-+]?)${escaped(blockEnd)}`, 'g')
  for (;;) {
    opener.lastIndex = at
    const match = opener.exec(text)
    yield* textBefore(match?.index ?? text.length, match?.[2], match !== null && match[1] !== variable)
    if (!match) return undefined
    const { 1: mark, index: start } = match
    raw.lastIndex = at = opener.lastIndex
    const rawTag = mark === block ? raw.exec(text) : null
    if (rawTag) {
      moveAfter(raw.lastIndex, rawTag[1], false)
      endRaw.lastIndex = at
      const closing = endRaw.exec(text) ?? fail('This `raw` has no `endraw`.', start, raw.lastIndex)
      yield* textBefore(closing.index, closing[1], true)
      moveAfter(endRaw.lastIndex, closing[2], true)
    } else if (mark === block || mark === variable) yield* insideTag(start, mark === block)
    else {
      const close = text.indexOf(settings.comment_end_string, at)
      if (close < 0 && at < text.length) fail('This comment is never closed.', start, at)
      if (close < 0) return undefined
      moveAfter(close + settings.comment_end_string.length, close > at ? text[close - 1] : '', true)
    }
  }
}
