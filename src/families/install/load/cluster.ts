import type { Networks } from '../../../model/network.ts'
import type { Platform } from '../../../model/platform.ts'
import type { Method } from '../../../model/target.ts'
import type { Field } from '../../../syntax/field.ts'
import type { Value } from '../../../syntax/value.ts'
import type { Conversion } from './convert.ts'
import type { Decoded } from './decode.ts'
import type { UnknownKey } from './strays.ts'

/** The parsed files of a 4.x cluster in one template view. At least one of the two is there. */
export interface InstallInput {
  readonly config: Value | undefined
  readonly agent: Value | undefined
  /** The config sits in a Secret or ConfigMap, whose consumer fills in or blanks the credentials. */
  readonly isEmbedded: boolean
  /** The method that findings are reported for. */
  readonly method?: Method
  /** The stated release is newer than our tables. */
  readonly isNewerThanKnown: boolean
}

/** A 4.x cluster as the installer sees it once loading is done. */
export interface InstallCluster extends Pick<Decoded, 'mistyped' | 'reprinted'> {
  readonly input: InstallInput
  /**
   * install-config with keys in the installer's spelling, deprecated keys converted (the old ones stay readable) and
   * defaults applied. Nulls and unknown keys are absent; a value of the wrong type is unknown. All of it is unknown
   * when only an agent-config was found.
   */
  readonly config: Field
  /** agent-config, loaded the same way. Unknown when there is none. */
  readonly agent: Field
  /** The platform that the installer picks, unless there is none or a template hides it. */
  readonly platformName: Platform | undefined
  /** `platform.<platformName>` */
  readonly platform: Field
  /** The platforms that the config or a pool has a section for, as `platformSectionsIn` gives them. */
  readonly sections: string
  /** The control plane, arbiter and compute pools. */
  readonly pools: readonly Field[]
  readonly networks: Readonly<Record<'machine' | 'service' | 'pod', Networks>>
  readonly unknownKeys: readonly UnknownKey[]
  readonly conversions: readonly Conversion[]
}
