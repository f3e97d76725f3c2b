/**
 * NMState's maps, as `key:type`. Keys with one type share it (`a,b:u8`), `a/b` are two names of one key, `a!` is
 * required, `*` is any key, `+name` takes in another map's keys, and a lone `?` says that other keys are ignored.
 *
 * A type is a map's name, `[type]`, a range, or choices with `|` (after `#`, their positions do as well), or else:
 * - `flag`, `u8` to `u64`, `i32` and `i64`, which may be quoted unless `=` precedes them, and `bool`, which may not;
 * - `text`, which must be a string, `scalar`, which is read as one, and `any`;
 * - the name of a format.
 *
 * The types are those of 2.2.38. Keys that came later are from the schema and manual of 2.2.60, and take `any`.
 */
export const MAPS: Readonly<Record<string, string>> = {
  document: `interfaces:[interface] routes:routes route-rules:route-rules dns-resolver:dns-resolver hostname:hostname
    description:scalar ovs-db:global-ovs-db ovn:ovn`,
  hostname: 'config,running:scalar',
  'dns-resolver': 'config:dns running:any',
  dns: 'server:[name-server] search:[scalar] options:[resolver-option]',
  routes: 'config:[route] running:any',
  route: `destination:network next-hop-interface:scalar next-hop-address,source:ip state:absent|ignore
    metric:i64 table-id:u32 weight:1..256 route-type:blackhole|unreachable|prohibit cwnd:=1..4294967295
    initcwnd,initrwnd,mtu,lock-mtu,quickack,advmss,onlink,vrf-name:any`,
  'route-rules': 'config:[route-rule]',
  'route-rule': `ip-from,ip-to:network family:ipv4|ipv6|unknown state:absent| priority:i64 route-table,fwmark,fwmask:u32
    action:blackhole|unreachable|prohibit iif:scalar suppress-prefix-length/suppress_prefixlength:=0..2147483647`,
  'global-ovs-db': 'external_ids,other_config:ovs-settings',
  'ovs-settings': '*:any',
  ovn: 'bridge-mappings:[bridge-mapping]',
  'bridge-mapping': '? localnet!,bridge:scalar state:present|absent',

  interface: `name!,type,profile-name,description,driver,controller,copy-mac-from,mac-address,permanent-mac-address:text
    state:up|down|absent|ignore|unknown identifier:name|mac-address|pci-address mtu:u64 min-mtu,max-mtu:=u64
    ipv4:ipv4 ipv6:ipv6 wait-ip:any|ipv4|ipv6|ipv4+ipv6 accept-all-mac-addresses:flag mptcp:mptcp ovs-db:ovs-db
    802.1x:802.1x lldp:lldp ethtool:ethtool dispatch,alt-names,pci-address:any`,
  addressing: `enabled,dhcp,auto-dns,auto-gateway,auto-routes:flag auto-route-table-id,auto-route-metric:u32
    allow-extra-address,dhcp-send-hostname:bool dhcp-client-id,dhcp-duid,dhcp-custom-hostname,addr-gen-mode:text
    forwarding,prefix-route-metric:any`,
  ipv4: '+addressing address:[ipv4-address] token:text',
  ipv6: '+addressing address:[ipv6-address] token:ipv6-token autoconf:flag',
  address: `ip!:host-ip mptcp-flags:[signal|subflow|backup|fullmesh] valid-life-time/valid-left/valid-lft:text
    preferred-life-time/preferred-left/preferred-lft:text`,
  'ipv4-address': '+address prefix-length!:0..32',
  'ipv6-address': '+address prefix-length!:0..128',
  mptcp: 'address-flags:[signal|subflow|backup|fullmesh]',
  'ovs-db': 'external_ids,other_config:any',
  '802.1x': `? identity,private-key,private-key-password,client-cert,ca-cert,phase2-auth,password:text
    eap-methods:[text]`,
  lldp: 'enabled!:flag neighbors:any',
  ethtool: 'pause:pause feature:features coalesce:coalesce ring:ring fec,channels:any',
  pause: 'rx,tx,autoneg:flag',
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
  ring: 'rx,rx-max,rx-jumbo,rx-jumbo-max,rx-mini,rx-mini-max,tx,tx-max:u32',

  ethernet: 'auto-negotiation:flag speed:u32 duplex:full|half sr-iov:sr-iov qeth:any',
  'sr-iov': 'total-vfs:u32 drivers-autoprobe:flag vfs:[vf] max-vfs:any',
  vf: `id!,min-tx-rate,max-tx-rate,vlan-id,qos:u32 iface-name,mac-address:text spoof-check,trust:flag
    vlan-proto:802.1q|802.1ad`,
  veth: '? peer!:text',
  bond: `mode:#balance-rr|active-backup|balance-xor|broadcast|802.3ad|balance-tlb|balance-alb port/ports:[text]
    options:bond-options ports-config:[bond-port]`,
  'bond-port': '? name!:text priority:i32 queue-id:u16',
  'bond-options': `miimon,updelay,downdelay,arp_interval,lp_interval,min_links,packets_per_slave,resend_igmp:u32
    ad_actor_sys_prio,ad_user_port_key:u16 num_grat_arp,num_unsol_na,arp_missed_max:u8
    primary,arp_ip_target,ad_actor_system:text tlb_dynamic_lb,use_carrier,balance-slb/balance_slb:flag
    ad_select:#stable|bandwidth|count all_slaves_active:#dropped|delivered arp_all_targets:#any|all
    arp_validate:#none|active|backup|all|filter|filter_active|filter_backup fail_over_mac:#none|active|follow
    lacp_rate:#slow|fast primary_reselect:#always|better|failure
    xmit_hash_policy:#layer2|layer3+4|layer2+3|encap2+3|encap3+4|vlan+srcmac lacp_active,ns_ip6_target:any`,
  vlan: `base-iface!:text id!:u16 protocol:802.1q|802.1ad registration-protocol:gvrp|mvrp|none
    reorder-headers,loose-binding:bool ingress-qos-map,egress-qos-map:any`,
  vxlan: 'base-iface:text id!:u32 learning:bool local,remote:ip destination-port:u16',
  vrf: 'port/ports:[text] route-table-id:u32',
  'mac-vlan': 'base-iface!:text mode!:vepa|bridge|private|passthru|source|unknown promiscuous/accept-all-mac:flag',
  ipvlan: 'base-iface:text mode:l2|l3|l3s private,vepa:flag',
  infiniband: 'mode!:datagram|connected base-iface:text pkey:u16',
  macsec: `? base-iface!,mka-cak,mka-ckn:text encrypt!,send-sci!:bool port!:=u32 validation!:disabled|check|strict
    offload:off|phy|mac`,
  hsr: '? port1!,port2!,supervision-address:text multicast-spec!:=u8 protocol!,interlink:any',
  libreswan: `right!,rightid,rightrsasigkey,rightcert,rightsubnet,left,leftid,leftrsasigkey,leftcert,leftsubnet:text
    ikev2,psk,ikelifetime,salifetime,ike,esp,dpdaction,authby:text dpddelay,dpdtimeout:u64 type:tunnel|transport
    leftmodecfgclient,require-id-on-certificate:bool hostaddrfamily,clientaddrfamily:ipv4|ipv6
    ipsec-interface:ipsec-interface
    nm-auto-defaults,rightca,leftprotoport,rightprotoport,leftsubnets,rightsubnets,leftsendcert:any`,

  'linux-bridge': 'options:bridge-options port/ports:[bridge-port]',
  'bridge-port': 'name!:text stp-hairpin-mode:flag stp-path-cost:u32 stp-priority:u16 vlan:port-vlan',
  'bridge-options': `stp:stp group-addr:text group-forward-mask,group-fwd-mask:u16 gc-timer,hello-timer:=u64
    hash-max,mac-ageing-time,multicast-last-member-count,multicast-startup-query-count:u32
    multicast-last-member-interval,multicast-membership-interval,multicast-querier-interval:u64
    multicast-query-interval,multicast-query-response-interval,multicast-startup-query-interval:u64
    multicast-querier,multicast-query-use-ifaddr,multicast-snooping:flag multicast-router:multicast-router
    vlan-protocol:802.1q|802.1ad vlan-default-pvid:=u16`,
  stp: 'enabled:flag forward-delay:2..30 hello-time:1..10 max-age:6..40 priority:u16',
  'port-vlan': 'mode:trunk|access enable-native:flag tag:u16 trunk-tags:[trunk-tag]',
  'trunk-tag': 'id:u16 id-range:tag-range',
  'tag-range': 'min!,max!:u16',
  'ovs-bridge': 'options:ovs-options port/ports:[ovs-port] allow-extra-patch-ports:bool allow-extra-ports:any',
  'ovs-options': 'stp:ovs-stp rstp,mcast-snooping-enable:flag fail-mode,datapath:text',
  'ovs-stp': 'enabled:flag forward-delay,hello-time,max-age:u8 priority:u16',
  'ovs-port': 'name!:text link-aggregation:ovs-bond vlan:port-vlan',
  'ovs-bond': `mode:active-backup|balance-slb|balance-tcp|lacp port/ports:[ovs-bond-port] ovs-db:ovs-db
    bond-downdelay,bond-updelay:u32`,
  'ovs-bond-port': '? name!:text',
  patch: 'peer!:text',
  dpdk: 'devargs!:text rx-queue/n_rxq:=u32 n_rxq_desc,n_txq_desc:queue-size lsc-interrupt:any',
}

