import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { TRUE, whereOn } from '../../scopes.ts'

const DATABASE = 'openshift_metering_hive_metastore_db'

export default {
  id: 'component/metering',
  severity: 'error',
  releases: '3.11',
  check: table(whereOn('openshift_metering_install'), [
    {
      at: `${DATABASE}_rds_instance_db_engine`,
      when: (vars) => TRUE(vars.child(`${DATABASE}_use_rds`)) && vars.child(`${DATABASE}_driver`).isAbsent,
      oneOf: ['mysql', 'postgres'],
      ignoreCase: true,
      aliases: { postgresql: 'postgres' },
      consequence: 'The installer has no driver for any other engine, and stops.',
    },
  ]),
} satisfies Rule<AnsibleCluster>

const ON_RDS = `
  openshift_metering_install=true
  ${DATABASE}_use_rds=true
  ${DATABASE}_rds_instance_db_engine=postgres`

export const page = (): Page => ({
  summary: "Metering's database on RDS is MySQL or PostgreSQL.",
  why: `The role knows the drivers of these two. Another engine needs \`${DATABASE}_driver\`.`,
  examples: [mutate(ON_RDS, 'postgres', 'postgresql')],
})
