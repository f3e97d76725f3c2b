import { lazy } from '../../../support/memoized.ts'
import NAMES from './switches.json'

/** The variables that some release passes through Ansible's `bool` filter. */
export const knownSwitches = lazy((): ReadonlySet<string> => new Set(NAMES.split(' ')))
