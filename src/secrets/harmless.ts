import type { Span } from '../syntax/source.ts'
import { hintsAtSecret } from './names.ts'

const HARMLESS = [
  /true|false|yes|no|on|off|null|none/,
  // A small number or quantity, a version, an IPv4 address or network.
  /\d{1,4}(?:[kmgt]i?b?|[sh%])?|v?\d{1,3}(?:\.\d{1,3}){1,3}(?:\/\d{1,2})?/,
  // An IPv6 address or network, a MAC address.
  /[\da-f]{0,4}(?::[\da-f]{0,4}){2,7}(?:\/\d{1,3})?/,
  /\{\{ ?[\w.]{1,80} ?\}\}|\$\{\w{1,80}\}/,
]
  .map(({ source }) => source)
  .join('|')

const WHOLE_VALUE = new RegExp(String.raw`(["']?)(?:${HARMLESS})\1(?=[ \t]{0,80}$|[,\]}]|[ \t]{1,80}(?:#|\w+=))`, 'iy')
const WHOLE_TEXT = new RegExp(`^(?:${HARMLESS})$`, 'i')

/** Whether a text says nothing secret under any key that is not a secret's: a switch, a count or an address. */
export function isHarmless(text: string): boolean {
  return WHOLE_TEXT.test(text)
}

export function startsHarmlessValue(line: string, at: number): boolean {
  WHOLE_VALUE.lastIndex = at
  return WHOLE_VALUE.test(line)
}

/** Whether case and digits change too often in a text for it to be made of words. */
export function looksGenerated(text: string): boolean {
  return (text.match(/[A-Za-z\d]{8}[A-Za-z\d]*/g) ?? []).some((run) => {
    const changes = Array.from(run.matchAll(/\d(?=[A-Za-z])|[a-z](?=[A-Z])/g), ({ index }) => index)
    const isDense = changes.some((at, index) => (changes[index + 3] ?? Infinity) - at <= 8)
    return isDense || (changes.length >= 3 && changes.length * 5 >= run.length)
  })
}

/** Hosts and groups have names such as `n1r2c3`, but in one case. */
export function isOddName(name: string): boolean {
  return /[A-Z]/.test(name) && /[a-z]/.test(name) && looksGenerated(name)
}

const ADDRESS = /^(?:[a-z]+:\/\/|[a-z\d-]+\.[a-z\d-]+\.[a-z]|\/[a-z]+\/)/
const NUMBERED = /(?:master|worker|infra|node|plane|host|server|cluster|rack|zone|site|bond|vlan|rhel)\d{1,4}/gi
const PASSWORD_MARK = /[A-Za-z\d][!@$%^&*+#~][A-Za-z\d]/

function isOrdinaryWord(word: string): boolean {
  if (looksGenerated(word)) return false
  if (ADDRESS.test(word)) return true
  const runs = word.replace(NUMBERED, '').match(/[A-Za-z\d]+/g) ?? []
  return !PASSWORD_MARK.test(word) && runs.every((run) => run.length <= 5 || (run.length <= 30 && !/\d/.test(run)))
}

/** What to mask in text that no key speaks for, such as a comment: all but words, and all after a secret's name. */
export function doubtfulIn(prose: string, isPublicKey: (name: string) => boolean): Span[] {
  const spans: Span[] = []
  const from = /^[#;\s]*shiftlint-ignore\b[ \t]*[^\s:]*/.exec(prose)?.[0].length ?? 0
  for (const { 0: word, index } of prose.slice(from).matchAll(/\S+/g)) {
    const start = from + index
    const { 0: lead = '', 1: name = '', 2: sign } = /^\W{0,9}([\w.-]{1,120})["']?([:=])?/.exec(word) ?? []
    const isAssigned = sign === '=' || (sign === ':' && /[a-z][_A-Z]/.test(name))
    if ((isAssigned || hintsAtSecret(name)) && !isPublicKey(name)) {
      return [...spans, { start: isOrdinaryWord(name) ? start + lead.length : start, end: prose.length }]
    }
    if (!isOrdinaryWord(word)) spans.push({ start, end: start + word.length })
  }
  return spans
}
