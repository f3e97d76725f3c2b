import type { Family } from '../model/family.ts'
import type { Pairing } from '../model/pairing.ts'
import { ansible } from './ansible/family.ts'
import { install } from './install/family.ts'

/** The only place that names them all. */
export const FAMILIES: readonly Family[] = [install, ansible]

/** The ways to find a template's variables that a family knows. They serve the templates of every family. */
export const PAIRINGS: readonly Pairing[] = []
