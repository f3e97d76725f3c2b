import { quote } from '../../support/quote.ts'
import { areaSelectorOf, type Config, type Section } from '../config/config.ts'
import { pathMatcherOf, scopeOf } from '../config/globs.ts'
import type { Settings } from '../config/settings.ts'
import type { Finding, Waiver } from '../result.ts'

/** A waiver before it is known what it hides. */
export interface Claimant extends Omit<Waiver, 'hides'> {
  readonly mayHide: (finding: Finding) => boolean
}

/** One thing that a config says. */
interface Statement extends Pick<Claimant, 'mayHide'> {
  readonly text: string
  /** By which to find its line. */
  readonly word: string
}

/** A release is left out: stating or raising one waives nothing. */
async function statementsIn(section: Section): Promise<Statement[]> {
  const { paths, method, rules } = section
  const where = paths ? ` for ${paths.map(quote).join(', ')}` : ''
  const covers = await scopeOf(section)
  const levels = Array.from(rules, ([id, level]) => ({
    text: `sets ${quote(id)} to ${level}${where}`,
    word: id,
    mayHide: ({ rule, file }: Finding) => (id === rule || id === areaSelectorOf(rule)) && covers(file),
  }))
  if (!method) return levels
  return [...levels, { text: `sets method ${method}${where}`, word: method, mayHide: ({ cluster }) => covers(cluster) }]
}

async function ignoring(glob: string): Promise<Statement> {
  const covers = await pathMatcherOf([glob])
  return { text: `ignores ${quote(glob)}`, word: glob, mayHide: ({ file, cluster }) => covers(file) || covers(cluster) }
}

function owning(glob: string): Statement {
  const text = `takes ${quote(glob)} for the team's own variable`
  return { text, word: glob, mayHide: ({ rule }) => areaSelectorOf(rule) === 'variable/*' }
}

async function statementsOf({ sections, ignore, variables }: Config): Promise<Map<string, Statement>> {
  const statements = [
    ...(await Promise.all(ignore.map(ignoring))),
    ...variables.map(owning),
    ...(await Promise.all(sections.map(statementsIn))).flat(),
  ]
  // Of a statement that is made twice, the later place counts.
  return new Map([...new Map(statements.toReversed().map((each) => [each.text, each]))].toReversed())
}

/** Whether a later entry can undo an earlier one. */
function hasOrder({ sections, ignore, variables }: Config): boolean {
  return sections.length > 2 || [...ignore, ...variables].some((glob) => glob.startsWith('!'))
}

/** What the head's config says and the base's does not, and the reverse. */
export async function configWaivers(base: Settings, head: Settings): Promise<Claimant[]> {
  const file = head.hasConfig ? head.configFile : base.configFile
  if (!file) return []
  const [before, after] = await Promise.all([statementsOf(base.config), statementsOf(head.config)])
  const keptIn = (own: typeof before, other: typeof before): string =>
    [...own.keys()].filter((text) => other.has(text)).join()
  const isReordered = hasOrder(head.config) && keptIn(after, before) !== keptIn(before, after)
  const at = (line: number, what: string, mayHide: Claimant['mayHide']): Claimant => ({
    file: file.path,
    line,
    description: `The config ${what}.`,
    mayHide,
  })
  return [
    ...[...after.values()]
      .filter(({ text }) => !before.has(text))
      .map(({ text, word, mayHide }) => at(file.positionAt(file.text.indexOf(word)).line, `now ${text}`, mayHide)),
    ...[...before.values()]
      .filter(({ text }) => !after.has(text))
      .map(({ text, mayHide }) => at(1, `no longer ${text}`, mayHide)),
    ...(isReordered ? [at(1, 'changes the order of its entries, of which the last wins', () => true)] : []),
  ]
}
