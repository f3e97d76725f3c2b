import type { Target } from '../../../model/target.ts'
import { headingOf, type Field } from '../../../syntax/field.ts'
import { implied, Written } from '../../../syntax/value.ts'
import { AGENT_CONFIG, kindOf, type KeyType } from '../facts/keys.ts'
import { put, undecided } from './amend.ts'
import type { Decoded, Stray } from './decode.ts'
import { intentOf, type Intent } from './intent.ts'

export interface UnknownKey extends Stray {
  readonly isInAgentConfig: boolean
  readonly intent: Intent | undefined
  /** The required setting that the file lacks because of this key. Other rules see it as unknown, and stay silent. */
  readonly deprives: Field | undefined
}

/** Required settings that no rule would miss at the stray key's line: whole sections, and what may be left blank. */
const REQUIRED = ['metadata', 'metadata.name', 'platform', 'platform.nutanix.prismCentral', 'pullSecret']

function deprivedBy({ field }: Stray, meant: Field | undefined): Field | undefined {
  const platforms = [field.parent, meant?.parent].find((section) => section?.path === 'platform' && section.count === 0)
  return platforms ?? (meant?.isUnset && REQUIRED.includes(meant.path) ? meant : undefined)
}

function putAt({ parent, step }: Field, content: Written | undefined, below = ''): void {
  const path = `${step}${below}`
  if (parent?.isAbsent) putAt(parent, content, `.${path}`)
  else if (parent) put(parent, path, content)
}

/** Works out what each stray key was meant to be, and ties the gap that it leaves to its line. */
export function explainStrays({ strays }: Decoded, rootType: KeyType, target: Target): UnknownKey[] {
  const isInAgentConfig = rootType === AGENT_CONFIG
  const unknownKeys = strays.map((stray) => {
    const intent = intentOf(stray, rootType, target)
    return {
      isInAgentConfig,
      intent,
      deprives: isInAgentConfig ? undefined : deprivedBy(stray, intent?.field),
      ...stray,
    }
  })
  for (const { field, intent, deprives } of unknownKeys) {
    if (deprives) putAt(deprives, undecided(field))
    else if (intent?.field.isAbsent && intent.field.parent?.isPresent && kindOf(intent.type) !== 'map') {
      // A blank in the stray key's place: a rule that misses the setting then points here.
      putAt(intent.field, new Written({ ...implied(null, headingOf(field.value!)), isImplied: false }))
    }
  }
  return unknownKeys
}
