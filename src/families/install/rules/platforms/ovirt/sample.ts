import { indented } from '../../../../../model/example.ts'

/** A valid oVirt section, for examples. The lines continue it. */
export function ovirt(...lines: string[]): string {
  return `
    platform:
      ovirt:
        api_vips: [10.0.0.5]
        ingress_vips: [10.0.0.7]
        ovirt_cluster_id: 68833f9f-e89c-4891-b768-e2ba0815b76b
        ovirt_storage_domain_id: ed7b0f4e-0e96-492a-8fff-279213ee1468${indented(lines, 8)}`
}
