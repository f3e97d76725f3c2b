import type { Input } from '../../../model/pairing.ts'
import { childOf, foldersAbove, nameOf, parentOf } from '../../../support/paths.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import type { Value } from '../../../syntax/value.ts'
import { NOTHING_KNOWN } from '../../../templates/scope.ts'
import { itemsIn, listIn, memberOf, textIn } from './documents.ts'
import type { Files } from './files.ts'
import { settingsOf } from './renders.ts'
import { taskOf, type Task } from './tasks.ts'

function tasksIn(list: readonly Value[] = []): Task[] {
  return list.flatMap((node) => [
    taskOf(node),
    ...['block', 'rescue', 'always'].flatMap((part) => tasksIn(itemsIn(memberOf(node, part)))),
  ])
}

/** The folder, such as a role's, in whose `templates` a template lies. */
export function ownerOf(template: string): string | undefined {
  const folder = foldersAbove(template).find((each) => nameOf(each) === 'templates')
  return folder && parentOf(folder)
}

/** Where no playbook is found, a task of the template's own role still tells how it is rendered. */
export function inputsInRole(templates: readonly SourceFile[], files: Files): Map<string, Input> {
  const inputs = templates.flatMap(({ path }): [string, Input][] => {
    const name = nameOf(path)
    const owner = ownerOf(path)
    const task = (owner === undefined ? [] : files.under(childOf(owner, 'tasks')))
      .flatMap((each) => files.get(each) ?? [])
      .flatMap((file) => (file.text.includes(name) ? tasksIn(listIn(file)) : []))
      .find(({ sources }) => sources.some((source) => nameOf(textIn(source) ?? '') === name))
    return task ? [[path, { scope: NOTHING_KNOWN, settings: settingsOf(task) }]] : []
  })
  return new Map(inputs)
}
