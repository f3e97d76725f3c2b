import { REFUSALS } from '../../model/refusal.ts'

export const INSTALLER_STOPS = REFUSALS.installer
export const AGENT_INSTALLER_STOPS = REFUSALS.agent
export const LIKELY_TIMEOUT = 'The install is likely to time out.'

/** For a refusal whose ground the problem does not show. `reason` is a clause without a full stop. */
export function installerStops(reason: string): string {
  return `${INSTALLER_STOPS.slice(0, -1)}: ${reason}.`
}
