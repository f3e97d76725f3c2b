import type { Family } from '../model/family.ts'
import { ansible } from './ansible/family.ts'
import { install } from './install/family.ts'

/** The only place that names them all. */
export const FAMILIES: readonly Family[] = [install, ansible]
