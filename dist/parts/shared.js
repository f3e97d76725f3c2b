"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_engine = require("./engine.js");
const MAPS = {
	document: `interfaces:[interface] routes:routes route-rules:route-rules dns-resolver:dns-resolver hostname:hostname
    description:scalar ovs-db:global-ovs-db ovn:ovn`,
	hostname: "config,running:scalar",
	"dns-resolver": "config:dns running:any",
	dns: "server:[name-server] search:[scalar] options:[resolver-option]",
	routes: "config:[route] running:any",
	route: `destination:network next-hop-interface:scalar next-hop-address,source:ip state:absent|ignore
    metric:i64 table-id:u32 weight:1..256 route-type:blackhole|unreachable|prohibit cwnd:=1..4294967295
    initcwnd,initrwnd,mtu,lock-mtu,quickack,advmss,onlink,vrf-name:any`,
	"route-rules": "config:[route-rule]",
	"route-rule": `ip-from,ip-to:network family:ipv4|ipv6|unknown state:absent| priority:i64 route-table,fwmark,fwmask:u32
    action:blackhole|unreachable|prohibit iif:scalar suppress-prefix-length/suppress_prefixlength:=0..2147483647`,
	"global-ovs-db": "external_ids,other_config:ovs-settings",
	"ovs-settings": "*:any",
	ovn: "bridge-mappings:[bridge-mapping]",
	"bridge-mapping": "? localnet!,bridge:scalar state:present|absent",
	interface: `name!,type,profile-name,description,driver,controller,copy-mac-from,mac-address,permanent-mac-address:text
    state:up|down|absent|ignore|unknown identifier:name|mac-address|pci-address mtu:u64 min-mtu,max-mtu:=u64
    ipv4:ipv4 ipv6:ipv6 wait-ip:any|ipv4|ipv6|ipv4+ipv6 accept-all-mac-addresses:flag mptcp:mptcp ovs-db:ovs-db
    802.1x:802.1x lldp:lldp ethtool:ethtool dispatch,alt-names,pci-address:any`,
	addressing: `enabled,dhcp,auto-dns,auto-gateway,auto-routes:flag auto-route-table-id,auto-route-metric:u32
    allow-extra-address,dhcp-send-hostname:bool dhcp-client-id,dhcp-duid,dhcp-custom-hostname,addr-gen-mode:text
    forwarding,prefix-route-metric:any`,
	ipv4: "+addressing address:[ipv4-address] token:text",
	ipv6: "+addressing address:[ipv6-address] token:ipv6-token autoconf:flag",
	address: `ip!:host-ip mptcp-flags:[signal|subflow|backup|fullmesh] valid-life-time/valid-left/valid-lft:text
    preferred-life-time/preferred-left/preferred-lft:text`,
	"ipv4-address": "+address prefix-length!:0..32",
	"ipv6-address": "+address prefix-length!:0..128",
	mptcp: "address-flags:[signal|subflow|backup|fullmesh]",
	"ovs-db": "external_ids,other_config:any",
	"802.1x": `? identity,private-key,private-key-password,client-cert,ca-cert,phase2-auth,password:text
    eap-methods:[text]`,
	lldp: "enabled!:flag neighbors:any",
	ethtool: "pause:pause feature:features coalesce:coalesce ring:ring fec,channels:any",
	pause: "rx,tx,autoneg:flag",
	features: `esp-hw-offload,esp-tx-csum-hw-offload,fcoe-mtu,generic-receive-offload,generic-segmentation-offload:flag
    gro,gso,highdma,hw-tc-offload,l2-fwd-offload,large-receive-offload,loopback,lro,macsec-hw-offload:flag
    ntuple,ntuple-filters,receive-hashing,rx,rx-all,rx-checksum,rx-checksumming,rx-fcs,rx-gro,rx-gro-hw:flag
    rx-gro-list,rx-hashing,rx-lro,rx-ntuple-filter,rx-udp-gro-forwarding,rx-udp_tunnel-port-offload:flag
    rx-vlan-filter,rx-vlan-hw-parse,rx-vlan-offload,rx-vlan-stag-filter,rx-vlan-stag-hw-parse,rxhash:flag
    rxvlan,sg,tls-hw-record,tls-hw-rx-offload,tls-hw-tx-offload,tso,tx,tx-checksum-fcoe-crc:flag
    tx-checksum-ip-generic,tx-checksum-ipv4,tx-checksum-ipv6,tx-checksum-sctp,tx-esp-segmentation:flag
    tx-fcoe-segmentation,tx-generic-segmentation,tx-gre-csum-segmentation,tx-gre-segmentation:flag
    tx-gso-list,tx-gso-partial,tx-gso-robust,tx-ipxip4-segmentation,tx-ipxip6-segmentation:flag
    tx-nocache-copy,tx-scatter-gather,tx-scatter-gather-fraglist,tx-sctp-segmentation:flag
    tx-tcp-ecn-segmentation,tx-tcp-mangleid-segmentation,tx-tcp-segmentation,tx-tcp6-segmentation:flag
    tx-tunnel-remcsum-segmentation,tx-udp-segmentation,tx-udp_tnl-csum-segmentation:flag
    tx-udp_tnl-segmentation,tx-vlan-hw-insert,tx-vlan-offload,tx-vlan-stag-hw-insert,txvlan:flag`,
	coalesce: `adaptive-rx,adaptive-tx:flag pkt-rate-high,pkt-rate-low,sample-interval,stats-block-usecs:u32
    rx-frames,rx-frames-high,rx-frames-irq,rx-frames-low,rx-usecs,rx-usecs-high,rx-usecs-irq,rx-usecs-low:u32
    tx-frames,tx-frames-high,tx-frames-irq,tx-frames-low,tx-usecs,tx-usecs-high,tx-usecs-irq,tx-usecs-low:u32`,
	ring: "rx,rx-max,rx-jumbo,rx-jumbo-max,rx-mini,rx-mini-max,tx,tx-max:u32",
	ethernet: "auto-negotiation:flag speed:u32 duplex:full|half sr-iov:sr-iov qeth:any",
	"sr-iov": "total-vfs:u32 drivers-autoprobe:flag vfs:[vf] max-vfs:any",
	vf: `id!,min-tx-rate,max-tx-rate,vlan-id,qos:u32 iface-name,mac-address:text spoof-check,trust:flag
    vlan-proto:802.1q|802.1ad`,
	veth: "? peer!:text",
	bond: `mode:#balance-rr|active-backup|balance-xor|broadcast|802.3ad|balance-tlb|balance-alb port/ports:[text]
    options:bond-options ports-config:[bond-port]`,
	"bond-port": "? name!:text priority:i32 queue-id:u16",
	"bond-options": `miimon,updelay,downdelay,arp_interval,lp_interval,min_links,packets_per_slave,resend_igmp:u32
    ad_actor_sys_prio,ad_user_port_key:u16 num_grat_arp,num_unsol_na,arp_missed_max:u8
    primary,arp_ip_target,ad_actor_system:text tlb_dynamic_lb,use_carrier,balance-slb/balance_slb:flag
    ad_select:#stable|bandwidth|count all_slaves_active:#dropped|delivered arp_all_targets:#any|all
    arp_validate:#none|active|backup|all|filter|filter_active|filter_backup fail_over_mac:#none|active|follow
    lacp_rate:#slow|fast primary_reselect:#always|better|failure
    xmit_hash_policy:#layer2|layer3+4|layer2+3|encap2+3|encap3+4|vlan+srcmac lacp_active,ns_ip6_target:any`,
	vlan: `base-iface!:text id!:u16 protocol:802.1q|802.1ad registration-protocol:gvrp|mvrp|none
    reorder-headers,loose-binding:bool ingress-qos-map,egress-qos-map:any`,
	vxlan: "base-iface:text id!:u32 learning:bool local,remote:ip destination-port:u16",
	vrf: "port/ports:[text] route-table-id:u32",
	"mac-vlan": "base-iface!:text mode!:vepa|bridge|private|passthru|source|unknown promiscuous/accept-all-mac:flag",
	ipvlan: "base-iface:text mode:l2|l3|l3s private,vepa:flag",
	infiniband: "mode!:datagram|connected base-iface:text pkey:u16",
	macsec: `? base-iface!,mka-cak,mka-ckn:text encrypt!,send-sci!:bool port!:=u32 validation!:disabled|check|strict
    offload:off|phy|mac`,
	hsr: "? port1!,port2!,supervision-address:text multicast-spec!:=u8 protocol!,interlink:any",
	libreswan: `right!,rightid,rightrsasigkey,rightcert,rightsubnet,left,leftid,leftrsasigkey,leftcert,leftsubnet:text
    ikev2,psk,ikelifetime,salifetime,ike,esp,dpdaction,authby:text dpddelay,dpdtimeout:u64 type:tunnel|transport
    leftmodecfgclient,require-id-on-certificate:bool hostaddrfamily,clientaddrfamily:ipv4|ipv6
    ipsec-interface:ipsec-interface
    nm-auto-defaults,rightca,leftprotoport,rightprotoport,leftsubnets,rightsubnets,leftsendcert:any`,
	"linux-bridge": "options:bridge-options port/ports:[bridge-port]",
	"bridge-port": "name!:text stp-hairpin-mode:flag stp-path-cost:u32 stp-priority:u16 vlan:port-vlan",
	"bridge-options": `stp:stp group-addr:text group-forward-mask,group-fwd-mask:u16 gc-timer,hello-timer:=u64
    hash-max,mac-ageing-time,multicast-last-member-count,multicast-startup-query-count:u32
    multicast-last-member-interval,multicast-membership-interval,multicast-querier-interval:u64
    multicast-query-interval,multicast-query-response-interval,multicast-startup-query-interval:u64
    multicast-querier,multicast-query-use-ifaddr,multicast-snooping:flag multicast-router:multicast-router
    vlan-protocol:802.1q|802.1ad vlan-default-pvid:=u16`,
	stp: "enabled:flag forward-delay:2..30 hello-time:1..10 max-age:6..40 priority:u16",
	"port-vlan": "mode:trunk|access enable-native:flag tag:u16 trunk-tags:[trunk-tag]",
	"trunk-tag": "id:u16 id-range:tag-range",
	"tag-range": "min!,max!:u16",
	"ovs-bridge": "options:ovs-options port/ports:[ovs-port] allow-extra-patch-ports:bool allow-extra-ports:any",
	"ovs-options": "stp:ovs-stp rstp,mcast-snooping-enable:flag fail-mode,datapath:text",
	"ovs-stp": "enabled:flag forward-delay,hello-time,max-age:u8 priority:u16",
	"ovs-port": "name!:text link-aggregation:ovs-bond vlan:port-vlan",
	"ovs-bond": `mode:active-backup|balance-slb|balance-tcp|lacp port/ports:[ovs-bond-port] ovs-db:ovs-db
    bond-downdelay,bond-updelay:u32`,
	"ovs-bond-port": "? name!:text",
	patch: "peer!:text",
	dpdk: "devargs!:text rx-queue/n_rxq:=u32 n_rxq_desc,n_txq_desc:queue-size lsc-interrupt:any"
};
const INTERFACE_TYPES = {
	ethernet: "ethernet:ethernet veth:veth",
	veth: "ethernet:ethernet veth:veth",
	bond: "link-aggregation:bond",
	vlan: "vlan:vlan",
	"linux-bridge": "bridge:linux-bridge",
	"ovs-bridge": "bridge:ovs-bridge",
	"ovs-interface": "patch:patch dpdk:dpdk",
	vrf: "vrf:vrf",
	vxlan: "vxlan:vxlan",
	"mac-vlan": "mac-vlan:mac-vlan",
	"mac-vtap": "mac-vtap:mac-vlan",
	ipvlan: "ipvlan:ipvlan",
	infiniband: "infiniband:infiniband",
	macsec: "macsec:macsec",
	hsr: "hsr:hsr",
	ipsec: "libreswan:libreswan",
	"ip-tunnel": "ip-tunnel:any",
	dummy: "",
	loopback: "",
	xfrm: ""
};
const OTHER_NAMES = `interfaces:ethernets,nics,devices,links dns-resolver:dns,nameservers,resolver,dns-config
  route-rules:routing-policy,rules routes:static-routes,routing server:nameserver,nameservers,addresses,dns
  search:domain,domains,search-domains,searches,dns-search name:device,ifname,interface-name,interface,set-name
  mac-address:mac,hwaddr,macaddr,cloned-mac-address controller:master link-aggregation:bond,bonding
  address:addresses,ipaddr,ip-address,ips dhcp:dhcp4,dhcp6 autoconf:accept-ra,slaac ip:address,addr,ipaddr,ip-address
  prefix-length:prefix,prefixlen,netmask,mask,subnet-mask,cidr,subnet destination:to,dest,dst,network
  next-hop-address:via,gateway,gw,next-hop,next-hop-ip next-hop-interface:dev,device,interface,next-hop-iface
  table-id:table,route-table,route-table-id route-table:table,table-id route-table-id:table,table-id,route-table
  ip-from:from ip-to:to port:slaves,interfaces,members options:parameters,bonding-opts id:vlan-id,vid,tag
  base-iface:link,parent,physdev,base-interface,base,dev miimon:mii-monitor-interval auto-negotiation:autoneg
  xmit_hash_policy:transmit-hash-policy feature:features,offload`;
