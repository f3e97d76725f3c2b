import { PLATFORMS, type Platform } from '../../../model/platform.ts'
import type { Target } from '../../../model/target.ts'
import { Field, UNSEEN } from '../../../syntax/field.ts'
import type { Value } from '../../../syntax/value.ts'
import { AGENT_CONFIG, INSTALL_CONFIG, type KeyType } from '../facts/keys.ts'
import type { InstallCluster, InstallInput } from './cluster.ts'
import { convert } from './convert.ts'
import { decode, type Decoded } from './decode.ts'
import { applyDefaults, poolsOf } from './defaults.ts'
import { networksIn } from './networks.ts'
import { platformSectionsIn } from './sections.ts'
import { explainStrays } from './strays.ts'

const NOT_FOUND: Decoded = {
  root: UNSEEN,
  strays: [],
  mistyped: [],
  reprinted: [],
}

function pickPlatform(platforms: Field): Platform | undefined {
  const { children, count } = platforms
  const chosen = count === 1 ? children : children.filter(({ isPresent }) => isPresent)
  return PLATFORMS.find((name) => chosen.some(({ step }) => step === name))
}

/** Follows the installer's steps: decode, convert deprecated keys, apply defaults. */
export function loadInstall(input: InstallInput, target: Target): InstallCluster {
  const read = (document: Value | undefined, type: KeyType): Decoded =>
    document ? decode(document, type, target) : NOT_FOUND
  const install = read(input.config, INSTALL_CONFIG)
  const agent = read(input.agent, AGENT_CONFIG)
  const unknownKeys = [...explainStrays(install, INSTALL_CONFIG, target), ...explainStrays(agent, AGENT_CONFIG, target)]

  const config = install.root
  const platforms = config.child('platform')
  const platformName = pickPlatform(platforms)
  const sections = platformSectionsIn(config)
  const conversions = convert(config, sections, target)
  applyDefaults(config, platformName, target)
  return {
    input,
    config,
    agent: agent.root,
    platformName,
    platform: platforms.child(platformName ?? ''),
    sections,
    pools: poolsOf(config),
    networks: networksIn(config),
    unknownKeys,
    mistyped: [...install.mistyped, ...agent.mistyped],
    reprinted: [...install.reprinted, ...agent.reprinted],
    conversions,
  }
}
