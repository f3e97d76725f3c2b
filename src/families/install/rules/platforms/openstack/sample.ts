import { indented } from '../../../../../model/example.ts'

/** A valid OpenStack section, for examples. The lines continue it, or its default pool if they are indented. */
export function openstack(...lines: string[]): string {
  return `
    platform:
      openstack:
        cloud: mycloud
        defaultMachinePlatform:
          type: m1.xlarge${indented(lines, 8)}`
}
