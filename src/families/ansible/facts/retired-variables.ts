import type { ReleaseRange } from '../../../formats/release.ts'
import { lazy } from '../../../support/memoized.ts'

/** What became of a variable. */
export interface Retirement {
  /** The releases that stop when it is defined, whatever its value. */
  readonly refusedIn?: ReleaseRange
  /** The releases that still run, but have it on their way out. */
  readonly deprecatedIn?: ReleaseRange
  /** The variable that takes the same value. */
  readonly renamedTo?: string
  /** What to do where a new name is not enough. */
  readonly advice?: string
  /** The release does by itself what the variable asked for, so nothing is lost by removing it. */
  readonly isNeedless?: true
}

type Entry = [name: string, retirement: Retirement]

function each(names: string, retirement: Retirement): Entry[] {
  return names.split(' ').map((name) => [name, retirement])
}

/** Variables that moved from one prefix to another. An ending that changed too is written `old>new`. */
function moved(from: string, to: string, endings: string, retirement: Retirement): Entry[] {
  return endings.split(/\s+/).map((ending) => {
    const [before, after = before] = ending.split('>')
    return [`${from}_${before}`, { ...retirement, renamedTo: `${to}_${after}` }]
  })
}

/** Variables that held a part of an image's name, for each of these components. */
function imageParts(components: string, endings: string, refusedIn: ReleaseRange = '3.10'): Entry[] {
  return components.split(/\s+/).flatMap((component) => {
    const advice = `Name the whole image in \`openshift_${component}_image\`.`
    return endings.split(' ').map((ending): Entry => [`openshift_${component}_${ending}`, { refusedIn, advice }])
  })
}

const REFUSED_LATER: Retirement = { deprecatedIn: '3.7-3.10', refusedIn: '3.11' }
const IGNORED_LATER: Retirement = { deprecatedIn: '3.7-3.10' }
const LOGGING = ['openshift_hosted_logging', 'openshift_logging'] as const
const LOGGING_OPS = ['openshift_hosted_loggingops', 'openshift_loggingops'] as const
const METRICS = ['openshift_hosted_metrics', 'openshift_metrics'] as const
const STORAGE = 'storage_kind storage_host storage_labels storage_volume_size'
const NFS_STORAGE = 'storage_nfs_directory storage_volume_name'
const DEPLOYER = 'deployer_prefix>image_prefix deployer_version>image_version'

/** Most of these lost `hosted` from their names in 3.7. */
function loggingAndMetrics(): Entry[] {
  return [
    ...moved(
      ...LOGGING,
      `${STORAGE} ${DEPLOYER} storage_access_modes deploy>install_logging enable_ops_cluster>use_ops image_pull_secret
      master_public_url hostname>kibana_hostname ops_hostname>kibana_ops_hostname kibana_nodeselector
      kibana_ops_nodeselector curator_nodeselector curator_ops_nodeselector journal_source>fluentd_journal_source
      journal_read_from_head>fluentd_journal_read_from_head fluentd_nodeselector_label>fluentd_nodeselector`,
      REFUSED_LATER,
    ),
    ...moved(
      'openshift_hosted_logging_elasticsearch',
      'openshift_logging_es',
      'cluster_size ops_cluster_size nodeselector ops_nodeselector pvc_prefix instance_ram>memory_limit ' +
        'ops_instance_ram>ops_memory_limit',
      REFUSED_LATER,
    ),
    ...moved(
      'openshift_hosted_logging_elasticsearch',
      'openshift_logging_es',
      'pvc_dynamic pvc_size storage_group ops_pvc_dynamic ops_pvc_size ops_pvc_prefix',
      IGNORED_LATER,
    ),
    ...moved(...LOGGING, NFS_STORAGE, IGNORED_LATER),
    ...moved(...LOGGING_OPS, STORAGE, REFUSED_LATER),
    ...moved(...LOGGING_OPS, NFS_STORAGE, IGNORED_LATER),
    ...moved(
      ...METRICS,
      `${STORAGE} ${NFS_STORAGE} ${DEPLOYER} storage_access_modes deploy>install_metrics public_url>hawkular_hostname`,
      REFUSED_LATER,
    ),
    ...moved(...LOGGING, 'storage_nfs_options', {}),
    ...moved(...METRICS, 'storage_nfs_options duration resolution', {}),
    ['logging_ops_hostname', { refusedIn: '3.11', renamedTo: 'openshift_logging_kibana_ops_hostname' }],
    [
      'openshift_logging_namespace',
      { deprecatedIn: '3.10+', advice: 'Leave it out, so that logging goes into `openshift-logging`.' },
    ],
  ]
}

