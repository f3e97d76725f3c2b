import type { Pairing } from '../../../model/pairing.ts'
import { nameOf } from '../../../support/paths.ts'
import { varsHomeOf } from '../paths.ts'

const READ_BY_ANSIBLE = /\.(?:ya?ml|ini|j2|jinja2?)(?:\.(?:sample|example|dist))?$|^ansible\.cfg$|hosts|inventory/
const FOLDERS_OF_ANY_NAME = /(?:^|\/)(?:inventor[^/]*|environments|envs|templates|vars|defaults)\//
const HIDDEN = /(?:^|\/)\./

/** An inventory may be named after its environment alone. */
const PLAIN_NAME = /^[a-z][a-z\d_-]*$/

function mayFeed(path: string): boolean {
  if (HIDDEN.test(path) || path.endsWith('.md')) return false
  const name = nameOf(path)
  const isNamedSo = READ_BY_ANSIBLE.test(name) || PLAIN_NAME.test(name)
  return isNamedSo || FOLDERS_OF_ANY_NAME.test(path) || varsHomeOf(path) !== undefined
}

/** Gives a Jinja template the variables that it has in the playbooks which render it. */
export const ansiblePairing: Pairing = {
  language: 'jinja',
  mayFeed,
  pairer: async () => (await import('./pairer.ts')).PAIRER,
}
