import type { RefusedBy, SharedDetails } from '../../../../model/refusal.ts'

/** NMState refuses it: while the image is built, or else only when the host is provisioned. */
export const REFUSED: SharedDetails = {
  refusedBy: { agent: 'all', assisted: 'all' },
  consequence: 'The host will not be provisioned.',
}

/** The files do not say which version of NMState reads them. */
export const REFUSED_BY_SOME: SharedDetails = {
  severity: 'warning',
  consequence: 'Some versions of NMState refuse this.',
}

/** The installer reads one setting of a bare metal host's document itself: `mtu` must be a number without quotes. */
export const MTU_REFUSERS: RefusedBy = { installer: '4.20+' }

/** NMState passes it, with this outcome. */
export function passed(consequence: string): SharedDetails {
  return { severity: 'warning', consequence }
}

/** What is wrong with a field, and what comes of it. */
export interface Objection extends SharedDetails {
  readonly problem: string
}
