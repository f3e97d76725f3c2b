import type { X509Certificate } from 'node:crypto'
import { memoizedUpTo } from '../support/memoized.ts'
import { isBase64 } from './base64.ts'

/** A PEM bundle as Go reads it, which passes over any text before a well-formed block. */
export interface CertificateBundle {
  readonly certificates: readonly X509Certificate[]
  /** Well-formed blocks that hold no certificate. */
  readonly unreadable: number
  /** Blocks that begin but are not well formed. */
  readonly skipped: number
  /** What follows the last well-formed block. */
  readonly rest: string
}

const BLOCK = /^-----BEGIN ([\w ]+)-----[ \t]*\r?\n([\s\da-zA-Z+/=]*)^-----END \1-----[ \t]*\r?(?:\n|$(?![^]))/gm
const LOOSE_BLOCK = /-----BEGIN CERTIFICATE-----([\s\da-zA-Z+/=]*)-----END CERTIFICATE-----/g

function readCertificate(base64: string): X509Certificate | undefined {
  // Most runs meet no certificate, and would pay for loading the module.
  const crypto = process.getBuiltinModule('node:crypto')
  try {
    return new crypto.X509Certificate(Buffer.from(base64, 'base64'))
  } catch {
    return undefined
  }
}

const CERTIFICATES_REMEMBERED = 256

/** A fleet's clusters share their few certificates. */
const certificateOf = memoizedUpTo(CERTIFICATES_REMEMBERED, readCertificate)

export function parseBundle(text: string): CertificateBundle {
  if (!text.includes('-----BEGIN')) return { certificates: [], unreadable: 0, skipped: 0, rest: text }
  const blocks = Array.from(text.matchAll(BLOCK), (match) => ({
    base64: match[2]!.replace(/\s/g, ''),
    end: match.index + match[0].length,
  })).filter(({ base64 }) => isBase64(base64))
  const certificates = blocks.flatMap(({ base64 }) => certificateOf(base64) ?? [])
  return {
    certificates,
    unreadable: blocks.length - certificates.length,
    skipped: text.split('-----BEGIN').length - 1 - blocks.length,
    rest: text.slice(blocks.at(-1)?.end),
  }
}

/** The bundle laid out afresh, if it holds nothing but certificates and white space, however folded or indented. */
export function tidyBundle(text: string): string | undefined {
  if (text.replace(LOOSE_BLOCK, '').trim()) return undefined
  const certificates = Array.from(text.matchAll(LOOSE_BLOCK), ([, body]) => certificateOf(body!.replace(/\s/g, '')))
  return certificates.length && certificates.every(Boolean) ? certificates.join('') : undefined
}
