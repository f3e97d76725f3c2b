import type { Scalar } from '../value.ts'

/** Whose YAML 1.1 it is: go-yaml's in the installer and the master, or PyYAML's in Ansible. */
export type Dialect = 'go' | 'ansible'

type Resolver = readonly [pattern: RegExp, resolve: (text: string) => Scalar]

function signed(magnitude: (digits: string) => number): (text: string) => number {
  return (text) => (text.startsWith('-') ? -1 : 1) * magnitude(text.replace(/^[-+]|_/g, ''))
}

const decimal = signed(Number)
const octal = signed((digits) => parseInt(digits, 8))
const sexagesimal = signed((digits) => digits.split(':').reduce((sum, part) => sum * 60 + Number(part), 0))

const COMMON: Resolver[] = [
  [/^(?:~|null|Null|NULL|)$/, () => null],
  [/^(?:true|True|TRUE|yes|Yes|YES|on|On|ON)$/, () => true],
  [/^(?:false|False|FALSE|no|No|NO|off|Off|OFF)$/, () => false],
  [/^[-+]?0[0-7_]+$/, octal],
  [/^[-+]?(?:0|[1-9][\d_]*|0b_*[01][01_]*|0x_*[\da-fA-F][\da-fA-F_]*)$/, decimal],
  [/^[-+]?\.(?:inf|Inf|INF)$/, signed(() => Infinity)],
  [/^\.(?:nan|NaN|NAN)$/, () => NaN],
]

export const RESOLVERS: Record<Dialect, Resolver[]> = {
  go: [
    // Hexadecimal digits beyond 64 bits, such as those of a long WWN, stay text.
    [/^0[xX]0*[1-9a-fA-F][\da-fA-F]{16,}$/, (text) => text],
    ...COMMON,
    [/^[yY]$/, () => true],
    [/^[nN]$/, () => false],
    [/^[-+]?(?:0[oO][0-7]+|0X[\da-fA-F]+|(?:\.\d+|\d[\d_]*(?:\.[\d_]*)?)(?:[eE][-+]?\d{1,2})?)$/, decimal],
  ],
  ansible: [
    ...COMMON,
    [/^(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?$/, decimal],
    [/^[-+]?(?:[1-9][\d_]*(?::[0-5]?\d)+|\d[\d_]*(?::[0-5]?\d)+\.[\d_]*)$/, sexagesimal],
  ],
}

const MAY_BE_TYPED = /^(?:[-+.\d][-+.:\w]*|[~a-zA-Z]{0,5})$/

/** The value of an unquoted scalar. */
export function resolvePlain(text: string, dialect: Dialect): Scalar {
  if (!MAY_BE_TYPED.test(text)) return text
  for (const [pattern, resolve] of RESOLVERS[dialect]) if (pattern.test(text)) return resolve(text)
  return text
}
