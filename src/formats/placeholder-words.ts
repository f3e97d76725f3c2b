import { lazy } from '../support/memoized.ts'
import { holesFor } from './placeholder.ts'

/** `BASE_DOMAIN`, but not `DC0_C0`, which spells no word. */
const SNAKE = /(?=[A-Z0-9_]{0,80}?[A-Z]{3})[A-Z][A-Z0-9]{0,40}(?:_[A-Z0-9]{1,40}){1,12}/
const FENCED = /__\w{1,80}__|_[A-Z_]{3,80}_/
export const TOKEN = new RegExp(`${SNAKE.source}|${FENCED.source}`)

/** What settings are called. Not `master` or `worker`, which alone are allowed values in the wrong case. */
const SETTING_NOUNS = [
  'ADDRESS|API|BASE|CIDR|CLUSTER|COUNT|DISK|DNS|DOMAIN|GATEWAY|HOST|INGRESS|IP|KEY|LOCATION|MAC|MASTERS|NAME|NETWORK',
  'NUM|PORT|PROXY|PUB|PULL|REGION|REGISTRY|SECRET|SIZE|SSH|SUBNET|URL|VCENTER|VERSION|VIP|WORKERS|ZONE',
].join('|')

/** Words that make a token the name of a setting, or a request for one, though alone they could be a value. */
const TELLING_WORDS = [
  'ADDR|ARCH|ARN|BUNDLE|CERT|CERTIFICATE|DATACENTER|DATASTORE|DEVICE|FILE|FLAVOR|FOLDER|FQDN|GROUP|HOSTNAME|ID|IMAGE',
  'INTERFACE|MASK|MODE|NET|NIC|NUMBER|PASS|PASSWD|PASSWORD|PATH|POOL|PREFIX|PROJECT|PWD|RANGE|REPLICA|SERVER|TOKEN',
  'TYPE|URI|USER|USERNAME|UUID|VALUE|VAR|VLAN|VPC',
  'CHANGE|ENTER|EXAMPLE|FILL|HERE|INSERT|MY|PLACEHOLDER|REPLACE|REPLACED|SAMPLE|SET|SOME|TBD|TODO|YOUR',
].join('|')
const TELLING_WORD = lazy(() => new RegExp(`^(?:${SETTING_NOUNS}|${TELLING_WORDS}){1,4}S?\\d*$`))

const BASE64_RUN = '[A-Za-z\\d+/]{30}'

/** Spellings that a real value can have too: `PROD_EAST`, `OSDSK`, `labxxx`, `example...com`. */
export type Style = 'snake' | 'capitals' | 'crossed' | 'elided'

interface Spelling {
  readonly pattern: RegExp
  /** A quick test that any text with a match passes, and few ordinary values. */
  readonly hint: RegExp
  /** Absent where the spelling is evidence enough. */
  readonly style?: Style
}

