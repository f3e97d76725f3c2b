import { indented } from '../../../../../model/example.ts'

const REQUIRED_LINES = {
  alibabacloud: ['region: cn-hangzhou'],
  aws: ['region: us-east-1'],
  azure: ['region: eastus', 'baseDomainResourceGroupName: dns'],
  gcp: ['projectID: my-project', 'region: us-east1'],
  ibmcloud: ['region: us-south'],
  powervs: ['zone: dal10'],
}

const POWER_POOLS = `
        controlPlane: { name: master, architecture: ppc64le }
        compute: [{ name: worker, architecture: ppc64le }]
        sshKey: <public key>`

type Cloud = keyof typeof REQUIRED_LINES

/** A snippet of a valid cluster on a cloud, with these lines at the end of its platform section. */
export function onCloud(cloud: Cloud, ...lines: string[]): string {
  const section = indented(['platform:', `  ${cloud}:`], 8) + indented([...REQUIRED_LINES[cloud], ...lines], 12)
  return cloud === 'powervs' ? POWER_POOLS + section : section
}

/** The same, with the lines in `defaultMachinePlatform`. */
export function onMachines(cloud: Cloud, ...lines: string[]): string {
  return onCloud(cloud, 'defaultMachinePlatform:', ...lines.map((line) => `  ${line}`))
}