const OTHER_KEYS = {
	"Add a route to `0.0.0.0/0` or `::/0` under `routes.config`.": "gateway gateway4 gateway6 gw default-gateway defroute",
	"List name servers under `dns-resolver.config.server`.": "dns dns1 dns2 dns-servers nameserver nameservers",
	"List domains under `dns-resolver.config.search`.": "dns-search search-domains",
	"Set `enabled`, `dhcp` and `address` under `ipv4` or `ipv6`.": "method bootproto dhcp4 dhcp6 addresses ipaddr ip-address netmask prefix ipv6init ipv6addr",
	"Set `state` to `up` or `down`.": "onboot autoconnect",
	"Set `auto-dns`, `auto-gateway` or `auto-routes` under `ipv4` or `ipv6`.": "peerdns peerroutes ignore-auto-dns ignore-auto-routes never-default dhcp4-overrides dhcp6-overrides",
	"List every link under `interfaces`, each with its `type`.": "ethernets bonds vlans bridges",
	"Set `mode`, `options` and `port` under `link-aggregation`.": "slaves bonding-opts bond-mode parameters",
	"Set `identifier` and `mac-address`.": "match",
	"Start the document at `interfaces`.": "desiredState network networkConfig spec apiVersion kind renderer version"
};
const OTHER_CHOICES = `802.3ad:lacp,8023ad,802.3 balance-rr:round-robin active-backup:failover,active-passive
  balance-xor:xor balance-tlb:tlb balance-alb:alb mac-address:mac up:present,enabled,active down:disabled
  802.1q:dot1q 802.1ad:qinq linux-bridge:bridge bond:bonding ethernet:eth,802-3-ethernet,physical`;
