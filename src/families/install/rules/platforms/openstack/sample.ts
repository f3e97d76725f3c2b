import { indented } from '../../../../../model/example.ts'

/** A valid OpenStack section, for examples. The lines continue it. */
export function openstack(...lines: string[]): string {
  return `
    platform:
      openstack:
        cloud: mycloud${indented(lines, 8)}`
}
