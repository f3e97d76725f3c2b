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

/** Where no playbook is found, a task of the template's own role still tells how it is rendered. */
export function inputsInRole(templates: readonly SourceFile[], files: Files): Map<string, Input> {
  const inputs = templates.flatMap(({ path }): [string, Input][] => {
    const name = nameOf(path)
    const folder = foldersAbove(path).find((each) => nameOf(each) === 'templates')
    const task = (folder === undefined ? [] : files.under(childOf(parentOf(folder), 'tasks')))
      .flatMap((each) => files.get(each) ?? [])
      .flatMap((file) => (file.text.includes(name) ? tasksIn(listIn(file)) : []))
      .find(({ sources }) => sources.some((source) => nameOf(textIn(source) ?? '') === name))
    return task ? [[path, { scope: NOTHING_KNOWN, settings: settingsOf(task) }]] : []
  })
  return new Map(inputs)
}
