import type { Keys } from './keys.ts'
import { isShown, type Access } from './vocabulary.ts'

const POINTER = /[ \t]{0,40}(["']?)\/((?:spec|metadata)\/[\w./~-]{1,300})\1[ \t]{0,40}(?:$|,|(?<=\s)#)/y

/** The access of the key that the `path` of a JSON patch names, if it and all the keys above it are known. */
export function pointedAccess(line: string, at: number, keys: Keys): Access | undefined {
  POINTER.lastIndex = at
  const steps = POINTER.exec(line)?.[2]?.split('/') ?? []
  let access: Access | undefined
  for (const step of steps.filter((each) => !/^(?:\d+|-)$/.test(each))) {
    const name = step.replaceAll('~1', '/')
    if ((access && !isShown(access)) || (access !== 'open' && !keys.vocabulary.accessOf(name))) return undefined
    access = keys.accessOf(name, access ?? 'closed')
  }
  return access
}
