"use strict";
// src/report/rule-pages.json
var rule_pages_default = [
	{
		"id": "agent/architecture",
		"severity": "error",
		"summary": "The agent-based installer has an image for the architecture, on this platform.",
		"why": "It gained arm64 in 4.13. IBM Power and IBM Z followed in 4.15, on the platform `none` alone.",
		"page": "# agent/architecture\n\nThe agent-based installer has an image for the architecture, on this platform.\n\nSeverity: error. Releases: 4.12+. Methods: agent.\n\nIt gained arm64 in 4.13. IBM Power and IBM Z followed in 4.15, on the platform `none` alone.\n\n## Example 1 (release 4.12)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1, architecture: arm64 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n"
	},
	{
		"id": "agent/boot-artifacts",
		"severity": "error",
		"summary": "`bootArtifactsBaseURL` is a URL.",
		"why": "Hosts that boot with PXE or from a minimal ISO download their root file system from there.",
		"page": "# agent/boot-artifacts\n\n`bootArtifactsBaseURL` is a URL.\n\nSeverity: error. Releases: 4.14+. Methods: agent.\n\nHosts that boot with PXE or from a minimal ISO download their root file system from there.\n\n## Example 1\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nbootArtifactsBaseURL: boot.example.com/ocp\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nbootArtifactsBaseURL: http://boot.example.com/ocp\n```\n"
	},
	{
		"id": "agent/control-plane",
		"severity": "error",
		"summary": "The control plane has a size that the agent-based installer supports.",
		"why": "That is one node or three, and from 4.18 also four or five. Two nodes need exactly one arbiter or, from 4.22, fencing.",
		"page": "# agent/control-plane\n\nThe control plane has a size that the agent-based installer supports.\n\nSeverity: error. Releases: 4.12+. Methods: agent.\n\nThat is one node or three, and from 4.18 also four or five. Two nodes need exactly one arbiter or, from 4.22, fencing.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/8082>\n\n## Example 1 (release 4.17)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 5 }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 3 }\n```\n"
	},
	{
		"id": "agent/feature-set",
		"severity": "error",
		"summary": "From 4.15 to 4.19, the agent-based installer takes no feature set.",
		"why": "Those releases cannot pass a feature set on to the cluster, and refuse the key.",
		"page": "# agent/feature-set\n\nFrom 4.15 to 4.19, the agent-based installer takes no feature set.\n\nSeverity: error. Releases: 4.15-4.19. Methods: agent.\n\nThose releases cannot pass a feature set on to the cluster, and refuse the key.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\nfeatureSet: TechPreviewNoUpgrade\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n"
	},
	{
		"id": "agent/ignored-setting",
		"severity": "warning",
		"summary": "install-config has no settings that the agent-based installer ignores.",
		"why": "It creates no machines and no bootstrap host, so the settings for those have no effect. Choose the installation disk with `rootDeviceHints` in agent-config.",
		"page": "# agent/ignored-setting\n\ninstall-config has no settings that the agent-based installer ignores.\n\nSeverity: warning. Releases: 4.12+. Methods: agent.\n\nIt creates no machines and no bootstrap host, so the settings for those have no effect. Choose the installation disk with `rootDeviceHints` in agent-config.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\nbootstrapInPlace: { installationDisk: /dev/sda }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n"
	},
	{
		"id": "agent/platform",
		"severity": "error",
		"summary": "The agent-based installer is used on a platform that it supports.",
		"why": "It creates no infrastructure, so it has only `baremetal`, `vsphere` and `none`, with `external` from 4.14 and `nutanix` from 4.19.",
		"page": "# agent/platform\n\nThe agent-based installer is used on a platform that it supports.\n\nSeverity: error. Releases: 4.12+. Methods: agent.\n\nIt creates no infrastructure, so it has only `baremetal`, `vsphere` and `none`, with `external` from 4.14 and `nutanix` from 4.19.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { aws: { region: us-east-1 } }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n"
	},
	{
		"id": "agent/rendezvous-address",
		"severity": "error",
		"summary": "There is a rendezvous address, and it lies in the machine network.",
		"why": "The host with this address runs the service that installs the others. Without `rendezvousIP`, the first static address of a control plane host is used.",
		"page": "# agent/rendezvous-address\n\nThere is a rendezvous address, and it lies in the machine network.\n\nSeverity: error. Releases: 4.12+. Methods: agent.\n\nThe host with this address runs the service that installs the others. Without `rendezvousIP`, the first static address of a control plane host is used.\n\n## How the failure looks\n\n`agent wait-for bootstrap-complete` repeats `Host does not belong to machine network CIDRs`.\n\n## Public reports\n\n- <https://github.com/openshift-assisted/assisted-installer-ui/pull/4056>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10/24\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.1.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n```\n"
	},
	{
		"id": "agent/rendezvous-host",
		"severity": "error",
		"summary": "The rendezvous address belongs to a control plane host.",
		"why": "A host starts the installation service only if it finds that address on one of its interfaces, and it then joins the control plane. A host that uses DHCP may have any address, so the rule is silent about those.",
		"page": "# agent/rendezvous-host\n\nThe rendezvous address belongs to a control plane host.\n\nSeverity: error. Releases: 4.12+. Methods: agent.\n\nA host starts the installation service only if it finds that address on one of its interfaces, and it then joins the control plane. A host that uses DHCP may have any address, so the rule is silent about those.\n\n## How the failure looks\n\nEvery console shows `This host is not the rendezvous host`, and `agent wait-for` never reaches the REST API.\n\n## Public reports\n\n- <https://github.com/openshift-assisted/assisted-installer-ui/pull/4056>\n- <https://github.com/openshift/installer/pull/6716>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.100\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n```\n"
	},
	{
		"id": "agent/single-node",
		"severity": "error",
		"summary": "An agent-based cluster with one control plane node has no other nodes, and the platform `none` or `external`.",
		"why": "Without `compute`, a cluster gets three workers. In 4.12 and 4.13 the reverse holds too: the platform `none` is only for a single node.",
		"page": "# agent/single-node\n\nAn agent-based cluster with one control plane node has no other nodes, and the platform `none` or `external`.\n\nSeverity: error. Releases: 4.12+. Methods: agent.\n\nWithout `compute`, a cluster gets three workers. In 4.12 and 4.13 the reverse holds too: the platform `none` is only for a single node.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/6223>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\nplatform: { none: {} }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n"
	},
	{
		"id": "agent/vsphere-folder",
		"severity": "error",
		"summary": "With vCenter credentials, the agent-based installer needs the folder of the machines.",
		"why": "You create the machines, so the installer cannot assume a folder named for the cluster.",
		"page": "# agent/vsphere-folder\n\nWith vCenter credentials, the agent-based installer needs the folder of the machines.\n\nSeverity: error. Releases: 4.15+. Methods: agent.\n\nYou create the machines, so the installer cannot assume a folder named for the cluster.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: ''\n          networks: [machines]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n"
	},
	{
		"id": "alibabacloud/metadata-address",
		"severity": "error",
		"summary": "No network holds 100.100.100.200.",
		"why": "Machines on Alibaba Cloud read their metadata from that address.",
		"page": "# alibabacloud/metadata-address\n\nNo network holds 100.100.100.200.\n\nSeverity: error. Releases: 4.10-4.15.\n\nMachines on Alibaba Cloud read their metadata from that address.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  serviceNetwork: [100.100.0.0/16]\nplatform:\n  alibabacloud:\n    region: cn-hangzhou\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  serviceNetwork: [172.30.0.0/16]\nplatform:\n  alibabacloud:\n    region: cn-hangzhou\n```\n"
	},
	{
		"id": "alibabacloud/vpc",
		"severity": "error",
		"summary": "Existing vSwitches and a private zone come with their VPC, and no vSwitch is listed twice.",
		"why": "They belong to a VPC, so they cannot exist before the one that the installer would make.",
		"page": "# alibabacloud/vpc\n\nExisting vSwitches and a private zone come with their VPC, and no vSwitch is listed twice.\n\nSeverity: error. Releases: 4.10-4.15.\n\nThey belong to a VPC, so they cannot exist before the one that the installer would make.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  alibabacloud:\n    region: cn-hangzhou\n    \n    vswitchIDs: [vsw-0a1b2c3d]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  alibabacloud:\n    region: cn-hangzhou\n    vpcID: vpc-0a1b2c3d\n    vswitchIDs: [vsw-0a1b2c3d]\n```\n"
	},
	{
		"id": "aws/ami",
		"severity": "error",
		"summary": "In a region without a published boot image, every pool has an `amiID`.",
		"why": "Red Hat publishes no image in the China and secret regions, nor in GovCloud before 4.10. Upload one, and name it in each pool or in `defaultMachinePlatform`.",
		"page": "# aws/ami\n\nIn a region without a published boot image, every pool has an `amiID`.\n\nSeverity: error. Releases: 4.6+.\n\nRed Hat publishes no image in the China and secret regions, nor in GovCloud before 4.10. Upload one, and name it in each pool or in `defaultMachinePlatform`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: cn-north-1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: cn-north-1\n    defaultMachinePlatform:\n      amiID: ami-0a1b2c3d\n```\n"
	},
	{
		"id": "aws/edge-pool",
		"severity": "error",
		"summary": "An edge pool names its zones, unless existing subnets imply them.",
		"why": "Edge machines run in Local Zones or Wavelength Zones, which the installer does not pick by itself. In 4.13, and in a dual-stack cluster, an edge pool needs existing subnets.",
		"page": "# aws/edge-pool\n\nAn edge pool names its zones, unless existing subnets imply them.\n\nSeverity: error. Releases: 4.13+.\n\nEdge machines run in Local Zones or Wavelength Zones, which the installer does not pick by itself. In 4.13, and in a dual-stack cluster, an edge pool needs existing subnets.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncompute:\n- name: edge\nplatform:\n  aws:\n    region: us-east-1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncompute:\n- name: edge\n  platform:\n    aws:\n      zones: [us-east-1-nyc-1a]\nplatform:\n  aws:\n    region: us-east-1\n```\n"
	},
	{
		"id": "aws/host-placement",
		"severity": "error",
		"summary": "Dedicated hosts are named in the `worker` pool alone, with the affinity `DedicatedHost`.",
		"why": "The control plane, edge pools and `defaultMachinePlatform` cannot be placed on dedicated hosts.",
		"page": "# aws/host-placement\n\nDedicated hosts are named in the `worker` pool alone, with the affinity `DedicatedHost`.\n\nSeverity: error. Releases: 4.22+.\n\nThe control plane, edge pools and `defaultMachinePlatform` cannot be placed on dedicated hosts.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\ncompute:\n- name: worker\n  platform:\n    aws:\n      hostPlacement:\n        affinity: AnyAvailable\n        dedicatedHost:\n        - id: h-0a1b2c3d\nplatform:\n  aws:\n    region: us-east-1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\ncompute:\n- name: worker\n  platform:\n    aws:\n      hostPlacement:\n        affinity: DedicatedHost\n        dedicatedHost:\n        - id: h-0a1b2c3d\nplatform:\n  aws:\n    region: us-east-1\n```\n"
	},
	{
		"id": "aws/hosted-zone",
		"severity": "error",
		"summary": "An existing hosted zone comes with existing subnets, and `hostedZoneRole` with a zone.",
		"why": "A private zone must be attached to the cluster's VPC before the install starts.",
		"page": "# aws/hosted-zone\n\nAn existing hosted zone comes with existing subnets, and `hostedZoneRole` with a zone.\n\nSeverity: error. Releases: 4.7+.\n\nA private zone must be attached to the cluster's VPC before the install starts.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    hostedZone: Z0A1B2C3D\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    hostedZone: Z0A1B2C3D\n    vpc:\n      subnets:\n      - id: subnet-0a1b2c3d\n```\n"
	},
	{
		"id": "aws/iam-profile",
		"severity": "error",
		"summary": "A pool has `iamProfile` or `iamRole`, not both.",
		"why": "An instance profile already holds its role. A value that the pool inherits from `defaultMachinePlatform` counts too.",
		"page": "# aws/iam-profile\n\nA pool has `iamProfile` or `iamRole`, not both.\n\nSeverity: error. Releases: 4.17+.\n\nAn instance profile already holds its role. A value that the pool inherits from `defaultMachinePlatform` counts too.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      iamProfile: nodes\n      iamRole: nodes\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      iamProfile: nodes\n```\n"
	},
	{
		"id": "aws/load-balancer",
		"severity": "error",
		"summary": "`lbType` and `publicIpv4Pool` suit the cluster.",
		"why": "The installer does not check the spelling of `lbType`. A `Classic` load balancer cannot serve a dual-stack cluster. A pool of public addresses is of no use to a private cluster.",
		"page": "# aws/load-balancer\n\n`lbType` and `publicIpv4Pool` suit the cluster.\n\nSeverity: error. Releases: 4.12+.\n\nThe installer does not check the spelling of `lbType`. A `Classic` load balancer cannot serve a dual-stack cluster. A pool of public addresses is of no use to a private cluster.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    lbType: nlb\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    lbType: NLB\n```\n"
	},
	{
		"id": "aws/machine-choice",
		"severity": "error",
		"summary": "`metadataService` and `cpuOptions` hold allowed values.",
		"why": "`authentication: Required` turns on IMDSv2. A `cpuOptions` block may not be empty.",
		"page": "# aws/machine-choice\n\n`metadataService` and `cpuOptions` hold allowed values.\n\nSeverity: error. Releases: 4.11+.\n\n`authentication: Required` turns on IMDSv2. A `cpuOptions` block may not be empty.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      metadataService:\n        authentication: required\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      metadataService:\n        authentication: Required\n```\n"
	},
	{
		"id": "aws/root-volume",
		"severity": "error",
		"summary": "A root volume has a known type, and a size, IOPS and throughput that suit it.",
		"why": "Only `gp3`, `io1` and `io2` take `iops`, and only `gp3` takes `throughput`. From 4.11 to 4.20 a volume with a `type` needs a `size` beside it, and `io1` and `io2` need `iops`. From 4.21 a pool inherits from `defaultMachinePlatform` before it is checked, and its type is `gp3` by default, or `gp2` in an edge pool.",
		"page": "# aws/root-volume\n\nA root volume has a known type, and a size, IOPS and throughput that suit it.\n\nSeverity: error. Releases: 4.1+.\n\nOnly `gp3`, `io1` and `io2` take `iops`, and only `gp3` takes `throughput`. From 4.11 to 4.20 a volume with a `type` needs a `size` beside it, and `io1` and `io2` need `iops`. From 4.21 a pool inherits from `defaultMachinePlatform` before it is checked, and its type is `gp3` by default, or `gp2` in an edge pool.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      rootVolume:\n        type: gp2\n        iops: 4000\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      rootVolume:\n        type: gp3\n        iops: 4000\n```\n\n## Example 2 (release 4.16)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      rootVolume:\n        type: gp3\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      rootVolume:\n        type: gp3\n        size: 120\n```\n"
	},
	{
		"id": "aws/security-groups",
		"severity": "error",
		"summary": "Extra security groups come with existing subnets, and number ten at most.",
		"why": "A security group belongs to a VPC, so it cannot exist before the VPC that the installer would make. 4.14 and 4.15 allow 15 groups.",
		"page": "# aws/security-groups\n\nExtra security groups come with existing subnets, and number ten at most.\n\nSeverity: error. Releases: 4.14+.\n\nA security group belongs to a VPC, so it cannot exist before the VPC that the installer would make. 4.14 and 4.15 allow 15 groups.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      additionalSecurityGroupIDs: [sg-0a1b2c3d]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    vpc:\n      subnets:\n      - id: subnet-0a1b2c3d\n    defaultMachinePlatform:\n      additionalSecurityGroupIDs: [sg-0a1b2c3d]\n```\n"
	},
	{
		"id": "aws/subnet-roles",
		"severity": "error",
		"summary": "If one subnet has roles, all have, and together they cover what the cluster needs.",
		"why": "With no roles at all, the installer works them out. Otherwise it needs every role but `EdgeNode`, and in a private cluster every role but that and `ControlPlaneExternalLB`. The ingress load balancer takes ten subnets at most.",
		"page": "# aws/subnet-roles\n\nIf one subnet has roles, all have, and together they cover what the cluster needs.\n\nSeverity: error. Releases: 4.19+.\n\nWith no roles at all, the installer works them out. Otherwise it needs every role but `EdgeNode`, and in a private cluster every role but that and `ControlPlaneExternalLB`. The ingress load balancer takes ten subnets at most.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\npublish: Internal\nplatform:\n  aws:\n    region: us-east-1\n    vpc:\n      subnets:\n      - id: subnet-0a1b2c3d\n        roles:\n        - type: BootstrapNode\n        - type: ClusterNode\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\npublish: Internal\nplatform:\n  aws:\n    region: us-east-1\n    vpc:\n      subnets:\n      - id: subnet-0a1b2c3d\n        roles:\n        - type: BootstrapNode\n        - type: ClusterNode\n        - type: ControlPlaneInternalLB\n        - type: IngressControllerLB\n```\n"
	},
	{
		"id": "aws/subnets",
		"severity": "error",
		"summary": "Each subnet is listed once, and its roles are known and go together.",
		"why": "An edge subnet has no other role, and the internal and external API load balancers need subnets of their own.",
		"page": "# aws/subnets\n\nEach subnet is listed once, and its roles are known and go together.\n\nSeverity: error. Releases: 4.19+.\n\nAn edge subnet has no other role, and the internal and external API load balancers need subnets of their own.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    vpc:\n      subnets:\n      - id: subnet-0a1b2c3d\n      - id: subnet-0a1b2c3d\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    vpc:\n      subnets:\n      - id: subnet-0a1b2c3d\n      - id: subnet-4e5f6a7b\n```\n"
	},
	{
		"id": "aws/user-tags",
		"severity": "error",
		"summary": "User tags are few enough, and keep clear of reserved keys and characters.",
		"why": "The installer sets `Name` and the `kubernetes.io/cluster/` tags itself. It checks characters, lengths and the other reserved prefixes from 4.18, and before that only where the tags are passed on to the cluster's operators.",
		"page": "# aws/user-tags\n\nUser tags are few enough, and keep clear of reserved keys and characters.\n\nSeverity: error. Releases: 4.6+.\n\nThe installer sets `Name` and the `kubernetes.io/cluster/` tags itself. It checks characters, lengths and the other reserved prefixes from 4.18, and before that only where the tags are passed on to the cluster's operators.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    userTags:\n      Name: billing\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    userTags:\n      Project: billing\n```\n"
	},
	{
		"id": "aws/vpc-size",
		"severity": "warning",
		"summary": "The machine network of a new VPC is between a /16 and a /28.",
		"why": "Without existing subnets, the installer makes a VPC of the first machine network, and AWS has no VPC of another size.",
		"page": "# aws/vpc-size\n\nThe machine network of a new VPC is between a /16 and a /28.\n\nSeverity: warning. Releases: 4.1+. Methods: ipi.\n\nWithout existing subnets, the installer makes a VPC of the first machine network, and AWS has no VPC of another size.\n\n## How the failure looks\n\nCreating the VPC fails, because AWS refuses its range.\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 10.0.0.0/12 }]\nplatform:\n  aws:\n    region: us-east-1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 10.0.0.0/16 }]\nplatform:\n  aws:\n    region: us-east-1\n```\n"
	},
	{
		"id": "azure/boot-diagnostics",
		"severity": "error",
		"summary": "Boot diagnostics name a storage account exactly when their type is `UserManaged`.",
		"why": "With `Managed`, Azure keeps the logs in an account of its own.",
		"page": "# azure/boot-diagnostics\n\nBoot diagnostics name a storage account exactly when their type is `UserManaged`.\n\nSeverity: error. Releases: 4.19+.\n\nWith `Managed`, Azure keeps the logs in an account of its own.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      bootDiagnostics:\n        type: UserManaged\n        resourceGroup: logs\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      bootDiagnostics:\n        type: UserManaged\n        resourceGroup: logs\n        storageAccountName: bootlogs\n```\n"
	},
	{
		"id": "azure/cloud-name",
		"severity": "error",
		"summary": "`cloudName` is a known cloud, and only Azure Stack has an `armEndpoint` and a `clusterOSImage`.",
		"why": "The names are those of Azure's Go library, which differ from those of its command line.",
		"page": "# azure/cloud-name\n\n`cloudName` is a known cloud, and only Azure Stack has an `armEndpoint` and a `clusterOSImage`.\n\nSeverity: error. Releases: 4.6+.\n\nThe names are those of Azure's Go library, which differ from those of its command line.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    cloudName: AzureCloud\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    cloudName: AzurePublicCloud\n```\n"
	},
	{
		"id": "azure/data-disks",
		"severity": "error",
		"summary": "Data disks belong to one pool, and match its `diskSetup` entry by entry.",
		"why": "The installer pairs the two lists by position, and finds each disk by its LUN. It checks the disks only where the pool has a `diskSetup`.",
		"page": "# azure/data-disks\n\nData disks belong to one pool, and match its `diskSetup` entry by entry.\n\nSeverity: error. Releases: 4.20+.\n\nThe installer pairs the two lists by position, and finds each disk by its LUN. It checks the disks only where the pool has a `diskSetup`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\ncontrolPlane:\n  name: master\n  diskSetup:\n  - type: etcd\n    etcd:\n      platformDiskID: etcd\n  platform:\n    azure:\n      dataDisks:\n      - nameSuffix: data\n        diskSizeGB: 64\n        lun: 0\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\ncontrolPlane:\n  name: master\n  diskSetup:\n  - type: etcd\n    etcd:\n      platformDiskID: etcd\n  platform:\n    azure:\n      dataDisks:\n      - nameSuffix: etcd\n        diskSizeGB: 64\n        lun: 0\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n```\n"
	},
	{
		"id": "azure/dns-resource-group",
		"severity": "error",
		"summary": "A public cluster names the resource group of its DNS zone.",
		"why": "The installer adds the records for the API and the applications to that zone. A cluster with `publish: Internal` needs none.",
		"page": "# azure/dns-resource-group\n\nA public cluster names the resource group of its DNS zone.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer adds the records for the API and the applications to that zone. A cluster with `publish: Internal` needs none.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n```\n"
	},
	{
		"id": "azure/encryption-key",
		"severity": "error",
		"summary": "A disk encryption set or a customer-managed key is named in full, with names that Azure allows.",
		"why": "The installer builds resource IDs from these parts. It needs `subscriptionId` from 4.13 to 4.21; other releases take that of the cluster.",
		"page": "# azure/encryption-key\n\nA disk encryption set or a customer-managed key is named in full, with names that Azure allows.\n\nSeverity: error. Releases: 4.11+.\n\nThe installer builds resource IDs from these parts. It needs `subscriptionId` from 4.13 to 4.21; other releases take that of the cluster.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      osDisk:\n        diskEncryptionSet:\n          \n          name: disks\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      osDisk:\n        diskEncryptionSet:\n          resourceGroup: keys\n          name: disks\n```\n"
	},
	{
		"id": "azure/identity",
		"severity": "error",
		"summary": "A machine's identity has the type `None` or `UserAssigned`, and only the latter lists identities.",
		"why": "The installer does not support system-assigned identities.",
		"page": "# azure/identity\n\nA machine's identity has the type `None` or `UserAssigned`, and only the latter lists identities.\n\nSeverity: error. Releases: 4.19+.\n\nThe installer does not support system-assigned identities.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      identity:\n        type: none\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      identity:\n        type: None\n```\n"
	},
	{
		"id": "azure/machine-choice",
		"severity": "error",
		"summary": "`ultraSSDCapability` and `vmNetworkingType` hold allowed values.",
		"why": "Both are words with a capital letter, not switches.",
		"page": "# azure/machine-choice\n\n`ultraSSDCapability` and `vmNetworkingType` hold allowed values.\n\nSeverity: error. Releases: 4.11+.\n\nBoth are words with a capital letter, not switches.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      vmNetworkingType: accelerated\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      vmNetworkingType: Accelerated\n```\n"
	},
	{
		"id": "azure/os-disk",
		"severity": "error",
		"summary": "An OS disk has a size that is not negative, and a type that suits its pool.",
		"why": "`Standard_LRS` is a spinning disk, too slow for etcd. It is refused for the control plane and in `defaultMachinePlatform`.",
		"page": "# azure/os-disk\n\nAn OS disk has a size that is not negative, and a type that suits its pool.\n\nSeverity: error. Releases: 4.1+.\n\n`Standard_LRS` is a spinning disk, too slow for etcd. It is refused for the control plane and in `defaultMachinePlatform`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      osDisk:\n        diskType: premium_lrs\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      osDisk:\n        diskType: Premium_LRS\n```\n"
	},
	{
		"id": "azure/os-image",
		"severity": "error",
		"summary": "A marketplace image is named by publisher, offer, SKU and version.",
		"why": "Azure needs all four to find an image. Before 4.14 only a compute pool may have one.",
		"page": "# azure/os-image\n\nA marketplace image is named by publisher, offer, SKU and version.\n\nSeverity: error. Releases: 4.11+.\n\nAzure needs all four to find an image. Before 4.14 only a compute pool may have one.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      osImage:\n        publisher: redhat\n        offer: rh-ocp-worker\n        sku: rh-ocp-worker\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      osImage:\n        publisher: redhat\n        offer: rh-ocp-worker\n        sku: rh-ocp-worker\n        version: 4.18.2025031114\n```\n"
	},
	{
		"id": "azure/outbound-type",
		"severity": "error",
		"summary": "`outboundType` is one that the release has, and suits the network.",
		"why": "`UserDefinedRouting` needs an existing network. `NatGateway` was a technology preview from 4.14 to 4.19, and became `NATGatewaySingleZone` in 4.20. Up to that release a NAT gateway needs a network that the installer makes. From 4.21 it needs a public ingress, and one compute subnet for a single zone or several for `NATGatewayMultiZone`.",
		"page": "# azure/outbound-type\n\n`outboundType` is one that the release has, and suits the network.\n\nSeverity: error. Releases: 4.6+.\n\n`UserDefinedRouting` needs an existing network. `NatGateway` was a technology preview from 4.14 to 4.19, and became `NATGatewaySingleZone` in 4.20. Up to that release a NAT gateway needs a network that the installer makes. From 4.21 it needs a public ingress, and one compute subnet for a single zone or several for `NATGatewayMultiZone`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    outboundType: LoadBalancer\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    outboundType: Loadbalancer\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    outboundType: NatGateway\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    outboundType: NATGatewaySingleZone\n```\n"
	},
	{
		"id": "azure/premium-storage",
		"severity": "warning",
		"summary": "A machine with a premium disk has a size that supports premium storage.",
		"why": "The OS disk is `Premium_LRS` by default, and only sizes with an `s` in their name can attach one. This is read from the size's name, so it is a warning.",
		"page": "# azure/premium-storage\n\nA machine with a premium disk has a size that supports premium storage.\n\nSeverity: warning. Releases: 4.1+.\n\nThe OS disk is `Premium_LRS` by default, and only sizes with an `s` in their name can attach one. This is read from the size's name, so it is a warning.\n\n## How the failure looks\n\nThe installer asks Azure about the type, and stops with `PremiumIO not supported for instance type`.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/4726>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      type: Standard_D8_v3\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      type: Standard_D8s_v3\n```\n"
	},
	{
		"id": "azure/security-type",
		"severity": "error",
		"summary": "The security settings of a machine agree with its `securityType`.",
		"why": "A confidential machine needs an encryption type for its disk and a virtual TPM. Encrypting the whole disk also needs Secure Boot, and rules out `encryptionAtHost`. From 4.21 a pool inherits from `defaultMachinePlatform` before it is checked.",
		"page": "# azure/security-type\n\nThe security settings of a machine agree with its `securityType`.\n\nSeverity: error. Releases: 4.14+.\n\nA confidential machine needs an encryption type for its disk and a virtual TPM. Encrypting the whole disk also needs Secure Boot, and rules out `encryptionAtHost`. From 4.21 a pool inherits from `defaultMachinePlatform` before it is checked.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      settings:\n        trustedLaunch:\n          uefiSettings:\n            secureBoot: Enabled\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    defaultMachinePlatform:\n      settings:\n        trustedLaunch:\n          uefiSettings:\n            secureBoot: Enabled\n        securityType: TrustedLaunch\n```\n"
	},
	{
		"id": "azure/stack",
		"severity": "error",
		"summary": "A cluster on Azure Stack Hub names its endpoint and image, and uses only what Azure Stack has.",
		"why": "Azure Stack Hub lacks NAT gateways, user-defined routing, customer-managed encryption, trusted and confidential machines, and managed boot diagnostics. Its disks hold 128 to 1023 GB.",
		"page": "# azure/stack\n\nA cluster on Azure Stack Hub names its endpoint and image, and uses only what Azure Stack has.\n\nSeverity: error. Releases: 4.9+.\n\nAzure Stack Hub lacks NAT gateways, user-defined routing, customer-managed encryption, trusted and confidential machines, and managed boot diagnostics. Its disks hold 128 to 1023 GB.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    cloudName: AzureStackCloud\n    region: local\n    baseDomainResourceGroupName: dns\n    \n    clusterOSImage: https://images.blob.stack.example.com/rhcos.vhd\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    cloudName: AzureStackCloud\n    region: local\n    baseDomainResourceGroupName: dns\n    armEndpoint: https://management.stack.example.com\n    clusterOSImage: https://images.blob.stack.example.com/rhcos.vhd\n```\n"
	},
	{
		"id": "azure/user-tags",
		"severity": "error",
		"summary": "There are ten user tags at most, with keys and values that Azure allows.",
		"why": "Azure ignores the case of keys, and keeps some prefixes to itself. The installer takes tags only in the public cloud, and from 4.22 in the US government cloud.",
		"page": "# azure/user-tags\n\nThere are ten user tags at most, with keys and values that Azure allows.\n\nSeverity: error. Releases: 4.13+.\n\nAzure ignores the case of keys, and keeps some prefixes to itself. The installer takes tags only in the public cloud, and from 4.22 in the US government cloud.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    userTags:\n      azure-team: billing\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    userTags:\n      team: billing\n```\n"
	},
	{
		"id": "azure/virtual-network",
		"severity": "error",
		"summary": "An existing network comes with its resource group, one control plane subnet and a compute subnet.",
		"why": "These keys go together, and the installer makes a network only if all are left out. From 4.21 the subnets may be listed under `subnets`, each with its own name.",
		"page": "# azure/virtual-network\n\nAn existing network comes with its resource group, one control plane subnet and a compute subnet.\n\nSeverity: error. Releases: 4.3+.\n\nThese keys go together, and the installer makes a network only if all are left out. From 4.21 the subnets may be listed under `subnets`, each with its own name.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    virtualNetwork: shared\n    \n    subnets:\n    - { name: control, role: control-plane }\n    - { name: compute, role: node }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n    virtualNetwork: shared\n    networkResourceGroupName: network\n    subnets:\n    - { name: control, role: control-plane }\n    - { name: compute, role: node }\n```\n"
	},
	{
		"id": "baremetal/bmc",
		"severity": "error",
		"summary": "Every bare metal host has a BMC with its own address, a user name and a password.",
		"why": "The installer powers hosts on and boots them through their management controllers. The agent-based installer needs no BMCs, but once one host has one, it asks them of all.",
		"page": "# baremetal/bmc\n\nEvery bare metal host has a BMC with its own address, a user name and a password.\n\nSeverity: error. Releases: 4.5+.\n\nThe installer powers hosts on and boots them through their management controllers. The agent-based installer needs no BMCs, but once one host has one, it asks them of all.\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: ''\n          password: <password>\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n"
	},
	{
		"id": "baremetal/bmc-driver",
		"severity": "error",
		"summary": "A BMC address names a driver that exists and can boot the host.",
		"why": "The scheme of the address picks the driver. Only the virtual media drivers can boot a host without a provisioning network; the others boot it with PXE.",
		"page": "# baremetal/bmc-driver\n\nA BMC address names a driver that exists and can boot the host.\n\nSeverity: error. Releases: 4.1+.\n\nThe scheme of the address picks the driver. Only the virtual media drivers can boot a host without a provisioning network; the others boot it with PXE.\n\n## How the failure looks\n\nThe hosts stay in the `registering` or `inspecting` state until the installer times out.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/pull/37365>\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningNetwork: Disabled\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningNetwork: Disabled\n```\n\n## Example 2 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtual-media://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n"
	},
	{
		"id": "baremetal/boot-mode",
		"severity": "error",
		"summary": "A host has a boot mode that exists and that its BMC driver can set.",
		"why": "The modes are `UEFI`, `UEFISecureBoot` and, in lower case, `legacy`. The `ipmi`, `idrac` and `ibmc` drivers cannot turn secure boot on.",
		"page": "# baremetal/boot-mode\n\nA host has a boot mode that exists and that its BMC driver can set.\n\nSeverity: error. Releases: 4.6+.\n\nThe modes are `UEFI`, `UEFISecureBoot` and, in lower case, `legacy`. The `ipmi`, `idrac` and `ibmc` drivers cannot turn secure boot on.\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n        bootMode: Legacy\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n        bootMode: legacy\n```\n"
	},
	{
		"id": "baremetal/bootstrap-in-place",
		"severity": "error",
		"summary": "A single node that bootstraps in place does not use the bare metal platform.",
		"why": "Such a node installs itself from an ISO image, without virtual addresses or a provisioning service.",
		"page": "# baremetal/bootstrap-in-place\n\nA single node that bootstraps in place does not use the bare metal platform.\n\nSeverity: error. Releases: 4.22+.\n\nSuch a node installs itself from an ISO image, without virtual addresses or a provisioning service.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\nbootstrapInPlace: { installationDisk: /dev/sda }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform: { none: {} }\nbootstrapInPlace: { installationDisk: /dev/sda }\n```\n"
	},
	{
		"id": "baremetal/bootstrap-network",
		"severity": "error",
		"summary": "The bootstrap machine's MAC addresses and static network settings are complete and well formed.",
		"why": "The bootstrap machine is a virtual machine on the provisioning host, with one interface on each bridge. A static address needs a gateway and, from 4.14, a DNS server.",
		"page": "# baremetal/bootstrap-network\n\nThe bootstrap machine's MAC addresses and static network settings are complete and well formed.\n\nSeverity: error. Releases: 4.1+. Methods: ipi.\n\nThe bootstrap machine is a virtual machine on the provisioning host, with one interface on each bridge. A static address needs a gateway and, from 4.14, a DNS server.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    externalMACAddress: 52:54:00:aa:bb\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    externalMACAddress: 52:54:00:aa:bb:10\n```\n"
	},
	{
		"id": "baremetal/dhcp-range",
		"severity": "error",
		"summary": "The DHCP range lies in the provisioning network and leaves out its fixed addresses.",
		"why": "By default the bootstrap machine takes the second address of the network, the cluster takes the third, and DHCP starts at the tenth.",
		"page": "# baremetal/dhcp-range\n\nThe DHCP range lies in the provisioning network and leaves out its fixed addresses.\n\nSeverity: error. Releases: 4.4+.\n\nBy default the bootstrap machine takes the second address of the network, the cluster takes the third, and DHCP starts at the tenth.\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningDHCPRange: 172.22.0.1,172.22.0.99\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningDHCPRange: 172.22.0.10,172.22.0.99\n```\n\n## Example 2 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningDHCPRange: 172.22.0.10-172.22.0.99\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningDHCPRange: 172.22.0.10,172.22.0.99\n```\n"
	},
	{
		"id": "baremetal/empty-host",
		"severity": "error",
		"summary": "No item of `hosts` is empty.",
		"why": "A dash with nothing after it is a null host, which is often what commenting a host out leaves behind.",
		"page": "# baremetal/empty-host\n\nNo item of `hosts` is empty.\n\nSeverity: error. Releases: 4.1+.\n\nA dash with nothing after it is a null host, which is often what commenting a host out leaves behind.\n\n## How the failure looks\n\nThe installer panics with a nil pointer dereference before it validates anything.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n      - null\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n"
	},
	{
		"id": "baremetal/os-image",
		"severity": "error",
		"summary": "The address of an operating system image carries its checksum.",
		"why": "The installer verifies the download against the `sha256` parameter of the URL.",
		"page": "# baremetal/os-image\n\nThe address of an operating system image carries its checksum.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer verifies the download against the `sha256` parameter of the URL.\n\n## Example 1 (release 4.21, method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    bootstrapOSImage: http://10.0.0.2/rhcos.qcow2.gz\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    bootstrapOSImage: http://10.0.0.2/rhcos.qcow2.gz?sha256=0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef\n```\n"
	},
	{
		"id": "baremetal/provisioning-address",
		"severity": "error",
		"summary": "The provisioning services have addresses on the network that hosts boot from.",
		"why": "That is the provisioning network, or a machine network when `provisioningNetwork` is `Disabled`.",
		"page": "# baremetal/provisioning-address\n\nThe provisioning services have addresses on the network that hosts boot from.\n\nSeverity: error. Releases: 4.1+.\n\nThat is the provisioning network, or a machine network when `provisioningNetwork` is `Disabled`.\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    clusterProvisioningIP: 172.23.0.3\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    clusterProvisioningIP: 172.22.0.3\n```\n"
	},
	{
		"id": "baremetal/provisioning-gateway",
		"severity": "error",
		"summary": "The gateway of the provisioning network is a free address on that network.",
		"why": "DHCP hands this address to the hosts as their router.",
		"page": "# baremetal/provisioning-gateway\n\nThe gateway of the provisioning network is a free address on that network.\n\nSeverity: error. Releases: 4.22+.\n\nDHCP hands this address to the hosts as their router.\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningNetworkGateway: 172.22.0.0\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningNetworkGateway: 172.22.0.1\n```\n"
	},
	{
		"id": "baremetal/provisioning-network",
		"severity": "error",
		"summary": "The provisioning network has a known mode and a usable range.",
		"why": "Hosts boot over this network unless it is `Disabled`. Up to 4.8 the installer also needs the name of the interface that the hosts have on it.",
		"page": "# baremetal/provisioning-network\n\nThe provisioning network has a known mode and a usable range.\n\nSeverity: error. Releases: 4.1+.\n\nHosts boot over this network unless it is `Disabled`. Up to 4.8 the installer also needs the name of the interface that the hosts have on it.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningNetwork: disabled\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningNetwork: Disabled\n```\n\n## Example 2 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningNetworkCIDR: 172.22.0.1/24\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    provisioningNetworkCIDR: 172.22.0.0/24\n```\n"
	},
	{
		"id": "capability/name",
		"severity": "error",
		"summary": "The baseline and each added capability must be ones that the release has.",
		"why": "A `capabilities` section needs a baseline. Names are matched exactly, and their case is uneven: `marketplace`, but `Console`. A release that added no capability has no baseline of its own, so there is none after `v4.18`.",
		"page": "# capability/name\n\nThe baseline and each added capability must be ones that the release has.\n\nSeverity: error. Releases: 4.1+.\n\nA `capabilities` section needs a baseline. Names are matched exactly, and their case is uneven: `marketplace`, but `Console`. A release that added no capability has no baseline of its own, so there is none after `v4.18`.\n\n## Example 1 (release 4.16)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncapabilities:\n  baselineCapabilitySet: v4.18\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncapabilities:\n  baselineCapabilitySet: vCurrent\n```\n\n## Example 2 (release 4.13)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncapabilities:\n  baselineCapabilitySet: None\n  additionalEnabledCapabilities: [Console, Build]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncapabilities:\n  baselineCapabilitySet: None\n  additionalEnabledCapabilities: [Console]\n```\n\n## Example 3\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncapabilities:\n  baselineCapabilitySet: v4.17\n  additionalEnabledCapabilities:\n  - Marketplace\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncapabilities:\n  baselineCapabilitySet: v4.17\n  additionalEnabledCapabilities:\n  - marketplace\n```\n\n## Example 4\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncapabilities:\n  baselineCapabilitySet: v4.20\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncapabilities:\n  baselineCapabilitySet: v4.18\n```\n"
	},
	{
		"id": "capability/needed",
		"severity": "error",
		"summary": "The capabilities that the platform or another capability needs must be on.",
		"why": "An old baseline leaves out all that became optional later, so a file that installs today can fail with the next release: from 4.16, `None` and `v4.11` to `v4.15` all lack `Ingress`.",
		"page": "# capability/needed\n\nThe capabilities that the platform or another capability needs must be on.\n\nSeverity: error. Releases: 4.1+.\n\nAn old baseline leaves out all that became optional later, so a file that installs today can fail with the next release: from 4.16, `None` and `v4.11` to `v4.15` all lack `Ingress`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\ncapabilities:\n  baselineCapabilitySet: None\n  additionalEnabledCapabilities:\n  - marketplace\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\ncapabilities:\n  baselineCapabilitySet: None\n  additionalEnabledCapabilities:\n  - marketplace\n  - Ingress\n  - OperatorLifecycleManager\n```\n"
	},
	{
		"id": "certificate/files",
		"severity": "error",
		"summary": "Each certificate of your own names all the files that the playbooks need.",
		"why": "The cluster CA and each named certificate need `certfile` and `keyfile`. The certificate of a `reencrypt` registry route needs `cafile` too, and so does that of the router from 3.2 to 3.4.",
		"page": "# certificate/files\n\nEach certificate of your own names all the files that the playbooks need.\n\nSeverity: error. Releases: 3.x.\n\nThe cluster CA and each named certificate need `certfile` and `keyfile`. The certificate of a `reencrypt` registry route needs `cafile` too, and so does that of the router from 3.2 to 3.4.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_ca_certificate={'certfile': 'ca.crt', 'keyFile': 'ca.key'}\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_ca_certificate={'certfile': 'ca.crt', 'keyfile': 'ca.key'}\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_registry_routetermination=reencrypt\nopenshift_hosted_registry_routecertificates={'certfile': 'registry.crt', 'keyfile': 'registry.key'}\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_registry_routetermination=reencrypt\nopenshift_hosted_registry_routecertificates={'certfile': 'registry.crt', 'keyfile': 'registry.key', 'cafile': 'ca.crt'}\n```\n\n## Example 3 (release 3.4)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_router_certificate={'certfile': 'apps.crt', 'keyfile': 'apps.key'}\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_router_certificate={'certfile': 'apps.crt', 'keyfile': 'apps.key', 'cafile': 'ca.crt'}\n```\n"
	},
	{
		"id": "certificate/internal-name",
		"severity": "warning",
		"summary": "No named certificate covers the internal name of the API.",
		"why": "The master picks a certificate by the name that the client asks for. The internal name is `openshift_master_cluster_hostname`, or else that of the master; in `master-config.yaml` it is the host of `masterURL`.",
		"page": "# certificate/internal-name\n\nNo named certificate covers the internal name of the API.\n\nSeverity: warning. Releases: 3.x.\n\nThe master picks a certificate by the name that the client asks for. The internal name is `openshift_master_cluster_hostname`, or else that of the master; in `master-config.yaml` it is the host of `masterURL`.\n\n## How the failure looks\n\nNodes and other components cannot call the API, and log `x509: certificate signed by unknown authority`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/6971>\n- <https://github.com/openshift/openshift-docs/issues/1143>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_cluster_hostname=console.example.com\nopenshift_master_cluster_public_hostname=console.example.com\nopenshift_master_named_certificates=[{'certfile': 'web.crt', 'keyfile': 'web.key', 'cafile': 'ca.crt', 'names': ['console.example.com']}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_cluster_hostname=api.internal.example.com\nopenshift_master_cluster_public_hostname=console.example.com\nopenshift_master_named_certificates=[{'certfile': 'web.crt', 'keyfile': 'web.key', 'cafile': 'ca.crt', 'names': ['console.example.com']}]\n```\n"
	},
	{
		"id": "certificate/named-ca",
		"severity": "error",
		"summary": "At least one named certificate has a `cafile`.",
		"why": "The components of the cluster must trust the signer. Where they do already, `openshift_named_certificate_omit_cafile` turns the check off.",
		"page": "# certificate/named-ca\n\nAt least one named certificate has a `cafile`.\n\nSeverity: error. Releases: 3.11.319+.\n\nThe components of the cluster must trust the signer. Where they do already, `openshift_named_certificate_omit_cafile` turns the check off.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_named_certificates=[{'certfile': 'console.crt', 'keyfile': 'console.key'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_named_certificates=[{'certfile': 'console.crt', 'keyfile': 'console.key', 'cafile': 'ca.crt'}]\n```\n"
	},
	{
		"id": "cloud/ingress-range",
		"severity": "error",
		"summary": "A cluster with a cloud provider has no range of ingress addresses.",
		"why": "The range serves load balancer services where no cloud does. The playbooks pass it on, and the master refuses it beside a cloud provider unless it is `0.0.0.0/32`.",
		"page": "# cloud/ingress-range\n\nA cluster with a cloud provider has no range of ingress addresses.\n\nSeverity: error. Releases: 3.3+.\n\nThe range serves load balancer services where no cloud does. The playbooks pass it on, and the master refuses it beside a cloud provider unless it is `0.0.0.0/32`.\n\n## How the failure looks\n\nThe master does not start, and logs that `ingressIPNetworkCIDR` is invalid.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_ingress_ip_network_cidr=172.29.0.0/16\nopenshift_cloudprovider_kind=aws\nopenshift_clusterid=prod\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_cloudprovider_kind=aws\nopenshift_clusterid=prod\n```\n"
	},
	{
		"id": "cloud/kind",
		"severity": "error",
		"summary": "`openshift_cloudprovider_kind` names a cloud that the installer can configure.",
		"why": "From 3.9 the value is the name of a task file, so case matters and Google's cloud is `gce`. Earlier releases\n    write no cloud configuration for a kind that they do not know, which is a warning.",
		"page": "# cloud/kind\n\n`openshift_cloudprovider_kind` names a cloud that the installer can configure.\n\nSeverity: error. Releases: 3.2+.\n\nFrom 3.9 the value is the name of a task file, so case matters and Google's cloud is `gce`. Earlier releases\n    write no cloud configuration for a kind that they do not know, which is a warning.\n\n## How the failure looks\n\nThe role `openshift_cloud_provider` fails, because it has no task file of that name.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_cloudprovider_kind=gcp\nopenshift_gcp_project=shop\nopenshift_gcp_prefix=prod\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_cloudprovider_kind=gce\nopenshift_gcp_project=shop\nopenshift_gcp_prefix=prod\n```\n"
	},
	{
		"id": "cloud/openstack-login",
		"severity": "warning",
		"summary": "The OpenStack cloud provider has an address, a user, a password and a tenant.",
		"why": "If one is missing, the installer skips `openstack.conf` without a word, and the services that need it do not start unless you put it there yourself. A tenant may be given by id or by name. From 3.10 `openshift_cloudprovider_openstack_conf_file` replaces them all.",
		"page": "# cloud/openstack-login\n\nThe OpenStack cloud provider has an address, a user, a password and a tenant.\n\nSeverity: warning. Releases: 3.2+.\n\nIf one is missing, the installer skips `openstack.conf` without a word, and the services that need it do not start unless you put it there yourself. A tenant may be given by id or by name. From 3.10 `openshift_cloudprovider_openstack_conf_file` replaces them all.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_cloudprovider_kind=openstack\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_cloudprovider_kind=openstack\nopenshift_cloudprovider_openstack_conf_file=files/openstack.conf\n```\n"
	},
	{
		"id": "cloud/settings",
		"severity": "error",
		"summary": "A cloud provider has the settings that it needs.",
		"why": "AWS needs a cluster id from 3.7, vSphere its vCenter and GCE its project and prefix from 3.9, and Azure its service principal and place from 3.10.",
		"page": "# cloud/settings\n\nA cloud provider has the settings that it needs.\n\nSeverity: error. Releases: 3.7+.\n\nAWS needs a cluster id from 3.7, vSphere its vCenter and GCE its project and prefix from 3.9, and Azure its service principal and place from 3.10.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible-contrib/pull/961>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_cloudprovider_kind=aws\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_cloudprovider_kind=aws\nopenshift_clusterid=prod\n```\n"
	},
	{
		"id": "cluster/api-version",
		"severity": "error",
		"summary": "`apiVersion` must be `v1` in install-config and `v1beta1` in agent-config.",
		"why": "The installer reads nothing else until it knows the version. It also converts `v1beta3` and `v1beta4`, and `v1alpha1` in agent-config.",
		"page": "# cluster/api-version\n\n`apiVersion` must be `v1` in install-config and `v1beta1` in agent-config.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer reads nothing else until it knows the version. It also converts `v1beta3` and `v1beta4`, and `v1alpha1` in agent-config.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\napiVersion: v1beta1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\napiVersion: v1\n```\n"
	},
	{
		"id": "cluster/base-domain",
		"severity": "error",
		"summary": "`baseDomain` must be a DNS name that leaves room for the cluster name.",
		"why": "Every address of the cluster lies under `<name>.<baseDomain>`, which may have 253 characters at most.",
		"page": "# cluster/base-domain\n\n`baseDomain` must be a DNS name that leaves room for the cluster name.\n\nSeverity: error. Releases: 4.1+.\n\nEvery address of the cluster lies under `<name>.<baseDomain>`, which may have 253 characters at most.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nbaseDomain: .Example.com\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nbaseDomain: example.com\n```\n"
	},
	{
		"id": "cluster/bootstrap-in-place",
		"severity": "warning",
		"summary": "`bootstrapInPlace` needs an installation disk and a single control plane node.",
		"why": "Only `create single-node-ignition-config` reads the section, and only that command checks it. The agent-based installer and the assisted installer ignore it.",
		"page": "# cluster/bootstrap-in-place\n\n`bootstrapInPlace` needs an installation disk and a single control plane node.\n\nSeverity: warning. Releases: 4.1+. Methods: ipi, upi.\n\nOnly `create single-node-ignition-config` reads the section, and only that command checks it. The agent-based installer and the assisted installer ignore it.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\ncontrolPlane:\n  replicas: 1\nbootstrapInPlace: {}\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\ncontrolPlane:\n  replicas: 1\nbootstrapInPlace:\n  installationDisk: /dev/sda\n```\n"
	},
	{
		"id": "cluster/name",
		"severity": "error",
		"summary": "The cluster name must be a DNS name that its platform allows.",
		"why": "The name becomes part of every host name and cloud resource. It has at most 54 characters, starts with a letter on Azure and GCP, and has no dot on premises. Older releases allow only 14 characters on OpenStack and oVirt.",
		"page": "# cluster/name\n\nThe cluster name must be a DNS name that its platform allows.\n\nSeverity: error. Releases: 4.1+.\n\nThe name becomes part of every host name and cloud resource. It has at most 54 characters, starts with a letter on Azure and GCP, and has no dot on premises. Older releases allow only 14 characters on OpenStack and oVirt.\n\n## How the failure looks\n\nBefore 4.11 the installer accepts a dot on premises, where it breaks the settings of keepalived, and the install times out.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/5931>\n- <https://github.com/openshift/installer/pull/3934>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nmetadata:\n  name: Prod-East\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nmetadata:\n  name: prod-east\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nmetadata:\n  name: prod_east\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nmetadata:\n  name: prod-east\n```\n\n## Example 3 (release 4.8)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIP: 192.168.40.5\n    ingressVIP: 192.168.40.6\nmetadata: { name: prod.east }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIP: 192.168.40.5\n    ingressVIP: 192.168.40.6\nmetadata: { name: prod-east }\n```\n"
	},
	{
		"id": "cluster/option",
		"severity": "error",
		"summary": "`osImageStream`, `cpuPartitioningMode` and `userProvisionedDNS` must have one of their values.",
		"why": "The installer refuses an unknown OS image stream. It takes a wrong value for the other two as \"off\", and neither can be turned on after the install.",
		"page": "# cluster/option\n\n`osImageStream`, `cpuPartitioningMode` and `userProvisionedDNS` must have one of their values.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer refuses an unknown OS image stream. It takes a wrong value for the other two as \"off\", and neither can be turned on after the install.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncpuPartitioningMode: allNodes\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncpuPartitioningMode: AllNodes\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\nosImageStream: rhel10\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\nosImageStream: rhel-10\n```\n"
	},
	{
		"id": "cluster/publish",
		"severity": "error",
		"summary": "`publish` must be a strategy that the platform has.",
		"why": "`Internal` exists only on the public clouds. `Mixed` exists only on Azure, where `operatorPublishingStrategy` says which of the API and ingress is internal.",
		"page": "# cluster/publish\n\n`publish` must be a strategy that the platform has.\n\nSeverity: error. Releases: 4.1+.\n\n`Internal` exists only on the public clouds. `Mixed` exists only on Azure, where `operatorPublishingStrategy` says which of the API and ingress is internal.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\npublish: external\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\npublish: External\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\npublish: Internal\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\npublish: External\n```\n"
	},
	{
		"id": "component/autoscaler",
		"severity": "error",
		"summary": "The cluster autoscaler has AWS credentials.",
		"why": "It takes its own key and secret, or else those of the cloud provider. An instance's role is not enough.",
		"page": "# component/autoscaler\n\nThe cluster autoscaler has AWS credentials.\n\nSeverity: error. Releases: 3.11.\n\nIt takes its own key and secret, or else those of the cloud provider. An instance's role is not enough.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_cluster_autoscaler_install=true\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_cluster_autoscaler_install=true\nopenshift_cluster_autoscaler_aws_key=\"{{ lookup('env', 'AWS_ACCESS_KEY_ID') }}\"\nopenshift_cluster_autoscaler_aws_secret_key=\"{{ lookup('env', 'AWS_SECRET_ACCESS_KEY') }}\"\n```\n"
	},
	{
		"id": "component/efs-provisioner",
		"severity": "error",
		"summary": "The EFS provisioner has its file system, region and AWS keys.",
		"why": "The playbook that installs the provisioners stops without any one of them.",
		"page": "# component/efs-provisioner\n\nThe EFS provisioner has its file system, region and AWS keys.\n\nSeverity: error. Releases: 3.5+.\n\nThe playbook that installs the provisioners stops without any one of them.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_provisioners_efs=true\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_provisioners_efs=true\nopenshift_provisioners_efs_fsid=fs-47a2c22e\nopenshift_provisioners_efs_region=us-east-1\nopenshift_provisioners_efs_aws_access_key_id=\"{{ lookup('env', 'AWS_ACCESS_KEY_ID') }}\"\nopenshift_provisioners_efs_aws_secret_access_key=\"{{ lookup('env', 'AWS_SECRET_ACCESS_KEY') }}\"\n```\n"
	},
	{
		"id": "component/management",
		"severity": "error",
		"summary": "CloudForms or ManageIQ has a known template, and the storage and database that it needs.",
		"why": "The default storage class is `nfs`, so switching the component on is not enough without an NFS server. In 3.7 and 3.8 the enterprise version is a beta that has to be accepted.",
		"page": "# component/management\n\nCloudForms or ManageIQ has a known template, and the storage and database that it needs.\n\nSeverity: error. Releases: 3.7+.\n\nThe default storage class is `nfs`, so switching the component on is not enough without an NFS server. In 3.7 and 3.8 the enterprise version is a beta that has to be accepted.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_management_install_management=true\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_management_install_management=true\nopenshift_management_storage_class=preconfigured\n```\n"
	},
	{
		"id": "component/metering",
		"severity": "error",
		"summary": "Metering's database on RDS is MySQL or PostgreSQL.",
		"why": "The role knows the drivers of these two. Another engine needs `openshift_metering_hive_metastore_db_driver`.",
		"page": "# component/metering\n\nMetering's database on RDS is MySQL or PostgreSQL.\n\nSeverity: error. Releases: 3.11.\n\nThe role knows the drivers of these two. Another engine needs `openshift_metering_hive_metastore_db_driver`.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_metering_install=true\nopenshift_metering_hive_metastore_db_use_rds=true\nopenshift_metering_hive_metastore_db_rds_instance_db_engine=postgresql\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_metering_install=true\nopenshift_metering_hive_metastore_db_use_rds=true\nopenshift_metering_hive_metastore_db_rds_instance_db_engine=postgres\n```\n"
	},
	{
		"id": "component/problem-detector",
		"severity": "error",
		"summary": "The node problem detector's pull policy is one that Kubernetes knows.",
		"why": "The role checks it, case included, when the rest of the cluster is already installed.",
		"page": "# component/problem-detector\n\nThe node problem detector's pull policy is one that Kubernetes knows.\n\nSeverity: error. Releases: 3.10+.\n\nThe role checks it, case included, when the rest of the cluster is already installed.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_node_problem_detector_install=true\nopenshift_node_problem_detector_image_pull_policy=always\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_node_problem_detector_install=true\nopenshift_node_problem_detector_image_pull_policy=Always\n```\n"
	},
	{
		"id": "component/service-broker",
		"severity": "error",
		"summary": "The Ansible service broker's registry has the settings that its type needs.",
		"why": "The type `rhcc` needs a URL, and `dockerhub` an organization, and in 3.6 a login too. Only the usual type has defaults: `rhcc` for an enterprise install, and from 3.7 `dockerhub` for origin.",
		"page": "# component/service-broker\n\nThe Ansible service broker's registry has the settings that its type needs.\n\nSeverity: error. Releases: 3.6+.\n\nThe type `rhcc` needs a URL, and `dockerhub` an organization, and in 3.6 a login too. Only the usual type has defaults: `rhcc` for an enterprise install, and from 3.7 `dockerhub` for origin.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nansible_service_broker_registry_type=rhcc\n```\n\nRight, in `hosts`:\n\n```ini\nansible_service_broker_registry_type=rhcc\nansible_service_broker_registry_url=https://mirror.example.com\n```\n"
	},
	{
		"id": "credentials/fips-key",
		"severity": "error",
		"summary": "With `fips: true`, SSH keys must be RSA or ECDSA.",
		"why": "Nodes in FIPS mode refuse every other key type. From OpenShift 4.9 the installer checks the first key; a key that it does not check gets a warning.",
		"page": "# credentials/fips-key\n\nWith `fips: true`, SSH keys must be RSA or ECDSA.\n\nSeverity: error. Releases: 4.1+.\n\nNodes in FIPS mode refuse every other key type. From OpenShift 4.9 the installer checks the first key; a key that it does not check gets a warning.\n\n## How the failure looks\n\nThe install goes through, but SSH to a node ends in `Permission denied (publickey)`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/issues/30879>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfips: true\nsshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcH\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfips: true\nsshKey: <an RSA or ECDSA key>\n```\n"
	},
	{
		"id": "credentials/mode",
		"severity": "error",
		"summary": "`credentialsMode` must be a mode that the platform has.",
		"why": "AWS and GCP have all three modes, and Azure has had no `Mint` since 4.9. The other clouds have one mode, and platforms without cloud credentials refuse the key.",
		"page": "# credentials/mode\n\n`credentialsMode` must be a mode that the platform has.\n\nSeverity: error. Releases: 4.1+.\n\nAWS and GCP have all three modes, and Azure has had no `Mint` since 4.9. The other clouds have one mode, and platforms without cloud credentials refuse the key.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: eu-west-1\ncredentialsMode: manual\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: eu-west-1\ncredentialsMode: Manual\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncredentialsMode: Manual\nplatform:\n  none: {}\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\n```\n"
	},
	{
		"id": "credentials/pull-secret",
		"severity": "error",
		"summary": "`pullSecret` must be JSON with credentials for each registry under `auths`.",
		"why": "The installer refuses any other shape. An absent or empty pull secret passes here, since most repositories add it just before the install.",
		"page": "# credentials/pull-secret\n\n`pullSecret` must be JSON with credentials for each registry under `auths`.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer refuses any other shape. An absent or empty pull secret passes here, since most repositories add it just before the install.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\npullSecret: \"{'auths':{'registry.example.com':{'auth':'aWQ6cGFzcw=='}}}\"\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\npullSecret: '{\"auths\":{\"registry.example.com\":{\"auth\":\"aWQ6cGFzcw==\"}}}'\n```\n"
	},
	{
		"id": "credentials/registry-auth",
		"severity": "warning",
		"summary": "Each `auth` in the pull secret must be `user:password` in base64.",
		"why": "The installer checks only that `auth` is there. The container tools on the bootstrap node decode it, and one bad entry can stop every pull.",
		"page": "# credentials/registry-auth\n\nEach `auth` in the pull secret must be `user:password` in base64.\n\nSeverity: warning. Releases: 4.1+.\n\nThe installer checks only that `auth` is there. The container tools on the bootstrap node decode it, and one bad entry can stop every pull.\n\n## How the failure looks\n\n`bootkube.service` starts again and again with `illegal base64 data at input byte`, or a pull fails with `unable to parse auth field`.\n\n## Public reports\n\n- <https://github.com/cragr/okd4_files/issues/15>\n- <https://github.com/okd-project/okd/issues/1786>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\npullSecret: '{\"auths\":{\"registry.example.com\":{\"auth\":\"id:pass\"}}}'\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\npullSecret: '{\"auths\":{\"registry.example.com\":{\"auth\":\"aWQ6cGFzcw==\"}}}'\n```\n"
	},
	{
		"id": "credentials/ssh-key",
		"severity": "error",
		"summary": "`sshKey` must hold public keys in the form of `authorized_keys`.",
		"why": "The installer wants the content of a `.pub` file. Up to 4.19 one readable key is enough; from 4.20 every line must be a key, so comments are refused too.",
		"page": "# credentials/ssh-key\n\n`sshKey` must hold public keys in the form of `authorized_keys`.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer wants the content of a `.pub` file. Up to 4.19 one readable key is enough; from 4.20 every line must be a key, so comments are refused too.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nsshKey: AAAAC3NzaC1lZDI1NTE5AAAAIAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcH admin\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nsshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcH admin\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nsshKey: |\n  # operations\n  ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcH\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nsshKey: |\n  ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcH operations\n```\n"
	},
	{
		"id": "deployment/become-for-all",
		"severity": "warning",
		"summary": "`ansible_become` is set for the hosts of the cluster, not for `all`.",
		"why": "Variables of `all` reach the Ansible host too, and beat the `become: no` of a task. Local tasks then ask for a password, or leave temporary files that only root can read.",
		"page": "# deployment/become-for-all\n\n`ansible_become` is set for the hosts of the cluster, not for `all`.\n\nSeverity: warning. Releases: 3.x.\n\nVariables of `all` reach the Ansible host too, and beat the `become: no` of a task. Local tasks then ask for a password, or leave temporary files that only root can read.\n\n## How the failure looks\n\nA task on the Ansible host fails with `Failed to fetch the file: [Errno 13] Permission denied` or `sudo: a password is required`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/6544>\n- <https://github.com/openshift/openshift-ansible/pull/10865>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[all:vars]\nansible_become=true\n```\n\nRight, in `hosts`:\n\n```ini\nansible_become=true\n```\n"
	},
	{
		"id": "deployment/broker-removal",
		"severity": "error",
		"summary": "A service broker is not both removed and installed.",
		"why": "Both brokers are installed by default, so removing one takes two variables.",
		"page": "# deployment/broker-removal\n\nA service broker is not both removed and installed.\n\nSeverity: error. Releases: 3.7+.\n\nBoth brokers are installed by default, so removing one takes two variables.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\ntemplate_service_broker_remove=true\n```\n\nRight, in `hosts`:\n\n```ini\ntemplate_service_broker_remove=true\ntemplate_service_broker_install=False\n```\n"
	},
	{
		"id": "deployment/container-runtime",
		"severity": "error",
		"summary": "The container runtime suits the way that the node runs.",
		"why": "In 3.7 and 3.8, CRI-O cannot serve a containerized node unless that is a system container. In 3.8 and 3.9, Docker in a system container takes no `openshift_docker_options`.",
		"page": "# deployment/container-runtime\n\nThe container runtime suits the way that the node runs.\n\nSeverity: error. Releases: 3.7-3.9.\n\nIn 3.7 and 3.8, CRI-O cannot serve a containerized node unless that is a system container. In 3.8 and 3.9, Docker in a system container takes no `openshift_docker_options`.\n\n## Example 1 (release 3.7)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_release=v3.7\ncontainerized=true\nopenshift_use_crio=true\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_release=v3.7\ncontainerized=true\nopenshift_use_crio=true\nopenshift_use_node_system_container=true\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_docker_use_system_container=true\nopenshift_docker_options=--log-driver=journald\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_docker_options=--log-driver=journald\n```\n"
	},
	{
		"id": "deployment/health-check",
		"severity": "warning",
		"summary": "`openshift_disable_check` spells each check right, with commas between them.",
		"why": "The playbooks pass over a name that they do not know, so the check still runs.",
		"page": "# deployment/health-check\n\n`openshift_disable_check` spells each check right, with commas between them.\n\nSeverity: warning. Releases: 3.6+.\n\nThe playbooks pass over a name that they do not know, so the check still runs.\n\n## How the failure looks\n\nThe install stops at a health check that the inventory seems to switch off.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_disable_check=disk_availablity memory_availability\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_disable_check=disk_availability,memory_availability\n```\n"
	},
	{
		"id": "deployment/host-name",
		"severity": "warning",
		"summary": "A variable for a host name holds a bare name, and one for an address holds an address.",
		"why": "The playbooks put a scheme and a port around each name, and list names and addresses in certificates. The port of the API is `openshift_master_api_port`.",
		"page": "# deployment/host-name\n\nA variable for a host name holds a bare name, and one for an address holds an address.\n\nSeverity: warning. Releases: 3.x.\n\nThe playbooks put a scheme and a port around each name, and list names and addresses in certificates. The port of the API is `openshift_master_api_port`.\n\n## How the failure looks\n\nThe install waits in vain for the API at a malformed URL, or the console redirects to one.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_cluster_public_hostname=https://console.example.com\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_cluster_public_hostname=console.example.com\n```\n"
	},
	{
		"id": "deployment/host-name-length",
		"severity": "error",
		"summary": "A name that the inventory gives a host has at most 63 characters, or 64 up to 3.6.",
		"why": "The name goes into a node label and a certificate, which limit its length.",
		"page": "# deployment/host-name-length\n\nA name that the inventory gives a host has at most 63 characters, or 64 up to 3.6.\n\nSeverity: error. Releases: 3.x.\n\nThe name goes into a node label and a certificate, which limit its length.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_public_hostname=master1-public-endpoint-of-the-staging-cluster-in-west.example.com\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_public_hostname=master1.example.com\n```\n"
	},
	{
		"id": "deployment/image-pattern",
		"severity": "error",
		"summary": "`oreg_url` is a pattern of image names, not the address of a registry.",
		"why": "The playbooks put the name of each image in place of `${component}`, and its tag in place of `${version}`. From 3.10 they also cut the pattern apart to find the etcd image.",
		"page": "# deployment/image-pattern\n\n`oreg_url` is a pattern of image names, not the address of a registry.\n\nSeverity: error. Releases: 3.x.\n\nThe playbooks put the name of each image in place of `${component}`, and its tag in place of `${version}`. From 3.10 they also cut the pattern apart to find the etcd image.\n\n## How the failure looks\n\nA task that needs the etcd image fails with `oreg_url malformed`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/10399>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\noreg_url=mirror.example.com\n```\n\nRight, in `hosts`:\n\n```ini\noreg_url=mirror.example.com/openshift/origin-${component}:${version}\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\noreg_url=https://mirror.example.com/openshift/origin-${component}:${version}\n```\n\nRight, in `hosts`:\n\n```ini\noreg_url=mirror.example.com/openshift/origin-${component}:${version}\n```\n"
	},
	{
		"id": "deployment/json-text",
		"severity": "error",
		"summary": "A variable that holds a list or dictionary is a Python literal or JSON.",
		"why": "Ansible keeps an INI value as text unless it is a Python literal, and 3.11 refuses such text unless it is JSON. `{'enabled': true}` is neither.",
		"page": "# deployment/json-text\n\nA variable that holds a list or dictionary is a Python literal or JSON.\n\nSeverity: error. Releases: 3.11.\n\nAnsible keeps an INI value as text unless it is a Python literal, and 3.11 refuses such text unless it is JSON. `{'enabled': true}` is neither.\n\n## How the failure looks\n\nThe sanity checks stop with `Found invalid json format variables`.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_audit_config=enabled\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_audit_config={\"enabled\": true}\n```\n"
	},
	{
		"id": "deployment/kubelet-name",
		"severity": "error",
		"summary": "Outside Azure, no new node sets `openshift_kubelet_name_override`.",
		"why": "The variable exists to carry old node names through an upgrade, and `prerequisites.yml` refuses it. While `new_nodes` has hosts, only those are checked. Turn this rule off for a cluster that is only upgraded.",
		"page": "# deployment/kubelet-name\n\nOutside Azure, no new node sets `openshift_kubelet_name_override`.\n\nSeverity: error. Releases: 3.10.56-3.10, 3.11.30+.\n\nThe variable exists to carry old node names through an upgrade, and `prerequisites.yml` refuses it. While `new_nodes` has hosts, only those are checked. Turn this rule off for a cluster that is only upgraded.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one openshift_kubelet_name_override=master1\n```\n\nRight, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\n```\n"
	},
	{
		"id": "deployment/registry-login",
		"severity": "warning",
		"summary": "An install from `registry.redhat.io` has `oreg_auth_user` and `oreg_auth_password`.",
		"why": "That registry is the default of an enterprise install, and needs a login. The password is often passed with `-e`, so this is only a warning.",
		"page": "# deployment/registry-login\n\nAn install from `registry.redhat.io` has `oreg_auth_user` and `oreg_auth_password`.\n\nSeverity: warning. Releases: 3.11.\n\nThat registry is the default of an enterprise install, and needs a login. The password is often passed with `-e`, so this is only a warning.\n\n## How the failure looks\n\nThe sanity checks stop with `oreg_auth_user and oreg_auth_password must be provided`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/pull/12495>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_deployment_type=openshift-enterprise\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_deployment_type=openshift-enterprise\noreg_auth_user=installer\noreg_auth_password=\"{{ vault_registry_password }}\"\n```\n"
	},
	{
		"id": "deployment/two-types",
		"severity": "error",
		"summary": "`deployment_type` and `openshift_deployment_type` agree.",
		"why": "3.6 and 3.7 refuse a difference. Later releases ignore `deployment_type`, which is a warning.",
		"page": "# deployment/two-types\n\n`deployment_type` and `openshift_deployment_type` agree.\n\nSeverity: error. Releases: 3.6+.\n\n3.6 and 3.7 refuse a difference. Later releases ignore `deployment_type`, which is a warning.\n\n## Example 1 (release 3.7)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_deployment_type=origin\ndeployment_type=openshift-enterprise\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_deployment_type=origin\n```\n"
	},
	{
		"id": "deployment/type",
		"severity": "error",
		"summary": "Every host has the deployment type `origin` or `openshift-enterprise`.",
		"why": "The playbooks check load balancers and NFS servers too. Up to 3.5 they read only `deployment_type`; later that stands in for `openshift_deployment_type`. Up to 3.6 they also take `enterprise`, `atomic-enterprise` and `online`.",
		"page": "# deployment/type\n\nEvery host has the deployment type `origin` or `openshift-enterprise`.\n\nSeverity: error. Releases: 3.x.\n\nThe playbooks check load balancers and NFS servers too. Up to 3.5 they read only `deployment_type`; later that stands in for `openshift_deployment_type`. Up to 3.6 they also take `enterprise`, `atomic-enterprise` and `online`.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_deployment_type=okd\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_deployment_type=origin\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_deployment_type=Origin\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_deployment_type=origin\n```\n"
	},
	{
		"id": "external/cloud-controller",
		"severity": "error",
		"summary": "An external platform that brings its own cloud controller says so with `External`.",
		"why": "Any other value means that there is none, so nodes are not initialised by the provider. The agent-based installer needs it on Oracle Cloud, which in 4.14 is its only external platform.",
		"page": "# external/cloud-controller\n\nAn external platform that brings its own cloud controller says so with `External`.\n\nSeverity: error. Releases: 4.14+.\n\nAny other value means that there is none, so nodes are not initialised by the provider. The agent-based installer needs it on Oracle Cloud, which in 4.14 is its only external platform.\n\n## Example 1 (method agent)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  external:\n    platformName: oci\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  external:\n    platformName: oci\n    cloudControllerManager: External\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  external:\n    platformName: oci\n    cloudControllerManager: external\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  external:\n    platformName: oci\n    cloudControllerManager: External\n```\n"
	},
	{
		"id": "feature/gated",
		"severity": "error",
		"summary": "A setting that is still in preview needs its feature gate.",
		"why": "The installer refuses the setting until a feature set turns the gate on. Such a cluster can never be upgraded, so the fix is offered only where the set is already `CustomNoUpgrade`.",
		"page": "# feature/gated\n\nA setting that is still in preview needs its feature gate.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer refuses the setting until a feature set turns the gate on. Such a cluster can never be upgraded, so the fix is offered only where the set is already `CustomNoUpgrade`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nosImageStream: rhel-10\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\nosImageStream: rhel-10\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nosImageStream: rhel-10\nfeatureSet: CustomNoUpgrade\nfeatureGates:\n- DualReplica=true\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nosImageStream: rhel-10\nfeatureSet: CustomNoUpgrade\nfeatureGates:\n- DualReplica=true\n- OSStreams=true\n```\n"
	},
	{
		"id": "feature/gates",
		"severity": "error",
		"summary": "`featureGates` needs the `CustomNoUpgrade` feature set, and entries of the form `Name=true`.",
		"why": "The other feature sets have fixed gates, and the installer refuses a list beside them.",
		"page": "# feature/gates\n\n`featureGates` needs the `CustomNoUpgrade` feature set, and entries of the form `Name=true`.\n\nSeverity: error. Releases: 4.1+.\n\nThe other feature sets have fixed gates, and the installer refuses a list beside them.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfeatureSet: CustomNoUpgrade\nfeatureGates:\n- OSStreams=yes\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfeatureSet: CustomNoUpgrade\nfeatureGates:\n- OSStreams=true\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfeatureGates:\n- OSStreams=true\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfeatureGates:\n- OSStreams=true\nfeatureSet: CustomNoUpgrade\n```\n"
	},
	{
		"id": "feature/set",
		"severity": "error",
		"summary": "`featureSet` must be a feature set that the release has.",
		"why": "The installer refuses any other name, and 4.17 to 4.19 crash on it. The default set has no name: leave the key out. `OKD` works only with the installer of OKD.",
		"page": "# feature/set\n\n`featureSet` must be a feature set that the release has.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer refuses any other name, and 4.17 to 4.19 crash on it. The default set has no name: leave the key out. `OKD` works only with the installer of OKD.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreview\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfeatureSet: Default\nfips: false\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfips: false\n```\n"
	},
	{
		"id": "feature/unknown-gate",
		"severity": "warning",
		"summary": "Each entry of `featureGates` should name a gate that the release has.",
		"why": "The installer passes any name on to the cluster, where a misspelt or retired gate does nothing.",
		"page": "# feature/unknown-gate\n\nEach entry of `featureGates` should name a gate that the release has.\n\nSeverity: warning. Releases: 4.1+.\n\nThe installer passes any name on to the cluster, where a misspelt or retired gate does nothing.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfeatureSet: CustomNoUpgrade\nfeatureGates:\n- OSStream=true\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfeatureSet: CustomNoUpgrade\nfeatureGates:\n- OSStreams=true\n```\n"
	},
	{
		"id": "gcp/cluster-name",
		"severity": "error",
		"summary": "A GCP cluster's name neither starts with `goog` nor holds a spelling of `google`.",
		"why": "Storage buckets are named after the cluster, and GCP keeps such names to itself. From 4.8 the installer refuses them; before, it fails when it creates the bootstrap bucket.",
		"page": "# gcp/cluster-name\n\nA GCP cluster's name neither starts with `goog` nor holds a spelling of `google`.\n\nSeverity: error. Releases: 4.2+.\n\nStorage buckets are named after the cluster, and GCP keeps such names to itself. From 4.8 the installer refuses them; before, it fails when it creates the bootstrap bucket.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nmetadata:\n  name: google-prod\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nmetadata:\n  name: gcp-prod\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n```\n"
	},
	{
		"id": "gcp/confidential-compute",
		"severity": "error",
		"summary": "A confidential machine stops for host maintenance, and belongs to a family that has the technology.",
		"why": "Confidential machines cannot migrate while they run. From 4.16 to 4.18 the installer wants `onHostMaintenance: Terminate` in the same block as `confidentialCompute`. Other releases find out only when they talk to GCP.",
		"page": "# gcp/confidential-compute\n\nA confidential machine stops for host maintenance, and belongs to a family that has the technology.\n\nSeverity: error. Releases: 4.13+.\n\nConfidential machines cannot migrate while they run. From 4.16 to 4.18 the installer wants `onHostMaintenance: Terminate` in the same block as `confidentialCompute`. Other releases find out only when they talk to GCP.\n\n## Example 1 (release 4.18)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    defaultMachinePlatform:\n      type: n2d-standard-4\n      confidentialCompute: Enabled\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    defaultMachinePlatform:\n      type: n2d-standard-4\n      confidentialCompute: Enabled\n      onHostMaintenance: Terminate\n```\n"
	},
	{
		"id": "gcp/disk-for-machine",
		"severity": "warning",
		"summary": "A disk type is one that the pool's machine family can attach.",
		"why": "The newest families take only Hyperdisk, and the older ones cannot use it. GCP keeps widening what each family supports, so this is a warning.",
		"page": "# gcp/disk-for-machine\n\nA disk type is one that the pool's machine family can attach.\n\nSeverity: warning. Releases: 4.5+.\n\nThe newest families take only Hyperdisk, and the older ones cannot use it. GCP keeps widening what each family supports, so this is a warning.\n\n## How the failure looks\n\nThe installer stops with `instance requires one of the following disk types`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    defaultMachinePlatform:\n      type: n4-standard-4\n      osDisk:\n        diskType: pd-ssd\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    defaultMachinePlatform:\n      type: n4-standard-4\n      osDisk:\n        diskType: hyperdisk-balanced\n```\n"
	},
	{
		"id": "gcp/firewall-rules",
		"severity": "error",
		"summary": "The keys for firewall rules hold allowed values.",
		"why": "`createFirewallRules` existed only in 4.12, and `firewallRulesManagement` came in 4.21. Rules that the installer does not manage must exist already, so they need an existing network.",
		"page": "# gcp/firewall-rules\n\nThe keys for firewall rules hold allowed values.\n\nSeverity: error. Releases: 4.12+.\n\n`createFirewallRules` existed only in 4.12, and `firewallRulesManagement` came in 4.21. Rules that the installer does not manage must exist already, so they need an existing network.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    firewallRulesManagement: managed\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    firewallRulesManagement: Managed\n```\n"
	},
	{
		"id": "gcp/licenses",
		"severity": "error",
		"summary": "An image license is an HTTPS URL.",
		"why": "The installer copies the boot image with these licenses. The key was removed in 4.14.",
		"page": "# gcp/licenses\n\nAn image license is an HTTPS URL.\n\nSeverity: error. Releases: 4.6-4.13.\n\nThe installer copies the boot image with these licenses. The key was removed in 4.14.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    licenses:\n    - compute.googleapis.com/compute/v1/projects/vm-options/global/licenses/enable-vmx\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    licenses:\n    - https://compute.googleapis.com/compute/v1/projects/vm-options/global/licenses/enable-vmx\n```\n"
	},
	{
		"id": "gcp/machine-choice",
		"severity": "warning",
		"summary": "`secureBoot`, `onHostMaintenance` and `confidentialCompute` hold allowed values.",
		"why": "The installer does not check these words when it loads the file, so a near miss leaves the feature off or fails when the machines are made.",
		"page": "# gcp/machine-choice\n\n`secureBoot`, `onHostMaintenance` and `confidentialCompute` hold allowed values.\n\nSeverity: warning. Releases: 4.13+.\n\nThe installer does not check these words when it loads the file, so a near miss leaves the feature off or fails when the machines are made.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    defaultMachinePlatform:\n      secureBoot: enabled\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    defaultMachinePlatform:\n      secureBoot: Enabled\n```\n"
	},
	{
		"id": "gcp/network",
		"severity": "error",
		"summary": "An existing network comes with both its subnets, and is given wherever another key needs one.",
		"why": "A shared VPC and a private service endpoint need an existing network. A private DNS zone in another project needs a shared VPC.",
		"page": "# gcp/network\n\nAn existing network comes with both its subnets, and is given wherever another key needs one.\n\nSeverity: error. Releases: 4.3+.\n\nA shared VPC and a private service endpoint need an existing network. A private DNS zone in another project needs a shared VPC.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    network: shared\n    controlPlaneSubnet: control\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    network: shared\n    controlPlaneSubnet: control\n    computeSubnet: compute\n```\n"
	},
	{
		"id": "gcp/network-tags",
		"severity": "error",
		"summary": "A network tag is a short name in lower case.",
		"why": "Firewall rules and routes pick machines by these tags.",
		"page": "# gcp/network-tags\n\nA network tag is a short name in lower case.\n\nSeverity: error. Releases: 4.12+.\n\nFirewall rules and routes pick machines by these tags.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    defaultMachinePlatform:\n      tags: [Web-Tier]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    defaultMachinePlatform:\n      tags: [web-tier]\n```\n"
	},
	{
		"id": "gcp/os-disk",
		"severity": "error",
		"summary": "An OS disk holds 16 to 65536 GB, and has a type that suits its pool.",
		"why": "`pd-standard` is too slow for etcd, so it is refused for the control plane and in `defaultMachinePlatform`. Before 4.16 those two take only `pd-ssd`.",
		"page": "# gcp/os-disk\n\nAn OS disk holds 16 to 65536 GB, and has a type that suits its pool.\n\nSeverity: error. Releases: 4.5+.\n\n`pd-standard` is too slow for etcd, so it is refused for the control plane and in `defaultMachinePlatform`. Before 4.16 those two take only `pd-ssd`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    defaultMachinePlatform:\n      osDisk:\n        diskType: pd_ssd\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    defaultMachinePlatform:\n      osDisk:\n        diskType: pd-ssd\n```\n"
	},
	{
		"id": "gcp/project",
		"severity": "warning",
		"summary": "A GCP cluster names its project.",
		"why": "The installer does not check that `projectID` is there, and sends its first request to a project without a name.",
		"page": "# gcp/project\n\nA GCP cluster names its project.\n\nSeverity: warning. Releases: 4.2+.\n\nThe installer does not check that `projectID` is there, and sends its first request to a project without a name.\n\n## How the failure looks\n\nThe first request to GCP fails.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    region: us-east1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    region: us-east1\n    projectID: my-project\n```\n"
	},
	{
		"id": "gcp/service-account",
		"severity": "error",
		"summary": "Before 4.17, only the control plane of a shared VPC install has a `serviceAccount`.",
		"why": "Those releases create the service accounts themselves in every other case.",
		"page": "# gcp/service-account\n\nBefore 4.17, only the control plane of a shared VPC install has a `serviceAccount`.\n\nSeverity: error. Releases: 4.13-4.16.\n\nThose releases create the service accounts themselves in every other case.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncompute:\n- name: worker\n  platform:\n    gcp:\n      serviceAccount: nodes@example.com\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncompute:\n- name: worker\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n```\n"
	},
	{
		"id": "gcp/user-labels",
		"severity": "error",
		"summary": "There are 32 user labels at most, in lower case and without a reserved prefix.",
		"why": "GCP allows 64 labels on a resource, and OpenShift keeps half of them for itself.",
		"page": "# gcp/user-labels\n\nThere are 32 user labels at most, in lower case and without a reserved prefix.\n\nSeverity: error. Releases: 4.14+.\n\nGCP allows 64 labels on a resource, and OpenShift keeps half of them for itself.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    userLabels:\n    - key: Team\n      value: billing\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    userLabels:\n    - key: team\n      value: billing\n```\n"
	},
	{
		"id": "gcp/user-tags",
		"severity": "error",
		"summary": "There are 50 user tags at most, each with a parent, a key and a value.",
		"why": "A tag must exist in GCP before the install. 4.14 and 4.15 check its form; later releases look it up.",
		"page": "# gcp/user-tags\n\nThere are 50 user tags at most, each with a parent, a key and a value.\n\nSeverity: error. Releases: 4.14+.\n\nA tag must exist in GCP before the install. 4.14 and 4.15 check its form; later releases look it up.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    userTags:\n    - key: team\n      value: billing\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    userTags:\n    - key: team\n      value: billing\n      parentID: my-project\n```\n"
	},
	{
		"id": "glusterfs/devices",
		"severity": "error",
		"summary": "Each GlusterFS host lists its disks in `glusterfs_devices`.",
		"why": "The installer builds the storage topology from these lists, for external clusters too, unless `openshift_storage_glusterfs_heketi_topology_load` is off. A path that is not in a list is read letter by letter.",
		"page": "# glusterfs/devices\n\nEach GlusterFS host lists its disks in `glusterfs_devices`.\n\nSeverity: error. Releases: 3.6+.\n\nThe installer builds the storage topology from these lists, for external clusters too, unless `openshift_storage_glusterfs_heketi_topology_load` is off. A path that is not in a list is read letter by letter.\n\n## How the failure looks\n\nWith the cluster already up, the GlusterFS role fails while it writes or loads the heketi topology.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/5071>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_storage_glusterfs_is_native=false\n[glusterfs]\nstore[1:3].example.com\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_storage_glusterfs_is_native=false\n[glusterfs]\nstore[1:3].example.com glusterfs_devices='[\"/dev/sdc\"]'\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_storage_glusterfs_is_native=false\n[glusterfs]\nstore[1:3].example.com glusterfs_devices=/dev/sdc\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_storage_glusterfs_is_native=false\n[glusterfs]\nstore[1:3].example.com glusterfs_devices=\"['/dev/sdc']\"\n```\n"
	},
	{
		"id": "glusterfs/host-count",
		"severity": "error",
		"summary": "Containerized GlusterFS has at least three hosts.",
		"why": "Each volume has three replicas. The installer counts the hosts only once the rest of the cluster is up. An external cluster, with `openshift_storage_glusterfs_is_native=false`, may have any number.",
		"page": "# glusterfs/host-count\n\nContainerized GlusterFS has at least three hosts.\n\nSeverity: error. Releases: 3.6+.\n\nEach volume has three replicas. The installer counts the hosts only once the rest of the cluster is up. An external cluster, with `openshift_storage_glusterfs_is_native=false`, may have any number.\n\n## How the failure looks\n\nWith the cluster already up, the install stops with `There must be at least three GlusterFS nodes specified`.\n\n## Public reports\n\n- <https://github.com/heketi/heketi/issues/1619>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[glusterfs]\nstore[1:2].example.com glusterfs_devices='[\"/dev/sdc\"]'\n[nodes:children]\nglusterfs\n[glusterfs:vars]\nopenshift_node_group_name=node-config-compute\n```\n\nRight, in `hosts`:\n\n```ini\n[glusterfs]\nstore[1:3].example.com glusterfs_devices='[\"/dev/sdc\"]'\n[nodes:children]\nglusterfs\n[glusterfs:vars]\nopenshift_node_group_name=node-config-compute\n```\n"
	},
	{
		"id": "glusterfs/image-tag",
		"severity": "error",
		"summary": "The enterprise GlusterFS images name one fixed version.",
		"why": "The installer refuses the tag `latest`, although its own defaults use it, so each image has to be set. From\n    3.11.135 the three tags must also be equal up to the first dash, even for an image that is not deployed.",
		"page": "# glusterfs/image-tag\n\nThe enterprise GlusterFS images name one fixed version.\n\nSeverity: error. Releases: 3.10.111-3.10, 3.11.81+.\n\nThe installer refuses the tag `latest`, although its own defaults use it, so each image has to be set. From\n    3.11.135 the three tags must also be equal up to the first dash, even for an image that is not deployed.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_deployment_type=openshift-enterprise\n[glusterfs]\nstore[1:3].example.com glusterfs_devices='[\"/dev/sdc\"]'\n[nodes:children]\nglusterfs\n[glusterfs:vars]\nopenshift_node_group_name=node-config-compute\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_deployment_type=openshift-enterprise\nopenshift_storage_glusterfs_image=registry.redhat.io/rhgs3/rhgs-server-rhel7:v3.11\nopenshift_storage_glusterfs_heketi_image=registry.redhat.io/rhgs3/rhgs-volmanager-rhel7:v3.11\nopenshift_storage_glusterfs_block_image=registry.redhat.io/rhgs3/rhgs-gluster-block-prov-rhel7:v3.11\n[glusterfs]\nstore[1:3].example.com glusterfs_devices='[\"/dev/sdc\"]'\n[nodes:children]\nglusterfs\n[glusterfs:vars]\nopenshift_node_group_name=node-config-compute\n```\n"
	},
	{
		"id": "glusterfs/not-a-node",
		"severity": "error",
		"summary": "Each host of containerized GlusterFS is a node.",
		"why": "GlusterFS runs in pods, and the installer labels each of its hosts as a node to put them there. The hosts of an\n    external cluster, with `openshift_storage_glusterfs_is_native=false`, need not be nodes.",
		"page": "# glusterfs/not-a-node\n\nEach host of containerized GlusterFS is a node.\n\nSeverity: error. Releases: 3.6+.\n\nGlusterFS runs in pods, and the installer labels each of its hosts as a node to put them there. The hosts of an\n    external cluster, with `openshift_storage_glusterfs_is_native=false`, need not be nodes.\n\n## How the failure looks\n\nThe task `Label GlusterFS nodes` fails with `Error from server (NotFound)`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/6053>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[glusterfs]\nstore[1:3].example.com glusterfs_devices='[\"/dev/sdc\"]'\n```\n\nRight, in `hosts`:\n\n```ini\n[glusterfs]\nstore[1:3].example.com glusterfs_devices='[\"/dev/sdc\"]'\n[nodes:children]\nglusterfs\n[glusterfs:vars]\nopenshift_node_group_name=node-config-compute\n```\n"
	},
	{
		"id": "glusterfs/untagged-image",
		"severity": "error",
		"summary": "In 3.10 the GlusterFS images of your own have tags.",
		"why": "The tag moved from a variable of its own into the name of the image. The playbooks check it only where all eight images are set.",
		"page": "# glusterfs/untagged-image\n\nIn 3.10 the GlusterFS images of your own have tags.\n\nSeverity: error. Releases: 3.10.\n\nThe tag moved from a variable of its own into the name of the image. The playbooks check it only where all eight images are set.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_storage_glusterfs_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_block_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_s3_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_heketi_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_registry_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_registry_block_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_registry_s3_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_registry_heketi_image=mirror.example.com/gluster\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_storage_glusterfs_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_block_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_s3_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_heketi_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_registry_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_registry_block_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_registry_s3_image=mirror.example.com/gluster:v3.10\nopenshift_storage_glusterfs_registry_heketi_image=mirror.example.com/gluster:v3.10\n```\n"
	},
	{
		"id": "groups/load-balancer-on-master",
		"severity": "error",
		"summary": "No host is in both `lb` and `masters`.",
		"why": "HAProxy listens on the port of the API, and so does the master. From 3.10 `openshift_loadbalancer_frontends` can move HAProxy; before, the playbooks overrule it.",
		"page": "# groups/load-balancer-on-master\n\nNo host is in both `lb` and `masters`.\n\nSeverity: error. Releases: 3.x.\n\nHAProxy listens on the port of the API, and so does the master. From 3.10 `openshift_loadbalancer_frontends` can move HAProxy; before, the playbooks overrule it.\n\n## How the failure looks\n\nThe master service does not start, because HAProxy already listens on port 8443.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/6680>\n- <https://github.com/openshift/openshift-ansible/issues/2180>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\n[lb]\nmaster1.example.com\n```\n\nRight, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\n[lb]\nlb1.example.com\n```\n"
	},
	{
		"id": "groups/master-not-node",
		"severity": "error",
		"summary": "From 3.10 every master is in `nodes` too.",
		"why": "The control plane runs as static pods, which the node service starts. Nothing checks this, and the install fails minutes in.",
		"page": "# groups/master-not-node\n\nFrom 3.10 every master is in `nodes` too.\n\nSeverity: error. Releases: 3.10+.\n\nThe control plane runs as static pods, which the node service starts. Nothing checks this, and the install fails minutes in.\n\n## How the failure looks\n\nThe prerequisites pass, and the install then fails with `Destination /etc/sysconfig/origin-node does not exist !`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/11224>\n- <https://github.com/openshift/openshift-ansible/issues/9932>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\nmaster1.example.com\n[nodes]\nnode1.example.com openshift_node_group_name=node-config-all-in-one\n```\n\nRight, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\nnode1.example.com openshift_node_group_name=node-config-all-in-one\n```\n"
	},
	{
		"id": "groups/required",
		"severity": "error",
		"summary": "The group `masters` has a host, and from 3.7 so has `etcd`.",
		"why": "Most of the install runs on the first master. Up to 3.6 a single master may embed etcd. An inventory with no hosts at all is taken to be filled in by a script.",
		"page": "# groups/required\n\nThe group `masters` has a host, and from 3.7 so has `etcd`.\n\nSeverity: error. Releases: 3.x.\n\nMost of the install runs on the first master. Up to 3.6 a single master may embed etcd. An inventory with no hosts at all is taken to be filled in by a script.\n\n## How the failure looks\n\nWithout an etcd host, 3.7 to 3.9 stop with `Running etcd as an embedded service is no longer supported`.\n\n## Public reports\n\n- <https://github.com/gshipley/installcentos/issues/6>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\n```\n\nRight, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\n```\n"
	},
	{
		"id": "groups/shared-identity",
		"severity": "warning",
		"summary": "No two nodes have the same `openshift_hostname` or `openshift_ip`.",
		"why": "A node registers under that name and address, so two machines would act as one node. Set for a group, the variable gives all its hosts the same value.",
		"page": "# groups/shared-identity\n\nNo two nodes have the same `openshift_hostname` or `openshift_ip`.\n\nSeverity: warning. Releases: 3.1-3.9.\n\nA node registers under that name and address, so two machines would act as one node. Set for a group, the variable gives all its hosts the same value.\n\n## How the failure looks\n\nThe cluster lists fewer nodes than the inventory.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com\nnode1.example.com openshift_hostname=node1.internal.example.com openshift_node_labels=\"{'region': 'infra'}\"\nnode2.example.com openshift_hostname=node1.internal.example.com\n```\n\nRight, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com\nnode1.example.com openshift_hostname=node1.internal.example.com openshift_node_labels=\"{'region': 'infra'}\"\nnode2.example.com openshift_hostname=node2.internal.example.com\n```\n"
	},
	{
		"id": "groups/size",
		"severity": "error",
		"summary": "The group `nfs` has at most one host, and in 3.8 `etcd` has 1, 3 or 5.",
		"why": "The playbooks count these groups before anything else. Other releases install any number of etcd members.",
		"page": "# groups/size\n\nThe group `nfs` has at most one host, and in 3.8 `etcd` has 1, 3 or 5.\n\nSeverity: error. Releases: 3.7+.\n\nThe playbooks count these groups before anything else. Other releases install any number of etcd members.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\n[nfs]\nnfs1.example.com\nnfs2.example.com\n```\n\nRight, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\n[nfs]\nnfs1.example.com\n```\n\n## Example 2 (release 3.8)\n\nWrong, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\netcd1.example.com\netcd2.example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\n```\n\nRight, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\netcd[1:3].example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\n```\n"
	},
	{
		"id": "host/count",
		"severity": "error",
		"summary": "The hosts in each role agree with the number of replicas.",
		"why": "A bare metal install needs at least as many hosts as replicas, an agent-based install at most as many, and vSphere with static addresses exactly as many. A pool without `replicas` has three.",
		"page": "# host/count\n\nThe hosts in each role agree with the number of replicas.\n\nSeverity: error. Releases: 4.1+.\n\nA bare metal install needs at least as many hosts as replicas, an agent-based install at most as many, and vSphere with static addresses exactly as many. A pool without `replicas` has three.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/7268>\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 2 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: worker\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n```\n"
	},
	{
		"id": "host/gateway",
		"severity": "warning",
		"summary": "A host's gateway is another machine on one of its subnets.",
		"why": "A route through a router that the host cannot reach directly is useless, so the host cannot pull images or reach DNS servers elsewhere.",
		"page": "# host/gateway\n\nA host's gateway is another machine on one of its subnets.\n\nSeverity: warning. Releases: 4.1+.\n\nA route through a router that the host cannot reach directly is useless, so the host cannot pull images or reach DNS servers elsewhere.\n\n## How the failure looks\n\nThe host has no default route. An agent-based install waits on `Host has not yet been configured with a default route`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/pull/88066>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n      routes:\n        config: [{ destination: 0.0.0.0/0, next-hop-address: 10.0.1.1, next-hop-interface: eno1 }]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n      routes:\n        config: [{ destination: 0.0.0.0/0, next-hop-address: 10.0.0.1, next-hop-interface: eno1 }]\n```\n"
	},
	{
		"id": "host/interface-name",
		"severity": "error",
		"summary": "An agent host's `interfaces` and `networkConfig` agree on the name of each network card.",
		"why": "At boot, the names in `networkConfig` are replaced by the real ones through the MAC addresses in `interfaces`. A name that is not listed there stays as it is.",
		"page": "# host/interface-name\n\nAn agent host's `interfaces` and `networkConfig` agree on the name of each network card.\n\nSeverity: error. Releases: 4.12+.\n\nAt boot, the names in `networkConfig` are replaced by the real ones through the MAC addresses in `interfaces`. A name that is not listed there stays as it is.\n\n## How the failure looks\n\nA host comes up without its static address, and never registers with the rendezvous host.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/10567>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: enp1s0, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n      routes:\n        config: [{ destination: 0.0.0.0/0, next-hop-address: 10.0.0.1, next-hop-interface: eth0 }]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n      routes:\n        config: [{ destination: 0.0.0.0/0, next-hop-address: 10.0.0.1, next-hop-interface: eno1 }]\n```\n"
	},
	{
		"id": "host/mac-address",
		"severity": "error",
		"summary": "Each host has its own MAC address, written with colons.",
		"why": "A booted machine is matched to its entry by MAC address. The installer does not look at the form of `bootMACAddress`.",
		"page": "# host/mac-address\n\nEach host has its own MAC address, written with colons.\n\nSeverity: error. Releases: 4.1+.\n\nA booted machine is matched to its entry by MAC address. The installer does not look at the form of `bootMACAddress`.\n\n## How the failure looks\n\nA bare metal host never leaves the `registering` state, or an agent host comes up without its name and address.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/9052>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52-54-00-aa-bb-01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n```\n\n## Example 2 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n"
	},
	{
		"id": "host/machine-network",
		"severity": "warning",
		"summary": "A host with static addresses has one in the machine network.",
		"why": "Nodes choose their own address from the machine network, which is also what the proxy exempts. It is 10.0.0.0/16 unless you set it.",
		"page": "# host/machine-network\n\nA host with static addresses has one in the machine network.\n\nSeverity: warning. Releases: 4.1+.\n\nNodes choose their own address from the machine network, which is also what the proxy exempts. It is 10.0.0.0/16 unless you set it.\n\n## How the failure looks\n\n`agent wait-for bootstrap-complete` repeats `Host does not belong to machine network CIDRs`.\n\n## Public reports\n\n- <https://github.com/openshift-assisted/assisted-installer-ui/pull/4056>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.1.0.10, prefix-length: 24 }] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n```\n"
	},
	{
		"id": "host/name",
		"severity": "error",
		"summary": "Each host has its own name, which is a lower-case DNS name.",
		"why": "The name of a bare metal host names its BareMetalHost and Secret, and a `hostname` in agent-config names its node.",
		"page": "# host/name\n\nEach host has its own name, which is a lower-case DNS name.\n\nSeverity: error. Releases: 4.1+.\n\nThe name of a bare metal host names its BareMetalHost and Secret, and a `hostname` in agent-config names its node.\n\n## How the failure looks\n\nBefore 4.12, bootkube retries the manifest of the host until the installer times out.\n\n## Public reports\n\n- <https://bugzilla.redhat.com/show_bug.cgi?id=2084471>\n- <https://github.com/openshift/installer/pull/6112>\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: Node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: Node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n```\n"
	},
	{
		"id": "host/network-config",
		"severity": "error",
		"summary": "A host's `networkConfig` is an NMState document with well-formed addresses.",
		"why": "The agent-based installer has NMState convert it while building the image. On bare metal that happens only when the host is provisioned.",
		"page": "# host/network-config\n\nA host's `networkConfig` is an NMState document with well-formed addresses.\n\nSeverity: error. Releases: 4.10+.\n\nThe agent-based installer has NMState convert it while building the image. On bare metal that happens only when the host is provisioned.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 240 }] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }\n```\n\n## Example 2 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n        networkConfig:\n          interfaces: [{ name: eno1, mtu: '9000' }]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n        networkConfig:\n          interfaces: [{ name: eno1, mtu: 9000 }]\n```\n"
	},
	{
		"id": "host/ntp-server",
		"severity": "error",
		"summary": "An NTP server is a lower-case host name or an IP address.",
		"why": "Each entry becomes one `server` line of the hosts' chrony configuration.",
		"page": "# host/ntp-server\n\nAn NTP server is a lower-case host name or an IP address.\n\nSeverity: error. Releases: 4.1+.\n\nEach entry becomes one `server` line of the hosts' chrony configuration.\n\n## Example 1\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nadditionalNTPSources: [NTP.example.com]\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nadditionalNTPSources: [ntp.example.com]\n```\n"
	},
	{
		"id": "host/repeated-address",
		"severity": "error",
		"summary": "A static address belongs to one host, and is not a virtual address.",
		"why": "Two machines that answer for one address take traffic from each other. Outside the machine network the two may be on separate links, so there it is a warning.",
		"page": "# host/repeated-address\n\nA static address belongs to one host, and is not a virtual address.\n\nSeverity: error. Releases: 4.1+.\n\nTwo machines that answer for one address take traffic from each other. Outside the machine network the two may be on separate links, so there it is a warning.\n\n## How the failure looks\n\nAn agent-based install never passes validation, and reports `Collisions detected for host ID` or that a VIP `is already in use in cidr`.\n\n## Public reports\n\n- <https://github.com/openshift/assisted-service/pull/4459>\n\n## Example 1\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:01' }]\n    networkConfig:\n      interfaces: [{ name: eno1, ipv4: { address: [{ ip: 10.0.0.10, prefix-length: 24 }] } }]\n  - interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:02' }]\n    networkConfig:\n      interfaces: [{ name: eno1, ipv4: { address: [{ ip: 10.0.0.10, prefix-length: 24 }] } }]\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:01' }]\n    networkConfig:\n      interfaces: [{ name: eno1, ipv4: { address: [{ ip: 10.0.0.10, prefix-length: 24 }] } }]\n  - interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:02' }]\n    networkConfig:\n      interfaces: [{ name: eno1, ipv4: { address: [{ ip: 10.0.0.11, prefix-length: 24 }] } }]\n```\n"
	},
	{
		"id": "host/role",
		"severity": "error",
		"summary": "A host's role is one that its platform knows.",
		"why": "Bare metal and agent hosts are `master`, `worker` or `arbiter`, while vSphere hosts are `bootstrap`, `control-plane` or `compute`. A bare metal host with any other role is treated as having none.",
		"page": "# host/role\n\nA host's role is one that its platform knows.\n\nSeverity: error. Releases: 4.1+.\n\nBare metal and agent hosts are `master`, `worker` or `arbiter`, while vSphere hosts are `bootstrap`, `control-plane` or `compute`. A bare metal host with any other role is treated as having none.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: control-plane\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n```\n\n## Example 2 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: Master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n```\n"
	},
	{
		"id": "host/root-device",
		"severity": "error",
		"summary": "Root device hints are ones that a disk can match.",
		"why": "The hints choose the disk to install on. A device name is compared only with the kernel name and the `by-path` link of each disk.",
		"page": "# host/root-device\n\nRoot device hints are ones that a disk can match.\n\nSeverity: error. Releases: 4.1+.\n\nThe hints choose the disk to install on. A device name is compared only with the kernel name and the `by-path` link of each disk.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    rootDeviceHints: { deviceName: sda }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    rootDeviceHints: { deviceName: /dev/sda }\n```\n"
	},
	{
		"id": "ibmcloud/boot-volume",
		"severity": "error",
		"summary": "A boot volume's encryption key is a CRN.",
		"why": "A cloud resource name has ten parts, separated by colons. The ID of the key is only the last of them.",
		"page": "# ibmcloud/boot-volume\n\nA boot volume's encryption key is a CRN.\n\nSeverity: error. Releases: 4.9+.\n\nA cloud resource name has ten parts, separated by colons. The ID of the key is only the last of them.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ibmcloud:\n    region: us-south\n    defaultMachinePlatform:\n      bootVolume:\n        encryptionKey: 6a7b8c\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ibmcloud:\n    region: us-south\n    defaultMachinePlatform:\n      bootVolume:\n        encryptionKey: crn:v1:bluemix:public:kms:us-south:a/0a1b2c:3d4e5f:key:6a7b8c\n```\n"
	},
	{
		"id": "ibmcloud/dedicated-hosts",
		"severity": "error",
		"summary": "A pool on dedicated hosts has a `type`, and one host of that type's family for each zone.",
		"why": "The installer pairs hosts and zones by position. A host is either an existing one, by `name`, or a new one, by `profile`.",
		"page": "# ibmcloud/dedicated-hosts\n\nA pool on dedicated hosts has a `type`, and one host of that type's family for each zone.\n\nSeverity: error. Releases: 4.10+.\n\nThe installer pairs hosts and zones by position. A host is either an existing one, by `name`, or a new one, by `profile`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ibmcloud:\n    region: us-south\n    defaultMachinePlatform:\n      type: bx2-4x16\n      zones: [us-south-1]\n      dedicatedHosts:\n      - profile: cx2-host-152x608\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ibmcloud:\n    region: us-south\n    defaultMachinePlatform:\n      type: bx2-4x16\n      zones: [us-south-1]\n      dedicatedHosts:\n      - profile: bx2-host-152x608\n```\n"
	},
	{
		"id": "ibmcloud/vpc",
		"severity": "error",
		"summary": "An existing VPC comes with its resource group and subnets.",
		"why": "These keys go together, and the installer makes a VPC only if all are left out. It finds that the resource group is missing only once it talks to IBM Cloud.",
		"page": "# ibmcloud/vpc\n\nAn existing VPC comes with its resource group and subnets.\n\nSeverity: error. Releases: 4.9+.\n\nThese keys go together, and the installer makes a VPC only if all are left out. It finds that the resource group is missing only once it talks to IBM Cloud.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ibmcloud:\n    region: us-south\n    vpcName: shared\n    networkResourceGroupName: network\n    controlPlaneSubnets: [control-1]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ibmcloud:\n    region: us-south\n    vpcName: shared\n    networkResourceGroupName: network\n    controlPlaneSubnets: [control-1]\n    computeSubnets: [compute-1]\n```\n"
	},
	{
		"id": "identity/attributes",
		"severity": "error",
		"summary": "LDAP attributes, OpenID claims and URLs, and request headers have the shape that the playbooks expect.",
		"why": "Attributes and claims are lists under `id`, `email`, `name` and `preferredUsername`. OpenID needs the `id` claim and the `authorize` and `token` URLs, and may have a `userInfo` URL.",
		"page": "# identity/attributes\n\nLDAP attributes, OpenID claims and URLs, and request headers have the shape that the playbooks expect.\n\nSeverity: error. Releases: 3.x.\n\nAttributes and claims are lists under `id`, `email`, `name` and `preferredUsername`. OpenID needs the `id` claim and the `authorize` and `token` URLs, and may have a `userInfo` URL.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldap://ldap.example.com/dc=example', 'insecure': 'true', 'attributes': {'id': 'dn'}}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldap://ldap.example.com/dc=example', 'insecure': 'true', 'attributes': {'id': ['dn']}}]\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldap://ldap.example.com/dc=example', 'insecure': 'true', 'attributes': {'id': ['dn'], 'preferredUserName': ['uid']}}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldap://ldap.example.com/dc=example', 'insecure': 'true', 'attributes': {'id': ['dn'], 'preferredUsername': ['uid']}}]\n```\n"
	},
	{
		"id": "identity/ca-file",
		"severity": "warning",
		"summary": "A provider for LDAP over TLS, OpenID or request headers comes with its CA variable.",
		"why": "The playbooks point these providers at a CA file of their own choosing, whatever `ca` says and even for a public CA, but write the file only when the variable is set. The master starts only if something else has put it there.",
		"page": "# identity/ca-file\n\nA provider for LDAP over TLS, OpenID or request headers comes with its CA variable.\n\nSeverity: warning. Releases: 3.10.42+.\n\nThe playbooks point these providers at a CA file of their own choosing, whatever `ca` says and even for a public CA, but write the file only when the variable is set. The master starts only if something else has put it there.\n\n## How the failure looks\n\nThe master API keeps restarting, and the install fails with `Control plane pods didn't come up`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/10933>\n- <https://github.com/openshift/openshift-ansible/issues/9988>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldaps://ldap.example.com/dc=example', 'attributes': {'id': ['dn']}}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'url': 'ldaps://ldap.example.com/dc=example', 'attributes': {'id': ['dn']}}]\nopenshift_master_ldap_ca_file=files/ldap-ca.crt\n```\n"
	},
	{
		"id": "identity/challenge",
		"severity": "error",
		"summary": "GitHub and Google providers have `challenge` off.",
		"why": "They sign users in through a browser, and cannot check a password that a command-line client sends.",
		"page": "# identity/challenge\n\nGitHub and Google providers have `challenge` off.\n\nSeverity: error. Releases: 3.1-3.4, 3.7+.\n\nThey sign users in through a browser, and cannot check a password that a command-line client sends.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'github', 'kind': 'GitHubIdentityProvider', 'challenge': True, 'clientID': 'openshift', 'clientSecret': '{{ vault_secret }}'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'github', 'kind': 'GitHubIdentityProvider', 'challenge': False, 'clientID': 'openshift', 'clientSecret': '{{ vault_secret }}'}]\n```\n"
	},
	{
		"id": "identity/grant-method",
		"severity": "error",
		"summary": "The OAuth grant method is `auto`, `prompt` or `deny`.",
		"why": "The playbooks refuse any other method as they start on the masters.",
		"page": "# identity/grant-method\n\nThe OAuth grant method is `auto`, `prompt` or `deny`.\n\nSeverity: error. Releases: 3.x.\n\nThe playbooks refuse any other method as they start on the masters.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_oauth_grant_method=Prompt\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_oauth_grant_method=prompt\n```\n"
	},
	{
		"id": "identity/htpasswd-file",
		"severity": "error",
		"summary": "From 3.10 an htpasswd provider in the inventory names no file; `master-config.yaml` names it with `file`.",
		"why": "From 3.10 the master runs in a pod, and the playbooks put the users in `/etc/origin/master/htpasswd`. They refuse `filename` even when it is that path. Up to 3.9 any path on the master will do.",
		"page": "# identity/htpasswd-file\n\nFrom 3.10 an htpasswd provider in the inventory names no file; `master-config.yaml` names it with `file`.\n\nSeverity: error. Releases: 3.x.\n\nFrom 3.10 the master runs in a pod, and the playbooks put the users in `/etc/origin/master/htpasswd`. They refuse `filename` even when it is that path. Up to 3.9 any path on the master will do.\n\n## How the failure looks\n\nThe sanity checks stop with `contains a provider of kind==HTPasswdPasswordIdentityProvider and filename is set`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/pull/8047>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local',  'kind': 'HTPasswdPasswordIdentityProvider', 'filename': '/etc/origin/htpasswd'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local',  'kind': 'HTPasswdPasswordIdentityProvider'}]\n```\n\n## Example 2\n\nWrong, in `master-config.yaml`:\n\n```yaml\napiVersion: v1\nkind: MasterConfig\noauthConfig:\n  identityProviders:\n    - name: local\n      provider:\n        kind: HTPasswdPasswordIdentityProvider\n        filename: /etc/origin/master/htpasswd\n```\n\nRight, in `master-config.yaml`:\n\n```yaml\napiVersion: v1\nkind: MasterConfig\noauthConfig:\n  identityProviders:\n    - name: local\n      provider:\n        kind: HTPasswdPasswordIdentityProvider\n        file: /etc/origin/master/htpasswd\n```\n"
	},
	{
		"id": "identity/htpasswd-hash",
		"severity": "warning",
		"summary": "Each entry of `openshift_master_htpasswd_users` is an MD5, bcrypt or SHA-1 hash.",
		"why": "The playbooks copy each value into the htpasswd file as it stands. The master takes it for a hash, so a plain password matches nothing.",
		"page": "# identity/htpasswd-hash\n\nEach entry of `openshift_master_htpasswd_users` is an MD5, bcrypt or SHA-1 hash.\n\nSeverity: warning. Releases: 3.x.\n\nThe playbooks copy each value into the htpasswd file as it stands. The master takes it for a hash, so a plain password matches nothing.\n\n## How the failure looks\n\nThe install succeeds, and the login is refused.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider'}]\nopenshift_master_htpasswd_users={'admin': 'Spring-2018'}\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider'}]\nopenshift_master_htpasswd_users={'admin': '{{ vault_admin_hash }}'}\n```\n"
	},
	{
		"id": "identity/keys",
		"severity": "error",
		"summary": "Each identity provider has a name, a kind and the keys that its kind needs, and no others.",
		"why": "The playbooks check the keys only as they write the configuration of the master. Most keys may also be written in snake_case, such as `bind_dn`.",
		"page": "# identity/keys\n\nEach identity provider has a name, a kind and the keys that its kind needs, and no others.\n\nSeverity: error. Releases: 3.x.\n\nThe playbooks check the keys only as they write the configuration of the master. Most keys may also be written in snake_case, such as `bind_dn`.\n\n## How the failure looks\n\nThe install stops on a provider with `missing required key` or `contains unknown keys`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/9913>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'google', 'kind': 'GoogleIdentityProvider', 'clientId': 'openshift', 'clientSecret': '{{ vault_secret }}'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'google', 'kind': 'GoogleIdentityProvider', 'clientID': 'openshift', 'clientSecret': '{{ vault_secret }}'}]\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'kind': 'HTPasswdPasswordIdentityProvider'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider'}]\n```\n"
	},
	{
		"id": "identity/kind",
		"severity": "error",
		"summary": "Each identity provider is of a kind that the master knows.",
		"why": "The playbooks copy an unknown kind into the configuration of the master, which then cannot load it.",
		"page": "# identity/kind\n\nEach identity provider is of a kind that the master knows.\n\nSeverity: error. Releases: 3.x.\n\nThe playbooks copy an unknown kind into the configuration of the master, which then cannot load it.\n\n## How the failure looks\n\nThe master does not start, and logs `could not load config file`.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'anyone', 'kind': 'AllowAllIdentityProvider'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'anyone', 'kind': 'AllowAllPasswordIdentityProvider'}]\n```\n"
	},
	{
		"id": "identity/ldap-insecure",
		"severity": "error",
		"summary": "An LDAP provider that is `insecure` has neither a CA nor an `ldaps` URL.",
		"why": "`insecure` turns TLS off altogether; it does not skip the check of the certificate. The master refuses the contradiction.",
		"page": "# identity/ldap-insecure\n\nAn LDAP provider that is `insecure` has neither a CA nor an `ldaps` URL.\n\nSeverity: error. Releases: 3.x.\n\n`insecure` turns TLS off altogether; it does not skip the check of the certificate. The master refuses the contradiction.\n\n## How the failure looks\n\nThe master does not start. For an `ldaps` URL it logs `Cannot use ldaps scheme with insecure=true`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/issues/18819>\n- <https://github.com/openshift/openshift-ansible/pull/9889>\n\n## Example 1 (release 3.9)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'attributes': {'id': ['dn']}, 'url': 'ldaps://ldap.example.com/dc=example', 'insecure': True}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'attributes': {'id': ['dn']}, 'url': 'ldaps://ldap.example.com/dc=example', 'insecure': False}]\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'attributes': {'id': ['dn']}, 'url': 'ldap://ldap.example.com/dc=example', 'insecure': True, 'ca': 'ldap-ca.crt'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'attributes': {'id': ['dn']}, 'url': 'ldap://ldap.example.com/dc=example', 'insecure': True}]\n```\n"
	},
	{
		"id": "identity/list",
		"severity": "error",
		"summary": "`openshift_master_identity_providers` is a list of dictionaries.",
		"why": "An INI value that is no Python literal stays text. Up to 3.9 the playbooks still convert text that looks like a list: JSON with its lower-case `true`, or a list in quotes.",
		"page": "# identity/list\n\n`openshift_master_identity_providers` is a list of dictionaries.\n\nSeverity: error. Releases: 3.x.\n\nAn INI value that is no Python literal stays text. Up to 3.9 the playbooks still convert text that looks like a list: JSON with its lower-case `true`, or a list in quotes.\n\n## How the failure looks\n\nA task fails with `object has no attribute 'kind'` or `expects to filter on a list of identity providers`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/10389>\n- <https://github.com/openshift/openshift-ansible/issues/2513>\n- <https://github.com/openshift/openshift-ansible/issues/9756>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers={'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider'}\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider'}]\n```\n"
	},
	{
		"id": "identity/mapping-method",
		"severity": "error",
		"summary": "An identity provider maps users by `add`, `claim`, `generate` or `lookup`.",
		"why": "The playbooks refuse any other method. The default is `claim`.",
		"page": "# identity/mapping-method\n\nAn identity provider maps users by `add`, `claim`, `generate` or `lookup`.\n\nSeverity: error. Releases: 3.x.\n\nThe playbooks refuse any other method. The default is `claim`.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider', 'mappingMethod': 'Lookup'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider', 'mappingMethod': 'lookup'}]\n```\n"
	},
	{
		"id": "identity/session-secrets",
		"severity": "error",
		"summary": "The two lists of session secrets are equally long, and each secret has an allowed length.",
		"why": "A signing secret has at least 32 characters, and an encryption secret 16, 24 or 32. With neither list, the playbooks generate both.",
		"page": "# identity/session-secrets\n\nThe two lists of session secrets are equally long, and each secret has an allowed length.\n\nSeverity: error. Releases: 3.x.\n\nA signing secret has at least 32 characters, and an encryption secret 16, 24 or 32. With neither list, the playbooks generate both.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_session_auth_secrets=['{{ vault_signing_secret }}']\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_session_auth_secrets=['{{ vault_signing_secret }}']\nopenshift_master_session_encryption_secrets=['{{ vault_encryption_secret }}']\n```\n"
	},
	{
		"id": "identity/settings",
		"severity": "error",
		"summary": "The settings of an identity provider are ones that the master accepts.",
		"why": "The playbooks pass these values on unchecked. LDAP needs an `ldap` or `ldaps` URL, an `id` attribute, and both or neither of `bindDN` and `bindPassword`. OpenID needs `https` URLs. What a script may still fill in only warns.",
		"page": "# identity/settings\n\nThe settings of an identity provider are ones that the master accepts.\n\nSeverity: error. Releases: 3.x.\n\nThe playbooks pass these values on unchecked. LDAP needs an `ldap` or `ldaps` URL, an `id` attribute, and both or neither of `bindDN` and `bindPassword`. OpenID needs `https` URLs. What a script may still fill in only warns.\n\n## How the failure looks\n\nThe master does not start, and logs a reason such as `at least one id attribute is required` or `bindDN and bindPassword must both be specified, or both be empty`.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'insecure': True, 'url': 'ldap://ldap.example.com/dc=example', 'attributes': {'name': ['cn']}}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'insecure': True, 'url': 'ldap://ldap.example.com/dc=example', 'attributes': {'id': ['dn'], 'name': ['cn']}}]\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'insecure': True, 'url': 'ldap://ldap.example.com/dc=example', 'attributes': {'id': ['dn']}, 'bindDN': 'cn=reader'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'corp', 'kind': 'LDAPPasswordIdentityProvider', 'insecure': True, 'url': 'ldap://ldap.example.com/dc=example', 'attributes': {'id': ['dn']}, 'bindDN': 'cn=reader', 'bindPassword': '{{ vault_ldap }}'}]\n```\n"
	},
	{
		"id": "identity/single-login",
		"severity": "error",
		"summary": "In 3.1 only one identity provider has `login` on.",
		"why": "The login page offers a choice of providers from 3.2.",
		"page": "# identity/single-login\n\nIn 3.1 only one identity provider has `login` on.\n\nSeverity: error. Releases: 3.1.\n\nThe login page offers a choice of providers from 3.2.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local', 'login': 'true', 'kind': 'HTPasswdPasswordIdentityProvider'}, {'name': 'anyone', 'login': 'true', 'kind': 'AllowAllPasswordIdentityProvider'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local', 'login': 'true', 'kind': 'HTPasswdPasswordIdentityProvider'}, {'name': 'anyone', 'login': 'false', 'kind': 'AllowAllPasswordIdentityProvider'}]\n```\n"
	},
	{
		"id": "identity/unique-name",
		"severity": "error",
		"summary": "No two identity providers share a name.",
		"why": "The name is part of the identity of each user, so the playbooks refuse a repeat.",
		"page": "# identity/unique-name\n\nNo two identity providers share a name.\n\nSeverity: error. Releases: 3.x.\n\nThe name is part of the identity of each user, so the playbooks refuse a repeat.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider'}, {'name': 'local', 'kind': 'DenyAllPasswordIdentityProvider'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_identity_providers=[{'name': 'local', 'kind': 'HTPasswdPasswordIdentityProvider'}, {'name': 'nobody', 'kind': 'DenyAllPasswordIdentityProvider'}]\n```\n"
	},
	{
		"id": "inventory/broken-literal",
		"severity": "warning",
		"summary": "A list or dictionary in an INI inventory is a valid Python literal.",
		"why": "Ansible keeps any other value as text, with no message, and a role fails on it much later. JSON's `true`, `false` and `null` are not Python. Some roles convert such text and others refuse it, so it is safest to write `True`, `False` and `None`.",
		"page": "# inventory/broken-literal\n\nA list or dictionary in an INI inventory is a valid Python literal.\n\nSeverity: warning. Releases: 3.x.\n\nAnsible keeps any other value as text, with no message, and a role fails on it much later. JSON's `true`, `false` and `null` are not Python. Some roles convert such text and others refuse it, so it is safest to write `True`, `False` and `None`.\n\n## How the failure looks\n\nA task far from the cause fails with `'unicode object' has no attribute`, followed by the name of a key.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/2513>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_audit_config={'enabled': true}\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_audit_config={'enabled': True}\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_open_ports=[{'service': 'metrics', 'port': '9100/tcp'}\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_open_ports=[{'service': 'metrics', 'port': '9100/tcp'}]\n```\n\n## Example 3\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_access_modes=[ReadWriteMany]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_access_modes=['ReadWriteMany']\n```\n"
	},
	{
		"id": "inventory/cut-value",
		"severity": "warning",
		"summary": "A value with a `#` in it is quoted.",
		"why": "On a host line, and after a number in a `:vars` section, `#` starts a comment even with no space before it.",
		"page": "# inventory/cut-value\n\nA value with a `#` in it is quoted.\n\nSeverity: warning. Releases: 3.x.\n\nOn a host line, and after a number in a `:vars` section, `#` starts a comment even with no space before it.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nansible_become_pass=1234#abc\n```\n\nRight, in `hosts`:\n\n```ini\nansible_become_pass=\"1234#abc\"\n```\n"
	},
	{
		"id": "inventory/endless-reference",
		"severity": "warning",
		"summary": "A variable is not built from itself.",
		"why": "Ansible works a template out when the variable is used, so it cannot add to an earlier value of the same name. It stops with a recursive loop.",
		"page": "# inventory/endless-reference\n\nA variable is not built from itself.\n\nSeverity: warning. Releases: 3.x.\n\nAnsible works a template out when the variable is used, so it cannot add to an earlier value of the same name. It stops with a recursive loop.\n\n## How the failure looks\n\nThe first task that uses the variable fails with `recursive loop detected in template string`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/565>\n- <https://github.com/openshift/openshift-ansible/pull/563>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_no_proxy={{ openshift_no_proxy }},.example.com\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_no_proxy=.example.com\n```\n"
	},
	{
		"id": "inventory/group-as-host",
		"severity": "warning",
		"summary": "A group is listed under `:children`, not among hosts.",
		"why": "Without `:children` in its heading, a section lists hosts. The group's hosts do not join it, and get none of its variables.",
		"page": "# inventory/group-as-host\n\nA group is listed under `:children`, not among hosts.\n\nSeverity: warning. Releases: 3.x.\n\nWithout `:children` in its heading, a section lists hosts. The group's hosts do not join it, and get none of its variables.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[nfs]\nmasters\n```\n\nRight, in `hosts`:\n\n```ini\n[nfs:children]\nmasters\n```\n"
	},
	{
		"id": "inventory/group-key",
		"severity": "warning",
		"summary": "A group in a YAML inventory has only `hosts`, `children` and `vars`.",
		"why": "Ansible skips any other key, with all that is under it.",
		"page": "# inventory/group-key\n\nA group in a YAML inventory has only `hosts`, `children` and `vars`.\n\nSeverity: warning. Releases: 3.x.\n\nAnsible skips any other key, with all that is under it.\n\n## Example 1\n\nWrong, in `hosts.yml`:\n\n```yaml\nOSEv3:\n  var:\n    openshift_deployment_type: origin\n  children:\n    masters:\n      hosts: &hosts\n        master1.example.com:\n    etcd:\n      hosts: *hosts\n    nodes:\n      hosts: *hosts\n      vars:\n        openshift_node_group_name: node-config-all-in-one\n```\n\nRight, in `hosts.yml`:\n\n```yaml\nOSEv3:\n  vars:\n    openshift_deployment_type: origin\n  children:\n    masters:\n      hosts: &hosts\n        master1.example.com:\n    etcd:\n      hosts: *hosts\n    nodes:\n      hosts: *hosts\n      vars:\n        openshift_node_group_name: node-config-all-in-one\n```\n"
	},
	{
		"id": "inventory/host-pattern",
		"severity": "warning",
		"summary": "A host line names one host, or a range from low to high.",
		"why": "Ansible takes a shell's `{1..3}` or a list with commas for one name, and a range that runs backwards for no host at all.",
		"page": "# inventory/host-pattern\n\nA host line names one host, or a range from low to high.\n\nSeverity: warning. Releases: 3.x.\n\nAnsible takes a shell's `{1..3}` or a list with commas for one name, and a range that runs backwards for no host at all.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[etcd]\nmaster{1..1}.example.com\n```\n\nRight, in `hosts`:\n\n```ini\n[etcd]\nmaster[1:1].example.com\n```\n"
	},
	{
		"id": "inventory/lost-quotes",
		"severity": "warning",
		"summary": "A list or dictionary on a host line stands in quotes of another kind than those inside it.",
		"why": "A host line is split like a shell command, which removes one layer of quotes. `{'zone':'a'}` becomes the text `{zone:a}`.",
		"page": "# inventory/lost-quotes\n\nA list or dictionary on a host line stands in quotes of another kind than those inside it.\n\nSeverity: warning. Releases: 3.x.\n\nA host line is split like a shell command, which removes one layer of quotes. `{'zone':'a'}` becomes the text `{zone:a}`.\n\n## Example 1 (release 3.9)\n\nWrong, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_labels={'region':'infra'}\n```\n\nRight, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_labels=\"{'region':'infra'}\"\n```\n"
	},
	{
		"id": "inventory/misplaced-comma",
		"severity": "warning",
		"summary": "In an INI value, commas stand between the items of a list and not after the value.",
		"why": "Both slips leave a valid Python literal: `['a' 'b']` is a list of the one item `ab`, and `'a',` is a list instead of text.",
		"page": "# inventory/misplaced-comma\n\nIn an INI value, commas stand between the items of a list and not after the value.\n\nSeverity: warning. Releases: 3.x.\n\nBoth slips leave a valid Python literal: `['a' 'b']` is a list of the one item `ab`, and `'a',` is a list instead of text.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nosm_custom_cors_origins=['a.example.com' 'b.example.com']\n```\n\nRight, in `hosts`:\n\n```ini\nosm_custom_cors_origins=['a.example.com', 'b.example.com']\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_api_port=8443,\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_api_port=8443\n```\n"
	},
	{
		"id": "inventory/misspelt-boolean",
		"severity": "warning",
		"summary": "A switch is `true` or `false`.",
		"why": "Ansible takes every word but `true`, `yes`, `on` and `1` for false where a role converts the value, and for true where it does not.",
		"page": "# inventory/misspelt-boolean\n\nA switch is `true` or `false`.\n\nSeverity: warning. Releases: 3.x.\n\nAnsible takes every word but `true`, `yes`, `on` and `1` for false where a role converts the value, and for true where it does not.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_clock_enabled=ture\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_clock_enabled=True\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_clock_enabled==true\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_clock_enabled=True\n```\n"
	},
	{
		"id": "inventory/multi-line-value",
		"severity": "warning",
		"summary": "A value in an INI inventory stays on one line.",
		"why": "Ansible ends the value with its first line, even after a backslash or inside brackets. It takes each further line that has an `=` for a variable of its own.",
		"page": "# inventory/multi-line-value\n\nA value in an INI inventory stays on one line.\n\nSeverity: warning. Releases: 3.x.\n\nAnsible ends the value with its first line, even after a backslash or inside brackets. It takes each further line that has an `=` for a variable of its own.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_docker_options=--log-driver json-file \\\n  --log-opt max-size=1M\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_docker_options=--log-driver json-file --log-opt max-size=1M\n```\n"
	},
	{
		"id": "inventory/overridden",
		"severity": "warning",
		"summary": "A group's variable takes effect on at least one of its hosts.",
		"why": "Every file under `group_vars`, even `group_vars/all`, beats every `:vars` section. Between two groups of equal depth the later name wins, so `nodes` beats `masters`. A child group or a host that overrides a value is taken to mean it.",
		"page": "# inventory/overridden\n\nA group's variable takes effect on at least one of its hosts.\n\nSeverity: warning. Releases: 3.x.\n\nEvery file under `group_vars`, even `group_vars/all`, beats every `:vars` section. Between two groups of equal depth the later name wins, so `nodes` beats `masters`. A child group or a host that overrides a value is taken to mean it.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\ndebug_level=4\n```\n\nWrong, in `group_vars/all.yml`:\n\n```yaml\ndebug_level: 2\n```\n\nRight, in `hosts`:\n\n```ini\ndebug_level=4\n```\n\nRight, in `group_vars/all.yml`:\n\n```yaml\nansible_user: root\n```\n"
	},
	{
		"id": "inventory/release-as-number",
		"severity": "error",
		"summary": "A version that ends in 0, such as 3.10, is quoted.",
		"why": "Ansible reads `3.10` as the number 3.1, in INI and in YAML. The playbooks then ask for the packages and images of 3.1, unless both are pinned. A host line needs two pairs of quotes, since it loses one.",
		"page": "# inventory/release-as-number\n\nA version that ends in 0, such as 3.10, is quoted.\n\nSeverity: error. Releases: 3.x.\n\nAnsible reads `3.10` as the number 3.1, in INI and in YAML. The playbooks then ask for the packages and images of 3.1, unless both are pinned. A host line needs two pairs of quotes, since it loses one.\n\n## How the failure looks\n\nEvery check passes, and the install then fails to pull images with the tag `v3.1`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/9753>\n\n## Example 1 (release 3.10)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_release=3.10\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_release=\"3.10\"\n```\n\n## Example 2 (release 3.10)\n\nWrong, in `group_vars/OSEv3.yml`:\n\n```yaml\nopenshift_release: 3.10\n```\n\nRight, in `group_vars/OSEv3.yml`:\n\n```yaml\nopenshift_release: '3.10'\n```\n"
	},
	{
		"id": "inventory/repeated-variable",
		"severity": "warning",
		"summary": "A section, file or host gives a variable one value.",
		"why": "The last value wins, with no message. Lists and dictionaries are replaced, not merged. A host has one set of variables, whichever groups its lines stand in.",
		"page": "# inventory/repeated-variable\n\nA section, file or host gives a variable one value.\n\nSeverity: warning. Releases: 3.x.\n\nThe last value wins, with no message. Lists and dictionaries are replaced, not merged. A host has one set of variables, whichever groups its lines stand in.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\ndebug_level=4\ndebug_level=2\n```\n\nRight, in `hosts`:\n\n```ini\ndebug_level=2\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com debug_level=4\n\n[etcd]\nmaster1.example.com debug_level=2\n```\n\nRight, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com debug_level=4\n\n[etcd]\nmaster1.example.com\n```\n"
	},
	{
		"id": "inventory/stray-quotes",
		"severity": "warning",
		"summary": "The quotes around a value are straight, and match.",
		"why": "Curly quotes from a document or web page, and a quote without its partner, become part of the value.",
		"page": "# inventory/stray-quotes\n\nThe quotes around a value are straight, and match.\n\nSeverity: warning. Releases: 3.x.\n\nCurly quotes from a document or web page, and a quote without its partner, become part of the value.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_default_subdomain=“apps.example.com”\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_default_subdomain=apps.example.com\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_default_subdomain=\"apps.example.com\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_default_subdomain=\"apps.example.com\"\n```\n"
	},
	{
		"id": "inventory/trailing-comment",
		"severity": "warning",
		"summary": "A comment in a `:vars` section stands on a line of its own.",
		"why": "Ansible drops a `#` comment only after a Python literal, such as a number or quoted text. After anything else the comment becomes part of the value, so `true # for autoscaling` is not true.",
		"page": "# inventory/trailing-comment\n\nA comment in a `:vars` section stands on a line of its own.\n\nSeverity: warning. Releases: 3.x.\n\nAnsible drops a `#` comment only after a Python literal, such as a number or quoted text. After anything else the comment becomes part of the value, so `true # for autoscaling` is not true.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_clock_enabled=true # the hosts have no time source\n```\n\nRight, in `hosts`:\n\n```ini\n# the hosts have no time source\nopenshift_clock_enabled=true\n```\n"
	},
	{
		"id": "inventory/unquoted-template",
		"severity": "warning",
		"summary": "A `{{ template }}` is quoted at the start of a YAML value, and on a host line.",
		"why": "YAML takes a leading `{` for a map, and a host line is split at every space, so Ansible cannot read the file. It works only where another tool fills the file in first, which a name such as `hosts.j2` shows.",
		"page": "# inventory/unquoted-template\n\nA `{{ template }}` is quoted at the start of a YAML value, and on a host line.\n\nSeverity: warning. Releases: 3.x.\n\nYAML takes a leading `{` for a map, and a host line is split at every space, so Ansible cannot read the file. It works only where another tool fills the file in first, which a name such as `hosts.j2` shows.\n\n## Example 1\n\nWrong, in `group_vars/OSEv3.yml`:\n\n```yaml\nopenshift_master_default_subdomain: {{ cluster }}.example.com\n```\n\nRight, in `group_vars/OSEv3.yml`:\n\n```yaml\nopenshift_master_default_subdomain: \"{{ cluster }}.example.com\"\n```\n"
	},
	{
		"id": "inventory/unread-file",
		"severity": "warning",
		"summary": "A file under `group_vars` or `host_vars` has a name that Ansible looks for.",
		"why": "Ansible reads the first that exists of `name`, `name.yml`, `name.yaml` and `name.json`, where the name is exactly that of a group or host. It passes over any other file with no message. Files for groups and hosts of other inventories are left alone.",
		"page": "# inventory/unread-file\n\nA file under `group_vars` or `host_vars` has a name that Ansible looks for.\n\nSeverity: warning. Releases: 3.x.\n\nAnsible reads the first that exists of `name`, `name.yml`, `name.yaml` and `name.json`, where the name is exactly that of a group or host. It passes over any other file with no message. Files for groups and hosts of other inventories are left alone.\n\n## Example 1\n\nWrong, in `group_vars/osev3.yml`:\n\n```yaml\nopenshift_clock_enabled: true\n```\n\nRight, in `group_vars/OSEv3.yml`:\n\n```yaml\nopenshift_clock_enabled: true\n```\n"
	},
	{
		"id": "inventory/variable-as-host",
		"severity": "warning",
		"summary": "A variable stands in a `:vars` section, or after a host on the same line.",
		"why": "Alone on a line under a heading such as `[nodes]`, `name=value` is the name of a host. The variable is not set, and the playbooks cannot reach that host.",
		"page": "# inventory/variable-as-host\n\nA variable stands in a `:vars` section, or after a host on the same line.\n\nSeverity: warning. Releases: 3.x.\n\nAlone on a line under a heading such as `[nodes]`, `name=value` is the name of a host. The variable is not set, and the playbooks cannot reach that host.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\ndebug_level=2\n\n[etcd]\nmaster1.example.com\nopenshift_clock_enabled=true\n```\n\nRight, in `hosts`:\n\n```ini\ndebug_level=2\nopenshift_clock_enabled=true\n\n[etcd]\nmaster1.example.com\n```\n"
	},
	{
		"id": "inventory/variable-name",
		"severity": "warning",
		"summary": "A variable's name has only letters, digits and underscores.",
		"why": "In a `:vars` section, Ansible takes everything before the first `=` for a name. A line from a shell script or a YAML file then sets a variable that nothing reads.",
		"page": "# inventory/variable-name\n\nA variable's name has only letters, digits and underscores.\n\nSeverity: warning. Releases: 3.x.\n\nIn a `:vars` section, Ansible takes everything before the first `=` for a name. A line from a shell script or a YAML file then sets a variable that nothing reads.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nexport openshift_clock_enabled=true\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_clock_enabled=true\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_docker_options: --log-opt max-size=1M\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_docker_options=--log-opt max-size=1M\n```\n"
	},
	{
		"id": "key/conflict",
		"severity": "error",
		"summary": "A deprecated key must not contradict the key that replaces it.",
		"why": "The installer refuses some pairs of an old and a new key outright, such as `subnets` with `vpc.subnets`, and others where the new key lacks the old value, such as `apiVIP` with `apiVIPs`.",
		"page": "# key/conflict\n\nA deprecated key must not contradict the key that replaces it.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer refuses some pairs of an old and a new key outright, such as `subnets` with `vpc.subnets`, and others where the new key lacks the old value, such as `apiVIP` with `apiVIPs`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: eu-west-1\n    subnets: [subnet-0fa1b2c3d4e5f6a7b]\n    vpc:\n      subnets:\n      - id: subnet-0fa1b2c3d4e5f6a7b\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: eu-west-1\n    vpc:\n      subnets:\n      - id: subnet-0fa1b2c3d4e5f6a7b\n```\n"
	},
	{
		"id": "key/deprecated",
		"severity": "warning",
		"summary": "A key that has been replaced should give way to the new one.",
		"why": "The installer still converts the old key, but a later release may drop it, and where both are set the old one is mostly ignored.",
		"page": "# key/deprecated\n\nA key that has been replaced should give way to the new one.\n\nSeverity: warning. Releases: 4.1+.\n\nThe installer still converts the old key, but a later release may drop it, and where both are set the old one is mostly ignored.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  type: OVNKubernetes\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  networkType: OVNKubernetes\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineCIDR: 10.0.0.0/16\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n    - cidr: 10.0.0.0/16\n```\n\n## Example 3\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    amiID: ami-0a1b2c3d4e5f6a7b8\n    region: eu-west-1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: eu-west-1\n    defaultMachinePlatform:\n      amiID: ami-0a1b2c3d4e5f6a7b8\n```\n"
	},
	{
		"id": "key/duplicate",
		"severity": "error",
		"summary": "A key must stand only once in its map.",
		"why": "From OpenShift 4.10 the installer refuses a repeated key, even one that overrides a key merged in with `<<`. Earlier releases, and every release where the two differ in case, use one value and drop the other.",
		"page": "# key/duplicate\n\nA key must stand only once in its map.\n\nSeverity: error. Releases: 4.1+.\n\nFrom OpenShift 4.10 the installer refuses a repeated key, even one that overrides a key merged in with `<<`. Earlier releases, and every release where the two differ in case, use one value and drop the other.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfips: false\npublish: External\nfips: false\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfips: false\npublish: External\n```\n"
	},
	{
		"id": "key/reprinted",
		"severity": "warning",
		"summary": "Text that YAML reads as a number or boolean must be quoted if that changes it.",
		"why": "Where the installer wants text it takes a number or boolean and prints it again, without a word: `0123` becomes `83`, `1.10` becomes `1.1`, `yes` becomes `true`, and a disk name such as `0x5000c500a1b2c3d4` turns decimal.",
		"page": "# key/reprinted\n\nText that YAML reads as a number or boolean must be quoted if that changes it.\n\nSeverity: warning. Releases: 4.1+.\n\nWhere the installer wants text it takes a number or boolean and prints it again, without a word: `0123` becomes `83`, `1.10` becomes `1.1`, `yes` becomes `true`, and a disk name such as `0x5000c500a1b2c3d4` turns decimal.\n\n## How the failure looks\n\nNothing in the log at first. A cluster named `01` gets machines whose names start with `1-`.\n\n## Public reports\n\n- <https://github.com/openshift/installer/issues/1584>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nmetadata:\n  name: 01\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nmetadata:\n  name: '01'\n```\n"
	},
	{
		"id": "key/type",
		"severity": "error",
		"summary": "Every value must have the type that its key takes.",
		"why": "The installer stops at the first value that it cannot decode, and names a Go type but no line. A quoted number or boolean is text. Networks are parsed at this stage too, so a malformed one hides every other fault.",
		"page": "# key/type\n\nEvery value must have the type that its key takes.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer stops at the first value that it cannot decode, and names a Go type but no line. A quoted number or boolean is text. Networks are parsed at this stage too, so a malformed one hides every other fault.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  replicas: \"3\"\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  replicas: 3\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfips: 'false'\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfips: false\n```\n\n## Example 3\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  serviceNetwork: 172.30.0.0/16\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  serviceNetwork:\n    - 172.30.0.0/16\n```\n\n## Example 4\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n- name: master\n  replicas: 3\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  replicas: 3\n```\n\n## Example 5\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  serviceNetwork:\n  - 172.30.0.0\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  serviceNetwork:\n  - 172.30.0.0/16\n```\n"
	},
	{
		"id": "key/unknown",
		"severity": "error",
		"summary": "Every key must be one that the release knows, at the level where it belongs.",
		"why": "OpenShift 4.10, and every release from 4.22, refuse an unknown key in install-config; agent-config never allows one. The other releases drop the setting, so there it is a warning unless a required setting goes missing with it. Case does not matter in a key.",
		"page": "# key/unknown\n\nEvery key must be one that the release knows, at the level where it belongs.\n\nSeverity: error. Releases: 4.1+.\n\nOpenShift 4.10, and every release from 4.22, refuse an unknown key in install-config; agent-config never allows one. The other releases drop the setting, so there it is a warning unless a required setting goes missing with it. Case does not matter in a key.\n\n## How the failure looks\n\nUp to 4.9 there is nothing in the log, and the default takes the place of your setting. Later releases name the first such key after `unknown field`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/issues/14707>\n- <https://github.com/openshift/installer/pull/10287>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nproxy:\n  HTTP_PROXY: http://proxy.example.com:3128\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpProxy: http://proxy.example.com:3128\n```\n\n## Example 2 (release 4.18)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  networkType: OVNKubernetes\n  fips: false\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  networkType: OVNKubernetes\nfips: false\n```\n\n## Example 3 (release 4.18)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nmetadata:\nname: edge\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nmetadata:\n  name: edge\n```\n\n## Example 4 (release 4.13)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nimageDigestSources: []\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nimageContentSources: []\n```\n\n## Example 5 (release 4.12)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncpuPartitioningMode: AllNodes\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfips: false\n```\n"
	},
	{
		"id": "kubevirt/settings",
		"severity": "error",
		"summary": "A KubeVirt cluster names its namespace and network, and its pools have sizes with units.",
		"why": "The machines are created in this namespace of the hosting cluster, on this network.",
		"page": "# kubevirt/settings\n\nA KubeVirt cluster names its namespace and network, and its pools have sizes with units.\n\nSeverity: error. Releases: 4.7-4.9.\n\nThe machines are created in this namespace of the hosting cluster, on this network.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  kubevirt:\n    namespace: ''\n    networkName: machines\n    apiVIP: 10.0.0.5\n    ingressVIP: 10.0.0.7\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  kubevirt:\n    namespace: tenant\n    networkName: machines\n    apiVIP: 10.0.0.5\n    ingressVIP: 10.0.0.7\n```\n"
	},
	{
		"id": "libvirt/uri",
		"severity": "error",
		"summary": "The address of libvirt is a URI.",
		"why": "The installer creates the bootstrap machine of a bare metal cluster, and every machine of a libvirt cluster, through this connection.",
		"page": "# libvirt/uri\n\nThe address of libvirt is a URI.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer creates the bootstrap machine of a bare metal cluster, and every machine of a libvirt cluster, through this connection.\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    libvirtURI: /system\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\nplatform:\n  baremetal:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    hosts:\n      - name: node-0\n        role: master\n        bootMACAddress: 52:54:00:aa:bb:01\n        bmc:\n          address: redfish-virtualmedia://10.9.0.11/redfish/v1/Systems/1\n          username: admin\n          password: <password>\n    libvirtURI: qemu:///system\n```\n"
	},
	{
		"id": "load-balancer/dns-records",
		"severity": "error",
		"summary": "External DNS records go with a load balancer that you manage.",
		"why": "With `dnsRecordsType: External` the nodes run no DNS server of their own, which the load balancer of OpenShift depends on.",
		"page": "# load-balancer/dns-records\n\nExternal DNS records go with a load balancer that you manage.\n\nSeverity: error. Releases: 4.21+.\n\nWith `dnsRecordsType: External` the nodes run no DNS server of their own, which the load balancer of OpenShift depends on.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n    dnsRecordsType: External\n    loadBalancer: { type: OpenShiftManagedDefault }\nfeatureSet: TechPreviewNoUpgrade\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n    dnsRecordsType: External\n    loadBalancer: { type: UserManaged }\nfeatureSet: TechPreviewNoUpgrade\n```\n"
	},
	{
		"id": "load-balancer/type",
		"severity": "error",
		"summary": "An on-premises load balancer is managed by OpenShift or by you.",
		"why": "The type decides whether the cluster runs keepalived and HAProxy for its virtual addresses. A `loadBalancer` section has no default type.",
		"page": "# load-balancer/type\n\nAn on-premises load balancer is managed by OpenShift or by you.\n\nSeverity: error. Releases: 4.13+.\n\nThe type decides whether the cluster runs keepalived and HAProxy for its virtual addresses. A `loadBalancer` section has no default type.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n    loadBalancer: { type: userManaged }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n    loadBalancer: { type: UserManaged }\n```\n"
	},
	{
		"id": "logging/node-selector",
		"severity": "error",
		"summary": "Elasticsearch has a node selector in 3.11, and the selector of Fluentd has one label.",
		"why": "Elasticsearch needs much memory, so 3.11 makes you choose its nodes, and those of the operations cluster too. The installer puts the one label of Fluentd's selector on the nodes itself.",
		"page": "# logging/node-selector\n\nElasticsearch has a node selector in 3.11, and the selector of Fluentd has one label.\n\nSeverity: error. Releases: 3.5+.\n\nElasticsearch needs much memory, so 3.11 makes you choose its nodes, and those of the operations cluster too. The installer puts the one label of Fluentd's selector on the nodes itself.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_logging_install_logging=true\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_logging_install_logging=true\nopenshift_logging_es_nodeselector={'node-role.kubernetes.io/infra': 'true'}\n```\n"
	},
	{
		"id": "logging/overruled-variable",
		"severity": "warning",
		"summary": "Logging is set up through the variables of the logging role, not those that it passes to its parts.",
		"why": "The roles for Elasticsearch, Kibana, Curator and Fluentd have variables of their own. The logging role sets some of them as it calls each part, which beats the inventory.",
		"page": "# logging/overruled-variable\n\nLogging is set up through the variables of the logging role, not those that it passes to its parts.\n\nSeverity: warning. Releases: 3.6+.\n\nThe roles for Elasticsearch, Kibana, Curator and Fluentd have variables of their own. The logging role sets some of them as it calls each part, which beats the inventory.\n\n## How the failure looks\n\nNothing in the log: logging comes up with the default in place of your setting.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_logging_elasticsearch_pvc_size=50Gi\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_logging_es_pvc_size=50Gi\n```\n"
	},
	{
		"id": "logging/settings",
		"severity": "error",
		"summary": "The logging settings have values that the logging roles accept.",
		"why": "These roles run last, so they stop an install that is otherwise complete. Nothing is checked unless logging is\n    installed.",
		"page": "# logging/settings\n\nThe logging settings have values that the logging roles accept.\n\nSeverity: error. Releases: 3.5+.\n\nThese roles run last, so they stop an install that is otherwise complete. Nothing is checked unless logging is\n    installed.\n\n## Example 1 (release 3.9)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_logging_install_logging=true\nopenshift_logging_mux_client_mode=maximum\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_logging_install_logging=true\nopenshift_logging_mux_client_mode=maximal\n```\n"
	},
	{
		"id": "manifest/api-version",
		"severity": "error",
		"summary": "The `apiVersion` and `kind` of a manifest must be a pair that a hub serves.",
		"why": "The API server has no resource for any other pair. A version that only old hubs serve gets a warning.",
		"page": "# manifest/api-version\n\nThe `apiVersion` and `kind` of a manifest must be a pair that a hub serves.\n\nSeverity: error. Releases: 4.1+.\n\nThe API server has no resource for any other pair. A version that only old hubs serve gets a warning.\n\n## Example 1\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\napiVersion: siteconfig.open-cluster-management.io/v1\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\napiVersion: siteconfig.open-cluster-management.io/v1alpha1\n```\n\n## Example 2\n\nWrong, in `bare-metal-host.yaml`:\n\n```yaml\nkind: BaremetalHost\n```\n\nRight, in `bare-metal-host.yaml`:\n\n```yaml\nkind: BareMetalHost\n```\n"
	},
	{
		"id": "manifest/bounds",
		"severity": "error",
		"summary": "Numbers, lengths and lists in a manifest must keep within the bounds of their schema.",
		"why": "The API server refuses the whole object otherwise. The bounds are the widest that any supported hub has.",
		"page": "# manifest/bounds\n\nNumbers, lengths and lists in a manifest must keep within the bounds of their schema.\n\nSeverity: error. Releases: 4.1+.\n\nThe API server refuses the whole object otherwise. The bounds are the widest that any supported hub has.\n\n## Example 1\n\nWrong, in `cluster-pool.yaml`:\n\n```yaml\nspec:\n  size: -1\n```\n\nRight, in `cluster-pool.yaml`:\n\n```yaml\nspec:\n  size: 1\n```\n\n## Example 2\n\nWrong, in `nm-state-config.yaml`:\n\n```yaml\nspec:\n  interfaces: []\n```\n\nRight, in `nm-state-config.yaml`:\n\n```yaml\nspec:\n  interfaces: [{ name: eno1, macAddress: 52:54:00:ab:34:56 }]\n```\n"
	},
	{
		"id": "manifest/choice",
		"severity": "error",
		"summary": "A key of a manifest that takes one of a list of values must have one of them.",
		"why": "The API server compares them exactly, with their case. A value counts if any supported hub accepts it.",
		"page": "# manifest/choice\n\nA key of a manifest that takes one of a list of values must have one of them.\n\nSeverity: error. Releases: 4.1+.\n\nThe API server compares them exactly, with their case. A value counts if any supported hub accepts it.\n\n## Example 1\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  clusterType: sno\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  clusterType: SNO\n```\n\n## Example 2\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  cpuArchitecture: amd64\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  cpuArchitecture: x86_64\n```\n"
	},
	{
		"id": "manifest/duplicate-key",
		"severity": "warning",
		"summary": "A key of a manifest must stand only once in its map.",
		"why": "`kubectl` silently keeps the last value. The SiteConfig generator refuses the file, so there the finding is an error.",
		"page": "# manifest/duplicate-key\n\nA key of a manifest must stand only once in its map.\n\nSeverity: warning. Releases: 4.1+.\n\n`kubectl` silently keeps the last value. The SiteConfig generator refuses the file, so there the finding is an error.\n\n## Example 1\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  holdInstallation: true\n  clusterType: SNO\n  holdInstallation: true\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  holdInstallation: true\n  clusterType: SNO\n```\n"
	},
	{
		"id": "manifest/metadata",
		"severity": "error",
		"summary": "The name, namespace, labels and annotations of a manifest must have the forms that Kubernetes demands.",
		"why": "The API server refuses the object otherwise. The labels that a ClusterInstance or SiteConfig gives to the objects made from it are refused later, when those are applied.",
		"page": "# manifest/metadata\n\nThe name, namespace, labels and annotations of a manifest must have the forms that Kubernetes demands.\n\nSeverity: error. Releases: 4.1+.\n\nThe API server refuses the object otherwise. The labels that a ClusterInstance or SiteConfig gives to the objects made from it are refused later, when those are applied.\n\n## Example 1\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nmetadata:\n  name: Edge\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nmetadata:\n  name: edge\n```\n\n## Example 2\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nmetadata:\n  name: edge\n  labels:\n    site: north 1\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nmetadata:\n  name: edge\n  labels:\n    site: north-1\n```\n\n## Example 3\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nmetadata:\n  name: edge\n  labels:\n    rack row: b\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nmetadata:\n  name: edge\n  labels:\n    rack-row: b\n```\n\n## Example 4\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nmetadata:\n  namespace: edge\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nmetadata:\n  name: edge\n  namespace: edge\n```\n\n## Example 5\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  extraLabels:\n    ManagedCluster:\n      site: north 1\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  extraLabels:\n    ManagedCluster:\n      site: north-1\n```\n"
	},
	{
		"id": "manifest/pattern",
		"severity": "error",
		"summary": "A text in a manifest must match the pattern that its schema gives.",
		"why": "The API server refuses the whole object otherwise.",
		"page": "# manifest/pattern\n\nA text in a manifest must match the pattern that its schema gives.\n\nSeverity: error. Releases: 4.1+.\n\nThe API server refuses the whole object otherwise.\n\n## Example 1\n\nWrong, in `bare-metal-host.yaml`:\n\n```yaml\nspec:\n  bootMACAddress: 52-54-00-ab-34-56\n```\n\nRight, in `bare-metal-host.yaml`:\n\n```yaml\nspec:\n  bootMACAddress: 52:54:00:ab:34:56\n```\n\n## Example 2\n\nWrong, in `cluster-pool.yaml`:\n\n```yaml\nspec:\n  hibernateAfter: 2d\n```\n\nRight, in `cluster-pool.yaml`:\n\n```yaml\nspec:\n  hibernateAfter: 48h\n```\n"
	},
	{
		"id": "manifest/required",
		"severity": "error",
		"summary": "A manifest must have the keys that its kind requires.",
		"why": "The API server refuses an object without them, and a key with no value counts as absent. A key that has a default may be left out. A patch, or a base that a kustomization patches, never lacks a key.",
		"page": "# manifest/required\n\nA manifest must have the keys that its kind requires.\n\nSeverity: error. Releases: 4.1+.\n\nThe API server refuses an object without them, and a key with no value counts as absent. A key that has a default may be left out. A patch, or a base that a kustomization patches, never lacks a key.\n\n## Example 1\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  pullSecretRef: {}\n  baseDomain:\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  pullSecretRef: {}\n  baseDomain: example.com\n```\n"
	},
	{
		"id": "manifest/type",
		"severity": "error",
		"summary": "Every value of a manifest must have the type that its key takes.",
		"why": "Kubernetes converts nothing: `true` and `4.21` are not text, and `\"3\"` is not a number. Only the SiteConfig generator takes any scalar where it wants text.",
		"page": "# manifest/type\n\nEvery value of a manifest must have the type that its key takes.\n\nSeverity: error. Releases: 4.1+.\n\nKubernetes converts nothing: `true` and `4.21` are not text, and `\"3\"` is not a number. Only the SiteConfig generator takes any scalar where it wants text.\n\n## Example 1\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  holdInstallation: \"true\"\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  holdInstallation: true\n```\n\n## Example 2\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  clusterNetwork:\n  - cidr: 10.128.0.0/14\n    hostPrefix: \"23\"\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  clusterNetwork:\n  - cidr: 10.128.0.0/14\n    hostPrefix: 23\n```\n\n## Example 3\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  additionalNTPSources: ntp.example.com\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  additionalNTPSources:\n    - ntp.example.com\n```\n"
	},
	{
		"id": "manifest/unknown-key",
		"severity": "warning",
		"summary": "Every key of a manifest must be one that its kind has, in the same case.",
		"why": "`kubectl apply` refuses an unknown key, but Argo CD and the SiteConfig generator drop it without a word, so the cluster is installed without the setting. A key counts as known if any supported hub has it. The finding is an error where the key stands for one that is required.",
		"page": "# manifest/unknown-key\n\nEvery key of a manifest must be one that its kind has, in the same case.\n\nSeverity: warning. Releases: 4.1+.\n\n`kubectl apply` refuses an unknown key, but Argo CD and the SiteConfig generator drop it without a word, so the cluster is installed without the setting. A key counts as known if any supported hub has it. The finding is an error where the key stands for one that is required.\n\n## Example 1\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  holdinstallation: true\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  holdInstallation: true\n```\n\n## Example 2\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  baseDomian: example.com\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  baseDomain: example.com\n```\n\n## Example 3\n\nWrong, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  proxy:\n    noProxy: .example.com\n    holdInstallation: true\n```\n\nRight, in `cluster-instance.yaml`:\n\n```yaml\nspec:\n  proxy:\n    noProxy: .example.com\n  holdInstallation: true\n```\n"
	},
	{
		"id": "master/cluster-hostname",
		"severity": "warning",
		"summary": "Several masters have `openshift_master_cluster_hostname`.",
		"why": "It names the load balancer for the nodes. Without it they all call the first master, and lose the API when that is down. From 3.11.155 the playbooks stop, so it is an error there.",
		"page": "# master/cluster-hostname\n\nSeveral masters have `openshift_master_cluster_hostname`.\n\nSeverity: warning. Releases: 3.x.\n\nIt names the load balancer for the nodes. Without it they all call the first master, and lose the API when that is down. From 3.11.155 the playbooks stop, so it is an error there.\n\n## How the failure looks\n\nNodes call the first master and not the load balancer, and become `NotReady` when that master is down.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/1543>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_cluster_hostname=\n[masters]\nmaster[1:3].example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster[1:3].example.com openshift_node_group_name=node-config-all-in-one\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_cluster_hostname=api.example.com\n[masters]\nmaster[1:3].example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster[1:3].example.com openshift_node_group_name=node-config-all-in-one\n```\n"
	},
	{
		"id": "master/cluster-method",
		"severity": "error",
		"summary": "Several masters have the cluster method `native`.",
		"why": "The variable is optional in 3.7, and gone later. Only 3.1 can use `pacemaker`: with a password and both virtual addresses, and not in containers.",
		"page": "# master/cluster-method\n\nSeveral masters have the cluster method `native`.\n\nSeverity: error. Releases: 3.1-3.7.\n\nThe variable is optional in 3.7, and gone later. Only 3.1 can use `pacemaker`: with a password and both virtual addresses, and not in containers.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_cluster_method=Native\n[masters]\nmaster[1:3].example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster[1:3].example.com openshift_node_group_name=node-config-all-in-one\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_cluster_method=native\n[masters]\nmaster[1:3].example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster[1:3].example.com openshift_node_group_name=node-config-all-in-one\n```\n"
	},
	{
		"id": "master/console-port",
		"severity": "error",
		"summary": "The API and the web console use the same port.",
		"why": "Each defaults to 8443, so both must be moved. From 3.9 the playbooks refuse a console port that differs, even only in type: `443` is not `\"443\"`, and from 3.10 the default is the text `\"8443\"`. Other differences are a warning.",
		"page": "# master/console-port\n\nThe API and the web console use the same port.\n\nSeverity: error. Releases: 3.x.\n\nEach defaults to 8443, so both must be moved. From 3.9 the playbooks refuse a console port that differs, even only in type: `443` is not `\"443\"`, and from 3.10 the default is the text `\"8443\"`. Other differences are a warning.\n\n## How the failure looks\n\nThe install succeeds, but the browser cannot reach the API after the login to the console.\n\n## Public reports\n\n- <https://github.com/openshift/origin/issues/16694>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_console_port=443\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_console_port=443\nopenshift_master_api_port=443\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_api_port=443\nopenshift_master_console_port=\"443\"\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_api_port=443\nopenshift_master_console_port=443\n```\n"
	},
	{
		"id": "master/import-registries",
		"severity": "error",
		"summary": "The registries allowed for import are well formed, and cover those that the install uses.",
		"why": "Once a list is set, the playbooks match the hosts of the insecure registries and image prefixes against it.",
		"page": "# master/import-registries\n\nThe registries allowed for import are well formed, and cover those that the install uses.\n\nSeverity: error. Releases: 3.11.\n\nOnce a list is set, the playbooks match the hosts of the insecure registries and image prefixes against it.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_image_policy_allowed_registries_for_import=['docker.io']\nopenshift_docker_insecure_registries=mirror.example.com:5000\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_image_policy_allowed_registries_for_import=['docker.io', '*.example.com']\nopenshift_docker_insecure_registries=mirror.example.com:5000\n```\n"
	},
	{
		"id": "master/restart-mode",
		"severity": "error",
		"summary": "`openshift_rolling_restart_mode` is `services` or `system`.",
		"why": "The playbooks that restart or upgrade the masters refuse any other mode.",
		"page": "# master/restart-mode\n\n`openshift_rolling_restart_mode` is `services` or `system`.\n\nSeverity: error. Releases: 3.x.\n\nThe playbooks that restart or upgrade the masters refuse any other mode.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_rolling_restart_mode=service\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_rolling_restart_mode=services\n```\n"
	},
	{
		"id": "master/subdomain",
		"severity": "error",
		"summary": "The default subdomain of routes is a lower-case DNS name.",
		"why": "The playbooks pass the value on unchecked, and the master refuses it. The `*.` belongs only in the DNS record.",
		"page": "# master/subdomain\n\nThe default subdomain of routes is a lower-case DNS name.\n\nSeverity: error. Releases: 3.x.\n\nThe playbooks pass the value on unchecked, and the master refuses it. The `*.` belongs only in the DNS record.\n\n## How the failure looks\n\nThe master does not start, and logs that the routing subdomain in its config is invalid.\n\n## Public reports\n\n- <https://github.com/rhtconsulting/rhc-ose/pull/56>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_default_subdomain=*.apps.example.com\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_default_subdomain=apps.example.com\n```\n"
	},
	{
		"id": "master/unmounted-path",
		"severity": "error",
		"summary": "Every file that the master reads or writes lies in a folder that its pod mounts.",
		"why": "From 3.10 the master runs in a pod that sees only `/etc/origin/master`, `/etc/origin/cloudprovider`, `/var/lib/origin` and `/etc/pki` of its host. From 3.10.88 and 3.11.55 the audit log may lie in `/var/log/origin` too. A master starts with its audit log elsewhere, so that only warns. Paths on the Ansible host, such as `openshift_master_htpasswd_file`, may lie anywhere.",
		"page": "# master/unmounted-path\n\nEvery file that the master reads or writes lies in a folder that its pod mounts.\n\nSeverity: error. Releases: 3.10+.\n\nFrom 3.10 the master runs in a pod that sees only `/etc/origin/master`, `/etc/origin/cloudprovider`, `/var/lib/origin` and `/etc/pki` of its host. From 3.10.88 and 3.11.55 the audit log may lie in `/var/log/origin` too. A master starts with its audit log elsewhere, so that only warns. Paths on the Ansible host, such as `openshift_master_htpasswd_file`, may lie anywhere.\n\n## How the failure looks\n\nThe install fails with `Control plane pods didn't come up`. The API pod logs `could not read file` for a file that is there on the host.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/9833>\n- <https://github.com/openshift/openshift-docs/issues/12351>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_audit_config={\"enabled\": true, \"auditFilePath\": \"/var/log/audit/openshift.log\"}\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_audit_config={\"enabled\": true, \"auditFilePath\": \"/var/lib/origin/audit.log\"}\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_oauth_templates={'login': '/opt/brand/login.html'}\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_oauth_templates={'login': '/etc/origin/master/login.html'}\n```\n"
	},
	{
		"id": "metrics/cassandra-storage",
		"severity": "error",
		"summary": "Cassandra's storage is of a type that the metrics role knows, with a claim for each replica.",
		"why": "Where `openshift_metrics_cassandra_storage_type` is not set, the role takes the metrics' storage kind for it, so a\n    kind such as `glusterfs` needs the type `pv` beside it. Stand-alone Heapster has no Cassandra.",
		"page": "# metrics/cassandra-storage\n\nCassandra's storage is of a type that the metrics role knows, with a claim for each replica.\n\nSeverity: error. Releases: 3.5+.\n\nWhere `openshift_metrics_cassandra_storage_type` is not set, the role takes the metrics' storage kind for it, so a\n    kind such as `glusterfs` needs the type `pv` beside it. Stand-alone Heapster has no Cassandra.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_metrics_install_metrics=true\nopenshift_metrics_cassandra_storage_type=emptyDir\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_metrics_install_metrics=true\nopenshift_metrics_cassandra_storage_type=emptydir\n```\n"
	},
	{
		"id": "metrics/subdomain",
		"severity": "error",
		"summary": "Up to 3.10, metrics are deployed only with a default subdomain.",
		"why": "The installer builds the address of the metrics service from it. From 3.7 it has a default, so only a blank one is refused.",
		"page": "# metrics/subdomain\n\nUp to 3.10, metrics are deployed only with a default subdomain.\n\nSeverity: error. Releases: 3.1-3.10.\n\nThe installer builds the address of the metrics service from it. From 3.7 it has a default, so only a blank one is refused.\n\n## Example 1 (release 3.6)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_metrics_deploy=true\nopenshift_master_default_subdomain=\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_metrics_deploy=true\nopenshift_master_default_subdomain=apps.example.com\n```\n"
	},
	{
		"id": "mirror/credentials",
		"severity": "warning",
		"summary": "The pull secret should have an entry for each mirror, with the same host and port.",
		"why": "Most mirrors want a login. Turn this rule off for one that allows anonymous pulls.",
		"page": "# mirror/credentials\n\nThe pull secret should have an entry for each mirror, with the same host and port.\n\nSeverity: warning. Releases: 4.1+.\n\nMost mirrors want a login. Turn this rule off for one that allows anonymous pulls.\n\n## How the failure looks\n\nThe bootstrap machine cannot pull the release image, and logs `unauthorized` or `authentication required`.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/10239>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev\n  mirrors: [mirror.example.com:8443/ocp]\npullSecret: '{\"auths\":{\"mirror.example.com\":{\"auth\":\"dXNlcjpwYXNz\"}}}'\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev\n  mirrors: [mirror.example.com:8443/ocp]\npullSecret: '{\"auths\":{\"mirror.example.com:8443\":{\"auth\":\"dXNlcjpwYXNz\"}}}'\n```\n"
	},
	{
		"id": "mirror/direction",
		"severity": "warning",
		"summary": "The public repository is the `source`, and your copy is in `mirrors`.",
		"why": "Nodes ask for images under their public names. An entry that is the wrong way round, or has no mirror, redirects none of them.",
		"page": "# mirror/direction\n\nThe public repository is the `source`, and your copy is in `mirrors`.\n\nSeverity: warning. Releases: 4.1+.\n\nNodes ask for images under their public names. An entry that is the wrong way round, or has no mirror, redirects none of them.\n\n## How the failure looks\n\nThe bootstrap machine tries to pull from `quay.io` and times out.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: mirror.example.com/ocp\n  mirrors: [quay.io/openshift-release-dev]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev\n  mirrors: [mirror.example.com/ocp]\n```\n"
	},
	{
		"id": "mirror/release-repositories",
		"severity": "warning",
		"summary": "Mirror both `ocp-release` and `ocp-v4.0-art-dev`, or neither.",
		"why": "The first holds only the release image. Every component image that it names is in the second.",
		"page": "# mirror/release-repositories\n\nMirror both `ocp-release` and `ocp-v4.0-art-dev`, or neither.\n\nSeverity: warning. Releases: 4.1+.\n\nThe first holds only the release image. Every component image that it names is in the second.\n\n## How the failure looks\n\nThe bootstrap machine tries to pull from `quay.io` and times out.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/issues/32641>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev/ocp-release\n  mirrors: [mirror.example.com/ocp/release-images]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev/ocp-release\n  mirrors: [mirror.example.com/ocp/release-images]\n- source: quay.io/openshift-release-dev/ocp-v4.0-art-dev\n  mirrors: [mirror.example.com/ocp/release]\n```\n"
	},
	{
		"id": "mirror/repository",
		"severity": "error",
		"summary": "A source or mirror names a repository: a registry and a lower-case path, with no scheme, tag or digest.",
		"why": "Images are mapped by repository and then pulled by digest. From 4.10 a registry alone will do.",
		"page": "# mirror/repository\n\nA source or mirror names a repository: a registry and a lower-case path, with no scheme, tag or digest.\n\nSeverity: error. Releases: 4.1+.\n\nImages are mapped by repository and then pulled by digest. From 4.10 a registry alone will do.\n\n## Public reports\n\n- <https://github.com/openshift-metal3/dev-scripts/pull/850>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev/ocp-release:4.21.0-x86_64\n  mirrors:\n  - https://mirror.example.com:8443/ocp/release\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev/ocp-release\n  mirrors:\n  - mirror.example.com:8443/ocp/release\n```\n"
	},
	{
		"id": "mirror/source-policy",
		"severity": "error",
		"summary": "`sourcePolicy` is `NeverContactSource` or `AllowContactingSource`, and needs a mirror.",
		"why": "It says whether a node may fall back on the source when every mirror fails.",
		"page": "# mirror/source-policy\n\n`sourcePolicy` is `NeverContactSource` or `AllowContactingSource`, and needs a mirror.\n\nSeverity: error. Releases: 4.21+.\n\nIt says whether a node may fall back on the source when every mirror fails.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev\n  mirrors: [mirror.example.com/ocp]\n  sourcePolicy: neverContactSource\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev\n  mirrors: [mirror.example.com/ocp]\n  sourcePolicy: NeverContactSource\n```\n"
	},
	{
		"id": "mirror/trust-bundle",
		"severity": "warning",
		"summary": "A private mirror usually needs its CA in `additionalTrustBundle`.",
		"why": "Nodes trust only public authorities. Turn this rule off if one of them signed your mirror's certificate. It is silent for well-known hosted registries.",
		"page": "# mirror/trust-bundle\n\nA private mirror usually needs its CA in `additionalTrustBundle`.\n\nSeverity: warning. Releases: 4.1+.\n\nNodes trust only public authorities. Turn this rule off if one of them signed your mirror's certificate. It is silent for well-known hosted registries.\n\n## How the failure looks\n\nThe bootstrap machine cannot pull the release image: `x509: certificate signed by unknown authority`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/issues/19398>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev\n  mirrors: [mirror.example.com:8443/ocp]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev\n  mirrors: [mirror.example.com:8443/ocp]\nadditionalTrustBundle: |\n  -----BEGIN CERTIFICATE-----\n  MIHTMIGGAgEBMAUGAytlcDAVMRMwEQYDVQQDDApFeGFtcGxlIENBMCAXDTIwMDEw\n  MTAwMDAwMFoYDzIxMjAwMTAxMDAwMDAwWjAVMRMwEQYDVQQDDApFeGFtcGxlIENB\n  MCowBQYDK2VwAyEAUSkL8zNwoPeKnoho2tSK9fldU6Z6Arh7QIUS4S5KyqQwBQYD\n  K2VwA0EABbqa96NhJmhneqOZdQg5bEvdIF0KAByOxmV5yVvyqEHOOqLHk2AlE5de\n  rthYwxSycSmrquGd9W4qvF8K7CzWCA==\n  -----END CERTIFICATE-----\n```\n"
	},
	{
		"id": "network/cidr",
		"severity": "error",
		"summary": "A network is written as its first address and a prefix length.",
		"why": "The 4.x installer refuses host bits, and a network that starts at 0.0.0.0 or `::`. In 3.x the master reads the values only when it starts.",
		"page": "# network/cidr\n\nA network is written as its first address and a prefix length.\n\nSeverity: error. Releases: all.\n\nThe 4.x installer refuses host bits, and a network that starts at 0.0.0.0 or `::`. In 3.x the master reads the values only when it starts.\n\n## How the failure looks\n\nIn 3.x the master does not start, because it refuses the network settings in its config.\n\n## Public reports\n\n- <https://github.com/crc-org/snc/pull/311>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 192.168.7.1/24\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 192.168.7.0/24\n```\n\n## Example 2 (release 3.11)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_portal_net=172.30.0.0\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_portal_net=172.30.0.0/16\n```\n"
	},
	{
		"id": "network/container-bridge",
		"severity": "warning",
		"summary": "Networks should stay clear of the bridges of Docker (172.17.0.0/16) and Podman (10.88.0.0/16).",
		"why": "A host with such a bridge routes the range into it. The installer refuses Docker's range up to 4.5, and later on libvirt. In 3.x, `--bip` in `openshift_docker_options` moves the bridge.",
		"page": "# network/container-bridge\n\nNetworks should stay clear of the bridges of Docker (172.17.0.0/16) and Podman (10.88.0.0/16).\n\nSeverity: warning. Releases: all.\n\nA host with such a bridge routes the range into it. The installer refuses Docker's range up to 4.5, and later on libvirt. In 3.x, `--bip` in `openshift_docker_options` moves the bridge.\n\n## How the failure looks\n\nHosts lose their routes to each other once a container starts. In 3.x the node service finds no cluster network.\n\n## Public reports\n\n- <https://github.com/openshift/installer/issues/3882>\n- <https://github.com/openshift/openshift-docs/pull/119747>\n- <https://github.com/openshift/openshift-docs/issues/4209>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 10.88.40.0/24\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 10.80.40.0/24\n```\n\n## Example 2 (release 3.11)\n\nWrong, in `hosts`:\n\n```ini\nosm_cluster_network_cidr=172.16.0.0/14\n```\n\nRight, in `hosts`:\n\n```ini\nosm_cluster_network_cidr=172.20.0.0/14\n```\n"
	},
	{
		"id": "network/equal-host-prefixes",
		"severity": "error",
		"summary": "All IPv4 pod networks must have the same `hostPrefix`.",
		"why": "OVN-Kubernetes cannot route between node subnets of different sizes. The installer refuses them from 4.19; before that this only warns.",
		"page": "# network/equal-host-prefixes\n\nAll IPv4 pod networks must have the same `hostPrefix`.\n\nSeverity: error. Releases: 4.1+.\n\nOVN-Kubernetes cannot route between node subnets of different sizes. The installer refuses them from 4.19; before that this only warns.\n\n## How the failure looks\n\nPods in one pod network cannot reach those in the other.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/9398>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  clusterNetwork:\n  - cidr: 10.128.0.0/14\n    hostPrefix: 23\n  - cidr: 10.132.0.0/14\n    hostPrefix: 24\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  clusterNetwork:\n  - cidr: 10.128.0.0/14\n    hostPrefix: 23\n  - cidr: 10.132.0.0/14\n    hostPrefix: 23\n```\n"
	},
	{
		"id": "network/families",
		"severity": "error",
		"summary": "The machine and pod networks must have every IP family that the service networks have.",
		"why": "The installer checks this for dual stack, except for the machine network on AWS, whose IPv6 range it can obtain. With a single stack the mismatch surfaces in the network operator, and only warns here.",
		"page": "# network/families\n\nThe machine and pod networks must have every IP family that the service networks have.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer checks this for dual stack, except for the machine network on AWS, whose IPv6 range it can obtain. With a single stack the mismatch surfaces in the network operator, and only warns here.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }, { cidr: 'fd00:40::/64' }]\n  serviceNetwork: [172.30.0.0/16, 'fd02::/112']\n  clusterNetwork: [{ cidr: 10.128.0.0/14, hostPrefix: 23 }]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }, { cidr: 'fd00:40::/64' }]\n  serviceNetwork: [172.30.0.0/16, 'fd02::/112']\n  clusterNetwork: [{ cidr: 10.128.0.0/14, hostPrefix: 23 }, { cidr: 'fd01::/48', hostPrefix: 64 }]\n```\n"
	},
	{
		"id": "network/family-order",
		"severity": "error",
		"summary": "In a dual-stack cluster, each list of networks starts with the primary IP family.",
		"why": "IPv6 may be primary on bare metal from 4.13, vSphere from 4.14, OpenStack from 4.15, and `none` and `external` from 4.19. On AWS, `ipFamily` decides.",
		"page": "# network/family-order\n\nIn a dual-stack cluster, each list of networks starts with the primary IP family.\n\nSeverity: error. Releases: 4.1+.\n\nIPv6 may be primary on bare metal from 4.13, vSphere from 4.14, OpenStack from 4.15, and `none` and `external` from 4.19. On AWS, `ipFamily` decides.\n\n## Public reports\n\n- <https://github.com/karmab/kcli/issues/384>\n\n## Example 1 (release 4.18)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\nnetworking:\n  networkType: OVNKubernetes\n  machineNetwork:\n  - cidr: 192.168.40.0/24\n  - cidr: fd00:40::/64\n  clusterNetwork:\n  - cidr: 10.128.0.0/14\n    hostPrefix: 23\n  - cidr: fd01::/48\n    hostPrefix: 64\n  serviceNetwork:\n  - fd02::/112\n  - 172.30.0.0/16\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\nnetworking:\n  networkType: OVNKubernetes\n  machineNetwork:\n  - cidr: 192.168.40.0/24\n  - cidr: fd00:40::/64\n  clusterNetwork:\n  - cidr: 10.128.0.0/14\n    hostPrefix: 23\n  - cidr: fd01::/48\n    hostPrefix: 64\n  serviceNetwork:\n  - 172.30.0.0/16\n  - fd02::/112\n```\n"
	},
	{
		"id": "network/host-address",
		"severity": "warning",
		"summary": "No host may have an address in the pod or service network.",
		"why": "Nodes route those ranges, defaults included, into the cluster. That hides a gateway, DNS server, vCenter, BMC or mirror there. In 3.x it is an error for a node, whose SDN refuses to start.",
		"page": "# network/host-address\n\nNo host may have an address in the pod or service network.\n\nSeverity: warning. Releases: all.\n\nNodes route those ranges, defaults included, into the cluster. That hides a gateway, DNS server, vCenter, BMC or mirror there. In 3.x it is an error for a node, whose SDN refuses to start.\n\n## How the failure looks\n\nIn 3.x the node service does not start, and logs `conflicts with host network`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/979>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev\n  mirrors: [172.30.8.4:5000/ocp]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nimageDigestSources:\n- source: quay.io/openshift-release-dev\n  mirrors: [172.20.8.4:5000/ocp]\n```\n\n## Example 2 (release 3.11)\n\nWrong, in `hosts`:\n\n```ini\n[lb]\nlb1.example.com openshift_ip=172.30.1.10\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_portal_net=172.29.0.0/16\n[lb]\nlb1.example.com openshift_ip=172.30.1.10\n```\n"
	},
	{
		"id": "network/host-prefix",
		"severity": "error",
		"summary": "Each node's subnet must fit in the pod network and have room for pods.",
		"why": "`hostPrefix` is a prefix length with no default; third-party plug-ins may leave it out from 4.6. It is 64 for IPv6, and at most 25 in an agent-based install. `osm_host_subnet_length` in 3.x counts host bits instead: 9 gives each node a /23.",
		"page": "# network/host-prefix\n\nEach node's subnet must fit in the pod network and have room for pods.\n\nSeverity: error. Releases: all.\n\n`hostPrefix` is a prefix length with no default; third-party plug-ins may leave it out from 4.6. It is 64 for IPv6, and at most 25 in an agent-based install. `osm_host_subnet_length` in 3.x counts host bits instead: 9 gives each node a /23.\n\n## How the failure looks\n\nBefore 4.20 an agent-based install stops only after the hosts have booted, saying that the host prefix is too large.\n\n## Public reports\n\n- <https://github.com/noironetworks/acc-provision/issues/482>\n- <https://github.com/openshift/installer/pull/9594>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  clusterNetwork:\n  - cidr: 10.128.0.0/24\n    hostPrefix: 23\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  clusterNetwork:\n  - cidr: 10.128.0.0/14\n    hostPrefix: 23\n```\n\n## Example 2 (release 3.11)\n\nWrong, in `hosts`:\n\n```ini\nosm_host_subnet_length=23\n```\n\nRight, in `hosts`:\n\n```ini\nosm_host_subnet_length=9\n```\n"
	},
	{
		"id": "network/ipv6-support",
		"severity": "error",
		"summary": "IPv6 and dual stack need a platform and release that support them.",
		"why": "The service networks decide the stack. `none` and bare metal take IPv6 from 4.3, and the other on-premises platforms from 4.12. AWS takes dual stack from 4.22, exactly when `ipFamily` asks for it.",
		"page": "# network/ipv6-support\n\nIPv6 and dual stack need a platform and release that support them.\n\nSeverity: error. Releases: 4.1+.\n\nThe service networks decide the stack. `none` and bare metal take IPv6 from 4.3, and the other on-premises platforms from 4.12. AWS takes dual stack from 4.22, exactly when `ipFamily` asks for it.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  gcp: { projectID: edge, region: us-east1 }\nnetworking:\n  networkType: OVNKubernetes\n  machineNetwork:\n  - cidr: 192.168.40.0/24\n  - cidr: fd00:40::/64\n  clusterNetwork:\n  - cidr: 10.128.0.0/14\n    hostPrefix: 23\n  - cidr: fd01::/48\n    hostPrefix: 64\n  serviceNetwork:\n  - 172.30.0.0/16\n  - fd02::/112\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\nnetworking:\n  networkType: OVNKubernetes\n  machineNetwork:\n  - cidr: 192.168.40.0/24\n  - cidr: fd00:40::/64\n  clusterNetwork:\n  - cidr: 10.128.0.0/14\n    hostPrefix: 23\n  - cidr: fd01::/48\n    hostPrefix: 64\n  serviceNetwork:\n  - 172.30.0.0/16\n  - fd02::/112\n```\n"
	},
	{
		"id": "network/join-subnet",
		"severity": "error",
		"summary": "`ovnKubernetesConfig` needs OVNKubernetes, and its join subnet an address for every possible node.",
		"why": "The installer compares the subnet with the number of nodes that the pod networks allow: 512 by default.",
		"page": "# network/join-subnet\n\n`ovnKubernetesConfig` needs OVNKubernetes, and its join subnet an address for every possible node.\n\nSeverity: error. Releases: 4.18+.\n\nThe installer compares the subnet with the number of nodes that the pod networks allow: 512 by default.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  ovnKubernetesConfig:\n    ipv4:\n      internalJoinSubnet: 100.68.0.0/24\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  ovnKubernetesConfig:\n    ipv4:\n      internalJoinSubnet: 100.68.0.0/16\n```\n"
	},
	{
		"id": "network/loopback",
		"severity": "warning",
		"summary": "A proxy or mirror is not named `localhost`.",
		"why": "Each node takes the name to mean itself, not the machine on which the installer runs.",
		"page": "# network/loopback\n\nA proxy or mirror is not named `localhost`.\n\nSeverity: warning. Releases: 4.1+.\n\nEach node takes the name to mean itself, not the machine on which the installer runs.\n\n## How the failure looks\n\nThe bootstrap machine cannot pull the release image, because its connection is refused.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpsProxy: http://localhost:3128\n  noProxy: .example.com\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpsProxy: http://proxy.example.net:3128\n  noProxy: .example.com\n```\n"
	},
	{
		"id": "network/mtu",
		"severity": "error",
		"summary": "`clusterNetworkMTU` is for OVNKubernetes on AWS, from 1000 to 8901.",
		"why": "A VPC carries 9001 bytes, and the overlay needs 100 of them. Most Local and Wavelength Zones carry only 1300, so an edge pool gets a warning above 1200.",
		"page": "# network/mtu\n\n`clusterNetworkMTU` is for OVNKubernetes on AWS, from 1000 to 8901.\n\nSeverity: error. Releases: 4.15+.\n\nA VPC carries 9001 bytes, and the overlay needs 100 of them. Most Local and Wavelength Zones carry only 1300, so an edge pool gets a warning above 1200.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\nnetworking:\n  clusterNetworkMTU: 9001\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\nnetworking:\n  clusterNetworkMTU: 8901\n```\n"
	},
	{
		"id": "network/node-capacity",
		"severity": "warning",
		"summary": "Every node needs a subnet in the pod network and an address in the machine network.",
		"why": "A /14 cut into /23s serves 512 nodes, but a /21 only four. From 4.20 the agent-based installer counts them.",
		"page": "# network/node-capacity\n\nEvery node needs a subnet in the pod network and an address in the machine network.\n\nSeverity: warning. Releases: all.\n\nA /14 cut into /23s serves 512 nodes, but a /21 only four. From 4.20 the agent-based installer counts them.\n\n## How the failure looks\n\nSome nodes stay `NotReady`, and the network controller logs that no subnets are available.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/pull/118400>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  clusterNetwork:\n  - cidr: 10.128.0.0/22\n    hostPrefix: 23\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  clusterNetwork:\n  - cidr: 10.128.0.0/18\n    hostPrefix: 23\n```\n\n## Example 2 (release 3.11)\n\nWrong, in `hosts`:\n\n```ini\nosm_cluster_network_cidr=10.128.0.0/23\n```\n\nRight, in `hosts`:\n\n```ini\nosm_cluster_network_cidr=10.128.0.0/18\n```\n"
	},
	{
		"id": "network/overlap",
		"severity": "error",
		"summary": "A cluster's machine, pod, service and other networks must not overlap.",
		"why": "Defaults count too: 10.0.0.0/16 for machines, 10.128.0.0/14 for pods (10.1.0.0/16 up to 3.3) and 172.30.0.0/16 for services.",
		"page": "# network/overlap\n\nA cluster's machine, pod, service and other networks must not overlap.\n\nSeverity: error. Releases: all.\n\nDefaults count too: 10.0.0.0/16 for machines, 10.128.0.0/14 for pods (10.1.0.0/16 up to 3.3) and 172.30.0.0/16 for services.\n\n## How the failure looks\n\nIn 3.x the master does not start, because it refuses the network settings in its config.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 172.16.0.0/12\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 172.16.0.0/16\n```\n\n## Example 2 (release 3.11)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_portal_net=10.129.0.0/16\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_portal_net=10.132.0.0/16\n```\n\n## Example 3 (release 3.6)\n\nWrong, in `master-config.yaml`:\n\n```yaml\nnetworkConfig: { clusterNetworkCIDR: 10.0.0.0/8, serviceNetworkCIDR: 10.2.0.0/16 }\n```\n\nRight, in `master-config.yaml`:\n\n```yaml\nnetworkConfig: { clusterNetworkCIDR: 10.1.0.0/16, serviceNetworkCIDR: 10.2.0.0/16 }\n```\n"
	},
	{
		"id": "network/ovn-ranges",
		"severity": "error",
		"summary": "No network may overlap the join, transit or masquerade subnet of OVN-Kubernetes.",
		"why": "They are 100.64.0.0/16, 100.88.0.0/16 and 169.254.0.0/17, and fd98::/64, fd97::/64 and fd69::/112. The installer refuses an overlap from 4.19. From 4.12 to 4.18 it only warns, since a manifest may move the subnet.",
		"page": "# network/ovn-ranges\n\nNo network may overlap the join, transit or masquerade subnet of OVN-Kubernetes.\n\nSeverity: error. Releases: 4.1+.\n\nThey are 100.64.0.0/16, 100.88.0.0/16 and 169.254.0.0/17, and fd98::/64, fd97::/64 and fd69::/112. The installer refuses an overlap from 4.19. From 4.12 to 4.18 it only warns, since a manifest may move the subnet.\n\n## How the failure looks\n\nThe `ovnkube` pods crash with `illegal network configuration`, and nodes never become ready.\n\n## Public reports\n\n- <https://github.com/ovn-kubernetes/ovn-kubernetes/issues/1802>\n- <https://github.com/openshift/installer/pull/9428>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 100.64.8.0/24\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 100.64.8.0/24\n  ovnKubernetesConfig:\n    ipv4:\n      internalJoinSubnet: 100.68.0.0/16\n```\n"
	},
	{
		"id": "network/plugin",
		"severity": "error",
		"summary": "The release and the kind of cluster must support `networkType`.",
		"why": "OpenShiftSDN and Kuryr are gone from 4.15. Before that, OpenShiftSDN supports neither IPv6 nor, from 4.11, a single node. A single node installed by the agent needs OVNKubernetes.",
		"page": "# network/plugin\n\nThe release and the kind of cluster must support `networkType`.\n\nSeverity: error. Releases: 4.1+.\n\nOpenShiftSDN and Kuryr are gone from 4.15. Before that, OpenShiftSDN supports neither IPv6 nor, from 4.11, a single node. A single node installed by the agent needs OVNKubernetes.\n\n## Public reports\n\n- <https://github.com/red-hat-storage/ocs-ci/issues/9254>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  networkType: OpenShiftSDN\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  networkType: OVNKubernetes\n```\n"
	},
	{
		"id": "network/plugin-name",
		"severity": "warning",
		"summary": "`networkType` should not be a near miss of a built-in plug-in.",
		"why": "The installer takes any other name for a third-party plug-in, and deploys none.",
		"page": "# network/plugin-name\n\n`networkType` should not be a near miss of a built-in plug-in.\n\nSeverity: warning. Releases: 4.1+.\n\nThe installer takes any other name for a third-party plug-in, and deploys none.\n\n## How the failure looks\n\nNodes stay `NotReady` with `No CNI configuration file in /etc/kubernetes/cni/net.d/`.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/9653>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  networkType: OVN-Kubernetes\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  networkType: OVNKubernetes\n```\n"
	},
	{
		"id": "network/provisioning-overlap",
		"severity": "error",
		"summary": "The bare metal provisioning network must not overlap the cluster's other networks.",
		"why": "It is 172.22.0.0/24 by default. `create cluster` refuses an overlap with a machine network; one with the pod or service network goes unchecked, and only warns.",
		"page": "# network/provisioning-overlap\n\nThe bare metal provisioning network must not overlap the cluster's other networks.\n\nSeverity: error. Releases: 4.1+.\n\nIt is 172.22.0.0/24 by default. `create cluster` refuses an overlap with a machine network; one with the pod or service network goes unchecked, and only warns.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/3358>\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 192.168.40.0/24\nplatform:\n  baremetal:\n    apiVIPs: [192.168.40.5]\n    ingressVIPs: [192.168.40.6]\n    provisioningNetworkCIDR: 192.168.32.0/20\n    hosts: <hosts>\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 192.168.40.0/24\nplatform:\n  baremetal:\n    apiVIPs: [192.168.40.5]\n    ingressVIPs: [192.168.40.6]\n    provisioningNetworkCIDR: 172.22.0.0/24\n    hosts: <hosts>\n```\n"
	},
	{
		"id": "network/service-network",
		"severity": "error",
		"summary": "There is one service network for each IP family, no larger than a /12 or a /108.",
		"why": "The API server allocates service addresses from one range of at most 20 bits. The installer checks the size from 4.8, and lets a second network through only with IPv6 alone; what it lets through gets a warning.",
		"page": "# network/service-network\n\nThere is one service network for each IP family, no larger than a /12 or a /108.\n\nSeverity: error. Releases: 4.1+.\n\nThe API server allocates service addresses from one range of at most 20 bits. The installer checks the size from 4.8, and lets a second network through only with IPv6 alone; what it lets through gets a warning.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  serviceNetwork:\n  - 172.30.0.0/16\n  - 172.31.0.0/16\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  serviceNetwork:\n  - 172.30.0.0/15\n```\n"
	},
	{
		"id": "nmstate/address",
		"severity": "error",
		"summary": "The IP settings of each interface in an NMState document are switched on and agree with each other.",
		"why": "`enabled` is false unless it is set, and NMState then drops the addresses. It refuses an address of the other family, IPv6 on an MTU below 1280, and `autoconf` without `dhcp`. It passes the first or last address of an IPv4 subnet, which is no address for a host.",
		"page": "# nmstate/address\n\nThe IP settings of each interface in an NMState document are switched on and agree with each other.\n\nSeverity: error. Releases: 4.10+.\n\n`enabled` is false unless it is set, and NMState then drops the addresses. It refuses an address of the other family, IPv6 on an MTU below 1280, and `autoconf` without `dhcp`. It passes the first or last address of an IPv4 subnet, which is no address for a host.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: fd00::10, prefix-length: 24 }]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n          mtu: 1200\n          ipv6: { enabled: true }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n          mtu: 1500\n          ipv6: { enabled: true }\n```\n"
	},
	{
		"id": "nmstate/balance-alb",
		"severity": "warning",
		"summary": "With OVN-Kubernetes, the bond that holds a node's address does not use `balance-alb`.",
		"why": "That mode rewrites MAC addresses, which does not work below the bridge that OVN-Kubernetes puts on the node's interface.",
		"page": "# nmstate/balance-alb\n\nWith OVN-Kubernetes, the bond that holds a node's address does not use `balance-alb`.\n\nSeverity: warning. Releases: 4.16+.\n\nThat mode rewrites MAC addresses, which does not work below the bridge that OVN-Kubernetes puts on the node's interface.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/pull/76890>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: bond0\n          type: bond\n          ipv4: { enabled: true, dhcp: true }\n          link-aggregation:\n            mode: balance-alb\n            port: [eno1]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: bond0\n          type: bond\n          ipv4: { enabled: true, dhcp: true }\n          link-aggregation:\n            mode: active-backup\n            port: [eno1]\n```\n"
	},
	{
		"id": "nmstate/base-interface",
		"severity": "error",
		"summary": "A VLAN or bridge is built on an interface that exists and can carry it.",
		"why": "NMState does not look for the interface below a VLAN, nor at its MTU or at the range of VLAN IDs, so the host boots without that network. A name counts as a card if the host's table of MAC addresses has it, or the kernel could have given it.",
		"page": "# nmstate/base-interface\n\nA VLAN or bridge is built on an interface that exists and can carry it.\n\nSeverity: error. Releases: 4.10+.\n\nNMState does not look for the interface below a VLAN, nor at its MTU or at the range of VLAN IDs, so the host boots without that network. A name counts as a card if the host's table of MAC addresses has it, or the kernel could have given it.\n\n## Public reports\n\n- <https://github.com/openshift-assisted/assisted-installer-ui/pull/2721>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: bond0\n          type: bond\n          ipv4: { enabled: true, dhcp: true }\n          link-aggregation:\n            mode: active-backup\n            port: [eno1]\n        - { name: storage, type: vlan, vlan: { base-iface: bond1, id: 100 } }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: bond0\n          type: bond\n          ipv4: { enabled: true, dhcp: true }\n          link-aggregation:\n            mode: active-backup\n            port: [eno1]\n        - { name: storage, type: vlan, vlan: { base-iface: bond0, id: 100 } }\n```\n"
	},
	{
		"id": "nmstate/bond",
		"severity": "error",
		"summary": "A bond in an NMState document has a mode, and options that go together.",
		"why": "NMState gives a new bond no default mode, and refuses the combinations that the kernel would.",
		"page": "# nmstate/bond\n\nA bond in an NMState document has a mode, and options that go together.\n\nSeverity: error. Releases: 4.10+.\n\nNMState gives a new bond no default mode, and refuses the combinations that the kernel would.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: bond0\n          type: bond\n          ipv4: { enabled: true, dhcp: true }\n          link-aggregation:\n            mode: active-backup\n            port: [eno1]\n            options: { miimon: 100, arp_interval: 100 }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: bond0\n          type: bond\n          ipv4: { enabled: true, dhcp: true }\n          link-aggregation:\n            mode: active-backup\n            port: [eno1]\n            options: { miimon: 100 }\n```\n"
	},
	{
		"id": "nmstate/bridge",
		"severity": "error",
		"summary": "The VLAN settings of a bridge's ports fit their mode, and an OVS bridge holds no addresses.",
		"why": "An access port has one `tag`. A trunk port has `trunk-tags` that do not overlap, and a `tag` only as its native VLAN.",
		"page": "# nmstate/bridge\n\nThe VLAN settings of a bridge's ports fit their mode, and an OVS bridge holds no addresses.\n\nSeverity: error. Releases: 4.10+.\n\nAn access port has one `tag`. A trunk port has `trunk-tags` that do not overlap, and a `tag` only as its native VLAN.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: br0\n          type: linux-bridge\n          bridge:\n            port: [{ name: eno1, vlan: { mode: access, trunk-tags: [{ id: 100 }] } }]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: br0\n          type: linux-bridge\n          bridge:\n            port: [{ name: eno1, vlan: { mode: trunk, trunk-tags: [{ id: 100 }] } }]\n```\n"
	},
	{
		"id": "nmstate/conflict",
		"severity": "error",
		"summary": "The less common settings of an NMState document agree with each other.",
		"why": "NMState has checks of its own for MPTCP, SR-IOV, MACVLAN, IPVLAN, MACsec, OVS and OVN. It cannot write dispatch scripts into an image.",
		"page": "# nmstate/conflict\n\nThe less common settings of an NMState document agree with each other.\n\nSeverity: error. Releases: 4.10+.\n\nNMState has checks of its own for MPTCP, SR-IOV, MACVLAN, IPVLAN, MACsec, OVS and OVN. It cannot write dispatch scripts into an image.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n          mptcp: { address-flags: [signal, fullmesh] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n          mptcp: { address-flags: [signal, backup] }\n```\n"
	},
	{
		"id": "nmstate/default-route",
		"severity": "warning",
		"summary": "A host with only static addresses has a default route and a name server.",
		"why": "Without DHCP nothing else supplies them, and the assisted service waits for both before it installs. A card that the document does not mention may still get them, so this is a warning.",
		"page": "# nmstate/default-route\n\nA host with only static addresses has a default route and a name server.\n\nSeverity: warning. Releases: 4.12+.\n\nWithout DHCP nothing else supplies them, and the assisted service waits for both before it installs. A card that the document does not mention may still get them, so this is a warning.\n\n## How the failure looks\n\nThe install waits on `Host has not yet been configured with a default route`.\n\n## Public reports\n\n- <https://github.com/openshift/assisted-service/pull/1785>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n      routes:\n        config:\n          - destination: 10.9.0.0/16\n            next-hop-address: 10.0.0.1\n            next-hop-interface: eno1\n      dns-resolver:\n        config: { server: [10.0.0.2] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n      routes:\n        config:\n          - destination: 0.0.0.0/0\n            next-hop-address: 10.0.0.1\n            next-hop-interface: eno1\n      dns-resolver:\n        config: { server: [10.0.0.2] }\n```\n"
	},
	{
		"id": "nmstate/dns",
		"severity": "error",
		"summary": "Each name server of an NMState document has an interface of its IP family.",
		"why": "NMState stores name servers in the profile of an interface, one for each family. So it needs an interface with an address or DHCP in that family, and cannot put a server of one family between two of the other.",
		"page": "# nmstate/dns\n\nEach name server of an NMState document has an interface of its IP family.\n\nSeverity: error. Releases: 4.10+.\n\nNMState stores name servers in the profile of an interface, one for each family. So it needs an interface with an address or DHCP in that family, and cannot put a server of one family between two of the other.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n      dns-resolver:\n        config: { server: ['fd00::2'] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n      dns-resolver:\n        config: { server: [10.0.0.2] }\n```\n"
	},
	{
		"id": "nmstate/interface",
		"severity": "error",
		"summary": "Each interface of an NMState document is listed once, and has what it takes to find or create it.",
		"why": "Apart from a document without interfaces and a VRF without a table, NMState passes these faults, and the host boots without the interface.",
		"page": "# nmstate/interface\n\nEach interface of an NMState document is listed once, and has what it takes to find or create it.\n\nSeverity: error. Releases: 4.10+.\n\nApart from a document without interfaces and a VRF without a table, NMState passes these faults, and the host boots without the interface.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n          identifier: mac-address\n          mtu: 1500\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n          identifier: mac-address\n          mac-address: '52:54:00:aa:bb:01'\n```\n"
	},
	{
		"id": "nmstate/key",
		"severity": "error",
		"summary": "Every key of a host's NMState document is one that NMState knows, in its place.",
		"why": "NMState refuses a document with a key that it does not know, and case matters. It gains keys, and the cluster's release does not fix its version. So a key is an error only if it is near a known one, belongs under another parent or comes from another tool, such as netplan. Where NMState first runs when the host is provisioned, as on installer-provisioned bare metal, the `nmstate` rules only warn.",
		"page": "# nmstate/key\n\nEvery key of a host's NMState document is one that NMState knows, in its place.\n\nSeverity: error. Releases: 4.10+.\n\nNMState refuses a document with a key that it does not know, and case matters. It gains keys, and the cluster's release does not fix its version. So a key is an error only if it is near a known one, belongs under another parent or comes from another tool, such as netplan. Where NMState first runs when the host is provisioned, as on installer-provisioned bare metal, the `nmstate` rules only warn.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            addresses: [{ ip: 10.0.0.10, prefix-length: 24 }]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n          IPv6:\n            enabled: false\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n          ipv6:\n            enabled: false\n```\n"
	},
	{
		"id": "nmstate/port",
		"severity": "error",
		"summary": "A port of a bond or bridge belongs to that one alone, and has no IP settings of its own.",
		"why": "The addresses go on the bond or bridge. The ports of a VRF and the internal interfaces of OVS may keep theirs. A `controller` must exist, and agree with the lists of ports.",
		"page": "# nmstate/port\n\nA port of a bond or bridge belongs to that one alone, and has no IP settings of its own.\n\nSeverity: error. Releases: 4.10+.\n\nThe addresses go on the bond or bridge. The ports of a VRF and the internal interfaces of OVS may keep theirs. A `controller` must exist, and agree with the lists of ports.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: bond0\n          type: bond\n          ipv4: { enabled: true, dhcp: true }\n          link-aggregation:\n            mode: active-backup\n            port: [eno1]\n        - { name: eno1, type: ethernet, ipv4: { enabled: true } }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: bond0\n          type: bond\n          ipv4: { enabled: true, dhcp: true }\n          link-aggregation:\n            mode: active-backup\n            port: [eno1]\n        - { name: eno1, type: ethernet, ipv4: { enabled: false } }\n```\n"
	},
	{
		"id": "nmstate/route",
		"severity": "error",
		"summary": "Each route of an NMState document leaves by an interface that can carry it.",
		"why": "NMState needs `next-hop-interface`, with the route's IP family on. It drops a route over an interface that it does not set up, and passes a next hop of the other family or on another link.",
		"page": "# nmstate/route\n\nEach route of an NMState document leaves by an interface that can carry it.\n\nSeverity: error. Releases: 4.10+.\n\nNMState needs `next-hop-interface`, with the route's IP family on. It drops a route over an interface that it does not set up, and passes a next hop of the other family or on another link.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n      routes:\n        config:\n          - destination: 0.0.0.0\n            next-hop-address: 10.0.0.1\n            next-hop-interface: eno1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n      routes:\n        config:\n          - destination: 0.0.0.0/0\n            next-hop-address: 10.0.0.1\n            next-hop-interface: eno1\n```\n"
	},
	{
		"id": "nmstate/route-rule",
		"severity": "error",
		"summary": "Each route rule of an NMState document has one IP family.",
		"why": "NMState takes the family from `family`, `ip-from` or `ip-to`, and refuses a rule in which they are all missing or disagree. `fwmask` needs `fwmark`, and `iif` must name an interface of the document.",
		"page": "# nmstate/route-rule\n\nEach route rule of an NMState document has one IP family.\n\nSeverity: error. Releases: 4.10+.\n\nNMState takes the family from `family`, `ip-from` or `ip-to`, and refuses a rule in which they are all missing or disagree. `fwmask` needs `fwmark`, and `iif` must name an interface of the document.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n      route-rules:\n        config: [{ priority: 100, route-table: 200 }]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n      route-rules:\n        config: [{ ip-to: 10.9.0.0/16, route-table: 200 }]\n```\n"
	},
	{
		"id": "nmstate/value",
		"severity": "error",
		"summary": "Every value of a host's NMState document has the form that NMState asks for, and none that it needs is missing.",
		"why": "NMState refuses a list for a map, a word that is not among a setting's choices and a number out of range. Most numbers and switches may be quoted. An unknown `type` passes as Ethernet, so it is an error only beside the section of another type.",
		"page": "# nmstate/value\n\nEvery value of a host's NMState document has the form that NMState asks for, and none that it needs is missing.\n\nSeverity: error. Releases: 4.10+.\n\nNMState refuses a list for a map, a word that is not among a setting's choices and a number out of range. Most numbers and switches may be quoted. An unknown `type` passes as Ethernet, so it is an error only beside the section of another type.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: bond0\n          type: bond\n          ipv4: { enabled: true, dhcp: true }\n          link-aggregation:\n            mode: active_backup\n            port: [eno1]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: bond0\n          type: bond\n          ipv4: { enabled: true, dhcp: true }\n          link-aggregation:\n            mode: active-backup\n            port: [eno1]\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n      dns-resolver:\n        config: { server: 10.0.0.2 }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { replicas: 1 }\ncompute:\n  - name: worker\n    replicas: 0\nplatform: { none: {} }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\nhosts:\n  - hostname: node-0\n    role: master\n    interfaces:\n      - { name: eno1, macAddress: '52:54:00:aa:bb:01' }\n    networkConfig:\n      interfaces:\n        - name: eno1\n          type: ethernet\n          ipv4:\n            enabled: true\n            address: [{ ip: 10.0.0.10, prefix-length: 24 }]\n      dns-resolver:\n        config: { server: [10.0.0.2] }\n```\n"
	},
	{
		"id": "node-groups/definition",
		"severity": "error",
		"summary": "`openshift_node_groups` is a list of groups, each with its own `name` and a list of `labels`.",
		"why": "The playbooks check the list before they install anything. In an INI file, one missing bracket or quote leaves it as text.",
		"page": "# node-groups/definition\n\n`openshift_node_groups` is a list of groups, each with its own `name` and a list of `labels`.\n\nSeverity: error. Releases: 3.10+.\n\nThe playbooks check the list before they install anything. In an INI file, one missing bracket or quote leaves it as text.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_node_groups=[{'name': 'node-config-master', 'labels': ['node-role.kubernetes.io/master=true']}, {'name': 'node-config-infra', 'labels': ['node-role.kubernetes.io/infra=true']}, {'name': 'node-config-compute', 'labels': 'node-role.kubernetes.io/compute=true'}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_node_groups=[{'name': 'node-config-master', 'labels': ['node-role.kubernetes.io/master=true']}, {'name': 'node-config-infra', 'labels': ['node-role.kubernetes.io/infra=true']}, {'name': 'node-config-compute', 'labels': ['node-role.kubernetes.io/compute=true']}]\n```\n"
	},
	{
		"id": "node-groups/kubelet-argument",
		"severity": "error",
		"summary": "Each kubelet argument is a list of strings.",
		"why": "The playbooks copy the value into `node-config.yaml` as it is: from the `edits` of a node group, or up to 3.9 from `openshift_node_kubelet_args`.",
		"page": "# node-groups/kubelet-argument\n\nEach kubelet argument is a list of strings.\n\nSeverity: error. Releases: 3.x.\n\nThe playbooks copy the value into `node-config.yaml` as it is: from the `edits` of a node group, or up to 3.9 from `openshift_node_kubelet_args`.\n\n## How the failure looks\n\nThe node service cannot read its configuration, and a task fails with `Unable to restart service origin-node`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/10774>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_node_groups=[{'name': 'node-config-master', 'labels': ['node-role.kubernetes.io/master=true']}, {'name': 'node-config-infra', 'labels': ['node-role.kubernetes.io/infra=true']}, {'name': 'node-config-compute', 'labels': ['node-role.kubernetes.io/compute=true'], 'edits': [{'key': 'kubeletArguments.max-pods', 'value': 80}]}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_node_groups=[{'name': 'node-config-master', 'labels': ['node-role.kubernetes.io/master=true']}, {'name': 'node-config-infra', 'labels': ['node-role.kubernetes.io/infra=true']}, {'name': 'node-config-compute', 'labels': ['node-role.kubernetes.io/compute=true'], 'edits': [{'key': 'kubeletArguments.max-pods', 'value': ['80']}]}]\n```\n\n## Example 2 (release 3.9)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_node_kubelet_args={'max-pods': [80]}\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_node_kubelet_args={'max-pods': ['80']}\n```\n"
	},
	{
		"id": "node-groups/name",
		"severity": "error",
		"summary": "From 3.10 every node names a node group that exists.",
		"why": "The default groups are `node-config-` with `master`, `infra`, `compute`, `master-infra` or `all-in-one`, each also with `-crio`. `openshift_node_groups` replaces them all. While `new_nodes` has hosts, the playbooks check only those.",
		"page": "# node-groups/name\n\nFrom 3.10 every node names a node group that exists.\n\nSeverity: error. Releases: 3.10+.\n\nThe default groups are `node-config-` with `master`, `infra`, `compute`, `master-infra` or `all-in-one`, each also with `-crio`. `openshift_node_groups` replaces them all. While `new_nodes` has hosts, the playbooks check only those.\n\n## How the failure looks\n\nThe sanity checks stop with `openshift_node_group_name must be defined for all nodes`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/8873>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-master-infra\nnode.example.com\n```\n\nRight, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-master-infra\nnode.example.com openshift_node_group_name=node-config-compute\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-master-infra\nnode.example.com openshift_node_group_name=node-config-comptue\n```\n\nRight, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-master-infra\nnode.example.com openshift_node_group_name=node-config-compute\n```\n"
	},
	{
		"id": "node-groups/roles",
		"severity": "error",
		"summary": "Some node group has the label of the master role, and some that of the infra role.",
		"why": "`openshift_node_groups` replaces all the default groups, and the playbooks insist on these two labels.",
		"page": "# node-groups/roles\n\nSome node group has the label of the master role, and some that of the infra role.\n\nSeverity: error. Releases: 3.10+.\n\n`openshift_node_groups` replaces all the default groups, and the playbooks insist on these two labels.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_node_groups=[{'name': 'node-config-master', 'labels': ['node-role.kubernetes.io/master=true']}]\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_node_groups=[{'name': 'node-config-master', 'labels': ['node-role.kubernetes.io/master=true']}, {'name': 'node-config-infra', 'labels': ['node-role.kubernetes.io/infra=true']}, {'name': 'node-config-compute', 'labels': ['node-role.kubernetes.io/compute=true']}]\n```\n"
	},
	{
		"id": "node-groups/runtime",
		"severity": "warning",
		"summary": "A node's group selects a container runtime that the node has.",
		"why": "`openshift_use_crio` only installs CRI-O. The node uses it when its group says so, as the default groups that end in `-crio` do. Groups of your own are not checked.",
		"page": "# node-groups/runtime\n\nA node's group selects a container runtime that the node has.\n\nSeverity: warning. Releases: 3.10.50+.\n\n`openshift_use_crio` only installs CRI-O. The node uses it when its group says so, as the default groups that end in `-crio` do. Groups of your own are not checked.\n\n## How the failure looks\n\nThe node service finds no container runtime and does not start.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/10907>\n- <https://github.com/openshift/openshift-ansible/pull/9732>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-master-infra\nnode.example.com openshift_node_group_name=node-config-compute-crio\n```\n\nRight, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-master-infra\nnode.example.com openshift_node_group_name=node-config-compute-crio openshift_use_crio=true\n```\n"
	},
	{
		"id": "nutanix/data-disks",
		"severity": "error",
		"summary": "A data disk has a size, an adapter that suits its device, and storage that is defined.",
		"why": "The installer checks these only when it writes the manifests. A `referenceName` must exist in every failure domain of the pool.",
		"page": "# nutanix/data-disks\n\nA data disk has a size, an adapter that suits its device, and storage that is defined.\n\nSeverity: error. Releases: 4.17+. Methods: ipi, upi.\n\nThe installer checks these only when it writes the manifests. A `referenceName` must exist in every failure domain of the pool.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  nutanix:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    prismCentral:\n      endpoint: { address: central.example.com, port: 9440 }\n      username: admin\n      password: <password>\n    prismElements:\n      - uuid: 0005b0f1-8f43-a0f2-02b7-3cecef193712\n        endpoint: { address: element.example.com, port: 9440 }\n    subnetUUIDs: [c7938dc6-7659-453e-a688-e26020c68e43]\ncompute:\n  - name: worker\n    platform:\n      nutanix: { dataDisks: [{ diskSize: 100Mi }] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  nutanix:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    prismCentral:\n      endpoint: { address: central.example.com, port: 9440 }\n      username: admin\n      password: <password>\n    prismElements:\n      - uuid: 0005b0f1-8f43-a0f2-02b7-3cecef193712\n        endpoint: { address: element.example.com, port: 9440 }\n    subnetUUIDs: [c7938dc6-7659-453e-a688-e26020c68e43]\ncompute:\n  - name: worker\n    platform:\n      nutanix: { dataDisks: [{ diskSize: 100Gi }] }\n```\n"
	},
	{
		"id": "nutanix/failure-domain",
		"severity": "error",
		"summary": "A failure domain has a name and a Prism Element, and pools use only those that are defined.",
		"why": "Pools refer to failure domains by name, and data disks refer to their storage containers and images by `referenceName`.",
		"page": "# nutanix/failure-domain\n\nA failure domain has a name and a Prism Element, and pools use only those that are defined.\n\nSeverity: error. Releases: 4.15+.\n\nPools refer to failure domains by name, and data disks refer to their storage containers and images by `referenceName`.\n\n## Example 1 (method ipi)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  nutanix:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    prismCentral:\n      endpoint: { address: central.example.com, port: 9440 }\n      username: admin\n      password: <password>\n    prismElements:\n      - uuid: 0005b0f1-8f43-a0f2-02b7-3cecef193712\n        endpoint: { address: element.example.com, port: 9440 }\n    subnetUUIDs: [c7938dc6-7659-453e-a688-e26020c68e43]\ncompute:\n  - name: worker\n    platform:\n      nutanix: { failureDomains: [rack-1] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  nutanix:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    prismCentral:\n      endpoint: { address: central.example.com, port: 9440 }\n      username: admin\n      password: <password>\n    prismElements:\n      - uuid: 0005b0f1-8f43-a0f2-02b7-3cecef193712\n        endpoint: { address: element.example.com, port: 9440 }\n    subnetUUIDs: [c7938dc6-7659-453e-a688-e26020c68e43]\ncompute:\n  - name: worker\n    platform:\n      nutanix: { failureDomains: [] }\n```\n"
	},
	{
		"id": "nutanix/machine-pool",
		"severity": "error",
		"summary": "A pool's boot type, project and GPUs are well formed.",
		"why": "The installer checks these only when it writes the manifests. GPUs and data disks are for workers alone.",
		"page": "# nutanix/machine-pool\n\nA pool's boot type, project and GPUs are well formed.\n\nSeverity: error. Releases: 4.1+. Methods: ipi, upi.\n\nThe installer checks these only when it writes the manifests. GPUs and data disks are for workers alone.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  nutanix:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    prismCentral:\n      endpoint: { address: central.example.com, port: 9440 }\n      username: admin\n      password: <password>\n    prismElements:\n      - uuid: 0005b0f1-8f43-a0f2-02b7-3cecef193712\n        endpoint: { address: element.example.com, port: 9440 }\n    subnetUUIDs: [c7938dc6-7659-453e-a688-e26020c68e43]\ncompute:\n  - name: worker\n    platform:\n      nutanix: { bootType: uefi }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  nutanix:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    prismCentral:\n      endpoint: { address: central.example.com, port: 9440 }\n      username: admin\n      password: <password>\n    prismElements:\n      - uuid: 0005b0f1-8f43-a0f2-02b7-3cecef193712\n        endpoint: { address: element.example.com, port: 9440 }\n    subnetUUIDs: [c7938dc6-7659-453e-a688-e26020c68e43]\ncompute:\n  - name: worker\n    platform:\n      nutanix: { bootType: UEFI }\n```\n"
	},
	{
		"id": "nutanix/prism",
		"severity": "error",
		"summary": "There is one Prism Central and one Prism Element, each with a host name and a port.",
		"why": "The installer creates machines through Prism Central, on the cluster that the Prism Element names. Neither port has a default; Prism listens on 9440.",
		"page": "# nutanix/prism\n\nThere is one Prism Central and one Prism Element, each with a host name and a port.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer creates machines through Prism Central, on the cluster that the Prism Element names. Neither port has a default; Prism listens on 9440.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  nutanix:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    prismCentral:\n      endpoint: { address: https://central.example.com, port: 9440 }\n      username: admin\n      password: <password>\n    prismElements:\n      - uuid: 0005b0f1-8f43-a0f2-02b7-3cecef193712\n        endpoint: { address: element.example.com, port: 9440 }\n    subnetUUIDs: [c7938dc6-7659-453e-a688-e26020c68e43]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  nutanix:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    prismCentral:\n      endpoint: { address: central.example.com, port: 9440 }\n      username: admin\n      password: <password>\n    prismElements:\n      - uuid: 0005b0f1-8f43-a0f2-02b7-3cecef193712\n        endpoint: { address: element.example.com, port: 9440 }\n    subnetUUIDs: [c7938dc6-7659-453e-a688-e26020c68e43]\n```\n"
	},
	{
		"id": "nutanix/subnets",
		"severity": "error",
		"summary": "The platform and each failure domain list their subnets, each once.",
		"why": "A machine gets one interface for each subnet. Before 4.18 there is exactly one; later there can be 32.",
		"page": "# nutanix/subnets\n\nThe platform and each failure domain list their subnets, each once.\n\nSeverity: error. Releases: 4.1+.\n\nA machine gets one interface for each subnet. Before 4.18 there is exactly one; later there can be 32.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  nutanix:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    prismCentral:\n      endpoint: { address: central.example.com, port: 9440 }\n      username: admin\n      password: <password>\n    prismElements:\n      - uuid: 0005b0f1-8f43-a0f2-02b7-3cecef193712\n        endpoint: { address: element.example.com, port: 9440 }\n    subnetUUIDs: []\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  nutanix:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    prismCentral:\n      endpoint: { address: central.example.com, port: 9440 }\n      username: admin\n      password: <password>\n    prismElements:\n      - uuid: 0005b0f1-8f43-a0f2-02b7-3cecef193712\n        endpoint: { address: element.example.com, port: 9440 }\n    subnetUUIDs: [c7938dc6-7659-453e-a688-e26020c68e43]\n```\n"
	},
	{
		"id": "openstack/control-plane",
		"severity": "error",
		"summary": "The installer provisions at most three control plane machines on OpenStack.",
		"why": "Only `create cluster` has this limit, so manifests for more machines can still be made. It holds for PowerVC too.",
		"page": "# openstack/control-plane\n\nThe installer provisions at most three control plane machines on OpenStack.\n\nSeverity: error. Releases: 4.8+. Methods: ipi.\n\nOnly `create cluster` has this limit, so manifests for more machines can still be made. It holds for PowerVC too.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\ncontrolPlane: { replicas: 5 }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\ncontrolPlane: { replicas: 3 }\n```\n"
	},
	{
		"id": "openstack/external-dns",
		"severity": "error",
		"summary": "`externalDNS` lists IP addresses, for a subnet that the installer creates.",
		"why": "The servers are set on the new subnet. An existing subnet keeps its own.",
		"page": "# openstack/external-dns\n\n`externalDNS` lists IP addresses, for a subnet that the installer creates.\n\nSeverity: error. Releases: 4.1+.\n\nThe servers are set on the new subnet. An existing subnet keeps its own.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\n    externalDNS: [dns.example.com]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\n    externalDNS: [192.0.2.53]\n```\n"
	},
	{
		"id": "openstack/external-network",
		"severity": "error",
		"summary": "Floating addresses differ and come with an external network, which PowerVC cannot have.",
		"why": "A floating address belongs to the external network and is attached to one port.",
		"page": "# openstack/external-network\n\nFloating addresses differ and come with an external network, which PowerVC cannot have.\n\nSeverity: error. Releases: 4.1+.\n\nA floating address belongs to the external network and is attached to one port.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\n    externalNetwork: public\n    apiFloatingIP: 192.0.2.5\n    ingressFloatingIP: 192.0.2.5\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\n    externalNetwork: public\n    apiFloatingIP: 192.0.2.5\n    ingressFloatingIP: 192.0.2.7\n```\n"
	},
	{
		"id": "openstack/networks",
		"severity": "error",
		"summary": "Existing networks, subnets and security groups are given by their IDs.",
		"why": "The control plane port takes one subnet, or two for dual stack, each by `id` or by `name`.",
		"page": "# openstack/networks\n\nExisting networks, subnets and security groups are given by their IDs.\n\nSeverity: error. Releases: 4.1+.\n\nThe control plane port takes one subnet, or two for dual stack, each by `id` or by `name`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\n    controlPlanePort: { fixedIPs: [{ subnet: { id: nodes } }] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\n    controlPlanePort: { fixedIPs: [{ subnet: { name: nodes } }] }\n```\n"
	},
	{
		"id": "openstack/placement",
		"severity": "error",
		"summary": "A pool's server group policy and failure domains are ones that the release has.",
		"why": "The policy tells Nova whether to keep the machines on one hypervisor or apart. Only 4.13 has `failureDomains`, in place of `zones`.",
		"page": "# openstack/placement\n\nA pool's server group policy and failure domains are ones that the release has.\n\nSeverity: error. Releases: 4.1+.\n\nThe policy tells Nova whether to keep the machines on one hypervisor or apart. Only 4.13 has `failureDomains`, in place of `zones`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\n    defaultMachinePlatform: { serverGroupPolicy: antiAffinity }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\n    defaultMachinePlatform: { serverGroupPolicy: anti-affinity }\n```\n"
	},
	{
		"id": "openstack/root-volume",
		"severity": "error",
		"summary": "A root volume has a type, a size, and zones that match those of its machines.",
		"why": "Machines with a root volume boot from Cinder. From 4.14, a pool with `zones` must also say in which zones its volumes are.",
		"page": "# openstack/root-volume\n\nA root volume has a type, a size, and zones that match those of its machines.\n\nSeverity: error. Releases: 4.1+.\n\nMachines with a root volume boot from Cinder. From 4.14, a pool with `zones` must also say in which zones its volumes are.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\n    defaultMachinePlatform:\n      rootVolume: { size: 100 }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  openstack:\n    cloud: mycloud\n    defaultMachinePlatform:\n      rootVolume: { size: 100, types: [fast] }\n```\n"
	},
	{
		"id": "ovirt/affinity-groups",
		"severity": "error",
		"summary": "An affinity group has a name, one definition, and a priority from 0 to 5.",
		"why": "The installer creates each group in the oVirt cluster, and pools join them by name.",
		"page": "# ovirt/affinity-groups\n\nAn affinity group has a name, one definition, and a priority from 0 to 5.\n\nSeverity: error. Releases: 4.8-4.13.\n\nThe installer creates each group in the oVirt cluster, and pools join them by name.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ovirt:\n    api_vips: [10.0.0.5]\n    ingress_vips: [10.0.0.7]\n    ovirt_cluster_id: 68833f9f-e89c-4891-b768-e2ba0815b76b\n    ovirt_storage_domain_id: ed7b0f4e-0e96-492a-8fff-279213ee1468\n    affinityGroups: [{ name: compute, priority: 10 }]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ovirt:\n    api_vips: [10.0.0.5]\n    ingress_vips: [10.0.0.7]\n    ovirt_cluster_id: 68833f9f-e89c-4891-b768-e2ba0815b76b\n    ovirt_storage_domain_id: ed7b0f4e-0e96-492a-8fff-279213ee1468\n    affinityGroups: [{ name: compute, priority: 3 }]\n```\n"
	},
	{
		"id": "ovirt/ids",
		"severity": "error",
		"summary": "The cluster, storage domain and vNIC profile are given by their UUIDs.",
		"why": "The installer does not look these up by name.",
		"page": "# ovirt/ids\n\nThe cluster, storage domain and vNIC profile are given by their UUIDs.\n\nSeverity: error. Releases: 4.4-4.13.\n\nThe installer does not look these up by name.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ovirt:\n    api_vips: [10.0.0.5]\n    ingress_vips: [10.0.0.7]\n    ovirt_cluster_id: Default\n    ovirt_storage_domain_id: ed7b0f4e-0e96-492a-8fff-279213ee1468\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ovirt:\n    api_vips: [10.0.0.5]\n    ingress_vips: [10.0.0.7]\n    ovirt_cluster_id: 68833f9f-e89c-4891-b768-e2ba0815b76b\n    ovirt_storage_domain_id: ed7b0f4e-0e96-492a-8fff-279213ee1468\n```\n"
	},
	{
		"id": "ovirt/machine-pool",
		"severity": "error",
		"summary": "A pool has either an instance type or its own sizes, and settings that oVirt knows.",
		"why": "An instance type already fixes the CPUs and memory of a machine.",
		"page": "# ovirt/machine-pool\n\nA pool has either an instance type or its own sizes, and settings that oVirt knows.\n\nSeverity: error. Releases: 4.4-4.13.\n\nAn instance type already fixes the CPUs and memory of a machine.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ovirt:\n    api_vips: [10.0.0.5]\n    ingress_vips: [10.0.0.7]\n    ovirt_cluster_id: 68833f9f-e89c-4891-b768-e2ba0815b76b\n    ovirt_storage_domain_id: ed7b0f4e-0e96-492a-8fff-279213ee1468\n    defaultMachinePlatform: { vmType: high-performance }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ovirt:\n    api_vips: [10.0.0.5]\n    ingress_vips: [10.0.0.7]\n    ovirt_cluster_id: 68833f9f-e89c-4891-b768-e2ba0815b76b\n    ovirt_storage_domain_id: ed7b0f4e-0e96-492a-8fff-279213ee1468\n    defaultMachinePlatform: { vmType: high_performance }\n```\n"
	},
	{
		"id": "platform/missing",
		"severity": "error",
		"summary": "The config must name a platform.",
		"why": "A key with no value counts as absent, so `none:` alone names no platform. It needs `none: {}`.",
		"page": "# platform/missing\n\nThe config must name a platform.\n\nSeverity: error. Releases: 4.1+.\n\nA key with no value counts as absent, so `none:` alone names no platform. It needs `none: {}`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none:\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\n```\n"
	},
	{
		"id": "platform/several",
		"severity": "error",
		"summary": "The config must name only one platform.",
		"why": "The installer refuses a second platform. It overlooks `none` and `external` beside a platform that it prefers, and any platform beside PowerVC; those get a warning.",
		"page": "# platform/several\n\nThe config must name only one platform.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer refuses a second platform. It overlooks `none` and `external` beside a platform that it prefers, and any platform beside PowerVC; those get a warning.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: eu-west-1\n  none: {}\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: eu-west-1\n```\n"
	},
	{
		"id": "platform/unsupported",
		"severity": "error",
		"summary": "The release must still install on the platform.",
		"why": "From OpenShift 4.14 the installer reads the oVirt section but refuses it. libvirt works only with an installer built for development. A platform that a release does not know at all is an unknown key.",
		"page": "# platform/unsupported\n\nThe release must still install on the platform.\n\nSeverity: error. Releases: 4.1+.\n\nFrom OpenShift 4.14 the installer reads the oVirt section but refuses it. libvirt works only with an installer built for development. A platform that a release does not know at all is an unknown key.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  ovirt: {}\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\n```\n"
	},
	{
		"id": "pools/arbiter",
		"severity": "error",
		"summary": "An arbiter has a replica, two or more control plane nodes beside it, and a platform that supports it.",
		"why": "An arbiter is a small node that only votes in etcd. It has no replicas unless `replicas` is given. It works on bare metal, and from 4.22 on `none` and `external` too.",
		"page": "# pools/arbiter\n\nAn arbiter has a replica, two or more control plane nodes beside it, and a platform that supports it.\n\nSeverity: error. Releases: 4.19+.\n\nAn arbiter is a small node that only votes in etcd. It has no replicas unless `replicas` is given. It works on bare metal, and from 4.22 on `none` and `external` too.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  replicas: 2\narbiter:\n  name: arbiter\n  replicas: 0\nplatform:\n  none: {}\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  replicas: 2\narbiter:\n  name: arbiter\n  replicas: 1\nplatform:\n  none: {}\n```\n"
	},
	{
		"id": "pools/architecture",
		"severity": "error",
		"summary": "A pool has an architecture that the release and the platform support.",
		"why": "Architectures go by their Go names, so `x86_64` is `amd64` and `aarch64` is `arm64`. AWS, Azure and GCP have only those two, and Power VS has only `ppc64le`.",
		"page": "# pools/architecture\n\nA pool has an architecture that the release and the platform support.\n\nSeverity: error. Releases: 4.1+.\n\nArchitectures go by their Go names, so `x86_64` is `amd64` and `aarch64` is `arm64`. AWS, Azure and GCP have only those two, and Power VS has only `ppc64le`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  architecture: x86_64\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  architecture: amd64\n```\n"
	},
	{
		"id": "pools/choice",
		"severity": "error",
		"summary": "`hyperthreading` and `management` have one of their allowed values.",
		"why": "Both are words with a capital letter, not switches. The installer refuses any other `hyperthreading`, and ignores an unknown `management`.",
		"page": "# pools/choice\n\n`hyperthreading` and `management` have one of their allowed values.\n\nSeverity: error. Releases: 4.1+.\n\nBoth are words with a capital letter, not switches. The installer refuses any other `hyperthreading`, and ignores an unknown `management`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncompute:\n- name: worker\n  hyperthreading: enabled\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncompute:\n- name: worker\n  hyperthreading: Enabled\n```\n"
	},
	{
		"id": "pools/disk-setup",
		"severity": "error",
		"summary": "Each entry of `diskSetup` has the block that its type names, and a pool has one etcd and one swap disk at most.",
		"why": "The installer turns these entries into partitions and mounts. Only the control plane runs etcd, and the ID of a user-defined disk becomes a file system label, which holds 12 characters.",
		"page": "# pools/disk-setup\n\nEach entry of `diskSetup` has the block that its type names, and a pool has one etcd and one swap disk at most.\n\nSeverity: error. Releases: 4.20+.\n\nThe installer turns these entries into partitions and mounts. Only the control plane runs etcd, and the ID of a user-defined disk becomes a file system label, which holds 12 characters.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\ncontrolPlane:\n  name: master\n  diskSetup:\n  - type: etcd\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\ncontrolPlane:\n  name: master\n  diskSetup:\n  - type: etcd\n    etcd:\n      platformDiskID: etcd\nplatform:\n  azure:\n    region: eastus\n    baseDomainResourceGroupName: dns\n```\n"
	},
	{
		"id": "pools/fencing",
		"severity": "error",
		"summary": "Fencing belongs to a control plane of two nodes, with one credential for each.",
		"why": "Fencing lets either node of a two-node cluster power the other off. It works on `baremetal`, `none` and `external`.",
		"page": "# pools/fencing\n\nFencing belongs to a control plane of two nodes, with one credential for each.\n\nSeverity: error. Releases: 4.19+.\n\nFencing lets either node of a two-node cluster power the other off. It works on `baremetal`, `none` and `external`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\ncontrolPlane:\n  name: master\n  replicas: 3\n  fencing:\n    credentials:\n    - { hostName: cp-0, username: admin, password: <password>, address: 'redfish://bmc-0.example.com/1' }\n    - { hostName: cp-1, username: admin, password: <password>, address: 'redfish://bmc-1.example.com/1' }\nplatform:\n  none: {}\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\ncontrolPlane:\n  name: master\n  replicas: 2\n  fencing:\n    credentials:\n    - { hostName: cp-0, username: admin, password: <password>, address: 'redfish://bmc-0.example.com/1' }\n    - { hostName: cp-1, username: admin, password: <password>, address: 'redfish://bmc-1.example.com/1' }\nplatform:\n  none: {}\n```\n"
	},
	{
		"id": "pools/fencing-credential",
		"severity": "error",
		"summary": "A fencing credential is complete, and names its own host and Redfish address.",
		"why": "Each node is powered off through its own management controller. From 4.22 the installer also checks that the address is a Redfish URL, since fencing cannot use IPMI.",
		"page": "# pools/fencing-credential\n\nA fencing credential is complete, and names its own host and Redfish address.\n\nSeverity: error. Releases: 4.19+.\n\nEach node is powered off through its own management controller. From 4.22 the installer also checks that the address is a Redfish URL, since fencing cannot use IPMI.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\ncontrolPlane:\n  name: master\n  replicas: 2\n  fencing:\n    credentials:\n    - { hostName: cp-0, username: admin, password: <password>, address: 'redfish://bmc-0.example.com/1' }\n    - { hostName: cp-1, username: admin, password: <password>, address: 'ipmi://bmc-1.example.com' }\nplatform:\n  none: {}\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfeatureSet: TechPreviewNoUpgrade\ncontrolPlane:\n  name: master\n  replicas: 2\n  fencing:\n    credentials:\n    - { hostName: cp-0, username: admin, password: <password>, address: 'redfish://bmc-0.example.com/1' }\n    - { hostName: cp-1, username: admin, password: <password>, address: 'redfish://bmc-1.example.com/1' }\nplatform:\n  none: {}\n```\n"
	},
	{
		"id": "pools/mixed-architecture",
		"severity": "error",
		"summary": "Compute pools have the architecture of the control plane, unless the platform can mix them.",
		"why": "AWS and GCP can mix architectures from 4.17, though all compute pools on AWS must agree. From 4.21, bare metal takes `arm64` workers under an `amd64` control plane. A pool without `architecture` counts as `amd64`, as it does for the x86 installer.",
		"page": "# pools/mixed-architecture\n\nCompute pools have the architecture of the control plane, unless the platform can mix them.\n\nSeverity: error. Releases: 4.1+.\n\nAWS and GCP can mix architectures from 4.17, though all compute pools on AWS must agree. From 4.21, bare metal takes `arm64` workers under an `amd64` control plane. A pool without `architecture` counts as `amd64`, as it does for the x86 installer.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  architecture: arm64\ncompute:\n- name: worker\nplatform:\n  none: {}\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  architecture: arm64\ncompute:\n- name: worker\n  architecture: arm64\nplatform:\n  none: {}\n```\n"
	},
	{
		"id": "pools/name",
		"severity": "error",
		"summary": "Each compute pool is named `worker`, or `edge` on AWS, and no name is used twice.",
		"why": "The installer builds one set of machines for each role that it knows. Add further kinds of machine after the install, with machine sets. The names of the control plane and the arbiter are overwritten, so any will do there.",
		"page": "# pools/name\n\nEach compute pool is named `worker`, or `edge` on AWS, and no name is used twice.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer builds one set of machines for each role that it knows. Add further kinds of machine after the install, with machine sets. The names of the control plane and the arbiter are overwritten, so any will do there.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncompute:\n- name: workers\n  replicas: 3\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncompute:\n- name: worker\n  replicas: 3\n```\n"
	},
	{
		"id": "pools/other-platform",
		"severity": "error",
		"summary": "A pool holds settings only for the platform of the cluster.",
		"why": "Settings for another platform are usually left over from a copied file. The installer refuses most of them and ignores the rest. PowerVC takes `openstack` settings too.",
		"page": "# pools/other-platform\n\nA pool holds settings only for the platform of the cluster.\n\nSeverity: error. Releases: 4.1+.\n\nSettings for another platform are usually left over from a copied file. The installer refuses most of them and ignores the rest. PowerVC takes `openstack` settings too.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncompute:\n- name: worker\n  platform:\n    aws: {}\n    gcp: {}\nplatform:\n  aws:\n    region: us-east-1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncompute:\n- name: worker\n  platform:\n    aws: {}\nplatform:\n  aws:\n    region: us-east-1\n```\n"
	},
	{
		"id": "pools/replicas",
		"severity": "error",
		"summary": "The control plane has at least one replica, and no pool has a negative number.",
		"why": "A compute pool may be empty, in which case the control plane nodes run the workloads.",
		"page": "# pools/replicas\n\nThe control plane has at least one replica, and no pool has a negative number.\n\nSeverity: error. Releases: 4.1+.\n\nA compute pool may be empty, in which case the control plane nodes run the workloads.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  replicas: 0\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  replicas: 3\n```\n"
	},
	{
		"id": "pools/single-node-platform",
		"severity": "warning",
		"summary": "A control plane of one node is on a platform that supports it.",
		"why": "From 4.18 the installer loads such a file, and stops when it writes the machine manifests. The public clouds and `none` take a single node, and `external` does with `bootstrapInPlace`.",
		"page": "# pools/single-node-platform\n\nA control plane of one node is on a platform that supports it.\n\nSeverity: warning. Releases: 4.18+. Methods: ipi, upi.\n\nFrom 4.18 the installer loads such a file, and stops when it writes the machine manifests. The public clouds and `none` take a single node, and `external` does with `bootstrapInPlace`.\n\n## How the failure looks\n\nThe installer stops with `this install method does not support Single Node installation on platform`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  replicas: 1\nplatform:\n  external: {}\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  replicas: 3\nplatform:\n  external: {}\n```\n"
	},
	{
		"id": "pools/single-node-workers",
		"severity": "warning",
		"summary": "A single-node cluster says that it has no workers.",
		"why": "A compute pool that is left out, or has no `replicas`, means three workers. The installer then keeps workloads off the one control plane node, and the router, console and registry wait for workers. A cluster that is meant to have workers can say so with `replicas: 3`.",
		"page": "# pools/single-node-workers\n\nA single-node cluster says that it has no workers.\n\nSeverity: warning. Releases: 4.1+.\n\nA compute pool that is left out, or has no `replicas`, means three workers. The installer then keeps workloads off the one control plane node, and the router, console and registry wait for workers. A cluster that is meant to have workers can say so with `replicas: 3`.\n\n## How the failure looks\n\nThe install times out with the ingress, console and authentication operators unavailable.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/6223>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  replicas: 1\ncompute:\n- name: worker\n  \nplatform:\n  aws:\n    region: us-east-1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  replicas: 1\ncompute:\n- name: worker\n  replicas: 0\nplatform:\n  aws:\n    region: us-east-1\n```\n"
	},
	{
		"id": "pools/small-machine",
		"severity": "warning",
		"summary": "A virtual machine has 4 vCPUs and 16 GiB for the control plane, and half of that for compute.",
		"why": "On vSphere, Nutanix and oVirt the installer makes machines of any size. Memory is given in MiB, so `16` is not 16 GiB.",
		"page": "# pools/small-machine\n\nA virtual machine has 4 vCPUs and 16 GiB for the control plane, and half of that for compute.\n\nSeverity: warning. Releases: 4.1+.\n\nOn vSphere, Nutanix and oVirt the installer makes machines of any size. Memory is given in MiB, so `16` is not 16 GiB.\n\n## How the failure looks\n\nPods are killed or stay `Pending` for lack of memory or CPU, and the install times out.\n\n## Public reports\n\n- <https://github.com/okd-project/okd/issues/373>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\ncontrolPlane:\n  platform:\n    vsphere: { memoryMB: 16 }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\ncontrolPlane:\n  platform:\n    vsphere: { memoryMB: 16384 }\n```\n"
	},
	{
		"id": "pools/two-control-plane-nodes",
		"severity": "error",
		"summary": "A control plane of two nodes has an arbiter or fencing.",
		"why": "Two etcd members lose their quorum when either one restarts. From 4.19 the installer refuses two nodes unless an arbiter breaks the tie or the nodes can power each other off. Earlier releases take the file, and the etcd operator then waits for a third member.",
		"page": "# pools/two-control-plane-nodes\n\nA control plane of two nodes has an arbiter or fencing.\n\nSeverity: error. Releases: 4.1+.\n\nTwo etcd members lose their quorum when either one restarts. From 4.19 the installer refuses two nodes unless an arbiter breaks the tie or the nodes can power each other off. Earlier releases take the file, and the etcd operator then waits for a third member.\n\n## How the failure looks\n\nWhere the installer lets it through, the API is down whenever one of the two nodes restarts.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  replicas: 2\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  replicas: 3\n```\n"
	},
	{
		"id": "powervs/machine-choice",
		"severity": "error",
		"summary": "The system type, processor type, SMT level and volumes of a machine hold allowed values.",
		"why": "From 4.19 the installer asks the zone for its system types, so the newer Power systems pass too.",
		"page": "# powervs/machine-choice\n\nThe system type, processor type, SMT level and volumes of a machine hold allowed values.\n\nSeverity: error. Releases: 4.11+.\n\nFrom 4.19 the installer asks the zone for its system types, so the newer Power systems pass too.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n    defaultMachinePlatform:\n      procType: shared\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n    defaultMachinePlatform:\n      procType: Shared\n```\n"
	},
	{
		"id": "powervs/machine-network",
		"severity": "error",
		"summary": "A machine network on Power VS is a /24.",
		"why": "The DHCP service of Power VS hands out networks of that size only. Before 4.17 the installer picks the network itself.",
		"page": "# powervs/machine-network\n\nA machine network on Power VS is a /24.\n\nSeverity: error. Releases: 4.17+.\n\nThe DHCP service of Power VS hands out networks of that size only. Before 4.17 the installer picks the network itself.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 192.168.0.0/22\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 192.168.0.0/24\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n```\n"
	},
	{
		"id": "powervs/machine-size",
		"severity": "error",
		"summary": "A machine has processors in steps of a quarter, and no more cores or memory than its system has.",
		"why": "A whole number of processors is written bare and a fraction in quotes. From 4.12 a whole number in quotes crashes the installer.",
		"page": "# powervs/machine-size\n\nA machine has processors in steps of a quarter, and no more cores or memory than its system has.\n\nSeverity: error. Releases: 4.11+.\n\nA whole number of processors is written bare and a fraction in quotes. From 4.12 a whole number in quotes crashes the installer.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n    defaultMachinePlatform:\n      processors: \"1.3\"\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n    defaultMachinePlatform:\n      processors: \"1.25\"\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n    defaultMachinePlatform:\n      processors: \"2\"\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n    defaultMachinePlatform:\n      processors: \"2.0\"\n```\n"
	},
	{
		"id": "powervs/ssh-key",
		"severity": "error",
		"summary": "A Power VS cluster has an SSH key.",
		"why": "Power VS creates no machine without one. From 4.22, `create cluster` also wants it to be an RSA key.",
		"page": "# powervs/ssh-key\n\nA Power VS cluster has an SSH key.\n\nSeverity: error. Releases: 4.16+.\n\nPower VS creates no machine without one. From 4.22, `create cluster` also wants it to be an RSA key.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: ''\nplatform:\n  powervs:\n    zone: dal10\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n```\n"
	},
	{
		"id": "powervs/workspace",
		"severity": "error",
		"summary": "A Power VS cluster has a resource group, and names its workspace and VPC correctly.",
		"why": "The workspace goes by its GUID, not its name. The installer looks at the resource group and the VPC only in `create cluster`.",
		"page": "# powervs/workspace\n\nA Power VS cluster has a resource group, and names its workspace and VPC correctly.\n\nSeverity: error. Releases: 4.11+.\n\nThe workspace goes by its GUID, not its name. The installer looks at the resource group and the VPC only in `create cluster`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n    powervsResourceGroup: clusters\n    serviceInstanceGUID: my-workspace\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n    powervsResourceGroup: clusters\n    serviceInstanceGUID: 0a1b2c3d-0a1b-4c3d-8e5f-0a1b2c3d4e5f\n```\n"
	},
	{
		"id": "powervs/zone",
		"severity": "error",
		"summary": "The zone and the region are ones that the release supports.",
		"why": "Each release holds a list of them, and 4.15 dropped several that later came back. From 4.13 the zone is required and the region follows from it.",
		"page": "# powervs/zone\n\nThe zone and the region are ones that the release supports.\n\nSeverity: error. Releases: 4.11+.\n\nEach release holds a list of them, and 4.15 dropped several that later came back. From 4.13 the zone is required and the region follows from it.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: DAL10\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane: { name: master, architecture: ppc64le }\ncompute: [{ name: worker, architecture: ppc64le }]\nsshKey: <public key>\nplatform:\n  powervs:\n    zone: dal10\n```\n"
	},
	{
		"id": "provisioning/base-image",
		"severity": "warning",
		"summary": "Provisioning names an image to build the nodes from, or one that is already built.",
		"why": "The playbook that builds the node image stops without a base image. The files do not say whether you run that\n    playbook, or pass the image on the command line, so this is a warning.",
		"page": "# provisioning/base-image\n\nProvisioning names an image to build the nodes from, or one that is already built.\n\nSeverity: warning. Releases: 3.7+.\n\nThe playbook that builds the node image stops without a base image. The files do not say whether you run that\n    playbook, or pass the image on the command line, so this is a warning.\n\n## Example 1\n\nWrong, in `provisioning_vars.yml`:\n\n```yaml\nopenshift_aws_region: us-east-1\n```\n\nRight, in `provisioning_vars.yml`:\n\n```yaml\nopenshift_aws_region: us-east-1\nopenshift_aws_base_ami: ami-0123456789abcdef0\n```\n"
	},
	{
		"id": "provisioning/dns-zone",
		"severity": "error",
		"summary": "On OpenStack, the zone for DNS updates holds the cluster's domain.",
		"why": "The playbooks add records under the cluster id and the public domain, and check the zone before they create anything. A public domain that is not written may come from the command line, so that only warns.",
		"page": "# provisioning/dns-zone\n\nOn OpenStack, the zone for DNS updates holds the cluster's domain.\n\nSeverity: error. Releases: 3.10+.\n\nThe playbooks add records under the cluster id and the public domain, and check the zone before they create anything. A public domain that is not written may come from the command line, so that only warns.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_openstack_public_dns_domain=example.com\nopenshift_openstack_nsupdate_zone=example.org\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_openstack_public_dns_domain=example.com\nopenshift_openstack_nsupdate_zone=example.com\n```\n"
	},
	{
		"id": "provisioning/elb-certificate",
		"severity": "error",
		"summary": "AWS provisioning has a certificate for the masters' load balancer.",
		"why": "Name a certificate that AWS already holds in `openshift_aws_elb_cert_arn`, or give both `openshift_aws_iam_cert_path` and `openshift_aws_iam_cert_key_path` and leave\n    `openshift_aws_create_iam_cert` on. Otherwise the upload is skipped without a word. Where none of them is written\n    they may come from the command line, so the rule only warns. Your own `openshift_aws_elb_dict` turns it off.",
		"page": "# provisioning/elb-certificate\n\nAWS provisioning has a certificate for the masters' load balancer.\n\nSeverity: error. Releases: 3.7+.\n\nName a certificate that AWS already holds in `openshift_aws_elb_cert_arn`, or give both `openshift_aws_iam_cert_path` and `openshift_aws_iam_cert_key_path` and leave\n    `openshift_aws_create_iam_cert` on. Otherwise the upload is skipped without a word. Where none of them is written\n    they may come from the command line, so the rule only warns. Your own `openshift_aws_elb_dict` turns it off.\n\n## How the failure looks\n\nProvisioning fails at the load balancer with `Secure Listeners need to specify a SSLCertificateId`.\n\n## Public reports\n\n- <https://bugzilla.redhat.com/show_bug.cgi?id=1506537>\n\n## Example 1\n\nWrong, in `provisioning_vars.yml`:\n\n```yaml\nopenshift_aws_base_ami: ami-0123456789abcdef0\nopenshift_aws_iam_cert_path: /srv/certs/edge.crt\nopenshift_aws_iam_key_path: /srv/certs/edge.key\n```\n\nRight, in `provisioning_vars.yml`:\n\n```yaml\nopenshift_aws_base_ami: ami-0123456789abcdef0\nopenshift_aws_iam_cert_path: /srv/certs/edge.crt\nopenshift_aws_iam_cert_key_path: /srv/certs/edge.key\n```\n\n## Example 2\n\nWrong, in `provisioning_vars.yml`:\n\n```yaml\nopenshift_aws_base_ami: ami-0123456789abcdef0\n```\n\nRight, in `provisioning_vars.yml`:\n\n```yaml\nopenshift_aws_base_ami: ami-0123456789abcdef0\nopenshift_aws_elb_cert_arn: arn:aws:iam::123456789012:server-certificate/edge\n```\n"
	},
	{
		"id": "provisioning/openstack-network",
		"severity": "error",
		"summary": "The network settings for OpenStack provisioning agree with each other.",
		"why": "The playbooks refuse two kinds of load balancer at once, Kuryr without a public network, and a private data network without Flannel or beside a provider network.",
		"page": "# provisioning/openstack-network\n\nThe network settings for OpenStack provisioning agree with each other.\n\nSeverity: error. Releases: 3.8+.\n\nThe playbooks refuse two kinds of load balancer at once, Kuryr without a public network, and a private data network without Flannel or beside a provider network.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_openstack_use_lbaas_load_balancer=True\nopenshift_openstack_use_vm_load_balancer=True\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_openstack_use_lbaas_load_balancer=True\n```\n"
	},
	{
		"id": "proxy/api-not-exempt",
		"severity": "error",
		"summary": "With a proxy, `NO_PROXY` must cover `openshift_master_cluster_hostname`.",
		"why": "The playbooks exempt the names of masters, nodes and etcd hosts, but until 3.10.2 not the name of the load balancer in front of the masters. Nodes then send their API calls to the proxy.",
		"page": "# proxy/api-not-exempt\n\nWith a proxy, `NO_PROXY` must cover `openshift_master_cluster_hostname`.\n\nSeverity: error. Releases: 3.4-3.10.1.\n\nThe playbooks exempt the names of masters, nodes and etcd hosts, but until 3.10.2 not the name of the load balancer in front of the masters. Nodes then send their API calls to the proxy.\n\n## How the failure looks\n\nThe task that starts the node service fails, because the node cannot reach the API.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/pull/8809>\n\n## Example 1 (release 3.9)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_cluster_hostname=cluster.example.com\nopenshift_https_proxy=http://proxy.example.com:8080\nopenshift_no_proxy=apps.example.com\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_cluster_hostname=cluster.example.com\nopenshift_https_proxy=http://proxy.example.com:8080\nopenshift_no_proxy=apps.example.com,cluster.example.com\n```\n\n## Example 2 (release 3.9)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_cluster_hostname=cluster.example.com\nopenshift_https_proxy=http://proxy.example.com:8080\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_cluster_hostname=cluster.example.com\nopenshift_https_proxy=http://proxy.example.com:8080\nopenshift_no_proxy=cluster.example.com\n```\n"
	},
	{
		"id": "proxy/apps-not-exempt",
		"severity": "warning",
		"summary": "With a proxy, `noProxy` should cover the cluster's own routes.",
		"why": "Operators check the OAuth and console routes under `*.apps`, which the installer never exempts. Turn this rule off if your proxy can resolve and reach the cluster. It is silent for a public cluster in a cloud.",
		"page": "# proxy/apps-not-exempt\n\nWith a proxy, `noProxy` should cover the cluster's own routes.\n\nSeverity: warning. Releases: 4.1+.\n\nOperators check the OAuth and console routes under `*.apps`, which the installer never exempts. Turn this rule off if your proxy can resolve and reach the cluster. It is silent for a public cluster in a cloud.\n\n## How the failure looks\n\nThe `authentication` and `console` operators stay degraded on failed route health checks.\n\n## Public reports\n\n- <https://github.com/openshift/cluster-network-operator/pull/296>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nbaseDomain: example.com\nmetadata:\n  name: edge\nplatform:\n  none: {}\nproxy:\n  httpsProxy: http://proxy.example.net:3128\n  noProxy: 192.168.0.0/16\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nbaseDomain: example.com\nmetadata:\n  name: edge\nplatform:\n  none: {}\nproxy:\n  httpsProxy: http://proxy.example.net:3128\n  noProxy: 192.168.0.0/16,.edge.example.com\n```\n"
	},
	{
		"id": "proxy/endpoint-not-exempt",
		"severity": "warning",
		"summary": "With a proxy, the no-proxy list should cover the internal servers that the cluster calls.",
		"why": "The installers exempt only the cluster's own networks and internal names. They leave out vCenter, Prism Central, BMCs, the provisioning network and private registries; the rendezvous host before 4.18; and the cloud's metadata address before 3.10.",
		"page": "# proxy/endpoint-not-exempt\n\nWith a proxy, the no-proxy list should cover the internal servers that the cluster calls.\n\nSeverity: warning. Releases: all.\n\nThe installers exempt only the cluster's own networks and internal names. They leave out vCenter, Prism Central, BMCs, the provisioning network and private registries; the rendezvous host before 4.18; and the cloud's metadata address before 3.10.\n\n## How the failure looks\n\nOperators or services time out, or get `Forbidden` or `Service Unavailable` from the proxy, late in the install.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/pull/19477>\n- <https://github.com/openshift/installer/pull/9153>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpsProxy: http://proxy.example.net:3128\n  noProxy: .example.com\nimageDigestSources:\n- source: quay.io/openshift-release-dev\n  mirrors:\n  - mirror.example.org:8443/ocp\n  - spare.example.org:8443/ocp\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpsProxy: http://proxy.example.net:3128\n  noProxy: .example.com,mirror.example.org,spare.example.org\nimageDigestSources:\n- source: quay.io/openshift-release-dev\n  mirrors:\n  - mirror.example.org:8443/ocp\n  - spare.example.org:8443/ocp\n```\n\n## Example 2 (release 4.14)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpsProxy: http://proxy.example.net:3128\n  noProxy: .example.com\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: ''\nhosts:\n  - interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:01' }]\n    networkConfig:\n      interfaces: [{ name: eno1, ipv4: { address: [{ ip: 10.0.0.10, prefix-length: 24 }] } }]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpsProxy: http://proxy.example.net:3128\n  noProxy: .example.com,10.0.0.10\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: ''\nhosts:\n  - interfaces: [{ name: eno1, macAddress: '52:54:00:aa:bb:01' }]\n    networkConfig:\n      interfaces: [{ name: eno1, ipv4: { address: [{ ip: 10.0.0.10, prefix-length: 24 }] } }]\n```\n\n## Example 3 (release 3.11)\n\nWrong, in `hosts`:\n\n```ini\noreg_url=registry.example.org/openshift3/ose-${component}:${version}\nopenshift_https_proxy=http://proxy.example.net:3128\nopenshift_no_proxy=.example.com\n```\n\nRight, in `hosts`:\n\n```ini\noreg_url=registry.example.org/openshift3/ose-${component}:${version}\nopenshift_https_proxy=http://proxy.example.net:3128\nopenshift_no_proxy=.example.com,registry.example.org\n```\n"
	},
	{
		"id": "proxy/etcd-not-exempt",
		"severity": "warning",
		"summary": "With a proxy, the masters' `NO_PROXY` should hold the addresses of the etcd hosts.",
		"why": "Masters call etcd by address, and the playbooks exempt only names until 3.6.",
		"page": "# proxy/etcd-not-exempt\n\nWith a proxy, the masters' `NO_PROXY` should hold the addresses of the etcd hosts.\n\nSeverity: warning. Releases: 3.5.\n\nMasters call etcd by address, and the playbooks exempt only names until 3.6.\n\n## How the failure looks\n\nThe master API does not start, and logs that it cannot reach etcd.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/4490>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_https_proxy=http://proxy.example.net:3128\nopenshift_no_proxy=.example.com\n[etcd]\nmaster1.example.com openshift_ip=192.168.40.10\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_https_proxy=http://proxy.example.net:3128\nopenshift_no_proxy=.example.com,192.168.40.10\n[etcd]\nmaster1.example.com openshift_ip=192.168.40.10\n```\n"
	},
	{
		"id": "proxy/everything-exempt",
		"severity": "warning",
		"summary": "With a proxy, a leftover `machineCIDR` must not hold every address.",
		"why": "Beside `machineNetwork` the installer does not check the old key, but the network operator still copies it into the no-proxy list.",
		"page": "# proxy/everything-exempt\n\nWith a proxy, a leftover `machineCIDR` must not hold every address.\n\nSeverity: warning. Releases: 4.1+.\n\nBeside `machineNetwork` the installer does not check the old key, but the network operator still copies it into the no-proxy list.\n\n## How the failure looks\n\nCalls to outside addresses skip the proxy and time out.\n\n## Public reports\n\n- <https://github.com/openshift/cluster-network-operator/pull/1903>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineCIDR: 0.0.0.0/0\n  machineNetwork:\n  - cidr: 192.168.40.0/24\nproxy:\n  httpsProxy: http://proxy.example.net:3128\n  noProxy: .example.com\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork:\n  - cidr: 192.168.40.0/24\nproxy:\n  httpsProxy: http://proxy.example.net:3128\n  noProxy: .example.com\n```\n"
	},
	{
		"id": "proxy/http-only",
		"severity": "warning",
		"summary": "With `httpProxy`, set `httpsProxy` too.",
		"why": "Older documentation says that `httpProxy` then serves both, but it does not. Registries and cloud APIs are all called over HTTPS.",
		"page": "# proxy/http-only\n\nWith `httpProxy`, set `httpsProxy` too.\n\nSeverity: warning. Releases: 4.1+.\n\nOlder documentation says that `httpProxy` then serves both, but it does not. Registries and cloud APIs are all called over HTTPS.\n\n## How the failure looks\n\nImage pulls skip the proxy and time out.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/pull/37150>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nproxy:\n  noProxy: .example.com\n  httpProxy: http://proxy.example.net:3128\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nproxy:\n  noProxy: .example.com\n  httpProxy: http://proxy.example.net:3128\n  httpsProxy: http://proxy.example.net:3128\n```\n"
	},
	{
		"id": "proxy/inside-cluster-network",
		"severity": "error",
		"summary": "The proxy's address must lie outside the pod, service and OVN join networks.",
		"why": "Nodes route those ranges into the cluster, so they lose the proxy once the network plug-in starts. The installer refuses it from 4.8.",
		"page": "# proxy/inside-cluster-network\n\nThe proxy's address must lie outside the pod, service and OVN join networks.\n\nSeverity: error. Releases: 4.1+.\n\nNodes route those ranges into the cluster, so they lose the proxy once the network plug-in starts. The installer refuses it from 4.8.\n\n## How the failure looks\n\nBefore 4.8 the install starts, and image pulls time out once the network plug-in runs.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/4670>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpProxy: http://172.30.4.10:3128\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpProxy: http://172.20.4.10:3128\n```\n"
	},
	{
		"id": "proxy/no-proxy-entry",
		"severity": "error",
		"summary": "A no-proxy list holds names, `.domain` suffixes, addresses and CIDRs, separated by commas alone.",
		"why": "The 4.x installer refuses other entries, and from 4.7 spaces, which broke earlier installs late. It takes a lone `*` from 4.6 and an IPv6 address from 4.13. In 3.x nothing checks the list, and `*.domain` matches no host.",
		"page": "# proxy/no-proxy-entry\n\nA no-proxy list holds names, `.domain` suffixes, addresses and CIDRs, separated by commas alone.\n\nSeverity: error. Releases: all.\n\nThe 4.x installer refuses other entries, and from 4.7 spaces, which broke earlier installs late. It takes a lone `*` from 4.6 and an IPv6 address from 4.13. In 3.x nothing checks the list, and `*.domain` matches no host.\n\n## How the failure looks\n\nBefore 4.7, the machine config operator cannot find the rendered config that the masters booted with.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/4632>\n- <https://github.com/openshift/openshift-docs/pull/1864>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpProxy: http://proxy.example.com:3128\n  noProxy: 192.168.0.0/16, *.example.com\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpProxy: http://proxy.example.com:3128\n  noProxy: 192.168.0.0/16,.example.com\n```\n\n## Example 2 (release 3.11)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_no_proxy=localhost,*.example.com\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_no_proxy=localhost,.example.com\n```\n\n## Example 3 (release 3.11)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_no_proxy=localhost, .example.com\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_no_proxy=localhost,.example.com\n```\n"
	},
	{
		"id": "proxy/node-sysconfig",
		"severity": "error",
		"summary": "A proxy in a node's sysconfig file needs a `NO_PROXY` that covers the master.",
		"why": "The node service takes its environment from this file, and calls the API through the proxy unless the name is exempt. Extend `NO_PROXY` and keep the proxy: a node on a cloud provider needs it to reach the cloud.",
		"page": "# proxy/node-sysconfig\n\nA proxy in a node's sysconfig file needs a `NO_PROXY` that covers the master.\n\nSeverity: error. Releases: 3.x.\n\nThe node service takes its environment from this file, and calls the API through the proxy unless the name is exempt. Extend `NO_PROXY` and keep the proxy: a node on a cloud provider needs it to reach the cloud.\n\n## How the failure looks\n\nThe node service does not start, or the node stays `NotReady`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/pull/8962>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_cluster_hostname=cluster.example.com\n```\n\nWrong, in `origin-node`:\n\n```ini\nHTTPS_PROXY=http://proxy.example.com:8080\nNO_PROXY=.cluster.local\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_cluster_hostname=cluster.example.com\n```\n\nRight, in `origin-node`:\n\n```ini\nHTTPS_PROXY=http://proxy.example.com:8080\nNO_PROXY=.cluster.local,cluster.example.com\n```\n"
	},
	{
		"id": "proxy/nodes-not-exempt",
		"severity": "warning",
		"summary": "With a proxy, `machineNetwork` or `noProxy` should hold the nodes' addresses.",
		"why": "The installer exempts the machine network. Left out, that is 10.0.0.0/16, wherever your machines really are.",
		"page": "# proxy/nodes-not-exempt\n\nWith a proxy, `machineNetwork` or `noProxy` should hold the nodes' addresses.\n\nSeverity: warning. Releases: 4.1+.\n\nThe installer exempts the machine network. Left out, that is 10.0.0.0/16, wherever your machines really are.\n\n## How the failure looks\n\n`oc logs` and `oc exec` fail, and operators that call a node by address time out.\n\n## Public reports\n\n- <https://github.com/noseka1/openshift-auto-upi/pull/37>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\nnetworking: {}\nproxy:\n  httpsProxy: http://proxy.example.net:3128\n  noProxy: .example.com\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  none: {}\nnetworking:\n  machineNetwork:\n  - cidr: 192.168.40.0/24\nproxy:\n  httpsProxy: http://proxy.example.net:3128\n  noProxy: .example.com\n```\n"
	},
	{
		"id": "proxy/percent-in-credentials",
		"severity": "warning",
		"summary": "Proxy credentials should need no percent-encoding.",
		"why": "The installer copies the URL into a systemd file, where `%` starts a specifier. It escapes the character from late 4.14, and in agent images from 4.16.",
		"page": "# proxy/percent-in-credentials\n\nProxy credentials should need no percent-encoding.\n\nSeverity: warning. Releases: 4.2-4.15.\n\nThe installer copies the URL into a systemd file, where `%` starts a specifier. It escapes the character from late 4.14, and in agent images from 4.16.\n\n## How the failure looks\n\nImage pulls on the bootstrap machine time out, because systemd has dropped the proxy variables.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/8265>\n\n## Example 1 (release 4.12)\n\nWrong, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpProxy: http://ops%40corp:secret@proxy.example.com:3128\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpProxy: http://ops:secret@proxy.example.com:3128\n```\n"
	},
	{
		"id": "proxy/tls-by-address",
		"severity": "warning",
		"summary": "An `https://` proxy should be named by host name, not by address.",
		"why": "Nodes check the proxy's certificate against the host in the URL, and few certificates list an address. The rule is silent when a certificate in `additionalTrustBundle` lists it.",
		"page": "# proxy/tls-by-address\n\nAn `https://` proxy should be named by host name, not by address.\n\nSeverity: warning. Releases: 4.1+.\n\nNodes check the proxy's certificate against the host in the URL, and few certificates list an address. The rule is silent when a certificate in `additionalTrustBundle` lists it.\n\n## How the failure looks\n\nImage pulls fail with `proxyconnect tcp: x509: cannot validate certificate ... because it doesn't contain any IP SANs`.\n\n## Public reports\n\n- <https://bugzilla.redhat.com/show_bug.cgi?id=1748635>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpsProxy: https://203.0.113.20:3130\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpsProxy: https://proxy.example.com:3130\n```\n"
	},
	{
		"id": "proxy/url",
		"severity": "error",
		"summary": "A `proxy` block needs a URL: `http://` for `httpProxy`, and `http://` or `https://` for `httpsProxy`.",
		"why": "The installer checks the scheme from 4.7. Earlier releases leave it to the network operator, which reports it late in the install.",
		"page": "# proxy/url\n\nA `proxy` block needs a URL: `http://` for `httpProxy`, and `http://` or `https://` for `httpsProxy`.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer checks the scheme from 4.7. Earlier releases leave it to the network operator, which reports it late in the install.\n\n## How the failure looks\n\nBefore 4.7 the install starts, and the network operator then refuses the proxy settings.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/4632>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpProxy: proxy.example.com:3128\n  noProxy: .example.com\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpProxy: http://proxy.example.com:3128\n  noProxy: .example.com\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpProxy: http://ops:pass#word@proxy.example.com:3128\n  noProxy: .example.com\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nproxy:\n  httpProxy: http://ops:pass%23word@proxy.example.com:3128\n  noProxy: .example.com\n```\n"
	},
	{
		"id": "public-cloud/instance-architecture",
		"severity": "warning",
		"summary": "An instance type has the processor that its pool's `architecture` names.",
		"why": "The boot image follows `architecture`, and does not start on another processor. The processor is read from the type's name, which is only a convention of each cloud, so this is a warning.",
		"page": "# public-cloud/instance-architecture\n\nAn instance type has the processor that its pool's `architecture` names.\n\nSeverity: warning. Releases: 4.9+.\n\nThe boot image follows `architecture`, and does not start on another processor. The processor is read from the type's name, which is only a convention of each cloud, so this is a warning.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      type: m6g.xlarge\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      type: m6i.xlarge\n```\n"
	},
	{
		"id": "public-cloud/instance-size",
		"severity": "error",
		"summary": "An instance type has 4 vCPUs and 16 GiB for the control plane, and half of that for compute.",
		"why": "From 4.7 the installer asks AWS, Azure or GCP for the size of each type, and refuses a small one. Earlier releases, and IBM Cloud, go ahead and run out of memory. The size is read from the type's name, so an unusual family is not checked. On AWS the type in `defaultMachinePlatform` must suit the control plane even if that has its own.",
		"page": "# public-cloud/instance-size\n\nAn instance type has 4 vCPUs and 16 GiB for the control plane, and half of that for compute.\n\nSeverity: error. Releases: 4.1+.\n\nFrom 4.7 the installer asks AWS, Azure or GCP for the size of each type, and refuses a small one. Earlier releases, and IBM Cloud, go ahead and run out of memory. The size is read from the type's name, so an unusual family is not checked. On AWS the type in `defaultMachinePlatform` must suit the control plane even if that has its own.\n\n## How the failure looks\n\n`instance type does not meet minimum resource requirements`, or before 4.7 a time-out while the cluster starts up.\n\n## Public reports\n\n- <https://github.com/openshift/installer/issues/3023>\n- <https://github.com/openshift/installer/issues/5592>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  platform:\n    aws:\n      type: m5.large\nplatform:\n  aws:\n    region: us-east-1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncontrolPlane:\n  name: master\n  platform:\n    aws:\n      type: m5.xlarge\nplatform:\n  aws:\n    region: us-east-1\n```\n"
	},
	{
		"id": "public-cloud/ip-family",
		"severity": "error",
		"summary": "`ipFamily` is `IPv4` or one of the two dual-stack values.",
		"why": "A dual-stack value also says which family comes first.",
		"page": "# public-cloud/ip-family\n\n`ipFamily` is `IPv4` or one of the two dual-stack values.\n\nSeverity: error. Releases: 4.22+.\n\nA dual-stack value also says which family comes first.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    ipFamily: ipv4\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    ipFamily: IPv4\n```\n"
	},
	{
		"id": "public-cloud/region",
		"severity": "error",
		"summary": "The region is set, and is one that the cloud has.",
		"why": "Early releases hold a list of regions and refuse any other: AWS up to 4.4, GCP up to 4.9, IBM Cloud up to 4.18. Later ones pass a misspelt region on to the cloud, where the first request fails. There a name that shiftlint does not know is a warning, since clouds keep adding regions.",
		"page": "# public-cloud/region\n\nThe region is set, and is one that the cloud has.\n\nSeverity: error. Releases: 4.1+.\n\nEarly releases hold a list of regions and refuse any other: AWS up to 4.4, GCP up to 4.9, IBM Cloud up to 4.18. Later ones pass a misspelt region on to the cloud, where the first request fails. There a name that shiftlint does not know is a warning, since clouds keep adding regions.\n\n## How the failure looks\n\nThe installer cannot resolve the cloud's endpoint for the region, or says that the region is not valid.\n\n## Public reports\n\n- <https://github.com/openshift/installer/pull/5432>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east1\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n```\n"
	},
	{
		"id": "public-cloud/service-endpoint",
		"severity": "error",
		"summary": "A service has one endpoint, which is an HTTPS address with no more of a path than the cloud allows.",
		"why": "The scheme may be left out. AWS allows no path, and IBM Cloud and Power VS allow only a version such as `/v2`. GCP had this key in 4.19 and 4.20, and 4.20 reads it only for a private cluster.",
		"page": "# public-cloud/service-endpoint\n\nA service has one endpoint, which is an HTTPS address with no more of a path than the cloud allows.\n\nSeverity: error. Releases: 4.5+.\n\nThe scheme may be left out. AWS allows no path, and IBM Cloud and Power VS allow only a version such as `/v2`. GCP had this key in 4.19 and 4.20, and 4.20 reads it only for a private cluster.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    serviceEndpoints:\n    - name: ec2\n      url: http://ec2.vpce.example.com\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    serviceEndpoints:\n    - name: ec2\n      url: https://ec2.vpce.example.com\n```\n"
	},
	{
		"id": "public-cloud/shared-network-credentials",
		"severity": "error",
		"summary": "A cluster that uses another account's DNS zone or network has `credentialsMode` set to `Passthrough` or `Manual`.",
		"why": "Credentials that the cluster mints for itself have no rights in the other account. This concerns `hostedZoneRole` on AWS and `networkProjectID` on GCP.",
		"page": "# public-cloud/shared-network-credentials\n\nA cluster that uses another account's DNS zone or network has `credentialsMode` set to `Passthrough` or `Manual`.\n\nSeverity: error. Releases: 4.12+.\n\nCredentials that the cluster mints for itself have no rights in the other account. This concerns `hostedZoneRole` on AWS and `networkProjectID` on GCP.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\ncredentialsMode: Mint\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    networkProjectID: host-project\n    network: shared\n    controlPlaneSubnet: control\n    computeSubnet: compute\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\ncredentialsMode: Passthrough\nplatform:\n  gcp:\n    projectID: my-project\n    region: us-east1\n    networkProjectID: host-project\n    network: shared\n    controlPlaneSubnet: control\n    computeSubnet: compute\n```\n"
	},
	{
		"id": "public-cloud/zone",
		"severity": "error",
		"summary": "A pool's zones lie in the cluster's region.",
		"why": "On AWS, GCP and IBM Cloud a zone's name starts with that of its region. On Azure a zone is a bare number.",
		"page": "# public-cloud/zone\n\nA pool's zones lie in the cluster's region.\n\nSeverity: error. Releases: 4.1+.\n\nOn AWS, GCP and IBM Cloud a zone's name starts with that of its region. On Azure a zone is a bare number.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      zones: [us-east-1a, us-east-2b]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  aws:\n    region: us-east-1\n    defaultMachinePlatform:\n      zones: [us-east-1a, us-east-1b]\n```\n"
	},
	{
		"id": "registry/glusterfs-source",
		"severity": "error",
		"summary": "A registry on GlusterFS has either hosts to set up or the addresses of an existing cluster.",
		"why": "Hosts in `[glusterfs_registry]` ask for a new cluster, and `openshift_hosted_registry_storage_glusterfs_ips` names an existing one, so the installer refuses both together. With neither, and no `[glusterfs]` host, it stops in 3.6 and 3.7; later a default keeps that check from firing, and the volume points nowhere.",
		"page": "# registry/glusterfs-source\n\nA registry on GlusterFS has either hosts to set up or the addresses of an existing cluster.\n\nSeverity: error. Releases: 3.6+.\n\nHosts in `[glusterfs_registry]` ask for a new cluster, and `openshift_hosted_registry_storage_glusterfs_ips` names an existing one, so the installer refuses both together. With neither, and no `[glusterfs]` host, it stops in 3.6 and 3.7; later a default keeps that check from firing, and the volume points nowhere.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=glusterfs\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=glusterfs\nopenshift_hosted_registry_storage_glusterfs_ips=['192.0.2.31', '192.0.2.32', '192.0.2.33']\n```\n"
	},
	{
		"id": "registry/object-storage",
		"severity": "error",
		"summary": "The registry's object storage names a provider and has the settings for it.",
		"why": "S3 needs a bucket and a region, and up to 3.5 also the keys, which later releases can take from the instance's role. CloudFront needs its key. Before 3.5 S3 is the only provider.",
		"page": "# registry/object-storage\n\nThe registry's object storage names a provider and has the settings for it.\n\nSeverity: error. Releases: 3.2+.\n\nS3 needs a bucket and a region, and up to 3.5 also the keys, which later releases can take from the instance's role. CloudFront needs its key. Before 3.5 S3 is the only provider.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=object\nopenshift_hosted_registry_storage_provider=s3\nopenshift_hosted_registry_storage_s3_region=us-east-1\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=object\nopenshift_hosted_registry_storage_provider=s3\nopenshift_hosted_registry_storage_s3_region=us-east-1\nopenshift_hosted_registry_storage_s3_bucket=images\n```\n"
	},
	{
		"id": "scale-up/new-hosts",
		"severity": "warning",
		"summary": "A new master is in `new_nodes` too, and a new etcd host is not a new master or node.",
		"why": "The scale-up playbooks refuse these groups. Add a host as a master or node first, and to etcd in a later run. An empty `new_*` group matters only to its own scale-up playbook, and is not reported.",
		"page": "# scale-up/new-hosts\n\nA new master is in `new_nodes` too, and a new etcd host is not a new master or node.\n\nSeverity: warning. Releases: 3.5-3.11.\n\nThe scale-up playbooks refuse these groups. Add a host as a master or node first, and to etcd in a later run. An empty `new_*` group matters only to its own scale-up playbook, and is not reported.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\n[new_masters]\nmaster2.example.com\n[new_nodes]\nnode1.example.com openshift_node_group_name=node-config-all-in-one\n```\n\nRight, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com\n[etcd]\nmaster1.example.com\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-all-in-one\n[new_masters]\nmaster2.example.com\n[new_nodes]\nmaster2.example.com openshift_node_group_name=node-config-all-in-one\nnode1.example.com openshift_node_group_name=node-config-all-in-one\n```\n"
	},
	{
		"id": "scale-up/rhel-workers",
		"severity": "error",
		"summary": "From 4.19 no RHEL workers are added or upgraded.",
		"why": "The playbooks refuse a cluster of 4.19 or later. Its workers run RHCOS, and need no inventory.",
		"page": "# scale-up/rhel-workers\n\nFrom 4.19 no RHEL workers are added or upgraded.\n\nSeverity: error. Releases: 4.19+.\n\nThe playbooks refuse a cluster of 4.19 or later. Its workers run RHCOS, and need no inventory.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[all:vars]\nopenshift_kubeconfig_path=auth/kubeconfig\n[new_workers]\nrhel1.example.com\n```\n\nRight, in `hosts`:\n\n```ini\n[all:vars]\nopenshift_kubeconfig_path=auth/kubeconfig\n[new_workers]\n```\n"
	},
	{
		"id": "scale-up/workers",
		"severity": "warning",
		"summary": "A 4.x inventory has hosts in `new_workers` or `workers`, and none in both.",
		"why": "`scaleup.yml` adds the hosts in `new_workers`, and from 4.2 refuses one that is a node already. `upgrade.yml` works on `workers`.",
		"page": "# scale-up/workers\n\nA 4.x inventory has hosts in `new_workers` or `workers`, and none in both.\n\nSeverity: warning. Releases: 4.1-4.18.\n\n`scaleup.yml` adds the hosts in `new_workers`, and from 4.2 refuses one that is a node already. `upgrade.yml` works on `workers`.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[all:vars]\nopenshift_kubeconfig_path=auth/kubeconfig\n[workers]\nrhel1.example.com\n[new_workers]\nrhel1.example.com\n```\n\nRight, in `hosts`:\n\n```ini\n[all:vars]\nopenshift_kubeconfig_path=auth/kubeconfig\n[workers]\nrhel1.example.com\n[new_workers]\nrhel2.example.com\n```\n"
	},
	{
		"id": "scheduling/no-matching-node",
		"severity": "warning",
		"summary": "The node selector of each component matches a schedulable node.",
		"why": "The router, the registry and monitoring default to infra nodes: `region=infra` up to 3.9, and the infra role from 3.10. From 3.9 the consoles default to masters, and new projects to compute nodes. Before 3.9 masters are unschedulable by default. It is an error for the components whose nodes the playbooks look for: logging, metrics and monitoring.",
		"page": "# scheduling/no-matching-node\n\nThe node selector of each component matches a schedulable node.\n\nSeverity: warning. Releases: 3.x.\n\nThe router, the registry and monitoring default to infra nodes: `region=infra` up to 3.9, and the infra role from 3.10. From 3.9 the consoles default to masters, and new projects to compute nodes. Before 3.9 masters are unschedulable by default. It is an error for the components whose nodes the playbooks look for: logging, metrics and monitoring.\n\n## How the failure looks\n\nThe pods of the router or registry stay `Pending`. For logging, metrics and monitoring the install stops with `No schedulable nodes found matching node selector`.\n\n## Public reports\n\n- <https://github.com/openshift/origin/issues/16265>\n- <https://github.com/openshift/openshift-ansible/issues/2871>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-master\nnode.example.com openshift_node_group_name=node-config-compute\n```\n\nRight, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_group_name=node-config-master-infra\nnode.example.com openshift_node_group_name=node-config-compute\n```\n\n## Example 2 (release 3.6)\n\nWrong, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_labels=\"{'region': 'infra'}\"\nnode.example.com openshift_node_labels=\"{'region': 'primary'}\"\n```\n\nRight, in `hosts`:\n\n```ini\n[nodes]\nmaster1.example.com openshift_node_labels=\"{'region': 'infra'}\" openshift_schedulable=true\nnode.example.com openshift_node_labels=\"{'region': 'primary'}\"\n```\n"
	},
	{
		"id": "scheduling/selector-form",
		"severity": "error",
		"summary": "The router, registry, infra and default project selectors are text; all others are dictionaries.",
		"why": "The roles do not convert one form into the other, and fail when they reach the component.",
		"page": "# scheduling/selector-form\n\nThe router, registry, infra and default project selectors are text; all others are dictionaries.\n\nSeverity: error. Releases: 3.x.\n\nThe roles do not convert one form into the other, and fail when they reach the component.\n\n## How the failure looks\n\nFor logging and metrics, a template fails with `object has no attribute 'iteritems'`, `'items'` or `'keys'`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/pull/5920>\n- <https://github.com/openshift/origin-aggregated-logging/issues/458>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_metrics_install_metrics=true\nopenshift_metrics_heapster_nodeselector=node-role.kubernetes.io/infra=true\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_metrics_install_metrics=true\nopenshift_metrics_heapster_nodeselector={'node-role.kubernetes.io/infra': 'true'}\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_router_selector={'node-role.kubernetes.io/infra': 'true'}\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_router_selector=node-role.kubernetes.io/infra=true\n```\n"
	},
	{
		"id": "scheduling/unschedulable-master",
		"severity": "error",
		"summary": "From 3.9 every master is schedulable.",
		"why": "The web console runs on the masters, and the default project selector keeps other pods off them. From 3.9.30 the playbooks refuse even one unschedulable master; before, the console fails when all are.",
		"page": "# scheduling/unschedulable-master\n\nFrom 3.9 every master is schedulable.\n\nSeverity: error. Releases: 3.9+.\n\nThe web console runs on the masters, and the default project selector keeps other pods off them. From 3.9.30 the playbooks refuse even one unschedulable master; before, the console fails when all are.\n\n## How the failure looks\n\nThe install stops with `No schedulable masters found`, or the web console never becomes ready.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/7975>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com openshift_schedulable=False\n```\n\nRight, in `hosts`:\n\n```ini\n[masters]\nmaster1.example.com openshift_schedulable=True\n```\n"
	},
	{
		"id": "sdn/dnsmasq",
		"severity": "error",
		"summary": "dnsmasq and its NetworkManager hook stay on.",
		"why": "From 3.6 the nodes resolve the names of services through dnsmasq. `openshift_enable_unsupported_configurations` turns the check off.",
		"page": "# sdn/dnsmasq\n\ndnsmasq and its NetworkManager hook stay on.\n\nSeverity: error. Releases: 3.6-3.10.\n\nFrom 3.6 the nodes resolve the names of services through dnsmasq. `openshift_enable_unsupported_configurations` turns the check off.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_use_dnsmasq=False\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_use_dnsmasq=True\n```\n"
	},
	{
		"id": "sdn/one-plugin",
		"severity": "error",
		"summary": "At most one network plug-in is on.",
		"why": "The OpenShift SDN is on by default, so any other plug-in needs `openshift_use_openshift_sdn` to be false.",
		"page": "# sdn/one-plugin\n\nAt most one network plug-in is on.\n\nSeverity: error. Releases: 3.x.\n\nThe OpenShift SDN is on by default, so any other plug-in needs `openshift_use_openshift_sdn` to be false.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_use_flannel=True\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_use_flannel=True\nopenshift_use_openshift_sdn=False\n```\n"
	},
	{
		"id": "sdn/plugin-name",
		"severity": "warning",
		"summary": "`os_sdn_network_plugin_name` names a mode of the OpenShift SDN, or `cni`.",
		"why": "Nothing checks the name. The master starts no SDN for one that it does not know, and the nodes get no pod network. With the SDN turned off, any name will do.",
		"page": "# sdn/plugin-name\n\n`os_sdn_network_plugin_name` names a mode of the OpenShift SDN, or `cni`.\n\nSeverity: warning. Releases: 3.x.\n\nNothing checks the name. The master starts no SDN for one that it does not know, and the nodes get no pod network. With the SDN turned off, any name will do.\n\n## How the failure looks\n\nNo network plug-in starts on the nodes, so pods get no network.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nos_sdn_network_plugin_name=ovs-multitenant\n```\n\nRight, in `hosts`:\n\n```ini\nos_sdn_network_plugin_name=redhat/openshift-ovs-multitenant\n```\n"
	},
	{
		"id": "sdn/plugin-settings",
		"severity": "error",
		"summary": "ACI, Calico and Contrail have the settings that they need.",
		"why": "ACI needs its deployment file. Calico takes all the settings of an etcd of its own, or none. Contrail needs Docker.",
		"page": "# sdn/plugin-settings\n\nACI, Calico and Contrail have the settings that they need.\n\nSeverity: error. Releases: 3.6+.\n\nACI needs its deployment file. Calico takes all the settings of an etcd of its own, or none. Contrail needs Docker.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_use_openshift_sdn=False\nopenshift_use_aci=True\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_use_openshift_sdn=False\nopenshift_use_aci=True\naci_deployment_yaml_file=/root/aci-containers.yaml\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_use_openshift_sdn=False\nopenshift_use_calico=True\ncalico_etcd_endpoints=https://etcd.example.com:2379\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_use_openshift_sdn=False\nopenshift_use_calico=True\n```\n\n## Example 3\n\nWrong, in `hosts`:\n\n```ini\nopenshift_use_openshift_sdn=False\nopenshift_use_contrail=True\nopenshift_use_crio_only=True\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_use_openshift_sdn=False\nopenshift_use_contrail=True\n```\n"
	},
	{
		"id": "secret/password",
		"severity": "warning",
		"summary": "A literal password should not be tracked by Git.",
		"why": "Anyone who can read the repository can use it, or crack its hash. This covers passwords, tokens and keys in any setting, credentials in a URL, and htpasswd hashes. Dummies, placeholders, encrypted values and files that Git does not track pass. So do plain words in a comment, as samples have them.",
		"page": "# secret/password\n\nA literal password should not be tracked by Git.\n\nSeverity: warning. Releases: all.\n\nAnyone who can read the repository can use it, or crack its hash. This covers passwords, tokens and keys in any setting, credentials in a URL, and htpasswd hashes. Dummies, placeholders, encrypted values and files that Git does not track pass. So do plain words in a comment, as samples have them.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\noreg_auth_password=Tr0ub4dor-3\n```\n\nRight, in `hosts`:\n\n```ini\noreg_auth_password=\"{{ lookup('env', 'REGISTRY_PASSWORD') }}\"\n```\n"
	},
	{
		"id": "secret/private-key",
		"severity": "error",
		"summary": "A private key must not be tracked by Git.",
		"why": "Anyone who can read the repository, now or later, has the key. `sshKey` and `additionalTrustBundle` take only public keys and certificates.",
		"page": "# secret/private-key\n\nA private key must not be tracked by Git.\n\nSeverity: error. Releases: all.\n\nAnyone who can read the repository, now or later, has the key. `sshKey` and `additionalTrustBundle` take only public keys and certificates.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\n# -----BEGIN PRIVATE KEY-----\n# VGhlc2UgYnl0ZXMgc3RhbmQgaW4gZm9yIHRoZSBib2R5IG9mIGEga2V5LCBhbmQgYXJlIG5vbmUu\n# -----END PRIVATE KEY-----\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\n# The key is kept in the vault.\n```\n"
	},
	{
		"id": "secret/pull-secret",
		"severity": "error",
		"summary": "A real pull secret must not be tracked by Git.",
		"why": "Anyone who can read the repository, now or later, can pull as its owner. Dummies, placeholders and files that Git does not track pass.",
		"page": "# secret/pull-secret\n\nA real pull secret must not be tracked by Git.\n\nSeverity: error. Releases: all.\n\nAnyone who can read the repository, now or later, can pull as its owner. Dummies, placeholders and files that Git does not track pass.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\npullSecret: '{\"auths\":{\"quay.io\":{\"auth\":\"cm9ib3Q6MGExYjJjM2Q0ZTVmNmc3aDhpOWowazFsMm0zbjRvNXA2cQ==\"}}}'\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\npullSecret: '{{ pull_secret }}'\n```\n"
	},
	{
		"id": "shiftlint/config",
		"severity": "error",
		"summary": "`.shiftlint.yml` must hold only valid settings.",
		"why": "A misspelt setting would leave clusters judged for the wrong release, or rules on that were meant to be off. A config under a name that is not read, such as `.shiftlint.yaml`, is a warning. This rule cannot be turned off.",
		"page": "# shiftlint/config\n\n`.shiftlint.yml` must hold only valid settings.\n\nSeverity: error. Releases: all.\n\nA misspelt setting would leave clusters judged for the wrong release, or rules on that were meant to be off. A config under a name that is not read, such as `.shiftlint.yaml`, is a warning. This rule cannot be turned off.\n\n## Example 1\n\nWrong, in `.shiftlint.yml`:\n\n```yaml\nrelase: 4.20\n```\n\nRight, in `.shiftlint.yml`:\n\n```yaml\nrelease: 4.20\n```\n\n## Example 2\n\nWrong, in `.shiftlint.yml`:\n\n```yaml\nmethod: IPI\n```\n\nRight, in `.shiftlint.yml`:\n\n```yaml\nmethod: ipi\n```\n"
	},
	{
		"id": "shiftlint/crash",
		"severity": "error",
		"summary": "shiftlint must be able to finish every rule on every cluster.",
		"why": "This is a fault in shiftlint, not in your files, but a cluster that was not checked in full cannot pass. The other rules and clusters are still checked. It fails the check whatever `fail-on` says, and cannot be turned off.",
		"page": "# shiftlint/crash\n\nshiftlint must be able to finish every rule on every cluster.\n\nSeverity: error. Releases: all.\n\nThis is a fault in shiftlint, not in your files, but a cluster that was not checked in full cannot pass. The other rules and clusters are still checked. It fails the check whatever `fail-on` says, and cannot be turned off.\n"
	},
	{
		"id": "shiftlint/suppression",
		"severity": "warning",
		"summary": "A `shiftlint-ignore` comment should silence a finding.",
		"why": "One that silences nothing is misspelt, misplaced or left over, and would hide the next real fault on its line.",
		"page": "# shiftlint/suppression\n\nA `shiftlint-ignore` comment should silence a finding.\n\nSeverity: warning. Releases: all.\n\nOne that silences nothing is misspelt, misplaced or left over, and would hide the next real fault on its line.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\n# shiftlint-ignore syntax/yaml: filled in later\nbaseDomain: example.com\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nbaseDomain: example.com\n```\n"
	},
	{
		"id": "storage/dynamic-provisioning",
		"severity": "error",
		"summary": "Dynamic storage has a cloud provider, or dynamic provisioning switched on.",
		"why": "Otherwise no volume would ever be made for the claim. `dynamic_volumes_check=False` and\n    `openshift_enable_unsupported_configurations` waive the check.",
		"page": "# storage/dynamic-provisioning\n\nDynamic storage has a cloud provider, or dynamic provisioning switched on.\n\nSeverity: error. Releases: 3.7+.\n\nOtherwise no volume would ever be made for the claim. `dynamic_volumes_check=False` and\n    `openshift_enable_unsupported_configurations` waive the check.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_metrics_storage_kind=dynamic\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_metrics_storage_kind=dynamic\nopenshift_master_dynamic_provisioning_enabled=true\n```\n"
	},
	{
		"id": "storage/hostpath-access",
		"severity": "error",
		"summary": "Host path storage has the access mode `ReadWriteOnce`.",
		"why": "A folder on one node cannot be shared with others. The installer looks at the first mode in the list.",
		"page": "# storage/hostpath-access\n\nHost path storage has the access mode `ReadWriteOnce`.\n\nSeverity: error. Releases: 3.10+.\n\nA folder on one node cannot be shared with others. The installer looks at the first mode in the list.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=hostpath\nopenshift_hosted_registry_storage_access_modes=['ReadWriteMany']\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=hostpath\nopenshift_hosted_registry_storage_access_modes=['ReadWriteOnce']\n```\n"
	},
	{
		"id": "storage/kind",
		"severity": "error",
		"summary": "A component's storage kind is one that the release can make a volume for.",
		"why": "The installer goes through the storage of the registry, logging, metrics and other components whether or not they are installed, unless `*_storage_create_pv` is off. S3 and its like are providers of the kind `object`.",
		"page": "# storage/kind\n\nA component's storage kind is one that the release can make a volume for.\n\nSeverity: error. Releases: 3.x.\n\nThe installer goes through the storage of the registry, logging, metrics and other components whether or not they are installed, unless `*_storage_create_pv` is off. S3 and its like are providers of the kind `object`.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=s3\nopenshift_hosted_registry_storage_provider=s3\nopenshift_hosted_registry_storage_s3_bucket=images\nopenshift_hosted_registry_storage_s3_region=us-east-1\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=object\nopenshift_hosted_registry_storage_provider=s3\nopenshift_hosted_registry_storage_s3_bucket=images\nopenshift_hosted_registry_storage_s3_region=us-east-1\n```\n"
	},
	{
		"id": "storage/nfs-host",
		"severity": "error",
		"summary": "NFS storage has a server.",
		"why": "The volume points at `*_storage_host`, or else at the host in `[nfs]`, which the installer sets up as a server. Before 3.8 the rule only warns, since the master may remember a server from an earlier run.",
		"page": "# storage/nfs-host\n\nNFS storage has a server.\n\nSeverity: error. Releases: 3.x.\n\nThe volume points at `*_storage_host`, or else at the host in `[nfs]`, which the installer sets up as a server. Before 3.8 the rule only warns, since the master may remember a server from an earlier run.\n\n## How the failure looks\n\nWith the cluster already up, making the volumes fails with `no storage host detected`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/issues/3855>\n- <https://github.com/openshift/openshift-ansible/pull/2178>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=nfs\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=nfs\nopenshift_hosted_registry_storage_host=nfs.example.com\n```\n"
	},
	{
		"id": "storage/nfs-unsupported",
		"severity": "error",
		"summary": "Core components use NFS only with `openshift_enable_unsupported_configurations`.",
		"why": "The installer refuses NFS for logging and metrics, installed or not, and before 3.11 for the registry and Prometheus too. There is no fix, since giving up support is your decision.",
		"page": "# storage/nfs-unsupported\n\nCore components use NFS only with `openshift_enable_unsupported_configurations`.\n\nSeverity: error. Releases: 3.9.21+.\n\nThe installer refuses NFS for logging and metrics, installed or not, and before 3.11 for the registry and Prometheus too. There is no fix, since giving up support is your decision.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_metrics_storage_kind=nfs\nopenshift_metrics_storage_host=nfs.example.com\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_metrics_storage_kind=nfs\nopenshift_metrics_storage_host=nfs.example.com\nopenshift_enable_unsupported_configurations=true\n```\n"
	},
	{
		"id": "storage/volume",
		"severity": "warning",
		"summary": "A component's volume has a Kubernetes quantity for its size, and a list of access modes.",
		"why": "The playbooks copy both into the volume and its claim unchecked.",
		"page": "# storage/volume\n\nA component's volume has a Kubernetes quantity for its size, and a list of access modes.\n\nSeverity: warning. Releases: 3.x.\n\nThe playbooks copy both into the volume and its claim unchecked.\n\n## How the failure looks\n\nWith the cluster already up, the task that creates the persistent volumes fails.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=hostpath\nopenshift_hosted_registry_storage_volume_size=10GB\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=hostpath\nopenshift_hosted_registry_storage_volume_size=10Gi\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=hostpath\nopenshift_hosted_registry_storage_access_modes=ReadWriteOnce\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_hosted_registry_storage_kind=hostpath\nopenshift_hosted_registry_storage_access_modes=['ReadWriteOnce']\n```\n"
	},
	{
		"id": "syntax/conflict-marker",
		"severity": "error",
		"summary": "A file must not hold the markers of a merge conflict.",
		"why": "Neither the installer nor Ansible can read them, whether or not the file is a template.",
		"page": "# syntax/conflict-marker\n\nA file must not hold the markers of a merge conflict.\n\nSeverity: error. Releases: all.\n\nNeither the installer nor Ansible can read them, whether or not the file is a template.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\n<<<<<<< HEAD\nbaseDomain: example.com\n=======\nbaseDomain: example.org\n>>>>>>> main\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nbaseDomain: example.com\n```\n"
	},
	{
		"id": "syntax/document-order",
		"severity": "warning",
		"summary": "The install-config must be the first YAML document of its file, and all of it.",
		"why": "The installer reads the first document alone. A line with `---` or `...` ends it.",
		"page": "# syntax/document-order\n\nThe install-config must be the first YAML document of its file, and all of it.\n\nSeverity: warning. Releases: all.\n\nThe installer reads the first document alone. A line with `---` or `...` ends it.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\n---\nfips: true\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nfips: true\n```\n"
	},
	{
		"id": "syntax/encoding",
		"severity": "error",
		"summary": "A file must be there to read, in an encoding that its reader accepts.",
		"why": "YAML forbids control characters, such as the colour codes that a copy from a terminal brings along, and bytes that are not UTF-8, even in a comment. The installer reads UTF-16 that starts with a byte-order mark, as Windows PowerShell writes it, but Ansible reads no UTF-16. It also takes a byte-order mark before the first heading for part of a host name. A broken symbolic link, a Git LFS pointer and a file without read permission are reported here too, since nothing in them was checked.",
		"page": "# syntax/encoding\n\nA file must be there to read, in an encoding that its reader accepts.\n\nSeverity: error. Releases: all.\n\nYAML forbids control characters, such as the colour codes that a copy from a terminal brings along, and bytes that are not UTF-8, even in a comment. The installer reads UTF-16 that starts with a byte-order mark, as Windows PowerShell writes it, but Ansible reads no UTF-16. It also takes a byte-order mark before the first heading for part of a host name. A broken symbolic link, a Git LFS pointer and a file without read permission are reported here too, since nothing in them was checked.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nbaseDomain: \\u001b[0mexample.com\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nbaseDomain: example.com\n```\n"
	},
	{
		"id": "syntax/ini",
		"severity": "error",
		"summary": "An inventory must be one that Ansible can read.",
		"why": "Ansible only warns that it could not parse the inventory, goes on with no hosts, and usually exits 0.",
		"page": "# syntax/ini\n\nAn inventory must be one that Ansible can read.\n\nSeverity: error. Releases: all.\n\nAnsible only warns that it could not parse the inventory, goes on with no hosts, and usually exits 0.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_clusterid: edge\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_clusterid=edge\n```\n"
	},
	{
		"id": "syntax/limit",
		"severity": "error",
		"summary": "A file must stay within the limits of what shiftlint reads.",
		"why": "A file past a limit is not checked, so it cannot pass. The limits are 20 MB a file, 100 levels of nesting, 200000 hosts after ranges, 2000000 keys, values and marks (comments, and in YAML blank lines, among them), 1000000 values added by aliases, 200000 template tags, and 100 million for a template's branches times its bytes. All the documents of a file, and the configs embedded in them, count together.",
		"page": "# syntax/limit\n\nA file must stay within the limits of what shiftlint reads.\n\nSeverity: error. Releases: all.\n\nA file past a limit is not checked, so it cannot pass. The limits are 20 MB a file, 100 levels of nesting, 200000 hosts after ranges, 2000000 keys, values and marks (comments, and in YAML blank lines, among them), 1000000 values added by aliases, 200000 template tags, and 100 million for a template's branches times its bytes. All the documents of a file, and the configs embedded in them, count together.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\n[lb]\nlb[1:999999].example.com\n```\n\nRight, in `hosts`:\n\n```ini\n[lb]\nlb[1:2].example.com\n```\n"
	},
	{
		"id": "syntax/new-placeholder",
		"severity": "warning",
		"summary": "A change should not turn a checked value into a placeholder by mistake.",
		"why": "A value that is taken for a placeholder goes unchecked. Where a change puts one in place of a literal, it may as well be a wrong value. Template expressions, and placeholders for secrets, pass.",
		"page": "# syntax/new-placeholder\n\nA change should not turn a checked value into a placeholder by mistake.\n\nSeverity: warning. Releases: all.\n\nA value that is taken for a placeholder goes unchecked. Where a change puts one in place of a literal, it may as well be a wrong value. Template expressions, and placeholders for secrets, pass.\n\n## Example 1\n\nBefore the change, in `install-config.yaml`:\n\n```yaml\nbaseDomain: example.com\n```\n\nWrong, in `install-config.yaml`:\n\n```yaml\nbaseDomain: BASE_DOMAIN\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nbaseDomain: example.org\n```\n"
	},
	{
		"id": "syntax/secret-entry",
		"severity": "error",
		"summary": "An install-config in a Secret or ConfigMap must be written as its section demands.",
		"why": "A Secret's `data` holds base64 and its `stringData` plain text. A ConfigMap's `data` holds plain text. Kubernetes refuses an entry of another form, or passes on something that the installer cannot read.",
		"page": "# syntax/secret-entry\n\nAn install-config in a Secret or ConfigMap must be written as its section demands.\n\nSeverity: error. Releases: all.\n\nA Secret's `data` holds base64 and its `stringData` plain text. A ConfigMap's `data` holds plain text. Kubernetes refuses an entry of another form, or passes on something that the installer cannot read.\n\n## Example 1\n\nWrong, in `secret.yaml`:\n\n```yaml\napiVersion: v1\nkind: Secret\nstringData:\n  install-config.yaml:\n    apiVersion: v1\n    baseDomain: example.com\n    metadata: { name: edge }\n    platform: { none: {} }\n```\n\nRight, in `secret.yaml`:\n\n```yaml\napiVersion: v1\nkind: Secret\nstringData:\n  install-config.yaml: |\n    apiVersion: v1\n    baseDomain: example.com\n    metadata: { name: edge }\n    platform: { none: {} }\n```\n"
	},
	{
		"id": "syntax/skipped-template",
		"severity": "warning",
		"summary": "A template should be readable without being rendered.",
		"why": "Templates are never rendered: their tags are masked and the rest is parsed. Where a block tag or whole-line variable stands so close to a parse error that it could be the cause, the file is skipped. That is an error in a change that makes a readable file unreadable.",
		"page": "# syntax/skipped-template\n\nA template should be readable without being rendered.\n\nSeverity: warning. Releases: all.\n\nTemplates are never rendered: their tags are masked and the rest is parsed. Where a block tag or whole-line variable stands so close to a parse error that it could be the cause, the file is skipped. That is an error in a change that makes a readable file unreadable.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\n{{ 'proxy:' }}\n  httpProxy: http://proxy.example.com:3128\n- {{ more }}\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\n{% if proxy %}\nproxy:\n  httpProxy: {{ proxy }}\n{% endif %}\n```\n"
	},
	{
		"id": "syntax/template-block",
		"severity": "error",
		"summary": "Every block of a template is closed once.",
		"why": "Jinja, Go, Terraform and Handlebars refuse a template whose tags do not pair up. A tag in the middle of a line only warns, since it may belong to a value that is never rendered.",
		"page": "# syntax/template-block\n\nEvery block of a template is closed once.\n\nSeverity: error. Releases: all.\n\nJinja, Go, Terraform and Handlebars refuse a template whose tags do not pair up. A tag in the middle of a line only warns, since it may belong to a value that is never rendered.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\n{% if fips %}\nfips: true\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\n{% if fips %}\nfips: true\n{% endif %}\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\n{{- if .Values.fips }}\nfips: true\n{{- end }}\n{{- end }}\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\n{{- if .Values.fips }}\nfips: true\n{{- end }}\n```\n"
	},
	{
		"id": "syntax/unrecognised",
		"severity": "error",
		"summary": "A file that was checked must stay one that can be checked.",
		"why": "A change that empties or overwrites a file would otherwise pass, as nothing of ours is left to find fault with. To retire a cluster, delete its files. An empty `install-config.yaml` is also an error where the command line names it, and otherwise a warning.",
		"page": "# syntax/unrecognised\n\nA file that was checked must stay one that can be checked.\n\nSeverity: error. Releases: all.\n\nA change that empties or overwrites a file would otherwise pass, as nothing of ours is left to find fault with. To retire a cluster, delete its files. An empty `install-config.yaml` is also an error where the command line names it, and otherwise a warning.\n\n## Example 1\n\nBefore the change, in `edge.yaml`:\n\n```yaml\napiVersion: v1beta1\nkind: AgentConfig\nrendezvousIP: 10.0.0.10\n```\n\nWrong, in `edge.yaml`:\n\n```yaml\n404: Not Found\n```\n\nRight, in `edge.yaml`:\n\n```yaml\napiVersion: v1beta1\nkind: AgentConfig\nrendezvousIP: 10.0.0.11\n```\n"
	},
	{
		"id": "syntax/yaml",
		"severity": "error",
		"summary": "A YAML file must parse.",
		"why": "The installer and Ansible stop before they read any setting. Neither a placeholder in a value nor template syntax elsewhere in the file excuses the error, since the rendered file has it too.",
		"page": "# syntax/yaml\n\nA YAML file must parse.\n\nSeverity: error. Releases: all.\n\nThe installer and Ansible stop before they read any setting. Neither a placeholder in a value nor template syntax elsewhere in the file excuses the error, since the rendered file has it too.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nbaseDomain:example.com\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nbaseDomain: example.com\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\npullSecret: \"{\"auths\":{}}\"\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\npullSecret: '{\"auths\":{}}'\n```\n\n## Example 3\n\nWrong, in `install-config.yaml`:\n\n```yaml\nmetadata:\n	name: edge\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nmetadata:\n  name: edge\n```\n"
	},
	{
		"id": "trust/bundle",
		"severity": "error",
		"summary": "`additionalTrustBundle` must hold PEM certificates, with nothing after the last one.",
		"why": "The installer passes over comments and damaged blocks before a certificate, but refuses anything after the last, even an empty line. A damaged block that it passes over gets a warning, since nodes will not trust that certificate.",
		"page": "# trust/bundle\n\n`additionalTrustBundle` must hold PEM certificates, with nothing after the last one.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer passes over comments and damaged blocks before a certificate, but refuses anything after the last, even an empty line. A damaged block that it passes over gets a warning, since nodes will not trust that certificate.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nadditionalTrustBundle: >\n  -----BEGIN CERTIFICATE-----\n  MIHTMIGGAgEBMAUGAytlcDAVMRMwEQYDVQQDDApFeGFtcGxlIENBMCAXDTIwMDEw\n  MTAwMDAwMFoYDzIxMjAwMTAxMDAwMDAwWjAVMRMwEQYDVQQDDApFeGFtcGxlIENB\n  MCowBQYDK2VwAyEAUSkL8zNwoPeKnoho2tSK9fldU6Z6Arh7QIUS4S5KyqQwBQYD\n  K2VwA0EABbqa96NhJmhneqOZdQg5bEvdIF0KAByOxmV5yVvyqEHOOqLHk2AlE5de\n  rthYwxSycSmrquGd9W4qvF8K7CzWCA==\n  -----END CERTIFICATE-----\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nadditionalTrustBundle: |\n  -----BEGIN CERTIFICATE-----\n  MIHTMIGGAgEBMAUGAytlcDAVMRMwEQYDVQQDDApFeGFtcGxlIENBMCAXDTIwMDEw\n  MTAwMDAwMFoYDzIxMjAwMTAxMDAwMDAwWjAVMRMwEQYDVQQDDApFeGFtcGxlIENB\n  MCowBQYDK2VwAyEAUSkL8zNwoPeKnoho2tSK9fldU6Z6Arh7QIUS4S5KyqQwBQYD\n  K2VwA0EABbqa96NhJmhneqOZdQg5bEvdIF0KAByOxmV5yVvyqEHOOqLHk2AlE5de\n  rthYwxSycSmrquGd9W4qvF8K7CzWCA==\n  -----END CERTIFICATE-----\n```\n"
	},
	{
		"id": "trust/expired",
		"severity": "warning",
		"summary": "The certificates in `additionalTrustBundle` should not have expired.",
		"why": "The installer does not look at dates. Nodes refuse a proxy or mirror whose chain ends in an expired certificate.",
		"page": "# trust/expired\n\nThe certificates in `additionalTrustBundle` should not have expired.\n\nSeverity: warning. Releases: 4.1+.\n\nThe installer does not look at dates. Nodes refuse a proxy or mirror whose chain ends in an expired certificate.\n\n## How the failure looks\n\nImage pulls fail with `x509: certificate has expired or is not yet valid`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nadditionalTrustBundle: |\n  -----BEGIN CERTIFICATE-----\n  MIHRMIGEAgECMAUGAytlcDAVMRMwEQYDVQQDDApFeGFtcGxlIENBMB4XDTIwMDEw\n  MTAwMDAwMFoXDTIxMDEwMTAwMDAwMFowFTETMBEGA1UEAwwKRXhhbXBsZSBDQTAq\n  MAUGAytlcAMhAFEpC/MzcKD3ip6IaNrUivX5XVOmegK4e0CFEuEuSsqkMAUGAytl\n  cANBAGpHKlBGnWktyiSbmme0/Vvhjl4dy6eZ/Pv2ewXlImGTwMTZ9EcyXBl0OuQb\n  /SmP46P4GcVoZsVCsvjrwjSuog0=\n  -----END CERTIFICATE-----\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nadditionalTrustBundle: |\n  -----BEGIN CERTIFICATE-----\n  MIHTMIGGAgEBMAUGAytlcDAVMRMwEQYDVQQDDApFeGFtcGxlIENBMCAXDTIwMDEw\n  MTAwMDAwMFoYDzIxMjAwMTAxMDAwMDAwWjAVMRMwEQYDVQQDDApFeGFtcGxlIENB\n  MCowBQYDK2VwAyEAUSkL8zNwoPeKnoho2tSK9fldU6Z6Arh7QIUS4S5KyqQwBQYD\n  K2VwA0EABbqa96NhJmhneqOZdQg5bEvdIF0KAByOxmV5yVvyqEHOOqLHk2AlE5de\n  rthYwxSycSmrquGd9W4qvF8K7CzWCA==\n  -----END CERTIFICATE-----\n```\n"
	},
	{
		"id": "trust/policy",
		"severity": "error",
		"summary": "`additionalTrustBundlePolicy` must be `Proxyonly` or `Always`.",
		"why": "The installer compares the exact spelling, and `Proxyonly` has a lower-case `o`.",
		"page": "# trust/policy\n\n`additionalTrustBundlePolicy` must be `Proxyonly` or `Always`.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer compares the exact spelling, and `Proxyonly` has a lower-case `o`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nadditionalTrustBundlePolicy: ProxyOnly\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nadditionalTrustBundlePolicy: Proxyonly\n```\n"
	},
	{
		"id": "variable/deprecated",
		"severity": "warning",
		"summary": "No variable is deprecated in the release.",
		"why": "The install goes on, but some of these names already have no effect, and 3.11 refuses most of them. The largest\n    family is `openshift_hosted_logging_*` and `openshift_hosted_metrics_*`, renamed in 3.7.",
		"page": "# variable/deprecated\n\nNo variable is deprecated in the release.\n\nSeverity: warning. Releases: 3.7+.\n\nThe install goes on, but some of these names already have no effect, and 3.11 refuses most of them. The largest\n    family is `openshift_hosted_logging_*` and `openshift_hosted_metrics_*`, renamed in 3.7.\n\n## Example 1 (release 3.9)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_metrics_deploy=true\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_metrics_install_metrics=true\n```\n"
	},
	{
		"id": "variable/misspelt",
		"severity": "warning",
		"summary": "No variable's name is a near miss of one that openshift-ansible reads.",
		"why": "Ansible accepts any name, so the misspelt one does nothing and the default applies. A near miss has a wrong letter, letters or words out of order, a word cut short or left out, or the prefix of another family. Variables that another variable refers to, or that `.shiftlint.yml` lists as your own, pass.",
		"page": "# variable/misspelt\n\nNo variable's name is a near miss of one that openshift-ansible reads.\n\nSeverity: warning. Releases: 3.x.\n\nAnsible accepts any name, so the misspelt one does nothing and the default applies. A near miss has a wrong letter, letters or words out of order, a word cut short or left out, or the prefix of another family. Variables that another variable refers to, or that `.shiftlint.yml` lists as your own, pass.\n\n## How the failure looks\n\nNothing in the log: the cluster comes up with the default in place of your setting.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/issues/12442>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_disable_checks=disk_availability\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_disable_check=disk_availability\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_portal_network=172.31.0.0/16\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_portal_net=172.31.0.0/16\n```\n\n## Example 3\n\nWrong, in `hosts`:\n\n```ini\nopenshift_sdn_network_plugin_name=cni\n```\n\nRight, in `hosts`:\n\n```ini\nos_sdn_network_plugin_name=cni\n```\n"
	},
	{
		"id": "variable/removed",
		"severity": "error",
		"summary": "No host has a variable that the release has removed.",
		"why": "From 3.9 openshift-ansible stops on certain old names, even where the value is false or blank. The list differs\n    between 3.10 and 3.11, and grew in patch releases. A variable that reaches none of the cluster's hosts only warns.",
		"page": "# variable/removed\n\nNo host has a variable that the release has removed.\n\nSeverity: error. Releases: 3.9+.\n\nFrom 3.9 openshift-ansible stops on certain old names, even where the value is false or blank. The list differs\n    between 3.10 and 3.11, and grew in patch releases. A variable that reaches none of the cluster's hosts only warns.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_logging_elasticsearch_instance_ram=8G\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_logging_es_memory_limit=8G\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_metrics_public_url=https://metrics.apps.example.com/hawkular/metrics\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_metrics_hawkular_hostname=metrics.apps.example.com\n```\n\n## Example 3\n\nWrong, in `hosts`:\n\n```ini\n[lb]\nlb.example.com openshift_hostname=lb.example.com\n```\n\nRight, in `hosts`:\n\n```ini\n[lb]\nlb.example.com\n```\n\n## Example 4 (release 3.10)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_web_console_prefix=mirror.example.com/openshift/origin-\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_web_console_image=mirror.example.com/openshift/origin-web-console:v3.10\n```\n"
	},
	{
		"id": "variable/standalone-prometheus",
		"severity": "error",
		"summary": "The stand-alone Prometheus and Grafana are not switched on in 3.11.",
		"why": "The cluster monitoring operator has replaced both roles. A false value passes, and\n    `openshift_enable_unsupported_configurations` waives the check.",
		"page": "# variable/standalone-prometheus\n\nThe stand-alone Prometheus and Grafana are not switched on in 3.11.\n\nSeverity: error. Releases: 3.11.24+.\n\nThe cluster monitoring operator has replaced both roles. A false value passes, and\n    `openshift_enable_unsupported_configurations` waives the check.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_prometheus_deploy=true\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_cluster_monitoring_operator_install=true\n```\n"
	},
	{
		"id": "variable/unknown",
		"severity": "warning",
		"summary": "A variable that is named like those of the installer's roles exists in some release.",
		"why": "An invented name such as `openshift_master_max_pods` is ignored without a word. If your own playbooks read it,\n    list it as your own in `.shiftlint.yml`. Other names that start with `openshift_` are taken to be yours.",
		"page": "# variable/unknown\n\nA variable that is named like those of the installer's roles exists in some release.\n\nSeverity: warning. Releases: 3.x.\n\nAn invented name such as `openshift_master_max_pods` is ignored without a word. If your own playbooks read it,\n    list it as your own in `.shiftlint.yml`. Other names that start with `openshift_` are taken to be yours.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_master_token_lifetime=3600\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_master_access_token_max_seconds=3600\n```\n"
	},
	{
		"id": "variable/unread",
		"severity": "warning",
		"summary": "The release reads each of the openshift-ansible variables that are set.",
		"why": "Ansible accepts any name, so a variable from an older or newer release is ignored without a word, and the default applies. The names come from the last build of each release. With no release stated, a variable is reported only if no candidate reads it; for a patch that may still read it, the finding is a notice. Variables that another variable refers to, or that `.shiftlint.yml` lists as your own, pass.",
		"page": "# variable/unread\n\nThe release reads each of the openshift-ansible variables that are set.\n\nSeverity: warning. Releases: 3.x.\n\nAnsible accepts any name, so a variable from an older or newer release is ignored without a word, and the default applies. The names come from the last build of each release. With no release stated, a variable is reported only if no candidate reads it; for a patch that may still read it, the finding is a notice. Variables that another variable refers to, or that `.shiftlint.yml` lists as your own, pass.\n\n## How the failure looks\n\nNothing in the log: the cluster comes up with the default in place of your setting.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/pull/6550>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_hosted_metrics_duration=7\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_metrics_duration=7\n```\n"
	},
	{
		"id": "version/docker",
		"severity": "error",
		"summary": "`docker_version` is at least 1.9.1, and from 3.10 at least 1.13.",
		"why": "The playbooks refuse to install an older Docker.",
		"page": "# version/docker\n\n`docker_version` is at least 1.9.1, and from 3.10 at least 1.13.\n\nSeverity: error. Releases: 3.2+.\n\nThe playbooks refuse to install an older Docker.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\ndocker_version=1.12.6\n```\n\nRight, in `hosts`:\n\n```ini\ndocker_version=1.13.1\n```\n"
	},
	{
		"id": "version/etcd-image",
		"severity": "error",
		"summary": "An etcd image of your own has a tag.",
		"why": "The newest etcd may not suit the release, so the playbooks refuse an image without a tag. To use a mirror, `oreg_url` is enough.",
		"page": "# version/etcd-image\n\nAn etcd image of your own has a tag.\n\nSeverity: error. Releases: 3.11.86+.\n\nThe newest etcd may not suit the release, so the playbooks refuse an image without a tag. To use a mirror, `oreg_url` is enough.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nosm_etcd_image=mirror.example.com/coreos/etcd\n```\n\nRight, in `hosts`:\n\n```ini\nosm_etcd_image=mirror.example.com/coreos/etcd:v3.2.26\n```\n"
	},
	{
		"id": "version/image-tag",
		"severity": "error",
		"summary": "`openshift_image_tag` has the form that its deployment type asks for.",
		"why": "An enterprise tag starts with `v`, and has only numbers after a dash. An origin tag needs three numbers in 3.6, 3.8 and 3.9, and two in other releases.",
		"page": "# version/image-tag\n\n`openshift_image_tag` has the form that its deployment type asks for.\n\nSeverity: error. Releases: 3.6+.\n\nAn enterprise tag starts with `v`, and has only numbers after a dash. An origin tag needs three numbers in 3.6, 3.8 and 3.9, and two in other releases.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_deployment_type=openshift-enterprise\nopenshift_image_tag=3.11.43\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_deployment_type=openshift-enterprise\nopenshift_image_tag=v3.11.43\n```\n\n## Example 2 (release 3.9)\n\nWrong, in `hosts`:\n\n```ini\nopenshift_image_tag=v3.9\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_image_tag=v3.9.0\n```\n"
	},
	{
		"id": "version/mismatch",
		"severity": "error",
		"summary": "The image tag and the package version contain the text of `openshift_release`.",
		"why": "From 3.10 the playbooks look for the one text in the other, so `latest` fails, and so does a tag that is shorter than the release. Before, only the installed packages are compared, which is a warning.",
		"page": "# version/mismatch\n\nThe image tag and the package version contain the text of `openshift_release`.\n\nSeverity: error. Releases: 3.x.\n\nFrom 3.10 the playbooks look for the one text in the other, so `latest` fails, and so does a tag that is shorter than the release. Before, only the installed packages are compared, which is a warning.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_release=v3.11\nopenshift_image_tag=latest\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_release=v3.11\nopenshift_image_tag=v3.11\n```\n"
	},
	{
		"id": "version/package-dash",
		"severity": "error",
		"summary": "`openshift_pkg_version` starts with a dash.",
		"why": "The playbooks append the value to each package name. From 3.9.34 they check it; before, yum finds no such package. Only 3.2 to 3.5 add a missing dash themselves.",
		"page": "# version/package-dash\n\n`openshift_pkg_version` starts with a dash.\n\nSeverity: error. Releases: 3.x.\n\nThe playbooks append the value to each package name. From 3.9.34 they check it; before, yum finds no such package. Only 3.2 to 3.5 add a missing dash themselves.\n\n## How the failure looks\n\nBefore 3.9.34, yum fails with `No package matching` and a name such as `origin3.6.1`.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-ansible/pull/2104>\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_pkg_version=3.11.0\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_pkg_version=-3.11.0\n```\n\n## Example 2\n\nWrong, in `hosts`:\n\n```ini\nopenshift_pkg_version=-v3.11.0\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_pkg_version=-3.11.0\n```\n"
	},
	{
		"id": "version/release",
		"severity": "error",
		"summary": "`openshift_release` is two or three numbers, with an optional `v`.",
		"why": "The playbooks refuse words, wildcards and build suffixes. Before 3.9.34 they take a fourth number.",
		"page": "# version/release\n\n`openshift_release` is two or three numbers, with an optional `v`.\n\nSeverity: error. Releases: 3.6+.\n\nThe playbooks refuse words, wildcards and build suffixes. Before 3.9.34 they take a fourth number.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_release=3.11.x\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_release=v3.11\n```\n"
	},
	{
		"id": "version/unpinned-containers",
		"severity": "error",
		"summary": "A containerized origin install names a release or an image tag.",
		"why": "With no packages to take the version from, the playbooks would pull `latest`, and refuse to.",
		"page": "# version/unpinned-containers\n\nA containerized origin install names a release or an image tag.\n\nSeverity: error. Releases: 3.2-3.7.\n\nWith no packages to take the version from, the playbooks would pull `latest`, and refuse to.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\ncontainerized=true\n```\n\nRight, in `hosts`:\n\n```ini\ncontainerized=true\nopenshift_release=v3.7\n```\n"
	},
	{
		"id": "version/unreleased",
		"severity": "error",
		"summary": "An enterprise install is not of 3.8.",
		"why": "Enterprise 3.8 exists only as a step in the upgrade from 3.7 to 3.9.",
		"page": "# version/unreleased\n\nAn enterprise install is not of 3.8.\n\nSeverity: error. Releases: 3.9.\n\nEnterprise 3.8 exists only as a step in the upgrade from 3.7 to 3.9.\n\n## Example 1\n\nWrong, in `hosts`:\n\n```ini\nopenshift_deployment_type=openshift-enterprise\nopenshift_version=3.8.36\n```\n\nRight, in `hosts`:\n\n```ini\nopenshift_deployment_type=openshift-enterprise\nopenshift_version=3.9.41\n```\n"
	},
	{
		"id": "vip/address",
		"severity": "error",
		"summary": "A virtual address must be a plain IP address.",
		"why": "The installer takes neither a host name nor a prefix length here.",
		"page": "# vip/address\n\nA virtual address must be a plain IP address.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer takes neither a host name nor a prefix length here.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.40.5/24]\n    ingressVIPs: [192.168.40.6]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.40.5]\n    ingressVIPs: [192.168.40.6]\n```\n"
	},
	{
		"id": "vip/distinct",
		"severity": "error",
		"summary": "The API and ingress VIPs must be different addresses.",
		"why": "Each floats between its own set of nodes. From 4.15 they may be equal behind a `UserManaged` load balancer. On OpenStack, a VIP that is left out is the fifth or seventh address of the machine network.",
		"page": "# vip/distinct\n\nThe API and ingress VIPs must be different addresses.\n\nSeverity: error. Releases: 4.1+.\n\nEach floats between its own set of nodes. From 4.15 they may be equal behind a `UserManaged` load balancer. On OpenStack, a VIP that is left out is the fifth or seventh address of the machine network.\n\n## How the failure looks\n\nWhere the installer lets it through, the API or the routes do not answer at the shared address.\n\n## Public reports\n\n- <https://github.com/openshift/openshift-docs/pull/54694>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.40.5]\n    ingressVIPs: [192.168.40.5]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.40.5]\n    ingressVIPs: [192.168.40.6]\n```\n"
	},
	{
		"id": "vip/families",
		"severity": "error",
		"summary": "A service has one VIP, or one of each IP family with the primary family first.",
		"why": "In a dual-stack cluster a lone VIP must be of the family of the first machine network. From 4.20 the first VIP must match the first entry of every network list. OpenShiftSDN takes no IPv6 VIP.",
		"page": "# vip/families\n\nA service has one VIP, or one of each IP family with the primary family first.\n\nSeverity: error. Releases: 4.1+.\n\nIn a dual-stack cluster a lone VIP must be of the family of the first machine network. From 4.20 the first VIP must match the first entry of every network list. OpenShiftSDN takes no IPv6 VIP.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.40.5, 192.168.40.7]\n    ingressVIPs: [192.168.40.6]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.40.5]\n    ingressVIPs: [192.168.40.6]\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }, { cidr: 'fd00:40::/64' }]\n  clusterNetwork: [{ cidr: 10.128.0.0/14, hostPrefix: 23 }, { cidr: 'fd01::/48', hostPrefix: 64 }]\n  serviceNetwork: [172.30.0.0/16, 'fd02::/112']\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: ['fd00:40::5', '192.168.40.5']\n    ingressVIPs: [192.168.40.6]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }, { cidr: 'fd00:40::/64' }]\n  clusterNetwork: [{ cidr: 10.128.0.0/14, hostPrefix: 23 }, { cidr: 'fd01::/48', hostPrefix: 64 }]\n  serviceNetwork: [172.30.0.0/16, 'fd02::/112']\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: ['192.168.40.5', 'fd00:40::5']\n    ingressVIPs: [192.168.40.6]\n```\n"
	},
	{
		"id": "vip/machine-network",
		"severity": "error",
		"summary": "VIPs must lie in a machine network.",
		"why": "A node can hold a VIP only in its own subnet. The installer lets this through on vSphere and Nutanix (unless it is agent-based, from 4.19) and on oVirt before 4.12, where it only warns. From 4.15 a `UserManaged` load balancer may have any address.",
		"page": "# vip/machine-network\n\nVIPs must lie in a machine network.\n\nSeverity: error. Releases: 4.1+.\n\nA node can hold a VIP only in its own subnet. The installer lets this through on vSphere and Nutanix (unless it is agent-based, from 4.19) and on oVirt before 4.12, where it only warns. From 4.15 a `UserManaged` load balancer may have any address.\n\n## How the failure looks\n\nThe API or the routes never answer at their address, or nodes pick the wrong address for themselves.\n\n## Public reports\n\n- <https://github.com/okd-project/okd/issues/1489>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.4.5]\n    ingressVIPs: [192.168.40.6]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.40.5]\n    ingressVIPs: [192.168.40.6]\n```\n"
	},
	{
		"id": "vip/required",
		"severity": "error",
		"summary": "An on-premises cluster needs its API and ingress VIPs together.",
		"why": "vSphere and Nutanix may leave out both, except with the agent-based installer from 4.19, and with `create cluster` on vSphere up to 4.11. On bare metal the installer looks a missing VIP up in DNS, so that only warns. The first releases also need a DNS VIP.",
		"page": "# vip/required\n\nAn on-premises cluster needs its API and ingress VIPs together.\n\nSeverity: error. Releases: 4.1+.\n\nvSphere and Nutanix may leave out both, except with the agent-based installer from 4.19, and with `create cluster` on vSphere up to 4.11. On bare metal the installer looks a missing VIP up in DNS, so that only warns. The first releases also need a DNS VIP.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.40.5]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.40.5]\n    ingressVIPs: [192.168.40.6]\n```\n"
	},
	{
		"id": "vip/taken",
		"severity": "warning",
		"summary": "A VIP is neither the address of the first machine nor the broadcast address.",
		"why": "A VIP moves from node to node, so nothing else may answer for it. The rendezvous host and the bootstrap machine need addresses of their own.",
		"page": "# vip/taken\n\nA VIP is neither the address of the first machine nor the broadcast address.\n\nSeverity: warning. Releases: 4.1+.\n\nA VIP moves from node to node, so nothing else may answer for it. The rendezvous host and the bootstrap machine need addresses of their own.\n\n## How the failure looks\n\nAn agent-based install never passes validation, and reports that a VIP `is already in use in cidr` or `is the broadcast address of machine-network-cidr`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.40.5]\n    ingressVIPs: [192.168.40.255]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nnetworking:\n  machineNetwork: [{ cidr: 192.168.40.0/24 }]\nplatform:\n  vsphere:\n    vCenter: vcenter.example.com\n    username: installer\n    password: <password>\n    datacenter: dc1\n    cluster: rack1\n    defaultDatastore: ds1\n    network: segment-40\n    apiVIPs: [192.168.40.5]\n    ingressVIPs: [192.168.40.6]\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  baremetal: { apiVIPs: [10.0.0.5], ingressVIPs: [10.0.0.7] }\n```\n\nWrong, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.5\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  baremetal: { apiVIPs: [10.0.0.5], ingressVIPs: [10.0.0.7] }\n```\n\nRight, in `agent-config.yaml`:\n\n```yaml\nrendezvousIP: 10.0.0.10\n```\n"
	},
	{
		"id": "vsphere/credentials",
		"severity": "error",
		"summary": "A vCenter has a server, a user, a password and a datacenter.",
		"why": "The installer and the cluster log in to vCenter with these. The agent-based installer can do without them, but from 4.15 wants all or none.",
		"page": "# vsphere/credentials\n\nA vCenter has a server, a user, a password and a datacenter.\n\nSeverity: error. Releases: 4.1+.\n\nThe installer and the cluster log in to vCenter with these. The agent-based installer can do without them, but from 4.15 wants all or none.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: ''\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n"
	},
	{
		"id": "vsphere/data-disks",
		"severity": "error",
		"summary": "A data disk has a name and a size that vSphere allows.",
		"why": "A machine can have 29 disks beside its first, of up to 16,384 GiB each.",
		"page": "# vsphere/data-disks\n\nA data disk has a name and a size that vSphere allows.\n\nSeverity: error. Releases: 4.19+.\n\nA machine can have 29 disks beside its first, of up to 16,384 GiB each.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\ncontrolPlane:\n  platform:\n    vsphere: { dataDisks: [{ name: etcd, sizeGiB: 20, provisioningMode: thin }] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\ncontrolPlane:\n  platform:\n    vsphere: { dataDisks: [{ name: etcd, sizeGiB: 20, provisioningMode: Thin }] }\n```\n"
	},
	{
		"id": "vsphere/disk-type",
		"severity": "error",
		"summary": "The disk type is one that vSphere has.",
		"why": "It decides how the machines' disks are provisioned. Without one, the datastore's storage policy applies.",
		"page": "# vsphere/disk-type\n\nThe disk type is one that vSphere has.\n\nSeverity: error. Releases: 4.1+.\n\nIt decides how the machines' disks are provisioned. Without one, the datastore's storage policy applies.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n    diskType: Thin\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n    diskType: thin\n```\n"
	},
	{
		"id": "vsphere/failure-domain",
		"severity": "error",
		"summary": "A failure domain has its own name, a region, a zone and a server.",
		"why": "Pools choose failure domains by name, and nodes are labelled with the region and zone. A region is a datacenter with clusters as zones, or a cluster with host groups as zones.",
		"page": "# vsphere/failure-domain\n\nA failure domain has its own name, a region, a zone and a server.\n\nSeverity: error. Releases: 4.12+.\n\nPools choose failure domains by name, and nodes are labelled with the region and zone. A region is a datacenter with clusters as zones, or a cluster with host groups as zones.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: ''\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n"
	},
	{
		"id": "vsphere/inventory-path",
		"severity": "error",
		"summary": "A cluster, datastore, folder or resource pool is given by its full path in the right datacenter.",
		"why": "The paths are `/<datacenter>/host/<cluster>`, `/<datacenter>/datastore/<name>`, `/<datacenter>/vm/<folder>` and `/<datacenter>/host/<cluster>/Resources/<pool>`. From 4.13 the installer completes a bare name, except that of a resource pool.",
		"page": "# vsphere/inventory-path\n\nA cluster, datastore, folder or resource pool is given by its full path in the right datacenter.\n\nSeverity: error. Releases: 4.1+.\n\nThe paths are `/<datacenter>/host/<cluster>`, `/<datacenter>/datastore/<name>`, `/<datacenter>/vm/<folder>` and `/<datacenter>/host/<cluster>/Resources/<pool>`. From 4.13 the installer completes a bare name, except that of a resource pool.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc2/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n\n## Example 2\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n          resourcePool: gold\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n          resourcePool: /dc1/host/cluster1/Resources/gold\n```\n"
	},
	{
		"id": "vsphere/machine-size",
		"severity": "error",
		"summary": "A pool's sizes are positive, and its CPUs fill whole sockets.",
		"why": "The installer counts 4 CPUs and 4 cores to a socket where the pool does not say, so `cpus: 6` alone is refused.",
		"page": "# vsphere/machine-size\n\nA pool's sizes are positive, and its CPUs fill whole sockets.\n\nSeverity: error. Releases: 4.5+.\n\nThe installer counts 4 CPUs and 4 cores to a socket where the pool does not say, so `cpus: 6` alone is refused.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\ncontrolPlane:\n  platform:\n    vsphere: { cpus: 6 }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\ncontrolPlane:\n  platform:\n    vsphere: { cpus: 6, coresPerSocket: 2 }\n```\n"
	},
	{
		"id": "vsphere/node-networking",
		"severity": "error",
		"summary": "`nodeNetworking` uses well-formed ranges, and networks that a failure domain has.",
		"why": "It tells the cloud provider which of a machine's addresses are internal and which are external.",
		"page": "# vsphere/node-networking\n\n`nodeNetworking` uses well-formed ranges, and networks that a failure domain has.\n\nSeverity: error. Releases: 4.18+.\n\nIt tells the cloud provider which of a machine's addresses are internal and which are external.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n    nodeNetworking: { internal: { network: machine } }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n    nodeNetworking: { internal: { network: machines } }\n```\n"
	},
	{
		"id": "vsphere/static-hosts",
		"severity": "error",
		"summary": "A vSphere host with a static address has a complete network device and a known failure domain.",
		"why": "The installer passes these settings to the machine on its kernel command line.",
		"page": "# vsphere/static-hosts\n\nA vSphere host with a static address has a complete network device and a known failure domain.\n\nSeverity: error. Releases: 4.14+. Methods: ipi, upi.\n\nThe installer passes these settings to the machine on its kernel command line.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n    hosts:\n      - { role: bootstrap, networkDevice: { ipAddrs: [10.0.0.10/24] } }\n      - { role: control-plane, networkDevice: { ipAddrs: [10.0.0.11] } }\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n    hosts:\n      - { role: bootstrap, networkDevice: { ipAddrs: [10.0.0.10/24] } }\n      - { role: control-plane, networkDevice: { ipAddrs: [10.0.0.11/24] } }\ncontrolPlane: { replicas: 1 }\ncompute: [{ name: worker, replicas: 0 }]\n```\n"
	},
	{
		"id": "vsphere/topology",
		"severity": "error",
		"summary": "The file says in which datacenter, cluster, datastore and network the machines go.",
		"why": "From 4.13 these are the `topology` of a failure domain; before, they are keys of the `vsphere` section. User-provisioned machines need no cluster or network in the older form.",
		"page": "# vsphere/topology\n\nThe file says in which datacenter, cluster, datastore and network the machines go.\n\nSeverity: error. Releases: 4.1+.\n\nFrom 4.13 these are the `topology` of a failure domain; before, they are keys of the `vsphere` section. User-provisioned machines need no cluster or network in the older form.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: []\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n"
	},
	{
		"id": "vsphere/vcenter",
		"severity": "error",
		"summary": "A vCenter is named by its host name alone, in lower case.",
		"why": "The name becomes a key in a Secret, where a colon or a slash is illegal. The port has its own key in `vcenters`. Before 4.17 a cluster can have only one vCenter.",
		"page": "# vsphere/vcenter\n\nA vCenter is named by its host name alone, in lower case.\n\nSeverity: error. Releases: 4.1+.\n\nThe name becomes a key in a Secret, where a colon or a slash is illegal. The port has its own key in `vcenters`. Before 4.17 a cluster can have only one vCenter.\n\n## How the failure looks\n\nBefore 4.8 the installer accepts a port, and bootkube then retries an invalid `vsphere-creds` Secret until it times out.\n\n## Public reports\n\n- <https://github.com/openshift/installer/issues/3024>\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: https://vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n"
	},
	{
		"id": "vsphere/vcenter-reference",
		"severity": "error",
		"summary": "A failure domain names a vCenter and a datacenter that `vcenters` lists.",
		"why": "The credentials of a failure domain come from the entry with the same `server`. Once one failure domain has matched, the installer stops checking, and a later mismatch shows only when it connects.",
		"page": "# vsphere/vcenter-reference\n\nA failure domain names a vCenter and a datacenter that `vcenters` lists.\n\nSeverity: error. Releases: 4.12+.\n\nThe credentials of a failure domain come from the entry with the same `server`. Once one failure domain has matched, the installer stops checking, and a later mismatch shows only when it connects.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vsca.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\n```\n"
	},
	{
		"id": "vsphere/zones",
		"severity": "error",
		"summary": "A pool's `zones` are names of failure domains.",
		"why": "Despite the key, the entries match the `name` of a failure domain, not its `zone`.",
		"page": "# vsphere/zones\n\nA pool's `zones` are names of failure domains.\n\nSeverity: error. Releases: 4.12+.\n\nDespite the key, the entries match the `name` of a failure domain, not its `zone`.\n\n## Example 1\n\nWrong, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\ncontrolPlane:\n  platform:\n    vsphere: { zones: [a] }\n```\n\nRight, in `install-config.yaml`:\n\n```yaml\nplatform:\n  vsphere:\n    apiVIPs: [10.0.0.5]\n    ingressVIPs: [10.0.0.7]\n    vcenters:\n      - server: vcsa.example.com\n        user: installer@vsphere.local\n        password: <password>\n        datacenters: [dc1]\n    failureDomains:\n      - name: east-a\n        region: east\n        zone: a\n        server: vcsa.example.com\n        topology:\n          datacenter: dc1\n          computeCluster: /dc1/host/cluster1\n          datastore: /dc1/datastore/ssd\n          folder: /dc1/vm/openshift\n          networks: [machines]\ncontrolPlane:\n  platform:\n    vsphere: { zones: [east-a] }\n```\n"
	}
];
Object.defineProperty(exports, "rule_pages_default", {
	enumerable: true,
	get: function() {
		return rule_pages_default;
	}
});
