import { hostIn } from '../../../../../formats/url.ts'
import { fix, type Context, type Details, type Fix } from '../../../../../model/rule.ts'
import { Target } from '../../../../../model/target.ts'
import { quote, sentences } from '../../../../../support/quote.ts'
import { rename, set } from '../../../../../syntax/change.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { Retirement } from '../../../facts/retired-variables.ts'
import { mayBeRead } from './names.ts'

/** A new name for a definition, unless the release ignores that name too or it is set beside it already. */
export function renaming(field: Field, to: string | undefined, target: Target): Fix | undefined {
  if (!to || field.parent?.child(to).value || !mayBeRead(to, target)) return undefined
  // The one successor that takes a host name where the old variable took a URL.
  const host = to === 'openshift_metrics_hawkular_hostname' && field.text?.includes('://') && hostIn(field.text)
  return fix(`Rename to ${quote(to)}`, rename(field, to), ...(host ? [set(field, host)] : []))
}

/** Reports each definition that has a fix, and the first of the rest, so that a name on every host is one finding. */
export function reportName(
  fields: readonly Field[],
  problem: string,
  { report }: Context,
  { fixOf, ...details }: Details & { fixOf?: (field: Field) => Fix | undefined },
): void {
  const unfixed: Field[] = []
  for (const field of fields) {
    const fix = fixOf?.(field)
    if (fix) report(field, problem, { ...details, onKey: true, fix })
    else unfixed.push(field)
  }
  const others = unfixed.length > 1 && `It is set in ${unfixed.length} places.`
  const help = sentences(details.help, others) || undefined
  if (unfixed[0]) report(unfixed[0], problem, { ...details, help, onKey: true })
}

/** The sentence that says what to do about a retired variable. */
export function wayOut({ renamedTo, advice }: Retirement): string | undefined {
  return renamedTo ? `Use ${quote(renamedTo)}.` : advice
}
