import type { StatedTarget } from '../../model/assumptions.ts'
import { sourceOf, type Snapshot } from '../../snapshot/snapshot.ts'
import { quote } from '../../support/quote.ts'
import { UsageError } from '../../support/usage-error.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { Environment } from '../judge/run-rules.ts'
import type { Options } from '../options.ts'
import { areaSelectorOf, CONFIG_PATH, type Config, type RuleLevel, type Section } from './config.ts'
import { matcherOf, pathMatcherOf, scopeOf, type Matcher } from './globs.ts'
import { misnamedConfigIn, NEAR_NAMES } from './misnamed.ts'
import { readConfig } from './read.ts'
import { statedTarget } from './target.ts'

/** What the options and the config file say together. */
export interface Settings {
  readonly hasConfig: boolean
  /** The config, or else a file that seems meant to be it. */
  readonly configFile: SourceFile | undefined
  readonly config: Config
  readonly environment: Environment
  readonly isIgnored: Matcher
  targetOf(path: string): StatedTarget
  levelOf(rule: { readonly id: string }, path: string): RuleLevel | undefined
}

/** Reads the config of a snapshot. Only on the base of a change may it be unreadable, or named and missing. */
export async function loadSettings(snapshot: Snapshot, options: Options, mayLackConfig = false): Promise<Settings> {
  const path = options.configPath ?? CONFIG_PATH
  const contents = await snapshot.read(options.configPath ? [path] : [path, ...NEAR_NAMES])
  const content = contents.get(path)
  if (!content && options.configPath && !mayLackConfig)
    throw new UsageError(`The config file ${quote(path)} does not exist.`)
  if (content?.failure && !mayLackConfig)
    throw new UsageError(`The config file ${quote(path)} cannot be read, as ${content.failure}.`)
  if (content?.isCut) throw new UsageError(`The config file ${quote(path)} is over the size limit.`)
  const configFile = content && sourceOf(path, content)
  const misnamed = content ? undefined : misnamedConfigIn(contents)
  const config = { ...readConfig(configFile), ...(misnamed && { diagnostics: [misnamed] }) }

  const matchers = await Promise.all(config.sections.map(scopeOf))
  /** Later sections outrank earlier ones. */
  const sectionsFor = (file: string): Section[] =>
    config.sections.filter((_, index) => matchers[index]!(file)).reverse()

  return {
    hasConfig: content !== undefined,
    configFile: configFile ?? misnamed?.place.file,
    config,
    environment: { today: options.today, isOwnVariable: await matcherOf(config.variables) },
    isIgnored: await pathMatcherOf(config.ignore),
    targetOf: (file) => statedTarget(sectionsFor(file), options, path),
    levelOf({ id }, file) {
      const area = areaSelectorOf(id)
      return sectionsFor(file)
        .map(({ rules }) => rules.get(id) ?? rules.get(area))
        .find(Boolean)
    },
  }
}
