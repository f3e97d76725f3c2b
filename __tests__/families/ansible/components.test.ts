import { testFaults } from './faults.ts'

const management = (lines) => `openshift_management_install_management=true\n${lines}`
const STORAGE_CLASS = 'openshift_management_storage_class'
const PRECONFIGURED = `${STORAGE_CLASS}=preconfigured`
const DATABASE =
  `openshift_management_template_parameters={'DATABASE_USER': 'a', 'DATABASE_PASSWORD': '{{ vaulted }}', ` +
  `'DATABASE_IP': '192.0.2.1', 'DATABASE_PORT': '5432'«|, 'DATABASE_NAME': 'a'»}`
const logging = (lines) => `openshift_logging_install_logging=true\nopenshift_logging_es_nodeselector={}\n${lines}`
const metrics = (lines) => `openshift_metrics_install_metrics=true\n${lines}`
const CLOUD = 'openshift_cloudprovider_kind'
const DATA_NETWORK = '→openstack_private_data_network_name=data'

testFaults({
  'component/management': [
    ['3.11', management(`${PRECONFIGURED}\nopenshift_management_app_template=miq«|-template»`)],
    ['3.11', management(`${STORAGE_CLASS}=«local|preconfigured»`)],
    ['3.11', management(`→${STORAGE_CLASS}=nfs_external\n«|openshift_management_storage_nfs_external_hostname=a»`)],
    ['3.11', management(`→${STORAGE_CLASS}=cloudprovider\n«|${CLOUD}=aws»`)],
    ['3.9', management(`${STORAGE_CLASS}=cloudprovider\n${CLOUD}=«azure|gce»`)],
    ['3.10', management(`${PRECONFIGURED}\n→openshift_management_app_template=miq-template-ext-db\n${DATABASE}`)],
    [
      '3.7',
      `deployment_type=openshift-enterprise\n→${management(PRECONFIGURED)}\n«|openshift_management_install_beta=true»`,
    ],
  ],
  'logging/node-selector': [
    ['3.11', logging('→openshift_logging_use_ops=true\n«|openshift_logging_es_ops_nodeselector={}»')],
  ],
  'component/service-broker': [
    ['3.11', 'ansible_service_broker_registry_organization=«|bundles»'],
    ['3.11', `deployment_type=openshift-enterprise\nansible_service_broker_registry_type=«dockerhub|rhcc»`],
    ['3.6', 'openshift_enable_service_catalog=true\nansible_service_broker_install=«true|false»'],
  ],
  'metrics/subdomain': [['3.9', '→openshift_hosted_metrics_deploy=true\n«openshift_master_default_subdomain=|»']],
  'logging/overruled-variable': [
    [
      '3.9',
      logging('openshift_logging_es_pvc_size=20Gi\nopenshift_logging_elasticsearch_pvc_size=«30|20»Gi'),
      'warning',
    ],
  ],
  'provisioning/dns-zone': [
    [
      '3.11',
      'openshift_openstack_public_dns_domain=example.org\nopenshift_openstack_nsupdate_zone=«a|openshift».example.org',
    ],
    ['3.11', 'openshift_openstack_nsupdate_zone=example.«org|com»', 'warning'],
  ],
  'logging/settings': [
    ['3.5', logging(`openshift_logging_es_log_appenders=['«syslog|console»']`)],
    ['3.11', logging(`openshift_logging_es_log_appenders=[«|'console'»]`)],
    ['3.11', logging('openshift_logging_fluentd_app_host=«|logs»')],
    ['3.11', logging('openshift_logging_use_mux=true\nopenshift_logging_mux_app_host=«|logs»')],
    ['3.11', logging('openshift_logging_elasticsearch_deployment_type=data«|-master»')],
    ['3.6', logging('openshift_logging_image_version=v3.«7|6».1')],
    ['3.8', logging('openshift_logging_kibana_image_version=«stable|latest»')],
    ['3.11', logging('openshift_logging_fluentd_deployment_type=«secure|secure-host»')],
    ['3.7', logging('openshift_logging_elasticsearch_kibana_index_mode=shared«_non|»_ops')],
    ['3.11', logging('openshift_logging_install_eventrouter=true\nopenshift_logging_eventrouter_sink=«file|glog»')],
    ['3.11', logging(`openshift_logging_use_mux=true\nopenshift_logging_mux«_default|»_namespaces=['a']`)],
    [
      '3.11',
      logging(`→openshift_logging_elasticsearch_storage_type=hostmount
«|openshift_logging_elasticsearch_hostmount_path=/srv/logs»`),
    ],
    ['3.11', logging('openshift_logging_kibana_session_timeout_seconds=«-1|0»')],
  ],
  'metrics/cassandra-storage': [
    ['3.6', metrics('openshift_hosted_metrics_storage_kind=«openstack|dynamic»')],
    ['3.11', metrics('→openshift_metrics_storage_kind=glusterfs\n«|openshift_metrics_cassandra_storage_type=pv»')],
    ['3.11', metrics('openshift_metrics_cassandra_pvc_name=a\nopenshift_metrics_cassandra_replicas=«2|1»')],
  ],
  'provisioning/elb-certificate': [
    [
      '3.11',
      `openshift_aws_iam_cert_path=a.crt
openshift_aws_iam_cert_key_path=a.key
openshift_aws_create_iam_cert=«false|true»`,
    ],
  ],
  'provisioning/openstack-network': [
    ['3.11', 'openshift_openstack_clusterid=a\n→openshift_use_kuryr=true\n«|kuryr_openstack_public_net_id=a»'],
    ['3.11', `${DATA_NETWORK}\nopenshift_use_flannel=true\n«openshift_openstack_provider_network_name=a|»`],
    ['3.11', `${DATA_NETWORK}\nopenshift_use_flannel=«false|true»`],
  ],
})
