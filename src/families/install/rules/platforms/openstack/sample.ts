import { indented } from '../../../../../model/example.ts'

/** A valid OpenStack section, for examples. The lines continue it. */
export function openstack(...lines: string[]): string {
  return `
    controlPlane: { name: master, platform: { openstack: { type: m1.xlarge } } }
    compute: [{ name: worker, platform: { openstack: { type: m1.large } } }]
    platform:
      openstack:
        cloud: mycloud${indented(lines, 8)}`
}
