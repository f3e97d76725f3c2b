export const INSTALLER_STOPS = 'The installer stops on this.'
export const AGENT_INSTALLER_STOPS = 'The agent-based installer stops on this.'
export const LIKELY_TIMEOUT = 'The install is likely to time out.'

/** For a refusal whose ground the problem does not show. `reason` is a clause without a full stop. */
export function installerStops(reason: string): string {
  return `The installer stops on this: ${reason}.`
}
