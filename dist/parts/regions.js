"use strict";
const require_engine = require("./engine.js");
function byRelease(lists) {
	return require_engine.lazy(() => Object.fromEntries(require_engine.entriesOf(lists).map(([range, names]) => [range, names.split(/\s+/)])));
}
const awsRegions = byRelease({
	"4.1+": `us-east-1 us-east-2 us-west-1 us-west-2 ca-central-1 sa-east-1 eu-central-1 eu-west-1 eu-west-2 eu-west-3
    ap-northeast-1 ap-northeast-2 ap-south-1 ap-southeast-1 ap-southeast-2`,
	"4.2+": "eu-north-1",
	"4.3+": "me-south-1",
	"4.5+": `af-south-1 ap-east-1 ap-east-2 ap-northeast-3 ap-south-2 ap-southeast-3 ap-southeast-4 ap-southeast-5
    ap-southeast-6 ap-southeast-7 ca-west-1 eu-central-2 eu-south-1 eu-south-2 il-central-1 me-central-1 mx-central-1
    cn-north-1 cn-northwest-1 eusc-de-east-1 us-gov-east-1 us-gov-west-1 us-iso-east-1 us-iso-west-1 us-isob-east-1
    us-isob-west-1 us-isof-east-1 us-isof-south-1 eu-isoe-west-1`
});
const awsRegionsWithoutAmi = byRelease({
	"4.6+": "cn-north-1 cn-northwest-1",
	"4.6-4.9": "us-gov-east-1 us-gov-west-1",
	"4.7+": "us-iso-east-1",
	"4.12+": "us-iso-west-1 us-isob-east-1"
});
const AWS_LATER_REGIONS_WITHOUT_AMI = /^(?:eusc-|eu-isoe-|us-isof-|us-isob-west-)/;
const azureRegions = byRelease({ "4.1+": `centralus eastus eastus2 westus westus2 westus3 northcentralus southcentralus westcentralus northeurope
    westeurope uksouth ukwest australiacentral australiacentral2 australiaeast australiasoutheast austriaeast
    belgiumcentral brazilsouth brazilsoutheast canadacentral canadaeast centralindia southindia westindia chilecentral
    denmarkeast eastasia southeastasia francecentral francesouth germanynorth germanywestcentral indonesiacentral
    israelcentral italynorth japaneast japanwest jioindiacentral jioindiawest koreacentral koreasouth malaysiawest
    mexicocentral newzealandnorth norwayeast norwaywest polandcentral qatarcentral southafricanorth southafricawest
    spaincentral swedencentral swedensouth switzerlandnorth switzerlandwest taiwannorth uaecentral uaenorth
    centraluseuap eastus2euap usgovarizona usgoviowa usgovtexas usgovvirginia usdodcentral usdodeast chinaeast
    chinaeast2 chinaeast3 chinanorth chinanorth2 chinanorth3 germanycentral germanynortheast` });
const gcpRegions = byRelease({
	"4.2+": `us-central1 us-east1 us-east4 us-west1 us-west2 europe-north1 europe-west1 europe-west2 europe-west3
    europe-west4 europe-west6 asia-east1 asia-east2 asia-northeast1 asia-northeast2 asia-south1 asia-southeast1
    australia-southeast1 northamerica-northeast1 southamerica-east1`,
	"4.6+": "asia-northeast3 asia-southeast2 us-west3 us-west4",
	"4.8+": "europe-central2",
	"4.10+": `africa-south1 asia-south2 asia-southeast3 australia-southeast2 europe-north2 europe-southwest1 europe-west8
    europe-west9 europe-west10 europe-west12 me-central1 me-central2 me-west1 northamerica-northeast2
    northamerica-south1 southamerica-west1 us-east5 us-south1`
});
const ibmCloudRegions = byRelease({
	"4.9+": "us-south us-east eu-gb eu-de jp-tok jp-osa au-syd ca-tor",
	"4.11+": "br-sao",
	"4.12+": "eu-es",
	"4.19+": "ca-mon in-che in-mum"
});
const powerVsRegions = byRelease({
	"4.11+": "dal eu-de sao",
	"4.11-4.14": "mon tok",
	"4.11-4.14, 4.16+": "lon osa syd",
	"4.11-4.14, 4.18+": "tor us-east",
	"4.15+": "mad wdc",
	"4.18+": "us-south"
});
const powerVsVpcRegions = byRelease({
	"4.11+": "us-south us-east eu-de br-sao",
	"4.11-4.14, 4.16+": "eu-gb jp-osa au-syd",
	"4.11-4.14, 4.18+": "ca-tor",
	"4.11-4.14": "jp-tok",
	"4.15+": "eu-es"
});
const powerVsZones = byRelease({
	"4.11+": "dal12 eu-de-1 eu-de-2",
	"4.11-4.14": "mon01 tok04",
	"4.11-4.14, 4.16+": "lon06 osa21 sao01 syd04",
	"4.11-4.14, 4.18+": "syd05 tor01 us-east",
	"4.11-4.14, 4.19+": "lon04",
	"4.14+": "dal10",
	"4.15+": "mad02 mad04 sao04 wdc06 wdc07",
	"4.18+": "us-south",
	"4.22+": "dal14"
});
exports.AWS_LATER_REGIONS_WITHOUT_AMI = AWS_LATER_REGIONS_WITHOUT_AMI;
exports.awsRegions = awsRegions;
exports.awsRegionsWithoutAmi = awsRegionsWithoutAmi;
exports.azureRegions = azureRegions;
exports.gcpRegions = gcpRegions;
exports.ibmCloudRegions = ibmCloudRegions;
exports.powerVsRegions = powerVsRegions;
exports.powerVsVpcRegions = powerVsVpcRegions;
exports.powerVsZones = powerVsZones;