/** 3.10 names each image with one variable. */
function images(): Entry[] {
  return [
    ...imageParts(
      `descheduler grafana_proxy logging_curator logging_elasticsearch logging_elasticsearch_proxy logging_fluentd
      logging_kibana logging_kibana_proxy logging_mux prometheus prometheus_alertbuffer prometheus_node_exporter
      prometheus_proxy`,
      'image_prefix image_version',
    ),
    // The installer misspells two names in its list, and so lets the right spellings through.
    ...imageParts('logging', 'image_prefix image_verion'),
    ...imageParts('prometheus_alertmanager', 'image_version'),
    ...each('openshift_prometheus_altermanager_image_prefix', {
      refusedIn: '3.10',
      advice: 'Name the whole image in `openshift_prometheus_alertmanager_image`.',
    }),
    ...each('openshift_metrics_image_prefix openshift_metrics_image_version', {
      refusedIn: '3.10',
      advice: 'Name each whole image, as in `openshift_metrics_cassandra_image`.',
    }),
    ...imageParts(
      `docker_gc storage_glusterfs storage_glusterfs_block storage_glusterfs_heketi storage_glusterfs_s3
      storage_glusterfs_registry storage_glusterfs_registry_block storage_glusterfs_registry_heketi
      storage_glusterfs_registry_s3`,
      'version',
    ),
    ...imageParts('web_console', 'prefix version image_name'),
    ...imageParts('cockpit_deployer', 'prefix basename version', '3.10.36+'),
  ]
}

/** Those that belong to no family. */
function singleVariables(): Entry[] {
  return [
    ...each('openshift_hostname', {
      deprecatedIn: '3.10+',
      refusedIn: '3.10.54-3.10, 3.11.23+',
      advice: 'A node takes the name that `hostname -f` prints, so set the name on the host itself.',
    }),
    ...each('openshift_set_node_ip', {
      deprecatedIn: '3.10+',
      refusedIn: '3.10.147-3.10, 3.11.116+',
      advice: 'A node takes the address that its host name resolves to.',
    }),
    ...each('openshift_node_labels', {
      deprecatedIn: '3.10',
      refusedIn: '3.11',
      advice: "Put the labels in the `labels` of the node's group in `openshift_node_groups`.",
    }),
    ...each('openshift_node_kubelet_args', {
      deprecatedIn: '3.10',
      refusedIn: '3.11',
      advice: "Put the arguments in the `edits` of the node's group in `openshift_node_groups`.",
    }),
    ...each('oreg_url_master oreg_url_node', {
      refusedIn: '3.11',
      advice: 'Set `oreg_url`, which serves masters and nodes alike.',
    }),
    ...each('oreg_auth_credentials_replace', {
      refusedIn: '3.11',
      isNeedless: true,
      advice: 'Leave it out, since every run now updates the credentials.',
    }),
    ...each('openshift_master_extension_scripts openshift_master_extension_stylesheets openshift_master_extensions', {
      refusedIn: '3.9.3+',
      advice:
        'Serve the files yourself, and list them in `openshift_web_console_extension_script_urls` or ' +
        '`openshift_web_console_extension_stylesheet_urls`.',
    }),
    ...each('openshift_crio_use_rpm', {
      deprecatedIn: '3.9',
      advice: 'Leave it out, since 3.10 always takes CRI-O from a package.',
    }),
    ...moved('openshift_metrics_cassanda', 'openshift_metrics_cassandra', 'pvc_storage_class_name', {}),
    ['openshift_debug_level', { renamedTo: 'debug_level' }],
    ['osm_default_subdomain', { renamedTo: 'openshift_master_default_subdomain' }],
    ['openshift_aws_subnet_name', { renamedTo: 'openshift_aws_subnet_az' }],
  ]
}

const retirements = lazy(() => new Map([...loggingAndMetrics(), ...images(), ...singleVariables()]))

export function retirementOf(name: string): Retirement | undefined {
  return retirements().get(name)
}
