// Written by `npm run generate`.
import nmstateAddress from './address.ts'
import nmstateBalanceAlb from './balance-alb.ts'
import nmstateBaseInterface from './base-interface.ts'
import nmstateBond from './bond.ts'
import nmstateBridge from './bridge.ts'
import nmstateConflict from './conflict.ts'
import nmstateDefaultRoute from './default-route.ts'
import nmstateDns from './dns.ts'
import nmstateInterface from './interface.ts'
import nmstateKey from './key.ts'
import nmstatePort from './port.ts'
import nmstateRoute from './route.ts'
import nmstateRouteRule from './route-rule.ts'
import nmstateValue from './value.ts'

export default [
  nmstateAddress,
  nmstateBalanceAlb,
  nmstateBaseInterface,
  nmstateBond,
  nmstateBridge,
  nmstateConflict,
  nmstateDefaultRoute,
  nmstateDns,
  nmstateInterface,
  nmstateKey,
  nmstatePort,
  nmstateRoute,
  nmstateRouteRule,
  nmstateValue,
]
