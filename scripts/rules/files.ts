import { readdirSync } from 'node:fs'
import { posix } from 'node:path'

export interface RuleFile {
  /** From the top of the project. */
  readonly path: string
  readonly id: string
  /** The folder whose `index.ts` lists it. */
  readonly home: string
}

/** An area's folder lies in one of these. A platform's folder is its own home, so that it can be loaded alone. */
const RULE_PATH = /^(src\/(?:rules\/\w+|families\/\w+\/rules))(\/platforms)?\/([\w-]+)\/([\w-]+)\.ts$/
/** So are the shared areas whose subject many clusters lack. */
const ON_DEMAND = /^src\/rules\/plan\/(?!cluster|network)\w+\//
const NO_RULES = ['index', 'sample']

/** Every rule's file, in the order of their ids. Nothing is imported. */
export function ruleFiles(): RuleFile[] {
  const paths = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((path) => `src/${path}`)
  return paths
    .flatMap((path) => {
      const [, top, platforms, area, name] = RULE_PATH.exec(path.replaceAll('\\', '/')) ?? []
      if (!top || !name || area === 'common' || NO_RULES.includes(name)) return []
      return { path, id: `${area}/${name}`, home: platforms || ON_DEMAND.test(path) ? posix.dirname(path) : top }
    })
    .sort((a, b) => (a.id < b.id ? -1 : 1))
}
