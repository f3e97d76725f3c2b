"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
// src/families/manifests/facts/schemas/HostedCluster.json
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
				"additionalTrustBundle": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"auditWebhook": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"autoscaling": {
					"type": "map",
					"keys": {
						"balancingIgnoredLabels": {
							"type": "list",
							"each": {
								"type": "string",
								"bounds": [null, 317]
							},
							"bounds": [null, 64]
						},
						"expanders": {
							"type": "list",
							"each": {
								"type": "string",
								"choices": [
									"LeastWaste",
									"Priority",
									"Random"
								]
							},
							"bounds": [1, 3]
						},
						"maxFreeDifferenceRatioPercent": {
							"type": "integer",
							"bounds": [0, 100]
						},
						"maxNodeProvisionTime": {
							"type": "string",
							"patterns": ["^([0-9]+(\\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$"]
						},
						"maxNodesTotal": {
							"type": "integer",
							"bounds": [0, null]
						},
						"maxPodGracePeriod": {
							"type": "integer",
							"bounds": [0, null]
						},
						"podPriorityThreshold": { "type": "integer" },
						"scaleDown": {
							"type": "map",
							"keys": {
								"delayAfterAddSeconds": {
									"type": "integer",
									"bounds": [0, 86400]
								},
								"delayAfterDeleteSeconds": {
									"type": "integer",
									"bounds": [0, 86400]
								},
								"delayAfterFailureSeconds": {
									"type": "integer",
									"bounds": [0, 86400]
								},
								"unneededDurationSeconds": {
									"type": "integer",
									"bounds": [0, 86400]
								},
								"utilizationThresholdPercent": {
									"type": "integer",
									"bounds": [0, 100]
								}
							}
						},
						"scaling": {
							"type": "string",
							"default": "ScaleUpAndScaleDown",
							"choices": ["ScaleUpOnly", "ScaleUpAndScaleDown"]
						}
					}
				},
				"capabilities": {
					"type": "map",
					"keys": {
						"disabled": {
							"type": "list",
							"each": {
								"type": "string",
								"choices": [
									"ImageRegistry",
									"openshift-samples",
									"Insights",
									"baremetal",
									"Console",
									"NodeTuning",
									"Ingress"
								]
							}
						},
						"enabled": {
							"type": "list",
							"each": {
								"type": "string",
								"choices": [
									"ImageRegistry",
									"openshift-samples",
									"Insights",
									"baremetal",
									"Console",
									"NodeTuning",
									"Ingress"
								]
							},
							"bounds": [null, 25]
						}
					},
					"default": {}
				},
				"channel": {
					"type": "string",
					"bounds": [1, 100]
				},
				"clusterID": {
					"type": "string",
					"bounds": [36, 36]
				},
				"configuration": {
					"type": "map",
					"keys": {
						"apiServer": {
							"type": "map",
							"keys": {
								"additionalCORSAllowedOrigins": {
									"type": "list",
									"each": { "type": "string" }
								},
								"audit": {
									"type": "map",
									"keys": {
										"customRules": {
											"type": "list",
											"each": {
												"type": "map",
												"keys": {
													"group": {
														"type": "string",
														"bounds": [1, null]
													},
													"profile": {
														"type": "string",
														"choices": [
															"Default",
															"WriteRequestBodies",
															"AllRequestBodies",
															"None"
														]
													}
												},
												"required": ["group", "profile"]
											}
										},
										"profile": {
											"type": "string",
											"default": "Default",
											"choices": [
												"Default",
												"WriteRequestBodies",
												"AllRequestBodies",
												"None"
											]
										}
									},
									"default": { "profile": "Default" }
								},
								"clientCA": {
									"type": "map",
									"keys": { "name": { "type": "string" } },
									"required": ["name"]
								},
								"encryption": {
									"type": "map",
									"keys": { "type": {
										"type": "string",
										"choices": [
											"",
											"identity",
											"aescbc",
											"aesgcm"
										]
									} }
								},
								"servingCerts": {
									"type": "map",
									"keys": { "namedCertificates": {
										"type": "list",
										"each": {
											"type": "map",
											"keys": {
												"names": {
													"type": "list",
													"each": { "type": "string" }
												},
												"servingCertificate": {
													"type": "map",
													"keys": { "name": { "type": "string" } },
													"required": ["name"]
												}
											}
										}
									} }
								},
								"tlsSecurityProfile": {
									"type": "map",
									"keys": {
										"custom": {
											"type": "map",
											"keys": {
												"ciphers": {
													"type": "list",
													"each": { "type": "string" }
												},
												"minTLSVersion": {
													"type": "string",
													"choices": [
														"VersionTLS10",
														"VersionTLS11",
														"VersionTLS12",
														"VersionTLS13"
													]
												}
											}
										},
										"intermediate": { "type": "map" },
										"modern": { "type": "map" },
										"old": { "type": "map" },
										"type": {
											"type": "string",
											"choices": [
												"Old",
												"Intermediate",
												"Modern",
												"Custom"
											]
										}
									}
								},
								"tlsAdherence": {
									"type": "string",
									"choices": ["LegacyAdheringComponentsOnly", "StrictAllComponents"]
								}
							}
						},
						"authentication": {
							"type": "map",
							"keys": {
								"oauthMetadata": {
									"type": "map",
									"keys": { "name": { "type": "string" } },
									"required": ["name"]
								},
								"oidcProviders": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"claimMappings": {
												"type": "map",
												"keys": {
													"groups": {
														"type": "map",
														"keys": {
															"claim": { "type": "string" },
															"prefix": { "type": "string" },
															"expression": {
																"type": "string",
																"bounds": [1, 1024]
															}
														}
													},
													"username": {
														"type": "map",
														"keys": {
															"claim": { "type": "string" },
															"prefix": {
																"type": "map",
																"keys": { "prefixString": {
																	"type": "string",
																	"bounds": [1, null]
																} },
																"required": ["prefixString"]
															},
															"prefixPolicy": {
																"type": "string",
																"choices": [
																	"",
																	"NoPrefix",
																	"Prefix"
																]
															},
															"expression": {
																"type": "string",
																"bounds": [1, 1024]
															}
														}
													},
													"extra": {
														"type": "list",
														"each": {
															"type": "map",
															"keys": {
																"key": {
																	"type": "string",
																	"bounds": [1, 510]
																},
																"valueExpression": {
																	"type": "string",
																	"bounds": [1, 4096]
																}
															},
															"required": ["key", "valueExpression"]
														},
														"bounds": [null, 64]
													},
													"uid": {
														"type": "map",
														"keys": {
															"claim": {
																"type": "string",
																"bounds": [1, 256]
															},
															"expression": {
																"type": "string",
																"bounds": [1, 4096]
															}
														}
													}
												}
											},
											"claimValidationRules": {
												"type": "list",
												"each": {
													"type": "map",
													"keys": {
														"requiredClaim": {
															"type": "map",
															"keys": {
																"claim": {
																	"type": "string",
																	"bounds": [1, null]
																},
																"requiredValue": {
																	"type": "string",
																	"bounds": [1, null]
																}
															},
															"required": ["claim", "requiredValue"]
														},
														"type": {
															"type": "string",
															"default": "RequiredClaim",
															"choices": ["RequiredClaim", "CEL"]
														},
														"cel": {
															"type": "map",
															"keys": {
																"expression": {
																	"type": "string",
																	"bounds": [1, 1024]
																},
																"message": {
																	"type": "string",
																	"bounds": [1, 256]
																}
															},
															"required": ["expression", "message"]
														}
													}
												}
											},
											"issuer": {
												"type": "map",
												"keys": {
													"audiences": {
														"type": "list",
														"each": {
															"type": "string",
															"bounds": [1, null]
														},
														"bounds": [1, 10]
													},
													"issuerCertificateAuthority": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"issuerURL": { "type": "string" },
													"discoveryURL": {
														"type": "string",
														"bounds": [1, 2048]
													}
												},
												"required": ["audiences", "issuerURL"]
											},
											"name": {
												"type": "string",
												"bounds": [1, null]
											},
											"oidcClients": {
												"type": "list",
												"each": {
													"type": "map",
													"keys": {
														"clientID": {
															"type": "string",
															"bounds": [1, null]
														},
														"clientSecret": {
															"type": "map",
															"keys": { "name": { "type": "string" } },
															"required": ["name"]
														},
														"componentName": {
															"type": "string",
															"bounds": [1, 256]
														},
														"componentNamespace": {
															"type": "string",
															"bounds": [1, 63]
														},
														"extraScopes": {
															"type": "list",
															"each": { "type": "string" }
														}
													},
													"required": [
														"clientID",
														"componentName",
														"componentNamespace"
													]
												},
												"bounds": [null, 20]
											},
											"userValidationRules": {
												"type": "list",
												"each": {
													"type": "map",
													"keys": {
														"expression": {
															"type": "string",
															"bounds": [1, 1024]
														},
														"message": {
															"type": "string",
															"bounds": [1, 256]
														}
													},
													"required": ["expression", "message"]
												},
												"bounds": [1, 64]
											}
										},
										"required": ["issuer", "name"]
									},
									"bounds": [null, 1]
								},
								"serviceAccountIssuer": { "type": "string" },
								"type": {
									"type": "string",
									"choices": [
										"",
										"None",
										"IntegratedOAuth",
										"OIDC"
									]
								},
								"webhookTokenAuthenticator": {
									"type": "map",
									"keys": { "kubeConfig": {
										"type": "map",
										"keys": { "name": { "type": "string" } },
										"required": ["name"]
									} },
									"required": ["kubeConfig"]
								},
								"webhookTokenAuthenticators": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": { "kubeConfig": {
											"type": "map",
											"keys": { "name": { "type": "string" } },
											"required": ["name"]
										} }
									}
								}
							}
						},
						"featureGate": {
							"type": "map",
							"keys": {
								"customNoUpgrade": {
									"type": "map",
									"keys": {
										"disabled": {
											"type": "list",
											"each": {
												"type": "string",
												"patterns": ["^([A-Za-z0-9-]+\\.)*[A-Za-z0-9-]+\\.?$"]
											}
										},
										"enabled": {
											"type": "list",
											"each": {
												"type": "string",
												"patterns": ["^([A-Za-z0-9-]+\\.)*[A-Za-z0-9-]+\\.?$"]
											}
										}
									}
								},
								"featureSet": { "type": "string" }
							}
						},
						"image": {
							"type": "map",
							"keys": {
								"additionalTrustedCA": {
									"type": "map",
									"keys": { "name": { "type": "string" } },
									"required": ["name"]
								},
								"allowedRegistriesForImport": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"domainName": { "type": "string" },
											"insecure": { "type": "boolean" }
										}
									}
								},
								"externalRegistryHostnames": {
									"type": "list",
									"each": { "type": "string" }
								},
								"registrySources": {
									"type": "map",
									"keys": {
										"allowedRegistries": {
											"type": "list",
											"each": { "type": "string" }
										},
										"blockedRegistries": {
											"type": "list",
											"each": { "type": "string" }
										},
										"containerRuntimeSearchRegistries": {
											"type": "list",
											"each": { "type": "string" },
											"bounds": [1, null]
										},
										"insecureRegistries": {
											"type": "list",
											"each": { "type": "string" }
										}
									}
								}
							}
						},
						"ingress": {
							"type": "map",
							"keys": {
								"appsDomain": { "type": "string" },
								"componentRoutes": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"hostname": { "type": "string" },
											"name": {
												"type": "string",
												"bounds": [1, 256]
											},
											"namespace": {
												"type": "string",
												"patterns": ["^[a-z0-9]([-a-z0-9]*[a-z0-9])?$"],
												"bounds": [1, 63]
											},
											"servingCertKeyPairSecret": {
												"type": "map",
												"keys": { "name": { "type": "string" } },
												"required": ["name"]
											}
										},
										"required": [
											"hostname",
											"name",
											"namespace"
										]
									}
								},
								"domain": { "type": "string" },
								"loadBalancer": {
									"type": "map",
									"keys": { "platform": {
										"type": "map",
										"keys": {
											"aws": {
												"type": "map",
												"keys": { "type": {
													"type": "string",
													"choices": ["NLB", "Classic"]
												} },
												"required": ["type"]
											},
											"type": {
												"type": "string",
												"choices": [
													"",
													"AWS",
													"Azure",
													"BareMetal",
													"GCP",
													"Libvirt",
													"OpenStack",
													"None",
													"VSphere",
													"oVirt",
													"IBMCloud",
													"KubeVirt",
													"EquinixMetal",
													"PowerVS",
													"AlibabaCloud",
													"Nutanix",
													"External"
												]
											}
										}
									} }
								},
								"requiredHSTSPolicies": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"domainPatterns": {
												"type": "list",
												"each": { "type": "string" },
												"bounds": [1, null]
											},
											"includeSubDomainsPolicy": {
												"type": "string",
												"choices": [
													"RequireIncludeSubDomains",
													"RequireNoIncludeSubDomains",
													"NoOpinion"
												]
											},
											"maxAge": {
												"type": "map",
												"keys": {
													"largestMaxAge": {
														"type": "integer",
														"bounds": [0, 0x7fffffff]
													},
													"smallestMaxAge": {
														"type": "integer",
														"bounds": [0, 0x7fffffff]
													}
												}
											},
											"namespaceSelector": {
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
											"preloadPolicy": {
												"type": "string",
												"choices": [
													"RequirePreload",
													"RequireNoPreload",
													"NoOpinion"
												]
											}
										},
										"required": ["domainPatterns"]
									}
								}
							}
						},
						"network": {
							"type": "map",
							"keys": {
								"clusterNetwork": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"cidr": { "type": "string" },
											"hostPrefix": {
												"type": "integer",
												"bounds": [0, null]
											}
										}
									}
								},
								"externalIP": {
									"type": "map",
									"keys": {
										"autoAssignCIDRs": {
											"type": "list",
											"each": { "type": "string" }
										},
										"policy": {
											"type": "map",
											"keys": {
												"allowedCIDRs": {
													"type": "list",
													"each": { "type": "string" }
												},
												"rejectedCIDRs": {
													"type": "list",
													"each": { "type": "string" }
												}
											}
										}
									}
								},
								"networkDiagnostics": {
									"type": "map",
									"keys": {
										"mode": {
											"type": "string",
											"choices": [
												"",
												"All",
												"Disabled"
											]
										},
										"sourcePlacement": {
											"type": "map",
											"keys": {
												"nodeSelector": {
													"type": "map",
													"each": { "type": "string" }
												},
												"tolerations": {
													"type": "list",
													"each": {
														"type": "map",
														"keys": {
															"effect": { "type": "string" },
															"key": { "type": "string" },
															"operator": { "type": "string" },
															"tolerationSeconds": { "type": "integer" },
															"value": { "type": "string" }
														}
													}
												}
											}
										},
										"targetPlacement": {
											"type": "map",
											"keys": {
												"nodeSelector": {
													"type": "map",
													"each": { "type": "string" }
												},
												"tolerations": {
													"type": "list",
													"each": {
														"type": "map",
														"keys": {
															"effect": { "type": "string" },
															"key": { "type": "string" },
															"operator": { "type": "string" },
															"tolerationSeconds": { "type": "integer" },
															"value": { "type": "string" }
														}
													}
												}
											}
										}
									}
								},
								"networkType": { "type": "string" },
								"serviceNetwork": {
									"type": "list",
									"each": { "type": "string" }
								},
								"serviceNodePortRange": {
									"type": "string",
									"patterns": ["^([0-9]{1,4}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])-([0-9]{1,4}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])$"]
								}
							}
						},
						"oauth": {
							"type": "map",
							"keys": {
								"identityProviders": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"basicAuth": {
												"type": "map",
												"keys": {
													"ca": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"tlsClientCert": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"tlsClientKey": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"url": { "type": "string" }
												}
											},
											"github": {
												"type": "map",
												"keys": {
													"ca": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"clientID": { "type": "string" },
													"clientSecret": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"hostname": { "type": "string" },
													"organizations": {
														"type": "list",
														"each": { "type": "string" }
													},
													"teams": {
														"type": "list",
														"each": { "type": "string" }
													}
												}
											},
											"gitlab": {
												"type": "map",
												"keys": {
													"ca": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"clientID": { "type": "string" },
													"clientSecret": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"url": { "type": "string" }
												}
											},
											"google": {
												"type": "map",
												"keys": {
													"clientID": { "type": "string" },
													"clientSecret": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"hostedDomain": { "type": "string" }
												}
											},
											"htpasswd": {
												"type": "map",
												"keys": { "fileData": {
													"type": "map",
													"keys": { "name": { "type": "string" } },
													"required": ["name"]
												} }
											},
											"keystone": {
												"type": "map",
												"keys": {
													"ca": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"domainName": { "type": "string" },
													"tlsClientCert": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"tlsClientKey": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"url": { "type": "string" }
												}
											},
											"ldap": {
												"type": "map",
												"keys": {
													"attributes": {
														"type": "map",
														"keys": {
															"email": {
																"type": "list",
																"each": { "type": "string" }
															},
															"id": {
																"type": "list",
																"each": { "type": "string" }
															},
															"name": {
																"type": "list",
																"each": { "type": "string" }
															},
															"preferredUsername": {
																"type": "list",
																"each": { "type": "string" }
															}
														}
													},
													"bindDN": { "type": "string" },
													"bindPassword": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"ca": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"insecure": { "type": "boolean" },
													"url": { "type": "string" }
												}
											},
											"mappingMethod": { "type": "string" },
											"name": { "type": "string" },
											"openID": {
												"type": "map",
												"keys": {
													"ca": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"claims": {
														"type": "map",
														"keys": {
															"email": {
																"type": "list",
																"each": { "type": "string" }
															},
															"groups": {
																"type": "list",
																"each": {
																	"type": "string",
																	"bounds": [1, null]
																}
															},
															"name": {
																"type": "list",
																"each": { "type": "string" }
															},
															"preferredUsername": {
																"type": "list",
																"each": { "type": "string" }
															}
														}
													},
													"clientID": { "type": "string" },
													"clientSecret": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"extraAuthorizeParameters": {
														"type": "map",
														"each": { "type": "string" }
													},
													"extraScopes": {
														"type": "list",
														"each": { "type": "string" }
													},
													"issuer": { "type": "string" }
												}
											},
											"requestHeader": {
												"type": "map",
												"keys": {
													"ca": {
														"type": "map",
														"keys": { "name": { "type": "string" } },
														"required": ["name"]
													},
													"challengeURL": { "type": "string" },
													"clientCommonNames": {
														"type": "list",
														"each": { "type": "string" }
													},
													"emailHeaders": {
														"type": "list",
														"each": { "type": "string" }
													},
													"headers": {
														"type": "list",
														"each": { "type": "string" }
													},
													"loginURL": { "type": "string" },
													"nameHeaders": {
														"type": "list",
														"each": { "type": "string" }
													},
													"preferredUsernameHeaders": {
														"type": "list",
														"each": { "type": "string" }
													}
												}
											},
											"type": { "type": "string" }
										}
									}
								},
								"templates": {
									"type": "map",
									"keys": {
										"error": {
											"type": "map",
											"keys": { "name": { "type": "string" } },
											"required": ["name"]
										},
										"login": {
											"type": "map",
											"keys": { "name": { "type": "string" } },
											"required": ["name"]
										},
										"providerSelection": {
											"type": "map",
											"keys": { "name": { "type": "string" } },
											"required": ["name"]
										}
									}
								},
								"tokenConfig": {
									"type": "map",
									"keys": {
										"accessTokenInactivityTimeout": { "type": "string" },
										"accessTokenInactivityTimeoutSeconds": { "type": "integer" },
										"accessTokenMaxAgeSeconds": { "type": "integer" }
									}
								}
							}
						},
						"operatorhub": {
							"type": "map",
							"keys": {
								"disableAllDefaultSources": { "type": "boolean" },
								"sources": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"disabled": { "type": "boolean" },
											"name": {
												"type": "string",
												"bounds": [1, 253]
											}
										}
									}
								}
							}
						},
						"proxy": {
							"type": "map",
							"keys": {
								"httpProxy": { "type": "string" },
								"httpsProxy": { "type": "string" },
								"noProxy": { "type": "string" },
								"readinessEndpoints": {
									"type": "list",
									"each": { "type": "string" }
								},
								"trustedCA": {
									"type": "map",
									"keys": { "name": { "type": "string" } },
									"required": ["name"]
								}
							}
						},
						"scheduler": {
							"type": "map",
							"keys": {
								"defaultNodeSelector": { "type": "string" },
								"mastersSchedulable": { "type": "boolean" },
								"policy": {
									"type": "map",
									"keys": { "name": { "type": "string" } },
									"required": ["name"]
								},
								"profile": {
									"type": "string",
									"choices": [
										"",
										"LowNodeUtilization",
										"HighNodeUtilization",
										"NoScoring"
									]
								},
								"profileCustomizations": {
									"type": "map",
									"keys": { "dynamicResourceAllocation": {
										"type": "string",
										"choices": [
											"",
											"Enabled",
											"Disabled"
										]
									} }
								}
							}
						}
					}
				},
				"controlPlaneRelease": {
					"type": "map",
					"keys": { "image": {
						"type": "string",
						"bounds": [1, 253]
					} },
					"required": ["image"]
				},
				"controllerAvailabilityPolicy": {
					"type": "string",
					"default": "HighlyAvailable",
					"choices": ["HighlyAvailable", "SingleReplica"]
				},
				"dns": {
					"type": "map",
					"keys": {
						"baseDomain": {
							"type": "string",
							"bounds": [null, 253]
						},
						"baseDomainPrefix": {
							"type": "string",
							"bounds": [null, 253]
						},
						"privateZoneID": {
							"type": "string",
							"bounds": [1, 265]
						},
						"publicZoneID": {
							"type": "string",
							"bounds": [1, 258]
						}
					},
					"required": ["baseDomain"]
				},
				"etcd": {
					"type": "map",
					"keys": {
						"managed": {
							"type": "map",
							"keys": {
								"storage": {
									"type": "map",
									"keys": {
										"persistentVolume": {
											"type": "map",
											"keys": {
												"size": {
													"type": "int-or-string",
													"default": "8Gi",
													"patterns": ["^(\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\\+|-)?(([0-9]+(\\.[0-9]*)?)|(\\.[0-9]+))))?$"]
												},
												"storageClassName": { "type": "string" }
											}
										},
										"restoreSnapshotURL": {
											"type": "list",
											"each": { "type": "string" }
										},
										"type": {
											"type": "string",
											"choices": ["PersistentVolume"]
										}
									},
									"required": ["type"]
								},
								"backup": {
									"type": "map",
									"keys": {
										"aws": {
											"type": "map",
											"keys": { "kmsKeyARN": {
												"type": "string",
												"bounds": [1, 256]
											} },
											"required": ["kmsKeyARN"]
										},
										"azure": {
											"type": "map",
											"keys": { "encryptionKeyURL": {
												"type": "string",
												"bounds": [1, 210]
											} },
											"required": ["encryptionKeyURL"]
										},
										"platform": {
											"type": "string",
											"choices": ["AWS", "Azure"]
										}
									},
									"required": ["platform"]
								},
								"scheduling": {
									"type": "map",
									"keys": {
										"nodeSelector": {
											"type": "map",
											"each": { "type": "string" },
											"bounds": [1, 16]
										},
										"tolerations": {
											"type": "list",
											"each": {
												"type": "map",
												"keys": {
													"effect": { "type": "string" },
													"key": { "type": "string" },
													"operator": { "type": "string" },
													"tolerationSeconds": { "type": "integer" },
													"value": { "type": "string" }
												}
											},
											"bounds": [1, 16]
										}
									},
									"bounds": [1, null]
								},
								"shards": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"name": {
												"type": "string",
												"bounds": [1, 48]
											},
											"replicas": {
												"type": "integer",
												"choices": [1, 3],
												"bounds": [1, null]
											},
											"resources": {
												"type": "list",
												"each": {
													"type": "map",
													"keys": {
														"apiGroup": {
															"type": "string",
															"bounds": [0, 253]
														},
														"resource": {
															"type": "string",
															"bounds": [1, 63]
														}
													},
													"required": ["apiGroup", "resource"]
												},
												"bounds": [1, 20]
											},
											"scheduling": {
												"type": "map",
												"keys": {
													"nodeSelector": {
														"type": "map",
														"each": { "type": "string" },
														"bounds": [1, 16]
													},
													"tolerations": {
														"type": "list",
														"each": {
															"type": "map",
															"keys": {
																"effect": { "type": "string" },
																"key": { "type": "string" },
																"operator": { "type": "string" },
																"tolerationSeconds": { "type": "integer" },
																"value": { "type": "string" }
															}
														},
														"bounds": [1, 16]
													}
												},
												"bounds": [1, null]
											},
											"storage": {
												"type": "map",
												"keys": {
													"persistentVolume": {
														"type": "map",
														"keys": { "storageClassName": {
															"type": "string",
															"bounds": [1, 253]
														} },
														"bounds": [1, null]
													},
													"type": {
														"type": "string",
														"choices": ["PersistentVolume", "EmptyDir"]
													}
												},
												"required": ["type"]
											}
										},
										"required": [
											"name",
											"replicas",
											"resources"
										]
									},
									"bounds": [1, 10]
								}
							},
							"required": ["storage"]
						},
						"managementType": {
							"type": "string",
							"choices": ["Managed", "Unmanaged"]
						},
						"unmanaged": {
							"type": "map",
							"keys": {
								"endpoint": {
									"type": "string",
									"patterns": ["^https:\\/\\/"]
								},
								"tls": {
									"type": "map",
									"keys": { "clientSecret": {
										"type": "map",
										"keys": { "name": {
											"type": "string",
											"default": ""
										} }
									} },
									"required": ["clientSecret"]
								},
								"shards": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"endpoint": {
												"type": "string",
												"bounds": [1, 267]
											},
											"name": {
												"type": "string",
												"bounds": [1, 48]
											},
											"resources": {
												"type": "list",
												"each": {
													"type": "map",
													"keys": {
														"apiGroup": {
															"type": "string",
															"bounds": [0, 253]
														},
														"resource": {
															"type": "string",
															"bounds": [1, 63]
														}
													},
													"required": ["apiGroup", "resource"]
												},
												"bounds": [1, 20]
											}
										},
										"required": [
											"endpoint",
											"name",
											"resources"
										]
									},
									"bounds": [1, 10]
								}
							},
							"required": ["endpoint", "tls"]
						}
					},
					"required": ["managementType"],
					"default": {
						"managed": { "storage": {
							"persistentVolume": { "size": "8Gi" },
							"type": "PersistentVolume"
						} },
						"managementType": "Managed"
					}
				},
				"fips": { "type": "boolean" },
				"imageContentSources": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"mirrors": {
								"type": "list",
								"each": { "type": "string" }
							},
							"source": { "type": "string" }
						},
						"required": ["source"]
					}
				},
				"infraID": {
					"type": "string",
					"bounds": [1, 253]
				},
				"infrastructureAvailabilityPolicy": {
					"type": "string",
					"default": "SingleReplica",
					"choices": ["HighlyAvailable", "SingleReplica"]
				},
				"issuerURL": {
					"type": "string",
					"default": "https://kubernetes.default.svc"
				},
				"labels": {
					"type": "map",
					"each": { "type": "string" },
					"bounds": [null, 20]
				},
				"networking": {
					"type": "map",
					"keys": {
						"apiServer": {
							"type": "map",
							"keys": {
								"advertiseAddress": { "type": "string" },
								"allowedCIDRBlocks": {
									"type": "list",
									"each": { "type": "string" }
								},
								"port": { "type": "integer" }
							}
						},
						"clusterNetwork": {
							"type": "list",
							"each": {
								"type": "map",
								"keys": {
									"cidr": {
										"type": "string",
										"bounds": [null, 43]
									},
									"hostPrefix": { "type": "integer" }
								},
								"required": ["cidr"]
							},
							"default": [{ "cidr": "10.132.0.0/14" }],
							"bounds": [1, 2]
						},
						"machineNetwork": {
							"type": "list",
							"each": {
								"type": "map",
								"keys": { "cidr": {
									"type": "string",
									"bounds": [null, 43]
								} },
								"required": ["cidr"]
							},
							"bounds": [1, 2]
						},
						"networkType": {
							"type": "string",
							"default": "OVNKubernetes",
							"choices": [
								"OpenShiftSDN",
								"Calico",
								"OVNKubernetes",
								"Other"
							]
						},
						"serviceNetwork": {
							"type": "list",
							"each": {
								"type": "map",
								"keys": { "cidr": {
									"type": "string",
									"bounds": [null, 43]
								} },
								"required": ["cidr"]
							},
							"default": [{ "cidr": "172.31.0.0/16" }],
							"bounds": [1, 2]
						},
						"allocateNodeCIDRs": {
							"type": "string",
							"choices": ["Enabled", "Disabled"]
						}
					},
					"default": {
						"clusterNetwork": [{ "cidr": "10.132.0.0/14" }],
						"networkType": "OVNKubernetes",
						"serviceNetwork": [{ "cidr": "172.31.0.0/16" }]
					}
				},
				"nodeSelector": {
					"type": "map",
					"each": { "type": "string" }
				},
				"olmCatalogPlacement": {
					"type": "string",
					"default": "management",
					"choices": ["management", "guest"]
				},
				"pausedUntil": {
					"type": "string",
					"bounds": [4, 35]
				},
				"platform": {
					"type": "map",
					"keys": {
						"agent": {
							"type": "map",
							"keys": { "agentNamespace": { "type": "string" } },
							"required": ["agentNamespace"]
						},
						"aws": {
							"type": "map",
							"keys": {
								"additionalAllowedPrincipals": {
									"type": "list",
									"each": { "type": "string" }
								},
								"cloudProviderConfig": {
									"type": "map",
									"keys": {
										"subnet": {
											"type": "map",
											"keys": {
												"filters": {
													"type": "list",
													"each": {
														"type": "map",
														"keys": {
															"name": { "type": "string" },
															"values": {
																"type": "list",
																"each": { "type": "string" }
															}
														},
														"required": ["name", "values"]
													}
												},
												"id": { "type": "string" }
											}
										},
										"vpc": { "type": "string" },
										"zone": { "type": "string" }
									},
									"required": ["vpc"]
								},
								"endpointAccess": {
									"type": "string",
									"default": "Public",
									"choices": [
										"Public",
										"PublicAndPrivate",
										"Private"
									]
								},
								"multiArch": {
									"type": "boolean",
									"default": false
								},
								"region": { "type": "string" },
								"resourceTags": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"key": {
												"type": "string",
												"bounds": [1, 128]
											},
											"value": {
												"type": "string",
												"bounds": [1, 256]
											},
											"overridePolicy": {
												"type": "string",
												"choices": ["Allow", "Deny"]
											}
										},
										"required": ["key", "value"]
									},
									"bounds": [null, 25]
								},
								"rolesRef": {
									"type": "map",
									"keys": {
										"controlPlaneOperatorARN": { "type": "string" },
										"imageRegistryARN": { "type": "string" },
										"ingressARN": { "type": "string" },
										"kubeCloudControllerARN": { "type": "string" },
										"networkARN": { "type": "string" },
										"nodePoolManagementARN": { "type": "string" },
										"storageARN": { "type": "string" }
									},
									"required": [
										"controlPlaneOperatorARN",
										"imageRegistryARN",
										"ingressARN",
										"kubeCloudControllerARN",
										"networkARN",
										"nodePoolManagementARN",
										"storageARN"
									]
								},
								"serviceEndpoints": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"name": { "type": "string" },
											"url": {
												"type": "string",
												"patterns": ["^https:\\/\\/"]
											}
										},
										"required": ["name", "url"]
									}
								},
								"sharedVPC": {
									"type": "map",
									"keys": {
										"localZoneID": {
											"type": "string",
											"bounds": [null, 32]
										},
										"rolesRef": {
											"type": "map",
											"keys": {
												"controlPlaneARN": {
													"type": "string",
													"patterns": ["^arn:(aws|aws-cn|aws-us-gov):iam::[0-9]{12}:role\\/.*$"]
												},
												"ingressARN": {
													"type": "string",
													"patterns": ["^arn:(aws|aws-cn|aws-us-gov):iam::[0-9]{12}:role\\/.*$"]
												}
											},
											"required": ["controlPlaneARN", "ingressARN"]
										}
									},
									"required": ["localZoneID", "rolesRef"]
								},
								"terminationHandlerQueueURL": {
									"type": "string",
									"patterns": ["^https:\\/\\/sqs\\.[a-z0-9-]+\\.amazonaws\\.com\\/[0-9]{12}\\/[a-zA-Z0-9_-]+(\\.fifo)?$"],
									"bounds": [null, 512]
								}
							},
							"required": ["region", "rolesRef"]
						},
						"azure": {
							"type": "map",
							"keys": {
								"cloud": {
									"type": "string",
									"default": "AzurePublicCloud",
									"choices": [
										"AzurePublicCloud",
										"AzureUSGovernmentCloud",
										"AzureChinaCloud",
										"AzureGermanCloud",
										"AzureStackCloud",
										"AzureBleuCloud"
									]
								},
								"location": { "type": "string" },
								"managedIdentities": {
									"type": "map",
									"keys": {
										"controlPlane": {
											"type": "map",
											"keys": {
												"cloudProvider": {
													"type": "map",
													"keys": {
														"certificateName": { "type": "string" },
														"clientID": { "type": "string" },
														"objectEncoding": {
															"type": "string",
															"default": "utf-8"
														}
													},
													"required": ["certificateName", "clientID"]
												},
												"controlPlaneOperator": {
													"type": "map",
													"keys": {
														"certificateName": { "type": "string" },
														"clientID": { "type": "string" },
														"objectEncoding": {
															"type": "string",
															"default": "utf-8"
														}
													},
													"required": ["certificateName", "clientID"]
												},
												"disk": {
													"type": "map",
													"keys": {
														"certificateName": { "type": "string" },
														"clientID": { "type": "string" },
														"objectEncoding": {
															"type": "string",
															"default": "utf-8"
														}
													},
													"required": ["certificateName", "clientID"]
												},
												"file": {
													"type": "map",
													"keys": {
														"certificateName": { "type": "string" },
														"clientID": { "type": "string" },
														"objectEncoding": {
															"type": "string",
															"default": "utf-8"
														}
													},
													"required": ["certificateName", "clientID"]
												},
												"imageRegistry": {
													"type": "map",
													"keys": {
														"certificateName": { "type": "string" },
														"clientID": { "type": "string" },
														"objectEncoding": {
															"type": "string",
															"default": "utf-8"
														}
													},
													"required": ["certificateName", "clientID"]
												},
												"ingress": {
													"type": "map",
													"keys": {
														"certificateName": { "type": "string" },
														"clientID": { "type": "string" },
														"objectEncoding": {
															"type": "string",
															"default": "utf-8"
														}
													},
													"required": ["certificateName", "clientID"]
												},
												"managedIdentitiesKeyVault": {
													"type": "map",
													"keys": {
														"name": { "type": "string" },
														"tenantID": { "type": "string" }
													},
													"required": ["name", "tenantID"]
												},
												"network": {
													"type": "map",
													"keys": {
														"certificateName": { "type": "string" },
														"clientID": { "type": "string" },
														"objectEncoding": {
															"type": "string",
															"default": "utf-8"
														}
													},
													"required": ["certificateName", "clientID"]
												},
												"nodePoolManagement": {
													"type": "map",
													"keys": {
														"certificateName": { "type": "string" },
														"clientID": { "type": "string" },
														"objectEncoding": {
															"type": "string",
															"default": "utf-8"
														}
													},
													"required": ["certificateName", "clientID"]
												}
											},
											"required": [
												"cloudProvider",
												"controlPlaneOperator",
												"disk",
												"file",
												"imageRegistry",
												"ingress",
												"managedIdentitiesKeyVault",
												"network",
												"nodePoolManagement"
											]
										},
										"dataPlane": {
											"type": "map",
											"keys": {
												"diskMSIClientID": { "type": "string" },
												"fileMSIClientID": { "type": "string" },
												"imageRegistryMSIClientID": { "type": "string" }
											},
											"required": [
												"diskMSIClientID",
												"fileMSIClientID",
												"imageRegistryMSIClientID"
											]
										}
									},
									"required": ["controlPlane", "dataPlane"]
								},
								"resourceGroup": {
									"type": "string",
									"default": "default",
									"patterns": ["^[a-zA-Z0-9_()\\-\\.]{1,89}[a-zA-Z0-9_()\\-]$"]
								},
								"securityGroupID": { "type": "string" },
								"subnetID": {
									"type": "string",
									"bounds": [1, 355]
								},
								"subscriptionID": { "type": "string" },
								"tenantID": { "type": "string" },
								"vnetID": { "type": "string" },
								"azureAuthenticationConfig": {
									"type": "map",
									"keys": {
										"azureAuthenticationConfigType": {
											"type": "string",
											"choices": ["ManagedIdentities", "WorkloadIdentities"]
										},
										"managedIdentities": {
											"type": "map",
											"keys": {
												"controlPlane": {
													"type": "map",
													"keys": {
														"cloudProvider": {
															"type": "map",
															"keys": {
																"clientID": {
																	"type": "string",
																	"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
																	"bounds": [36, 36]
																},
																"credentialsSecretName": {
																	"type": "string",
																	"bounds": [null, 127]
																},
																"objectEncoding": {
																	"type": "string",
																	"default": "utf-8"
																}
															}
														},
														"controlPlaneOperator": {
															"type": "map",
															"keys": {
																"clientID": {
																	"type": "string",
																	"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
																	"bounds": [36, 36]
																},
																"credentialsSecretName": {
																	"type": "string",
																	"bounds": [null, 127]
																},
																"objectEncoding": {
																	"type": "string",
																	"default": "utf-8"
																}
															}
														},
														"disk": {
															"type": "map",
															"keys": {
																"clientID": {
																	"type": "string",
																	"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
																	"bounds": [36, 36]
																},
																"credentialsSecretName": {
																	"type": "string",
																	"bounds": [null, 127]
																},
																"objectEncoding": {
																	"type": "string",
																	"default": "utf-8"
																}
															}
														},
														"file": {
															"type": "map",
															"keys": {
																"clientID": {
																	"type": "string",
																	"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
																	"bounds": [36, 36]
																},
																"credentialsSecretName": {
																	"type": "string",
																	"bounds": [null, 127]
																},
																"objectEncoding": {
																	"type": "string",
																	"default": "utf-8"
																}
															}
														},
														"imageRegistry": {
															"type": "map",
															"keys": {
																"clientID": {
																	"type": "string",
																	"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
																	"bounds": [36, 36]
																},
																"credentialsSecretName": {
																	"type": "string",
																	"bounds": [null, 127]
																},
																"objectEncoding": {
																	"type": "string",
																	"default": "utf-8"
																}
															}
														},
														"ingress": {
															"type": "map",
															"keys": {
																"clientID": {
																	"type": "string",
																	"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
																	"bounds": [36, 36]
																},
																"credentialsSecretName": {
																	"type": "string",
																	"bounds": [null, 127]
																},
																"objectEncoding": {
																	"type": "string",
																	"default": "utf-8"
																}
															}
														},
														"managedIdentitiesKeyVault": {
															"type": "map",
															"keys": {
																"name": { "type": "string" },
																"tenantID": { "type": "string" }
															},
															"required": ["name", "tenantID"]
														},
														"network": {
															"type": "map",
															"keys": {
																"clientID": {
																	"type": "string",
																	"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
																	"bounds": [36, 36]
																},
																"credentialsSecretName": {
																	"type": "string",
																	"bounds": [null, 127]
																},
																"objectEncoding": {
																	"type": "string",
																	"default": "utf-8"
																}
															}
														},
														"nodePoolManagement": {
															"type": "map",
															"keys": {
																"clientID": {
																	"type": "string",
																	"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
																	"bounds": [36, 36]
																},
																"credentialsSecretName": {
																	"type": "string",
																	"bounds": [null, 127]
																},
																"objectEncoding": {
																	"type": "string",
																	"default": "utf-8"
																}
															}
														}
													},
													"required": [
														"cloudProvider",
														"controlPlaneOperator",
														"disk",
														"file",
														"ingress",
														"managedIdentitiesKeyVault",
														"network",
														"nodePoolManagement"
													]
												},
												"dataPlane": {
													"type": "map",
													"keys": {
														"diskMSIClientID": { "type": "string" },
														"fileMSIClientID": { "type": "string" },
														"imageRegistryMSIClientID": { "type": "string" }
													},
													"required": [
														"diskMSIClientID",
														"fileMSIClientID",
														"imageRegistryMSIClientID"
													]
												}
											},
											"required": ["controlPlane", "dataPlane"]
										},
										"workloadIdentities": {
											"type": "map",
											"keys": {
												"cloudProvider": {
													"type": "map",
													"keys": { "clientID": {
														"type": "string",
														"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
														"bounds": [36, 36]
													} },
													"required": ["clientID"]
												},
												"disk": {
													"type": "map",
													"keys": { "clientID": {
														"type": "string",
														"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
														"bounds": [36, 36]
													} },
													"required": ["clientID"]
												},
												"file": {
													"type": "map",
													"keys": { "clientID": {
														"type": "string",
														"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
														"bounds": [36, 36]
													} },
													"required": ["clientID"]
												},
												"imageRegistry": {
													"type": "map",
													"keys": { "clientID": {
														"type": "string",
														"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
														"bounds": [36, 36]
													} },
													"required": ["clientID"]
												},
												"ingress": {
													"type": "map",
													"keys": { "clientID": {
														"type": "string",
														"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
														"bounds": [36, 36]
													} },
													"required": ["clientID"]
												},
												"nodePoolManagement": {
													"type": "map",
													"keys": { "clientID": {
														"type": "string",
														"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
														"bounds": [36, 36]
													} },
													"required": ["clientID"]
												},
												"network": {
													"type": "map",
													"keys": { "clientID": {
														"type": "string",
														"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
														"bounds": [36, 36]
													} },
													"required": ["clientID"]
												},
												"controlPlaneOperator": {
													"type": "map",
													"keys": { "clientID": {
														"type": "string",
														"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
														"bounds": [36, 36]
													} },
													"required": ["clientID"]
												}
											},
											"required": [
												"cloudProvider",
												"disk",
												"file",
												"imageRegistry",
												"ingress",
												"nodePoolManagement"
											]
										}
									},
									"required": ["azureAuthenticationConfigType"]
								},
								"containerRegistry": {
									"type": "map",
									"keys": { "credentials": {
										"type": "map",
										"keys": {
											"managedIdentity": {
												"type": "map",
												"keys": { "resourceID": {
													"type": "string",
													"bounds": [131, 345]
												} },
												"required": ["resourceID"]
											},
											"type": {
												"type": "string",
												"choices": ["ManagedIdentity"]
											}
										},
										"required": ["type"]
									} },
									"required": ["credentials"]
								},
								"private": {
									"type": "map",
									"keys": {
										"privateLink": {
											"type": "map",
											"keys": {
												"additionalAllowedSubscriptions": {
													"type": "list",
													"each": {
														"type": "string",
														"bounds": [36, 36]
													},
													"bounds": [1, 50]
												},
												"natSubnetID": {
													"type": "string",
													"bounds": [1, 355]
												}
											},
											"bounds": [1, null]
										},
										"swift": {
											"type": "map",
											"keys": { "podNetworkInstance": {
												"type": "string",
												"bounds": [1, 63]
											} },
											"required": ["podNetworkInstance"]
										},
										"type": {
											"type": "string",
											"choices": ["PrivateLink", "Swift"]
										}
									},
									"required": ["type"]
								},
								"topology": {
									"type": "string",
									"choices": [
										"Public",
										"PublicAndPrivate",
										"Private"
									]
								}
							},
							"required": [
								"location",
								"securityGroupID",
								"subnetID",
								"subscriptionID",
								"tenantID",
								"vnetID"
							]
						},
						"ibmcloud": {
							"type": "map",
							"keys": { "providerType": { "type": "string" } }
						},
						"kubevirt": {
							"type": "map",
							"keys": {
								"baseDomainPassthrough": { "type": "boolean" },
								"credentials": {
									"type": "map",
									"keys": {
										"infraKubeConfigSecret": {
											"type": "map",
											"keys": {
												"key": { "type": "string" },
												"name": { "type": "string" }
											},
											"required": ["key", "name"]
										},
										"infraNamespace": { "type": "string" }
									},
									"required": ["infraNamespace"]
								},
								"generateID": {
									"type": "string",
									"bounds": [null, 11]
								},
								"storageDriver": {
									"type": "map",
									"keys": {
										"manual": {
											"type": "map",
											"keys": {
												"storageClassMapping": {
													"type": "list",
													"each": {
														"type": "map",
														"keys": {
															"group": { "type": "string" },
															"guestStorageClassName": { "type": "string" },
															"infraStorageClassName": { "type": "string" }
														},
														"required": ["guestStorageClassName", "infraStorageClassName"]
													}
												},
												"volumeSnapshotClassMapping": {
													"type": "list",
													"each": {
														"type": "map",
														"keys": {
															"group": { "type": "string" },
															"guestVolumeSnapshotClassName": { "type": "string" },
															"infraVolumeSnapshotClassName": { "type": "string" }
														},
														"required": ["guestVolumeSnapshotClassName", "infraVolumeSnapshotClassName"]
													}
												}
											}
										},
										"type": {
											"type": "string",
											"default": "Default",
											"choices": [
												"None",
												"Default",
												"Manual"
											]
										}
									}
								}
							}
						},
						"openstack": {
							"type": "map",
							"keys": {
								"disableExternalNetwork": { "type": "boolean" },
								"externalNetwork": {
									"type": "map",
									"keys": {
										"filter": {
											"type": "map",
											"keys": {
												"description": { "type": "string" },
												"name": { "type": "string" },
												"notTags": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												},
												"notTagsAny": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												},
												"projectID": { "type": "string" },
												"tags": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												},
												"tagsAny": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												}
											},
											"bounds": [1, null]
										},
										"id": { "type": "string" }
									},
									"bounds": [1, 1]
								},
								"identityRef": {
									"type": "map",
									"keys": {
										"cloudName": { "type": "string" },
										"name": { "type": "string" }
									},
									"required": ["cloudName", "name"]
								},
								"ingressFloatingIP": { "type": "string" },
								"managedSubnets": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"allocationPools": {
												"type": "list",
												"each": {
													"type": "map",
													"keys": {
														"end": { "type": "string" },
														"start": { "type": "string" }
													},
													"required": ["end", "start"]
												}
											},
											"dnsNameservers": {
												"type": "list",
												"each": { "type": "string" }
											}
										}
									},
									"bounds": [null, 1]
								},
								"network": {
									"type": "map",
									"keys": {
										"filter": {
											"type": "map",
											"keys": {
												"description": { "type": "string" },
												"name": { "type": "string" },
												"notTags": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												},
												"notTagsAny": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												},
												"projectID": { "type": "string" },
												"tags": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												},
												"tagsAny": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												}
											},
											"bounds": [1, null]
										},
										"id": { "type": "string" }
									},
									"bounds": [1, 1]
								},
								"networkMTU": { "type": "integer" },
								"router": {
									"type": "map",
									"keys": {
										"filter": {
											"type": "map",
											"keys": {
												"description": { "type": "string" },
												"name": { "type": "string" },
												"notTags": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												},
												"notTagsAny": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												},
												"projectID": { "type": "string" },
												"tags": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												},
												"tagsAny": {
													"type": "list",
													"each": {
														"type": "string",
														"patterns": ["^[^,]+$"],
														"bounds": [1, null]
													}
												}
											},
											"bounds": [1, null]
										},
										"id": { "type": "string" }
									},
									"bounds": [1, 1]
								},
								"subnets": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"filter": {
												"type": "map",
												"keys": {
													"cidr": { "type": "string" },
													"description": { "type": "string" },
													"gatewayIP": { "type": "string" },
													"ipVersion": { "type": "integer" },
													"ipv6AddressMode": { "type": "string" },
													"ipv6RAMode": { "type": "string" },
													"name": { "type": "string" },
													"notTags": {
														"type": "list",
														"each": {
															"type": "string",
															"patterns": ["^[^,]+$"],
															"bounds": [1, null]
														}
													},
													"notTagsAny": {
														"type": "list",
														"each": {
															"type": "string",
															"patterns": ["^[^,]+$"],
															"bounds": [1, null]
														}
													},
													"projectID": { "type": "string" },
													"tags": {
														"type": "list",
														"each": {
															"type": "string",
															"patterns": ["^[^,]+$"],
															"bounds": [1, null]
														}
													},
													"tagsAny": {
														"type": "list",
														"each": {
															"type": "string",
															"patterns": ["^[^,]+$"],
															"bounds": [1, null]
														}
													}
												},
												"bounds": [1, null]
											},
											"id": { "type": "string" }
										},
										"bounds": [1, 1]
									},
									"bounds": [null, 2]
								},
								"tags": {
									"type": "list",
									"each": { "type": "string" }
								}
							},
							"required": ["identityRef"]
						},
						"powervs": {
							"type": "map",
							"keys": {
								"accountID": { "type": "string" },
								"cisInstanceCRN": {
									"type": "string",
									"patterns": ["^crn:"]
								},
								"imageRegistryOperatorCloudCreds": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"ingressOperatorCloudCreds": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"kubeCloudControllerCreds": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"nodePoolManagementCreds": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"region": { "type": "string" },
								"resourceGroup": { "type": "string" },
								"serviceInstanceID": { "type": "string" },
								"storageOperatorCloudCreds": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"subnet": {
									"type": "map",
									"keys": {
										"id": { "type": "string" },
										"name": { "type": "string" }
									}
								},
								"vpc": {
									"type": "map",
									"keys": {
										"name": { "type": "string" },
										"region": { "type": "string" },
										"subnet": { "type": "string" },
										"zone": { "type": "string" }
									},
									"required": ["name", "region"]
								},
								"zone": { "type": "string" }
							},
							"required": [
								"accountID",
								"cisInstanceCRN",
								"imageRegistryOperatorCloudCreds",
								"ingressOperatorCloudCreds",
								"kubeCloudControllerCreds",
								"nodePoolManagementCreds",
								"region",
								"resourceGroup",
								"serviceInstanceID",
								"storageOperatorCloudCreds",
								"subnet",
								"vpc",
								"zone"
							]
						},
						"type": {
							"type": "string",
							"choices": [
								"AWS",
								"Azure",
								"IBMCloud",
								"KubeVirt",
								"Agent",
								"PowerVS",
								"None",
								"OpenStack",
								"GCP"
							]
						},
						"gcp": {
							"type": "map",
							"keys": {
								"endpointAccess": {
									"type": "string",
									"default": "Private",
									"choices": ["PublicAndPrivate", "Private"]
								},
								"networkConfig": {
									"type": "map",
									"keys": {
										"network": {
											"type": "map",
											"keys": { "name": {
												"type": "string",
												"bounds": [1, 63]
											} },
											"required": ["name"]
										},
										"privateServiceConnectSubnet": {
											"type": "map",
											"keys": { "name": {
												"type": "string",
												"bounds": [1, 63]
											} },
											"required": ["name"]
										}
									},
									"required": ["network", "privateServiceConnectSubnet"]
								},
								"project": {
									"type": "string",
									"bounds": [6, 30]
								},
								"region": {
									"type": "string",
									"bounds": [1, 63]
								},
								"resourceLabels": {
									"type": "list",
									"each": {
										"type": "map",
										"keys": {
											"key": {
												"type": "string",
												"bounds": [1, 63]
											},
											"value": {
												"type": "string",
												"bounds": [0, 63]
											}
										},
										"required": ["key"]
									},
									"bounds": [null, 60]
								},
								"workloadIdentity": {
									"type": "map",
									"keys": {
										"poolID": {
											"type": "string",
											"bounds": [4, 32]
										},
										"projectNumber": {
											"type": "string",
											"bounds": [1, 25]
										},
										"providerID": {
											"type": "string",
											"bounds": [4, 32]
										},
										"serviceAccountsEmails": {
											"type": "map",
											"keys": {
												"controlPlane": {
													"type": "string",
													"bounds": [37, 100]
												},
												"nodePool": {
													"type": "string",
													"bounds": [37, 100]
												},
												"cloudController": {
													"type": "string",
													"bounds": [37, 85]
												},
												"imageRegistry": {
													"type": "string",
													"bounds": [37, 85]
												},
												"storage": {
													"type": "string",
													"bounds": [37, 85]
												},
												"network": {
													"type": "string",
													"bounds": [37, 85]
												}
											},
											"required": ["controlPlane", "nodePool"]
										}
									},
									"required": [
										"poolID",
										"projectNumber",
										"providerID",
										"serviceAccountsEmails"
									]
								}
							},
							"required": [
								"networkConfig",
								"project",
								"region",
								"workloadIdentity"
							]
						}
					},
					"required": ["type"]
				},
				"pullSecret": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"release": {
					"type": "map",
					"keys": { "image": {
						"type": "string",
						"bounds": [1, 253]
					} },
					"required": ["image"]
				},
				"secretEncryption": {
					"type": "map",
					"keys": {
						"aescbc": {
							"type": "map",
							"keys": {
								"activeKey": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								},
								"backupKey": {
									"type": "map",
									"keys": { "name": {
										"type": "string",
										"default": ""
									} }
								}
							},
							"required": ["activeKey"]
						},
						"kms": {
							"type": "map",
							"keys": {
								"aws": {
									"type": "map",
									"keys": {
										"activeKey": {
											"type": "map",
											"keys": { "arn": { "type": "string" } },
											"required": ["arn"]
										},
										"auth": {
											"type": "map",
											"keys": { "awsKms": { "type": "string" } },
											"required": ["awsKms"]
										},
										"backupKey": {
											"type": "map",
											"keys": { "arn": { "type": "string" } },
											"required": ["arn"]
										},
										"region": { "type": "string" }
									},
									"required": [
										"activeKey",
										"auth",
										"region"
									]
								},
								"azure": {
									"type": "map",
									"keys": {
										"activeKey": {
											"type": "map",
											"keys": {
												"keyName": { "type": "string" },
												"keyVaultName": { "type": "string" },
												"keyVersion": { "type": "string" }
											},
											"required": [
												"keyName",
												"keyVaultName",
												"keyVersion"
											]
										},
										"backupKey": {
											"type": "map",
											"keys": {
												"keyName": { "type": "string" },
												"keyVaultName": { "type": "string" },
												"keyVersion": { "type": "string" }
											},
											"required": [
												"keyName",
												"keyVaultName",
												"keyVersion"
											]
										},
										"kms": {
											"type": "map",
											"keys": {
												"certificateName": { "type": "string" },
												"clientID": { "type": "string" },
												"objectEncoding": {
													"type": "string",
													"default": "utf-8"
												},
												"credentialsSecretName": {
													"type": "string",
													"bounds": [null, 127]
												}
											}
										},
										"keyVaultAccess": {
											"type": "string",
											"choices": [
												"Public",
												"Private",
												""
											]
										},
										"keyVaultType": {
											"type": "string",
											"choices": ["KeyVault", "ManagedHSM"]
										},
										"workloadIdentity": {
											"type": "map",
											"keys": { "clientID": {
												"type": "string",
												"patterns": ["^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$"],
												"bounds": [36, 36]
											} },
											"required": ["clientID"]
										}
									},
									"required": ["activeKey"]
								},
								"ibmcloud": {
									"type": "map",
									"keys": {
										"auth": {
											"type": "map",
											"keys": {
												"managed": { "type": "map" },
												"type": {
													"type": "string",
													"choices": ["Managed", "Unmanaged"]
												},
												"unmanaged": {
													"type": "map",
													"keys": { "credentials": {
														"type": "map",
														"keys": { "name": {
															"type": "string",
															"default": ""
														} }
													} },
													"required": ["credentials"]
												}
											},
											"required": ["type"]
										},
										"keyList": {
											"type": "list",
											"each": {
												"type": "map",
												"keys": {
													"correlationID": { "type": "string" },
													"crkID": { "type": "string" },
													"instanceID": { "type": "string" },
													"keyVersion": { "type": "integer" },
													"url": { "type": "string" }
												},
												"required": [
													"correlationID",
													"crkID",
													"instanceID",
													"keyVersion",
													"url"
												]
											}
										},
										"region": { "type": "string" }
									},
									"required": [
										"auth",
										"keyList",
										"region"
									]
								},
								"provider": {
									"type": "string",
									"choices": [
										"IBMCloud",
										"AWS",
										"Azure"
									]
								}
							},
							"required": ["provider"]
						},
						"type": {
							"type": "string",
							"choices": ["kms", "aescbc"]
						}
					},
					"required": ["type"]
				},
				"serviceAccountSigningKey": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"services": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"service": {
								"type": "string",
								"choices": [
									"APIServer",
									"OAuthServer",
									"OIDC",
									"Konnectivity",
									"Ignition",
									"OVNSbDb"
								]
							},
							"servicePublishingStrategy": {
								"type": "map",
								"keys": {
									"loadBalancer": {
										"type": "map",
										"keys": { "hostname": {
											"type": "string",
											"bounds": [1, 253]
										} }
									},
									"nodePort": {
										"type": "map",
										"keys": {
											"address": {
												"type": "string",
												"bounds": [1, 253]
											},
											"port": { "type": "integer" }
										},
										"required": ["address"]
									},
									"route": {
										"type": "map",
										"keys": { "hostname": {
											"type": "string",
											"bounds": [1, 253]
										} }
									},
									"type": {
										"type": "string",
										"choices": [
											"LoadBalancer",
											"NodePort",
											"Route",
											"None",
											"S3"
										]
									}
								},
								"required": ["type"]
							}
						},
						"required": ["service", "servicePublishingStrategy"]
					},
					"bounds": [null, 6]
				},
				"sshKey": {
					"type": "map",
					"keys": { "name": {
						"type": "string",
						"default": ""
					} }
				},
				"tolerations": {
					"type": "list",
					"each": {
						"type": "map",
						"keys": {
							"effect": { "type": "string" },
							"key": { "type": "string" },
							"operator": { "type": "string" },
							"tolerationSeconds": { "type": "integer" },
							"value": { "type": "string" }
						}
					}
				},
				"updateService": { "type": "string" },
				"autoNode": {
					"type": "map",
					"keys": { "provisionerConfig": {
						"type": "map",
						"keys": {
							"karpenter": {
								"type": "map",
								"keys": {
									"aws": {
										"type": "map",
										"keys": { "roleARN": { "type": "string" } },
										"required": ["roleARN"]
									},
									"platform": { "type": "string" }
								},
								"required": ["platform"]
							},
							"name": { "type": "string" }
						},
						"required": ["name"]
					} },
					"required": ["provisionerConfig"]
				},
				"kubeAPIServerDNSName": {
					"type": "string",
					"bounds": [null, 253]
				},
				"operatorConfiguration": {
					"type": "map",
					"keys": {
						"clusterVersionOperator": {
							"type": "map",
							"keys": { "operatorLogLevel": {
								"type": "string",
								"default": "Normal",
								"choices": [
									"",
									"Normal",
									"Debug",
									"Trace",
									"TraceAll"
								]
							} }
						},
						"clusterNetworkOperator": {
							"type": "map",
							"keys": {
								"disableMultiNetwork": {
									"type": "boolean",
									"default": false
								},
								"ovnKubernetesConfig": {
									"type": "map",
									"keys": {
										"ipv4": {
											"type": "map",
											"keys": {
												"internalJoinSubnet": {
													"type": "string",
													"bounds": [9, 18]
												},
												"internalTransitSwitchSubnet": {
													"type": "string",
													"bounds": [9, 18]
												}
											},
											"bounds": [1, null]
										},
										"mtu": {
											"type": "integer",
											"bounds": [576, 9216]
										},
										"ipv6": {
											"type": "map",
											"keys": {
												"internalJoinSubnet": {
													"type": "string",
													"bounds": [3, 48]
												},
												"internalTransitSwitchSubnet": {
													"type": "string",
													"bounds": [3, 48]
												}
											},
											"bounds": [1, null]
										},
										"v4InternalSubnet": {
											"type": "string",
											"bounds": [9, 18]
										},
										"v6InternalSubnet": {
											"type": "string",
											"bounds": [4, 48]
										}
									},
									"bounds": [1, null]
								}
							}
						},
						"ingressOperator": {
							"type": "map",
							"keys": { "endpointPublishingStrategy": {
								"type": "map",
								"keys": {
									"hostNetwork": {
										"type": "map",
										"keys": {
											"httpPort": {
												"type": "integer",
												"default": 80,
												"bounds": [0, 65535]
											},
											"httpsPort": {
												"type": "integer",
												"default": 443,
												"bounds": [0, 65535]
											},
											"protocol": {
												"type": "string",
												"choices": [
													"",
													"TCP",
													"PROXY"
												]
											},
											"statsPort": {
												"type": "integer",
												"default": 1936,
												"bounds": [0, 65535]
											}
										}
									},
									"loadBalancer": {
										"type": "map",
										"keys": {
											"allowedSourceRanges": {
												"type": "list",
												"each": {
													"type": "string",
													"patterns": ["(^(([0-9]|[0-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])\\.){3}([0-9]|[0-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])\\/([0-9]|[12][0-9]|3[0-2])$)|(^s*((([0-9A-Fa-f]{1,4}:){7}([0-9A-Fa-f]{1,4}|:))|(([0-9A-Fa-f]{1,4}:){6}(:[0-9A-Fa-f]{1,4}|((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3})|:))|(([0-9A-Fa-f]{1,4}:){5}(((:[0-9A-Fa-f]{1,4}){1,2})|:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3})|:))|(([0-9A-Fa-f]{1,4}:){4}(((:[0-9A-Fa-f]{1,4}){1,3})|((:[0-9A-Fa-f]{1,4})?:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){3}(((:[0-9A-Fa-f]{1,4}){1,4})|((:[0-9A-Fa-f]{1,4}){0,2}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){2}(((:[0-9A-Fa-f]{1,4}){1,5})|((:[0-9A-Fa-f]{1,4}){0,3}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){1}(((:[0-9A-Fa-f]{1,4}){1,6})|((:[0-9A-Fa-f]{1,4}){0,4}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(:(((:[0-9A-Fa-f]{1,4}){1,7})|((:[0-9A-Fa-f]{1,4}){0,5}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:)))(%.+)?s*(\\/(12[0-8]|1[0-1][0-9]|[1-9][0-9]|[0-9]))$)"]
												}
											},
											"dnsManagementPolicy": {
												"type": "string",
												"default": "Managed",
												"choices": ["Managed", "Unmanaged"]
											},
											"providerParameters": {
												"type": "map",
												"keys": {
													"aws": {
														"type": "map",
														"keys": {
															"classicLoadBalancer": {
																"type": "map",
																"keys": {
																	"connectionIdleTimeout": { "type": "string" },
																	"subnets": {
																		"type": "map",
																		"keys": {
																			"ids": {
																				"type": "list",
																				"each": {
																					"type": "string",
																					"patterns": ["^subnet-[0-9A-Za-z]+$"],
																					"bounds": [24, 24]
																				},
																				"bounds": [null, 10]
																			},
																			"names": {
																				"type": "list",
																				"each": {
																					"type": "string",
																					"bounds": [1, 256]
																				},
																				"bounds": [null, 10]
																			}
																		}
																	}
																}
															},
															"networkLoadBalancer": {
																"type": "map",
																"keys": {
																	"eipAllocations": {
																		"type": "list",
																		"each": {
																			"type": "string",
																			"bounds": [26, 26]
																		},
																		"bounds": [null, 10]
																	},
																	"subnets": {
																		"type": "map",
																		"keys": {
																			"ids": {
																				"type": "list",
																				"each": {
																					"type": "string",
																					"patterns": ["^subnet-[0-9A-Za-z]+$"],
																					"bounds": [24, 24]
																				},
																				"bounds": [null, 10]
																			},
																			"names": {
																				"type": "list",
																				"each": {
																					"type": "string",
																					"bounds": [1, 256]
																				},
																				"bounds": [null, 10]
																			}
																		}
																	},
																	"protocol": {
																		"type": "string",
																		"choices": ["TCP", "PROXY"]
																	}
																}
															},
															"type": {
																"type": "string",
																"choices": ["Classic", "NLB"]
															}
														},
														"required": ["type"]
													},
													"gcp": {
														"type": "map",
														"keys": { "clientAccess": {
															"type": "string",
															"choices": ["Global", "Local"]
														} }
													},
													"ibm": {
														"type": "map",
														"keys": { "protocol": {
															"type": "string",
															"choices": [
																"",
																"TCP",
																"PROXY"
															]
														} }
													},
													"openstack": {
														"type": "map",
														"keys": { "floatingIP": { "type": "string" } }
													},
													"type": {
														"type": "string",
														"choices": [
															"AWS",
															"Azure",
															"BareMetal",
															"GCP",
															"Nutanix",
															"OpenStack",
															"VSphere",
															"IBM"
														]
													}
												},
												"required": ["type"]
											},
											"scope": {
												"type": "string",
												"choices": ["Internal", "External"]
											}
										},
										"required": ["scope"]
									},
									"nodePort": {
										"type": "map",
										"keys": { "protocol": {
											"type": "string",
											"choices": [
												"",
												"TCP",
												"PROXY"
											]
										} }
									},
									"private": {
										"type": "map",
										"keys": { "protocol": {
											"type": "string",
											"choices": [
												"",
												"TCP",
												"PROXY"
											]
										} }
									},
									"type": {
										"type": "string",
										"choices": [
											"LoadBalancerService",
											"HostNetwork",
											"Private",
											"NodePortService"
										]
									}
								},
								"each": {},
								"required": ["type"]
							} }
						}
					}
				},
				"monitoring": {
					"type": "map",
					"keys": {
						"metricsForwarding": {
							"type": "map",
							"keys": {
								"metricsSet": {
									"type": "string",
									"choices": [
										"Telemetry",
										"SRE",
										"All"
									]
								},
								"mode": {
									"type": "string",
									"choices": ["Forward", "None"]
								}
							},
							"required": ["mode"]
						},
						"metricsSet": {
							"type": "string",
							"choices": [
								"Telemetry",
								"SRE",
								"All"
							]
						}
					},
					"bounds": [1, null]
				}
			},
			"required": [
				"platform",
				"pullSecret",
				"release",
				"services"
			]
		},
		"status": {}
	}
};
var HostedCluster_default = {
	versions,
	schema
};
Object.defineProperty(exports, "default", {
	enumerable: true,
	get: function() {
		return HostedCluster_default;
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
