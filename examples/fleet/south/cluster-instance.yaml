apiVersion: siteconfig.open-cluster-management.io/v1alpha1
kind: ClusterInstance
metadata:
  name: south
  namespace: south
spec:
  clusterName: south
  baseDomain: example.com
  clusterImageSetNameRef: img4.21.3-x86-64-appsub
  pullSecretRef:
    name: pull-secret
  machineNetwork:
    - cidr: 10.20.2.0/24
  templateRefs:
    - name: ai-cluster-templates-v1
      namespace: open-cluster-management
  nodes:
    - hostName: south-0
      bmcAddress: redfish-virtualmedia://10.99.0.12/redfish/v1/Systems/1
      bmcCredentialsName:
        name: bmc
      bootMACAddress: 52:54:00:20:02:01
      templateRefs:
        - name: ai-node-templates-v1
          namespace: open-cluster-management
