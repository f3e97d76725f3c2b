// Written by `npm run generate`.
import awsAmi from './ami.ts'
import awsEdgePool from './edge-pool.ts'
import awsHostPlacement from './host-placement.ts'
import awsHostedZone from './hosted-zone.ts'
import awsIamProfile from './iam-profile.ts'
import awsLoadBalancer from './load-balancer.ts'
import awsMachineChoice from './machine-choice.ts'
import awsRootVolume from './root-volume.ts'
import awsSecurityGroups from './security-groups.ts'
import awsSubnetRoles from './subnet-roles.ts'
import awsSubnetSize from './subnet-size.ts'
import awsSubnets from './subnets.ts'
import awsUserTags from './user-tags.ts'
import awsVpcSize from './vpc-size.ts'

export default [
  awsAmi,
  awsEdgePool,
  awsHostPlacement,
  awsHostedZone,
  awsIamProfile,
  awsLoadBalancer,
  awsMachineChoice,
  awsRootVolume,
  awsSecurityGroups,
  awsSubnetRoles,
  awsSubnetSize,
  awsSubnets,
  awsUserTags,
  awsVpcSize,
]
