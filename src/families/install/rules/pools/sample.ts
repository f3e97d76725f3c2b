/** A valid cluster of two nodes that fence each other, for examples. */
export const FENCED_CLUSTER = `
        featureSet: TechPreviewNoUpgrade
        controlPlane:
          name: master
          replicas: 2
          fencing:
            credentials:
            - { hostName: cp-0, username: admin, password: <password>, address: 'redfish://bmc-0.example.com/1' }
            - { hostName: cp-1, username: admin, password: <password>, address: 'redfish://bmc-1.example.com/1' }
        platform:
          none: {}`

/** A control plane with a disk for etcd, for examples. More of the pool may follow. */
export const ETCD_DISK = `
        featureSet: TechPreviewNoUpgrade
        controlPlane:
          name: master
          diskSetup:
          - type: etcd
            etcd:
              platformDiskID: etcd`
