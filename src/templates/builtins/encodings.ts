import { parseJson } from '../../formats/json.ts'
import { SourceFile } from '../../syntax/source.ts'
import { literalTemplate } from '../../syntax/template/template.ts'
import { toPlain, type Plain } from '../../syntax/value.ts'
import { readYaml } from '../../syntax/yaml/read.ts'
import type { Dialect } from '../../syntax/yaml/scalars.ts'
import type { Call, Implementation, Rows } from '../call.ts'
import { ABSENT, datumOf, float, list, mapping, type Datum, type Textual } from '../datum.ts'
import { Dict } from '../dict.ts'
import { isIn } from '../go/documents.ts'
import { giveUp } from '../limits.ts'
import { ESCAPES } from '../printing/escapes.ts'
import { GO_JSON, inline, PYTHON_JSON, type Style } from '../printing/inline.ts'
import { toYaml, type YamlStyle } from '../printing/yaml.ts'
import type { Provenance } from '../provenance.ts'
import { relaid } from '../text.ts'

function datumOfPlain(call: Call, plain: Plain, from: Provenance): Datum {
  const inner = (member: Plain): Datum => call.budget.nested(() => datumOfPlain(call, member, from))
  const isFloat = typeof plain === 'number' && (call.evaluator.isGo || !Number.isInteger(plain))
  if (plain === null || typeof plain !== 'object') return isFloat ? float(plain, from) : datumOf(plain, from)
  if (Array.isArray(plain)) return list(plain.map(inner), from)
  const dict = new Dict()
  for (const [name, member] of Object.entries(plain)) dict.set(name, inner(member))
  return mapping(dict, from)
}

/** `kind` is the only one that Helm's function of that name takes. */
function reading(read: (text: string) => Plain | undefined, kind?: Datum['kind']): Implementation {
  return (call, value) => {
    const written = call.text(value)
    call.budget.spend('steps', written.length * 2)
    const plain = read(written)
    const datum = plain === undefined ? giveUp() : datumOfPlain(call, plain, call.from)
    if (kind === 'map' && datum.kind === 'none') return mapping(new Dict())
    return kind && datum.kind !== kind ? giveUp() : datum
  }
}

function fromYaml(dialect: Dialect): (text: string) => Plain | undefined {
  return (text) => {
    const { roots, errors } = readYaml(new SourceFile('', text), {
      dialect,
      template: literalTemplate(text),
      isLiteral: true,
    })
    // An alias can stand for far more than its text.
    if (errors.length > 0 || roots.length > 1 || /(?:^|[\s[,])\*\w/.test(text)) return undefined
    return roots[0] ? toPlain(roots[0]) : null
  }
}

function fromJson(text: string): Plain | undefined {
  return parseJson(text) as Plain | undefined
}

function pythonJson(isNice: boolean): Implementation {
  return (call, value, indent, sorts, ascii) => {
    const width = indent === ABSENT && !isNice ? undefined : call.int(indent, 4)
    const escapes = call.isTrue(ascii, true) ? ESCAPES.asciiJson : ESCAPES.json
    const separators = [width === undefined ? ', ' : ',', ': '] as const
    const layout = { separators, indent: width, isSorted: call.isTrue(sorts, isNice) }
    return inline(call, value, { ...PYTHON_JSON, ...layout, quoting: () => ['"', escapes] })
  }
}

function pyYaml(isNice: boolean): Implementation {
  return (call, value, indent, width, sorts, flows) => {
    const [columns, longest] = [call.int(indent, isNice ? 4 : 2), call.int(width, 80)]
    const flow = flows.value === null ? (isNice ? 'none' : 'innermost') : call.isTrue(flows) ? 'all' : 'none'
    const layout = { indent: columns > 1 && columns < 10 ? columns : 2, width: longest < 0 ? Infinity : longest }
    return toYaml(call, value, { dialect: 'ansible', ...layout, flow, isSorted: call.isTrue(sorts, true) })
  }
}

function goJson(style: Partial<Style>): Implementation {
  return (call, value) => inline(call, value, { ...GO_JSON, ...style })
}

const GO_YAML: YamlStyle = { dialect: 'go', indent: 2, width: 80, flow: 'none', isSorted: true }

function withoutLastBreak(call: Call, datum: Textual): Textual {
  const end = datum.value.length
  return end === 0 ? datum : relaid(datum, [{ start: end - 1, end, by: '' }], call.budget)
}

function encode(call: Call, value: Datum): string {
  return Buffer.from(call.text(value)).toString('base64')
}

function decode(call: Call, value: Datum): string {
  const encoded = call.text(value)
  const decoded = Buffer.from(encoded, 'base64').toString()
  return Buffer.from(decoded).toString('base64') === encoded ? decoded : giveUp()
}

export const ENCODING_FILTERS: Rows = {
  b64encode: encode,
  b64decode: decode,
  'to_json(indent sort_keys ensure_ascii)': pythonJson(false),
  'to_nice_json(indent sort_keys ensure_ascii)': pythonJson(true),
  tojson: (call, value) => {
    const escapes = [
      /[^ -~\ue000]|["\\<>&']/g,
      (mark: string) => ESCAPES.json[1](mark).replace("\\'", '\\u0027'),
    ] as const
    return inline(call, value, { ...PYTHON_JSON, isSorted: true, quoting: () => ['"', escapes] })
  },
  'to_yaml(indent width sort_keys default_flow_style)': pyYaml(false),
  'to_nice_yaml(indent width sort_keys default_flow_style)': pyYaml(true),
  from_json: reading(fromJson),
  from_yaml: (call, value) => (value.kind === 'text' ? reading(fromYaml('ansible'))(call, value) : value),
  urlencode: (call, value) =>
    Array.from(Buffer.from(call.text(value)), (byte) => {
      const character = String.fromCharCode(byte)
      return /[\w.~/-]/.test(character) ? character : `%${byte.toString(16).toUpperCase().padStart(2, '0')}`
    }).join(''),
}

export const ENCODING_FUNCTIONS: Rows = {
  b64enc: (call, value) => {
    // Places do not pass through base64, so such a document is judged in clear instead.
    const { options, included } = call.evaluator.journal
    const isShown =
      options.showsDocuments && value.kind === 'text' && [...included.keys()].some((tree) => isIn(value, tree))
    return isShown ? giveUp() : encode(call, value)
  },
  b64dec: decode,
  toJson: goJson({}),
  toRawJson: goJson({ quoting: () => ['"', ESCAPES.json] }),
  toPrettyJson: goJson({ indent: 2, separators: [',', ': '] }),
  toYaml: (call, value) => withoutLastBreak(call, toYaml(call, value, GO_YAML)),
  fromJson: reading(fromJson, 'map'),
  fromJsonArray: reading(fromJson, 'list'),
  fromYaml: reading(fromYaml('go'), 'map'),
  fromYamlArray: reading(fromYaml('go'), 'list'),
}
