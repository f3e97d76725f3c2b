import type { StatedTarget } from '../../model/assumptions.ts'
import { sourceOf, type Snapshot } from '../../snapshot/snapshot.ts'
import { quote } from '../../support/quote.ts'
import { UsageError } from '../../support/usage-error.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { Environment } from '../judge/run-rules.ts'
import type { Options } from '../options.ts'
import { areaSelectorOf, CONFIG_PATH, type Config, type RuleLevel, type Section } from './config.ts'
import { readConfig } from './read.ts'

type Matcher = (text: string) => boolean

/** What the options and the config file say together. */
export interface Settings {
  readonly configFile: SourceFile | undefined
  readonly config: Config
  readonly environment: Environment
  readonly isIgnored: Matcher
  targetOf(path: string): StatedTarget
  levelOf(rule: { readonly id: string }, path: string): RuleLevel | undefined
}

/** `!(a|b)` is a glob of its own. */
const NEGATION = /^!(?!\()/

/** As in `.gitignore`, the last pattern that matches decides, and one that starts with `!` decides against. */
async function matcherOf(patterns: readonly string[], globsOf = (glob: string): string[] => [glob]): Promise<Matcher> {
  if (!patterns.length) return () => false
  const { default: picomatch } = await import('picomatch')
  const matchers = patterns.map((pattern) => ({
    includes: !NEGATION.test(pattern),
    matches: picomatch(globsOf(pattern.replace(NEGATION, '')).filter(Boolean), { dot: true, nonegate: true }),
  }))
  return (text) => matchers.findLast(({ matches }) => matches(text))?.includes ?? false
}

/** A pattern for a folder covers all that is in it. */
function pathMatcherOf(patterns: readonly string[]): Promise<Matcher> {
  return matcherOf(patterns, (written) => {
    const glob = written.replace(/^\.?\/|\/$/g, '') || '**'
    return [glob, `${glob}/**`]
  })
}

/** A section's `paths` that open with an exception make it from all paths. */
async function scopeOf({ paths }: Section): Promise<Matcher> {
  if (!paths) return () => true
  return pathMatcherOf(NEGATION.test(paths[0] ?? '') ? ['**', ...paths] : paths)
}

/** Reads the config of a snapshot. Only on the base of a change may it be unreadable, or named and missing. */
export async function loadSettings(snapshot: Snapshot, options: Options, mayLackConfig = false): Promise<Settings> {
  const path = options.configPath ?? CONFIG_PATH
  const content = (await snapshot.read([path])).get(path)
  if (!content && options.configPath && !mayLackConfig)
    throw new UsageError(`The config file ${quote(path)} does not exist.`)
  if (content?.failure && !mayLackConfig)
    throw new UsageError(`The config file ${quote(path)} cannot be read, as ${content.failure}.`)
  if (content?.isCut) throw new UsageError(`The config file ${quote(path)} is over the size limit.`)
  const configFile = content && sourceOf(path, content)
  const config = readConfig(configFile)

  const matchers = await Promise.all(config.sections.map(scopeOf))
  /** Later sections outrank earlier ones. */
  const sectionsFor = (file: string): Section[] =>
    config.sections.filter((_, index) => matchers[index]!(file)).reverse()
  const byOptions = 'the command line or workflow'

  return {
    configFile,
    config,
    environment: { today: options.today, isOwnVariable: await matcherOf(config.variables) },
    isIgnored: await pathMatcherOf(config.ignore),
    targetOf(file) {
      const sections = sectionsFor(file)
      const releases = sections.flatMap((section) => section.release.map((value) => ({ value, by: quote(path) })))
      const method = sections.find((section) => section.method)?.method
      return {
        releases: options.release ? [{ value: options.release, by: byOptions }, ...releases] : releases,
        method: options.method
          ? { value: options.method, by: byOptions }
          : method && { value: method, by: quote(path) },
      }
    },
    levelOf({ id }, file) {
      const area = areaSelectorOf(id)
      return sectionsFor(file)
        .map(({ rules }) => rules.get(id) ?? rules.get(area))
        .find(Boolean)
    },
  }
}
