"use strict";
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
var ClusterImageSet_default = JSON.parse(`{"versions":["v1"],"schema":{"type":"map","keys":{"apiVersion":{},"kind":{},"metadata":{"type":"map","keys":{"name":{"type":"string"},"generateName":{"type":"string"},"namespace":{"type":"string"},"labels":{"type":"map","each":{"type":"string"}},"annotations":{"type":"map","each":{"type":"string"}},"finalizers":{"type":"list","each":{"type":"string"}},"ownerReferences":{"type":"list","each":{}},"uid":{},"resourceVersion":{},"generation":{},"selfLink":{},"creationTimestamp":{},"deletionTimestamp":{},"deletionGracePeriodSeconds":{},"managedFields":{}}},"spec":{"type":"map","keys":{"releaseImage":{"type":"string"}},"required":["releaseImage"]},"status":{}}}}
`);
exports.default = ClusterImageSet_default;
