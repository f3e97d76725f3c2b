import { whereOn } from '../../../scopes.ts'

export const withLogging = whereOn('openshift_logging_install_logging', 'openshift_hosted_logging_deploy')
