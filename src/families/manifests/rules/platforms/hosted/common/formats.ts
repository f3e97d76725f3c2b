import { patternFormat, type Format } from '../../../../../../formats/format.ts'
import { DASHED_UUID } from '../../../../../../formats/name.ts'
import { quote } from '../../../../../../support/quote.ts'

export const LABEL = patternFormat(
  /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/,
  'made of lower-case letters, digits and inner hyphens',
)

export const IMAGE = patternFormat(/^\w\S+$/, 'an image with no white space', (text) => text.trim())

export const PAUSE = patternFormat(
  /^(?:\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d.*|[Tt]rue|[Ff]alse)$/,
  '`true`, `false` or a time such as `2030-01-31T08:00:00Z`',
)

export const AWS_TAG = patternFormat(/^[\w.:/=+@-]+$/, 'made of letters, digits and `_.:/=+@-`')

export const AWS_TAGS = ['platform.aws.resourceTags.*.key', 'platform.aws.resourceTags.*.value']

export const PLAIN_UUID = patternFormat(new RegExp(`^${DASHED_UUID}$`), 'a UUID')

/** The ID of an Azure resource: `Microsoft.Network/virtualNetworks/NAME`, after the subscription and the group. */
export function azureId(resource: string, flags = ''): Format {
  const path = `/subscriptions/NAME/resourceGroups/NAME/providers/${resource}`
  return patternFormat(
    new RegExp(`^${path.replaceAll('NAME', '[^/]*[^/.]')}$`, flags),
    `an ID of the form ${quote(path)}`,
  )
}

export const AZURE_SUBNET = azureId('Microsoft.Network/virtualNetworks/NAME/subnets/NAME')
