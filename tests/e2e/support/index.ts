// What end-to-end tests are written with. Everything that these start ends with the test.
export { audit, auditEverySize, LONG } from "./audit";
export { device } from "./device";
export { Pipe, tempFolder } from "./pipe";
export { phase, ready, shot } from "./screens";
export { twoPhones } from "./twoPhones";