/** At one offset, the earlier wins. */
export const SPELLINGS: readonly Spelling[] = [
  { pattern: new RegExp(`(?<![\\w%@])(?:${FENCED.source})(?![\\w=])`), hint: /_[A-Z_]/ },
  { pattern: new RegExp(`(?<![\\w%@])${SNAKE.source}(?![\\w=])`), hint: /[A-Z\d]_[A-Z\d]/, style: 'snake' },
  // `CLUSTERNAME`, `API-VIP`, `MAC1`, but not by chance in base64, nor in `---- BEGIN SSH2 PUBLIC KEY ----`.
  {
    pattern: new RegExp(
      `(?<![\\w%@+-])(?=[A-Z]{2})(?<!${BASE64_RUN})(?:(?:MASTER|WORKER)-?)?(?:(?:${SETTING_NOUNS})-?){1,4}\\d?` +
        `(?![\\w=+-]|${BASE64_RUN}|[A-Z ]{1,20}----)`,
    ),
    hint: new RegExp(`\\b(?:MASTER|WORKER|${SETTING_NOUNS})`),
  },
  { pattern: /\b(?:GUID|TODO|TBD|FIXME|PLACEHOLDER|REDACTED)\b/, hint: /GUID|TODO|TBD|FIXME|PLACE|REDACT/ },
  {
    pattern: /\b(?:[Cc]hange|CHANGE|[Rr]eplace|REPLACE)[-_]?(?:[Mm]e|ME|[Tt]his|THIS|[Ii]n|IN)\b/,
    hint: /hange|HANGE|eplace|EPLACE/,
  },
  {
    pattern: /\b(?:[Uu]pdate|UPDATE|[Ff]ill|FILL)[-_]?(?:[Mm]e|ME|[Tt]his|THIS|[Ii]n|IN)\b/,
    hint: /pdate|PDATE|ill|FILL/,
  },
  { pattern: /\b(?:[Yy]our|YOUR)[-_ A-Z][\w -]{1,80}|\b\w{1,80}[-_ ](?:here|HERE)\b/, hint: /our|YOUR|here|HERE/ },
  // Between the labels of a host name, dots may be a slip of the finger.
  {
    pattern: /\.{3,9}(?<=[a-z\d]\.{3,9})(?=[a-z]{2,20}(?:\.[a-z]{2,20}){0,9}(?:[:/,]|$))(?![a-f]+$)/,
    hint: /\.\./,
    style: 'elided',
  },
  { pattern: /\.{3,}| \.\. |…|\?{3,}|X{5,}|x{5,}|Z{9,}|\b[xX]{3,4}\b/, hint: /\.\.|…|\?\?|[xX]{2}|ZZZ/ },
  // The short runs of `xx:xx:xx`, `10.x.0.0` and `labXX` count only in their company.
  { pattern: /\b[xX]{1,2}(?=[.:][xX]{1,3}\b|\.\d)/, hint: /[xX][.:][xX\d]/ },
  { pattern: /(?<=[.:][xX]{1,3}[.:]|\d\.\d{1,3}\.\d{1,3}[./])[xX]{1,2}\b/, hint: /[.:/][xX]{1,2}\b/ },
  { pattern: /(?<=[a-z-])X{2,4}(?=[.-]|$)/, hint: /[xX]{2}/ },
  { pattern: /\b[a-z]{1,30}[a-wyz]x{3,4}\b/, hint: /[xX]{2}/, style: 'crossed' },
  // A note in the comment style of another language, where the value goes.
  { pattern: /^\/\/ [A-Za-z].*/, hint: /^\/\/ / },
  // An angle bracket that was never closed, and a certificate with a note or nothing for its body.
  { pattern: /^<[A-Za-z][\w -]{0,80}$/, hint: /^</ },
  { pattern: /(?<=BEGIN [A-Z ]{1,40}-----\n)(?:#.*|[A-Za-z]+ [A-Za-z ]+(?=\n)|-----END)/, hint: /-\n/ },
  {
    pattern: /^(?!(?:TRUE|FALSE|NULL|NONE|UEFI|DHCP|HTTPS?|LDAP)$)[A-Z]{4,40}\d?$/,
    hint: /^[A-Z]+\d?$/,
    style: 'capitals',
  },
]
const ANY_HINT = lazy(() => new RegExp([...new Set(SPELLINGS.map(({ hint }) => hint.source))].join('|')))
const SEARCHES = lazy(() => SPELLINGS.map((each) => ({ ...each, pattern: new RegExp(each.pattern, 'g') })))

/** Replaces as one pattern of all the spellings would. That takes milliseconds to compile, and a text needs few. */
function replaceSpellings(text: string, replacement: (word: string, style: Style | undefined) => string): string {
  const searches = SEARCHES().filter(({ hint }) => hint.test(text))
  const matches: (RegExpExecArray | null)[] = []
  let [result, done] = ['', 0]
  for (;;) {
    let first: { match: RegExpExecArray; style?: Style } | undefined
    for (const [index, { pattern, style }] of searches.entries()) {
      let match = matches[index]
      if (match === undefined || (match && match.index < done)) {
        pattern.lastIndex = done
        match = matches[index] = pattern.exec(text)
      }
      if (match && (!first || match.index < first.match.index)) first = { match, style }
    }
    if (!first) return result + text.slice(done)
    const { 0: word, index } = first.match
    result += text.slice(done, index) + replacement(word, first.style)
    done = index + word.length
  }
}

/** A cloud's region is a value in any spelling and any company. */
const REGION = /^[A-Z]{2,12}_(?:GOV_)?(?:NORTH|SOUTH|EAST|WEST|CENTRAL){1,2}_?\d[A-Z]?$/

/** `FIPS_ENABLED` under `fips`, `NUM_OKD_WORKERS`, `countxxx` */
function namesSetting(token: string, key = ''): boolean {
  const keyWords = key.split(/[^a-zA-Z]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toUpperCase())
  const words = token.replace(/x+$/, '').toUpperCase().split('_')
  return words.some((word) => TELLING_WORD().test(word) || (word.length > 2 && keyWords.includes(word)))
}

const VARIABLE_NAME = /^(?:[A-Z]{4,40}|[a-z]{2,20}[_A-Z][A-Za-z_]{1,40})$/

/** `publish: PUBLISH`, `baseDomain: base_domain`, `name: clusterName` */
function namesItsKey(text: string, key: string): boolean {
  if (!VARIABLE_NAME.test(text)) return false
  const [value, name] = [text, key].map((each) => each.toUpperCase().replaceAll('_', '')) as [string, string]
  if (text !== value) return value === name || value === `CLUSTER${name}`
  return name.endsWith(value) || (name.length > 2 && value.endsWith(name))
}

const CREDENTIAL_NOTES = [
  // `ssh-rsa AAAA me`
  /^(?:ssh|ecdsa)-\S+ +\S{1,20}(?:\s|$)/,
  /(?<![a-z])(?:your|here|insert|paste|copy|removed|redacted|omitted|snip)(?![a-z])/i,
  // `pull secret`, `mysshkey`, `dummy`, `SomeLongSecretBlob`
  /^(?:my[ _-]?)?(?:ssh|pub|key|pull|secret|test|dummy|fake|sample|example|none)[a-z\s_-]*$/i,
  /^[a-z ]*(?:ssh|key|secret)[a-z ]*$/i,
  // `user-ssh-key`, but not the name of a particular one
  /^(?:an?|the|my|our|some|add|put|enter|user|core|admin|public|rsa|id|ocp)[_-][a-z_-]*(?:ssh|key|secret)[a-z_-]*$/i,
  // Nothing but marks, or a reference into a secret store.
  /^[\sxX'"*_-]+$|^(?:ref\+\w+|op|vault):\/\//,
]

/** A key or pull secret with a part struck out, or one that is far too short and worded as a note. */
function standsInForCredentials(text: string, key: string): boolean {
  if (key !== 'sshKey' && key !== 'pullSecret' && key !== 'sshPublicKey' && key !== 'sshAuthorizedKey') return false
  return (
    /\.\.(?!\/)|\*\*\*|EXAMPLE|[xX]{8}/.test(text) ||
    (text.length <= 80 && CREDENTIAL_NOTES.some((note) => note.test(text.trimEnd())))
  )
}

/** Where nothing is known of the file, any token is given the benefit of the doubt, but not a plain word. */
const UNSEEN_FILE = (style: Style): boolean => style !== 'capitals'

/**
 * Replaces placeholders that have no marks around them (`BASE_DOMAIN`, `changeme`, `AAAA...`) with holes. One that
 * could be a value must name a setting, or stand in a file that `usesStyle`.
 */
export function maskPlaceholderWords(text: string, key: string | undefined, usesStyle = UNSEEN_FILE): string {
  if (key !== undefined && (standsInForCredentials(text, key) || namesItsKey(text, key))) return holesFor(text)
  if (!ANY_HINT().test(text)) return text
  return replaceSpellings(text, (word, style) => {
    if (!style) return holesFor(word)
    const isNamed = style !== 'capitals' && namesSetting(word, key)
    return isNamed || (!REGION.test(word) && usesStyle(style)) ? holesFor(word) : word
  })
}
