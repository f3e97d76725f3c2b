"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// src/families/manifests/facts/schemas/InfraEnv.json
var versions = ["v1beta1"];
var schema = {
	"type": "map",
	"keys": {
		"apiVersion": {},
		"kind": {},
		"metadata": {
			"type": "map",
			"keys": {
				"name": { "type": "string" },
				"generateName": { "type": "string" },
				"namespace": { "type": "string" },
				"labels": {
					"type": "map",
					"each": { "type": "string" }
				},
				"annotations": {
					"type": "map",
					"each": { "type": "string" }
				},
				"finalizers": {
					"type": "list",
					"each": { "type": "string" }
				},
				"ownerReferences": {
					"type": "list",
					"each": {}
				},
				"uid": {},
				"resourceVersion": {},
				"generation": {},
				"selfLink": {},
				"creationTimestamp": {},
				"deletionTimestamp": {},
				"deletionGracePeriodSeconds": {},
				"managedFields": {}
			}
		},
		"spec": {
			"type": "map",
			"keys": {
				"additionalNTPSources": {
					"type": "list",
					"each": { "type": "string" }
				},
				"additionalTrustBundle": { "type": "string" },
				"agentLabels": {
					"type": "map",
					"each": { "type": "string" }
				},
				"clusterRef": {
					"type": "map",
					"keys": {
						"name": { "type": "string" },
						"namespace": { "type": "string" }
					}
				},
				"cpuArchitecture": {
					"type": "string",
					"default": "x86_64"
				},
				"ignitionConfigOverride": { "type": "string" },
				"imageType": { "type": "string" },
				"ipxeScriptType": {
					"type": "string",
					"default": "DiscoveryImageAlways",
					"choices": [
						"",
						"DiscoveryImageAlways",
						"BootOrderControl"
					]
				},
				"kernelArguments": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"operation": {
								"type": "string",
								"choices": [
									"append",
									"replace",
									"delete"
								]
							},
							"value": {
								"type": "string",
								"patterns": ["^(?:(?:[^ \\t\\n\\r\"])|(?:\"[^\"]*\"))+$"]
							}
						}
					}
				},
				"mirrorRegistryRef": {
					"type": "map",
					"keys": {
						"name": { "type": "string" },
						"namespace": { "type": "string" }
					},
					"required": ["name", "namespace"]
				},
				"nmStateConfigLabelSelector": {
					"type": "map",
					"keys": {
						"matchExpressions": {
							"type": "list",
							"each": {
								"type": "map",
								"keys": {
									"key": { "type": "string" },
									"operator": { "type": "string" },
									"values": {
										"type": "list",
										"each": { "type": "string" }
									}
								},
								"required": ["key", "operator"]
							}
						},
						"matchLabels": {
							"type": "map",
							"each": { "type": "string" }
						}
					}
				},
				"osImageVersion": { "type": "string" },
				"proxy": {
					"type": "map",
					"keys": {
						"httpProxy": { "type": "string" },
						"httpsProxy": { "type": "string" },
						"noProxy": { "type": "string" }
					}
				},
				"pullSecretRef": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"sshAuthorizedKey": { "type": "string" },
				"agentApproval": {
					"type": "map",
					"keys": { "autoApprove": {
						"type": "boolean",
						"default": false
					} }
				},
				"networkDiscoveryDelaySeconds": {
					"type": "integer",
					"bounds": [0, null]
				},
				"ntpSources": {
					"type": "list",
					"each": { "type": "string" }
				}
			},
			"required": ["pullSecretRef"]
		},
		"status": {}
	}
};
var InfraEnv_default = {
	versions,
	schema
};
Object.defineProperty(exports, "default", {
	enumerable: true,
	get: function() {
		return InfraEnv_default;
	}
});
Object.defineProperty(exports, "schema", {
	enumerable: true,
	get: function() {
		return schema;
	}
});
Object.defineProperty(exports, "versions", {
	enumerable: true,
	get: function() {
		return versions;
	}
});
