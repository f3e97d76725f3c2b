import { namesIn, type KeyList } from '../../../../secrets/vocabulary.ts'
import { lazy } from '../../../../support/memoized.ts'
import { INTERFACE_TYPES, MAPS } from './facts.ts'

/** Read straight from the facts, so that a run without a document builds no schema. */
const keyNames = lazy(() => {
  const entries = namesIn([...Object.values(MAPS), ...Object.values(INTERFACE_TYPES)].join(' '))
  const keys = entries.filter((entry) => entry.includes(':')).map((entry) => entry.slice(0, entry.indexOf(':')))
  return new Set(keys.join(',').match(/[\w.-]+/g))
})

/** Whether any of NMState's maps has this key. */
export function isNmstateKey(name: string): boolean {
  return keyNames().has(name)
}

/** NMState's keys for the vocabulary of a family whose files hold its documents. */
export const nmstateKeys = (): KeyList => [
  ['public', keyNames()],
  ['open', namesIn('networkConfig interfaces routes route-rules dns-resolver ipv4 ipv6 link-aggregation vlan')],
  ['closed', namesIn('libreswan macsec 802.1x dispatch')],
  ['secret', namesIn('psk mka-cak mka-ckn password private-key private-key-password')],
]