const DROPS_QUOTES = /\bto(?:Int|Bool|Literal)\b/;
function isBoundToBeText({ value }) {
	if (value?.kind !== "unknown" || value.why !== "expression" || value.tag) return false;
	const { file, start } = value;
	if (!(file instanceof require_engine.RenderedFile) || !require_engine.isNamedAsTemplate(file.path)) return false;
	const written = file.slice(value);
	return /[|>]/.test(file.text.charAt(start)) || /^["'].*(?<!\$)\{\{/.test(written) && !DROPS_QUOTES.test(written);
}
var features_default = JSON.parse(`{
"baselines": {
"None": "4.11-5.0",
"v4.11": "4.11-5.0",
"v4.12": "4.12-5.0",
"v4.13": "4.13-5.0",
"v4.14": "4.14-5.0",
"v4.15": "4.15-5.0",
"v4.16": "4.16-5.0",
"v4.17": "4.17-5.0",
"v4.18": "4.18-5.0",
"vCurrent": "4.11-5.0"
},
"capabilities": {
"Build": {"v4.14":"4.14-5.0"},
"CSISnapshot": {"v4.12":"4.12-5.0"},
"CloudControllerManager": {"v4.16":"4.16-5.0"},
"CloudCredential": {"v4.15":"4.15-5.0"},
"ClusterAPI": {"vCurrent":"4.23-5.0"},
"CompatibilityRequirements": {"vCurrent":"4.23-5.0"},
"Console": {"v4.12":"4.12-5.0"},
"DeploymentConfig": {"v4.14":"4.14-5.0"},
"ImageRegistry": {"v4.14":"4.14-5.0"},
"Ingress": {"v4.16":"4.16-5.0"},
"Insights": {"v4.12":"4.12-5.0"},
"MachineAPI": {"v4.11":"4.14-5.0"},
"NodeTuning": {"v4.13":"4.13-5.0"},
"OperatorLifecycleManager": {"v4.15":"4.15-5.0"},
"OperatorLifecycleManagerV1": {"v4.18":"4.18-5.0"},
"Storage": {"v4.12":"4.12-5.0"},
"baremetal": {"v4.11":"4.11-5.0"},
"marketplace": {"v4.11":"4.11-5.0"},
"openshift-samples": {"v4.11":"4.11-5.0"}
},
"featureSets": {
"CustomNoUpgrade": "4.12-5.0",
"DevPreviewNoUpgrade": "4.16-5.0",
"LatencySensitive": "4.12-4.15",
"OKD": "4.22-5.0",
"TechPreviewNoUpgrade": "4.12-5.0"
},
"gates": {
"AWSClusterHostedDNS": {"TechPreviewNoUpgrade":"4.18-5.0"},
"AWSClusterHostedDNSInstall": {"Default":"4.23-5.0","TechPreviewNoUpgrade":"4.20-4.22"},
"AWSDedicatedHosts": {"TechPreviewNoUpgrade":"4.20-5.0"},
"AWSDualStackInstall": {"Default":"4.23-5.0","TechPreviewNoUpgrade":"4.21-4.22"},
"AWSEFSDriverVolumeMetrics": {"Default":"4.17-4.19"},
"AWSEuropeanSovereignCloudInstall": {"TechPreviewNoUpgrade":"4.22-5.0"},
"AWSServiceLBNetworkSecurityGroup": {"Default":"4.22-5.0","TechPreviewNoUpgrade":"4.20-4.21"},
"AdditionalRoutingCapabilities": {"Default":"4.19-4.21","TechPreviewNoUpgrade":"4.17-4.18"},
"AdditionalStorageConfig": {"Default":"4.23-5.0","TechPreviewNoUpgrade":"4.22"},
"AdminNetworkPolicy": {"Default":"4.16-4.21","TechPreviewNoUpgrade":"4.14-4.15"},
"AdmissionWebhookMatchConditions": {"TechPreviewNoUpgrade":"4.14"},
"AlibabaPlatform": {"Default":"4.14-4.21"},
"AuthenticationComponentProxy": {"TechPreviewNoUpgrade":"4.23-5.0"},
"AutomatedEtcdBackup": {"TechPreviewNoUpgrade":"4.14-5.0"},
"AzureClusterHostedDNSInstall": {"Default":"4.22","TechPreviewNoUpgrade":"4.20-4.21"},
"AzureDedicatedHosts": {"TechPreviewNoUpgrade":"4.20-5.0"},
"AzureDualStackInstall": {"TechPreviewNoUpgrade":"4.21-5.0"},
"AzureMultiDisk": {"TechPreviewNoUpgrade":"4.20-5.0"},
"AzureWorkloadIdentity": {"Default":"4.14-5.0"},
"BGPBasedVIPManagement": {"DevPreviewNoUpgrade":"4.23-5.0"},
"BareMetalLoadBalancer": {"Default":"4.16-4.19"},
"BootImageSkewEnforcement": {"Default":"4.22-5.0","DevPreviewNoUpgrade":"4.20","TechPreviewNoUpgrade":"4.21"},
"BootcNodeManagement": {"TechPreviewNoUpgrade":"4.17-5.0"},
"BuildCSIVolumes": {"Default":"4.14-5.0"},
"CBORServingAndStorage": {"TechPreviewNoUpgrade":"4.21-5.0"},
"CPMSMachineNamePrefix": {"Default":"4.20-4.21","TechPreviewNoUpgrade":"4.19"},
"CRDCompatibilityRequirementOperator": {"TechPreviewNoUpgrade":"4.21-5.0"},
"CRIOCredentialProviderConfig": {"Default":"4.23-5.0","TechPreviewNoUpgrade":"4.22"},
"CSIDriverSharedResource": {"TechPreviewNoUpgrade":"4.14-4.18"},
"ChunkSizeMiB": {"Default":"4.17-4.20","TechPreviewNoUpgrade":"4.16"},
"ClientsAllowCBOR": {"CustomNoUpgrade":"4.22-5.0","TechPreviewNoUpgrade":"4.21"},
"ClientsPreferCBOR": {"TechPreviewNoUpgrade":"4.21-5.0"},
"CloudDualStackNodeIPs": {"Default":"4.14-4.19"},
"ClusterAPIComputeInstall": {"DevPreviewNoUpgrade":"4.22-5.0"},
"ClusterAPIControlPlaneInstall": {"DevPreviewNoUpgrade":"4.22-5.0"},
"ClusterAPIInstall": {"CustomNoUpgrade":"4.15-5.0"},
"ClusterAPIInstallAWS": {"Default":"4.16-4.17"},
"ClusterAPIInstallAzure": {"CustomNoUpgrade":"4.16","Default":"4.17"},
"ClusterAPIInstallGCP": {"Default":"4.17","TechPreviewNoUpgrade":"4.16"},
"ClusterAPIInstallIBMCloud": {"CustomNoUpgrade":"4.16-4.19","TechPreviewNoUpgrade":"4.20-5.0"},
"ClusterAPIInstallNutanix": {"Default":"4.16-4.17"},
"ClusterAPIInstallOpenStack": {"Default":"4.16-4.17"},
"ClusterAPIInstallPowerVS": {"Default":"4.17","TechPreviewNoUpgrade":"4.16"},
"ClusterAPIInstallVSphere": {"Default":"4.16-4.17"},
"ClusterAPIMachineManagement": {"TechPreviewNoUpgrade":"4.21-5.0"},
"ClusterAPIMachineManagementAWS": {"TechPreviewNoUpgrade":"4.22-5.0"},
"ClusterAPIMachineManagementAzure": {"TechPreviewNoUpgrade":"4.22-5.0"},
"ClusterAPIMachineManagementBareMetal": {"TechPreviewNoUpgrade":"4.22-5.0"},
"ClusterAPIMachineManagementGCP": {"TechPreviewNoUpgrade":"4.22-5.0"},
"ClusterAPIMachineManagementOpenStack": {"TechPreviewNoUpgrade":"4.22-5.0"},
"ClusterAPIMachineManagementPowerVS": {"TechPreviewNoUpgrade":"4.22-5.0"},
"ClusterAPIMachineManagementVSphere": {"DevPreviewNoUpgrade":"4.21","TechPreviewNoUpgrade":"4.22-5.0"},
"ClusterMonitoringConfig": {"TechPreviewNoUpgrade":"4.17-5.0"},
"ClusterUpdateAcceptRisks": {"TechPreviewNoUpgrade":"4.22-5.0"},
"ClusterUpdatePreflight": {"DevPreviewNoUpgrade":"4.22-5.0"},
"ClusterVersionOperatorConfiguration": {"DevPreviewNoUpgrade":"4.19-4.20","TechPreviewNoUpgrade":"4.21-5.0"},
"ConfidentialCluster": {"DevPreviewNoUpgrade":"4.22-5.0"},
"ConfigurablePKI": {"TechPreviewNoUpgrade":"4.22-5.0"},
"ConsolePluginContentSecurityPolicy": {"Default":"4.20-4.22","TechPreviewNoUpgrade":"4.18-4.19"},
"DNSNameResolver": {"TechPreviewNoUpgrade":"4.15-5.0"},
"DRAPartitionableDevices": {"TechPreviewNoUpgrade":"4.22"},
"DisableKubeletCloudCredentialProviders": {"CustomNoUpgrade":"4.15","Default":"4.16-4.19"},
"DualReplica": {"Default":"4.22-5.0","TechPreviewNoUpgrade":"4.19-4.21"},
"DyanmicServiceEndpointIBMCloud": {"TechPreviewNoUpgrade":"4.19-5.0"},
"DynamicResourceAllocation": {"TechPreviewNoUpgrade":"4.14-4.21"},
"EVPN": {"Default":"4.22-5.0"},
"EtcdBackendQuota": {"Default":"5.0","TechPreviewNoUpgrade":"4.16-4.23"},
"EventTTL": {"Default":"4.22-5.0","TechPreviewNoUpgrade":"4.21"},
"EventedPLEG": {"CustomNoUpgrade":"4.14-5.0"},
"Example": {"TechPreviewNoUpgrade":"4.16-5.0"},
"Example2": {"DevPreviewNoUpgrade":"4.19-5.0"},
"ExternalCloudProvider": {"Default":"4.15-4.17","TechPreviewNoUpgrade":"4.14"},
"ExternalCloudProviderAzure": {"Default":"4.14-4.17"},
"ExternalCloudProviderExternal": {"Default":"4.14-4.17"},
"ExternalCloudProviderGCP": {"Default":"4.15-4.17","TechPreviewNoUpgrade":"4.14"},
"ExternalOIDC": {"Default":"4.21-5.0","TechPreviewNoUpgrade":"4.16-4.20"},
"ExternalOIDCExternalClaimsSourcing": {"DevPreviewNoUpgrade":"4.22","TechPreviewNoUpgrade":"4.23-5.0"},
"ExternalOIDCWithUIDAndExtraClaimMappings": {"Default":"4.21-5.0","TechPreviewNoUpgrade":"4.20"},
"ExternalOIDCWithUpstreamParity": {"Default":"4.23-5.0","TechPreviewNoUpgrade":"4.22"},
"ExternalRouteCertificate": {"TechPreviewNoUpgrade":"4.16"},
"ExternalSnapshotMetadata": {"DevPreviewNoUpgrade":"4.20-4.22","TechPreviewNoUpgrade":"4.23-5.0"},
"GCPClusterHostedDNS": {"TechPreviewNoUpgrade":"4.15-4.21"},
"GCPClusterHostedDNSInstall": {"Default":"4.21","TechPreviewNoUpgrade":"4.20"},
"GCPCustomAPIEndpoints": {"TechPreviewNoUpgrade":"4.19-5.0"},
"GCPCustomAPIEndpointsInstall": {"TechPreviewNoUpgrade":"4.20-5.0"},
"GCPDualStackInstall": {"TechPreviewNoUpgrade":"4.21-5.0"},
"GCPLabelsTags": {"Default":"4.17-4.19","TechPreviewNoUpgrade":"4.14-4.16"},
"GCPSovereignCloudInstall": {"TechPreviewNoUpgrade":"4.23-5.0"},
"GatewayAPI": {"Default":"4.20-4.21","DevPreviewNoUpgrade":"4.16-4.18","TechPreviewNoUpgrade":"4.14-4.15, 4.19"},
"GatewayAPIController": {"Default":"4.20-4.21","TechPreviewNoUpgrade":"4.19"},
"GatewayAPIManagementMode": {"TechPreviewNoUpgrade":"4.23-5.0"},
"GatewayAPIWithoutOLM": {"Default":"4.22-5.0"},
"GomaxprocsInjection": {"TechPreviewNoUpgrade":"4.23"},
"HardwareSpeed": {"Default":"4.17-4.19","TechPreviewNoUpgrade":"4.16"},
"HighlyAvailableArbiter": {"Default":"4.20-4.21","TechPreviewNoUpgrade":"4.19"},
"HyperShiftOnlyDynamicResourceAllocation": {"CustomNoUpgrade":"4.22-5.0"},
"ImageModeStatusReporting": {"TechPreviewNoUpgrade":"4.20-5.0"},
"ImagePolicy": {"TechPreviewNoUpgrade":"4.16"},
"ImageStreamImportMode": {"Default":"4.22-5.0","TechPreviewNoUpgrade":"4.18-4.21"},
"ImageVolume": {"Default":"4.21","TechPreviewNoUpgrade":"4.20"},
"IngressComponentRouteLabels": {"TechPreviewNoUpgrade":"4.23-5.0"},
"IngressControllerDynamicConfigurationManager": {"Default":"4.23-5.0","DevPreviewNoUpgrade":"4.21","TechPreviewNoUpgrade":"4.18-4.20, 4.22"},
"IngressControllerLBSubnetsAWS": {"Default":"4.17-4.20"},
"IngressControllerMultipleHAProxyVersions": {"Default":"4.23-5.0"},
"InsightsConfig": {"Default":"4.22-5.0","TechPreviewNoUpgrade":"4.16-4.21"},
"InsightsConfigAPI": {"TechPreviewNoUpgrade":"4.14-4.20"},
"InsightsOnDemandDataGather": {"Default":"4.22-5.0","TechPreviewNoUpgrade":"4.16-4.21"},
"InsightsRuntimeExtractor": {"TechPreviewNoUpgrade":"4.18-4.20"},
"InstallAlternateInfrastructureAWS": {"TechPreviewNoUpgrade":"4.15-4.17"},
"IrreconcilableMachineConfig": {"Default":"4.23-5.0","TechPreviewNoUpgrade":"4.20-4.22"},
"KMSEncryption": {"TechPreviewNoUpgrade":"4.22-5.0"},
"KMSEncryptionProvider": {"DevPreviewNoUpgrade":"4.22","TechPreviewNoUpgrade":"4.19-4.21"},
"KMSv1": {"Default":"4.16-5.0"},
"KarpenterOperator": {"DevPreviewNoUpgrade":"4.23-5.0"},
"MachineAPIMigration": {"CustomNoUpgrade":"4.17-4.19","TechPreviewNoUpgrade":"4.20-5.0"},
"MachineAPIMigrationAWS": {"TechPreviewNoUpgrade":"4.22-5.0"},
"MachineAPIMigrationAzure": {"CustomNoUpgrade":"4.23-5.0"},
"MachineAPIMigrationBareMetal": {"CustomNoUpgrade":"4.23-5.0"},
"MachineAPIMigrationGCP": {"CustomNoUpgrade":"4.23-5.0"},
"MachineAPIMigrationOpenStack": {"TechPreviewNoUpgrade":"4.22-5.0"},
"MachineAPIMigrationPowerVS": {"CustomNoUpgrade":"4.23-5.0"},
"MachineAPIMigrationVSphere": {"DevPreviewNoUpgrade":"4.22-5.0"},
"MachineAPIOperatorDisableMachineHealthCheckController": {"CustomNoUpgrade":"4.14-5.0"},
"MachineAPIProviderOpenStack": {"TechPreviewNoUpgrade":"4.14-4.19"},
"MachineConfigNodes": {"Default":"4.20-4.21","TechPreviewNoUpgrade":"4.15-4.19"},
"ManagedBootImages": {"Default":"4.17-4.21","TechPreviewNoUpgrade":"4.15-4.16"},
"ManagedBootImagesAWS": {"Default":"4.18-4.21","TechPreviewNoUpgrade":"4.17"},
"ManagedBootImagesAzure": {"Default":"4.21","TechPreviewNoUpgrade":"4.20"},
"ManagedBootImagesCPMS": {"Default":"4.22-5.0","TechPreviewNoUpgrade":"4.21"},
"ManagedBootImagesvSphere": {"Default":"4.21","TechPreviewNoUpgrade":"4.20"},
"MaxUnavailableStatefulSet": {"TechPreviewNoUpgrade":"4.14-5.0"},
"MetricsCollectionProfiles": {"Default":"4.20-5.0","TechPreviewNoUpgrade":"4.16-4.19"},
"MetricsServer": {"Default":"4.16-4.17","TechPreviewNoUpgrade":"4.15"},
"MinimumKubeletVersion": {"TechPreviewNoUpgrade":"4.18-5.0"},
"MixedCPUsAllocation": {"TechPreviewNoUpgrade":"4.15-5.0"},
"MultiArchInstallAWS": {"Default":"4.17-4.19"},
"MultiArchInstallAzure": {"CustomNoUpgrade":"4.17-5.0"},
"MultiArchInstallGCP": {"Default":"4.17-4.19"},
"MultiDiskSetup": {"TechPreviewNoUpgrade":"4.20-5.0"},
"MutableCSINodeAllocatableCount": {"Default":"4.22-5.0","TechPreviewNoUpgrade":"4.21"},
"MutableTopology": {"DevPreviewNoUpgrade":"4.23-5.0"},
"MutatingAdmissionPolicy": {"Default":"4.23-5.0","TechPreviewNoUpgrade":"4.20-4.22"},
"NetworkConnect": {"DevPreviewNoUpgrade":"4.22-5.0"},
"NetworkDiagnosticsConfig": {"Default":"4.16-4.21"},
"NetworkLiveMigration": {"Default":"4.16-4.21","TechPreviewNoUpgrade":"4.15"},
"NetworkObservabilityInstall": {"TechPreviewNoUpgrade":"4.23-5.0"},
"NetworkSegmentation": {"Default":"4.19-4.21","TechPreviewNoUpgrade":"4.17-4.18"},
"NewOLM": {"Default":"4.18-5.0","TechPreviewNoUpgrade":"4.16-4.17"},
"NewOLMBoxCutterRuntime": {"TechPreviewNoUpgrade":"4.21-5.0"},
"NewOLMCatalogdAPIV1Metas": {"TechPreviewNoUpgrade":"4.19-5.0"},
"NewOLMConfigAPI": {"TechPreviewNoUpgrade":"4.22-5.0"},
"NewOLMOwnSingleNamespace": {"TechPreviewNoUpgrade":"4.20-5.0"},
"NewOLMPreflightPermissionChecks": {"TechPreviewNoUpgrade":"4.20-4.22"},
"NewOLMWebhookProviderOpenshiftServiceCA": {"Default":"4.21-5.0","TechPreviewNoUpgrade":"4.20"},
"NoOverlayMode": {"TechPreviewNoUpgrade":"4.22-5.0"},
"NoRegistryClusterInstall": {"Default":"4.22-5.0","TechPreviewNoUpgrade":"4.21"},
"NoRegistryClusterOperations": {"DevPreviewNoUpgrade":"4.20"},
"NodeDisruptionPolicy": {"Default":"4.17-4.19","TechPreviewNoUpgrade":"4.16"},
"NodeSwap": {"TechPreviewNoUpgrade":"4.14-4.20"},
"NutanixMultiSubnets": {"TechPreviewNoUpgrade":"4.18-5.0"},
"OLMLifecycleAndCompatibility": {"Default":"4.23-5.0"},
"OSStreams": {"Default":"4.23-5.0","TechPreviewNoUpgrade":"4.21-4.22"},
"OVNObservability": {"TechPreviewNoUpgrade":"4.17-5.0"},
"OnClusterBuild": {"Default":"4.20","TechPreviewNoUpgrade":"4.15-4.19"},
"OnPremDNSRecords": {"TechPreviewNoUpgrade":"4.21-5.0"},
"OpenShiftPodSecurityAdmission": {"Default":"4.14-4.16, 4.18-4.21, 4.23-5.0","TechPreviewNoUpgrade":"4.17, 4.22"},
"PersistentIPsForVirtualization": {"Default":"4.19","TechPreviewNoUpgrade":"4.17-4.18"},
"PinnedImages": {"Default":"4.20-4.21","TechPreviewNoUpgrade":"4.16-4.19"},
"PlatformOperators": {"TechPreviewNoUpgrade":"4.16-4.19"},
"PreconfiguredUDNAddresses": {"Default":"4.21","TechPreviewNoUpgrade":"4.20"},
"PrivateHostedZoneAWS": {"Default":"4.14-4.19"},
"ProcMountType": {"Default":"4.20-4.21","TechPreviewNoUpgrade":"4.17-4.19"},
"ProvisioningRequestAvailable": {"DevPreviewNoUpgrade":"4.21-5.0"},
"RetroactiveDefaultStorageClass": {"TechPreviewNoUpgrade":"4.14"},
"RouteAdvertisements": {"Default":"4.20-4.21","TechPreviewNoUpgrade":"4.17-4.19"},
"RouteExternalCertificate": {"Default":"4.20-4.22","TechPreviewNoUpgrade":"4.14-4.19"},
"SELinuxChangePolicy": {"DevPreviewNoUpgrade":"4.19"},
"SELinuxMount": {"DevPreviewNoUpgrade":"4.19-4.20","TechPreviewNoUpgrade":"4.21-5.0"},
"SELinuxMountGAReadiness": {"Default":"4.23-5.0"},
"ServiceAccountTokenNodeBinding": {"Default":"4.20-5.0","TechPreviewNoUpgrade":"4.16-4.19"},
"ServiceAccountTokenNodeBindingValidation": {"TechPreviewNoUpgrade":"4.16"},
"ServiceAccountTokenPodNodeInfo": {"TechPreviewNoUpgrade":"4.16"},
"SetEIPForNLBIngressController": {"Default":"4.17-4.20"},
"ShortCertRotation": {"CustomNoUpgrade":"4.20-5.0","DevPreviewNoUpgrade":"4.19"},
"SignatureStores": {"TechPreviewNoUpgrade":"4.15-5.0"},
"SigstoreImageVerification": {"Default":"4.21-5.0","TechPreviewNoUpgrade":"4.14-4.20"},
"SigstoreImageVerificationPKI": {"Default":"4.22-5.0","DevPreviewNoUpgrade":"4.19","TechPreviewNoUpgrade":"4.20-4.21"},
"StoragePerformantSecurityPolicy": {"Default":"4.21-5.0","TechPreviewNoUpgrade":"4.20"},
"TLSAdherence": {"TechPreviewNoUpgrade":"4.22-5.0"},
"TLSGroupPreferences": {"TechPreviewNoUpgrade":"4.23-5.0"},
"TranslateStreamCloseWebsocketRequests": {"TechPreviewNoUpgrade":"4.16-4.21"},
"UpgradeStatus": {"Default":"4.21-5.0","TechPreviewNoUpgrade":"4.16-4.20"},
"UserNamespacesPodSecurityStandards": {"Default":"4.20-4.22","TechPreviewNoUpgrade":"4.18-4.19"},
"UserNamespacesSupport": {"Default":"4.20-4.22","TechPreviewNoUpgrade":"4.17-4.19"},
"VSphereConfigurableMaxAllowedBlockVolumesPerNode": {"TechPreviewNoUpgrade":"4.20-5.0"},
"VSphereControlPlaneMachineSet": {"Default":"4.16-4.19","TechPreviewNoUpgrade":"4.15"},
"VSphereDriverConfiguration": {"Default":"4.17-4.19","TechPreviewNoUpgrade":"4.16"},
"VSphereHostVMGroupZonal": {"Default":"4.22-5.0","TechPreviewNoUpgrade":"4.19-4.21"},
"VSphereMixedNodeEnv": {"Default":"4.23-5.0","DevPreviewNoUpgrade":"4.20","TechPreviewNoUpgrade":"4.21-4.22"},
"VSphereMultiDisk": {"Default":"4.20-5.0","TechPreviewNoUpgrade":"4.19"},
"VSphereMultiNetworks": {"Default":"4.20-5.0","TechPreviewNoUpgrade":"4.18-4.19"},
"VSphereMultiVCenterDay2": {"DevPreviewNoUpgrade":"4.22","TechPreviewNoUpgrade":"4.23-5.0"},
"VSphereMultiVCenters": {"Default":"4.18-4.19","TechPreviewNoUpgrade":"4.16-4.17"},
"VSphereStaticIPs": {"Default":"4.16-4.19","TechPreviewNoUpgrade":"4.14-4.15"},
"ValidatingAdmissionPolicy": {"Default":"4.17-4.19","TechPreviewNoUpgrade":"4.14-4.16"},
"VolumeAttributesClass": {"Default":"4.21","TechPreviewNoUpgrade":"4.18-4.20"},
"VolumeGroupSnapshot": {"Default":"4.23-5.0","TechPreviewNoUpgrade":"4.16-4.22"}
}
}
`);
const BASELINES = features_default.baselines;
const FEATURE_SETS = features_default.featureSets;
const FIRST_BASELINES = features_default.capabilities;
const capabilityReleases = require_engine.lazy(() => Object.fromEntries(Object.entries(FIRST_BASELINES).map(([name, baselines]) => [name, require_engine.unionOf(Object.values(baselines))])));
const GATES = features_default.gates;
function relocated(value, { file, start, end }) {
	const place = {
		file,
		start,
		end,
		notation: void 0,
		parent: void 0,
		key: value.key && {
			__proto__: Object.prototype,
			...value.key,
			start,
			end
		}
	};
	if (value.kind !== "map" && value.kind !== "list") return {
		__proto__: Object.prototype,
		...value,
		...place
	};
	const moved = new Map(value.members.map((member) => [member, relocated(member, place)]));
	const members = [...moved.values()];
	if (value.kind === "list") return {
		__proto__: Object.prototype,
		...value,
		...place,
		members
	};
	const entries = new Map(Array.from(value.entries, ([key, member]) => [key, moved.get(member) ?? relocated(member, place)]));
	return {
		__proto__: Object.prototype,
		...value,
		...place,
		members,
		entries
	};
}
function readEmbedded(holder, template, text) {
	const { file, start, end } = holder;
	if (file.text[start] === "|" && holder.text.includes(":")) {
		const within = {
			start: file.text.indexOf("\n", start) + 1,
			end: file.lineAround(end).end
		};
		return require_engine.readYaml(file, {
			dialect: "go",
			template,
			within
		});
	}
	const inner = require_engine.readYaml(file.withText(text), {
		dialect: "go",
		embeddedIn: file
	});
	if (inner.template.hasBlocks) return {
		file,
		template,
		roots: [require_engine.unknownAt(holder)],
		errors: []
	};
	return {
		file,
		template,
		roots: inner.roots.map((root) => relocated(root, holder)),
		errors: inner.errors.map(({ kind, problem, help, place }) => ({
			kind,
			place: holder,
			help,
			problem: `Line ${place.file.positionAt(place.start).line} of the config in this value: ${problem}`
		}))
	};
}
function isCapabilityOn(capabilities, name, target) {
	const baseline = capabilities.child("baselineCapabilitySet");
	const added = capabilities.child("additionalEnabledCapabilities");
	if (baseline.isUnset || baseline.text === "vCurrent" || added.children.some(({ text }) => text === name)) return true;
	const { text = "" } = baseline;
	const [[first, releases] = []] = Object.entries(FIRST_BASELINES[name] ?? {});
	if (!first || !releases) return void 0;
	if (Object.hasOwn(BASELINES, text) && text >= first || !target.isRelease(releases)) return true;
	return added.count === void 0 || added.children.some((each) => !Object.hasOwn(FIRST_BASELINES, each.text ?? "")) || !Object.hasOwn(BASELINES, text) ? void 0 : false;
}
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
const parsePullSecret = require_engine.memoizedLatest((text) => {
	const json = require_engine.parseJson(text);
	if (json === void 0) return { fault: "json" };
	if (!isObject(json)) return { fault: "shape" };
	const key = Object.keys(json).findLast((name) => name.toLowerCase() === "auths");
	if (key === void 0) return Object.keys(json).length ? { fault: "no-auths" } : { auths: new Map() };
	const auths = json[key] ?? {};
	if (!isObject(auths)) return { fault: "shape" };
	const entries = new Map();
	for (const [registry, entry] of Object.entries(auths)) {
		if (entry !== null && !isObject(entry)) return { fault: "shape" };
		entries.set(registry, entry ?? {});
	}
	return { auths: entries };
});
const LAYOUTS = new Map([
	["ssh-rsa", { values: 2 }],
	["ssh-dss", { values: 4 }],
	["ssh-ed25519", {
		values: 1,
		fixed: [0, 32]
	}],
	["ecdsa-sha2-nistp256", {
		values: 2,
		fixed: [1, 65]
	}],
	["ecdsa-sha2-nistp384", {
		values: 2,
		fixed: [1, 97]
	}],
	["ecdsa-sha2-nistp521", {
		values: 2,
		fixed: [1, 133]
	}],
	["sk-ssh-ed25519@openssh.com", {
		values: 2,
		fixed: [0, 32]
	}],
	["sk-ecdsa-sha2-nistp256@openssh.com", {
		values: 3,
		fixed: [1, 65]
	}]
]);
const LENGTH_BYTES = 4;
const MOST_WRAPPED_LINES = 50;
function typeOfBlob(blob = "") {
	if (!require_engine.isBase64(blob)) return void 0;
	const bytes = Buffer.from(blob, "base64");
	const lengths = [];
	let at = 0;
	while (at + LENGTH_BYTES <= bytes.length) {
		const length = bytes.readUInt32BE(at);
		lengths.push(length);
		at += LENGTH_BYTES + length;
	}
	const type = bytes.toString("utf8", LENGTH_BYTES, LENGTH_BYTES + (lengths.shift() ?? 0));
	if (type.endsWith("-cert-v01@openssh.com")) return type;
	const layout = LAYOUTS.get(type);
	return at === bytes.length && lengths.length === layout?.values && (!layout.fixed || lengths[layout.fixed[0]] === layout.fixed[1]) ? type : void 0;
}
function sshKeyType(line) {
	if (line.trimStart().startsWith("#")) return void 0;
	const words = line.replace(/\\"/g, "").replace(/"[^"]*"/g, "\"\"").trim().split(/[ \t\r\n]+/, 3);
	return typeOfBlob(words[1]) ?? typeOfBlob(words[2]);
}
function restoreSshKey(text) {
	const words = text.trim().split(/\s+/);
	const first = words.findIndex((word) => word.startsWith("AAAA"));
	if (first < 0) return void 0;
	for (let end = first + 1; end <= Math.min(words.length, first + MOST_WRAPPED_LINES); end++) {
		const blob = words.slice(first, end).join("");
		const type = typeOfBlob(blob);
		const comment = words[end] === "----" ? [] : words.slice(end);
		if (type) return comment.some((word) => word.startsWith("AAAA")) ? void 0 : [
			type,
			blob,
			...comment
		].join(" ");
	}
}
const keyNames = require_engine.lazy(() => {
	const keys = require_engine.namesIn$1([...Object.values(MAPS), ...Object.values(INTERFACE_TYPES)].join(" ")).filter((entry) => entry.includes(":")).map((entry) => entry.slice(0, entry.indexOf(":")));
	return new Set(keys.join(",").match(/[\w.-]+/g));
});
function isNmstateKey(name) {
	return keyNames().has(name);
}
const nmstateKeys = () => [
	["public", keyNames()],
	["open", require_engine.namesIn$1("networkConfig interfaces routes route-rules dns-resolver ipv4 ipv6 link-aggregation vlan")],
	["closed", require_engine.namesIn$1("libreswan macsec 802.1x dispatch")],
	["secret", require_engine.namesIn$1("psk mka-cak mka-ckn password private-key private-key-password")]
];
const checkNames = require_engine.lazyTable(({ capabilities }) => capabilities.isPresent ? [capabilities] : [], () => [{
	at: "baselineCapabilitySet",
	required: true,
	oneOfByRelease: require_engine.choicesByRelease(Object.entries(BASELINES)),
	aliases: {
		"v4.19": "v4.18",
		"v4.20": "v4.18",
		"v4.21": "v4.18",
		"v4.22": "v4.18"
	}
}, {
	at: "additionalEnabledCapabilities.*",
	required: true,
	oneOfByRelease: require_engine.choicesByRelease(Object.entries(capabilityReleases())),
	aliases: {
		olm: "OperatorLifecycleManager",
		samples: "openshift-samples"
	}
}]);
function keepingAllOn(field) {
	const { text = "" } = field;
	if (field.step === "baselineCapabilitySet") return field.isUnset || Object.hasOwn(BASELINES, text) ? require_engine.setTo(field, "vCurrent") : void 0;
	return Object.hasOwn(FIRST_BASELINES, text) ? require_engine.fix(`Remove ${field.shown}`, require_engine.remove(field)) : void 0;
}
var name_default = {
	id: "capability/name",
	severity: "error",
	widens: "names",
	releases: "4.1+",
	check: (plan, context) => checkNames(plan, {
		__proto__: Object.prototype,
		...context,
		report: (field, problem, details) => context.report(field, problem, {
			__proto__: Object.prototype,
			...details,
			fix: details?.fix ?? keepingAllOn(field)
		})
	})
};
function platformsOtherThan(...names) {
	return ({ platform }) => platform !== void 0 && !names.includes(platform) && `platform ${require_engine.quote(platform)}`;
}
function capability(name) {
	return (_, isOn) => isOn(name) && require_engine.quote(name);
}
const PROVISIONED = platformsOtherThan("none", "external");
const NEEDS = [
	{
		capability: "Ingress",
		releases: "4.16+",
		by: () => "every cluster"
	},
	{
		capability: "CloudCredential",
		releases: "4.15+",
		by: platformsOtherThan("none", "baremetal")
	},
	{
		capability: "CloudControllerManager",
		releases: "4.16+",
		by: platformsOtherThan("none", "baremetal", "external")
	},
	{
		capability: "CloudControllerManager",
		releases: "4.16+",
		by: ({ cloudController }) => cloudController?.text === "External" && "an external cloud controller"
	},
	{
		capability: "OperatorLifecycleManager",
		releases: "4.15+",
		onlyUnderNone: "4.15-4.16",
		by: capability("marketplace")
	},
	{
		capability: "baremetal",
		releases: "4.16+",
		by: ({ platform }) => platform === "baremetal" && "platform `baremetal`"
	},
	{
		capability: "MachineAPI",
		releases: "4.14-4.16",
		by: capability("baremetal")
	},
	{
		capability: "MachineAPI",
		releases: "4.14+",
		by: (plan, isOn, target) => PROVISIONED(plan, isOn, target) && target.isMethod("ipi") && "`create cluster`"
	}
];
function missingIn(plan, target) {
	const missing = new Map();
	const isNone = plan.capabilities.child("baselineCapabilitySet").text === "None";
	const isOn = (name) => missing.has(name) || isCapabilityOn(plan.capabilities, name, target) === true;
	for (const { capability: name, releases, onlyUnderNone, by } of NEEDS) {
		if (missing.has(name) || isCapabilityOn(plan.capabilities, name, target) !== false || !target.isRelease(releases)) continue;
		const user = by(plan, isOn, target);
		if (user) missing.set(name, {
			user,
			isRefused: isNone || !onlyUnderNone || !target.isRelease(onlyUnderNone)
		});
	}
	return missing;
}
var needed_default = {
	id: "capability/needed",
	severity: "error",
	releases: "4.1+",
	check(plan, { report, target }) {
		if (!plan.capabilities.isPresent) return;
		const missing = missingIn(plan, target);
		if (!missing.size) return;
		const baseline = plan.capabilities.child("baselineCapabilitySet");
		const added = plan.capabilities.child("additionalEnabledCapabilities");
		const namesByUser = require_engine.groupBy(missing.keys(), (name) => missing.get(name)?.user);
		const clauses = Array.from(namesByUser, ([user, names]) => `${user} needs ${require_engine.quoteAll(names, "and")}`);
		const problem = `The baseline ${baseline.shown} and its additions leave out too much: ${clauses.join("; ")}.`;
		const isRefused = [...missing.values()].some((lack) => lack.isRefused);
		report(baseline, problem, {
			consequence: isRefused ? require_engine.REFUSALS.installer : "The installer lets it through, but the cluster may never become ready.",
			severity: isRefused ? "error" : "warning",
			fix: require_engine.fix(`Add ${require_engine.quoteAll(missing.keys(), "and")}`, require_engine.append(added, ...missing.keys()))
		});
	}
};
var capability_exports = require_rolldown_runtime.__exportAll({ default: () => capability_default });
var capability_default = [name_default, needed_default];
const FIPS_TYPES = /^(?:ssh-rsa|ecdsa-sha2-nistp\d{3})$/;
var fips_key_default = {
	id: "credentials/fips-key",
	severity: "error",
	releases: "4.1+",
	check({ fips, sshKey: key }, { report, target }) {
		if (!fips.flag || !key) return;
		const lines = key.split("\n").filter((line) => line.isUnknown || sshKeyType(line.text ?? ""));
		for (const line of lines) {
			const type = sshKeyType(line.text ?? "");
			if (!type || FIPS_TYPES.test(type)) continue;
			const isRefused = line === lines[0] && target.isRelease("4.9+");
			report(line, `${key.label} has a key of type ${require_engine.quote(type)}, but FIPS mode allows only RSA and ECDSA.`, {
				consequence: isRefused ? require_engine.REFUSALS.installer : "Nobody can log in with this key.",
				severity: isRefused ? "error" : "warning",
				related: { "the setting of `fips`": fips },
				offers: [require_engine.fix("Turn FIPS mode off, if the cluster need not comply", require_engine.set(fips, false))]
			});
		}
	}
};
var credentials_exports = require_rolldown_runtime.__exportAll({ default: () => credentials_default$1 });
var credentials_default$1 = [fips_key_default];
function edgeOf(subnet, { family, first }) {
	if (subnet?.family !== 4 || family !== 4 || subnet.prefix > 30) return void 0;
	return first === subnet.first ? "network" : first === subnet.last ? "broadcast" : void 0;
}
function scopeOf(key) {
	const scope = /^https?:\/\/([^/]*)/.exec(key)?.[1] ?? key;
	return scope === "index.docker.io" ? "docker.io" : scope;
}
function isWithinAny(repository, scopes) {
	for (let end = repository.length; end > 0; end = repository.lastIndexOf("/", end - 1)) if (scopes.has(repository.slice(0, end))) return true;
	return false;
}
var credentials_default = {
	id: "mirror/credentials",
	severity: "warning",
	yieldsTo: ["mirror/repository"],
	releases: "4.1+",
	check({ mirrorRepositories, pullSecret }, { report }) {
		const mirrors = mirrorRepositories();
		const auths = mirrors.length && pullSecret.text ? parsePullSecret(pullSecret.text).auths : void 0;
		if (!auths?.size) return;
		const scopes = new Set(Array.from(auths.keys(), scopeOf));
		const reported = new Set();
		for (const mirror of mirrors) {
			const { text } = mirror;
			if (!text || reported.has(require_engine.registryOf(text)) || isWithinAny(text, scopes)) continue;
			reported.add(require_engine.registryOf(text));
			report(mirror, `${pullSecret.label} has no entry for ${require_engine.quote(require_engine.registryOf(text))}.`, {
				consequence: "Pulls fail if the mirror wants a login.",
				help: "Add one with exactly this host and port."
			});
		}
	}
};
const ORIGIN = "quay.io/openshift-release-dev";
var direction_default = {
	id: "mirror/direction",
	severity: "warning",
	releases: "4.1+",
	check(plan, { report }) {
		const consequence = "Nodes will pull from the public repository directly.";
		for (const { source, mirrors } of plan.mirrors.entries) {
			if (!source.text) continue;
			if (mirrors.isUnset) report(source, `${source.shown} has no ${mirrors.label}.`, { consequence });
			const only = mirrors.child(0);
			if (mirrors.count !== 1 || !require_engine.isWithin(only.text ?? "", ORIGIN) || require_engine.isPublicRegistry(require_engine.registryOf(source.text))) continue;
			report(source, `${source.shown} is the source and ${only.shown} its mirror, which is the wrong way round.`, {
				consequence,
				fix: require_engine.fix("Swap the two", require_engine.swap(source, only))
			});
		}
	}
};
const RELEASE = "quay.io/openshift-release-dev/ocp-release";
const COMPONENTS = "quay.io/openshift-release-dev/ocp-v4.0-art-dev";
const STAND_INS = {
	[RELEASE]: /(?<!^quay\.io)\/(?:ocp-)?release(?:-[\w-]+)?$/,
	[COMPONENTS]: /\/ocp-v[5-9]\.0-art-dev$/
};
var release_repositories_default = {
	id: "mirror/release-repositories",
	severity: "warning",
	yieldsTo: ["mirror/repository"],
	releases: "4.1+",
	check({ mirrors: { entries, isComplete } }, { report }) {
		if (!entries.length) return;
		const sources = entries.filter(({ mirrors }) => !mirrors.isUnset).map(({ source }) => source);
		if (!isComplete || sources.some(({ isUnknown }) => isUnknown)) return;
		const [release, components] = [RELEASE, COMPONENTS].map((repository) => sources.find(({ text }) => text && require_engine.isWithin(repository, require_engine.intendedRepository(text))));
		const [mirrored, missing] = release ? [release, COMPONENTS] : [components, RELEASE];
		if (!mirrored || release && components || sources.some(({ text }) => STAND_INS[missing].test(text ?? ""))) return;
		report(mirrored, `${mirrored.shown} has a mirror, but ${require_engine.quote(missing)} has none.`, {
			consequence: "A disconnected install cannot pull part of the release.",
			help: "Add it as a source too."
		});
	}
};
var repository_default = {
	id: "mirror/repository",
	severity: "error",
	releases: "4.1+",
	check: require_engine.withRefusals(({ mirrors, mirrorRepositories }, { report, target }) => {
		const isAccepted = (text) => require_engine.isRepository(text) || require_engine.isBareRegistry(text) && target.isRelease("4.10+");
		for (const field of [...mirrors.entries.map(({ source }) => source), ...mirrorRepositories()]) {
			if (!field.isUnset && (field.text === void 0 || isAccepted(field.text))) continue;
			const meant = require_engine.intendedRepository(field.text ?? "");
			report(field, `${field.label} ${field.isSet ? `has ${field.shown}, which is no repository` : "is empty"}.`, {
				refusedBy: { installer: "all" },
				help: "Write it like `registry.example.com/team/app`: in lower case, with no scheme, wildcard, tag or digest.",
				fix: isAccepted(meant) ? require_engine.setTo(field, meant) : void 0
			});
		}
	})
};
var trust_bundle_default = {
	id: "mirror/trust-bundle",
	severity: "warning",
	yieldsTo: ["mirror/repository"],
	releases: "4.1+",
	check({ trustBundle, mirrorRepositories }, { report }) {
		if (!trustBundle.isUnset) return;
		const [mirror] = require_engine.endpointsIn("the mirror", mirrorRepositories());
		if (!mirror) return;
		report(mirror.field, `${require_engine.quote(mirror.host)} is a private mirror, but ${trustBundle.label} is not set.`, {
			consequence: "Pulls from it fail unless a public authority signed its certificate.",
			help: "Put its CA in the bundle."
		});
	}
};
var mirror_exports = require_rolldown_runtime.__exportAll({ default: () => mirror_default });
var mirror_default = [
	credentials_default,
	direction_default,
	release_repositories_default,
	repository_default,
	trust_bundle_default
];
const LAYOUT = "Write the certificates after `|`, all at one indentation, each `BEGIN` and `END` line on its own.";
function refusalOf$1({ certificates, unreadable, rest }) {
	if (unreadable) return "a PEM block that is not a certificate";
	if (!certificates.length) return "no well-formed certificate";
	return rest ? "something after its last well-formed certificate" : void 0;
}
var bundle_default = {
	id: "trust/bundle",
	severity: "error",
	releases: "4.1+",
	check: require_engine.withRefusals(({ trustBundle: field, certificates }, { report }) => {
		if (!field.text) return;
		const refusal = refusalOf$1(certificates());
		if (!refusal && !certificates().skipped) return;
		const tidy = require_engine.tidyBundle(field.text);
		report(field, `${field.label} holds ${refusal ?? "a damaged certificate"}.`, {
			refusedBy: refusal ? {
				installer: "all",
				assisted: "all"
			} : {},
			consequence: "Nodes will not trust what cannot be read.",
			help: LAYOUT,
			fix: tidy ? require_engine.fix("Lay the certificates out afresh", require_engine.set(field, tidy)) : void 0,
			onKey: true
		});
	})
};
var expired_default = {
	id: "trust/expired",
	severity: "warning",
	releases: "4.1+",
	check({ trustBundle, certificates }, { report, today }) {
		for (const certificate of certificates().certificates) {
			const end = new Date(certificate.validTo);
			if (!(end < today)) continue;
			report(trustBundle, `The certificate of ${require_engine.quote((certificate.subject ?? "").replaceAll("\n", ", "))} expired on ${end.toISOString().slice(0, 10)}.`, {
				consequence: "Nodes will trust nothing that it signed.",
				help: "Replace it or take it out.",
				subject: certificate.fingerprint,
				onKey: true
			});
		}
	}
};
function isVersion3(der) {
	return der.subarray(0, 13).includes("a003020102", 0, "hex");
}
var no_authority_default = {
	id: "trust/no-authority",
	severity: "warning",
	releases: "4.1+",
	yieldsTo: ["trust/bundle"],
	check({ trustBundle, certificates }, { report, target }) {
		const all = certificates().certificates;
		if (!all.length || all.some(({ ca, raw }) => ca || !isVersion3(raw) && !target.isRelease("4.2"))) return;
		report(trustBundle, `No certificate in ${trustBundle.label} is that of a certificate authority.`, {
			consequence: "Nodes are likely to go on distrusting the proxy or mirror.",
			help: "Add the certificate of the authority that signed the server's.",
			onKey: true
		});
	}
};
var trust_exports = require_rolldown_runtime.__exportAll({ default: () => trust_default });
var trust_default = [
	bundle_default,
	expired_default,
	no_authority_default
];
var address_default = {
	id: "vip/address",
	severity: "error",
	releases: "4.1+",
	check: require_engine.withRefusals(require_engine.sharedTable(({ vips }) => vips.flatMap(({ items }) => items.filter((item) => item.isWritten)), [{
		at: "",
		required: true,
		format: require_engine.IP_ADDRESS,
		refusedBy: {
			installer: "all",
			assisted: "all"
		}
	}]))
};
const REFUSED_IN = {
	vsphere: "4.5+",
	baremetal: "4.10+",
	nutanix: "4.11+"
};
var distinct_default = {
	id: "vip/distinct",
	severity: "error",
	releases: "4.1+",
	check: require_engine.withRefusals((plan, { report, target }) => {
		const { platform, mayHaveOwnLoadBalancer } = plan;
		const [api, ingress] = plan.vips;
		if (!api || !ingress) return;
		const apiFields = new Map(api.known.map((vip) => [require_engine.formatAddress(vip), vip.field]));
		for (const vip of ingress.known) {
			const twin = apiFields.get(require_engine.formatAddress(vip));
			if (!twin) continue;
			const installerAllows = mayHaveOwnLoadBalancer && target.isRelease("4.15+");
			if (installerAllows && require_engine.mayKnowOfLoadBalancer(plan, target)) continue;
			const installer = installerAllows ? void 0 : (platform && REFUSED_IN[platform]) ?? "4.12+";
			const [field, related] = vip.field.isWritten ? [vip.field, twin] : [twin, vip.field];
			const other = related.isWritten ? "" : `, as ${related.label} has it by default`;
			report(field, `The API and the ingress share the address ${field.shown}${other}.`, {
				refusedBy: {
					installer,
					assisted: "all"
				},
				consequence: "One of the two will not answer there.",
				help: "Give each its own.",
				related: { "the other VIP": related }
			});
		}
	})
};
const SORTING_PLATFORMS = new Set(["nutanix", "ovirt"]);
function checkPrimary({ items, known: [first, second] }, plan, { report }) {
	const { machine, service, pod } = plan.networks;
	if (!first || first.field !== items[0] || service.families.length < 2) return;
	const other = [
		machine,
		service,
		pod
	].find(({ isComplete, known }) => isComplete && known[0]?.family !== first.family);
	const primary = other?.known[0];
	if (!primary || items.length > 1 && SORTING_PLATFORMS.has(plan.platform)) return;
	const loneReleases = plan.platform === "baremetal" ? "4.9+" : "4.12+";
	const cause = `${require_engine.describeNetwork(primary)} makes IPv${primary.family} the primary family`;
	report(first.field, `The first VIP, ${first.field.shown}, is IPv${first.family}, but ${cause}.`, {
		refusedBy: {
			installer: items.length === 1 && other === machine ? loneReleases : "4.20+",
			assisted: other === machine ? "all" : void 0
		},
		help: `Put an IPv${primary.family} VIP first.`,
		related: require_engine.relatedNetwork(primary),
		fix: second && require_engine.fix("Swap the two VIPs", require_engine.swap(first.field, second.field))
	});
}
function checkPairs({ vips: [api, ingress] }, { report }) {
	if (!api || !ingress || [api, ingress].some(({ holder }) => holder.count === void 0)) return;
	const [fewer, more] = api.items.length < ingress.items.length ? [api, ingress] : [ingress, api];
	if (fewer.items.length !== 1 || more.known.length !== 2 || more.known[0]?.family === more.known[1]?.family) return;
	report(fewer.holder, `${fewer.holder.label} has one address, but ${more.holder.label} has two.`, {
		refusedBy: { assisted: "4.15+" },
		help: "Give both the same IP families.",
		related: { "the other VIPs": more.holder }
	});
}
var families_default = {
	id: "vip/families",
	severity: "error",
	releases: "4.1+",
	check: require_engine.withRefusals(checkPairs, (plan, context) => {
		const { report, target } = context;
		const { plugin } = plan.networks;
		for (const vips of plan.vips) {
			const { holder, items, known } = vips;
			const ipv6 = known.find(({ family }) => family === 6);
			if (items.length > 2 || known.length === 2 && known[0]?.family === known[1]?.family) report(items.at(-1) ?? holder, `${holder.label} holds more than one IPv4 and one IPv6 address.`, {
				refusedBy: {
					installer: "all",
					assisted: "all"
				},
				help: "Keep one of each family."
			});
			else if (ipv6 && plugin.text === "OpenShiftSDN" && target.isRelease("4.12-4.14")) report(ipv6.field, `OpenShiftSDN cannot serve the IPv6 VIP ${ipv6.field.shown}.`, {
				refusedBy: { installer: "all" },
				help: "Use `OVNKubernetes`.",
				related: { "the network type": plugin }
			});
			else checkPrimary(vips, plan, context);
		}
	})
};
const REFUSED_BY = {
	vsphere: { agent: "4.19+" },
	nutanix: { agent: "4.19+" },
	ovirt: { installer: "4.12+" }
};
var machine_network_default = {
	id: "vip/machine-network",
	severity: "error",
	releases: "4.1+",
	check: require_engine.withRefusals((plan, { report, target }) => {
		const { platform } = plan;
		const { machine } = plan.networks;
		const isFirstOnly = machine.known.length > 1 && platform === "openstack" && target.isRelease("4.1-4.11");
		const networks = isFirstOnly && machine.isComplete ? machine.firstOnly() : machine;
		const refusedBy = (platform && REFUSED_BY[platform]) ?? { installer: "all" };
		const outside = plan.knownVips().filter((vip) => networks.excludes(vip));
		if (!outside.length) return;
		const byFamily = require_engine.groupBy(networks.known, ({ family }) => family);
		for (const vip of outside) {
			const [network] = byFamily.get(vip.family) ?? networks.known;
			if (!network) continue;
			const isExcused = plan.mayHaveOwnLoadBalancer && (!require_engine.refuserOf(plan, refusedBy, target) || target.isRelease("4.15+"));
			if (isExcused && !require_engine.isAssisted(plan, target)) return;
			const which = isFirstOnly ? ", and this release looks at no other" : "";
			report(vip.field, `The VIP ${vip.field.shown} lies outside ${require_engine.describeNetwork(network)}${which}.`, {
				refusedBy: {
					__proto__: Object.prototype,
					...!isExcused && refusedBy,
					assisted: "all"
				},
				consequence: `Either no node can hold it, or ${machine.list.label} is wrong.`,
				help: "Make both name the subnet that the nodes are on.",
				related: require_engine.relatedNetwork(network)
			});
		}
	})
};
const DNS_VIP_RELEASES = {
	baremetal: "4.2-4.4",
	vsphere: "4.4",
	ovirt: "4.4-4.5"
};
function mayHaveNone(plan, target) {
	const { platform } = plan;
	if (platform !== "vsphere" && platform !== "nutanix") return false;
	if (require_engine.isReadBy(plan, "agent", target)) return false;
	return !(platform === "vsphere" && target.isMethod("ipi") && target.isRelease("4.5-4.11"));
}
function refusalOf(isLookedUp, plan, target) {
	const isAgent = require_engine.isReadBy(plan, "agent", target);
	if (isLookedUp) return isAgent ? {} : { assisted: "all" };
	const hasNone = plan.vips.every(({ holder }) => holder.isUnset);
	return isAgent && hasNone ? {
		agent: "4.19+",
		assisted: "all"
	} : { installer: "all" };
}
var required_default = {
	id: "vip/required",
	severity: "error",
	releases: "4.1+",
	check: require_engine.withRefusals((plan, { report, target }) => {
		const { vips, platform } = plan;
		const dns = vips[2];
		if (!vips.length || !vips.some(({ holder }) => holder.isSet) && mayHaveNone(plan, target)) return;
		const dnsReleases = platform && DNS_VIP_RELEASES[platform];
		const missing = vips.filter((each) => each.holder.isUnset && (each !== dns || dnsReleases && target.isRelease(dnsReleases)));
		if (!missing[0]) return;
		const isLookedUp = platform === "baremetal" && missing.every((each) => each !== dns);
		const names = missing.map(({ holder, formerKey = {} }) => target.pick(formerKey) ?? holder.name);
		report(missing[0].holder, `${require_engine.quoteAll(names, "and")} ${names.length > 1 ? "are" : "is"} not set.`, {
			refusedBy: refusalOf(isLookedUp, plan, target),
			consequence: "The install stops unless DNS has the answer.",
			help: "Give each VIP a free address in the machine network."
		});
	})
};
var taken_default = {
	id: "vip/taken",
	severity: "warning",
	releases: "4.1+",
	check: require_engine.withRefusals((plan, { report }) => {
		for (const vip of plan.knownVips()) {
			const owner = plan.bootstrapAddresses.find(({ text }) => {
				const address = require_engine.parseAddress(text);
				return address && require_engine.contains(address, vip);
			});
			const network = plan.networks.machine.around(vip);
			const isBroadcast = network && edgeOf(network, vip) === "broadcast";
			const use = owner ? `also ${owner.label}` : isBroadcast && `the broadcast address of ${require_engine.describeNetwork(network)}`;
			if (!use) continue;
			const isRendezvous = owner && owner.value === plan.rendezvous?.value;
			report(vip.field, `The VIP ${vip.field.shown} is ${use}.`, {
				refusedBy: { assisted: isRendezvous ? "all" : isBroadcast ? "4.14+" : void 0 },
				consequence: plan.mayHaveOwnLoadBalancer ? void 0 : "No node can hold it.",
				help: "Give it a free address.",
				related: owner ? { "the other use": owner } : require_engine.relatedNetwork(network)
			});
		}
	})
};
var vip_exports = require_rolldown_runtime.__exportAll({ default: () => vip_default });
var vip_default = [
	address_default,
	distinct_default,
	families_default,
	machine_network_default,
	required_default,
	taken_default
];
exports.BASELINES = BASELINES;
exports.FEATURE_SETS = FEATURE_SETS;
exports.GATES = GATES;
exports.INTERFACE_TYPES = INTERFACE_TYPES;
exports.MAPS = MAPS;
exports.OTHER_CHOICES = OTHER_CHOICES;
exports.OTHER_KEYS = OTHER_KEYS;
exports.OTHER_NAMES = OTHER_NAMES;
exports.capabilityReleases = capabilityReleases;
exports.capability_exports = capability_exports;
exports.credentials_exports = credentials_exports;
exports.edgeOf = edgeOf;
exports.isBoundToBeText = isBoundToBeText;
exports.isCapabilityOn = isCapabilityOn;
exports.isNmstateKey = isNmstateKey;
exports.mirror_exports = mirror_exports;
exports.nmstateKeys = nmstateKeys;
exports.parsePullSecret = parsePullSecret;
exports.readEmbedded = readEmbedded;
exports.restoreSshKey = restoreSshKey;
exports.sshKeyType = sshKeyType;
exports.trust_exports = trust_exports;
exports.vip_exports = vip_exports;
