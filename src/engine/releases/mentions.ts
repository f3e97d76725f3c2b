import { parseRelease, type Release } from '../../formats/release.ts'
import { memoizedWeakly } from '../../support/memoized.ts'
import type { SourceFile } from '../../syntax/source.ts'

const NUMBER = String.raw`([45]\.\d{1,2})(?!\d|\.\d{1,3}\.\d)`
const CHANNEL = '(?:stable|fast|eus|candidate|latest)-'
const PRODUCT = '(?:ocp4?|okd4?|openshift4?)'
const QUALIFIER = '(?:[_-]?(?:install(?:er)?|cluster|client|release|target|major|minor|full|base))'
const VERSION = '(?:version|release|channel|ver|tag)'
/** Also Make's `?=` and `:=`, and the shell's `${NAME:-value}`. */
const ASSIGNED = String.raw`["']?[ \t]*[:?]?[:=][ \t]*["']?(?:\$\{\w{1,60}:?[-=]["']?)?(?:${CHANNEL}|v)?${NUMBER}`

/** Each captures a release. Operators have channels and versions too, so a name must say that it is OpenShift's. */
const MENTIONS = [
  `(?<![a-z])${PRODUCT}${QUALIFIER}{0,2}[_-]?${VERSION}${ASSIGNED}`,
  `(?<![a-z])cluster_?version${ASSIGNED}`,
  String.raw`\b(?:${PRODUCT}|cluster):\r?\n(?:[ \t]+\w.{0,200}\r?\n){0,9}?[ \t]+${VERSION}${ASSIGNED}`,
  `(?:ocp-release|okd|scos-release):${NUMBER}`,
  `clients/ocp/(?:${CHANNEL})?${NUMBER}`,
  String.raw`image_?set(?:_?(?:name|ref)){0,2}["']?: *["']?[a-z-]{0,40}${NUMBER}`,
].map((source) => new RegExp(source, 'gi'))

/** In a script that fetches or runs the installer, a version of nothing in particular is the installer's. */
const BARE_VARIABLE = new RegExp(String.raw`^(?:export )?(?:VERSION|RELEASE)${ASSIGNED}`, 'gm')
const MIRRORED_PLATFORM = /^( +)platform:.*\n(?:(?:\1 .*)?\r?\n){1,200}/m
const MIRRORED_CHANNEL = new RegExp(`${CHANNEL}${NUMBER}`, 'g')

const IN_NAME = new RegExp(String.raw`(?:^v?|(?:${PRODUCT}|install-config|cluster)[-_.]?v?)${NUMBER}`, 'i')
const RUN_TOGETHER = /(?:ocp|okd|openshift)[-_]?(4)[-_]?([12]\d)(?!\d)/i

function releasesOf(numbers: readonly (string | undefined)[]): Release[] {
  return numbers.flatMap((number) => parseRelease(number ?? '') ?? [])
}

/** The OpenShift releases that a file names outside its comments. */
export const releasesIn = memoizedWeakly(({ text }: SourceFile): Release[] => {
  const code = text.replace(/^[ \t]*#.*/gm, '')
  const platform = code.includes('ImageSetConfiguration') ? MIRRORED_PLATFORM.exec(`${code}\n`)?.[0] : undefined
  const matches = [
    ...MENTIONS.flatMap((pattern) => [...code.matchAll(pattern)]),
    ...(platform?.matchAll(MIRRORED_CHANNEL) ?? []),
    ...(code.includes('openshift-install') ? code.matchAll(BARE_VARIABLE) : []),
  ]
  return releasesOf(matches.map(([, number]) => number))
})

/** The release in a name such as `4.16`, `ocp-4.16.3` or `ocp416`. */
export function releasesInName(name: string): Release[] {
  return releasesOf([IN_NAME.exec(name)?.[1] ?? RUN_TOGETHER.exec(name)?.slice(1).join('.')])
}
