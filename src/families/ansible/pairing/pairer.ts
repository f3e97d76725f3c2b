import type { Instance, Pairer, Repository } from '../../../model/pairing.ts'
import { memoized, memoizedWeakly } from '../../../support/memoized.ts'
import { childOf, foldersAbove, parentOf } from '../../../support/paths.ts'
import { isNamedAsTemplate } from '../../../support/template-names.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { renderAhead } from '../../../templates/render-ahead.ts'
import { NOTHING_KNOWN } from '../../../templates/scope.ts'
import { treeOf } from '../../../templates/trees.ts'
import { varsHomeOf } from '../paths.ts'
import { Files } from './files.ts'
import { EMPTY, layerIn, stack } from './layers.ts'
import { PROVIDED } from './magic.ts'
import { homeOf, territoryOf } from './playbooks.ts'
import { Project, TOO_LARGE } from './project.ts'
import { includer } from './renders.ts'
import { inputsInRole, ownerOf } from './role-tasks.ts'
import { roleAt } from './roles.ts'
import { scopeOf } from './scope.ts'

const projectOf = memoizedWeakly(
  async (repository: Repository) => new Project(new Files(repository, await repository.walk(''))),
)

/** Folders that Ansible's files lie in, also beside the project that uses them. */
const ANSIBLE_FOLDER = /(?:^|\/)(?:(?:group_|host_)?vars|inventor[^/]*|environments|envs|roles|tasks)\//

/** A chart's templates are Helm's. */
function isJinjaTemplate(path: string, files: Files): boolean {
  return isNamedAsTemplate(path) && !files.has(childOf(homeOf(path), 'Chart.yaml'))
}

/** Goes by paths alone. */
function fedBy(changed: readonly string[], files: Files): string[] {
  const owners = new Set(changed.map(parentOf))
  for (const path of changed) {
    const at = path.search(ANSIBLE_FOLDER)
    if (at >= 0) owners.add(path.slice(0, at)).add(parentOf(varsHomeOf(path) ?? path))
  }
  const enclosing = new Set(changed.flatMap(foldersAbove))
  const isFed = memoized((home: string): boolean => {
    const { deep, shallow } = territoryOf(home, files)
    return deep.some((top) => enclosing.has(top)) || shallow.some((top) => owners.has(top))
  })
  return files.under('').filter((path) => isJinjaTemplate(path, files) && isFed(homeOf(path)))
}

/** The files beat the defaults and variables of the template's own role. */
function stated(template: SourceFile, vars: readonly SourceFile[], files: Files): Omit<Instance, 'name'> {
  const owner = ownerOf(template.path)
  const folder = owner ?? parentOf(template.path)
  const role = owner !== undefined && files.under(childOf(owner, 'tasks')).length ? roleAt(owner, files) : undefined
  const sources = new Set([...vars.map(({ path }) => path), ...(role?.sources ?? [])])
  const given = vars.map((file) => layerIn(file))
  const { lookup } = scopeOf(stack([PROVIDED, role?.defaults ?? EMPTY, role?.vars ?? EMPTY, ...given]))
  const scope = { lookup, include: includer([folder, parentOf(template.path)], files, sources) }
  const tree = treeOf(template, 'jinja')
  // Only rendering shows what it includes.
  if (tree.kind === 'tree') renderAhead(tree, scope)
  return { inputs: new Map([[template.path, { scope }]]), dependsOn: [...sources] }
}

export const PAIRER: Pairer = {
  async pair(templates, repository) {
    const project = await projectOf(repository)
    const { files } = project
    const paired = (await files.settle(() => project.pair(templates))) ?? TOO_LARGE
    return 'why' in paired ? { ...paired, inputs: await files.settle(() => inputsInRole(templates, files)) } : paired
  },
  fedBy: async (changed, repository) => fedBy(changed, (await projectOf(repository)).files),
  async stated(template, vars, repository) {
    const { files } = await projectOf(repository)
    const unknown = { inputs: new Map([[template.path, { scope: NOTHING_KNOWN }]]), dependsOn: [] }
    return (await files.settle(() => stated(template, vars, files))) ?? unknown
  },
}
