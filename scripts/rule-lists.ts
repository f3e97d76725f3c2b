// Writes the lists by which the program finds its rules, from the files that are there.
import { readFileSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { groupBy } from '../src/support/grouping.ts'
import { ruleFiles, type RuleFile } from './rules/files.ts'

/** A rule with no check is reported by the code that reads or compares files, so it is in no list. */
function hasCheck({ path }: RuleFile): boolean {
  return !readFileSync(path, 'utf8').includes('satisfies RuleHeader')
}

function write(path: string, ...lines: string[]): void {
  writeFileSync(path, ['// Written by `npm run generate`.', ...lines, ''].join('\n'))
}

function nameOf({ id }: RuleFile): string {
  return id.replace(/[/-](.)/g, (_, letter: string) => letter.toUpperCase())
}

const files = ruleFiles()
const byHome = groupBy(files.filter(hasCheck), ({ home }) => home)

function loadersOf(homes: readonly string[]): string[] {
  const names = homes.map((home) => posix.basename(home))
  return names.map((name) => `  ${name.includes('-') ? `'${name}'` : name}: () => import('./${name}/index.ts'),`)
}

const homesIn = groupBy([...byHome.keys()], (home) => posix.dirname(home))

for (const [home, own] of byHome) {
  const imports = own.map((file) => `import ${nameOf(file)} from './${posix.relative(home, file.path)}'`)
  const list = ['export default [', ...own.map((file) => `  ${nameOf(file)},`), ']']
  const areas = homesIn.get(home)
  const onDemand = areas ? ['', 'export const ON_DEMAND = {', ...loadersOf(areas), '}'] : []
  write(`${home}/index.ts`, ...imports, '', ...list, ...onDemand)
}

for (const [folder, homes] of homesIn)
  if (folder.endsWith('/platforms')) write(`${folder}/index.ts`, 'export default {', ...loadersOf(homes), '}')

write(
  'src/model/rule-ids.ts',
  'export const RULE_IDS = [',
  ...files.map(({ id }) => `  '${id}',`),
  '] as const',
  '',
  'export type RuleId = (typeof RULE_IDS)[number]',
)