/** The types of interface, with the keys that each adds to those of `interface`. */
export const INTERFACE_TYPES: Readonly<Record<string, string>> = {
  ethernet: 'ethernet:ethernet veth:veth',
  veth: 'ethernet:ethernet veth:veth',
  bond: 'link-aggregation:bond',
  vlan: 'vlan:vlan',
  'linux-bridge': 'bridge:linux-bridge',
  'ovs-bridge': 'bridge:ovs-bridge',
  'ovs-interface': 'patch:patch dpdk:dpdk',
  vrf: 'vrf:vrf',
  vxlan: 'vxlan:vxlan',
  'mac-vlan': 'mac-vlan:mac-vlan',
  'mac-vtap': 'mac-vtap:mac-vlan',
  ipvlan: 'ipvlan:ipvlan',
  infiniband: 'infiniband:infiniband',
  macsec: 'macsec:macsec',
  hsr: 'hsr:hsr',
  ipsec: 'libreswan:libreswan',
  'ip-tunnel': 'ip-tunnel:any',
  dummy: '',
  loopback: '',
  xfrm: '',
}

/** Other tools' words for NMState's keys, as `key:word,word`. They count in a map that has the key. */
export const OTHER_NAMES = `interfaces:ethernets,nics,devices,links dns-resolver:dns,nameservers,resolver,dns-config
  route-rules:routing-policy,rules routes:static-routes,routing server:nameserver,nameservers,addresses,dns
  search:domain,domains,search-domains,searches,dns-search name:device,ifname,interface-name,interface,set-name
  mac-address:mac,hwaddr,macaddr,cloned-mac-address controller:master link-aggregation:bond,bonding
  address:addresses,ipaddr,ip-address,ips dhcp:dhcp4,dhcp6 autoconf:accept-ra,slaac ip:address,addr,ipaddr,ip-address
  prefix-length:prefix,prefixlen,netmask,mask,subnet-mask,cidr,subnet destination:to,dest,dst,network
  next-hop-address:via,gateway,gw,next-hop,next-hop-ip next-hop-interface:dev,device,interface,next-hop-iface
  table-id:table,route-table,route-table-id route-table:table,table-id route-table-id:table,table-id,route-table
  ip-from:from ip-to:to port:slaves,interfaces,members options:parameters,bonding-opts id:vlan-id,vid,tag
  base-iface:link,parent,physdev,base-interface,base,dev miimon:mii-monitor-interval auto-negotiation:autoneg
  xmit_hash_policy:transmit-hash-policy feature:features,offload`

