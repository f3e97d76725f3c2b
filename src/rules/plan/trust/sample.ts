// Certificates for the rules' examples. Their key was thrown away.

const VALID_CERTIFICATE = `
MIHTMIGGAgEBMAUGAytlcDAVMRMwEQYDVQQDDApFeGFtcGxlIENBMCAXDTIwMDEw
MTAwMDAwMFoYDzIxMjAwMTAxMDAwMDAwWjAVMRMwEQYDVQQDDApFeGFtcGxlIENB
MCowBQYDK2VwAyEAUSkL8zNwoPeKnoho2tSK9fldU6Z6Arh7QIUS4S5KyqQwBQYD
K2VwA0EABbqa96NhJmhneqOZdQg5bEvdIF0KAByOxmV5yVvyqEHOOqLHk2AlE5de
rthYwxSycSmrquGd9W4qvF8K7CzWCA==`

export const EXPIRED_CERTIFICATE = `
MIHRMIGEAgECMAUGAytlcDAVMRMwEQYDVQQDDApFeGFtcGxlIENBMB4XDTIwMDEw
MTAwMDAwMFoXDTIxMDEwMTAwMDAwMFowFTETMBEGA1UEAwwKRXhhbXBsZSBDQTAq
MAUGAytlcAMhAFEpC/MzcKD3ip6IaNrUivX5XVOmegK4e0CFEuEuSsqkMAUGAytl
cANBAGpHKlBGnWktyiSbmme0/Vvhjl4dy6eZ/Pv2ewXlImGTwMTZ9EcyXBl0OuQb
/SmP46P4GcVoZsVCsvjrwjSuog0=`

export function sampleBundle(style: '|' | '>', base64 = VALID_CERTIFICATE): string {
  const block = `\n-----BEGIN CERTIFICATE-----${base64}\n-----END CERTIFICATE-----`
  return `additionalTrustBundle: ${style}${block.replaceAll('\n', '\n  ')}`
}
