# Copied from south. The address of its BMC was overlooked.
apiVersion: siteconfig.open-cluster-management.io/v1alpha1
kind: ClusterInstance
metadata:
  name: west
  namespace: west
spec:
  clusterName: west
  baseDomain: example.com
  clusterImageSetNameRef: img4.21.3-x86-64-appsub
  pullSecretRef:
    name: pull-secret
  machineNetwork:
    - cidr: 10.20.3.0/24
  templateRefs:
    - name: ai-cluster-templates-v1
      namespace: open-cluster-management
  nodes:
    - hostName: west-0
      bmcAddress: redfish-virtualmedia://10.99.0.12/redfish/v1/Systems/1
      bmcCredentialsName:
        name: bmc
      bootMACAddress: 52:54:00:20:03:01
      templateRefs:
        - name: ai-node-templates-v1
          namespace: open-cluster-management