/** Keys of netplan, ifcfg, NetworkManager and NMState's wrappers that no one key replaces, under what to do instead. */
export const OTHER_KEYS: Readonly<Record<string, string>> = {
  'Add a route to `0.0.0.0/0` or `::/0` under `routes.config`.':
    'gateway gateway4 gateway6 gw default-gateway defroute',
  'List name servers under `dns-resolver.config.server`.': 'dns dns1 dns2 dns-servers nameserver nameservers',
  'List domains under `dns-resolver.config.search`.': 'dns-search search-domains',
  'Set `enabled`, `dhcp` and `address` under `ipv4` or `ipv6`.':
    'method bootproto dhcp4 dhcp6 addresses ipaddr ip-address netmask prefix ipv6init ipv6addr',
  'Set `state` to `up` or `down`.': 'onboot autoconnect',
  'Set `auto-dns`, `auto-gateway` or `auto-routes` under `ipv4` or `ipv6`.':
    'peerdns peerroutes ignore-auto-dns ignore-auto-routes never-default dhcp4-overrides dhcp6-overrides',
  'List every link under `interfaces`, each with its `type`.': 'ethernets bonds vlans bridges',
  'Set `mode`, `options` and `port` under `link-aggregation`.': 'slaves bonding-opts bond-mode parameters',
  'Set `identifier` and `mac-address`.': 'match',
  'Start the document at `interfaces`.': 'desiredState network networkConfig spec apiVersion kind renderer version',
}

/** Other tools' words for NMState's choices. They count where the choice is offered. */
export const OTHER_CHOICES = `802.3ad:lacp,8023ad,802.3 balance-rr:round-robin active-backup:failover,active-passive
  balance-xor:xor balance-tlb:tlb balance-alb:alb mac-address:mac up:present,enabled,active down:disabled
  802.1q:dot1q 802.1ad:qinq linux-bridge:bridge bond:bonding ethernet:eth,802-3-ethernet,physical`
