import { nmstateKeys } from '../../rules/plan/nmstate/common/keys.ts'
import { manifestKeys } from '../../secrets/common-keys.ts'
import { namesIn, Vocabulary } from '../../secrets/vocabulary.ts'
import table from './facts/keys.json'

/** What authors write for keys that other tools name otherwise. */
const OTHER_TOOLS_KEYS = 'clusterName count diskSize flavor machineType sshPublicKey vmSize workers'

function keysOfType(pattern: RegExp): string[] {
  const keys = Object.values<Record<string, object>>(table).flatMap((struct) => Object.entries(struct))
  return keys.filter(([, types]) => Object.keys(types).some((type) => pattern.test(type))).map(([name]) => name)
}

export const VOCABULARY = new Vocabulary({
  keys: () => [
    ['public', keysOfType(/./)],
    ['public', namesIn(OTHER_TOOLS_KEYS)],
    ['open', keysOfType(/^map/)],
    ...manifestKeys(),
    ...nmstateKeys(),
    // It has hosts and users beside its passwords.
    ['closed', ['credentials']],
  ],
})
