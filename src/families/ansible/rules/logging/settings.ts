import { patternFormat, type Format } from '../../../../formats/format.ts'
import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isEnterprise, TRUE } from '../../scopes.ts'
import { withLogging } from './common/scopes.ts'

const STORAGE_TYPE = 'openshift_logging_elasticsearch_storage_type'
const APPENDERS = 'openshift_logging_es_log_appenders'
const FLUENTD_HOST = 'openshift_logging_fluentd_app_host'
const MUX_HOST = 'openshift_logging_mux_app_host'

/** For a variable with a default, which a blank value takes away. */
const isWritten = (name: string) => (vars: Field) => vars.child(name).isWritten

function imageVersion(newest: `3.${number}`): Format {
  const pattern = new RegExp(`^(?:latest$|v?\\d\\.[5-${newest.slice(2)}])`)
  return patternFormat(pattern, `\`latest\`, or a version from 3.5 to ${newest}`)
}

export default {
  id: 'logging/settings',
  severity: 'error',
  releases: '3.5+',
  check: table(withLogging, [
    { at: `${APPENDERS}.*`, oneOf: ['file', 'console'], releases: '3.5' },
    { at: APPENDERS, required: true, when: isWritten(APPENDERS), releases: '3.6+' },
    { at: FLUENTD_HOST, required: true, when: isWritten(FLUENTD_HOST), releases: '3.6+' },
    {
      at: MUX_HOST,
      required: true,
      when: (vars) => isWritten(MUX_HOST)(vars) && TRUE(vars.child('openshift_logging_use_mux')),
      releases: '3.6+',
    },
    {
      at: 'openshift_logging_elasticsearch_deployment_type',
      oneOf: ['data-master', 'data-client', 'master', 'client'],
      releases: '3.6+',
    },
    { at: 'openshift_logging_image_version', format: imageVersion('3.6'), releases: '3.6' },
    {
      at: ['', 'curator_', 'elasticsearch_', 'fluentd_', 'kibana_'].map(
        (part) => `openshift_logging_${part}image_version`,
      ),
      format: imageVersion('3.9'),
      releases: '3.8',
    },
    {
      at: 'openshift_logging_mux_client_mode',
      oneOf: ['minimal', 'maximal'],
      aliases: { min: 'minimal', minimum: 'minimal', max: 'maximal', maximum: 'maximal', full: 'maximal' },
      releases: '3.6+',
    },
    {
      at: 'openshift_logging_fluentd_deployment_type',
      oneOf: ['hosted', 'secure-aggregator', 'secure-host'],
      releases: '3.6+',
    },
    {
      at: 'openshift_logging_elasticsearch_kibana_index_mode',
      oneOfByRelease: { '3.7+': ['unique', 'shared_ops'], '3.9.41-3.9, 3.10.27+': ['shared_non_ops'] },
      releases: '3.7+',
    },
    {
      at: 'openshift_logging_eventrouter_sink',
      when: { openshift_logging_install_eventrouter: TRUE },
      oneOf: ['glog', 'stdout'],
      releases: '3.7+',
    },
    {
      at: 'openshift_logging_fluentd_es_copy',
      forbidden: true,
      releases: '3.7+',
      consequence: 'The installer stops on it whatever its value.',
      help: 'Send copies of the logs with `secure-forward`.',
      fix: (copy) => (TRUE(copy) ? undefined : removalOf(copy)),
    },
    {
      at: 'openshift_logging_mux_default_namespaces',
      when: { openshift_logging_use_mux: TRUE },
      forbidden: true,
      releases: '3.10+',
      consequence: INSTALLER_STOPS,
      help: 'List the projects in `openshift_logging_mux_namespaces`.',
    },
    {
      at: STORAGE_TYPE,
      when: { [STORAGE_TYPE]: 'hostmount' },
      needs: 'openshift_logging_elasticsearch_hostmount_path',
      releases: '3.11.130+',
    },
    { at: 'openshift_logging_kibana_session_timeout_seconds', min: 0, releases: '3.11.37+' },
    {
      at: 'openshift_logging_es5_techpreview',
      when: (vars) => TRUE(vars.child('openshift_logging_es5_techpreview')) && isEnterprise(vars),
      forbidden: true,
      releases: '3.9',
      consequence: 'The Elasticsearch 5 preview is for `origin` only, and the installer stops on it.',
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The logging settings have values that the logging roles accept.',
  why: `These roles run last, so they stop an install that is otherwise complete. Nothing is checked unless logging is
    installed.`,
  examples: [
    {
      release: '3.9',
      wrong: `
        openshift_logging_install_logging=true
        openshift_logging_mux_client_mode=maximum`,
      right: `
        openshift_logging_install_logging=true
        openshift_logging_mux_client_mode=maximal`,
    },
  ],
})
