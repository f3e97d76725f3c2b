import type { IpFamily } from '../../../formats/address.ts'
import { subnetOf } from '../../../model/addressing.ts'
import { mutate } from '../../../model/example.ts'
import { setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import { edgeOf } from '../host/common/subnet.ts'
import { eachLink, familyOf, forDocuments, type Nmstate } from './common/document.ts'
import type { Link } from './common/link.ts'
import { passed, REFUSED, REFUSED_BY_SOME } from './common/refusal.ts'
import { flagOf, isOff, isOn, numberOf } from './common/values.ts'
import { card } from './sample.ts'

const SMALLEST_IPV6_MTU = 1280

function checkAddresses(link: Link, { report }: SharedContext): void {
  for (const stack of link.stacks) {
    const { family } = stack
    for (const each of stack.addresses) {
      const { field, address, text = '', prefixLength = 0 } = each
      const edge = address && edgeOf(subnetOf(each), address)
      // A prefix length that is too long for IPv4 is reported as that.
      if (family === 4 && prefixLength > 32) continue
      if (address && familyOf(text) !== family) {
        report(
          field,
          `${field.shown} is an IPv${familyOf(text)} address, but stands under ${stack.settings.label}.`,
          REFUSED,
        )
      } else if (edge && stack.isOn && link.type !== 'loopback') {
        report(field, `${field.shown} is the ${edge} address of its subnet.`, {
          ...passed('Other machines may not reach the host.'),
          help: 'Correct it, or the prefix length.',
        })
      }
    }
  }
}

/** Whether NMState needs a family on this interface, for a route or a name server. */
function isNeeded(link: Link, family: IpFamily, document: Nmstate): boolean {
  if (document.routes.some((route) => route.family === family && document.linkAt(route.exit) === link)) return true
  const isIdle = (other: Link): boolean => other.ip(family).isOff || !other.ip(family).mayHaveAddress
  const hasServer = document.nameServers.children.some(({ text }) => text && familyOf(text) === family)
  return hasServer && document.isComplete && document.listed.every(isIdle)
}

function checkEnabled(link: Link, { report }: SharedContext, document: Nmstate): void {
  for (const stack of link.stacks) {
    if (!document.isSound || !stack.isOff || !stack.mayHaveAddress) continue
    const { family } = stack
    const enabled = stack.settings.child('enabled')
    const isRefused = isNeeded(link, family, document)
    if (!isRefused && !enabled.isAbsent) continue
    const problem = `IPv${family} is off on ${link.name.shown}, as ${enabled.label} is not \`true\``
    report(enabled, `${problem}${isRefused ? ', but a route or name server needs it' : ''}.`, {
      ...(isRefused ? REFUSED : passed('NMState ignores its addresses and DHCP.')),
      fix: enabled.isAbsent ? setTo(enabled, true) : undefined,
    })
  }
}

function checkIpv6(link: Link, { report }: SharedContext, { isSound }: Nmstate): void {
  if (!link.ip(6).isOn) return
  const [settings, mtu] = [link.ip(6).settings, link.field.child('mtu')]
  const [autoconf, token] = [settings.child('autoconf'), settings.child('token')]
  if (numberOf(mtu) < SMALLEST_IPV6_MTU && link.type !== 'ovs-bridge') {
    report(mtu, `${mtu.label} is ${mtu.shown}, but IPv6 needs at least ${SMALLEST_IPV6_MTU}.`, REFUSED)
  }
  if (isSound && isOn(autoconf) && isOff(settings.child('dhcp'))) {
    report(autoconf, `${autoconf.label} needs \`dhcp\` to be on too.`, REFUSED)
  }
  if (flagOf(autoconf) === false && token.text && token.text !== '::') {
    report(token, `${token.label} cannot be set while ${autoconf.label} is off.`, REFUSED)
  }
}

function checkWait(link: Link, { report }: SharedContext, { isSound }: Nmstate): void {
  const wait = link.field.child('wait-ip')
  const stack = link.stacks.find((each) => each.isOff && wait.text?.includes(`ipv${each.family}`))
  if (!stack || !isSound || stack.mayHaveAddress) return
  report(
    wait,
    `${wait.label} is ${wait.shown}, but IPv${stack.family} is off.`,
    passed('It waits for an address that never comes.'),
  )
}

function checkLoopback(link: Link, { report }: SharedContext): void {
  for (const stack of link.stacks) {
    const { family, settings } = stack
    const dhcp = settings.child('dhcp')
    if (stack.isOn && isOn(dhcp)) report(dhcp, 'The loopback interface cannot use DHCP.', REFUSED)
    if (flagOf(settings.child('enabled')) !== false) continue
    const problem = `IPv${family} cannot be off on the loopback interface.`
    report(settings.child('enabled'), problem, family === 4 ? REFUSED : REFUSED_BY_SOME)
  }
}

export default {
  id: 'nmstate/address',
  severity: 'error',
  releases: '4.10+',
  check: forDocuments(
    eachLink('all', checkAddresses, checkEnabled, checkIpv6, checkWait),
    eachLink(['loopback'], checkLoopback),
  ),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The IP settings of each interface in an NMState document are switched on and agree with each other.',
  why:
    '`enabled` is false unless it is set, and NMState then drops the addresses. It refuses an address of the ' +
    'other family, IPv6 on an MTU below 1280, and `autoconf` without `dhcp`. It passes the first or last address ' +
    'of an IPv4 subnet, which is no address for a host.',
  examples: [
    mutate(card(), 'ip: 10.0.0.10', 'ip: fd00::10'),
    mutate(card('    mtu: 1500', '    ipv6: { enabled: true }'), '1500', '1200'),
  ],
})
