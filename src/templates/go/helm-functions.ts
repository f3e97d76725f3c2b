import { lazy } from '../../support/memoized.ts'
import { functionNamed } from './language.ts'

/** The functions of Go, Sprig and Helm that we do not evaluate. */
const NAMES = [
  'and or call html js urlquery lookup toToml fromToml toYamlPretty hello getHostByName urlParse urlJoin uuidv4',
  'ago date date_in_zone date_modify must_date_modify dateInZone dateModify htmlDate htmlDateInZone now toDate',
  'unixEpoch duration abbrev abbrevboth untitle trimall initials swapcase shuffle snakecase camelcase kebabcase',
  'wrap wrapWith plural splitn regexQuoteMeta seq toDecimal biggest round addf add1f subf mulf divf maxf minf',
  'randAlphaNum randAlpha randAscii randNumeric randInt randBytes all any chunk typeOf typeIs typeIsLike',
  'base dir clean ext isAbs osBase osDir osClean osExt osIsAbs b32enc b32dec sha1sum sha256sum sha512sum adler32sum',
  'bcrypt htpasswd derivePassword encryptAES decryptAES buildCustomCert genPrivateKey genCA genCAWithKey',
  'genSelfSignedCert genSelfSignedCertWithKey genSignedCert genSignedCertWithKey',
]
const unevaluated = lazy(() => new Set(NAMES.join(' ').split(' ')))

/** Releases keep adding to the `must` and `duration` families, so any such name passes. */
export function isHelmFunction(name: string): boolean {
  return functionNamed(name) !== undefined || unevaluated().has(name) || /^(?:must|duration)[A-Z]/.test(name)
}
