import { childOf, foldersAbove, nameOf } from '../../../support/paths.ts'
import { namesIn } from '../load/variables.ts'
import { variablesIn } from './documents.ts'
import type { Files } from './files.ts'
import { PAIRING_LIMITS } from './limits.ts'
import { joined } from './search.ts'

const SCRIPT = /(?:^|\/)(?:[Mm]akefile|[Jj]ustfile|[^/]*\.sh)$/
const EXTRA_VARS = /(?<=\s)(?:-e|--extra-vars)[= ]*("[^"]{0,999}"|'[^']{0,999}'|\S{1,999})/g

function namesGiven(argument: string, script: string, files: Files): string[] {
  const written = /^["']?@([^"']*)/.exec(argument)?.[1]
  if (written === undefined) return argument.match(/\b\w+(?=["'\\]{0,2} ?[=:])/g) ?? []
  const file = files.first(foldersAbove(script).flatMap((folder) => joined(folder, written) ?? []))
  const variables = file && variablesIn(file)
  return variables ? namesIn(variables) : []
}

/** The variables that the scripts near a playbook pass to it with `--extra-vars`, which beats every file. */
export function extraVarsFor(playbook: string, files: Files): Set<string> {
  const folders = foldersAbove(playbook).flatMap((folder) => [folder, childOf(folder, 'scripts')])
  const scripts = folders.flatMap((folder) => files.directlyIn(folder).filter((path) => SCRIPT.test(path)))
  const names = scripts.slice(0, PAIRING_LIMITS.scripts).flatMap((script) => {
    const text = files.get(script)?.text ?? ''
    const lines = text.includes(nameOf(playbook)) ? text.replace(/\\\r?\n/g, ' ').split('\n') : []
    const commands = lines.filter((line) => line.includes(nameOf(playbook)) && !line.trimStart().startsWith('#'))
    const given = commands.flatMap((line) => Array.from(line.matchAll(EXTRA_VARS), ([, argument = '']) => argument))
    return given.flatMap((argument) => namesGiven(argument, script, files))
  })
  return new Set(names)
}
