import { choiceOf, type Options } from '../engine/options.ts'
import { AGENT_RELEASES } from '../families/install/facts/platforms.ts'
import { configSchema } from '../families/install/json-schema/schema.ts'
import { KINDS } from '../families/manifests/facts/kinds.ts'
import { manifestSchema } from '../families/manifests/json-schema/schema.ts'
import { isInRange } from '../formats/release.ts'
import { UsageError } from '../support/usage-error.ts'

export async function schemaOf(releases: Options['releases'], name = 'install-config'): Promise<object> {
  const kind = choiceOf('--kind', name, ['install-config', 'agent-config', ...KINDS] as const)
  if (kind !== 'install-config' && kind !== 'agent-config') return manifestSchema(kind)
  const range = kind === 'agent-config' ? AGENT_RELEASES : '4.1+'
  const release = releases?.find((each) => isInRange(each, range))
  if (!release) throw new UsageError(`The schema of ${kind} needs --release with ${range.replace('+', ' or later')}.`)
  return configSchema(kind, release)
}
