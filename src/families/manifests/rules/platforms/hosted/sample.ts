import { specOf } from '../../common/sample.ts'

/** For the rules' examples: a HostedCluster whose API server is published in this way. */
export function services(strategy: string, ...lines: string[]): Record<string, string> {
  const entry = (name: string, way: string): string => `- { service: ${name}, servicePublishingStrategy: ${way} }`
  const routes = ['OAuthServer', 'Konnectivity', 'Ignition'].map((name) => entry(name, '{ type: Route }'))
  return specOf('hosted-cluster', ...lines, 'services:', entry('APIServer', strategy), ...routes)
}
