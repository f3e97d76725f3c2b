import { indented } from '../../../../../model/example.ts'

/** A valid Nutanix section, for examples. The lines continue it. */
export function nutanix(...lines: string[]): string {
  return `
    platform:
      nutanix:
        apiVIPs: [10.0.0.5]
        ingressVIPs: [10.0.0.7]
        prismCentral:
          endpoint: { address: central.example.com, port: 9440 }
          username: admin
          password: <password>
        prismElements:
          - uuid: 0005b0f1-8f43-a0f2-02b7-3cecef193712
            endpoint: { address: element.example.com, port: 9440 }
        subnetUUIDs: [c7938dc6-7659-453e-a688-e26020c68e43]${indented(lines, 8)}`
}

/** The same, with machine settings for the workers. */
export function nutanixPool(settings: string): string {
  return `${nutanix()}
    compute:
      - name: worker
        platform:
          nutanix: { ${settings} }`
}
