import type { Options } from '../engine/options.ts'
import { installConfigSchema } from '../families/install/json-schema.ts'
import { quote } from '../support/quote.ts'
import { UsageError } from '../support/usage-error.ts'

export async function schemaText(releases: Options['releases'], _kind = 'install-config'): Promise<string> {
  const release = releases?.find(({ major }) => major > 3)
  if (!release) throw new UsageError(`${quote('shiftlint schema')} needs --release with 4.1 or later.`)
  return `${JSON.stringify(installConfigSchema(release), undefined, 2)}\n`
}
