"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// src/families/manifests/facts/schemas/ClusterInstance.json
var versions = ["v1alpha1"];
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
				"apiVIPs": {
					"type": "list",
					"each": { "type": "string" },
					"bounds": [null, 2]
				},
				"baseDomain": { "type": "string" },
				"caBundleRef": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"clusterImageSetNameRef": { "type": "string" },
				"clusterName": { "type": "string" },
				"clusterNetwork": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"cidr": { "type": "string" },
							"hostPrefix": { "type": "integer" }
						},
						"required": ["cidr"]
					}
				},
				"clusterType": {
					"type": "string",
					"choices": [
						"SNO",
						"HighlyAvailable",
						"HostedControlPlane",
						"HighlyAvailableArbiter"
					]
				},
				"cpuArchitecture": {
					"type": "string",
					"default": "x86_64",
					"choices": [
						"x86_64",
						"aarch64",
						"multi"
					]
				},
				"cpuPartitioningMode": {
					"type": "string",
					"default": "None",
					"choices": ["None", "AllNodes"]
				},
				"diskEncryption": {
					"type": "map",
					"keys": {
						"tang": {
							"type": "list",
							"each": {
								"type": "map",
								"keys": {
									"thumbprint": { "type": "string" },
									"url": { "type": "string" }
								}
							}
						},
						"type": {
							"type": "string",
							"default": "none"
						}
					}
				},
				"extraAnnotations": {
					"type": "map",
					"each": {
						"type": "map",
						"each": { "type": "string" }
					}
				},
				"extraLabels": {
					"type": "map",
					"each": {
						"type": "map",
						"each": { "type": "string" }
					}
				},
				"extraManifestsRefs": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": { "name": {
							"type": "string",
							"default": ""
						} }
					}
				},
				"holdInstallation": {
					"type": "boolean",
					"default": false
				},
				"ignitionConfigOverride": { "type": "string" },
				"ingressVIPs": {
					"type": "list",
					"each": { "type": "string" },
					"bounds": [null, 2]
				},
				"installConfigOverrides": { "type": "string" },
				"machineNetwork": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": { "cidr": { "type": "string" } },
						"required": ["cidr"]
					}
				},
				"networkType": {
					"type": "string",
					"default": "OVNKubernetes",
					"choices": ["OpenShiftSDN", "OVNKubernetes"]
				},
				"nodes": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"automatedCleaningMode": {
								"type": "string",
								"default": "disabled",
								"choices": ["metadata", "disabled"]
							},
							"bmcAddress": { "type": "string" },
							"bmcCredentialsName": {
								"type": "map",
								"keys": { "name": { "type": "string" } },
								"required": ["name"]
							},
							"bootMACAddress": {
								"type": "string",
								"patterns": ["[0-9a-fA-F]{2}(:[0-9a-fA-F]{2}){5}"]
							},
							"bootMode": {
								"type": "string",
								"default": "UEFI",
								"choices": [
									"UEFI",
									"UEFISecureBoot",
									"legacy"
								]
							},
							"cpuArchitecture": {
								"type": "string",
								"default": "x86_64",
								"choices": ["x86_64", "aarch64"]
							},
							"extraAnnotations": {
								"type": "map",
								"each": {
									"type": "map",
									"each": { "type": "string" }
								}
							},
							"extraLabels": {
								"type": "map",
								"each": {
									"type": "map",
									"each": { "type": "string" }
								}
							},
							"hostName": { "type": "string" },
							"ignitionConfigOverride": { "type": "string" },
							"installerArgs": { "type": "string" },
							"ironicInspect": {
								"type": "string",
								"default": "",
								"choices": ["", "disabled"]
							},
							"nodeLabels": {
								"type": "map",
								"each": { "type": "string" }
							},
							"nodeNetwork": {
								"type": "map",
								"keys": {
									"config": {
										"type": "map",
										"each": {}
									},
									"interfaces": {
										"type": "list",
										"each": {
											"type": "map",
											"keys": {
												"macAddress": {
													"type": "string",
													"patterns": ["^([0-9A-Fa-f]{2}[:]){5}([0-9A-Fa-f]{2})$"]
												},
												"name": { "type": "string" }
											},
											"required": ["macAddress", "name"]
										},
										"bounds": [1, null]
									}
								}
							},
							"pruneManifests": {
								"type": "list",
								"each": {
									"type": "map",
									"keys": {
										"apiVersion": { "type": "string" },
										"kind": { "type": "string" }
									},
									"required": ["apiVersion", "kind"]
								}
							},
							"role": {
								"type": "string",
								"default": "master",
								"choices": [
									"master",
									"worker",
									"arbiter"
								]
							},
							"rootDeviceHints": {
								"type": "map",
								"keys": {
									"deviceName": { "type": "string" },
									"hctl": { "type": "string" },
									"minSizeGigabytes": {
										"type": "integer",
										"bounds": [0, null]
									},
									"model": { "type": "string" },
									"rotational": { "type": "boolean" },
									"serialNumber": { "type": "string" },
									"vendor": { "type": "string" },
									"wwn": { "type": "string" },
									"wwnVendorExtension": { "type": "string" },
									"wwnWithExtension": { "type": "string" }
								}
							},
							"suppressedManifests": {
								"type": "list",
								"each": { "type": "string" }
							},
							"templateRefs": {
								"type": "list",
								"each": {
									"type": "map",
									"keys": {
										"name": { "type": "string" },
										"namespace": { "type": "string" }
									},
									"required": ["name", "namespace"]
								}
							},
							"hostRef": {
								"type": "map",
								"keys": {
									"name": {
										"type": "string",
										"bounds": [1, null]
									},
									"namespace": {
										"type": "string",
										"bounds": [1, null]
									}
								},
								"required": ["name", "namespace"]
							}
						},
						"required": [
							"bmcAddress",
							"bmcCredentialsName",
							"bootMACAddress",
							"hostName",
							"templateRefs"
						]
					}
				},
				"platformType": {
					"type": "string",
					"choices": [
						"",
						"BareMetal",
						"None",
						"VSphere",
						"Nutanix",
						"External"
					]
				},
				"proxy": {
					"type": "map",
					"keys": {
						"httpProxy": { "type": "string" },
						"httpsProxy": { "type": "string" },
						"noProxy": { "type": "string" }
					}
				},
				"pruneManifests": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"apiVersion": { "type": "string" },
							"kind": { "type": "string" }
						},
						"required": ["apiVersion", "kind"]
					}
				},
				"pullSecretRef": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"reinstall": {
					"type": "map",
					"keys": {
						"generation": { "type": "string" },
						"preservationMode": {
							"type": "string",
							"default": "None",
							"choices": [
								"None",
								"All",
								"ClusterIdentity"
							]
						}
					},
					"required": ["generation"]
				},
				"serviceNetwork": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": { "cidr": { "type": "string" } },
						"required": ["cidr"]
					}
				},
				"sshPublicKey": { "type": "string" },
				"suppressedManifests": {
					"type": "list",
					"each": { "type": "string" }
				},
				"templateRefs": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"name": { "type": "string" },
							"namespace": { "type": "string" }
						},
						"required": ["name", "namespace"]
					}
				}
			},
			"required": [
				"baseDomain",
				"clusterImageSetNameRef",
				"clusterName",
				"nodes",
				"pullSecretRef",
				"templateRefs"
			]
		},
		"status": {}
	}
};
var ClusterInstance_default = {
	versions,
	schema
};
Object.defineProperty(exports, "default", {
	enumerable: true,
	get: function() {
		return ClusterInstance_default;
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
