import { groupBy } from '../../../support/grouping.ts'
import { memoized, memoizedWeakly } from '../../../support/memoized.ts'
import { childOf, foldersAbove, isWithin, nameOf, parentOf } from '../../../support/paths.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { nameOf as keyNameOf } from '../load/member.ts'
import { readInventoryFile, type Section } from '../load/sections.ts'
import { pathInFolder } from '../load/vars-files.ts'
import { varsHomeOf } from '../paths.ts'
import type { Config } from './config.ts'
import type { Files } from './files.ts'
import { PAIRING_LIMITS } from './limits.ts'
import { isSample } from './samples.ts'

const INVENTORY_FOLDER = /^(?:inventor(?:y|ies)(?:[-_.][^/]*)?|environments|envs|hosts)\//
const INVENTORY_NAME = /^(?:[\w-]+[-_.])?(?:hosts|inventory)(?:[-_.][\w.-]+)?$/
/** A file of such a name has to look like an inventory throughout. */
const POSSIBLE_NAME = /^[a-z][\w-]*$|\.ini$/
const NEVER_READ = /(?:^\.|~$|\.(?:md|txt|rst|cfg|orig|bak|swp|retry|pyc|j2|jinja2?|tpl|tmpl|template)$)/
const NO_INVENTORIES = /(?:^|\/)(?:\.[^/]*|roles|templates|files|tasks|vars|molecule)\//

export interface Source {
  readonly sections: readonly Section[]
  /** A script, a plug-in, or a file that cannot be read. */
  readonly isOpaque: boolean
}

const parsed = memoizedWeakly((file: SourceFile) => {
  // The name of a sample does not tell its syntax, as that of an inventory does.
  const read = readInventoryFile(file, !isSample(file.path))
  const isBroken = read.errors.length > 0
  return { sections: isBroken ? [] : read.sections(() => true), isOpaque: read.isOpaque || isBroken, isBroken }
})

/** Placeholders and template syntax excuse a line. */
const errorsIn = memoizedWeakly((file: SourceFile) => (parsed(file).isBroken ? readInventoryFile(file).errors : []))

export function sourceAt(path: string, files: Files): Source {
  const file = files.get(path, errorsIn)
  return file ? parsed(file) : { sections: [], isOpaque: true }
}

function isInventory(path: string, isExpected: boolean, files: Files): boolean {
  const file = files.get(path)
  if (!file || !(isExpected || /^\[/m.test(file.text))) return false
  const { sections, isOpaque, isBroken } = parsed(file)
  if (!isOpaque) return sections.some(({ members }) => members.length)
  return isExpected && (!isBroken || /^(?:\[\w|all:)/m.test(file.text))
}

function mayBeRead(path: string): boolean {
  return varsHomeOf(path) === undefined && !NEVER_READ.test(nameOf(path))
}

/** Files that give one group hosts, or the same variable, are alternatives. Others are parts of one inventory. */
function inventoriesAmong(paths: string[], files: Files): string[][] {
  const claimsOf = ({ type, heading, members }: Section): string[] =>
    type === 'children'
      ? []
      : members.map((member) => `${keyNameOf(heading)} ${type === 'vars' ? keyNameOf(member) : ''}`)
  const claims = paths.flatMap((path) => [...new Set(sourceAt(path, files).sections.flatMap(claimsOf))])
  return new Set(claims).size === claims.length ? [paths] : paths.map((path) => [path])
}

function candidatesUnder(base: string, files: Files): { path: string; isExpected: boolean }[] {
  const isOwn = (folder: string): boolean =>
    folder === base ||
    !isWithin(folder, base) ||
    !(files.has(childOf(folder, 'ansible.cfg')) || files.under(childOf(folder, 'roles')).length)
  const hasVars = (folder: string): boolean =>
    ['group_vars', 'host_vars'].some((name) => files.under(childOf(folder, name)).length)
  const inside = (path: string): string => pathInFolder(path, base)
  const isExpected = (path: string): boolean => INVENTORY_FOLDER.test(inside(path)) || INVENTORY_NAME.test(nameOf(path))
  const isCandidate = (path: string): boolean => {
    if (!mayBeRead(path) || NO_INVENTORIES.test(inside(path))) return false
    if (INVENTORY_FOLDER.test(inside(path))) return true
    const folder = parentOf(path)
    const isNamedSo = INVENTORY_NAME.test(nameOf(path)) || POSSIBLE_NAME.test(nameOf(path))
    return isNamedSo && (folder === base || (hasVars(folder) && foldersAbove(path).every(isOwn)))
  }
  const paths = files.under(base).filter(isCandidate).slice(0, PAIRING_LIMITS.inventories)
  return paths.map((path) => ({ path, isExpected: isExpected(path) }))
}

const candidatesIn = memoizedWeakly((files: Files) => memoized((base: string) => candidatesUnder(base, files)))

function inventoriesUnder(base: string, files: Files): string[][] {
  const found = candidatesIn(files)(base).flatMap(({ path, isExpected }) =>
    isInventory(path, isExpected, files) ? [path] : [],
  )
  return [...groupBy(found, parentOf)].flatMap(([folder, paths]) => {
    const real = paths.filter((path) => !isSample(path))
    const kept = real.length ? real : paths
    return folder === base ? kept.map((path) => [path]) : inventoriesAmong(kept, files)
  })
}

/** The inventories for the playbooks of a folder, each as its files. That of `ansible.cfg` comes first. */
export function inventoriesFor(folder: string, config: Config, files: Files): string[][] {
  const configured = config.inventory.flatMap((path) =>
    files.has(path) ? [path] : files.under(path).filter(mayBeRead),
  )
  const top = config.path === undefined ? undefined : parentOf(config.path)
  const others = new Map<string, string[]>()
  for (const base of [folder, ...foldersAbove(folder)]) {
    for (const paths of inventoriesUnder(base, files)) others.set(paths.join('\n'), paths)
    if (top === undefined ? others.size > 0 : base === top) break
  }
  const rest = [...others.values()].filter((paths) => !paths.some((path) => configured.includes(path)))
  const all = configured.length ? [configured, ...rest] : rest
  const real = all.filter((paths) => !paths.every(isSample))
  return real.length ? real : all
}
