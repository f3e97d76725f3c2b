import { memoizedUpTo } from '../support/memoized.ts'
import { nearest } from '../support/nearest.ts'

const SECRET_WORD = new RegExp(
  [
    'pas{1,2}w(?:o?r?d|rod)|pwd|(?<!by|com)pass(?:phrase|code)?(?![a-z])|secret|token',
    '(?:access|account|private|api)[_-]?key|(?:admin|heketi_user|shared)[_-]?key$',
    'credentials?$|^auth$|^psk$|^mka-cak$|dockerc(?:onfigjson|fg)|^pull.?se',
  ].join('|'),
  'i',
)

/** Keys that only name, place or switch a secret. */
const ABOUT_A_SECRET = new RegExp(
  '(?:file|path|dir|name|ref|references|url|mode|policy|seconds|config|type|store|namespace|kind|replace' +
    '|manage_htpasswd|image_pull_secret|_id)$',
  'i',
)

const NAMES_REMEMBERED = 1000
const OFTEN_MISSPELT = ['password', 'passphrase', 'secret', 'secretkey', 'accesskey']
const SHORT_FORM = /^(?:pw|creds?|pin|sig|signature)$/i

export function wordsOf(name: string): string[] {
  return name.split(/[^A-Za-z\d]+|(?<=[a-z\d])(?=[A-Z])/).flatMap((word) => word.toLowerCase() || [])
}

export const isSecretName = memoizedUpTo(
  NAMES_REMEMBERED,
  (name: string) => SECRET_WORD.test(name) && !ABOUT_A_SECRET.test(name),
)

/** Like `isSecretName`, but a slip or a short form counts too. It is enough to mask a value, not to report one. */
export function hintsAtSecret(name: string): boolean {
  if (ABOUT_A_SECRET.test(name)) return false
  return SECRET_WORD.test(name) || wordsOf(name).some((word) => SHORT_FORM.test(word) || nearest(word, OFTEN_MISSPELT))
}

/** Whether nothing follows the word that hints at a secret. What does may be the secret itself. */
export function endsInSecretWord(name: string): boolean {
  return /(?:pass(?:word|wd|phrase)?|secrets?|tokens?|key|credentials?)$/i.test(name) || /^[a-z_-]{1,8}$/.test(name)
}
