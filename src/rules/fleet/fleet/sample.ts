import type { Example } from '../../../model/page.ts'

function siteOf(name: string, number: number): string {
  return `
    metadata: { name: ${name}, namespace: ${name} }
    spec:
      clusterName: ${name}
      nodes:
      - hostName: node-0
        bmcAddress: redfish-virtualmedia://192.168.50.${number}/redfish/v1/Systems/1
        bmcCredentialsName: { name: bmc }
        bootMACAddress: 52:54:00:ab:00:${number}
        templateRefs: [{ name: ai-node-templates-v1, namespace: hub }]`
}

/** Two sites of one kustomization. In the wrong one, the second keeps a piece of the first. */
export function copiedSite(
  own: string,
  kept: string,
  extend = (site: string, _number: number): string => site,
): Example {
  const filesWith = (second: string): Record<string, string> => ({
    'kustomization.yaml': 'resources:\n- east/cluster-instance.yaml\n- west/cluster-instance.yaml',
    'east/cluster-instance.yaml': extend(siteOf('east', 11), 11),
    'west/cluster-instance.yaml': second,
  })
  const west = extend(siteOf('west', 12), 12)
  return { wrong: filesWith(west.replace(own, kept)), right: filesWith(west) }
}

export const APPLIED_TOGETHER =
  'Two clusters are compared if one kustomization reaches both, one file holds both, or one entry of the `hubs` ' +
  'setting covers both.'
