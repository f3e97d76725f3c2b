import { nameOf, parentOf } from '../../../support/paths.ts'
import { varsHomeOf } from '../paths.ts'
import type { Files } from './files.ts'

/** `example.com` is a domain, and no sample. */
const SAMPLE_WORD = /(?:^|[-_.])(?:sample|example)s?(?:[-_]|(?:\.(?:ya?ml|ini|json))?$)/i
export const SAMPLE_EXTENSION = /\.(?:sample|example|dist)$/
const SAMPLE_SUFFIX = /[-_.](?:sample|example|dist)(?=$|\.(?:ya?ml|ini|json)$)/

/** Whether a file is there to be copied and changed. A host or group may have any name. */
export function isSample(path: string): boolean {
  const home = varsHomeOf(path)
  const steps = (home ?? path).split('/')
  return steps.some((step) => SAMPLE_WORD.test(step)) || SAMPLE_EXTENSION.test(path)
}

/** The path of the copy that a user makes of a sample. */
function copyOf(path: string): string {
  return path.slice(0, -nameOf(path).length) + nameOf(path).replace(SAMPLE_SUFFIX, '')
}

/** The sample from which an absent file is made. */
export function sampleFor(path: string, files: Files): string | undefined {
  return files.directlyIn(parentOf(path)).find((other) => copyOf(other) === path)
}

/** A playbook that tries the templates out does so with values that are made up. */
export function isTrial(playbook: string): boolean {
  return /(?:^|\/)tests\/|(?:^|[-_/])tests?(?:[-_][^/]*)?\.ya?ml$/.test(playbook)
}
