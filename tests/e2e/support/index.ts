// What end-to-end tests are written with. What these start ends with the test, or if it is shared, with the file.
export { audit, auditEverySize, LONG } from "./audit";
export { device } from "./device";
export { Pipe, tempFolder } from "./pipe";
export { phase, ready, shot } from "./screens";
export { twoPhones } from "./twoPhones";
