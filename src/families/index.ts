import type { Family } from '../model/family.ts'
import type { Pairing } from '../model/pairing.ts'
import { ansible } from './ansible/family.ts'
import { ansiblePairing } from './ansible/pairing/pairing.ts'
import { install } from './install/family.ts'
import { manifests } from './manifests/family.ts'

/** The only place that names them all. Of two that check one file, the later describes it in reports. */
export const FAMILIES: readonly Family[] = [manifests, install, ansible]

/** The ways to find a template's variables that a family knows. They serve the templates of every family. */
export const PAIRINGS: readonly Pairing[] = [ansiblePairing]
