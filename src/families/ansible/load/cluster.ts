import type { Field } from '../../../syntax/field.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import type { Value } from '../../../syntax/value.ts'
import type { Definition, Definitions } from './definitions.ts'
import type { Section } from './sections.ts'

/** The files of a cluster that openshift-ansible installs. Any of the lists may be empty. */
export interface AnsibleFiles {
  /** The folder that `group_vars` and `host_vars` lie in; `''` is the root. */
  readonly folder: string
  /** One inventory, or the files of an inventory folder in name order. */
  readonly inventories: readonly SourceFile[]
  /** Everything under `group_vars` and `host_vars`, whether or not Ansible would read it. */
  readonly vars: readonly SourceFile[]
  /** Files passed with `-e @file`, such as `provisioning_vars.yml`. */
  readonly extraVars: readonly SourceFile[]
  readonly sysconfigs: readonly SourceFile[]
  readonly masterConfigs: readonly SourceFile[]
}

export interface InventoryHost {
  readonly name: string
  /** Where the host is first named, as a scalar to report on. */
  readonly at: Field
  /** Every group it belongs to, through children too. */
  readonly groups: ReadonlySet<string>
  /** Its variables after precedence, with plain `{{ references }}` resolved. */
  readonly vars: Field
  /** The lines and files that give this host variables of its own, weakest first. */
  readonly ownLayers: readonly Value[]
}

/** One section or file of a group's variables. */
export interface GroupVars {
  readonly group: string
  /** Whether the group descends from another. */
  readonly isBelow: (group: string) => boolean
  readonly vars: Field
}

export interface Group {
  readonly name: string
  /** Its heading, or else the top of the inventory. */
  readonly at: Field
  /** The hosts that we can see and name, through children too. */
  readonly hosts: readonly InventoryHost[]
  /** No template or dynamic source can add a host. Count hosts, or call one missing, only then. */
  readonly isComplete: boolean
  /** What a host gets from this group and those above it. */
  readonly vars: Field
}

/** A cluster as openshift-ansible sees it, in one template view. */
export interface AnsibleCluster {
  readonly files: AnsibleFiles
  /** An undeclared group is empty. */
  group(name: string): Group
  /** The hosts in masters, nodes, etcd, lb, nfs, the GlusterFS groups and the `new_*` groups. */
  readonly hosts: readonly InventoryHost[]
  /**
   * One variable set for each kind of host in these groups (by default, those of `hosts`). Hosts are of one kind when
   * they differ in nothing that a rule could object to. With no hosts to go by, the one set is that of `vars`.
   */
  varsOf(...groups: string[]): readonly Field[]
  /** The first master's variables, which most roles run with; without masters, those of `OSEv3` and `all`. */
  readonly vars: Field
  readonly definitions: Definitions
  /** A variable's definitions in all the branches and loops of a template, unless more may be out of sight. */
  everyDefinitionOf(name: string): readonly Definition[] | undefined
  /** Every word inside the template expressions of the cluster's files. */
  templateWords(): ReadonlySet<string>
  readonly groupVars: readonly GroupVars[]
  /** The inventory as it is written. */
  readonly sections: readonly Section[]
  /** The files under `group_vars` and `host_vars` that Ansible opens, or may open for a group or host out of sight. */
  readonly openedFiles: readonly SourceFile[]
  /** Each node or master sysconfig file as a map of its assignments. */
  readonly sysconfigs: readonly Field[]
  readonly masterConfigs: readonly Field[]
}
