import { CIDR } from '../../../../formats/address.ts'
import { parsePullSecret } from '../../../../formats/pull-secret.ts'
import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Fix, type Rule } from '../../../../model/rule.ts'
import { set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import { replace } from '../../../../syntax/lines.ts'
import { toPlain } from '../../../../syntax/value.ts'
import { kindOf, type KeyType } from '../../facts/keys.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { INTEGER_LIMITS, type Typed } from '../../load/decode.ts'
import { DEFAULT_NETWORKS } from '../../load/defaults.ts'
import { coerce } from './common/coerce.ts'
import { rewritable } from './common/rewritable.ts'

const EXPECTED: Readonly<Record<KeyType, string>> = {
  string: 'text',
  bool: '`true` or `false`',
  cidr: CIDR.expected,
  quantity: 'a quantity such as `100Gi`',
  'int-or-string': 'a whole number or quoted text',
}

/** Shorter names, for the title of a fix. */
const NOUNS: Readonly<Record<KeyType, string>> = { cidr: 'a network', bool: 'a boolean' }

function expected({ field, type }: Typed): string {
  const limits = INTEGER_LIMITS[type]
  if (!limits) return EXPECTED[type] ?? `a ${kindOf(type)}`
  const { number = NaN } = field
  if (!Number.isInteger(number)) return 'a whole number'
  return number < limits[0] ? `at least ${limits[0]}` : `at most ${limits[1]}`
}

function found({ field, type }: Typed): string {
  if (field.isUnknown) return 'text whatever the template puts there'
  if (field.value && field.value.kind !== 'scalar') return `a ${field.value.kind}`
  return typeof field.scalar === 'string' && type !== 'cidr' ? `the text ${field.shown}` : field.shown
}

/** Where only the quotes are wrong, to name the type would say that `true` must be `true`. */
function isOnlyQuoted({ field: { scalar }, type }: Typed): boolean {
  const pattern = type === 'bool' ? /^(?:true|false)$/ : INTEGER_LIMITS[type] && /^(?:0|[1-9]\d*)$/
  return typeof scalar === 'string' && pattern?.test(scalar) === true
}

function complaint(typed: Typed): string {
  if (!isOnlyQuoted(typed)) return `is ${found(typed)}, but must be ${expected(typed)}`
  return `is ${typed.field.shown} in quotes, which make it text and not ${NOUNS[typed.type] ?? 'a number'}`
}

/** `pullSecret: {}` and `{"auths": ...}` wait for a script to fill them in. */
function isBlankPullSecret({ path, value }: Field): boolean {
  if (path !== 'pullSecret') return false
  const plain = value && toPlain(value)
  return plain === undefined || parsePullSecret(JSON.stringify(plain)).auths?.size === 0
}

/** Three colons are two, and the zeros that end a network's address may be left out in speech. */
function respelt(cidr: string): string | undefined {
  return CIDR.repair?.(cidr)
    ?.replace(':::', '::')
    .replace(/^\d+\.\d+\.0(?=\/)/, '$&.0')
}

/** A default network with one digit too many. */
function defaultMeantBy(cidr: string): string | undefined {
  const shorter = (): string[] =>
    Array.from(cidr.matchAll(/\d/g), ({ index }) => cidr.slice(0, index) + cidr.slice(index + 1))
  return Object.values(DEFAULT_NETWORKS).find(
    (network) => network.length + 1 === cidr.length && shorter().includes(network),
  )
}

function unquoting({ value }: Field): Fix | undefined {
  if (!value || !/^(["'])\{\{[^{}]*\}\}\1$/.test(value.file.slice(value))) return undefined
  const marks = [value.start, value.end - 1].map((start) => ({ file: value.file, start, end: start + 1 }))
  return fix('Remove the quotes', () => marks.flatMap((mark) => replace(mark, '')))
}

function repair(typed: Typed): Fix | undefined {
  const { field, type } = typed
  if (field.isUnknown) return kindOf(type) === 'scalar' ? unquoting(field) : undefined
  const plain = field.value && rewritable(field.value)
  if (plain === undefined) return undefined
  const name = String(typeof field.step === 'number' ? field.parent?.step : field.step)
  const usual = type === 'cidr' && defaultMeantBy(field.text ?? '')
  if (usual) return setTo(field, usual)
  const network = type === 'cidr' && field.text ? respelt(field.text) : undefined
  const repaired = coerce(network ?? plain, type, name)
  const title = isOnlyQuoted(typed) ? 'Remove the quotes' : `Write it as ${NOUNS[type] ?? expected(typed)}`
  return repaired === undefined ? undefined : fix(title, set(field, repaired))
}

export default {
  id: 'key/type',
  severity: 'error',
  check({ mistyped }, { report }) {
    for (const typed of mistyped) {
      const { field } = typed
      if (isBlankPullSecret(field)) continue
      const subject = typeof field.step === 'number' ? `An item of ${field.label}` : field.label
      report(field, `${subject} ${complaint(typed)}.`, {
        consequence: 'The installer cannot load the file.',
        fix: repair(typed),
      })
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Every value must have the type that its key takes.',
  why:
    'The installer stops at the first value that it cannot decode, and names a Go type but no line. A quoted number ' +
    'or boolean is text. Networks are parsed at this stage too, so a malformed one hides every other fault.',
  examples: [
    { wrong: 'controlPlane:\n  replicas: "3"', right: 'controlPlane:\n  replicas: 3' },
    { wrong: "fips: 'false'", right: 'fips: false' },
    {
      wrong: 'networking:\n  serviceNetwork: 172.30.0.0/16',
      right: 'networking:\n  serviceNetwork:\n    - 172.30.0.0/16',
    },
    { wrong: 'controlPlane:\n- name: master\n  replicas: 3', right: 'controlPlane:\n  name: master\n  replicas: 3' },
    {
      wrong: 'networking:\n  serviceNetwork:\n  - 172.30.0.0',
      right: 'networking:\n  serviceNetwork:\n  - 172.30.0.0/16',
    },
    {
      wrong: 'networking:\n  serviceNetwork:\n  - 172.300.0.0/16',
      right: 'networking:\n  serviceNetwork:\n  - 172.30.0.0/16',
    },
  ],
})
