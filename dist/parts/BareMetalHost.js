"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// src/families/manifests/facts/schemas/BareMetalHost.json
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
				"architecture": { "type": "string" },
				"automatedCleaningMode": {
					"type": "string",
					"default": "metadata",
					"choices": ["metadata", "disabled"]
				},
				"bmc": {
					"type": "map",
					"keys": {
						"address": { "type": "string" },
						"credentialsName": { "type": "string" },
						"disableCertificateVerification": { "type": "boolean" }
					},
					"required": ["address", "credentialsName"]
				},
				"bootMACAddress": {
					"type": "string",
					"patterns": ["[0-9a-fA-F]{2}(:[0-9a-fA-F]{2}){5}"]
				},
				"bootMode": {
					"type": "string",
					"choices": [
						"UEFI",
						"UEFISecureBoot",
						"legacy"
					]
				},
				"consumerRef": {
					"type": "map",
					"keys": {
						"apiVersion": { "type": "string" },
						"fieldPath": { "type": "string" },
						"kind": { "type": "string" },
						"name": { "type": "string" },
						"namespace": { "type": "string" },
						"resourceVersion": { "type": "string" },
						"uid": { "type": "string" }
					}
				},
				"customDeploy": {
					"type": "map",
					"keys": { "method": { "type": "string" } },
					"required": ["method"]
				},
				"description": { "type": "string" },
				"externallyProvisioned": { "type": "boolean" },
				"firmware": {
					"type": "map",
					"keys": {
						"simultaneousMultithreadingEnabled": {
							"type": "boolean",
							"choices": [true, false]
						},
						"sriovEnabled": {
							"type": "boolean",
							"choices": [true, false]
						},
						"virtualizationEnabled": {
							"type": "boolean",
							"choices": [true, false]
						}
					}
				},
				"hardwareProfile": { "type": "string" },
				"image": {
					"type": "map",
					"keys": {
						"checksum": { "type": "string" },
						"checksumType": {
							"type": "string",
							"choices": [
								"md5",
								"sha256",
								"sha512",
								"auto"
							]
						},
						"format": {
							"type": "string",
							"choices": [
								"raw",
								"qcow2",
								"vdi",
								"vmdk",
								"live-iso"
							]
						},
						"url": { "type": "string" },
						"ociAuthSecretName": { "type": "string" }
					},
					"required": ["url"]
				},
				"metaData": {
					"type": "map",
					"keys": {
						"name": { "type": "string" },
						"namespace": { "type": "string" }
					}
				},
				"networkData": {
					"type": "map",
					"keys": {
						"name": { "type": "string" },
						"namespace": { "type": "string" }
					}
				},
				"online": { "type": "boolean" },
				"preprovisioningNetworkDataName": { "type": "string" },
				"raid": {
					"type": "map",
					"keys": {
						"hardwareRAIDVolumes": {
							"type": "list",
							"each": {
								"type": "map",
								"keys": {
									"controller": { "type": "string" },
									"level": {
										"type": "string",
										"choices": [
											"0",
											"1",
											"2",
											"5",
											"6",
											"1+0",
											"5+0",
											"6+0"
										]
									},
									"name": {
										"type": "string",
										"bounds": [null, 64]
									},
									"numberOfPhysicalDisks": {
										"type": "integer",
										"bounds": [1, null]
									},
									"physicalDisks": {
										"type": "list",
										"each": { "type": "string" }
									},
									"rotational": { "type": "boolean" },
									"sizeGibibytes": {
										"type": "integer",
										"bounds": [0, null]
									}
								},
								"required": ["level"]
							}
						},
						"softwareRAIDVolumes": {
							"type": "list",
							"each": {
								"type": "map",
								"keys": {
									"level": {
										"type": "string",
										"choices": [
											"0",
											"1",
											"1+0"
										]
									},
									"physicalDisks": {
										"type": "list",
										"each": {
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
										"bounds": [2, null]
									},
									"sizeGibibytes": {
										"type": "integer",
										"bounds": [0, null]
									},
									"rootVolume": {
										"type": "boolean",
										"default": false
									}
								},
								"required": ["level"]
							},
							"bounds": [null, 2]
						}
					}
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
				"taints": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"effect": { "type": "string" },
							"key": { "type": "string" },
							"timeAdded": { "type": "string" },
							"value": { "type": "string" }
						},
						"required": ["effect", "key"]
					}
				},
				"userData": {
					"type": "map",
					"keys": {
						"name": { "type": "string" },
						"namespace": { "type": "string" }
					}
				},
				"disablePowerOff": { "type": "boolean" },
				"inspectionMode": {
					"type": "string",
					"choices": [
						"disabled",
						"agent",
						"fast"
					]
				},
				"networkInterfaces": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"hostNetworkAttachment": {
								"type": "map",
								"keys": {
									"name": {
										"type": "string",
										"bounds": [null, 253]
									},
									"namespace": {
										"type": "string",
										"bounds": [null, 63]
									}
								}
							},
							"macAddress": {
								"type": "string",
								"patterns": ["^[0-9a-fA-F]{2}(:[0-9a-fA-F]{2}){5}$"]
							},
							"name": {
								"type": "string",
								"patterns": ["^[a-zA-Z0-9._-]+$"]
							},
							"switchPort": {
								"type": "map",
								"keys": {
									"portID": { "type": "string" },
									"switchID": {
										"type": "string",
										"patterns": ["^[0-9a-fA-F]{2}(:[0-9a-fA-F]{2}){5}$"]
									}
								},
								"required": ["portID", "switchID"]
							}
						}
					}
				}
			},
			"required": ["online"]
		},
		"status": {}
	}
};
var BareMetalHost_default = {
	versions,
	schema
};
Object.defineProperty(exports, "default", {
	enumerable: true,
	get: function() {
		return BareMetalHost_default;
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
