// Written by `npm run generate`.
import powervsMachineChoice from './machine-choice.ts'
import powervsMachineNetwork from './machine-network.ts'
import powervsMachineSize from './machine-size.ts'
import powervsSshKey from './ssh-key.ts'
import powervsWorkspace from './workspace.ts'
import powervsZone from './zone.ts'

export default [
  powervsMachineChoice,
  powervsMachineNetwork,
  powervsMachineSize,
  powervsSshKey,
  powervsWorkspace,
  powervsZone,
]
