import { lazy } from '../../../support/memoized.ts'
import { renderedName } from '../../../support/template-names.ts'
import { linesInView } from '../../../syntax/lines.ts'
import type { Parsed, ReadError } from '../../../syntax/parsed.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { readSysconfig } from '../../../syntax/sysconfig.ts'
import { templateIn } from '../../../syntax/template/rendered.ts'
import type { Template, View } from '../../../syntax/template/template.ts'
import type { Value } from '../../../syntax/value.ts'
import { readYaml } from '../../../syntax/yaml/read.ts'
import { inView } from '../../../syntax/yaml/view.ts'
import type { AnsibleCluster, AnsibleFiles } from './cluster.ts'
import { Inventory } from './inventory.ts'
import { LoadedCluster } from './loaded.ts'
import { readMapping } from './mapping.ts'
import { readInventoryFile } from './sections.ts'
import { undeclaredGroups } from './undeclared.ts'
import { pathInFolder, VarsFiles } from './vars-files.ts'

interface Rooted {
  readonly root: Value | undefined
  readonly template: Template
}

/** Parses a cluster's files once. `load` puts them together for one template view. */
export function readAnsible(files: AnsibleFiles): {
  parsed: Parsed[]
  unopened: Set<SourceFile>
  withAllBranches: () => AnsibleCluster
  load: (view: View) => AnsibleCluster
} {
  const inventories = files.inventories.map((file) => readInventoryFile(file))
  const vars = new Map(files.vars.map((file) => [file, readMapping(file)]))
  const extraVars = files.extraVars.map((file) => readMapping(file))
  const sysconfigs = files.sysconfigs.map((file) => readSysconfig(file, templateIn(file)))
  const masterConfigs = files.masterConfigs.map((file) => readYaml(file, { dialect: 'go' }))
  const varsFiles = new VarsFiles(files.vars, (path) => renderedName(pathInFolder(path, files.folder)))

  const inventoryIn = (view: View): Inventory => new Inventory(inventories.flatMap((file) => file.sections(view)))
  const whole = inventoryIn(() => true)
  const errors = [...whole.errors, ...undeclaredGroups(inventories)]
  const isRefused = errors.length > 0 || inventories.some((file) => file.errors.length > 0)
  const hasBranches = inventories.some(({ template }) => template.branches.length > 0)

  const templates = [inventories, [...vars.values()], extraVars, sysconfigs, masterConfigs].flat()
  const hasOneView = templates.every(({ template }) => !template.branches.length)
  const withAllBranches = lazy((): AnsibleCluster => clusterIn(() => true))

  function clusterIn(view: View): AnsibleCluster {
    const shown = (read: readonly Rooted[]): Value[] =>
      read.flatMap(({ root, template }) => (root ? [inView(root, template, view)] : []))
    return new LoadedCluster({
      files,
      varsFiles,
      inventory: hasBranches ? inventoryIn(view) : whole,
      isPartial: isRefused || inventories.some((file) => file.isOpaque),
      hasGaps: inventories.some(({ template }) => template.gaps.length > 0),
      withAllBranches: hasBranches ? withAllBranches : undefined,
      layersIn: (read) => (read.length ? shown(read.flatMap((file) => vars.get(file) ?? [])) : []),
      extraVars: shown(extraVars),
      sysconfigs: sysconfigs.map(({ root, template }) => linesInView(root, template, view)),
      masterConfigs: shown(masterConfigs.map(({ roots, template }) => ({ root: roots[0], template }))),
    })
  }

  // A fault in a file that Ansible never opens stops nothing.
  const opened = new Set(vars.size ? withAllBranches().openedFiles : [])
  const errorsIn = (file: SourceFile): ReadError[] => errors.filter(({ place }) => place.file === file)
  const parsed = [
    ...inventories.map((read) => ({ ...read, errors: [...read.errors, ...errorsIn(read.file)] })),
    ...Array.from(vars.values(), (read) => (opened.has(read.file) ? read : { ...read, errors: [] })),
    ...extraVars,
    ...sysconfigs,
    ...masterConfigs,
  ]
  const unopened = new Set(files.vars.filter((file) => !opened.has(file)))
  return { parsed, unopened, withAllBranches, load: hasOneView ? withAllBranches : clusterIn }
}
